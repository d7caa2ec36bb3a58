package main

import (
	"cmp"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/tools/internal/files"
	"github.com/rules-shader/rules_shader/tools/internal/flags"
)

// isDirectory reports whether -o names a directory, by its final slash or by being one.
func isDirectory(output string) bool {
	if output != "" && os.IsPathSeparator(output[len(output)-1]) {
		return true
	}
	info, err := os.Stat(output)
	return err == nil && info.IsDir()
}

// wantsManifest reports whether the names of a group's outputs depend on its content.
func (b *builder) wantsManifest(g group) bool {
	if !isDirectory(b.output) {
		return false
	}
	language := g.options.Language
	if language == "" {
		language = cmp.Or(compiler.ProgramLanguage(files.Host{}, g.files[0]), "glsl")
	}
	return language != "glsl" || g.options.Technique != "" || len(g.options.Variants) > 0
}

// place gives each result its path.
func (b *builder) place(g group, result *compiler.Result) ([]files.Output, error) {
	single := len(result.Files) == 1
	switch {
	case len(result.Files) == 0:
		return nil, &compiler.Error{Diagnostics: []compiler.Diagnostic{{Path: g.files[0], Severity: "error", Text: "there is no program to build"}}}
	case b.output != "" && !isDirectory(b.output) && single:
		return []files.Output{{Path: b.output, Data: result.Files[0].Code}}, nil
	case b.output != "" && !isDirectory(b.output):
		return nil, flags.Errorf("there are %d outputs (%s, %s%s), so -o must name a directory, as in -o out/; or choose one with --entry or --technique",
			len(result.Files), result.Files[0].Name, result.Files[1].Name, strings.Repeat(", ...", min(len(result.Files)-2, 1)))
	case b.output == "" && single && isSPIRV(result.Files[0]) && compiler.LanguageOf(g.files[0]) == "glsl":
		return []files.Output{{Path: b.glslcOutput(g.files[0]), Data: result.Files[0].Code}}, nil
	}
	var targets []string
	for _, file := range result.Files {
		if !slices.Contains(targets, file.Target) {
			targets = append(targets, file.Target)
		}
	}
	inDirectory := func(target, name string) string {
		if len(targets) > 1 {
			name = filepath.Join(strings.ReplaceAll(target, ":", "-"), name)
		}
		return filepath.Join(b.output, name)
	}
	var outputs []files.Output
	for _, file := range result.Files {
		outputs = append(outputs, files.Output{Path: inDirectory(file.Target, file.Name), Data: file.Code})
	}
	for _, manifest := range result.Manifests {
		name := "manifest.json"
		if b.severalManifests {
			name = path.Base(g.files[0]) + "." + name
		}
		outputs = append(outputs, files.Output{Path: inDirectory(manifest.Target, name), Data: manifest.JSON()})
	}
	return outputs, nil
}

// glslcOutput returns the file that glslc writes when it has no -o.
func (b *builder) glslcOutput(input string) string {
	if !b.separately {
		return "a.spv"
	}
	return objectName(input)
}

// objectName returns glslc's name for the SPIR-V of one input: it keeps a stage suffix, and replaces any other.
func objectName(input string) string {
	if input == files.StandardInput {
		return "-.spv"
	}
	name := path.Base(input)
	if _, stage := compiler.StageOf(name); stage == "" || strings.EqualFold(path.Ext(name), ".glsl") {
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	return name + ".spv"
}
