package compiler_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rules-shader/rules_shader/compiler"
)

func TestScan(t *testing.T) {
	type summary = compiler.Summary
	named := func(names ...string) compiler.Reference { return compiler.Reference{Names: names} }
	for _, test := range []struct {
		file, text string
		want       summary
	}{
		{"a.vs", "#if 0\n#include \"x\\y.h\"\n#endif\n#include <z>\n// #include \"no\"", summary{
			Kind: compiler.StageSource, Stage: "vert", References: []compiler.Reference{named("x/y.h"), {Names: []string{"z"}, Angled: true}}}},
		{"a.glsl", "\xef\xbb\xbf# pragma shader_stage ( compute )\r\n", summary{Kind: compiler.StageSource, Stage: "comp"}},
		{"a.glsl", "/* it's\n#pragma shader_stage(compute)\nvoid test_x() {} */ \xff\x00", summary{}},
		{"a.glsl", "void test_sum() {}", summary{HasTests: true}},
		{"a.glsl", "shader S() {}\nprogram p { vs(330) = S(); };", summary{Kind: compiler.EffectSource}},
		{"a.bld", "mod m;\n#[test]\nfn t() {}", summary{HasTests: true, References: []compiler.Reference{named("m.bld", "m/mod.bld")}}},
		{"a.bld", "#[fragment]\nfn main() {}", summary{Kind: compiler.ProgramSource}},
		{"a.segments.json", `{"templates": {"t": {"src": "t.fp"}}}`, summary{Kind: compiler.ProgramSource, References: []compiler.Reference{named("t.fp")}}},
	} {
		if diff := cmp.Diff(test.want, compiler.Scan(test.file, []byte(test.text))); diff != "" {
			t.Errorf("%s holding %q (-want +got):\n%s", test.file, test.text, diff)
		}
	}
}

func TestIsSource(t *testing.T) {
	for file, want := range map[string]bool{"a.frag": true, "a.cs.glsl": true, "a.bld": true, "a.cs": false, "a.h": false, "a.frag.hlsl": false, "a.frag.spv": false} {
		if got := compiler.IsSource(file); got != want {
			t.Errorf("IsSource(%q) = %v", file, got)
		}
	}
}
