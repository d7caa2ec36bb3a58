//go:build bazel

package e2e

import (
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/rules-shader/rules_shader/internal/judge"
	"github.com/rules-shader/rules_shader/internal/workspace"
)

var keepServer = flag.Bool("keep-server", false, "leave the last Bazel server running, for the next run")

// serving is the workspace whose server is up. There is one at a time, to spare small machines.
var serving *workspace.Workspace

func TestMain(m *testing.M) {
	status := m.Run()
	if !*keepServer {
		switchServer(nil)
	}
	os.Exit(status)
}

func switchServer(next *workspace.Workspace) {
	if serving != nil && (next == nil || next.Dir != serving.Dir || !slices.Equal(next.Env, serving.Env)) {
		if _, err := serving.Bazel("shutdown"); err != nil {
			fmt.Fprintln(os.Stderr, err)
		}
	}
	serving = next
}

// A module is a workspace whose methods fail a test.
type module struct {
	*workspace.Workspace
	t *testing.T
}

type files = map[string]string

const loadRules = `load("@rules_shader//rules:defs.bzl", "shader_assembly", "shader_binary", "shader_import",
    "shader_library", "shader_segment", "shader_technique")
`

// newModule returns an empty workspace.
func newModule(t *testing.T, name string) module {
	t.Helper()
	w, err := workspace.New(judge.Root(t), name)
	check(t, err)
	return module{w, t}
}

// consumer returns a fresh copy of the consumer module. Tests share its server.
func consumer(t *testing.T) module { return consumerAt(t, "consumer") }

func consumerAt(t *testing.T, name string) module {
	t.Helper()
	m := newModule(t, name)
	check(t, os.CopyFS(m.Dir, os.DirFS("consumer")))
	m.edit("MODULE.bazel", `"../.."`, fmt.Sprintf("%q", judge.Root(t)))
	m.edit("MODULE.bazel", `"../library"`, fmt.Sprintf("%q", filepath.Join(judge.Root(t), "e2e", "library")))
	return m
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func contains[T ~string](t *testing.T, text T, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(string(text), part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

// addPackage writes a package, given its BUILD file without the load statement.
func (m module) addPackage(name, build string, sources files) {
	m.t.Helper()
	check(m.t, m.Write(name+"/BUILD.bazel", loadRules+build))
	for path, text := range sources {
		check(m.t, m.Write(name+"/"+path, text))
	}
}

func (m module) read(name string) string {
	m.t.Helper()
	text, err := os.ReadFile(m.Path(name))
	check(m.t, err)
	return string(text)
}

func (m module) edit(name, old, replacement string) {
	m.t.Helper()
	text := m.read(name)
	if !strings.Contains(text, old) {
		m.t.Fatalf("%s has no %q", name, old)
	}
	check(m.t, m.Write(name, strings.Replace(text, old, replacement, 1)))
}

func (m module) appendTo(name, text string) {
	m.t.Helper()
	check(m.t, m.Write(name, m.read(name)+text))
}

func (m module) bazel(args ...string) workspace.Log {
	m.t.Helper()
	switchServer(m.Workspace)
	log, err := m.Bazel(args...)
	check(m.t, err)
	return log
}

func (m module) build(args ...string) workspace.Log {
	m.t.Helper()
	return m.bazel(append([]string{"build", "--subcommands", "--show_result=100"}, args...)...)
}

// rebuild builds a package's targets as if for the first time.
func (m module) rebuild(pkg string, flags ...string) workspace.Log {
	m.t.Helper()
	check(m.t, m.RemoveOutputs(pkg))
	return m.build(append(flags, "//"+pkg+":all", "--build_tag_filters=-host")...)
}

// fails runs a command that must fail.
func (m module) fails(args ...string) workspace.Log {
	m.t.Helper()
	switchServer(m.Workspace)
	log, err := m.Bazel(args...)
	if err == nil {
		m.t.Fatalf("bazel %s succeeded:\n%s", strings.Join(args, " "), log)
	}
	return log
}

// results returns the files that a build listed, by their paths in bazel-bin.
func (m module) results(log workspace.Log) files {
	m.t.Helper()
	results := files{}
	bin := os.DirFS(m.Path("bazel-bin"))
	for line := range strings.Lines(string(log)) {
		output, ok := strings.CutPrefix(line, "  bazel-bin/")
		if !ok {
			continue
		}
		check(m.t, fs.WalkDir(bin, strings.TrimSpace(output), func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				results[path] = m.read("bazel-bin/" + path)
			}
			return err
		}))
	}
	if len(results) == 0 {
		m.t.Fatalf("no results in:\n%s", log)
	}
	return results
}

func names(f files) []string { return slices.Sorted(maps.Keys(f)) }

// actions lists a label with each of some mnemonics, as Log.Actions does.
func actions(label string, steps ...string) []string {
	var list []string
	for _, step := range steps {
		list = append(list, label+" Shader"+step)
	}
	slices.Sort(list)
	return list
}

// compute runs a module on lavapipe, and returns the first words of the buffer at binding 0.
func compute(t *testing.T, code string, words int) []int32 {
	t.Helper()
	buffer := judge.Resource{Kind: judge.StorageBuffer, Data: make([]byte, 4*words)}
	return judge.Compute(t, []judge.Dispatch{{Module: []byte(code), Inputs: judge.Inputs{Resources: []judge.Resource{buffer}}}})[0]
}

// writes returns a compute shader that stores an expression.
func writes(preamble, expression string) string {
	return "#version 450\n" + preamble + "\nlayout(std430, binding = 0) buffer Result { uint word; };\nvoid main() { word = " + expression + "; }\n"
}
