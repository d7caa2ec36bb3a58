package lower

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
)

// CompoundAssignments replaces a op= b by a = a op b, and a++ by a = a + 1.
func CompoundAssignments(m *ir.Module, where Where) {
	rewriteEvals(m, func(f *ir.Func, id ir.ExprID) bool {
		e := &f.Exprs[id]
		return (e.Kind == ir.IncDec || e.Kind == ir.Assign) && e.Op() != 0 && where.holds(f, id)
	}, func(b *ir.Builder, id ir.ExprID) {
		e, place := b.F.Exprs[id], b.F.Arg(id, 0)
		sharePlace(b, place)
		var operand ir.ExprID
		if e.Kind == ir.Assign {
			operand = b.F.Arg(id, 1)
		} else {
			operand = b.Number(e.Type.Scalar(), 1)
		}
		value := b.Op(e.Op(), e.Type, b.Copy(place), operand)
		b.F.Exprs[value].Flags |= e.Flags & ir.Precise
		b.Store(place, value)
	})
}

// SwizzleStores replaces each write to several components of a vector by one
// write for each. Where is asked about the Swizzle.
func SwizzleStores(m *ir.Module, where Where) {
	isSwizzle := func(f *ir.Func, place ir.ExprID) bool {
		return f.Exprs[place].Kind == ir.Swizzle && f.Type(place).IsVector() && where.holds(f, place)
	}
	writesSwizzle := func(f *ir.Func, id ir.ExprID) bool {
		kind := f.Exprs[id].Kind
		return (kind == ir.Assign || kind == ir.IncDec) && isSwizzle(f, f.Arg(id, 0))
	}
	ResultOperands(m, isSwizzle)
	CompoundAssignments(m, writesSwizzle)
	rewriteEvals(m, writesSwizzle, func(b *ir.Builder, id ir.ExprID) {
		f, place, value := b.F, b.F.Arg(id, 0), b.F.Arg(id, 1)
		if !hasConstantIndices(f, place) {
			b.Pin(place)
		}
		if !IsTrivial(f, value) || !hasConstantIndices(f, value) || mayAlias(f, place, value) {
			value = b.Snapshot(value)
		}
		for i := range f.Type(place).Rows() {
			b.Store(b.Part(b.Copy(place), i), b.Part(reuse(b, value), i))
		}
	})
}

func hasConstantIndices(f *ir.Func, id ir.ExprID) bool {
	for e := &f.Exprs[id]; e.IsAccess() || e.Kind == ir.Load; e = &f.Exprs[id] {
		if e.Kind == ir.Index && f.Exprs[f.Arg(id, 1)].Kind != ir.Const {
			return false
		}
		id = f.Arg(id, 0)
	}
	return f.Exprs[id].Kind != ir.Deref
}

// mayAlias reports whether two chains of accesses may reach the same storage. Two buffers may be one.
func mayAlias(f *ir.Func, a, b ir.ExprID) bool {
	x, y := &f.Exprs[f.Root(a)], &f.Exprs[f.Root(b)]
	if x.Kind == ir.LocalRef || y.Kind == ir.LocalRef || y.Kind == ir.Const {
		return x.Kind == y.Kind && x.Imm == y.Imm
	}
	return true
}

// ResultOperands gives a temporary to each place, chosen by where, in which a
// built-in function such as modf only leaves a result.
func ResultOperands(m *ir.Module, where Where) {
	chosen := func(f *ir.Func, arg ir.ExprID) bool { return f.Exprs[arg].IsPlace() && where.holds(f, arg) }
	Rewrite(m, func(f *ir.Func, id ir.ExprID) bool {
		e := &f.Exprs[id]
		return e.IsWritingOp() && e.Op().Effects()&intrinsic.ReadsMemory == 0 &&
			slices.ContainsFunc(f.Args(id), func(arg ir.ExprID) bool { return chosen(f, arg) && f.Type(arg).IsNumeric() })
	}, func(b *ir.Builder, id ir.ExprID) ir.ExprID {
		f, mark := b.F, b.Begin()
		var stores []ir.ExprID
		for i := range int(f.Exprs[id].Args.Len) {
			if place := f.Arg(id, i); chosen(f, place) && f.Type(place).IsNumeric() {
				b.Pin(place)
				temp := b.Var("", f.Type(place), 0)
				f.SetArg(id, i, b.Local(temp))
				stores = append(stores, b.Assign(place, b.Local(temp)))
			}
		}
		var result ir.ExprID
		if f.Type(id).IsNumeric() {
			result = b.Snapshot(id)
		} else {
			b.Eval(id)
		}
		for _, store := range stores {
			b.Eval(store)
		}
		return b.Do(mark, result)
	})
}
