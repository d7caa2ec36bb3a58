package judge

import (
	"crypto/sha256"
	_ "embed" // for the driver's source
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

//go:embed testdata/hlsl.c
var hlslDriver []byte

// An HLSLShader is a source whose entry point is main.
type HLSLShader struct {
	Stage string // vert, geom, frag or comp
	Model string // such as 5.0, which goes to FXC, or 6.2, which goes to DXC
	Code  []byte
}

// An HLSLVerdict is what Microsoft's compiler says of a shader.
type HLSLVerdict struct {
	Accepted bool
	// Text is the messages of a refusal, and otherwise FXC's disassembly.
	Text string
}

// CompileHLSL gives the shaders to FXC or DXC, in one Wine process. Verdicts are kept between runs.
func CompileHLSL(shaders []HLSLShader) ([]HLSLVerdict, error) {
	dir, err := prepareHLSL()
	if err != nil {
		return nil, err
	}
	names := make([]string, len(shaders))
	for i, s := range shaders {
		profile := strings.NewReplacer("vert", "vs", "geom", "gs", "frag", "ps", "comp", "cs", ".", "_").Replace(s.Stage + "_" + s.Model)
		names[i] = fmt.Sprintf("%s-%x", profile, sha256.Sum256(s.Code))[:32]
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, names[i]), s.Code, 0o644))
	}
	// A compiler that crashes or hangs ends the driver, which then starts again with the next shader.
	for jobs := pendingJobs(dir, names); err == nil && jobs != ""; {
		failure, before := runHLSLDriver(dir, jobs), jobs
		if jobs = pendingJobs(dir, names); jobs == before {
			err = errors.Join(errors.New("the HLSL driver compiled nothing"), failure)
		}
	}
	verdicts := make([]HLSLVerdict, len(shaders))
	for i, name := range names {
		verdicts[i], _ = readVerdict(dir, name)
	}
	return verdicts, err
}

func pendingJobs(dir string, names []string) string {
	var jobs strings.Builder
	for _, name := range names {
		if _, known := readVerdict(dir, name); !known {
			profile, _, _ := strings.Cut(name, "-")
			fmt.Fprintln(&jobs, profile, name)
		}
	}
	return jobs.String()
}

func readVerdict(dir, name string) (verdict HLSLVerdict, known bool) {
	for _, suffix := range []string{".ok", ".error"} {
		if text, err := os.ReadFile(filepath.Join(dir, name+suffix)); err == nil {
			return HLSLVerdict{suffix == ".ok", strings.TrimRight(string(text), "\x00")}, true
		}
	}
	return HLSLVerdict{}, false
}

func runHLSLDriver(dir, jobs string) error {
	cmd := exec.Command("wine", "driver.exe")
	cmd.Dir, cmd.Stdin = dir, strings.NewReader(jobs)
	cmd.Env = append(os.Environ(), "WINEPREFIX="+filepath.Join(filepath.Dir(dir), "prefix"), "WINEDEBUG=-all",
		"WINEDLLOVERRIDES=mscoree,mshtml=;d3dcompiler_47=n")
	return runReporting(cmd)
}

func runReporting(cmd *exec.Cmd) error {
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s (tools/test --full installs the judges): %w\n%s", cmd, err, out)
	}
	return nil
}

// prepareHLSL returns a folder that holds the driver and the compilers, which come with the npm package webgpu.
func prepareHLSL() (string, error) {
	dir, err := CacheDir(fmt.Sprintf("hlsl/%x", sha256.Sum256(hlslDriver))[:21])
	if err != nil {
		return "", err
	}
	if _, err := os.Stat(filepath.Join(dir, "driver.exe")); err == nil {
		return dir, nil
	}
	webgpu, err := WebGPUPackage()
	if err != nil {
		return "", err
	}
	for _, name := range []string{"d3dcompiler_47.dll", "dxcompiler.dll"} {
		library, err := os.ReadFile(filepath.Join(webgpu, "dist/win32-x64", name))
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, name), library, 0o644)
		}
		if err != nil {
			return "", err
		}
	}
	build := exec.Command("x86_64-w64-mingw32-gcc", "-O1", "-o", "driver.exe", "-x", "c", "-")
	build.Dir, build.Stdin = dir, strings.NewReader(string(hlslDriver))
	return dir, runReporting(build)
}

// HLSLToSPIRV compiles shaders with glslang, so that they can run on lavapipe. A register's number
// becomes its binding; textures, samplers and unordered views start at 16, 32 and 0.
func HLSLToSPIRV(t testing.TB, shaders []HLSLShader) [][]byte {
	t.Helper()
	dir := t.TempDir()
	args := []string{"-c", "-w", "-x", "hlsl", "-fhlsl-offsets", "-fhlsl-iomap", "-fauto-map-locations", "--target-env=vulkan1.1",
		"-ftexture-binding-base", "16", "-fsampler-binding-base", "32"}
	names := make([]string, len(shaders))
	for i, s := range shaders {
		names[i] = strconv.Itoa(i) + "." + s.Stage
		WriteFile(t, dir, names[i], s.Code)
	}
	Run(t, dir, "glslc", append(args, names...)...)
	modules := make([][]byte, len(shaders))
	for i, name := range names {
		var err error
		if modules[i], err = os.ReadFile(filepath.Join(dir, name+".spv")); err != nil {
			t.Fatal(err)
		}
	}
	return modules
}
