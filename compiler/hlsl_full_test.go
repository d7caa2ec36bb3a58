//go:build full

package compiler_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
	"github.com/rules-shader/rules_shader/internal/judge"
)

// compileWithMicrosoft reports each shader that FXC or DXC refuses, and returns FXC's disassembly of each.
func compileWithMicrosoft(t *testing.T, names []string, shaders []judge.HLSLShader) (listings []string) {
	t.Helper()
	verdicts, err := judge.CompileHLSL(shaders)
	if err != nil {
		t.Fatal(err)
	}
	for i, verdict := range verdicts {
		if listings = append(listings, verdict.Text); !verdict.Accepted {
			t.Errorf("%s, shader model %s: %s\n%s", names[i], shaders[i].Model, verdict.Text, shaders[i].Code)
		}
	}
	return listings
}

func TestMicrosoftAcceptsCasesAndFeatures(t *testing.T) {
	names, shaders := buildHLSLSnippets(t)
	for _, s := range hlslSnippets {
		s.options = forModel("6.8")
		names, shaders = append(names, s.name), append(shaders, asHLSLShader(s.build(t, "")))
	}
	for _, model := range []string{"5.0", "6.0"} {
		add := func(dir, name string) {
			names, shaders = append(names, name), append(shaders, asHLSLShader(&buildFiles(t, dir, forModel(model), name)[0]))
		}
		for _, c := range gpuCases(t) {
			if !needsMoreThanFXC(c) {
				add(c.dir, c.name)
			}
		}
		for _, p := range buildPictures(t, forModel(model)) {
			names, shaders = append(names, p.vertex, p.fragment), append(shaders, asHLSLShader(&p.files[0]), asHLSLShader(&p.files[1]))
		}
		for _, c := range judge.Cases(t) {
			if c.Words == nil && c.ErrorLine == 0 {
				add(judge.CasesDir(t), c.Name)
			}
		}
	}
	compileWithMicrosoft(t, names, shaders)
}

// Each overload is either refused at its line or accepted by Microsoft's compiler.
func TestMicrosoftAcceptsEveryOverload(t *testing.T) {
	all, _ := overloadProbes(t, func(name string, o intrinsic.Overload, first types.ID) string {
		if first == types.RayQuery {
			return "query" // DXC fails on a query that is never started
		} else if first.IsImage() {
			return fmt.Sprint(name, "-", first, "-", o.Options)
		}
		return fmt.Sprint(name, "-", first.Scalar(), "-", o.Result().Scalar())
	})
	var names []string
	var shaders []judge.HLSLShader
	for _, model := range []string{"5.0", "6.8"} {
		for name, p := range all {
			file, err := p.compile(t, "hlsl:"+model)
			if err == nil && p.Stage != stage.Geometry { // DXC wants a geometry shader to emit
				names, shaders = append(names, name), append(shaders, asHLSLShader(file))
			} else if err != nil && !strings.Contains(err.Error(), "cannot express") {
				t.Error(err)
			}
		}
	}
	t.Log(len(shaders), "shaders")
	compileWithMicrosoft(t, names, shaders)
}

// FXC's listing gives the offset of each member, which must be that of std140.
func TestFXCPlacesMembersAsGLSLDoes(t *testing.T) {
	result := sources{"layout.frag": `#version 460
		struct Inner { float i0; vec3 i1; float i2[2]; float i3; mat3x2 i4; float i5; };
		struct Outer { vec2 o0; Inner o1; float o2; dvec2 o3; };
		layout(binding = 0) uniform U { float u0; vec2 u1; vec3 u2; float u3; layout(row_major) mat2x3 u4; bool u5; Outer u6; float u7; };
		layout(location = 0) out vec4 o; void main() { o = vec4(u0); }`,
	}.compile(t, compiler.Options{Targets: []string{"hlsl"}})
	listing := compileWithMicrosoft(t, []string{"layout"}, []judge.HLSLShader{asHLSLShader(&result.Files[0])})[0]
	want := map[string]string{
		"u0": "0", "u1": "8", "u2": "16", "u3": "28", "u4": "32", "u5": "80", "u6": "96", "u7": "288",
		"o0": "96", "o1": "112", "o2": "256", "o3": "272",
		"i0": "112", "i1": "128", "i2": "144", "i3": "176", "i4": "192", "i5": "240",
	}
	got := map[string]string{}
	for _, match := range regexp.MustCompile(` ([uoi]\d)(?:\[\d\])?; *// Offset: *(\d+)`).FindAllStringSubmatch(listing, -1) {
		got[match[1]] = match[2]
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-std140 +FXC):\n%s\n%s", diff, listing)
	}
}

// Direct3D links stages only if each input is in the register that the stage before writes it to.
func TestFXCSignaturesLineUp(t *testing.T) {
	files := sources{
		"a.vert": `#version 460
			layout(location = 0) out vec2 unread; layout(location = 1) out vec2 uv; layout(location = 2) out vec3 skipped;
			layout(location = 3) out float fog; layout(location = 4) out int id; layout(location = 5) out vec4 tint;
			void main() { unread = uv = vec2(1); skipped = vec3(fog = 2); id = 3; tint = gl_Position = vec4(4); gl_ClipDistance[0] = 1; }`,
		"a.frag": `#version 460
			layout(location = 5) in vec4 tint; layout(location = 4) flat in int id; layout(location = 3) noperspective in float fog;
			layout(location = 1) in vec2 uv; layout(location = 0) out vec4 o;
			void main() { o = tint * fog + uv.x + id + float(gl_FrontFacing); }`,
	}.compile(t, toHLSL).Files
	rows := map[string][]string{} // by stage: the semantic, index, mask and register of each varying
	row := regexp.MustCompile(`// TEXCOORD +\d+ +[xyzw]+ +\d+`)
	for i, listing := range compileWithMicrosoft(t, []string{"first", "second"}, []judge.HLSLShader{asHLSLShader(&files[0]), asHLSLShader(&files[1])}) {
		rows[files[i].Stage] = row.FindAllString(listing, -1)
	}
	if len(rows["frag"]) != 4 {
		t.Fatalf("got the inputs %q, want four", rows["frag"])
	}
	for _, input := range rows["frag"] {
		if !slices.Contains(rows["vert"], input) {
			t.Errorf("the input %q is not among the outputs %q", input, rows["vert"])
		}
	}
}

func TestFXCKeepsAtomicsSigned(t *testing.T) {
	file := snippet{name: "signed.comp", source: `layout(binding = 0) buffer B { int i; uint u; };
		void main() { atomicMax(i, -3); atomicMin(u, 3u); }`}.build(t, "hlsl")
	listing := compileWithMicrosoft(t, []string{"signed"}, []judge.HLSLShader{asHLSLShader(file)})[0]
	if !strings.Contains(listing, "atomic_imax") || !strings.Contains(listing, "atomic_umin") {
		t.Errorf("want a signed maximum and an unsigned minimum in:\n%s", listing)
	}
}

func TestMicrosoftAcceptsMovedRegisters(t *testing.T) {
	var names []string
	var shaders []judge.HLSLShader
	for _, model := range []string{"5.0", "5.1", "6.0"} {
		for _, file := range crowdedProgram.compile(t, forModel(model)).Files {
			names, shaders = append(names, file.Name), append(shaders, asHLSLShader(&file))
		}
	}
	compileWithMicrosoft(t, names, shaders)
}
