package differential

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

// A sample is one program to run.
type sample struct {
	name  string
	lines []Line
}

func asFiles(name, source string) fstest.MapFS { return fstest.MapFS{name: {Data: []byte(source)}} }

func compile(t *testing.T, name, source, target string) (*compiler.Result, error) {
	return compiler.Compile(t.Context(), asFiles(name+".comp", source), []string{name + ".comp"}, compiler.Options{Targets: []string{target}, Reflect: true})
}

func (s sample) build(t *testing.T, target string) compiler.File {
	result, err := compile(t, s.name, Source(s.lines), target)
	if err != nil {
		t.Fatalf("%s, for %s: %v", s.name, target, err)
	}
	return result.Files[0]
}

func zeroedBuffer() judge.Resource {
	return judge.Resource{Kind: judge.StorageBuffer, Data: make([]byte, 4*BufferWords)}
}

func dispatches(samples []sample, module func(i int) []byte) (all []judge.Dispatch) {
	for i, s := range samples {
		all = append(all, judge.Dispatch{Name: s.name, Module: module(i), Inputs: judge.Inputs{Resources: []judge.Resource{zeroedBuffer()}}})
	}
	return all
}

// A route takes programs to the words that they leave.
type route struct {
	name string
	run  func(t *testing.T, samples []sample) [][]int32
}

var routes = []route{
	{"glslc", runThroughGlslc},
	{"spirv", func(t *testing.T, samples []sample) [][]int32 {
		modules := map[string][]byte{}
		for _, s := range samples {
			modules[s.name] = s.build(t, "spirv").Code
		}
		judge.ValidateSPIRV(t, []string{"--target-env=vulkan1.0"}, modules)
		return judge.Compute(t, dispatches(samples, func(i int) []byte { return modules[samples[i].name] }))
	}},
	{"glsl", func(t *testing.T, samples []sample) [][]int32 {
		var programs []judge.GLProgram
		for _, s := range samples {
			programs = append(programs, judge.GLProgram{Name: s.name, Stages: map[string][]byte{"comp": s.build(t, "glsl").Code},
				Resources: []judge.GLResource{{Resource: zeroedBuffer()}}})
		}
		return judge.ComputeGL(t, programs)
	}},
	{"recompiled", func(t *testing.T, samples []sample) (all [][]int32) {
		for _, s := range samples {
			all = append(all, evaluate(t, s.name, string(s.build(t, "essl:310").Code)))
		}
		return all
	}},
	{"hlsl", func(t *testing.T, samples []sample) [][]int32 {
		var shaders []judge.HLSLShader
		for _, s := range samples {
			shaders = append(shaders, judge.HLSLShader{Stage: "comp", Model: "5.0", Code: s.build(t, "hlsl").Code})
		}
		modules := judge.HLSLToSPIRV(t, shaders)
		return judge.Compute(t, dispatches(samples, func(i int) []byte { return modules[i] }))
	}},
	{"wgsl", func(t *testing.T, samples []sample) [][]int32 {
		return judge.ComputeWGSL(t, dispatches(samples, func(i int) []byte { return samples[i].build(t, "wgsl").Code }))
	}},
	{"c", func(t *testing.T, samples []sample) [][]int32 {
		var kernels []judge.Kernel
		for _, s := range samples {
			file := s.build(t, "c")
			kernels = append(kernels, judge.Kernel{Code: file.Code, Entry: file.Entry, Buffer: file.Slots[0].Spelling, Words: BufferWords})
		}
		return judge.RunC(t, kernels)
	}},
}

// runThroughGlslc gives no words for a program of which glslc makes invalid SPIR-V.
func runThroughGlslc(t *testing.T, samples []sample) [][]int32 {
	dir, args := t.TempDir(), []string{"-c", "-w"}
	for _, s := range samples {
		args = append(args, judge.WriteFile(t, dir, s.name+".comp", []byte(Explicit(s.lines))))
	}
	judge.Run(t, dir, "glslc", args...)
	modules := map[string][]byte{}
	for _, s := range samples {
		var err error
		if modules[s.name], err = os.ReadFile(filepath.Join(dir, s.name+".comp.spv")); err != nil {
			t.Fatal(err)
		}
	}
	refusals, err := judge.SPIRVRefusals([]string{"--target-env=vulkan1.0"}, modules)
	if err != nil || len(refusals) > 1+len(samples)/10 {
		t.Fatal(err, refusals)
	}
	valid := slices.DeleteFunc(slices.Clone(samples), func(s sample) bool { return refusals[s.name] != "" })
	results := judge.Compute(t, dispatches(valid, func(i int) []byte { return modules[valid[i].name] }))
	for i, s := range samples {
		if refusals[s.name] != "" {
			t.Logf("%s: glslc has no vote, as spirv-val refuses its output", s.name)
			results = slices.Insert(results, i, nil)
		}
	}
	return results
}

func evaluate(t *testing.T, name, source string) []int32 {
	data, words := make([]byte, 4*BufferWords), make([]int32, BufferWords)
	e, err := compiler.NewEvaluator(t.Context(), asFiles("p.comp", source), "p.comp", compiler.Options{}, compiler.RunOptions{})
	if err == nil {
		err = e.Bind("0", data)
	}
	if err == nil {
		err = e.Dispatch(t.Context(), 1, 1, 1)
	}
	if err == nil {
		_, err = binary.Decode(data, binary.LittleEndian, words)
	}
	if err != nil {
		t.Fatalf("%s: %v\n%s", name, err, source)
	}
	return words
}
