package spirv

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/spv"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// imageOperation writes an operation whose first operand is a texture or image. It
// loads that last, since a sampled image must be used in the block that makes it.
func (e *emitter) imageOperation(x ir.ExprID) id {
	args := e.f.Args(x)
	switch e.f.Exprs[x].Op() {
	case intrinsic.CombineSampler:
		t := e.f.Type(x)
		if e.isBareImage(t.Image()) {
			return e.value(args[0])
		}
		return e.carryNonUniform(e.op(spv.OpSampledImage, e.typeID(t), e.value(args[0]), e.value(args[1])), x)
	case intrinsic.Sample:
		return e.sample(x)
	case intrinsic.Gather:
		return e.gather(x)
	case intrinsic.Fetch:
		coordinate, options := e.value(args[1]), e.imageOperands(x)
		return e.readTexel(x, spv.OpImageFetch, spv.OpImageSparseFetch, &options, e.bareImage(args[0]), coordinate)
	case intrinsic.ImageLoad, intrinsic.ImageStore, intrinsic.SubpassLoad:
		return e.accessImage(x)
	case intrinsic.TextureSize, intrinsic.ImageSize:
		if len(args) == 1 {
			return e.query(spv.OpImageQuerySize, x, e.bareImage(args[0]))
		}
		level := e.value(args[1])
		return e.query(spv.OpImageQuerySizeLod, x, e.bareImage(args[0]), level)
	case intrinsic.TextureQueryLevels:
		return e.query(spv.OpImageQueryLevels, x, e.bareImage(args[0]))
	case intrinsic.TextureSamples, intrinsic.ImageSamples:
		return e.query(spv.OpImageQuerySamples, x, e.bareImage(args[0]))
	case intrinsic.TextureQueryLod:
		coordinate := e.value(args[1])
		return e.query(spv.OpImageQueryLod, x, e.value(args[0]), coordinate)
	}
	return e.imageAtomic(x)
}

func (e *emitter) query(op spv.Op, x ir.ExprID, operands ...id) id {
	e.require(spv.CapabilityImageQuery)
	return e.op(op, e.typeID(e.f.Type(x)), operands...)
}

// bareImage returns a texture or image without any sampler.
func (e *emitter) bareImage(x ir.ExprID) id {
	if e.f.Exprs[x].IsOp(intrinsic.CombineSampler) {
		return e.value(e.f.Arg(x, 0))
	}
	image := e.f.Type(x).Image()
	if image.Class != types.Combined || e.isBareImage(image) {
		return e.value(x)
	}
	return e.carryNonUniform(e.op(spv.OpImage, e.imageType(image, types.NoFormat), e.value(x)), x)
}

// imageOperands are the optional operands of an instruction, by their bit in the mask.
type imageOperands struct {
	mask spv.ImageOperands
	ids  [10]id
	n    int
}

// add appends an option. Options must come in the order of their bits.
func (o *imageOperands) add(option spv.ImageOperands, ids ...id) {
	o.mask |= option
	o.n += copy(o.ids[o.n:], ids)
}

func (o *imageOperands) after(operands []uint32) []uint32 {
	if o.mask == 0 {
		return operands
	}
	return append(append(operands, uint32(o.mask)), o.ids[:o.n]...)
}

func (e *emitter) hasDerivatives() bool {
	return e.m.Entry.Stage == stage.Fragment || e.m.Entry.Modes.Has(ir.DerivativeGroupQuads|ir.DerivativeGroupLinear)
}

