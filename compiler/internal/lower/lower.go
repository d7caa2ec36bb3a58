// Package lower rewrites what a target cannot say into what it can. Each pass has
// one job, takes an ordered module and leaves one, and changes no index unless it says so.
//
// A back end calls the passes it needs, those that make work for others first:
// resources and the interface, then whole values, then expressions, then statements,
// and LoopHeaders last.
package lower

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/pass"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Where chooses among the expressions that a pass could rewrite. A nil Where chooses all.
type Where func(f *ir.Func, id ir.ExprID) bool

func (w Where) holds(f *ir.Func, id ir.ExprID) bool { return w == nil || w(f, id) }

// occursIn reports whether w may hold in f. It sees dropped nodes too, but is far quicker than a walk.
func (w Where) occursIn(f *ir.Func) bool {
	for id := 1; id < len(f.Exprs); id++ {
		if w(f, ir.ExprID(id)) {
			return true
		}
	}
	return false
}

// Rewrite replaces each expression for which where holds, operands first. The
// replacement may be or hold a Do: the module is then ordered again.
func Rewrite(m *ir.Module, where Where, replace func(b *ir.Builder, id ir.ExprID) ir.ExprID) {
	b, disordered := ir.NewBuilder(m, nil), false
	b.EachFunc(func(ir.FuncID) {
		f := b.F
		if !where.occursIn(f) {
			return
		}
		statements := len(f.Stmts)
		b.RewriteExprs(func(id ir.ExprID) ir.ExprID {
			if !where(f, id) {
				return id
			}
			return replace(b, id)
		})
		disordered = disordered || len(f.Stmts) > statements
	})
	if disordered {
		pass.Order(m)
	}
}

// rewriteEvals replaces each Eval statement whose expression where chooses by what replace adds.
func rewriteEvals(m *ir.Module, where Where, replace func(b *ir.Builder, id ir.ExprID)) {
	rewriteStmts(m, func(f *ir.Func, s *ir.Stmt) bool { return s.Kind == ir.Eval && where(f, s.Expr) },
		func(b *ir.Builder, id ir.StmtID) { replace(b, b.F.Stmts[id].Expr) })
}

// rewriteStmts replaces each chosen statement by what replace adds, innermost first.
func rewriteStmts(m *ir.Module, chosen func(*ir.Func, *ir.Stmt) bool, replace func(b *ir.Builder, id ir.StmtID)) {
	b := ir.NewBuilder(m, nil)
	b.EachFunc(func(ir.FuncID) {
		f, first := b.F, 0
		for first < len(f.Stmts) && !chosen(f, &f.Stmts[first]) {
			first++
		}
		if first == len(f.Stmts) {
			return
		}
		b.RewriteStmts(func(id ir.StmtID) {
			if chosen(f, &f.Stmts[id]) {
				replace(b, id)
			} else {
				b.Keep(id)
			}
		})
	})
}

// rewriteKinds is rewriteStmts for the statements of some kinds.
func rewriteKinds(m *ir.Module, replace func(b *ir.Builder, id ir.StmtID), kinds ...ir.StmtKind) {
	rewriteStmts(m, func(_ *ir.Func, s *ir.Stmt) bool { return slices.Contains(kinds, s.Kind) }, replace)
}

// IsTrivial reports whether an expression only names a constant, a variable or a part of one.
func IsTrivial(f *ir.Func, id ir.ExprID) bool {
	switch e := &f.Exprs[id]; {
	case e.Kind == ir.Index:
		return IsTrivial(f, f.Arg(id, 0)) && IsTrivial(f, f.Arg(id, 1))
	case e.IsAccess() || e.Kind == ir.Load:
		return IsTrivial(f, f.Arg(id, 0))
	default:
		return e.Kind == ir.Const || e.Kind == ir.LocalRef || e.Kind == ir.GlobalRef
	}
}

// Share returns a value that may be copied without repeating work, adding a
// statement if it must. Unlike a snapshot, it sees later writes.
func Share(b *ir.Builder, value ir.ExprID) ir.ExprID {
	if IsTrivial(b.F, value) {
		return b.Value(value)
	}
	return b.Snapshot(value)
}

// sharePlace is Share for the indices of a place.
func sharePlace(b *ir.Builder, place ir.ExprID) {
	if !IsTrivial(b.F, place) {
		b.Pin(place)
	}
}

// unloaded returns the place that a value is loaded from, or else the value.
func unloaded(f *ir.Func, id ir.ExprID) ir.ExprID {
	if f.Exprs[id].Kind == ir.Load {
		return f.Arg(id, 0)
	}
	return id
}

// reuse returns a copy of a shared value or place, as a place if it can be one, so that a part is read alone.
func reuse(b *ir.Builder, shared ir.ExprID) ir.ExprID { return b.Copy(unloaded(b.F, shared)) }

// eachElement adds a loop over the indices of an array type. Body calls index for each use of the counter.
func eachElement(b *ir.Builder, t types.ID, body func(index func() ir.ExprID)) {
	var counter ir.LocalID
	index := func() ir.ExprID { return b.Value(b.Local(counter)) }
	init := b.Block(func() { counter = b.Var("i", types.I32, b.Int(0)) })
	array := b.M.Types.Array(t)
	length := b.Int(int(array.Len))
	if array.Spec != 0 {
		length = b.Convert(types.I32, b.Global(ir.GlobalID(array.Spec)))
	}
	step := b.Block(func() { b.Eval(b.IncDec(intrinsic.Add, 0, b.Local(counter))) })
	b.For(init, b.Op(intrinsic.Less, types.Bool, index(), length), step, b.Block(func() { body(index) }))
}

// SpliceParameters replaces count parameters of f, from at on, by others, and renumbers
// the locals after them. No code may still refer to those it removes.
func SpliceParameters(f *ir.Func, at ir.LocalID, count int, with ...ir.Local) {
	f.Locals = slices.Replace(f.Locals, int(at), int(at)+count, with...)
	f.Params += len(with) - count
	renumber := func(local *uint32) {
		if *local >= uint32(at)+uint32(count) {
			*local += uint32(len(with) - count)
		} else if *local >= uint32(at) {
			*local = 0
		}
	}
	for i := range f.Exprs {
		if f.Exprs[i].Kind == ir.LocalRef {
			renumber(&f.Exprs[i].Imm)
		}
	}
	for i := range f.Stmts {
		if f.Stmts[i].Kind == ir.Declare {
			renumber(&f.Stmts[i].Imm)
		}
	}
}

// AtEntry puts the statements that build adds at the start of the entry point.
func AtEntry(m *ir.Module, build func(b *ir.Builder)) {
	b := ir.NewBuilder(m, m.Funcs[m.Entry.Func])
	b.F.Body = b.Block(func() {
		build(b)
		b.Keep(b.F.List(b.F.Body)...)
	})
}

// InitializeAtEntry makes the chosen globals private variables, to which the entry point gives their initial values.
func InitializeAtEntry(m *ir.Module, chosen func(*ir.Global) bool) {
	if m.Entry.Func == 0 {
		return
	}
	AtEntry(m, func(b *ir.Builder) {
		for id := range m.Globals {
			if g := &m.Globals[id]; g.Init != 0 && chosen(g) {
				b.Store(b.Global(ir.GlobalID(id)), b.CopyFrom(m.Init, g.Init))
				g.Space, g.Init = ir.Private, 0
			}
		}
	})
}
