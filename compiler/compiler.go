// Package compiler compiles GLSL, glfx effects, shader segments, BuildLang and FDSSL
// to SPIR-V, GLSL, ESSL, HLSL, WGSL, Metal and C.
//
// Compile does the whole job. Preprocess, Check and Emit are its three steps, with
// bytes between them, for build systems that cache each step. Sources are read only
// through the fs.FS that the caller gives, and the same inputs always give the same
// bytes. Everything here is safe for concurrent use.
package compiler

import (
	"context"
	"io/fs"

	"github.com/rules-shader/rules_shader/compiler/internal/target"
)

// Result is what a compilation wrote.
type Result struct {
	// Files are in the order of the targets, and within each in that of the sources.
	Files []File
	// Manifests has one description for each target, if Options.Reflect is set.
	Manifests []*Manifest
	Warnings  []Diagnostic
	Sources
}

// Sources lists the paths that a compilation depends on, each once and in order of use.
type Sources struct {
	// Inputs were read. Missing were tried in vain, so creating one may change the result.
	Inputs, Missing []string
}

// File is one stage of one program, for one target.
type File struct {
	// Name is NAME.STAGE.EXT, as in "lit.frag.spv". A library or a CPU program has no STAGE.
	Name string
	// Stage is a suffix such as "frag", or empty.
	Stage string
	// Target is spelled with its version, as in "spirv:vulkan1.0".
	Target string
	// Entry is the entry point's name in Code.
	Entry string
	Code  []byte
	// ToolFlags are what spirv-val and spirv-opt need to accept SPIR-V Code.
	ToolFlags []string
	// Slots say where the host binds things on this target.
	Slots []Slot
	// LineFiles are the paths that the file numbers of #line directives stand for.
	LineFiles []string
}

// Slot says where the host binds one resource, input, output or constant on a target.
type Slot = target.Slot

// Compile compiles files for each of the options' targets. Several GLSL files are
// the stages of one program, and are linked; a source in another language comes alone.
//
// An error in the sources is an *Error, and one in the options a *UsageError. With
// an *Error, the result still has its Sources.
func Compile(ctx context.Context, fsys fs.FS, files []string, options Options) (*Result, error) {
	j, err := newJob(ctx, fsys, options)
	if err != nil {
		return &Result{}, err
	}
	result := &Result{}
	b, err := j.build(files, &result.Sources)
	if err == nil {
		err = j.emitAll(b, result)
	}
	return result, err
}

// build preprocesses and checks each variant in turn, so that its tokens need not outlive it.
func (j *job) build(files []string, sources *Sources) (*build, error) {
	if err := j.chooseLanguage(files); err != nil {
		return nil, err
	}
	units := j.newUnits()
	inParallel(len(units), func(i int) {
		if j.preprocess(units[i], files); !units[i].diags.HasErrors() {
			j.check(units[i], j.sides())
		}
	})
	*sources = sourcesOf(units)
	if _, err := j.report(units); err != nil {
		return nil, err
	}
	return newBuild(units, j.keepsPositions()), nil
}

// Expand returns the preprocessed text of a source, as -E prints it.
func Expand(ctx context.Context, fsys fs.FS, file string, options Options) ([]byte, *Result, error) {
	j, err := newJob(ctx, fsys, options)
	if err == nil {
		err = j.chooseLanguage([]string{file})
	}
	result := &Result{}
	if err != nil {
		return nil, result, err
	}
	units := j.newUnits()
	if len(units) > 1 {
		return nil, result, usagef("preprocessed text is for one variant: give its values with -D")
	}
	text := j.language.expand(j, units[0], file)
	result.Sources = sourcesOf(units)
	if result.Warnings, err = j.report(units); err != nil {
		return nil, result, err
	}
	return text, result, nil
}

// Verify finds the errors in files and writes nothing. Unlike Compile it has no
// default target: it reports only what the targets that options name cannot express.
func Verify(ctx context.Context, fsys fs.FS, files []string, options Options) (warnings []Diagnostic, err error) {
	if len(options.Targets) > 0 {
		result, err := Compile(ctx, fsys, files, options)
		return result.Warnings, err
	}
	j, err := newJob(ctx, fsys, options)
	if err != nil {
		return nil, err
	}
	j.targets = nil
	b, err := j.build(files, new(Sources))
	if err != nil {
		return nil, err
	}
	return j.report(b.units)
}
