package spirv

import (
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/spv"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// raw writes an instruction, an execution mode or a decoration that the author spelled out.
func (e *emitter) raw(x ir.ExprID) id {
	t, args := e.f.Type(x), e.f.Args(x)
	names := strings.Split(e.m.Strings[e.f.Exprs[args[0]].Imm], "\n")
	numbers, _ := e.m.Constant(e.f, args[1])
	code, literals := uint32(numbers.Lanes[0]), numbers.Lanes[1]
	for _, extension := range names[1:] {
		e.extend(extension)
	}
	for _, c := range numbers.Lanes[2:] {
		if !e.has(spv.Capability(c)) {
			e.capabilities = append(e.capabilities, spv.Capability(c))
		}
	}
	op, operands := spv.Op(code), []uint32(nil)
	if names[0] != "" {
		op, operands = spv.OpExtInst, []uint32{e.importSet(names[0]), code}
	}
	for i, arg := range args[2:] {
		switch {
		case literals>>i&1 != 0:
			operands = append(operands, e.constantArg(arg))
		case e.f.Exprs[arg].Kind == ir.Text:
			operands = appendText(operands, e.m.Strings[e.f.Exprs[arg].Imm])
		case e.f.Exprs[arg].IsPlace():
			operands = append(operands, e.pointerTo(arg))
		default:
			operands = append(operands, e.value(arg))
		}
	}
	switch {
	case e.f.Exprs[x].IsOp(intrinsic.RawExecutionMode):
		e.rawModes = append(e.rawModes, append([]uint32{code}, operands...))
	case e.f.Exprs[x].IsOp(intrinsic.RawDecoration):
		e.annotations = write(e.annotations, op, operands...)
	case t == types.Void && op != spv.OpExtInst:
		e.do(op, operands...)
	default:
		// Not e.op, which would look into operands whose meaning it does not know.
		typeID := e.typeID(t)
		e.requireArithmetic(e.traits[typeID])
		result := e.newID(e.traits[typeID] & typeTraits)
		e.do(op, append([]uint32{typeID, result}, operands...)...)
		return result
	}
	return 0
}
