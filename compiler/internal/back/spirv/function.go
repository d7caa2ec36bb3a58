package spirv

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/spv"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// function is the state of the function being written.
type function struct {
	f *ir.Func
	// variables and body are apart because variables must come first.
	variables, body []uint32
	locals          []variable // by ir.LocalID
	facts           []facts    // by ir.ExprID; empty unless hasFacts
	// block is the label of the open block, or zero after a jump.
	block                     id
	breakLabel, continueLabel id
	nesting                   int
	// lastRelaxed keeps a result that several expressions share from being decorated twice.
	lastRelaxed id
	// exact forbids fusing the arithmetic that is being written.
	exact bool
}

func (e *emitter) emitFunction(funcID ir.FuncID) {
	f := e.m.Funcs[funcID]
	if e.tooLarge {
		return
	}
	first := e.newID(0)
	e.variables, e.body, e.facts, e.block = e.variables[:0], e.body[:0], e.facts[:0], first
	if funcID == e.m.Entry.Func {
		e.declareGlobals()
	}
	e.f, e.pos = f, f.Pos
	if hasNonUniform := e.findStorage(); e.hasFacts || hasNonUniform {
		e.findFacts()
	}
	e.signature(funcID)
	e.line = 0
	e.statements(f.Body)
	if e.block != 0 && f.Result == types.Void {
		e.jump(spv.OpReturn)
	} else if e.block != 0 {
		e.jump(spv.OpUnreachable)
	}
	e.limit(len(e.variables)/4, spv.MaxLocals, "variables in a function")
	e.code = append(append(write(e.code, spv.OpLabel, first), e.variables...), e.body...)
	e.code = write(e.code, spv.OpFunctionEnd)
}

// findStorage decides which locals can be plain values: those that are never
// written and never indexed at run time. A debugger shows only variables, so it gets all with a name.
// Since it sees every expression, it also reports whether any is marked non-uniform.
func (e *emitter) findStorage() (hasNonUniform bool) {
	f := e.f
	e.locals = slices.Grow(e.locals[:0], len(f.Locals))[:len(f.Locals)]
	for i := range f.Locals {
		local := &f.Locals[i]
		e.locals[i] = variable{
			isValue: !local.Written && !local.Mode.ByReference() && !(e.o.Debug && local.Name != ""),
			class:   spv.StorageClassFunction,
			flags:   local.Flags & types.MemoryFlags,
		}
	}
	for i := range f.Exprs {
		if x := ir.ExprID(i); f.Exprs[x].Kind == ir.Index && !f.Type(f.Arg(x, 0)).IsVector() {
			if root := &f.Exprs[f.Root(x)]; root.Kind == ir.LocalRef && e.literalIndex(x) < 0 {
				e.locals[root.Local()].isValue = false
			}
		} else if f.Exprs[x].IsOp(intrinsic.NonUniform) {
			hasNonUniform = true
		}
	}
	return hasNonUniform
}

// handleClass returns where a value that holds handles lives. Such values are passed by pointer.
func (e *emitter) handleClass(t types.ID) (class spv.StorageClass, isHandle bool) {
	switch e.m.Types.Innermost(t) {
	case types.Attachment, types.SignedAttachment, types.UnsignedAttachment:
		return spv.StorageClassTileImageEXT, true
	case types.RayQuery, types.HitObject:
		return spv.StorageClassPrivate, true // local ones too, so that one parameter takes both
	case types.AtomicCounter:
		return spv.StorageClassAtomicCounter, true
	}
	return spv.StorageClassUniformConstant, !t.IsNumeric() && e.m.Types.HasOpaque(t)
}

func (e *emitter) signature(funcID ir.FuncID) {
	f, self := e.f, e.funcs[funcID]
	if e.limit(f.Params, spv.MaxParameters, "parameters") {
		return
	}
	mark := len(e.stack)
	e.push(e.typeID(f.Result))
	for i := range f.Params {
		param := &f.Locals[i+1]
		t := e.typeID(param.Type)
		e.requireArithmetic(e.traits[t])
		if class, isHandle := e.handleClass(param.Type); isHandle {
			t = e.pointerType(class, t)
		} else if param.Mode.ByReference() {
			t = e.pointerType(spv.StorageClassFunction, t)
		}
		e.push(t)
	}
	signature := e.stack[mark:]
	e.requireArithmetic(e.traits[signature[0]])
	e.line = 0
	e.markLine(&e.code, f.Pos)
	e.code = write(e.code, spv.OpFunction, signature[0], self, 0, e.declare(spv.OpTypeFunction, 0, 0, signature...))
	if funcID == e.m.Entry.Func {
		e.name(self, "main")
	} else {
		e.name(self, f.Name)
	}
	if e.isRelaxed(f.Result, f.Precision) {
		e.decorate(self, spv.DecorationRelaxedPrecision)
	}
	for i := range f.Params {
		e.parameter(ir.LocalID(i+1), signature[i+1])
	}
	e.pop(mark)
}

func (e *emitter) parameter(local ir.LocalID, t id) {
	param, v := &e.f.Locals[local], &e.locals[local]
	given := e.newID(e.traits[t])
	e.code = write(e.code, spv.OpFunctionParameter, t, given)
	e.name(given, param.Name)
	if e.isRelaxed(param.Type, param.Precision) {
		e.decorate(given, spv.DecorationRelaxedPrecision)
	}
	class, isHandle := e.handleClass(param.Type)
	switch {
	case isHandle:
		v.id, v.isValue, v.class = given, false, class
	case param.Mode.ByReference():
		v.id = given
		e.decorateAliasing(given, param.Type, param.Flags)
	default:
		if param.Type.IsPointer() && param.Flags.Has(types.Restrict) {
			e.decorate(given, spv.DecorationRestrict)
		} else if e.m.Types.Innermost(param.Type).IsPointer() {
			e.decorate(given, spv.DecorationAliased)
		}
		e.declareLocal(local, given)
	}
}

// declareLocal gives a local its initial value, if that is not zero.
func (e *emitter) declareLocal(localID ir.LocalID, value id) {
	local, v := &e.f.Locals[localID], &e.locals[localID]
	if v.isValue = v.isValue && value != 0; v.isValue {
		v.id = value
		return
	}
	if class, isHandle := e.handleClass(local.Type); isHandle {
		v.id, v.class = e.globalVariable(e.typeID(local.Type), class, 0), class
	} else {
		v.id = e.temporary(e.typeID(local.Type))
		e.decorateAliasing(v.id, local.Type, local.Flags)
	}
	e.name(v.id, local.Name)
	if e.isRelaxed(local.Type, local.Precision) {
		e.decorate(v.id, spv.DecorationRelaxedPrecision)
	}
	if value != 0 {
		e.do(spv.OpStore, v.id, value)
	}
}

// temporary adds a variable to the function.
func (e *emitter) temporary(t id) id {
	e.requireArithmetic(e.traits[t])
	v := e.newID(0)
	e.variables = write(e.variables, spv.OpVariable, e.pointerType(spv.StorageClassFunction, t), v, uint32(spv.StorageClassFunction))
	return v
}

func (e *emitter) call(x ir.ExprID) id {
	expr := &e.f.Exprs[x]
	mark := len(e.stack)
	e.push(e.funcs[expr.Func()])
	for _, arg := range e.f.Args(x) {
		if _, isHandle := e.handleClass(e.f.Type(arg)); isHandle || e.f.Exprs[arg].IsPlace() {
			e.push(e.pointerTo(arg))
		} else {
			e.push(e.value(arg))
		}
	}
	return e.op(spv.OpFunctionCall, e.typeID(expr.Type), e.pop(mark)...)
}
