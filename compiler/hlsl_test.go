package compiler_test

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

var toHLSL = compiler.Options{Targets: []string{"hlsl"}}

// needsMoreThanFXC chooses the cases with 64-bit integers, and with functions of doubles that Direct3D lacks.
func needsMoreThanFXC(c gpuCase) bool { return c.name == "wide.comp" || c.name == "doubles.comp" }

// glslang takes InterlockedMin and InterlockedMax on a buffer to be unsigned, whatever the
// operand, so it gets these in their place. TestFXCKeepsAtomicsSigned checks the real ones.
const signedAtomics = `
#define COMPARISON(Name, name) \
void Buffer##Name(RWByteAddressBuffer b, uint at, uint value, out uint old) { b.Interlocked##Name(at, value, old); } \
void Buffer##Name(RWByteAddressBuffer b, uint at, int value, out int old) { \
	uint seen = b.Load(at); \
	do { old = seen; b.InterlockedCompareExchange(at, asuint(old), asuint(name(old, value)), seen); } while (asint(seen) != old); }
COMPARISON(Min, min)
COMPARISON(Max, max)
`

var bufferComparison = regexp.MustCompile(`(\w+)\.Interlocked(Min|Max)\(`)

// hlslValueCases returns the value cases as HLSL.
func hlslValueCases(t *testing.T) (cases []gpuCase, shaders []judge.HLSLShader) {
	for _, c := range gpuCases(t) {
		if needsMoreThanFXC(c) {
			continue
		}
		macros := []byte(signedAtomics)
		for id, value := range c.inputs.Specialization {
			macros = fmt.Appendf(macros, "#define SPECIALIZATION_CONSTANT_%d %d\n", id, value)
		}
		code := buildFiles(t, c.dir, toHLSL, c.name)[0].Code
		// glslang also counts a buffer's size in words, where Direct3D counts bytes.
		code = bytes.ReplaceAll(code, []byte("handle.GetDimensions(size);"), []byte("handle.GetDimensions(size); size *= 4;"))
		code = append(macros, bufferComparison.ReplaceAll(code, []byte("Buffer$2($1, "))...)
		cases, shaders = append(cases, c), append(shaders, judge.HLSLShader{Stage: "comp", Model: "5.0", Code: code})
	}
	return cases, shaders
}

func TestHLSLValuesOnLavapipe(t *testing.T) {
	cases, shaders := hlslValueCases(t)
	var dispatches []judge.Dispatch
	for i, module := range judge.HLSLToSPIRV(t, shaders) {
		groups := judge.Resource{Kind: judge.UniformBuffer, Binding: 12, Data: judge.Bytes([]uint32{1, 1, 1, 0})}
		inputs := judge.Inputs{Resources: append(cases[i].inputs.Resources, groups)}
		dispatches = append(dispatches, judge.Dispatch{Name: cases[i].name, Module: module, Inputs: inputs})
	}
	for i, words := range judge.Compute(t, dispatches) {
		cases[i].compare(t, words)
	}
}

// The picture depends on varyings, matrices in a constant buffer, push constants, the base vertex and a texture.
func TestLitSceneThroughHLSL(t *testing.T) {
	const dir, size = "testdata/gpu/lit", 64
	numbers := make([]float32, 40)
	for i := range numbers {
		numbers[i] = float32(i*7%11) / 10
	}
	copy(numbers, []float32{0.9, 0.1, 0.1, 0.2, -0.1, 0.8, 0.2, 0, 0, 0.3, 1, 0, 0, 0, 0.5, 1})
	scene := judge.Resource{Kind: judge.UniformBuffer, Data: judge.Bytes(numbers)}
	albedo := judge.Resource{Kind: judge.CombinedTexture, Binding: 1, Width: 4, Height: 4, Data: checker(4)}
	tint := judge.Bytes([]float32{1, 0.9, 0.8, 1})
	want := judge.Draw{
		Vertex: judge.Run(t, dir, "glslc", "lit.vert", "-o", "-"), Fragment: judge.Run(t, dir, "glslc", "lit.frag", "-o", "-"),
		Vertices: 6, Width: size, Height: size, Inputs: judge.Inputs{Resources: []judge.Resource{scene, albedo}, PushConstants: tint},
	}

	files := buildFiles(t, dir, toHLSL, "lit.vert", "lit.frag")
	modules := judge.HLSLToSPIRV(t, []judge.HLSLShader{{Stage: "vert", Code: files[0].Code}, {Stage: "frag", Code: files[1].Code}})
	got := want
	got.Vertex, got.Fragment, got.Inputs = modules[0], modules[1], judge.Inputs{Resources: []judge.Resource{
		scene,
		{Kind: judge.UniformBuffer, Binding: 12, Data: make([]byte, 16)},
		{Kind: judge.UniformBuffer, Binding: 13, Data: tint},
		{Kind: judge.Texture, Binding: 16 + 1, Width: 4, Height: 4, Data: albedo.Data},
		{Kind: judge.Sampler, Binding: 32 + 1},
	}}
	pictures := judge.Render(t, []judge.Draw{want, got})
	if difference := judge.PixelDifference(pictures[0], pictures[1]); difference > 1 {
		t.Errorf("the picture differs from that of glslc's SPIR-V by %d", difference)
	}
	if judge.PixelDifference(pictures[0], make([]byte, len(pictures[0]))) < 100 {
		t.Error("the picture is blank")
	}
}

