package constant

import (
	"math"

	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Each operator rounds its own result, so formulas built from them cannot be fused.

func add(t types.ID, a, b, _ uint64) uint64 {
	switch t {
	case types.F32:
		return from32(to32(a) + to32(b))
	case types.F16, types.F64:
		return FromFloat(t, ToFloat(t, a)+ToFloat(t, b))
	}
	return FromBits(t, a+b)
}

func sub(t types.ID, a, b, _ uint64) uint64 {
	switch t {
	case types.F32:
		return from32(to32(a) - to32(b))
	case types.F16, types.F64:
		return FromFloat(t, ToFloat(t, a)-ToFloat(t, b))
	}
	return FromBits(t, a-b)
}

func mul(t types.ID, a, b, _ uint64) uint64 {
	switch t {
	case types.F32:
		return from32(to32(a) * to32(b))
	case types.F16, types.F64:
		return FromFloat(t, ToFloat(t, a)*ToFloat(t, b))
	}
	return FromBits(t, a*b)
}

// div gives the type's extreme for an integer divided by zero.
func div(t types.ID, a, b, _ uint64) uint64 {
	switch {
	case t.IsFloat():
		return FromFloat(t, ToFloat(t, a)/ToFloat(t, b))
	case b == 0 && t.IsSigned() && int64(a) < 0:
		return -signBit(t)
	case b == 0:
		return saturate(t, math.Inf(1))
	case t.IsSigned():
		return FromBits(t, uint64(int64(a)/int64(b)))
	}
	return a / b
}

// rem has the sign of a, and is a itself when an integer b is zero.
func rem(t types.ID, a, b, _ uint64) uint64 {
	switch {
	case t.IsFloat():
		return FromFloat(t, math.Mod(ToFloat(t, a), ToFloat(t, b)))
	case b == 0:
		return a
	case t.IsSigned():
		return uint64(int64(a) % int64(b))
	}
	return a % b
}

func neg(t types.ID, a, _, _ uint64) uint64 {
	if t.IsFloat() {
		return a ^ signBit(t)
	}
	return FromBits(t, -a)
}

func not(_ types.ID, a, _, _ uint64) uint64    { return a ^ 1 }
func bitNot(t types.ID, a, _, _ uint64) uint64 { return FromBits(t, ^a) }
func bitAnd(_ types.ID, a, b, _ uint64) uint64 { return a & b }
func bitOr(_ types.ID, a, b, _ uint64) uint64  { return a | b }
func bitXor(_ types.ID, a, b, _ uint64) uint64 { return a ^ b }

// Shifts take their count modulo the width, as GPUs do.

func shiftLeft(t types.ID, a, b, _ uint64) uint64 { return FromBits(t, a<<(b&uint64(t.Bits()-1))) }

func shiftRight(t types.ID, a, b, _ uint64) uint64 {
	b &= uint64(t.Bits() - 1)
	if t.IsSigned() {
		return uint64(int64(a) >> b)
	}
	return a >> b
}

func less(t types.ID, a, b, _ uint64) uint64 {
	switch t {
	case types.F32:
		return FromBool(to32(a) < to32(b))
	case types.F16, types.F64:
		return FromBool(ToFloat(t, a) < ToFloat(t, b))
	case types.U64:
		return FromBool(a < b)
	}
	return FromBool(int64(a) < int64(b))
}

func lessEqual(t types.ID, a, b, _ uint64) uint64 {
	if t.IsFloat() {
		return FromBool(ToFloat(t, a) <= ToFloat(t, b))
	}
	return less(t, b, a, 0) ^ 1
}

func equal(t types.ID, a, b, _ uint64) uint64 {
	if t.IsFloat() {
		return FromBool(ToFloat(t, a) == ToFloat(t, b))
	}
	return FromBool(a == b)
}

func greater(t types.ID, a, b, _ uint64) uint64      { return less(t, b, a, 0) }
func greaterEqual(t types.ID, a, b, _ uint64) uint64 { return lessEqual(t, b, a, 0) }
func notEqual(t types.ID, a, b, _ uint64) uint64     { return equal(t, a, b, 0) ^ 1 }

func anyTrue(out Value, args []Value) {
	out.Lanes[0] = 0
	for _, lane := range args[0].Lanes {
		out.Lanes[0] |= lane
	}
}

func allTrue(out Value, args []Value) {
	out.Lanes[0] = 1
	for _, lane := range args[0].Lanes {
		out.Lanes[0] &= lane
	}
}
