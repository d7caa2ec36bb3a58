package compiler_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

const (
	picturesDir = "testdata/pictures"
	pictureSize = 64
	bandRows    = 4
)

// A pictureCase is a fragment shader, with the vertex shader of its name or else screen.vert.
type pictureCase struct {
	vertex, fragment string
	refusedBy        []string
	judge.Geometry
}

var refusedBy = regexp.MustCompile(`// Refused by (.*)`)

func pictureCases(t *testing.T) (cases []pictureCase) {
	paths, _ := filepath.Glob(picturesDir + "/*.frag")
	for _, path := range paths {
		c := pictureCase{vertex: strings.TrimSuffix(filepath.Base(path), "frag") + "vert", fragment: filepath.Base(path)}
		if _, err := os.Stat(filepath.Join(picturesDir, c.vertex)); err != nil {
			c.vertex = "screen.vert"
		}
		if match := refusedBy.FindSubmatch(readPictureFile(t, picturesDir, c.fragment)); match != nil {
			c.refusedBy = strings.Fields(string(match[1]))
		}
		if c.vertex == "depth.vert" {
			c.Geometry = judge.Geometry{FirstVertex: 1, FirstInstance: 2, Instances: 2, DepthTest: true}
		}
		for location := range 6 {
			values := make([]float32, 4*4)
			for i := range values {
				values[i] = float32((location*16+i)*37%101) / 103
			}
			c.Attributes = append(c.Attributes, judge.Bytes(values))
		}
		cases = append(cases, c)
	}
	return cases
}

// sceneTextures returns what scene.glsl declares. Each has three levels.
func sceneTextures() []judge.Resource {
	textures := []judge.Resource{
		{}, {Shape: judge.Volume, Layers: 4}, {Shape: judge.Cube, Layers: 6}, {Shape: judge.FlatArray, Layers: 3},
		{Depth: true}, {Depth: true, Shape: judge.Cube, Layers: 6}, {Depth: true, Shape: judge.FlatArray, Layers: 3},
	}
	for i := range textures {
		r := &textures[i]
		r.Kind, r.Binding, r.Width, r.Height, r.Levels, r.Data = judge.CombinedTexture, i, 8, 8, 3, checker(32)
	}
	return textures
}

// splitTextures returns the scene for a target that binds textures and samplers apart, from the given numbers.
func splitTextures(firstTexture, firstSampler int) (resources []judge.Resource) {
	for i, r := range sceneTextures() {
		r.Kind, r.Binding = judge.Texture, firstTexture+i
		resources = append(resources, r, judge.Resource{Kind: judge.Sampler, Binding: firstSampler + i, Depth: r.Depth})
	}
	return resources
}

// A pictureProgram is a case as one target writes it.
type pictureProgram struct {
	pictureCase
	files []compiler.File
}

func (c pictureCase) draw(vertex, fragment []byte, resources []judge.Resource) judge.Draw {
	return judge.Draw{Name: c.fragment, Vertex: vertex, Fragment: fragment, Width: pictureSize, Height: pictureSize,
		Inputs: judge.Inputs{Resources: resources}, Geometry: c.Geometry}
}

func drawsOf(programs []pictureProgram, resources []judge.Resource) (draws []judge.Draw) {
	for _, p := range programs {
		draws = append(draws, p.draw(p.files[0].Code, p.files[1].Code, resources))
	}
	return draws
}

func renderOnOpenGL(t *testing.T, programs []pictureProgram) [][]byte {
	var all []judge.GLProgram
	for _, p := range programs {
		program := judge.GLProgram{Name: p.fragment, Stages: map[string][]byte{}, Width: pictureSize, Height: pictureSize, Geometry: p.Geometry,
			Uniforms: map[string][]float32{"baseInstance": {float32(p.FirstInstance)}}}
		for _, r := range sceneTextures() {
			name := []string{"flat2D", "volume", "cube", "layers", "shadow", "cubeShadow", "layersShadow"}[r.Binding]
			program.Resources = append(program.Resources, judge.GLResource{Resource: r, Name: name})
		}
		for _, file := range p.files {
			program.Stages[file.Stage] = file.Code
		}
		all = append(all, program)
	}
	return judge.RenderGL(t, all)
}

// asOnDirect3D gives the system values, which glslang takes from Vulkan, the meanings that Direct3D has for them.
func asOnDirect3D(code []byte, g judge.Geometry) []byte {
	return []byte(strings.NewReplacer(
		"stage_input.gl_FragCoord.w", "(1.0f / stage_input.gl_FragCoord.w)",
		"stage_input.gl_VertexIndex", fmt.Sprint("stage_input.gl_VertexIndex - ", g.FirstVertex),
		"stage_input.gl_InstanceIndex", fmt.Sprint("stage_input.gl_InstanceIndex - ", g.FirstInstance),
	).Replace(string(code)))
}

