package lower

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// IsUniformBlock reports whether a global is a block of uniforms or of push constants, or an array of them.
func IsUniformBlock(m *ir.Module, g *ir.Global) bool {
	return (g.Space == ir.Uniform || g.Space == ir.PushConstant) && m.Types.IsBlock(g.Type)
}

// MemoryFlags returns the memory qualifiers of a resource. A block has those that
// restrict it if all its members have them, and the others if any has.
func MemoryFlags(m *ir.Module, g *ir.Global) types.Flags {
	const restricting = types.ReadOnly | types.WriteOnly
	if !m.Types.IsBlock(g.Type) {
		return g.Flags
	}
	flags := restricting
	for _, member := range m.Types.Struct(m.Types.Innermost(g.Type)).Members {
		flags = flags&(member.Flags|^restricting) | member.Flags&^restricting
	}
	return flags | g.Flags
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
