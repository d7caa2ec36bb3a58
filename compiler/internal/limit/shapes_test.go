//go:build full && linux

package limit_test

import (
	"fmt"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/limit"
)

// A shape is a kind of input that can be made as large as one likes.
type shape struct {
	name, file string
	text       func(n int) string
	// At size under it compiles. At size over, if that is not zero, it is refused.
	under, over int
	// refusedBy lists the targets that have a lower limit of their own, and must say so at size under.
	refusedBy string
}

// numbered joins the format for each i below n, giving it i and i+1.
func numbered(n int, format string) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, format, i, i+1)
	}
	return b.String()
}

func nest(open, middle, close string, n int) string {
	return strings.Repeat(open, n) + middle + strings.Repeat(close, n)
}

const (
	far     = 1_000_000
	nesting = limit.Nesting - 10
	flat    = 50_000
)

func glslShapes() []shape {
	repeat := strings.Repeat
	shader := func(globals, body string) string {
		return "#version 450\nlayout(binding = 0) buffer B { int r; ivec2 v; int a[]; };\n" + globals + "\nvoid main() {\n" + body + "\n}\n"
	}
	body := func(text func(n int) string) func(int) string {
		return func(n int) string { return shader("", text(n)) }
	}
	doublingStructs := func(n int) string {
		return "struct S0 { int m; };\n" + numbered(n, "struct S%[2]d { S%[1]d a, b; };\n")
	}
	shapes := []shape{
		{name: "source size", under: limit.SourceBytes - 1000, over: 2 * limit.SourceBytes, text: func(n int) string { return shader("//"+repeat("x", n), "r++;") }},
		{name: "tokens", under: limit.Tokens/4 - 100, over: limit.Tokens, text: body(func(n int) string { return repeat("r=1;", n) })},
		{name: "tokens of sums", under: limit.Tokens/202 - 10, over: limit.Tokens / 100, refusedBy: "spirv", text: body(func(n int) string { return repeat("r=r"+repeat("+r", 99)+";", n) })},
		{name: "tokens of branches", under: limit.Tokens/13 - 10, over: limit.Tokens / 6, text: body(func(n int) string { return repeat("if(r>0)a[r]--;", n) })},
		{name: "doubling macro", under: 15, over: 100, text: func(n int) string {
			return shader("#define M0 r++;\n"+numbered(n, "#define M%[2]d M%[1]d M%[1]d\n"), fmt.Sprint("M", n))
		}},
		{name: "long name", under: far, text: body(func(n int) string { return "int " + repeat("x", n) + " = r; r += " + repeat("x", n) + ";" })},
		{name: "long number", under: far, text: body(func(n int) string { return "r *= int(1." + repeat("3", n) + ");" })},
		{name: "sum", under: limit.ExpressionDepth - 10, over: far, text: body(func(n int) string { return "r = r" + repeat(" + r", n) + ";" })},
		{name: "constant sum", under: flat, over: far, text: body(func(n int) string { return "r = 1" + repeat(" + 1", n) + ";" })},
		{name: "specialization sum", under: flat, over: far, text: func(n int) string {
			return shader("layout(constant_id = 0) const int k = 1;\nconst int sum = k"+repeat(" + k", n)+";", "r = sum;")
		}},
		{name: "sum of writes", under: flat, over: far, text: body(func(n int) string { return "r = r" + repeat(" + r++", n) + ";" })},
		{name: "conjunction", under: flat, over: far, text: body(func(n int) string { return "if (r > 0" + numbered(n, " && r != %[1]d") + ") r++;" })},
		{name: "conjunction of writes", under: flat, over: far, text: body(func(n int) string { return "if (r > 0" + repeat(" && r-- > 0", n) + ") r++;" })},
		{name: "loop condition", under: flat, over: far, text: body(func(n int) string { return "while (r" + repeat(" + r", n) + " > 0) r--;" })},
		{name: "swizzles", under: flat, over: far, text: body(func(n int) string { return "v" + repeat(".yx", n) + " = v" + repeat(".yx", n) + ";" })},
		{name: "commas", under: flat, over: far, text: body(func(n int) string { return "r = (" + repeat("r++, ", n) + "r);" })},
		{name: "assignments", under: nesting, over: far, text: body(func(n int) string { return repeat("r += ", n) + "1;" })},
		{name: "parentheses", under: nesting, over: far, text: body(func(n int) string { return "r = " + nest("(r * ", "r", ")", n/2) + ";" })},
		{name: "negations", under: nesting, over: far, text: body(func(n int) string { return "r = " + repeat("- ", n) + "r;" })},
		{name: "indices", under: nesting, over: far, text: body(func(n int) string { return nest("a[", "r", "]", n) + "++;" })},
		{name: "remainders", under: nesting, over: far, text: body(func(n int) string {
			return "float f = r; r = int(" + nest("mod(", "f", ", f)", n) + ")" + repeat(" % r", n) + ";"
		})},
		{name: "choices", under: nesting, over: far, refusedBy: "wgsl", text: body(func(n int) string { return "r = " + numbered(n, "r == %[1]d ? a[%[2]d] : ") + "0;" })},
		{name: "blocks", under: nesting, over: far, refusedBy: "wgsl", text: body(func(n int) string { return nest("{ int x = r++;", "r = x;", "}", n) })},
		{name: "branches", under: nesting, over: far, refusedBy: "wgsl", text: body(func(n int) string { return repeat("if (r-- > 0) ", n) + "r++;" })},
		{name: "loops", under: nesting, over: far, refusedBy: "wgsl", text: body(func(n int) string { return repeat("for (int i = 0; i < r; i++) ", n) + "r--;" })},
		{name: "else if", under: nesting, over: far, refusedBy: "wgsl", text: body(func(n int) string { return numbered(n, "if (r == %[1]d) r = %[2]d; else ") + "r++;" })},
		{name: "early returns", under: flat, text: body(func(n int) string { return numbered(n, "if (r++ == %[1]d) return;\n") })},
		{name: "cases", under: 16_000, over: far, text: body(func(n int) string { return "switch (r) {" + numbered(n, "case %[1]d: r = %[2]d; break;\n") + "}" })},
		{name: "falling cases", under: 16_000, over: far, text: body(func(n int) string { return "switch (r) {" + numbered(n, "case %[1]d: r += %[2]d;\n") + "}" })},
		{name: "locals", under: 2 * flat, text: body(func(n int) string {
			return "int x0 = r;\n" + numbered(n, "int x%[2]d = r; x%[2]d += x%[1]d; r = x%[2]d;\n")
		})},
		{name: "locals of one name", under: 2 * flat, text: body(func(n int) string { return repeat("{ int x = r; x *= x; r = x; }\n", n) })},
		{name: "globals", under: flat, text: func(n int) string {
			return shader(numbered(n, "int g%[1]d = %[2]d;\n"), numbered(n, "r += g%[1]d++;\n"))
		}},
		{name: "functions", under: flat, text: func(n int) string {
			return shader(numbered(n, "void f%[1]d() { r += %[2]d; }\n"), numbered(n, "f%[1]d();\n"))
		}},
		{name: "overloads", under: 5_000, text: func(n int) string {
			return shader(numbered(n, "struct S%[1]d { int m; };\nvoid f(S%[1]d s) { r += s.m; }\n"), numbered(n, "f(S%[1]d(r));\n"))
		}},
		{name: "call chain", under: limit.CallDepth - 10, over: far / 4, text: func(n int) string {
			return shader("void f0() { r++; }\n"+numbered(n, "void f%[2]d() { f%[1]d(); }\n"), fmt.Sprintf("f%d();", n))
		}},
		{name: "doubling calls", under: 100, refusedBy: "c", text: func(n int) string {
			return shader("layout(binding = 1) uniform sampler2D s, t;\nint f0(sampler2D p) { return textureSize(p, 0).x; }\n"+
				numbered(n, "int f%[2]d(sampler2D p) { return f%[1]d(p) + f%[1]d(s); }\n"), fmt.Sprintf("r = f%d(s);", n))
		}},
		{name: "parameters", under: 255, over: far / 4, text: func(n int) string {
			return shader("int f(int p"+numbered(n-1, ", int p%[1]d")+") { return p; }", "r = f(r"+repeat(", r", n-1)+");")
		}},
		{name: "dimensions", under: limit.TypeDepth - 2, over: far, text: func(n int) string {
			return shader("int x"+repeat("[1]", n)+", y"+repeat("[1]", n)+";", "x"+repeat("[r]", n)+"++; r = int(x == y);")
		}},
		{name: "nested structs", under: limit.TypeDepth - 2, over: far / 4, text: func(n int) string {
			return shader("struct S0 { int m; };\n"+numbered(n, "struct S%[2]d { S%[1]d m; };\n")+fmt.Sprintf("layout(binding = 1) buffer C { S%d x, y; };", n), "x = y; r = int(x == y);")
		}},
		{name: "doubling structs", under: 10, over: 60, text: func(n int) string {
			return shader(doublingStructs(n)+fmt.Sprintf("layout(binding = 1) buffer C { S%d x; };\nlayout(binding = 2) uniform U { S%[1]d y; };", n), "x = y; r = int(x == y);")
		}},
		{name: "members", under: limit.TypeMembers - 10, over: far, text: func(n int) string {
			return shader("layout(binding = 1) uniform U {\n"+numbered(n, "int m%[1]d;\n")+"};", numbered(n, "r += m%[1]d;\n"))
		}},
		{name: "huge array", under: limit.TypeLanes / 4, over: 2_000_000_000, refusedBy: "wgsl", text: func(n int) string {
			return shader(fmt.Sprintf("layout(binding = 1) buffer C { int x[%d]; };\nlayout(std140, binding = 2) buffer D { int y[%[1]d]; };", n), "x = y; r = int(x == y);")
		}},
		{name: "huge variable", under: limit.TypeLanes - 1, over: 2_000_000_000, refusedBy: "wgsl", text: func(n int) string {
			return shader(fmt.Sprintf("int x[%d];", n), fmt.Sprintf("int y[%d]; y[r] = 1; x = y; r = x[r];", n))
		}},
		{name: "table", under: 65_000, over: 2 * limit.ConstantLanes, refusedBy: "wgsl", text: func(n int) string { return shader("const int t[] = {"+numbered(n, "%[1]d,")+"};", "r = t[r];") }},
		{name: "longest table", under: limit.ConstantLanes - 1, refusedBy: "spirv wgsl", text: func(n int) string { return shader("const int t[] = {"+numbered(n, "%[1]d,")+"};", "r = t[r];") }},
		{name: "table in many uses", under: 20_000, text: func(n int) string {
			return shader("const int t[] = {"+numbered(n, "%[1]d,")+"};", numbered(n, "r += t[r] + t[%[1]d];\n"))
		}},
		{name: "compared tables", under: 100, over: 100_000, text: func(n int) string {
			return shader("const int t[] = {"+numbered(20_000, "%[1]d,")+"};", repeat("r += int(t == t);\n", n))
		}},
		{name: "many large constants", under: 4, over: 100_000, text: func(n int) string {
			return shader("const int t[] = {"+numbered(1000, "%[1]d,")+"};\nconst int u[][] = {"+repeat("t,", 250)+"};\n"+
				numbered(n, "struct S%[1]d { int k; int m[250][1000]; };\nconst S%[1]d c%[1]d = S%[1]d(%[1]d, u);\n"), numbered(n, "r += c%[1]d.m[r][r];\n"))
		}},
		{name: "resources", under: 4_000, refusedBy: "hlsl msl", text: func(n int) string {
			return shader(numbered(n, "layout(binding = %[2]d) buffer B%[1]d { int m%[1]d; };\n"), numbered(n, "r += m%[1]d;\n"))
		}},
		{name: "errors", over: far, text: body(func(n int) string { return numbered(n, "int known%[1]d;\n") + numbered(100, "knwon%[1]d++;\n") })},
	}
	for i := range shapes {
		shapes[i].file = "a.comp"
	}
	return shapes
}

