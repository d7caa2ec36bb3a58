package constant

import "math"

// The elementary functions of package math differ between processors in the last
// place. These do not, and they carry enough precision to round correctly for
// nearly every argument, so exact results such as pow(10, 2) are exact.

// Each constant is followed by what its float64 leaves out.
const (
	ln2, ln2Rest       = math.Ln2, 0x1.abc9e3b39803fp-56
	halfPi, halfPiRest = math.Pi / 2, 0x1.1a62633145c07p-54
	halfPiLast         = -0x1.f1976b7ed8fbcp-110
	third, thirdRest   = 1.0 / 3, 0x1.5555555555555p-56
)

// tiny is so small that an odd function with slope one returns it unchanged, and
// huge so large that adding one to its square changes nothing.
const tiny, huge = 0x1p-28, 0x1p60

// twoOverPi holds the bits of 2/π after the point, 24 to a word.
var twoOverPi = [...]uint32{
	0xa2f983, 0x6e4e44, 0x1529fc, 0x2757d1, 0xf534dd, 0xc0db62, 0x95993c, 0x439041, 0xfe5163, 0xabdebb,
	0xc561b7, 0x246e3a, 0x424dd2, 0xe00649, 0x2eea09, 0xd1921c, 0xfe1deb, 0x1cb129, 0xa73ee8, 0x8235f5,
	0x2ebb44, 0x84e99c, 0x7026b4, 0x5f7e41, 0x3991d6, 0x398353, 0x39f49c, 0x845f8b, 0xbdf928, 0x3b1ff8,
	0x97ffde, 0x05980f, 0xef2f11, 0x8b5a0a, 0x6d1f6d, 0x367ecf, 0x27cb09, 0xb74f46, 0x3f669e, 0x5fea2d,
	0x7527ba, 0xc7ebe5, 0xf17b3d, 0x0739f7, 0x8a5292, 0xea6bfb, 0x5fb11f, 0x8d5d08, 0x560330, 0x46fc7b,
}

// expParts returns m and k such that e^x = (1+m) * 2^k.
func expParts(x wide) (m wide, k int) {
	n := math.Round(x.hi / ln2)
	r := x.sub(wide{ln2, ln2Rest}.times(n))
	square := r.mul(r)
	tail := polynomial(r.hi, 1.0/6, 1.0/24, 1.0/120, 1.0/720, 1.0/5040, 1.0/40320, 1.0/362880, 1.0/3628800,
		1.0/39916800, 1.0/479001600, 1.0/6227020800, 1.0/87178291200, 1.0/1307674368000)
	return r.add(square.mul(joined(0.5, float64(r.hi*tail)))), int(n)
}

func expWide(x wide) float64 {
	if !(math.Abs(x.hi) < 1000) {
		return max(x.hi*math.MaxFloat64, 0)
	}
	m, k := expParts(x)
	return math.Ldexp(m.plus(1).hi, k)
}

func exp(x float64) float64  { return expWide(widen(x)) }
func exp2(x float64) float64 { return expWide(wide{ln2, ln2Rest}.times(min(max(x, -2000), 2000))) }

// oddSeries returns s + s*q/3 + s*q²/5 + ..., which is atanh(s) when q is s², and atan(s) when it is -s².
func oddSeries(s, q wide) wide {
	tail := polynomial(q.hi, 1.0/5, 1.0/7, 1.0/9, 1.0/11, 1.0/13, 1.0/15, 1.0/17, 1.0/19, 1.0/21, 1.0/23, 1.0/25, 1.0/27)
	return s.add(s.mul(q).mul(joined(third, math.FMA(q.hi, tail, thirdRest))))
}

// logWide wants a positive, finite x.
func logWide(x wide) wide {
	fraction, k := math.Frexp(x.hi)
	if fraction < math.Sqrt2/2 {
		k--
	}
	x = x.scaled(-k)
	s := x.plus(-1).div(x.plus(1))
	return oddSeries(s, s.mul(s)).times(2).add(wide{ln2, ln2Rest}.times(float64(k)))
}

func isOrdinary(x float64) bool { return x > 0 && x <= math.MaxFloat64 }

// Where these functions turn to package math, the result is a special value, which is the same everywhere.

func log(x float64) float64 {
	if !isOrdinary(x) {
		return math.Log(x)
	}
	return logWide(widen(x)).hi
}

func log2(x float64) float64 {
	if !isOrdinary(x) {
		return math.Log(x)
	}
	return logWide(widen(x)).div(wide{ln2, ln2Rest}).hi
}

func pow(x, y float64) float64 {
	switch {
	case !isOrdinary(math.Abs(x)) || !(math.Abs(y) < 0x1p64) || x < 0 && y != math.Trunc(y):
		return math.Pow(x, y)
	case x < 0 && math.Mod(y, 2) != 0:
		return -pow(-x, y)
	}
	return expWide(logWide(widen(math.Abs(x))).times(y))
}

