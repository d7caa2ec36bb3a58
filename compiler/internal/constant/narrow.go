package constant

import (
	"math"

	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A floatFormat is a float of fewer than 32 bits.
type floatFormat struct {
	exponent, fraction int // their widths
	// overflow is the first code past the finite numbers: infinity, or NaN in a format that has none.
	overflow, nan uint64
}

func narrowFormat(scalar types.ID) floatFormat {
	switch scalar {
	case types.BF16:
		return floatFormat{8, 7, 0x7f80, 0x7fc0}
	case types.E4M3:
		return floatFormat{4, 3, 0x7f, 0x7f}
	case types.E5M2:
		return floatFormat{5, 2, 0x7c, 0x7e}
	}
	return floatFormat{5, 10, 0x7c00, 0x7e00}
}

// least is the exponent of the smallest normal number.
func (f floatFormat) least() int { return 2 - 1<<(f.exponent-1) }

// bits rounds v to the nearest number, ties to even.
func (f floatFormat) bits(v float64) uint64 {
	if v != v {
		return f.nan
	}
	sign := math.Float64bits(v) >> 63 << (f.exponent + f.fraction)
	v = min(math.Abs(v), math.MaxFloat64)
	exponent := max(math.Ilogb(v), f.least())
	// A significand's leading bit, and any carry from rounding it, add to the exponent.
	code := uint64(exponent-f.least())<<f.fraction + uint64(math.RoundToEven(math.Ldexp(v, f.fraction-exponent)))
	return sign | min(code, f.overflow)
}

func (f floatFormat) value(bits uint64) float64 {
	code := bits & (1<<(f.exponent+f.fraction) - 1)
	v := math.Inf(1)
	switch {
	case code == f.nan || code > f.overflow:
		return math.NaN()
	case code < f.overflow:
		steps := max(code>>f.fraction, 1) - 1
		v = math.Ldexp(float64(code-steps<<f.fraction), int(steps)+f.least()-f.fraction)
	}
	if code != bits {
		return -v
	}
	return v
}
