package compiler_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rules-shader/rules_shader/compiler"
)

// sources maps paths to text.
type sources map[string]string

func (s sources) fs() fstest.MapFS {
	fsys := fstest.MapFS{}
	for name, text := range s {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return fsys
}

// stages lists the files that are not headers.
func (s sources) stages() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s)), func(name string) bool { return strings.HasSuffix(name, ".h") })
}

func (s sources) compile(t *testing.T, options compiler.Options) *compiler.Result {
	t.Helper()
	result, err := compiler.Compile(t.Context(), s.fs(), s.stages(), options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func (s sources) checked(t *testing.T, options compiler.Options) *compiler.Checked {
	t.Helper()
	pre, err := compiler.Preprocess(t.Context(), s.fs(), s.stages(), options)
	if err != nil {
		t.Fatal(err)
	}
	checked, err := compiler.Check(t.Context(), pre, options)
	if err != nil {
		t.Fatal(err)
	}
	return checked
}

// failure returns each error and note as "path:line: text".
func (s sources) failure(t *testing.T, options compiler.Options) (lines []string) {
	t.Helper()
	_, err := compiler.Compile(t.Context(), s.fs(), s.stages(), options)
	var failure *compiler.Error
	if !errors.As(err, &failure) {
		t.Fatalf("got %v, want an error in the sources", err)
	}
	for _, d := range failure.Diagnostics {
		for _, d := range append([]compiler.Diagnostic{d}, d.Notes...) {
			lines = append(lines, fmt.Sprintf("%s:%d: %s", d.Path, d.Line, d.Text))
		}
	}
	return lines
}
