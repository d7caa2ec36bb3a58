package main

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

// TestMain lets other programs, such as Ninja, start this test binary as shadec.
func TestMain(m *testing.M) {
	if strings.HasPrefix(filepath.Base(os.Args[0]), "shadec-command") {
		main()
	}
	os.Exit(m.Run())
}

// commandPath returns a path that runs main.
func commandPath(t testing.TB) string {
	self, err := os.Executable()
	link := filepath.Join(t.TempDir(), "shadec-command")
	if err == nil {
		err = os.Symlink(self, link)
	}
	if err != nil {
		t.Fatal(err)
	}
	return link
}

const (
	vertexText   = "#version 450\n#include \"my header.h\"\nlayout(location=0) out vec2 uv;\nvoid main() { uv = vec2(SCALE); gl_Position = vec4(0); }\n"
	fragmentText = "#version 450\nlayout(location=0) in vec2 uv;\nlayout(location=0) out vec4 c;\nvoid main() { c = uv.xyxy; }\n"
)

// inProject moves into a new folder with a few shaders in src.
func inProject(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"lit.vert": vertexText, "lit.frag": fragmentText, "my header.h": "#define SCALE 2.0\n",
		"two.frag.glsl": fragmentText, "bare.glsl": fragmentText, "LOUD.FRAG": fragmentText,
		"pragma.glsl": strings.Replace(fragmentText, "\n", "\n#pragma shader_stage(fragment)\n", 1),
		"bad.frag":    "#version 450\nvoid main() { missing = 1; }\n",
		"helper.glsl": "#version 450\nfloat twice(float x) { return 2.0 * x; }\n",
	} {
		put(t, "src/"+name, text)
	}
}

func put(t testing.TB, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	judge.WriteFile(t, filepath.Dir(path), filepath.Base(path), []byte(text))
}

func contentOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// shadec runs a command line, which must end with the given status.
func shadec(t *testing.T, status int, line string) (stdout, stderr string) {
	t.Helper()
	var out, errs bytes.Buffer
	if got := execute(t.Context(), strings.Fields(line), os.Stdin, &out, &errs); got != status {
		t.Errorf("shadec %s: status %d, want %d\n%s", line, got, status, &errs)
	}
	return out.String(), errs.String()
}

