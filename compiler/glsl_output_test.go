package compiler_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

// glslOutput compiles files of a folder as one program, for one target.
func glslOutput(t *testing.T, dir, target string, files ...string) []compiler.File {
	t.Helper()
	result, err := compiler.Compile(t.Context(), os.DirFS(dir), files, compiler.Options{Targets: []string{target}})
	if err != nil {
		t.Fatalf("%s: %v", target, err)
	}
	return result.Files
}

// glPrograms gathers programs for Mesa, and their stages for glslang.
type glPrograms struct {
	programs []judge.GLProgram
	sources  map[string][]byte
}

func (g *glPrograms) add(files []compiler.File) *judge.GLProgram {
	p := judge.GLProgram{Name: files[0].Target + " " + files[0].Name, Stages: map[string][]byte{}, Width: 8, Height: 8}
	if g.sources == nil {
		g.sources = map[string][]byte{}
	}
	for _, f := range files {
		p.Stages[f.Stage], g.sources[f.Target+" "+f.Name] = f.Code, f.Code
	}
	g.programs = append(g.programs, p)
	return &g.programs[len(g.programs)-1]
}

// peerSPIRV returns what glslc makes of each file, from one process.
func peerSPIRV(t *testing.T, paths ...string) (modules [][]byte) {
	t.Helper()
	dir, args := t.TempDir(), []string{"-c"}
	for _, path := range paths {
		absolute, _ := filepath.Abs(path)
		args = append(args, absolute)
	}
	judge.Run(t, dir, "glslc", args...)
	for _, path := range paths {
		module, err := os.ReadFile(filepath.Join(dir, filepath.Base(path)+".spv"))
		if err != nil {
			t.Fatal(err)
		}
		modules = append(modules, module)
	}
	return modules
}

func TestGLSLValues(t *testing.T) {
	const words = 256
	type valueCase struct {
		path string
		want []int32
	}
	var cases []valueCase
	buffer := judge.Resource{Kind: judge.StorageBuffer, Data: make([]byte, 4*words)}
	inputs := judge.Inputs{Resources: []judge.Resource{buffer}}

	// These state no answer: glslc and lavapipe give it.
	paths := []string{"testdata/lower/control.comp", "testdata/lower/values.comp", "testdata/lower/buffers.comp", "testdata/glsl/numbers.comp"}
	var dispatches []judge.Dispatch
	for i, module := range peerSPIRV(t, paths...) {
		dispatches = append(dispatches, judge.Dispatch{Name: paths[i], Module: module, Inputs: inputs})
	}
	for i, want := range judge.Compute(t, dispatches) {
		cases = append(cases, valueCase{paths[i], want})
	}
	for _, c := range judge.Cases(t) {
		if c.Words != nil {
			cases = append(cases, valueCase{filepath.Join(judge.CasesDir(t), c.Name), c.Words})
		}
	}

	var gl glPrograms
	var wanted [][]int32
	var forVulkan []string
	dir := t.TempDir()
	for _, c := range cases {
		folder, name := filepath.Split(c.path)
		for _, target := range []string{"glsl:430", "glsl:450", "essl:310"} {
			gl.add(glslOutput(t, folder, target, name)).Resources = []judge.GLResource{{Resource: buffer}}
			wanted = append(wanted, c.want)
		}
		forVulkan = append(forVulkan, judge.WriteFile(t, dir, name, glslOutput(t, folder, "glsl:450-vulkan", name)[0].Code))
	}
	judge.ValidateGLSL(t, false, gl.sources)
	for i, got := range judge.ComputeGL(t, gl.programs) {
		if diff := cmp.Diff(wanted[i], got[:len(wanted[i])]); diff != "" {
			t.Errorf("%s:\n%s\n%s", gl.programs[i].Name, diff, gl.programs[i].Stages["comp"])
		}
	}
	dispatches = nil
	for i, module := range peerSPIRV(t, forVulkan...) {
		dispatches = append(dispatches, judge.Dispatch{Name: forVulkan[i], Module: module, Inputs: inputs})
	}
	for _, path := range forVulkan {
		again := glslOutput(t, dir, "spirv", filepath.Base(path))[0].Code
		dispatches = append(dispatches, judge.Dispatch{Name: path + ", compiled again by us", Module: again, Inputs: inputs})
	}
	for i, got := range judge.Compute(t, dispatches) {
		want := cases[i%len(cases)].want
		if diff := cmp.Diff(want, got[:len(want)]); diff != "" {
			t.Errorf("%s:\n%s", dispatches[i].Name, diff)
		}
	}
}

