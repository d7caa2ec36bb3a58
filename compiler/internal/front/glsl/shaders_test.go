package glsl_test

import (
	"context"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/front/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/pp"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/internal/judge"
)

// A shader is one section of a file in testdata/shaders. It begins with a line
//
//	-- NAME.STAGE [opengl] [auto] [header] [shared] [entry=NAME] --
//
// and each line that must get a message ends in // ERROR "text" or // WARNING "text",
// where the message or one of its notes contains the text. Any other message fails the test.
type shader struct {
	name, text string
	flags      []string
}

var (
	sectionLine = regexp.MustCompile(`(?m)^-- (.*) --\n`)
	expectation = regexp.MustCompile(`(ERROR|WARNING) "([^"]*)"`)
)

func shaders(t testing.TB) (all []shader) {
	files, _ := filepath.Glob("testdata/shaders/*.txt")
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		texts := sectionLine.Split(string(data), -1)[1:]
		for i, header := range sectionLine.FindAllStringSubmatch(string(data), -1) {
			words := strings.Fields(header[1])
			all = append(all, shader{strings.TrimSuffix(filepath.Base(file), ".txt") + "_" + words[0], texts[i], words[1:]})
		}
	}
	if len(all) == 0 {
		t.Fatal("there are no shaders in testdata")
	}
	return all
}

func (s *shader) has(flag string) bool { return slices.Contains(s.flags, flag) }

func (s *shader) options() (pp.Config, glsl.Options) {
	var config pp.Config
	if s.has("opengl") {
		config.Dialect = pp.OpenGL
	}
	options := glsl.Options{
		Stage:    stage.Named(path.Ext(s.name)[1:]),
		AutoBind: s.has("auto"), AutoLocate: s.has("auto"), Header: s.has("header"), SharedSource: s.has("shared"),
	}
	for _, flag := range s.flags {
		if entry, ok := strings.CutPrefix(flag, "entry="); ok {
			options.Entry = entry
		}
	}
	return config, options
}

// TestMessages checks that each shader gets exactly the messages that it expects.
func TestMessages(t *testing.T) {
	for _, s := range shaders(t) {
		config, options := s.options()
		unmatched := check(t, s.name, s.text, config, options).diagnostics
		for i, line := range strings.Split(s.text, "\n") {
			for _, want := range expectation.FindAllStringSubmatch(line, -1) {
				at := slices.IndexFunc(unmatched, func(d diag.Diagnostic) bool {
					d.Source = ""
					return d.Line == i+1 && strings.EqualFold(string(d.Severity), want[1]) && strings.Contains(d.String(), want[2])
				})
				if at < 0 {
					t.Errorf("%s:%d: missing %s", s.name, i+1, want[0])
				} else {
					unmatched = slices.Delete(unmatched, at, at+1)
				}
			}
		}
		if len(unmatched) > 0 {
			t.Errorf("unexpected:\n%s", diag.Render(unmatched))
		}
	}
}

var validatorFlags = []string{"--target-env", "vulkan1.3", "--scalar-block-layout", "--workgroup-scalar-block-layout"}

func compileSPIRV(name string, text []byte, options compiler.Options) ([]byte, error) {
	options.Targets = []string{"spirv:vulkan1.3"}
	result, err := compiler.Compile(context.Background(), fstest.MapFS{name: {Data: text}}, []string{name}, options)
	if err != nil {
		return nil, err
	}
	return result.Files[0].Code, nil
}

// TestRightShadersGiveValidSPIRV gives spirv-val every whole shader that expects no error.
func TestRightShadersGiveValidSPIRV(t *testing.T) {
	modules := map[string][]byte{}
	for _, s := range shaders(t) {
		_, front := s.options()
		if strings.Contains(s.text, "ERROR") || front.Header || front.SharedSource || front.Stage == stage.None {
			continue
		}
		options := compiler.Options{Entry: front.Entry, AutoBind: front.AutoBind, AutoLocate: front.AutoLocate}
		if s.has("opengl") {
			options.Env = "opengl"
		}
		module, err := compileSPIRV(s.name, []byte(s.text), options)
		if err != nil {
			t.Errorf("%s: %v", s.name, err)
			continue
		}
		modules[s.name] = module
	}
	judge.ValidateSPIRV(t, validatorFlags, modules)
}

// TestValues runs on lavapipe the constructs that the front end itself rewrites.
func TestValues(t *testing.T) {
	cases := judge.CasesIn(t, "testdata/values")
	var dispatches []judge.Dispatch
	for _, c := range cases {
		module, err := compileSPIRV(c.Name, c.Source, compiler.Options{})
		if err != nil {
			t.Fatal(err)
		}
		buffer := judge.Resource{Kind: judge.StorageBuffer, Data: make([]byte, 4*judge.CaseWords)}
		dispatches = append(dispatches, judge.Dispatch{Name: c.Name, Module: module, Inputs: judge.Inputs{Resources: []judge.Resource{buffer}}})
	}
	for i, words := range judge.Compute(t, dispatches) {
		if diff := cmp.Diff(cases[i].Words, words[:len(cases[i].Words)]); diff != "" {
			t.Errorf("%s (-want +got):\n%s", cases[i].Name, diff)
		}
	}
}
