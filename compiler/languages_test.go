package compiler_test

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/compiler"
)

// What the tests of BuildLang and FDSSL share.

func readText(t testing.TB, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// emitted compiles one file in the three steps, between which the IR is verified.
func emitted(t *testing.T, s sources, file, target string, options compiler.Options) []compiler.File {
	t.Helper()
	options.Targets = []string{target}
	pre, err := compiler.Preprocess(t.Context(), s.fs(), []string{file}, options)
	if err != nil {
		t.Fatal(err)
	}
	checked, err := compiler.Check(t.Context(), pre, options)
	if err != nil {
		t.Fatalf("for %s: %v", target, err)
	}
	result, err := compiler.Emit(t.Context(), checked, target, options)
	if err != nil {
		t.Fatalf("for %s: %v", target, err)
	}
	return result.Files
}

func evaluatorOf(t *testing.T, s sources, file string, options compiler.Options) (*compiler.Evaluator, *strings.Builder) {
	t.Helper()
	output := new(strings.Builder)
	e, err := compiler.NewEvaluator(t.Context(), s.fs(), file, options, compiler.RunOptions{Output: output})
	if err != nil {
		t.Fatal(err)
	}
	return e, output
}

// A markedFunction states its result in a comment.
type markedFunction struct {
	name string
	want int32
}

func markedFunctions(t *testing.T, text string) (functions []markedFunction) {
	for _, m := range regexp.MustCompile(`(?m)^(?:fn )?(\w+).*// = (-?\d+)$`).FindAllStringSubmatch(text, -1) {
		want, _ := strconv.Atoi(m[2])
		functions = append(functions, markedFunction{m[1], int32(want)})
	}
	if len(functions) != strings.Count(text, "// = ") {
		t.Fatal("a marked function was not recognised")
	}
	return functions
}

func compareMarked(t *testing.T, route string, functions []markedFunction, got []int32) {
	t.Helper()
	for i, f := range functions {
		if got[i] != f.want {
			t.Errorf("%s gives %d through %s, want %d", f.name, got[i], route, f.want)
		}
	}
}

func errorSamples(t testing.TB, language string) []string {
	return strings.Split(readText(t, "testdata", language, "errors.txt"), "\n---\n")
}

// checkErrors requires of each sample just the errors that its comments state, on their lines, and also the notes stated.
func checkErrors(t *testing.T, language, file string) {
	marks := regexp.MustCompile(`// (error|note): `)
	for _, text := range errorSamples(t, language) {
		_, err := compiler.Verify(t.Context(), sources{file: strings.TrimSuffix(text, "\n")}.fs(), []string{file}, compiler.Options{})
		var failure *compiler.Error
		if !errors.As(err, &failure) {
			t.Errorf("got %v, want errors in:\n%s", err, text)
			continue
		}
		var messages []compiler.Diagnostic
		for _, d := range failure.Diagnostics {
			messages = append(append(messages, d), d.Notes...)
		}
		for i, line := range strings.Split(text, "\n") {
			wanted := marks.Split(line, -1)[1:]
			for k, mark := range marks.FindAllStringSubmatch(line, -1) {
				at := slices.IndexFunc(messages, func(d compiler.Diagnostic) bool {
					return string(d.Severity) == mark[1] && (d.Line == i+1 || d.Line == 0 && mark[1] == "note") && strings.Contains(d.Text, strings.TrimSpace(wanted[k]))
				})
				if at < 0 {
					t.Errorf("no such %s for %s\ngot %v", mark[1], line, err)
					continue
				}
				messages = slices.Delete(messages, at, at+1)
			}
		}
		for _, d := range messages {
			if d.Severity == "error" {
				t.Errorf("unexpected %v", d)
			}
		}
	}
}

// compileOrLocate is the property that fuzzing checks: any text gives a located error, or IR that verifies and can be written.
func compileOrLocate(t *testing.T, file, text string) (files []compiler.File) {
	options := compiler.Options{Targets: []string{"glsl", "c"}}
	if lower := strings.ToLower(text); strings.Contains(lower, "vert") || strings.Contains(lower, "frag") || strings.Contains(lower, "compute") {
		options.Targets = append(options.Targets, "spirv")
	}
	pre, err := compiler.Preprocess(t.Context(), sources{file: text}.fs(), []string{file}, options)
	var checked *compiler.Checked
	if err == nil {
		checked, err = compiler.Check(t.Context(), pre, options)
	}
	if failure, ok := errors.AsType[*compiler.Error](err); ok {
		for _, d := range failure.Diagnostics {
			if d.Line == 0 {
				t.Fatalf("this has no place: %v", d)
			}
		}
		return nil
	} else if err != nil {
		t.Fatal(err)
	}
	for _, target := range options.Targets {
		result, err := compiler.Emit(t.Context(), checked, target, options)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, result.Files...)
	}
	return files
}

// checkSavedForms requires the same bytes whatever the line ends, with a byte order mark, and without a final newline.
func checkSavedForms(t *testing.T, file, text string) {
	want := emitted(t, sources{file: text}, file, "spirv", compiler.Options{})
	for _, saved := range []string{strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "\n", "\r"), "\ufeff" + text, strings.TrimSpace(text)} {
		for i, got := range emitted(t, sources{file: saved}, file, "spirv", compiler.Options{}) {
			if !slices.Equal(got.Code, want[i].Code) {
				t.Errorf("%s differs for a file that starts %q", got.Name, saved[:20])
			}
		}
	}
}

// An extreme is a generated source. It must compile if it has no refusal, and otherwise fail with that text.
type extreme struct{ name, text, refusal string }

func checkExtremes(t *testing.T, file string, extremes []extreme) {
	for _, e := range extremes {
		_, err := compiler.Compile(t.Context(), sources{file: e.text}.fs(), []string{file}, compiler.Options{})
		if e.refusal == "" && err != nil || e.refusal != "" && (err == nil || !strings.Contains(err.Error(), e.refusal)) {
			t.Errorf("%s: got %.300v, want %q", e.name, err, e.refusal)
		}
	}
}

// numbered joins n copies of a pattern, in which @ is the copy's number from one and ^ that of the one before.
func numbered(n int, pattern string) string {
	var text strings.Builder
	for i := 1; i <= n; i++ {
		text.WriteString(strings.ReplaceAll(strings.ReplaceAll(pattern, "@", strconv.Itoa(i)), "^", strconv.Itoa(i-1)))
	}
	return text.String()
}

// manualBlocks returns the code blocks of one language in a page of the manual.
func manualBlocks(t *testing.T, page, language string) (blocks []string) {
	for _, m := range regexp.MustCompile("(?s)```"+language+" file=[^\n]*\n(.*?)```").FindAllStringSubmatch(readText(t, "..", "docs", page), -1) {
		blocks = append(blocks, m[1])
	}
	if len(blocks) == 0 {
		t.Fatalf("%s has no examples", page)
	}
	return blocks
}