// samePictures fails unless each program draws the given picture, which must have many colours.
func samePictures(t *testing.T, gl glPrograms, want []byte) {
	t.Helper()
	if values := slices.Compact(slices.Sorted(slices.Values(want))); len(values) < 8 {
		t.Fatalf("the picture to compare with is too plain: %v", values)
	}
	judge.ValidateGLSL(t, false, gl.sources)
	for i, got := range judge.RenderGL(t, gl.programs) {
		if d := judge.PixelDifference(want, got); d > 1 {
			t.Errorf("%s differs by %d:\n%v\n%v\n%s", gl.programs[i].Name, d, want, got, gl.programs[i].Stages["frag"])
		}
	}
}

// opaque returns a picture without its alpha, which a vec3 output leaves undefined.
func opaque(picture []byte) []byte {
	for i := 3; i < len(picture); i += 4 {
		picture[i] = 0
	}
	return picture
}

func TestOldVersionsDrawAlike(t *testing.T) {
	fragment, err := os.ReadFile("testdata/glsl/old.frag")
	if err != nil {
		t.Fatal(err)
	}
	program := sources{"old.frag": string(fragment), "old.vert": `#version 450
		layout(location = 0) in vec2 corner;
		layout(location = 0) out vec2 place;
		void main() { place = corner; gl_Position = vec4(corner, 0, 1); }`}
	var gl glPrograms
	for _, target := range []string{"glsl:120", "glsl:130", "glsl:150", "glsl:330", "essl:100", "essl:300", "essl:320"} {
		gl.add(program.compile(t, compiler.Options{Targets: []string{target}}).Files)
	}
	judge.ValidateGLSL(t, false, gl.sources)
	source := judge.GLProgram{Name: "the source", Stages: map[string][]byte{"vert": []byte(program["old.vert"]), "frag": fragment}, Width: 8, Height: 8}
	pictures := judge.RenderGL(t, append(gl.programs, source))
	want := opaque(pictures[len(gl.programs)])
	if len(slices.Compact(slices.Sorted(slices.Values(want)))) < 16 {
		t.Fatalf("the source's picture is too plain: %v", want)
	}
	for i, p := range gl.programs {
		if d := judge.PixelDifference(want, opaque(pictures[i])); d > 1 {
			t.Errorf("%s differs by %d:\n%s", p.Name, d, p.Stages["frag"])
		}
	}
}

