//go:build full

package glsl_test

import (
	"context"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/compiler/internal/front/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/pp"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/internal/judge"
)

// neverCore lists the extensions of piglit's tests that never became core and that we lack.
var neverCore = strings.Fields(`
	GL_AMD_shader_stencil_export GL_AMD_shader_trinary_minmax GL_ARB_bindless_texture GL_ARB_compute_variable_group_size
	GL_ARB_geometry_shader4 GL_EXT_gpu_shader4 GL_EXT_shader_framebuffer_fetch GL_EXT_shader_framebuffer_fetch_non_coherent
	GL_EXT_shader_samples_identical GL_EXT_texture_buffer_object GL_EXT_texture_norm16 GL_INTEL_conservative_rasterization
	GL_INTEL_shader_atomic_float_minmax GL_NV_image_formats GL_NV_shader_atomic_float GL_NV_viewport_array2
	GL_OES_blend_func_extended GL_OES_multisample_interpolation`)

var (
	configLine    = regexp.MustCompile(`(?m)^[\s/*]*(expect_result|glsl_version|require_extensions|check_link):(.*)$`)
	comment       = regexp.MustCompile(`(?s)/\*.*?\*/|//[^\n]*`)
	fixedFunction = regexp.MustCompile(`\b(ftransform|gl_(Vertex|Normal|NormalMatrix|NormalScale|Color|SecondaryColor|MultiTexCoord\d|` +
		`Fog\w*|TexCoord|(Front|Back)(Secondary)?Color|ClipVertex|ClipPlane|(ModelView|Projection|Texture)\w*Matrix\w*|Point(Parameters)?|MaterialParameters|` +
		`(Front|Back)(Material|Light\w+)|Light(Source|Model|Products)\w*|TextureEnvColor|(Eye|Object)Plane[STRQ]|` +
		`Max(Lights|ClipPlanes|TextureUnits|TextureCoords)))\b`)
)

// A parserTest is one of piglit's shaders that says whether it should compile.
type parserTest struct {
	path, text string
	config     map[string]string
}

func parserTests(t *testing.T, root fs.FS) (tests []parserTest) {
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || stage.Named(strings.TrimPrefix(path.Ext(name), ".")) == stage.None {
			return err
		}
		data, err := fs.ReadFile(root, name)
		test := parserTest{name, source.Decode(data), map[string]string{}}
		if config, _, ok := strings.Cut(test.text, "[end config]"); ok {
			for _, m := range configLine.FindAllStringSubmatch(config, -1) {
				test.config[m[1]] = strings.TrimSpace(m[2])
			}
			tests = append(tests, test)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return tests
}

// leftOut says why a test does not count, or returns "".
func (test *parserTest) leftOut() string {
	for name := range strings.FieldsSeq(test.config["require_extensions"]) {
		absent, wantsAbsence := strings.CutPrefix(name, "!")
		switch _, supported := intrinsic.ExtensionNamed(absent); {
		case wantsAbsence && supported:
			return "are only for a compiler that lacks an extension that we have"
		case slices.Contains(neverCore, name):
			return "need an extension that never became core"
		}
	}
	if fixedFunction.MatchString(comment.ReplaceAllString(test.text, "")) {
		return "need fixed-function state"
	}
	return ""
}

// TestPiglit compares our verdict with that of each of piglit's parser tests, and
// validates the SPIR-V of every whole shader that we accept.
func TestPiglit(t *testing.T) {
	dir := os.Getenv("PIGLIT_DIR")
	if dir == "" {
		t.Fatal("set PIGLIT_DIR to the folder that holds piglit's tests and generated_tests; tools/test --full does")
	}
	root := os.DirFS(dir)
	leftOut, modules := map[string]int{}, map[string][]byte{}
	counted, agreed := 0, 0
	for _, test := range parserTests(t, root) {
		if why := test.leftOut(); why != "" {
			leftOut[why]++
			continue
		}
		options := glsl.Options{Stage: stage.Named(path.Ext(test.path)[1:]), Header: test.config["check_link"] != "true"}
		config := pp.Config{Dialect: pp.OpenGL}
		if number, _ := strconv.ParseFloat(strings.TrimRight(test.config["glsl_version"], " es"), 64); number == 1 {
			config.DefaultVersion = pp.Version{Number: 100} // as in an OpenGL ES context
		}
		result := check(t, test.path, test.text, config, options)
		counted++
		if (result.module != nil) == (test.config["expect_result"] == "pass") {
			agreed++
		} else {
			first, _, _ := strings.Cut(result.report, "\n")
			t.Logf("%s should %s: %s", test.path, test.config["expect_result"], strings.TrimPrefix(first, test.path))
		}
		if result.module == nil || result.module.Entry.Func == 0 {
			continue
		}
		built, err := compiler.Compile(context.Background(), root, []string{test.path}, compiler.Options{Env: "opengl", Targets: []string{"spirv:vulkan1.3"}})
		if err == nil {
			modules[test.path] = built.Files[0].Code
		}
	}
	for why, n := range leftOut {
		t.Logf("left out: %d that %s", n, why)
	}
	t.Logf("agreed with %d of %d tests (%.2f%%); validating %d modules", agreed, counted, 100*float64(agreed)/float64(counted), len(modules))
	if counted < 10_000 || agreed*1000 < counted*990 {
		t.Errorf("want at least 10,000 tests, and agreement with 99%% of them")
	}
	judge.ValidateSPIRV(t, []string{"--target-env", "vulkan1.3"}, modules)
}
