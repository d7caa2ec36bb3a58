package judge

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
)

//go:embed testdata/dawn.mjs
var dawnRunner []byte

// dawnJob is the input of testdata/dawn.mjs.
type dawnJob struct {
	Name                 string
	Modules              []string
	Run                  bool
	Count, Width, Height int
	Inputs
	Geometry
}

type dawnResult struct {
	Error string
	Data  []byte
}

// WebGPUPackage returns the folder of the npm package webgpu, which holds Dawn.
func WebGPUPackage() (string, error) {
	cache, err := CacheDir("webgpu")
	dir := filepath.Join(cache, "node_modules", "webgpu")
	if _, missing := os.Stat(dir); missing != nil {
		return "", errors.Join(err, fmt.Errorf("the npm package webgpu is not in %s: tools/test installs the judges", cache))
	}
	return dir, nil
}

func runDawn(jobs []dawnJob) (results []dawnResult, err error) {
	webgpu, err := WebGPUPackage()
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "dawn")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	cmd := exec.Command("node", "dawn.mjs", webgpu, "results.json")
	in, _ := json.Marshal(jobs)
	cmd.Dir, cmd.Stdin = dir, bytes.NewReader(in)
	if cmd.Env, err = vulkanEnv(dir); err != nil {
		return nil, err
	}
	if err := os.WriteFile(filepath.Join(dir, "dawn.mjs"), dawnRunner, 0o644); err != nil {
		return nil, err
	}
	if out, err := cmd.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("running Dawn: %v\n%s", err, out)
	}
	out, err := os.ReadFile(filepath.Join(dir, "results.json"))
	if err != nil {
		return nil, err
	}
	return results, json.Unmarshal(out, &results)
}

// WGSLRefusals returns what Dawn says of each module that it refuses.
func WGSLRefusals(modules map[string][]byte) (map[string]string, error) {
	names := slices.Sorted(maps.Keys(modules))
	jobs := make([]dawnJob, len(names))
	for i, name := range names {
		jobs[i].Modules = []string{string(modules[name])}
	}
	results, err := runDawn(jobs)
	refusals := map[string]string{}
	for i, result := range results {
		if result.Error != "" {
			refusals[names[i]] = result.Error
		}
	}
	return refusals, err
}

// ValidateWGSL gives the modules to Dawn, and reports each refusal as a test error.
func ValidateWGSL(t testing.TB, modules map[string][]byte) {
	t.Helper()
	refusals, err := WGSLRefusals(modules)
	if err != nil {
		t.Fatal(err)
	}
	for name, refusal := range refusals {
		t.Errorf("Dawn refuses %s: %s", name, refusal)
	}
}

// ComputeWGSL is Compute for WGSL on Dawn. WebGPU has neither push constants nor
// combined textures: give each part as a resource. Overrides take whole numbers.
func ComputeWGSL(t testing.TB, dispatches []Dispatch) [][]int32 {
	t.Helper()
	jobs := make([]dawnJob, len(dispatches))
	for i, d := range dispatches {
		jobs[i] = dawnJob{Name: d.Name, Modules: []string{string(d.Module)}, Run: true, Count: max(d.Groups, 1), Inputs: d.inputs()}
	}
	return wordsOf(t, runOnDawn(t, jobs))
}

// RenderWGSL is Render for WGSL on Dawn, where clip space has Y upwards.
func RenderWGSL(t testing.TB, draws []Draw) [][]byte {
	t.Helper()
	return runOnDawn(t, dawnDraws(draws))
}

// RenderEachWGSL is RenderWGSL for draws that Dawn may refuse. Those give no picture.
func RenderEachWGSL(draws []Draw) ([][]byte, error) {
	results, err := runDawn(dawnDraws(draws))
	pictures := make([][]byte, len(results))
	for i, result := range results {
		if result.Error == "" {
			pictures[i] = result.Data
		}
	}
	return pictures, err
}

func dawnDraws(draws []Draw) []dawnJob {
	jobs := make([]dawnJob, len(draws))
	for i, d := range draws {
		jobs[i] = dawnJob{d.Name, []string{string(d.Vertex), string(d.Fragment)}, true, max(d.Vertices, 3), d.Width, d.Height, d.Inputs, d.Geometry}
	}
	return jobs
}

func runOnDawn(t testing.TB, jobs []dawnJob) [][]byte {
	t.Helper()
	results, err := runDawn(jobs)
	if err != nil {
		t.Fatal(err)
	}
	data := make([][]byte, len(results))
	for i, result := range results {
		if data[i] = result.Data; result.Error != "" {
			t.Fatalf("Dawn refuses job %d %s: %s", i, jobs[i].Name, result.Error)
		}
	}
	return data
}
