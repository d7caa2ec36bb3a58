package main

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/internal/judge"
)

var _ = register("wgsl", judgeWGSL)

// judgeWGSL gives all the WGSL that we write to Dawn. If naga is on PATH, it is also a fault to
// refuse a shader that naga converts from glslc's module to something that Dawn accepts.
func judgeWGSL(r *report, shaders []shader) {
	_, noNaga := exec.LookPath("naga")
	ours, theirs, refused := map[string][]byte{}, map[string][]byte{}, map[string]string{}
	for i := range shaders {
		s := &shaders[i]
		if file, err := s.compile("wgsl"); err == nil {
			ours[s.Path] = file.Code
		} else {
			refused[s.Path] = err.Error()
		}
		if noNaga != nil {
			continue
		}
		if peer := convertWithNaga(s.Peer); peer.Failure == "" {
			theirs[s.Path] = peer.Output
		}
	}
	invalid, peerInvalid := must(judge.WGSLRefusals(ours)), must(judge.WGSLRefusals(theirs))
	onlyPeer, onlyPeerValid, features := 0, 0, map[string]int{}
	for i := range shaders {
		s := &shaders[i]
		why, converted := refused[s.Path], theirs[s.Path] != nil
		if why != "" && converted {
			onlyPeer++
		}
		if _, feature, ok := strings.Cut(why, "cannot express "); ok {
			feature, _, _ = strings.Cut(feature, "\n")
			if converted {
				feature += " (naga converts it)"
			}
			features[feature]++
		}
		switch {
		case invalid[s.Path] != "":
			_, message, _ := strings.Cut(invalid[s.Path], "error: ")
			r.fault(s, "Dawn: "+message)
		case why != "" && converted && peerInvalid[s.Path] == "":
			onlyPeerValid++
			r.fault(s, why)
		case strings.HasPrefix(why, "panic"):
			r.fault(s, why)
		}
	}
	r.figure("%d converted, of which Dawn accepts %d", len(ours), len(ours)-len(invalid))
	for _, feature := range slices.Sorted(maps.Keys(features)) {
		r.figure("%4d refused for %s", features[feature], feature)
	}
	if noNaga == nil {
		r.figure("glslc with naga converts %d, of which Dawn accepts %d", len(theirs), len(theirs)-len(peerInvalid))
		r.figure("we refuse %d that naga converts, of which Dawn accepts %d", onlyPeer, onlyPeerValid)
	}
}

// convertWithNaga goes through files, since naga takes the languages from their names.
func convertWithNaga(module []byte) outcome {
	return cached(append([]byte(toolIdentity("naga")), module...), func() outcome {
		dir := must(os.MkdirTemp("", "naga"))
		defer os.RemoveAll(dir)
		in, out := filepath.Join(dir, "in.spv"), filepath.Join(dir, "out.wgsl")
		check(os.WriteFile(in, module, 0o644))
		said, _ := exec.Command("naga", in, out).CombinedOutput()
		code, err := os.ReadFile(out)
		if err != nil {
			return outcome{Failure: string(said) + err.Error()}
		}
		return outcome{Output: code}
	})
}
