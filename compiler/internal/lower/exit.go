package lower

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
)

// BeforeOutput puts the statements that build adds wherever the stage hands on its
// outputs: before each vertex of a geometry shader, and otherwise at each end of the entry point.
func BeforeOutput(m *ir.Module, build func(b *ir.Builder)) {
	if m.Entry.Stage == stage.Geometry {
		emits := func(f *ir.Func, id ir.ExprID) bool {
			return f.Exprs[id].IsOp(intrinsic.EmitVertex) || f.Exprs[id].IsOp(intrinsic.EmitStreamVertex)
		}
		rewriteEvals(m, emits, func(b *ir.Builder, id ir.ExprID) {
			build(b)
			b.Eval(id)
		})
		return
	}
	b := ir.NewBuilder(m, m.Funcs[m.Entry.Func])
	b.RewriteStmts(func(id ir.StmtID) {
		if b.F.Stmts[id].Kind == ir.Return {
			build(b)
		}
		b.Keep(id)
	})
	if !b.F.Jumps(b.F.Body) {
		b.F.Body = b.Block(func() {
			b.Keep(b.F.List(b.F.Body)...)
			build(b)
		})
	}
}
