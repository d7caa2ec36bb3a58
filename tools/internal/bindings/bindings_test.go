package bindings

import (
	"encoding/hex"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

// awkwardText would end a literal or a comment in some language, if it were not escaped.
const awkwardText = "\"\\ */ ??/ `${x}` é\u2028😀\t\r\n"

func compile(t *testing.T, name, source string, variants ...compiler.Variant) Shader {
	t.Helper()
	fsys := fstest.MapFS{name + ".comp": {Data: []byte(source)}}
	result, err := compiler.Compile(t.Context(), fsys, []string{name + ".comp"}, compiler.Options{Variants: variants, Reflect: true})
	if err != nil {
		t.Fatal(err)
	}
	return FromResult(name, result)[0]
}

func generate(t *testing.T, shaders []Shader, options Options) Output {
	t.Helper()
	output, err := Generate(shaders, options)
	if err != nil {
		t.Fatal(err)
	}
	return output
}

func testdata(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestHostsFillStructsThatTheGPUReads(t *testing.T) {
	note := Imported("note", "note.frag.hlsl", "frag", awkwardText, []byte(awkwardText))
	note.Manifest.Target = "hlsl:5.0"
	shaders := []Shader{note, compile(t, "probe", string(testdata(t, "probe.comp")), compiler.Variant{Name: "WIDE", Values: []string{"0", "1"}})}

	const strict = " -Wall -Wextra -Werror -pedantic -fsanitize=undefined host.c bindings.c other.c -o host"
	for _, host := range []struct{ language, suffix, build, run string }{
		{"c", ".c", "gcc -std=c99" + strict, "./host"},
		{"cpp", ".c", "g++ -x c++ -std=c++11" + strict, "./host"},
		{"go", ".go", "go build -o host host.go bindings.go", "./host"},
		{"rust", ".rs", "rustc --edition=2021 -Dwarnings host.rs", "./host"},
		{"typescript", ".ts", "tsc --strict --noUncheckedIndexedAccess --skipLibCheck --target es2020 --module commonjs host.ts", "node host.js"},
	} {
		t.Run(host.language, func(t *testing.T) {
			dir := t.TempDir()
			judge.WriteFile(t, dir, "host"+host.suffix, testdata(t, "host"+host.suffix))
			for file, namespace := range map[string]string{"bindings": "app", "other": "other"} {
				if host.language == "go" {
					namespace = "main"
				}
				output := generate(t, shaders, Options{host.language, namespace, file + ".h"})
				judge.WriteFile(t, dir, file+host.suffix, output.Source)
				judge.WriteFile(t, dir, file+".h", output.Header)
			}
			judge.Run(t, dir, "sh", "-c", host.build)
			runProbe(t, strings.Split(string(judge.Run(t, dir, "sh", "-c", host.run)), "\n"))
		})
	}
}

// runProbe takes a host's lines: the module, the text, two buffers, and the slots.
func runProbe(t *testing.T, lines []string) {
	var data [4][]byte
	for i := range data {
		data[i], _ = hex.DecodeString(lines[i])
	}
	if string(data[1]) != awkwardText {
		t.Errorf("the text came out as %q", data[1])
	}
	scene := judge.Resource{Kind: judge.UniformBuffer, Data: data[2]}
	particles := judge.Resource{Kind: judge.StorageBuffer, Data: data[3]}
	var constant uint32
	if _, err := fmt.Sscan(lines[4], &scene.Binding, &particles.Set, &particles.Binding, &constant); err != nil {
		t.Fatal(err)
	}
	got := judge.Compute(t, []judge.Dispatch{{Module: data[0], Inputs: judge.Inputs{
		Resources:      []judge.Resource{{Kind: judge.StorageBuffer, Data: make([]byte, 12*4)}, scene, particles},
		Specialization: map[uint32]uint32{constant: 100},
	}}})[0]
	if diff := cmp.Diff([]int32{101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112}, got); diff != "" {
		t.Errorf("words (-want +got):\n%s", diff)
	}
}

func TestLayoutThatNoHostHasIsRefused(t *testing.T) {
	shader := compile(t, "tight", `#version 450
#extension GL_EXT_scalar_block_layout : require
struct Pair { double wide; float narrow; };
layout(scalar, binding = 0) buffer Tight { Pair pair; float after; };
void main() { after = pair.narrow; }`)
	shader.Manifest.Files[0].Resources[0].Block.Members[1].Offset = 12
	_, err := Generate([]Shader{shader}, Options{Language: "rust"})
	if err == nil || !strings.Contains(err.Error(), "TightTight.after at offset 12") {
		t.Errorf("got %v", err)
	}
}

func TestNames(t *testing.T) {
	taken := namer{}
	var got []string
	for _, text := range []string{"lightCount", "light_count", "MVPMatrix", "2d/é.frag", "", "uv0", "uv_0"} {
		n := taken.claim(words(text))
		got = append(got, n.camel()+" "+n.upper())
	}
	want := []string{"LightCount LIGHT_COUNT", "LightCount2 LIGHT_COUNT_2", "MvpMatrix MVP_MATRIX", "N2dFrag N_2D_FRAG", "N N", "Uv0 UV0", "Uv02 UV_0_2"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("names (-want +got):\n%s", diff)
	}
}
