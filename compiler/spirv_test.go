package compiler_test

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

// spirvBatch gathers modules, so that spirv-val starts once for each set of flags.
type spirvBatch map[string]map[string][]byte

func (b spirvBatch) add(name string, file *compiler.File) {
	flags := strings.Join(file.ToolFlags, " ")
	if b[flags] == nil {
		b[flags] = map[string][]byte{}
	}
	b[flags][name] = file.Code
}

func (b spirvBatch) validate(t *testing.T) {
	t.Helper()
	for flags, modules := range b {
		judge.ValidateSPIRV(t, strings.Fields(flags), modules)
	}
}

func TestSPIRVValuesOnLavapipe(t *testing.T) {
	cases, batch := gpuCases(t), spirvBatch{}
	var dispatches []judge.Dispatch
	for _, options := range []compiler.Options{{}, {Env: "vulkan1.3", Debug: true}} {
		for _, c := range cases {
			file := &buildFiles(t, c.dir, options, c.name)[0]
			batch.add(c.name+" "+options.Env, file)
			dispatches = append(dispatches, judge.Dispatch{Name: c.name, Module: file.Code, Inputs: c.inputs})
		}
	}
	if batch.validate(t); t.Failed() {
		return
	}
	for i, words := range judge.Compute(t, dispatches) {
		cases[i%len(cases)].compare(t, words)
	}
}

func TestSPIRVCasesInEveryEnvironment(t *testing.T) {
	batch := spirvBatch{}
	for _, c := range judge.Cases(t) {
		for _, target := range []string{"vulkan1.0", "vulkan1.1", "vulkan1.2", "vulkan1.3", "vulkan1.4", "opengl"} {
			if target == "opengl" && strings.Contains(string(c.Source), "push_constant") {
				continue // TestSPIRVRefusals has these
			}
			result, err := compiler.Compile(t.Context(), os.DirFS(judge.CasesDir(t)), []string{c.Name}, compiler.Options{Targets: []string{"spirv:" + target}})
			var refused *compiler.Error
			switch {
			case c.ErrorLine == 0 && err == nil:
				batch.add(c.Name, &result.Files[0])
			case !errors.As(err, &refused) || refused.Diagnostics[0].Line != c.ErrorLine:
				t.Errorf("%s for %s: got %v, want an error on line %d", c.Name, target, err, c.ErrorLine)
			}
		}
	}
	batch.validate(t)
}

// An OpenGL shader runs on Vulkan with its loose uniforms in a block, and the samplers taken out of its structs.
func TestSPIRVFromOpenGLUniforms(t *testing.T) {
	sources := fstest.MapFS{
		"a.vert": {Data: []byte(`#version 330
			uniform float reach;
			void main() { gl_Position = vec4(gl_VertexID / 2 * reach - 1.0, gl_VertexID % 2 * reach - 1.0 + gl_InstanceID, 0, 1); }`)},
		"a.frag": {Data: []byte(`#version 330
			struct Layer { float weight; sampler2D map; bool on; };
			struct Material { sampler2D base; Layer top; };
			uniform Material material;
			out vec4 color;
			vec4 shade(Layer layer) { return layer.on ? layer.weight * texture(layer.map, vec2(0)) : vec4(0); }
			vec4 blend(Material m) { return texture(m.base, vec2(0)) + shade(m.top); }
			void main() { color = blend(material); }`)},
	}
	result, err := compiler.Compile(t.Context(), sources, []string{"a.vert", "a.frag"}, compiler.Options{Env: "opengl", Targets: []string{"spirv:vulkan1.0"}})
	if err != nil {
		t.Fatal(err)
	}
	resources := map[string]judge.Resource{
		"Uniforms":         {Kind: judge.UniformBuffer, Data: judge.Bytes([]float32{4, 0, 0, 0, 0.5}, []uint32{1, 0, 0})},
		"material.base":    {Kind: judge.CombinedTexture, Width: 1, Height: 1, Data: []byte{1, 2, 3, 4}},
		"material.top.map": {Kind: judge.CombinedTexture, Width: 1, Height: 1, Data: []byte{20, 40, 60, 80}},
	}
	draw := judge.Draw{Vertex: result.Files[0].Code, Fragment: result.Files[1].Code, Width: 1, Height: 1}
	judge.ValidateSPIRV(t, result.Files[0].ToolFlags, map[string][]byte{"vert": draw.Vertex, "frag": draw.Fragment})
	for _, slot := range result.Files[1].Slots {
		if r, ok := resources[slot.Name]; ok {
			r.Binding = slot.Index
			draw.Resources = append(draw.Resources, r)
		}
	}
	if len(draw.Resources) != len(resources) || t.Failed() {
		t.Fatalf("the slots are %v", result.Files[1].Slots)
	}
	if diff := cmp.Diff([]byte{11, 22, 33, 44}, judge.Render(t, []judge.Draw{draw})[0]); diff != "" {
		t.Error(diff)
	}
}

