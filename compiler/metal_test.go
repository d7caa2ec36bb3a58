package compiler_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

func TestKernelsAsMetal(t *testing.T) {
	// Metal has no doubles.
	cases := slices.DeleteFunc(kernelCases(t), func(c kernelCase) bool { return c.name == "doubles.comp" })
	var kernels []judge.Kernel
	for _, c := range cases {
		k := c.kernel(t, "msl:2.3")
		e, err := compiler.NewEvaluator(t.Context(), os.DirFS(c.dir), c.name, compiler.Options{}, compiler.RunOptions{})
		if err != nil {
			t.Fatal(err)
		}
		k.Size = e.WorkgroupSize()
		kernels = append(kernels, k)
	}
	for i, words := range judge.RunMetal(t, kernels) {
		for k, want := range cases[i].want {
			if want == 0 && cases[i].name == "padding.comp" { // the store of a whole struct may fill its padding
				words[k] = 0
			}
		}
		cases[i].check(t, words)
	}
}

// TestMetalGraphics covers what the stand-in header cannot: attributes, address spaces and the order of a texture's arguments.
func TestMetalGraphics(t *testing.T) {
	program := sources{"a.vert": `#version 450
		layout(location = 1) in mat2 turn;
		layout(location = 0) out Varyings { flat int id; noperspective centroid vec4 uv; } to;
		layout(push_constant) uniform Push { float size; };
		void place() { gl_Position = vec4(turn[0], turn[1]); }
		void main() {
			place(); gl_PointSize = size; gl_ClipDistance[1] = 1.0;
			to.id = gl_VertexIndex;
			if (size < 0.0) return;
			to.uv = vec4(0);
		}`, "a.frag": `#version 450
		layout(location = 0) in Varyings { flat int id; noperspective centroid vec4 uv; } from;
		layout(location = 0, index = 1) out vec4 color;
		layout(depth_greater) out float gl_FragDepth;
		layout(binding = 0) uniform sampler2D maps[2];
		layout(binding = 1) uniform sampler2DArrayShadow shadows;
		layout(binding = 20) uniform samplerCubeArray sky;
		layout(binding = 3) uniform usampler2DMS ids;
		layout(binding = 4, r32f) uniform image2DArray layers;
		layout(binding = 5, rgba8) uniform writeonly imageCube faces;
		layout(binding = 6, input_attachment_index = 0) uniform subpassInput before;
		layout(binding = 7) readonly buffer Data { vec4 first; float rest[]; } data[2];
		vec4 tap(sampler2D map, vec2 at) { if (at.x < 0.0) discard; return textureGradOffset(map, at, at, at, ivec2(1, 2)); }
		void paint() { imageStore(faces, ivec3(from.id), color); }
		void main() {
			vec4 uv = from.uv;
			int n = from.id;
			color = tap(maps[n], uv.xy) + texture(sky, uv, 0.5) + textureGather(maps[1], uv.xy, 2) + subpassLoad(before);
			color += texture(shadows, uv) + textureProj(maps[0], uv) + vec4(texelFetch(ids, ivec2(n), n));
			imageStore(layers, ivec3(n), imageLoad(layers, imageSize(layers)));
			paint();
			gl_FragDepth = data[n].rest[data[n].rest.length() - 1];
			gl_SampleMask[0] = gl_SampleMaskIn[0] & gl_SampleID;
		}`}
	want := [][]string{{
		"float2 turn_1 [[attribute(2)]];", "float4 gl_Position [[position]];", "[[point_size]];", "[[clip_distance]] [2];",
		"int Varyings_id [[user(locn0)]];", "vertex Outputs main_(", "Inputs in [[stage_in]]", "constant Push &push [[buffer(29)]]",
		"uint vertex_id [[vertex_id]]", "place(thread Inputs &in, thread Outputs &out)",
	}, {
		"[[user(locn0), flat]];", "[[user(locn1), centroid_no_perspective]];", "[[color(0), index(1)]];", "[[depth(greater)]];",
		"uint gl_SampleMask [[sample_mask]];", "array<texture2d<float>, 2> maps [[texture(0)]]", "depth2d_array<float> shadows [[texture(2)]]",
		"sky [[texture(20)]]", "sky_sampler [[sampler(3)]]", "texture2d_array<float, access::read_write> layers",
		"texturecube<float, access::write> faces", "const device Data *data_1 [[buffer(8)]]", "bufferSizes [[buffer(30)]]",
		"map.sample(map_sampler, at, gradient2d(at, at), int2(1, 2))", "sky.sample(sky_sampler, uv.xyz, uint(max(rint(uv.w), 0.0f)), bias(0.5f))",
		"uv.xy, int2(0), component::z)", "ids.read(uint2(int2(n)), uint(n))", "layers.fence()", "discard_fragment();\n        return {};",
	}}
	shaders := map[string][]byte{}
	for _, file := range program.compile(t, compiler.Options{Targets: []string{"msl"}}).Files {
		shaders[file.Name] = file.Code
		for _, text := range want[slices.Index([]string{"vert", "frag"}, file.Stage)] {
			if !strings.Contains(string(file.Code), text) {
				t.Errorf("%s lacks %q", file.Name, text)
			}
		}
	}
	if judge.CheckMetal(t, shaders); t.Failed() {
		t.Logf("%s", shaders)
	}
}

