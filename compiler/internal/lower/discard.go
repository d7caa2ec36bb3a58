package lower

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Discards reports whether a statement drops the fragment, by ending it or by demoting it.
func Discards(f *ir.Func, s *ir.Stmt) bool {
	return s.Kind == ir.Discard || s.Kind == ir.TerminateInvocation || f.Exprs[s.Expr].IsOp(intrinsic.Demote)
}

// LeaveLoopsAfterDiscard serves targets where a discarded fragment runs on, to give its neighbours
// derivatives. A loop that the discard was to end, or to prevent, could then hang the GPU. So a
// discard sets a flag, which ends each later loop that does not just count.
//
// Stops says that the target does end the fragment at a discard in the entry point itself.
func LeaveLoopsAfterDiscard(m *ir.Module, stops bool) {
	if m.Entry.Stage != stage.Fragment {
		return
	}
	d := discardSearch{m: m, stops: stops, discards: map[ir.FuncID]bool{}, visited: map[call]bool{}, loops: map[*ir.Func]map[ir.StmtID]bool{}}
	if !d.funcDiscards(m.Entry.Func) {
		return
	}
	if d.visit(call{m.Entry.Func, false}); len(d.loops) == 0 {
		return
	}
	b := ir.NewBuilder(m, nil)
	flag := m.AddGlobal(ir.Global{Name: "discarded", Type: types.Bool, Read: true, Written: true})
	b.EachFunc(func(ir.FuncID) {
		b.RewriteStmts(func(id ir.StmtID) {
			if d.runsOn(b.F, &b.F.Stmts[id]) {
				b.Store(b.Global(flag), b.Bool(true))
			} else if d.loops[b.F][id] {
				body := b.Block(func() {
					b.If(b.Value(b.Global(flag)), b.Block(func() { b.Jump(ir.Break) }), ir.Block{})
					b.Keep(b.F.List(b.F.Stmts[id].Body)...)
				})
				b.F.Stmts[id].Body = body
			}
			b.Keep(id)
		})
	})
}

type discardSearch struct {
	m        *ir.Module
	stops    bool
	discards map[ir.FuncID]bool
	visited  map[call]bool
	loops    map[*ir.Func]map[ir.StmtID]bool // those that need the flag
}

// A call is a function, entered by a fragment that may or may not have been discarded.
type call struct {
	callee    ir.FuncID
	discarded bool
}

// runsOn reports whether a statement is a discard that the fragment outlives.
func (d *discardSearch) runsOn(f *ir.Func, s *ir.Stmt) bool {
	return (s.Kind == ir.Discard || s.Kind == ir.TerminateInvocation) && !(d.stops && f == d.m.Funcs[d.m.Entry.Func])
}

func eachCallee(f *ir.Func, s *ir.Stmt, visit func(ir.FuncID)) {
	f.WalkExpr(s.Expr, func(id ir.ExprID) {
		if e := &f.Exprs[id]; e.Kind == ir.Call {
			visit(e.Func())
		}
	})
}

func (d *discardSearch) funcDiscards(id ir.FuncID) bool {
	if _, known := d.discards[id]; !known {
		d.discards[id] = d.blockDiscards(d.m.Funcs[id], d.m.Funcs[id].Body)
	}
	return d.discards[id]
}

func (d *discardSearch) stmtDiscards(f *ir.Func, s *ir.Stmt) bool {
	found := d.runsOn(f, s)
	eachCallee(f, s, func(callee ir.FuncID) { found = found || d.funcDiscards(callee) })
	return found
}

func (d *discardSearch) blockDiscards(f *ir.Func, block ir.Block) (found bool) {
	f.WalkStmts(block, func(id ir.StmtID) { found = found || d.stmtDiscards(f, &f.Stmts[id]) })
	return found
}

// visit goes through a function in the order of its text. A discard anywhere in a loop comes before all of that loop.
func (d *discardSearch) visit(c call) {
	if d.visited[c] {
		return
	}
	d.visited[c] = true
	f, discarded := d.m.Funcs[c.callee], c.discarded
	f.WalkStmts(f.Body, func(id ir.StmtID) {
		s := &f.Stmts[id]
		discarded = discarded || s.IsLoop() && (d.stmtDiscards(f, s) || d.blockDiscards(f, s.Init) || d.blockDiscards(f, s.Body) || d.blockDiscards(f, s.Tail))
		if discarded && s.IsLoop() && !counts(f, s) {
			if d.loops[f] == nil {
				d.loops[f] = map[ir.StmtID]bool{}
			}
			d.loops[f][id] = true
		}
		eachCallee(f, s, func(callee ir.FuncID) {
			d.visit(call{callee, discarded})
			discarded = discarded || d.funcDiscards(callee)
		})
		discarded = discarded || d.runsOn(f, s)
	})
}

// counts reports whether a loop has a condition, and one step that is ++, -- or by a constant.
func counts(f *ir.Func, loop *ir.Stmt) bool {
	if loop.Kind != ir.For || f.Exprs[loop.Expr].Kind != ir.Intrinsic || loop.Tail.Len != 1 {
		return false
	}
	step := f.Stmts[f.List(loop.Tail)[0]].Expr
	e := &f.Exprs[step]
	return e.Kind == ir.IncDec || e.Kind == ir.Assign && e.Op() != 0 && f.Exprs[f.Arg(step, 1)].Kind == ir.Const
}
