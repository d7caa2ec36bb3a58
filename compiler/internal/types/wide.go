package types

import "strconv"

// A Form says what an entry of Table.Arrays is. The wide forms are numeric
// values that are indexed as arrays are, and that only SPIR-V has.
type Form uint8

// The forms. A cooperative matrix is an array of rows, each a PlainArray; but its
// parts are the scalars that one invocation holds, whose number only the device knows.
const (
	PlainArray Form = iota
	LongVector
	MatrixA
	MatrixB
	MatrixAccumulator
)

// Form returns the form of t; PlainArray for anything that is not wide.
func (tb *Table) Form(t ID) Form {
	if !t.IsArray() {
		return PlainArray
	}
	return tb.Array(t).Form
}

// IsWide reports whether t is a long vector or a cooperative matrix.
func (tb *Table) IsWide(t ID) bool { return tb.Form(t) != PlainArray }

// IsCooperative reports whether t is a cooperative matrix.
func (tb *Table) IsCooperative(t ID) bool { return tb.Form(t) >= MatrixA }

// Narrow returns t or, for a wide type, the four-component vector that follows the same rules.
func (tb *Table) Narrow(t ID) ID {
	if tb.IsWide(t) {
		return Vector(tb.Innermost(t), 4)
	}
	return t
}

// WithScalar is ID.WithScalar for wide types too.
func (tb *Table) WithScalar(t, scalar ID) ID {
	if t.IsArray() {
		return tb.WithInnermost(t, scalar.Scalar())
	}
	return t.WithScalar(scalar)
}

func (tb *Table) wideName(a Array) string {
	if a.Form == LongVector {
		return "vector<" + a.Elem.String() + ", " + strconv.Itoa(int(a.Len)) + ">"
	}
	row := tb.Array(a.Elem)
	scope := "gl_ScopeSubgroup"
	if a.Workgroup {
		scope = "gl_ScopeWorkgroup"
	}
	return "coopmat<" + row.Elem.String() + ", " + scope + ", " + strconv.Itoa(int(a.Len)) + ", " + strconv.Itoa(int(row.Len)) +
		", gl_MatrixUse" + [...]string{"A", "B", "Accumulator"}[a.Form-MatrixA] + ">"
}
