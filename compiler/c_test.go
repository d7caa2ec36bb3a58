package compiler_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

func toC(t *testing.T, name, text string) []byte {
	t.Helper()
	return sources{name: text}.compile(t, compiler.Options{Targets: []string{"c"}, Env: "opengl"}).Files[0].Code
}

func TestProgramsPrintAlikeAsC(t *testing.T) {
	text, err := os.ReadFile("testdata/cpu/program.bld")
	if err != nil {
		t.Fatal(err)
	}
	var want []string
	for _, match := range regexp.MustCompile(`// prints: (.*)`).FindAllSubmatch(text, -1) {
		want = append(want, string(match[1])+"\n")
	}
	const failure = "index 3 is out of range: the length is 3"

	var evaluated bytes.Buffer
	if err := evaluator(t, "a.bld", string(text), compiler.RunOptions{Output: &evaluated}).Run(t.Context()); err == nil || !strings.Contains(err.Error(), failure) {
		t.Errorf("the evaluator ended with %v", err)
	}
	code := toC(t, "a.bld", string(text))
	judge.CheckCpp(t, "clang++", [][]byte{code})
	compiled, err := exec.Command(judge.BuildProgram(t, code)).Output()
	if exit, _ := err.(*exec.ExitError); exit == nil || exit.ExitCode() != 1 || string(exit.Stderr) != "error: "+failure+"\n" {
		t.Errorf("the C program ended with %v", err)
	}
	for route, got := range map[string]string{"evaluator": evaluated.String(), "C": string(compiled)} {
		if diff := cmp.Diff(strings.Join(want, ""), got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", route, diff)
		}
	}
}

func TestHostCallsAFragmentShaderInC(t *testing.T) {
	code := toC(t, "cut.frag", `#version 330
		uniform vec2 scale = vec2(2, 3);
		in vec2 uv;
		out vec4 color;
		float kept(float x) { if (x < 0.0) discard; return x; }
		void main() { color = vec4(uv * scale, kept(uv.x), gl_FragCoord.y); }`)
	judge.CheckCpp(t, "clang++", [][]byte{code})
	const host = `int main(void) {
		cut_frag_resources resources; cut_frag_inputs in; cut_frag_outputs out;
		cut_frag_set_defaults(&resources);
		in.uv.y = 5; in.gl_FragCoord.y = 7;
		for (in.uv.x = -1; in.uv.x < 2; in.uv.x += 2) {
			if (cut_frag_run(&resources, &in, &out)) printf("%g %g %g %g", out.color.x, out.color.y, out.color.z, out.color.w);
			else printf("discarded ");
		}
		return 0; }` + "\n"
	if got := string(judge.Run(t, ".", judge.BuildProgram(t, append(code, host...)))); got != "discarded 2 15 1 7" {
		t.Errorf("got %q", got)
	}
}

// TestCNamesAvoidTheHeaders uses every word of the included headers as a function, a member and a parameter.
func TestCNamesAvoidTheHeaders(t *testing.T) {
	dir := t.TempDir()
	headers := bytes.Join(regexp.MustCompile(`#include.*\n`).FindAll(toC(t, "a.frag", "#version 450\nvoid main() { discard; }"), -1), nil)
	expanded := judge.Run(t, dir, "gcc", "-D_GNU_SOURCE", "-E", "-P", "-dD", judge.WriteFile(t, dir, "headers.c", headers))
	words := regexp.MustCompile(`\b[A-Za-z]\w*`).FindAllString(string(expanded), -1)
	slices.Sort(words)
	text := "#version 110\n"
	for i, word := range slices.Compact(words) {
		use := fmt.Sprintf("struct S%d { float %s; }; float %[2]s(S%[1]d %[2]s) { return %[2]s.%[2]s; }\n", i, word)
		if _, err := compiler.Compile(t.Context(), sources{"a.glsl": "#version 110\n" + use}.fs(), []string{"a.glsl"},
			compiler.Options{Targets: []string{"c"}}); err == nil && word != "main" { // or else GLSL reserves it too
			text += use
		}
	}
	if n := strings.Count(text, "\n"); n < 1000 {
		t.Fatalf("only %d words were tried", n)
	}
	path := judge.WriteFile(t, dir, "names.c", toC(t, "a.glsl", text))
	judge.Run(t, dir, "gcc", append(judge.StrictC(), "-fsyntax-only", path)...)
	judge.Run(t, dir, "g++", append(judge.StrictC(), "-fsyntax-only", "-x", "c++", path)...)
}
