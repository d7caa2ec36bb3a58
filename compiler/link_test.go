package compiler_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rules-shader/rules_shader/compiler"
)

// pair returns a program whose declarations are on line 2, and whose mains use the given values.
func pair(version, vertex, vertexUse, fragment, fragmentUse string) sources {
	return sources{
		"a.vert": fmt.Sprintf("#version %s\n%s\nvoid main() { gl_Position = vec4(%s); }", version, vertex, vertexUse),
		"a.frag": fmt.Sprintf("#version %s\n%s\nlayout(location=0) out vec4 colour; void main() { colour = vec4(%s); }", version, fragment, fragmentUse),
	}
}

func TestLinkErrorsShowBothPlaces(t *testing.T) {
	for _, c := range []struct{ env, vertex, vertexUse, fragment, fragmentUse, want string }{
		{"vulkan", "layout(location=0) out vec2 uv;", "0", "layout(location=0) in vec3 uv;", "uv.x", "'uv' is vec3 in the fragment stage, but the vertex stage's 'uv' is vec2"},
		{"vulkan", "layout(location=0) out vec2 uv;", "0", "layout(location=1) in vec2 uv;", "uv.x", "at location 1, but the vertex stage writes it at location 0"},
		{"opengl", "out vec3 normal;", "0", "in vec3 normals;", "normals.x", "reads 'normals', which the vertex stage does not supply"},
		{"opengl", "out V { vec2 a; float b; };", "0", "in V { vec2 a; vec2 b; };", "a.x", "has the member 'vec2 b' in the fragment stage"},
		{"opengl", "uniform float k;", "k", "uniform int k;", "k", "'k' is int in the fragment stage"},
		{"opengl", "layout(binding=1) uniform U { float k; };", "k", "layout(binding=2) uniform U { float k; };", "k", "binding 2 in the fragment stage, but 1"},
		{"vulkan", "layout(binding=1) uniform U { float k; };", "k", "layout(binding=2) uniform U { float k; };", "k", "is at set 0, binding 2 in the fragment stage"},
		{"vulkan", "layout(binding=0) uniform U { float k; };", "k", "layout(binding=0) uniform sampler2D s;", "texture(s, vec2(0))", "set 0, binding 0 is 'uniform sampler2D'"},
		{"vulkan", "layout(binding=0) uniform U { float j, k; };", "k", "layout(binding=0) uniform U { float k; };", "k", "'k' is at offset 0 in the fragment stage, but at 4"},
		{"vulkan", "layout(push_constant) uniform P { float k; };", "k", "layout(push_constant) uniform P { int k; };", "k", "member 'k' is int"},
		{"vulkan", "layout(constant_id=1) const float k = 1.0;", "k", "layout(constant_id=1) const int k = 1;", "k", "'k' is int"},
	} {
		lines := pair("450", c.vertex, c.vertexUse, c.fragment, c.fragmentUse).failure(t, compiler.Options{Env: c.env})
		if len(lines) != 2 || !strings.HasPrefix(lines[0], "a.frag:2: ") || !strings.Contains(lines[0], c.want) || !strings.HasPrefix(lines[1], "a.vert:2: ") {
			t.Errorf("%s against %s:\ngot  %q\nwant %q at both declarations", c.vertex, c.fragment, lines, c.want)
		}
	}
}

func TestVulkanHabitsLink(t *testing.T) {
	for _, c := range [][4]string{
		{"layout(location=0) out vec2 outUV;", "0", "layout(location=0) in vec2 inUV; layout(location=5) in vec3 unread;", "inUV.x"},
		{"layout(binding=0) uniform UBO { mat4 m; };", "m[0]", "layout(binding=1) uniform UBO { vec4 tint; };", "tint"},
		{"layout(binding=0) uniform UBO { vec4 a; };", "a", "layout(binding=0) uniform UBO { vec4 a, b; };", "b"},
		{"layout(push_constant) uniform P { vec4 v; };", "v", "layout(push_constant) uniform P { layout(offset=16) vec4 v; };", "v"},
	} {
		if result := pair("450", c[0], c[1], c[2], c[3]).compile(t, compiler.Options{}); len(result.Files) != 2 {
			t.Errorf("%q: got %d files", c, len(result.Files))
		}
	}
}

func TestAssignedNumbersAgreeAcrossStages(t *testing.T) {
	program := pair("450",
		"out mat2 m; layout(location=1) out float fixedAt; out vec2 uv; uniform float gain; layout(binding=0) uniform Camera { vec4 eye; };", "eye * gain",
		"in vec2 uv; in mat2 m; uniform vec3 tint; uniform sampler2D maps[2]; layout(binding=0) uniform sampler2D first; uniform float gain;",
		"texture(maps[1], m * uv) + texture(first, uv) * gain * tint.x")
	got := map[string]int{}
	for _, file := range program.compile(t, compiler.Options{Env: "opengl", Targets: []string{"spirv:vulkan1.0"}, Reflect: true}).Manifests[0].Files {
		for _, v := range append(file.Inputs, file.Outputs...) {
			got[file.Stage+" location "+v.Name] = v.Location
		}
		for _, r := range append(file.Resources, *file.Uniforms) {
			got[file.Stage+" binding "+r.Name] = r.Binding
		}
		for _, member := range file.Uniforms.Block.Members {
			got[file.Stage+" offset "+member.Name] = member.Offset
		}
	}
	want := map[string]int{
		"vert location fixedAt": 1, "vert location m": 2, "vert location uv": 0,
		"frag location m": 2, "frag location uv": 0, "frag location colour": 0,
		// OpenGL numbers blocks and textures apart, so 'first' must move for Vulkan.
		"vert binding Camera": 0, "vert binding Uniforms": 1, "frag binding Uniforms": 1, "frag binding maps": 2, "frag binding first": 4,
		"vert offset gain": 0, "frag offset gain": 0, "frag offset tint": 16,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestOneStageOfAKind(t *testing.T) {
	const shader = "#version 450\nvoid main() {}"
	if lines := (sources{"a.frag": shader, "b.frag": shader}).failure(t, compiler.Options{}); !strings.Contains(lines[0], "b.frag:2: a program has one fragment stage") {
		t.Errorf("got %q", lines)
	}
}

func TestOnlyTheLastVertexStageConvertsClipSpace(t *testing.T) {
	program := sources{
		"a.geom": "#version 450\nlayout(points) in; layout(points, max_vertices=1) out;\nvoid main() { gl_Position = gl_in[0].gl_Position; EmitVertex(); }",
		"a.vert": "#version 450\nvoid main() { gl_Position = vec4(1); }",
	}
	options := compiler.Options{FlipY: true}
	result, err := compiler.Emit(t.Context(), program.checked(t, options), "glsl", options)
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range result.Files {
		if flips := strings.Contains(string(file.Code), "-gl_Position.y"); flips != (file.Stage == "geom") {
			t.Errorf("got:\n%s", file.Code)
		}
	}
}
