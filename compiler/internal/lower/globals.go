package lower

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// IsUniformBlock reports whether a global is a block of uniforms or of push constants, or an array of them.
func IsUniformBlock(m *ir.Module, g *ir.Global) bool {
	return (g.Space == ir.Uniform || g.Space == ir.PushConstant) && m.Types.IsBlock(g.Type)
}

// LocateColors turns the colour outputs of old GLSL into ordinary ones.
func LocateColors(m *ir.Module) {
	for i := range m.Globals {
		switch g := &m.Globals[i]; g.BuiltinID() {
		case intrinsic.SecondaryFragColor, intrinsic.SecondaryFragData:
			g.Index = types.Num(1)
			fallthrough
		case intrinsic.FragColor, intrinsic.FragData:
			g.Builtin, g.Location = 0, types.Num(0)
		}
	}
}

// BroadcastColor replaces a gl_FragColor that goes to every draw buffer by an array of so many outputs, which all get its value.
// It returns the array, or zero if there is no such gl_FragColor.
func BroadcastColor(m *ir.Module, drawBuffers int) ir.GlobalID {
	if !Broadcasts(m) {
		return 0
	}
	id := ir.GlobalID(slices.IndexFunc(m.Globals, isFragColor))
	g := m.Globals[id]
	m.Globals[id] = ir.Global{Name: "color", Type: g.Type, Qualifiers: types.Qualifiers{Precision: g.Precision}, Read: true, Written: true, Pos: g.Pos}
	g.Name, g.Builtin, g.Location, g.Type = "fragColor", 0, types.Num(0), m.Types.ArrayOf(g.Type, drawBuffers)
	output := m.AddGlobal(g)
	BeforeOutput(m, func(b *ir.Builder) {
		copies := make([]ir.ExprID, drawBuffers)
		for i := range copies {
			copies[i] = b.Value(b.Global(id))
		}
		b.Store(b.Global(output), b.Expr(ir.Expr{Kind: ir.Construct, Type: g.Type}, copies...))
	})
	return output
}

// Broadcasts reports whether a shader writes a gl_FragColor that goes to every draw buffer.
// Dual-source and advanced blending allow only one.
func Broadcasts(m *ir.Module) bool {
	return m.Entry.Modes.Has(ir.BroadcastColor) && m.Entry.Func != 0 && m.Entry.BlendSupport == 0 && slices.ContainsFunc(m.Globals, isFragColor) &&
		!slices.ContainsFunc(m.Globals, func(g ir.Global) bool { return g.BuiltinID() == intrinsic.SecondaryFragColor })
}

func isFragColor(g ir.Global) bool { return g.BuiltinID() == intrinsic.FragColor && g.Written }

// The draw buffers that every OpenGL 3 has, and every OpenGL ES 3.
const (
	DrawBuffers   = 8
	DrawBuffersES = 4
)

// DropLateDepth makes gl_FragDepth a private variable where the depth test comes first, as writing it then does nothing.
func DropLateDepth(m *ir.Module) {
	for i := range m.Globals {
		if g := &m.Globals[i]; g.BuiltinID() == intrinsic.FragDepth && m.Entry.Modes.Has(EarlyTests) {
			*g = ir.Global{Name: "fragDepth", Type: g.Type, Read: g.Read, Written: g.Written, Pos: g.Pos}
		}
	}
}

// EarlyTests are the modes in which the depth and stencil tests come before the fragment shader.
const EarlyTests = ir.EarlyFragmentTests | ir.PostDepthCoverage

// ComputeDerivatives are the modes that give a compute shader derivatives, and so implicit levels of detail.
const ComputeDerivatives = ir.DerivativeGroupQuads | ir.DerivativeGroupLinear
