package glsl

import (
	"math"
	"testing"

	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

func TestParseNumber(t *testing.T) {
	for text, want := range map[string]Literal{
		"0":                     {Type: types.I32},
		"017":                   {Type: types.I32, Int: 15},
		"0xFFFFFFFF":            {Type: types.I32, Int: math.MaxUint32},
		"0X1eU":                 {Type: types.U32, Int: 30, Suffixed: true},
		"4294967296":            {Type: types.I32, Int: 1 << 32, Overflow: true},
		"4294967296ul":          {Type: types.U64, Int: 1 << 32, Suffixed: true},
		"18446744073709551616l": {Type: types.I64, Int: math.MaxUint64, Suffixed: true, Overflow: true},
		"65536us":               {Type: types.U16, Int: 1 << 16, Suffixed: true, Overflow: true},
		"0.1":                   {Type: types.F32, Float: float64(float32(0.1))},
		"0.1lf":                 {Type: types.F64, Float: 0.1, Suffixed: true},
		".5hf":                  {Type: types.F16, Float: 0.5, Suffixed: true},
		"09.":                   {Type: types.F32, Float: 9},
		"1e2F":                  {Type: types.F32, Float: 100, Suffixed: true},
		"1e39":                  {Type: types.F32, Float: math.Inf(1)},
		// Rounding through a double would give 1.
		"1.0000000596046447755": {Type: types.F32, Float: 1 + 0x1p-23},

		"09": {}, "0x": {}, "1f": {}, "1e": {}, "1.0u": {}, "1uu": {}, "1_0": {}, "1_0.0": {}, "1.2.3": {}, "0x1.8p1": {},
	} {
		if got := ParseNumber(text); got != want {
			t.Errorf("ParseNumber(%q) = %+v, want %+v", text, got, want)
		}
	}
}

func TestUnescape(t *testing.T) {
	for literal, want := range map[string]string{
		`plain %v3f`: "plain %v3f", `\\ \" \? \n`: "\\ \" ? \n", `\x41\x000042Z`: "ABZ", `\102\7\1021`: "B\aB1",
		`\q`: "", `\0`: "", `\x`: "", `\x100`: "", `a\`: "",
	} {
		if got, ok := Unescape(literal); ok != (want != "") || ok && got != want {
			t.Errorf("Unescape(%q) = %q, %v; want %q", literal, got, ok, want)
		}
	}
}
