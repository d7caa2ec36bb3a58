package spirv

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/spv"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// facts are what flows from the operands of an expression to its result.
type facts struct {
	// precision is NoPrecision where nothing has one, as for a literal.
	precision  types.Precision
	nonUniform bool
}

func isLow(p types.Precision) bool { return p == types.Lowp || p == types.Mediump }

// hasFacts reports whether anything that m declares has a low precision or is non-uniform.
func hasFacts(m *ir.Module) bool {
	marked := func(p types.Precision, flags types.Flags) bool { return isLow(p) || flags.Has(types.NonUniform) }
	for i := range m.Globals {
		if marked(m.Globals[i].Precision, m.Globals[i].Flags) {
			return true
		}
	}
	for i := range m.Types.Structs {
		members := m.Types.Structs[i].Members
		for k := range members {
			if isLow(members[k].Precision) {
				return true
			}
		}
	}
	for _, f := range m.Funcs[1:] {
		if isLow(f.Precision) || slices.ContainsFunc(f.Locals, func(l ir.Local) bool { return marked(l.Precision, l.Flags) }) {
			return true
		}
	}
	return false
}

// declared returns the precision of something declared: without a qualifier it is full.
func declared(p types.Precision) types.Precision {
	if p == types.NoPrecision {
		return types.Highp
	}
	return p
}

func (e *emitter) findFacts() {
	f := e.f
	e.facts = append(e.facts[:0], make([]facts, len(f.Exprs)+len(f.Locals))...)
	locals := e.facts[len(f.Exprs):]
	for i := range f.Locals {
		locals[i] = facts{declared(f.Locals[i].Precision), f.Locals[i].Flags.Has(types.NonUniform)}
	}
	visit := func(x ir.ExprID) { e.facts[x] = e.factsOf(x, locals) }
	var walk func(ir.Block)
	walk = func(block ir.Block) {
		for _, id := range f.List(block) {
			s := &f.Stmts[id]
			walk(s.Init)
			walk(s.Body)
			walk(s.Tail)
			f.WalkExpr(s.Expr, visit)
			if s.Kind != ir.Declare || s.Expr == 0 || f.Locals[s.Local()].Written {
				continue
			}
			local := &locals[s.Local()]
			local.nonUniform = local.nonUniform || e.facts[s.Expr].nonUniform
			if f.Locals[s.Local()].Name == "" {
				local.precision = e.facts[s.Expr].precision
			}
		}
	}
	walk(f.Body)
}

func (e *emitter) factsOf(x ir.ExprID, locals []facts) (result facts) {
	expr, args := &e.f.Exprs[x], e.f.Args(x)
	for _, arg := range args {
		result.nonUniform = result.nonUniform || e.facts[arg].nonUniform
		if !e.f.Type(arg).IsBool() {
			result.precision = max(result.precision, e.facts[arg].precision)
		}
	}
	switch expr.Kind {
	case ir.LocalRef:
		return locals[expr.Local()]
	case ir.GlobalRef:
		g := &e.m.Globals[expr.Global()]
		return facts{declared(g.Precision), g.Flags.Has(types.NonUniform)}
	case ir.Member:
		result.precision = declared(e.m.Types.Struct(e.f.Type(args[0])).Members[expr.Imm].Precision)
	case ir.Index:
		result.precision = e.facts[args[0]].precision
	case ir.Call, ir.CallVia:
		return facts{precision: declared(e.m.Funcs[expr.Func()].Precision)}
	case ir.Intrinsic:
		result.nonUniform = result.nonUniform || expr.Op() == intrinsic.NonUniform
		switch {
		case needsFullPrecision(expr.Op()):
			result.precision = types.Highp
		case len(args) > 0 && (e.f.Type(args[0]).IsImage() || e.f.Type(args[0]).IsTensor()):
			result.precision = e.facts[args[0]].precision
		}
	}
	return result
}

// needsFullPrecision reports whether a result can need more bits than its operands have.
func needsFullPrecision(op intrinsic.Op) bool {
	switch op {
	case intrinsic.Bitcast, intrinsic.Repack, intrinsic.Frexp, intrinsic.Ldexp, intrinsic.BitfieldReverse, intrinsic.FindMSB,
		intrinsic.UaddCarry, intrinsic.UsubBorrow, intrinsic.TextureSize, intrinsic.ImageSize, intrinsic.TensorSize, intrinsic.ArrayLength,
		intrinsic.TextureQueryLod, intrinsic.TextureQueryLevels, intrinsic.TextureSamples, intrinsic.ImageSamples,
		intrinsic.PackUnorm2x16, intrinsic.PackSnorm2x16, intrinsic.PackUnorm4x8, intrinsic.PackSnorm4x8, intrinsic.PackHalf2x16,
		intrinsic.UnpackUnorm2x16, intrinsic.UnpackSnorm2x16, intrinsic.UnpackUnorm4x8, intrinsic.UnpackSnorm4x8, intrinsic.UnpackHalf2x16:
		return true
	}
	return op.Effects()&intrinsic.Writes != 0
}

