package pp

import (
	"context"
	"encoding/binary"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

type result struct {
	stream      *token.Stream
	set         *source.Set
	diagnostics []diag.Diagnostic
}

func runFile(config Config, path string) result {
	var set source.Set
	var diags diag.List
	stream := Run(context.Background(), &config, path, &set, &diags)
	return result{stream, &set, diags.Resolve(&set)}
}

func runText(config Config, text string) result {
	config.Text = &text
	return runFile(config, "main.frag")
}

// String returns the tokens with spaces between, or the messages if there are any.
func (r result) String() string {
	if len(r.diagnostics) > 0 {
		return diag.Render(r.diagnostics)
	}
	var words []string
	for _, t := range r.stream.Tokens[:len(r.stream.Tokens)-1] {
		words = append(words, r.stream.Spelling(t))
	}
	return strings.Join(words, " ")
}

func files(pathsAndTexts ...string) fstest.MapFS {
	m := fstest.MapFS{}
	for i := 0; i < len(pathsAndTexts); i += 2 {
		m[pathsAndTexts[i]] = &fstest.MapFile{Data: []byte(pathsAndTexts[i+1])}
	}
	return m
}

func TestTokens(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"a+++=b<<=c^^d>>e", "a ++ += b <<= c ^^ d >> e"},
		{"0x1e+2 1e+2 1.e-3f .5.x 1.0.xx 1u.x 2D", "0x1e + 2 1e+2 1.e-3f .5 . x 1.0 . xx 1u . x 2D"},
		{"sp\\\nl\\\n\\\nit 4\\\n2 +\\\n= /\\\n* *\\\n/ x", "split 42 += x"},
		{`"a\"/*" b`, `"a\"/*" b`},
		{"#version 450\n// a \\\nb\nc", "c"},
		{"#version 330\n// a \\\nb\nc", "b c"},
		{"/* a\n*/ # /**/ define X 1\nX\n#\n", "1"},
		{"#define A A B\n#define B A\nA B", "A A A B"},
		{"#define f(x) x g\n#define g(x) f(x)\nf(1)(2)(3) f", "1 2 g ( 3 ) f"},
		{"#define F(a,b) [a|b]\nF((1,2),\n) F\n(,)", "[ ( 1 , 2 ) | ] [ | ]"},
		{"#define F(a) a\nF(1\n#ifdef F\n2\n#else\n3\n#endif\n)", "1 2"},
		{"#define F (a) a\nF", "( a ) a"},
		{"#define J(a,b,c) x a##b##c\nJ(,,) J(1,,u) J(,+,=) J(p q,,r s)", "x x 1u x += x p qr s"},
		{"#define S(x) #x\nS( a  +b \"c\" )", `"a +b \"c\""`},
		{"#define X 1\n#define X /**/ 1\n#undef X\nX", "X"},
		{"#if 0\n\"/*\"\n#else\na\n#endif", "a"},
		{"#if 0\n/*\n#endif */ x \\\n#endif\n#if 1\n#else\n#endif\n#elif 1\na\n#elif 1/0\n#else\nb\n#endif", "a"},
		{"#define D defined(D)\n#if D && !defined U && !U && 010 == 8 && -1 > 0u\na\n#endif", "a"},
		{"#version 300 es\n#if defined(U) && U > 1 || 1 || 1/0\nGL_ES __VERSION__ VULKAN\n#endif", "1 300 VULKAN"},
		{"#version 450\n#line 10 2\n__LINE__ __FILE__\n#line 5*2 \"x\"\n\n__LINE__ VULKAN GL_core_profile", "10 2 11 100 1"},
		{"#version 150\n#line 10\n__LINE__", "11"},
	} {
		if got := runText(Config{}, c.text).String(); got != c.want {
			t.Errorf("%q:\n got %s\nwant %s", c.text, got, c.want)
		}
	}
}

