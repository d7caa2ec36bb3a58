package compiler_test

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

// printedByBoth runs a program's main in the evaluator and through C, which must agree.
func printedByBoth(t *testing.T, s sources, file string, options compiler.Options) string {
	t.Helper()
	e, output := evaluatorOf(t, s, file, options)
	if err := e.Run(t.Context()); err != nil {
		t.Fatal(err)
	}
	program := judge.BuildProgram(t, emitted(t, s, file, "c", options)[0].Code)
	if fromC := string(judge.Run(t, t.TempDir(), program)); fromC != output.String() {
		t.Errorf("C prints\n%s\nbut the evaluator prints\n%s", fromC, output)
	}
	return output.String()
}

func TestBuildLangValues(t *testing.T) {
	text := readText(t, "testdata", "buildlang", "values.bld")
	functions := markedFunctions(t, text)
	text += "#[compute(1)] fn all_cases(r: &mut [i32]) { let one = r[127] + 1;\n"
	for i, f := range functions {
		text += fmt.Sprintf("r[%d] = %s(one);\n", i, f.name)
	}
	s := sources{"v.bld": text + `} fn main() { let mut r = [0; 128]; all_cases(&mut r); for x in r { println!("{}", x); } }`}
	code := func(target string) []byte { return emitted(t, s, "v.bld", target, compiler.Options{})[0].Code }

	var printed []int32
	for line := range strings.FieldsSeq(printedByBoth(t, s, "v.bld", compiler.Options{})) {
		n, _ := strconv.Atoi(line)
		printed = append(printed, int32(n))
	}
	compareMarked(t, "the CPU", functions, printed)

	spirv := code("spirv")
	judge.ValidateSPIRV(t, []string{"--target-env=vulkan1.0"}, map[string][]byte{"values": spirv})
	hlsl := judge.HLSLToSPIRV(t, []judge.HLSLShader{{Stage: "comp", Model: "5.0", Code: code("hlsl")}})[0]
	buffer := judge.Inputs{Resources: []judge.Resource{{Kind: judge.StorageBuffer, Data: make([]byte, 4*128)}}}
	words := judge.Compute(t, []judge.Dispatch{{Name: "spirv", Module: spirv, Inputs: buffer}, {Name: "hlsl", Module: hlsl, Inputs: buffer}})
	compareMarked(t, "SPIR-V", functions, words[0])
	compareMarked(t, "HLSL", functions, words[1])
	compareMarked(t, "GLSL", functions, judge.ComputeGL(t, []judge.GLProgram{{Name: "glsl", Stages: map[string][]byte{"comp": code("glsl")},
		Resources: []judge.GLResource{{Resource: buffer.Resources[0]}}}})[0])
}

func TestBuildLangLabels(t *testing.T) {
	s := sources{"a.bld": `
		fn labelled_jumps(one: i32) -> i32 {
			let mut total = 0;
			'rows: for y in 0..5 {
				let mut x = 0;
				'columns: while x < 4 {
					x += one;
					for z in 0..3 {
						if x == 2 { continue 'columns; }
						if y == 1 { continue 'rows; }
						match (y, z) { (2, 1) => break 'rows, (_, 2) => break 'columns, _ => {} }
						total += 10;
					}
					total += 100000;
				}
				total += 95;
			}
			total + 'found: loop { loop { while let 1 = one { break 'found 2000; } } }
		}
		#[compute(1)] fn k(r: &mut [i32]) { r[0] = labelled_jumps(r[1] + 1); }
		fn main() { println!("{}", labelled_jumps(1)); }`}
	const want = 2125 // as rustc computes it
	if got := printedByBoth(t, s, "a.bld", compiler.Options{}); got != strconv.Itoa(want)+"\n" {
		t.Errorf("the CPU gives %q, want %d", got, want)
	}
	if got := judge.Compute(t, []judge.Dispatch{{Module: emitted(t, s, "a.bld", "spirv", compiler.Options{})[0].Code}})[0][0]; got != want {
		t.Errorf("the GPU gives %d, want %d", got, want)
	}
}

