package compiler_test

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

var buildLangExamples = []string{"effects.bld", "fog.bld", "lighting.bld", "pbr.bld", "reduce.bld", "triangle.bld"}

func buildLangSources(t *testing.T) sources {
	s := sources{}
	for _, name := range buildLangExamples {
		s[name] = readText(t, "..", "examples", "buildlang", name)
	}
	return s
}

// judgeBuildLang has the judges accept each file's SPIR-V, GLSL and HLSL, and returns the HLSL.
func judgeBuildLang(t *testing.T, s sources, files []string) (hlsl []judge.HLSLShader) {
	spirv, glsl := map[string][]byte{}, map[string][]byte{}
	for i, file := range files {
		for _, f := range emitted(t, s, file, "spirv", compiler.Options{}) {
			spirv[fmt.Sprint(i, f.Name)] = f.Code
		}
		for _, f := range emitted(t, s, file, "glsl", compiler.Options{}) {
			glsl[fmt.Sprint(i, f.Name)] = f.Code
		}
		for _, f := range emitted(t, s, file, "hlsl", compiler.Options{}) {
			hlsl = append(hlsl, judge.HLSLShader{Stage: f.Stage, Model: "5.0", Code: f.Code})
		}
	}
	judge.ValidateSPIRV(t, []string{"--target-env=vulkan1.0"}, spirv)
	judge.ValidateGLSL(t, false, glsl)
	judge.HLSLToSPIRV(t, hlsl)
	return hlsl
}

func TestBuildLangExamplesAndManual(t *testing.T) {
	s := buildLangSources(t)
	files := slices.DeleteFunc(slices.Clone(buildLangExamples), func(name string) bool { return name == "lighting.bld" })
	for i, text := range manualBlocks(t, "buildlang.md", "rust") {
		name := fmt.Sprint("manual", i, ".bld")
		s[name], files = text, append(files, name)
	}
	judgeBuildLang(t, s, files)
	for _, file := range files {
		for _, narrow := range []bool{false, true} {
			e, _ := evaluatorOf(t, s, file, compiler.Options{GPUPrecision: narrow})
			for _, name := range e.Tests() {
				if _, err := e.Call(t.Context(), name); err != nil {
					t.Error(err)
				}
			}
		}
	}
}

// sphereChannel is one channel of pbr.bld's picture, worked out apart from it.
func sphereChannel(x, y, albedo float64) float64 {
	const alpha, metallic = 0.45 * 0.45, 0.7
	z, length := math.Sqrt(1-x*x-y*y), math.Sqrt(0.25+0.36+0.64)
	lx, ly, lz := -0.5/length, -0.6/length, 0.8/length
	half := math.Sqrt(lx*lx + ly*ly + (lz+1)*(lz+1))
	nl, nh, vh := max(x*lx+y*ly+z*lz, 0), max((x*lx+y*ly+z*(lz+1))/half, 0), (lz+1)/half
	headOn := 0.04*(1-metallic) + albedo*metallic
	fresnel := headOn + (1-headOn)*math.Pow(1-vh, 5)
	ggx := alpha * alpha / (math.Pi * math.Pow(nh*nh*(alpha*alpha-1)+1, 2))
	visibility := 0.5 / (2*nl*z*(1-alpha) + (nl+z)*alpha)
	radiance := ((1-fresnel)*(1-metallic)*albedo/math.Pi+fresnel*ggx*visibility)*nl*4 + 0.01
	return math.Pow(radiance/(radiance+1), 1/2.2)
}

func TestBuildLangProgramsPrintKnownValues(t *testing.T) {
	want := map[string]string{"effects.bld": "vec3(0.375, 0.1875, 0) vec3(0, 0.1875, 0.375)\n"}
	for _, x := range []float64{-0.6, -0.25, 0, 0.5} {
		want["pbr.bld"] += fmt.Sprintf("%g: %.6g %.6g %.6g\n", x, sphereChannel(x, x, 0.95), sphereChannel(x, x, 0.55), sphereChannel(x, x, 0.35))
	}
	survives := func(slope, distance float64) float64 {
		share := 1.0
		for step := 0.5; step < 24; step++ {
			share *= math.Exp(-0.02 * distance / 24 / math.Exp(0.15*max(2+slope*distance*step/24, 0)))
		}
		return share
	}
	for _, slope := range []float64{-0.1, 0, 0.25} {
		want["fog.bld"] += fmt.Sprintf("slope %g: %.6g at 10 m, %.4f at 100 m\n", slope, survives(slope, 10), survives(slope, 100))
	}
	for file, text := range want {
		if got := printedByBoth(t, buildLangSources(t), file, compiler.Options{}); got != text {
			t.Errorf("%s prints\n%s\nwant\n%s", file, got, text)
		}
	}
}

