package lower

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/ir"
)

// GlobalsReached lists, by FuncID and in order, the wanted globals that each function
// or any that it calls refers to. It serves targets that must pass globals down as
// arguments. The module must not be recursive.
func GlobalsReached(m *ir.Module, wanted func(*ir.Global) bool) [][]ir.GlobalID {
	reached, done := make([][]ir.GlobalID, len(m.Funcs)), make([]bool, len(m.Funcs))
	var visit func(id ir.FuncID)
	visit = func(id ir.FuncID) {
		if done[id] {
			return
		}
		done[id] = true
		f := m.Funcs[id]
		var globals []ir.GlobalID
		var callees []ir.FuncID
		f.WalkExprs(func(at ir.ExprID) {
			switch e := &f.Exprs[at]; {
			case e.Kind == ir.GlobalRef && wanted(&m.Globals[e.Global()]):
				globals = append(globals, e.Global())
			case e.Kind == ir.Call:
				callees = append(callees, e.Func())
			}
		})
		slices.Sort(callees)
		for _, callee := range slices.Compact(callees) {
			visit(callee)
			globals = append(globals, reached[callee]...)
		}
		slices.Sort(globals)
		reached[id] = slices.Compact(globals)
	}
	for id := 1; id < len(m.Funcs); id++ {
		visit(ir.FuncID(id))
	}
	return reached
}
