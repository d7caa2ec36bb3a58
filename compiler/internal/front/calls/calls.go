// Package calls checks the call graph of a module that a front end has built.
package calls

import (
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
)

// Check reports the first chain of calls that is too long, or, unless allowRecursion, that leads back to itself.
func Check(m *ir.Module, allowRecursion bool, diags *diag.List) bool {
	const following = -1
	heights := make([]int, len(m.Funcs)) // of the calls from each function
	var measure func(id ir.FuncID, depth int) bool
	measure = func(id ir.FuncID, depth int) bool {
		if heights[id] != 0 {
			return true
		}
		heights[id] = following
		height, exprs := 1, m.Funcs[id].Exprs
		for i := range exprs {
			call := &exprs[i]
			switch {
			case call.Kind != ir.Call:
				continue
			case depth < limit.CallDepth && !measure(call.Func(), depth+1):
				return false
			case heights[call.Func()] == following && !allowRecursion:
				diags.Errorf(call.Pos, "'%s' is recursive, which a shader cannot be", m.Funcs[call.Func()].Name).Notef(0, "help: use a loop")
				return false
			case depth+heights[call.Func()] >= limit.CallDepth:
				diags.Errorf(call.Pos, "calls are nested more than %d deep", limit.CallDepth)
				return false
			}
			height = max(height, heights[call.Func()]+1)
		}
		heights[id] = height
		return true
	}
	for id := 1; id < len(m.Funcs); id++ {
		if !measure(ir.FuncID(id), 0) {
			return false
		}
	}
	return true
}
