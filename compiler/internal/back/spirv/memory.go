package spirv

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/spv"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

const anyCoherent = types.Coherent | types.DeviceCoherent | types.QueueFamilyCoherent | types.WorkgroupCoherent |
	types.SubgroupCoherent | types.ShaderCallCoherent

// coherence returns the scope in which the memory model must show an access, if there is one.
func coherence(flags types.Flags) (scope spv.Scope, coherent bool) {
	switch {
	case flags.Has(types.DeviceCoherent):
		return spv.ScopeDevice, true
	case flags.Has(types.Coherent | types.Volatile | types.QueueFamilyCoherent):
		return spv.ScopeQueueFamily, true
	case flags.Has(types.WorkgroupCoherent):
		return spv.ScopeWorkgroup, true
	case flags.Has(types.SubgroupCoherent):
		return spv.ScopeSubgroup, true
	}
	return spv.ScopeShaderCallKHR, flags.Has(types.ShaderCallCoherent)
}

// memoryScope returns a memory scope as an operand.
func (e *emitter) memoryScope(scope spv.Scope) id {
	if scope == spv.ScopeDevice && e.memoryModel {
		e.require(spv.CapabilityVulkanMemoryModelDeviceScope)
	}
	e.wantsMemoryModel = e.wantsMemoryModel || scope == spv.ScopeQueueFamily
	return e.uint(uint32(scope))
}

// defaultScope is that of GLSL's atomics and barriers that name none.
func (e *emitter) defaultScope() spv.Scope {
	if e.memoryModel {
		return spv.ScopeQueueFamily
	}
	return spv.ScopeDevice
}

// semantics returns memory semantics as an operand.
func (e *emitter) semantics(s spv.MemorySemantics) id {
	const ofModel = spv.MemorySemanticsMakeAvailable | spv.MemorySemanticsMakeVisible |
		spv.MemorySemanticsOutputMemory | spv.MemorySemanticsVolatile
	e.wantsMemoryModel = e.wantsMemoryModel || s&ofModel != 0
	return e.uint(uint32(s))
}

// appendAccess appends the memory operands of a load or store.
func (e *emitter) appendAccess(operands []uint32, p *path, isStore bool) []uint32 {
	if p.align == 0 && !e.memoryModel {
		return operands
	}
	at := len(operands)
	operands = append(operands, 0)
	var mask spv.MemoryAccess
	if p.align != 0 {
		mask |= spv.MemoryAccessAligned
		operands = append(operands, max(p.align, e.scalarBytes(p.t)))
	}
	// Without the model, only a reference's own qualifier has no decoration to say it.
	if p.flags.Has(types.Volatile) && !p.t.IsOpaque() {
		mask |= spv.MemoryAccessVolatile
	}
	if e.memoryModel && isShared(p.class) {
		if scope, coherent := coherence(p.flags); coherent {
			mask |= spv.MemoryAccessNonPrivatePointer | spv.MemoryAccessMakePointerVisible>>word(isStore)
			operands = append(operands, e.memoryScope(scope))
		} else if p.flags.Has(types.NonPrivate) {
			mask |= spv.MemoryAccessNonPrivatePointer
		}
	}
	if operands[at] = uint32(mask); mask == 0 {
		return operands[:at]
	}
	return operands
}

// scalarBytes returns the size of the largest scalar in t, which every address of t is a multiple of.
func (e *emitter) scalarBytes(t types.ID) uint32 {
	size := 1
	e.m.Types.Contains(t, func(part types.ID) bool {
		if part.IsNumeric() {
			size = max(size, part.Bits()/8)
		} else if part.IsPointer() {
			size = 8
		}
		return false
	})
	return uint32(size)
}

func isShared(class spv.StorageClass) bool {
	return class == spv.StorageClassUniform || class == spv.StorageClassStorageBuffer ||
		class == spv.StorageClassWorkgroup || class == spv.StorageClassPhysicalStorageBuffer
}

