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
