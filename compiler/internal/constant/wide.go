package constant

import (
	"math"
	"slices"
)

// A wide is a number with twice the precision of a float64: the sum of two, of
// which lo is below the last place of hi.
//
// Go may fuse a product with a sum unless the product is converted, and only on
// some processors. So here and in elementary.go, each product that meets a sum is
// either converted or an explicit math.FMA.
type wide struct{ hi, lo float64 }

func widen(x float64) wide { return wide{x, 0} }

// joined adds two floats exactly.
func joined(a, b float64) wide {
	sum := a + b
	fromB := sum - a
	return wide{sum, (a - (sum - fromB)) + (b - fromB)}
}

// product multiplies two floats exactly.
func product(a, b float64) wide {
	p := float64(a * b)
	return wide{p, math.FMA(a, b, -p)}
}

func (a wide) neg() wide            { return wide{-a.hi, -a.lo} }
func (a wide) sub(b wide) wide      { return a.add(b.neg()) }
func (a wide) plus(x float64) wide  { return a.add(widen(x)) }
func (a wide) scaled(n int) wide    { return wide{math.Ldexp(a.hi, n), math.Ldexp(a.lo, n)} }
func (a wide) times(x float64) wide { return a.mul(widen(x)) }

func (a wide) add(b wide) wide {
	sum := joined(a.hi, b.hi)
	return joined(sum.hi, sum.lo+a.lo+b.lo)
}

func (a wide) mul(b wide) wide {
	p := product(a.hi, b.hi)
	return joined(p.hi, math.FMA(a.hi, b.lo, math.FMA(a.lo, b.hi, p.lo)))
}

func (a wide) div(b wide) wide {
	q := a.hi / b.hi
	return joined(q, a.sub(b.times(q)).hi/b.hi)
}

func (a wide) sqrt() wide {
	r := math.Sqrt(a.hi)
	if r == 0 {
		return wide{}
	}
	return joined(r, a.sub(product(r, r)).hi/(r+r))
}

// polynomial evaluates coefficients, given from the constant term up.
func polynomial(x float64, coefficients ...float64) (sum float64) {
	for _, coefficient := range slices.Backward(coefficients) {
		sum = math.FMA(sum, x, coefficient)
	}
	return sum
}
