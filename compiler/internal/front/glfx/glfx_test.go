package glfx_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

func compileText(text string, options compiler.Options) (*compiler.Result, error) {
	return compiler.Compile(context.Background(), fstest.MapFS{"e.glfx": {Data: []byte(text)}}, []string{"e.glfx"}, options)
}

// compile goes through the three steps, as the rules do, and checks that one step gives the same.
func compile(t testing.TB, files fs.FS, name, target string, options compiler.Options) *compiler.Result {
	t.Helper()
	ctx := context.Background()
	options.Targets, options.Language = []string{target}, "glfx"
	whole, err := compiler.Compile(ctx, files, []string{name}, options)
	if err != nil {
		t.Fatal(err)
	}
	result, err := compiler.Emit(ctx, check(t, files, name, options), target, options)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(whole.Files, result.Files); diff != "" {
		t.Fatal(diff)
	}
	return result
}

func check(t testing.TB, files fs.FS, name string, options compiler.Options) *compiler.Checked {
	t.Helper()
	preprocessed, err := compiler.Preprocess(context.Background(), files, []string{name}, options)
	if err != nil {
		t.Fatal(err)
	}
	checked, err := compiler.Check(context.Background(), preprocessed, options)
	if err != nil {
		t.Fatal(err)
	}
	return checked
}

func codeOf(r *compiler.Result) map[string][]byte {
	code := map[string][]byte{}
	for _, f := range r.Files {
		code[f.Name] = f.Code
	}
	return code
}

func TestStages(t *testing.T) {
	all := map[string][]byte{}
	for _, name := range []string{"base.glfx", "late.glfx"} {
		maps.Copy(all, codeOf(compile(t, os.DirFS("testdata"), name, "spirv", compiler.Options{})))
	}
	judge.ValidateSPIRV(t, []string{"--target-env", "vulkan1.0"}, all)
	// A leading ! marks what must be absent.
	for file, wants := range map[string][]string{
		"Plain.vert.spv":                {"%c_at Location 1", "%c_frame Location 2", "%c_weights Location 5", "%c_lamp_at Location 7", "%c_bones Location 8", "!depthHere", "!emitCorner", "!shadows"},
		"Plain.frag.spv":                {"OpKill", "%t_albedo Location 0", "%t_normal Location 1", "%shadows Binding 3", "!others", "!%lit"},
		"Legacy.frag.spv":               {"DepthLess"},
		"Scenery.Ground.all.tesc.spv":   {"OutputVertices 3"},
		"Scenery.Ground.all.tese.spv":   {"SpacingEqual", "VertexOrderCw"},
		"Scenery.Ground.all.geom.spv":   {"Invocations 2", "OutputTriangleStrip", "OpEmitVertex"},
		"Scenery.Ground.depth.frag.spv": {"EarlyFragmentTests"},
		"Count.eight.comp.spv":          {"LocalSize 8 1 1"},
		"Count.four.comp.spv":           {"LocalSize 4 2 1"},
		"Count.two.comp.spv":            {"LocalSize 2 1 1"},
		"draw.plain.vert.spv":           {"%c_at Location 0", "%c_st Location 1", "BuiltIn VertexIndex", "BuiltIn Position", "OpFMul"},
		"draw.plain.frag.spv":           {"%vert_TEXCOORD1 Flat", "Binding 1"},
		"draw.copied.geom.spv":          {"%main Triangles", "OutputVertices 3", "BuiltIn PrimitiveId", "OpEndPrimitive"},
		"draw.copied.frag.spv":          {"%result_glow Location 1", "%result_colour Location 0", "BuiltIn FragCoord", "BuiltIn FragDepth"},
	} {
		text := judge.Disassemble(t, all[file])
		for _, want := range wants {
			if word, absent := strings.CutPrefix(want, "!"); strings.Contains(text, word) == absent {
				t.Errorf("%s: want %s", file, want)
			}
		}
	}
}

func TestManifest(t *testing.T) {
	programs := compile(t, os.DirFS("testdata"), "late.glfx", "spirv", compiler.Options{}).Manifests[0].Programs
	var got, want any
	err := errors.Join(json.Unmarshal(programs[0].Details, &got), json.Unmarshal([]byte(`{
		"shaders": {"vert": "Move", "frag": "Show"},
		"states": {
			"rasterizer": {"name": "Both", "values": {"CullMode": "NONE"}},
			"depthStencil": {"name": "ReadOnly", "values": {"DepthWriteMask": "ZERO", "DepthFunc": "LESS_EQUAL"}},
			"stencilRef": 3,
			"blend": {"name": "Glow", "values": {"BlendEnable[0]": true, "SrcBlend": "ONE", "DestBlend": "ONE", "RenderTargetWriteMask[1]": 15}},
			"blendFactor": [0, 0.5, 0, 1],
			"sampleMask": 4294967295
		},
		"samplers": [{"name": "soft", "values": {"Filter": "MIN_MAG_MIP_LINEAR", "AddressU": "CLAMP", "MipLODBias": -0.5}}]
	}`), &want))
	if diff := cmp.Diff(want, got); err != nil || diff != "" || len(programs) != 2 || programs[1].Technique != "draw" || programs[1].Pass != "copied" {
		t.Errorf("%v %s\n%+v", err, diff, programs)
	}
}

