//go:build bazel

package e2e

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/internal/judge"
)

func TestLibrariesAcrossPackagesAndModules(t *testing.T) {
	m := consumer(t)
	results := m.results(m.build("//app:values"))
	equal(t, "words", compute(t, results["app/values/values.comp.spv"], 3), []int32{(40 + 2) * 3, 31 + 7, 10 + 5})
}

func TestDataRootpathAndOuts(t *testing.T) {
	contains(t, consumer(t).bazel("test", "//app:runfiles_test", "--test_output=errors"), "PASSED")
}

func TestOutputNamesAndStages(t *testing.T) {
	m := consumer(t)
	fragment := "#version 450\nlayout(location = 0) out vec4 c;\nvoid main() { c = vec4(1); }\n"
	m.addPackage("names", `
shader_binary(name = "short", srcs = ["a.vs", "a.fs"])
shader_binary(name = "double", srcs = ["b.frag.glsl", "unused.glsl"])
shader_binary(name = "pragma", srcs = ["c.glsl"], hdrs = ["unused.glsl"])
shader_binary(name = "attribute", srcs = ["d.txt"], stage = "fragment", std = "450core", copts = ["-DONE=1"])
shader_binary(name = "odd", srcs = ["sp ace é.frag"], target_env = "vulkan1.2")
shader_binary(name = "generated", srcs = [":make"])
genrule(name = "make", srcs = ["a.fs"], outs = ["e.frag"], cmd = "cp $< $@", tags = ["host"])
`, files{
		"a.vs": "#version 450\nvoid main() { gl_Position = vec4(0); }\n", "a.fs": fragment,
		"b.frag.glsl": fragment, "unused.glsl": "not GLSL", "sp ace é.frag": fragment,
		"c.glsl": writes("#pragma shader_stage(compute)", "1u"),
		"d.txt":  "layout(location = 0) out vec4 c;\nvoid main() { c = vec4(ONE); }\n",
	})
	results := m.results(m.rebuild("names"))
	equal(t, "outputs", names(results), []string{
		"names/attribute/d.frag.spv", "names/double/b.frag.spv", "names/generated/e.frag.spv", "names/odd/sp ace é.frag.spv",
		"names/pragma/c.spv", "names/short/a.frag.spv", "names/short/a.vert.spv",
	})
	for name, want := range (files{
		"short/a.vert": "OpEntryPoint Vertex", "short/a.frag": "OpEntryPoint Fragment",
		"pragma/c": "OpEntryPoint GLCompute", "odd/sp ace é.frag": "Version: 1.5",
	}) {
		contains(t, judge.Disassemble(t, []byte(results["names/"+name+".spv"])), want)
	}
}

func TestProvider(t *testing.T) {
	m := consumer(t)
	check(t, m.Write("list/list.bzl", `load("@rules_shader//rules:providers.bzl", "ShaderInfo")
def _impl(ctx):
    out = ctx.actions.declare_file("list.json")
    ctx.actions.write(out, json.encode([
        [o.file.short_path, o.stage, o.target, o.entry, o.reflection.short_path] for o in ctx.attr.shader[ShaderInfo].outputs
    ]))
    return [DefaultInfo(files = depset([out]))]
listing = rule(_impl, attrs = {"shader": attr.label()})
`))
	m.appendTo("app/BUILD.bazel", `load("//list:list.bzl", "listing")`+"\n"+`listing(name = "list", shader = ":lit")`)
	m.addPackage("list", "", nil)
	var got [][]string
	check(t, json.Unmarshal([]byte(m.results(m.build("//app:list"))["app/list.json"]), &got))
	equal(t, "outputs", got, [][]string{
		{"app/lit/lit.frag.spv", "frag", "spirv", "main", "app/lit/spirv.json"},
		{"app/lit/lit.vert.spv", "vert", "spirv", "main", "app/lit/spirv.json"},
	})
	contains(t, m.results(m.build("//app:lit", "--output_groups=reflection"))["app/lit/spirv.json"], `"direction"`, `"unusedMap"`)
}

