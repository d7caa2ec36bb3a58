package compiler_test

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rules-shader/rules_shader/compiler"
)

var material = sources{
	"lib.h": `struct Unused { vec4 a[3]; };
const float table[2] = float[](0.25, 0.5);
float counter;
float unused(Unused u, int i) { counter += 7.5; return u.a[i].x * table[i] + gl_FragCoord.w; }
float used(float x) { return x * 2.0; }
`,
	"m.frag": `#version 450
#include "lib.h"
layout(location=0) in vec2 uv;
layout(location=0) out vec4 colour;
layout(binding=0) uniform Look { float gain; };
void main() {
  colour = vec4(used(uv.x) * gain, gl_FrontFacing, gl_FragCoord.xy);
#if FOG
  colour *= 0.5 + LEVEL;
#endif
}`,
}

var everyTarget = []string{"spirv", "glsl", "essl:310", "hlsl", "wgsl", "msl"}

func edited(s sources, file, old, replacement string) sources {
	s = maps.Clone(s)
	s[file] = strings.Replace(s[file], old, replacement, 1)
	return s
}

func TestStepsGiveTheBytesOfCompile(t *testing.T) {
	variants := []compiler.Variant{{Name: "FOG", Values: []string{"0", "1"}}, {Name: "LEVEL", Values: []string{"1", "2"}}}
	for _, options := range []compiler.Options{{}, {Debug: true, LineDirectives: true}, {Variants: variants, Debug: true}} {
		options.Targets, options.Reflect = everyTarget, true
		whole, checked := material.compile(t, options), material.checked(t, options)
		var files []compiler.File
		for i, target := range everyTarget {
			result, err := compiler.Emit(t.Context(), checked, target, options)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(string(whole.Manifests[i].JSON()), string(result.Manifests[0].JSON())); diff != "" {
				t.Errorf("%s manifest (-whole +steps):\n%s", target, diff)
			}
			files = append(files, result.Files...)
		}
		if diff := cmp.Diff(whole.Files, files); diff != "" {
			t.Errorf("(-whole +steps):\n%s", diff)
		}
	}
}

func TestIRChangesOnlyWithWhatIsUsed(t *testing.T) {
	original := material.checked(t, compiler.Options{}).IR
	for _, c := range []struct {
		file, old, replacement string
		changes                bool
	}{
		{"lib.h", "struct", "// a comment\n\n  struct", false},
		{"lib.h", "7.5", "2.0 * gl_PointCoord.x", false},
		{"lib.h", "float unused(Unused u, int i) {", "float more() { return 1.0; } float unused(Unused u, int i) { i += int(more());", false},
		{"lib.h", "a[3]", "a[4]", false},
		{"lib.h", "gl_FragCoord.w", "0.0", false},
		{"m.frag", "void main() {", "#define NOTHING\nvoid\tmain ( )\r\n{", false},
		{"lib.h", "x * 2.0", "x * 3.0", true},
		{"m.frag", "binding=0", "binding=1", true},
		{"m.frag", "void main", "layout(binding=3) uniform sampler2D idle; void main", true},
	} {
		got := edited(material, c.file, c.old, c.replacement).checked(t, compiler.Options{}).IR
		if changed := !bytes.Equal(got, original); changed != c.changes {
			t.Errorf("%q to %q: the IR changed: %t, want %t", c.old, c.replacement, changed, c.changes)
		}
	}
	if !bytes.Equal(material.checked(t, compiler.Options{Targets: everyTarget}).IR, original) {
		t.Error("the IR depends on the targets")
	}
}

func TestAnUnusedBuildLangFunctionIsNotInAShadersIR(t *testing.T) {
	glow := sources{"glow.bld": "fn spare(x: f64) -> f64 { x }\n#[fragment]\nfn main(uv: vec2) -> vec4 { vec4(uv.x, 0.0, 0.0, 1.0) }\n"}
	for target, changes := range map[string]bool{"spirv": false, "c": true} {
		options := compiler.Options{Targets: []string{target}}
		before, after := glow.checked(t, options), edited(glow, "glow.bld", "{ x }", "{ x + 1.0 }").checked(t, options)
		if changed := !bytes.Equal(before.IR, after.IR); changed != changes {
			t.Errorf("%s: the IR changed: %t, want %t", target, changed, changes)
		}
	}
}

func TestCheckReportsWhatATargetLacks(t *testing.T) {
	program := sources{"a.comp": "#version 450\nlayout(binding=0) buffer B { int n; };\nvoid main() { n = 1; }"}
	options := compiler.Options{Targets: []string{"spirv", "essl:100"}}
	pre, err := compiler.Preprocess(t.Context(), program.fs(), program.stages(), options)
	if err != nil {
		t.Fatal(err)
	}
	if _, err = compiler.Check(t.Context(), pre, options); err == nil || !strings.HasPrefix(err.Error(), "a.comp:") {
		t.Errorf("got %v, want a located error", err)
	}
}

