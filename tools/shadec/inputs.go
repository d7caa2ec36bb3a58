package main

import (
	"cmp"
	"os"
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
	convert := func(path *string) {
		if relative, err := filepath.Rel(base, *path); err == nil && base != "" {
			*path = relative
		}
		*path = filepath.ToSlash(*path)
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

// formProgram reports whether files are GLSL for different stages, as those of one program are.
func formProgram(paths []string) bool {
	var seen []string
	for _, path := range paths {
		_, stage := compiler.StageOf(path)
		if stage == "" || slices.Contains(seen, stage) || compiler.LanguageOf(path) != "glsl" {
			return false
		}
		seen = append(seen, stage)
	}
	return true
}
