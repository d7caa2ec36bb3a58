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

	runHosts(t, shaders, func(suffix string) []byte { return testdata(t, "host"+suffix) }, runProbe)
}

// runHosts builds and runs a program in each language, and checks the lines that it prints.
func runHosts(t *testing.T, shaders []Shader, source func(suffix string) []byte, check func(*testing.T, []string)) {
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
			judge.WriteFile(t, dir, "host"+host.suffix, source(host.suffix))
			for file, namespace := range map[string]string{"bindings": "app", "other": "other"} {
				if host.language == "go" {
					namespace = "main"
				}
				output := generate(t, shaders, Options{host.language, namespace, file + ".h"})
				judge.WriteFile(t, dir, file+host.suffix, output.Source)
				judge.WriteFile(t, dir, file+".h", output.Header)
			}
			judge.Run(t, dir, "sh", "-c", host.build)
			check(t, strings.Split(string(judge.Run(t, dir, "sh", "-c", host.run)), "\n"))
		})
	}
}

func TestDefaultsReachTheGPU(t *testing.T) {
	const head = "#version 450\n#extension GL_EXT_shader_explicit_arithmetic_types : require\n"
	fsys := fstest.MapFS{
		"a.vert": {Data: []byte(head + `uniform float depth = 0.5, gain;
			void main() { gl_Position = vec4(vec2(gl_VertexID / 2, gl_VertexID % 2) * 4.0 - 1.0, depth * gain, 1); }`)},
		"a.frag": {Data: []byte(head + `struct Light { bool on; vec2 at[2]; };
			uniform float gain = 2.0, unset, far = 1.0 / 0.0, tiny = -1e-30, minus = -0.0; uniform mat3x2 m = mat3x2(1, 2, 3, 4, 5, 6);
			uniform Light lights[2] = Light[](Light(false, vec2[](vec2(7), vec2(8))), Light(true, vec2[](vec2(9), vec2(10, 11))));
			uniform int type = -2147483647 - 1; uniform uint64_t big = 18446744073709551613ul; uniform double third = 1.0lf / 3.0lf;
			uniform f16vec2 halves = f16vec2(-1.5, 1.0 / 65536.0);
			out vec4 o;
			void main() {
				o.r = float(gain == 2.0 && unset == 0.0 && isinf(far) && far > 0.0 && tiny == -1e-30 && floatBitsToUint(minus) == 0x80000000u);
				o.g = float(m == mat3x2(1, 2, 3, 4, 5, 6) && !lights[0].on && lights[1].on && lights[0].at[1].x == 8.0 && lights[1].at[1] == vec2(10, 11));
				o.b = float(type == -2147483647 - 1 && big == 18446744073709551613ul && third == 1.0lf / 3.0lf && packFloat2x16(halves) == 0x0100be00u);
				o.a = gl_FragCoord.z; }`)},
	}
	result, err := compiler.Compile(t.Context(), fsys, []string{"a.vert", "a.frag"}, compiler.Options{Env: "opengl", Targets: []string{"spirv:vulkan1.1"}, Reflect: true})
	if err != nil {
		t.Fatal(err)
	}
	hosts := map[string]string{
		".c": `#include <stdio.h>
			#include "bindings.h"
			int main(void) { for (size_t i = 0; i < sizeof(app_a_uniforms); i++) printf("%02x", ((const unsigned char *)&app_a_uniforms_defaults)[i]); }
			`,
		".go": `package main; import ("fmt"; "unsafe")
			func main() { v := AUniformsDefaults(); fmt.Printf("%x", unsafe.Slice((*byte)(unsafe.Pointer(&v)), unsafe.Sizeof(v))) }`,
		".rs": `#[allow(dead_code)] mod bindings; use bindings::AUniforms;
			fn main() { let bytes: [u8; size_of::<AUniforms>()] = unsafe { core::mem::transmute(AUniforms::default()) };
				for b in bytes { print!("{:02x}", b); } } use core::mem::size_of;`,
		".ts": `import * as b from "./bindings"; const bytes = new Uint8Array(b.A_UNIFORMS_SIZE);
			b.writeAUniforms(new DataView(bytes.buffer), 0, b.A_UNIFORMS_DEFAULTS);
			console.log(Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));`,
	}
	code := map[string][]byte{result.Files[0].Stage: result.Files[0].Code, result.Files[1].Stage: result.Files[1].Code}
	runHosts(t, FromResult("a", result), func(suffix string) []byte { return []byte(hosts[suffix]) }, func(t *testing.T, lines []string) {
		data, _ := hex.DecodeString(lines[0])
		got := judge.Render(t, []judge.Draw{{Vertex: code["vert"], Fragment: code["frag"], Width: 1, Height: 1,
			Inputs: judge.Inputs{Resources: []judge.Resource{{Kind: judge.UniformBuffer, Data: data}}}}})[0]
		if judge.PixelDifference(got, []byte{255, 255, 255, 255}) != 0 {
			t.Errorf("got %v from %s", got, lines[0])
		}
	})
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