func buildLangShapes() []shape {
	repeat := strings.Repeat
	program := func(items, body string) string {
		return items + "\n#[compute]\nfn main(k: i32, a: &mut [i32]) {\nlet mut r = k;\n" + body + "\na[0] = r;\n}\n"
	}
	body := func(text func(n int) string) func(int) string {
		return func(n int) string { return program("", text(n)) }
	}
	shapes := []shape{
		{name: "source size", under: limit.SourceBytes - 1000, over: 2 * limit.SourceBytes, text: func(n int) string { return program("//"+repeat("x", n), "") }},
		{name: "nodes", under: limit.SyntaxNodes / 8, over: limit.SyntaxNodes, text: body(func(n int) string { return repeat("r+=k;", n) })},
		{name: "nested comments", under: far, text: body(func(n int) string { return nest("/*", "", "*/", n) })},
		{name: "sum", under: limit.ExpressionDepth - 10, over: far, text: body(func(n int) string { return "r = r" + repeat(" + r", n) + ";" })},
		{name: "sum of literals", under: flat, over: far, text: body(func(n int) string { return "r = 1" + repeat(" + 1", n) + ";" })},
		{name: "conjunction", under: flat, over: far, text: body(func(n int) string { return "if r > 0" + numbered(n, " && r != %[1]d") + " { r += 1; }" })},
		{name: "casts", under: flat, over: far, text: body(func(n int) string { return "r = r" + repeat(" as u32 as i32", n/2) + ";" })},
		{name: "parentheses", under: nesting / 4, over: far, text: body(func(n int) string { return "r = " + nest("(r * ", "r", ")", n) + ";" })},
		{name: "negations", under: nesting, over: far, text: body(func(n int) string { return "r = " + repeat("- ", n) + "r;" })},
		{name: "blocks", under: nesting / 4, over: far, text: body(func(n int) string { return "r = " + nest("{ r += 1; ", "r", "}", n) + ";" })},
		{name: "else if", under: nesting, over: far, refusedBy: "wgsl", text: body(func(n int) string { return "r = " + numbered(n, "if r == %[1]d { a[%[2]d] } else ") + "{ 0 };" })},
		{name: "arms", under: 10_000, text: body(func(n int) string { return "r = match r {" + numbered(n, "%[1]d => a[%[2]d],\n") + "_ => 0 };" })},
		{name: "guarded arms", under: 10_000, text: body(func(n int) string {
			return "r = match (r, k) {" + numbered(n, "(%[1]d, x) if x > %[2]d => x,\n") + "_ => 0 };"
		})},
		{name: "shadowing", under: 2 * flat, text: body(func(n int) string { return "let x = k;" + repeat("let x = x * k;\n", n) + "r = x;" })},
		{name: "functions", under: flat, text: func(n int) string {
			return program(numbered(n, "fn f%[1]d(x: i32) -> i32 { x + %[2]d }\n"), numbered(n, "r = f%[1]d(r);\n"))
		}},
		{name: "call chain", under: limit.CallDepth - 10, over: far / 4, text: func(n int) string {
			return program(numbered(n, "fn f%[1]d(x: i32) -> i32 { f%[2]d(x) }\n")+fmt.Sprintf("fn f%d(x: i32) -> i32 { x }", n), "r = f0(r);")
		}},
		{name: "constant chain", under: nesting / 4, over: far / 4, text: func(n int) string {
			return program(numbered(n, "const C%[1]d: i32 = C%[2]d | C%[2]d;\n")+fmt.Sprintf("const C%d: i32 = 1;", n), "r = C0;")
		}},
		{name: "nested structs", under: limit.TypeDepth - 4, over: far / 4, text: func(n int) string {
			return program(numbered(n, "struct S%[1]d { m: S%[2]d }\n")+fmt.Sprintf("struct S%d { m: i32 }", n), "")
		}},
		{name: "doubling tuples", under: 10, over: 60, text: body(func(n int) string {
			return "let x = k;" + repeat("let x = (x, x);\n", n) + "r = x" + repeat(" .0", n) + ";"
		})},
		{name: "repeated array", under: 60_000, over: 2_000_000_000, refusedBy: "wgsl", text: body(func(n int) string { return fmt.Sprintf("let mut x = [k; %d]; x[k] = 1; r = x[r];", n) })},
		{name: "modules", under: limit.IncludeDepth - 10, over: far, text: func(n int) string { return program(nest("mod m {", "", "}", n), "") }},
	}
	for i := range shapes {
		shapes[i].file = "a.bld"
	}
	return shapes
}

