package compiler

import (
	"github.com/rules-shader/rules_shader/compiler/internal/front/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
)

func checkGLSL(j *job, u *unit, s stream) *ir.Module {
	options := glsl.Options{Stage: s.stage, Header: j.Library, Entry: j.Entry, AutoBind: j.AutoBind, AutoLocate: j.AutoLocate}
	return glsl.Check(s.Stream, options, u.diags)
}
