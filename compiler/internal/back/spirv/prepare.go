package spirv

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// prepare rewrites what the environment lacks. For most shaders no step finds anything to do.
func prepare(m *ir.Module, o target.Options, diags *diag.List) {
	if i := slices.IndexFunc(m.Funcs[1:], func(f *ir.Func) bool { return f.Declares != 0 }); i >= 0 {
		diags.Errorf(m.Funcs[i+1].Pos, "SPIR-V has no subroutines")
		return
	}
	lower.ClipSpace(m, o, diags)
	if o.Vulkan {
		lower.SplitHandleStructs(m, diags)
		lower.GatherUniforms(m, diags)
		lower.RefuseAliasedInputs(m, diags, "Vulkan")
	} else {
		lower.BroadcastColor(m, lower.DrawBuffers)
	}
	// A storage image's format is part of its type in SPIR-V, and of its variable in GLSL.
	// A tensor is accessed as the qualifiers of its variable say, which a parameter need not repeat.
	// A handle in a descriptor heap has no typed pointer to pass.
	hasHeap := slices.ContainsFunc(m.Globals, func(g ir.Global) bool { return g.Flags.Has(types.InHeap) })
	lower.SpecializeHandles(m, diags, func(t types.ID) bool {
		return t.IsImage() && t.Image().Class == types.StorageImage || t.IsTensor() || hasHeap && t.IsOpaque() && t.Kind() != types.KindRayQuery
	})
	widenMasks(m)
	if o.Vulkan {
		renumber(m, intrinsic.VertexID, intrinsic.VertexIndex, 0)
		renumber(m, intrinsic.InstanceID, intrinsic.InstanceIndex, intrinsic.Sub)
	} else {
		renumber(m, intrinsic.VertexIndex, intrinsic.VertexID, 0)
		renumber(m, intrinsic.InstanceIndex, intrinsic.InstanceID, intrinsic.Add)
	}
}

// renumber replaces a vertex input of the other API. Vulkan counts instances from the
// base instance and OpenGL from zero, so adjust, if it is not zero, applies the base.
func renumber(m *ir.Module, from, to intrinsic.Builtin, adjust intrinsic.Op) {
	old := findBuiltin(m, from)
	if old == 0 || m.Entry.Stage != stage.Vertex {
		return
	}
	m.Globals[old].Builtin = uint16(to)
	if adjust == 0 {
		return
	}
	base := findBuiltin(m, intrinsic.BaseInstance)
	if base == 0 {
		g := m.Globals[old]
		g.Name, g.Builtin = "gl_BaseInstance", uint16(intrinsic.BaseInstance)
		base = m.AddGlobal(g)
	}
	b := ir.NewBuilder(m, nil)
	b.EachFunc(func(ir.FuncID) {
		b.RewriteExprs(func(x ir.ExprID) ir.ExprID {
			if b.F.Exprs[x].Kind == ir.Load && b.F.RootGlobal(x) == old {
				return b.Op(adjust, b.F.Type(x), x, b.Global(base))
			}
			return x
		})
	})
}

func findBuiltin(m *ir.Module, builtin intrinsic.Builtin) ir.GlobalID {
	for i := range m.Globals {
		if m.Globals[i].BuiltinID() == builtin {
			return ir.GlobalID(i)
		}
	}
	return 0
}

// widenMasks turns the 64-bit masks of GL_ARB_shader_ballot into SPIR-V's, which have four words.
func widenMasks(m *ir.Module) {
	if !slices.ContainsFunc(m.Globals, isNarrowMask) {
		return
	}
	wide := types.Vector(types.U32, 4)
	lower.Rewrite(m, func(f *ir.Func, x ir.ExprID) bool {
		return f.Exprs[x].Kind == ir.Load && isNarrowMask(m.Globals[f.RootGlobal(x)])
	}, func(b *ir.Builder, x ir.ExprID) ir.ExprID {
		b.F.Exprs[x].Type, b.F.Exprs[b.F.Root(x)].Type = wide, wide
		return b.Op(intrinsic.Repack, types.U64, b.Swizzle(x, ir.LaneRange(0, 2)))
	})
	for i := range m.Globals {
		if isNarrowMask(m.Globals[i]) {
			m.Globals[i].Type = wide
		}
	}
}

func isNarrowMask(g ir.Global) bool { return g.Builtin != 0 && g.Type == types.U64 }