func fdsslShapes() []shape {
	repeat := strings.Repeat
	program := func(items, value string) string {
		return "uniform Float u\n" + items + "\nvert v : (Vec4 at) -> () = { set gl_Position at }\nfrag f : () -> () = {\n" + value + "\n}\np : Prog = mkProg v f\n"
	}
	colour := func(value string) string { return "const Float c = " + value + "\nset gl_FragColor vec4 c c c c" }
	value := func(text func(n int) string) func(int) string {
		return func(n int) string { return program("", colour(text(n))) }
	}
	shapes := []shape{
		{name: "source size", under: limit.SourceBytes - 1000, over: 2 * limit.SourceBytes, text: func(n int) string { return program("//"+repeat("x", n), colour("u")) }},
		{name: "nodes", under: limit.SyntaxNodes / 8, over: limit.SyntaxNodes, text: func(n int) string { return program("", "mut Float x = u\n"+repeat("set x u\n", n)+colour("x")) }},
		{name: "sum", under: limit.ExpressionDepth - 10, over: far, text: value(func(n int) string { return "u" + repeat(" + u", n) })},
		{name: "parentheses", under: nesting / 4, over: far, text: value(func(n int) string { return nest("(u * ", "u", ")", n) })},
		{name: "else if", under: nesting / 4, over: far, refusedBy: "wgsl", text: value(func(n int) string { return numbered(n, "if u > %[1]d.0 then u else ") + "0.0" })},
		{name: "lets", under: flat, text: func(n int) string {
			return program("g : Float =\nlet x : Float = u\n"+repeat("let x : Float = x * u\n", n)+"x", colour("g"))
		}},
		{name: "call chain", under: limit.CallDepth - 10, over: far / 4, text: func(n int) string {
			return program("g0 : (Float x) -> Float = { x }\n"+numbered(n, "g%[2]d : (Float x) -> Float = { g%[1]d(x) }\n"), colour(fmt.Sprintf("g%d(u)", n)))
		}},
		{name: "doubling functions", under: 100, text: func(n int) string {
			return program("g0 : (Float x) -> Float = { x * u }\n"+numbered(n, "g%[2]d : Float -> Float = g%[1]d . g%[1]d\n"), colour(fmt.Sprintf("g%d(u)", n)))
		}},
		{name: "doubling shaders", under: 10, over: 100, text: func(n int) string {
			return "vert v : (Vec4 at) -> () = { set gl_Position at }\nfrag f0 : () -> () = { set gl_FragColor vec4 1 0 0 1 }\n" +
				numbered(n, "frag f%[2]d : () -> () = f%[1]d . f%[1]d\n") + fmt.Sprintf("p : Prog = mkProg v f%d\n", n)
		}},
		{name: "programs", under: 2_000, text: func(n int) string { return program("", colour("u")) + numbered(n, "p%[1]d : Prog = mkProg v f\n") }},
	}
	for i := range shapes {
		shapes[i].file = "a.fdssl"
	}
	return shapes
}

