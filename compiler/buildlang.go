package compiler

import (
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/front/buildlang"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/buildlang"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
)

// A .bld file gives the GPU its entry points, or without any a library. It gives the
// CPU one module with main, the tests and its other functions; or its kernels, if
// Options.Entry names one or the file has nothing else to run.
type buildLanguage struct{}

func (buildLanguage) preprocess(j *job, u *unit, files []string) {
	syntax.Load(j.preprocessorConfig(u), files[0], u.set, u.diags)
}

func (l buildLanguage) expand(j *job, u *unit, file string) []byte {
	l.preprocess(j, u, []string{file})
	return mainText(u)
}

// mainText is what -E prints for a language without a preprocessor.
func mainText(u *unit) []byte {
	if u.diags.HasErrors() {
		return nil
	}
	return []byte(u.set.Files()[0].Text)
}

func (buildLanguage) check(j *job, u *unit, s side) []*program {
	p := buildlang.Check(u.set, u.diags)
	if p == nil {
		return nil
	}
	// ReShade and the preview page choose their own slots, and need each uniform's default.
	p.IgnoreSlots = len(j.targets) == 1 && (j.targets[0].Language == target.ReShade || j.Drawable && j.targets[0].Language == target.ESSL)
	name := baseName(u.set.Files()[0].Path)
	entries := slices.DeleteFunc(slices.Clone(p.Entries), func(e buildlang.Entry) bool {
		return j.Entry != "" && e.Name != j.Entry || j.stage != stage.None && e.Stage != j.stage
	})
	if len(entries) == 0 && s == gpu && (j.Entry != "" || j.stage != stage.None) {
		m := u.diags.Errorf(u.set.Files()[0].Pos(0), "the file has no %s", j.selection("entry point"))
		for _, e := range p.Entries[:min(len(p.Entries), shownChoices)] {
			m.Notef(e.Pos, "it has the %s entry point '%s'", e.Stage, e.Name)
		}
		return nil
	}
	onlyKernels := len(entries) > 0 && !slices.ContainsFunc(entries, func(e buildlang.Entry) bool { return e.Stage != stage.Compute })
	kernelsOnCPU := onlyKernels && !j.Library && (j.Entry != "" && j.Entry != "main" || j.stage != stage.None || !p.HasMain() && !p.HasTests())
	var programs []*program
	whole := func(s side, m *ir.Module) {
		programs = append(programs, &program{name: name, side: s, stages: []programStage{{name: name, module: m}}})
	}
	switch {
	case kernelsOnCPU:
		return shaderPrograms(p, name, entries, s)
	case s&gpu != 0 && len(entries) > 0:
		programs = shaderPrograms(p, name, entries, gpu)
	case s == gpu || s == bothSides && len(j.targets) > 0:
		j.requireStage(u, "mark a function with #[vertex], #[fragment] or #[compute]")
		whole(gpu, p.Library())
	}
	if s&cpu != 0 && !u.diags.HasErrors() {
		whole(cpu, p.CPU(j.GPUPrecision))
	}
	return programs
}

// requireStage reports, of a file without shaders, that SPIR-V cannot be a library.
func (j *job) requireStage(u *unit, help string) {
	if slices.ContainsFunc(j.targets, func(t target.Target) bool { return t.Language == target.SPIRV }) {
		u.diags.Errorf(u.set.Files()[0].Pos(0), "SPIR-V needs an entry point, and this file has none").Notef(0, "help: %s", help)
	}
}

// shownChoices is how many entry points or programs an error lists.
const shownChoices = 8

// selection describes the entry point or program that the options ask for.
func (j *job) selection(what string) string {
	if j.stage != stage.None {
		what = j.stage.String() + " " + what
	}
	if j.Entry != "" {
		what += " '" + j.Entry + "'"
	}
	return what
}

// shaderPrograms links the only vertex entry with the only fragment entry. Any other is a
// program alone. A file is named after the source, or after that and its entry if others share its stage.
func shaderPrograms(p *buildlang.Program, name string, entries []buildlang.Entry, s side) []*program {
	var counts [stage.Count]int
	for _, e := range entries {
		counts[e.Stage]++
	}
	paired := counts[stage.Vertex] == 1 && counts[stage.Fragment] == 1
	pair := &program{name: name, side: s}
	var programs []*program
	for _, e := range entries {
		built := programStage{name: name, module: p.Shader(e)}
		if counts[e.Stage] > 1 {
			built.name += "." + e.Name
		}
		if built.module == nil {
			continue
		}
		if !paired || e.Stage == stage.Compute {
			programs = append(programs, &program{name: strings.TrimPrefix(built.name, name+"."), side: s, stages: []programStage{built}})
			continue
		}
		if len(pair.stages) == 0 {
			programs = append(programs, pair)
		}
		if pair.stages = append(pair.stages, built); e.Stage == stage.Vertex {
			slices.Reverse(pair.stages)
		}
	}
	return programs
}
