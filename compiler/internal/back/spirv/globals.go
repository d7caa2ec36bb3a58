package spirv

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/spv"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A variable is how a global or local exists in SPIR-V.
type variable struct {
	id id
	// isValue says that id is the value itself, and otherwise it is a pointer.
	isValue bool
	class   spv.StorageClass
	form    form
	// flags are the memory qualifiers, those that the storage implies included.
	flags types.Flags
	// heap is, for an array in a descriptor heap, the type that the heap is indexed as.
	heap id
}

// declareGlobals declares every global. What cannot be a constant initial value is
// stored by the current function, which is the entry.
func (e *emitter) declareGlobals() {
	e.f = e.m.Init
	sharedBlocks := 0
	for i := 1; i < len(e.m.Globals); i++ {
		if g := &e.m.Globals[i]; g.Space == ir.Shared && e.m.Types.IsBlock(g.Type) {
			sharedBlocks++
		}
	}
	// Lowering may add a global after a type that needs it, but never a specialization constant.
	for _, constants := range [...]bool{true, false} {
		for i := 1; i < len(e.m.Globals) && !e.tooLarge; i++ {
			g := &e.m.Globals[i]
			if constants != (g.Space == ir.Constant || g.Space == ir.Specialization) {
				continue
			}
			e.pos = g.Pos
			e.globals[i] = e.declareGlobal(g)
			if sharedBlocks > 1 && g.Space == ir.Shared {
				e.decorate(e.globals[i].id, spv.DecorationAliased)
			}
		}
	}
}

func (e *emitter) declareGlobal(g *ir.Global) variable {
	switch {
	case g.Space == ir.Specialization:
		value, _ := e.m.Constant(e.f, g.Init)
		v := variable{id: e.specializationConstant(value), isValue: true}
		e.name(v.id, g.Name)
		e.decorate(v.id, spv.DecorationSpecId, uint32(g.ConstantID.Int()))
		return v
	case g.Space == ir.Constant && e.f.Exprs[g.Init].Kind == ir.Const:
		return variable{isValue: true} // declared on first use
	}
	var initial, computed id
	if g.Init != 0 && g.Space != ir.Shared {
		if initial = e.value(g.Init); e.traits[initial]&isConstant == 0 {
			initial, computed = 0, initial
		} else if g.Space == ir.Constant {
			e.name(initial, g.Name)
			return variable{id: initial, isValue: true}
		}
	}

	v := e.storageOf(g)
	if g.Flags.Has(types.InHeap) {
		return e.heapArray(g, v)
	}
	stored := e.storedType(g.Type, v.form)
	e.requireStorage(stored, v.class, v.form.bufferBlock)
	if g.Init != 0 && g.Space == ir.Shared {
		initial = e.null(stored) // the only initial value that shared memory can have
	}
	v.id = e.globalVariable(stored, v.class, initial)
	if computed != 0 {
		e.do(spv.OpStore, v.id, computed)
	}
	if g.BuiltinID().SPIRV(e.m.Entry.Stage) == nil || e.o.Debug { // a BuiltIn decoration says enough
		e.name(v.id, g.Name)
	}
	e.decorateGlobal(g, &v)
	return v
}

func (e *emitter) globalVariable(t id, class spv.StorageClass, initial id) id {
	e.globalCount++
	e.limit(e.globalCount, spv.MaxGlobals-16, "global variables") // OpEntryPoint must hold them all
	operands := [2]uint32{uint32(class), initial}
	v := e.define(spv.OpVariable, e.pointerType(class, t), 0, operands[:1+word(initial != 0)]...)
	if e.version >= spv.Version14 || class == spv.StorageClassInput || class == spv.StorageClassOutput {
		e.interfaces = append(e.interfaces, v)
	}
	return v
}

var storageClasses = [...]spv.StorageClass{
	ir.Private: spv.StorageClassPrivate, ir.Constant: spv.StorageClassPrivate,
	ir.Input: spv.StorageClassInput, ir.Output: spv.StorageClassOutput,
	ir.Uniform: spv.StorageClassUniform, ir.Storage: spv.StorageClassStorageBuffer,
	ir.PushConstant: spv.StorageClassPushConstant, ir.Shared: spv.StorageClassWorkgroup,
	ir.TaskPayload: spv.StorageClassTaskPayloadWorkgroupEXT,
	ir.RayPayload:  spv.StorageClassRayPayloadKHR, ir.IncomingRayPayload: spv.StorageClassIncomingRayPayloadKHR,
	ir.CallableData: spv.StorageClassCallableDataKHR, ir.IncomingCallableData: spv.StorageClassIncomingCallableDataKHR,
	ir.HitAttribute: spv.StorageClassHitAttributeKHR, ir.ShaderRecord: spv.StorageClassShaderRecordBufferKHR,
	ir.HitObjectAttribute: spv.StorageClassHitObjectAttributeEXT, ir.TileImage: spv.StorageClassTileImageEXT,
}