func TestErrors(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"a @@ b", `1:3: error: unexpected character "@"`},
		{"a é", `1:3: error: unexpected character "é"`},
		{"a\x00b\x00", "1:2: error: unexpected NUL"},
		{"a \\ \nb", "1:3: error: unexpected '\\'"},
		{"a #if", "1:3: error: unexpected '#'"},
		{"\"a\nb", "1:1: error: the string does not end"},
		{"#if 0\n /* a", "2:2: error: this comment has no */"},
		{"#version 451", "1:10: error: there is no GLSL version 451"},
		{"#version 310", "1:10: error: version 310 must be followed by 'es'"},
		{"#version 450 cor", "1:14: error: unknown profile"},
		{"#version", "1:2: error: #version needs a number"},
		{"a\n#version 450", "2:2: error: #version must come first"},
		{"#version 450\n#version 450", "2:2: error: the shader already has"},
		{"#defnie X", "did you mean '#define'?"},
		{"#define", "1:2: error: #define needs a name"},
		{"#define GL_X", "1:9: error: cannot #define 'GL_X'"},
		{"#undef __LINE__", "1:8: error: cannot #undef"},
		{"#define X 1+2\n#define X 1 + 2", "2:9: error: macro 'X' is redefined"},
		{"#define F(a,a)", "1:13: error: parameter 'a' is named twice"},
		{"#define F(a", "error: the parameter list needs a ')'"},
		{"#define F(a,) a", "1:13: error: expected a parameter name"},
		{"#define F(...)", "1:11: error: expected a parameter name"},
		{"#define F a ##", "1:13: error: '##' needs a token"},
		{"#define F + ## a\nF", "2:1: error: '##' makes '+a'"},
		{"#define F(a)\nF(1,2)", "2:1: error: wrong number of arguments for macro 'F': it takes 1, not 2"},
		{"#define F(a)\nF(1", "2:1: error: this call of macro 'F' has no ')'"},
		{"#if 1", "1:2: error: this conditional has no #endif"},
		{"#if 0", "1:2: error: this conditional has no #endif"},
		{"#endif", "1:2: error: #endif has no #if"},
		{"#if 1\n#else\n#elif 1\n#endif", "3:2: error: #elif follows #else"},
		{"#if 1\n#endif X", "2:8: error: unexpected 'X'"},
		{"#if\n#endif", "1:2: error: expected a value"},
		{"#if (1\n#endif", "error: expected ')'"},
		{"#if 1 2\n#endif", "1:7: error: expected an operator"},
		{"#if 1.0\n#endif", "1:5: error: #if works on integers"},
		{"#if 1%0\n#endif", "1:6: error: division by zero"},
		{"#if 1?2:3\n#endif", "1:6: error: GLSL has no '?:'"},
		{"#version 100\n#if U\n#endif", "2:5: error: 'U' is not defined"},
		{"#line -1", "1:2: error: the numbers of #line"},
		{"#version 450\n#line 7 \"other.glsl\"\n#error no  way", "other.glsl:7:2: error: #error no way"},
		{"#extension GL_x enable", "error: #extension GL_x needs ':'"},
		{"#extension all : enable", "1:18: error: #extension all"},
		{"#include x", "1:2: error: #include needs"},
		{"#include \"x\"\n@", "1:10: error: cannot find include file 'x'"},
	} {
		r := runText(Config{}, c.text)
		if len(r.diagnostics) != 1 || !strings.Contains(r.String(), c.want) {
			t.Errorf("%q:\n got %s\nwant one message with %s", c.text, r, c.want)
		}
	}
}

