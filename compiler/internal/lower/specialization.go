package lower

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/ir"
)

// SpecializationDefaults fixes each chosen specialization constant at its default, and
// folds the constants and array lengths that then depend on no other. A nil chosen chooses all.
func SpecializationDefaults(m *ir.Module, chosen func(ir.GlobalID) bool) {
	b := ir.NewBuilder(m, m.Init)
	for id := ir.GlobalID(1); int(id) < len(m.Globals); id++ {
		if g := &m.Globals[id]; g.Space == ir.Specialization && (chosen == nil || chosen(id)) {
			g.Space, g.ConstantID = ir.Constant, 0
		} else {
			g.Init = b.RewriteExpr(g.Init, func(e ir.ExprID) ir.ExprID { return refold(b, e) })
		}
	}
	isFixed := func(id ir.GlobalID) bool {
		return m.Globals[id].Space == ir.Constant && m.Init.Exprs[m.Globals[id].Init].Kind == ir.Const
	}
	for i := range m.Types.Arrays {
		if a := &m.Types.Arrays[i]; isFixed(ir.GlobalID(a.Spec)) {
			a.Spec = 0
		}
	}
	for axis, id := range m.Entry.WorkgroupSpec {
		if isFixed(id) {
			m.Entry.WorkgroupSpec[axis] = 0
		}
	}
}

// refold builds a node again, so that it folds if its operands have become constant.
func refold(b *ir.Builder, id ir.ExprID) ir.ExprID {
	e, args := b.F.Exprs[id], slices.Clone(b.F.Args(id))
	switch e.Kind {
	case ir.Load:
		if v, ok := b.Constant(args[0]); ok {
			return b.Const(v)
		}
		return b.Value(args[0])
	case ir.Member:
		return b.Member(args[0], int(e.Imm))
	case ir.Index:
		return b.Index(args[0], args[1])
	case ir.Swizzle:
		return b.Swizzle(args[0], e.Lanes())
	case ir.Construct:
		return b.Construct(e.Type, args...)
	case ir.Convert:
		return b.Convert(e.Type, args[0])
	case ir.Intrinsic:
		return b.Op(e.Op(), e.Type, args...)
	case ir.Ternary:
		return b.Ternary(args[0], args[1], args[2])
	case ir.And, ir.Or:
		return b.Logical(e.Kind, args[0], args[1])
	}
	return id
}
