//go:build bazel

package e2e

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

func manifestOf(t *testing.T, results files, dir string) (manifest compiler.Manifest) {
	t.Helper()
	check(t, json.Unmarshal([]byte(results[dir+"/manifest.json"]), &manifest))
	return manifest
}

// emitted keeps the emit and validate actions, which cut-off should spare.
func emitted(actions []string) []string {
	return slices.DeleteFunc(actions, func(a string) bool { return strings.HasSuffix(a, "Preprocess") || strings.HasSuffix(a, "Check") })
}

func TestAddingATargetRerunsNoOther(t *testing.T) {
	m := consumer(t)
	m.build("//app:lit")
	m.edit("app/BUILD.bazel", `["spirv"]`, `["spirv", "glsl", "essl", "essl:310", "hlsl"]`)
	check(t, m.RemoveOutputs("app/lit/es*"))
	check(t, m.RemoveOutputs("app/lit/*lsl*"))
	log := m.build("//app:lit")
	equal(t, "actions", emitted(log.Actions()), actions("//app:lit", "Emit", "Emit", "Emit", "Emit"))

	results := m.results(log)
	fragments := slices.DeleteFunc(names(results), func(name string) bool { return !strings.Contains(name, ".frag.") })
	equal(t, "outputs", fragments, []string{
		"app/lit/essl-310/lit.frag.glsl", "app/lit/essl/lit.frag.glsl", "app/lit/lit.frag.glsl", "app/lit/lit.frag.hlsl", "app/lit/lit.frag.spv",
	})
	for dir, version := range (files{"": "#version 450", "essl/": "#version 300 es", "essl-310/": "#version 310 es"}) {
		contains(t, results["app/lit/"+dir+"lit.frag.glsl"], version)
		judge.Run(t, m.Path("bazel-bin/app/lit/"+dir), "glslang", "-l", "lit.vert.glsl", "lit.frag.glsl")
	}
	equal(t, "one target's group", names(m.results(m.build("//app:lit", "--output_groups=hlsl"))), []string{"app/lit/lit.frag.hlsl", "app/lit/lit.vert.hlsl"})
}

func TestSelectedTextTargetNeedsNoValidator(t *testing.T) {
	m := consumer(t)
	log := m.build("//app:lit", "--platforms=//platforms:wasm", "--repo_env=PATH="+pathWithoutValidator(t, t.TempDir()), "--repo_env=VULKAN_SDK=")
	equal(t, "outputs", names(m.results(log)), []string{"app/lit/essl-300/lit.frag.glsl", "app/lit/essl-300/lit.vert.glsl"})
}

func TestOutsAreMatchedByName(t *testing.T) {
	m := consumer(t)
	m.appendTo("app/BUILD.bazel", `shader_binary(name = "sorted", srcs = ["lit.vert", "lit.frag"], deps = ["//lighting"],
    targets = ["spirv", "essl"], outs = ["a_frag.glsl", "a_frag.spv", "a_vert.glsl", "a_vert.spv"])`)
	results := m.results(m.build("//app:sorted"))
	contains(t, results["app/a_vert.glsl"], "gl_Position")
	contains(t, results["app/a_frag.glsl"], "lambert")
	contains(t, judge.Disassemble(t, []byte(results["app/a_frag.spv"])), "OpEntryPoint Fragment")
}

func TestVariants(t *testing.T) {
	m := consumer(t)
	m.addPackage("variants", `shader_binary(name = "sum", srcs = ["sum.comp"], targets = ["spirv", "glsl"], exclude_variants = ["A=3,B=0"],
    variants = {"A": ["0", "1", "2", "3"], "B": ["0", "1", "2", "3"], "IDLE": ["0", "1", "2", "3"]})`,
		files{"sum.comp": writes("", "uint(10 * A + B)")})
	log := m.rebuild("variants")
	equal(t, "actions", log.Actions(), actions("//variants:sum", "Preprocess", "Check", "Emit", "Emit", "Validate"))
	results := m.results(log)
	manifest := manifestOf(t, results, "variants/sum/spirv")
	equal(t, "programs and distinct files", []int{len(manifest.Programs), len(manifest.Files)}, []int{60, 15})
	i := slices.IndexFunc(manifest.Programs, func(p compiler.Program) bool { return maps.Equal(p.Variant, files{"A": "2", "B": "3", "IDLE": "1"}) })
	equal(t, "words", compute(t, results["variants/sum/spirv/"+manifest.Programs[i].Files["comp"]], 1), []int32{23})

	m.edit("variants/sum.comp", "void main", "// A comment.\nvoid main")
	equal(t, "actions after a comment", emitted(m.build("//variants:sum").Actions()), nil)

	m.edit("variants/sum.comp", "void main", "#if A == 1\nwrong\n#endif\nvoid main")
	failure := string(m.fails("build", "//variants:sum"))
	equal(t, "errors", strings.Count(failure, ": error: "), 1)
	contains(t, failure, "A=1")
}

