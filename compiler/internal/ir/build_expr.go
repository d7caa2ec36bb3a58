package ir

import (
	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Expr adds e with the given operands exactly as they are: nothing is loaded or folded.
func (b *Builder) Expr(e Expr, args ...ExprID) ExprID {
	f := b.F
	if e.Pos == 0 {
		e.Pos = b.Pos
	}
	e.Args = List{First: uint32(len(f.Operands)), Len: uint32(len(args))}
	f.Operands = append(f.Operands, args...)
	f.Exprs = Push(f.Exprs, e)
	return ExprID(len(f.Exprs) - 1)
}

// withValues adds e, loading each operand that is a place.
func (b *Builder) withValues(e Expr, args []ExprID) ExprID {
	var room [8]ExprID
	loaded := room[:0]
	for _, arg := range args {
		loaded = append(loaded, b.Value(arg))
	}
	return b.Expr(e, loaded...)
}

// Value loads e if it is a place, and otherwise returns it.
func (b *Builder) Value(e ExprID) ExprID {
	place := &b.F.Exprs[e]
	if !place.IsPlace() {
		return e
	}
	return b.Expr(Expr{Kind: Load, Type: place.Type, Pos: place.Pos}, e)
}

// Const returns a constant.
func (b *Builder) Const(v constant.Value) ExprID {
	return b.Expr(Expr{Kind: Const, Type: v.Type, Imm: uint32(b.M.AddConst(v))})
}

// Splat returns the constant of numeric type t with the same lane in every component.
func (b *Builder) Splat(t types.ID, lane uint64) ExprID {
	var lanes [16]uint64
	for i := range t.Components() {
		lanes[i] = lane
	}
	return b.Const(constant.Value{Type: t, Lanes: lanes[:t.Components()]})
}

// Number returns the constant of numeric type t with v in every component.
func (b *Builder) Number(t types.ID, v float64) ExprID {
	return b.Splat(t, constant.Convert(types.F64, t.Scalar(), constant.FromFloat(types.F64, v)))
}

// Int returns a constant int.
func (b *Builder) Int(v int) ExprID { return b.Splat(types.I32, uint64(int32(v))) }

// Uint returns a constant uint.
func (b *Builder) Uint(v int) ExprID { return b.Splat(types.U32, uint64(uint32(v))) }

// Bool returns a constant bool.
func (b *Builder) Bool(v bool) ExprID {
	if v {
		return b.Splat(types.Bool, 1)
	}
	return b.Splat(types.Bool, 0)
}

// Zero returns the constant of type t, which holds no handle, whose every lane is zero.
func (b *Builder) Zero(t types.ID) ExprID {
	return b.Const(constant.Value{Type: t, Lanes: make([]uint64, b.M.Types.Lanes(t))})
}

// Text returns a string literal.
func (b *Builder) Text(s string) ExprID {
	return b.Expr(Expr{Kind: Text, Type: types.String, Imm: uint32(b.M.AddString(s))})
}

// Local returns the place of a local.
func (b *Builder) Local(id LocalID) ExprID {
	return b.Expr(Expr{Kind: LocalRef, Flags: Place, Type: b.F.Locals[id].Type, Imm: uint32(id)})
}

// Global returns the place of a global. A named constant keeps its name until it is folded.
func (b *Builder) Global(id GlobalID) ExprID {
	return b.Expr(Expr{Kind: GlobalRef, Flags: Place, Type: b.M.Globals[id].Type, Imm: uint32(id)})
}

// Deref returns the place of the block that a pointer points at.
func (b *Builder) Deref(pointer ExprID) ExprID {
	return b.Expr(Expr{Kind: Deref, Flags: Place, Type: b.F.Type(pointer).Pointee()}, b.Value(pointer))
}

// Constant is Module.Constant for the current function.
func (b *Builder) Constant(e ExprID) (constant.Value, bool) { return b.M.Constant(b.F, e) }

// constants returns the values of all of args, valid until the next call, or false.
func (b *Builder) constants(args []ExprID) ([]constant.Value, bool) {
	b.values = b.values[:0]
	for _, arg := range args {
		v, ok := b.Constant(arg)
		if !ok {
			return nil, false
		}
		b.values = append(b.values, v)
	}
	return b.values, len(args) > 0
}

// Member returns member i of a struct: a place if base is one.
func (b *Builder) Member(base ExprID, i int) ExprID {
	if v, ok := b.Constant(base); ok {
		return b.Const(b.M.ConstantPart(v, i))
	}
	e := &b.F.Exprs[base]
	return b.Expr(Expr{Kind: Member, Flags: e.Flags & Place, Type: b.M.Types.Part(e.Type, i), Imm: uint32(i)}, base)
}

// Index returns an element, column or component: a place if base is one. A
// constant index into a vector gives a Swizzle.
func (b *Builder) Index(base, index ExprID) ExprID {
	e := b.F.Exprs[base]
	if i, ok := b.M.ConstantInt(b.F, index); ok && i >= 0 && i < int64(b.M.Types.Len(e.Type)) {
		if e.Type.IsVector() {
			return b.Swizzle(base, LanesOf(int(i)))
		}
		if v, ok := b.Constant(base); ok {
			return b.Const(b.M.ConstantPart(v, int(i)))
		}
	}
	if e.Kind == Swizzle {
		// No target indexes a swizzled place, so look the component up instead.
		var lanes [4]uint64
		for i := range e.Lanes().Len() {
			lanes[i] = uint64(e.Lanes().At(i))
		}
		table := b.Const(constant.Value{Type: e.Type.WithScalar(types.I32), Lanes: lanes[:e.Lanes().Len()]})
		return b.Index(b.F.Arg(base, 0), b.Index(table, index))
	}
	return b.Expr(Expr{Kind: Index, Flags: e.Flags & Place, Type: b.M.Types.Part(e.Type, 0)}, base, b.Value(index))
}

// Part returns component, column, element or member i of base.
func (b *Builder) Part(base ExprID, i int) ExprID {
	switch t := b.F.Type(base); {
	case t.IsStruct():
		return b.Member(base, i)
	case t.IsVector() || t.IsScalar():
		return b.Swizzle(base, LanesOf(i))
	}
	return b.Index(base, b.Int(i))
}

// Swizzle selects components of a vector, or repeats a scalar. It gives a place
// if base is one; a front end must refuse to write one that repeats a component.
func (b *Builder) Swizzle(base ExprID, lanes Lanes) ExprID {
	e := b.F.Exprs[base]
	t := types.Vector(e.Type.Scalar(), lanes.Len())
	if e.Type.IsScalar() {
		return b.Construct(t, base)
	}
	if lanes == LaneRange(0, e.Type.Rows()) {
		return base
	}
	if v, ok := b.Constant(base); ok {
		var picked [4]uint64
		for i := range lanes.Len() {
			picked[i] = v.Lanes[lanes.At(i)]
		}
		return b.Const(constant.Value{Type: t, Lanes: picked[:lanes.Len()]})
	}
	if e.Kind == Swizzle {
		var joined Lanes
		for i := range lanes.Len() {
			joined = joined.Append(e.Lanes().At(lanes.At(i)))
		}
		return b.Swizzle(b.F.Arg(base, 0), joined)
	}
	return b.Expr(Expr{Kind: Swizzle, Flags: e.Flags & Place, Type: t, Imm: uint32(lanes)}, base)
}

// Construct builds a value of type t, by the rules of the Construct kind. One part
// that already has type t is returned as it is, so it may be a place.
func (b *Builder) Construct(t types.ID, parts ...ExprID) ExprID {
	if len(parts) == 1 && b.F.Type(parts[0]) == t {
		return parts[0]
	}
	if values, ok := b.constants(parts); ok {
		return b.Const(constant.Construct(&b.M.Types, t, values))
	}
	return b.withValues(Expr{Kind: Construct, Type: t}, parts)
}

// Convert gives a value type t, by the rules of the Convert kind.
func (b *Builder) Convert(t types.ID, value ExprID) ExprID {
	from := b.F.Type(value)
	if from == t {
		return b.Value(value)
	}
	if v, ok := b.Constant(value); ok && t.IsNumeric() && from.IsNumeric() {
		var lanes [16]uint64
		for i, lane := range v.Lanes {
			lanes[i] = constant.Convert(from.Scalar(), t.Scalar(), lane)
		}
		return b.Const(constant.Value{Type: t, Lanes: lanes[:len(v.Lanes)]})
	}
	return b.Expr(Expr{Kind: Convert, Type: t}, b.Value(value))
}

// Op applies an operator or built-in function to values, giving type t.
func (b *Builder) Op(op intrinsic.Op, t types.ID, args ...ExprID) ExprID {
	if values, ok := b.constants(args); ok {
		if v, ok := constant.Fold(&b.M.Types, op, t, values); ok {
			return b.Const(v)
		}
	}
	return b.withValues(Expr{Kind: Intrinsic, Type: t, Imm: uint32(op)}, args)
}

// Intrinsic applies an operation that has options or that works on places. It
// loads nothing: pass each operand that is to be a value through Value.
func (b *Builder) Intrinsic(op intrinsic.Op, options intrinsic.Options, t types.ID, args ...ExprID) ExprID {
	e := Expr{Kind: Intrinsic, Type: t, Imm: uint32(op) | uint32(options)<<16}
	if e.IsWritingOp() {
		for _, arg := range args {
			b.markWritten(arg)
		}
	}
	return b.Expr(e, args...)
}

// Not negates a bool.
func (b *Builder) Not(value ExprID) ExprID { return b.Op(intrinsic.Not, b.F.Type(value), value) }

// Call calls a function, whose parameters must already be added.
func (b *Builder) Call(id FuncID, args ...ExprID) ExprID { return b.call(Call, id, nil, args) }

// CallVia calls through a subroutine uniform, whose type the function id Declares.
func (b *Builder) CallVia(id FuncID, subroutine ExprID, args ...ExprID) ExprID {
	return b.call(CallVia, id, []ExprID{b.Value(subroutine)}, args)
}

func (b *Builder) call(kind ExprKind, id FuncID, leading, args []ExprID) ExprID {
	callee := b.M.Funcs[id]
	var room [8]ExprID
	operands := append(room[:0], leading...)
	for i, arg := range args {
		if callee.Locals[i+1].Mode.ByReference() {
			b.markWritten(arg)
		} else {
			arg = b.Value(arg)
		}
		operands = append(operands, arg)
	}
	return b.Expr(Expr{Kind: kind, Type: callee.Result, Imm: uint32(id)}, operands...)
}

// Ternary chooses lazily between two values of one type. An operand that never ends may be void.
func (b *Builder) Ternary(condition, then, otherwise ExprID) ExprID {
	if v, ok := b.Constant(condition); ok {
		if v.Lanes[0] != 0 {
			return b.Value(then)
		}
		return b.Value(otherwise)
	}
	t := b.F.Type(then)
	if t == types.Void {
		t = b.F.Type(otherwise)
	}
	return b.withValues(Expr{Kind: Ternary, Type: t}, []ExprID{condition, then, otherwise})
}

// Logical joins two bools lazily; kind is And or Or.
func (b *Builder) Logical(kind ExprKind, left, right ExprID) ExprID {
	if v, ok := b.Constant(left); ok {
		if decided := v.Lanes[0] != 0; decided == (kind == Or) {
			return b.Bool(decided)
		}
		return b.Value(right)
	}
	return b.withValues(Expr{Kind: kind, Type: types.Bool}, []ExprID{left, right})
}

// Assign stores a value.
func (b *Builder) Assign(place, value ExprID) ExprID { return b.Compound(0, place, value) }

// Compound is place op= value.
func (b *Builder) Compound(op intrinsic.Op, place, value ExprID) ExprID {
	b.markWritten(place)
	return b.Expr(Expr{Kind: Assign, Type: b.F.Type(place), Imm: uint32(op)}, place, b.Value(value))
}

// IncDec adds one to a place or subtracts it; flags is zero or Postfix.
func (b *Builder) IncDec(op intrinsic.Op, flags ExprFlags, place ExprID) ExprID {
	b.markWritten(place)
	return b.Expr(Expr{Kind: IncDec, Flags: flags, Type: b.F.Type(place), Imm: uint32(op)}, place)
}

func (b *Builder) markWritten(place ExprID) {
	if root := &b.F.Exprs[b.F.Root(place)]; root.Kind == LocalRef && b.F.Exprs[place].IsPlace() {
		b.F.Locals[root.Local()].Written = true
	}
}

// Do closes the block that began at mark, and returns the expression that runs
// it and then gives value. With a zero value, the expression is void.
func (b *Builder) Do(mark Mark, value ExprID) ExprID {
	if value != 0 && b.Since(mark) == 0 {
		return b.Value(value)
	}
	e := Expr{Kind: Do, Type: types.Void, Imm: uint32(b.newStmt(Stmt{Kind: Scope, Body: b.End(mark)}))}
	if value == 0 {
		return b.Expr(e)
	}
	e.Type = b.F.Type(value)
	return b.Expr(e, b.Value(value))
}

// Copy returns a second tree equal to e, which must hold no Do.
func (b *Builder) Copy(e ExprID) ExprID { return b.CopyFrom(b.F, e) }

// CopyFrom copies a tree without a Do from another function of the same module.
// The tree must name no local, unless from is the current function.
func (b *Builder) CopyFrom(from *Func, e ExprID) ExprID {
	id := b.Expr(from.Exprs[e], from.Args(e)...)
	for i := range int(from.Exprs[e].Args.Len) {
		b.F.SetArg(id, i, b.CopyFrom(from, from.Arg(e, i)))
	}
	return id
}

// Pin evaluates now, into new locals, the indices of a place and the pointer it
// starts from. The place then names the same storage whatever runs next, and may be copied.
func (b *Builder) Pin(place ExprID) {
	switch e := b.F.Exprs[place]; {
	case e.Kind == Deref:
		b.F.SetArg(place, 0, b.Snapshot(b.F.Arg(place, 0)))
	case e.IsAccess():
		b.Pin(b.F.Arg(place, 0))
		if e.Kind == Index {
			b.F.SetArg(place, 1, b.Snapshot(b.F.Arg(place, 1)))
		}
	}
}

// Snapshot evaluates a value now, and returns an expression for it that is cheap
// to Copy and that no later statement changes. Of a handle it fixes the indices.
func (b *Builder) Snapshot(value ExprID) ExprID {
	value = b.Value(value)
	switch e := b.F.Exprs[value]; {
	case e.Kind == Const || e.Kind == Text:
	case e.Kind == Load && b.M.Types.HasOpaque(e.Type):
		b.Pin(b.F.Arg(value, 0))
	case e.Kind == Load && b.isFixed(b.F.Arg(value, 0)):
	case e.IsOp(intrinsic.NonUniform) || e.Kind == Intrinsic && e.Type.IsOpaque():
		for i := range int(e.Args.Len) {
			b.F.SetArg(value, i, b.Snapshot(b.F.Arg(value, i)))
		}
	default:
		return b.Value(b.Local(b.Let("", value)))
	}
	return value
}

// isFixed reports whether place is a whole variable that never changes. Only a
// temporary is trusted, as a front end may not yet have seen a named local's writes.
func (b *Builder) isFixed(place ExprID) bool {
	switch e := &b.F.Exprs[place]; e.Kind {
	case LocalRef:
		local := &b.F.Locals[e.Local()]
		return local.Name == "" && !local.Written && local.Mode == Variable
	case GlobalRef:
		g := &b.M.Globals[e.Global()]
		return !g.Space.IsMutable() && !g.Flags.Has(types.Volatile)
	}
	return false
}
