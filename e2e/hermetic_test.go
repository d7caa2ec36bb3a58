//go:build bazel

package e2e

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

// strategies are the ways in which an action can run on this machine.
var strategies = []struct {
	name, runner string
	flags        []string
}{
	{"worker", "worker", nil},
	{"sandboxed worker", "worker", []string{"--experimental_worker_multiplex_sandboxing", "--worker_sandboxing", "--experimental_worker_cancellation"}},
	{"plain process", "sandbox", []string{"--spawn_strategy=sandboxed"}},
}

func TestEveryStrategyGivesTheSameBytes(t *testing.T) {
	m := consumer(t)
	m.build("//app:values", "//app:lit")
	var first files
	for _, strategy := range strategies {
		log := m.rebuild("app", strategy.flags...)
		ran := 0
		for runner, count := range log.Runners() {
			if strings.HasSuffix(runner, strategy.runner) {
				ran += count
			}
		}
		equal(t, "actions run as a "+strategy.name, ran, 3*4)
		if first == nil {
			first = m.results(log)
		}
		equal(t, "outputs of a "+strategy.name, m.results(log), first)
	}
}

func TestUndeclaredIncludeFails(t *testing.T) {
	m := consumer(t)
	m.addPackage("undeclared", `
shader_binary(name = "beside", srcs = ["beside.comp"])
shader_binary(name = "absolute", srcs = ["absolute.comp"])
shader_binary(name = "library", srcs = ["library.comp"])
`, files{
		"near.glsl":     "",
		"beside.comp":   writes(`#include "near.glsl"`, "1u"),
		"absolute.comp": writes(`#include "`+m.Path("undeclared/near.glsl")+`"`, "1u"),
		"library.comp":  writes(`#include "../noise/seed.glsl"`, "1u"),
	})
	for _, strategy := range strategies {
		log := m.fails(append([]string{"build", "--keep_going", "//undeclared:all"}, strategy.flags...)...)
		contains(t, log, "undeclared/beside.comp:2:", "near.glsl", "srcs of //undeclared:beside", "deps",
			"undeclared/absolute.comp:2:", "undeclared/library.comp:2:")
	}
}

func TestActionsUseNoShellHostPathOrEnvironment(t *testing.T) {
	log := string(consumer(t).bazel("aquery", "--output=jsonproto", "--include_param_files", `mnemonic("Shader.*", //app:lit)`))
	var graph struct {
		Actions []struct {
			Mnemonic             string
			Arguments            []string
			EnvironmentVariables []any
		}
	}
	check(t, json.NewDecoder(strings.NewReader(log[strings.Index(log, "{\n"):])).Decode(&graph))
	var mnemonics []string
	for _, action := range graph.Actions {
		mnemonics = append(mnemonics, action.Mnemonic)
		absolute := func(arg string) bool {
			return strings.HasPrefix(arg, "/") || strings.Contains(arg, "=/") && !strings.HasPrefix(arg, "--label=")
		}
		if len(action.EnvironmentVariables) > 0 || !strings.HasSuffix(action.Arguments[0], "/worker") || slices.ContainsFunc(action.Arguments, absolute) {
			t.Errorf("not hermetic: %+v", action)
		}
	}
	slices.Sort(mnemonics)
	equal(t, "actions", mnemonics, []string{"ShaderCheck", "ShaderEmit", "ShaderPreprocess", "ShaderValidate"})
}

func TestEarlyCutOff(t *testing.T) {
	m := consumer(t)
	m.build("//app:values")
	for _, edit := range []struct {
		what, file, old, new string
		reruns               bool
	}{
		{"a library's comment", "math/math.glsl", "// Scales a value.", "// Scales\n// a value.", false},
		{"a shader's comment", "app/values.comp", "void main", "/* The\nkernel. */ void main", false},
		{"a function that is not called", "math/math.glsl", "x / 2u", "uint(sqrt(float(x)) * 0.25)", false},
		{"a macro that is not used", "app/BUILD.bazel", `"OWN=5u"`, `"OWN=5u", "OTHER"`, false},
		{"a function that is called", "math/math.glsl", "x * SCALE", "x + SCALE", true},
	} {
		m.edit(edit.file, edit.old, edit.new)
		ran := m.build("//app:values").Actions()
		for step, want := range map[string]bool{"Preprocess": true, "Emit": edit.reruns, "Validate": edit.reruns} {
			equal(t, step+" ran after editing "+edit.what, slices.Contains(ran, "//app:values Shader"+step), want)
		}
	}
	equal(t, "words", compute(t, m.read("bazel-bin/app/values/values.comp.spv"), 3), []int32{42 + 3, 38, 15})
}
