package compiler

import (
	"encoding/json"
	"path"
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/pp"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// A language turns sources into programs, in two steps that may run in different
// processes. Both report to u.diags.
type language interface {
	// preprocess reads all that the files need. Only u.set, u.streams and u.data reach check.
	preprocess(j *job, u *unit, files []string)
	// check returns the programs for one side, or for both, with their modules as the
	// front end left them. Programs may share a module. It has no file system.
	check(j *job, u *unit, s side) []*program
	// expand returns the text that -E prints.
	expand(j *job, u *unit, file string) []byte
}

// A side is a set of the two kinds of processor. C and the evaluator take the CPU's programs.
type side uint8

const (
	gpu side = 1 << iota
	cpu
	bothSides = gpu | cpu
)

func sideOf(t target.Target) side {
	if t.Language == target.C {
		return cpu
	}
	return gpu
}

// sides returns those of the targets, or without any both.
func (j *job) sides() (s side) {
	if len(j.targets) == 0 {
		return bothSides
	}
	for _, t := range j.targets {
		s |= sideOf(t)
	}
	return s
}

// A unit is one variant of a job's sources.
type unit struct {
	variant combination
	set     *source.Set
	diags   *diag.List
	Sources

	streams []stream
	// data is whatever else a language carries from preprocess to check.
	data []byte

	programs []*program
	// emitted is what back ends reported of its modules.
	emitted []Diagnostic
}

// A stream is one preprocessed text, with what its language knows of it.
type stream struct {
	*token.Stream
	name  string
	stage stage.Stage
}

// A program is stages that are linked together.
type program struct {
	name string
	side side
	// technique and pass place a program in its effect.
	technique, pass string
	// details are particular to the language, and go into the manifest as they are.
	details json.RawMessage
	// dropUnused leaves out of each stage the resources that its code does not use.
	dropUnused bool
	stages     []programStage
}

// A programStage is written to NAME.STAGE.EXT.
type programStage struct {
	name   string
	module *ir.Module
	// feedsVertices says that a later stage of the program hands on the clip position.
	feedsVertices bool
	// code and positions are the module's encoding, where a build needs it.
	code, positions []byte
}

var languageNames = [...]string{"glsl", "glfx", "segments", "buildlang", "fdssl"}

// LanguageOf returns the language that a file's name stands for, as Options.Language spells
// it. That is "glsl" for any other name, and "hlsl" or "slang" for those, which are refused.
func LanguageOf(file string) string {
	name := strings.ToLower(path.Base(file))
	switch extension := path.Ext(name); {
	case strings.HasSuffix(name, ".segments.json"):
		return "segments"
	case extension == ".glfx" || extension == ".sfx" || strings.HasSuffix(name, ".fx.glsl"):
		return "glfx"
	case extension == ".bld":
		return "buildlang"
	case extension == ".fdssl" || extension == ".hlsl" || extension == ".slang":
		return extension[1:]
	case extension == ".hlsli" || extension == ".fx" || extension == ".fxh":
		return "hlsl"
	}
	return "glsl"
}

// chooseLanguage settles j.Language and j.language.
func (j *job) chooseLanguage(files []string) error {
	if len(files) == 0 {
		return usagef("no input files")
	}
	chosen := j.Language
	for _, file := range files {
		name := j.Language
		if name == "" {
			if name = LanguageOf(file); name == "glsl" && (j.Technique != "" || len(files) == 1 && j.isEffect(file)) {
				name = "glfx"
			}
		}
		if name == "hlsl" || name == "slang" {
			proper := strings.NewReplacer("hlsl", "HLSL", "slang", "Slang").Replace(name)
			return &Error{[]Diagnostic{{Path: file, Severity: diag.Error,
				Text: proper + " is not an input language; compile it with its own compiler, and bring the SPIR-V in with shader_import"}}}
		}
		if chosen = name; name != "glsl" && len(files) > 1 {
			return usagef("%s is a whole program: give it alone, or use -c", file)
		}
	}
	return j.useLanguage(chosen)
}

func (j *job) useLanguage(name string) error {
	i := slices.Index(languageNames[:], name)
	if i < 0 {
		return usagef("unknown language %q: the languages are %s", name, strings.Join(languageNames[:], ", "))
	}
	j.Language = name
	j.language = [...]language{glslLanguage{}, glfxLanguage{}, segmentsLanguage{}, buildLanguage{}, fdsslLanguage{}}[i]
	return nil
}

func (j *job) newUnits() []*unit {
	units := make([]*unit, len(j.variants))
	for i, variant := range j.variants {
		units[i] = &unit{variant: variant, set: new(source.Set), diags: new(diag.List)}
	}
	return units
}

func (j *job) preprocess(u *unit, files []string) {
	if j.ctx.Err() == nil {
		j.language.preprocess(j, u, files)
	}
}

// preprocessorConfig returns the configuration that the options ask for; a language may change it.
func (j *job) preprocessorConfig(u *unit) *pp.Config {
	config := &pp.Config{
		FS: j.fs, Defines: slices.Concat(j.defines, u.variant), IncludeDirs: j.IncludeDirs, Roots: j.Roots, IncludeHint: j.IncludeHint,
		Visit: u.visit, Dialect: j.dialect, ForceVersion: j.std, HasExtension: hasExtension,
	}
	if j.Cache != nil {
		config.Cache = &j.Cache.scanned
	}
	return config
}

// hasExtension reports whether the macro of an extension is predefined.
func hasExtension(name string, version int, es, vulkan bool) bool {
	e, known := intrinsic.ExtensionNamed(name)
	env := intrinsic.Env{Version: version, ES: es, Vulkan: vulkan}
	return known && env.Offers(e)
}

// visit records a path that was read, or tried in vain.
func (u *unit) visit(path string, found bool) {
	if found {
		u.Inputs = append(u.Inputs, path)
	} else {
		u.Missing = append(u.Missing, path)
	}
}

func sourcesOf(units []*unit) (all Sources) {
	seen := map[string]bool{}
	add := func(list *[]string, paths []string) {
		for _, p := range paths {
			if !seen[p] {
				seen[p], *list = true, append(*list, p)
			}
		}
	}
	for _, u := range units {
		add(&all.Inputs, u.Inputs)
		add(&all.Missing, u.Missing)
	}
	return all
}

// baseName returns a file's name without its directory and extension.
func baseName(file string) string {
	name := path.Base(file)
	return strings.TrimSuffix(name, path.Ext(name))
}
