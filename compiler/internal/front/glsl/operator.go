package glsl

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// operators gives the operation of each binary operator and compound assignment.
var operators = [token.KindCount]intrinsic.Op{
	token.Plus: intrinsic.Add, token.Minus: intrinsic.Sub, token.Star: intrinsic.Mul, token.Slash: intrinsic.Div,
	token.Percent: intrinsic.Rem, token.Shl: intrinsic.ShiftLeft, token.Shr: intrinsic.ShiftRight,
	token.Amp: intrinsic.BitAnd, token.Caret: intrinsic.BitXor, token.Pipe: intrinsic.BitOr, token.XorXor: intrinsic.Xor,
	token.Less: intrinsic.Less, token.Greater: intrinsic.Greater, token.LessEqual: intrinsic.LessEqual,
	token.GreaterEqual: intrinsic.GreaterEqual, token.Equal: intrinsic.Equal, token.NotEqual: intrinsic.NotEqual,

	token.PlusAssign: intrinsic.Add, token.MinusAssign: intrinsic.Sub, token.StarAssign: intrinsic.Mul,
	token.SlashAssign: intrinsic.Div, token.PercentAssign: intrinsic.Rem, token.ShlAssign: intrinsic.ShiftLeft,
	token.ShrAssign: intrinsic.ShiftRight, token.AmpAssign: intrinsic.BitAnd, token.CaretAssign: intrinsic.BitXor,
	token.PipeAssign: intrinsic.BitOr,
}

func (c *checker) binary(n *syntax.Node) operand {
	x, y := c.expr(n.A), c.expr(n.B)
	if !c.readable(&x) || !c.readable(&y) {
		return operand{}
	}
	if n.Op == token.AndAnd || n.Op == token.OrOr {
		return c.logical(n, &x, &y)
	}
	if x.typ.IsPointer() || y.typ.IsPointer() {
		return c.pointerArithmetic(n, x, y)
	}
	left, right := x.typ, y.typ
	op, t := c.operation(operators[n.Op], &x, &y, n)
	if t == types.Invalid {
		return c.wrongOperands(n, left, right)
	}
	if c.m.Types.IsWide(x.typ) || c.m.Types.IsWide(y.typ) {
		return c.wideExpr(ir.Intrinsic, op, t, n.Pos, x, y)
	}
	if !c.mayFold(x.typ, min(x.constness, y.constness), n.Pos) {
		return operand{}
	}
	c.b.Pos = n.Pos
	return c.result(c.b.Op(op, t, x.expr, y.expr), x.pos, min(x.constness, y.constness))
}

func (c *checker) logical(n *syntax.Node, x, y *operand) operand {
	if x.typ != types.Bool || y.typ != types.Bool {
		return c.wrongOperands(n, x.typ, y.typ)
	}
	kind := ir.And
	if n.Op == token.OrOr {
		kind = ir.Or
	}
	c.b.Pos = n.Pos
	return c.result(c.b.Logical(kind, x.expr, y.expr), x.pos, min(x.constness, y.constness))
}

func (c *checker) wrongOperands(n *syntax.Node, left, right types.ID) operand {
	m := c.diags.Errorf(n.Pos, "'%s' cannot be applied to %s and %s", n.Op, c.typeName(left), c.typeName(right))
	switch op := operators[n.Op]; {
	case op == intrinsic.Rem && (left.IsFloat() || right.IsFloat()):
		m.Notef(0, "mod() gives the remainder of floats")
	case op >= intrinsic.Less && op <= intrinsic.GreaterEqual && left.IsVector():
		m.Notef(0, "lessThan() and its kin compare vectors")
	case left.IsNumeric() && right.IsNumeric() && left.Scalar() != right.Scalar():
		m.Notef(0, "there is no implicit conversion from %s to %s here", right.Scalar(), left.Scalar())
	}
	return operand{}
}