func effectShapes() []shape {
	repeat := strings.Repeat
	const pass = "program P { vs(330) = V(); }\n"
	shapes := []shape{
		{name: "sum", under: flat, over: far, text: func(n int) string {
			return "shader V(in vec4 p) { gl_Position = p" + repeat(" + p", n) + "; }\n" + pass
		}},
		{name: "respelled calls", under: nesting / 4, over: far, text: func(n int) string {
			return "shader V(in vec4 p) { gl_Position = " + nest("saturate(", "p", ")", n) + "; }\n" + pass
		}},
		{name: "passes", under: 2_000, over: far, text: func(n int) string {
			return numbered(n, "shader V%[1]d() { gl_Position = vec4(%[1]d); }\nprogram P%[1]d { vs(330) = V%[1]d(); }\n")
		}},
		{name: "passes of one large shader", under: 1_000, over: 100_000, text: func(n int) string {
			return "shader V(in vec4 p) {" + repeat("gl_Position += p;\n", 2_000) + "}\n" + numbered(n, "program P%[1]d { vs(330) = V(); }\n")
		}},
		{name: "passes over one large function", under: 400, over: 100_000, text: func(n int) string {
			return "uniform vec4 u;\nvec4 f(vec4 p) {" + repeat("p = p * u + p.yzwx;\n", 2_000) + "return p; }\n" +
				numbered(n, "shader V%[1]d() { gl_Position = f(vec4(%[1]d)); }\nprogram P%[1]d { vs(330) = V%[1]d(); }\n")
		}},
		{name: "passes and uniforms", under: 300, over: 100_000, text: func(n int) string {
			return "shader V() { gl_Position = u0; }\n" + numbered(n, "uniform vec4 u%[1]d;\nprogram P%[1]d { vs(330) = V(); }\n")
		}},
		{name: "doubling attributes", under: 3, over: 60, text: func(n int) string {
			return "struct S0 { vec4 m; };\n" + numbered(n, "struct S%[2]d { S%[1]d a, b; };\n") + fmt.Sprintf("shader V(in S%d s) { gl_Position = vec4(0); }\n", n) + pass
		}},
	}
	for i := range shapes {
		shapes[i].file = "a.glfx"
	}
	return shapes
}

