package glsl

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Long vectors and cooperative matrices are checked as the four-component vectors
// that Table.Narrow gives for them. They are never folded.

// maxWideLength is above what any device offers.
const maxWideLength = 1 << 14

// templateType returns the type that vector<...>, coopmat<...> or tensorARM<...> stands for, or Invalid.
func (c *checker) templateType(n *syntax.Node) types.ID {
	if text := c.text(n.Name); !c.requireKeyword(typeWord(text), n.Pos, text) {
		return types.Invalid
	}
	scalar := c.specifiedType(n.B)
	var args []operand
	for id := c.node(n.B).Next; id != 0; id = c.node(id).Next {
		args = append(args, c.expr(id))
	}
	switch isVector := c.text(n.Name) == "vector"; {
	case scalar == types.Invalid:
	case c.text(n.Name) == "tensorARM":
		return c.tensorType(n.Pos, scalar, args)
	case isVector && scalar.IsScalar() && len(args) == 1:
		return c.longVector(scalar, args[0])
	case isVector:
		c.errorf(n.Pos, "write a long vector's type as vector<scalar type, components>")
	case scalar.IsScalar() && scalar != types.Bool && len(args) == 4:
		return c.cooperativeMatrix(scalar, args)
	default:
		c.errorf(n.Pos, "write a cooperative matrix's type as coopmat<scalar type, scope, rows, columns, use>")
	}
	return types.Invalid
}

func (c *checker) wideLength(array *types.Array, x operand) bool {
	if !c.arrayLength(array, x) {
		return false
	}
	return array.Len <= maxWideLength || c.refuse(x.pos, "a vector or matrix cannot be longer than %d", maxWideLength)
}

func (c *checker) longVector(scalar types.ID, length operand) types.ID {
	array := types.Array{Elem: scalar, Form: types.LongVector}
	switch {
	case !c.wideLength(&array, length):
		return types.Invalid
	case array.Spec == 0 && array.Len >= 2 && array.Len <= 4:
		return types.Vector(scalar, int(array.Len))
	}
	return c.m.Types.Intern(array)
}

func (c *checker) cooperativeMatrix(scalar types.ID, args []operand) types.ID {
	const workgroupScope, subgroupScope = 2, 3
	row, matrix := types.Array{Elem: scalar}, types.Array{}
	scope, hasScope := c.constantInt(args[0], "a matrix's scope")
	use, hasUse := c.constantInt(args[3], "a matrix's use")
	switch {
	case !hasScope || !hasUse || !c.wideLength(&matrix, args[1]) || !c.wideLength(&row, args[2]):
	case scope != subgroupScope && scope != workgroupScope:
		c.errorf(args[0].pos, "a matrix's scope must be gl_ScopeSubgroup or gl_ScopeWorkgroup")
	case use < 0 || use > int64(types.MatrixAccumulator-types.MatrixA):
		c.errorf(args[3].pos, "a matrix's use must be gl_MatrixUseA, gl_MatrixUseB or gl_MatrixUseAccumulator")
	default:
		matrix.Elem, matrix.Form, matrix.Workgroup = c.m.Types.Intern(row), types.MatrixA+types.Form(use), scope == workgroupScope
		return c.bounded(c.m.Types.Intern(matrix), args[0].pos)
	}
	return types.Invalid
}

// hasWide reports whether t is or holds a long vector or a cooperative matrix.
func (c *checker) hasWide(t types.ID) bool {
	return t.InTable() && c.m.Types.Contains(t, c.m.Types.IsWide)
}

// checkWideStorage refuses a variable or member whose wide parts its space cannot hold.
func (c *checker) checkWideStorage(t types.ID, space ir.Space, name string, pos source.Pos) bool {
	tb := &c.m.Types
	fits := space == ir.Private || !t.InTable() || !tb.Contains(t, func(t types.ID) bool {
		inMemory := space != ir.Input && space != ir.Output && space <= ir.Shared
		return tb.IsCooperative(t) || tb.IsWide(t) && (!inMemory || space != ir.Shared && (tb.Narrow(t).IsBool() || tb.Array(t).Spec != 0))
	})
	return fits || c.refuse(pos, "'%s' cannot be '%s', since its type is %s", name, space, c.typeName(t))
}

