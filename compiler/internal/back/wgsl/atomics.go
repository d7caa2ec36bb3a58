package wgsl

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// atomics says what has an atomic type. In WGSL that belongs to the storage, and every access to it is a call.
type atomics struct {
	table *types.Table
	// globals are those in which anything is atomic.
	globals map[ir.GlobalID]bool
	// members are atomic wherever their struct is within such a global.
	members map[member]bool
}

type member struct {
	of    types.ID
	index int
}

// maxAtomicCopy bounds the scalars of all the values that are copied, one by one, to or from atomic storage.
const maxAtomicCopy = 1 << 16

// lowerAtomics finds the atomic storage, and leaves only plain loads and stores of its scalars.
func lowerAtomics(m *ir.Module, o target.Options, diags *diag.List) atomics {
	a := atomics{&m.Types, map[ir.GlobalID]bool{}, map[member]bool{}}
	eachAtomic(m, func(f *ir.Func, place ir.ExprID) {
		if t := f.Type(place); t != types.I32 && t != types.U32 {
			text.Refuse(diags, f.Exprs[place].Pos, o.Target, "atomic operations on "+t.String(), "")
		}
		a.globals[f.RootGlobal(place)] = true
		if inner, ok := innermostMember(f, place); ok {
			a.members[inner] = true
		}
	})
	if len(a.globals) == 0 {
		return a
	}
	accesses := func(f *ir.Func, id ir.ExprID) bool {
		kind := f.Exprs[id].Kind
		return (kind == ir.Load || kind == ir.Assign || kind == ir.IncDec) && a.holds(f, f.Arg(id, 0))
	}
	copied := 0
	lower.ResultOperands(m, a.holds)
	lower.CompoundAssignments(m, accesses)
	lower.Rewrite(m, func(f *ir.Func, id ir.ExprID) bool { return !f.Type(id).IsScalar() && accesses(f, id) },
		func(b *ir.Builder, id ir.ExprID) ir.ExprID {
			if copied += m.Types.Lanes(b.F.Type(id)); copied > maxAtomicCopy {
				text.Refuse(diags, b.Pos, o.Target, "copying so much from or to storage that holds atomics", "")
				return id
			}
			mark, place := b.Begin(), b.F.Arg(id, 0)
			b.Pin(place)
			if b.F.Exprs[id].Kind == ir.Load {
				return b.Do(mark, a.read(b, place))
			}
			a.write(b, place, b.Local(b.Let("", b.F.Arg(id, 1))))
			return b.Do(mark, 0)
		})
	return a
}

func innermostMember(f *ir.Func, place ir.ExprID) (member, bool) {
	for ; f.Exprs[place].IsAccess(); place = f.Arg(place, 0) {
		if e := &f.Exprs[place]; e.Kind == ir.Member {
			return member{f.Type(f.Arg(place, 0)), int(e.Imm)}, true
		}
	}
	return member{}, false
}

// holds reports whether a place is atomic storage or contains some.
func (a atomics) holds(f *ir.Func, place ir.ExprID) bool {
	if len(a.globals) == 0 || !f.Exprs[place].IsPlace() || !a.globals[f.RootGlobal(place)] {
		return false
	}
	if t := a.table.Innermost(f.Type(place)); t.IsStruct() {
		return a.within(t)
	}
	inner, ok := innermostMember(f, place)
	return !ok || a.members[inner]
}

// within reports whether any struct in t has an atomic member.
func (a atomics) within(t types.ID) bool {
	return a.table.Contains(t, func(part types.ID) bool {
		for i := 0; part.IsStruct() && i < a.table.Len(part); i++ {
			if a.members[member{part, i}] {
				return true
			}
		}
		return false
	})
}

func (a atomics) read(b *ir.Builder, place ir.ExprID) ir.ExprID {
	t := b.F.Type(place)
	if t.IsScalar() || !a.holds(b.F, place) {
		return b.Value(place)
	}
	parts := make([]ir.ExprID, a.table.Len(t))
	for i := range parts {
		parts[i] = a.read(b, b.Part(b.Copy(place), i))
	}
	return b.Construct(t, parts...)
}

func (a atomics) write(b *ir.Builder, place, value ir.ExprID) {
	t := b.F.Type(place)
	if t.IsScalar() || !a.holds(b.F, place) {
		b.Store(place, value)
		return
	}
	for i := range a.table.Len(t) {
		a.write(b, b.Part(b.Copy(place), i), b.Part(b.Copy(value), i))
	}
}

// compareSwap writes the declaration of a local that a compare-and-swap initialises.
// WGSL's may fail for no reason, which GLSL's may not, so it is tried until it succeeds or the value differs.
func (e *emitter) compareSwap(s *ir.Stmt) {
	args := e.F.Args(s.Expr)
	e.Declare(s.Local(), 0)
	e.Line(";")
	old := e.LocalName(s.Local())
	var names [3]string
	for i, want := range [...]string{"at", "expected", "desired"} {
		names[i] = e.Names.Local(want)
		e.Write("let ", names[i])
		if i == 0 {
			e.FormatWith(" = $a0;", 0, args[i])
		} else {
			e.FormatWith(": $T0 = $0;", 0, args[i])
		}
		e.Line()
	}
	swap := e.Names.Local("swap")
	e.Write("loop")
	e.OpenBrace()
	e.Line("let ", swap, " = atomicCompareExchangeWeak(", names[0], ", ", names[1], ", ", names[2], ");")
	e.Line(old, " = ", swap, ".old_value;")
	e.Line("if (", swap, ".exchanged || ", old, " != ", names[1], ") { break; }")
	e.CloseBrace()
	e.Line()
}

// eachAtomic visits the place of every atomic operation on memory.
func eachAtomic(m *ir.Module, visit func(f *ir.Func, place ir.ExprID)) {
	for _, f := range m.Funcs[1:] {
		if !slices.ContainsFunc(f.Exprs, func(e ir.Expr) bool { return isAtomic(&e) }) {
			continue
		}
		f.WalkExprs(func(id ir.ExprID) {
			if isAtomic(&f.Exprs[id]) {
				visit(f, f.Arg(id, 0))
			}
		})
	}
}

func isAtomic(e *ir.Expr) bool { return e.Kind == ir.Intrinsic && atomicFunction(e.Op()) != "" }

func atomicFunction(op intrinsic.Op) string {
	switch op {
	case intrinsic.AtomicAdd:
		return "atomicAdd"
	case intrinsic.AtomicMin:
		return "atomicMin"
	case intrinsic.AtomicMax:
		return "atomicMax"
	case intrinsic.AtomicAnd:
		return "atomicAnd"
	case intrinsic.AtomicOr:
		return "atomicOr"
	case intrinsic.AtomicXor:
		return "atomicXor"
	case intrinsic.AtomicExchange:
		return "atomicExchange"
	case intrinsic.AtomicCompSwap:
		return "atomicCompareExchangeWeak"
	case intrinsic.AtomicLoad:
		return "atomicLoad"
	case intrinsic.AtomicStore:
		return "atomicStore"
	}
	return ""
}
