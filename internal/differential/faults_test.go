//go:build full

package differential

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/internal/judge"
)

// TestPlantedFaults builds the compiler with one fault at a time, each of which
// leaves its output valid, and requires that the comparison then finds wrong values.
func TestPlantedFaults(t *testing.T) {
	for i, fault := range []struct{ route, file, right, wrong string }{
		{"spirv", "back/spirv/types.go", "order = spv.DecorationRowMajor", "order = spv.DecorationColMajor"},
		{"glsl", "back/glsl/blocks.go", `wordIf(spelled.Rules.RowMajor, "row_major")`, `wordIf(spelled.Rules.RowMajor, "column_major")`},
		{"glsl", "back/text/expr.go", "leftAt, rightAt := own, own+1", "leftAt, rightAt := own, own"},
		{"recompiled", "lower/loops.go", `b.Var("again", types.Bool, b.Bool(false))`, `b.Var("again", types.Bool, b.Bool(true))`},
		{"hlsl", "lower/buffers.go", "step: l.layout.ComponentOffset(0, 1)}", "step: 4}"},
		{"hlsl", "lower/switch.go", "b.If(b.Local(entered), a.body, ir.Block{})", "b.If(b.Not(b.Local(entered)), a.body, ir.Block{})"},
		{"wgsl", "back/wgsl/dialect.go", "select($2, $1, $0)", "select($1, $2, $0)"},
		{"wgsl", "lower/stores.go", " || mayAlias(f, place, value)", ""},
		{"c", "lower/equality.go", "return b.Not(equal)", "return equal"},
		{"glslc", "pass/order_expr.go", "case o.reads(id)&later != 0:", "case o.reads(id)&later&memory != 0:"},
	} {
		t.Run(fmt.Sprint(i, " ", fault.file), func(t *testing.T) {
			path, dir := filepath.Join(judge.Root(t), "compiler/internal", fault.file), t.TempDir()
			text, err := os.ReadFile(path)
			if err != nil || !strings.Contains(string(text), fault.right) {
				t.Fatalf("there is no %q to replace; %v", fault.right, err)
			}
			faulty := judge.WriteFile(t, dir, "faulty.go", []byte(strings.Replace(string(text), fault.right, fault.wrong, 1)))
			overlay, _ := json.Marshal(map[string]any{"Replace": map[string]string{path: faulty}})
			program := filepath.Join(dir, "faulty.test")
			judge.Run(t, ".", "go", "test", "-c", "-vet=off", "-o", program, "-overlay", judge.WriteFile(t, dir, "overlay.json", overlay))
			for seed := 0; seed < 1000; seed += 25 {
				log, _ := exec.Command(program, "-test.run=Agree/^"+fault.route+"$", "-shrink=false", "-programs=25", fmt.Sprint("-seed=", seed)).CombinedOutput()
				if strings.Contains(string(log), "but the evaluator has") {
					t.Logf("caught within %d programs", seed+25)
					return
				}
			}
			t.Error("the fault went unnoticed")
		})
	}
}