// TestVulkanResourcesOnOpenGL binds by the reported slots alone, as a host would.
func TestVulkanResourcesOnOpenGL(t *testing.T) {
	const dir = "testdata/glsl/"
	texels := make([]byte, 4*4*4)
	for i := range texels {
		texels[i] = byte(i * 4)
	}
	picture := judge.Resource{Kind: judge.Texture, Set: 1, Data: texels, Width: 4, Height: 4}
	tight := judge.Resource{Kind: judge.UniformBuffer, Binding: 2, Data: judge.Bytes([]float32{0.1, 0.2, 0.3, 0, 0, 1, 0, 0.5}, []uint32{1, 0, 0, 0})}
	push := judge.Bytes([]float32{9, 9, 9, 9, 9, 0.25, 0, 0.5})
	modules := peerSPIRV(t, dir+"resources.vert", dir+"resources.frag")
	want := judge.Render(t, []judge.Draw{{Vertex: modules[0], Fragment: modules[1], Width: 8, Height: 8, Inputs: judge.Inputs{
		Resources: []judge.Resource{picture, {Kind: judge.Sampler, Set: 1, Binding: 1}, tight}, PushConstants: push,
	}}})[0]

	picture.Kind = judge.CombinedTexture
	bySource := map[string]judge.Resource{"picture": picture, "Tight": tight, "Push": {Kind: judge.UniformBuffer, Data: push}}
	var gl glPrograms
	for _, target := range []string{"glsl:330", "glsl:420", "glsl:450", "essl:300", "essl:310"} {
		files := glslOutput(t, dir, target, "resources.vert", "resources.frag")
		p := gl.add(files)
		for i, slot := range files[1].Slots {
			if r, ok := bySource[slot.Name]; ok {
				name := slot.Spelling
				if r.Binding = 8 + i; slot.Index >= 0 {
					r.Binding, name = slot.Index, ""
				}
				p.Resources = append(p.Resources, judge.GLResource{Resource: r, Name: name})
			}
		}
	}
	samePictures(t, gl, want)
}

func TestTextures1DOnES(t *testing.T) {
	program := func(declarations, color string) sources {
		return sources{
			"a.vert": "#version 450\nlayout(location = 0) in vec4 corner; void main() { gl_Position = corner; }",
			"a.frag": "#version 450\nlayout(location = 0) out vec4 color; layout(binding = 0) uniform " + declarations +
				" void main() { float x = gl_FragCoord.x / 8.0; color = vec4(" + color + "); }",
		}
	}
	line := program("sampler1D ramp;", `textureOffset(ramp, x, 1).r, textureProj(ramp, vec2(x, 2)).g + textureProj(ramp, vec4(x, 9, 9, 4)).g,
		texelFetch(ramp, int(gl_FragCoord.y), 0).b, textureGrad(ramp, x, 0.0, 0.0).a / float(textureSize(ramp, 0))`)
	plane := program("sampler2D ramp;", `texture(ramp, vec2(x + 0.125, 0)).r, texture(ramp, vec2(x / 2.0, 0)).g + texture(ramp, vec2(x / 4.0, 0)).g,
		texelFetch(ramp, ivec2(gl_FragCoord.y, 0), 0).b, texture(ramp, vec2(x, 0)).a / 8.0`)
	ramp := judge.Resource{Kind: judge.CombinedTexture, Data: make([]byte, 4*8), Width: 8, Height: 1}
	for i := range ramp.Data {
		ramp.Data[i] = byte(7 * i)
	}
	var got, want glPrograms
	got.add(line.compile(t, compiler.Options{Targets: []string{"essl:300"}}).Files).Resources = []judge.GLResource{{Resource: ramp}}
	want.add(plane.compile(t, compiler.Options{Targets: []string{"glsl:450"}}).Files).Resources = []judge.GLResource{{Resource: ramp}}
	samePictures(t, got, judge.RenderGL(t, want.programs)[0])
}

