package glsl

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

func isDistances(builtin uint16) bool {
	return intrinsic.Builtin(builtin) == intrinsic.ClipDistance || intrinsic.Builtin(builtin) == intrinsic.CullDistance
}

// redeclareBuiltins writes what the source said about built-in variables: their blocks, sizes and qualifiers.
func (e *emitter) redeclareBuiltins() {
	m := e.M
	inputs, outputs := e.repeatPerVertex(ir.Input), e.repeatPerVertex(ir.Output)
	for id := ir.GlobalID(1); int(id) < len(m.Globals); id++ {
		g := &m.Globals[id]
		if !m.IsBuiltin(g) {
			continue
		}
		switch {
		case g.Space == ir.Input && inputs, g.Space == ir.Output && outputs:
		case g.Builtin == 0:
			e.redeclareBlock(id)
		case isDistances(g.Builtin):
			e.Write(g.Space.String(), " ")
			e.declarator(types.NoPrecision, g.Type, e.Names.Global(id))
			e.Line(";")
		}
		if g.Flags.Has(types.Invariant) && g.Builtin != 0 && (g.Space == ir.Output || e.isLegacy()) {
			e.require("invariant", 120, 100)
			e.Line("invariant ", e.Names.Global(id), ";")
		}
		if g.Flags.Has(types.Precise) && g.Builtin != 0 {
			e.auxiliary(types.Precise)
			e.Line(e.Names.Global(id), ";")
		}
	}
}

// repeatPerVertex writes gl_PerVertex as the author redeclared it, and reports whether it did. OpenGL needs
// that of separable programs, and alike in all stages; and only there can a member be captured by transform feedback.
func (e *emitter) repeatPerVertex(space ir.Space) bool {
	m, declared := e.M, e.M.Entry.PerVertex[space-ir.Input]
	captured := slices.IndexFunc(m.Globals, func(g ir.Global) bool { return g.Builtin != 0 && g.Space == space && g.XfbOffset.IsSet() })
	if declared == [4]types.Number{} || captured < 0 && (!m.Entry.OpenGL || e.env.Vulkan || !e.since(150, 310)) {
		return false
	}
	e.require("redeclaring gl_PerVertex", 410, 320, intrinsic.ARB_separate_shader_objects, intrinsic.EXT_shader_io_blocks)
	if captured >= 0 {
		e.layout(layoutList{}.number("xfb_buffer", m.Globals[captured].XfbBuffer))
	}
	e.Write(space.String(), " gl_PerVertex")
	e.OpenBrace()
	for k, length := range declared {
		b := intrinsic.Position + intrinsic.Builtin(k)
		member, used := e.perVertexMember(space, b)
		switch {
		case !length.IsSet() || !used && (b != intrinsic.Position && e.env.ES || b == intrinsic.CullDistance && !e.since(450, 0)):
			continue
		case b == intrinsic.Position:
			member.Type = types.Vector(types.F32, 4)
		case b == intrinsic.PointSize:
			member.Type = types.F32
		case !used || length.Int() > 0:
			member.Type = m.Types.ArrayOf(types.F32, length.Int())
		}
		e.layout(e.capture(nil, &types.Qualifiers{XfbOffset: member.XfbOffset}))
		e.auxiliary(member.Flags & (types.Invariant | types.Precise))
		e.declarator(types.NoPrecision, member.Type, b.Spelling(intrinsic.GLSL))
		e.Line(";")
	}
	switch e.CloseBrace(); {
	case space == ir.Input:
		e.Write(" gl_in[]")
	case e.env.Stage == stage.TessControl:
		e.Write(" gl_out[]")
	}
	e.Line(";")
	return true
}

// perVertexMember finds a member of gl_PerVertex. One that is a variable of its own gets its flags from a later line.
func (e *emitter) perVertexMember(space ir.Space, b intrinsic.Builtin) (member types.Member, found bool) {
	for _, g := range e.M.Globals {
		switch {
		case g.Space != space || !e.M.IsBuiltin(&g):
		case g.BuiltinID() == b:
			return types.Member{Type: g.Type, Qualifiers: types.Qualifiers{XfbOffset: g.XfbOffset}}, true
		case g.Builtin == 0:
			for _, member := range e.M.Types.Struct(e.M.Types.Innermost(g.Type)).Members {
				if intrinsic.Builtin(member.Builtin) == b {
					return member, true
				}
			}
		}
	}
	return types.Member{}, false
}

// redeclareBlock writes gl_in or its like, if a member has a qualifier or needs its size stated.
func (e *emitter) redeclareBlock(id ir.GlobalID) {
	m, g := e.M, &e.M.Globals[id]
	t := m.Types.Innermost(g.Type)
	block := m.Types.Struct(t)
	used, needed := make([]bool, len(block.Members)), false
	for _, f := range m.Funcs[1:] {
		f.WalkExprs(func(x ir.ExprID) {
			for i, arg := range f.Args(x) {
				if f.Exprs[arg].Kind != ir.Member || f.Type(f.Arg(arg, 0)) != t || f.RootGlobal(arg) != id {
					continue
				}
				member := &block.Members[f.Exprs[arg].Imm]
				used[f.Exprs[arg].Imm] = true
				fixed := i == 0 && f.Exprs[x].Kind == ir.Index && e.isConstant(f, f.Arg(x, 1))
				needed = needed || isDistances(member.Builtin) && !fixed || g.Space == ir.Output && member.Flags.Has(types.Invariant|types.Precise)
			}
		})
	}
	if !needed {
		return
	}
	e.auxiliary(g.Flags & types.PerPrimitive)
	e.Write(g.Space.String(), " ", block.Name)
	e.OpenBrace()
	for i := range block.Members {
		if member := &block.Members[i]; used[i] || intrinsic.Builtin(member.Builtin) == intrinsic.Position {
			e.auxiliary(member.Flags & (types.Invariant | types.Precise))
			e.declarator(member.Precision, member.Type, member.Name)
			e.Line(";")
		}
	}
	e.CloseBrace()
	e.Line(" ", g.Name, "[];")
}
