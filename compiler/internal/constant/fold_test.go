package constant_test

import (
	"math"
	"testing"

	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

func floats(t types.ID, numbers ...float64) constant.Value {
	v := constant.Value{Type: t}
	for _, n := range numbers {
		v.Lanes = append(v.Lanes, constant.FromFloat(t.Scalar(), n))
	}
	return v
}

func integer(t types.ID, n int64) constant.Value {
	return constant.Value{Type: t, Lanes: []uint64{constant.FromInt(t, n)}}
}

func TestFold(t *testing.T) {
	const f32, i32, u32 = types.F32, types.I32, types.U32
	vec2, mat2, mat3x2 := types.Vector(f32, 2), types.Matrix(f32, 2, 2), types.Matrix(f32, 3, 2)
	type values = []constant.Value
	for _, test := range []struct {
		op     intrinsic.Op
		result types.ID
		args   values
		want   string
	}{
		{intrinsic.Add, f32, values{floats(f32, 1<<24), floats(f32, 1)}, "16777216.0"},
		{intrinsic.Add, types.F16, values{floats(types.F16, 2048), floats(types.F16, 1)}, "2048.0"},
		{intrinsic.Fma, f32, values{floats(f32, 4097), floats(f32, 4097), floats(f32, -16785408)}, "0.0"},
		{intrinsic.Mul, types.I8, values{integer(types.I8, 100), integer(types.I8, 2)}, "-56"},
		{intrinsic.Div, i32, values{integer(i32, math.MinInt32), integer(i32, -1)}, "-2147483648"},
		{intrinsic.Div, u32, values{integer(u32, 1), integer(u32, 0)}, "4294967295"},
		{intrinsic.Rem, i32, values{integer(i32, -7), integer(i32, 3)}, "-1"},
		{intrinsic.Mod, vec2, values{floats(vec2, -7, 7), floats(f32, 3)}, "vec2(2.0, 1.0)"},
		{intrinsic.ShiftRight, i32, values{integer(i32, -8), integer(u32, 33)}, "-4"},
		{intrinsic.Less, types.Bool, values{integer(types.U64, 1), integer(types.U64, -1)}, "true"},
		{intrinsic.AllEqual, types.Bool, values{floats(vec2, 0, 1), floats(vec2, math.Copysign(0, -1), 1)}, "true"},
		{intrinsic.AnyNotEqual, types.Bool, values{floats(vec2, math.NaN(), 1), floats(vec2, math.NaN(), 1)}, "true"},
		{intrinsic.MatMul, vec2, values{floats(mat3x2, 1, 2, 3, 4, 5, 6), floats(types.Vector(f32, 3), 1, 10, 100)}, "vec2(531.0, 642.0)"},
		{intrinsic.MatMul, types.Vector(f32, 3), values{floats(vec2, 1, 10), floats(mat3x2, 1, 2, 3, 4, 5, 6)}, "vec3(21.0, 43.0, 65.0)"},
		{intrinsic.Inverse, mat2, values{floats(mat2, 1, 2, 3, 4)}, "mat2(vec2(-2.0, 1.0), vec2(1.5, -0.5))"},
		{intrinsic.Pow, types.F64, values{floats(types.F64, 10), floats(types.F64, 15)}, "1000000000000000.0"},
		{intrinsic.PackHalf2x16, u32, values{floats(vec2, 1, -2)}, "3221240832"},
		{intrinsic.UnpackSnorm2x16, vec2, values{integer(u32, 0x7fff8000)}, "vec2(-1.0, 1.0)"},
		{intrinsic.BitfieldExtract, i32, values{integer(i32, 0xf0), integer(i32, 4), integer(i32, 4)}, "-1"},
		{intrinsic.FindMSB, i32, values{integer(i32, -1)}, "-1"},
	} {
		var table types.Table
		v, ok := constant.Fold(&table, test.op, test.result, test.args)
		if !ok {
			t.Errorf("%v is not folded", test.op)
		} else if got := constant.Format(&table, v); got != test.want {
			t.Errorf("%v%v = %s, want %s", test.op, test.args, got, test.want)
		}
	}
}

func TestHalvesRoundToNearestEven(t *testing.T) {
	for bits := range uint64(0x7bff) {
		low, high := constant.ToFloat(types.F16, bits), constant.ToFloat(types.F16, bits+1)
		middle := (low + high) / 2
		for v, want := range map[float64]uint64{low: bits, math.Nextafter(middle, 0): bits, middle: bits + bits&1, -high: bits + 0x8001} {
			if got := constant.FromFloat(types.F16, v); got != want {
				t.Fatalf("FromFloat(%v) = %#x, want %#x", v, got, want)
			}
		}
	}
}

func TestFloatsSaturateToIntegers(t *testing.T) {
	for _, test := range []struct {
		from float64
		to   types.ID
		want int64
	}{
		{-1.9, types.I32, -1}, {1e20, types.I32, math.MaxInt32}, {-1e20, types.I64, math.MinInt64},
		{-5, types.U32, 0}, {1e20, types.U64, -1}, {300, types.U8, 255}, {math.NaN(), types.I32, 0},
	} {
		if got := int64(constant.Convert(types.F64, test.to, math.Float64bits(test.from))); got != test.want {
			t.Errorf("%v(%v) = %d, want %d", test.to, test.from, got, test.want)
		}
	}
}

func TestNarrowFloats(t *testing.T) {
	inf := math.Inf(1)
	for _, test := range []struct {
		scalar types.ID
		given  float64
		bits   uint64
		value  float64
	}{
		{types.F16, 65519, 0x7bff, 65504}, {types.F16, 65520, 0x7c00, inf}, {types.F16, -0x1.8p-24, 0x8002, -0x1p-23},
		{types.BF16, math.Pi, 0x4049, 3.140625}, {types.BF16, 257, 0x4380, 256}, {types.BF16, -inf, 0xff80, -inf},
		{types.E4M3, 460, 0x7e, 448}, {types.E4M3, 0x1p-9, 1, 0x1p-9}, {types.E4M3, -1.1875, 0xba, -1.25}, {types.E4M3, 0, 0, 0},
		{types.E5M2, 57344, 0x7b, 57344}, {types.E5M2, 1e9, 0x7c, inf}, {types.E5M2, 0x1p-18, 0, 0},
	} {
		bits := constant.FromFloat(test.scalar, test.given)
		if value := constant.ToFloat(test.scalar, bits); bits != test.bits || value != test.value {
			t.Errorf("%s(%g) is %#x, %g; want %#x, %g", test.scalar, test.given, bits, value, test.bits, test.value)
		}
	}
	if v := constant.ToFloat(types.E4M3, constant.FromFloat(types.E4M3, 500)); !math.IsNaN(v) {
		t.Errorf("E4M3 has no infinity, so 500 must give NaN, not %g", v)
	}
}
