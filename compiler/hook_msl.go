package compiler

import (
	"github.com/rules-shader/rules_shader/compiler/internal/back/msl"
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
)

func emitMSL(m *ir.Module, o target.Options, diags *diag.List) target.Output {
	return msl.Emit(m, o, diags)
}
