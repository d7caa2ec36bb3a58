//go:build bazel

package e2e

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/internal/judge"
)

const useSPIRVTools = `spirv_tools = use_extension("@rules_shader//toolchains:extensions.bzl", "spirv_tools")` + "\n"

func (m module) writeScript(name, body string) {
	m.t.Helper()
	check(m.t, m.Write(name, "#!/bin/sh\n"+body+"\n"))
	check(m.t, os.Chmod(m.Path(name), 0o777))
}

// serveFolder serves a folder on the loopback interface, and returns its URL.
func serveFolder(t *testing.T, dir string) string {
	server := httptest.NewServer(http.FileServer(http.Dir(dir)))
	t.Cleanup(server.Close)
	return server.URL
}

func checksum(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	check(t, err)
	return fmt.Sprintf("%x", sha256.Sum256(data))
}

func TestForeignTargetPlatforms(t *testing.T) {
	m := consumer(t)
	host := m.results(m.build("//app:lit"))
	equal(t, "outputs for Android", m.results(m.build("//app:lit", "--platforms=//platforms:android")), host)
	equal(t, "outputs for wasm", m.results(m.build("//app:named", "--platforms=//platforms:wasm"))["app/assets/vs.bin"], host["app/lit/lit.vert.spv"])
}

// pathWithoutValidator returns a PATH that starts with the empty folder bin.
func pathWithoutValidator(t *testing.T, bin string) string {
	path := []string{bin}
	for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
		if _, err := os.Stat(filepath.Join(dir, "spirv-val")); err != nil {
			path = append(path, dir)
		} else if _, err := os.Stat(filepath.Join(dir, "ldd")); err == nil {
			// The system's own folder has one. Keep all else that is in it.
			judge.Run(t, bin, "sh", "-c", `cp -sn "$0"/* . ; rm -f spirv-*`, dir)
		}
	}
	return strings.Join(path, ":")
}

func TestBuildStopsUntilAValidatorIsInstalled(t *testing.T) {
	m, bin := consumer(t), t.TempDir()
	flags := []string{"--repo_env=PATH=" + pathWithoutValidator(t, bin), "--repo_env=VULKAN_SDK=", "//app:values"}
	contains(t, m.fails(append([]string{"build"}, flags...)...), "//app:values needs spirv-val", "install SPIRV-Tools", "spirv_tools.archive")

	check(t, os.Symlink(judge.Tool(t, "spirv-val"), filepath.Join(bin, "spirv-val")))
	m.build(flags...)
	contains(t, m.fails(append([]string{"build", "-c", "opt"}, flags...)...), "needs spirv-opt")
}

func TestValidatorFromALabel(t *testing.T) {
	m := consumer(t)
	m.appendTo("MODULE.bazel", useSPIRVTools+`spirv_tools.labels(spirv_val = "//judge:val.sh")`)
	m.addPackage("judge", `exports_files(["val.sh"])`, nil)
	m.writeScript("judge/val.sh", "echo the chosen validator objects >&2; exit 1")
	contains(t, m.fails("build", "//app:values"), "values.comp.spv: error: spirv-val --target-env=vulkan1.0", "the chosen validator objects")

	m.writeScript("judge/val.sh", "kill -KILL $$")
	contains(t, m.fails("build", "//app:values"), "not validated", "killed")
}

func TestValidatorFromAnArchive(t *testing.T) {
	m := consumer(t)
	prefix, served := filepath.Dir(filepath.Dir(judge.Tool(t, "spirv-val"))), t.TempDir()
	judge.Run(t, prefix, "tar", "-chf", served+"/tools.tar", "bin/spirv-val", "lib/libSPIRV-Tools.so", "lib/libstdc++.so.6", "lib/libgcc_s.so.1")
	m.appendTo("MODULE.bazel", useSPIRVTools+fmt.Sprintf("spirv_tools.archive(urls = [%q], sha256 = %q)\n",
		serveFolder(t, served)+"/tools.tar", checksum(t, served+"/tools.tar")))
	m.rebuild("app", "--spawn_strategy=sandboxed")
	inputs := m.bazel("aquery", `mnemonic("ShaderValidate", //app:values)`)
	contains(t, inputs, "spirv_tools_1000/bin/spirv-val", "spirv_tools_1000/lib/libSPIRV-Tools.so")
}
