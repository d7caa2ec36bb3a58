//go:build full

package compiler_test

import (
	"cmp"
	"context"
	"crypto/sha256"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

var (
	shaderTestCount  = flag.Int("piglit.shaders", 3000, "how many of piglit's shader tests to sample")
	shaderTestSeed   = flag.Uint64("piglit.seed", 1, "the seed of that sample")
	shaderTestMatch  = flag.String("piglit.match", "", "sample only the paths that match this regexp")
	shaderTestTarget = flag.String("piglit.target", "glsl:450", "the target for desktop tests")
	shaderTestAdapt  = flag.Bool("piglit.adapt", false, "first replace gl_Vertex by an ordinary input, so that more tests count")
	shaderTestKeep   = flag.String("piglit.keep", "", "a folder for the rewritten tests that fail")
)

// TestPiglitShaders replaces the shaders of piglit's tests by our output for them, and runs
// them on llvmpipe. It counts the tests that pass there unchanged.
func TestPiglitShaders(t *testing.T) {
	root := os.Getenv("PIGLIT_DIR")
	if root == "" {
		t.Fatal("PIGLIT_DIR is not set: tools/test --full installs piglit")
	}
	tests := sampleShaderTests(t, root)
	sampled := len(tests)
	tests = passingUnchanged(t, root, tests)
	counted := len(tests)

	leftOut, failures := map[string]int{}, map[string]string{}
	var rewritten []shaderTest
	refusedLinks := 0
	for _, test := range tests {
		if reason := test.leftOut(); reason != "" {
			leftOut[reason]++
			counted--
			continue
		}
		switch text, err := test.rewrite(); {
		case err == nil:
			rewritten = append(rewritten, shaderTest{test.path, text})
		case expectsLinkError.MatchString(test.text):
			refusedLinks++
		default:
			failures[test.path] = err.Error()
		}
	}
	for i, passed := range runShaderTests(t, root, rewritten) {
		test := rewritten[i]
		if passed {
			continue
		}
		// In a batch, one test can leave state that upsets the next.
		if output, _ := runShaderBatch(t, root, rewritten[i:i+1]); !strings.Contains(output, `"pass"`) {
			failures[test.path] = output
			if *shaderTestKeep != "" {
				judge.WriteFile(t, *shaderTestKeep, filepath.Base(test.path), []byte(test.text))
			}
		}
	}
	for _, path := range slices.Sorted(maps.Keys(failures)) {
		t.Logf("%s: %.300s", path, strings.TrimSpace(failures[path]))
	}
	passed := counted - len(failures)
	t.Logf("of %d sampled, %d pass unchanged; left out: %v", sampled, len(tests), leftOut)
	t.Logf("%d of %d pass with our shaders (%.2f%%); %d of them expect a link error and get ours",
		passed, counted, 100*float64(passed)/float64(counted), refusedLinks)
	if counted < sampled/2 || 100*passed < 99*counted {
		t.Error("fewer than 99% pass, or fewer than half of the sample counts")
	}
}

type shaderTest struct{ path, text string }

func sampleShaderTests(t *testing.T, root string) []shaderTest {
	var paths []string
	match := regexp.MustCompile(*shaderTestMatch)
	if err := fs.WalkDir(os.DirFS(root), ".", func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".shader_test") && match.MatchString(path) {
			paths = append(paths, path)
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	rand.New(rand.NewPCG(*shaderTestSeed, 0)).Shuffle(len(paths), func(i, j int) { paths[i], paths[j] = paths[j], paths[i] })
	paths = paths[:min(len(paths), *shaderTestCount)]
	slices.Sort(paths)
	var tests []shaderTest
	for _, path := range paths {
		text, err := os.ReadFile(filepath.Join(root, path))
		if err != nil {
			t.Fatal(err)
		}
		test := shaderTest{path, string(text)}
		if *shaderTestAdapt {
			test.text = withoutFixedFunction(test)
		}
		tests = append(tests, test)
	}
	return tests
}

// passingUnchanged returns the tests that have GLSL and pass as they are. It remembers each verdict.
func passingUnchanged(t *testing.T, root string, tests []shaderTest) []shaderTest {
	cache, err := judge.CacheDir("piglit-verdicts")
	if err != nil {
		t.Fatal(err)
	}
	key := func(test shaderTest) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(test.text))) }
	verdict := func(test shaderTest) string {
		text, _ := os.ReadFile(filepath.Join(cache, key(test)))
		return string(text)
	}
	tests = slices.DeleteFunc(tests, func(test shaderTest) bool { return len(test.shaders()) == 0 })
	unknown := slices.DeleteFunc(slices.Clone(tests), func(test shaderTest) bool { return verdict(test) != "" })
	for i, passed := range runShaderTests(t, root, unknown) {
		judge.WriteFile(t, cache, key(unknown[i]), []byte(strconv.FormatBool(passed)))
	}
	return slices.DeleteFunc(tests, func(test shaderTest) bool { return verdict(test) != "true" })
}