// wideExpr adds an expression that gives or takes a wide value.
func (c *checker) wideExpr(kind ir.ExprKind, op intrinsic.Op, t types.ID, pos source.Pos, args ...operand) operand {
	exprs := c.exprsOf(args)
	for i := range exprs {
		exprs[i] = c.b.Value(exprs[i])
	}
	return operand{expr: c.b.Expr(ir.Expr{Kind: kind, Type: t, Imm: uint32(op), Pos: pos}, exprs...), typ: t, pos: pos}
}

// castWide gives x, which may be wide, components of the given type.
func (c *checker) castWide(x *operand, scalar types.ID) {
	if t := c.m.Types.WithScalar(x.typ, scalar); !c.m.Types.IsWide(t) {
		c.cast(x, t)
	} else if t != x.typ {
		*x = c.wideExpr(ir.Convert, 0, t, x.pos, *x)
	}
}

// convertWide is convert for a long vector.
func (c *checker) convertWide(x *operand, t types.ID) bool {
	if !c.convertsWide(x.typ, t) {
		return false
	}
	c.castWide(x, c.m.Types.Innermost(t))
	return true
}

func (c *checker) convertsWide(from, to types.ID) bool {
	tb := &c.m.Types
	return tb.Form(from) == types.LongVector && tb.Form(to) == types.LongVector &&
		c.sameShape(from, to) && c.env.Converts(tb.Narrow(from), tb.Narrow(to))
}

// sameShape reports whether two wide types differ in no more than their components.
func (c *checker) sameShape(a, b types.ID) bool {
	return c.m.Types.WithInnermost(a, c.m.Types.Innermost(b)) == b
}

// wideOperands returns the wide type among args, or Invalid if they have several shapes or one that is not scalar.
func (c *checker) wideOperands(args ...operand) (wide types.ID) {
	for _, x := range args {
		switch {
		case x.typ.IsScalar():
		case !c.m.Types.IsWide(x.typ) || wide != types.Invalid && !c.sameShape(wide, x.typ):
			return types.Invalid
		default:
			wide = x.typ
		}
	}
	return wide
}

// wideOperation is operation where an operand is wide.
func (c *checker) wideOperation(op intrinsic.Op, x, y *operand, n *syntax.Node) (intrinsic.Op, types.ID) {
	tb := &c.m.Types
	wide := c.wideOperands(*x, *y)
	if tb.IsCooperative(wide) {
		scales := op == intrinsic.Mul && (c.convert(x, tb.Innermost(wide)) || c.convert(y, tb.Innermost(wide)))
		if scales || x.typ == y.typ && op >= intrinsic.Add && op <= intrinsic.Div {
			return op, wide
		}
		return op, types.Invalid
	}
	if wide == types.Invalid {
		return op, types.Invalid
	}
	// Stand-ins find the types, and the real operands are then converted alike.
	a, b := c.result(c.b.Zero(tb.Narrow(x.typ)), x.pos, runTime), c.result(c.b.Zero(tb.Narrow(y.typ)), y.pos, runTime)
	op, t := c.operation(op, &a, &b, n)
	if t == types.Invalid {
		return op, types.Invalid
	}
	c.castWide(x, a.typ.Scalar())
	c.castWide(y, b.typ.Scalar())
	if t.IsVector() {
		t = tb.WithScalar(wide, t)
	}
	return op, t
}