func renderThroughHLSL(t *testing.T, programs []pictureProgram) [][]byte {
	var shaders []judge.HLSLShader
	for _, p := range programs {
		for _, file := range p.files {
			shaders = append(shaders, judge.HLSLShader{Stage: file.Stage, Code: asOnDirect3D(file.Code, p.Geometry)})
		}
	}
	var draws []judge.Draw
	modules := judge.HLSLToSPIRV(t, shaders)
	for i, p := range programs {
		bases := judge.Resource{Kind: judge.UniformBuffer, Binding: 12, Data: judge.Bytes([]int32{int32(p.FirstVertex), int32(p.FirstInstance), 0, 0})}
		draws = append(draws, p.draw(modules[2*i], modules[2*i+1], append(splitTextures(16, 32), bases)))
	}
	return judge.Render(t, draws)
}

// renderThroughGlslc draws GLSL for Vulkan.
func renderThroughGlslc(t *testing.T, programs []pictureProgram) [][]byte {
	dir, args := t.TempDir(), []string{"-c"}
	if err := os.CopyFS(dir, os.DirFS(picturesDir)); err != nil {
		t.Fatal(err)
	}
	for i, p := range programs {
		args = append(args, judge.WriteFile(t, dir, fmt.Sprint(i, ".vert"), p.files[0].Code), judge.WriteFile(t, dir, fmt.Sprint(i, ".frag"), p.files[1].Code))
	}
	judge.Run(t, dir, "glslc", args...)
	var draws []judge.Draw
	for i, p := range programs {
		vertex, fragment := readPictureFile(t, dir, fmt.Sprint(i, ".vert.spv")), readPictureFile(t, dir, fmt.Sprint(i, ".frag.spv"))
		draws = append(draws, p.draw(vertex, fragment, sceneTextures()))
	}
	return judge.Render(t, draws)
}

