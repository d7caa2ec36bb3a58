package main

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/internal/judge"
)

var (
	_ = register("fxc", func(r *report, shaders []shader) { judgeHLSL(r, shaders, "5.0") })
	_ = register("fxc51", func(r *report, shaders []shader) { judgeHLSL(r, shaders, "5.1") })
	_ = register("dxc", func(r *report, shaders []shader) { judgeHLSL(r, shaders, "6.8") })
)

var hlslError = regexp.MustCompile(`error[ :].*`)

// judgeHLSL gives our HLSL to Microsoft's compiler. Refusing a shader is a fault
// if that compiler accepts what SPIRV-Cross makes of glslc's module.
func judgeHLSL(r *report, shaders []shader, model string) {
	var ours, peers []judge.HLSLShader
	var written, refused []*shader
	var reasons []string
	tried := 0
	for _, s := range shaders {
		stage := s.Path[strings.LastIndex(s.Path, ".")+1:]
		if !slices.Contains([]string{"vert", "geom", "frag", "comp"}, stage) {
			continue
		}
		tried++
		file, err := s.compile("hlsl:" + model)
		if err == nil {
			ours, written = append(ours, judge.HLSLShader{Stage: stage, Model: model, Code: file.Code}), append(written, &s)
		} else if strings.HasPrefix(err.Error(), "panic") {
			r.fault(&s, err.Error())
		} else if !strings.Contains(err.Error(), "cannot express") {
			continue // the front end's refusals are the judge spirv's to report
		} else if peer := filter(s.Peer, "spirv-cross", "-", "--hlsl", "--shader-model", strings.Replace(model, ".", "", 1)); peer.Failure == "" {
			peers = append(peers, judge.HLSLShader{Stage: stage, Model: model, Code: peer.Output})
			refused, reasons = append(refused, &s), append(reasons, err.Error())
		}
	}
	verdicts, accepted := must(judge.CompileHLSL(append(ours, peers...))), 0
	for i, verdict := range verdicts[:len(ours)] {
		if verdict.Accepted {
			accepted++
		} else {
			r.fault(written[i], hlslError.FindString(verdict.Text)+"\n"+verdict.Text)
		}
	}
	for i, verdict := range verdicts[len(ours):] {
		if verdict.Accepted && !listedExceptions.MatchString(reasons[i]) {
			r.fault(refused[i], reasons[i])
		}
	}
	r.figure("%d of %d written, and %d of those accepted", len(ours), tried, accepted)
}