// storageOf chooses a global's class and form.
func (e *emitter) storageOf(g *ir.Global) variable {
	v := variable{class: storageClasses[g.Space], form: form{format: g.Format}, flags: g.Flags & types.MemoryFlags}
	isBlock := e.m.Types.IsBlock(g.Type)
	if isBlock {
		v.form = e.blockForm(g.Type)
	}
	packing := v.form.Packing
	switch g.Space {
	case ir.Uniform:
		e.scalarLayout = e.scalarLayout || packing == types.Std430
		if e.m.Types.Innermost(g.Type) == types.AtomicCounter {
			v.class = spv.StorageClassAtomicCounter
			e.requireAtomicCounters()
		} else if !isBlock {
			v.class = spv.StorageClassUniformConstant
		}
	case ir.Storage:
		if e.version < spv.Version13 && e.m.Entry.Modes.Has(ir.StorageBufferClass|ir.VariablePointers) {
			e.extend("SPV_KHR_storage_buffer_storage_class")
		} else if e.version < spv.Version13 {
			v.class, v.form.bufferBlock = spv.StorageClassUniform, true
		}
	case ir.Shared:
		v.flags |= types.WorkgroupCoherent
		if isBlock {
			e.requireSharedBlock(g.Type, v.form)
			return v
		}
	case ir.Input:
		if e.isVolatile(g.BuiltinID()) {
			v.flags |= types.Volatile
		}
	case ir.HitObjectAttribute:
		e.require(spv.CapabilityShaderInvocationReorderEXT)
	case ir.PushConstant:
		if !e.o.Vulkan {
			e.errorf("OpenGL has no push constants")
		}
	}
	e.scalarLayout = e.scalarLayout || packing == types.ScalarPacking
	return v
}

func (e *emitter) requireAtomicCounters() {
	if e.o.Vulkan {
		e.errorf("Vulkan has no atomic counters: use a uint in a buffer block")
	}
	e.require(spv.CapabilityAtomicStorage)
}

func (e *emitter) requireSharedBlock(t types.ID, f form) {
	e.require(spv.CapabilityWorkgroupMemoryExplicitLayoutKHR)
	e.sharedScalarLayout = e.sharedScalarLayout || f.Packing == types.ScalarPacking
	narrow := e.traits[e.storedType(t, f)]
	if narrow&has8Bits != 0 {
		e.require(spv.CapabilityWorkgroupMemoryExplicitLayout8BitAccessKHR)
	}
	if narrow&hasNarrow&^has8Bits != 0 {
		e.require(spv.CapabilityWorkgroupMemoryExplicitLayout16BitAccessKHR)
	}
}

// isVolatile reports whether a built-in input can change while the shader runs.
func (e *emitter) isVolatile(b intrinsic.Builtin) bool {
	if b == 0 || b.SPIRV(e.m.Entry.Stage) == nil {
		return false
	}
	switch b.SPIRV(e.m.Entry.Stage).BuiltIn {
	case spv.BuiltInHelperInvocation:
		return e.version >= spv.Version16
	case spv.BuiltInRayTmaxKHR:
		return e.m.Entry.Stage == stage.Intersection
	case spv.BuiltInSubgroupSize, spv.BuiltInSubgroupLocalInvocationId, spv.BuiltInSubgroupEqMask, spv.BuiltInSubgroupGeMask,
		spv.BuiltInSubgroupGtMask, spv.BuiltInSubgroupLeMask, spv.BuiltInSubgroupLtMask:
		return e.isRayTracingStage() && e.m.Entry.Stage != stage.AnyHit
	}
	return false
}

func (e *emitter) isRayTracingStage() bool { return stage.RayTracing.Has(e.m.Entry.Stage) }