// segmentTemplates lie beside every input.
var segmentTemplates = map[string]string{
	"main":   "layout(std430, binding = 0) buffer B { int r; };\nvoid main() {\n// $insert{In}\n// $repeat:{x|\nint x = r; r += x;\n// }$\n}\n",
	"nested": "r++;\n// $insert{In}\n",
}

// wiring repeats a line, and nests segments that each have the given list of the next.
func wiring(repeats, depth int, inserted string) string {
	return `{"templates": {"main": {"src": "main", "keys": ["In", "x"]}, "nested": {"src": "nested", "keys": ["In"]}},
			"segments": {` + numbered(depth, `"s%[2]d": "nested", `) + fmt.Sprintf(`"s0": "main"}, "repeat": {"s0.x": %d},`, repeats) +
		`"insert": {` + numbered(depth, `"s%[1]d.In": [`+inserted+`], `) + fmt.Sprintf(`"s%d.In": []}, "compute": ["s0"]}`, depth)
}

func segmentShapes() []shape {
	const file = "a.segments.json"
	return []shape{
		{name: "repeats", file: file, under: flat, over: 2_000_000_000, text: func(n int) string { return wiring(n, 0, "") }},
		{name: "inserts", file: file, under: limit.IncludeDepth - 1, over: 100_000, text: func(n int) string { return wiring(1, n, `"s%[2]d"`) }},
		{name: "doubling inserts", file: file, under: 14, over: 100, text: func(n int) string { return wiring(1, n, `"s%[2]d", "s%[2]d"`) }},
		{name: "nested JSON", file: file, over: far, text: func(n int) string { return nest("[", "", "]", n) }},
	}
}