func (e *emitter) imageOperands(x ir.ExprID) (o imageOperands) {
	op, options := e.f.Exprs[x].Op(), e.f.Exprs[x].Options()
	arg := func(option intrinsic.Options) id { return e.value(e.f.OptionArg(x, option)) }
	switch {
	case options&intrinsic.WithLod != 0:
		o.add(spv.ImageOperandsLod, arg(intrinsic.WithLod))
	case options&intrinsic.WithGrad != 0:
		o.add(spv.ImageOperandsGrad, arg(intrinsic.WithGrad), e.value(e.f.Arg(x, options.Operand(intrinsic.WithGrad)+1)))
	case op == intrinsic.Sample && !e.hasDerivatives():
		o.add(spv.ImageOperandsLod, e.number(types.F32, 0))
	case options&intrinsic.WithBias != 0:
		o.add(spv.ImageOperandsBias, arg(intrinsic.WithBias))
	}
	if options&intrinsic.WithOffset != 0 {
		if offset := arg(intrinsic.WithOffset); e.traits[offset]&isConstant != 0 {
			o.add(spv.ImageOperandsConstOffset, offset)
		} else {
			e.require(spv.CapabilityImageGatherExtended)
			o.add(spv.ImageOperandsOffset, offset)
			if op != intrinsic.Gather && e.o.Vulkan {
				e.errorf("Vulkan needs a constant offset here; only gathering takes any other")
			}
		}
	}
	if options&intrinsic.WithOffsets != 0 {
		e.require(spv.CapabilityImageGatherExtended)
		o.add(spv.ImageOperandsConstOffsets, arg(intrinsic.WithOffsets))
	}
	if op == intrinsic.SubpassLoad && len(e.f.Args(x)) > 1 {
		o.add(spv.ImageOperandsSample, e.value(e.f.Arg(x, 1)))
	} else if options&intrinsic.WithSample != 0 {
		o.add(spv.ImageOperandsSample, arg(intrinsic.WithSample))
	}
	if options&intrinsic.WithMinLod != 0 {
		e.require(spv.CapabilityMinLod)
		o.add(spv.ImageOperandsMinLod, arg(intrinsic.WithMinLod))
	}
	return o
}

// readTexel writes one of two instructions, the second where x asks whether the texel is resident.
func (e *emitter) readTexel(x ir.ExprID, op, sparse spv.Op, options *imageOperands, operands ...id) id {
	var room [16]uint32
	words := options.after(append(room[:0], operands...))
	t := e.f.Type(x)
	place := e.f.OptionArg(x, intrinsic.WithSparse)
	if place == 0 {
		return e.op(op, e.typeID(t), words...)
	}
	e.require(spv.CapabilitySparseResidency)
	texel := e.f.Type(place)
	both := e.op(sparse, e.pairType(t, texel), words...)
	e.storeTo(place, e.extract(texel, both, 1))
	return e.extract(t, both, 0)
}

func (e *emitter) sample(x ir.ExprID) id {
	options, handle := e.f.Exprs[x].Options(), e.f.Arg(x, 0)
	image, coordinate := e.f.Type(handle).Image(), e.operand(e.f.Arg(x, 1))
	projective := options&intrinsic.Projective != 0
	axes, last := image.Dim.Axes(), coordinate.t.Rows()-1

	var reference id
	if options&intrinsic.WithCompare != 0 {
		reference = e.value(e.f.OptionArg(x, intrinsic.WithCompare))
	} else if image.Shadow {
		reference = e.component(coordinate, last-int(word(projective)))
	}
	if projective && last != axes { // the divisor must follow the axes
		coordinate.id = e.swizzle(coordinate.t, coordinate.id, ir.LaneRange(0, axes).Append(last))
	}
	extra := e.imageOperands(x)

	// The opcodes come in an order that makes each of the three choices a bit.
	explicit := extra.mask&(spv.ImageOperandsLod|spv.ImageOperandsGrad) != 0
	variant := spv.Op(word(explicit) | word(image.Shadow)<<1 | word(projective)<<2)
	operands := [3]id{e.value(handle), coordinate.id, reference}
	return e.readTexel(x, spv.OpImageSampleImplicitLod+variant, spv.OpImageSparseSampleImplicitLod+variant, &extra,
		operands[:2+word(image.Shadow)]...)
}