func (e *emitter) decorateGlobal(g *ir.Global, v *variable) {
	q := g.Qualifiers
	inner := e.m.Types.Innermost(g.Type)
	switch b := g.BuiltinID(); {
	case b == intrinsic.FragColor || b == intrinsic.FragData:
		q.Builtin, q.Location = 0, types.Num(0)
	case b != 0:
		e.requireBuiltin(b)
		q.Flags |= v.flags
		if g.Type.IsArray() {
			q.Flags &^= types.PerPrimitive // the arrays of indices are so by nature
		}
		if g.Space == ir.Input && e.m.Entry.Stage == stage.Fragment && inner.IsInteger() {
			q.Flags |= types.Flat
		}
	case e.m.Types.IsBlock(inner):
		e.leaveToMembers(&q, e.m.Types.Struct(inner))
	}
	if g.Space >= ir.TaskPayload && g.Space != ir.TileImage || g.Space == ir.Uniform && e.o.Vulkan {
		q.Location = 0 // of a payload, it only matches a call to its variable
	}
	if (inner.IsImage() || inner.IsTensor()) && e.m.Types.Part(g.Type, 0).IsArray() {
		q.Flags &^= types.ReadOnly | types.WriteOnly // spirv-val looks through only one dimension
	}
	at := site{v.id, -1}
	e.qualify(at, g.Type, &q)
	if g.XfbBuffer.IsSet() && g.Space == ir.Output && e.m.Entry.Modes.Has(ir.TransformFeedback) {
		e.decorate(v.id, spv.DecorationXfbBuffer, uint32(g.XfbBuffer.Int()))
		stride := g.XfbStride
		if buffer := g.XfbBuffer.Int(); buffer < len(e.m.Entry.XfbStrides) {
			stride = max(stride, e.m.Entry.XfbStrides[buffer])
		}
		e.annotateNumber(at, spv.DecorationXfbStride, stride)
	}
	if isBound(g) {
		e.bind(g, v)
	}
	e.decorateAliasing(v.id, g.Type, g.Flags)
}

// leaveToMembers drops from a block's qualifiers those that its members repeat.
func (e *emitter) leaveToMembers(q *types.Qualifiers, block *types.Struct) {
	q.Flags &= types.Patch | types.PerPrimitive | types.PerVertex | types.MemoryFlags
	q.XfbOffset, q.Precision = 0, 0
	if len(block.Members) > 0 && block.Members[0].Location.IsSet() {
		q.Location = 0
	}
}

func isBound(g *ir.Global) bool {
	return (g.Space == ir.Uniform || g.Space == ir.Storage) && g.Binding.IsSet()
}

// binding returns where the host binds a global. OpenGL has one set.
func (e *emitter) binding(g *ir.Global) (set, binding int) {
	if !e.o.Vulkan && g.FlatBinding.IsSet() {
		return 0, g.FlatBinding.Int()
	}
	return g.Set.Int(), g.Binding.Int()
}

func (e *emitter) bind(g *ir.Global, v *variable) {
	set, binding := e.binding(g)
	if e.o.Vulkan {
		e.decorate(v.id, spv.DecorationDescriptorSet, uint32(set))
	}
	e.decorate(v.id, spv.DecorationBinding, uint32(binding))
	e.annotateNumber(site{v.id, -1}, spv.DecorationInputAttachmentIndex, g.Attachment)
	if v.class == spv.StorageClassAtomicCounter {
		e.decorate(v.id, spv.DecorationOffset, uint32(g.Offset.Int()))
	}
	if !g.Type.IsArray() {
		return
	}
	if array := e.m.Types.Array(g.Type); array.Elem.IsArray() && e.o.Vulkan {
		e.errorf("Vulkan has no arrays of arrays of blocks: use one dimension")
	} else if array.Len == types.Unsized {
		e.require(spv.CapabilityRuntimeDescriptorArray)
	}
}

// decorateAliasing says whether the buffer references that a variable holds may overlap others.
func (e *emitter) decorateAliasing(v id, t types.ID, flags types.Flags) {
	if !e.m.Types.Innermost(t).IsPointer() {
		return
	}
	if flags.Has(types.Restrict) {
		e.decorate(v, spv.DecorationRestrictPointer)
	} else {
		e.decorate(v, spv.DecorationAliasedPointer)
	}
}

func (e *emitter) annotateNumber(at site, d spv.Decoration, n types.Number) {
	if n.IsSet() {
		e.annotate(at, d, uint32(n.Int()))
	}
}

