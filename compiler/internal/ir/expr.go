package ir

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Expr is one node of an expression tree. It has one parent: to use a value
// twice, name it with Builder.Let, or Builder.Copy it.
//
// An expression is either a value or a place, which names storage. A place is an
// operand only of Load, of Member, Index and Swizzle (giving a place), as the
// target of Assign and IncDec, for an Out or InOut parameter, and where an
// intrinsic works on memory. Handles are loaded like any other value, but are
// never held in a local other than a parameter (ray queries aside).
type Expr struct {
	Kind  ExprKind
	Flags ExprFlags
	Type  types.ID
	Imm   uint32 // see the kinds, and the accessors below
	Args  List   // in Func.Operands
	Pos   source.Pos
}

// List is a run of Func.Operands or Func.Children.
type List struct{ First, Len uint32 }

// ExprKind says what an expression does.
type ExprKind uint8

// The kinds of expression, with their operands.
const (
	NoExpr    ExprKind = iota
	Const              // Imm is a ConstID
	Text               // Imm is a StringID; the format of debugPrintfEXT, or an operand of Print
	LocalRef           // a place; Imm is a LocalID
	GlobalRef          // a place; Imm is a GlobalID
	Deref              // (pointer): the place of the block that it points at
	Load               // (place)
	Member             // (struct); Imm is the member's index
	Index              // (array, matrix or vector; any integer). The base may be a value.
	Swizzle            // (vector); Imm holds Lanes. The base is never itself a Swizzle.
	// Construct (parts...) builds a vector from one scalar, or from scalars and
	// vectors that fill it exactly; a matrix from one scalar (the diagonal), from
	// one matrix of another shape, or from scalars and vectors that fill it
	// exactly; an array or struct from its parts. Component types already agree.
	// A wide type is built from one scalar or, if it is a long vector, from one for each component.
	Construct
	// Convert (value) changes the component type and keeps the shape. It also
	// turns a pointer into another pointer, uint64_t or uvec2, and back.
	Convert
	Intrinsic // (operands...): an operator or built-in function; see Op and Options
	Call      // (arguments...); Imm is a FuncID
	// CallVia (subroutine uniform's value, arguments...) calls the function that the
	// host selected. Imm is the FuncID that Declares the subroutine type.
	CallVia
	Ternary // (bool, then, else): evaluates only the chosen operand, which may be void before ordering
	And     // (bool, bool), lazily
	Or      // (bool, bool), lazily
	// Assign (place, value) gives the value stored. With an Op other than zero it
	// is compound: the place's indices are evaluated, then the value, and then
	// place = place op value, where that needs no conversion.
	Assign
	IncDec // (place); Op is Add or Sub. Gives the new value, or with Postfix the old one.
	// Do ([value]) runs statement Imm, a Scope, and then gives its operand, which
	// sees the scope's locals. Without an operand it is void, or never ends. Its
	// statements may jump out of it, but not from the header of a loop to that loop.
	Do
	exprKindCount
)

// ExprFlags are facts about one expression.
type ExprFlags uint8

// The expression flags.
const (
	Place   ExprFlags = 1 << iota
	Postfix           // of IncDec
	// Precise is set by package pass on arithmetic that feeds something declared
	// precise: it must not be fused or reassociated.
	Precise
)

// IsPlace reports whether e names storage.
func (e *Expr) IsPlace() bool { return e.Flags&Place != 0 }

// Const returns the constant of a Const.
func (e *Expr) Const() ConstID { return ConstID(e.Imm) }

// Local returns the local of a LocalRef.
func (e *Expr) Local() LocalID { return LocalID(e.Imm) }

// Global returns the global of a GlobalRef.
func (e *Expr) Global() GlobalID { return GlobalID(e.Imm) }

// Func returns the function of a Call or CallVia.
func (e *Expr) Func() FuncID { return FuncID(e.Imm) }

