package buildlang

import (
	"math"
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/buildlang"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A namedNumber is a built-in constant.
type namedNumber struct {
	name           string
	double, single float64 // the second is zero where rounding gives it
}

// The first firstLimit numbers are those of Rust's consts, which here need no prefix. The rest follow a type, as in u32::MAX.
var numbers = [...]namedNumber{
	{"PI", math.Pi, 0}, {"TAU", 2 * math.Pi, 0}, {"E", math.E, 0}, {"SQRT_2", math.Sqrt2, 0}, {"LN_2", math.Ln2, 0}, {"LN_10", math.Ln10, 0},
	{"FRAC_PI_2", math.Pi / 2, 0}, {"FRAC_PI_4", math.Pi / 4, 0}, {"FRAC_1_PI", 1 / math.Pi, 0}, {"FRAC_1_SQRT_2", 1 / math.Sqrt2, 0},
	firstLimit: {"MAX", math.MaxFloat64, math.MaxFloat32}, {"MIN", -math.MaxFloat64, -math.MaxFloat32},
	{"EPSILON", 0x1p-52, 0x1p-23}, {"MIN_POSITIVE", 0x1p-1022, 0x1p-126},
	firstInfinity: {"INFINITY", 1, 0}, {"NEG_INFINITY", -1, 0},
}

const (
	firstLimit    = 10
	firstInfinity = 14
)

// primitiveOwner returns the built-in type before the last name of a path such as f64::sqrt or std::u32::MAX, or invalid.
func (c *checker) primitiveOwner(n parse.ID) ty {
	owner := c.Nodes[n].A
	if prefix := c.Nodes[owner].A; owner == 0 || prefix != 0 && (c.Nodes[prefix].A != 0 || c.Text(prefix) != "std" && c.Text(prefix) != "core") {
		return invalid
	}
	return primitiveNamed(c.Text(owner))
}

// isConsts reports whether a path is Rust's std::f64::consts, or that of f32.
func (c *checker) isConsts(n parse.ID) bool {
	return c.Nodes[n].Kind == syntax.Path && c.Text(n) == "consts" && c.primitiveOwner(n).isFloat()
}

// builtinNumber returns the named number that a path means, if it means one. Without a prefix it has no type yet.
func (c *checker) builtinNumber(n parse.ID) fact {
	i, prefix := slices.IndexFunc(numbers[:], func(number namedNumber) bool { return number.name == c.Text(n) }), c.Nodes[n].A
	switch t := c.primitiveOwner(n); {
	case i < 0:
	case i < firstLimit && prefix == 0:
		return fact{means: isNumber, ref: uint32(i)}
	case i < firstLimit && c.isConsts(prefix):
		return fact{means: isNumber, ref: uint32(i), t: c.primitiveOwner(prefix)}
	case t.isFloat() || t.isInteger() && (i == firstLimit || i == firstLimit+1):
		return fact{means: isNumber, ref: uint32(i), t: t}
	}
	return fact{}
}

func (l *lowerer) namedNumber(i int, t types.ID) ir.ExprID {
	switch number := &numbers[i]; {
	case t.IsInteger() && number.double > 0:
		return l.b.Splat(t, largest(t))
	case t.IsInteger():
		return l.b.Op(intrinsic.BitNot, t, l.b.Splat(t, largest(t)))
	case i >= firstInfinity:
		return l.b.Number(t, math.Inf(int(number.double)))
	case t == types.F32 && number.single != 0:
		return l.b.Number(t, number.single)
	default:
		return l.b.Number(t, number.double)
	}
}