// outputs lists the files outside src.
func outputs(t *testing.T) (paths []string) {
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasPrefix(path, "src") {
			paths = append(paths, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return paths
}

func TestOutputNamesAreGlslcs(t *testing.T) {
	for _, line := range []string{
		"src/lit.frag", "-c src/lit.frag src/lit.vert", "-c src/two.frag.glsl -fshader-stage=frag src/bare.glsl", "-c src/pragma.glsl",
		"src/lit.vert -MD", "-c src/lit.vert -MD", "src/lit.vert -MD -o x.bin", "src/lit.vert -MD -MF deps -o x.spv", "-c -mfmt=c src/lit.frag",
	} {
		inProject(t)
		judge.Run(t, ".", "glslc", strings.Fields(strings.Replace(line, "-c src/two", "-c -fshader-stage=frag src/two", 1))...)
		want := outputs(t)
		inProject(t)
		shadec(t, 0, line)
		if diff := cmp.Diff(want, outputs(t)); diff != "" {
			t.Errorf("%s (-glslc +shadec):\n%s", line, diff)
		}
	}
}

func TestOutputsInADirectory(t *testing.T) {
	for line, want := range map[string]string{
		"src/lit.vert src/lit.frag -o out/":                     "out/lit.frag.spv out/lit.vert.spv",
		"src/LOUD.FRAG --target=hlsl":                           "LOUD.frag.hlsl",
		"src/lit.frag --target=spirv --target=essl:100 -o o/":   "o/essl-100/lit.frag.glsl o/spirv-vulkan1.0/lit.frag.spv",
		"src/lit.frag --variant uv=uv,st --variant X=0,1 -o o/": "o/lit.v0.frag.spv o/lit.v2.frag.spv o/manifest.json",
	} {
		inProject(t)
		if shadec(t, 0, line); strings.Join(outputs(t), " ") != want {
			t.Errorf("%s wrote %q, want %s", line, outputs(t), want)
		}
	}
}

func TestTheExtensionChoosesTheTarget(t *testing.T) {
	inProject(t)
	for name, want := range map[string]string{"a.glsl": "#version 450", "a.HLSL": "SV_Target", "a.wgsl": "@fragment", "a.metal": "metal_stdlib", "a.spv": "\x03\x02\x23\x07"} {
		if shadec(t, 0, "src/lit.frag -o "+name); !strings.Contains(contentOf(t, name), want) {
			t.Errorf("%s lacks %q", name, want)
		}
	}
}

func TestWrongUsage(t *testing.T) {
	inProject(t)
	for line, want := range map[string]string{
		"":                                    "no input files",
		"src/lit.frag -fnan-clamp":            "-fnan-clamp is not supported",
		"src/lit.frag -S":                     "-S is not supported",
		"src/lit.frag --targte=hlsl":          "did you mean --target?",
		"src/lit.frag -o":                     "-o needs a value",
		"src/lit.frag --target=dxil":          "unknown target",
		"src/lit.frag src/lit.vert -o a.spv":  "must name a directory",
		"src/lit.frag -MF d":                  "need -MD",
		"src/lit.frag -o src/../src/lit.frag": "is also an input",
		"@missing":                            "cannot read the arguments",
	} {
		if _, stderr := shadec(t, 2, line); !strings.Contains(stderr, want) {
			t.Errorf("%s: got %q, want %q", line, stderr, want)
		}
	}
	if got := outputs(t); got != nil || contentOf(t, "src/lit.frag") != fragmentText {
		t.Errorf("wrong usage wrote %q, or changed the source", got)
	}
}

func TestAFailureLeavesOlderOutputs(t *testing.T) {
	inProject(t)
	put(t, "x.spv", "older")
	if _, stderr := shadec(t, 1, "src/bad.frag -o x.spv"); !strings.HasPrefix(stderr, "src/bad.frag:2:15: error: ") || !strings.Contains(stderr, "missing = 1; }\n") {
		t.Errorf("got %q", stderr)
	}
	if _, stderr := shadec(t, 1, "src/lit.frag -o x.spv -MD -MF x.spv/d"); !strings.Contains(stderr, "cannot write x.spv/d") {
		t.Errorf("got %q", stderr)
	}
	if _, stderr := shadec(t, 1, "src/lit.frag -o /dev/full"); !strings.Contains(stderr, "no space left") {
		t.Errorf("got %q", stderr)
	}
	if contentOf(t, "x.spv") != "older" || !slices.Equal(outputs(t), []string{"x.spv"}) {
		t.Errorf("the output changed, or %q were left", outputs(t))
	}
}

func TestMessagesComeInInputOrder(t *testing.T) {
	inProject(t)
	var names []string
	for _, c := range "zyxwvutsrq" {
		names = append(names, "src/"+string(c)+".frag")
		put(t, names[len(names)-1], "#version 450\n"+strings.Repeat("float f(); ", 3000*int(c-'q'))+"void main() { missing; }")
	}
	_, stderr := shadec(t, 1, "-c --diagnostics=json src/lit.frag "+strings.Join(names, " "))
	var diagnostics []compiler.Diagnostic
	if err := json.Unmarshal([]byte(stderr), &diagnostics); err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, d := range diagnostics {
		got = append(got, d.Path)
	}
	if !slices.Equal(got, names) || !slices.Equal(outputs(t), []string{"lit.frag.spv"}) {
		t.Errorf("got errors in %q and the outputs %q", got, outputs(t))
	}
}

func TestStandardStreamsAndArgumentFiles(t *testing.T) {
	inProject(t)
	want, _ := shadec(t, 0, "src/lit.frag -o -")
	put(t, "src/with space.frag", fragmentText)
	put(t, "src/args", "\uFEFF'src/with space.frag'\r\n-o \"-\"\r\n")
	if got, _ := shadec(t, 0, "@src/args"); got != want {
		t.Error("an argument file gave another result")
	}
	if got := judge.Run(t, ".", "sh", "-c", `"$0" -fshader-stage=frag - -o - <src/lit.frag`, commandPath(t)); string(got) != want {
		t.Error("standard input gave another result")
	}
	if text, _ := shadec(t, 0, "-E src/lit.vert"); !strings.Contains(text, "vec2(2.0)") {
		t.Errorf("-E printed %q", text)
	}
	if rule, _ := shadec(t, 0, "-M -MT all src/lit.vert"); rule != "all: src/lit.vert src/my\\ header.h\n" {
		t.Errorf("-M printed %q", rule)
	}
}

func TestWordListsAreC(t *testing.T) {
	inProject(t)
	want, _ := shadec(t, 0, "src/lit.frag -o -")
	braced, _ := shadec(t, 0, "src/lit.frag -mfmt=c -o -")
	bare, _ := shadec(t, 0, "src/lit.frag -mfmt=num -o -")
	program := judge.BuildC(t, "words", "#include <stdio.h>\nunsigned a[] = "+braced+", b[] = {"+bare+"};\n"+
		"int main(void) { fwrite(a, 1, sizeof a, stdout); fwrite(b, 1, sizeof b, stdout); }")
	if got := judge.Run(t, ".", program); string(got) != want+want {
		t.Error("the lists do not hold the module")
	}
}

func TestOptimisedAndDebugModulesAreValid(t *testing.T) {
	inProject(t)
	absolute, _ := filepath.Abs("src/lit.vert")
	put(t, "src/my header.h", "float two() { return 2.0; }\n#define SCALE two()\n")
	modules := map[string][]byte{}
	for _, flag := range []string{"-O0", "-O", "-Os", "-g"} {
		code, _ := shadec(t, 0, flag+" -o - "+absolute)
		modules[flag] = []byte(code)
	}
	judge.ValidateSPIRV(t, []string{"--target-env=vulkan1.0"}, modules)
	if len(modules["-O"]) >= len(modules["-O0"]) {
		t.Error("-O did not shrink the module")
	}
	if text := judge.Disassemble(t, modules["-g"]); !strings.Contains(text, `OpString "src/lit.vert"`) || !strings.Contains(text, "OpLine") || strings.Contains(text, absolute) {
		t.Errorf("-g gave:\n%s", text)
	}
	t.Setenv("PATH", "")
	if _, stderr := shadec(t, 1, "-O src/lit.vert"); !strings.Contains(stderr, "-O needs spirv-opt") {
		t.Errorf("got %q", stderr)
	}
}

func TestCheckAndReflect(t *testing.T) {
	inProject(t)
	shadec(t, 0, "check src/helper.glsl src/lit.frag src/two.frag.glsl")
	put(t, "src/other.frag", strings.Replace(fragmentText, "location=0) in", "location=3) in", 1))
	shadec(t, 1, "check src/lit.vert src/other.frag")
	text, _ := shadec(t, 0, "reflect src/lit.vert src/lit.frag")
	var manifest compiler.Manifest
	if err := json.Unmarshal([]byte(text), &manifest); err != nil || manifest.Version != 1 || manifest.Files[1].Inputs[0].Name != "uv" || outputs(t) != nil {
		t.Errorf("got %v from:\n%s", err, text)
	}
}

func TestEveryVerbHasHelp(t *testing.T) {
	overview, _ := shadec(t, 0, "help")
	for _, v := range verbs() {
		if text, _ := shadec(t, 0, "help "+v.name); !strings.Contains(text, v.example) || !strings.Contains(overview, v.example) {
			t.Errorf("help %s printed:\n%s", v.name, text)
		}
	}
}

func TestBashCompletes(t *testing.T) {
	script, _ := shadec(t, 0, "completion bash")
	for words, want := range map[string]string{"re": "reflect remap", "watch --ex": "--exec --exclude", "a.frag -mf": "-mfmt"} {
		got := judge.Run(t, ".", "bash", "-c", script+"COMP_WORDS=(shadec "+words+`); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _shadec; echo -n "${COMPREPLY[*]}"`)
		if string(got) != want {
			t.Errorf("%q completes to %q, want %q", words, got, want)
		}
	}
}

func TestAProjectDirectory(t *testing.T) {
	inProject(t)
	put(t, "src/main.bld", "#[fragment]\nfn paint() -> vec4 { vec4(1.0, 0.0, 0.0, 1.0) }\n")
	if shadec(t, 0, "build . --target dx"); !slices.Equal(outputs(t), []string{"main.frag.hlsl"}) {
		t.Errorf("wrote %q", outputs(t))
	}
}

func TestEachEnvironmentDefinesItsMacro(t *testing.T) {
	inProject(t)
	put(t, "src/env.frag", "#version 450\nVULKAN GL_SPIRV\n")
	for _, flag := range []string{"", "--target-env=opengl", "--target-env=vulkan1.2"} {
		want := strings.Fields(string(judge.Run(t, ".", "glslc", strings.Fields(flag+" -E src/env.frag")...)))
		if got, _ := shadec(t, 0, flag+" -E src/env.frag"); !slices.Equal(strings.Fields(got), want) {
			t.Errorf("%s: got %q, want %q", flag, got, want)
		}
	}
}

func TestRemap(t *testing.T) {
	inProject(t)
	shadec(t, 0, "src/lit.vert --line-directives -o out.glsl")
	put(t, "log", "0:4(9): error: too bright\n")
	if got, _ := shadec(t, 0, "remap --from out.glsl log"); got != "src/lit.vert:4(9): error: too bright\n" {
		t.Errorf("got %q", got)
	}
}