// atomic works on a resolved path. The arguments are the data, then any scope and semantics.
func (e *emitter) atomic(op intrinsic.Op, p *path, args []ir.ExprID) id {
	in := e.row(op, p.t)
	if in == nil {
		return 0
	}
	if p.t.IsInteger() && p.t.Bits() == 64 {
		e.require(spv.CapabilityInt64Atomics)
	}
	e.requireArithmetic(e.traits[e.typeID(p.t)])
	data, orderings := 1, 1
	switch in.Opcode {
	case spv.OpAtomicLoad:
		data = 0
	case spv.OpAtomicCompareExchange:
		data, orderings = 2, 2
	}
	scope, given := e.defaultScope(), args[data:]
	if len(given) > 0 {
		scope = spv.Scope(e.constantArg(given[0]))
	}
	operands := append(make([]id, 0, 6), p.id, e.memoryScope(scope))
	for i := range orderings {
		var s spv.MemorySemantics
		if len(given) > 0 {
			s = spv.MemorySemantics(e.constantArg(given[1+2*i]) | e.constantArg(given[2+2*i]))
		}
		if e.memoryModel && p.flags.Has(types.Volatile) {
			s |= spv.MemorySemanticsVolatile
		}
		operands = append(operands, e.semantics(meaningful(s)))
	}
	for i := range data {
		operands = append(operands, e.value(args[i]))
	}
	if data == 2 { // SPIR-V has the comparator last
		operands[4], operands[5] = operands[5], operands[4]
	}
	if in.Opcode == spv.OpAtomicStore {
		e.do(in.Opcode, operands...)
		return 0
	}
	return e.op(in.Opcode, e.typeID(p.t), operands...)
}

const (
	anyOrder   = spv.MemorySemanticsAcquire | spv.MemorySemanticsRelease | spv.MemorySemanticsAcquireRelease
	anyStorage = spv.MemorySemanticsUniformMemory | spv.MemorySemanticsWorkgroupMemory |
		spv.MemorySemanticsImageMemory | spv.MemorySemanticsOutputMemory | spv.MemorySemanticsAtomicCounterMemory
)

// meaningful drops an order that applies to no storage, and storage that nothing orders. Vulkan forbids both.
func meaningful(s spv.MemorySemantics) spv.MemorySemantics {
	if s&anyOrder == 0 || s&anyStorage == 0 {
		return s & spv.MemorySemanticsVolatile
	}
	return s
}

// barrier writes a barrier whose row ends with a memory scope and semantics.
func (e *emitter) barrier(x ir.ExprID, in *intrinsic.Instruction) {
	op, n := e.f.Exprs[x].Op(), len(in.Operands)
	scope, s := spv.Scope(e.rowConstant(x, in.Operands[n-2])), spv.MemorySemantics(e.rowConstant(x, in.Operands[n-1]))
	explicit := op == intrinsic.ControlBarrier || op == intrinsic.ScopedMemoryBarrier
	switch {
	case op == intrinsic.Barrier && e.m.Entry.Stage == stage.TessControl && e.memoryModel:
		s = spv.MemorySemanticsAcquireRelease | spv.MemorySemanticsOutputMemory
	case op == intrinsic.Barrier && e.m.Entry.Stage == stage.TessControl:
		scope, s = spv.ScopeInvocation, 0
	case scope == spv.ScopeDevice && !explicit:
		scope = e.defaultScope()
	}
	if e.o.Vulkan && s&spv.MemorySemanticsAtomicCounterMemory != 0 {
		s = s&^spv.MemorySemanticsAtomicCounterMemory | spv.MemorySemanticsUniformMemory
	}
	if scope == spv.ScopeSubgroup && !explicit {
		e.require(spv.CapabilityGroupNonUniform)
	}
	if s = meaningful(s); in.Opcode == spv.OpControlBarrier {
		e.do(in.Opcode, e.uint(e.rowConstant(x, in.Operands[0])), e.memoryScope(scope), e.semantics(s))
	} else if s != 0 {
		e.do(in.Opcode, e.memoryScope(scope), e.semantics(s))
	}
}