func (e *emitter) gather(x ir.ExprID) id {
	coordinate := e.value(e.f.Arg(x, 1))
	op, sparse := spv.OpImageGather, spv.OpImageSparseGather
	var third id
	if reference := e.f.OptionArg(x, intrinsic.WithCompare); reference != 0 {
		op, sparse, third = spv.OpImageDrefGather, spv.OpImageSparseDrefGather, e.value(reference)
	} else if component := e.f.OptionArg(x, intrinsic.WithComponent); component != 0 {
		third = e.value(component)
	} else {
		third = e.int(0)
	}
	options := e.imageOperands(x)
	return e.readTexel(x, op, sparse, &options, e.value(e.f.Arg(x, 0)), coordinate, third)
}

// accessImage reads or writes a storage image, or reads a subpass input.
func (e *emitter) accessImage(x ir.ExprID) id {
	op, args := e.f.Exprs[x].Op(), e.f.Args(x)
	var coordinate, texel id
	if op == intrinsic.SubpassLoad {
		coordinate = e.number(types.Vector(types.I32, 2), 0)
	} else {
		coordinate = e.value(args[1])
	}
	options := e.imageOperands(x)
	isStore := op == intrinsic.ImageStore
	if isStore {
		texel = e.value(args[len(args)-1])
	}
	p := e.path(args[0])
	image := e.loadStored(&p)
	if e.memoryModel {
		e.addTexelAccess(&options, p.flags, isStore)
	}
	if p.form.format == types.NoFormat && op != intrinsic.SubpassLoad {
		e.require(spv.CapabilityStorageImageReadWithoutFormat + spv.Capability(word(isStore)))
	}
	if !isStore {
		return e.readTexel(x, spv.OpImageRead, spv.OpImageSparseRead, &options, image, coordinate)
	}
	e.do(spv.OpImageWrite, options.after([]uint32{image, coordinate, texel})...)
	return 0
}

// addTexelAccess says what an image's memory qualifiers mean under Vulkan's memory model.
func (e *emitter) addTexelAccess(o *imageOperands, flags types.Flags, isStore bool) {
	if scope, coherent := coherence(flags); coherent {
		o.add(spv.ImageOperandsNonPrivateTexel|spv.ImageOperandsMakeTexelVisible>>word(isStore), e.memoryScope(scope))
	}
	if flags.Has(types.NonPrivate) {
		o.add(spv.ImageOperandsNonPrivateTexel)
	}
	if flags.Has(types.Volatile) {
		o.add(spv.ImageOperandsVolatileTexel)
	}
}

func (e *emitter) imageAtomic(x ir.ExprID) id {
	args := e.f.Args(x)
	p := e.path(args[0])
	e.resolve(&p)
	if f := p.form.format; e.o.Vulkan && (f.Channels() != 1 || f.String()[1] != '3' && f.String()[1] != '6') {
		e.errorf("Vulkan needs an image of format r32i, r32ui, r32f, r64i or r64ui for an atomic operation")
	}
	coordinate, rest := e.value(args[1]), args[2:]
	var sample id
	if e.f.Exprs[x].Options()&intrinsic.WithSample != 0 {
		sample, rest = e.value(rest[0]), rest[1:]
	} else {
		sample = e.uint(0)
	}
	if p.untyped {
		p.id = e.op(spv.OpUntypedImageTexelPointerEXT, e.untypedPointer(spv.StorageClassImage), e.storedType(p.t, p.form), p.id, coordinate, sample)
	} else {
		p.id = e.op(spv.OpImageTexelPointer, e.pointerType(spv.StorageClassImage, e.typeID(p.t.Image().Scalar)), p.id, coordinate, sample)
	}
	p.t = p.t.Image().Scalar
	e.carryNonUniform(p.id, args[0])
	return e.atomic(e.f.Exprs[x].Op(), &p, rest)
}
