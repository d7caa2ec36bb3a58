// Package constant holds values and the one implementation of each pure
// operation, which constant folding and the evaluator share.
//
// Every step is rounded to the declared width, and no result depends on the host.
package constant

import (
	"strconv"

	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Value is a value of any type that has bytes.
type Value struct {
	Type types.ID
	// Lanes holds every scalar in order, matrices by column. A float is its own
	// width's bits, zero-extended; an integer is extended as its sign says; a bool is 0 or 1.
	Lanes []uint64
}

// Construct builds a value of type t from parts whose scalar types already agree with it:
//   - a vector from one scalar, or from scalars and vectors that fill it;
//   - a matrix from one scalar (the diagonal), one matrix (resized), or parts that fill it;
//   - an array or struct from its elements or members.
func Construct(tb *types.Table, t types.ID, parts []Value) Value {
	v := Value{Type: t, Lanes: make([]uint64, tb.Lanes(t))}
	Fill(v, parts)
	return v
}

// Fill is Construct into lanes that exist, and that share nothing with the parts.
func Fill(out Value, parts []Value) {
	t := out.Type
	switch single := len(parts) == 1; {
	case single && t.IsVector() && parts[0].Type.IsScalar():
		for i := range out.Lanes {
			out.Lanes[i] = parts[0].Lanes[0]
		}
	case single && t.IsMatrix() && parts[0].Type.IsScalar():
		diagonal(out, parts[0].Lanes[0])
	case single && t.IsMatrix() && parts[0].Type.IsMatrix():
		diagonal(out, FromFloat(t.Scalar(), 1))
		from := parts[0]
		for c := range min(t.Columns(), from.Type.Columns()) {
			copy(out.column(c), from.column(c))
		}
	default:
		rest := out.Lanes
		for _, part := range parts {
			rest = rest[copy(rest, part.Lanes):]
		}
	}
}

func diagonal(m Value, lane uint64) {
	clear(m.Lanes)
	for i := range min(m.Type.Columns(), m.Type.Rows()) {
		m.column(i)[i] = lane
	}
}

func (v Value) column(c int) []uint64 { return v.Lanes[c*v.Type.Rows():][:v.Type.Rows()] }

// lane returns component i, or the only one of a scalar that stands for a vector.
func (v Value) lane(i int) uint64 {
	if len(v.Lanes) == 1 {
		return v.Lanes[0]
	}
	return v.Lanes[i]
}

// Format spells v as a GLSL constructor would, with the fewest digits that identify each float.
func Format(tb *types.Table, v Value) string {
	text, _ := appendValue(nil, tb, v.Type, v.Lanes)
	return string(text)
}

// appendValue spells the value at the front of lanes, and returns the lanes after it.
func appendValue(text []byte, tb *types.Table, t types.ID, lanes []uint64) ([]byte, []uint64) {
	if tb.Len(t) == 0 {
		if len(lanes) == 0 || t.IsArray() || t.IsStruct() {
			return append(text, tb.Name(t)...), lanes
		}
		return AppendLane(text, t, lanes[0]), lanes[1:]
	}
	text = append(append(text, tb.Name(t)...), '(')
	for i := range tb.Len(t) {
		if i > 0 {
			text = append(text, ", "...)
		}
		text, lanes = appendValue(text, tb, tb.Part(t, i), lanes)
	}
	return append(text, ')'), lanes
}

// AppendLane spells one scalar without a suffix. A finite float always has a point or an exponent.
func AppendLane(text []byte, scalar types.ID, lane uint64) []byte {
	switch {
	case scalar == types.Bool:
		return strconv.AppendBool(text, lane != 0)
	case scalar.IsSigned():
		return strconv.AppendInt(text, int64(lane), 10)
	case !scalar.IsFloat():
		return strconv.AppendUint(text, lane, 10)
	}
	v, format := ToFloat(scalar, lane), byte('f')
	if size := max(v, -v); size != 0 && (size < 1e-5 || size >= 1e16) {
		format = 'e'
	}
	start := len(text)
	text = strconv.AppendFloat(text, v, format, -1, max(scalar.Bits(), 32))
	for _, c := range text[start:] {
		if c != '-' && (c < '0' || c > '9') {
			return text
		}
	}
	return append(text, ".0"...)
}
