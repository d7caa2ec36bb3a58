package spirv

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/spv"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A path is a part of a variable or value that is not yet emitted, so that a chain of
// members and indices becomes one instruction. Its indices are the top of the stack:
// ids below a pointer, and literals below a value.
type path struct {
	variable
	t    types.ID
	mark int
	// lanes is a swizzle of several components, still to be applied to t.
	lanes ir.Lanes
	// align is what is known of a physical address.
	align      uint32
	nonUniform bool
	// untyped marks a pointer into a descriptor heap.
	untyped bool
}

// path follows an expression down to what it is a part of. The caller must finish
// the path, with resolve, before it pops anything older from the stack.
func (e *emitter) path(x ir.ExprID) path {
	expr := &e.f.Exprs[x]
	switch expr.Kind {
	case ir.LocalRef:
		return path{variable: e.locals[expr.Local()], t: expr.Type, mark: len(e.stack)}
	case ir.GlobalRef:
		v := e.globals[expr.Global()]
		if v.id == 0 && v.isValue {
			v.id = e.constant(e.m.Init.Exprs[e.m.Globals[expr.Global()].Init].Const())
		}
		return path{variable: v, t: expr.Type, mark: len(e.stack)}
	case ir.Deref:
		return e.dereference(x)
	case ir.Load:
		// Nothing writes between a load and the use of its parts, so only those need loading.
		return e.path(e.f.Arg(x, 0))
	case ir.Member, ir.Index, ir.Swizzle:
		p := e.path(e.f.Arg(x, 0))
		if p.lanes != 0 {
			p = e.valuePath(e.f.Type(e.f.Arg(x, 0)), e.load(&p))
		}
		e.step(&p, x)
		return p
	}
	if expr.IsOp(intrinsic.NonUniform) && e.m.Types.HasOpaque(expr.Type) {
		p := e.path(e.f.Arg(x, 0))
		e.markNonUniform(&p)
		return p
	}
	return e.valuePath(expr.Type, e.value(x))
}

func (e *emitter) valuePath(t types.ID, value id) path {
	return path{variable: variable{id: value, isValue: true}, t: t, mark: len(e.stack)}
}

func (e *emitter) dereference(x ir.ExprID) path {
	block, pointer := e.f.Type(x), e.f.Arg(x, 0)
	p := path{t: block, align: e.m.Types.Struct(block).PointerAlign}
	p.variable = variable{id: e.value(pointer), class: spv.StorageClassPhysicalStorageBuffer, form: e.blockForm(block)}
	if p.mark = len(e.stack); p.align == 0 {
		p.align = 16
	}
	// Memory qualifiers on a variable that holds a reference are about what it points at.
	if root := &e.f.Exprs[e.f.Root(pointer)]; root.Kind == ir.LocalRef {
		p.flags = e.f.Locals[root.Local()].Flags & types.MemoryFlags
	}
	return p
}

// literalIndex returns the index of an Index if it is constant and in range, or else -1.
func (e *emitter) literalIndex(x ir.ExprID) int {
	if i, ok := e.m.ConstantInt(e.f, e.f.Arg(x, 1)); ok && i >= 0 && i < int64(e.m.Types.Len(e.f.Type(e.f.Arg(x, 0)))) {
		return int(i)
	}
	return -1
}

// step extends a path by a Member, Index or Swizzle.
func (e *emitter) step(p *path, x ir.ExprID) {
	switch expr := &e.f.Exprs[x]; {
	case expr.Kind == ir.Member:
		e.selectPart(p, int(expr.Imm))
	case expr.Kind == ir.Swizzle && expr.Lanes().Len() == 1:
		e.selectPart(p, expr.Lanes().At(0))
	case expr.Kind == ir.Swizzle:
		p.lanes = expr.Lanes()
	case p.heap != 0:
		e.selectDescriptor(p, x)
	case p.isValue && e.literalIndex(x) >= 0:
		e.selectPart(p, e.literalIndex(x))
	case p.isValue && p.t.IsVector():
		vector := e.load(p)
		*p = e.valuePath(expr.Type, e.op(spv.OpVectorExtractDynamic, e.typeID(expr.Type), vector, e.value(e.f.Arg(x, 1))))
	default:
		if p.isValue {
			e.spill(p)
		}
		e.selectElement(p, e.indexValue(e.f.Arg(x, 1)))
		if p.class != spv.StorageClassFunction {
			e.noteDescriptorIndex(p, x)
		}
	}
}

// indexValue returns an index that an access chain reads rightly: it takes every index as signed.
func (e *emitter) indexValue(x ir.ExprID) id {
	if t := e.f.Type(x); t.Bits() < 32 {
		return e.convert(types.I32, t, e.value(x))
	}
	index := e.value(x)
	if _, checked := e.m.Constant(e.f, x); !checked && e.traits[index]&(isConstant|isSpecialized) == isConstant {
		// A variable's value may be out of range in code that never runs, but a constant index never may.
		return e.op(spv.OpCopyObject, e.typeID(e.f.Type(x)), index)
	}
	return index
}

// spill gives a value an address.
func (e *emitter) spill(p *path) {
	value := e.load(p)
	if e.traits[value]&isConstant != 0 {
		p.variable = variable{id: e.table(p.t, value), class: spv.StorageClassPrivate}
		return
	}
	p.variable = variable{id: e.temporary(e.typeID(p.t)), class: spv.StorageClassFunction}
	e.decorateAliasing(p.id, p.t, 0)
	e.do(spv.OpStore, p.id, value)
}

