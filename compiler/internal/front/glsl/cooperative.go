package glsl

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// callCooperative checks a call of a function of GL_KHR_cooperative_matrix. It reports false for any other name.
func (c *checker) callCooperative(name string, pos source.Pos, args []operand) (operand, bool) {
	switch {
	case name != "coopMatLoad" && name != "coopMatStore" && name != "coopMatMulAdd":
		return operand{}, false
	case !c.requireWord(&cooperativeMatrices, pos, name):
		return operand{}, true
	case name == "coopMatMulAdd":
		return c.multiplyAdd(pos, args), true
	}
	return c.transferMatrix(name, pos, args), true
}

func (c *checker) transferMatrix(name string, pos source.Pos, args []operand) operand {
	tb, b := &c.m.Types, &c.b
	if len(args) != 5 || !tb.IsCooperative(args[0].typ) || !args[1].typ.IsArray() || tb.IsWide(args[1].typ) {
		return c.errorf(pos, "'%s' takes a matrix, an array, an index into it, a stride and a layout, not (%s)", name, c.typeList(args))
	}
	matrix, memory, element, stride, order := &args[0], &args[1], &args[2], &args[3], &args[4]
	if t := tb.Part(memory.typ, 0); !t.IsScalar() && !t.IsVector() || t.IsBool() || memory.space != ir.Storage && memory.space != ir.Shared {
		return c.errorf(memory.pos, "'%s' needs an array of numeric scalars or vectors, in a buffer or in shared memory", name)
	}
	if !c.coerce(element, types.U32, "the index", 0) || !c.coerce(stride, types.U32, "the stride", 0) ||
		!c.coerce(order, types.I32, "the layout", 0) || !c.checkIndex(memory, element) {
		return operand{}
	}
	if n, known := c.m.ConstantInt(b.F, order.expr); order.constness == runTime || known && n != 0 && n != 1 {
		return c.errorf(order.pos, "the layout must be gl_CooperativeMatrixLayoutRowMajor or gl_CooperativeMatrixLayoutColumnMajor")
	}
	b.Pos = pos
	first := c.part(*memory, b.Index(memory.expr, element.expr))
	if name == "coopMatStore" {
		if !c.writable(&first, "store to") {
			return operand{}
		}
		return c.result(b.Intrinsic(intrinsic.CoopMatStore, 0, types.Void, first.expr, b.Value(matrix.expr), b.Value(stride.expr), b.Value(order.expr)), pos, runTime)
	}
	if !c.readable(&first) || !c.writable(matrix, "load into") {
		return operand{}
	}
	mark := b.Begin()
	b.Store(matrix.expr, b.Intrinsic(intrinsic.CoopMatLoad, 0, matrix.typ, first.expr, b.Value(stride.expr), b.Value(order.expr)))
	return c.result(b.Do(mark, 0), pos, runTime)
}

func (c *checker) multiplyAdd(pos source.Pos, args []operand) operand {
	const saturating = 16
	tb := &c.m.Types
	if len(args) < 3 || len(args) > 4 ||
		tb.Form(args[0].typ) != types.MatrixA || tb.Form(args[1].typ) != types.MatrixB || tb.Form(args[2].typ) != types.MatrixAccumulator {
		return c.errorf(pos, "'coopMatMulAdd' takes matrices whose uses are A, B and accumulator, not (%s)", c.typeList(args))
	}
	a, b, sum := tb.Array(args[0].typ), tb.Array(args[1].typ), tb.Array(args[2].typ)
	differ := func(x, y types.Array) bool { return x.Spec == 0 && y.Spec == 0 && x.Len != y.Len }
	if differ(a, sum) || differ(tb.Array(a.Elem), b) || differ(tb.Array(b.Elem), tb.Array(sum.Elem)) || a.Workgroup != b.Workgroup || a.Workgroup != sum.Workgroup {
		return c.errorf(pos, "'coopMatMulAdd' needs matrices of one scope with the sizes MxK, KxN and MxN, not (%s)", c.typeList(args[:3]))
	}
	var flags int64
	if len(args) == 4 {
		var ok bool
		if flags, ok = c.constantInt(args[3], "the last argument"); !ok {
			return operand{}
		}
		if flags&^saturating != 0 || flags != 0 && !tb.Innermost(sum.Elem).IsInteger() {
			return c.errorf(args[3].pos, "the last argument must be 0, or for integers gl_MatrixOperandsSaturatingAccumulation")
		}
	}
	return c.wideExpr(ir.Intrinsic, intrinsic.CoopMatMulAdd, args[2].typ, pos, args[0], args[1], args[2], operand{expr: c.b.Int(int(flags))})
}
