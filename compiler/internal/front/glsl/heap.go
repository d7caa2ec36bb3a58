package glsl

import (
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// checkHeapArray checks a resource that has a layout of GL_EXT_descriptor_heap.
func (c *checker) checkHeapArray(g *ir.Global, q *qualifiers, name string) {
	pos, element := q.layoutPos(heapLayout, g.Pos), c.m.Types.Part(g.Type, 0)
	switch {
	case !g.Flags.Has(types.InHeap):
		if !q.isSpoiled() {
			c.errorf(q.layoutPos(strideLayout, pos), "'descriptor_stride' needs 'descriptor_heap'")
		}
	case g.Set.IsSet() || g.Binding.IsSet():
		c.errorf(pos, "'%s' is in a descriptor heap, so it cannot have a set or a binding", name)
	case !g.Type.IsArray() || element.IsArray() || element.IsStruct() && !c.m.Types.IsBlock(element):
		c.errorf(pos, "'%s' is in a descriptor heap, so it must be an array of handles or blocks, in one dimension", name)
	case element.IsImage() && element.Image().Class == types.Combined:
		c.errorf(pos, "a descriptor heap has no combined samplers: declare a texture and a sampler")
	}
}

// checkTileImage checks a variable that is tileImageEXT or holds an attachment, and so must be both.
func (c *checker) checkTileImage(g *ir.Global, q *qualifiers) bool {
	if g.Space != ir.TileImage || !c.m.Types.Innermost(g.Type).IsAttachment() {
		c.errorf(g.Pos, "the qualifier tileImageEXT and the attachment types go only together")
		return false
	}
	if !g.Location.IsSet() && !q.isSpoiled() {
		c.errorf(g.Pos, "'%s' needs layout(location = N)", g.Name)
	}
	return c.isSized(g.Type, g.Name, g.Pos)
}
