package glsl

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/spv"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// tensorType returns the type that tensorARM<element, args> stands for, or Invalid.
func (c *checker) tensorType(pos source.Pos, element types.ID, args []operand) types.ID {
	if !element.IsScalar() || len(args) != 1 {
		c.errorf(pos, "write a tensor's type as tensorARM<scalar type, rank>")
		return types.Invalid
	}
	needs := &tensors
	switch element {
	case types.BF16:
		needs = &bfloatTensors
	case types.E4M3:
		needs = &tensorsE4M3
	case types.E5M2:
		needs = &tensorsE5M2
	}
	if !c.require(needs, pos, "a tensor of "+element.String()) {
		return types.Invalid
	}
	rank, ok := c.constantInt(args[0], "a tensor's rank")
	if ok && rank >= 1 && rank <= types.MaxRank {
		return types.Tensor(element, int(rank))
	}
	if ok {
		c.errorf(args[0].pos, "a tensor's rank must be from 1 to %d, not %d", types.MaxRank, rank)
	}
	return types.Invalid
}

// callTensor checks a call of a function of GL_ARM_tensors. It reports false for any other name.
func (c *checker) callTensor(name string, pos source.Pos, args []operand) (operand, bool) {
	switch {
	case name != "tensorReadARM" && name != "tensorWriteARM" && name != "tensorSizeARM":
		return operand{}, false
	case !c.requireWord(&tensors, pos, name):
		return operand{}, true
	case name == "tensorSizeARM":
		return c.tensorSize(pos, args), true
	}
	return c.accessTensor(&builtinCall{name: name, pos: pos, args: args}, name == "tensorWriteARM"), true
}

func (c *checker) tensorSize(pos source.Pos, args []operand) operand {
	if len(args) != 2 || !args[0].typ.IsTensor() {
		return c.errorf(pos, "'tensorSizeARM' takes a tensor and a dimension, not (%s)", c.typeList(args))
	}
	b, tensor, dimension := &c.b, &args[0], &args[1]
	if !c.coerce(dimension, types.U32, "the dimension", 0) {
		return operand{}
	}
	if dimension.constness == runTime {
		return c.errorf(dimension.pos, "the dimension must be a constant expression")
	}
	if n, known := c.m.ConstantInt(b.F, dimension.expr); known && n >= int64(tensor.typ.Rank()) {
		return c.errorf(dimension.pos, "the dimension must be from 0 to %d for %s, not %d", tensor.typ.Rank()-1, tensor.typ, int32(n))
	}
	b.Pos = pos
	return c.result(b.Intrinsic(intrinsic.TensorSize, 0, types.U32, b.Value(tensor.expr), b.Value(dimension.expr)), pos, runTime)
}

func (c *checker) accessTensor(call *builtinCall, isWrite bool) operand {
	tb, b, args := &c.m.Types, &c.b, call.args
	if len(args) < 3 || !args[0].typ.IsTensor() {
		return c.errorf(call.pos, "'%s' takes a tensor, an array of coordinates and the data, not (%s)", call.name, c.typeList(args))
	}
	tensor, coordinates, data := &args[0], &args[1], &args[2]
	c.excuseRead(coordinates)
	if !c.checkAccess(call, !isWrite, isWrite) || !c.readable(coordinates) {
		return operand{}
	}
	if want := tb.ArrayOf(types.U32, tensor.typ.Rank()); coordinates.typ != want {
		given := c.typeName(coordinates.typ)
		if c.hasSpecializedSize(coordinates.typ) {
			given = "an array that a specialization constant sizes"
		}
		return c.errorf(coordinates.pos, "the coordinates in %s must be %s, not %s", tensor.typ, c.typeName(want), given)
	}
	if !c.checkTensorData(data, tensor.typ, isWrite) {
		return operand{}
	}
	options := c.tensorOperands(call, isWrite)
	if options == nil {
		return operand{}
	}
	if b.Pos = call.pos; isWrite {
		return c.result(b.Intrinsic(intrinsic.TensorWrite, 0, types.Void, b.Value(tensor.expr), b.Value(coordinates.expr), b.Value(data.expr), options[0]), call.pos, runTime)
	}
	// The tensor and the coordinates come before any side effect in the place of the data.
	mark := b.Begin()
	operands := append([]ir.ExprID{b.Snapshot(tensor.expr), b.Snapshot(coordinates.expr)}, options...)
	b.Pin(data.expr)
	b.Store(data.expr, b.Intrinsic(intrinsic.TensorRead, 0, data.typ, operands...))
	return c.result(b.Do(mark, 0), call.pos, runTime)
}

func (c *checker) checkTensorData(data *operand, tensor types.ID, isWrite bool) bool {
	tb, element := &c.m.Types, tensor.TensorElement()
	switch t := data.typ; {
	case t != element && (!t.IsArray() || tb.IsWide(t) || tb.Array(t).Elem != element):
		return c.refuse(data.pos, "the data of %s must be %s or an array of that, not %s", tensor, element, c.typeName(t))
	case c.isUnsized(t):
		return c.refuse(data.pos, "%s has no size, so it cannot say how many elements to access", c.describe(data))
	case isWrite:
		c.excuseRead(data)
		return c.readable(data)
	}
	return c.writable(data, "read a tensor into")
}

// tensorOperands checks the arguments after the data. It returns the gl_TensorOperands
// bits and any value that they call for, or nil after an error.
func (c *checker) tensorOperands(call *builtinCall, isWrite bool) []ir.ExprID {
	const nonTemporal, outOfBounds = int64(spv.TensorOperandsNontemporalARM), int64(spv.TensorOperandsOutOfBoundsValueARM)
	args, element := call.args[3:], call.args[0].typ.TensorElement()
	if len(args) == 0 {
		return []ir.ExprID{c.b.Int(0)}
	}
	mask, ok := c.constantInt(args[0], "the tensor operands")
	count := 1
	if mask&outOfBounds != 0 {
		count++
	}
	switch {
	case !ok:
	case mask&^(nonTemporal|outOfBounds) != 0:
		c.errorf(args[0].pos, "the tensor operands must be made of gl_TensorOperands values")
	case isWrite && count > 1:
		c.errorf(args[0].pos, "only 'tensorReadARM' takes gl_TensorOperandsOutOfBoundsValueARM")
	case len(args) < count:
		c.errorf(args[0].pos, "gl_TensorOperandsOutOfBoundsValueARM must be followed by the value")
	case len(args) > count:
		c.errorf(args[count].pos, "the tensor operands do not call for this argument")
	case count == 1:
		return []ir.ExprID{c.b.Int(int(mask))}
	case args[1].typ != element:
		c.errorf(args[1].pos, "the out-of-bounds value must be %s, not %s", element, c.typeName(args[1].typ))
	case args[1].constness == runTime:
		c.errorf(args[1].pos, "the out-of-bounds value must be a constant expression")
	default:
		return []ir.ExprID{c.b.Int(int(mask)), c.b.Value(args[1].expr)}
	}
	return nil
}