// pixelTolerance is how many 255ths a channel may differ between lavapipe, with 32-bit floats, and the CPU, with doubles.
const pixelTolerance = 1

func TestBuildLangPicturesMatchTheCPU(t *testing.T) {
	const size = 64
	s := buildLangSources(t)
	exposure := judge.Inputs{Resources: []judge.Resource{{Kind: judge.UniformBuffer, Data: judge.Bytes([]float32{4, 0, 0, 0})}}}
	for _, c := range []struct {
		file, vertex, fragment string
		inputs                 judge.Inputs
	}{{"triangle.bld", "corner", "paint", judge.Inputs{}}, {"pbr.bld", "cover", "sphere", exposure}} {
		files := emitted(t, s, c.file, "spirv", compiler.Options{})
		picture := judge.Render(t, []judge.Draw{{Name: c.file, Vertex: files[0].Code, Fragment: files[1].Code, Width: size, Height: size, Inputs: c.inputs}})[0]
		e, _ := evaluatorOf(t, s, c.file, compiler.Options{})
		call := func(function string, argument any) []float64 {
			results, err := e.Call(t.Context(), function, argument)
			if err != nil {
				t.Fatal(err)
			}
			return results[0].Floats()
		}
		corners, shaded := [3][]float64{call(c.vertex, 0), call(c.vertex, 1), call(c.vertex, 2)}, 0
		for pixel := range size * size {
			varying, margin := interpolate(corners, (float64(pixel%size)+0.5)*2/size-1, (float64(pixel/size)+0.5)*2/size-1)
			want := make([]byte, 4)
			if margin > 0 {
				for i, channel := range call(c.fragment, varying) {
					want[i] = byte(math.Round(255 * min(max(channel, 0), 1)))
				}
				shaded++
			}
			// The rasteriser moves corners by up to 1/256 of a pixel, so a centre on an edge may fall either way.
			if got := picture[4*pixel:][:4]; math.Abs(margin) > 1e-4 && judge.PixelDifference(got, want) > pixelTolerance {
				t.Fatalf("%s: pixel (%d, %d) is %v, but the CPU has %v", c.file, pixel%size, pixel/size, got, want)
			}
		}
		if shaded < size*size/4 {
			t.Errorf("%s covers only %d pixels", c.file, shaded)
		}
	}
}

// interpolate returns what follows the position in each corner, at a point, and the least of the point's weights.
func interpolate(corners [3][]float64, x, y float64) (varying []float64, margin float64) {
	edge := func(a, b []float64, x, y float64) float64 { return (b[0]-a[0])*(y-a[1]) - (b[1]-a[1])*(x-a[0]) }
	varying, margin = make([]float64, len(corners[0])-4), 1
	for i, corner := range corners {
		a, b := corners[(i+1)%3], corners[(i+2)%3]
		weight := edge(a, b, x, y) / edge(a, b, corner[0], corner[1])
		for k := range varying {
			varying[k] += weight * corner[4+k]
		}
		margin = min(margin, weight)
	}
	return varying, margin
}