// Op returns the operation of an Intrinsic, Assign or IncDec.
func (e *Expr) Op() intrinsic.Op { return intrinsic.Op(e.Imm) }

// Options returns which optional operands a texture or image Intrinsic has.
func (e *Expr) Options() intrinsic.Options { return intrinsic.Options(e.Imm >> 16) }

// Lanes returns the components that a Swizzle selects.
func (e *Expr) Lanes() Lanes { return Lanes(e.Imm) }

// IsOp reports whether e is the Intrinsic op.
func (e *Expr) IsOp(op intrinsic.Op) bool { return e.Kind == Intrinsic && e.Op() == op }

// IsWritingOp reports whether e is an Intrinsic with a side effect.
func (e *Expr) IsWritingOp() bool {
	return e.Kind == Intrinsic && (e.Op().Effects()&intrinsic.Writes != 0 || e.Options()&intrinsic.WithSparse != 0)
}

// IsAccess reports whether e selects a part of its first operand.
func (e *Expr) IsAccess() bool { return e.Kind >= Member && e.Kind <= Swizzle }

// Lanes lists one to four vector components: two bits each, under their count.
type Lanes uint32

// LanesOf returns the given components as Lanes.
func LanesOf(components ...int) Lanes {
	var l Lanes
	for _, c := range components {
		l = l.Append(c)
	}
	return l
}

// LaneRange returns n components, counting up from first.
func LaneRange(first, n int) Lanes {
	var l Lanes
	for i := range n {
		l = l.Append(first + i)
	}
	return l
}

// Append returns l with one more component.
func (l Lanes) Append(component int) Lanes { return (l | Lanes(component)<<(2*l.Len())) + 1<<8 }

// Len returns the number of components.
func (l Lanes) Len() int { return int(l >> 8) }

// At returns component i.
func (l Lanes) At(i int) int { return int(l >> (2 * i) & 3) }

func (l Lanes) String() string {
	var letters [4]byte
	for i := range l.Len() {
		letters[i] = "xyzw"[l.At(i)]
	}
	return string(letters[:l.Len()])
}

// Args returns the operands of an expression. Its elements may be replaced, until f next grows.
func (f *Func) Args(id ExprID) []ExprID {
	l := f.Exprs[id].Args
	return f.Operands[l.First : l.First+l.Len : l.First+l.Len]
}

// Arg returns operand i of an expression.
func (f *Func) Arg(id ExprID, i int) ExprID { return f.Operands[int(f.Exprs[id].Args.First)+i] }

// SetArg replaces operand i of an expression.
func (f *Func) SetArg(id ExprID, i int, arg ExprID) { f.Operands[int(f.Exprs[id].Args.First)+i] = arg }

// Type returns the type of an expression.
func (f *Func) Type(id ExprID) types.ID { return f.Exprs[id].Type }

// Root returns the expression that a chain of loads, members, indices and swizzles starts from.
func (f *Func) Root(id ExprID) ExprID {
	for e := &f.Exprs[id]; e.IsAccess() || e.Kind == Load; e = &f.Exprs[id] {
		id = f.Arg(id, 0)
	}
	return id
}

// RootGlobal returns the global that Root names, or zero.
func (f *Func) RootGlobal(id ExprID) GlobalID {
	if root := &f.Exprs[f.Root(id)]; root.Kind == GlobalRef {
		return root.Global()
	}
	return 0
}

// OptionArg returns the operand of a texture or image Intrinsic that one option
// adds, or zero when it is absent. For WithGrad it is the first of the two.
func (f *Func) OptionArg(id ExprID, option intrinsic.Options) ExprID {
	if at := f.Exprs[id].Options().Operand(option); at >= 0 {
		return f.Arg(id, at)
	}
	return 0
}

// MaxOrderedDepth bounds the depth of an expression in an ordered module, so that
// neither our back ends nor the compilers that read their text recurse far.
const MaxOrderedDepth = 100