func TestTechniquesAreCutOffFromEachOther(t *testing.T) {
	m := consumer(t)
	m.addPackage("effect", `
[shader_technique(name = t, src = "post.glsl", technique = t, deps = ["//math"]) for t in ["red", "green"]]
shader_technique(name = "both", src = "post.glsl", deps = ["//math"])`, files{"post.glsl": `#include "math/math.glsl"
shader Place(in vec2 corner : 0) { gl_Position = vec4(corner, 0.0, 1.0); }
shader Red(out vec4 colour : 0) { colour = vec4(scaled(1u), 0.0, 0.0, 1.0); }
shader Green(out vec4 colour : 0) { colour = vec4(0.0, 1.0, 0.0, 1.0); }
technique red { pass p { vs(430) = Place(); fs(430) = Red(); } }
technique green { pass p { vs(430) = Place(); fs(430) = Green(); } }
`})
	results := m.results(m.rebuild("effect"))
	contains(t, strings.Join(names(results), " "), "effect/red/spirv/red.p.frag.spv")
	equal(t, "passes", []int{len(manifestOf(t, results, "effect/red/spirv").Programs), len(manifestOf(t, results, "effect/both/spirv").Programs)}, []int{1, 2})

	m.edit("effect/post.glsl", "scaled(1u)", "scaled(2u) +\nhalved(4u)")
	equal(t, "actions", emitted(m.build("//effect:red", "//effect:green").Actions()), actions("//effect:red", "Emit", "Validate"))
}

func TestSegments(t *testing.T) {
	m := consumer(t)
	m.addPackage("parts", `shader_segment(name = "term", src = "term.comp", keys = ["value"], deps = ["//math"], visibility = ["//visibility:public"])`,
		files{"term.comp": "#include \"math/math.glsl\"\nuint value() { return scaled(7u); }\n"})
	m.addPackage("whole", `
shader_segment(name = "sum", src = "sum.comp", keys = ["Terms", "value", "local"])
[shader_assembly(name = name, templates = templates, segments = {"a": term, "b": term, "s": sum}, compute = ["s"], version = 450,
    repeat = {"s.local": 2}, bind = {"s.value[0]": "a.value", "s.value[1]": "b.value"}, insert = {"s.Terms": ["a", "b"]},
) for name, templates, term, sum in [("wired", ["//parts:term", ":sum"], "term", "sum"), ("short", None, "//parts:term", ":sum")]]
shader_binary(name = "kernel", srcs = [":wired"])
shader_binary(name = "same", srcs = [":short"])
shader_binary(name = "file", srcs = ["one.segments.json", "one.comp"])
`, files{"sum.comp": `layout(std430, binding = 0) buffer Result { uint word; };
// $insert{Terms}
void main() {
    // $repeat:{value,local|
    uint local = value(); word += local;
    // }$
}
`, "one.comp": writes("", "1u"), "one.segments.json": `{"templates": {"t": {"src": "one.comp"}}, "segments": {"s": "t"}, "compute": ["s"]}`})
	results := m.results(m.rebuild("whole"))
	equal(t, "assembly", compute(t, results["whole/kernel/wired.comp.spv"], 1), []int32{42})
	equal(t, "assembly of labels", compute(t, results["whole/same/short.comp.spv"], 1), []int32{42})
	equal(t, "wiring file", compute(t, results["whole/file/spirv/one.comp.spv"], 1), []int32{1})
}

func TestBuildLangAndFDSSL(t *testing.T) {
	m := consumer(t)
	m.addPackage("modules", `shader_library(name = "tone", srcs = ["tone.bld"], includes = ["."], visibility = ["//visibility:public"])`,
		files{"tone.bld": "pub fn dim(x: f64) -> f64 { x * 0.5 }\npub fn other(x: f64) -> f64 { x }\n"})
	m.addPackage("others", `
shader_binary(name = "glow", srcs = ["glow.bld"], deps = ["//modules:tone"], targets = ["spirv", "hlsl"])
shader_binary(name = "lonely", srcs = ["glow.bld"], tags = ["manual"])
shader_binary(name = "flat", srcs = ["flat.fdssl"], targets = ["spirv", "essl:100"])
`, files{"glow.bld": "mod tone;\n#[fragment]\nfn main(uv: vec2) -> vec4 { vec4(tone::dim(uv.x), 0.0, 0.0, 1.0) }\n", "flat.fdssl": flatFDSSL})
	results := m.results(m.rebuild("others"))
	for dir, stages := range map[string]int{"glow/spirv": 1, "glow/hlsl": 1, "flat/spirv": 2, "flat/essl-100": 2} {
		manifest := manifestOf(t, results, "others/"+dir)
		equal(t, "files in "+dir, len(manifest.Files), stages)
		for _, file := range manifest.Files {
			if results["others/"+dir+"/"+file.Name] == "" {
				t.Errorf("%s lacks %s", dir, file.Name)
			}
		}
	}
	m.edit("modules/tone.bld", "{ x }", "{ x + 1.0 } // changed")
	equal(t, "actions after editing an unused function", emitted(m.build("//others:glow").Actions()), nil)
	m.edit("others/BUILD.bazel", `["spirv", "hlsl"]`, `["spirv", "hlsl", "c"]`)
	equal(t, "actions after adding C", emitted(m.build("//others:glow").Actions()), actions("//others:glow", "Emit"))
	contains(t, m.fails("build", "//others:lonely"), "others/glow.bld:1:", "srcs of //others:lonely")
}

