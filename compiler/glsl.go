package compiler

import (
	"path"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/front/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/pp"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// glslLanguage makes one program, with a stage for each file.
type glslLanguage struct{}

// StageOf returns the stage that a GLSL file's name gives, such as "frag", or
// nothing; and the name without its directory, stage and extension.
func StageOf(file string) (name, stageSuffix string) {
	name, s := splitStage(file)
	return name, s.Suffix()
}

func splitStage(file string) (string, stage.Stage) {
	name := path.Base(file)
	if strings.EqualFold(path.Ext(name), ".glsl") {
		name = baseName(name)
	}
	if s := stage.Named(strings.TrimPrefix(path.Ext(name), ".")); s != stage.None {
		return baseName(name), s
	}
	return baseName(file), stage.None
}

func (glslLanguage) preprocess(j *job, u *unit, files []string) {
	for _, file := range files {
		config := j.preprocessorConfig(u)
		name, bySuffix := splitStage(file)
		if config.Stage = j.stage; j.stage == stage.None {
			config.Stage = bySuffix
		}
		if config.Stage == stage.None && j.allowsLibrary(j.sides()) {
			// A header has no #version: it takes that of whichever shader includes it.
			config.DefaultVersion = pp.Version{Number: 460}
		}
		s := stream{pp.Run(j.ctx, config, file, u.set, u.diags), name, config.Stage}
		if byPragma := u.pragmaStage(s.Stream); j.stage == stage.None && byPragma != stage.None {
			s.stage = byPragma
		}
		u.streams = append(u.streams, s)
	}
}

// pragmaStage returns the stage that #pragma shader_stage names, if any does.
func (u *unit) pragmaStage(s *token.Stream) stage.Stage {
	var first token.Directive
	found := stage.None
	for _, d := range s.Directives {
		if d.Kind != token.Pragma || d.Name != "shader_stage" {
			continue
		}
		switch named := stage.Named(strings.Trim(d.Value, "()")); {
		case named == stage.None:
			u.diags.Errorf(d.Pos, "unknown stage in #pragma shader_stage%s; write it as in shader_stage(fragment)", d.Value)
		case found == stage.None:
			first, found = d, named
		case named != found:
			u.diags.Errorf(d.Pos, "the shader is given two stages").Notef(first.Pos, "it is a %s shader here", found)
		}
	}
	return found
}

func (j *job) allowsLibrary(wanted side) bool { return j.Library || wanted == cpu }

func (glslLanguage) check(j *job, u *unit, wanted side) []*program {
	p := &program{name: u.streams[0].name, side: bothSides}
	for _, s := range u.streams {
		if s.stage == stage.None && !j.allowsLibrary(wanted) {
			u.diags.Errorf(s.Tokens[0].Pos, "the stage is unknown: give the file a suffix such as .frag, "+
				"or use #pragma shader_stage or -fshader-stage; for an effect, use -x glfx")
			continue
		}
		options := glsl.Options{Stage: s.stage, Header: j.Library, Entry: j.Entry, AutoBind: j.AutoBind, AutoLocate: j.AutoLocate}
		p.stages = append(p.stages, programStage{name: s.name, module: glsl.Check(s.Stream, options, u.diags)})
	}
	return []*program{p}
}

func (l glslLanguage) expand(j *job, u *unit, file string) []byte {
	l.preprocess(j, u, []string{file})
	return pp.Print(u.streams[0].Stream, u.set)
}
