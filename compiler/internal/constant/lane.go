package constant

import (
	"math"

	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// FromFloat returns the lane of the given scalar type that is nearest to v.
// Every NaN becomes the same one, as processors disagree on the NaNs they make.
func FromFloat(scalar types.ID, v float64) uint64 {
	switch scalar {
	case types.F32:
		return from32(float32(v))
	case types.F64:
		if v != v {
			return 0x7ff8 << 48
		}
		return math.Float64bits(v)
	case types.F16, types.BF16, types.E4M3, types.E5M2:
		return narrowFormat(scalar).bits(v)
	case types.Bool:
		return FromBool(v != 0)
	}
	return saturate(scalar, v)
}

// ToFloat returns the number that a lane of the given scalar type holds.
func ToFloat(scalar types.ID, lane uint64) float64 {
	switch scalar {
	case types.F32:
		return float64(to32(lane))
	case types.F64:
		return math.Float64frombits(lane)
	case types.F16, types.BF16, types.E4M3, types.E5M2:
		return narrowFormat(scalar).value(lane)
	case types.U64:
		return float64(lane)
	}
	return float64(int64(lane))
}

// FromInt returns v as a lane of the given scalar type. Integers wrap.
func FromInt(scalar types.ID, v int64) uint64 {
	switch scalar {
	case types.F32:
		return from32(float32(v))
	case types.F16, types.F64, types.BF16, types.E4M3, types.E5M2:
		return FromFloat(scalar, float64(v))
	case types.Bool:
		return FromBool(v != 0)
	}
	return FromBits(scalar, uint64(v))
}

// FromBool returns the lane of a bool.
func FromBool(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// FromBits returns the lane whose bytes in memory are the low ones of bits.
func FromBits(scalar types.ID, bits uint64) uint64 {
	switch scalar {
	case types.I32:
		return uint64(int32(bits))
	case types.U32, types.F32:
		return uint64(uint32(bits))
	case types.I16:
		return uint64(int16(bits))
	case types.U16, types.F16, types.BF16:
		return uint64(uint16(bits))
	case types.I8:
		return uint64(int8(bits))
	case types.U8, types.E4M3, types.E5M2:
		return uint64(uint8(bits))
	case types.Bool:
		return FromBool(uint32(bits) != 0)
	}
	return bits
}

// Convert changes a lane from one scalar type to another. Integers wrap. A float
// becomes an integer by dropping its fraction and saturating; NaN gives zero.
func Convert(from, to types.ID, lane uint64) uint64 {
	from, to = from.Scalar(), to.Scalar()
	switch {
	case from == to || from == types.Invalid || to == types.Invalid:
		return lane
	case from.IsFloat():
		return FromFloat(to, ToFloat(from, lane))
	case from == types.U64 && to == types.F32:
		return from32(float32(lane))
	case from == types.U64 && to.IsFloat():
		return FromFloat(to, float64(lane))
	}
	return FromInt(to, int64(lane))
}

func to32(lane uint64) float32 { return math.Float32frombits(uint32(lane)) }

func from32(v float32) uint64 {
	if v != v {
		return 0x7fc00000
	}
	return uint64(math.Float32bits(v))
}

// mask returns the bits that a scalar of type t occupies.
func mask(t types.ID) uint64 { return math.MaxUint64 >> (64 - t.Bits()) }

func signBit(t types.ID) uint64 { return 1 << (t.Bits() - 1) }

func saturate(t types.ID, v float64) uint64 {
	half := float64(signBit(t))
	switch {
	case v != v, t.IsUnsigned() && v <= 0:
		return 0
	case t.IsUnsigned() && v >= 2*half:
		return mask(t)
	case t.IsUnsigned():
		return uint64(v)
	case v >= half:
		return signBit(t) - 1
	case v <= -half:
		return -signBit(t)
	}
	return uint64(int64(v))
}
