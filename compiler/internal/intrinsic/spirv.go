package intrinsic

import (
	"github.com/rules-shader/rules_shader/compiler/internal/spv"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// An Instruction says how SPIR-V performs an operation.
type Instruction struct {
	Opcode   spv.Op
	Extended spv.GLSL // the GLSL.std.450 instruction, when Opcode is OpExtInst
	// Operands is nil where the operation's operands are passed in order, as Splat or Pointer.
	Operands []Operand
	// Capabilities, if there are any, replace the one that the opcode needs by default.
	Capabilities []spv.Capability

	operand typeSet
}

// An Operand is one operand of an Instruction.
type Operand struct {
	Kind  OperandKind
	Value uint32
}

// OperandKind says what the Value of an Operand means.
type OperandKind uint8

// The kinds.
const (
	Value     OperandKind = iota // the operation's operand with that index
	Splat                        // the same, widened to the size of the result if it is a scalar
	Pointer                      // a pointer to that operand, which is a place
	Constant                     // an unsigned constant with that value
	Literal                      // the word itself
	Located                      // the payload, callable data or attribute whose location is that operand
	Folded                       // that constant operand, as an unsigned constant
	Semantics                    // that constant operand or-ed with the next, as an unsigned constant
)

// Instruction returns the instruction for a type of first operand. It is nil for
// the operations that take more than a row.
func (o Op) Instruction(operand types.ID) *Instruction {
	rows := instructions[o]
	for i := range rows {
		if rows[i].operand.has(operand) {
			return &rows[i]
		}
	}
	return nil
}

// A Decoration says how SPIR-V declares a built-in variable.
type Decoration struct {
	BuiltIn spv.BuiltIn
	// Capabilities, if there are any, replace the one that BuiltIn needs by default.
	Capabilities []spv.Capability

	stages stage.Set // zero for all
}

// SPIRV returns the decoration of the variable in a stage, or nil if SPIR-V has none.
func (b Builtin) SPIRV(s stage.Stage) *Decoration {
	rows := decorations[b]
	for i := range rows {
		if rows[i].stages == 0 || rows[i].stages.Has(s) {
			return &rows[i]
		}
	}
	return nil
}
