package spirv

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/spv"
)

// sections are the parts of the module, each filled as the walk goes.
type sections struct {
	entry, sources, names, annotations, declarations, code []uint32

	// index is an open hash table of offsets in declarations, plus one.
	index    []uint32
	declared int
	traits   []traits // by id
	// seen is the union of all traits, which lets most modules skip the checks on them.
	seen traits
	// stack holds the operands being gathered. Whoever pushes, pops.
	stack []uint32
}

// traits are facts about an id.
type traits uint8

const (
	isConstant traits = 1 << iota // declared outside functions, specialization constants included
	isSpecialized
	// The narrow scalars that a type, or a value of it, holds.
	hasFloat16
	hasInt16
	hasInt8
	// The small floats, which need the capabilities for storing their width, and none for arithmetic.
	hasBFloat16
	hasFloat8
	// isAggregate marks array and struct types, and their values.
	isAggregate

	has8Bits   = hasInt8 | hasFloat8
	hasNarrow  = hasFloat16 | hasInt16 | hasBFloat16 | has8Bits
	typeTraits = hasNarrow | isAggregate
)

func (e *emitter) newID(t traits) id {
	e.traits = append(e.traits, t)
	e.seen |= t
	if len(e.traits) > spv.MaxID {
		e.limit(len(e.traits), spv.MaxID, "values and types in one module")
	}
	return id(len(e.traits) - 1)
}

func header(op spv.Op, words int) uint32 { return uint32(words)<<16 | uint32(op) }

// write appends an instruction whose operands are all given.
func write(section []uint32, op spv.Op, operands ...uint32) []uint32 {
	return append(append(section, header(op, 1+len(operands))), operands...)
}

// maxText is the longest string that fits in an instruction beside a few other operands.
const maxText = 4 * (spv.MaxInstructionWords - 8)

// writeText appends an instruction that ends with a string.
func writeText(section []uint32, op spv.Op, text string, operands ...uint32) []uint32 {
	start := len(section)
	section = appendText(append(append(section, 0), operands...), text)
	section[start] = header(op, len(section)-start)
	return section
}

func appendText(section []uint32, text string) []uint32 {
	for ; len(text) >= 4; text = text[4:] {
		section = append(section, uint32(text[0])|uint32(text[1])<<8|uint32(text[2])<<16|uint32(text[3])<<24)
	}
	last := uint32(0)
	for i := range len(text) {
		last |= uint32(text[i]) << (8 * i)
	}
	return append(section, last)
}

func (e *emitter) push(words ...uint32) { e.stack = append(e.stack, words...) }

// pop removes what was pushed since mark. The result is valid until the next push.
func (e *emitter) pop(mark int) []uint32 {
	words := e.stack[mark:]
	e.stack = e.stack[:mark]
	return words
}

// fits reports whether an instruction can hold so many parts.
func (e *emitter) fits(parts int) bool {
	return !e.limit(parts, spv.MaxInstructionWords-3, "elements in one array value; keep large tables in a buffer")
}

// define adds a declaration that differs from every other. A type has no resultType.
func (e *emitter) define(op spv.Op, resultType id, t traits, operands ...uint32) id {
	result := e.newID(t | e.traits[resultType]&typeTraits)
	if resultType == 0 {
		e.declarations = append(e.declarations, header(op, 2+len(operands)), result)
	} else {
		e.declarations = append(e.declarations, header(op, 3+len(operands)), resultType, result)
	}
	e.declarations = append(e.declarations, operands...)
	return result
}

// declare is define for what is the same whenever it is spelled the same.
func (e *emitter) declare(op spv.Op, resultType id, t traits, operands ...uint32) id {
	if 2*e.declared >= len(e.index) {
		e.growIndex()
	}
	slot := e.findSlot(op, resultType, operands)
	if *slot != 0 {
		_, _, result, _ := e.declarationAt(*slot - 1)
		return result
	}
	*slot = uint32(len(e.declarations)) + 1
	e.declared++
	return e.define(op, resultType, t, operands...)
}

func (e *emitter) declarationAt(offset uint32) (op spv.Op, resultType, result id, operands []uint32) {
	words := e.declarations[offset:]
	op, words = spv.Op(words[0]), words[1:words[0]>>16]
	if op == spv.OpUndef || op >= spv.OpConstantTrue && op <= spv.OpSpecConstantOp {
		resultType, words = words[0], words[1:]
	}
	return op, resultType, words[0], words[1:]
}

func (e *emitter) findSlot(op spv.Op, resultType id, operands []uint32) *uint32 {
	const multiplier = 0x9e3779b97f4a7c15
	hash := (uint64(op)<<32 | uint64(resultType)) * multiplier
	for _, word := range operands {
		hash = (hash ^ hash>>29 ^ uint64(word)) * multiplier
	}
	for at := hash >> 40; ; at++ {
		slot := &e.index[at&uint64(len(e.index)-1)]
		if *slot == 0 {
			return slot
		}
		if o, t, _, words := e.declarationAt(*slot - 1); o == op && t == resultType && slices.Equal(words, operands) {
			return slot
		}
	}
}

