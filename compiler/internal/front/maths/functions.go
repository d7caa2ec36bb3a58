package maths

import (
	"math"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A Function is a mathematical function that both languages have.
type Function struct {
	Name   string
	Arity  int
	Domain Domain

	shape shape
	op    intrinsic.Op // zero where Call has a formula
}

// A Domain is the scalar types that a function takes.
type Domain uint8

// The domains.
const (
	Singles Domain = iota // floats, which in a shader must have at most 32 bits
	Floats
	Numbers
	Integers
	Bools
)

// Has reports whether the components of t are in the domain.
func (d Domain) Has(t types.ID) bool {
	return [...]bool{t.IsFloat(), t.IsFloat(), t.IsFloat() || t.IsInteger(), t.IsInteger(), t.IsBool()}[d]
}

func (d Domain) String() string {
	return [...]string{"floats", "floats", "numbers", "integers", "bools"}[d]
}

type shape uint8

const (
	each       shape = iota // scalars and vectors of one size, giving that size
	tests                   // the same, giving bools
	counts                  // the same, giving 32-bit signed integers
	alike                   // operands of one type, giving it
	reduces                 // operands of one type, giving a scalar
	crosses                 // two vectors of three
	refracts                // two operands of one type, and a scalar
	flips                   // a matrix, giving its transpose
	inverts                 // a square matrix, giving the same
	measures                // a square matrix, giving a scalar
	spreads                 // two vectors, giving a matrix
	matrixEach              // matrices of one type, giving it
)

var functions = [...]Function{
	{"sin", 1, Singles, each, intrinsic.Sin},
	{"cos", 1, Singles, each, intrinsic.Cos},
	{"tan", 1, Singles, each, intrinsic.Tan},
	{"asin", 1, Singles, each, intrinsic.Asin},
	{"acos", 1, Singles, each, intrinsic.Acos},
	{"atan", 1, Singles, each, intrinsic.Atan},
	{"atan2", 2, Singles, each, intrinsic.Atan2},
	{"sinh", 1, Singles, each, intrinsic.Sinh},
	{"cosh", 1, Singles, each, intrinsic.Cosh},
	{"tanh", 1, Singles, each, intrinsic.Tanh},
	{"asinh", 1, Singles, each, intrinsic.Asinh},
	{"acosh", 1, Singles, each, intrinsic.Acosh},
	{"atanh", 1, Singles, each, intrinsic.Atanh},
	{"radians", 1, Singles, each, intrinsic.Radians},
	{"degrees", 1, Singles, each, intrinsic.Degrees},
	{"pow", 2, Singles, each, intrinsic.Pow},
	{"exp", 1, Singles, each, intrinsic.Exp},
	{"exp2", 1, Singles, each, intrinsic.Exp2},
	{"log", 1, Singles, each, intrinsic.Log},
	{"ln", 1, Singles, each, intrinsic.Log},
	{"log2", 1, Singles, each, intrinsic.Log2},
	{"log10", 1, Singles, each, 0},
	{"sqrt", 1, Floats, each, intrinsic.Sqrt},
	{"inversesqrt", 1, Floats, each, intrinsic.InverseSqrt},
	{"rsqrt", 1, Floats, each, intrinsic.InverseSqrt},
	{"cbrt", 1, Singles, each, 0},
	{"hypot", 2, Floats, each, 0},
	{"recip", 1, Floats, each, 0},
	{"abs", 1, Numbers, each, intrinsic.Abs},
	{"sign", 1, Numbers, each, intrinsic.Sign},
	{"floor", 1, Floats, each, intrinsic.Floor},
	{"ceil", 1, Floats, each, intrinsic.Ceil},
	{"trunc", 1, Floats, each, intrinsic.Trunc},
	{"round", 1, Floats, each, 0},
	{"roundEven", 1, Floats, each, intrinsic.RoundEven},
	{"fract", 1, Floats, each, intrinsic.Fract},
	{"frac", 1, Floats, each, intrinsic.Fract},
	{"mod", 2, Floats, each, intrinsic.Mod},
	{"fmod", 2, Floats, each, 0},
	{"rem_euclid", 2, Numbers, each, 0},
	{"min", 2, Numbers, each, intrinsic.Min},
	{"max", 2, Numbers, each, intrinsic.Max},
	{"clamp", 3, Numbers, each, intrinsic.Clamp},
	{"saturate", 1, Floats, each, 0},
	{"mix", 3, Floats, each, intrinsic.Mix},
	{"lerp", 3, Floats, each, intrinsic.Mix},
	{"step", 2, Floats, each, intrinsic.Step},
	{"smoothstep", 3, Floats, each, 0},
	{"fma", 3, Floats, each, intrinsic.Fma},
	{"isnan", 1, Floats, tests, intrinsic.IsNan},
	{"isinf", 1, Floats, tests, intrinsic.IsInf},
	{"lessThan", 2, Numbers, tests, intrinsic.Less},
	{"lessThanEqual", 2, Numbers, tests, intrinsic.LessEqual},
	{"greaterThan", 2, Numbers, tests, intrinsic.Greater},
	{"greaterThanEqual", 2, Numbers, tests, intrinsic.GreaterEqual},
	{"equal", 2, Numbers, tests, intrinsic.Equal},
	{"notEqual", 2, Numbers, tests, intrinsic.NotEqual},
	{"any", 1, Bools, reduces, intrinsic.Any},
	{"all", 1, Bools, reduces, intrinsic.All},
	{"not", 1, Bools, each, intrinsic.Not},
	{"bitCount", 1, Integers, counts, intrinsic.BitCount},
	{"findLSB", 1, Integers, counts, intrinsic.FindLSB},
	{"findMSB", 1, Integers, counts, intrinsic.FindMSB},
	{"length", 1, Floats, reduces, intrinsic.Length},
	{"distance", 2, Floats, reduces, intrinsic.Distance},
	{"dot", 2, Floats, reduces, intrinsic.Dot},
	{"cross", 2, Floats, crosses, intrinsic.Cross},
	{"normalize", 1, Floats, alike, intrinsic.Normalize},
	{"reflect", 2, Floats, alike, intrinsic.Reflect},
	{"refract", 3, Floats, refracts, intrinsic.Refract},
	{"faceforward", 3, Floats, alike, intrinsic.FaceForward},
	{"transpose", 1, Floats, flips, intrinsic.Transpose},
	{"inverse", 1, Floats, inverts, intrinsic.Inverse},
	{"determinant", 1, Floats, measures, intrinsic.Determinant},
	{"outerProduct", 2, Floats, spreads, intrinsic.OuterProduct},
	{"matrixCompMult", 2, Floats, matrixEach, intrinsic.Mul},
	{"dFdx", 1, Singles, each, intrinsic.DFdx},
	{"dFdy", 1, Singles, each, intrinsic.DFdy},
	{"ddx", 1, Singles, each, intrinsic.DFdx},
	{"ddy", 1, Singles, each, intrinsic.DFdy},
	{"fwidth", 1, Singles, each, intrinsic.Fwidth},
}

// A FunctionID names a Function. Zero is none.
type FunctionID uint8

// Lookup returns the function with a name, or zero.
func Lookup(name string) FunctionID {
	for i := range functions {
		if functions[i].Name == name {
			return FunctionID(i + 1)
		}
	}
	return 0
}

// Names appends the name of every function.
func Names(names []string) []string {
	for i := range functions {
		names = append(names, functions[i].Name)
	}
	return names
}

// With returns the form of the function for a number of arguments: atan has two.
func (id FunctionID) With(arguments int) *Function {
	if functions[id-1].op == intrinsic.Atan && arguments == 2 {
		id++
	}
	return &functions[id-1]
}

// IsDerivative reports whether only a fragment shader can call f.
func (f *Function) IsDerivative() bool { return f.op.Effects()&intrinsic.Convergent != 0 }

// Chooses reports whether a last operand of type t makes f the mix that picks each component by a bool.
func (f *Function) Chooses(t types.ID) bool { return f.op == intrinsic.Mix && t.IsBool() }

// Takes describes the operands that Type accepts, for messages.
func (f *Function) Takes() string {
	return [...]string{each: "scalars, or vectors of one size", tests: "scalars, or vectors of one size", counts: "a 32-bit scalar or vector",
		alike: "scalars or vectors, all of one type", reduces: "scalars or vectors, all of one type", crosses: "two vectors of three components",
		refracts: "two vectors of one size and a scalar", flips: "a matrix", inverts: "a square matrix", measures: "a square matrix",
		spreads: "two vectors", matrixEach: "two matrices of one shape"}[f.shape]
}

// Type returns the result of f for Arity operands, or Invalid.
func (f *Function) Type(operands []types.ID) types.ID {
	first, last := operands[0], operands[len(operands)-1]
	widest, same, fits := first, true, true
	for _, t := range operands {
		if widest.IsScalar() {
			widest = t
		}
		same, fits = same && t == first, fits && !t.IsMatrix() && (t == widest || t.IsScalar())
	}
	square := first.IsMatrix() && first.Rows() == first.Columns()
	if f.Chooses(last) {
		return only(!first.IsMatrix() && operands[1] == first && last.Rows() == first.Rows(), first)
	}
	switch f.shape {
	case each:
		return only(fits, widest)
	case tests:
		return only(fits, widest.WithScalar(types.Bool))
	case counts:
		return only(first.Bits() == 32, first.Signed())
	case alike:
		return only(fits && same, first)
	case reduces:
		return only(fits && same, first.Scalar())
	case crosses:
		return only(fits && same && first.Rows() == 3, first)
	case refracts:
		return only(fits && operands[1] == first && last.IsScalar(), first)
	case flips:
		return only(first.IsMatrix(), types.Matrix(first.Scalar(), first.Rows(), first.Columns()))
	case inverts:
		return only(square, first)
	case measures:
		return only(square, first.Scalar())
	case spreads:
		return only(first.IsVector() && last.IsVector(), types.Matrix(first.Scalar(), last.Rows(), first.Rows()))
	}
	return only(same && first.IsMatrix(), first)
}

// Apply builds a call of f, for operands that Type accepts.
func (b *Builder) Apply(f *Function, args []ir.ExprID) ir.ExprID {
	var operands [3]types.ID
	for i, arg := range args {
		operands[i] = b.F.Type(arg)
	}
	t := f.Type(operands[:len(args)])
	if f.Chooses(operands[2]) {
		return b.Op(intrinsic.Select, t, args...)
	}
	if f.shape <= tests && !f.takesScalars(operands[:len(args)]) {
		for i, arg := range args {
			args[i] = b.Construct(t.WithScalar(operands[0].Scalar()), arg)
		}
	}
	switch {
	case f.op == intrinsic.Abs && t.IsUnsigned(), f.Domain == Bools && f.shape == reduces && operands[0].IsScalar():
		return b.Value(args[0])
	case f.op == intrinsic.Sign && t.IsUnsigned():
		return b.Op(intrinsic.Min, t, args[0], b.Number(t, 1))
	case f.op != 0:
		return b.Op(f.op, t, args...)
	}
	switch f.Name {
	case "log10":
		return b.log10(args[0])
	case "saturate":
		return b.Op(intrinsic.Clamp, t, args[0], b.Number(t, 0), b.Number(t, 1))
	case "recip":
		return b.Op(intrinsic.Div, t, b.Number(t, 1), args[0])
	case "round":
		return b.round(args[0])
	case "cbrt":
		return b.cubeRoot(args)
	case "hypot":
		return b.hypotenuse(args)
	case "fmod":
		return b.remainder(args[0], args[1])
	case "rem_euclid":
		return b.positiveRemainder(args)
	}
	return b.smoothstep(args)
}

// takesScalars reports whether the IR's operation has a form with just these scalars among its operands.
func (f *Function) takesScalars(operands []types.ID) bool {
	switch f.op {
	case intrinsic.Min, intrinsic.Max, intrinsic.Mod, intrinsic.Clamp:
		return operands[1].IsScalar() && operands[len(operands)-1].IsScalar()
	case intrinsic.Mix:
		return operands[0].IsVector() && operands[1].IsVector()
	}
	return f.op == intrinsic.Step && operands[1].IsVector()
}

// log10 divides rather than multiplies, which keeps more powers of ten exact.
func (b *Builder) log10(x ir.ExprID) ir.ExprID {
	t := b.F.Type(x)
	return b.Op(intrinsic.Div, t, b.Op(intrinsic.Log2, t, x), b.Number(t.Scalar(), math.Ln10/math.Ln2))
}
