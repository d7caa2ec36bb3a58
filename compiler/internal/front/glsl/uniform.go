package glsl

import (
	"math"
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// checkUniform checks a uniform that is not a block, and completes its layouts.
func (c *checker) checkUniform(g *ir.Global, q *qualifiers) bool {
	tb := &c.m.Types
	t := tb.Innermost(g.Type)
	wrongLayout := func(kind layoutKind, name, needs string) {
		if pos := q.layoutPos(kind, 0); pos != 0 {
			c.errorf(pos, "%s can only be given to %s, and '%s' is %s", name, needs, g.Name, c.typeName(g.Type))
		}
	}
	if q.has(subroutineKeyword) != (t.Kind() == types.KindSubroutine) {
		c.errorf(g.Pos, "a subroutine type and the qualifiers 'subroutine uniform' go only together")
		return false
	}
	if t.Kind() == types.KindRayQuery {
		c.errorf(g.Pos, "a %s cannot be uniform", t)
		return false
	}
	if c.env.Vulkan && tb.Contains(t, types.ID.IsNumeric) || c.env.Vulkan && t.IsPointer() {
		c.errorf(g.Pos, "in the Vulkan dialect '%s' must be in a uniform block; --target-env=opengl allows loose uniforms", g.Name)
		return true
	}
	if !tb.HasOpaque(t) || t.Kind() == types.KindSubroutine || t.IsStruct() && !c.env.Vulkan {
		wrongLayout(bindingLayout, "a binding", "a block or an opaque type")
	}
	class := types.Combined
	if t.IsImage() {
		class = t.Image().Class
	}
	if class == types.StorageImage {
		c.checkImageFormat(g, q, t.Image())
	} else {
		wrongLayout(formatLayout, "a format", "an image")
	}
	if class == types.Subpass {
		c.checkSubpassInput(g, q)
	} else {
		wrongLayout(attachmentLayout, "an attachment", "a subpass input")
	}
	if t == types.AtomicCounter {
		c.placeCounter(&g.Qualifiers, max(tb.Elements(g.Type), 1), g.Pos)
	} else {
		wrongLayout(offsetLayout, "an offset", "an atomic counter or a block's member")
	}
	if t.IsStruct() && tb.Contains(t, func(t types.ID) bool { return t == types.AtomicCounter }) {
		c.errorf(g.Pos, "an atomic counter cannot be in a struct")
	}
	if c.env.Vulkan {
		g.Location = 0 // glslc accepts one, but it means nothing
	}
	c.checkBinding(g, q, g.Name)
	return true
}

func (c *checker) checkBinding(g *ir.Global, q *qualifiers, name string) {
	if g.Flags.Has(types.InHeap) || g.Stride.IsSet() {
		c.checkHeapArray(g, q, name)
	} else if c.env.Vulkan && !c.options.AutoBind && !g.Binding.IsSet() && !q.isSpoiled() && !c.env.Allows(&descriptorHeaps) {
		c.errorf(g.Pos, "'%s' needs layout(binding = N); or pass -fauto-bind-uniforms", name)
	}
}

func (c *checker) checkSubpassInput(g *ir.Global, q *qualifiers) {
	if !c.options.SharedSource && !c.require(&inFragment, g.Pos, "a subpass input") {
		return
	}
	if !g.Attachment.IsSet() && !q.isSpoiled() && !c.env.Enabled.Has(intrinsic.EXT_optional_input_attachment_index) {
		c.errorf(g.Pos, "'%s' needs layout(input_attachment_index = N)", g.Name)
	}
}

func (c *checker) checkImageFormat(g *ir.Global, q *qualifiers, image types.Image) {
	format, pos := g.Format, q.layoutPos(formatLayout, g.Pos)
	strictES := c.env.ES && !c.env.Vulkan
	switch name := format.String(); {
	case format == types.NoFormat:
		if !q.isSpoiled() && (strictES || !g.Flags.Has(types.WriteOnly) && !c.env.Allows(&formatlessImages)) {
			m := c.diags.Errorf(pos, "'%s' needs a format, such as layout(rgba8)", g.Name)
			if !strictES {
				m.Notef(0, "an image can do without one if it is writeonly, or with %s", c.env.Needs(&formatlessImages))
			}
		}
	case format.Scalar() != image.Scalar:
		c.errorf(pos, "the format %s holds %s, but %s holds %s", name, format.Scalar(), image.ID(), image.Scalar)
	case strictES && !strings.HasPrefix(name, "r32") && !g.Flags.Has(types.ReadOnly|types.WriteOnly):
		c.errorf(pos, "in ESSL, an image with the format %s must be readonly or writeonly", name)
	case strictES && !isESFormat(name):
		c.errorf(pos, "ESSL does not have the format %s", name)
	}
}

func isESFormat(name string) bool {
	return strings.HasPrefix(name, "r32") || strings.HasPrefix(name, "rgba") && name != "rgba16" && name != "rgba16_snorm"
}

// A counterBuffer is one binding of atomic counters.
type counterBuffer struct {
	next  int
	taken []span
}

// A span is a range of bytes or locations, and what claimed it.
type span struct {
	first, end int
	name       string
	pos        source.Pos
}

// placeCounter gives count atomic counters their offset. With none it only sets the next offset.
func (c *checker) placeCounter(q *types.Qualifiers, count int, pos source.Pos) {
	if !q.Binding.IsSet() && !c.options.AutoBind {
		c.errorf(pos, "an atomic counter needs layout(binding = N)")
		return
	}
	if c.counters[q.Binding] == nil {
		if c.counters == nil {
			c.counters = make(map[types.Number]*counterBuffer)
		}
		c.counters[q.Binding] = new(counterBuffer)
	}
	buffer := c.counters[q.Binding]
	if !q.Offset.IsSet() {
		q.Offset = types.Num(buffer.next)
	}
	this := span{first: q.Offset.Int(), end: q.Offset.Int() + 4*count, pos: pos}
	if this.first%4 != 0 || this.end > math.MaxInt32 {
		c.errorf(pos, "an atomic counter's offset must be a multiple of 4 and below 2 GiB")
		return
	}
	buffer.next = this.end
	if count == 0 {
		return
	}
	at, _ := slices.BinarySearchFunc(buffer.taken, this.first, func(s span, first int) int { return s.end - 1 - first })
	if at < len(buffer.taken) && buffer.taken[at].first < this.end {
		c.diags.Errorf(pos, "this atomic counter overlaps another").Notef(buffer.taken[at].pos, "the other is here")
		return
	}
	buffer.taken = slices.Insert(buffer.taken, at, this)
}

// checkOverlaps sorts spans and reports the first two that overlap; unit is like "byte".
func (c *checker) checkOverlaps(spans []span, unit string) {
	slices.SortStableFunc(spans, func(a, b span) int { return a.first - b.first })
	for i := 1; i < len(spans); i++ {
		if a, b := &spans[i-1], &spans[i]; b.first < a.end {
			c.diags.Errorf(b.pos, "'%s' overlaps '%s' at %s %d", b.name, a.name, unit, b.first).Notef(a.pos, "'%s' is declared here", a.name)
			return
		}
	}
}