func TestComputeValues(t *testing.T) {
	result, err := compileText(`
		layout(std430, binding = 0) buffer Out { int r[]; };
		groupshared uint cells[2];
		static const float half_ = 0.5;
		inline float frac(float x) { return 7.0; }
		[numthreads(2, 1, 1)]
		shader void Run(uint3 at : SV_DispatchThreadID, int lane : SV_GroupIndex) {
			cells[lane] = at.x + 10u;
			GroupMemoryBarrierWithGroupSync();
			r[lane] = int(cells[1 - lane]);
			float2 v = mul(mat2(0, 1, 1, 0) + mat2(1), float2(1, 2) + saturate(float2(-3, saturate(5.0))));
			float lerp = lerp(2.0, 4.0, half_);
			r[2] = int(v.x);
			r[3] = int(lerp + frac(0.5));
			r[4] = asint(asfloat(0x40000000u) * 2.0) >> 23;
		}
		technique t { pass { SetComputeShader(CompileShader(cs_5_0, Run())); } }`, compiler.Options{})
	if err != nil {
		t.Fatal(err)
	}
	words := judge.Compute(t, []judge.Dispatch{{Module: codeOf(result)["t.p0.comp.spv"]}})[0]
	if diff := cmp.Diff([]int32{11, 10, 4, 10, 129}, words[:5]); diff != "" {
		t.Error(diff)
	}
}

func TestErrors(t *testing.T) {
	const use = "\nprogram P { vs(330) = V(); }"
	const pass = "shader V() {}\nBlendState B {}; VertexShader v = CompileShader(vs_5_0, V());\ntechnique T { pass p {\n"
	for _, c := range []struct{ text, want string }{
		{"", "the effect has no technique"},
		{"shader VS() {}\nshader Vertex() {}\nprogram P { vs(330) = Vertx(); }", "3:23: error: there is no shader 'Vertx'|did you mean 'Vertex'?"},
		{"void V() {}" + use, "2:23: error: there is no shader 'V'|1:1: note: this function lacks"},
		{use + "\nshader V() {}", "too late for this pass"},
		{"shader V() { gl_Position = late; }" + use + "\nuniform vec4 late;", "1:28: error: 'late' is not declared"},
		{"float f() { return gl_FragCoord.x; }\nshader V() { f(); }" + use, "1:20: error:"},
		{"float unused() { return missing; }\nshader V() {}" + use, "1:25: error: 'missing' is not declared"},
		{"#define N\nshader V() { x; }\nprogram A { vs(330) = V(); }\nprogram B { vs(400) = V(); }\n#ifdef GL_ES\n#endif", "2:14: error: 'x'"},
		{"shader V(out vec2 a) {}\nshader F(in vec3 a, out vec3 c) { c = a; }\nprogram P { vs(330) = V(); fs(330) = F(); }", "2:18: error:"},
		{"uniform float x\nshader V() {}" + use, "1:15: error: expected ';'"},
		{"shader V() {" + use, "1:12: error: this '{' has no '}'"},
		{"shader V(inout vec2 a) {}" + use, "1:21: error: parameter 'a' must be either in or out"},
		{"shader V(in vec2) {}" + use, "1:17: error: expected a name, found ')'"},
		{"shader V(float d : SV_Depth) {}" + use, "1:20: error: the semantic 'SV_Depth' is not supported on an input of a vertex shader"},
		{"struct S { vec4 a : TEXCOORD; vec4 b : TEXCOORD0; };\nshader void V(out S s) {}" + use, "1:36: error: 'b' has the same semantic"},
		{"struct S { S a; };\nshader V(in S s) {}" + use, "2:15: error: 's' has too many members"},
		{"[domain(\"tri\")] shader V() {}" + use, "1:2: error: the attribute 'domain' is not supported"},
		{"uniform Texture2D t;", "1:9: error: the HLSL resource type 'Texture2D'"},
		{"RWStructuredBuffer<float> b;", "1:1: error: the HLSL resource type 'RWStructuredBuffer'"},
		{"shader V() { t.Sample(s, p); }", "1:16: error: the HLSL method 'Sample'"},
		{"sampler { Dim = 3; Array = 1; } s;", "1:1: error: these keys describe a sampler3DArray"},
		{"BlendState B { SrcBlnd = ONE; };", "1:16: error: BlendState has no key 'SrcBlnd'|did you mean 'SrcBlend'?"},
		{"BlendState B { BlendEnable[8] = TRUE; };", "render targets are numbered from 0 to 7"},
		{"RasterizerState R { CullMode = BOTH; };", "1:32: error: 'CullMode' cannot be 'BOTH'"},
		{pass + "vs(335) = V(); } }", "4:4: error: there is no GLSL version 335"},
		{pass + "xs(330) = V(); } }", "4:1: error: a pass has no statement 'xs'"},
		{pass + "vs(330) = V(); SetVertexShader(v); } }", "4:16: error: the pass already has a vertex stage"},
		{pass + "SetPixelShader(v); } }", "4:16: error: 'v' is a vertex shader, but a fragment shader is needed"},
		{pass + "SetPixelShader(CompileShader(vs_5_0, V())); } }", "4:30: error: profile 'vs_5_0' is for vertex shaders"},
		{pass + "SetBlendState(C); } }", "4:15: error: there is no BlendState 'C'"},
		{pass + "SetRasterizerState(B); } }", "4:20: error: 'B' is a BlendState, but a RasterizerState is needed"},
		{pass + "} pass p {} }", "4:8: error: technique 'T' already has a pass 'p'"},
	} {
		_, err := compileText(c.text, compiler.Options{})
		var failure *compiler.Error
		if !errors.As(err, &failure) || len(failure.Diagnostics) != 1 {
			t.Errorf("%q: want one error, got %v", c.text, err)
			continue
		}
		for want := range strings.SplitSeq(c.want, "|") {
			if !strings.Contains(err.Error(), want) {
				t.Errorf("%q:\n got %v\nwant %s", c.text, err, want)
			}
		}
	}
}

