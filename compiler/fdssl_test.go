package compiler_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

// coveringVertex draws over the whole picture, and offers the place of each pixel.
const coveringVertex = "Vertex cover\n let spot : Vec2 = (Float(gl_VertexID % 2), Float(gl_VertexID / 2)) * 4 - 1\n vec4(spot, 0, 1)\n"

// drawnByWebGL1 renders a program's ESSL 1.00 on Mesa.
func drawnByWebGL1(t *testing.T, text string, width int, uniforms map[string][]float32) []byte {
	files := emitted(t, sources{"a.fdssl": text}, "a.fdssl", "essl:100", compiler.Options{})
	judge.ValidateGLSL(t, false, map[string][]byte{"a.vert": files[0].Code, "a.frag": files[1].Code})
	stages := map[string][]byte{"vert": files[0].Code, "frag": files[1].Code}
	return judge.RenderGL(t, []judge.GLProgram{{Name: "essl", Stages: stages, Uniforms: uniforms, Width: width, Height: 1}})[0]
}

func TestFDSSLValues(t *testing.T) {
	text := readText(t, "testdata", "fdssl", "values.fdssl")
	functions := markedFunctions(t, text)
	e, _ := evaluatorOf(t, sources{"a.fdssl": text}, "a.fdssl", compiler.Options{})
	var evaluated []int32
	for _, f := range functions {
		results, err := e.Call(t.Context(), f.name, 1.0)
		if err != nil {
			t.Fatal(err)
		}
		evaluated = append(evaluated, int32(results[0].Floats()[0]))
	}
	compareMarked(t, "the evaluator", functions, evaluated)

	// Pixel i shows the result of function i.
	painter := func(functions []markedFunction) string {
		text := "Fragment paint\n let at = Int(gl_FragCoord[x])\n let one = gl_FragCoord[w]\n vec4(("
		for i, f := range functions {
			text += fmt.Sprintf("if at == %d then %s(one) else ", i, f.name)
		}
		return text + "0) / 255)\n"
	}
	reds := func(picture []byte) (values []int32) {
		for pixel := range slices.Chunk(picture, 4) {
			values = append(values, int32(pixel[0]))
		}
		return values
	}
	files := emitted(t, sources{"a.fdssl": text + coveringVertex + painter(functions)}, "a.fdssl", "spirv", compiler.Options{})
	judge.ValidateSPIRV(t, []string{"--target-env=vulkan1.0"}, map[string][]byte{"vert": files[0].Code, "frag": files[1].Code})
	picture := judge.Render(t, []judge.Draw{{Name: "values", Vertex: files[0].Code, Fragment: files[1].Code, Width: len(functions), Height: 1}})[0]
	compareMarked(t, "SPIR-V", functions, reds(picture))

	basic, _, _ := strings.Cut(text, "// From here on")
	functions = markedFunctions(t, basic)
	picture = drawnByWebGL1(t, basic+"Vertex cover vec4(aVertPos, 1)\n"+painter(functions), len(functions), nil)
	compareMarked(t, "ESSL 1.00", functions, reds(picture))
}

func TestFDSSLErrors(t *testing.T) { checkErrors(t, "fdssl", "a.fdssl") }

