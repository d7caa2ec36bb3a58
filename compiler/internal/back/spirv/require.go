package spirv

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/spv"
)

// requirements are what the module asks of its consumer, in order of first need.
type requirements struct {
	capabilities []spv.Capability
	extensions   []string
	imports      []importedSet
	// rawModes are the execution modes that the author asked for by number.
	rawModes [][]uint32
	// stored lists the narrow scalars that a storage capability allows.
	stored traits
	// usesInterlock asks for one of the interlock modes.
	usesInterlock bool
	// reportedVersion keeps one version that is too old to one error.
	reportedVersion bool
}

func (e *emitter) has(c spv.Capability) bool { return slices.Contains(e.capabilities, c) }

// require declares a capability, and the extension that has it in the module's version.
func (e *emitter) require(c spv.Capability) {
	c = e.equivalent(c)
	if e.has(c) {
		return
	}
	e.capabilities = append(e.capabilities, c)
	needs := c.Needs()
	switch {
	case needs.Version <= e.version:
	case needs.Extension != "":
		e.extend(needs.Extension)
	case needs.Version != spv.Never && c >= spv.CapabilityGroupNonUniform && c <= spv.CapabilityGroupNonUniformQuad:
		e.requireVersion(needs.Version, "subgroup operations need")
	default:
		e.requireVersion(min(needs.Version, spv.Version16), "this feature needs")
	}
	switch c {
	case spv.CapabilityRayTracingKHR:
		e.requireVersion(spv.Version14, "ray tracing needs")
	case spv.CapabilityVulkanMemoryModel:
		e.requireVersion(spv.Version13, "the Vulkan memory model needs")
	case spv.CapabilityMeshShadingEXT:
		e.requireVersion(spv.Version14, "mesh shading needs")
	case spv.CapabilityWorkgroupMemoryExplicitLayoutKHR:
		e.requireVersion(spv.Version14, "shared blocks need")
	case spv.CapabilityAtomicFloat16AddEXT:
		e.extend("SPV_EXT_shader_atomic_float_add") // it defines the instruction
	}
}

// equivalent returns the capability that does c's job in the module's version.
func (e *emitter) equivalent(c spv.Capability) spv.Capability {
	if (c == spv.CapabilityShaderLayer || c == spv.CapabilityShaderViewportIndex) && e.version < spv.Version15 {
		return spv.CapabilityShaderViewportIndexLayerEXT
	}
	return c
}

// requireAll declares the capabilities of a row, or else the one that the grammar names.
func (e *emitter) requireAll(capabilities []spv.Capability, fallback spv.Needs) {
	for _, c := range capabilities {
		e.require(c)
	}
	if len(capabilities) == 0 {
		e.need(fallback)
	}
}

// need declares what the grammar asks for an opcode or operand.
func (e *emitter) need(needs spv.Needs) {
	if needs.Capability != spv.CapabilityShader {
		e.require(needs.Capability)
	} else if needs.Version > e.version && needs.Extension != "" {
		e.extend(needs.Extension)
	}
}

func (e *emitter) extend(extension string) {
	if !slices.Contains(e.extensions, extension) {
		e.extensions = append(e.extensions, extension)
	}
}

func (e *emitter) requireVersion(v spv.Version, whatNeeds string) {
	if e.version >= v || e.reportedVersion {
		return
	}
	e.reportedVersion = true
	env := lowestEnvironment(v)
	if v == spv.Version14 {
		env = lowestEnvironment(spv.Version15)
	}
	e.errorf("%s SPIR-V %s, and the target is SPIR-V %s: use --target-env=%s or later", whatNeeds, v, e.version, env)
}

// requireArithmetic allows every use of the narrow scalars in t.
func (e *emitter) requireArithmetic(t traits) {
	if t&hasFloat16 != 0 {
		e.require(spv.CapabilityFloat16)
	}
	if t&hasInt16 != 0 {
		e.require(spv.CapabilityInt16)
	}
	if t&hasInt8 != 0 {
		e.require(spv.CapabilityInt8)
	}
}

