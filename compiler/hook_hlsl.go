package compiler

import (
	"github.com/rules-shader/rules_shader/compiler/internal/back/hlsl"
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
)

func emitHLSL(m *ir.Module, o target.Options, diags *diag.List) target.Output {
	return hlsl.Emit(m, o, diags)
}
