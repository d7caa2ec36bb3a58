package glfx_test

import (
	"os"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

func TestManualExamples(t *testing.T) {
	page, err := os.ReadFile(judge.Root(t) + "/docs/glfx.md")
	if err != nil {
		t.Fatal(err)
	}
	var passes []judge.GLProgram
	for _, rest := range strings.Split(string(page), "```glsl\n")[1:] {
		text, _, _ := strings.Cut(rest, "```")
		result, err := compileText(text+"shader V() {}\nprogram P { vs(330) = V(); }", compiler.Options{Targets: []string{"glsl"}, Reflect: true})
		if err != nil {
			t.Fatal(err)
		}
		all := passesOf(result)
		passes = append(passes, all[:len(all)-1]...)
	}
	if judge.LinkGL(t, passes); len(passes) < 2 {
		t.Errorf("found %d passes", len(passes))
	}
}
