package compiler_test

import (
	"io/fs"
	"os"
	"testing"

	"github.com/rules-shader/rules_shader/compiler"
)

// FuzzEmit feeds damaged IR to the decoder, and what that accepts to every back end.
func FuzzEmit(f *testing.F) {
	const longestSeed = 2000 // longer ones only slow the search
	files := os.DirFS("testdata")
	names, _ := fs.Glob(files, "*/*.*")
	for _, name := range names {
		options := compiler.Options{Targets: []string{"glsl:460-vulkan"}}
		if pre, err := compiler.Preprocess(f.Context(), files, []string{name}, options); err == nil {
			if checked, err := compiler.Check(f.Context(), pre, options); err == nil && len(checked.IR) < longestSeed {
				f.Add(checked.IR)
			}
		}
	}
	f.Fuzz(func(t *testing.T, ir []byte) {
		for _, target := range []string{"spirv", "glsl", "essl:100", "hlsl", "wgsl", "msl", "c"} {
			result, err := compiler.Emit(t.Context(), &compiler.Checked{IR: ir}, target, compiler.Options{})
			if _, refusedByTarget := err.(*compiler.Error); err != nil && !refusedByTarget {
				return
			}
			if err == nil {
				result.Manifests[0].JSON()
			}
		}
	})
}