// ordinaryShapes are programs of n lines of everyday code, in functions that are all reached.
func ordinaryShapes() []shape {
	const glslFunction = `float f%[2]d(float x) {
		vec3 v = normalize(vec3(x, %[1]d.5, 1.0));
		for (int i = 0; i < 3; i++) { v += sin(v * float(i)); }
		if (v.x > 0.5) { v = cross(v, v.zxy); }
		return dot(v, v) + x; }
		`
	const buildLangFunction = `fn f%[2]d(x: f64) -> f64 {
		let mut v = normalize(vec3(x, %[1]d.5, 1.0));
		for i in 0..3 { v += sin(v * (i as f64)); }
		if v.x > 0.5 { v = cross(v, v.zxy); }
		dot(v, v) + x }
		`
	const fdsslFunction = `f%[2]d : (Float x) -> Float = {
		mut Vec3 v = normalize(vec3 x %[1]d.5 1.0)
		for 3 do i { set v (v + sin(v)) }
		const Float d = dot(v, v)
		if d > 0.5 then { d + x } else { x } }
		`
	glsl := func(n int, head string) string {
		return numbered(n/6, glslFunction) + head + "float x = gl_FragCoord.x;\n" + numbered(n/6, "x = f%[2]d(x);\n") + "c = vec4(x); }\n"
	}
	return []shape{
		{file: "a.frag", text: func(n int) string {
			return "#version 450\n" + glsl(n, "layout(location = 0) out vec4 c;\nvoid main() {")
		}},
		{file: "a.glfx", text: func(n int) string { return glsl(n, "shader F(out vec4 c) {") + "program P { fs(450) = F(); }" }},
		{file: "a.bld", text: func(n int) string {
			return numbered(n/6, buildLangFunction) + "#[fragment]\nfn main(p: f64) -> vec4 { let mut x = p;\n" + numbered(n/6, "x = f%[2]d(x);\n") + "vec4(x, x, x, x) }"
		}},
		{file: "a.fdssl", text: func(n int) string {
			return "uniform Float u\n" + numbered(n/6, fdsslFunction) + "vert v : (Vec4 at) -> () = { set gl_Position at }\nfrag f : () -> () = { mut Float x = u\n" +
				numbered(n/6, "set x f%[2]d(x)\n") + "set gl_FragColor vec4 x x x x }\np : Prog = mkProg v f"
		}},
		{file: "a.segments.json", text: func(n int) string { return wiring(n, 0, "") }},
	}
}
