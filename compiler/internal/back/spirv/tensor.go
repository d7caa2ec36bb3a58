package spirv

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/spv"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

func (e *emitter) tensorType(t types.ID) id {
	if !e.o.Vulkan {
		e.errorf("OpenGL has no tensors")
	}
	element := e.typeID(t.TensorElement())
	e.requireArithmetic(e.traits[element])
	e.require(spv.CapabilityTensorsARM)
	return e.declare(spv.OpTypeTensorARM, 0, 0, element, e.uint(uint32(t.Rank())))
}

// accessTensor writes a TensorRead or a TensorWrite.
func (e *emitter) accessTensor(x ir.ExprID) id {
	args, isWrite := e.f.Args(x), e.f.Exprs[x].IsOp(intrinsic.TensorWrite)
	p := e.path(args[0])
	operands := []uint32{e.loadStored(&p), e.value(args[1])}
	if args = args[2:]; isWrite {
		operands, args = append(operands, e.value(args[0])), args[1:]
	}
	mask, at := spv.TensorOperands(e.constantArg(args[0])), len(operands)
	if operands = append(operands, 0); len(args) > 1 {
		outside := e.value(args[1])
		if operands = append(operands, outside); e.traits[outside]&isConstant == 0 {
			e.diags.Errorf(e.f.Exprs[args[1]].Pos, "SPIR-V cannot compute this value from specialization constants, and needs a constant here")
		}
	}
	if scope, coherent := coherence(p.flags); e.memoryModel && coherent {
		mask |= spv.TensorOperandsNonPrivateElementARM | spv.TensorOperandsMakeElementVisibleARM>>word(isWrite)
		operands = append(operands, e.memoryScope(scope))
	} else if e.memoryModel && p.flags.Has(types.NonPrivate) {
		mask |= spv.TensorOperandsNonPrivateElementARM
	}
	if operands[at] = uint32(mask); mask == 0 {
		operands = operands[:at]
	}
	if isWrite {
		e.do(spv.OpTensorWriteARM, operands...)
		return 0
	}
	return e.op(spv.OpTensorReadARM, e.typeID(e.f.Type(x)), operands...)
}
