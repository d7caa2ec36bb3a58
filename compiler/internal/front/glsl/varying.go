package glsl

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// spaceStages are the stages that can declare variables in each space; zero for all.
var spaceStages = [ir.ShaderRecord + 1]stage.Set{
	ir.Input:                feedbackStage | fragmentStage,
	ir.Output:               feedbackStage | fragmentStage | meshStage,
	ir.Shared:               stage.Workgroups,
	ir.TaskPayload:          1<<stage.Task | meshStage,
	ir.RayPayload:           1<<stage.RayGen | 1<<stage.ClosestHit | 1<<stage.Miss,
	ir.IncomingRayPayload:   anyHitStage | 1<<stage.ClosestHit | 1<<stage.Miss,
	ir.HitAttribute:         anyHitStage | 1<<stage.ClosestHit | 1<<stage.Intersection,
	ir.CallableData:         1<<stage.RayGen | 1<<stage.ClosestHit | 1<<stage.Miss | 1<<stage.Callable,
	ir.IncomingCallableData: 1 << stage.Callable,
	ir.HitObjectAttribute:   1<<stage.RayGen | 1<<stage.ClosestHit | 1<<stage.Miss,
	ir.TileImage:            fragmentStage,
	ir.ShaderRecord:         stage.RayTracing,
}

// stageHas reports whether the stage can declare a variable in a space. Where
// stages share their source, the error waits for a use.
func (c *checker) stageHas(space ir.Space, pos source.Pos) bool {
	if stages := spaceStages[space]; stages == 0 || c.env.Stage == stage.None || c.inStage(stages) {
		return true
	}
	if !c.options.SharedSource {
		c.wrongStageFor(space, pos)
	}
	return false
}

func (c *checker) wrongStageFor(space ir.Space, pos source.Pos) operand {
	return c.stageErrorf(pos, "a variable that is '%s' needs %s", space, intrinsic.StageNames(spaceStages[space]))
}

func (c *checker) allowsInvariantInput() bool { return !c.since(0, 300) && c.env.Stage != stage.Vertex }

// checkVaryingKeywords checks the keywords of an input or output, or of a member of one.
func (c *checker) checkVaryingKeywords(q *qualifiers, space ir.Space) {
	s, input := c.env.Stage, space == ir.Input
	if q.storage == syntax.KwIn || q.storage == syntax.KwOut {
		if n := c.findQualifier(q, storageKeywords); !c.env.Allows(&globalInOut) {
			c.require(&globalInOut, n.Pos, "'"+c.text(n.Name)+"' on a global variable")
		}
	}
	if q.storage == syntax.KwVarying && c.since(130, 0) {
		c.forbid(q, interpolationKeywords, "a 'varying'; write 'in' or 'out' instead")
	}
	if (q.storage == syntax.KwAttribute || q.storage == syntax.KwVarying) && !c.env.Vulkan {
		c.forbid(q, layoutKeyword, "an 'attribute' or 'varying'; write 'in' or 'out' instead")
	}
	if s == stage.None {
		return
	}
	if q.storage == syntax.KwAttribute && s != stage.Vertex || q.storage == syntax.KwVarying && s != stage.Vertex && s != stage.Fragment {
		c.forbid(q, storageKeywords, "a variable of "+intrinsic.StageNames(1<<s))
	}
	switch {
	case s == stage.Vertex && input:
		c.forbid(q, varyingKeywords, "a vertex shader's input")
	case s == stage.Fragment && !input:
		c.forbid(q, varyingKeywords&^invariantKeyword, "a fragment shader's output")
	case input && !c.allowsInvariantInput():
		c.forbid(q, invariantKeyword, "an input")
	}
	if s != stage.TessControl && !input || s != stage.TessEval && input {
		c.forbid(q, patchKeyword, "anything but a tessellation control output or a tessellation evaluation input")
	}
	if s != stage.Fragment || !input {
		c.forbid(q, perVertexKeyword, "anything but a fragment shader's input")
		if s != stage.Mesh {
			c.forbid(q, perPrimitiveKeyword, "anything but a mesh shader's output or a fragment shader's input")
		}
	}
}

// needsVertexArray reports whether input or output g must have a dimension that counts vertices or primitives.
func (c *checker) needsVertexArray(g *ir.Global) bool {
	probe := *g
	probe.Type = types.ArrayAt(0)
	return c.m.IsArrayed(&probe)
}

// perVertexType returns the type of g for one vertex, or Invalid if g lacks that dimension.
func (c *checker) perVertexType(g *ir.Global, name string) types.ID {
	switch {
	case !c.needsVertexArray(g):
		return g.Type
	case g.Type.IsArray():
		return c.m.Types.Array(g.Type).Elem
	}
	c.errorf(g.Pos, "'%s' must be an array, with an element for each vertex or primitive", name)
	return types.Invalid
}

