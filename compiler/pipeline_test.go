package compiler_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

func codeByStage(files []compiler.File) map[string][]byte {
	code := map[string][]byte{}
	for _, f := range files {
		code[f.Stage] = f.Code
	}
	return code
}

// crowdedProgram has, in each stage, something that takes a register which the other stage would choose.
var crowdedProgram = pair("450", `layout(binding = 0) buffer Log { vec4 log; }; layout(binding = 1) readonly buffer Counts { vec4 counts; };
	layout(binding = 2) readonly buffer Table { vec4 table; }; layout(binding = 20) uniform sampler2D heights;
	layout(binding = 30) uniform sampler2D maps[2]; layout(push_constant) uniform P { vec4 pushed; };`,
	"log + counts + table + texture(heights, vec2(0)) + texture(maps[1], vec2(0)) + pushed + gl_VertexIndex",
	`layout(binding = 0) buffer Log { vec4 log; }; layout(binding = 1) buffer Counts { vec4 counts; }; layout(binding = 2) buffer Table { vec4 table; };
	layout(binding = 31) uniform sampler2D detail; layout(binding = 20) uniform sampler2D heights; layout(binding = 12) uniform A { vec4 a; };
	layout(binding = 13) uniform B { vec4 b; }; layout(push_constant) uniform P { vec4 pushed; };`,
	"log++ + counts++ + table + texture(detail, a.xy) + texture(heights, b.xy) + pushed")

var crowdedRegisters = map[string]map[string]string{
	"5.0": {"Log": "u2", "Counts": "u1", "Table": "t2", "heights": "t20", "heights sampler": "s0", "maps": "t30", "maps sampler": "s1",
		"detail": "t3", "detail sampler": "s3", "A": "b12", "B": "b13", "P pushConstants": "b11", "drawParameters": "b10"},
	"5.1": {"Log": "u0", "Counts": "u1", "Table": "t2", "heights": "t20", "heights sampler": "s20", "maps": "t0 in 1030", "maps sampler": "s0 in 1030",
		"detail": "t31", "detail sampler": "s31", "A": "b12", "B": "b13", "P pushConstants": "b11", "drawParameters": "b10"},
}

func TestHLSLStagesAgreeOnRegisters(t *testing.T) {
	for model, want := range crowdedRegisters {
		got := map[string]string{}
		for _, file := range crowdedProgram.compile(t, forModel(model)).Files {
			for _, slot := range file.Slots {
				name, register := strings.TrimSpace(slot.Name+" "+slot.Role), fmt.Sprint(slot.Kind, slot.Index)
				if slot.Set != 0 {
					register += fmt.Sprint(" in ", slot.Set)
				}
				if got[name] != "" && got[name] != register {
					t.Errorf("model %s: %s is in both %s and %s", model, name, got[name], register)
				} else if len(slot.Kind) == 1 {
					got[name] = register
				}
			}
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("model %s (-want +got):\n%s", model, diff)
		}
	}
}

const coveringTriangle = "vec2(gl_VertexIndex / 2, gl_VertexIndex % 2) * 4.0 - 1.0"

func TestWGSLStagesShareADepthTexture(t *testing.T) {
	const head = "layout(binding = 0) uniform texture2D depth; layout(binding = 1) uniform sampler near; layout(binding = 2) uniform sampler plain;"
	code := codeByStage(pair("450", head+"layout(location = 0) out float seen;", coveringTriangle+", seen = texelFetch(sampler2D(depth, plain), ivec2(0), 0).x, 1",
		head+"layout(location = 0) in float seen; float lit(texture2D t, float z) { return texture(sampler2DShadow(t, near), vec3(0.5, 0.5, z)); }",
		"seen, lit(depth, 0.1), lit(depth, 0.3), 1").compile(t, toWGSL).Files)
	got := judge.RenderWGSL(t, []judge.Draw{{Vertex: code["vert"], Fragment: code["frag"], Width: 1, Height: 1, Inputs: judge.Inputs{Resources: []judge.Resource{
		{Kind: judge.Texture, Data: []byte{51, 51}, Width: 1, Height: 1, Depth: true}, {Kind: judge.Sampler, Binding: 1, Depth: true},
	}}}})[0]
	if want := []byte{51, 255, 0, 255}; judge.PixelDifference(got, want) != 0 || !strings.Contains(string(code["vert"]), "texture_depth_2d") {
		t.Errorf("got %v, want %v, from\n%s", got, want, code["vert"])
	}
}

func TestUsesThatNoLayoutServesAreRefused(t *testing.T) {
	const (
		handles = "layout(binding = 0) uniform texture2D a; layout(binding = 1) uniform texture2D b; layout(binding = 2) uniform sampler s;"
		buffer  = "layout(binding = 0) buffer B { vec4 v; };"
		image   = "layout(binding = 0, r32f) uniform image2D i; float put(writeonly image2D to) { imageStore(to, ivec2(0), vec4(1)); return 1.0; }"
	)
	for _, c := range []struct{ target, head, vertex, fragment, want string }{
		{"wgsl", handles, "texture(sampler2D(a, s), vec2(0))", "texture(sampler2DShadow(b, s), vec3(0))", "both filters and compares"},
		{"hlsl", handles, "texture(sampler2D(a, s), vec2(0))", "texture(sampler2DShadow(b, s), vec3(0))", "both with and without"},
		{"wgsl", buffer, "v", "v++", "another stage writes"},
		{"wgsl", image, "imageLoad(i, ivec2(0))", "put(i)", "another stage writes"},
	} {
		lines := pair("450", c.head, c.vertex, c.head, c.fragment).failure(t, compiler.Options{Targets: []string{c.target}})
		if !strings.HasPrefix(lines[0], "a.vert:") || !strings.Contains(lines[0], c.want) {
			t.Errorf("%s, %s: got %q, want %q", c.target, c.vertex, lines, c.want)
		}
	}
}