// operation converts the operands of a binary operator, and returns what it does
// to them and the type that it gives; Invalid if it does not apply.
func (c *checker) operation(op intrinsic.Op, x, y *operand, n *syntax.Node) (intrinsic.Op, types.ID) {
	if c.m.Types.IsWide(x.typ) || c.m.Types.IsWide(y.typ) {
		return c.wideOperation(op, x, y, n)
	}
	if op == intrinsic.Equal || op == intrinsic.NotEqual {
		return c.equality(op, x, y, n.Pos)
	}
	if !x.typ.IsNumeric() || !y.typ.IsNumeric() || x.typ.IsBool() || y.typ.IsBool() || op == intrinsic.Xor {
		if op == intrinsic.Xor && x.typ == types.Bool && y.typ == types.Bool {
			return op, types.Bool
		}
		return op, types.Invalid
	}
	if c.checkComputable(x) {
		c.checkComputable(y)
	}
	shift := op == intrinsic.ShiftLeft || op == intrinsic.ShiftRight
	if x.typ.Scalar() != y.typ.Scalar() && !shift && !c.unify(x, y) {
		return op, types.Invalid
	}
	switch op {
	case intrinsic.Add, intrinsic.Sub, intrinsic.Div:
	case intrinsic.Mul:
		if (x.typ.IsMatrix() || y.typ.IsMatrix()) && !x.typ.IsScalar() && !y.typ.IsScalar() {
			return intrinsic.MatMul, product(x.typ, y.typ)
		}
	case intrinsic.Less, intrinsic.LessEqual, intrinsic.Greater, intrinsic.GreaterEqual:
		if !x.typ.IsScalar() || !y.typ.IsScalar() {
			return op, types.Invalid
		}
		return op, types.Bool
	default:
		if !x.typ.IsInteger() || !y.typ.IsInteger() || shift && !y.typ.IsScalar() && x.typ.Rows() != y.typ.Rows() {
			return op, types.Invalid
		}
		c.requireWord(&since130, n.Pos, n.Op.String())
	}
	switch {
	case x.typ == y.typ || y.typ.IsScalar() || shift:
		return op, x.typ
	case x.typ.IsScalar():
		return op, y.typ
	}
	return op, types.Invalid
}

// checkComputable refuses arithmetic on a type that an extension only lets the shader store.
func (c *checker) checkComputable(x *operand) bool {
	if x.typ.IsSmallFloat() {
		return c.refuse(x.pos, "%s has no operators; convert it to %s first", x.typ, x.typ.WithScalar(types.F32))
	}
	return x.typ.Bits() >= 32 || c.env.HasArithmetic(x.typ.Scalar()) ||
		c.require(intrinsic.ArithmeticGate(x.typ.Scalar()), x.pos, "computing with "+x.typ.String())
}

// unify converts numeric operands to one component type, if there is one that both become implicitly.
func (c *checker) unify(x, y *operand) bool {
	a, b := x.typ.Scalar(), y.typ.Scalar()
	common := max(a, b)
	if common.IsSmallFloat() {
		common = types.F32
	}
	if common.IsFloat() && min(a, b).Bits() > common.Bits() {
		common = types.F32
		if min(a, b).Bits() == 64 {
			common = types.F64
		}
	}
	if !c.env.Converts(a, common) || !c.env.Converts(b, common) {
		return false
	}
	c.cast(x, x.typ.WithScalar(common))
	c.cast(y, y.typ.WithScalar(common))
	return true
}

// product returns the type of a linear-algebra product, or Invalid.
func product(left, right types.ID) types.ID {
	switch scalar := left.Scalar(); {
	case left.IsVector() && left.Rows() == right.Rows():
		return types.Vector(scalar, right.Columns())
	case left.Columns() != right.Rows():
		return types.Invalid
	case right.IsVector():
		return left.Column()
	default:
		return types.Matrix(scalar, right.Columns(), left.Rows())
	}
}

