package compiler

import (
	"github.com/rules-shader/rules_shader/compiler/internal/back/wgsl"
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
)

func emitWGSL(m *ir.Module, o target.Options, diags *diag.List) target.Output {
	return wgsl.Emit(m, o, diags)
}
