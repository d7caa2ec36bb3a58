package limit_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/internal/judge"
)

// constantsIn returns the values that a Go file gives to names, where they need nothing else.
func constantsIn(t *testing.T, path string) map[string]string {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path, nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	values := map[string]string{}
	ast.Inspect(file, func(node ast.Node) bool {
		if spec, ok := node.(*ast.ValueSpec); ok && len(spec.Values) == 1 {
			if v, err := types.Eval(files, nil, token.NoPos, types.ExprString(spec.Values[0])); err == nil && v.Value != nil {
				values[spec.Names[0].Name] = v.Value.ExactString()
			}
		}
		return true
	})
	return values
}

func TestManualStatesEachLimit(t *testing.T) {
	page, err := os.ReadFile(judge.Root(t) + "/docs/limits.md")
	if err != nil {
		t.Fatal(err)
	}
	ours, spirv := constantsIn(t, "limit.go"), constantsIn(t, "../spv/spv.go")
	for _, row := range regexp.MustCompile("\\| ([0-9,]+) \\| `(\\w+)` \\|").FindAllStringSubmatch(string(page), -1) {
		if name, stated := row[2], strings.ReplaceAll(row[1], ",", ""); stated != ours[name]+spirv[name] {
			t.Errorf("the manual gives %s as %s, but it is %q", name, stated, ours[name]+spirv[name])
		}
		delete(ours, row[2])
	}
	if len(ours) > 0 || len(spirv) == 0 {
		t.Errorf("the manual leaves out %v", ours)
	}
}
