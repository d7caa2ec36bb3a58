package differential

import (
	"fmt"
	"testing"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

func buildLangKernel(t *testing.T, name, source, target string) (compiler.File, error) {
	result, err := compiler.Compile(t.Context(), asFiles(name+".bld", source), []string{name + ".bld"}, compiler.Options{Targets: []string{target}})
	if err != nil {
		return compiler.File{}, err
	}
	return result.Files[0], nil
}

func buildLangKernels(t *testing.T, samples []sample, target string) (files []compiler.File) {
	for _, s := range samples {
		file, err := buildLangKernel(t, s.name, Source(s.lines), target)
		if err != nil {
			t.Fatalf("%s, for %s: %v", s.name, target, err)
		}
		files = append(files, file)
	}
	return files
}

var buildLangRoutes = []route{
	{"evaluator", func(t *testing.T, samples []sample) (all [][]int32) {
		for _, s := range samples {
			var results []compiler.Value
			e, err := compiler.NewEvaluator(t.Context(), asFiles("p.bld", Source(s.lines)), "p.bld", compiler.Options{Library: true}, compiler.RunOptions{})
			if err == nil {
				results, err = e.Call(t.Context(), "run", 0)
			}
			if err != nil {
				t.Fatalf("%s: %v", s.name, err)
			}
			all = append(all, []int32{int32(results[0].Ints()[0])})
		}
		return all
	}},
	{"c", func(t *testing.T, samples []sample) [][]int32 {
		var kernels []judge.Kernel
		for _, file := range buildLangKernels(t, samples, "c") {
			kernels = append(kernels, judge.Kernel{Code: file.Code, Entry: file.Entry, Buffer: file.Slots[0].Spelling, Words: 2})
		}
		return judge.RunC(t, kernels)
	}},
	{"spirv", func(t *testing.T, samples []sample) [][]int32 {
		files, modules := buildLangKernels(t, samples, "spirv"), map[string][]byte{}
		for i, file := range files {
			modules[samples[i].name] = file.Code
		}
		judge.ValidateSPIRV(t, []string{"--target-env=vulkan1.0"}, modules)
		return judge.Compute(t, dispatches(samples, func(i int) []byte { return files[i].Code }))
	}},
}

// TestBuildLangRoutesAgree compares every route with the meaning that the generator gives each program.
func TestBuildLangRoutesAgree(t *testing.T) {
	t.Setenv("GALLIVM_PERF", "nopt")
	t.Setenv("MESA_SHADER_CACHE_DISABLE", "true")
	for _, r := range buildLangRoutes {
		t.Run(r.name, func(t *testing.T) {
			for first, end := *firstSeed, *firstSeed+*count; first < end; first += batchSize {
				var programs []BuildLangProgram
				var samples []sample
				for seed := first; seed < min(first+batchSize, end); seed++ {
					p := BuildLang(seed)
					programs, samples = append(programs, p), append(samples, sample{fmt.Sprint("seed", seed), p.Lines})
				}
				for i, got := range r.run(t, samples) {
					if p := programs[i]; got[0] != p.Result(p.Lines) {
						r.explainBuildLang(t, samples[i].name, p)
					}
				}
			}
		})
	}
}

func (r route) explainBuildLang(t *testing.T, name string, p BuildLangProgram) {
	result := func(lines []Line) int32 { return r.run(t, []sample{{name, lines}})[0][0] }
	lines, shown := p.Lines, ""
	if *shrinking && !t.Failed() {
		lines = Shrink(lines, func(lines []Line) bool {
			_, err := buildLangKernel(t, name, Source(lines), "spirv")
			return err == nil && result(lines) != p.Result(lines)
		})
		shown = " from:\n" + Source(lines)
	}
	t.Errorf("%s: got %d, want %d%s", name, result(lines), p.Result(lines), shown)
}
