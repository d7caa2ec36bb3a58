package glsl_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/compiler/internal/front/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/pp"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
)

// numbered joins the format for each i below n, where it is given i and i+1.
func numbered(n int, format string) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, format, i, i+1)
	}
	return b.String()
}

// TestLimits checks that a shader just within each limit is accepted, and that one far past it gets one error.
func TestLimits(t *testing.T) {
	repeat := strings.Repeat
	inMain := func(body string) string { return "void main() {\n" + body + "\n}" }
	for _, test := range []struct {
		name    string
		within  int
		shader  func(n int) string
		message string
	}{
		{"sum", 50_000, func(n int) string { return inMain("r = r" + repeat(" + r", n) + ";") }, "operations deep"},
		{"parentheses", limit.Nesting - 5, func(n int) string { return inMain("r = " + repeat("(", n) + "r" + repeat(")", n) + ";") }, "nested"},
		{"negations", limit.Nesting - 5, func(n int) string { return inMain("r = " + repeat("- ", n) + "r;") }, "nested"},
		{"blocks", limit.Nesting - 5, func(n int) string { return inMain(repeat("{", n) + "r = 1;" + repeat("}", n)) }, "nested"},
		{"else if", limit.Nesting - 5, func(n int) string { return inMain(repeat("if (r > 0) r--; else ", n) + "r++;") }, "nested"},
		{"choices", limit.Nesting - 5, func(n int) string { return inMain("r = " + repeat("r > 0 ? 1 : ", n) + "0;") }, "nested"},
		{"swizzles", 50_000, func(n int) string { return inMain("r = ivec2(r)" + repeat(".yx", n) + ".x;") }, "operations deep"},
		{"commas", 50_000, func(n int) string { return inMain("r = (" + repeat("r++, ", n) + "r);") }, "operations deep"},
		{"dimensions", limit.TypeDepth, func(n int) string { return "int a" + repeat("[1]", n) + ";" + inMain("") }, "deep"},
		{"elements", 1 << 26, func(n int) string { return fmt.Sprintf("shared int a[%d][2];", n) + inMain("") }, "between 1 and"},
		{"nested structs", limit.TypeDepth - 1, func(n int) string {
			return "struct S0 { int m; };" + numbered(n, "struct S%[2]d { S%[1]d m; };\n") + inMain("")
		}, "deep"},
		{"doubling structs", 11, func(n int) string {
			return "struct S0 { int m; };" + numbered(n, "struct S%[2]d { S%[1]d a, b; };\n") + inMain("")
		}, "members"},
		{"doubling constants", 19, func(n int) string {
			return "const int a0[1] = {1};" + numbered(n, "const int a%[2]d[]@ = {a%[1]d, a%[1]d};\n")
		}, "scalars"},
		{"all constants", 60, func(n int) string {
			return "const int t[] = {" + repeat("1, ", 1000) + "}; const int u[][] = {" + repeat("t, ", 250) + "};" +
				numbered(n, "struct S%[1]d { int k; int m[250][1000]; }; const S%[1]d c%[1]d = S%[1]d(%[2]d, u);\n")
		}, "in all"},
		{"calls", limit.CallDepth - 2, func(n int) string {
			return "void f0() { r++; }" + numbered(n, "void f%[2]d() { f%[1]d(); }\n") + inMain(fmt.Sprintf("f%d();", n))
		}, "chain"},
		{"cases", 16_000, func(n int) string { return inMain("switch (r) {" + numbered(n, "case %[1]d: r = %[2]d;\n") + "}") }, "cases"},
	} {
		t.Run(test.name, func(t *testing.T) {
			run := func(n int) result {
				text := test.shader(n)
				for depth := 1; strings.Contains(text, "@"); depth++ { // each constant has one more dimension
					text = strings.Replace(text, "@", repeat("[]", depth), 1)
				}
				text = "#version 450\nlayout(binding = 0) buffer B { int r; };\n" + text
				return check(t, "a.comp", text, pp.Config{}, glsl.Options{Stage: stage.Compute, Header: !strings.Contains(text, "main")})
			}
			if r := run(test.within); r.module == nil {
				t.Errorf("refused within the limit:\n%s", r.report)
			}
			if r := run(3 * test.within); len(r.diagnostics) != 1 || !strings.Contains(r.diagnostics[0].Text, test.message) {
				t.Errorf("want one error about %q, got:\n%.1000s", test.message, r.report)
			}
		})
	}
}

// FuzzCheck requires a located error, or else IR that verifies.
func FuzzCheck(f *testing.F) {
	for _, s := range shaders(f) {
		_, options := s.options()
		f.Add(s.text, uint8(options.Stage), s.has("opengl"), s.has("header"), s.has("shared"))
	}
	f.Fuzz(func(t *testing.T, text string, stageNumber uint8, openGL, header, shared bool) {
		var config pp.Config
		if openGL {
			config.Dialect = pp.OpenGL
		}
		options := glsl.Options{Stage: stage.Stage(stageNumber) % stage.Count, Header: header, SharedSource: shared, AutoBind: true, AutoLocate: true}
		r := check(t, "fuzz", text, config, options)
		if r.module == nil && !strings.Contains(r.report, "error: ") {
			t.Error("refused without an error")
		}
		for _, d := range r.diagnostics {
			if d.Path == "" {
				t.Errorf("no position: %s", d)
			}
		}
	})
}
