// Release builds everything that a release publishes, the same on every run.
//
//	go run ./tools/release -version 1.2.3 -base-url URL -o FOLDER
//
// It writes shadec and the Bazel worker for each platform, a source archive whose rules download
// those workers from under the URL, and SHA256SUMS. The archive holds the files that git tracks.
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const allPlatforms = "darwin_amd64,darwin_arm64,linux_amd64,linux_arm64,windows_amd64,windows_arm64"

type release struct {
	version, baseURL, dir string
	sums                  map[string]string // by file name
}

func main() {
	r := release{sums: map[string]string{}}
	flag.StringVar(&r.version, "version", "", "the release's `version`, such as 1.2.3")
	flag.StringVar(&r.baseURL, "base-url", "", "the `URL` under which the files will be published")
	flag.StringVar(&r.dir, "o", "", "the `folder` to write")
	platforms := flag.String("platforms", allPlatforms, "the platforms to build for")
	flag.Parse()
	if !regexp.MustCompile(`^\d+\.\d+\.\d+(-[0-9A-Za-z.]+)?$`).MatchString(r.version) || r.baseURL == "" || r.dir == "" || flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := r.build(strings.Split(*platforms, ",")); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func (r *release) build(platforms []string) error {
	if err := os.MkdirAll(r.dir, 0o777); err != nil {
		return err
	}
	var pins strings.Builder
	for _, platform := range platforms {
		_, err := r.compile("./tools/shadec", "shadec", platform)
		worker, workerErr := r.compile("./tools/worker", "shader-worker", platform)
		if err = errors.Join(err, workerErr); err != nil {
			return err
		}
		fmt.Fprintf(&pins, "    %q: (%q, %q),\n", platform, strings.TrimSuffix(r.baseURL, "/")+"/"+worker, r.sums[worker])
	}

	prefix := "rules_shader-" + r.version
	archive, err := sourceArchive(prefix, []edit{
		{"MODULE.bazel", `(?m)^    version = ".*",$`, fmt.Sprintf("    version = %q,", r.version)},
		{"toolchains/private/release.bzl", `WORKERS = \{\}`, "WORKERS = {\n" + pins.String() + "}"},
	})
	if err != nil {
		return err
	}
	if err := errors.Join(os.WriteFile(filepath.Join(r.dir, prefix+".tar.gz"), archive, 0o666), r.record(prefix+".tar.gz")); err != nil {
		return err
	}

	var sums []byte
	for _, name := range slices.Sorted(maps.Keys(r.sums)) {
		sums = fmt.Appendf(sums, "%s  %s\n", r.sums[name], name)
	}
	return os.WriteFile(filepath.Join(r.dir, "SHA256SUMS"), sums, 0o666)
}

// compile builds a program and returns its file's name.
func (r *release) compile(pkg, program, platform string) (string, error) {
	goos, goarch, _ := strings.Cut(platform, "_")
	name := strings.Join([]string{program, r.version, goos, goarch}, "-")
	if goos == "windows" {
		name += ".exe"
	}
	cmd := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -X main.version="+r.version, "-o", filepath.Join(r.dir, name), pkg)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+goos, "GOARCH="+goarch, "GOAMD64=v1", "GOARM64=v8.0", "GOFLAGS=-mod=readonly")
	if output, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s: %w\n%s", name, err, output)
	}
	return name, r.record(name)
}

func (r *release) record(name string) error {
	data, err := os.ReadFile(filepath.Join(r.dir, name))
	r.sums[name] = fmt.Sprintf("%x", sha256.Sum256(data))
	return err
}
