package spirv

import (
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/spv"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// maxUnrolledLanes is the size above which an array is copied or compared in a loop.
const maxUnrolledLanes = 256

// needsLoop reports whether t is an array that cannot, or should not, be taken apart element by element.
func (e *emitter) needsLoop(t types.ID) bool {
	return t.IsArray() && (e.m.Types.Array(t).Spec != 0 || e.m.Types.Lanes(t) > maxUnrolledLanes)
}

// reform changes a value of type t from one form to another.
func (e *emitter) reform(value id, t types.ID, from, to form) id {
	switch {
	case t.IsBool() && from.laidOut() && !to.laidOut():
		return e.convert(t, t.WithScalar(types.U32), value)
	case t.IsBool() && !from.laidOut() && to.laidOut():
		return e.convert(t.WithScalar(types.U32), t, value)
	case !t.IsArray() && !t.IsStruct() || from.Rules == to.Rules || e.tooLarge:
		return value
	}
	result := e.storedType(t, to)
	switch {
	case result == e.storedType(t, from):
		return value
	case e.version >= spv.Version14 && (from.laidOut() == to.laidOut() || !e.m.Types.Contains(t, types.ID.IsBool)):
		return e.op(spv.OpCopyLogical, result, value)
	case e.needsLoop(t):
		element := e.m.Types.Part(t, 0)
		source, copied := e.hold(t, from, value), e.temporary(result)
		e.eachIndex(t, func(i id) {
			part := e.reform(e.loadElement(source, element, from, i), element, from, to)
			e.do(spv.OpStore, e.elementPointer(copied, element, to, i), part)
		})
		return e.op(spv.OpLoad, result, copied)
	}
	mark := len(e.stack)
	for i := range e.m.Types.Len(t) {
		part, partFrom, partTo := e.m.Types.Part(t, i), from, to
		if t.IsStruct() {
			member := &e.m.Types.Struct(t).Members[i]
			partFrom, partTo = memberForm(from, member), memberForm(to, member)
		}
		e.push(e.reform(e.op(spv.OpCompositeExtract, e.storedType(part, partFrom), value, uint32(i)), part, partFrom, partTo))
	}
	return e.composite(result, e.pop(mark)...)
}

// hold stores a value in a new variable.
func (e *emitter) hold(t types.ID, f form, value id) id {
	v := e.temporary(e.storedType(t, f))
	e.decorateAliasing(v, t, 0)
	e.do(spv.OpStore, v, value)
	return v
}

func (e *emitter) elementPointer(array id, element types.ID, f form, index id) id {
	return e.op(spv.OpAccessChain, e.pointerType(spv.StorageClassFunction, e.storedType(element, f)), array, index)
}

func (e *emitter) loadElement(array id, element types.ID, f form, index id) id {
	return e.op(spv.OpLoad, e.storedType(element, f), e.elementPointer(array, element, f, index))
}

// eachIndex writes a loop over the indices of an array type.
func (e *emitter) eachIndex(t types.ID, body func(index id)) {
	u32 := e.typeID(types.U32)
	counter := e.hold(types.U32, form{}, e.uint(0))
	header, next, merge := e.beginLoop(ir.NoHint)
	index := e.op(spv.OpLoad, u32, counter)
	e.leaveUnless(e.op(spv.OpULessThan, e.typeID(types.Bool), index, e.length(e.m.Types.Array(t))), merge)
	body(index)
	e.continueAt(next)
	e.do(spv.OpStore, counter, e.op(spv.OpIAdd, u32, index, e.uint(1)))
	e.jump(spv.OpBranch, header)
	e.label(merge)
}

// compare reports whether two values are wholly equal, or with differ, whether they are not.
func (e *emitter) compare(t types.ID, a, b id, differ bool) id {
	boolean := e.typeID(types.Bool)
	join, reduce := spv.OpLogicalAnd, spv.OpAll
	if differ {
		join, reduce = spv.OpLogicalOr, spv.OpAny
	}
	switch {
	case t.IsPointer():
		address := types.Vector(types.U32, 2)
		return e.compare(address, e.convert(address, t, a), e.convert(address, t, b), differ)
	case t.IsScalar():
		return e.op(equality(t, differ), boolean, a, b)
	case t.IsVector() && (e.traits[a]&e.traits[b]&isConstant == 0 || t.IsFloat()):
		return e.op(reduce, boolean, e.op(equality(t, differ), e.typeID(t.WithScalar(types.Bool)), a, b))
	case e.needsLoop(t):
		element := e.m.Types.Part(t, 0)
		left, right := e.hold(t, form{}, a), e.hold(t, form{}, b)
		verdict := e.hold(types.Bool, form{}, e.scalar(types.Bool, uint64(word(!differ))))
		e.eachIndex(t, func(i id) {
			part := e.compare(element, e.loadElement(left, element, form{}, i), e.loadElement(right, element, form{}, i), differ)
			e.do(spv.OpStore, verdict, e.op(join, boolean, e.op(spv.OpLoad, boolean, verdict), part))
		})
		return e.op(spv.OpLoad, boolean, verdict)
	}
	var verdict id
	for i := 0; i < e.m.Types.Len(t) && !e.tooLarge; i++ {
		part := e.m.Types.Part(t, i)
		if next := e.compare(part, e.extract(part, a, i), e.extract(part, b, i), differ); i == 0 {
			verdict = next
		} else {
			verdict = e.op(join, boolean, verdict, next)
		}
	}
	return verdict
}

// equality returns the comparison of components. A NaN differs from everything.
func equality(t types.ID, differ bool) spv.Op {
	ops := [2]spv.Op{spv.OpIEqual, spv.OpINotEqual}
	if t.IsFloat() {
		ops = [2]spv.Op{spv.OpFOrdEqual, spv.OpFUnordNotEqual}
	} else if t.IsBool() {
		ops = [2]spv.Op{spv.OpLogicalEqual, spv.OpLogicalNotEqual}
	}
	return ops[word(differ)]
}
