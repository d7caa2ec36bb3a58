package glsl

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Vulkan and most other targets count, find and move bits only in 32-bit integers.
// This file builds the overloads for other widths from those.

func hasOtherWidth(o intrinsic.Overload) bool {
	switch o.Op {
	case intrinsic.BitCount, intrinsic.FindLSB, intrinsic.FindMSB, intrinsic.BitfieldReverse, intrinsic.BitfieldExtract, intrinsic.BitfieldInsert:
		return o.Scalar.Bits() != 32
	}
	return false
}

func (c *checker) bitsOfOtherWidth(call *builtinCall, args []ir.ExprID, inputs constness) operand {
	mark := c.b.Begin()
	var e ir.ExprID
	if call.Scalar.Bits() == 64 {
		e = c.bitsOfHalves(call.Op, args[0])
	} else {
		e = c.bitsOfWidened(call.Op, args)
	}
	return c.afterEffects(mark, c.result(c.b.Convert(call.Result(), e), call.pos, inputs))
}

func (c *checker) bitsOfWidened(op intrinsic.Op, args []ir.ExprID) ir.ExprID {
	b, t := &c.b, c.b.F.Type(args[0])
	bits, wide := t.Bits(), t.WithScalar(types.I32)
	if op == intrinsic.BitCount || op == intrinsic.BitfieldReverse || t.IsUnsigned() {
		t, wide = t.Unsigned(), wide.Unsigned()
	}
	args[0] = b.Convert(wide, b.Convert(t, args[0]))
	for i := max(len(args)-2, 1); i < len(args); i++ {
		args[i] = b.Convert(types.I32, args[i]) // the offset and the count
	}
	switch op {
	case intrinsic.BitfieldReverse:
		return b.Op(intrinsic.ShiftRight, wide, b.Op(op, wide, args...), b.Uint(32-bits))
	case intrinsic.BitfieldInsert:
		args[1] = b.Convert(wide, args[1])
	case intrinsic.BitCount, intrinsic.FindLSB, intrinsic.FindMSB:
		wide = wide.Signed()
	}
	return b.Op(op, wide, args...)
}

func (c *checker) bitsOfHalves(op intrinsic.Op, x ir.ExprID) ir.ExprID {
	b, t := &c.b, c.b.F.Type(x)
	ints, uints := t.WithScalar(types.I32), t.WithScalar(types.U32)
	if x = b.Snapshot(x); op == intrinsic.FindMSB && t.IsSigned() { // of a negative number, it finds the highest zero
		x = b.Snapshot(b.Op(intrinsic.BitXor, t, b.Copy(x), b.Op(intrinsic.ShiftRight, t, x, b.Uint(63))))
	}
	low := b.Op(op, ints, b.Convert(uints, b.Copy(x)))
	high := b.Op(op, ints, b.Convert(uints, b.Op(intrinsic.ShiftRight, t, x, b.Uint(32))))
	if op == intrinsic.BitCount {
		return b.Op(intrinsic.Add, ints, low, high)
	}
	// A half without a bit gives -1, which this keeps, and which is the least as an int and the greatest as a uint.
	high = b.Op(intrinsic.BitOr, ints, high, b.Int(32))
	if op == intrinsic.FindMSB {
		return b.Op(intrinsic.Max, ints, low, high)
	}
	return b.Convert(ints, b.Op(intrinsic.Min, uints, b.Convert(uints, low), b.Convert(uints, high)))
}
