//go:build corpus

package glfx_test

import (
	"bytes"
	"context"
	"flag"
	"io/fs"
	"maps"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

var (
	effects = flag.String("effects", "", "a `folder` to search for effects")
	defines = flag.String("defines", "", "the `macros` that their application supplies, with spaces between")
)

// TestCorpus compiles every effect in a folder. What we refuse is listed, for a
// person to judge; what we accept must satisfy glslang, Mesa and spirv-val.
func TestCorpus(t *testing.T) {
	files := os.DirFS(*effects)
	glsl, spirv := map[string][]byte{}, map[string][]byte{}
	var passes []judge.GLProgram
	found, accepted := 0, map[string]int{}
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if data, err := fs.ReadFile(files, name); err != nil || !compiler.IsEffect(data) {
			return err
		}
		found++
		for target, outputs := range map[string]map[string][]byte{"glsl": glsl, "spirv": spirv} {
			options := compiler.Options{Language: "glfx", Targets: []string{target}, Defines: strings.Fields(*defines), Reflect: true}
			result, err := compiler.Compile(context.Background(), files, []string{name}, options)
			if err != nil {
				first, _, _ := strings.Cut(err.Error(), "\n")
				t.Logf("%s for %s: %s", path.Base(name), target, first)
				continue
			}
			accepted[target]++
			for file, code := range codeOf(result) {
				outputs[strings.ReplaceAll(name, "/", "_")+"_"+file] = code
			}
			for _, pass := range passesOf(result) {
				if pass.Name = name + " " + pass.Name; target == "glsl" {
					passes = append(passes, pass)
				}
			}
		}
		return nil
	})
	if err != nil || found == 0 {
		t.Fatalf("-effects must name a folder with effects: %v", err)
	}
	t.Logf("%d effects; accepted: %v; %d passes", found, accepted, len(passes))
	judge.ValidateSPIRV(t, []string{"--target-env", "vulkan1.0"}, spirv)
	// glslang has no subroutines, so Mesa alone judges those.
	maps.DeleteFunc(glsl, func(_ string, code []byte) bool { return bytes.Contains(code, []byte("subroutine ")) })
	judge.ValidateGLSL(t, false, glsl)
	judge.LinkGL(t, passes)
}