// wideUnary checks a prefix or postfix operator on wide x.
func (c *checker) wideUnary(n *syntax.Node, x operand) operand {
	narrow, isVector := c.m.Types.Narrow(x.typ), c.m.Types.Form(x.typ) == types.LongVector
	switch {
	case narrow.IsBool():
	case n.Op == token.Plus:
		return c.result(c.b.Value(x.expr), n.Pos, runTime)
	case n.Op == token.Minus:
		return c.wideExpr(ir.Intrinsic, intrinsic.Neg, x.typ, n.Pos, x)
	case n.Op == token.Tilde && isVector && narrow.IsInteger():
		return c.wideExpr(ir.Intrinsic, intrinsic.BitNot, x.typ, n.Pos, x)
	case (n.Op == token.Inc || n.Op == token.Dec) && isVector:
		return c.incrementWide(n, x)
	}
	return c.errorf(n.Pos, "'%s' cannot be applied to %s", n.Op, c.typeName(x.typ))
}

// incrementWide checks ++ and -- on a long vector. The passes know them only on numeric types.
func (c *checker) incrementWide(n *syntax.Node, x operand) operand {
	if !c.writable(&x, "change") {
		return operand{}
	}
	b, step := &c.b, 1.0
	if n.Op == token.Dec {
		step = -1
	}
	scalar := c.m.Types.Innermost(x.typ)
	by := b.Convert(scalar, b.Number(types.I32, step))
	if n.Kind != syntax.Postfix {
		return c.result(b.Compound(intrinsic.Add, x.expr, by), x.pos, runTime)
	}
	mark := b.Begin()
	b.Pin(x.expr)
	before := b.Snapshot(b.Copy(x.expr))
	b.Eval(b.Compound(intrinsic.Add, x.expr, by))
	return c.afterEffects(mark, c.result(before, x.pos, runTime))
}

// constructWide checks a constructor that gives a wide type, or that makes a scalar or vector from one.
func (c *checker) constructWide(t types.ID, pos source.Pos, args []operand) operand {
	tb := &c.m.Types
	scalar, x := tb.Narrow(t).Scalar(), args[0]
	switch {
	case len(args) == 1 && tb.IsWide(t) && tb.IsWide(x.typ) && c.sameShape(t, x.typ):
		c.castWide(&x, scalar)
		return c.result(c.b.Value(x.expr), pos, runTime)
	case len(args) == 1 && tb.IsWide(t) && x.typ.IsScalar():
		c.cast(&x, scalar)
		return c.assembleWide(t, pos, x)
	case tb.IsCooperative(t) || t.IsMatrix() || tb.IsWide(t) && tb.Array(t).Spec != 0:
		return c.errorf(pos, "%s cannot be made from (%s)", c.typeName(t), c.typeList(args))
	}
	mark, want := c.b.Begin(), tb.Lanes(t)
	var parts []operand
	for _, x := range args {
		if !x.typ.IsScalar() && !x.typ.IsVector() && (tb.Form(x.typ) != types.LongVector || tb.Array(x.typ).Spec != 0 && want > 1) || len(parts) == want {
			c.b.End(mark)
			return c.errorf(x.pos, "this argument does not fit the constructor of %s", c.typeName(t))
		}
		if x.constness == runTime || tb.IsWide(x.typ) {
			x = c.result(c.b.Snapshot(x.expr), x.pos, runTime)
		}
		for i := range min(tb.Lanes(x.typ), want-len(parts)) {
			part := c.part(x, c.b.Part(c.b.Copy(x.expr), i))
			c.cast(&part, scalar)
			parts = append(parts, part)
		}
	}
	switch {
	case len(parts) < want:
		c.b.End(mark)
		return c.errorf(pos, "%s needs %d components, but the arguments have %d", c.typeName(t), want, len(parts))
	case tb.IsWide(t):
		return c.afterEffects(mark, c.assembleWide(t, pos, parts...))
	}
	return c.afterEffects(mark, c.result(c.b.Construct(t, c.exprsOf(parts)...), pos, runTime))
}

// assembleWide makes a wide value from one scalar, or from one for each component.
func (c *checker) assembleWide(t types.ID, pos source.Pos, parts ...operand) operand {
	x := c.wideExpr(ir.Construct, 0, t, pos, parts...)
	x.constness = min(leastConstness(parts), specialized) // enough to initialize a constant
	return x
}

