package compiler

import (
	"github.com/rules-shader/rules_shader/compiler/internal/back/spirv"
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
)

func emitSPIRV(m *ir.Module, o target.Options, diags *diag.List) target.Output {
	return spirv.Emit(m, o, diags)
}
