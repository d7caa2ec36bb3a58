package ir

import (
	"math/bits"
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/constant"
)

// AddConst interns a constant. It copies the lanes only when the constant is new.
func (m *Module) AddConst(v constant.Value) ConstID {
	if 2*len(m.Consts) > len(m.constSlots) {
		m.constSlots = make([]ConstID, max(64, 2<<bits.Len(uint(len(m.Consts)))))
		for id := len(m.Consts) - 1; id > 0; id-- {
			*m.constSlot(m.Consts[id]) = ConstID(id)
		}
	}
	slot := m.constSlot(v)
	if *slot == 0 {
		*slot = ConstID(len(m.Consts))
		m.Consts = Push(m.Consts, constant.Value{Type: v.Type, Lanes: m.keepLanes(v.Lanes)})
	}
	return *slot
}

// constSlot returns the slot that holds v, or the free one where it belongs.
func (m *Module) constSlot(v constant.Value) *ConstID {
	hash := uint64(v.Type)
	for _, lane := range v.Lanes {
		high, low := bits.Mul64(hash^lane, 0x9e3779b97f4a7c15)
		hash = high ^ low
	}
	for i := hash ^ hash>>32; ; i++ {
		slot := &m.constSlots[i&uint64(len(m.constSlots)-1)]
		if known := &m.Consts[*slot]; *slot == 0 || known.Type == v.Type && slices.Equal(known.Lanes, v.Lanes) {
			return slot
		}
	}
}

// Push is append for a slice that may grow very long. It doubles where append
// would add a quarter, and so leaves a quarter of the garbage.
func Push[T any](s []T, element T) []T {
	if len(s) == cap(s) {
		s = append(make([]T, 0, 2*len(s)+2), s...)
	}
	return append(s, element)
}

// keepLanes copies lanes into a chunk that many constants share.
func (m *Module) keepLanes(lanes []uint64) []uint64 {
	if len(lanes) > cap(m.lanes)-len(m.lanes) {
		m.lanes = make([]uint64, 0, max(len(lanes), min(2*cap(m.lanes), 4096), 64))
	}
	first := len(m.lanes)
	m.lanes = append(m.lanes, lanes...)
	return slices.Clip(m.lanes[first:])
}

// AddString interns a string.
func (m *Module) AddString(s string) StringID {
	if m.stringID == nil {
		m.stringID = make(map[string]StringID)
		for id := 1; id < len(m.Strings); id++ {
			m.stringID[m.Strings[id]] = StringID(id)
		}
	}
	id, ok := m.stringID[s]
	if !ok {
		id = StringID(len(m.Strings))
		m.Strings = append(m.Strings, s)
		m.stringID[s] = id
	}
	return id
}

// Constant returns the value of an expression of f that is a Const or that reads
// a named constant. What depends on a specialization constant is not constant.
func (m *Module) Constant(f *Func, id ExprID) (constant.Value, bool) {
	e := &f.Exprs[id]
	if e.Kind == Load {
		e = &f.Exprs[f.Arg(id, 0)]
	}
	if e.Kind == GlobalRef && m.Globals[e.Imm].Space == Constant {
		e = &m.Init.Exprs[m.Globals[e.Imm].Init]
	}
	if e.Kind != Const {
		return constant.Value{}, false
	}
	return m.Consts[e.Imm], true
}

// ConstantInt returns the value of an integer scalar for which Constant holds.
func (m *Module) ConstantInt(f *Func, id ExprID) (int64, bool) {
	v, ok := m.Constant(f, id)
	if !ok || !v.Type.IsScalar() || !v.Type.IsInteger() {
		return 0, false
	}
	return int64(v.Lanes[0]), true
}

// ConstantPart returns component, column, element or member i of a constant.
func (m *Module) ConstantPart(v constant.Value, i int) constant.Value {
	t, first := m.Types.Part(v.Type, i), m.Types.LaneOffset(v.Type, i)
	return constant.Value{Type: t, Lanes: v.Lanes[first : first+m.Types.Lanes(t)]}
}

// Clone returns a module that can be changed without changing m.
func (m *Module) Clone() *Module {
	c := &Module{
		Entry:   m.Entry,
		Types:   m.Types.Clone(),
		Consts:  slices.Clone(m.Consts),
		Strings: slices.Clone(m.Strings),
		Globals: slices.Clone(m.Globals),
		Funcs:   make([]*Func, len(m.Funcs)),
		Init:    m.Init.Clone(),
	}
	for id := 1; id < len(m.Funcs); id++ {
		c.Funcs[id] = m.Funcs[id].Clone()
	}
	return c
}

// Clone returns a copy of f with the same indices, not yet in any module.
func (f *Func) Clone() *Func {
	c := *f
	c.Locals, c.Implements = slices.Clone(f.Locals), slices.Clone(f.Implements)
	c.Exprs, c.Operands = slices.Clone(f.Exprs), slices.Clone(f.Operands)
	c.Stmts, c.Children = slices.Clone(f.Stmts), slices.Clone(f.Children)
	return &c
}
