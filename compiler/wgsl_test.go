package compiler_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

var toWGSL = compiler.Options{Targets: []string{"wgsl"}}

func TestWGSLValuesOnDawn(t *testing.T) {
	lacking := regexp.MustCompile(`\b(double|u?int(8|16|64)_t)\b`)
	var cases []gpuCase
	var dispatches []judge.Dispatch
	for _, c := range gpuCases(t) {
		// WebGPU lacks some scalar types, and barriers in a loop that shared memory bounds: see TestWGSLRefusals.
		if source, _ := os.ReadFile(filepath.Join(c.dir, c.name)); c.dir != "testdata/cpu" || !lacking.Match(source) && c.name != "barriers.comp" {
			cases = append(cases, c)
			dispatches = append(dispatches, judge.Dispatch{Name: c.name, Module: buildFiles(t, c.dir, toWGSL, c.name)[0].Code, Inputs: c.inputs})
		}
	}
	for i, words := range judge.ComputeWGSL(t, dispatches) {
		cases[i].compare(t, words)
	}
}

func TestWGSLFeatures(t *testing.T) {
	const io = "layout(location = 0) in vec4 a; layout(location = 0) out vec4 o;\n"
	modules := map[string][]byte{}
	for _, c := range judge.Cases(t) {
		if c.Words == nil && c.ErrorLine == 0 {
			modules[c.Name] = buildFiles(t, judge.CasesDir(t), toWGSL, c.Name)[0].Code
		}
	}
	for _, s := range []snippet{
		{name: "divergent.frag", source: io + `layout(set = 1, binding = 2) uniform sampler2DArray map;
			void main() { if (a.x > 0.0) o = texture(map, a.xyz * 2.0) + dFdx(a); }`,
			has: []string{"@group(1) @binding(2) var map:", "@group(1) @binding(502) var map_sampler:"}},
		{name: "depth.frag", source: io + `layout(binding = 0) uniform texture2D depth; layout(binding = 1) uniform sampler near;
			layout(binding = 2) uniform sampler plain; layout(binding = 3) uniform samplerCubeArrayShadow cubes;
			float lit(texture2D t, sampler s) { return textureProj(sampler2DShadow(t, s), a); }
			void main() { o = lit(depth, near) * textureLod(sampler2D(depth, plain), a.xy, 1.0) + texture(cubes, a, 0.5)
				+ textureGather(cubes, a, 0.5) + vec4(textureSize(cubes, 0), 0); }`,
			has: []string{"depth: texture_depth_2d", "near: sampler_comparison", "plain: sampler;"}},
		{name: "arrays.frag", source: io + `layout(binding = 0) uniform sampler2D maps[3]; layout(binding = 1) buffer B { vec4 v; uint n; } bs[2];
			vec4 get(sampler2D all[3], int i) { return textureGatherOffsets(all[i], a.xy, ivec2[](ivec2(0), ivec2(1), ivec2(-2), ivec2(3))); }
			void main() { int i = int(a.z); bs[i].v.xy += get(maps, i).xy + bs[1].v.zw; o = texture(maps[2], a.xy) * atomicAdd(bs[i].n, 1u); }`,
			has: []string{"@binding(0) var maps_0:", "@binding(202) var maps_2:", "@binding(702) var maps_2_sampler:", "switch"}},
		{name: "unused.frag", source: io + `layout(binding = 0) uniform sampler2D maps[3]; layout(binding = 3) uniform sampler2D table;
			void main() { o = texture(maps[1], a.xy) + texelFetch(table, ivec2(a), 0); }`,
			has: []string{"var maps_1:", "var maps_1_sampler:", "var table:"}, lacks: []string{"maps_0", "maps_2", "table_sampler"}},
		{name: "subpass.frag", source: io + `layout(input_attachment_index = 0, binding = 0) uniform subpassInput before;
			layout(input_attachment_index = 1, binding = 1) uniform usubpassInputMS ids;
			vec4 get(subpassInput from) { return subpassLoad(from); } void main() { o = get(before) + vec4(subpassLoad(ids, 1)); }`,
			has: []string{"before: texture_2d<f32>", "texture_multisampled_2d<u32>", "@builtin(position)"}},
		{name: "early.frag", source: io + "layout(early_fragment_tests) in; void main() { gl_FragDepth = a.x; o = a; }", lacks: []string{"frag_depth"}},
		{name: "images.comp", source: `layout(binding = 0, rgba16f) uniform imageCube cube; layout(binding = 1, r32i) uniform iimage2D both;
			void main() { ivec3 p = ivec3(gl_GlobalInvocationID); imageStore(cube, p + 1, vec4(imageSize(cube), 0, 0));
				imageStore(both, p.xy, imageLoad(both, p.yx)); }`,
			has: []string{"texture_storage_2d_array<rgba16float, write>", "texture_storage_2d<r32sint, read_write>"}},
		{name: "layout.vert", source: `struct Light { vec2 at; }; layout(binding = 0) uniform U { float x; Light lights[2]; float y; };
			layout(push_constant) uniform P { layout(offset = 64) vec4 shift; };
			void main() { gl_Position = vec4(lights[gl_InstanceIndex].at, x, y) + shift; gl_PointSize = 1.0; gl_ClipDistance[0] = x; }`,
			has: []string{"@size(16) at: vec2f", "@size(64)", "@binding(499)"}, lacks: []string{"words"}},
		{name: "padded.frag", source: io + `layout(binding = 0) uniform U { bvec2 on; float w[3]; mat3x2 m; bool flags[2]; } u[2];
			float sum(float all[3]) { return all[0] + all[2]; }
			void main() { int i = int(a.x); if (u[i].on[i] && u[0].flags[i]) o = vec4(u[0].m * a.xyz, u[1].w[i] + sum(u[0].w), u[0].m[i].y); }`,
			has: []string{"on: vec2u", "w: array<vec4f, 3>"}, lacks: []string{"words"}},
		{name: "builtins.frag", source: `layout(location = 0, index = 0) out vec4 o; layout(location = 0, index = 1) out vec4 p;
			float side() { if (gl_SampleID > 1) discard; return gl_FrontFacing ? gl_FragCoord.z : 0.0; }
			void main() { gl_FragDepth = side(); gl_SampleMask[0] = gl_SampleMaskIn[0]; if (gl_FrontFacing) return; o = p = vec4(1); }`,
			has: []string{"@blend_src(1)"}},
		{name: "barrier.comp", source: `layout(local_size_x = 4) in; layout(binding = 0) uniform U { uint rounds; }; shared uint s[4];
			void main() { if (gl_WorkGroupID.x > rounds) return;
				for (uint i = 0; i < rounds; i++) { if (gl_LocalInvocationIndex < i) s[i] = i; barrier(); } }`},
		{name: "half.comp", source: `#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
			#extension GL_KHR_shader_subgroup_arithmetic : require
			layout(binding = 0) buffer B { f16vec2 h; uint n; }; void main() { h *= 2.0hf; if (n > 0u) n = subgroupAdd(gl_SubgroupSize); }`,
			has: []string{"enable f16;", "enable subgroups;"}},
		{name: "names.frag", source: `layout(location = 0) out vec4 vec4f; struct array { float fn; };
			float select(float f32) { return f32 > 0.0 ? f32 : 1.0; } float select(int loop) { return float(loop); }
			void main() { array var = array(gl_FragCoord.x); vec4f = vec4(select(var.fn), select(1), 0, 0); }`},
	} {
		if file := s.build(t, "wgsl"); file != nil {
			modules[s.name] = file.Code
			s.inspect(t, string(file.Code))
		}
	}
	judge.ValidateWGSL(t, modules)
}

