package compiler

import "github.com/rules-shader/rules_shader/compiler/internal/ir"

func checkGLSL(j *job, u *unit, s stream) *ir.Module {
	// return glsl.Check(s.Stream, glsl.Options{Stage: s.stage, Entry: j.Entry, AutoBind: j.AutoBind, AutoLocate: j.AutoLocate}, u.diags)
	u.diags.Errorf(0, "this build has no GLSL front end")
	return nil
}
