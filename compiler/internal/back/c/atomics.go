package c

import (
	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/pass"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// plainAtomics turns atomic operations into loads and stores, as one invocation runs at a time.
func plainAtomics(m *ir.Module) {
	b, changed := ir.NewBuilder(m, nil), false
	b.EachFunc(func(ir.FuncID) {
		b.RewriteExprs(func(id ir.ExprID) ir.ExprID {
			e := b.F.Exprs[id]
			if e.Kind != ir.Intrinsic || !constant.IsAtomic(e.Op()) {
				return id
			}
			changed = true
			mark, place := b.Begin(), b.F.Arg(id, 0)
			old := b.Local(b.Let("old", b.Copy(place)))
			switch op := e.Op(); op {
			case intrinsic.AtomicLoad:
			case intrinsic.AtomicExchange, intrinsic.AtomicStore:
				b.Store(place, b.F.Arg(id, 1))
			case intrinsic.AtomicCompSwap:
				expected := b.Op(intrinsic.Equal, types.Bool, b.Copy(old), b.F.Arg(id, 1))
				b.If(expected, b.Block(func() { b.Store(place, b.F.Arg(id, 2)) }), ir.Block{})
			default:
				b.Store(place, b.Op(constant.Combines(op), e.Type, b.Copy(old), b.F.Arg(id, 1)))
			}
			if e.Type == types.Void {
				old = 0
			}
			return b.Do(mark, old)
		})
	})
	if changed {
		pass.Order(m)
	}
}
