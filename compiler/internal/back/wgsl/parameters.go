package wgsl

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// supplyDrawParameters reads what WebGPU does not tell a vertex shader from a uniform buffer, which
// has the bytes of HLSL's. gl_InstanceID needs it too, since instance_index counts from the base instance.
func supplyDrawParameters(m *ir.Module, resources map[ir.GlobalID]resource) {
	if m.Entry.Stage != stage.Vertex {
		return
	}
	parameters := []intrinsic.Builtin{intrinsic.BaseVertex, intrinsic.BaseInstance, intrinsic.DrawID}
	builtinOf := func(f *ir.Func, id ir.ExprID) intrinsic.Builtin { return m.Globals[f.RootGlobal(id)].BuiltinID() }
	var buffer ir.GlobalID
	lower.Rewrite(m, func(f *ir.Func, id ir.ExprID) bool {
		return f.Exprs[id].Kind == ir.Load && (builtinOf(f, id) == intrinsic.InstanceID || slices.Contains(parameters, builtinOf(f, id)))
	}, func(b *ir.Builder, id ir.ExprID) ir.ExprID {
		if buffer == 0 {
			block := types.Struct{Name: "DrawParameters", Block: true, Packing: types.Std140, Members: []types.Member{
				{Name: "baseVertex", Type: types.I32}, {Name: "baseInstance", Type: types.I32}, {Name: "drawIndex", Type: types.I32},
			}}
			buffer = m.AddGlobal(ir.Global{Name: "draw", Type: m.Types.NewStruct(block), Space: ir.Uniform, Read: true, Pos: b.Pos})
			resources[buffer] = resource{role: "drawParameters", binding: parameterBinding}
		}
		read := func(parameter intrinsic.Builtin) ir.ExprID {
			return b.Value(b.Member(b.Global(buffer), slices.Index(parameters, parameter)))
		}
		if builtin := builtinOf(b.F, id); builtin != intrinsic.InstanceID {
			return read(builtin)
		}
		return b.Op(intrinsic.Sub, types.I32, id, read(intrinsic.BaseInstance))
	})
}
