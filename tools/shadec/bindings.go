package main

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/tools/internal/bindings"
	"github.com/rules-shader/rules_shader/tools/internal/files"
	"github.com/rules-shader/rules_shader/tools/internal/flags"
)

func bindingsVerb(c *command, args []string) (err error) {
	b := &builder{command: c}
	var namespace string
	b.Arguments, err = c.parse(args,
		flags.Text("-o", "FILE", "write FILE, in the language of its extension: .go, .c, .cc, .rs or .ts; C and C++ get a .h too", &b.output),
		flags.Switch("-c", "compile each file as a shader of its own", &b.separately),
		flags.Text("--namespace", "NAME", "the Go package or the prefix of C names; by default FILE's name", &namespace))
	if err != nil {
		return err
	}
	extension := filepath.Ext(b.output)
	language := map[string]string{".go": "go", ".c": "c", ".cc": "cpp", ".cpp": "cpp", ".rs": "rust", ".ts": "typescript"}[extension]
	if language == "" {
		return flags.Errorf("bindings needs -o FILE, ending in .go, .c, .cc, .cpp, .rs or .ts")
	}
	shaders, inputs, err := b.compileForBindings()
	if err != nil {
		return err
	}
	stem := strings.TrimSuffix(b.output, extension)
	name := filepath.Base(stem)
	output, err := bindings.Generate(shaders, bindings.Options{Language: language, Namespace: cmp.Or(namespace, name), Header: name + ".h"})
	if err != nil {
		return err
	}
	outputs := []files.Output{{Path: b.output, Data: output.Source}}
	if output.Header != nil {
		outputs = append(outputs, files.Output{Path: stem + ".h", Data: output.Header})
	}
	return c.write(outputs, inputs)
}

// compileForBindings names each shader after its first file, and also returns the files that were read.
func (b *builder) compileForBindings() (shaders []bindings.Shader, inputs []string, err error) {
	b.Options.Reflect, b.KeepInterface = true, true
	groups, err := groupInputs(b.Arguments, b.separately)
	if err != nil {
		return nil, nil, err
	}
	for _, g := range groups {
		result, err := compiler.Compile(b.ctx, files.Host{}, g.files, g.options)
		if err == nil {
			err = b.finishSPIRV(result.Files)
		}
		if err != nil {
			return nil, nil, err
		}
		b.print(result.Warnings)
		name, _, _ := strings.Cut(filepath.Base(g.files[0]), ".")
		shaders, inputs = append(shaders, bindings.FromResult(name, result)...), append(inputs, result.Inputs...)
	}
	return shaders, inputs, nil
}