// selectPart extends a path by a member, or by a constant index.
func (e *emitter) selectPart(p *path, i int) {
	switch {
	case p.isValue:
		if e.version >= spv.Version14 {
			e.resolve(p) // spirv-opt 2026.2 crashes on several indices into the result of OpCopyLogical
		}
		e.push(uint32(i))
		p.t = e.m.Types.Part(p.t, i)
		return
	case !p.t.IsStruct():
		e.selectElement(p, e.int(i))
		return
	}
	e.push(e.int(i))
	member := &e.m.Types.Struct(p.t).Members[i]
	if p.align != 0 {
		p.alignTo(e.layouts.Of(p.t, p.form.Rules).Fields[i].Offset)
	}
	if member.Builtin != 0 {
		e.requireBuiltin(intrinsic.Builtin(member.Builtin))
	}
	p.t, p.form = member.Type, memberForm(p.form, member)
	p.flags |= member.Flags & types.MemoryFlags
}

func (e *emitter) selectElement(p *path, index id) {
	e.push(index)
	if p.align != 0 && !p.t.IsVector() {
		p.alignTo(e.layouts.Of(p.t, p.form.Rules).Stride)
	}
	if p.align != 0 && (p.t.IsVector() || p.t.IsMatrix() && p.form.RowMajor) {
		p.alignTo(p.t.Bits() / 8)
	}
	p.t = e.m.Types.Part(p.t, 0)
}

// alignTo accounts for an offset that is a multiple of n.
func (p *path) alignTo(n int) {
	all := p.align | uint32(n)
	p.align = all & -all
}

// resolve emits the indices of a path, after which its id is the pointer or value itself.
func (e *emitter) resolve(p *path) {
	indices := len(e.stack) - p.mark
	if indices == 0 {
		return
	}
	e.limit(indices, spv.MaxIndexes, "members and indices in one access")
	op, t := spv.OpCompositeExtract, e.storedType(p.t, p.form)
	if !p.isValue {
		op, t = spv.OpAccessChain, e.pointerType(p.class, t)
	}
	e.push(0)
	operands := e.pop(p.mark)
	copy(operands[1:], operands)
	operands[0] = p.id
	p.id = e.op(op, t, operands...)
	if p.nonUniform {
		e.decorate(p.id, spv.DecorationNonUniform)
	}
}

// pointerTo returns the address of a place, or of a handle.
func (e *emitter) pointerTo(x ir.ExprID) id {
	p := e.path(x)
	if e.resolve(&p); p.isValue || p.lanes != 0 || p.untyped || p.heap != 0 {
		e.diags.Errorf(e.f.Exprs[x].Pos, "SPIR-V needs a variable here, or an element or member of one")
	}
	return p.id
}

// loadStored returns what a path without a swizzle holds, still in its form.
func (e *emitter) loadStored(p *path) id {
	if e.resolve(p); p.isValue {
		return p.id
	}
	if p.class == spv.StorageClassOutput && e.m.Entry.Stage == stage.Mesh && e.o.Vulkan {
		e.errorf("Vulkan does not let a mesh shader read its outputs: compute the value in a variable, and assign it once")
	}
	var room [4]uint32
	value := e.op(spv.OpLoad, e.storedType(p.t, p.form), e.appendAccess(append(room[:0], p.id), p, false)...)
	if p.nonUniform && p.t.IsOpaque() {
		e.decorate(value, spv.DecorationNonUniform)
	}
	return value
}

func (e *emitter) load(p *path) id {
	value := e.reform(e.loadStored(p), p.t, p.form, form{})
	if p.lanes != 0 {
		return e.swizzle(p.t, value, p.lanes)
	}
	return value
}

// store writes a value, which is in the given form, to a path.
func (e *emitter) store(p *path, value id, from form) {
	if e.resolve(p); p.lanes != 0 {
		e.storeLanes(p, value)
		return
	}
	value = e.reform(value, p.t, from, p.form)
	if e.traits[value]&isAggregate != 0 {
		e.requireArithmetic(e.traits[value])
	}
	var room [5]uint32
	e.do(spv.OpStore, e.appendAccess(append(room[:0], p.id, value), p, true)...)
}

// storeLanes writes a swizzle. Where other invocations may write the rest of the vector, it leaves that alone.
func (e *emitter) storeLanes(p *path, value id) {
	whole := *p
	whole.lanes, whole.mark = 0, len(e.stack)
	if n := p.t.Rows(); p.class == spv.StorageClassFunction || p.class == spv.StorageClassPrivate {
		operands := [6]uint32{e.load(&whole), value, 0, 1, 2, 3}
		for i := range p.lanes.Len() {
			operands[2+p.lanes.At(i)] = uint32(n + i)
		}
		e.store(&whole, e.op(spv.OpVectorShuffle, e.typeID(p.t), operands[:2+n]...), form{})
		return
	}
	for i := range p.lanes.Len() {
		component := whole
		e.selectPart(&component, p.lanes.At(i))
		e.store(&component, e.extract(p.t.Scalar(), value, i), form{})
	}
}

func (e *emitter) storeTo(place ir.ExprID, value id) {
	p := e.path(place)
	e.store(&p, value, form{})
}

func (e *emitter) extract(part types.ID, composite id, i int) id {
	return e.op(spv.OpCompositeExtract, e.typeID(part), composite, uint32(i))
}

// swizzle selects components of a vector of type t.
func (e *emitter) swizzle(t types.ID, vector id, lanes ir.Lanes) id {
	n := lanes.Len()
	switch {
	case lanes == ir.LaneRange(0, t.Rows()):
		return vector
	case n == 1:
		return e.extract(t.Scalar(), vector, lanes.At(0))
	}
	operands := [6]uint32{vector, vector}
	for i := range n {
		operands[2+i] = uint32(lanes.At(i))
	}
	return e.op(spv.OpVectorShuffle, e.typeID(types.Vector(t.Scalar(), n)), operands[:2+n]...)
}