func (c *checker) anyWide(args []operand) bool {
	for i := range args {
		if c.m.Types.IsWide(args[i].typ) {
			return true
		}
	}
	return false
}

// callWideBuiltin checks a call of a built-in function that takes vectors of any size with long ones.
func (c *checker) callWideBuiltin(f *intrinsic.Function, pos source.Pos, args []operand) operand {
	tb := &c.m.Types
	wide := c.wideOperands(args...)
	o, ok := c.resolveForSize(f, args, 4)
	other, general := c.resolveForSize(f, args, 3)
	if tb.Form(wide) != types.LongVector || !ok || !general || o.Op != other.Op || o.Result().IsMatrix() ||
		o.Result().IsVector() && o.Result() == other.Result() || o.Flags&intrinsic.SplatResult != 0 || isInterpolation(o.Op) || o.Op == intrinsic.Repack || hasOtherWidth(o) {
		return c.errorf(pos, "no overload matches '%s(%s)'", f.Name, c.typeList(args))
	}
	for i := range args {
		x := &args[i]
		if o.Params[i].Mode == intrinsic.Out {
			if want := o.Param(tb, i).Scalar(); tb.Innermost(x.typ).Scalar() != want && !(takesAnyWidth(f) && x.typ == args[0].typ) {
				return c.errorf(x.pos, "argument %d of '%s' must hold %s", i+1, f.Name, want)
			}
			ok = c.writable(x, "pass as out") && ok
			continue
		}
		if !c.readable(x) {
			return operand{}
		}
		if !takesAnyWidth(f) || !tb.IsWide(x.typ) {
			c.castWide(x, o.Param(tb, i).Scalar())
		}
		if o.Params[i].Mode == intrinsic.Const && x.constness == runTime {
			ok = c.refuse(x.pos, "argument %d of '%s' must be a constant expression", i+1, f.Name)
		}
		x.expr = c.b.Value(x.expr)
	}
	if !ok || !c.checkCallRules(&builtinCall{Overload: o, name: f.Name, pos: pos, args: args}) {
		return operand{}
	}
	if o.Gate.Flags&intrinsic.Derivative != 0 {
		c.builtins.derivative = pos
	}
	t := o.Result()
	if t.IsVector() && takesAnyWidth(f) && t.IsSigned() {
		t = tb.WithScalar(wide, tb.Narrow(wide).Signed())
	} else if t.IsVector() && takesAnyWidth(f) {
		t = wide
	} else if t.IsVector() {
		t = tb.WithScalar(wide, t)
	}
	c.b.Pos = pos
	return c.result(c.b.Intrinsic(o.Op, 0, t, c.exprsOf(args)...), pos, runTime)
}

// resolveForSize resolves a call as if its long vectors had the given size.
func (c *checker) resolveForSize(f *intrinsic.Function, args []operand, size int) (intrinsic.Overload, bool) {
	given := make([]types.ID, len(args))
	for i, x := range args {
		if given[i] = x.typ; c.m.Types.IsWide(x.typ) {
			given[i] = types.Vector(c.m.Types.Innermost(x.typ), size)
		}
		switch t := given[i]; {
		case !takesAnyWidth(f) || !t.IsInteger():
		case t.IsScalar():
			given[i] = types.I32
		case x.typ != args[0].typ:
			return intrinsic.Overload{}, false
		case t.IsSigned():
			given[i] = t.WithScalar(types.I32)
		default:
			given[i] = t.WithScalar(types.U32)
		}
	}
	o, match := c.env.Resolve(f, &c.m.Types, given)
	return o, (match == intrinsic.Exact || match == intrinsic.Converted) && len(o.Params) == len(args)
}

// takesAnyWidth reports whether f, which otherwise works on 32 bits, works on long vectors of any integers.
func takesAnyWidth(f *intrinsic.Function) bool {
	switch f.Name {
	case "bitfieldExtract", "bitfieldInsert", "bitfieldReverse", "bitCount", "uaddCarry", "usubBorrow", "umulExtended", "imulExtended":
		return true
	}
	return false
}