func TestVariantsShareEqualOutputs(t *testing.T) {
	result := material.compile(t, compiler.Options{Reflect: true, Exclude: []string{"FOG=1,LEVEL=3"},
		Variants: []compiler.Variant{{Name: "FOG", Values: []string{"0", "1"}}, {Name: "LEVEL", Values: []string{"1", "2", "3"}}}})
	code := map[string][]byte{}
	for _, file := range result.Files {
		code[file.Name] = file.Code
	}
	if programs := result.Manifests[0].Programs; len(code) != 3 || len(programs) != 5 {
		t.Fatalf("got %d files for %d variants, want 3 for 5", len(code), len(programs))
	}
	for _, p := range result.Manifests[0].Programs {
		alone := material.compile(t, compiler.Options{Defines: []string{"FOG=" + p.Variant["FOG"], "LEVEL=" + p.Variant["LEVEL"]}})
		if !bytes.Equal(code[p.Files["frag"]], alone.Files[0].Code) {
			t.Errorf("%v maps to %s, which is not its output", p.Variant, p.Files["frag"])
		}
	}
}

func TestAnErrorNamesItsVariantsOnce(t *testing.T) {
	lines := edited(material, "m.frag", "0.5", "haze").failure(t, compiler.Options{
		Variants: []compiler.Variant{{Name: "FOG", Values: []string{"0", "1"}}, {Name: "LEVEL", Values: []string{"1", "2", "3"}}}})
	if len(lines) != 2 || !strings.HasPrefix(lines[0], "m.frag:9:") || !strings.HasSuffix(lines[1], "in the 3 variants with FOG=1") {
		t.Errorf("got %q", lines)
	}
}

func TestWrongOptions(t *testing.T) {
	many := make([]compiler.Variant, 64)
	for i := range many {
		many[i] = compiler.Variant{Name: strings.Repeat("V", i+1), Values: []string{"0", "1"}}
	}
	for _, options := range []compiler.Options{
		{Targets: []string{"dxil"}}, {Targets: []string{"essl:200"}}, {Env: "metal"}, {Std: "451"}, {Stage: "pixel"}, {Language: "cg"},
		{SPIRVVersion: "spv2.0"}, {ClipDepth: "reversed"}, {Variants: many}, {Exclude: []string{"A=1"}},
		{Variants: []compiler.Variant{{Name: "A", Values: []string{"1", "1"}}}},
	} {
		var usage *compiler.UsageError
		if _, err := compiler.Compile(t.Context(), material.fs(), material.stages(), options); !errors.As(err, &usage) {
			t.Errorf("%+v: got %v, want a usage error", options, err)
		}
	}
}

func TestOtherLanguagesAreRefusedByName(t *testing.T) {
	for file, name := range map[string]string{"a.hlsl": "HLSL", "a.vert.HLSL": "HLSL", "a.slang": "Slang"} {
		if lines := (sources{file: "float4 main() : SV_Target { return 0; }"}).failure(t, compiler.Options{}); !strings.Contains(lines[0], name+" is not an input") {
			t.Errorf("%s: got %q", file, lines)
		}
	}
}

func TestConcurrentUseAndCancellation(t *testing.T) {
	options := compiler.Options{Targets: everyTarget, Cache: new(compiler.Cache)}
	want := material.compile(t, compiler.Options{Targets: everyTarget}).Files
	var running sync.WaitGroup
	for range 8 {
		running.Go(func() {
			if result, err := compiler.Compile(t.Context(), material.fs(), material.stages(), options); err != nil || !cmp.Equal(want, result.Files) {
				t.Errorf("a concurrent compilation differs; error %v", err)
			}
		})
	}
	running.Wait()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := compiler.Compile(ctx, material.fs(), material.stages(), options); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v after cancellation", err)
	}
}

// Bazel shows only the failing action's messages, and -w hides warnings.
func TestCheckNamesAnIgnoredExtension(t *testing.T) {
	s := sources{
		"grid.h": "#extension GL_VENDOR_grids : enable\n",
		"a.comp": "#version 460\n#include \"grid.h\"\n#include \"grid.h\"\nuniform grid<float, 2> g;\nvoid main() { missing; }",
	}
	options := compiler.Options{NoWarnings: true}
	pre, err := compiler.Preprocess(t.Context(), s.fs(), s.stages(), options)
	if err != nil {
		t.Fatal(err)
	}
	_, err = compiler.Check(t.Context(), pre, options)
	var failure *compiler.Error
	if !errors.As(err, &failure) {
		t.Fatalf("got %v, want an error in the sources", err)
	}
	first := failure.Diagnostics[0]
	if first.Line != 4 || len(first.Notes) != 1 || first.Notes[0].Path != "grid.h" || strings.Count(err.Error(), "GL_VENDOR_grids is not supported") != 1 {
		t.Errorf("want the extension named once, in a note on line 4's error:\n%v", err)
	}
}