func TestWGSLRefusals(t *testing.T) {
	var doubling strings.Builder
	for i := range 40 {
		fmt.Fprintf(&doubling, "const ivec2 c%d = c%d + c%[2]d;", i+1, i)
	}
	const out = "layout(location = 0) out vec4 o;\n"
	for _, s := range []snippet{
		{name: "a.geom", refusal: "geometry shaders", source: "layout(points) in; layout(points, max_vertices = 1) out;\nvoid main() {} // here"},
		{name: "double.frag", refusal: "64-bit floats", source: out + "void main() { o = vec4(double(gl_FragCoord.x) * 2.0lf); } // here"},
		{name: "point.vert", refusal: "gl_PointSize", source: "void main() {\ngl_PointSize = 4.0; // here\n}"},
		{name: "grown.vert", refusal: "gl_PointSize", source: "void main() { gl_PointSize = 1.0;\ngl_PointSize++; // here\n}"},
		{name: "cutout.frag", refusal: "early fragment tests", source: "layout(early_fragment_tests) in;\nvoid main() { if (gl_FrontFacing) discard; } // here"},
		{name: "stored.frag", refusal: "early fragment tests", source: "layout(early_fragment_tests) in; layout(binding = 0, rgba8) uniform image2D i;\n" +
			"void main() { imageStore(i, ivec2(0), vec4(1)); } // here"},
		{name: "lod.frag", refusal: "at a level other than 0",
			source: out + "layout(binding = 0) uniform sampler2DShadow s;\nvoid main() { o.x = textureLod(s, vec3(0), 2.0); } // here"},
		{name: "format.comp", refusal: "without a format",
			source: "layout(binding = 0) writeonly uniform image2D i; // here\nvoid main() { imageStore(i, ivec2(0), vec4(0)); }"},
		{name: "choices.frag", refusal: "so many uses", source: out + `layout(binding = 0) uniform sampler2D s[200];
			vec4 f(sampler2D a, sampler2D b, sampler2D c) { return texture(a, texture(b, texture(c, vec2(0)).xy).xy); }
			void main() { ivec3 i = ivec3(gl_FragCoord.xyz); o = f(s[i.x], s[i.y], s[i.z]); } // here`},
		{name: "doubling.comp", refusal: "so many uses of constants", source: "layout(constant_id = 0) const int k = 1; const ivec2 c0 = ivec2(k);" +
			doubling.String() + "shared int s; void main() { s = c40.x; } // here"},
		{name: "early.comp", refusal: "barrier", source: "void wait() { barrier(); }\nvoid main() { if (gl_GlobalInvocationID.x > 9u) return;\nwait(); // here\n}"},
		{name: "loop.comp", refusal: "barrier", source: "shared uint n;\nvoid main() { for (;;) {\nbarrier(); // here\nif (n > 0u) break; } }"},
	} {
		s.build(t, "wgsl")
	}
}

