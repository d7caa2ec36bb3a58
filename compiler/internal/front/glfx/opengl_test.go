package glfx_test

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/compiler/remap"
	"github.com/rules-shader/rules_shader/internal/judge"
)

// passesOf returns the GLSL of each pass.
func passesOf(r *compiler.Result) (programs []judge.GLProgram) {
	code := codeOf(r)
	for _, p := range r.Manifests[0].Programs {
		stages := map[string][]byte{}
		for stage, file := range p.Files {
			stages[stage] = code[file]
		}
		programs = append(programs, judge.GLProgram{Name: p.Name, Stages: stages})
	}
	return programs
}

func TestLinksOnMesa(t *testing.T) {
	for _, name := range []string{"base.glfx", "late.glfx"} {
		result := compile(t, os.DirFS("testdata"), name, "glsl", compiler.Options{})
		judge.ValidateGLSL(t, false, codeOf(result))
		judge.LinkGL(t, passesOf(result))
	}
}

func TestBloomRenders(t *testing.T) {
	// A dim scene with one bright texel, which the first pass keeps and the second spreads.
	const size, brightX, brightY = 6, 2, 3
	var scene, want []byte
	for y := range size {
		for x := range size {
			red, glow := byte(20*x), byte(0)
			if x == brightX && y == brightY {
				red = 218
			}
			if max(x-brightX, brightX-x, y-brightY, brightY-y) <= 1 {
				glow = (218 - 128) / 9
			}
			scene, want = append(scene, red, byte(10*y), 0, 255), append(want, red+glow, byte(10*y), 0, 255)
		}
	}
	for _, target := range []string{"spirv", "glsl:330", "essl:300"} {
		result := compile(t, exampleFiles(t), "post.glfx", target, compiler.Options{Technique: "bloom"})
		pictures := map[string][]byte{"scene": scene}
		for i, pass := range passesOf(result) {
			var inputs judge.Inputs
			for _, r := range result.Manifests[0].Files[2*i+1].Resources {
				texture := judge.Resource{Kind: judge.CombinedTexture, Binding: r.Binding, Data: pictures[r.Name], Width: size, Height: size}
				inputs.Resources, pass.Resources = append(inputs.Resources, texture), append(pass.Resources, judge.GLResource{Resource: texture, Name: r.Name})
			}
			if pass.Width, pass.Height = size, size; target == "spirv" {
				draw := judge.Draw{Vertex: pass.Stages["vert"], Fragment: pass.Stages["frag"], Width: size, Height: size, Inputs: inputs}
				pictures["highlights"] = judge.Render(t, []judge.Draw{draw})[0]
			} else {
				pictures["highlights"] = judge.RenderGL(t, []judge.GLProgram{pass})[0]
			}
		}
		if got := pictures["highlights"]; judge.PixelDifference(want, got) > 1 {
			t.Errorf("%s:\n got %v\nwant %v", target, got, want)
		}
	}
}

// TestDriverErrorIsRemapped breaks the output where the header's loop adds, as a
// driver that lacked a function would see it.
func TestDriverErrorIsRemapped(t *testing.T) {
	result := compile(t, exampleFiles(t), "post.glfx", "glsl:330", compiler.Options{Technique: "bloom", LineDirectives: true})
	pass := passesOf(result)[1]
	broken := bytes.Replace(pass.Stages["frag"], []byte("sum +="), []byte("unknown +="), 1)
	pass.Stages["frag"] = broken
	logs, err := judge.GLLogs([]judge.GLProgram{pass})
	if err != nil {
		t.Fatal(err)
	}
	refusals, err := judge.GLSLRefusals(false, map[string][]byte{"a.frag": broken})
	if err != nil {
		t.Fatal(err)
	}
	for want, log := range map[string]string{"blur.glsl:7(": logs[0], "ERROR: blur.glsl:7: ": refusals["a.frag"]} {
		if got := remap.LogOf(log, string(broken)); !strings.Contains(got, want) {
			t.Errorf("want %s in\n%s\nfor\n%s", want, got, broken)
		}
	}
}

// Each technique paints the same colour, in a way that only a lenient driver or HLSL would take.
func TestLenientSpellingsRender(t *testing.T) {
	const effect = `
		struct Tint { vec2 rg; float b; };
		struct Spot { float4 clip : SV_POSITION; float3 colour : COLOR; };
		vec4 corner(int id) { return vec4(id % 2 * 4 - 1, id / 2 * 4 - 1, 0, 1); }
		shader Give(out Tint given) { given = Tint(vec2(0.2, 0.4), 0.6); gl_Position = corner(gl_VertexID); }
		shader Tint Return() { gl_Position = corner(gl_VertexID); return Tint(vec2(0.2, 0.4), 0.6); }
		shader Take(in Tint b, out vec4 colour) { colour = vec4(b.rg, b.b, 1); }
		shader Old(in Tint given) { gl_FragColor = vec4(given.rg, given.b, 1); }
		shader Spot Move(int id : SV_VertexID) { Spot output; output.clip = mul(float4x4(1), corner(id)); output.colour = float3(0.2, 0.4, 0.6); return output; }
		shader float4 Show(Spot input) : SV_TARGET { float input_ = rsqrt(ddx(input.clip.x)); return float4(input.colour, input_); }
		struct Steps { flat int n; smooth float size; };
		layout(std140) uniform Unused { flat int nothing; };
		shader Count(out Steps s) { const int counts[2] = {3, 1}; s = Steps(counts[1], 0.2); gl_Position = corner(gl_VertexID); }
		shader Climb(in Steps s, out vec4 colour) { colour = vec4(vec3(s.n, s.n + 1, s.n + 2) * s.size, 1); }
		program qualified { vs(330) = Count(); fs(330) = Climb(); }
		program renamed { vs(330) = Give(); fs(330) = Take(); }
		program returned { vs(330) = Return(); fs(330) = Take(); }
		program removed { vs(430) = Give(); fs(430) = Old(); }
		program reserved { vs(430) = Move(); fs(430) = Show(); }`
	result, err := compileText(effect, compiler.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var draws []judge.Draw
	for stages := range slices.Chunk(result.Files, 2) {
		draws = append(draws, judge.Draw{Name: stages[0].Name, Vertex: stages[0].Code, Fragment: stages[1].Code, Width: 1, Height: 1})
	}
	for i, picture := range judge.Render(t, draws) {
		if judge.PixelDifference(picture, []byte{51, 102, 153, 255}) > 1 {
			t.Errorf("%s: got %v", draws[i].Name, picture)
		}
	}
	judge.LinkGL(t, passesOf(compile(t, fstest.MapFS{"e.glfx": {Data: []byte(effect)}}, "e.glfx", "glsl", compiler.Options{})))
}
