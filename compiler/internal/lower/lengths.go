package lower

import "github.com/rules-shader/rules_shader/compiler/internal/ir"

// ArrayLengthConstants reports, by GlobalID, which constants the length of some array depends on.
func ArrayLengthConstants(m *ir.Module) []bool {
	needed := make([]bool, len(m.Globals))
	for _, array := range m.Types.Arrays {
		needed[array.Spec] = array.Spec != 0
	}
	// A constant comes after those that it is derived from.
	for id := len(needed) - 1; id > 0; id-- {
		if needed[id] {
			m.Init.WalkExpr(m.Globals[id].Init, func(e ir.ExprID) { needed[m.Init.RootGlobal(e)] = true })
		}
	}
	return needed
}

// ConstantComponents replaces, in the values of constants, each component of a vector that is built from
// scalars by that scalar. A length such as gl_WorkGroupSize.x is then a constant expression of C++ too.
func ConstantComponents(m *ir.Module) {
	f, b := m.Init, ir.NewBuilder(m, m.Init)
	for id := range m.Globals {
		m.Globals[id].Init = b.RewriteExpr(m.Globals[id].Init, func(e ir.ExprID) ir.ExprID {
			swizzle := unloaded(f, e)
			if x := &f.Exprs[swizzle]; x.Kind != ir.Swizzle || !x.Type.IsScalar() || f.Exprs[e].IsPlace() {
				return e
			}
			vector := f.Arg(swizzle, 0)
			if named := &f.Exprs[unloaded(f, vector)]; named.Kind == ir.GlobalRef {
				vector = m.Globals[named.Global()].Init
			}
			if f.Exprs[vector].Kind != ir.Construct || len(f.Args(vector)) != f.Type(vector).Rows() {
				return e
			}
			return b.Copy(f.Arg(vector, f.Exprs[swizzle].Lanes().At(0)))
		})
	}
}