func forModel(model string) compiler.Options {
	return compiler.Options{Targets: []string{"hlsl:" + model}}
}

const hlslIO = "layout(location = 0) in vec4 a; layout(location = 0) out vec4 o;\n"

// hlslSnippets are also given to Microsoft's compilers, in the full suite.
var hlslSnippets = []snippet{
	{name: "registers.frag", source: hlslIO + `layout(binding = 0) buffer B { vec4 v; }; layout(binding = 20) uniform sampler2D far;
		layout(set = 1, binding = 0) readonly buffer R { vec4 r; }; void main() { v = o = texture(far, a.xy) + r; }`,
		has: []string{"RWByteAddressBuffer b : register(u1)", "far : register(t20)", "far_sampler : register(s0)", "\nByteAddressBuffer r : register(t1)"}},
	{name: "spaces.frag", options: forModel("5.1"), source: "#extension GL_EXT_nonuniform_qualifier : require\n" + hlslIO +
		`layout(set = 2, binding = 0) uniform texture2D all[]; layout(set = 2, binding = 1) uniform texture2D one;
		layout(binding = 3) uniform sampler s; layout(binding = 4) uniform U { float x; vec3 v; } us[2];
		void main() { int i = int(a.z); o = texture(nonuniformEXT(sampler2D(all[i], s)), a.xy) + texture(sampler2D(one, s), us[i].v.xy); }`,
		has: []string{"all_[] : register(t0, space3000)", "one : register(t1, space2)", "all_[NonUniformResourceIndex(i)]", "ConstantBuffer<U> us[2]"}},
	{name: "shadow.frag", source: hlslIO + `layout(binding = 0) uniform texture2D depth; layout(binding = 1) uniform sampler near;
		float lit(texture2D t, sampler s) { return textureProj(sampler2DShadow(t, s), a); } void main() { o = vec4(lit(depth, near)); }`,
		has: []string{"SamplerComparisonState near", "SampleCmp(near, a.xy / a.w, a.z / a.w)"}},
	{name: "sample.vert", source: `layout(binding = 0) uniform sampler2D heights; layout(location = 0) in mat2 m;
		void main() { gl_Position = texture(heights, m[1]); gl_PointSize = 1.0; gl_ClipDistance[4] = float(gl_InstanceIndex); }`,
		has: []string{"SampleLevel(heights_sampler, m_1, 0.0f)", "SV_ClipDistance1", "+ gl_DrawBaseInstance"}},
	{name: "coordinate.frag", source: hlslIO + `layout(input_attachment_index = 0, binding = 0) uniform subpassInput before;
		void main() { o = subpassLoad(before) * gl_FragCoord.w + gl_SamplePosition.x; gl_SampleMask[0] = gl_SampleMaskIn[0]; }`,
		has: []string{"1.0f / stage_input.gl_FragCoord.w"}},
	{name: "early.frag", source: hlslIO + "layout(early_fragment_tests) in; void main() { gl_FragDepth = a.x; o = a; }",
		has: []string{"[earlydepthstencil]"}, lacks: []string{"SV_Depth"}},
	{name: "leaving.frag", source: hlslIO + `void main() { int k = int(a.w);
			for (int i = 0; i < k; i++) for (int j = 0; j < k; j++) {
				if (k > 2 && a.y > 0.4) { if (a.x < 1.7) { o = a; return; } discard; }
				if (fract(fwidth(a.z) * 3.1) < 0.7) continue; }
			o = fract(a); }`,
		has: []string{"clip(-1);"}},
	{name: "picked.frag", source: `layout(location = 0) in vec3 t; layout(location = 1) in vec3 b; layout(location = 2) in vec3 n;
		layout(location = 3) flat in ivec4 ids[3]; layout(location = 6) flat in uvec3 masks[2]; layout(location = 8) in vec4 cascades[4];
		layout(location = 0) out vec4 o;
		void main() { int i = int(gl_FragCoord.x); mat3 frame = mat3(t, b, n); o = vec4(frame[i] + masks[i], 1) + ids[i] + cascades[i]; }`},
	{name: "picked.geom", source: `layout(triangles) in; layout(points, max_vertices = 1) out; layout(location = 0) in Corner { vec4 all[3]; } corners[];
		void main() { gl_Position = corners[gl_PrimitiveIDIn % 3].all[gl_PrimitiveIDIn]; EmitVertex(); }`},
	{name: "lanes.frag", source: hlslIO + "void main() { o = vec4(interpolateAtCentroid(a.yx), interpolateAtSample(a[int(a.x)], 1), 0); }",
		has: []string{"EvaluateAttributeCentroid(a).yx"}},
	{name: "doubles.vert", source: "layout(binding = 0) uniform U { dmat4x2 m; dmat3x4 n; }; void main() { gl_Position = vec4((m * n)[2], m[3]); }"},
	{name: "loops.frag", source: hlslIO + `layout(binding = 0) uniform sampler2D maps[3]; layout(location = 1) in vec2 taps[4];
		void main() { vec4 v; mat3 m = mat3(2);
			for (int i = 0; i < 3; i++) v[i] = texture(maps[i], a.xy).x;
			int i = int(a.x); m[i][i] = 1.0; v[i]++;
			while (a.y > v.x) { switch (i) { case 0: continue; case 1: v += texture(maps[0], taps[i]); default: v.x++; } }
			o = v + mat4(m) * a; }`,
		has: []string{"[loop]", "maps[i]"}},
	{name: "images.comp", source: `layout(binding = 0, rg8) uniform imageCubeArray cubes; layout(binding = 1, r32i) coherent uniform iimage2D counts;
		layout(binding = 2) buffer B { dvec3 d; int n[]; }; shared int most;
		vec4 get(readonly imageCubeArray i) { return vec4(imageSize(i), 0); }
		void main() { ivec3 p = ivec3(gl_NumWorkGroups); imageStore(cubes, p, get(cubes) + imageLoad(cubes, p)); d *= 2.0; most = 0;
			n[0] = imageAtomicMin(counts, p.xy, atomicMax(most, n.length())) + atomicMin(n[1], -1); }`,
		has: []string{"RWTexture2DArray<unorm float2> cubes", "globallycoherent RWTexture2D<int> counts", "faces / 6"}},
	{name: "strips.geom", source: `layout(triangles, invocations = 2) in; layout(line_strip, max_vertices = 3) out;
		layout(location = 0) in Corner { vec2 uv; flat int id; } corners[]; layout(location = 0) out vec2 uv;
		void corner(int i) { gl_Position = gl_in[i].gl_Position; uv = corners[i].uv; gl_Layer = gl_InvocationID + gl_PrimitiveIDIn; EmitVertex(); }
		void main() { for (int i = 0; i < 3; i++) corner(i); EndPrimitive(); }`,
		has: []string{"[instance(2)]", "void corner(int i, inout LineStream<StageOutput> stage_stream)"}},
	{name: "silent.geom", source: "layout(points) in; layout(points, max_vertices = 1) out; void main() { gl_Position = vec4(1); EndPrimitive(); }"},
	{name: "waves.comp", options: forModel("6.2"), source: `#extension GL_KHR_shader_subgroup_arithmetic : require
		#extension GL_KHR_shader_subgroup_ballot : require
		#extension GL_EXT_shader_subgroup_extended_types_float16 : require
		#extension GL_EXT_shader_explicit_arithmetic_types : require
		layout(binding = 0) buffer B { f16vec2 h; uint64_t n; }; layout(binding = 1) uniform U { vec2 v; i16vec3 s; };
		void main() { h = subgroupInclusiveAdd(h) * 2.0hf; n += subgroupBallotBitCount(gl_SubgroupLtMask) + s.z; }`,
		has: []string{"Load<float16_t2>", "WavePrefixSum"}},
	{name: "structs.frag", source: hlslIO + `struct S { mat4 m; float w[2]; }; layout(binding = 0) buffer B { S stored; };
		const S fixed_ = S(mat4(1), float[](1, 2)); void scale(inout S s) { s.w[0] *= 2.0; }
		float[2] pair(S s) { return a.x > 0.0 ? s.w : float[](a.y, a.z); }
		void main() { scale(stored); S s = S(stored.m, pair(fixed_)); o = s == stored ? a * s.m : vec4(1.0 / 0.0); }`,
		has: []string{"asfloat(0x7f800000u)", "mul(s.m, a)"}},
}