func checkSPIRVSnippets(t *testing.T, snippets []snippet) {
	batch := spirvBatch{}
	for _, s := range snippets {
		if file := s.build(t, "spirv"); file != nil {
			batch.add(s.name, file)
			s.inspect(t, strings.Join(file.ToolFlags, " ")+"\n"+judge.Disassemble(t, file.Code))
		}
	}
	batch.validate(t)
}

var vulkan12 = compiler.Options{Env: "vulkan1.2"}

// What a driver on the CPU cannot show: decorations, capabilities and the shape of the code.
func TestSPIRVFeatures(t *testing.T) {
	const io = "layout(location = 0) in vec4 a; layout(location = 0) out vec4 o;\n"
	checkSPIRVSnippets(t, []snippet{
		{name: "values.frag", source: io + `float f(float x) { return x * x; } void main() { vec4 b = a + a; o = b * f(b.x); }`,
			lacks: []string{"Function_float", "Function_v4float", "OpExtInstImport"}},
		{name: "table.frag", source: io + `const float k[3] = float[](1., 2., 3.);
			float f(int i) { return k[i]; } void main() { o = vec4(k[int(a.x)] + f(int(a.y))); }`,
			has: []string{"Private %"}, lacks: []string{"Function__arr"}},
		{name: "index.frag", source: io + `void main() { int i = -1; if (a.x > 9.0) o[i] = 1.0; }`},
		{name: "precise.frag", source: io + `void main() { precise vec4 p = a * a + a; o = p; }`, has: []string{"NoContraction"}},
		{name: "precise_member.frag", source: io + `struct S { precise vec4 p; }; void main() { S s; s.p = a * a + a; o = s.p; }`,
			has: []string{"NoContraction"}},
		{name: "mediump.frag", source: "#version 310 es\nprecision mediump float;\n" + io + `void main() { o = a * a; }`,
			has: []string{"OpDecorate %o RelaxedPrecision", "OpDecorate %13 RelaxedPrecision", "%13 = OpFMul"}},
		{name: "highp.frag", source: "#version 310 es\nprecision highp float;\n" + io + `void main() { mediump vec4 m = a * a; o = m * a; }`,
			lacks: []string{"RelaxedPrecision"}},
		{name: "nonuniform.frag", source: "#extension GL_EXT_nonuniform_qualifier : require\n" + io + `
			layout(binding = 0) uniform texture2D maps[]; layout(binding = 1) uniform sampler s;
			layout(binding = 2) buffer B { vec4 v; } buffers[];
			void main() { int i = nonuniformEXT(int(a.z)) + 1; o = texture(sampler2D(maps[i], s), a.xy) + buffers[i].v; }`,
			has: []string{"SampledImageArrayNonUniformIndexing", "StorageBufferArrayNonUniformIndexing", "RuntimeDescriptorArray"}},
		{name: "formats.comp", source: `layout(binding = 0, rgba8) uniform image2D one; layout(binding = 1, r32f) uniform image2D many[2];
			vec4 get(image2D i) { return imageLoad(i, ivec2(0)); } vec4 pass(image2D i) { return get(i); }
			void main() { imageStore(one, ivec2(0), pass(one) + pass(many[gl_WorkGroupID.x])); }`,
			lacks: []string{"WithoutFormat", "Unknown"}},
		{name: "promises.comp", source: `#extension GL_EXT_buffer_reference : require
			layout(buffer_reference) readonly buffer R { int written, kept; }; layout(binding = 0) writeonly buffer B { int read, other; };
			layout(push_constant) uniform P { R r; }; void main() { r.written = atomicAdd(read, r.kept); }`,
			has:   []string{"%R 1 NonWritable", "%B 1 NonReadable"},
			lacks: []string{"%R 0 NonWritable", "%B 0 NonReadable", "OpDecorate %_ NonReadable"}},
		{name: "abort.comp", source: `#extension GL_EXT_abort : require
			void main() { abortEXT("four", true, 1.0lf, vec3(0), 1); }`,
			has: []string{"1 Offset 8", "2 Offset 16", "3 Offset 24", "4 Offset 36", "OpAbortKHR"}},
		{name: "bfloat16.comp", source: `#extension GL_EXT_bfloat16 : require
			layout(binding = 0) buffer B { bfloat16_t h; float f; }; void main() { f = h; h = bfloat16_t(3.0); }`,
			has: []string{"StorageBuffer16BitAccess", "16 BFloat16KHR", " 0x1.8p+1"}, lacks: []string{"Capability Float16"}},
		{name: "decorate.comp", options: vulkan12, source: `#extension GL_EXT_spirv_intrinsics : require
			layout(binding = 0) buffer Counter { uint n; } counter;
			layout(binding = 1) spirv_decorate_id(extensions = ["SPV_GOOGLE_hlsl_functionality1"], 5634, counter) buffer B { float r; } b;
			spirv_decorate(0) spirv_decorate_string(5635, "COLOR") float x = 0.5, y;
			void main() { b.r = x; }`,
			has: []string{"OpDecorateId %b CounterBuffer %counter", "%x RelaxedPrecision", `%y UserSemantic "COLOR"`, "hlsl_functionality1"}},
		{name: "storage16.comp", source: `#extension GL_EXT_shader_16bit_storage : require
			layout(binding = 0) buffer B { float16_t h; f16vec2 v; }; void main() { v = f16vec2(vec2(float(h))); h = float16_t(3.0); }`,
			has: []string{"StorageBuffer16BitAccess"}, lacks: []string{"Capability Float16"}},
		{name: "model.comp", options: vulkan12, source: `#pragma use_vulkan_memory_model
			#extension GL_KHR_memory_scope_semantics : require
			layout(binding = 0) buffer B { workgroupcoherent int a; volatile int b; }; layout(binding = 1, r32i) coherent uniform iimage2D i;
			void main() { a = b; imageStore(i, ivec2(0), ivec4(atomicAdd(a, 1))); }`,
			has:   []string{"Logical Vulkan", "MakePointerAvailable|NonPrivatePointer %uint_2", "Volatile|MakePointerVisible", "MakeTexelAvailable"},
			lacks: []string{" Coherent"}},
		{name: "implied_model.comp", options: vulkan12, source: `#extension GL_KHR_memory_scope_semantics : require
			layout(binding = 0) buffer B { int a; }; void main() { atomicAdd(a, 1, gl_ScopeQueueFamily, 0, 0); }`,
			has: []string{"Logical Vulkan"}},
		{name: "references.comp", source: `#extension GL_EXT_buffer_reference : require
			layout(buffer_reference) buffer Node;
			layout(buffer_reference, buffer_reference_align = 32) buffer Node { Node next; float x; vec4 v[]; };
			layout(push_constant) uniform P { Node head; };
			void main() { Node n = head; n = n.next; n.v[gl_WorkGroupID.x] = vec4(n.x); }`,
			has: []string{"Aligned 32", "Aligned 8", "Aligned 16", "AliasedPointer"}},
		{name: "heap.frag", options: vulkan12, source: "#extension GL_EXT_descriptor_heap : require\n" + io + `
			layout(descriptor_heap) uniform texture2D maps[]; layout(descriptor_heap) uniform sampler samplers[];
			layout(descriptor_heap, descriptor_stride = 64) buffer B { vec4 v[]; } buffers[];
			layout(descriptor_heap, r32i) uniform iimage2D counts[];
			vec4 get(texture2D t, sampler s) { return texture(sampler2D(t, s), a.xy); }
			void main() { int i = int(a.z); o = get(maps[i], samplers[1]) + buffers[i].v[buffers[0].v.length()];
				imageAtomicAdd(counts[i], ivec2(0), 1); }`,
			has: []string{"SamplerHeapEXT", "ResourceHeapEXT", "ArrayStrideIdEXT %uint_64"}, lacks: []string{"Binding"}},
		{name: "reorder.rgen", options: vulkan12, source: `#extension GL_EXT_ray_tracing : require
			#extension GL_EXT_shader_invocation_reorder : require
			layout(location = 0) rayPayloadEXT vec4 payload; layout(location = 0) hitObjectAttributeEXT vec2 where;
			void shade(hitObjectEXT hit) { hitObjectReorderExecuteEXT(hit, 1u, 2u, 0); }
			void main() { hitObjectEXT hit; hitObjectRecordEmptyEXT(hit); shade(hit); hitObjectGetAttributesEXT(hit, 0); }`,
			has: []string{"%hit_0 %payload %uint_1 %uint_2", " %where\n"}},
		{name: "tile.frag", source: `#extension GL_EXT_shader_tile_image : require
			layout(non_coherent_depth_attachment_readEXT) in; layout(location = 1) tileImageEXT uattachmentEXT below[2];
			layout(location = 0) out uvec4 o; void main() { o = colorAttachmentReadEXT(below[1], 2) * uint(depthAttachmentReadEXT()); }`,
			has: []string{"%below Location 1", "NonCoherentDepthAttachmentReadEXT"}},
		{name: "interlock.frag", source: `#extension GL_ARB_fragment_shader_interlock : require
			layout(pixel_interlock_unordered) in; void main() { beginInvocationInterlockARB(); endInvocationInterlockARB(); }`,
			has: []string{"FragmentShaderPixelInterlockEXT"}, lacks: []string{"SampleInterlock"}},
		{name: "micromap.rgen", options: vulkan12, source: "#extension GL_EXT_opacity_micromap : require\nvoid main() {}",
			has: []string{"RayTracingOpacityMicromapEXT"}},
		{name: "scalar.comp", source: `#extension GL_EXT_scalar_block_layout : require
			layout(binding = 0, scalar) buffer B { vec3 v[2]; }; void main() { v[0] = v[1]; }`, has: []string{"--scalar-block-layout"}},
		{name: "newer.comp", options: compiler.Options{Env: "vulkan1.1", SPIRVVersion: "spv1.4"}, source: `void main() {}`,
			has: []string{"--target-env=vulkan1.1spv1.4", "Version: 1.4"}},
		{name: "debug.frag", options: compiler.Options{Debug: true}, source: io + "void main() {\n vec4 named = a;\n o = named; // caf\xe9\n}",
			has: []string{`OpString "debug.frag"`, "%named = OpVariable", " 5 2\n", "o = named; //"}},
		{name: "long_source.frag", options: compiler.Options{Debug: true}, source: "//" + strings.Repeat("é", 140_000) + "\nvoid main() {}",
			has: []string{"OpSourceContinued"}},
		{name: "opengl.frag", options: compiler.Options{Env: "opengl", Targets: []string{"spirv:opengl"}}, source: io + `
			uniform vec4 tint = vec4(2); layout(binding = 1, offset = 4) uniform atomic_uint n;
			void main() { o = tint * atomicCounterIncrement(n); }`,
			has: []string{"OriginLowerLeft", "%tint Location 0", "%n Offset 4"}, lacks: []string{"DescriptorSet"}},
	})
}

