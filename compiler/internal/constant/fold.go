package constant

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// An evaluator implements one operation, in one of three ways.
type evaluator struct {
	each  LaneFunc
	real  func(x float64) float64 // on each float, rounded once
	whole func(out Value, args []Value)
}

// A LaneFunc computes one component of a result from that component of up to
// three operands. Its t is the scalar type of the first.
type LaneFunc func(t types.ID, a, b, c uint64) uint64

// Fold computes a pure operation. It reports false for any other. Where GLSL
// leaves a result undefined, as it does for x/0, Fold still gives a fixed value.
func Fold(tb *types.Table, op intrinsic.Op, result types.ID, args []Value) (Value, bool) {
	if !Implements(op) || op.Effects() != 0 || len(args) == 0 {
		return Value{}, false
	}
	out := Value{Type: result, Lanes: make([]uint64, tb.Lanes(result))}
	Apply(tb, op, out, args)
	return out, true
}

// Implements reports whether Apply can compute op.
func Implements(op intrinsic.Op) bool {
	e := &evaluators[op]
	return e.each != nil || e.real != nil || e.whole != nil || op == intrinsic.AllEqual || op == intrinsic.AnyNotEqual
}

// Lanewise returns the function for one component of op, or nil if op does not work on each alone.
func Lanewise(op intrinsic.Op) LaneFunc {
	e := &evaluators[op]
	if e.real != nil {
		return func(t types.ID, a, _, _ uint64) uint64 { return FromFloat(t, e.real(ToFloat(t, a))) }
	}
	return e.each
}

// Apply computes op into out, which shares no lanes with args. An operation with
// results in its operands, such as Modf, writes their lanes.
func Apply(tb *types.Table, op intrinsic.Op, out Value, args []Value) {
	t := args[0].Type.Scalar()
	switch e := &evaluators[op]; {
	case op == intrinsic.AllEqual || op == intrinsic.AnyNotEqual:
		out.Lanes[0] = FromBool(same(tb, args[0].Type, args[0].Lanes, args[1].Lanes) == (op == intrinsic.AllEqual))
	case e.whole != nil:
		e.whole(out, args)
	case e.real != nil:
		for i, lane := range args[0].Lanes {
			out.Lanes[i] = FromFloat(t, e.real(ToFloat(t, lane)))
		}
	default:
		a, b, c := args[0], args[min(1, len(args)-1)], args[len(args)-1]
		for i := range out.Lanes {
			out.Lanes[i] = e.each(t, a.lane(i), b.lane(i), c.lane(i))
		}
	}
}

// same reports whether two values of type t compare equal, which NaNs never do.
func same(tb *types.Table, t types.ID, a, b []uint64) bool {
	if !t.IsArray() && !t.IsStruct() {
		for i := range a {
			if equal(t.Scalar(), a[i], b[i], 0) == 0 {
				return false
			}
		}
		return true
	}
	for i := range tb.Len(t) {
		part := tb.Part(t, i)
		n := tb.Lanes(part)
		if !same(tb, part, a[:n], b[:n]) {
			return false
		}
		a, b = a[n:], b[n:]
	}
	return true
}