// isRelaxed reports whether something of a type and precision takes RelaxedPrecision.
func (e *emitter) isRelaxed(t types.ID, p types.Precision) bool {
	if !isLow(p) {
		return false
	}
	t = e.m.Types.Innermost(t)
	return t.IsImage() || t.IsNumeric() && !t.IsBool() && t.Bits() == 32
}

// relax allows a result that was just computed to have a low precision.
func (e *emitter) relax(result id, t types.ID, p types.Precision) {
	if e.isRelaxed(t, p) && e.traits[result]&isConstant == 0 && result > e.lastRelaxed {
		e.lastRelaxed = result
		e.decorate(result, spv.DecorationRelaxedPrecision)
	}
}

func (e *emitter) isNonUniform(x ir.ExprID) bool { return len(e.facts) > 0 && e.facts[x].nonUniform }

// noteDescriptorIndex follows an Index, which p now includes, and which may choose among descriptors.
func (e *emitter) noteDescriptorIndex(p *path, x ir.ExprID) {
	inner := e.m.Types.Innermost(p.t)
	if !inner.IsOpaque() && !e.m.Types.IsBlock(inner) || p.class == spv.StorageClassInput || p.class == spv.StorageClassOutput || inner.IsAttachment() {
		return
	}
	index := e.f.Arg(x, 1)
	if e.isNonUniform(index) {
		e.markNonUniform(p)
	}
	if _, isConstant := e.m.Constant(e.f, index); isConstant || !inner.IsImage() && !inner.IsTensor() || !e.o.Vulkan {
		return
	}
	switch image := inner.Image(); {
	case inner.IsTensor():
		e.require(spv.CapabilityStorageTensorArrayDynamicIndexingARM)
	case image.Class == types.Subpass:
		e.require(spv.CapabilityInputAttachmentArrayDynamicIndexing)
	case image.Dim == types.DimBuffer && image.Class == types.StorageImage:
		e.require(spv.CapabilityStorageTexelBufferArrayDynamicIndexing)
	case image.Dim == types.DimBuffer:
		e.require(spv.CapabilityUniformTexelBufferArrayDynamicIndexing)
	}
}

// markNonUniform says that invocations may choose different descriptors for p.
func (e *emitter) markNonUniform(p *path) {
	p.nonUniform = true
	e.require(spv.CapabilityShaderNonUniform)
	if p.isValue || len(e.stack) == p.mark {
		return
	}
	switch inner := e.m.Types.Innermost(p.t); {
	case p.class == spv.StorageClassStorageBuffer || p.form.bufferBlock:
		e.require(spv.CapabilityStorageBufferArrayNonUniformIndexing)
	case p.class == spv.StorageClassUniform:
		e.require(spv.CapabilityUniformBufferArrayNonUniformIndexing)
	case inner.Kind() == types.KindSampler:
		e.require(spv.CapabilitySampledImageArrayNonUniformIndexing)
	case inner.IsTensor():
		e.require(spv.CapabilityStorageTensorArrayNonUniformIndexingARM)
	case inner.IsImage():
		e.require(nonUniformIndexing(inner.Image()))
	}
}

func nonUniformIndexing(image types.Image) spv.Capability {
	switch storage := image.Class == types.StorageImage; {
	case image.Class == types.Subpass:
		return spv.CapabilityInputAttachmentArrayNonUniformIndexing
	case image.Dim == types.DimBuffer && storage:
		return spv.CapabilityStorageTexelBufferArrayNonUniformIndexing
	case image.Dim == types.DimBuffer:
		return spv.CapabilityUniformTexelBufferArrayNonUniformIndexing
	case storage:
		return spv.CapabilityStorageImageArrayNonUniformIndexing
	}
	return spv.CapabilitySampledImageArrayNonUniformIndexing
}

// carryNonUniform decorates a handle that is made from x.
func (e *emitter) carryNonUniform(handle id, x ir.ExprID) id {
	if e.isNonUniform(x) {
		e.require(spv.CapabilityShaderNonUniform)
		e.decorate(handle, spv.DecorationNonUniform)
	}
	return handle
}
