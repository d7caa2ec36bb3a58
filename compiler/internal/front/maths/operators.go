// Package maths gives BuildLang and FDSSL their arithmetic: the types of
// operators, constructors and mathematical functions, and the IR for each.
//
// Each language decides which scalar type a mixture of operands has. What is
// passed in here already has it, so only shapes are left to judge.
package maths

import (
	"slices"
	"strconv"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

var operators = [parse.ShiftRight + 1]intrinsic.Op{
	parse.Plus: intrinsic.Add, parse.Minus: intrinsic.Sub, parse.Star: intrinsic.Mul, parse.Slash: intrinsic.Div,
	parse.Percent: intrinsic.Rem, parse.Amp: intrinsic.BitAnd, parse.Pipe: intrinsic.BitOr, parse.Caret: intrinsic.BitXor,
	parse.ShiftLeft: intrinsic.ShiftLeft, parse.ShiftRight: intrinsic.ShiftRight,
	parse.Equal: intrinsic.Equal, parse.NotEqual: intrinsic.NotEqual, parse.Less: intrinsic.Less,
	parse.LessEqual: intrinsic.LessEqual, parse.Greater: intrinsic.Greater, parse.GreaterEqual: intrinsic.GreaterEqual,
}

// BinaryType returns the type of left op right for numeric operands, or Invalid.
// The operator is arithmetic, bitwise, a comparison or **.
func BinaryType(op parse.Token, left, right types.ID) types.ID {
	bitwise := op >= parse.Amp && op <= parse.ShiftRight
	switch {
	case op == parse.Equal || op == parse.NotEqual:
		return only(left == right, types.Bool)
	case left.IsBool():
		return only(op >= parse.Amp && op <= parse.Caret && left == types.Bool && right == left, left)
	case op.IsComparison():
		return only(left == right && left.IsScalar(), types.Bool)
	case bitwise && !left.IsInteger(), op >= parse.ShiftLeft && left.IsScalar() && right != left:
		return types.Invalid
	case (op == parse.Percent || op == parse.StarStar) && (left.IsMatrix() || right.IsMatrix()),
		op == parse.StarStar && left.IsInteger() && !right.IsScalar():
		return types.Invalid
	case op == parse.Star && isProduct(left, right):
		return productType(left, right)
	case left.IsScalar():
		return right
	}
	return only(right == left || right.IsScalar(), left)
}

func only(condition bool, t types.ID) types.ID {
	if condition {
		return t
	}
	return types.Invalid
}

// isProduct reports whether * is that of linear algebra.
func isProduct(left, right types.ID) bool {
	return (left.IsMatrix() || right.IsMatrix()) && !left.IsScalar() && !right.IsScalar()
}

func productType(left, right types.ID) types.ID {
	switch {
	case left.IsVector():
		return only(left.Rows() == right.Rows(), types.Vector(left.Scalar(), right.Columns()))
	case right.IsVector():
		return only(left.Columns() == right.Rows(), left.Column())
	}
	return only(left.Columns() == right.Rows(), types.Matrix(left.Scalar(), right.Columns(), left.Rows()))
}

// Binary builds left op right, for operands that BinaryType accepts, or for == and != on any one type.
func (b *Builder) Binary(op parse.Token, left, right ir.ExprID) ir.ExprID {
	l, r := b.F.Type(left), b.F.Type(right)
	switch {
	case op == parse.Equal && !l.IsScalar():
		return b.Op(intrinsic.AllEqual, types.Bool, left, right)
	case op == parse.NotEqual && !l.IsScalar():
		return b.Op(intrinsic.AnyNotEqual, types.Bool, left, right)
	case op.IsComparison():
		return b.Op(operators[op], types.Bool, left, right)
	case op == parse.Caret && l == types.Bool:
		return b.Op(intrinsic.NotEqual, l, left, right)
	case l == types.Bool:
		return b.eagerLogic(op, left, right)
	}
	t := BinaryType(op, l, r)
	switch {
	case op == parse.StarStar && t.IsInteger():
		return b.WholePower(b.Construct(t, left), right)
	case op == parse.StarStar:
		return b.Op(intrinsic.Pow, t, b.Construct(t, left), b.Construct(t, right))
	case op == parse.Percent && !t.IsUnsigned():
		return b.remainder(b.Construct(t, left), b.Construct(t, right))
	case op == parse.Star && isProduct(l, r):
		return b.Op(intrinsic.MatMul, t, left, right)
	}
	return b.Op(operators[op], t, left, right)
}

// Undefined says why an operator has no result with a constant right operand, or returns "".
func (b *Builder) Undefined(op parse.Token, right ir.ExprID) string {
	shifts := op == parse.ShiftLeft || op == parse.ShiftRight
	if op != parse.Slash && op != parse.Percent && !shifts {
		return ""
	}
	switch v, ok := b.Constant(right); {
	case !ok || !v.Type.IsInteger():
	case !shifts && slices.Contains(v.Lanes, 0):
		return "this divides an integer by zero"
	case shifts && slices.Max(v.Lanes) >= uint64(v.Type.Bits()):
		return "the count of this shift must be from 0 to " + strconv.Itoa(v.Type.Bits()-1)
	}
	return ""
}

// CompoundOp returns the operation for place op= value, or zero if Binary must build it.
func CompoundOp(op parse.Token, place, value types.ID) intrinsic.Op {
	if place.IsBool() || op == parse.Percent && !place.IsUnsigned() || op == parse.Star && isProduct(place, value) {
		return 0
	}
	return operators[op]
}

// Fills reports whether operands of the given types construct vector or matrix t: one
// scalar, one larger vector, one matrix for a matrix, or scalars and vectors that fill it.
func Fills(t types.ID, parts []types.ID) bool {
	if len(parts) == 1 {
		part := parts[0]
		return part.IsScalar() || part.Kind() == t.Kind() && (t.IsMatrix() || part.Rows() >= t.Rows())
	}
	components := 0
	for _, part := range parts {
		if !part.IsScalar() && !part.IsVector() {
			return false
		}
		components += part.Components()
	}
	return components == t.Components()
}

// Fill builds t from operands that Fills accepts, converting their components.
func (b *Builder) Fill(t types.ID, parts []ir.ExprID) ir.ExprID {
	if t.IsVector() && len(parts) == 1 && b.F.Type(parts[0]).IsVector() {
		parts[0] = b.Swizzle(parts[0], ir.LaneRange(0, t.Rows()))
	}
	for i, part := range parts {
		parts[i] = b.WithScalar(part, t.Scalar())
	}
	return b.Construct(t, parts...)
}

// WithScalar converts the components of a numeric value.
func (b *Builder) WithScalar(value ir.ExprID, scalar types.ID) ir.ExprID {
	return b.Convert(b.F.Type(value).WithScalar(scalar), value)
}

// Swizzle reads a selection such as "xy" or "bgr" from a vector of the given size.
// The result is zero if name is none, and inRange false if the vector is too short.
func Swizzle(name string, size int) (lanes ir.Lanes, inRange bool) {
	for _, letters := range [...]string{"xyzw", "rgba"} {
		lanes, inRange = 0, true
		for i := 0; i < len(name) && i < 4; i++ {
			for lane := range 4 {
				if letters[lane] == name[i] {
					lanes, inRange = lanes.Append(lane), inRange && lane < size
				}
			}
		}
		if lanes.Len() == len(name) {
			return lanes, inRange
		}
	}
	return 0, false
}

// Repeats reports whether a selection has a component twice, so that it cannot be assigned.
func Repeats(lanes ir.Lanes) bool {
	seen := 0
	for i := range lanes.Len() {
		if seen>>lanes.At(i)&1 != 0 {
			return true
		}
		seen |= 1 << lanes.At(i)
	}
	return false
}
