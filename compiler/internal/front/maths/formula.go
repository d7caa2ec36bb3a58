package maths

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A Builder is an ir.Builder that also knows operators and functions. For those
// that no target has with the right meaning, it adds a helper function to the module.
type Builder struct {
	*ir.Builder
	helpers map[helperKey]ir.FuncID
}

type helperKey struct {
	name        string
	first, last types.ID
}

// NewBuilder returns a builder for a new module.
func NewBuilder() Builder {
	m := ir.NewModule()
	return Builder{Builder: ir.NewBuilder(m, m.Init)}
}

// Formula gives the value of body for args: a constant if they all are, and otherwise a call of a
// helper with the given name and parameters. Body may use its operands often, through Of and Name.
func (b *Builder) Formula(name string, params []string, args []ir.ExprID, body func(operands []ir.ExprID) ir.ExprID) ir.ExprID {
	if !slices.ContainsFunc(args, func(arg ir.ExprID) bool { return !b.IsConstant(arg) }) {
		return body(args)
	}
	return b.helper(name, params, args, body)
}

func (b *Builder) helper(name string, params []string, args []ir.ExprID, body func([]ir.ExprID) ir.ExprID) ir.ExprID {
	key := helperKey{name, b.F.Type(args[0]), b.F.Type(args[len(args)-1])}
	if b.helpers[key] == 0 {
		caller, operands := b.F, make([]ir.ExprID, len(args))
		b.F = ir.NewFunc(name, types.Void)
		for i, arg := range args {
			operands[i] = b.Local(b.F.AddLocal(ir.Local{Name: params[i], Type: caller.Type(arg), Mode: ir.In, Pos: b.Pos}))
		}
		b.F.Pos, b.F.Body = b.Pos, b.Block(func() {
			result := body(operands)
			b.F.Result = b.F.Type(result)
			b.Return(result)
		})
		if b.helpers == nil {
			b.helpers = map[helperKey]ir.FuncID{}
		}
		b.helpers[key], b.F = b.M.AddFunc(b.F), caller
	}
	return b.Call(b.helpers[key], args...)
}

// IsConstant reports whether e has a known value.
func (b *Builder) IsConstant(e ir.ExprID) bool {
	_, ok := b.Constant(e)
	return ok
}

// Of applies an operation to copies of its operands, and gives the type of the first.
func (b *Builder) Of(op intrinsic.Op, operands ...ir.ExprID) ir.ExprID {
	for i, operand := range operands {
		operands[i] = b.Copy(operand)
	}
	return b.Op(op, b.F.Type(operands[0]), operands...)
}

// Name keeps a value in a local, unless it is constant, and returns an operand for Of.
func (b *Builder) Name(name string, value ir.ExprID) ir.ExprID {
	if b.IsConstant(value) {
		return value
	}
	return b.Local(b.Let(name, value))
}

// remainder has the sign of x. GLSL's % is undefined for negative integers, and absent for floats.
func (b *Builder) remainder(x, y ir.ExprID) ir.ExprID {
	return b.Formula("remainder_of", []string{"x", "y"}, []ir.ExprID{x, y}, func(v []ir.ExprID) ir.ExprID {
		quotient := b.Of(intrinsic.Div, v[0], v[1])
		if b.F.Type(quotient).IsFloat() {
			quotient = b.Of(intrinsic.Trunc, quotient)
		}
		return b.Of(intrinsic.Sub, v[0], b.Of(intrinsic.Mul, v[1], quotient))
	})
}

// positiveRemainder is never negative, whatever the signs of its operands.
func (b *Builder) positiveRemainder(args []ir.ExprID) ir.ExprID {
	t := b.F.Type(args[0])
	if t.IsUnsigned() {
		return b.Op(intrinsic.Rem, t, args...)
	}
	return b.Formula("rem_euclid", []string{"x", "y"}, args, func(v []ir.ExprID) ir.ExprID {
		rest := b.Name("rest", b.remainder(b.Copy(v[0]), b.Copy(v[1])))
		negative := b.Of(intrinsic.Min, b.Of(intrinsic.Sign, rest), b.Number(t, 0))
		return b.Of(intrinsic.Sub, rest, b.Of(intrinsic.Mul, negative, b.Of(intrinsic.Abs, v[1])))
	})
}

// cubeRoot takes a negative operand too, which pow does not.
func (b *Builder) cubeRoot(args []ir.ExprID) ir.ExprID {
	return b.Formula("cube_root", []string{"x"}, args, func(v []ir.ExprID) ir.ExprID {
		return b.Of(intrinsic.Mul, b.Of(intrinsic.Sign, v[0]), b.Of(intrinsic.Pow, b.Of(intrinsic.Abs, v[0]), b.Number(b.F.Type(v[0]), 1.0/3)))
	})
}

func (b *Builder) hypotenuse(args []ir.ExprID) ir.ExprID {
	return b.Formula("hypotenuse", []string{"x", "y"}, args, func(v []ir.ExprID) ir.ExprID {
		return b.Of(intrinsic.Sqrt, b.Of(intrinsic.Add, b.Of(intrinsic.Mul, v[0], v[0]), b.Of(intrinsic.Mul, v[1], v[1])))
	})
}