// quadrant returns r, within about π/4 of zero, and n such that x = r + n*π/2 but for whole turns.
func quadrant(x float64) (r wide, n int) {
	if math.Abs(x) < 1<<30 {
		k := math.Round(x / halfPi)
		return widen(x).sub(product(k, halfPi)).sub(product(k, halfPiRest)).plus(float64(-k * halfPiLast)), int(k)
	}
	fraction, exponent := math.Frexp(x)
	var turns wide
	for i, word := range twoOverPi {
		p := product(fraction, float64(word)).scaled(min(exponent-24*(i+1), 100))
		turns = turns.plus(math.Mod(p.hi, 4)).plus(math.Mod(p.lo, 4))
	}
	k := math.Round(turns.hi)
	return turns.plus(-k).mul(wide{halfPi, halfPiRest}), int(k)
}

// sine returns sin(r + n*π/2).
func sine(r wide, n int) (s wide) {
	q := r.mul(r)
	if n&1 == 0 {
		tail := polynomial(q.hi, 1.0/120, -1.0/5040, 1.0/362880, -1.0/39916800, 1.0/6227020800,
			-1.0/1307674368000, 1.0/355687428096000, -1.0/121645100408832000)
		s = r.add(r.mul(q).mul(joined(-third/2, math.FMA(q.hi, tail, -thirdRest/2))))
	} else {
		tail := polynomial(q.hi, 1.0/24, -1.0/720, 1.0/40320, -1.0/3628800, 1.0/479001600,
			-1.0/87178291200, 1.0/20922789888000, -1.0/6402373705728000)
		s = q.mul(product(q.hi, tail).plus(-0.5)).plus(1)
	}
	if n&2 != 0 {
		return s.neg()
	}
	return s
}

func sin(x float64) float64 {
	if math.Abs(x) < tiny {
		return x
	}
	return sine(quadrant(x)).hi
}

func cos(x float64) float64 {
	r, n := quadrant(x)
	return sine(r, n+1).hi
}

func tan(x float64) float64 {
	if math.Abs(x) < tiny {
		return x
	}
	r, n := quadrant(x)
	return sine(r, n).div(sine(r, n+1)).hi
}

// arc returns the angle of the point (x, y), where y is not negative.
func arc(y, x wide) wide {
	right := wide{halfPi, halfPiRest}
	switch {
	case x.hi < 0:
		return right.times(2).sub(arc(y, x.neg()))
	case y.hi > x.hi:
		return right.sub(arc(x, y))
	}
	s := y.div(x)
	if s.hi < 1/huge {
		return s
	}
	for range 2 { // halve the angle
		s = s.div(s.mul(s).plus(1).sqrt().plus(1))
	}
	return oddSeries(s, s.mul(s).neg()).times(4)
}

func atan2(y, x float64) float64 {
	if !isOrdinary(math.Abs(x)) || !isOrdinary(math.Abs(y)) {
		return math.Atan2(y, x)
	}
	return math.Copysign(arc(widen(math.Abs(y)), widen(x)).hi, y)
}

// otherSide returns the square root of 1 - x².
func otherSide(x float64) wide { return joined(1, -x).mul(joined(1, x)).sqrt() }

func atan(x float64) float64 { return atan2(x, 1) }
func asin(x float64) float64 { return math.Copysign(arc(widen(math.Abs(x)), otherSide(x)).hi, x) }
func acos(x float64) float64 { return arc(otherSide(x), widen(x)).hi }

// hyperbolic returns sinh and cosh of |x|, divided by 2^k.
func hyperbolic(x float64) (sinh, cosh wide, k int) {
	m, k := expParts(widen(min(math.Abs(x), 1000)))
	up := m.plus(1)
	down := widen(1).div(up).scaled(-2 * k)
	return up.sub(down), up.add(down), k - 1
}

func sinh(x float64) float64 {
	if !(math.Abs(x) >= tiny) {
		return x
	}
	s, _, k := hyperbolic(x)
	return math.Copysign(math.Ldexp(s.hi, k), x)
}

func cosh(x float64) float64 {
	_, c, k := hyperbolic(x)
	return math.Ldexp(c.hi, k)
}

func tanh(x float64) float64 {
	if !(math.Abs(x) >= tiny) {
		return x
	}
	s, c, _ := hyperbolic(x)
	return math.Copysign(s.div(c).hi, x)
}

// area returns log(x + sqrt(x² + offset)) for a positive x.
func area(x, offset float64) float64 {
	switch {
	case !isOrdinary(x):
		return math.Log(x)
	case x > huge:
		return logWide(widen(x)).add(wide{ln2, ln2Rest}).hi
	}
	return logWide(product(x, x).plus(offset).sqrt().plus(x)).hi
}

func asinh(x float64) float64 {
	if math.Abs(x) < tiny {
		return x
	}
	return math.Copysign(area(math.Abs(x), 1), x)
}

func acosh(x float64) float64 {
	if x < 1 {
		return math.NaN()
	}
	return area(x, -1)
}

func atanh(x float64) float64 {
	if size := math.Abs(x); size < tiny || !(size < 1) {
		return math.Atanh(x)
	}
	return logWide(joined(1, x).div(joined(1, -x))).hi / 2
}
