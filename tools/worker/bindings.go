package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/rules-shader/rules_shader/tools/internal/bindings"
)

// bindings takes, after "--", the language and the namespace, and then five arguments for each
// output of a shader rule: the rule's name, the stage, the entry point, the reflection and the path.
func (r *request) bindings() error {
	const perOutput = 5
	if len(r.rest)%perOutput != 2 {
		return errors.New("error: the bindings request is incomplete")
	}
	var shaders []bindings.Shader
	lastReflection := ""
	for output := range slices.Chunk(r.rest[2:], perOutput) {
		name, stage, entry, reflection, path := output[0], output[1], output[2], output[3], r.resolve(output[4])
		if reflection == "" {
			code, err := os.ReadFile(path)
			if err != nil {
				return err
			}
			shaders = append(shaders, bindings.Imported(name, filepath.Base(path), stage, entry, code))
			continue
		}
		if reflection != lastReflection {
			shader := bindings.Shader{Name: name}
			text, err := os.ReadFile(r.resolve(reflection))
			decoder := json.NewDecoder(bytes.NewReader(text))
			decoder.UseNumber() // a float64 cannot hold every 64-bit default
			if err = cmp.Or(err, decoder.Decode(&shader.Manifest)); err != nil {
				return err
			}
			shaders, lastReflection = append(shaders, shader), reflection
		}
		// Only a directory has no entry point.
		if err := addCode(&shaders[len(shaders)-1], path, entry == ""); err != nil {
			return err
		}
	}
	output, err := bindings.Generate(shaders, bindings.Options{Language: r.rest[0], Namespace: r.rest[1], Header: filepath.Base(r.header)})
	if err != nil {
		return fmt.Errorf("error: %w", err)
	}
	if output.Header != nil {
		err = r.write(r.header, output.Header)
	}
	return errors.Join(err, r.write(r.output, output.Source))
}

func addCode(shader *bindings.Shader, path string, isDirectory bool) error {
	paths := []string{path}
	if isDirectory {
		paths = nil
		for _, file := range shader.Manifest.Files {
			paths = append(paths, filepath.Join(path, file.Name))
		}
	}
	for _, path := range paths {
		code, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		shader.Code = append(shader.Code, code)
	}
	return nil
}
