package compiler

import (
	"encoding/json"
	"maps"
	"path"
	"slices"
	"strings"
	"text/scanner"

	"github.com/rules-shader/rules_shader/compiler/internal/front/glfx"
	"github.com/rules-shader/rules_shader/compiler/internal/pp"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/buildlang"
)

// A SourceKind is the part that a file plays in a build.
type SourceKind uint8

// The kinds of source.
const (
	HeaderSource  SourceKind = iota // it has no entry point of its own
	StageSource                     // one stage of a GLSL program
	ProgramSource                   // a whole program
	EffectSource                    // a glfx effect
)

// Summary is what a generator of build files needs to know of a source.
type Summary struct {
	Kind SourceKind
	// Stage is the suffix, such as "frag", of a StageSource.
	Stage string
	// HasTests says that `shadec test` would find something to run.
	HasTests bool
	// References are the files that it names, under any condition.
	References []Reference
}

// Reference is an include, a module or a segment's template.
type Reference struct {
	// Names are the relative paths that the file may have, best first.
	Names []string
	// Angled says that it is not sought beside the file that names it.
	Angled bool
}

// IsSource reports whether a file's name marks it as written in an input language.
// A header may have any other name too.
func IsSource(file string) bool {
	switch LanguageOf(file) {
	case "hlsl", "slang":
		return false
	case "glsl":
		_, s := splitStage(file)
		// Most files that end in ".cs" are C#.
		return s != stage.None && path.Ext(file) != ".cs" || path.Ext(file) == ".glsl"
	}
	return true
}

// Scan summarises one file without compiling it or reading any other. It accepts any text.
func Scan(file string, data []byte) (summary Summary) {
	text := source.Decode(data)
	switch language := LanguageOf(file); language {
	case "fdssl":
		summary.Kind = ProgramSource
	case "segments":
		summary.Kind, summary.References = ProgramSource, scanTemplates(text)
	case "buildlang":
		summary = scanBuildLang(text)
	default:
		if summary = scanGLSL(file, text); language == "glfx" {
			summary.Kind = EffectSource
		}
	}
	return summary
}

// eachWindow calls visit with every run of four words or marks outside comments.
func eachWindow(text string, visit func(window [4]string)) {
	var s scanner.Scanner
	s.Init(strings.NewReader(text))
	s.Mode, s.Error = scanner.ScanIdents|scanner.ScanStrings|scanner.ScanComments|scanner.SkipComments, func(*scanner.Scanner, string) {}
	for window := [4]string{}; s.Scan() != scanner.EOF; {
		window = [4]string{window[1], window[2], window[3], s.TokenText()}
		visit(window)
	}
}

func scanGLSL(file, text string) (summary Summary) {
	_, found := splitStage(file)
	eachWindow(text, func(w [4]string) {
		switch {
		case w[0] == "pragma" && w[1] == "shader_stage" && w[2] == "(":
			found = stage.Named(w[3])
		case w[1] == "void" && strings.HasPrefix(w[2], "test_") && w[3] == "(":
			summary.HasTests = true
		}
	})
	if found != stage.None {
		summary.Kind, summary.Stage = StageSource, found.Suffix()
	} else if glfx.Detect(text) {
		summary.Kind = EffectSource
	}
	for _, include := range pp.Includes(text) {
		summary.References = append(summary.References, Reference{[]string{include.Name}, include.Angled})
	}
	return summary
}

func scanBuildLang(text string) (summary Summary) {
	eachWindow(text, func(w [4]string) {
		if w[1] == "#" && w[2] == "[" {
			switch w[3] {
			case "test":
				summary.HasTests = true
			case "vertex", "fragment", "compute":
				summary.Kind = ProgramSource
			}
		}
	})
	for _, dependency := range syntax.Dependencies(text) {
		summary.References = append(summary.References, Reference{Names: dependency.Paths()})
	}
	return summary
}

func scanTemplates(text string) (references []Reference) {
	var wiring struct {
		Templates map[string]struct{ Src string }
	}
	_ = json.Unmarshal([]byte(text), &wiring) // the compiler reports a wrong file, with its place
	for _, name := range slices.Sorted(maps.Keys(wiring.Templates)) {
		if src := wiring.Templates[name].Src; src != "" {
			references = append(references, Reference{Names: []string{src}})
		}
	}
	return references
}