var (
	sectionHeading   = regexp.MustCompile(`(?m)^\[([a-z ]+)\].*\n`)
	requiredVersion  = regexp.MustCompile(`(?m)^\s*GLSL( ES)? >= (\d)\.(\d\d?)`)
	requiresES       = regexp.MustCompile(`(?m)^\s*GL ES >= (\d)`)
	versionDirective = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*version[ \t]+(\d+).*`)
	expectsLinkError = regexp.MustCompile(`(?m)^\s*link error`)
	glslComments     = regexp.MustCompile(`(?s)/\*.*?\*/|//[^\n]*`)

	fixedFunctionState = regexp.MustCompile(`\b(ftransform|gl_(Vertex|Normal|(Front|Back)?(Secondary)?Color|MultiTexCoord\d|TexCoord|Fog\w*|` +
		`ClipVertex|ClipPlane|\w*Matrix\w*|NormalScale|Point|Light\w+|(Front|Back)(Material|Light\w+)|TextureEnvColor|(Eye|Object)Plane\w))\b`)
	// neverCore lists the extensions that piglit tests and that no version of OpenGL or OpenGL ES took in.
	neverCore = regexp.MustCompile(`(?m)^\s*(#\s*extension\s+)?GL_(AMD_|INTEL_|MESA_|NV_|ARB_(gpu_shader_int64|bindless_texture|shader_ballot|shader_clock|` +
		`shading_language_include|compute_variable_group_size|geometry_shader4)|EXT_(shader_framebuffer_fetch|gpu_shader4|demote_to_helper))`)
)

// A shaderSection is where the text of one shader lies in a test.
type shaderSection struct {
	stage              string
	heading, from, end int
}

func (test shaderTest) shaders() (sections []shaderSection) {
	stages := map[string]string{"vertex shader": "vert", "tessellation control shader": "tesc", "tessellation evaluation shader": "tese",
		"geometry shader": "geom", "fragment shader": "frag", "compute shader": "comp"}
	headings := sectionHeading.FindAllStringSubmatchIndex(test.text, -1)
	for i, at := range headings {
		end := len(test.text)
		if i+1 < len(headings) {
			end = headings[i+1][0]
		}
		if stage := stages[test.text[at[2]:at[3]]]; stage != "" {
			sections = append(sections, shaderSection{stage, at[0], at[1], end})
		}
	}
	return sections
}

// withoutFixedFunction returns a test whose shaders declare, as their own, the fixed-function inputs and colours that they use.
func withoutFixedFunction(test shaderTest) string {
	directives := regexp.MustCompile(`(?m)^[ \t]*#[ \t]*(version|extension).*\n`)
	text := test.text
	for _, s := range slices.Backward(test.shaders()) {
		code, declarations := text[s.from:s.end], ""
		for _, own := range [][3]string{
			{"gl_Vertex", "attribute", "piglit_vertex"}, {"gl_FrontColor", "varying", "own_color"}, {"gl_Color", "varying", "own_color"},
		} {
			if word := regexp.MustCompile(`\b` + own[0] + `\b`); word.MatchString(code) {
				code, declarations = word.ReplaceAllString(code, own[2]), declarations+own[1]+" vec4 "+own[2]+";\n"
			}
		}
		at := 0
		if found := directives.FindAllStringIndex(code, -1); found != nil {
			at = found[len(found)-1][1]
		}
		text = text[:s.from] + code[:at] + declarations + code[at:] + text[s.end:]
	}
	return text
}