func TestConfig(t *testing.T) {
	hasExtension := func(name string, version int, es, vulkan bool) bool {
		return name == "GL_EXT_a" && version == 450 && vulkan
	}
	for _, c := range []struct {
		config     Config
		text, want string
	}{
		{Config{Defines: []Define{{"A", "1"}, {"A", "2\n3"}, {"F(x)", "-x"}, {"E", ""}}}, "F(A) E", "- 2 3"},
		{Config{Dialect: OpenGLSPIRV}, "#version 450\nVULKAN GL_SPIRV", "VULKAN 100"},
		{Config{}, "#version 450 compatibility\nVULKAN GL_SPIRV GL_compatibility_profile", "VULKAN GL_SPIRV 1"},
		{Config{ForceVersion: Version{310, token.ES}}, "#version 450\n__VERSION__ GL_ES VULKAN", "310 1 100"},
		{Config{DefaultVersion: Version{Number: 330}}, "__VERSION__", "330"},
		{Config{Stage: stage.Mesh, HasExtension: hasExtension}, "#version 450\nGL_MESH_SHADER_EXT GL_VERTEX_SHADER GL_EXT_a GL_EXT_b", "1 GL_VERTEX_SHADER 1 GL_EXT_b"},
		{Config{Lenient: true}, "#define GL_A 1\n#define GL_A 2\n#define V(a, ...) a(__VA_ARGS__)\n#if 0 ? 0 : 1\nV(f) V(g, GL_A, 3)\n#endif x", "f ( ) g ( 2 , 3 )"},
	} {
		if got := runText(c.config, c.text).String(); got != c.want {
			t.Errorf("%q:\n got %s\nwant %s", c.text, got, c.want)
		}
	}
	if got := runText(Config{Dialect: Vulkan}, "#version 100").String(); !strings.Contains(got, "--target-env=opengl") {
		t.Errorf("ESSL 1.00 for Vulkan: %s", got)
	}
}

func TestPrint(t *testing.T) {
	r := runText(Config{}, "#version 310 es\n#extension GL_x:warn\n#define N -\n#define E\n\n  a N-b;\nE c/E/d\n#pragma STDGL invariant ( all )\n#pragma debug (on)")
	want := "#version 310 es\n#extension GL_x : warn\n  a - -b;\nc/ /d\n#pragma STDGL invariant(all)\n#pragma debug(on)\n"
	if diff := cmp.Diff(want, string(Print(r.stream, r.set))); diff != "" {
		t.Error(diff)
	}
}

func TestIncludeOrder(t *testing.T) {
	order := []string{"repo/pkg/h", "bin/repo/pkg/h", "repo/h", "bin/repo/h", "one/h", "two/h"}
	for first := range order {
		tree := files("repo/pkg/quoted", `#include "h"`, "repo/pkg/angled", "#define H <h>\n#include H")
		for _, name := range order[first:] {
			tree[name] = &fstest.MapFile{Data: []byte(`"` + name + `"`)}
		}
		var missing []string
		config := Config{
			FS: tree, IncludeDirs: []string{"one", "two/"},
			Roots: func(string) []string { return []string{"repo", "bin/repo"} },
			Visit: func(path string, found bool) {
				if !found {
					missing = append(missing, path)
				}
			},
		}
		if got := runFile(config, "repo/pkg/quoted").String(); got != `"`+order[first]+`"` || strings.Join(missing, " ") != strings.Join(order[:first], " ") {
			t.Errorf("quoted: got %s after %v, want %s", got, missing, order[first])
		}
		if got, want := runFile(config, "repo/pkg/angled").String(), `"`+order[max(first, 2)]+`"`; got != want {
			t.Errorf("angled: got %s, want %s", got, want)
		}
	}
}

