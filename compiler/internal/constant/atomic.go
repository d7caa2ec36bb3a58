package constant

import "github.com/rules-shader/rules_shader/compiler/internal/intrinsic"

// Combines returns the pure operation by which an atomic one joins memory with its operand, or zero.
func Combines(atomic intrinsic.Op) intrinsic.Op {
	switch atomic {
	case intrinsic.AtomicAdd:
		return intrinsic.Add
	case intrinsic.AtomicMin:
		return intrinsic.Min
	case intrinsic.AtomicMax:
		return intrinsic.Max
	case intrinsic.AtomicAnd:
		return intrinsic.BitAnd
	case intrinsic.AtomicOr:
		return intrinsic.BitOr
	case intrinsic.AtomicXor:
		return intrinsic.BitXor
	}
	return 0
}

// IsAtomic reports whether op is an atomic operation on a variable, as opposed to an image or a counter.
func IsAtomic(op intrinsic.Op) bool {
	return Combines(op) != 0 || op == intrinsic.AtomicExchange || op == intrinsic.AtomicCompSwap ||
		op == intrinsic.AtomicLoad || op == intrinsic.AtomicStore
}

// IsBarrier reports whether op makes the invocations of a workgroup wait for one another.
func IsBarrier(op intrinsic.Op) bool {
	return op == intrinsic.Barrier || op == intrinsic.ControlBarrier
}

// IsIdle reports whether op does nothing where one invocation runs at a time: it orders memory, or is a hint.
func IsIdle(op intrinsic.Op) bool {
	switch op {
	case intrinsic.MemoryBarrier, intrinsic.MemoryBarrierAtomicCounter, intrinsic.MemoryBarrierBuffer, intrinsic.MemoryBarrierShared,
		intrinsic.MemoryBarrierImage, intrinsic.GroupMemoryBarrier, intrinsic.ScopedMemoryBarrier, intrinsic.Assume:
		return true
	}
	return false
}
