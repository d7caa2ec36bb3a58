package buildlang

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A handler is a handle expression of one instance, in a chain of those in force.
// Each of its clauses becomes a function, and each perform a call of one.
type handler struct {
	*site
	outer *handler
}

// A site is what is known where a handle expression runs.
type site struct {
	*handleFacts
	id      int
	nesting int
	around  *handler // those that the clauses may use
	// captured gives each of captures as a global or else a cell. Cells adds those of around.
	captured []capture
	cells    []*cell
}

type capture struct {
	global wholeGlobal
	cell   *cell
}

// A cell is a variable that a clause uses, and that each call on the way to it passes along.
type cell struct {
	name    string
	t       types.ID
	mutable bool
}

// only returns the chain without the handlers that code with the given effects can never reach.
func (h *handler) only(effects []*item) *handler {
	if h == nil || len(effects) == 0 {
		return nil
	}
	var kept *handler
	end, covered := &kept, map[*item]bool{}
	for ; h != nil; h = h.outer {
		needed := false
		for _, effect := range effects {
			for _, operation := range effect.variants {
				if h.clauses[operation] != 0 && !covered[operation] {
					covered[operation], needed = true, true
				}
			}
		}
		if needed {
			*end = &handler{site: h.site}
			end = &(*end).outer
		}
	}
	return kept
}

// allCells appends the cells of a chain that cells lacks.
func (h *handler) allCells(cells []*cell) []*cell {
	seen := map[*cell]bool{}
	for _, c := range cells {
		seen[c] = true
	}
	for ; h != nil; h = h.outer {
		for _, c := range h.cells {
			if !seen[c] {
				seen[c], cells = true, append(cells, c)
			}
		}
	}
	return cells
}

func (l *lowerer) handle(n parse.ID, to sink) {
	l.handlers++
	s, outer := &site{handleFacts: l.handles[n], id: l.handlers}, l.handler
	for h := outer; h != nil; h = h.outer {
		s.nesting = max(s.nesting, h.nesting+1)
	}
	if s.nesting > limit.Nesting {
		l.errorf(l.b.Pos, "handlers are nested more than %d deep", limit.Nesting).
			Notef(0, "handlers are resolved when compiling, so a function that declares an effect cannot handle it around a call of itself")
		return
	}
	for _, id := range s.captures {
		bound, v := &l.bindings[id], &l.variables[id]
		place := l.read(*bound)
		c := capture{global: l.asWholeGlobal(place)}
		if c.global.id == 0 {
			if bound.cell == nil {
				bound.cell = &cell{l.Names.Text(v.name), l.b.F.Type(place), v.mutable}
				l.setCell(bound.cell, *bound)
			}
			if c.cell = bound.cell; !slices.Contains(s.cells, c.cell) {
				s.cells = append(s.cells, c.cell)
			}
		}
		s.captured = append(s.captured, c)
	}
	s.around = outer.only(s.performs)
	s.cells = s.around.allCells(s.cells)
	l.handler = &handler{s, outer}
	l.into(l.Nodes[n].A, to)
	l.handler = outer
}

func (l *lowerer) setCell(c *cell, b binding) {
	if l.cells == nil {
		l.cells = map[*cell]binding{}
	}
	l.cells[c] = b
}

// bindCells finds an instance's cells in its parameters from first on, and gives a clause its outer variables.
func (l *lowerer) bindCells(in *instance, first ir.LocalID) {
	for i, c := range in.cells {
		l.setCell(c, binding{local: first + ir.LocalID(i), cell: c})
	}
	if in.owner == nil {
		return
	}
	for i, c := range in.owner.captured {
		if c.cell != nil {
			l.bind(in.owner.captures[i], l.cells[c.cell])
		} else {
			l.bind(in.owner.captures[i], binding{expr: l.placeOf(c.global)})
		}
	}
}

func (l *lowerer) perform(n parse.ID) ir.ExprID {
	operation, h := l.itemOf(n), l.handler
	for h != nil && h.clauses[operation] == 0 {
		h = h.outer
	}
	if h == nil {
		l.errorf(l.b.Pos, "nothing handles '%s.%s' here", operation.parent.name, operation.name).
			Notef(0, "help: put a call that leads here in 'handle { ... } with { %s.%s(...) => ... }'", operation.parent.name, operation.name)
		return l.zero(l.irType(operation.t))
	}
	return l.callWith(n, operation, func(shapes []shape) *instance {
		return l.copyOf(&instance{item: operation, clause: h.clauses[operation], owner: h, handler: h.around}, shapes)
	})
}