// Both stages must declare a buffer alike for WebGPU to make a pipeline of them, and a vertex shader can only read.
func TestWGSLStagesShareAStorageBuffer(t *testing.T) {
	const head = "#version 450\nlayout(binding = 0) buffer B { vec4 corners[3], tint; };\n"
	files := sources{
		"a.vert": head + "void main() { gl_Position = corners[gl_VertexIndex]; }",
		"a.frag": head + "layout(location = 0) out vec4 o; void main() { o = tint; }",
	}.compile(t, toWGSL).Files
	code := map[string][]byte{files[0].Stage: files[0].Code, files[1].Stage: files[1].Code}
	buffer := judge.Resource{Kind: judge.StorageBuffer, Data: judge.Bytes([]float32{-1, -1, 0, 1, 3, -1, 0, 1, -1, 3, 0, 1, 1, 0.2, 0, 1})}
	got := judge.RenderWGSL(t, []judge.Draw{{Vertex: code["vert"], Fragment: code["frag"], Width: 1, Height: 1,
		Inputs: judge.Inputs{Resources: []judge.Resource{buffer}}}})[0]
	if want := []byte{255, 51, 0, 255}; judge.PixelDifference(got, want) != 0 {
		t.Errorf("got %v, want %v", got, want)
	}
}