func TestGLSLSpelling(t *testing.T) {
	const vertex = `#version 330
		uniform mat4 transform;
		uniform float step;
		in vec4 position;
		layout(location = 3) in vec2 uv;
		out vec2 place;
		void main() {
			for (int i = 0, j = 1; i < 3; i++) place[i % 2] += (uv.x + step) * float(j) - (uv.y * 2.0);
			gl_Position = transform * position + float(gl_InstanceID);
		}`
	const fragment = `#version 100
		precision mediump float;
		uniform sampler2D texture;
		varying vec2 place;
		void main() { gl_FragColor = texture2D(texture, place); }`
	for _, c := range []struct {
		name, text, target string
		options            compiler.Options
		want               []string
	}{
		{"a.vert", vertex, "glsl:450", compiler.Options{}, []string{
			"\nuniform mat4 transform;\nuniform float step;\n", "\nin vec4 position;\nlayout(location = 3) in vec2 uv;\n", "\nout vec2 place;\n",
			"for (int i = 0, j = 1; i < 3; i++) {\n        place[i % 2] += (uv.x + step) * float(j) - uv.y * 2.0;\n"}},
		{"a.vert", vertex, "glsl:450-vulkan", compiler.Options{}, []string{
			"uniform Uniforms {\n    mat4 transform;\n    float step;\n};", "layout(location = 0) out vec2 place;", "gl_InstanceIndex - gl_BaseInstanceARB"}},
		{"a.vert", vertex, "glsl:330", compiler.Options{LineDirectives: true}, []string{"// file 0: a.vert\n", "#line 7 0\nvoid main() {\n    for"}},
		{"a.vert", vertex, "glsl:150", compiler.Options{LineDirectives: true}, []string{"#line 6 0\nvoid main() {\n    for"}},
		{"a.frag", fragment, "essl:100", compiler.Options{}, []string{"precision mediump float;", "\nvarying vec2 place;", "gl_FragColor = texture2D(texture, place);"}},
		{"a.frag", fragment, "essl:300", compiler.Options{}, []string{"in mediump vec2 place;", "fragColor = texture(texture_, place);"}},
		{"a.frag", `#version 400
			subroutine float Shade(float x);
			subroutine(Shade) float flatly(float x) { return x; }
			subroutine uniform Shade shade;
			out float o;
			void main() { o = shade(1.0); }`, "glsl:400", compiler.Options{}, []string{
			"subroutine float Shade(float x);", "subroutine uniform Shade shade;", "subroutine(Shade) float flatly(float x) {", "o = shade(1.0);"}},
		{"a.geom", `#version 410
			layout(points) in;
			layout(points, max_vertices = 1) out;
			out gl_PerVertex { vec4 gl_Position; float gl_ClipDistance[2]; };
			in Link { float x; } i[];
			out Link { float x; } o;
			void main() { o.x = i[0].x; gl_Position = vec4(1); EmitVertex(); }`, "glsl:330", compiler.Options{FlipY: true}, []string{
			"out gl_PerVertex {\n    vec4 gl_Position;\n    float gl_ClipDistance[2];\n};", "in Link {", "out Link {", "gl_Position.y = -gl_Position.y;\n    EmitVertex();"}},
	} {
		c.options.Env, c.options.Targets = "opengl", []string{c.target}
		code := sources{c.name: c.text}.compile(t, c.options).Files[0].Code
		for _, want := range c.want {
			if !strings.Contains(string(code), want) {
				t.Errorf("%s lacks %q:\n%s", c.target, want, code)
			}
		}
	}
}

// TestUniformsKeepLegalNames checks that a name which only other versions reserve is kept, and that any other is still usable.
func TestUniformsKeepLegalNames(t *testing.T) {
	const names = "sampler buffer sample precise subroutine resource readonly coherent patch layout smooth shared texture length distance"
	fragment := "#version 100\nprecision mediump float;\n"
	sum := "0.0"
	for name := range strings.FieldsSeq(names) {
		fragment, sum = fragment+"uniform float "+name+";\n", sum+" + "+name
	}
	program := sources{
		"a.vert": "#version 100\nvoid main() { gl_Position = vec4(1.0); }",
		"a.frag": fragment + "void main() { gl_FragColor = vec4(" + sum + "); }",
	}
	var gl glPrograms
	for _, c := range [][2]string{
		{"essl:100", names}, {"glsl:120", names}, {"essl:300", "sampler buffer"},
		{"glsl:330", "sampler buffer sample precise subroutine resource length distance"}, {"glsl:450", "sampler length distance"},
	} {
		files := program.compile(t, compiler.Options{Targets: c[:1]}).Files
		gl.add(files)
		var kept []string
		for _, f := range files {
			for _, slot := range f.Slots {
				if slot.Name == slot.Spelling && slices.Contains(strings.Fields(names), slot.Name) {
					kept = append(kept, slot.Name)
				}
			}
		}
		if got := strings.Join(kept, " "); got != c[1] {
			t.Errorf("%s keeps %q, want %q", c[0], got, c[1])
		}
	}
	judge.ValidateGLSL(t, false, gl.sources)
	judge.LinkGL(t, gl.programs)
}

