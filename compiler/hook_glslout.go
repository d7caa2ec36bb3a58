package compiler

import (
	"github.com/rules-shader/rules_shader/compiler/internal/back/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
)

func emitGLSL(m *ir.Module, o target.Options, diags *diag.List) target.Output {
	return glsl.Emit(m, o, diags)
}
