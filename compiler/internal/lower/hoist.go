package lower

import (
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
)

// Ternaries replaces c ? a : b by a variable that a branch assigns.
func Ternaries(m *ir.Module, where Where) {
	Rewrite(m, func(f *ir.Func, id ir.ExprID) bool {
		return f.Exprs[id].Kind == ir.Ternary && where.holds(f, id)
	}, func(b *ir.Builder, id ir.ExprID) ir.ExprID {
		mark := b.Begin()
		result := b.Var("", b.F.Type(id), 0)
		assigning := func(operand int) ir.Block {
			return b.Block(func() { b.Store(b.Local(result), b.F.Arg(id, operand)) })
		}
		b.If(b.F.Arg(id, 0), assigning(1), assigning(2))
		return b.Do(mark, b.Local(result))
	})
}

// Hoist gives each value that where chooses a local of its own, unless it is the whole
// initial value of one already. The local counts as written, so it has storage.
func Hoist(m *ir.Module, where Where) {
	var current *ir.Func
	var initial []bool
	Rewrite(m, func(f *ir.Func, id ir.ExprID) bool {
		if f.Exprs[id].IsPlace() || !where(f, id) {
			return false
		}
		if f != current {
			current, initial = f, make([]bool, len(f.Exprs))
			for i := range f.Stmts {
				if s := &f.Stmts[i]; s.Kind == ir.Declare || s.Kind == ir.Case {
					initial[s.Expr] = true
				}
			}
		}
		return !initial[id]
	}, func(b *ir.Builder, id ir.ExprID) ir.ExprID {
		mark := b.Begin()
		return b.Do(mark, b.Local(b.Var("", b.F.Type(id), id)))
	})
}