func TestBuildLangErrors(t *testing.T) { checkErrors(t, "buildlang", "a.bld") }

func TestBuildLangPrints(t *testing.T) {
	got := printedByBoth(t, sources{"a.bld": `
		enum Shape { Dot, Box { w: i32 }, Ring(f64) }
		struct P { x: f32, name: str }
		fn sign_of(n: i64) -> str { match n { 0 => "zero", 1.. => "100%", _ => "minus" } }
		fn fib(n: i64) -> i64 { if n < 2 { n } else { fib(n - 1) + fib(n - 2) } }
		fn noisy(n: i32) -> i32 { print!("<{}>", n); n }
		fn main() ~ Console {
			println!("{} {} {} {} {}", 2.0, 1.0 / 3.0, 0.00001, 1500000.0, 123456.0);
			println("{:.3} {:?} {{{}}} %d {}", 2.0 / 3.0, 0.5, true, u64::MAX);
			let n = 20;
			println!("{1} {0} {n} {}", sign_of(fib(n)), "a\t\"b\"" + "\u{e9}");
			println!("{} {} {}", vec2(1, 2.5), (1, [true; 2]), P { x: 0.5, name: sign_of(0) });
			println!("{} {}", [Shape::Dot, Shape::Box { w: 2 }, Shape::Ring(0.5)], [7; 17]);
			println!("{} {}", noisy(1), noisy(2));
			println!("[{:4}] [{:<4}] [{:+06.1}] [{:x}] [{:04X}] [{:.2e}] [{:6}] [{:>3}] [{n:3}]", 7, 7, 2.5, -1, 255u32, 1500.0, true, "é");
			println!();
		}`}, "a.bld", compiler.Options{})
	want := "2 0.333333 1e-05 1.5e+06 123456\n0.667 f64(0.5) {true} %d 18446744073709551615\na\t\"b\"é 100% 20 100%\n" +
		"vec2(1, 2.5) (1, [true, true]) P { x: 0.5, name: zero }\n[Dot, Box { w: 2 }, Ring(0.5)] [7" + strings.Repeat(", 7", 16) + "]\n<1><2>1 2\n" +
		"[   7] [7   ] [+002.5] [ffffffff] [00FF] [1.50e+03] [true  ] [  é] [ 20]\n\n"
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestBuildLangPrecision(t *testing.T) {
	s := sources{"a.bld": `fn add(a: f64, b: f64) -> f64 { a + b } fn main() { println!("{:.1}", add(16777216.0, 1.0)); }`}
	for narrow, want := range map[bool]string{false: "16777217.0\n", true: "16777216.0\n"} {
		if got := printedByBoth(t, s, "a.bld", compiler.Options{GPUPrecision: narrow}); got != want {
			t.Errorf("with GPUPrecision %v: got %q, want %q", narrow, got, want)
		}
	}
}

func TestBuildLangAssertions(t *testing.T) {
	e, _ := evaluatorOf(t, sources{"a.bld": `#[test] fn passes() { assert!(true); assert_eq!(1, 1); assert_ne!(vec2(1), vec2(2)); assert_approx_eq!(0.1 + 0.2, 0.3); }
		#[test] fn plain() { let n = 3; assert!(n > 4, "n is {}", n); }
		#[test] fn equal() { assert_eq!(0.1 + 0.2, 0.3); }
		#[test] fn near() { assert_approx_eq!(vec2(1, 2), vec2(1, 2.5), 0.25); }
		#[test] fn not_a_number() { assert_near!(sqrt(-1.0), 0.0, 1e9); }
		#[test] fn discards() { discard; }
		#[test] fn lines() { panic!("two\nlines"); }`}, "a.bld", compiler.Options{})
	failures := [][]string{nil, {"a.bld:2:", "n is 3"}, {"a.bld:3:", "left: 0.30000000000000004", "right: 0.29999999999999999"},
		{"a.bld:4:", "left is near right (left: vec2(1, 2), right: vec2(1, 2.5), within: 0.25)\n"}, {"a.bld:5:", "nan"}, {"a.bld:6:", "discarded"}, {"a.bld:7:", "panicked: two lines"}}
	if len(e.Tests()) != len(failures) {
		t.Fatalf("the tests are %v", e.Tests())
	}
	for i, name := range e.Tests() {
		_, err := e.Call(t.Context(), name)
		if (err == nil) != (failures[i] == nil) || slices.ContainsFunc(failures[i], func(part string) bool { return !strings.Contains(err.Error(), part) }) {
			t.Errorf("%s: got %v, want %q", name, err, failures[i])
		}
	}
}

func TestBuildLangModules(t *testing.T) {
	s := sources{
		"app/main.bld":       `module app::main mod near; mod deep; mod standard; include!("part.bld"); include!("part.bld");` + "\n" + `fn main() { println!("{} {} {} {}", near::one(), two(), three(), pasted()); }`,
		"app/near.bld":       `mod standard; pub struct S { n: i32 } pub fn one() -> i32 { standard::made().n }`,
		"app/deep/mod.bld":   `mod inner; pub fn two() -> i32 { inner::TWO }`,
		"app/deep/inner.bld": `pub const TWO: i32 = 2;`,
		"app/part.bld":       `fn pasted() -> i32 { 4 }`,
		"std/standard.bld":   `struct T { n: i32 } fn made() -> T { T { n: 1 } } fn three() -> i32 { 3 }`,
	}
	if got := printedByBoth(t, s, "app/main.bld", compiler.Options{IncludeDirs: []string{"std"}}); got != "1 2 3 4\n" {
		t.Errorf("got %q", got)
	}
	cycle := sources{"a.bld": `mod b; fn one() -> i32 { 1 } fn main() { println!("{}", b::two()); }`, "b.bld": `mod a; fn two() -> i32 { a::one() + 1 }`}
	if e, output := evaluatorOf(t, cycle, "a.bld", compiler.Options{}); e.Run(t.Context()) != nil || output.String() != "2\n" {
		t.Errorf("modules that name each other print %q", output)
	}
}

func TestBuildLangOutputsFollowEntries(t *testing.T) {
	const two = "#[fragment] fn main() -> vec4 { vec4(1) } fn main() {}"
	const several = "#[vertex] fn v() -> vec4 { vec4(1) } #[fragment] fn f() {} #[fragment] fn g() {} #[compute] fn k() {}"
	for _, c := range []struct{ text, target, entry, want string }{
		{two, "spirv", "", "a.frag.spv"},
		{two, "c", "", "a.c"},
		{several, "glsl", "", "a.vert.glsl a.f.frag.glsl a.g.frag.glsl a.comp.glsl"},
		{several, "glsl", "g", "a.frag.glsl"},
		{several, "c", "k", "a.comp.c"},
		{"fn f() {} fn main() { println!(); }", "hlsl", "", "a.hlsl"},
	} {
		var names []string
		for _, f := range emitted(t, sources{"a.bld": c.text}, "a.bld", c.target, compiler.Options{Entry: c.entry}) {
			names = append(names, f.Name)
		}
		if got := strings.Join(names, " "); got != c.want {
			t.Errorf("%s for %s: got %s, want %s", c.text, c.target, got, c.want)
		}
	}
}

func TestBuildLangTupleStartsWithThePosition(t *testing.T) {
	result := sources{"a.bld": "#[vertex] fn v() -> (vec4, vec4) { (vec4(1), vec4(2)) }"}.compile(t, compiler.Options{Targets: []string{"glsl"}})
	code := string(result.Files[0].Code)
	if len(result.Warnings) > 0 || !strings.Contains(code, "gl_Position = result.item0") || !strings.Contains(code, "location = 0) out vec4 value1") {
		t.Errorf("got %v and\n%s", result.Warnings, code)
	}
}

func TestBuildLangLeavesDefaultsToTheHost(t *testing.T) {
	s := sources{"a.bld": "#[uniform] const gain: f64 = 1.5; #[fragment] fn f() -> vec4 { vec4(gain) }"}
	if code := emitted(t, s, "a.bld", "essl:100", compiler.Options{})[0].Code; !strings.Contains(string(code), "uniform float gain;") {
		t.Errorf("got\n%s", code)
	}
}

func TestBuildLangWorkgroupSize(t *testing.T) {
	for text, want := range map[string][3]uint32{
		"#[compute] fn k(r: &mut [u32]) { r[0] = gl_GlobalInvocationID.x + gl_LocalInvocationID.y; }":               {64, 1, 1},
		"fn row() -> u32 { let id = gl_GlobalInvocationID; id.y } #[compute] fn k(r: &mut [u32]) { r[0] = row(); }": {16, 16, 1},
		"#[compute(workgroup_size = [8, 2, 3])] fn k() {}":                                                          {8, 2, 3},
		"#[compute(workgroup_size(8, 2))] fn k() {}":                                                                {8, 2, 1},
		"#[compute(workgroup_size = 32)] fn k() {}":                                                                 {32, 1, 1},
		"const N: u32 = 4; #[compute(N * 2, N)] fn k() {}":                                                          {8, 4, 1},
	} {
		if e, _ := evaluatorOf(t, sources{"a.bld": text}, "a.bld", compiler.Options{Entry: "k"}); e.WorkgroupSize() != want {
			t.Errorf("%s: got %v, want %v", text, e.WorkgroupSize(), want)
		}
	}
}

// The host's side of this test knows only the sets, bindings and layouts that the source states.
func TestBuildLangResources(t *testing.T) {
	spirv := emitted(t, sources{"a.bld": `
		struct Camera { scale: mat2, shift: vec3, gain: f64 }
		#[uniform(set = 1, binding = 2)] static camera: Camera;
		#[uniform(binding = 5)] const first: i32 = 100;
		#[uniform(binding = 5)] const second: i32 = 200;
		#[uniform(set = 2, binding = 0)] static image: texture2D;
		#[uniform(set = 2, binding = 1)] static nearest: sampler;
		#[uniform(set = 3, binding = 4)] static combined: sampler2D;
		fn red(t: sampler2D, uv: vec2) -> i32 { round(texture_sample(t, uv).r * 255.0) as i32 }
		#[compute(1)]
		fn k(add: i32, r: &mut [i32], factor: f64, given: &[i32]) {
			r[0] = ((camera.scale * vec2(1, 0)).y + camera.shift.z * camera.gain) as i32;
			r[1] = first * 10 + second;
			r[2] = round(texture_sample(image, nearest, vec2(0.75, 0.5)).g * 255.0) as i32;
			r[3] = red(combined, vec2(0.25, 0.5));
			r[4] = round(texture_load(image, ivec2(0, 0), 0).b * 255.0) as i32 * 10 + texture_size(combined, 0).x;
			r[5] = add + (factor * 2.0) as i32 + given[1] * given.len() as i32;
			r[7] = atomicAdd(&mut r[6], 5) + atomicMax(&mut r[6], 3);
		}`}, "a.bld", "spirv", compiler.Options{})[0].Code
	judge.ValidateSPIRV(t, []string{"--target-env=vulkan1.0"}, map[string][]byte{"resources": spirv})
	texels := []byte{1, 2, 3, 4, 5, 6, 7, 8}
	got := judge.Compute(t, []judge.Dispatch{{Name: "resources", Module: spirv, Inputs: judge.Inputs{
		PushConstants: judge.Bytes(int32(1000), float32(50)),
		Resources: []judge.Resource{
			{Kind: judge.StorageBuffer, Data: make([]byte, 32)},
			{Kind: judge.StorageBuffer, Binding: 1, Data: judge.Bytes([]int32{0, 7, 0})},
			{Kind: judge.UniformBuffer, Set: 1, Binding: 2, Data: judge.Bytes([]float32{1, 2, 0, 0, 3, 4, 0, 0, 0, 0, 5, 6})},
			{Kind: judge.UniformBuffer, Binding: 5, Data: judge.Bytes([]int32{3, 4, 0, 0})},
			{Kind: judge.Texture, Set: 2, Data: texels, Width: 2, Height: 1},
			{Kind: judge.Sampler, Set: 2, Binding: 1},
			{Kind: judge.CombinedTexture, Set: 3, Binding: 4, Data: texels, Width: 2, Height: 1},
		}}}})[0]
	if want := []int32{32, 34, 6, 1, 32, 1121, 5, 5}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestBuildLangFragmentFeatures(t *testing.T) {
	s := sources{"a.bld": `
		struct Varyings { index: i32, position: vec4, uv: vec2 }
		struct Targets { color: vec4, #[location(3)] normal: vec3, gl_FragDepth: f64 }
		#[vertex] fn v(vertex_index: u32, instance_id: i32) -> Varyings {
			let uv = vec2(vertex_index & 1, vertex_index >> 1) * 2.0;
			Varyings { index: 51 + instance_id, position: vec4(uv * 2.0 - 1.0, 0, 1), uv }
		}
		#[fragment] fn f(given: Varyings) -> Targets {
			let slope = dFdx(given.uv.x) + fwidth(given.uv.y);
			if given.position.x > 3.0 { discard; }
			Targets { color: vec4(given.index as f64 / 255.0, slope * 0.8, given.uv.x * 1.6, 1), normal: vec3(0), gl_FragDepth: 0.5 }
		}`}
	files := emitted(t, s, "a.bld", "spirv", compiler.Options{})
	judge.ValidateSPIRV(t, []string{"--target-env=vulkan1.0"}, map[string][]byte{"v": files[0].Code, "f": files[1].Code})
	if text := judge.Disassemble(t, files[1].Code); !strings.Contains(text, "%normal Location 3") || !strings.Contains(text, "BuiltIn FragDepth") {
		t.Errorf("an output is missing from\n%s", text)
	}
	got := judge.Render(t, []judge.Draw{{Name: "features", Vertex: files[0].Code, Fragment: files[1].Code, Width: 4, Height: 4}})[0]
	if want := []byte{51, 102, 51, 255, 51, 102, 153, 255, 51, 102, 255, 255, 0, 0, 0, 0}; judge.PixelDifference(got[:16], want) > 1 {
		t.Errorf("the first row is %v, want %v", got[:16], want)
	}
}

func TestBuildLangSavedForms(t *testing.T) {
	checkSavedForms(t, "a.bld", readText(t, "..", "examples", "buildlang", "triangle.bld"))
}

func TestBuildLangExtremes(t *testing.T) {
	shader := func(items, value string) string {
		return items + "\n#[fragment] fn main(x: f64, n: i32) -> vec4 { vec4(" + value + ") }"
	}
	const many = 200_000
	checkExtremes(t, "a.bld", []extreme{
		{"long sum", shader("", "x"+strings.Repeat(" + x", 50_000)), ""},
		{"longer sum", shader("", "x"+strings.Repeat(" + x", many)), "operations deep"},
		{"parentheses", shader("", strings.Repeat("(", 900)+"x"+strings.Repeat(")", 900)), ""},
		{"more parentheses", shader("", strings.Repeat("(", many)), "levels deep"},
		{"prefixes", shader("", strings.Repeat("-", many)), "levels deep"},
		{"blocks", shader("", strings.Repeat("{", many)), "levels deep"},
		{"modules", strings.Repeat("mod m {", many), "levels deep"},
		{"else-ifs", shader("", strings.Repeat("if n > 0 { x } else ", many)), "levels deep"},
		{"arms", shader("", "match n {"+numbered(2000, "@ => x * @.0,")+" _ => x }"), ""},
		{"calls", shader("fn f0(x: f64) -> f64 { x }"+numbered(10_001, "fn f@(x: f64) -> f64 { f^(x) }"), "f10001(x)"), "calls are nested"},
		{"constants", shader("const C0: f64 = 1.0;"+numbered(30_000, "const C@: f64 = C^;"), "C30000"), "too deeply"},
		{"doubling type", shader("fn f() { let t0 = 1;"+numbered(40, "let t@ = (t^, t^);")+"}", "x"), "fields or more"},
		{"large array", shader("fn f(a: [[f64; 100000]; 100000]) {}", "x"), "holds more than"},
		{"doubling handlers", shader("effect E { fn op() } fn f0() ~ E { perform E.op() }"+
			numbered(40, "fn f@() ~ E {"+strings.Repeat(" handle { f^() } with { E.op() => perform E.op() };", 2)+" }"),
			"{ handle { f40() } with { E.op() => {} }; x }"), "too large"},
		{"intricate match", shader("fn f(a: [bool; 40]) { match a { ["+strings.Repeat("true | false, ", 40)+"] => {} } }", "x"), "too intricate"},
	})
}

func floatsOf(words []int32) []float32 {
	floats := make([]float32, len(words))
	binary.Decode(judge.Bytes(words), binary.LittleEndian, floats)
	return floats
}

func FuzzBuildLang(f *testing.F) {
	for _, name := range buildLangExamples {
		f.Add(readText(f, "..", "examples", "buildlang", name))
	}
	values := readText(f, "testdata", "buildlang", "values.bld")
	for _, text := range slices.Concat(errorSamples(f, "buildlang"), strings.Split(values, "\nfn"), []string{values}) {
		f.Add(text)
		f.Add("#[compute] fn" + text)
	}
	f.Fuzz(func(t *testing.T, text string) { compileOrLocate(t, "a.bld", text) })
}

// BenchmarkBuildLang compiles 10,000 lines to SPIR-V, and the same program written in GLSL.
func BenchmarkBuildLang(b *testing.B) {
	const body = "a = p * @.5 + vec3(x, 0.25, 1.0);\n%sd = dot(normalize(a), p);\n%ss = x;\n%s {\ns += sin(d + s) * 0.5;\n}\n" +
		"if (s > 1.0) { s = clamp(s * d, 0.0, 1.0); }\nreturn f^(a, mix(s, d, 0.25));\n}\n"
	for file, text := range map[string]string{
		"a.bld": "fn f0(p: vec3, x: f64) -> f64 { x }\n" +
			numbered(1000, "fn f@(p: vec3, x: f64) -> f64 {\nlet "+fmt.Sprintf(body, "let ", "let mut ", "for i in 0..4")) +
			"#[fragment] fn main(p: vec3) -> vec4 { vec4(f1000(p, 1.0)) }",
		"a.frag": "#version 450\nlayout(location = 0) in vec3 q; layout(location = 0) out vec4 color;\nfloat f0(vec3 p, float x) { return x; }\n" +
			numbered(1000, "float f@(vec3 p, float x) {\nvec3 "+fmt.Sprintf(body, "float ", "float ", "for (int i = 0; i < 4; i++)")) +
			"void main() { color = vec4(f1000(q, 1.0)); }",
	} {
		b.Run(compiler.LanguageOf(file), func(b *testing.B) {
			b.ReportAllocs()
			for files := (sources{file: text}).fs(); b.Loop(); {
				if _, err := compiler.Compile(b.Context(), files, []string{file}, compiler.Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
