package main

import (
	"context"
	"encoding/binary"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/rules-shader/rules_shader/tools/internal/spirvtools"
)

// A request is one action. Its paths are ready to open.
type request struct {
	ctx context.Context
	log io.Writer
	dir string // the sandbox, if any

	label                   string
	files, sources, headers []string // by the compiler's names; see declared

	tokens, ir, reflection, stamp string
	shaders                       []string
	directory                     string // in place of shaders

	output, header string // of bindings and preview

	optimize string
	tool     spirvtools.Tool

	rest    []string // the arguments after "--"
	written []string
}

func verbNamed(name string) func(*request) error {
	switch name {
	case "preprocess":
		return (*request).preprocess
	case "check":
		return (*request).check
	case "check-headers":
		return (*request).checkHeaders
	case "emit":
		return (*request).emit
	case "bindings":
		return (*request).bindings
	case "preview":
		return (*request).preview
	case "test":
		return (*request).test
	case "validate":
		return (*request).validate
	case "validate-metal":
		return (*request).validateMetal
	}
	return nil
}

// perform is the worker's handler. A request that fails leaves no output.
func perform(ctx context.Context, dir string, args []string, log io.Writer) error {
	if len(args) == 0 || verbNamed(args[0]) == nil {
		return errors.New("error: unknown request; are the worker and the rules from the same release?")
	}
	r := &request{ctx: ctx, log: log, dir: dir}
	if err := r.parse(args[1:]); err != nil {
		return err
	}
	err := verbNamed(args[0])(r)
	if err != nil {
		for _, path := range r.written {
			os.Remove(path)
		}
	}
	return err
}

func (r *request) parse(args []string) error {
	set := flag.NewFlagSet("worker", flag.ContinueOnError)
	set.SetOutput(io.Discard)
	define := func(name, usage string, store func(string)) {
		set.Func(name, usage, func(value string) error { store(value); return nil })
	}
	list := func(name, usage string, p *[]string) { define(name, usage, func(v string) { *p = append(*p, v) }) }
	path := func(name, usage string, p *string) { define(name, usage, func(v string) { *p = r.resolve(v) }) }

	set.StringVar(&r.label, "label", "", "the rule, for messages")
	list("file", "a file that may be read, as NAME or NAME:PATH", &r.files)
	list("source", "the name of a file to compile", &r.sources)
	list("header", "the name of a file in srcs that is not compiled", &r.headers)
	path("tokens", "the output of preprocess", &r.tokens)
	path("ir", "the output of check", &r.ir)
	path("reflection", "where emit describes its outputs", &r.reflection)
	path("stamp", "an empty file that shows success", &r.stamp)
	define("shader", "an output of emit, for each stage in turn", func(v string) { r.shaders = append(r.shaders, r.resolve(v)) })
	path("directory", "the folder for all outputs of emit", &r.directory)
	path("output", "the generated source or page", &r.output)
	path("output-header", "the generated C header", &r.header)
	set.StringVar(&r.optimize, "optimize", "", "spirv-opt's level")
	path("tool", "the validator or optimiser", &r.tool.Path)
	path("tool-loader", "its dynamic loader", &r.tool.Loader)
	define("tool-library", "one of its libraries", func(v string) { r.tool.LibraryDir = filepath.Dir(r.resolve(v)) })

	if err := set.Parse(args); err != nil {
		return fmt.Errorf("error: %w; are the worker and the rules from the same release?", err)
	}
	r.rest = set.Args()
	return nil
}

// resolve keeps a separator in every path, so that a program is never looked for on PATH.
func (r *request) resolve(path string) string {
	if path = filepath.Join(r.dir, path); filepath.Base(path) == path {
		return "." + string(filepath.Separator) + path
	}
	return path
}

func (r *request) write(path string, data []byte) error {
	if err := r.ctx.Err(); err != nil {
		return err
	}
	r.written = append(r.written, path)
	return os.WriteFile(path, data, 0o666)
}

// writePair writes two parts that only go together as one file, since each output costs Bazel more
// than a small shader costs the compiler.
func (r *request) writePair(path string, first, second []byte) error {
	return r.write(path, append(delimited(first), second...))
}

func readPair(path string) (first, second []byte, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	size, n := binary.Uvarint(data)
	if n <= 0 || size > uint64(len(data)-n) {
		return nil, nil, fmt.Errorf("%s: error: the file is damaged", path)
	}
	return data[n:][:size:size], data[n:][size:], nil
}
