package wgsl

import (
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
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

// checkBarriers reports each barrier that WebGPU would refuse because it cannot prove that the whole
// workgroup reaches it. It follows WGSL's rules, but takes for uniform what it cannot easily follow.
func checkBarriers(m *ir.Module, diags *diag.List) {
	if m.Entry.Stage != stage.Compute {
		return
	}
	u := uniformity{m: m, diags: diags, funcs: make([]summary, len(m.Funcs))}
	for id := 1; id < len(m.Funcs); id++ { // callees come first
		u.f, u.own = m.Funcs[id], &u.funcs[id]
		u.varies = make([]bool, len(u.f.Locals))
		u.block(u.f.Body, 0)
	}
}

type uniformity struct {
	m     *ir.Module
	diags *diag.List
	funcs []summary

	f   *ir.Func
	own *summary
	// varies says which locals are known to differ between invocations.
	varies []bool
	// barriers counts those seen so far, and last is where the latest is.
	barriers int
	last     source.Pos
}

type summary struct{ hasBarrier, resultVaries bool }

// exits is a set of the statement kinds by which control leaves a block early.
type exits uint32

// block checks statements. Cause is the condition that already divides the invocations, or
// zero. It returns how the block can exit, and the cause at its end.
func (u *uniformity) block(block ir.Block, cause source.Pos) (out exits, after source.Pos) {
	for _, id := range u.f.List(block) {
		s := &u.f.Stmts[id]
		u.block(s.Init, cause)
		inner := cause
		varies := u.expr(s.Expr, cause)
		if varies && inner == 0 {
			inner = s.Pos
		}
		var left exits
		switch s.Kind {
		case ir.Declare:
			u.varies[s.Local()] = varies
		case ir.Return:
			u.own.resultVaries = u.own.resultVaries || inner != 0
			fallthrough
		case ir.Break, ir.Continue:
			out |= 1 << s.Kind
		case ir.Eval:
		default:
			left, inner = u.compound(s, inner)
		}
		// Invocations join again after a statement only if none of them can leave it early.
		if out |= left; left != 0 {
			cause = inner
		}
	}
	return out, cause
}

func (u *uniformity) compound(s *ir.Stmt, cause source.Pos) (exits, source.Pos) {
	before := u.barriers
	left, afterBody := u.block(s.Body, cause)
	leftTail, afterTail := u.block(s.Tail, cause)
	after := max(afterBody, afterTail)
	if left |= leftTail; s.IsLoop() {
		if left&^(1<<ir.Continue) != 0 && cause == 0 && after != 0 && u.barriers > before {
			u.report(u.last, after) // in the next round
		}
		left &^= 1 << ir.Continue
	}
	if s.IsLoop() || s.Kind == ir.Switch {
		left &^= 1 << ir.Break
	}
	return left, after
}

// expr checks an expression, and reports whether its value differs between invocations.
func (u *uniformity) expr(id ir.ExprID, cause source.Pos) (varies bool) {
	e := &u.f.Exprs[id]
	if e.Kind == ir.Assign && u.f.Exprs[u.f.Root(u.f.Arg(id, 0))].Kind == ir.LocalRef {
		place := u.f.Arg(id, 0)
		local := &u.varies[u.f.Exprs[u.f.Root(place)].Local()]
		partial := e.Op() != 0 || u.f.Exprs[place].IsAccess()
		*local = u.expr(u.f.Arg(id, 1), cause) || cause != 0 || partial && *local
		return false
	}
	for _, arg := range u.f.Args(id) {
		varies = u.expr(arg, cause) || varies
	}
	switch e.Kind {
	case ir.LocalRef:
		return u.varies[e.Local()]
	case ir.GlobalRef:
		return globalVaries(u.m, &u.m.Globals[e.Global()])
	case ir.Call:
		if u.funcs[e.Func()].hasBarrier {
			u.barrier(e.Pos, cause)
		}
		return varies || u.funcs[e.Func()].resultVaries
	case ir.Intrinsic:
		if barrierCalls(e.Op()) != nil {
			u.barrier(e.Pos, cause)
		}
		return varies && e.Op() != intrinsic.ArrayLength && e.Op() != intrinsic.ImageSize
	}
	return varies
}

func globalVaries(m *ir.Module, g *ir.Global) bool {
	switch g.Space {
	case ir.Input:
		b := g.BuiltinID()
		return b != intrinsic.WorkGroupID && b != intrinsic.NumWorkGroups && b != intrinsic.SubgroupSize && b != intrinsic.NumSubgroups
	case ir.Storage:
		return !isReadOnly(m, g)
	}
	return g.Space == ir.Private || g.Space == ir.Shared
}

// isReadOnly reports whether a buffer is declared so.
func isReadOnly(m *ir.Module, g *ir.Global) bool {
	for _, member := range m.Types.Struct(m.Types.Innermost(g.Type)).Members {
		if !(member.Flags | g.Flags).Has(types.ReadOnly) {
			return false
		}
	}
	return true
}

func (u *uniformity) barrier(pos, cause source.Pos) {
	u.own.hasBarrier, u.last = true, pos
	u.barriers++
	if cause != 0 {
		u.report(pos, cause)
	}
}

func (u *uniformity) report(pos, cause source.Pos) {
	u.diags.Errorf(pos, "wgsl cannot express a barrier that not every invocation is certain to reach").
		Notef(cause, "WebGPU takes this condition to differ between invocations: it depends on their ids or on memory that can be written")
}
