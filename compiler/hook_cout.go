package compiler

import (
	"github.com/rules-shader/rules_shader/compiler/internal/back/c"
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
)

func emitC(m *ir.Module, o target.Options, diags *diag.List) target.Output {
	return c.Emit(m, o, diags)
}
