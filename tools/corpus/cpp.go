package main

import (
	"strings"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

var (
	_ = register("msl", judgeMetal)
	_ = register("c", judgeC)
)

// judgeMetal gives all the Metal that we write to clang, over the stand-in header. It lists
// each refusal of ours as a fault if SPIRV-Cross converts glslc's module for Metal 3.1.
func judgeMetal(r *report, shaders []shader) {
	ours, peers, oldest := map[string][]byte{}, 0, 0
	for i := range shaders {
		s := &shaders[i]
		if _, stage := compiler.StageOf(s.Path); stage != "vert" && stage != "frag" && stage != "comp" {
			continue
		}
		converted := filter(s.Peer, "spirv-cross", "--msl", "--msl-version", "30100", "-").Failure == ""
		if converted {
			peers++
		}
		file, err := s.compile("msl")
		if err == nil {
			oldest++
		} else {
			file, err = s.compile("msl:3.2")
		}
		if err == nil {
			ours[s.Path] = file.Code
		} else if converted || strings.HasPrefix(err.Error(), "panic") {
			r.fault(s, err.Error())
		}
	}
	refusals := must(judge.MetalRefusals(ours))
	for i := range shaders {
		if refusal := refusals[shaders[i].Path]; refusal != "" {
			r.fault(&shaders[i], "clang: "+refusal)
		}
	}
	r.figure("%d converted (%d for Metal 2.1), of which clang accepts %d; SPIRV-Cross converts %d", len(ours), oldest, len(ours)-len(refusals), peers)
}

// judgeC gives all the C that we write to gcc with every warning.
func judgeC(r *report, shaders []shader) {
	converted, accepted := 0, 0
	for i := range shaders {
		s := &shaders[i]
		file, err := s.compile("c")
		if err != nil {
			if !strings.Contains(err.Error(), "cannot express") {
				r.fault(s, err.Error())
			}
			continue
		}
		converted++
		failure := filter(file.Code, "gcc", append(judge.StrictC(), "-std=c99", "-O1", "-S", "-o", "-", "-x", "c", "-")...).Failure
		if failure == "" {
			failure = filter(file.Code, "g++", append(judge.StrictC(), "-std=c++11", "-fsyntax-only", "-x", "c++", "-")...).Failure
		}
		if _, message, _ := strings.Cut(failure, "error: "); failure != "" {
			r.fault(s, "gcc: "+message)
		} else {
			accepted++
		}
	}
	r.figure("%d converted, of which gcc and g++ accept %d", converted, accepted)
}
