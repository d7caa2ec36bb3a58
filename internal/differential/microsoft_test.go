//go:build full

package differential

import (
	"fmt"
	"regexp"
	"testing"

	"github.com/rules-shader/rules_shader/internal/judge"
)

var fxcCrash = regexp.MustCompile("internal error: compilation aborted|the compiler crashed")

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
	crashes := 0
	for i, verdict := range verdicts {
		switch {
		case verdict.Accepted:
		case shaders[i].Model == "5.0" && fxcCrash.MatchString(verdict.Text):
			crashes++
			t.Logf("%s: FXC has no vote, as it fails internally", names[i])
		default:
			t.Errorf("%s: %s", names[i], verdict.Text)
		}
	}
	if crashes > 1+len(shaders)/200 {
		t.Errorf("FXC fails internally on %d of %d programs", crashes, len(shaders)/2)
	}
}