func TestChooseTechnique(t *testing.T) {
	const text = "shader V() {}\ngroup a { technique t { vs(330) = V(); } technique u { vs(330) = V(); } }\nfxgroup b { technique t { vs(330) = V(); } }"
	for name, want := range map[string]string{
		"a.t": "a.t.vert.spv", "b::t": "b.t.vert.spv", "u": "a.u.vert.spv",
		"t":    "error: several groups of e.glfx have a technique 't'; its techniques are: a.t, a.u, b.t",
		"none": "error: e.glfx has no technique 'none'; its techniques are: a.t, a.u, b.t",
	} {
		result, err := compileText(text, compiler.Options{Technique: name})
		got := fmt.Sprint(err)
		if err == nil && len(result.Files) == 1 {
			got = result.Files[0].Name
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func exampleFiles(t testing.TB) fstest.MapFS {
	files := fstest.MapFS{}
	for _, name := range []string{"post.glfx", "blur.glsl"} {
		data, err := os.ReadFile(judge.Root(t) + "/examples/effect/" + name)
		if err != nil {
			t.Fatal(err)
		}
		files[name] = &fstest.MapFile{Data: data}
	}
	return files
}

func TestEditsStayInTheirTechnique(t *testing.T) {
	irOf := func(technique, old, edited string) []byte {
		files := exampleFiles(t)
		files["post.glfx"].Data = bytes.ReplaceAll(files["post.glfx"].Data, []byte(old), []byte(edited))
		return check(t, files, "post.glfx", compiler.Options{Technique: technique}).IR
	}
	for _, edit := range [][2]string{{"1.0 - texture", "\n0.5 - texture"}, {"\n", "\r\n"}, {"\n", "\r"}, {"// Two", "\ufeff// Two"}} {
		if !bytes.Equal(irOf("bloom", "", ""), irOf("bloom", edit[0], edit[1])) {
			t.Errorf("%q changed the IR of bloom", edit)
		}
	}
	if bytes.Equal(irOf("invert", "", ""), irOf("invert", "1.0 - texture", "0.5 - texture")) {
		t.Error("an edit of invert did not change its IR")
	}
}

func TestIsEffect(t *testing.T) {
	for text, want := range map[string]bool{
		"program P\n{": true, "/**/ technique T {": true, "shader void V (in a)": true,
		"/*\nprogram P\n*/": false, "#define P \\\nprogram P": false, "program p = f();": false, "shader s;": false,
	} {
		if compiler.IsEffect([]byte(text)) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func FuzzCompile(f *testing.F) {
	for _, name := range []string{"testdata/base.glfx", "testdata/late.glfx"} {
		data, err := os.ReadFile(name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(strings.Replace(string(data), `#include "COMMON.glsl"`, "#define KILL", 1))
	}
	f.Fuzz(func(t *testing.T, text string) {
		result, err := compileText(text, compiler.Options{})
		if failure := (*compiler.Error)(nil); errors.As(err, &failure) {
			for _, d := range failure.Diagnostics {
				if d.Path == "" {
					t.Fatalf("no place: %s", d)
				}
			}
		} else if err != nil {
			t.Fatal(err)
		} else if len(result.Files) > 0 {
			compile(t, fstest.MapFS{"e.glfx": {Data: []byte(text)}}, "e.glfx", "spirv", compiler.Options{})
		}
	})
}