func TestBuildLangKernelsAgreeWithTheCPU(t *testing.T) {
	values, sums := make([]float32, 200), make([]float32, 4)
	for i := range values {
		values[i] = float32(i * i % 37)
		if i < 190 {
			sums[i/64] += values[i]
		}
	}
	s := buildLangSources(t)
	for _, c := range []struct {
		file, entry, parameter string
		argument               any
		groups                 int
		input, want            []float32
	}{
		{"reduce.bld", "reduce", "count", uint32(190), 4, values, sums},
		{"effects.bld", "both", "x", float32(0.125), 1, nil, []float32{0.375, 0.1875, 0, 1, 0, 0.1875, 0.375, 1}},
	} {
		buffers := []judge.Resource{{Kind: judge.StorageBuffer, Data: make([]byte, 4*len(c.want))}}
		if c.input != nil {
			buffers = append(buffers, judge.Resource{Kind: judge.StorageBuffer, Binding: 1, Data: judge.Bytes(c.input)})
		}
		words := judge.Compute(t, []judge.Dispatch{{Name: c.file, Module: emitted(t, s, c.file, "spirv", compiler.Options{})[0].Code, Groups: c.groups,
			Inputs: judge.Inputs{Resources: buffers, PushConstants: judge.Bytes(c.argument)}}})[0]
		if got := floatsOf(words); !slices.Equal(got, c.want) {
			t.Errorf("%s on lavapipe: got %v, want %v", c.file, got, c.want)
		}
		e, _ := evaluatorOf(t, s, c.file, compiler.Options{Entry: c.entry})
		err := e.Set(c.parameter, c.argument)
		for i := 0; i < len(buffers) && err == nil; i++ {
			err = e.Bind(fmt.Sprint(i), buffers[i].Data)
		}
		if err == nil {
			err = e.Dispatch(t.Context(), uint32(c.groups), 1, 1)
		}
		if err != nil || !slices.Equal(buffers[0].Data, judge.Bytes(c.want)) {
			t.Errorf("%s in the evaluator: got %v and %v, want %v", c.file, buffers[0].Data, err, c.want)
		}
	}
}

// reshadeHeader says in HLSL what an effect takes from ReShade, so that glslang can judge the rest.
const reshadeHeader = `Texture2D picture; SamplerState linearSampler;
#define tex2D(from, uv) picture.Sample(linearSampler, uv)
float GetLinearizedDepth(float2 uv) { return uv.x; }
`

func TestBuildLangAsReShadeEffect(t *testing.T) {
	s := buildLangSources(t)
	s["fog.bld"] = strings.Replace(s["fog.bld"], "#[uniform]", "#[uniform(binding = 3)]", 1)
	file := emitted(t, s, "fog.bld", "reshade", compiler.Options{})[0]
	effect := string(file.Code)
	for _, want := range []string{
		`uniform float density <[^>]*ui_type = "slider";[^>]*> = 0\.02f;`, `uniform float3 tint <[^>]*> = float3\(0\.7f, 0\.75f, 0\.85f\);`,
		`tex2D\(ReShade::BackBuffer, uv`, `ReShade::GetLinearizedDepth\(uv`,
		`technique fog \{\s*pass \{\s*VertexShader = PostProcessVS;\s*PixelShader = ` + file.Entry + `;`,
	} {
		if !regexp.MustCompile(want).MatchString(effect) {
			t.Errorf("nothing matches %s in\n%s", want, effect)
		}
	}
	hlsl, _, _ := strings.Cut(effect, "technique ")
	hlsl = regexp.MustCompile(`<[^>]*; >`).ReplaceAllString(hlsl, "")
	hlsl = strings.NewReplacer(`#include "ReShade.fxh"`, reshadeHeader, "ReShade::", "", file.Entry, "main").Replace(hlsl)
	judge.HLSLToSPIRV(t, []judge.HLSLShader{{Stage: "frag", Model: "5.0", Code: []byte(hlsl)}})
}

func TestReShadeSuppliesOnlyACoordinate(t *testing.T) {
	toReShade := compiler.Options{Targets: []string{"reshade"}, AutoLocate: true}
	for _, s := range []sources{
		{"a.bld": "#[fragment]\nfn f(color: vec3) -> vec4 { vec4(color, 1.0) }"},
		{"a.bld": "#[fragment] fn f(u: f64,\nv: f64) -> vec4 { vec4(u, v, 0.0, 1.0) }"},
		{"a.frag": "#version 330\nin vec4 at; out vec4 o; void main() { o = at.xyzx; }"},
	} {
		if lines := s.failure(t, toReShade); !strings.Contains(lines[0], ":2: ") || !strings.Contains(lines[0], "reshade cannot supply") {
			t.Errorf("%v: got %q", s, lines)
		}
	}
	s := sources{"a.frag": "#version 330\nin vec4 at; in vec3 unread; out vec4 o; void main() { o = at.xyxy + at.y; }"}
	if result := s.compile(t, toReShade); len(result.Warnings) > 0 {
		t.Error(result.Warnings)
	}
}
