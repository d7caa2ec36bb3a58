package constant

import (
	"math"
	"math/bits"

	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// bitcast reinterprets bytes. The component counts may differ; the first component is the lowest.
func bitcast(out Value, args []Value) {
	var memory [32]byte
	from, to := laneBytes(args[0].Type), laneBytes(out.Type)
	for i := range from * len(args[0].Lanes) {
		memory[i] = byte(args[0].Lanes[i/from] >> (i % from * 8))
	}
	for i := range out.Lanes {
		var lane uint64
		for k := range to {
			lane |= uint64(memory[i*to+k]) << (k * 8)
		}
		out.Lanes[i] = FromBits(out.Type.Scalar(), lane)
	}
}

func laneBytes(t types.ID) int {
	if t.IsPointer() {
		return 8
	}
	return t.Bits() / 8
}

// pack gives each component an equal share of a 32-bit word.
func pack(out Value, v Value, field func(x float64, ones uint64) uint64) {
	width := 32 / len(v.Lanes)
	ones := uint64(1)<<width - 1
	out.Lanes[0] = 0
	for i, lane := range v.Lanes {
		out.Lanes[0] |= field(ToFloat(v.Type.Scalar(), lane), ones) & ones << (i * width)
	}
}

func unpack(out Value, word uint64, value func(field, ones uint64) float64) {
	width := 32 / len(out.Lanes)
	ones := uint64(1)<<width - 1
	for i := range out.Lanes {
		out.Lanes[i] = FromFloat(out.Type.Scalar(), value(word>>(i*width)&ones, ones))
	}
}

func quantize(x, low float64, scale uint64) uint64 {
	return saturate(types.I32, math.RoundToEven(float64(float32(min(max(x, low), 1)*float64(scale)))))
}

func packUnorm(out Value, args []Value) {
	pack(out, args[0], func(x float64, ones uint64) uint64 { return quantize(x, 0, ones) })
}

func packSnorm(out Value, args []Value) {
	pack(out, args[0], func(x float64, ones uint64) uint64 { return quantize(x, -1, ones/2) })
}

func packHalf(out Value, args []Value) {
	pack(out, args[0], func(x float64, _ uint64) uint64 { return FromFloat(types.F16, x) })
}

func unpackUnorm(out Value, args []Value) {
	unpack(out, args[0].Lanes[0], func(field, ones uint64) float64 { return float64(field) / float64(ones) })
}

func unpackSnorm(out Value, args []Value) {
	unpack(out, args[0].Lanes[0], func(field, ones uint64) float64 {
		if field > ones/2 {
			field |= ^ones
		}
		return max(float64(int64(field))/float64(ones/2), -1)
	})
}

func unpackHalf(out Value, args []Value) {
	unpack(out, args[0].Lanes[0], func(field, _ uint64) float64 { return ToFloat(types.F16, field) })
}

func bitfieldExtract(t types.ID, a, offset, count uint64) uint64 {
	spare := 64 - min(count, 64)
	field := a >> offset << spare
	if t.IsSigned() {
		return FromBits(t, uint64(int64(field)>>spare))
	}
	return field >> spare
}

func bitfieldInsert(out Value, args []Value) {
	offset, count := args[2].Lanes[0], args[3].Lanes[0]
	field := (uint64(1)<<count - 1) << offset
	for i, base := range args[0].Lanes {
		out.Lanes[i] = FromBits(out.Type.Scalar(), base&^field|args[1].Lanes[i]<<offset&field)
	}
}

func bitfieldReverse(t types.ID, a, _, _ uint64) uint64 {
	return FromBits(t, bits.Reverse64(a)>>(64-t.Bits()))
}

func bitCount(t types.ID, a, _, _ uint64) uint64 { return uint64(bits.OnesCount64(a & mask(t))) }

func findLSB(_ types.ID, a, _, _ uint64) uint64 { return uint64(bits.Len64(a&-a) - 1) }

func findMSB(t types.ID, a, _, _ uint64) uint64 {
	if t.IsSigned() && int64(a) < 0 {
		a = ^a
	}
	return uint64(bits.Len64(a) - 1)
}

func addCarry(out Value, args []Value) {
	for i, a := range args[0].Lanes {
		sum := add(out.Type.Scalar(), a, args[1].Lanes[i], 0)
		out.Lanes[i], args[2].Lanes[i] = sum, FromBool(sum < a)
	}
}

func subBorrow(out Value, args []Value) {
	for i, a := range args[0].Lanes {
		b := args[1].Lanes[i]
		out.Lanes[i], args[2].Lanes[i] = sub(out.Type.Scalar(), a, b, 0), FromBool(a < b)
	}
}

func mulExtended(_ Value, args []Value) {
	t := args[0].Type.Scalar()
	for i, a := range args[0].Lanes {
		product := a * args[1].Lanes[i]
		args[2].Lanes[i], args[3].Lanes[i] = FromBits(t, product>>t.Bits()), FromBits(t, product)
	}
}
