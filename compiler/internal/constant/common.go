package constant

import (
	"math"

	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

func radians(t types.ID, a, _, _ uint64) uint64 { return mul(t, a, FromFloat(t, math.Pi/180), 0) }
func degrees(t types.ID, a, _, _ uint64) uint64 { return mul(t, a, FromFloat(t, 180/math.Pi), 0) }
func floor(t types.ID, a uint64) uint64         { return FromFloat(t, math.Floor(ToFloat(t, a))) }
func root(t types.ID, a uint64) uint64          { return FromFloat(t, math.Sqrt(ToFloat(t, a))) }
func inverseSqrt(x float64) float64             { return 1 / math.Sqrt(x) }
func fract(t types.ID, a, _, _ uint64) uint64   { return sub(t, a, floor(t, a), 0) }
func fma(t types.ID, a, b, c uint64) uint64     { return add(t, mul(t, a, b, 0), c, 0) }
func isNaN(t types.ID, a, _, _ uint64) uint64   { return notEqual(t, a, a, 0) }
func isInf(t types.ID, a, _, _ uint64) uint64   { return FromBool(math.IsInf(ToFloat(t, a), 0)) }

func power(t types.ID, a, b, _ uint64) uint64 {
	return FromFloat(t, pow(ToFloat(t, a), ToFloat(t, b)))
}

func angle(t types.ID, y, x, _ uint64) uint64 {
	return FromFloat(t, atan2(ToFloat(t, y), ToFloat(t, x)))
}

func abs(t types.ID, a, _, _ uint64) uint64 {
	switch {
	case t.IsFloat():
		return a &^ signBit(t)
	case t.IsSigned() && int64(a) < 0:
		return FromBits(t, -a)
	}
	return a
}

func sign(t types.ID, a, _, _ uint64) uint64 {
	return FromInt(t, int64(less(t, 0, a, 0))-int64(less(t, a, 0, 0)))
}

func mod(t types.ID, x, y, _ uint64) uint64 {
	return sub(t, x, mul(t, y, floor(t, div(t, x, y, 0)), 0), 0)
}

// minimum and maximum ignore an operand that is NaN, as GPUs do.

func minimum(t types.ID, a, b, _ uint64) uint64 {
	return choose(t, a, b, less(t, b, a, 0)|isNaN(t, a, 0, 0))
}

func maximum(t types.ID, a, b, _ uint64) uint64 {
	return choose(t, a, b, less(t, a, b, 0)|isNaN(t, a, 0, 0))
}

func clamp(t types.ID, x, low, high uint64) uint64 { return minimum(t, maximum(t, x, low, 0), high, 0) }

func min3(t types.ID, a, b, c uint64) uint64 { return minimum(t, minimum(t, a, b, 0), c, 0) }
func max3(t types.ID, a, b, c uint64) uint64 { return maximum(t, maximum(t, a, b, 0), c, 0) }

func mid3(t types.ID, a, b, c uint64) uint64 {
	return clamp(t, c, minimum(t, a, b, 0), maximum(t, a, b, 0))
}

func choose(_ types.ID, ifFalse, ifTrue, condition uint64) uint64 {
	if condition != 0 {
		return ifTrue
	}
	return ifFalse
}

func mix(t types.ID, x, y, a uint64) uint64 {
	return fma(t, x, sub(t, FromFloat(t, 1), a, 0), mul(t, y, a, 0))
}

func step(t types.ID, edge, x, _ uint64) uint64 { return FromInt(t, int64(less(t, x, edge, 0)^1)) }

func smoothstep(t types.ID, low, high, x uint64) uint64 {
	s := clamp(t, div(t, sub(t, x, low, 0), sub(t, high, low, 0), 0), 0, FromFloat(t, 1))
	return mul(t, mul(t, s, s, 0), sub(t, FromFloat(t, 3), add(t, s, s, 0), 0), 0)
}

func ldexp(t types.ID, a, exponent, _ uint64) uint64 {
	return FromFloat(t, math.Ldexp(ToFloat(t, a), int(min(max(int64(exponent), -4096), 4096))))
}

func modf(out Value, args []Value) {
	t := out.Type.Scalar()
	for i, lane := range args[0].Lanes {
		x := ToFloat(t, lane)
		whole, fraction := math.Trunc(x), 0.0
		if x != whole {
			fraction = x - whole
		}
		out.Lanes[i], args[1].Lanes[i] = FromFloat(t, math.Copysign(fraction, x)), FromFloat(t, whole)
	}
}

func frexp(out Value, args []Value) {
	t := out.Type.Scalar()
	for i, lane := range args[0].Lanes {
		fraction, exponent := math.Frexp(ToFloat(t, lane))
		out.Lanes[i], args[1].Lanes[i] = FromFloat(t, fraction), uint64(exponent)
	}
}
