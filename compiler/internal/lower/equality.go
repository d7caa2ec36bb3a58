package lower

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// AggregateEquality replaces == and != on matrices, arrays and structs by calls of
// functions that compare part by part.
func AggregateEquality(m *ir.Module, where Where) {
	var functions equalFunctions
	Rewrite(m, func(f *ir.Func, id ir.ExprID) bool {
		e := &f.Exprs[id]
		return (e.IsOp(intrinsic.AllEqual) || e.IsOp(intrinsic.AnyNotEqual)) && isAggregate(f.Type(f.Arg(id, 0))) && where.holds(f, id)
	}, func(b *ir.Builder, id ir.ExprID) ir.ExprID {
		if functions == nil {
			functions = equalFunctions{}
		}
		equal := functions.compare(b, b.F.Arg(id, 0), b.F.Arg(id, 1))
		if b.F.Exprs[id].IsOp(intrinsic.AnyNotEqual) {
			return b.Not(equal)
		}
		return equal
	})
}

func isAggregate(t types.ID) bool { return t.IsMatrix() || t.IsArray() || t.IsStruct() }

type equalFunctions map[types.ID]ir.FuncID

func (fs equalFunctions) compare(b *ir.Builder, left, right ir.ExprID) ir.ExprID {
	t := b.F.Type(left)
	if !isAggregate(t) {
		return b.Op(intrinsic.AllEqual, types.Bool, left, right)
	}
	if fs[t] == 0 {
		fs[t] = fs.define(b.M, t)
	}
	return b.Call(fs[t], left, right)
}

func (fs equalFunctions) define(m *ir.Module, t types.ID) ir.FuncID {
	b := ir.NewBuilder(m, ir.NewFunc("equal_"+m.Types.Name(t), types.Bool))
	left := b.F.AddLocal(ir.Local{Name: "a", Type: t, Mode: ir.In})
	right := b.F.AddLocal(ir.Local{Name: "b", Type: t, Mode: ir.In})
	require := func(x, y ir.ExprID) {
		b.If(b.Not(fs.compare(b, x, y)), b.Block(func() { b.Return(b.Bool(false)) }), ir.Block{})
	}
	b.F.Body = b.Block(func() {
		if t.IsArray() {
			eachElement(b, t, func(index func() ir.ExprID) {
				require(b.Index(b.Local(left), index()), b.Index(b.Local(right), index()))
			})
		} else {
			for i := range m.Types.Len(t) {
				require(b.Part(b.Local(left), i), b.Part(b.Local(right), i))
			}
		}
		b.Return(b.Bool(true))
	})
	return m.AddFunc(b.F)
}
