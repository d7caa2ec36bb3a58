//go:build bazel && full

package e2e

import (
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/internal/judge"
	"github.com/rules-shader/rules_shader/internal/workspace"
)

// buildAsNewUser builds a shader in a module that has only an override, on each supported Bazel.
func buildAsNewUser(t *testing.T, override string, compilesGo bool) {
	for _, version := range []string{"9.0.0", "7.7.1"} {
		t.Run(version, func(t *testing.T) {
			m := newModule(t, "new-user-"+version)
			m.Env = []string{"USE_BAZEL_VERSION=" + version}
			check(t, m.Write("MODULE.bazel", `bazel_dep(name = "rules_shader")`+"\n"+override))
			m.addPackage("first", `shader_binary(name = "first", srcs = ["é.comp"], deps = [":lib"], targets = ["spirv", "glsl"])
shader_binary(name = "many", srcs = ["é.comp"], deps = [":lib"], variants = {"N": ["0", "1"]})
shader_library(name = "lib", srcs = ["lib.glsl"])`, files{"é.comp": writes(`#include "lib.glsl"`, "ANSWER"), "lib.glsl": "#define ANSWER 42u\n"})
			contains(t, m.bazel("info", "release"), version)
			m.bazel("clean")
			log := m.build("//first:all")
			equal(t, "words", compute(t, m.read("bazel-bin/first/first/é.comp.spv"), 1), []int32{42})
			equal(t, "Go was compiled", strings.Contains(string(log), "GoCompilePkg"), compilesGo)
		})
	}
}

// cleanCopy returns a folder with the files that git tracks.
func cleanCopy(t *testing.T) string {
	dir := t.TempDir()
	judge.Run(t, judge.Root(t), "sh", "-c", `git ls-files -z | tar -c --null -T - | tar -x -C "$0"`, dir)
	return dir
}

// TestReadmeBuild has the module as the root, and so with its own Go SDK.
func TestReadmeBuild(t *testing.T) {
	root := cleanCopy(t)
	m := module{workspace.At(root, root), t}
	contains(t, readCheckout(t, "README.md"), "\ntools/bazel build //examples/...\n")
	m.bazel("build", "//examples/...")
	m.bazel("clean", "--expunge")
	serving = nil
}

func TestGitOverrideAndGoInstall(t *testing.T) {
	clone, bin := cleanCopy(t), t.TempDir()
	judge.Run(t, clone, "sh", "-c", "git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm test")
	commit := strings.TrimSpace(string(judge.Run(t, clone, "git", "rev-parse", "HEAD")))
	buildAsNewUser(t, fmt.Sprintf(`git_override(module_name = "rules_shader", remote = "file://%s", commit = %q)`, clone, commit), true)

	judge.Run(t, clone, "env", "GOBIN="+bin, "go", "install", "./tools/shadec")
	judge.WriteFile(t, bin, "a.comp", []byte(writes("", "5u")))
	equal(t, "shadec's words", compute(t, string(judge.Run(t, bin, bin+"/shadec", "a.comp", "-o", "-")), 1), []int32{5})

	const module = "github.com/rules-shader/rules_shader"
	judge.WriteFile(t, bin, "go.mod", fmt.Appendf(nil, "module user\ngo 1.27.0\nrequire %s v0.0.0\nreplace %[1]s => %s\n", module, clone))
	judge.WriteFile(t, bin, "main.go", []byte(`package main
import ("context"; "os"; "`+module+`/compiler")
func main() {
	result, _ := compiler.Compile(context.Background(), os.DirFS("."), []string{"a.comp"}, compiler.Options{})
	os.Stdout.Write(result.Files[0].Code)
}`))
	equal(t, "the API's words", compute(t, string(judge.Run(t, bin, "go", "run", "-mod=mod", ".")), 1), []int32{5})
}

func TestReleaseArchive(t *testing.T) {
	served, again := t.TempDir(), t.TempDir()
	url := serveFolder(t, served)
	for _, dir := range []string{served, again} {
		judge.Run(t, judge.Root(t), "go", "run", "./tools/release", "-version", "1.2.3", "-base-url", url, "-o", dir)
	}
	judge.Run(t, again, "sha256sum", "--check", "--quiet", served+"/SHA256SUMS")
	entries, err := os.ReadDir(served)
	check(t, err)
	equal(t, "files", len(entries), 2*6+2)
	contains(t, string(judge.Run(t, served, filepath.Join(served, "shadec-1.2.3-"+runtime.GOOS+"-"+runtime.GOARCH), "version")), "1.2.3")

	const archive = "/rules_shader-1.2.3.tar.gz"
	sum, err := hex.DecodeString(checksum(t, served+archive))
	check(t, err)
	buildAsNewUser(t, fmt.Sprintf(`archive_override(module_name = "rules_shader", urls = [%q], integrity = "sha256-%s", strip_prefix = "rules_shader-1.2.3")`,
		url+archive, base64.StdEncoding.EncodeToString(sum)), false)
}
