package spirv

import (
	"github.com/rules-shader/rules_shader/compiler/internal/layout"
	"github.com/rules-shader/rules_shader/compiler/internal/spv"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A form is what SPIR-V's types say beyond the IR's. One IR type has a SPIR-V type
// for each layout that it is stored in. Values have the zero form.
type form struct {
	layout.Rules
	format types.Format // of a storage image
	// bufferBlock marks a storage block in the Uniform class, as SPIR-V had them before 1.3.
	bufferBlock bool
}

// laidOut reports whether the host sees the bytes, so that bools are stored as integers.
func (f form) laidOut() bool { return f.Packing != types.NoPacking }

type typeKey struct {
	t types.ID
	form
}

type arrayKey struct {
	element, length id
	stride          int
}

type typeCache struct {
	numeric [256]id
	known   map[typeKey]id
	arrays  map[arrayKey]id
	// forward lists the pointer types that are only announced so far.
	forward []types.ID
	// open counts the types being declared.
	open int
}

// typeID returns the type of values of t.
func (e *emitter) typeID(t types.ID) id {
	if !t.IsNumeric() {
		return e.storedType(t, form{})
	}
	slot := &e.numeric[uint8(t>>4)]
	if *slot == 0 {
		*slot = e.numericType(t)
	}
	return *slot
}

func (e *emitter) numericType(t types.ID) id {
	switch {
	case t.IsMatrix():
		column := e.typeID(t.Column())
		return e.define(spv.OpTypeMatrix, 0, e.traits[column], column, uint32(t.Columns()))
	case t.IsVector():
		scalar := e.typeID(t.Scalar())
		return e.define(spv.OpTypeVector, 0, e.traits[scalar], scalar, uint32(t.Rows()))
	}
	var narrow traits
	switch t {
	case types.Bool:
		return e.define(spv.OpTypeBool, 0, 0)
	case types.BF16:
		e.require(spv.CapabilityBFloat16TypeKHR)
		return e.define(spv.OpTypeFloat, 0, hasBFloat16, 16, uint32(spv.FPEncodingBFloat16KHR))
	case types.E4M3, types.E5M2:
		e.require(spv.CapabilityFloat8EXT)
		return e.define(spv.OpTypeFloat, 0, hasFloat8, 8, uint32(spv.FPEncodingFloat8E4M3EXT)+word(t == types.E5M2))
	case types.F64:
		e.require(spv.CapabilityFloat64)
	case types.I64, types.U64:
		e.require(spv.CapabilityInt64)
	case types.F16:
		narrow = hasFloat16
	case types.I16, types.U16:
		narrow = hasInt16
	case types.I8, types.U8:
		narrow = hasInt8
	}
	if t.IsFloat() {
		return e.define(spv.OpTypeFloat, 0, narrow, uint32(t.Bits()))
	}
	return e.define(spv.OpTypeInt, 0, narrow, uint32(t.Bits()), word(t.IsSigned()))
}

func word(b bool) uint32 {
	if b {
		return 1
	}
	return 0
}

// storedType returns the type that holds t in a form.
func (e *emitter) storedType(t types.ID, f form) id {
	switch t.Kind() {
	case types.KindScalar, types.KindVector, types.KindMatrix:
		if t.IsBool() && f.laidOut() {
			t = t.WithScalar(types.U32)
		}
		return e.typeID(t)
	case types.KindVoid:
		return e.declare(spv.OpTypeVoid, 0, 0)
	case types.KindSampler:
		return e.declare(spv.OpTypeSampler, 0, 0)
	case types.KindImage:
		image := e.imageType(t.Image(), f.format)
		if i := t.Image(); i.Class != types.Combined || e.isBareImage(i) {
			return image
		}
		return e.declare(spv.OpTypeSampledImage, 0, 0, image)
	case types.KindAtomicCounter:
		return e.typeID(types.U32)
	case types.KindAccelerationStructure:
		if !e.isRayTracingStage() {
			e.require(spv.CapabilityRayQueryKHR)
		}
		return e.declare(spv.OpTypeAccelerationStructureKHR, 0, 0)
	case types.KindTensor:
		return e.tensorType(t)
	case types.KindRayQuery:
		if t == types.HitObject {
			e.require(spv.CapabilityShaderInvocationReorderEXT)
			return e.declare(spv.OpTypeHitObjectEXT, 0, 0)
		}
		e.require(spv.CapabilityRayQueryKHR)
		return e.declare(spv.OpTypeRayQueryKHR, 0, 0)
	case types.KindPointer:
		f = form{}
	}
	return e.tableType(t, f)
}

func (e *emitter) tableType(t types.ID, f form) id {
	f.RowMajor = f.RowMajor && e.layouts.Of(t, f.Rules).Rules.RowMajor
	key := typeKey{t, f}
	if known := e.known[key]; known != 0 {
		return known
	}
	if e.known == nil {
		e.known = make(map[typeKey]id)
	}
	e.open++
	var result id
	switch t.Kind() {
	case types.KindArray:
		result = e.arrayType(t, f)
	case types.KindStruct:
		result = e.structType(t, f)
	default:
		// Announcing every pointer first breaks cycles, and keeps long chains off the stack.
		e.require(spv.CapabilityPhysicalStorageBufferAddresses)
		result = e.newID(0)
		e.declarations = write(e.declarations, spv.OpTypeForwardPointer, result, uint32(spv.StorageClassPhysicalStorageBuffer))
		e.forward = append(e.forward, t)
	}
	e.known[key] = result
	for ; e.open == 1 && len(e.forward) > 0; e.forward = e.forward[1:] {
		e.completePointer(e.forward[0])
	}
	e.open--
	return result
}

func (e *emitter) completePointer(t types.ID) {
	const class = spv.StorageClassPhysicalStorageBuffer
	f := e.blockForm(t.Pointee())
	block := e.storedType(t.Pointee(), f)
	e.requireStorage(block, class, false)
	e.scalarLayout = e.scalarLayout || f.Packing == types.ScalarPacking
	e.declarations = write(e.declarations, spv.OpTypePointer, e.known[typeKey{t: t}], uint32(class), block)
}

// blockForm returns the form that a block, or an array of them, gives itself.
func (e *emitter) blockForm(t types.ID) form {
	return form{Rules: layout.Rules{Packing: e.m.Types.Struct(e.m.Types.Innermost(t)).Packing}}
}

// memberForm returns the form of a member of a struct that has form f.
func memberForm(f form, member *types.Member) form {
	rowMajor := f.laidOut() && (f.RowMajor || member.Flags.Has(types.RowMajor))
	return form{Rules: layout.Rules{Packing: f.Packing, RowMajor: rowMajor}, format: member.Format}
}

func (e *emitter) pointerType(class spv.StorageClass, pointee id) id {
	return e.declare(spv.OpTypePointer, 0, 0, uint32(class), pointee)
}

// length returns the length of an array as a constant, or zero if it has none.
func (e *emitter) length(a types.Array) id {
	if a.Spec == 0 {
		if a.Len == types.Unsized {
			return 0
		}
		return e.uint(a.Len)
	}
	if g := &e.globals[a.Spec]; g.isValue {
		return g.id
	}
	e.diags.Errorf(e.m.Globals[a.Spec].Pos, "SPIR-V cannot compute this array length from specialization constants: "+
		"it allows only integer and boolean operators")
	return e.uint(1)
}

func (e *emitter) arrayType(t types.ID, f form) id {
	a := e.m.Types.Array(t)
	if a.Form != types.PlainArray {
		return e.wideType(a)
	}
	key := arrayKey{element: e.storedType(a.Elem, f), length: e.length(a)}
	if f.laidOut() && !e.m.Types.IsBlock(t) {
		key.stride = e.layouts.Of(t, f.Rules).Stride
	}
	if known := e.arrays[key]; known != 0 {
		return known
	}
	var result id
	if traits := e.traits[key.element] | isAggregate; key.length == 0 {
		result = e.define(spv.OpTypeRuntimeArray, 0, traits, key.element)
	} else {
		result = e.define(spv.OpTypeArray, 0, traits, key.element, key.length)
	}
	if key.stride != 0 {
		e.decorate(result, spv.DecorationArrayStride, uint32(key.stride))
	}
	if e.arrays == nil {
		e.arrays = make(map[arrayKey]id)
	}
	e.arrays[key] = result
	return result
}

func (e *emitter) structType(t types.ID, f form) id {
	s := e.m.Types.Struct(t)
	mark := len(e.stack)
	for i := range s.Members {
		e.push(e.storedType(s.Members[i].Type, memberForm(f, &s.Members[i])))
	}
	members := e.pop(mark)
	e.limit(len(members), spv.MaxMembers, "members in a struct")
	_, some := e.traitsOf(members)
	result := e.define(spv.OpTypeStruct, 0, some|isAggregate, members...)
	e.name(result, s.Name)
	if f.bufferBlock {
		e.decorate(result, spv.DecorationBufferBlock)
	} else if s.Block {
		e.decorate(result, spv.DecorationBlock)
	}
	var fields []layout.Field
	if f.laidOut() {
		fields = e.layouts.Of(t, f.Rules).Fields
	}
	for i := range s.Members {
		member, at := &s.Members[i], site{result, i}
		e.names = writeText(e.names, spv.OpMemberName, shortName(member.Name), result, uint32(i))
		if fields != nil {
			e.place(at, fields[i])
		}
		if s.Block {
			e.qualify(at, member.Type, &member.Qualifiers)
		} else if e.isRelaxed(member.Type, member.Precision) {
			e.annotate(at, spv.DecorationRelaxedPrecision)
		}
	}
	return result
}

// place says where a member's bytes are.
func (e *emitter) place(at site, field layout.Field) {
	e.limit(field.Offset>>1, 1<<31-1, "pairs of bytes before a member of a block")
	e.annotate(at, spv.DecorationOffset, uint32(field.Offset))
	if matrix := field.Innermost(); matrix.Type.IsMatrix() {
		order := spv.DecorationColMajor
		if matrix.Rules.RowMajor {
			order = spv.DecorationRowMajor
		}
		e.annotate(at, order)
		e.annotate(at, spv.DecorationMatrixStride, uint32(matrix.Stride))
	}
}

// pairType returns the struct in which an instruction gives two results.
func (e *emitter) pairType(first, second types.ID) id {
	a, b := e.typeID(first), e.typeID(second)
	return e.declare(spv.OpTypeStruct, 0, e.traits[a]|e.traits[b]|isAggregate, a, b)
}

// isBareImage reports whether a combined sampler has no sampler in SPIR-V. Texel buffers lost theirs in 1.6.
func (e *emitter) isBareImage(i types.Image) bool {
	return i.Dim == types.DimBuffer && e.version >= spv.Version16
}

func (e *emitter) imageType(i types.Image, format types.Format) id {
	storage := i.Class == types.StorageImage
	require := func(sampled, stored spv.Capability) {
		if storage {
			sampled = stored
		}
		e.require(sampled)
	}
	dim := spv.Dim(i.Dim)
	switch {
	case i.Dim == types.DimTile:
		dim = spv.DimTileImageDataEXT
		e.require(spv.CapabilityTileImageColorReadAccessEXT)
	case i.Class == types.Subpass:
		dim = spv.DimSubpassData
		e.require(spv.CapabilityInputAttachment)
		if !e.o.Vulkan {
			e.errorf("OpenGL has no subpass inputs")
		}
	case i.Dim == types.Dim1D:
		require(spv.CapabilitySampled1D, spv.CapabilityImage1D)
	case i.Dim == types.DimCube && i.Arrayed:
		require(spv.CapabilitySampledCubeArray, spv.CapabilityImageCubeArray)
	case i.Dim == types.DimBuffer:
		require(spv.CapabilitySampledBuffer, spv.CapabilityImageBuffer)
	case i.Dim == types.DimExternal:
		dim = spv.Dim2D
	case i.Dim == types.DimRect && e.o.Vulkan:
		e.errorf("Vulkan has no rectangle textures")
	case i.Dim == types.DimRect:
		require(spv.CapabilitySampledRect, spv.CapabilityImageRect)
	}
	if storage && i.Multisampled {
		e.require(spv.CapabilityStorageImageMultisample)
		if i.Arrayed {
			e.require(spv.CapabilityImageMSArray)
		}
	}
	if i.Scalar.Bits() == 64 {
		e.require(spv.CapabilityInt64ImageEXT)
	}
	e.need(spv.ImageFormat(format).Needs())
	sampled := 1 + word(storage || i.Class == types.Subpass)
	return e.declare(spv.OpTypeImage, 0, 0, e.typeID(i.Scalar), uint32(dim), word(i.Shadow), word(i.Arrayed),
		word(i.Multisampled), sampled, uint32(format))
}
