//go:build full

package differential

import (
	"fmt"
	"testing"

	"github.com/rules-shader/rules_shader/internal/judge"
)

// TestMicrosoftAcceptsPrograms gives the HLSL of a fifth of the programs to FXC and DXC.
func TestMicrosoftAcceptsPrograms(t *testing.T) {
	var shaders []judge.HLSLShader
	var names []string
	for seed := *firstSeed; seed < *firstSeed+max(*count/5, 1); seed++ {
		s := sample{fmt.Sprint("seed", seed), GLSL(seed)}
		for _, model := range []string{"5.0", "6.0"} {
			names = append(names, s.name+", shader model "+model)
			shaders = append(shaders, judge.HLSLShader{Stage: "comp", Model: model, Code: s.build(t, "hlsl:"+model).Code})
		}
	}
	verdicts, err := judge.CompileHLSL(shaders)
	if err != nil {
		t.Fatal(err)
	}
	for i, verdict := range verdicts {
		if !verdict.Accepted {
			t.Errorf("%s: %s", names[i], verdict.Text)
		}
	}
}
