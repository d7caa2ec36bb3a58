package c

import (
	"strconv"

	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// C has no coroutines, so a function that may wait at a barrier is made resumable.
// Its parameters, locals and result move into the invocation's state. To wait, it
// notes where it is and returns true; called again, it jumps back there.

// A waiter is a function that may wait.
type waiter struct {
	resume, result ir.GlobalID
	locals         []ir.GlobalID // by LocalID
	waits          int           // the statements at which it does
}

type waiters map[ir.FuncID]*waiter

// isWait reports whether an expression is a barrier, or a call that may reach one.
func (w waiters) isWait(e *ir.Expr) bool {
	return e.Kind == ir.Intrinsic && constant.IsBarrier(e.Op()) || e.Kind == ir.Call && w[e.Func()] != nil
}

// find returns the part of a statement's expression that waits, or zero. Being a write, it is at or just under the root.
func (w waiters) find(f *ir.Func, id ir.ExprID) ir.ExprID {
	if f.Exprs[id].Kind == ir.Assign {
		id = f.Arg(id, 1)
	}
	if w.isWait(&f.Exprs[id]) {
		return id
	}
	return 0
}

func (w waiters) count(f *ir.Func) (n int) {
	f.WalkStmts(f.Body, func(s ir.StmtID) {
		if w.find(f, f.Stmts[s].Expr) != 0 {
			n++
		}
	})
	return n
}

// findWaiters needs callees to come first.
func findWaiters(m *ir.Module) waiters {
	w := waiters{}
	for id := ir.FuncID(1); int(id) < len(m.Funcs) && m.Entry.Stage == stage.Compute; id++ {
		if w.count(m.Funcs[id]) > 0 {
			w[id] = &waiter{}
		}
	}
	return w
}

// moveState leaves each waiter without parameters, locals or a result, and each wait a statement of its own.
func (w waiters) moveState(m *ir.Module) {
	b := ir.NewBuilder(m, nil)
	b.EachFunc(func(id ir.FuncID) {
		state, f := w[id], b.F
		if state == nil {
			return
		}
		variable := func(name string, t types.ID) ir.GlobalID {
			return m.AddGlobal(ir.Global{Name: f.Name + "_" + name, Type: t, Pos: f.Pos})
		}
		state.resume, state.locals = variable("resume", types.I32), make([]ir.GlobalID, len(f.Locals))
		if f.Result != types.Void {
			state.result = variable("result", f.Result)
		}
		for i := 1; i < len(f.Locals); i++ {
			state.locals[i] = variable(f.Locals[i].Name, f.Locals[i].Type)
		}
		for i := range f.Exprs {
			if e := &f.Exprs[i]; e.Kind == ir.LocalRef {
				e.Kind, e.Imm = ir.GlobalRef, uint32(state.locals[e.Local()])
			}
		}
		b.RewriteStmts(func(s ir.StmtID) { w.moveStatement(b, state, s) })
		state.waits = w.count(f)
	})
}

func (w waiters) moveStatement(b *ir.Builder, state *waiter, id ir.StmtID) {
	if call := w.find(b.F, b.F.Stmts[id].Expr); call != 0 && b.F.Exprs[call].Kind == ir.Call {
		isRoot := call == b.F.Stmts[id].Expr
		if w.moveCall(b, call); isRoot && b.F.Stmts[id].Kind == ir.Eval {
			return
		}
	}
	switch s := b.F.Stmts[id]; {
	case s.Kind == ir.Declare && s.Expr != 0:
		b.Store(b.Global(state.locals[s.Local()]), s.Expr)
	case s.Kind == ir.Declare:
	case s.Kind == ir.Return && s.Expr != 0:
		b.Store(b.Global(state.result), s.Expr)
		b.Jump(ir.Return)
	default:
		b.Keep(id)
	}
}

// moveCall adds the statements of a call, and leaves the loading of its result in its place.
func (w waiters) moveCall(b *ir.Builder, call ir.ExprID) {
	id, args := b.F.Exprs[call].Func(), b.F.Args(call)
	callee, params := w[id], b.M.Funcs[id].Parameters()
	for i, arg := range args {
		b.Store(b.Global(callee.locals[i+1]), b.Copy(arg))
	}
	b.Store(b.Global(callee.resume), b.Int(0))
	b.Eval(b.Expr(ir.Expr{Kind: ir.Call, Type: types.Void, Imm: uint32(id)}))
	for i, arg := range args {
		if params[i].Mode.ByReference() {
			b.Store(arg, b.Global(callee.locals[i+1]))
		}
	}
	if callee.result != 0 {
		result := b.Value(b.Global(callee.result))
		b.F.Exprs[call] = b.F.Exprs[result]
	}
}

func (e *emitter) resumableFunction(id ir.FuncID) {
	e.waiter, e.waited = e.waiters[id], 0
	e.Gap()
	e.InFunction(id, func() {
		e.Write("static bool ", e.Names.Func(id), "(", e.invocationType, " *", e.self, ")")
		e.OpenBrace()
		e.Write("switch (", e.Names.Global(e.waiter.resume), ")")
		e.OpenBrace()
		for n := range e.waiter.waits {
			e.Line("case ", strconv.Itoa(n+1), ": goto resume_", strconv.Itoa(n+1), ";")
		}
		e.endBlock()
		e.Statements(e.F.Body)
		e.Line("return false;")
		e.endBlock()
	})
	e.waiter = nil
}

func (e *emitter) wait(x *ir.Expr) {
	e.waited++
	n := strconv.Itoa(e.waited)
	if x.Kind == ir.Call {
		e.Write("resume_", n, ": if (", e.Names.Func(x.Func()), "(", e.self, "))")
		e.OpenBrace()
	}
	e.Line(e.Names.Global(e.waiter.resume), " = ", n, ";")
	e.Line("return true;")
	if x.Kind == ir.Call {
		e.endBlock()
	} else {
		e.Line("resume_", n, ":;")
	}
}
