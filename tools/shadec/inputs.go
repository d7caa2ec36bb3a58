package main

import (
	"cmp"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/tools/internal/files"
	"github.com/rules-shader/rules_shader/tools/internal/flags"
)

// useHostPaths turns the paths among the arguments into those of files.Host. Where
// paths reach an output, they become relative, so that it is the same on every machine.
func useHostPaths(a *flags.Arguments) error {
	var base string
	if a.Options.Debug || a.Options.LineDirectives {
		var err error
		if base, err = os.Getwd(); err != nil {
			return err
		}
	}
	convert := func(name *string) {
		if relative, err := filepath.Rel(base, *name); err == nil && base != "" {
			*name = relative
		}
		*name = filepath.ToSlash(*name)
	}
	for i := range a.Inputs {
		if convert(&a.Inputs[i].Path); a.Inputs[i].Path == "-" {
			a.Inputs[i].Path = files.StandardInput
		}
	}
	if library := os.Getenv("BUILDLANG_STDLIB"); library != "" && cmp.Or(a.Options.Language, compiler.LanguageOf(a.Inputs[0].Path)) == "buildlang" {
		a.Options.IncludeDirs = append(a.Options.IncludeDirs, library)
	}
	for i := range a.Options.IncludeDirs {
		convert(&a.Options.IncludeDirs[i])
	}
	return nil
}

// A group is inputs that are compiled together.
type group struct {
	files   []string
	options compiler.Options
}

// groupInputs makes one group of all the inputs, or with separately one of each.
func groupInputs(a *flags.Arguments, separately bool) ([]group, error) {
	for i := range a.Inputs {
		a.Inputs[i].Path = mainOfProject(a.Inputs[i].Path)
	}
	options := a.Options
	if len(a.Inputs) == 1 {
		return []group{{a.Files(), options}}, nil
	}
	options.Cache = new(compiler.Cache)
	if !separately {
		if options.Stage != "" {
			return nil, flags.Errorf("files given together are the stages of one program, so -fshader-stage needs -c")
		}
		return []group{{a.Files(), options}}, nil
	}
	groups := make([]group, len(a.Inputs))
	for i, input := range a.Inputs {
		options.Stage = input.Stage
		groups[i] = group{[]string{input.Path}, options}
	}
	return groups, nil
}

// mainOfProject returns the root file of a BuildLang project's directory, and any other path as it is.
func mainOfProject(input string) string {
	for _, name := range [...]string{"main.bld", "src/main.bld"} {
		if _, err := os.Stat(path.Join(input, name)); err == nil {
			return path.Join(input, name)
		}
	}
	return input
}

// formProgram reports whether files are GLSL for different stages, as those of one program are.
func formProgram(paths []string) bool {
	var seen []string
	for _, file := range paths {
		_, stage := compiler.StageOf(file)
		if stage == "" || slices.Contains(seen, stage) || compiler.LanguageOf(file) != "glsl" {
			return false
		}
		seen = append(seen, stage)
	}
	return true
}