func readPictureFile(t *testing.T, dir, name string) []byte {
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// picturesByGlslc returns what the sources draw without our compiler, by the fragment shader's name.
func picturesByGlslc(t *testing.T) map[string][]byte {
	var sources []pictureProgram
	for _, c := range pictureCases(t) {
		files := []compiler.File{{Code: readPictureFile(t, picturesDir, c.vertex)}, {Code: readPictureFile(t, picturesDir, c.fragment)}}
		sources = append(sources, pictureProgram{c, files})
	}
	pictures := map[string][]byte{}
	for i, picture := range renderThroughGlslc(t, sources) {
		if pictures[sources[i].fragment] = picture; bytes.Equal(picture[4:], picture[:len(picture)-4]) {
			t.Errorf("%s draws only one colour", sources[i].fragment)
		}
	}
	return pictures
}

// buildPictures compiles the cases for a target, which must refuse just those that say so.
func buildPictures(t *testing.T, options compiler.Options) (programs []pictureProgram) {
	for _, c := range pictureCases(t) {
		result, err := compiler.Compile(t.Context(), os.DirFS(picturesDir), []string{c.vertex, c.fragment}, options)
		isRefused := slices.Contains(c.refusedBy, options.Targets[0])
		if (err != nil) != isRefused || isRefused && !strings.Contains(err.Error(), "cannot express") {
			t.Errorf("%s: got the error %v; should it be refused: %v", c.fragment, err, isRefused)
		} else if err == nil {
			programs = append(programs, pictureProgram{c, result.Files})
		}
	}
	return programs
}

// In each band, two pixels may differ by more than 1 of 255: one that lies on the edge of a texel can go either way.
func comparePictures(t *testing.T, name string, want, got []byte) {
	const bandBytes = 4 * bandRows * pictureSize
	for band := range pictureSize / bandRows {
		var differing []int
		for at := band * bandBytes; at < (band+1)*bandBytes; at += 4 {
			if judge.PixelDifference(want[at:at+4], got[at:at+4]) > 1 {
				differing = append(differing, at)
			}
		}
		if len(differing) > 2 {
			at := differing[0]
			t.Errorf("%s, band %d: %d pixels differ, such as %v for %v", name, band, len(differing), got[at:at+4], want[at:at+4])
		}
	}
}

// Vertex and fragment shaders draw on every target what glslc's modules draw on lavapipe.
func TestPicturesOnEveryTarget(t *testing.T) {
	want := picturesByGlslc(t)
	forOpenGL := compiler.Options{ClipDepth: "minus-one-to-one"}
	for _, route := range []struct {
		target  string
		options compiler.Options
		render  func(*testing.T, []pictureProgram) [][]byte
	}{
		{"spirv", compiler.Options{}, func(t *testing.T, all []pictureProgram) [][]byte {
			return judge.Render(t, drawsOf(all, sceneTextures()))
		}},
		{"glsl:450-vulkan", compiler.Options{}, renderThroughGlslc},
		{"glsl:330", forOpenGL, renderOnOpenGL},
		{"glsl:450", forOpenGL, renderOnOpenGL},
		{"essl:300", forOpenGL, renderOnOpenGL},
		{"essl:320", forOpenGL, renderOnOpenGL},
		{"hlsl", compiler.Options{}, renderThroughHLSL},
		{"wgsl", compiler.Options{FlipY: true}, func(t *testing.T, all []pictureProgram) [][]byte {
			return judge.RenderWGSL(t, drawsOf(all, splitTextures(0, 500)))
		}},
	} {
		t.Run(route.target, func(t *testing.T) {
			route.options.Targets = []string{route.target}
			programs := slices.DeleteFunc(buildPictures(t, route.options), func(p pictureProgram) bool {
				return bytes.Contains(p.files[1].Code, []byte(".GatherCmp")) // of which glslang makes invalid SPIR-V
			})
			for i, picture := range route.render(t, programs) {
				comparePictures(t, programs[i].fragment, want[programs[i].fragment], picture)
			}
		})
	}
}

func TestPicturesCompileAsMetal(t *testing.T) {
	shaders := map[string][]byte{}
	for _, p := range buildPictures(t, compiler.Options{Targets: []string{"msl:2.3"}}) {
		shaders[p.vertex], shaders[p.fragment] = p.files[0].Code, p.files[1].Code
	}
	judge.CheckMetal(t, shaders)
}

// Where a discarded fragment runs on, only the flag ends the loops of marching.frag. Lavapipe
// gives up on any loop in time, so the pictures cannot show that.
func TestDiscardEndsLoops(t *testing.T) {
	for target, want := range map[string]int{"hlsl": 3, "wgsl": 2, "msl": 2, "glsl": 0} {
		code := buildFiles(t, picturesDir, compiler.Options{Targets: []string{target}}, "marching.frag")[0].Code
		if got := len(regexp.MustCompile(`if \(?discarded\)? \{\s+break;`).FindAll(code, -1)); got != want {
			t.Errorf("%s: %d loops test the flag, want %d:\n%s", target, got, want, code)
		}
	}
}

// Sampling level 0 in place of the one that the derivatives choose would be wrong.
func TestDerivativesInComputeShaders(t *testing.T) {
	s := snippet{name: "a.comp", refusal: "derivatives in compute shaders", source: `#extension GL_KHR_compute_shader_derivatives : require
		layout(local_size_x = 4, derivative_group_linearKHR) in; layout(binding = 0) uniform sampler2D s; layout(binding = 1) buffer B { vec4 v; };
		void main() { v = texture(s, v.xy); } // here`}
	for _, target := range []string{"hlsl:6.5", "wgsl", "msl"} {
		s.build(t, target)
	}
	s.refusal, s.has = "", []string{".Sample("}
	s.inspect(t, string(s.build(t, "hlsl:6.6").Code))
}

// The old shadow functions return a vector, whose alpha is not the comparison.
func TestOldShadowFunctionsDrawAsTheirSource(t *testing.T) {
	source := sources{
		"a.vert": "#version 120\nattribute vec4 corner; void main() { gl_Position = corner; }",
		"a.frag": "#version 120\nuniform sampler2DShadow shadow; void main() { gl_FragColor = shadow2D(shadow, gl_FragCoord.xyy / 64.0); }",
	}
	programs := []pictureProgram{{files: []compiler.File{{Stage: "vert", Code: []byte(source["a.vert"])}, {Stage: "frag", Code: []byte(source["a.frag"])}}}}
	for _, target := range []string{"glsl:120", "glsl:450", "essl:300"} {
		programs = append(programs, pictureProgram{pictureCase{fragment: target}, source.compile(t, compiler.Options{Targets: []string{target}}).Files})
	}
	pictures := renderOnOpenGL(t, programs)
	for i, p := range programs[1:] {
		comparePictures(t, p.fragment, pictures[0], pictures[i+1])
	}
}