func TestFDSSLPrograms(t *testing.T) {
	for name, text := range map[string]string{
		"composed shaders share a scope, and the last write wins": `
			uniform Float uTime
			vert first : (Vec3 aVertPos) -> (Float a, Float b) = { const Float k = uTime  out a 0  out b k }
			vert second : (Float b) -> (Float a) = { out a (b * 2 + k)  const Float k = 0.6 }
			vert third : () -> (Float c) = { out c k  set gl_Position vec4(aVertPos, 1) }
			vert unchecked : () -> () = { out nowhere nothing }
			vert whole : (Vec3 aVertPos) -> (Float c, Float a, Float b) = third . second . first
			frag red : (Float b) -> () = { set gl_FragColor vec4 b 0 0 1 }
			frag rest : (Float c, Float a) -> () = { set gl_FragColor (gl_FragColor + vec4 0 a c 0) }
			frag both = rest . red
			p : Prog = mkProg whole both`,
		"lets become varyings, and the last shaders are paired": `
			Vertex ignored undefined
			Vertex place
			let red : Float = uTime
			let rest : Vec2 = (red * 3, 0.6)
			let hidden : Bool = true
			(aVertPos[x], aVertPos[y], 0, 1)
			Fragment paint
			(red, rest[x], rest[y], 1)`,
		"functions reach the stage's environment": `
			place p : Vec3 -> Float = { set gl_Position vec4(p, 1)  0.2 }
			Vertex v let red = place(aVertPos)
			frag f : (Float red) -> (Vec4 color) = { if red > 0 then { out color vec4 red 0.6 0.6 1 } else { out color vec4(0) } }`,
	} {
		if got := drawnByWebGL1(t, text, 1, map[string][]float32{"uTime": {0.2}}); judge.PixelDifference(got, []byte{51, 153, 153, 255}) > 0 {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestFDSSLNamesOutputsAfterPrograms(t *testing.T) {
	s := sources{"a.fdssl": "Vertex v vec4(1) Fragment f vec4(1)\np : Prog = mkProg v f\nq : Prog = mkProg v f"}
	for entry, want := range map[string]string{"": "p.vert.spv p.frag.spv q.vert.spv q.frag.spv ", "q": "q.vert.spv q.frag.spv "} {
		got := ""
		for _, f := range emitted(t, s, "a.fdssl", "spirv", compiler.Options{Entry: entry}) {
			got += f.Name + " "
		}
		if got != want {
			t.Errorf("with the entry %q: got %s, want %s", entry, got, want)
		}
	}
}

func TestFDSSLDoubleBecomesFloat(t *testing.T) {
	s := sources{"a.fdssl": "uniform Double d\nFragment f vec4(Float(d))"}
	for target, want := range map[string]string{"glsl": "uniform double d", "essl:100": "uniform float d"} {
		result := s.compile(t, compiler.Options{Targets: []string{target}})
		if !strings.Contains(string(result.Files[0].Code), want) || (len(result.Warnings) == 1) != (target != "glsl") {
			t.Errorf("%s: got %v and\n%s", target, result.Warnings, result.Files[0].Code)
		}
	}
}

// judgeFDSSL has each text give valid SPIR-V, and ESSL 1.00 that links.
func judgeFDSSL(t *testing.T, texts []string) {
	modules := map[string][]byte{}
	var programs []judge.GLProgram
	for i, text := range texts {
		s := sources{"a.fdssl": text}
		for _, f := range emitted(t, s, "a.fdssl", "spirv", compiler.Options{}) {
			modules[fmt.Sprint(i, f.Name)] = f.Code
		}
		files := emitted(t, s, "a.fdssl", "essl:100", compiler.Options{})
		programs = append(programs, judge.GLProgram{Name: files[0].Name, Stages: map[string][]byte{"vert": files[0].Code, "frag": files[1].Code}})
	}
	judge.ValidateSPIRV(t, []string{"--target-env=vulkan1.0"}, modules)
	judge.LinkGL(t, programs)
}

func TestFDSSLExampleAndManual(t *testing.T) {
	example := readText(t, "..", "examples", "fdssl", "ripple.fdssl")
	judgeFDSSL(t, append(manualBlocks(t, "fdssl.md", "haskell"), example))
	checkSavedForms(t, "a.fdssl", example)
}

func TestFDSSLExtremes(t *testing.T) {
	const many, shader = 200_000, "uniform Float x\nFragment f vec4(1) * "
	checkExtremes(t, "a.fdssl", []extreme{
		{"long sum", shader + "x" + strings.Repeat(" + x", 50_000), ""},
		{"longer sum", shader + "x" + strings.Repeat(" + x", many), "operations deep"},
		{"parentheses", shader + strings.Repeat("(", 900) + "x" + strings.Repeat(")", 900), ""},
		{"more parentheses", shader + strings.Repeat("(", many), "levels deep"},
		{"constructors", shader + strings.Repeat("vec2 ", many), "levels deep"},
		{"loops", shader + strings.Repeat("for 1 do (", many), "levels deep"},
		{"lets", "Fragment f let x = 1.0\n" + strings.Repeat("let x = x + x\n", 20_000) + "vec4(x)", ""},
		{"calls", "f0 : Float = 1\n" + numbered(10_001, "f@ : Float = f^\n"), "calls are nested"},
		{"doubling composition", "Fragment s0 vec4(1)\n" + numbered(60, "Fragment s@ s^ . s^\n"), "too large"},
		{"doubling record", "R0 [a : Int]\n" + numbered(60, "R@ [a : R^, b : R^]\n"), "too large"},
	})
}

func FuzzFDSSL(f *testing.F) {
	values := readText(f, "testdata", "fdssl", "values.fdssl")
	for _, text := range slices.Concat(errorSamples(f, "fdssl"), strings.Split(values, "\n\n"), strings.Split(values, "\n")) {
		f.Add(text)
	}
	f.Add(readText(f, "..", "examples", "fdssl", "ripple.fdssl"))
	f.Add(coveringVertex + "Fragment f vec4(spot, uTime, 1)")
	f.Fuzz(func(t *testing.T, text string) { compileOrLocate(t, "a.fdssl", text) })
}