// leftOut says why a test does not count, if it does not.
func (test shaderTest) leftOut() string {
	code := ""
	for _, s := range test.shaders() {
		code += glslComments.ReplaceAllString(test.text[s.from:s.end], "")
	}
	switch {
	case fixedFunctionState.MatchString(code):
		return "fixed-function state"
	case neverCore.MatchString(test.text):
		// Those that we support count all the same.
		if _, err := test.rewrite(); err != nil {
			return "extensions that never became core"
		}
	}
	return ""
}

// rewrite returns the test with our output for its shaders. The shaders of one stage are joined into one file.
func (test shaderTest) rewrite() (string, error) {
	version, target := "#version 110", *shaderTestTarget
	if m := requiredVersion.FindStringSubmatch(test.text); m != nil {
		if version = "#version " + m[2] + (m[3] + "0")[:2]; m[1] != "" && m[2] != "1" {
			version += " es"
		}
	}
	files, sections := fstest.MapFS{}, test.shaders()
	for _, s := range sections {
		text, name := test.text[s.from:s.end], "test."+s.stage
		if !versionDirective.MatchString(text) {
			text = version + "\n" + text
		}
		if requiresES.MatchString(test.text) || strings.Contains(versionDirective.FindString(text), " es") {
			target = "essl:" + versionDirective.FindStringSubmatch(text)[1]
		}
		if earlier := files[name]; earlier != nil {
			text = string(earlier.Data) + versionDirective.ReplaceAllString(text, "")
		}
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	code := map[string][]byte{}
	names := slices.Sorted(maps.Keys(files))
	programs := [][]string{names}
	if strings.Contains(test.text, "SSO ENABLED") {
		programs = slices.Collect(slices.Chunk(names, 1))
	}
	for _, program := range programs {
		result, err := compiler.Compile(context.Background(), files, program, compiler.Options{Targets: []string{target}, Env: "opengl"})
		if err != nil {
			return "", err
		}
		for _, file := range result.Files {
			code[file.Stage] = file.Code
		}
	}
	out, done := "", 0
	for _, s := range sections {
		if out += test.text[done:s.heading]; code[s.stage] != nil {
			out += test.text[s.heading:s.from] + string(code[s.stage]) + "\n"
		}
		code[s.stage], done = nil, s.end
	}
	return out + test.text[done:], nil
}

func (test shaderTest) runner() string {
	if m := requiresES.FindStringSubmatch(test.text); m != nil {
		return "shader_runner_gles" + m[1]
	}
	return "shader_runner"
}

var (
	batchProgress = regexp.MustCompile(`PIGLIT TEST: (\d+) `)
	batchPass     = regexp.MustCompile(`"t(\d+)" : "pass"`)
)

// runShaderTests returns which tests pass. One process runs many, and another goes on where it stops.
func runShaderTests(t *testing.T, root string, tests []shaderTest) []bool {
	const batchSize = 200
	passed := make([]bool, len(tests))
	for first := 0; first < len(tests); {
		end := first + 1
		for end < min(len(tests), first+batchSize) && tests[end].runner() == tests[first].runner() {
			end++
		}
		output, started := runShaderBatch(t, root, tests[first:end])
		passed[first] = strings.Contains(output, `{"result": "pass"`) && end == first+1
		for _, m := range batchPass.FindAllStringSubmatch(output, -1) {
			i, _ := strconv.Atoi(m[1])
			passed[first+i] = true
		}
		first += cmp.Or(started, 1)
	}
	return passed
}

// runShaderBatch returns what one process prints, and how many tests it began.
func runShaderBatch(t *testing.T, root string, tests []shaderTest) (output string, started int) {
	dir := t.TempDir()
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, filepath.Join(root, "bin", tests[0].runner()))
	for i, test := range tests {
		cmd.Args = append(cmd.Args, judge.WriteFile(t, dir, "t"+strconv.Itoa(i)+".shader_test", []byte(test.text)))
	}
	cmd.Args = append(cmd.Args, "-auto", "-fbo", "-report-subtests")
	cmd.Env = append(judge.GLEnv(), "PIGLIT_PLATFORM=surfaceless_egl", "PIGLIT_SOURCE_DIR="+root, "LD_LIBRARY_PATH="+filepath.Join(root, "lib"))
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil || cmd.ProcessState.ExitCode() == 127 {
		t.Fatalf("%s: %v\n%s", cmd.Path, err, out)
	}
	for _, m := range batchProgress.FindAllSubmatch(out, -1) {
		started, _ = strconv.Atoi(string(m[1]))
	}
	return string(out), started
}