const flatFDSSL = `vert corners : (Vec3 aVertPos) -> () = { set gl_Position (vec4 aVertPos[x] aVertPos[y] 0.0 1.0) }
frag white : () -> () = { set gl_FragColor (vec4 1.0 1.0 1.0 1.0) }
plain : Prog = mkProg corners white
`

func TestShaderTest(t *testing.T) {
	m := consumer(t)
	m.addPackage("tests", `load("@rules_shader//rules:defs.bzl", "shader_test")
shader_test(name = "glsl", srcs = ["math_test.glsl"], deps = ["//math", "@shader_library_module//noise"])
shader_test(name = "none", srcs = ["none.glsl"])
`, files{"none.glsl": "#version 450\n", "math_test.glsl": `#version 450
#include <shadec/assert.glsl>
#include <hash.glsl>
#include "math/math.glsl"
void test_right() { assert_eq(scaled(hash(0u)), 21u); }
void test_wrong() { assert_eq(halved(14u), 8u); }
`})
	m.bazel("test", "//tests:glsl", "--test_filter=right", "--test_output=errors")
	if report := m.read("bazel-testlogs/tests/glsl/test.xml"); !strings.Contains(report, `"test_right"`) || strings.Contains(report, "test_wrong") {
		t.Errorf("the filtered report is:\n%s", report)
	}
	contains(t, m.fails("test", "//tests:all", "--test_output=errors"), "tests/math_test.glsl:6:", "7", "8", "no tests", "2 fail")
}

func TestBindingsBreakTheHostWhenAUniformIsRenamed(t *testing.T) {
	m := consumer(t)
	m.appendTo("app/BUILD.bazel", `load("@rules_go//go:def.bzl", "go_binary")
load("@rules_shader//rules:defs.bzl", "shader_bindings", "shader_import")
shader_import(name = "foreign", srcs = ["assets/vs.bin"], stage = "vert")
shader_binary(name = "many", srcs = ["lit.frag"], deps = ["//lighting"], variants = {"lambert": ["one", "two"]})
[shader_bindings(name = l, language = l, namespace = "main", shaders = [":lit", ":foreign", ":many"]) for l in ["go", "c"]]
go_binary(name = "host", srcs = ["host.go", ":go"], pure = "on")
`)
	check(t, m.Write("app/host.go", `package main
func main() {
	sun := LitSun{Direction: [3]float32{0, 1, 0}}
	println("host:", sun.Direction[1] == 1, LitUnusedMapBinding, Lookup("shader=foreign").Code == LitVertSpv.Code, Lookup("lambert=two").Name)
}`))
	contains(t, m.bazel("run", "//app:host"), "host: true 1 true lit.v1.frag.spv")
	m.build("//app:c")
	judge.Run(t, m.Path("bazel-bin/app"), "gcc", "-Wall", "-Werror", "-fsyntax-only", "c.c")

	m.edit("app/lit.frag", "vec3 direction;", "vec3 toSun;")
	m.edit("app/lit.frag", "sun.direction", "sun.toSun")
	contains(t, m.fails("build", "//app:host"), "unknown field Direction")
}

func TestMetalValidatorSlot(t *testing.T) {
	m := consumer(t)
	m.edit("app/BUILD.bazel", `["spirv"]`, `["msl"]`)
	m.addPackage("metal", `load("@rules_shader//toolchains:defs.bzl", "metal_toolchain")
metal_toolchain(name = "compiler", compiler = "metal.sh")
toolchain(name = "metal", toolchain = ":compiler", toolchain_type = "@rules_shader//toolchains:metal_validator_type")`, nil)
	m.writeScript("metal/metal.sh", `for file; do :; done; echo "given $*"; grep -q metal_stdlib "$file" && exit 1`)
	m.build("//app:lit")
	contains(t, m.fails("build", "//app:lit", "--extra_toolchains=//metal"), "the Metal compiler failed", "given -fsyntax-only -x metal", "lit.frag.metal")
	m.writeScript("metal/metal.sh", `for file; do :; done; grep -q metal_stdlib "$file"`)
	contains(t, strings.Join(m.build("//app:lit", "--extra_toolchains=//metal").Actions(), " "), "ShaderValidate")
}

func TestPreview(t *testing.T) {
	m := consumer(t)
	m.appendTo("app/BUILD.bazel", `load("@rules_shader//rules:defs.bzl", "shader_preview")
shader_preview(name = "page", srcs = ["lit.frag", "lit.vert"], deps = ["//lighting"])`)
	contains(t, m.results(m.build("//app:page"))["app/page.html"], "<canvas", "#version 300 es", "float lambert(")
	m.edit("app/lit.frag", "sun.direction", "moon")
	contains(t, m.fails("build", "//app:page"), "app/lit.frag:10:")
}
