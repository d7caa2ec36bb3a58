package spirv

import (
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/spv"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// An operand is a value with its type.
type operand struct {
	id id
	t  types.ID
}

func (e *emitter) operand(x ir.ExprID) operand { return operand{e.value(x), e.f.Type(x)} }

// value writes an expression and returns its result, or zero if it has none.
func (e *emitter) value(x ir.ExprID) id {
	if len(e.facts) == 0 {
		return e.compute(x)
	}
	first := id(len(e.traits))
	result := e.compute(x)
	if result >= first {
		e.relax(result, e.f.Type(x), e.facts[x].precision)
	}
	return result
}

func (e *emitter) compute(x ir.ExprID) id {
	switch expr := &e.f.Exprs[x]; expr.Kind {
	case ir.Const:
		return e.constant(expr.Const())
	case ir.Text:
		return e.stringID(e.m.Strings[expr.Imm])
	case ir.Construct:
		return e.construct(x)
	case ir.Convert:
		from := e.f.Arg(x, 0)
		return e.convert(expr.Type, e.f.Type(from), e.value(from))
	case ir.Intrinsic:
		return e.intrinsic(x)
	case ir.Call:
		return e.call(x)
	case ir.Ternary:
		return e.ternary(x)
	case ir.And, ir.Or:
		return e.logical(x)
	case ir.Assign, ir.IncDec:
		e.assign(x)
		return 0
	}
	p := e.path(x)
	return e.load(&p)
}

func (e *emitter) assign(x ir.ExprID) {
	expr, place := &e.f.Exprs[x], e.f.Arg(x, 0)
	var value operand
	var from form
	switch {
	case expr.Kind == ir.IncDec:
		value.t = expr.Type
		if value.t.IsMatrix() {
			value.t = value.t.Column()
		}
		value.id = e.number(value.t, 1)
	case e.f.Exprs[e.f.Arg(x, 1)].Kind == ir.Load && expr.Op() == 0 && (expr.Type.IsStruct() || expr.Type.IsArray()):
		// A copy goes straight from one layout to the other.
		source := e.path(e.f.Arg(x, 1))
		value.id, from = e.loadStored(&source), source.form
	case expr.Op() == 0 && e.f.Exprs[e.f.Arg(x, 1)].Kind == ir.Const && e.isOnlyStored(expr.Type):
		value.id = e.narrowed(e.m.Consts[e.f.Exprs[e.f.Arg(x, 1)].Const()])
	default:
		value = e.operand(e.f.Arg(x, 1))
	}
	p := e.path(place)
	if expr.Op() != 0 {
		old := operand{e.load(&p), expr.Type}
		value.id = e.apply(x, expr.Op(), expr.Type, []operand{old, value})
		if len(e.facts) > 0 {
			e.relax(value.id, expr.Type, e.facts[x].precision)
		}
	}
	e.store(&p, value.id, from)
}

// convert changes the component type of a value, or turns an address into another type.
func (e *emitter) convert(target, origin types.ID, value id) id {
	if target == origin {
		return value
	}
	t, op := e.typeID(target), spv.OpBitcast
	to, from := e.m.Types.Narrow(target), e.m.Types.Narrow(origin)
	switch {
	case from.IsPointer() && to.IsScalar():
		op = spv.OpConvertPtrToU
	case to.IsPointer() && from.IsScalar():
		op = spv.OpConvertUToPtr
	case from.IsPointer() || to.IsPointer():
	case to.IsMatrix():
		var columns [4]id
		for i := range to.Columns() {
			columns[i] = e.convert(to.Column(), from.Column(), e.extract(from.Column(), value, i))
		}
		return e.composite(t, columns[:to.Columns()]...)
	case to.IsBool() && from.IsSmallFloat():
		wider := e.m.Types.WithScalar(origin, types.F32)
		return e.convert(target, wider, e.convert(wider, origin, value))
	case to.IsBool():
		return e.op(equality(from, true), t, value, e.number(origin, 0))
	case from.IsBool():
		return e.op(spv.OpSelect, t, value, e.number(target, 1), e.number(target, 0))
	case from.IsFloat() && to.IsFloat():
		op = spv.OpFConvert
	case from.IsFloat():
		op = spv.OpConvertFToU + spv.Op(word(to.IsSigned()))
	case to.IsFloat():
		op = spv.OpConvertUToF - spv.Op(word(from.IsSigned()))
	case from.Bits() == to.Bits():
		if e.traits[value]&isSpecialized != 0 { // OpBitcast cannot be specialized
			return e.op(spv.OpIAdd, t, value, e.number(origin, 0))
		}
	case from.IsSigned() || to.Bits() < from.Bits() && (to.IsSigned() || e.traits[value]&isSpecialized != 0):
		op = spv.OpSConvert
	default:
		unsigned := e.m.Types.WithScalar(target, to.Unsigned())
		return e.convert(target, unsigned, e.op(spv.OpUConvert, e.typeID(unsigned), value))
	}
	return e.op(op, t, value)
}

func (e *emitter) construct(x ir.ExprID) id {
	t, args := e.f.Type(x), e.f.Args(x)
	if len(args) == 1 && e.m.Types.IsWide(t) {
		return e.wideSplat(t, e.value(args[0]))
	}
	if !t.IsNumeric() {
		mark := len(e.stack)
		for _, arg := range args {
			e.push(e.value(arg))
		}
		typeID := e.typeID(t)
		return e.composite(typeID, e.pop(mark)...)
	}
	var room [16]operand
	parts := room[:0]
	for _, arg := range args {
		parts = append(parts, e.operand(arg))
	}
	switch {
	case t.IsMatrix():
		return e.constructMatrix(t, parts)
	case len(parts) == 1 && parts[0].t.IsScalar():
		return e.splat(t, parts[0].id)
	}
	return e.constructVector(t, parts)
}

// constructVector joins scalars and vectors that fill t.
func (e *emitter) constructVector(t types.ID, parts []operand) id {
	if len(parts) == 1 {
		return parts[0].id
	}
	var room [4]id
	ids := room[:0]
	for _, part := range parts {
		ids = append(ids, part.id)
	}
	if len(parts) < t.Rows() {
		if every, some := e.traitsOf(ids); every&isConstant == 0 || some&isSpecialized == 0 {
			return e.op(spv.OpCompositeConstruct, e.typeID(t), ids...)
		}
		ids = ids[:0] // a constant is made of scalars alone
		for _, part := range parts {
			for i := range part.t.Rows() {
				ids = append(ids, e.component(part, i))
			}
		}
	}
	return e.composite(e.typeID(t), ids...)
}

func (e *emitter) component(v operand, i int) id {
	if v.t.IsScalar() {
		return v.id
	}
	return e.extract(v.t.Scalar(), v.id, i)
}

func (e *emitter) constructMatrix(t types.ID, parts []operand) id {
	if len(parts) == 1 && !parts[0].t.IsVector() {
		return e.matrixFrom(t, parts[0])
	}
	var columns [4]id
	used := 0 // the components of parts[0] that are already placed
	for c := range t.Columns() {
		var room [4]operand
		column := room[:0]
		for free := t.Rows(); free > 0; {
			part := parts[0]
			n := min(free, part.t.Rows()-used)
			column = append(column, operand{e.swizzle(part.t, part.id, ir.LaneRange(used, n)), types.Vector(t.Scalar(), n)})
			if free, used = free-n, used+n; used == part.t.Rows() {
				parts, used = parts[1:], 0
			}
		}
		columns[c] = e.constructVector(t.Column(), column)
	}
	return e.composite(e.typeID(t), columns[:t.Columns()]...)
}

// matrixFrom puts a scalar on the diagonal, or another matrix in the corner of the identity.
func (e *emitter) matrixFrom(t types.ID, from operand) id {
	var columns [4]id
	for c := range t.Columns() {
		var room [4]operand
		column, row := room[:0], 0
		if from.t.IsMatrix() && c < from.t.Columns() {
			row = min(t.Rows(), from.t.Rows())
			kept := e.swizzle(from.t.Column(), e.extract(from.t.Column(), from.id, c), ir.LaneRange(0, row))
			column = append(column, operand{kept, types.Vector(t.Scalar(), row)})
		}
		for ; row < t.Rows(); row++ {
			if row == c && from.t.IsScalar() {
				column = append(column, from)
			} else {
				column = append(column, operand{e.number(t.Scalar(), int64(word(row == c))), t.Scalar()})
			}
		}
		columns[c] = e.constructVector(t.Column(), column)
	}
	return e.composite(e.typeID(t), columns[:t.Columns()]...)
}
