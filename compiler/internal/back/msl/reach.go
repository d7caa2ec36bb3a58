package msl

import (
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// globalsReached lists, by FuncID and in order, the variables that each function or any that it calls refers to.
func globalsReached(m *ir.Module) [][]ir.GlobalID {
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
			case e.Kind == ir.GlobalRef && m.Globals[e.Imm].Space != ir.Constant && m.Globals[e.Imm].Space != ir.Specialization:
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

// maxPassed is how many variables of one space are passed down one by one. More go
// in a struct, or the output would grow with the product of functions and variables.
const maxPassed = 32

func gatherVariables(m *ir.Module, space ir.Space, name string) {
	var members []types.Member
	position := make([]int, len(m.Globals)) // one more than the member's index
	for id, g := range m.Globals {
		if id > 0 && g.Space == space && g.Init == 0 && !m.Types.IsBlock(g.Type) && !m.Types.HasOpaque(g.Type) {
			members = append(members, types.Member{Name: g.Name, Type: g.Type, Pos: g.Pos})
			position[id] = len(members)
		}
	}
	if len(members) <= maxPassed {
		return
	}
	all := m.AddGlobal(ir.Global{Name: strings.ToLower(name), Space: space, Type: m.Types.NewStruct(types.Struct{Name: name, Members: members})})
	position = append(position, 0)
	lower.Rewrite(m, func(f *ir.Func, id ir.ExprID) bool {
		return f.Exprs[id].Kind == ir.GlobalRef && position[f.Exprs[id].Imm] > 0
	}, func(b *ir.Builder, id ir.ExprID) ir.ExprID {
		return b.Member(b.Global(all), position[b.F.Exprs[id].Imm]-1)
	})
}
