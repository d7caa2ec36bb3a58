package wgsl

import (
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// barrierCalls returns the calls that stand for a barrier, or nil for any other operation.
// All of WGSL's barriers wait for the workgroup.
func barrierCalls(op intrinsic.Op) []string {
	switch op {
	case intrinsic.Barrier, intrinsic.MemoryBarrierShared:
		return []string{"workgroupBarrier"}
	case intrinsic.MemoryBarrierBuffer:
		return []string{"storageBarrier"}
	case intrinsic.MemoryBarrierImage:
		return []string{"textureBarrier"}
	case intrinsic.MemoryBarrier, intrinsic.GroupMemoryBarrier, intrinsic.ControlBarrier, intrinsic.ScopedMemoryBarrier:
		return []string{"storageBarrier", "textureBarrier", "workgroupBarrier"}
	}
	return nil
}

// checkBarriers reports each barrier that WebGPU would refuse because it cannot prove that the whole workgroup reaches it.
func checkBarriers(m *ir.Module, diags *diag.List) {
	lower.CheckBarriers(m, lower.BarrierRules{
		Waits:  func(op intrinsic.Op) bool { return barrierCalls(op) != nil },
		Varies: func(g *ir.Global) bool { return globalVaries(m, g) },
		Report: func(barrier, cause source.Pos) {
			diags.Errorf(barrier, "wgsl cannot express a barrier that not every invocation is certain to reach").
				Notef(cause, "WebGPU takes this condition to differ between invocations: it depends on their ids or on memory that can be written")
		},
	})
}

func globalVaries(m *ir.Module, g *ir.Global) bool {
	switch g.Space {
	case ir.Input:
		b := g.BuiltinID()
		return b != intrinsic.WorkGroupID && b != intrinsic.NumWorkGroups && b != intrinsic.SubgroupSize && b != intrinsic.NumSubgroups
	case ir.Storage:
		return !m.MemoryFlags(g).Has(types.ReadOnly)
	}
	return g.Space == ir.Private || g.Space == ir.Shared
}