var flagDecorations = [...]struct {
	flags      types.Flags
	decoration spv.Decoration
}{
	{types.Flat, spv.DecorationFlat}, {types.NoPerspective, spv.DecorationNoPerspective},
	{types.Centroid, spv.DecorationCentroid}, {types.PerSample, spv.DecorationSample},
	{types.Patch, spv.DecorationPatch}, {types.PerPrimitive, spv.DecorationPerPrimitiveEXT},
	{types.PerVertex, spv.DecorationPerVertexKHR}, {types.Invariant, spv.DecorationInvariant},
	{types.ReadOnly, spv.DecorationNonWritable}, {types.WriteOnly, spv.DecorationNonReadable},
	{types.Restrict, spv.DecorationRestrict}, {types.Volatile, spv.DecorationVolatile},
	{anyCoherent, spv.DecorationCoherent},
}

// qualify decorates a global or a block's member.
func (e *emitter) qualify(at site, t types.ID, q *types.Qualifiers) {
	flags := q.Flags
	switch {
	case e.memoryModel:
		flags &^= anyCoherent | types.Volatile // each access says it instead
	case flags.Has(types.Volatile) && q.Builtin == 0:
		flags |= types.Coherent
	}
	if flags.Has(types.PerPrimitive) && e.m.Entry.Stage == stage.Fragment && !e.m.Types.IsBlock(t) && e.m.Types.Contains(t, isDiscrete) {
		flags |= types.Flat // which GLSL leaves implied
	}
	if at.member < 0 && e.m.Types.Innermost(t).IsPointer() {
		flags &^= types.MemoryFlags
	}
	for i := 0; flags != 0 && i < len(flagDecorations); i++ {
		if row := flagDecorations[i]; flags.Has(row.flags) {
			e.annotate(at, row.decoration)
			if row.flags != types.Patch || e.m.Entry.Stage == stage.TessControl {
				e.need(row.decoration.Needs())
			}
		}
	}
	if e.isRelaxed(t, q.Precision) {
		e.annotate(at, spv.DecorationRelaxedPrecision)
	}
	if q.Builtin != 0 {
		e.decorateBuiltin(at, intrinsic.Builtin(q.Builtin))
	} else {
		e.annotateNumber(at, spv.DecorationLocation, q.Location)
	}
	e.annotateNumber(at, spv.DecorationComponent, q.Component)
	e.annotateNumber(at, spv.DecorationIndex, q.Index)
	e.annotateNumber(at, spv.DecorationOffset, q.XfbOffset)
	if q.Stream.Int() != 0 && at.member < 0 {
		e.require(spv.CapabilityGeometryStreams)
		e.annotateNumber(at, spv.DecorationStream, q.Stream)
	}
}

func isDiscrete(t types.ID) bool { return t.IsInteger() || t.Scalar() == types.F64 }

func (e *emitter) decorateBuiltin(at site, b intrinsic.Builtin) {
	row := b.SPIRV(e.m.Entry.Stage)
	if row == nil {
		e.errorf("SPIR-V has no built-in variable for gl_%s", b)
		return
	}
	e.annotate(at, spv.DecorationBuiltIn, uint32(row.BuiltIn))
	// These members of gl_PerVertex need their capabilities only if they are used.
	if b != intrinsic.PointSize && b != intrinsic.ClipDistance && b != intrinsic.CullDistance {
		e.requireBuiltin(b)
	}
}

func (e *emitter) requireBuiltin(b intrinsic.Builtin) {
	if row := b.SPIRV(e.m.Entry.Stage); row != nil {
		e.requireAll(row.Capabilities, row.BuiltIn.Needs())
	}
}

// slots lists where the host finds each resource, input, output and constant.
func (e *emitter) slots() []target.Slot {
	slots := make([]target.Slot, 0, len(e.m.Globals))
	for i := 1; i < len(e.m.Globals); i++ {
		g := &e.m.Globals[i]
		slot := target.Slot{Name: g.Name}
		if e.m.Types.IsBlock(g.Type) {
			slot.Name = e.m.Types.Struct(e.m.Types.Innermost(g.Type)).Name
		}
		switch {
		case isBound(g):
			slot.Kind = "binding"
			slot.Set, slot.Index = e.binding(g)
		case g.Space == ir.Specialization:
			slot.Kind, slot.Index = "constant_id", g.ConstantID.Int()
		case g.Location.IsSet() && g.Space < ir.Storage:
			slot.Kind, slot.Index = "location", g.Location.Int()
		default:
			continue
		}
		slot.Spelling = slot.Name
		slots = append(slots, slot)
	}
	return slots
}
