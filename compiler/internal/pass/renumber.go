package pass

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// renumber replaces the module's tables by their used entries, and every index by its new one.
func (c *compactor) renumber() {
	m := c.m
	c.sortFuncs()
	m.Entry.Func = ir.FuncID(c.funcs.at(uint32(m.Entry.Func)))
	for i, id := range m.Entry.WorkgroupSpec {
		m.Entry.WorkgroupSpec[i] = ir.GlobalID(c.globals.at(uint32(id)))
	}
	*m = ir.Module{
		Entry:   m.Entry,
		Types:   types.Table{Arrays: pick(m.Types.Arrays, &c.arrays), Structs: pick(m.Types.Structs, &c.structs)},
		Consts:  pick(m.Consts, &c.consts),
		Strings: pick(m.Strings, &c.strings),
		Globals: pick(m.Globals, &c.globals),
		Funcs:   pick(m.Funcs, &c.funcs),
		Init:    m.Init,
	}
	for i := range m.Types.Arrays {
		array := &m.Types.Arrays[i]
		if c.retype(&array.Elem); array.Spec != 0 {
			array.Spec = c.globals.at(array.Spec)
		}
	}
	for i := range m.Types.Structs {
		// Lowering may have made structs that share their members.
		members := slices.Clone(m.Types.Structs[i].Members)
		for k := range members {
			c.retype(&members[k].Type)
		}
		m.Types.Structs[i].Members = members
	}
	for i := range m.Consts {
		c.retype(&m.Consts[i].Type)
	}
	for i := range m.Globals {
		c.retype(&m.Globals[i].Type)
	}
	c.renumberFunc(m.Init)
	for _, f := range m.Funcs[1:] {
		c.renumberFunc(f)
	}
}

// sortFuncs puts the used functions in the author's order, as far as callees can come first.
func (c *compactor) sortFuncs() {
	var used []ir.FuncID
	for id := range uint32(len(c.m.Funcs)) {
		if c.funcs.has(id) {
			used = append(used, ir.FuncID(id))
		}
	}
	c.funcs.order = c.funcs.order[:0]
	clear(c.funcs.index)
	for _, id := range calleesFirst(c.m, used) {
		c.funcs.use(uint32(id))
	}
}

func pick[T any](old []T, n *numbering) []T {
	picked := make([]T, n.first, int(n.first)+len(n.order))
	for _, i := range n.order {
		picked = append(picked, old[i])
	}
	return picked
}

func (c *compactor) retype(t *types.ID) {
	switch {
	case !t.InTable():
	case t.IsArray():
		*t = types.ArrayAt(int(c.arrays.at(uint32(t.TableIndex()))))
	default:
		*t = types.StructAt(int(c.structs.at(uint32(t.TableIndex())))).WithKind(t.Kind())
	}
}

func (c *compactor) renumberFunc(f *ir.Func) {
	c.retype(&f.Result)
	c.retype(&f.Declares)
	for i := range f.Implements {
		c.retype(&f.Implements[i])
	}
	for i := range f.Locals {
		c.retype(&f.Locals[i].Type)
	}
	for i := range f.Exprs {
		e := &f.Exprs[i]
		c.retype(&e.Type)
		switch e.Kind {
		case ir.GlobalRef:
			e.Imm = c.globals.at(e.Imm)
		case ir.Const:
			e.Imm = c.consts.at(e.Imm)
		case ir.Text:
			e.Imm = c.strings.at(e.Imm)
		case ir.Call, ir.CallVia:
			e.Imm = c.funcs.at(e.Imm)
		}
	}
	for i := range f.Stmts {
		if s := &f.Stmts[i]; s.Kind == ir.Print || s.Kind == ir.Fail {
			s.Imm = c.strings.at(s.Imm)
		}
	}
}
