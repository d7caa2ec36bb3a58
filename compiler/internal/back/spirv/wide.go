package spirv

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/spv"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// wideType declares a long vector or a cooperative matrix, which is the same in every layout.
func (e *emitter) wideType(a types.Array) id {
	scalar := e.typeID(e.m.Types.Innermost(a.Elem))
	e.requireArithmetic(e.traits[scalar])
	if a.Form == types.LongVector {
		e.require(spv.CapabilityLongVectorEXT)
		if a.Spec == 0 && a.Len > 4 { // tools know this form better
			return e.declare(spv.OpTypeVector, 0, e.traits[scalar], scalar, a.Len)
		}
		return e.declare(spv.OpTypeVectorIdEXT, 0, e.traits[scalar], scalar, e.length(a))
	}
	e.require(spv.CapabilityCooperativeMatrixKHR)
	if e.traits[scalar]&hasBFloat16 != 0 {
		e.require(spv.CapabilityBFloat16CooperativeMatrixKHR)
	} else if e.traits[scalar]&hasFloat8 != 0 {
		e.require(spv.CapabilityFloat8CooperativeMatrixEXT)
	}
	e.wantsMemoryModel = true
	scope := e.uint(uint32(spv.ScopeSubgroup) - word(a.Workgroup))
	return e.declare(spv.OpTypeCooperativeMatrixKHR, 0, e.traits[scalar],
		scalar, scope, e.length(a), e.length(e.m.Types.Array(a.Elem)), e.uint(uint32(a.Form-types.MatrixA)))
}

// wideSplat returns the wide value with a scalar in every component.
func (e *emitter) wideSplat(t types.ID, scalar id) id {
	typeID, a := e.typeID(t), e.m.Types.Array(t)
	if a.Form != types.LongVector {
		return e.composite(typeID, scalar)
	}
	if a.Spec != 0 {
		e.require(spv.CapabilityReplicatedCompositesEXT)
		return e.op(spv.OpCompositeConstructReplicateEXT, typeID, scalar)
	}
	mark := len(e.stack)
	for range a.Len {
		e.push(scalar)
	}
	return e.composite(typeID, e.pop(mark)...)
}

// scaleMatrix multiplies a cooperative matrix by a scalar, on either side.
func (e *emitter) scaleMatrix(t types.ID, matrix, scale operand) id {
	if matrix.t != t {
		matrix, scale = scale, matrix
	}
	return e.op(spv.OpMatrixTimesScalar, e.typeID(t), matrix.id, scale.id)
}

func (e *emitter) cooperative(x ir.ExprID) id {
	t, args := e.f.Type(x), e.f.Args(x)
	switch op := e.f.Exprs[x].Op(); op {
	case intrinsic.CoopMatLength:
		return e.convert(t, types.U32, e.op(spv.OpCooperativeMatrixLengthKHR, e.typeID(types.U32), e.typeID(e.f.Type(args[0]))))
	case intrinsic.CoopMatMulAdd:
		mask := e.constantArg(args[3])
		for i, of := range [...]types.ID{e.f.Type(args[0]), e.f.Type(args[1]), e.f.Type(args[2]), t} {
			mask |= word(e.m.Types.Innermost(of).IsSigned()) << i
		}
		return e.op(spv.OpCooperativeMatrixMulAddKHR, e.typeID(t), e.value(args[0]), e.value(args[1]), e.value(args[2]), mask)
	default:
		p := e.path(args[0])
		e.resolve(&p)
		operands := []uint32{p.id}
		if op == intrinsic.CoopMatStore {
			operands = append(operands, e.value(args[1]))
		}
		operands = append(operands, e.value(args[len(args)-1]), e.value(args[len(args)-2]))
		if operands = e.appendAccess(operands, &p, op == intrinsic.CoopMatStore); op == intrinsic.CoopMatStore {
			e.do(spv.OpCooperativeMatrixStoreKHR, operands...)
			return 0
		}
		return e.op(spv.OpCooperativeMatrixLoadKHR, e.typeID(t), operands...)
	}
}
