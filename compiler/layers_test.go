package compiler_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// packageOrder returns the packages under internal, as the manual's table of layers lists them.
func packageOrder(t *testing.T) (order []string) {
	page, err := os.ReadFile("../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range regexp.MustCompile(`(?m)^\| \d \| (.*) \|$`).FindAllStringSubmatch(string(page), -1) {
		order = append(order, strings.Split(strings.ReplaceAll(row[1], "`", ""), ", ")...)
	}
	return order
}

// eachSourceFile parses what the compiler links: no tests, and no generators.
func eachSourceFile(t *testing.T, visit func(path string, file *ast.File)) {
	t.Helper()
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err == nil && file.Name.Name != "main" && !strings.HasSuffix(file.Name.Name, "test") {
			visit(filepath.ToSlash(path), file)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestImportsPointDown(t *testing.T) {
	const prefix = "github.com/rules-shader/rules_shader/compiler/internal/"
	order := packageOrder(t)
	checked := 0
	eachSourceFile(t, func(path string, file *ast.File) {
		from, internal := strings.CutPrefix(filepath.ToSlash(filepath.Dir(path)), "internal/")
		if internal && !slices.Contains(order, from) {
			t.Errorf("%s is in no layer", from)
			return
		}
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			to, ours := strings.CutPrefix(imported, prefix)
			switch checked++; {
			case !ours && strings.Contains(imported, ".") && (internal || !strings.HasPrefix(imported, strings.TrimSuffix(prefix, "internal/"))):
				t.Errorf("%s imports %s, but the compiler needs only the standard library", path, imported)
			case !ours || !internal:
			case slices.Index(order, to) > slices.Index(order, from):
				t.Errorf("%s imports %s, which is above it", path, to)
			case strings.HasPrefix(from, "back/") && (strings.HasPrefix(to, "front/") || strings.HasPrefix(to, "syntax/")),
				strings.HasPrefix(from, "front/") && strings.HasPrefix(to, "back/"):
				t.Errorf("%s imports %s, but front ends and back ends meet only in the IR", path, to)
			}
		}
	})
	if checked < 100 {
		t.Errorf("saw only %d imports", checked)
	}
}

func TestNothingRunsAtStartUp(t *testing.T) {
	eachSourceFile(t, func(path string, file *ast.File) {
		for _, decl := range file.Decls {
			if f, ok := decl.(*ast.FuncDecl); ok {
				if f.Recv == nil && f.Name.Name == "init" {
					t.Errorf("%s has an init function", path)
				}
				continue
			}
			ast.Inspect(decl, func(n ast.Node) bool {
				switch n := n.(type) {
				case *ast.CompositeLit:
					if _, isMap := n.Type.(*ast.MapType); isMap {
						t.Errorf("%s builds a map at start-up", path)
					}
				case *ast.SelectorExpr:
					if n.Sel.Name == "MustCompile" {
						t.Errorf("%s compiles a regular expression at start-up", path)
					}
				}
				_, isFunc := n.(*ast.FuncLit)
				return !isFunc
			})
		}
	})
}
