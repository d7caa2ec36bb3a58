package compiler

import (
	"encoding/json"
	"path"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/front/glfx"
	"github.com/rules-shader/rules_shader/compiler/internal/front/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/pp"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/wire"
)

// glfxLanguage makes a program of each pass. The unit's streams are the distinct
// stages, then perhaps one without a stage that is only checked. Its data is:
//
//	{technique pass details {stream}}
type glfxLanguage struct{}

// passDetails are what a manifest says of a pass beside its files.
type passDetails struct {
	// Shaders names the function of each stage.
	Shaders   map[string]string `json:"shaders"`
	Separable bool              `json:"separable,omitempty"`
	States    glfx.States       `json:"states,omitzero"`
	Samplers  []glfx.Sampler    `json:"samplers,omitempty"`
}

// IsEffect reports whether the content of a file is a glfx effect rather than plain
// GLSL. Effects are often named *.glsl, and Compile asks this of such a file.
func IsEffect(content []byte) bool { return glfx.Detect(source.Decode(content)) }

// isEffect reports whether a file whose name says neither language nor stage is an effect.
func (j *job) isEffect(file string) bool {
	if _, s := splitStage(file); s != stage.None || j.stage != stage.None || !strings.EqualFold(path.Ext(file), ".glsl") {
		return false
	}
	text, err := pp.ReadFile(j.fs, path.Clean(file))
	return err == nil && glfx.Detect(text)
}

func loadEffect(j *job, u *unit, file string) *glfx.Effect {
	config := j.preprocessorConfig(u)
	if config.Cache == nil {
		config.Cache = new(pp.Cache)
	}
	return glfx.Load(j.ctx, *config, file, j.Technique, u.set, u.diags)
}

func (glfxLanguage) preprocess(j *job, u *unit, files []string) {
	effect := loadEffect(j, u, files[0])
	if effect == nil {
		return
	}
	if len(effect.Techniques) == 0 && len(j.targets) > 0 && !j.Library {
		u.diags.Errorf(u.set.Files()[0].Pos(0), "the effect has no technique or program")
	}
	for _, s := range effect.Stages {
		u.streams = append(u.streams, stream{s.Stream, s.Shader, s.Stage})
	}
	if effect.Unreached != nil {
		u.streams = append(u.streams, stream{Stream: effect.Unreached})
	}
	var passes []byte
	count := 0
	for _, t := range effect.Techniques {
		for _, p := range t.Passes {
			details := passDetails{map[string]string{}, t.Separable, p.States, effect.Samplers}
			for _, i := range p.Stages {
				details.Shaders[effect.Stages[i].Stage.Suffix()] = effect.Stages[i].Shader
			}
			text, _ := json.Marshal(details) // its numbers are all finite
			passes = wire.AppendUint(appendStrings(passes, t.Name, p.Name, string(text)), len(p.Stages))
			for _, i := range p.Stages {
				passes = wire.AppendUint(passes, i)
			}
			if count++; len(passes) > limit.SourceBytes {
				u.diags.Errorf(p.Pos, "the effect's manifest is larger than %d MiB", limit.SourceBytes>>20)
				return
			}
		}
	}
	u.data = append(wire.AppendUint(nil, count), passes...)
}

func (glfxLanguage) check(j *job, u *unit, _ side) (programs []*program) {
	modules := make([]*ir.Module, len(u.streams))
	reports := make([]diag.List, len(u.streams))
	inParallel(len(u.streams), func(i int) {
		if s := &u.streams[i]; j.ctx.Err() == nil {
			modules[i] = glsl.Check(s.Stream, glsl.Options{Stage: s.stage, AutoBind: j.AutoBind, AutoLocate: true, SharedSource: true}, &reports[i])
			s.Stream = nil
		}
	})
	for i, s := range u.streams {
		// After an error, the code that no stage reaches would mostly repeat it.
		if s.stage != stage.None || !u.diags.HasErrors() {
			u.diags.Merge(&reports[i])
		}
	}
	if j.ctx.Err() != nil {
		return nil
	}
	r := wire.NewReader(u.data, "", "tokens")
	for range r.Count() {
		p := &program{side: bothSides, technique: r.Text(), pass: r.Text(), details: []byte(r.Text()), dropUnused: true}
		p.name = strings.TrimSuffix(p.technique+"."+p.pass, ".")
		for range r.Count() {
			if i := r.Below(len(modules)); r.Require(i < len(modules)) {
				p.stages = append(p.stages, programStage{name: p.name, module: modules[i]})
			}
		}
		programs = append(programs, p)
	}
	if err := r.Close(); err != nil {
		u.diags.Errorf(0, "%v", err)
	}
	return programs
}

// expand gives the GLSL of each distinct stage, after a comment that names it.
func (glfxLanguage) expand(j *job, u *unit, file string) (text []byte) {
	if effect := loadEffect(j, u, file); effect != nil {
		for _, s := range effect.Stages {
			if j.stage == stage.None || j.stage == s.Stage {
				text = append(text, "// "+s.Stage.String()+" stage: "+s.Shader+"\n"...)
				text = append(text, pp.Print(s.Stream, u.set)...)
			}
		}
	}
	return text
}