func TestGLSLRefusals(t *testing.T) {
	for _, c := range []struct{ name, target, line, want string }{
		{"a.comp", "essl:300", "void main() {}", "compute shaders, which needs essl:310"},
		{"a.vert", "essl:100", "void main() { uint n = uint(gl_Position.x); }", "unsigned integers, which needs essl:300"},
		{"a.vert", "glsl:120", "void main() { gl_PointSize = float(int(gl_Position.x) << 1); }", "operators on bits, which needs glsl:130"},
		{"a.vert", "essl:320", "void main() { gl_PointSize = float(double(gl_Position.x) * 3.0); }", "doubles, which needs glsl:150"},
		{"a.frag", "glsl:330", "void main() { gl_FragDepth = dFdxFine(gl_FragCoord.z); }", "fine and coarse derivatives, which needs glsl:400"},
		{"a.frag", "essl:320", "struct S { float x; }; layout(location = 0) in S s; void main() { gl_FragDepth = interpolateAtCentroid(s.x); }",
			"interpolating a part of a struct or of a nested array, which needs glsl:450"},
		{"a.frag", "glsl:330", "void main() { float grid[2][2]; }", "arrays of arrays, which needs glsl:430"},
		{"a.frag", "essl:300", "layout(binding = 0) buffer B { int n; }; void main() { n = 1; }", "storage buffers, which needs essl:310"},
		{"a.frag", "essl:100", "layout(binding = 0) uniform sampler2D s; void main() { ivec2 n = textureSize(s, 0); }", "textureSize() on sampler2D, which needs essl:300"},
		{"a.frag", "essl:300", "void main() { if (gl_HelperInvocation) discard; }", "gl_HelperInvocation, which needs essl:310"},
		{"a.comp", "essl:310", "layout(binding = 0, rgba8) uniform image2D i; void main() { imageStore(i, ivec2(0), imageLoad(i, ivec2(1))); }",
			"reading and writing one image of format rgba8, which needs glsl:420"},
	} {
		got := sources{c.name: "#version 450\n\n" + c.line}.failure(t, compiler.Options{Targets: []string{c.target}})
		if diff := cmp.Diff([]string{c.name + ":3: " + c.target + " cannot express " + c.want}, got); diff != "" {
			t.Error(diff)
		}
	}
}

// A uniform that would silently start as zero is an error, unless the host is said to set it.
func TestInitialValuesOfUniforms(t *testing.T) {
	const source = `#version 330
		uniform vec2 origin = vec2(0); uniform float unread = 3.0;
		uniform float gain = 2.0; // here
		out vec4 o; void main() { o = origin.xyxy * gain; }`
	for _, target := range []string{"essl:100", "essl:300", "glsl:110"} {
		snippet{name: "a.frag", source: source, options: compiler.Options{Env: "opengl"}, refusal: "--host-defaults"}.build(t, target)
		s := snippet{name: "a.frag", source: source, options: compiler.Options{Env: "opengl", HostDefaults: true}, has: []string{"uniform float gain;"}}
		s.inspect(t, string(s.build(t, target).Code))
	}
	s := snippet{name: "a.frag", source: source, options: compiler.Options{Env: "opengl"}, has: []string{"uniform float gain = 2.0;"}}
	s.inspect(t, string(s.build(t, "glsl:120").Code))
}
