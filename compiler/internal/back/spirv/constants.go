package spirv

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/spv"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

func (e *emitter) constant(c ir.ConstID) id {
	if e.constants[c] == 0 {
		v := e.m.Consts[c]
		e.constants[c] = e.lanes(v.Type, v.Lanes)
	}
	return e.constants[c]
}

// lanes returns the constant of type t that has exactly those lanes.
func (e *emitter) lanes(t types.ID, lanes []uint64) id {
	typeID := e.typeID(t)
	switch {
	case t.IsScalar():
		return e.scalar(t, lanes[0])
	case t.IsPointer():
		// No constant has such a type. The IR makes one only where the value is undefined.
		return e.declare(spv.OpUndef, typeID, isConstant)
	case t.IsArray() && !slices.ContainsFunc(lanes, func(lane uint64) bool { return lane != 0 }) && !e.m.Types.Contains(t, types.ID.IsPointer):
		return e.null(typeID)
	}
	mark := len(e.stack)
	for i, n, size := 0, e.m.Types.Len(t), 0; i < n && e.fits(n); i++ {
		part := e.m.Types.Part(t, i)
		if i == 0 || t.IsStruct() {
			size = e.m.Types.Lanes(part)
		}
		e.push(e.lanes(part, lanes[:size]))
		lanes = lanes[size:]
	}
	return e.composite(typeID, e.pop(mark)...)
}

func (e *emitter) null(t id) id {
	e.requireArithmetic(e.traits[t])
	return e.declare(spv.OpConstantNull, t, isConstant)
}

// literal returns the words that spell a lane.
func literal(t types.ID, lane uint64) (words [2]uint32, n int) {
	return [2]uint32{uint32(lane), uint32(lane >> 32)}, (t.Bits() + 31) / 32
}

func (e *emitter) scalar(t types.ID, lane uint64) id {
	typeID := e.typeID(t)
	if t == types.Bool {
		return e.declare(spv.OpConstantFalse-spv.Op(lane), typeID, isConstant)
	}
	e.requireArithmetic(e.traits[typeID])
	words, n := literal(t, lane)
	return e.declare(spv.OpConstant, typeID, isConstant, words[:n]...)
}

// isOnlyStored reports whether t is a narrow scalar or vector that nothing has so far needed arithmetic for.
func (e *emitter) isOnlyStored(t types.ID) bool {
	switch {
	case !t.IsScalar() && !t.IsVector() || t.Bits() >= 32 || t.IsSmallFloat():
		return false
	case t.IsFloat():
		return !e.has(spv.CapabilityFloat16)
	}
	return !e.has([...]spv.Capability{spv.CapabilityInt8, spv.CapabilityInt16}[t.Bits()/16])
}

// narrowed makes a narrow value from a wide constant, since a narrow constant needs that arithmetic.
func (e *emitter) narrowed(v constant.Value) id {
	wide := types.F32
	if v.Type.IsInteger() {
		wide = types.I32
	}
	var lanes [4]uint64
	for i, lane := range v.Lanes {
		lanes[i] = constant.Convert(v.Type.Scalar(), wide, lane)
	}
	return e.convert(v.Type, v.Type.WithScalar(wide), e.lanes(v.Type.WithScalar(wide), lanes[:len(v.Lanes)]))
}

// specializationConstant declares a scalar that the host may replace.
func (e *emitter) specializationConstant(v constant.Value) id {
	const traits = isConstant | isSpecialized
	typeID := e.typeID(v.Type)
	if v.Type == types.Bool {
		return e.define(spv.OpSpecConstantFalse-spv.Op(v.Lanes[0]), typeID, traits)
	}
	e.requireArithmetic(e.traits[typeID])
	words, n := literal(v.Type, v.Lanes[0])
	return e.define(spv.OpSpecConstant, typeID, traits, words[:n]...)
}

func (e *emitter) uint(v uint32) id { return e.scalar(types.U32, uint64(v)) }

func (e *emitter) int(v int) id { return e.scalar(types.I32, uint64(v)) }

// number returns the scalar or vector constant with v in every component.
func (e *emitter) number(t types.ID, v int64) id {
	scalar := e.m.Types.Narrow(t).Scalar()
	return e.splat(t, e.scalar(scalar, constant.FromInt(scalar, v)))
}

// splat returns the scalar or vector of type t with a scalar in every component.
func (e *emitter) splat(t types.ID, scalar id) id {
	if t.IsScalar() {
		return scalar
	}
	if t.IsArray() {
		return e.wideSplat(t, scalar)
	}
	parts := [4]id{scalar, scalar, scalar, scalar}
	return e.composite(e.typeID(t), parts[:t.Rows()]...)
}

// table returns the variable that holds a constant, for indexing at run time. All uses share it.
func (e *emitter) table(t types.ID, value id) id {
	if e.tables[value] == 0 {
		if e.tables == nil {
			e.tables = make(map[id]id)
		}
		e.tables[value] = e.globalVariable(e.typeID(t), spv.StorageClassPrivate, value)
	}
	return e.tables[value]
}
