package lower

import (
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/pass"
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

// refold also folds the load of a constant, which a builder leaves named.
func refold(b *ir.Builder, id ir.ExprID) ir.ExprID {
	if v, ok := b.Constant(id); ok && b.F.Exprs[id].Kind == ir.Load {
		return b.Const(v)
	}
	return pass.Refold(b, id)
}
