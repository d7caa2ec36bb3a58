package pass

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// markPrecise flags the arithmetic that can flow into something declared precise.
// It follows whole variables, in any order, so it may flag more than it must.
func markPrecise(m *ir.Module) {
	p := preciseFlow{m: m}
	p.seed()
	if len(p.pending) == 0 {
		return
	}
	p.sources, p.seen = map[holder][]computation{}, map[holder]bool{}
	for id := 1; id < len(m.Funcs); id++ {
		p.collect(m.Funcs[id])
	}
	for len(p.pending) > 0 {
		next := p.pending[len(p.pending)-1]
		if p.pending = p.pending[:len(p.pending)-1]; !p.seen[next] {
			p.seen[next] = true
			for _, source := range p.sources[next] {
				p.mark(source)
			}
		}
	}
}

// holder is a local of f, the result of f (local zero), or a global. The zero
// holder stands for all memory behind pointers.
type holder struct {
	f      *ir.Func
	local  ir.LocalID
	global ir.GlobalID
}

type computation struct {
	f    *ir.Func
	root ir.ExprID
}

type preciseFlow struct {
	m       *ir.Module
	sources map[holder][]computation
	pending []holder
	seen    map[holder]bool
}

func (p *preciseFlow) seed() {
	table := &p.m.Types
	hasPreciseMember := func(t types.ID) bool {
		return t.IsStruct() && slices.ContainsFunc(table.Struct(t).Members, func(m types.Member) bool { return m.Flags.Has(types.Precise) })
	}
	anyMember := false
	for i := range table.Structs {
		anyMember = anyMember || hasPreciseMember(types.StructAt(i))
	}
	isPrecise := func(flags types.Flags, t types.ID) bool {
		return flags.Has(types.Precise) || anyMember && table.Contains(t, hasPreciseMember)
	}
	if anyMember {
		p.pending = append(p.pending, holder{})
	}
	for id := range p.m.Globals {
		if g := &p.m.Globals[id]; isPrecise(g.Flags, g.Type) {
			p.pending = append(p.pending, holder{global: ir.GlobalID(id)})
		}
	}
	for _, f := range p.m.Funcs[1:] {
		if f.Flags&ir.PreciseResult != 0 {
			p.pending = append(p.pending, holder{f: f})
		}
		for id := range f.Locals {
			if local := &f.Locals[id]; isPrecise(local.Flags, local.Type) {
				p.pending = append(p.pending, holder{f: f, local: ir.LocalID(id)})
			}
		}
	}
}

func (p *preciseFlow) collect(f *ir.Func) {
	add := func(h holder, root ir.ExprID) { p.sources[h] = append(p.sources[h], computation{f, root}) }
	for _, s := range f.Stmts {
		if s.Kind == ir.Declare || s.Kind == ir.Return {
			add(holder{f: f, local: s.Local()}, s.Expr)
		}
	}
	for id := range ir.ExprID(len(f.Exprs)) {
		if e := &f.Exprs[id]; !e.IsAccess() && e.Kind != ir.Load {
			for _, arg := range f.Args(id) {
				if f.Exprs[arg].IsPlace() {
					add(holderOf(f, &f.Exprs[f.Root(arg)]), id)
				}
			}
		}
	}
}

func holderOf(f *ir.Func, root *ir.Expr) holder {
	switch root.Kind {
	case ir.LocalRef:
		return holder{f: f, local: root.Local()}
	case ir.GlobalRef:
		return holder{global: root.Global()}
	}
	return holder{}
}

func (p *preciseFlow) mark(c computation) {
	c.f.WalkExpr(c.root, func(id ir.ExprID) {
		switch e := &c.f.Exprs[id]; e.Kind {
		case ir.Intrinsic, ir.Assign, ir.IncDec:
			if e.Type.IsFloat() && e.Op() != 0 {
				e.Flags |= ir.Precise
			}
		case ir.LocalRef, ir.GlobalRef, ir.Deref:
			p.pending = append(p.pending, holderOf(c.f, e))
		}
	})
}
