package lower

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
)

// BarrierRules describe a target whose compiler refuses a barrier unless it can
// prove that the whole workgroup reaches it.
type BarrierRules struct {
	// Waits reports whether an operation is such a barrier.
	Waits func(intrinsic.Op) bool
	// Varies reports whether that compiler takes a global to differ between invocations.
	Varies func(*ir.Global) bool
	// Report is given each barrier, or call that leads to one, with the condition that divides the invocations.
	Report func(barrier, cause source.Pos)
}

// CheckBarriers finds the barriers that break the rules, in a canonical module. It
// changes nothing, and takes for uniform what it cannot easily follow.
func CheckBarriers(m *ir.Module, rules BarrierRules) {
	if m.Entry.Stage != stage.Compute {
		return
	}
	u := uniformity{BarrierRules: rules, m: m, funcs: make([]summary, len(m.Funcs))}
	for id := 1; id < len(m.Funcs); id++ { // callees come first
		// A silent trial in which every parameter varies tells whether the result follows them.
		var trial summary
		u.f, u.own, u.Report = m.Funcs[id], &trial, func(_, _ source.Pos) {}
		u.varies = make([]bool, len(u.f.Locals))
		for param := range u.f.Params {
			u.varies[param+1] = true
		}
		u.block(u.f.Body, 0)

		u.own, u.Report = &u.funcs[id], rules.Report
		u.own.resultFollows = trial.resultVaries
		clear(u.varies)
		u.block(u.f.Body, 0)
	}
}

type uniformity struct {
	BarrierRules
	m     *ir.Module
	funcs []summary

	f   *ir.Func
	own *summary
	// varies says which locals are known to differ between invocations.
	varies []bool
	// barriers counts those seen so far, and last is where the latest is.
	barriers int
	last     source.Pos
}

type summary struct{ hasBarrier, resultVaries, resultFollows bool }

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
			u.Report(u.last, after) // in the next round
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
		return u.Varies(&u.m.Globals[e.Global()])
	case ir.Call:
		if u.funcs[e.Func()].hasBarrier {
			u.barrier(e.Pos, cause)
		}
		return varies && u.funcs[e.Func()].resultFollows || u.funcs[e.Func()].resultVaries
	case ir.Intrinsic:
		if u.Waits(e.Op()) {
			u.barrier(e.Pos, cause)
		}
		return varies && e.Op() != intrinsic.ArrayLength && e.Op() != intrinsic.ImageSize
	}
	return varies
}

func (u *uniformity) barrier(pos, cause source.Pos) {
	u.own.hasBarrier, u.last = true, pos
	u.barriers++
	if cause != 0 {
		u.Report(pos, cause)
	}
}