// checkVarying checks an input or output variable, and gives it the default layouts.
func (c *checker) checkVarying(g *ir.Global, q *qualifiers) bool {
	t := c.perVertexType(g, g.Name)
	if t == types.Invalid || !c.checkVaryingType(t, &g.Qualifiers, g.Space, g.Name, g.Pos) {
		return false
	}
	if !c.checkEndpointType(g) {
		return false
	}
	if g.Index.IsSet() && (!c.inStage(fragmentStage|1<<stage.None) || !g.Location.IsSet() || g.Index.Int() > 1) {
		c.errorf(q.layoutPos(indexLayout, g.Pos), "'index' must be 0 or 1, on a fragment shader's output that has a location")
	}
	if !g.Location.IsSet() && !q.isSpoiled() {
		c.missingLocation(g.Name, g.Pos)
	}
	if g.XfbOffset.IsSet() && !c.isSized(g.Type, g.Name, g.Pos) {
		return false
	}
	if g.Space == ir.Output {
		c.inheritOutputLayouts(&g.Qualifiers, g.Pos)
	}
	return true
}

func (c *checker) missingLocation(name string, pos source.Pos) {
	if c.env.Vulkan && !c.options.AutoLocate {
		c.errorf(pos, "'%s' needs layout(location = N); or pass -fauto-map-locations", name)
	}
}

// checkVaryingType checks the type of an input or output, or of a member of one.
func (c *checker) checkVaryingType(t types.ID, q *types.Qualifiers, space ir.Space, name string, pos source.Pos) bool {
	tb := &c.m.Types
	discrete := tb.Contains(t, func(t types.ID) bool { return t.IsInteger() || t.Scalar() == types.F64 })
	interpolated := c.env.Stage == stage.Fragment && space == ir.Input ||
		c.env.Stage == stage.Vertex && space == ir.Output && c.env.ES && c.env.Version == 300
	switch {
	case tb.Contains(t, types.ID.IsBool):
		c.errorf(pos, "'%s' cannot be an input or output, since it is or holds a bool", name)
	case tb.Contains(t, types.ID.IsPointer):
		c.errorf(pos, "'%s' cannot be an input or output, since it is or holds a buffer_reference; pass a uvec2", name)
	case tb.Contains(t, types.ID.IsSmallFloat):
		c.errorf(pos, "'%s' cannot be an input or output: %s can be only in memory; pass its bits", name, c.typeName(t))
	case discrete && !c.require(&since130, pos, "an integer input or output"):
	case tb.Innermost(t).IsStruct() && !c.require(&since150, pos, "a struct as an input or output"):
	case discrete && interpolated && !q.Flags.Has(types.Flat|types.PerVertex|types.PerPrimitive):
		c.errorf(pos, "'%s' must be flat, since %s cannot be interpolated", name, c.typeName(t))
		return true
	default:
		c.checkComponent(t, q, name, pos)
		return true
	}
	return false
}

func (c *checker) checkComponent(t types.ID, q *types.Qualifiers, name string, pos source.Pos) {
	if !q.Component.IsSet() {
		return
	}
	t = c.m.Types.Innermost(t)
	switch first := q.Component.Int(); {
	case !q.Location.IsSet():
		c.errorf(pos, "'%s' has a component, so it needs a location", name)
	case !t.IsScalar() && !t.IsVector():
		c.errorf(pos, "'%s' cannot have a component, since it is not a scalar or vector", name)
	case first+componentWidth(t) > 4 || t.Bits() == 64 && first%2 != 0:
		c.errorf(pos, "%s does not fit at component %d", t, first)
	}
}

// componentWidth returns how many components of a location one scalar, vector or column takes.
func componentWidth(t types.ID) int { return t.Rows() * max(t.Bits()/32, 1) }

// checkEndpointType applies the narrower rules of the variables that vertex and fragment shaders have.
func (c *checker) checkEndpointType(g *ir.Global) bool {
	tb := &c.m.Types
	t, inner := g.Type, tb.Innermost(g.Type)
	nested := t.IsArray() && tb.Array(t).Elem.IsArray()
	what := ""
	switch s, input := c.env.Stage, g.Space == ir.Input; {
	case s == stage.Vertex && input:
		if inner.IsStruct() {
			what = "a vertex shader's input"
		} else if t.IsArray() && !c.require(&desktop150, g.Pos, "an array as a vertex shader's input") ||
			inner.Scalar() == types.F64 && !c.requireInOpenGL(&doubleAttributes, g.Pos, "a double as a vertex shader's input") {
			return false
		}
	case s == stage.Fragment && !input:
		if !inner.IsScalar() && !inner.IsVector() || inner.Bits() == 64 || nested && c.env.ES {
			what = "a fragment shader's output"
		}
	case c.env.ES && (s == stage.Vertex || s == stage.Fragment) && !g.Flags.Has(types.PerVertex):
		if nested || inner.IsStruct() && (t.IsArray() || slices.ContainsFunc(tb.Struct(inner).Members, func(m types.Member) bool { return m.Type.InTable() })) {
			what = "an input or output in ESSL"
		}
	}
	if what != "" {
		c.errorf(g.Pos, "%s cannot be the type of %s", c.typeName(t), what)
	}
	return what == ""
}
