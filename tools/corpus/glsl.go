package main

import (
	"context"
	"fmt"
	"os"
	"path"
	"regexp"
	"strings"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

var (
	_ = register("glsl", judgeGLSL(true, "glsl:150", "glsl:330", "glsl:450", "glsl:460-vulkan"))
	_ = register("essl", judgeGLSL(true, "essl:100", "essl:300", "essl:310", "essl:320"))
	_ = register("versions", judgeGLSL(false, "glsl:110", "glsl:120", "glsl:130", "glsl:140", "glsl:400", "glsl:410", "glsl:420",
		"glsl:430", "glsl:440", "glsl:460", "glsl:450-vulkan", "essl:310-vulkan", "essl:320-vulkan"))
	_ = register("mesa", judgePairs)
)

// listedExceptions matches the refusals that docs/targets.md and docs/hlsl.md list. They are counted, but are no fault.
var listedExceptions = regexp.MustCompile(`essl:\d+ cannot express transform feedback|essl:[13]00 cannot express ` +
	`(precise|full_quads|maximally_reconverges|subgroup_uniform_control_flow|the type samplerBuffer|integer vertex inputs)|cannot express (gl_SubGroupSizeARB|raw)|hlsl:5.. cannot express 16-bit types`)

// judgeGLSL gives all that we write for the targets to glslang. With a peer, it is also a fault
// to refuse a shader that glslc and SPIRV-Cross get past glslang.
func judgeGLSL(withPeer bool, targets ...string) judgeFunc {
	return func(r *report, shaders []shader) {
		for _, target := range targets {
			ours, theirs, errors := map[string][]byte{}, map[string][]byte{}, map[string]error{}
			for i := range shaders {
				s := &shaders[i]
				file, err := s.compile(target)
				if errors[s.Path] = err; err == nil {
					ours[s.Path] = file.Code
				} else if !strings.Contains(err.Error(), "cannot express") {
					// A source that no target takes is for the judge of SPIR-V to report.
					if _, other := s.compile("spirv"); other == nil {
						r.fault(s, target+": "+err.Error())
					}
				} else if !withPeer {
					continue
				} else if code := crossCompile(s, target); code != nil {
					theirs[s.Path] = code
				}
			}
			vulkan := strings.HasSuffix(target, "vulkan")
			refusals, peerRefusals := must(judge.GLSLRefusals(vulkan, ours)), must(judge.GLSLRefusals(vulkan, theirs))
			for i := range shaders {
				s := &shaders[i]
				if refusal := refusals[s.Path]; refusal != "" {
					r.fault(s, target+": glslang: "+refusal)
				} else if theirs[s.Path] != nil && peerRefusals[s.Path] == "" && !listedExceptions.MatchString(errors[s.Path].Error()) {
					_, reason, _ := strings.Cut(errors[s.Path].Error(), "error: ")
					r.fault(s, "SPIRV-Cross converts it, but "+reason)
				}
			}
			figure := fmt.Sprintf("%s: %d written, %d of them valid", target, len(ours), len(ours)-len(refusals))
			if withPeer {
				figure += fmt.Sprintf("; %d refused that SPIRV-Cross converts", len(theirs)-len(peerRefusals))
			}
			r.figure("%s", figure)
		}
	}
}

// crossCompile returns SPIRV-Cross's output for a vertex, fragment or compute shader, or nil.
func crossCompile(s *shader, target string) []byte {
	if !strings.Contains(".vert.frag.comp", path.Ext(s.Path)) {
		return nil
	}
	language, version, _ := strings.Cut(target, ":")
	version, vulkan := strings.CutSuffix(version, "-vulkan")
	args := []string{"-", "--version", version, "--no-es"}
	if language == "essl" {
		args[3] = "--es"
	}
	if vulkan {
		args = append(args, "--vulkan-semantics")
	}
	if out := filter(s.Peer, "spirv-cross", args...); out.Failure == "" {
		return out.Output
	}
	return nil
}

// driverLacks matches what Mesa says of an extension that it does not have, or of more resources than it has.
var driverLacks = regexp.MustCompile("extension `\\w+' unsupported|exceeds the maximum|[Tt]oo many|too big")

// judgePairs links each vertex shader with the fragment shader of its name, and has Mesa link what we write for them.
func judgePairs(r *report, shaders []shader) {
	fragments := map[string]bool{}
	for _, s := range shaders {
		fragments[s.Path] = true
	}
	for _, target := range []string{"glsl:330", "glsl:450", "essl:100", "essl:300", "essl:320"} {
		var programs []judge.GLProgram
		var sources []*shader
		for i := range shaders {
			s := &shaders[i]
			stem, isVertex := strings.CutSuffix(s.Path, ".vert")
			if !isVertex || !fragments[stem+".frag"] {
				continue
			}
			result, err := compiler.Compile(context.Background(), os.DirFS(s.Root), []string{s.Path, stem + ".frag"}, compiler.Options{
				Targets: []string{target}, Env: s.Mode.Env, AutoBind: s.Mode.Auto, AutoLocate: s.Mode.Auto, IncludeDirs: []string{"."},
			})
			if err == nil {
				stages := map[string][]byte{"vert": result.Files[0].Code, "frag": result.Files[1].Code}
				programs, sources = append(programs, judge.GLProgram{Name: stem, Stages: stages}), append(sources, s)
			}
		}
		linked, beyond := 0, 0
		for i, log := range must(judge.GLLogs(programs)) {
			switch {
			case log == "":
				linked++
			case driverLacks.MatchString(log):
				beyond++
			default:
				r.fault(sources[i], fmt.Sprintf("%s: Mesa: %s", target, log))
			}
		}
		r.figure("%s: %d pairs written, %d link, %d need an extension or a limit that llvmpipe lacks", target, len(programs), linked, beyond)
	}
}
