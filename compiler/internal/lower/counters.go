package lower

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
)

// SafeSteps returns a Where that chooses the increments and decrements which cannot
// overflow: each is the only write to a loop's counter, after a test such as i < n.
// It serves targets where signed overflow is undefined, so that they can still write i++.
func SafeSteps() Where {
	var last *ir.Func
	var safe map[ir.ExprID]bool
	return func(f *ir.Func, id ir.ExprID) bool {
		if f.Exprs[id].Kind != ir.IncDec {
			return false
		}
		if f != last {
			last, safe = f, safeSteps(f)
		}
		return safe[id]
	}
}

func safeSteps(f *ir.Func) map[ir.ExprID]bool {
	writes := make([]int, len(f.Locals))
	f.WalkExprs(func(id ir.ExprID) {
		for _, arg := range f.Args(id) {
			if e := &f.Exprs[arg]; e.Kind == ir.LocalRef && f.Exprs[id].Kind != ir.Load {
				writes[e.Local()]++
			}
		}
	})
	safe := map[ir.ExprID]bool{}
	f.WalkStmts(f.Body, func(id ir.StmtID) {
		loop := &f.Stmts[id]
		if loop.Kind != ir.For || f.Exprs[loop.Expr].Kind != ir.Intrinsic {
			return
		}
		for _, s := range f.List(loop.Tail) {
			step, test := f.Stmts[s].Expr, &f.Exprs[loop.Expr]
			if e := &f.Exprs[step]; e.Kind == ir.IncDec &&
				(e.Op() == intrinsic.Add && test.Op() == intrinsic.Less || e.Op() == intrinsic.Sub && test.Op() == intrinsic.Greater) {
				counter, tested := &f.Exprs[f.Arg(step, 0)], &f.Exprs[unloaded(f, f.Arg(loop.Expr, 0))]
				safe[step] = counter.Kind == ir.LocalRef && tested.Kind == ir.LocalRef && tested.Imm == counter.Imm && writes[counter.Imm] == 1
			}
		}
	})
	return safe
}
