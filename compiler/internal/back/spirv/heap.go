package spirv

import (
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/spv"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

func (e *emitter) untypedPointer(class spv.StorageClass) id {
	return e.declare(spv.OpTypeUntypedPointerKHR, 0, 0, uint32(class))
}

// heapVariable returns the resource heap or the sampler heap.
func (e *emitter) heapVariable(ofSamplers bool) id {
	heap := &e.heaps[word(ofSamplers)]
	if *heap == 0 {
		const class = spv.StorageClassUniformConstant
		e.require(spv.CapabilityUntypedPointersKHR)
		e.require(spv.CapabilityDescriptorHeapEXT)
		*heap = e.define(spv.OpUntypedVariableKHR, e.untypedPointer(class), 0, uint32(class))
		e.decorate(*heap, spv.DecorationBuiltIn, uint32([...]spv.BuiltIn{spv.BuiltInResourceHeapEXT, spv.BuiltInSamplerHeapEXT}[word(ofSamplers)]))
		e.interfaces = append(e.interfaces, *heap)
	}
	return *heap
}

// heapArray declares a view of a heap as an array of one kind of descriptor. The storage v is that of its elements.
func (e *emitter) heapArray(g *ir.Global, v variable) variable {
	if !g.Read && !g.Written {
		return v // it has no binding to keep
	}
	e.requireVersion(spv.Version14, "descriptor heaps need")
	element := e.m.Types.Part(g.Type, 0)
	v.id = e.heapVariable(element.Kind() == types.KindSampler)
	descriptor := e.storedType(element, v.form)
	if element.IsStruct() {
		e.requireStorage(descriptor, v.class, false)
		descriptor = e.declare(spv.OpTypeBufferEXT, 0, 0, uint32(v.class))
	}
	var stride id
	if g.Stride.IsSet() {
		stride = e.uint(uint32(g.Stride.Int()))
	} else {
		stride = e.define(spv.OpConstantSizeOfEXT, e.typeID(types.U32), 0, descriptor)
	}
	v.heap = e.define(spv.OpTypeRuntimeArray, 0, 0, descriptor)
	e.annotations = write(e.annotations, spv.OpDecorateId, v.heap, uint32(spv.DecorationArrayStrideIdEXT), stride)
	return v
}

// selectDescriptor follows an Index into a heap: to a handle, or through the descriptor of a buffer to its block.
func (e *emitter) selectDescriptor(p *path, x ir.ExprID) {
	index := e.indexValue(e.f.Arg(x, 1))
	p.id = e.op(spv.OpUntypedAccessChainKHR, e.untypedPointer(spv.StorageClassUniformConstant), p.heap, p.id, index)
	p.t, p.heap = e.f.Type(x), 0
	if p.untyped = !p.t.IsStruct(); !p.untyped {
		p.id = e.op(spv.OpBufferPointerEXT, e.pointerType(p.class, e.storedType(p.t, p.form)), p.id)
	}
}
