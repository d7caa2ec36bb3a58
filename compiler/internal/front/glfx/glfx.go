// Package glfx turns an effect file into plain GLSL, one token stream for each
// distinct stage, with the passes and their states as data.
//
// The file is preprocessed once to find its passes, and again for each stage and
// version that could see other text. Each such view is cut into top-level
// declarations (parse.go). A stage is the declarations that its shader reaches
// (stage.go), then its parameters as variables and a main (entry.go). Tokens
// keep their positions, so errors point into the effect.
package glfx

import (
	"context"
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/pp"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// defaultVersion is the GLSL version of a profile that the file does not declare.
const defaultVersion = 430

// An Effect is what a file's techniques need.
type Effect struct {
	Techniques []Technique
	Stages     []Stage // each once, however many passes use it
	Samplers   []Sampler
	// Unreached is shared code that no stage holds, to be checked as a header. It may be nil.
	Unreached *token.Stream
}

// A Technique is a list of passes. A program is a technique with one nameless pass.
type Technique struct {
	Name      string // GROUP.NAME within a group
	Separable bool   // it was declared with stages
	Passes    []Pass
}

// A Pass is one pipeline.
type Pass struct {
	Name   string
	Pos    source.Pos
	Stages []int // indices into Effect.Stages, in pipeline order
	States States
}

// A Stage is a shader function as a whole GLSL shader.
type Stage struct {
	Stage  stage.Stage
	Shader string
	Stream *token.Stream
}

type viewKey struct {
	stage   stage.Stage
	version int
}

type loader struct {
	ctx    context.Context
	config pp.Config
	path   string
	set    *source.Set
	diags  *diag.List

	first      *view // without any stage's macros
	views      map[viewKey]*view
	used       []*view // that gave a stage, in order
	effect     Effect
	tokens     int // in all stages, or looked at to find them
	viewTokens int
}

// Load reads the effect at path: the named technique, or all if the name is
// empty. It returns nil if it reports an error.
func Load(ctx context.Context, config pp.Config, path, technique string, set *source.Set, diags *diag.List) *Effect {
	config.Lenient, config.IgnoreCase = true, true
	if config.Dialect == pp.DefaultDialect {
		config.Dialect = pp.OpenGL
	}
	l := &loader{ctx: ctx, config: config, path: path, set: set, diags: diags, views: map[viewKey]*view{}}
	errors := diags.ErrorCount()
	if l.first = l.read(viewKey{stage.None, defaultVersion}); l.first == nil {
		return nil
	}
	for _, t := range l.choose(technique) {
		built := Technique{Name: t.name, Separable: t.separable}
		for _, p := range t.passes {
			if err := ctx.Err(); err != nil {
				diags.Errorf(0, "%v", err)
				return nil
			}
			built.Passes = append(built.Passes, l.buildPass(p))
			if l.tokens > limit.EffectTokens {
				diags.Errorf(p.pos, "the effect's stages have more than %d tokens in all", limit.EffectTokens)
				return nil
			}
		}
		l.effect.Techniques = append(l.effect.Techniques, built)
	}
	if diags.ErrorCount() != errors {
		return nil
	}
	l.effect.Samplers, l.effect.Unreached = l.first.samplers, l.unreached()
	return &l.effect
}

// choose returns the techniques to build. A name may leave out its group if it is unique.
func (l *loader) choose(name string) []*technique {
	all := l.first.techniques
	if name == "" {
		return all
	}
	var names []string
	var inGroups []*technique
	wanted := strings.ReplaceAll(name, "::", ".")
	for _, t := range all {
		if t.name == wanted {
			return []*technique{t}
		}
		if strings.HasSuffix(t.name, "."+wanted) {
			inGroups = append(inGroups, t)
		}
		names = append(names, t.name)
	}
	switch list := strings.Join(names, ", "); {
	case len(inGroups) == 1:
		return inGroups
	case len(inGroups) > 1:
		l.diags.Errorf(0, "several groups of %s have a technique '%s'; its techniques are: %s", l.path, name, list)
	case len(all) == 0:
		l.diags.Errorf(0, "%s has no technique '%s', nor any other", l.path, name)
	default:
		m := l.diags.Errorf(0, "%s has no technique '%s'; its techniques are: %s", l.path, name, list)
		m.Suggest(name, names)
	}
	return nil
}

// stageMacros are defined beside the preprocessor's own, such as GL_FRAGMENT_SHADER.
var stageMacros = [stage.Count]string{
	stage.Vertex: "GLFX_VERTEX_SHADER", stage.TessControl: "GLFX_TESSELLATION_CONTROL_SHADER",
	stage.TessEval: "GLFX_TESSELLATION_EVALUATION_SHADER", stage.Geometry: "GLFX_GEOMETRY_SHADER",
	stage.Fragment: "GLFX_FRAGMENT_SHADER", stage.Compute: "GLFX_COMPUTE_SHADER IN_COMPUTE_SHADER",
}

// read preprocesses and parses the file as one stage sees it. It returns nil after an error.
func (l *loader) read(key viewKey) *view {
	config := l.config
	config.Stage, config.ForceVersion, config.Defines = key.stage, versionOf(key.version), nil
	for name := range strings.FieldsSeq("GLFX GLSL " + stageMacros[key.stage]) {
		config.Defines = append(config.Defines, pp.Define{Name: name, Value: "1"})
	}
	config.Defines = append(config.Defines, l.config.Defines...)
	errors := l.diags.ErrorCount()
	stream := pp.Run(l.ctx, &config, l.path, l.set, l.diags)
	l.viewTokens += len(stream.Tokens)
	if l.diags.ErrorCount() != errors {
		return nil
	}
	v := parse(stream, l.diags)
	if l.diags.ErrorCount() != errors {
		return nil
	}
	return v
}

func versionOf(number int) pp.Version {
	v := pp.Version{Number: number}
	if number == 100 || number >= 300 && number <= 320 {
		v.Profile = token.ES
	}
	return v
}

// variesByStage reports whether the text named any macro that a stage or a version defines.
func variesByStage(names *intern.Table) bool {
	for id := range names.Len() {
		name := names.Text(intern.ID(id))
		if strings.HasPrefix(name, "GL_") || strings.HasPrefix(name, "GLFX_") || name == "IN_COMPUTE_SHADER" || name == "__VERSION__" {
			return true
		}
	}
	return false
}

// viewFor returns the file as a stage sees it, or nil after an error.
func (l *loader) viewFor(key viewKey) *view {
	v, known := l.views[key]
	if known {
		return v
	}
	bytes := 0
	for _, f := range l.set.Files() {
		bytes += len(f.Text)
	}
	if v = l.first; bytes > 4*limit.SourceBytes || l.viewTokens > limit.EffectTokens {
		l.diags.Errorf(0, "%s is too large to read again for each of its stages and versions", l.path)
		v = nil
	} else if variesByStage(v.stream.Names) {
		v = l.read(key)
	}
	if l.views[key] = v; v != nil && !slices.Contains(l.used, v) {
		l.used = append(l.used, v)
	}
	return v
}

func (l *loader) buildPass(p *pass) Pass {
	built := Pass{Name: p.name, Pos: p.pos, States: p.states}
	previous := stage.None
	for s, a := range p.stages {
		if a == nil {
			continue
		}
		s := stage.Stage(s)
		if v := l.viewFor(viewKey{s, a.version}); v != nil {
			if own := v.passes[p.path]; own == nil || own.stages[s] == nil {
				l.diags.Errorf(a.pos, "this assignment is left out when the file is preprocessed for the %s stage", s)
			} else if index, ok := l.buildStage(v, own.stages[s], own.visible, own.supplierAt(previous)); ok {
				built.Stages = append(built.Stages, index)
			}
		}
		previous = s
	}
	return built
}

// Detect reports whether text, from source.Decode, is an effect rather than
// plain GLSL: whether a line opens a program, a technique or a shader function.
func Detect(text string) bool {
	for line := range pp.CodeLines(text) {
		keyword, rest := cutWord(line)
		name, rest := cutWord(rest)
		if keyword == "shader" {
			_, rest = cutWord(rest)
		}
		rest = strings.TrimSpace(rest)
		switch {
		case name == "":
		case keyword == "shader" && strings.HasPrefix(rest, "("):
			return true
		case isTechniqueKeyword(keyword) && (rest == "" || rest[0] == '{' || rest[0] == '/'):
			return true
		}
	}
	return false
}

func cutWord(text string) (word, rest string) {
	text = strings.TrimLeft(text, " \t")
	rest = strings.TrimLeft(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_")
	return text[:len(text)-len(rest)], rest
}