func (c *checker) equality(op intrinsic.Op, x, y *operand, pos source.Pos) (intrinsic.Op, types.ID) {
	if x.typ.IsNumeric() && y.typ.IsNumeric() {
		if c.checkComputable(x) && y.typ.IsSmallFloat() {
			c.checkComputable(y)
		}
		if x.typ != y.typ {
			c.unify(x, y)
		}
	}
	switch tb := &c.m.Types; {
	case x.typ != y.typ || tb.HasOpaque(x.typ) || tb.Contains(x.typ, types.ID.IsPointer) || c.hasSpecializedSize(x.typ) || tb.Contains(x.typ, tb.IsCooperative):
		return op, types.Invalid
	case x.typ.IsScalar():
		return op, types.Bool
	case tb.Contains(x.typ, types.ID.IsArray):
		c.require(&since120, pos, "comparing arrays")
	}
	if op == intrinsic.Equal {
		return intrinsic.AllEqual, types.Bool
	}
	return intrinsic.AnyNotEqual, types.Bool
}

func (c *checker) unary(n *syntax.Node) operand {
	x := c.expr(n.A)
	if !c.readable(&x) {
		return operand{}
	}
	if c.m.Types.IsWide(x.typ) {
		return c.wideUnary(n, x)
	}
	arithmetic := x.typ.IsNumeric() && !x.typ.IsBool()
	if arithmetic {
		c.checkComputable(&x)
	}
	c.b.Pos = n.Pos
	switch {
	case n.Op == token.Minus && arithmetic:
		return c.result(c.b.Op(intrinsic.Neg, x.typ, x.expr), n.Pos, x.constness)
	case n.Op == token.Plus && arithmetic:
		return c.result(c.b.Value(x.expr), n.Pos, x.constness)
	case n.Op == token.Bang && x.typ == types.Bool:
		return c.result(c.b.Not(x.expr), n.Pos, x.constness)
	case n.Op == token.Tilde && x.typ.IsInteger():
		c.requireWord(&since130, n.Pos, "~")
		return c.result(c.b.Op(intrinsic.BitNot, x.typ, x.expr), n.Pos, x.constness)
	case (n.Op == token.Inc || n.Op == token.Dec) && arithmetic:
		return c.increment(n, x)
	}
	return c.errorf(n.Pos, "'%s' cannot be applied to %s", n.Op, c.typeName(x.typ))
}

func (c *checker) increment(n *syntax.Node, x operand) operand {
	op, flags := intrinsic.Add, ir.ExprFlags(0)
	if n.Op == token.Dec {
		op = intrinsic.Sub
	}
	if n.Kind == syntax.Postfix {
		flags = ir.Postfix
	}
	if !c.writable(&x, "change") {
		return operand{}
	}
	return c.result(c.b.IncDec(op, flags, x.expr), x.pos, runTime)
}

func (c *checker) assignment(n *syntax.Node) operand {
	x, y := c.expr(n.A), c.expr(n.B)
	if !c.writable(&x, "assign to") || !c.readable(&y) {
		return operand{}
	}
	if n.Op != token.Assign {
		return c.compoundAssignment(n, x, y)
	}
	if x.typ != y.typ && !c.convert(&y, x.typ) {
		c.coerce(&y, x.typ, "the value assigned to "+c.describe(&x), 0)
		return operand{}
	}
	if x.typ.IsArray() && !c.require(&since120, n.Pos, "assigning an array") {
		return operand{}
	}
	c.b.Pos = n.Pos
	return c.result(c.b.Assign(x.expr, y.expr), x.pos, runTime)
}

func (c *checker) compoundAssignment(n *syntax.Node, x, y operand) operand {
	if c.excuseRead(&x); !c.readable(&x) {
		return operand{}
	}
	if x.typ.IsPointer() {
		return c.advancePointer(n, x, y)
	}
	left, right := x, y.typ
	if y.typ.IsNumeric() && x.typ.IsNumeric() && !c.env.HasArithmetic(y.typ.Scalar()) {
		c.convert(&y, y.typ.WithScalar(x.typ))
	}
	op, t := c.operation(operators[n.Op], &left, &y, n)
	if t != x.typ || left.typ != x.typ {
		return c.wrongOperands(n, x.typ, right)
	}
	c.b.Pos = n.Pos
	return c.result(c.b.Compound(op, x.expr, y.expr), x.pos, runTime)
}
