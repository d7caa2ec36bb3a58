// Package pass brings a module into the form that package ir describes.
package pass

import "github.com/rules-shader/rules_shader/compiler/internal/ir"

// Normalize orders a module and makes it canonical. Every index into it changes.
// A back end may call it again, to drop what its lowering left unused.
func Normalize(m *ir.Module) { normalize(m, true) }

// NormalizeReached is Normalize, but it also drops the uniforms and buffers that no code uses.
func NormalizeReached(m *ir.Module) { normalize(m, false) }

func normalize(m *ir.Module, keepResources bool) {
	Order(m)
	canonicalize(m, keepResources)
	markPrecise(m)
}

// roots returns the functions that are kept though nothing calls them.
func roots(m *ir.Module) []ir.FuncID {
	var ids []ir.FuncID
	for id := ir.FuncID(1); int(id) < len(m.Funcs); id++ {
		if f := m.Funcs[id]; id == m.Entry.Func || f.Flags&(ir.Exported|ir.Test) != 0 || f.Declares != 0 || len(f.Implements) > 0 {
			ids = append(ids, id)
		}
	}
	return ids
}

// calleesFirst lists the given functions and all that they mention, each after
// those it calls. It keeps its own stack, as a chain of calls may be long.
func calleesFirst(m *ir.Module, from []ir.FuncID) []ir.FuncID {
	type frame struct {
		id   ir.FuncID
		next int
	}
	var stack []frame
	order := make([]ir.FuncID, 0, len(from))
	seen := make([]bool, len(m.Funcs))
	enter := func(id ir.FuncID) {
		if !seen[id] {
			seen[id] = true
			stack = append(stack, frame{id: id})
		}
	}
	for _, id := range from {
		for enter(id); len(stack) > 0; {
			top := &stack[len(stack)-1]
			exprs := m.Funcs[top.id].Exprs
			for top.next < len(exprs) && !isCall(&exprs[top.next]) {
				top.next++
			}
			if top.next == len(exprs) {
				order, stack = append(order, top.id), stack[:len(stack)-1]
				continue
			}
			top.next++
			enter(exprs[top.next-1].Func())
		}
	}
	return order
}

func isCall(e *ir.Expr) bool { return e.Kind == ir.Call || e.Kind == ir.CallVia }
