//go:build bazel && full

package e2e

import (
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/internal/judge"
)

const gazelleBuild = `load("@gazelle//:def.bzl", "gazelle_binary")

gazelle_binary(name = "gazelle", languages = ["@rules_shader//gazelle"], tags = ["manual"])
`

// gazelle runs the extension, and returns every BUILD file under src.
func (m module) gazelle() string {
	m.t.Helper()
	m.bazel("run", "//:gazelle", "--", "-repo_root="+m.Dir, m.Path("src"))
	return string(judge.Run(m.t, m.Dir, "sh", "-c", "find src -name BUILD.bazel | sort | xargs tail -v -n +1"))
}

func gazelleModule(t *testing.T) module {
	m := consumer(t)
	m.appendTo("MODULE.bazel", `bazel_dep(name = "gazelle", version = "0.55.0")`)
	check(t, m.Write("BUILD.bazel", gazelleBuild))
	return m
}

func TestGazelle(t *testing.T) {
	m := gazelleModule(t)
	for name, text := range (files{
		"common/include/util/ping.h": "#pragma once\n#include \"pong.h\"\nuint ping() { return 1u; }\n",
		"common/include/util/pong.h": "#pragma once\n#include \"ping.h\"\nuint pong() { return 2u; }\n",
		"common/include/host.h":      "int notAShader(void);\n",
		"sky/sky.vert":               m.read("app/lit.vert"),
		"sky/sky.frag":               strings.Replace(m.read("app/lit.frag"), `"light.h"`, `<light.h>`, 1),
		"sky/sky.comp":               writes("#include <util/ping.h>", "ping() + pong()"),
		"odd/odd.vert":               "#version 450\nvoid main() { gl_Position = vec4(0); }\n",
		"odd/odd.frag":               "#version 450\nlayout(location = 0) in vec4 i;\nlayout(location = 0) out vec4 o;\nvoid main() { o = i; }\n",
		"sky/sum_test.glsl":          "#version 450\n#include <shadec/assert.glsl>\nvoid test_sum() { assert_eq(1 + 1, 2); }\n",
		"post/post.glsl":             "shader Sum() {}\nprogram sum { cs(430) = Sum() : in(local_size_x = 1); };\n",
		"glow/tone.bld":              "pub fn dim(x: f64) -> f64 { x * 0.5 }\n",
		"glow/glow.bld":              "mod tone;\n#[fragment]\nfn main(uv: vec2) -> vec4 { vec4(tone::dim(uv.x), 0.0, 0.0, 1.0) }\n",
		"old/kept.comp":              writes("", "uint(LEVEL)"),
	}) {
		check(t, m.Write("src/"+name, text))
	}
	m.addPackage("src/old", `shader_binary(name = "mine", srcs = ["kept.comp"], defines = ["LEVEL=2"], deps = [
    "//lighting",
    "//math",  # keep
])
shader_binary(name = "gone", srcs = ["gone.comp"])`, nil)

	written := m.gazelle()
	contains(t, oneLine(written),
		`shader_binary( name = "sky_comp", srcs = ["sky.comp"], deps = [ "//src/common/include/util:ping_lib", "//src/common/include/util:pong_lib", ], )`,
		`shader_binary( name = "sky", srcs = [ "sky.frag", "sky.vert", ], deps = ["//lighting"], )`,
		`shader_binary( name = "odd_frag", srcs = ["odd.frag"], )`,
		`shader_test( name = "sum_test"`, `shader_technique( name = "post", src = "post.glsl", )`,
		`shader_binary( name = "glow", srcs = ["glow.bld"], deps = [":tone_lib"], )`,
		`shader_binary( name = "mine", srcs = ["kept.comp"], defines = ["LEVEL=2"], deps = [ "//math", # keep ], )`)
	if strings.Contains(written, "gone") || strings.Contains(written, "host.h") {
		t.Errorf("a rule has no shader:\n%s", written)
	}
	m.bazel("test", "//src/...", "--test_output=errors")
	equal(t, "words", compute(t, m.read("bazel-bin/src/sky/sky_comp/sky.comp.spv"), 1), []int32{3})
	equal(t, "a second run", m.gazelle(), written)
}