// round takes halves away from zero; GLSL lets each driver choose.
func (b *Builder) round(x ir.ExprID) ir.ExprID {
	return b.Formula("round_away", []string{"x"}, []ir.ExprID{x}, func(v []ir.ExprID) ir.ExprID {
		size := b.Name("size", b.Of(intrinsic.Abs, v[0]))
		whole := b.Name("whole", b.Of(intrinsic.Floor, size))
		up := b.Of(intrinsic.Step, b.Number(b.F.Type(size), 0.5), b.Of(intrinsic.Sub, size, whole))
		return b.Of(intrinsic.Mul, b.Of(intrinsic.Sign, v[0]), b.Of(intrinsic.Add, whole, up))
	})
}

// smoothstep also takes edges in falling order, which GLSL leaves undefined.
func (b *Builder) smoothstep(args []ir.ExprID) ir.ExprID {
	t := b.F.Type(args[0])
	if b.rises(args[0], args[1]) {
		return b.Op(intrinsic.Smoothstep, t, args...)
	}
	return b.Formula("smooth_step", []string{"from", "to", "x"}, args, func(v []ir.ExprID) ir.ExprID {
		ratio := b.Of(intrinsic.Div, b.Of(intrinsic.Sub, v[2], v[0]), b.Of(intrinsic.Sub, v[1], v[0]))
		s := b.Name("t", b.Of(intrinsic.Clamp, ratio, b.Number(t, 0), b.Number(t, 1)))
		return b.Of(intrinsic.Mul, b.Of(intrinsic.Mul, s, s), b.Of(intrinsic.Sub, b.Number(t, 3), b.Of(intrinsic.Mul, b.Number(t, 2), s)))
	})
}

// rises reports whether each component of constant from is below that of constant to.
func (b *Builder) rises(from, to ir.ExprID) bool {
	low, lowKnown := b.Constant(from)
	high, highKnown := b.Constant(to)
	if !lowKnown || !highKnown {
		return false
	}
	for i, scalar := 0, low.Type.Scalar(); i < len(low.Lanes); i++ {
		if !(constant.ToFloat(scalar, low.Lanes[i]) < constant.ToFloat(scalar, high.Lanes[i])) {
			return false
		}
	}
	return true
}

// eagerLogic is & or | on bools, which evaluates both operands.
func (b *Builder) eagerLogic(op parse.Token, left, right ir.ExprID) ir.ExprID {
	name, kind := "both", ir.And
	if op == parse.Pipe {
		name, kind = "either", ir.Or
	}
	return b.Formula(name, []string{"a", "b"}, []ir.ExprID{left, right}, func(v []ir.ExprID) ir.ExprID {
		return b.Logical(kind, v[0], v[1])
	})
}

// WholePower raises base to an integer scalar by squaring. Unlike pow, it takes a
// negative base. A negative exponent gives the reciprocal.
func (b *Builder) WholePower(base, exponent ir.ExprID) ir.ExprID {
	t, count := b.F.Type(base), b.F.Type(exponent)
	if n, known := b.M.ConstantInt(b.F, exponent); known && b.IsConstant(base) {
		return b.constantPower(base, n, count.IsSigned() && n < 0)
	}
	return b.helper("whole_power", []string{"base", "exponent"}, []ir.ExprID{base, exponent}, func(v []ir.ExprID) ir.ExprID {
		result := b.Local(b.Var("result", t, b.Number(t, 1)))
		square := b.Local(b.Var("square", t, b.Copy(v[0])))
		rest := b.Local(b.Var("rest", count, b.Copy(v[1])))
		two := b.Number(count, 2)
		b.For(ir.Block{}, b.Binary(parse.NotEqual, b.Copy(rest), b.Number(count, 0)), ir.Block{}, b.Block(func() {
			half := b.Name("half_rest", b.Of(intrinsic.Div, rest, two))
			odd := b.Binary(parse.NotEqual, b.Of(intrinsic.Mul, half, two), b.Copy(rest))
			b.If(odd, b.Block(func() { b.Store(b.Copy(result), b.Of(intrinsic.Mul, result, square)) }), ir.Block{})
			b.Store(b.Copy(square), b.Of(intrinsic.Mul, square, square))
			b.Store(b.Copy(rest), b.Copy(half))
		}))
		if count.IsUnsigned() {
			return result
		}
		return b.Ternary(b.Binary(parse.Less, v[1], b.Number(count, 0)), b.Of(intrinsic.Div, b.Number(t, 1), result), result)
	})
}

// constantPower takes the same steps as the helper of WholePower, so that it rounds alike.
func (b *Builder) constantPower(square ir.ExprID, exponent int64, negative bool) ir.ExprID {
	one, rest := b.Number(b.F.Type(square), 1), uint64(exponent)
	if negative {
		rest = -rest
	}
	result := one
	for ; rest != 0; rest /= 2 {
		if rest%2 != 0 {
			result = b.Of(intrinsic.Mul, result, square)
		}
		square = b.Of(intrinsic.Mul, square, square)
	}
	if negative {
		return b.Of(intrinsic.Div, one, result)
	}
	return result
}
