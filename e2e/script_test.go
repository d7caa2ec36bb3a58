package e2e

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/rules-shader/rules_shader/internal/judge"
)

// runWrapper runs tools/bazel with an empty cache, and a PATH of only the basic programs and these
// scripts. A script prints its name and arguments.
func runWrapper(t *testing.T, scripts []string, env ...string) (string, error) {
	bin := t.TempDir()
	for name := range strings.FieldsSeq("bash cat cksum curl cut dirname env mkdir sort") {
		if err := os.Symlink(judge.Tool(t, name), filepath.Join(bin, name)); err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range scripts {
		script := "#!/bin/sh\necho ran " + name + ` "$USE_BAZEL_VERSION" "$@"`
		if err := os.WriteFile(filepath.Join(bin, name), []byte(script), 0o777); err != nil {
			t.Fatal(err)
		}
	}
	cmd := exec.Command(filepath.Join(judge.Root(t), "tools", "bazel"), "build", "//a b")
	cmd.Dir = t.TempDir()
	cmd.Env = append(env, "PATH="+bin, "XDG_CACHE_HOME="+t.TempDir())
	output, err := cmd.CombinedOutput()
	return string(output), err
}

func TestWrapperChoosesBazelAndMode(t *testing.T) {
	var probes atomic.Int32
	registry := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		probes.Add(1)
		if r.URL.Path != "/up/bazel_registry.json" {
			http.Error(w, "down", http.StatusBadGateway)
		}
	}))
	defer registry.Close()
	up, down := "RULES_SHADER_REGISTRY="+registry.URL+"/up", "RULES_SHADER_REGISTRY="+registry.URL+"/down"

	for _, test := range []struct {
		name         string
		scripts, env []string
		probes       int32
		fails        bool
		want         string
	}{
		{"registry up", []string{"bazelisk"}, []string{up}, 1, false, "ran bazelisk 9.0.0 --bazelrc="},
		{"through Bazelisk", []string{"bazelisk", "real"}, []string{up, "BAZEL_REAL=real"}, 1, false, "ran real "},
		{"registry chosen", []string{"bazelisk"}, []string{down, "RULES_SHADER_AIRGAP=0"}, 0, false, "build //a b"},
		{"registry down", []string{"bazelisk", "go"}, []string{down}, 1, true, "air-gapped mode, as " + registry.URL + "/down cannot be reached"},
		{"air gap chosen, no Go", []string{"bazelisk"}, []string{up, "RULES_SHADER_AIRGAP=1"}, 0, true, "Go is not on PATH"},
		{"no Bazel", []string{"go"}, []string{up}, 1, true, "put Bazelisk"},
	} {
		probes.Store(0)
		output, err := runWrapper(t, test.scripts, test.env...)
		if (err != nil) != test.fails || !strings.Contains(output, test.want) || probes.Load() != test.probes {
			t.Errorf("%s: %v after %d probes; want %q in:\n%s", test.name, err, probes.Load(), test.want, output)
		}
	}
}