func TestCAndMetalRefusals(t *testing.T) {
	const head = "#version 450\n#extension GL_EXT_abort : require\nlayout(binding = 0) buffer B { float x; int n; }; "
	for _, test := range []struct{ target, text, want string }{
		{"msl", "void main() { x = float(double(x) / 3.0lf); }", "msl:2.1 cannot express 64-bit floats"},
		{"msl", "void main() { n = 1; memoryBarrierBuffer(); x = 1.0; barrier(); }", "which needs msl:3.2"},
		{"msl", "layout(binding = 1, r32i) uniform iimage2D i; void main() { imageAtomicAdd(i, ivec2(0), n); }", "which needs msl:3.1"},
		{"msl", "layout(binding = 1) uniform sampler2D s[17]; void main() { x = texture(s[n], vec2(0)).x; }", "more than 16 sampler slots"},
		{"c", "layout(binding = 1) uniform sampler2D s; void main() { x = texture(s, vec2(0)).x; }", "c cannot express textures"},
		{"c", "void main() { abortEXT(\"%d\", n); }", "c cannot express abort()"},
	} {
		got := sources{"a.comp": head + test.text}.failure(t, compiler.Options{Targets: []string{test.target}})
		if len(got) != 1 || !strings.HasPrefix(got[0], "a.comp:3: ") || !strings.Contains(got[0], test.want) {
			t.Errorf("%s: got %q, want only %q", test.text, got, test.want)
		}
	}
}

func TestZerosFillASpecializedArray(t *testing.T) {
	const text = `#version 450
		#extension GL_EXT_null_initializer : require
		layout(constant_id = 0) const int N = 3;
		layout(binding = 0) buffer B { int r; };
		void main() { for (int round = 0; round < 2; round++) { int a[N] = {}; r += ++a[N - 1]; } }`
	for _, n := range []int{1, 5} {
		e := evaluator(t, "a.comp", text, compiler.RunOptions{})
		if err := errors.Join(e.Set("N", n), e.Allocate(0), e.Dispatch(t.Context(), 1, 1, 1)); err != nil || e.Outputs()[0].String() != "2" {
			t.Errorf("with length %d the evaluator gives %v, %v", n, e.Outputs(), err)
		}
	}
	for target, run := range map[string]func(testing.TB, []judge.Kernel) [][]int32{"c": judge.RunC, "msl": judge.RunMetal} {
		file := sources{"a.comp": text}.compile(t, compiler.Options{Targets: []string{target}}).Files[0]
		code := append([]byte("#define SPECIALIZATION_CONSTANT_0 1\n"), file.Code...)
		if got := run(t, []judge.Kernel{{Code: code, Entry: file.Entry, Buffer: "b", Words: 1, Size: [3]uint32{1, 1, 1}}})[0][0]; got != 2 {
			t.Errorf("%s gives %d", target, got)
		}
	}
}

func TestMetalPassesManyGlobalsTogether(t *testing.T) {
	text := "#version 450\nlayout(binding = 0) buffer B { int r; };\nint f0() { return 0; }\n"
	const count = 300
	for i := 1; i <= count; i++ {
		text += fmt.Sprintf("int v%d = %[1]d; shared int s%[1]d; int f%[1]d() { s%[1]d = v%[1]d++; return f%d() + s%[1]d; }\n", i, i-1)
	}
	text += fmt.Sprintf("void main() { r = f%d(); }", count)
	file := sources{"a.comp": text}.compile(t, compiler.Options{Targets: []string{"msl"}}).Files[0]
	if len(file.Code) > 5*len(text) {
		t.Errorf("%d bytes of source gave %d", len(text), len(file.Code))
	}
	if got := judge.RunMetal(t, []judge.Kernel{{Code: file.Code, Entry: file.Entry, Words: 1, Size: [3]uint32{1, 1, 1}}})[0][0]; got != count*(count+1)/2 {
		t.Errorf("the sum is %d", got)
	}
}

// TestExamplesAsMetal allows only the refusal of a whole stage.
func TestExamplesAsMetal(t *testing.T) {
	root, shaders := os.DirFS(judge.Root(t)), map[string][]byte{}
	err := fs.WalkDir(root, "examples", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || compiler.ProgramLanguage(root, name) == "" {
			return err
		}
		dir := path.Dir(name)
		if wirings, _ := fs.Glob(root, dir+"/*.segments.json"); len(wirings) > 0 && !slices.Contains(wirings, name) {
			return nil // a segment is no shader by itself
		}
		options := compiler.Options{Targets: []string{"msl"}, Language: compiler.ProgramLanguage(root, name), IncludeDirs: []string{"."}}
		options.Defines = []string{"AMBIENT=0.1"} // which its BUILD file gives the lit material
		siblings, _ := fs.Glob(root, path.Dir(dir)+"/*")
		options.IncludeDirs = append(options.IncludeDirs, siblings...)
		result, err := compiler.Compile(t.Context(), root, []string{name}, options)
		if options.Env = "opengl"; err != nil && strings.Contains(err.Error(), "--target-env=opengl") {
			result, err = compiler.Compile(t.Context(), root, []string{name}, options)
		}
		if err != nil && !strings.Contains(err.Error(), " stage\n") {
			t.Error(err)
		}
		for _, file := range result.Files {
			shaders[name+": "+file.Name] = file.Code
		}
		return nil
	})
	if err != nil || len(shaders) < 10 {
		t.Fatalf("found %d shaders: %v", len(shaders), err)
	}
	judge.CheckMetal(t, shaders)
	t.Logf("%d shaders", len(shaders))
}