func buildHLSLSnippets(t *testing.T) (names []string, shaders []judge.HLSLShader) {
	for _, s := range hlslSnippets {
		if file := s.build(t, "hlsl"); file != nil {
			s.inspect(t, string(file.Code))
			names, shaders = append(names, s.name), append(shaders, asHLSLShader(file))
		}
	}
	return names, shaders
}

func asHLSLShader(file *compiler.File) judge.HLSLShader {
	return judge.HLSLShader{Stage: file.Stage, Model: strings.TrimPrefix(file.Target, "hlsl:"), Code: file.Code}
}

func TestHLSLFeatures(t *testing.T) {
	buildHLSLSnippets(t)
	var shaders []judge.HLSLShader
	for _, c := range judge.Cases(t) {
		if c.Words == nil && c.ErrorLine == 0 {
			shaders = append(shaders, asHLSLShader(&buildFiles(t, judge.CasesDir(t), toHLSL, c.Name)[0]))
		}
	}
	judge.HLSLToSPIRV(t, shaders)
}

func TestHLSLRefusals(t *testing.T) {
	for _, s := range []snippet{
		{name: "a.tese", refusal: "tessellation evaluation shaders", source: "layout(quads) in;\nvoid main() {} // here"},
		{name: "point.vert", refusal: "gl_PointSize", source: "void main() {\ngl_PointSize = 4.0; // here\n}"},
		{name: "sprite.frag", refusal: "gl_PointCoord", source: hlslIO + "void main() { o.xy = gl_PointCoord; } // here"},
		{name: "lod.frag", refusal: "which needs hlsl:6.7",
			source: hlslIO + "layout(binding = 0) uniform sampler2DShadow s;\nvoid main() { o.x = textureLod(s, a.xyz, 2.0); } // here"},
		{name: "index.frag", refusal: "indexing resources by a variable, which needs hlsl:5.1",
			source: hlslIO + "layout(binding = 0) uniform sampler2D s[4];\nvoid main() { for (int i = 0; i < a.x; i++) o += texture(s[i], a.xy); } // here"},
		{name: "wave.comp", refusal: "which needs hlsl:6.0",
			source: "#extension GL_KHR_shader_subgroup_vote : require\nshared bool b;\nvoid main() { b = subgroupAll(b); } // here"},
		{name: "double.frag", refusal: "sqrt() on double", source: hlslIO + "void main() { o.x = float(sqrt(double(a.x))); } // here"},
		{name: "early.comp", refusal: "barrier that only some invocations may reach, which needs hlsl:6.0",
			source: "layout(local_size_x = 64) in;\nvoid main() { if (gl_GlobalInvocationID.x > 9u) return;\nbarrier(); // here\n}"},
		{name: "chosen.frag", refusal: "interpolating an input",
			source: hlslIO + "layout(location = 1) in vec4 all[2];\nvoid main() { o = interpolateAtCentroid(all[int(a.x)]); } // here"},
		{name: "large.comp", refusal: "32 KB", source: "shared vec4 s[4096]; // here\nvoid main() { s[gl_WorkGroupID.x].x++; }"},
		{name: "both.frag", refusal: "both with and without", source: hlslIO + "layout(binding = 0) uniform texture2D t; layout(binding = 1) uniform sampler s;\n" +
			"void main() { o = texture(sampler2D(t, s), a.xy) * texture(sampler2DShadow(t, s), a.xyz); } // here"},
	} {
		s.build(t, "hlsl")
	}
}
