package main

import (
	"strings"
)

var operandKinds = map[byte]string{
	'$': "Value", '^': "Splat", '&': "Pointer", '#': "Constant", '=': "Literal", '@': "Located", '!': "Folded", '|': "Semantics",
}

// splitSPIRV reads "NAME OPERANDS +CAPABILITIES".
func splitSPIRV(r row) (name, operands, capabilities string) {
	words := strings.Fields(r.text)
	var operandList, capabilityList []string
	for _, word := range words[1:] {
		switch kind := operandKinds[word[0]]; {
		case word[0] == '+':
			capabilityList = append(capabilityList, "spv.Capability"+word[1:])
		case kind == "":
			r.fail("unknown operand %q", word)
		case word[1] > '9':
			operandList = append(operandList, "{"+kind+", uint32(spv."+word[1:]+")}")
		default:
			operandList = append(operandList, "{"+kind+", "+word[1:]+"}")
		}
	}
	return words[0], list("Operand", operandList), list("spv.Capability", capabilityList)
}

func (d *definitions) writeSPIRV(o *output) {
	o.line("var instructions = [OpCount][]Instruction{")
	for _, op := range d.ops {
		var rows []string
		for _, r := range op.rows["spirv"] {
			var operand typeSet
			for _, word := range r.conditions {
				if !operand.add(word) {
					r.fail("unknown condition %q", word)
				}
			}
			name, operands, capabilities := splitSPIRV(r)
			extended := ""
			if inner, ok := strings.CutPrefix(name, "GLSL."); ok {
				name, extended = "ExtInst", "spv.GLSL"+inner
			}
			rows = append(rows, fields("Opcode", "spv.Op"+name, "Extended", extended, "Operands", operands,
				"Capabilities", capabilities, "operand", operand))
		}
		writeRows(o, op.name, rows)
	}
	o.line("}\n\nvar decorations = [BuiltinCount][]Decoration{")
	for _, b := range d.builtins {
		var rows []string
		for _, r := range b.rows["spirv"] {
			name, _, capabilities := splitSPIRV(r)
			rows = append(rows, fields("BuiltIn", "spv.BuiltIn"+name, "Capabilities", capabilities,
				"stages", hex(parseGate(r.line, r.conditions).stages)))
		}
		writeRows(o, b.name, rows)
	}
	o.line("}")
}