func TestIncludes(t *testing.T) {
	tree := files(
		"guard", "// c\n#if !defined(G)\n#define G\ng\n#endif // G\n",
		"after", "#ifndef A\n#define A\n#endif\na",
		"before", "b\n#ifndef B\n#define B\n#endif",
		"else", "#ifndef E\n#define E\n#else\ne\n#endif",
		"Sub dir/Été.h", "#pragma once\no",
		"open", "#if 1\n",
		"bad", "#define M $\n#include \"bad2\"", "bad2", "\nM",
	)
	twice := func(name string) string { return strings.Repeat("#include \""+name+"\"\n", 2) }
	config := Config{FS: tree, IncludeHint: func(includer, name string) string { return "add " + name + " for " + includer }}
	for _, c := range []struct{ text, want string }{
		{twice("guard") + "#undef G\n" + twice("guard"), "g g"},
		{twice("after") + twice("before") + twice("else"), "a a b b e"},
		{twice(`Sub dir\Été.h`) + twice("x/../Sub dir//Été.h"), "o"},
		{"#include \"open\"\n", "open:1:2: error: this conditional has no #endif\n#if 1\n ^\nmain.frag:1:10: note: included from here\n"},
		{"#include \"bad\"", `bad2:2:1: error: unexpected character "$"` + "\nM\n^\nbad:1:9: note: expanded from macro 'M'\n#define M $\n        ^\n" +
			"bad:2:10: note: included from here\nmain.frag:1:10: note: included from here\n"},
		{"#include \"GUARD\"", "main.frag:1:10: error: cannot find include file 'GUARD'\n#include \"GUARD\"\n         ^\n" +
			"note: 'guard' differs only in case\nnote: add GUARD for main.frag\n"},
	} {
		if diff := cmp.Diff(c.want, runText(config, c.text).String()); diff != "" {
			t.Errorf("%q: %s", c.text, diff)
		}
	}
	if r := runText(config, twice("guard")); len(r.set.Files()) != 2 {
		t.Errorf("a guarded header was entered %d times", len(r.set.Files())-1)
	}
	if got := runText(Config{FS: tree, IgnoreCase: true}, twice("sub DIR/été.H")).String(); got != "o" {
		t.Errorf("ignoring case: %s", got)
	}
}

func TestOnceByTwoPaths(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"a", "copy"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("#pragma once\nx"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Link(filepath.Join(dir, "a"), filepath.Join(dir, "link")); err != nil {
		t.Fatal(err)
	}
	if got := runText(Config{FS: os.DirFS(dir)}, "#include \"a\"\n#include \"link\"\n#include \"copy\"").String(); got != "x x" {
		t.Errorf("got %s, want x x", got)
	}
}

func TestListIncludes(t *testing.T) {
	got := Includes("#include \"a\\b\"\n/*\n#include \"no\"\n*/\n#if 0\n # include <c//d> // e\n#endif\nx #include \"no\"\n#include M\n#include\"f\"")
	if diff := cmp.Diff([]Include{{"a/b", false}, {"c//d", true}, {"f", false}}, got); diff != "" {
		t.Error(diff)
	}
}

func TestFilesAsSaved(t *testing.T) {
	const clean = "#version 450\n#define A \\\n 1 // é\n#if A\nA __LINE__\n#endif\n"
	utf16Of := func(order binary.AppendByteOrder) string {
		var b []byte
		for _, unit := range utf16.Encode([]rune("\ufeff" + clean)) {
			b = order.AppendUint16(b, unit)
		}
		return string(b)
	}
	for name, text := range map[string]string{
		"CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "CR": strings.ReplaceAll(clean, "\n", "\r"),
		"BOM": "\ufeff" + clean, "Latin-1": strings.ReplaceAll(clean, "é", "\xe9"), "no newline": strings.TrimSpace(clean),
		"UTF-16LE": utf16Of(binary.LittleEndian), "UTF-16BE": utf16Of(binary.BigEndian),
	} {
		if got := runFile(Config{FS: files("a", text)}, "a").String(); got != "1 5" {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestUnreadableMain(t *testing.T) {
	for name, want := range map[string]error{"none": fs.ErrNotExist, "dir": errDirectory} {
		if got := runFile(Config{FS: files("dir/a", "")}, name).String(); got != "error: cannot read '"+name+"': "+want.Error()+"\n" {
			t.Error(got)
		}
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	var diags diag.List
	text := "a b c"
	if s := Run(ctx, &Config{Text: &text}, "a", new(source.Set), &diags); !diags.HasErrors() || len(s.Tokens) != 1 {
		t.Errorf("a cancelled run gave %d tokens", len(s.Tokens))
	}
}