// Each program draws vertices 6 to 8 of instances 5 and 6. The picture has the numbers of the last.
func TestVertexAndInstanceNumbers(t *testing.T) {
	geometry := judge.Geometry{FirstVertex: 6, FirstInstance: 5, Instances: 2}
	parameters := judge.Bytes([]int32{6, 5, 0, 0})
	for _, c := range []struct {
		env, vertex, instance string
		want                  []byte
	}{
		{"opengl", "gl_VertexID", "gl_InstanceID", []byte{6, 1, 5, 255}},
		{"vulkan", "gl_VertexIndex", "gl_InstanceIndex", []byte{6, 6, 5, 255}},
	} {
		program := pair("460", "layout(location = 0) flat out ivec3 n;",
			fmt.Sprintf("vec2(%s %% 3 / 2, %[1]s %% 3 %% 2) * 4.0 - 1.0, 0 * (n = ivec3(%[1]s / 3 * 3, %s, gl_BaseInstance)).x, 1", c.vertex, c.instance),
			"layout(location = 0) flat in ivec3 n;", "vec3(n) / 255.0, 1")
		files := func(target string) []compiler.File {
			return program.compile(t, compiler.Options{Env: c.env, Targets: []string{target}}).Files
		}
		draw := func(target string, resources ...judge.Resource) []judge.Draw {
			code := codeByStage(files(target))
			return []judge.Draw{{Vertex: code["vert"], Fragment: code["frag"], Width: 1, Height: 1, Geometry: geometry, Inputs: judge.Inputs{Resources: resources}}}
		}
		var gl glPrograms
		p := gl.add(files("glsl:330"))
		p.Width, p.Height, p.Geometry, p.Uniforms = 1, 1, geometry, map[string][]float32{"baseInstance": {5}}
		for target, got := range map[string][]byte{
			"spirv": judge.Render(t, draw("spirv:vulkan1.1"))[0],
			"glsl":  judge.RenderGL(t, gl.programs)[0],
			"wgsl":  judge.RenderWGSL(t, draw("wgsl", judge.Resource{Kind: judge.UniformBuffer, Binding: 999, Data: parameters}))[0],
		} {
			if judge.PixelDifference(got, c.want) != 0 {
				t.Errorf("%s on %s: got %v, want %v", c.instance, target, got, c.want)
			}
		}
	}
}

func TestOtherLanguagesCountInstancesFromZero(t *testing.T) {
	for _, s := range []sources{
		{"a.fdssl": "vert v : () -> () = { set gl_Position vec4(float(gl_InstanceID), 0.0, 0.0, 1.0) }\n" +
			"frag f : () -> () = { set gl_FragColor vec4 1 0 0 1 }\np : Prog = mkProg v f"},
		{"a.glfx": "struct In { int n : SV_InstanceID; }; shader V(in In i) { gl_Position = vec4(i.n); }\nprogram P { vs(450) = V(); };"},
	} {
		code := codeByStage(s.compile(t, compiler.Options{Env: "vulkan", Targets: []string{"glsl:460-vulkan"}}).Files)["vert"]
		if !strings.Contains(string(code), "gl_InstanceIndex - gl_BaseInstance") {
			t.Errorf("got\n%s", code)
		}
	}
}

func TestFragColorGoesToEveryDrawBuffer(t *testing.T) {
	var gl glPrograms
	for _, head := range []string{"#version 130\n", "#version 100\n#extension GL_EXT_draw_buffers : require\n"} {
		program := sources{
			"a.vert": head[:13] + "attribute vec2 at; void main() { gl_Position = vec4(at, 0, 1); }",
			"a.frag": head + "void main() { mediump vec4 color = vec4(0.2), fragColor = color; gl_FragColor = vec4(1, fragColor.g, 0, 1); if (gl_FragCoord.x < 9.0) return; gl_FragColor.r = 0.0; }",
		}
		for target, last := range map[string]int{"glsl:120": 7, "glsl:130": 7, "glsl:150": 7, "glsl:450": 7, "essl:100": 3, "essl:300": 3} {
			p := gl.add(program.compile(t, compiler.Options{Targets: []string{target}}).Files)
			p.Width, p.Height, p.DrawBuffer = 1, 1, last
		}
	}
	judge.ValidateGLSL(t, false, gl.sources)
	for i, got := range judge.RenderGL(t, gl.programs) {
		if want := []byte{255, 51, 0, 255}; judge.PixelDifference(got, want) != 0 {
			t.Errorf("got %v, want %v, from\n%s", got, want, gl.programs[i].Stages["frag"])
		}
	}
}

func TestSubpassInputWithoutAnIndex(t *testing.T) {
	s := sources{"a.frag": `#version 450
		#extension GL_EXT_optional_input_attachment_index : require
		layout(binding = 0) uniform subpassInput depth; layout(location = 0) out vec4 o; void main() { o = subpassLoad(depth); }`}
	judge.ValidateGLSL(t, true, map[string][]byte{"a.frag": s.compile(t, compiler.Options{Targets: []string{"glsl:450-vulkan"}}).Files[0].Code})
}

func TestHLSLRefusesAliasedAttributes(t *testing.T) {
	s := sources{"a.vert": "#version 450\nlayout(location = 0) in vec4 a;\nlayout(location = 0) in vec3 b; void main() { gl_Position = a; }"}
	if lines := s.failure(t, compiler.Options{Env: "opengl", Targets: []string{"hlsl"}}); !strings.HasPrefix(lines[0], "a.vert:3: ") || !strings.Contains(lines[0], "Direct3D") {
		t.Errorf("got %q", lines)
	}
}