func TestSPIRVRefusals(t *testing.T) {
	toVulkan := compiler.Options{Env: "opengl", Targets: []string{"spirv:vulkan1.0"}}
	var table, chain strings.Builder
	for i := range 66_000 {
		fmt.Fprintf(&table, "%d,\n", i)
	}
	for i := range 1100 {
		fmt.Fprintf(&chain, "if (n == %d) n++; else ", i)
	}
	// Each function calls the one before with both images in one place, so the copies double.
	images := "layout(binding = 1, r32i) uniform iimage2D a; layout(binding = 2, r32i) uniform iimage2D b;\n"
	names := strings.Fields("c d e f g h i j k l m o p q r s t u v w x y z")
	params := "iimage2D " + strings.Join(names, ", iimage2D ")
	images += "void f0(" + params + ") { n++; }"
	for i := range names {
		rest := strings.Join(names[1:], ", ")
		images += fmt.Sprintf("void f%d(%s) { f%d(%s, a); f%[3]d(%[4]s, b); }", i+1, params, i, rest)
	}
	images += fmt.Sprintf(" // here\nvoid main() { f%d(a%s); }", len(names), strings.Repeat(", a", len(names)-1))
	const buffer = "layout(binding = 0) buffer B { int n; };\n"
	checkSPIRVSnippets(t, []snippet{
		{name: "read.mesh", options: vulkan12, refusal: "read its outputs", source: `#extension GL_EXT_mesh_shader : require
			layout(triangles, max_vertices = 3, max_primitives = 1) out;
			void main() { gl_MeshVerticesEXT[0].gl_Position.y *= -1.0; } // here`},
		{name: "small.comp", options: compiler.Options{Targets: []string{"hlsl"}}, refusal: "cannot express bfloat16_t", source: `#extension GL_EXT_bfloat16 : require
			layout(binding = 0) buffer B { bfloat16_t h[]; }; // here
			void main() {}`},
		{name: "old.comp", refusal: "--target-env=vulkan1.1", source: "#extension GL_KHR_shader_subgroup_vote : require\n" + buffer +
			"void main() {\n n = int(subgroupAny(n > 0)); // here\n n = int(subgroupElect()); }"},
		{name: "counter.frag", options: toVulkan, refusal: "atomic counters",
			source: "layout(binding = 0) uniform atomic_uint c; // here\nvoid main() { atomicCounterIncrement(c); }"},
		{name: "alias.vert", options: toVulkan, refusal: "shares location 1",
			source: "layout(location = 0) in mat2 a;\nlayout(location = 1) in vec4 b; // here\nvoid main() {}"},
		{name: "push.frag", options: compiler.Options{Targets: []string{"spirv:opengl"}}, refusal: "push constants",
			source: "layout(push_constant) uniform P { int p; }; // here\nvoid main() {}"},
		{name: "heap.comp", refusal: "cannot have a set or a binding",
			source: "#extension GL_EXT_descriptor_heap : require\nlayout(descriptor_heap, binding = 0) uniform sampler s[]; // here\nvoid main() {}"},
		{name: "heap.frag", options: compiler.Options{Targets: []string{"glsl:460-vulkan"}}, refusal: "descriptor heaps",
			source: "#extension GL_EXT_descriptor_heap : require\nlayout(descriptor_heap) uniform sampler s[]; // here\nvoid main() {}"},
		{name: "table.comp", refusal: "at most 65532 elements",
			source: buffer + "const int k[] = int[](" + table.String() + "0);\nvoid main() { n = k[n]; } // here"},
		{name: "copies.comp", refusal: "too many", source: buffer + images},
		{name: "chain.comp", refusal: "nested", source: buffer + "void main() {" + chain.String() + "; } // here"},
	})
}