func (e *emitter) growIndex() {
	old := e.index
	e.index = make([]uint32, 4*len(old))
	for _, entry := range old {
		if entry != 0 {
			op, resultType, _, operands := e.declarationAt(entry - 1)
			*e.findSlot(op, resultType, operands) = entry
		}
	}
}

// do adds an instruction without a result to the function.
func (e *emitter) do(op spv.Op, operands ...uint32) { e.body = write(e.body, op, operands...) }

// op adds an instruction to the function and returns its result. What depends only
// on constants becomes a constant instead, wherever SPIR-V has a form for it.
func (e *emitter) op(op spv.Op, resultType id, operands ...uint32) id {
	if e.seen&hasNarrow != 0 {
		e.requireNarrowUse(op, resultType, operands)
	}
	if e.seen&isSpecialized != 0 {
		if result := e.specialized(op, resultType, operands); result != 0 {
			return result
		}
	}
	result := e.newID(e.traits[resultType] & typeTraits)
	e.body = append(append(e.body, header(op, 3+len(operands)), resultType, result), operands...)
	if e.exact && op >= spv.OpFNegate && op <= spv.OpDot {
		e.decorate(result, spv.DecorationNoContraction)
	}
	return result
}

// idOperands returns those operands of an instruction that are certain to be ids of values.
func idOperands(op spv.Op, operands []uint32) []id {
	switch op {
	case spv.OpVectorShuffle, spv.OpCompositeInsert:
		return operands[:2]
	case spv.OpExtInst:
		return operands[2:]
	case spv.OpCompositeExtract, spv.OpLoad, spv.OpArrayLength:
		return operands[:1]
	}
	if op >= spv.OpImageSampleImplicitLod && op <= spv.OpImageQuerySamples || op >= spv.OpImageSparseSampleImplicitLod {
		return operands[:min(len(operands), 1)]
	}
	return operands
}

// specialized returns the instruction as a specialization constant, or zero if it cannot be one.
func (e *emitter) specialized(op spv.Op, resultType id, operands []uint32) id {
	switch {
	case op >= spv.OpLogicalEqual && op <= spv.OpSLessThanEqual, op >= spv.OpShiftRightLogical && op <= spv.OpNot:
	case op == spv.OpUConvert && e.version >= spv.Version14:
	default:
		switch op {
		case spv.OpSConvert, spv.OpFConvert, spv.OpSNegate, spv.OpIAdd, spv.OpISub, spv.OpIMul, spv.OpUDiv, spv.OpSDiv,
			spv.OpUMod, spv.OpSRem, spv.OpSMod, spv.OpVectorShuffle, spv.OpCompositeExtract, spv.OpCompositeInsert:
		default:
			return 0
		}
	}
	if every, some := e.traitsOf(idOperands(op, operands)); every&isConstant == 0 || some&isSpecialized == 0 {
		return 0
	}
	e.requireArithmetic(e.traits[resultType])
	var room [8]uint32
	return e.declare(spv.OpSpecConstantOp, resultType, isConstant|isSpecialized, append(append(room[:0], uint32(op)), operands...)...)
}

// traitsOf returns the traits that every one of the ids has, and those that some have.
func (e *emitter) traitsOf(ids []id) (every, some traits) {
	every = ^traits(0)
	for _, x := range ids {
		every &= e.traits[x]
		some |= e.traits[x]
	}
	return every, some
}

// composite builds a value from exactly its components, columns, elements or members.
func (e *emitter) composite(resultType id, parts ...id) id {
	if !e.fits(len(parts)) {
		return 0
	}
	every, some := e.traitsOf(parts)
	switch {
	case every&isConstant == 0:
		return e.op(spv.OpCompositeConstruct, resultType, parts...)
	case some&isSpecialized != 0:
		return e.declare(spv.OpSpecConstantComposite, resultType, isConstant|isSpecialized, parts...)
	}
	return e.declare(spv.OpConstantComposite, resultType, isConstant, parts...)
}

func (e *emitter) decorate(target id, d spv.Decoration, operands ...uint32) {
	e.annotations = append(append(e.annotations, header(spv.OpDecorate, 3+len(operands)), target, uint32(d)), operands...)
}

// A site is what a decoration applies to: an id, or a member of a struct type.
type site struct {
	target id
	member int // -1 for the id itself
}

func (e *emitter) annotate(s site, d spv.Decoration, operands ...uint32) {
	if s.member < 0 {
		e.decorate(s.target, d, operands...)
		return
	}
	e.annotations = append(e.annotations, header(spv.OpMemberDecorate, 4+len(operands)), s.target, uint32(s.member), uint32(d))
	e.annotations = append(e.annotations, operands...)
}