func TestMistakesInBuildFiles(t *testing.T) {
	m := consumer(t)
	m.addPackage("mistakes", `
shader_binary(name = "target", srcs = ["a.comp"], targets = ["dxil"])
shader_binary(name = "count", srcs = ["a.comp"], outs = ["one", "two"])
shader_binary(name = "escape", srcs = ["a.comp"], includes = ["../.."])
shader_binary(name = "twice", srcs = ["a.comp"], targets = ["spirv", "spirv"])
shader_binary(name = "flag", srcs = ["a.comp"], copts = ["-o", "elsewhere"])
shader_binary(name = "hidden", srcs = ["a.comp", "b.glsl"])
shader_library(name = "header", srcs = ["h.glsl"], standalone = True)
`, files{"a.comp": writes("", "1u"), "b.glsl": writes("#pragma shader_stage(compute)", "1u"), "h.glsl": "float f() { return missing; }\n"})
	contains(t, m.fails("build", "--keep_going", "//mistakes:all"),
		`unknown target "dxil"`, "want 1 names", `"../.." is outside the repository`, "each once",
		"unknown flag -o", "mistakes/b.glsl: error: this is a shader", "mistakes/h.glsl:1:20: error:")
}

func TestBuildSettings(t *testing.T) {
	m := consumer(t)
	fragment := func(flags ...string) string {
		log := m.build(append(flags, "//app:lit")...)
		return judge.Disassemble(t, []byte(m.results(log)["app/lit/lit.frag.spv"]))
	}
	if plain := fragment(); strings.Contains(plain, "OpLine") || !strings.Contains(plain, "OpFunctionCall") {
		t.Errorf("the default build has lines, or is optimised:\n%s", plain)
	}
	debug := fragment("-c", "dbg")
	contains(t, debug, "OpLine", `"app/lit.frag"`, `"lighting/include/light.h"`)
	if strings.Contains(debug, "bazel-out") || strings.Contains(debug, m.Dir) {
		t.Errorf("debug information shows where the build ran:\n%s", debug)
	}
	optimised := fragment("-c", "opt")
	contains(t, optimised, `"unusedMap"`, "%unusedMap Binding 1", `"direction"`)
	if strings.Contains(optimised, "OpFunctionCall") {
		t.Errorf("-c opt inlined nothing:\n%s", optimised)
	}
	const setting = "--@rules_shader//rules:"
	equal(t, "settings against -c opt", fragment("-c", "dbg", setting+"debug=off", setting+"optimize=performance"), optimised)
	contains(t, fragment(setting+"copts=-Dsun=star"), `"star"`)
}

func TestCommandGivesTheSameBytes(t *testing.T) {
	m := consumer(t)
	shadec := filepath.Join(t.TempDir(), "shadec")
	judge.Run(t, judge.Root(t), "go", "build", "-o", shadec, "./tools/shadec")
	results := m.results(m.build("//app:lit"))
	check(t, m.Write("math/table.inc", m.read("bazel-bin/math/table.inc")))
	judge.Run(t, m.Dir, shadec, "-I.", "-Ilighting/include", "-DSCALE=3u", "app/lit.frag", "app/lit.vert", "-o", "out/")
	equal(t, "outputs", results, files{"app/lit/lit.frag.spv": m.read("out/lit.frag.spv"), "app/lit/lit.vert.spv": m.read("out/lit.vert.spv")})
}

func TestImportedModulesAreValidated(t *testing.T) {
	m := consumer(t)
	m.addPackage("imported", `
shader_import(name = "good", srcs = ["a.comp.spv"], target_env = "vulkan1.2")
shader_import(name = "too_new", srcs = ["a.comp.spv"])
`, files{"a.comp": writes("", "1u")})
	judge.Run(t, m.Path("imported"), "glslc", "-c", "--target-env=vulkan1.2", "a.comp")
	m.build("//imported:good")
	contains(t, m.fails("build", "//imported:too_new"), "imported/a.comp.spv: error: spirv-val", "Invalid SPIR-V binary version 1.5")
}
