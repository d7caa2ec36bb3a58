package main

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

var (
	_ = register("msl", judgeMetal)
	_ = register("c", judgeC)
)

// judgeMetal gives all the Metal that we write to clang, over the stand-in header,
// and compares what that cannot check with SPIRV-Cross's conversion of glslc's module.
func judgeMetal(r *report, shaders []shader) {
	ours := map[string][]byte{}
	var peers, oldest, compared int
	var differences []string
	for i := range shaders {
		s := &shaders[i]
		if _, stage := compiler.StageOf(s.Path); stage != "vert" && stage != "frag" && stage != "comp" {
			continue
		}
		peer := filter(s.Peer, "spirv-cross", "--msl", "--msl-version", "30100", "-")
		if peer.Failure == "" {
			peers++
		}
		file, err := s.compile("msl")
		if err == nil {
			oldest++
		} else if file, err = s.compile("msl:3.2"); err != nil {
			if strings.HasPrefix(err.Error(), "panic") {
				r.fault(s, err.Error())
			}
			continue
		}
		if ours[s.Path] = file.Code; peer.Failure == "" {
			compared++
			// We declare only what code uses, so the attributes are compared one way and the calls the other.
			words := append(missingWords(metalAttributes, file.Code, peer.Output), missingWords(metalCalls, peer.Output, file.Code)...)
			if len(words) > 0 {
				differences = append(differences, s.Path+": "+strings.Join(words, " "))
			}
		}
	}
	refusals := must(judge.MetalRefusals(ours))
	for i := range shaders {
		if refusal := refusals[shaders[i].Path]; refusal != "" {
			r.fault(&shaders[i], "clang: "+refusal)
		}
	}
	r.figure("%d converted (%d for Metal 2.1), of which clang accepts %d; SPIRV-Cross converts %d", len(ours), oldest, len(ours)-len(refusals), peers)
	r.figure("%d of %d agree with SPIRV-Cross in attributes, texture types and texture calls", compared-len(differences), compared)
	for _, difference := range differences {
		r.figure("differs: %s", difference)
	}
}

// Slots are left out, being each compiler's own choice.
var (
	metalAttributes = regexp.MustCompile(`\[\[(?:[^bstef]|sample_|stage|stencil|thread|base|front)[^\]]*\]\]|\b(?:texture|depth)(?:\dd|cube)\w*<\w+(?:, access::\w+)?`)
	metalCalls      = regexp.MustCompile(`\.(?:sample|gather|read|write|calculate_)\w*\(|\b(?:gradient\w+|bias|min_lod_clamp)\(|component::[yzw]|early_fragment_tests`)
)

// missingWords returns the matches in one text that the other lacks.
func missingWords(words *regexp.Regexp, from, other []byte) (missing []string) {
	for _, word := range words.FindAllString(string(from), -1) {
		if !strings.Contains(string(other), word) && !slices.Contains(missing, word) {
			missing = append(missing, word)
		}
	}
	return missing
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
