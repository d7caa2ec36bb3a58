package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/tools/internal/flags"
	"github.com/rules-shader/rules_shader/tools/internal/parallel"
	"github.com/rules-shader/rules_shader/tools/internal/preview/page"
	"github.com/rules-shader/rules_shader/tools/internal/shadertest"
	"github.com/rules-shader/rules_shader/tools/internal/spirvtools"
)

// manifestName is the file that describes a directory of outputs.
const manifestName = "manifest.json"

// scanned lets requests share the work of scanning headers. It goes by content.
var scanned compiler.Cache

// options reads the compiler's flags.
func (r *request) options() (compiler.Options, error) {
	parsed, err := flags.Parse(r.rest)
	if err != nil {
		return compiler.Options{}, fmt.Errorf("error: in copts: %w", err)
	}
	if len(parsed.Inputs) > 0 {
		return compiler.Options{}, fmt.Errorf("error: in copts: %s is not a flag", parsed.Inputs[0].Path)
	}
	options := parsed.Options
	options.Cache, options.Roots = &scanned, repositoryRoot
	options.IncludeHint = func(_, name string) string {
		return fmt.Sprintf("only declared files can be read: add '%s' to the srcs of %s, or a shader_library that has it to its deps", name, r.label)
	}
	return options, nil
}

func (r *request) warn(warnings []compiler.Diagnostic) {
	if len(warnings) > 0 {
		fmt.Fprintln(r.log, &compiler.Error{Diagnostics: warnings})
	}
}

func (r *request) preprocess() error {
	options, err := r.options()
	if err != nil {
		return err
	}
	if len(options.Targets) > 0 {
		return errors.New("error: in copts: --target belongs in the targets attribute")
	}
	files := r.declaredFiles()
	pre, err := compiler.Preprocess(r.ctx, files, r.sources, options)
	if err != nil {
		return err
	}
	r.warn(pre.Warnings)

	// The rules go by names alone, and must not pass over a shader in silence.
	for _, header := range r.headers {
		if slices.Contains(pre.Inputs, header) {
			continue
		}
		if text, _ := fs.ReadFile(files, header); compiler.Scan(header, text).Kind != compiler.HeaderSource {
			return fmt.Errorf("%s: error: this is a shader, but beside %s it is taken for a header; give every stage a suffix such as .frag, "+
				"and other programs their own rules", header, r.sources[0])
		}
	}
	return r.writePair(r.tokens, pre.Tokens, pre.Origins)
}

func (r *request) check() error {
	options, err := r.options()
	if err != nil {
		return err
	}
	var pre compiler.Preprocessed
	if pre.Tokens, pre.Origins, err = readPair(r.tokens); err != nil {
		return err
	}
	checked, err := compiler.Check(r.ctx, &pre, options)
	if err != nil {
		return err
	}
	r.warn(checked.Warnings)
	return r.writePair(r.ir, checked.IR, checked.Positions)
}

func (r *request) checkHeaders() error {
	options, err := r.options()
	if err != nil {
		return err
	}
	options.Library = true
	files := r.declaredFiles()
	for _, header := range r.sources {
		warnings, headerErr := compiler.Verify(r.ctx, files, []string{header}, options)
		r.warn(warnings)
		err = errors.Join(err, headerErr)
	}
	if err != nil {
		return err
	}
	return r.write(r.stamp, nil)
}

func (r *request) test() error {
	options, err := r.options()
	if err != nil {
		return err
	}
	return shadertest.Run(r.ctx, r.declaredFiles(), r.sources, options, shadertest.ConfigFrom(os.Getenv), os.Stdout)
}

func (r *request) preview() error {
	options, err := r.options()
	if err != nil {
		return err
	}
	snapshot := page.Compile(r.ctx, r.declaredFiles(), r.sources, options)
	if snapshot.Err != nil {
		return snapshot.Err
	}
	r.warn(snapshot.Diagnostics)
	return r.write(r.output, snapshot.HTML(false))
}

func (r *request) emit() error {
	options, err := r.options()
	if err != nil {
		return err
	}
	if len(options.Targets) != 1 {
		return errors.New("error: emit takes one target")
	}
	var checked compiler.Checked
	if checked.IR, checked.Positions, err = readPair(r.ir); err != nil {
		return err
	}
	result, err := compiler.Emit(r.ctx, &checked, options.Targets[0], options)
	if err != nil {
		return err
	}
	if r.optimize != "" {
		if err := r.optimizeAll(result.Files); err != nil {
			return err
		}
	}
	return r.writeOutputs(result.Files, result.Manifests[0])
}

func (r *request) optimizeAll(files []compiler.File) (err error) {
	parallel.InOrder(len(files), func(i int) (err error) {
		files[i].Code, err = spirvtools.Optimize(r.ctx, r.tool, files[i].Code, r.optimize, files[i].ToolFlags, true)
		return err
	}, func(failure error) { err = cmp.Or(err, failure) })
	return err
}

func (r *request) writeOutputs(files []compiler.File, manifest *compiler.Manifest) error {
	paths, err := r.outputPaths(files)
	if err != nil {
		return err
	}
	for i, file := range files {
		if err := r.write(paths[i], file.Code); err != nil {
			return err
		}
	}
	description := manifest.JSON()
	err = r.write(r.reflection, description)
	if r.directory != "" {
		err = errors.Join(err, r.write(filepath.Join(r.directory, manifestName), description))
	}
	return err
}

func (r *request) outputPaths(files []compiler.File) (paths []string, err error) {
	if r.directory == "" {
		if len(files) != len(r.shaders) {
			return nil, fmt.Errorf("error: the rule expects %d outputs, but the sources give %d; use attributes, not copts, for variants and languages", len(r.shaders), len(files))
		}
		return r.shaders, nil
	}
	for _, file := range files {
		// Names come from the source, as those of techniques do.
		if !filepath.IsLocal(file.Name) || filepath.Base(file.Name) != file.Name {
			return nil, fmt.Errorf("error: %q cannot be the name of an output", file.Name)
		}
		paths = append(paths, filepath.Join(r.directory, file.Name))
	}
	return paths, os.MkdirAll(r.directory, 0o777)
}