// requireNarrowUse asks for narrow arithmetic unless the instruction only loads or
// widens, which the storage capabilities allow on devices that have no such arithmetic.
func (e *emitter) requireNarrowUse(op spv.Op, resultType id, operands []uint32) {
	switch op {
	case spv.OpFConvert, spv.OpSConvert, spv.OpUConvert, spv.OpCopyObject:
		return
	case spv.OpLoad:
		if e.traits[resultType]&isAggregate == 0 {
			return
		}
	}
	_, some := e.traitsOf(idOperands(op, operands))
	e.requireArithmetic(some | e.traits[resultType])
}

// requireStorage allows the narrow scalars of a type in memory of a class.
func (e *emitter) requireStorage(t id, class spv.StorageClass, bufferBlock bool) {
	narrow := e.traits[t] & hasNarrow
	if narrow == 0 {
		return
	}
	var for16, for8 spv.Capability
	switch class {
	case spv.StorageClassStorageBuffer, spv.StorageClassPhysicalStorageBuffer:
		for16, for8 = spv.CapabilityStorageBuffer16BitAccess, spv.CapabilityStorageBuffer8BitAccess
	case spv.StorageClassUniform:
		for16, for8 = spv.CapabilityUniformAndStorageBuffer16BitAccess, spv.CapabilityUniformAndStorageBuffer8BitAccess
		if bufferBlock {
			for16 = spv.CapabilityStorageBuffer16BitAccess
		}
	case spv.StorageClassPushConstant:
		for16, for8 = spv.CapabilityStoragePushConstant16, spv.CapabilityStoragePushConstant8
	case spv.StorageClassInput, spv.StorageClassOutput:
		for16, for8 = spv.CapabilityStorageInputOutput16, spv.CapabilityInt8
	default:
		e.requireArithmetic(narrow)
		return
	}
	e.stored |= narrow
	if narrow&^has8Bits != 0 {
		e.require(for16)
	}
	if narrow&has8Bits != 0 {
		e.require(for8)
	}
}

func (e *emitter) finishRequirements() {
	e.requireArithmetic(e.seen &^ e.stored)
	if e.memoryModel {
		e.require(spv.CapabilityVulkanMemoryModel)
	}
}

// glsl adds an instruction of GLSL.std.450.
func (e *emitter) glsl(instruction spv.GLSL, resultType id, operands ...id) id {
	var room [8]uint32
	return e.op(spv.OpExtInst, resultType, append(append(room[:0], e.importSet("GLSL.std.450"), uint32(instruction)), operands...)...)
}

// An importedSet is a set of extended instructions.
type importedSet struct {
	name string
	id   id
}

func (e *emitter) importSet(name string) id {
	at := slices.IndexFunc(e.imports, func(s importedSet) bool { return s.name == name })
	if at < 0 {
		at, e.imports = len(e.imports), append(e.imports, importedSet{name, e.newID(0)})
	}
	return e.imports[at].id
}

// preamble returns the sections before the entry point.
func (e *emitter) preamble() []uint32 {
	words := e.stack[:0]
	for _, c := range e.capabilities {
		words = write(words, spv.OpCapability, uint32(c))
	}
	for _, extension := range e.extensions {
		words = writeText(words, spv.OpExtension, extension)
	}
	for _, set := range e.imports {
		words = writeText(words, spv.OpExtInstImport, set.name, set.id)
	}
	addressing, model := spv.AddressingModelLogical, spv.MemoryModelGLSL450
	if e.has(spv.CapabilityPhysicalStorageBufferAddresses) {
		addressing = spv.AddressingModelPhysicalStorageBuffer64
	}
	if e.memoryModel {
		model = spv.MemoryModelVulkan
	}
	return write(words, spv.OpMemoryModel, uint32(addressing), uint32(model))
}
