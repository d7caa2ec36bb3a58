package c

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A formula gives an operation whose components depend on one another, from its
// operands p. Each takes the same steps as package constant, so that it rounds alike.
type formula func(x *expander, op intrinsic.Op, result types.ID, p []ir.ExprID) ir.ExprID

func formulaFor(op intrinsic.Op, operand types.ID) formula {
	switch op {
	case intrinsic.Any, intrinsic.All:
		return (*expander).reduce
	case intrinsic.AllEqual, intrinsic.AnyNotEqual:
		if operand.IsVector() || operand.IsMatrix() {
			return (*expander).reduce
		}
	case intrinsic.Dot, intrinsic.Length, intrinsic.Distance, intrinsic.Normalize, intrinsic.Cross,
		intrinsic.FaceForward, intrinsic.Reflect, intrinsic.Refract:
		return (*expander).geometric
	case intrinsic.MatMul, intrinsic.OuterProduct, intrinsic.Transpose, intrinsic.Determinant, intrinsic.Inverse:
		return (*expander).matrix
	}
	return nil
}

func (x *expander) reduce(op intrinsic.Op, _ types.ID, p []ir.ExprID) ir.ExprID {
	kind := ir.Or
	if op == intrinsic.All || op == intrinsic.AllEqual {
		kind = ir.And
	}
	join := func(a, b ir.ExprID) ir.ExprID { return x.Logical(kind, a, b) }
	return x.chain(max(x.M.Types.Len(x.F.Type(p[0])), 1), join, func(i int) ir.ExprID {
		if len(p) == 1 {
			return x.part(p[0], i)
		}
		return x.Op(op, types.Bool, x.part(p[0], i), x.part(p[1], i))
	})
}

func (x *expander) add(a, b ir.ExprID) ir.ExprID { return x.op(intrinsic.Add, a, b) }
func (x *expander) sub(a, b ir.ExprID) ir.ExprID { return x.op(intrinsic.Sub, a, b) }
func (x *expander) mul(a, b ir.ExprID) ir.ExprID { return x.op(intrinsic.Mul, a, b) }

func (x *expander) dot(a, b ir.ExprID) ir.ExprID {
	return x.typed(intrinsic.Dot, x.F.Type(a).Scalar(), a, b)
}

func (x *expander) isNegative(a ir.ExprID) ir.ExprID {
	return x.typed(intrinsic.Less, types.Bool, a, x.Zero(x.F.Type(a)))
}

func (x *expander) geometric(op intrinsic.Op, result types.ID, p []ir.ExprID) ir.ExprID {
	a, scalar := p[0], result.Scalar()
	switch op {
	case intrinsic.Dot:
		return x.chain(x.F.Type(a).Rows(), x.add, func(i int) ir.ExprID { return x.mul(x.part(a, i), x.part(p[1], i)) })
	case intrinsic.Length:
		if x.F.Type(a).IsScalar() {
			return x.op(intrinsic.Abs, a)
		}
		return x.op(intrinsic.Sqrt, x.dot(a, a))
	case intrinsic.Distance:
		return x.typed(intrinsic.Length, scalar, x.sub(a, p[1]))
	case intrinsic.Normalize:
		return x.op(intrinsic.Div, a, x.typed(intrinsic.Length, scalar, a))
	case intrinsic.Cross:
		return x.build(result, func(i int) ir.ExprID {
			j, k := (i+1)%3, (i+2)%3
			return x.sub(x.mul(x.part(a, j), x.part(p[1], k)), x.mul(x.part(p[1], j), x.part(a, k)))
		})
	case intrinsic.FaceForward:
		return x.Ternary(x.isNegative(x.dot(p[2], p[1])), x.Copy(a), x.op(intrinsic.Neg, a))
	}
	normal := p[1]
	d := x.let("along", x.dot(normal, a))
	if op == intrinsic.Reflect {
		return x.sub(a, x.mul(x.add(d, d), normal))
	}
	one, eta := x.Number(scalar, 1), x.Convert(scalar, p[2])
	k := x.let("square", x.sub(one, x.mul(x.mul(eta, eta), x.sub(one, x.mul(d, d)))))
	bend := x.add(x.mul(eta, d), x.op(intrinsic.Sqrt, k))
	return x.Ternary(x.isNegative(k), x.Zero(result), x.sub(x.mul(eta, a), x.mul(bend, normal)))
}

func (x *expander) matrix(op intrinsic.Op, result types.ID, p []ir.ExprID) ir.ExprID {
	a, t := p[0], x.F.Type(p[0])
	all := []int{0, 1, 2, 3}[:t.Rows()]
	switch {
	case op == intrinsic.OuterProduct:
		return x.build(result, func(c int) ir.ExprID { return x.mul(a, x.part(p[1], c)) })
	case op == intrinsic.Transpose:
		return x.buildLanes(result, func(c, r int) ir.ExprID { return x.part(x.part(a, r), c) })
	case op == intrinsic.Determinant:
		return x.determinant(a, all, all)
	case op == intrinsic.Inverse:
		d := x.let("scale", x.typed(intrinsic.Determinant, t.Scalar(), a))
		return x.build(result, func(c int) ir.ExprID {
			column := x.build(t.Column(), func(r int) ir.ExprID { return x.cofactor(a, all, all, r, c) })
			return x.let("column", x.op(intrinsic.Div, column, d))
		})
	case t.IsVector():
		return x.build(result, func(c int) ir.ExprID { return x.dot(a, x.part(p[1], c)) })
	case result.IsMatrix():
		return x.build(result, func(c int) ir.ExprID { return x.typed(op, result.Column(), a, x.part(p[1], c)) })
	}
	return x.chain(t.Columns(), x.add, func(c int) ir.ExprID { return x.mul(x.part(a, c), x.part(p[1], c)) })
}

// determinant is that of the given columns and rows of m.
func (x *expander) determinant(m ir.ExprID, columns, rows []int) ir.ExprID {
	return x.chain(len(rows), x.add, func(r int) ir.ExprID {
		element := x.part(x.part(m, columns[0]), rows[r])
		if len(rows) == 1 {
			return element
		}
		return x.mul(element, x.cofactor(m, columns, rows, 0, r))
	})
}

func (x *expander) cofactor(m ir.ExprID, columns, rows []int, c, r int) ir.ExprID {
	without := func(list []int, i int) []int { return append(list[:i:i], list[i+1:]...) }
	d := x.determinant(m, without(columns, c), without(rows, r))
	if (c+r)%2 == 1 {
		return x.sub(x.Zero(x.F.Type(d)), d)
	}
	return d
}
