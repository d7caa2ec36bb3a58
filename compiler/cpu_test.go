package compiler_test

import (
	"encoding/binary"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

// A kernelCase is a compute shader with the words that one workgroup leaves in its buffer.
type kernelCase struct {
	dir, name string
	want      []int32
	size      int
}

// The shaders in testdata/cpu fill a buffer whose second half is floats, which a driver may round otherwise.
const kernelWords = 1024

// kernelCases returns the value cases, and the shaders in testdata/cpu with what glslc and lavapipe make of them.
func kernelCases(t *testing.T) (cases []kernelCase) {
	const dir = "testdata/cpu"
	paths, _ := filepath.Glob(dir + "/*.comp")
	var dispatches []judge.Dispatch
	for _, path := range paths {
		buffer := judge.Resource{Kind: judge.StorageBuffer, Data: make([]byte, 4*kernelWords)}
		module := judge.Run(t, ".", "glslc", path, "-o", "-")
		dispatches = append(dispatches, judge.Dispatch{Name: path, Module: module, Inputs: judge.Inputs{Resources: []judge.Resource{buffer}}})
	}
	for i, words := range judge.Compute(t, dispatches) {
		cases = append(cases, kernelCase{dir, filepath.Base(paths[i]), words, kernelWords})
	}
	for _, c := range judge.Cases(t) {
		if c.Words != nil {
			cases = append(cases, kernelCase{judge.CasesDir(t), c.Name, c.Words, judge.CaseWords})
		}
	}
	return cases
}

func (c kernelCase) check(t *testing.T, got []int32) {
	t.Helper()
	for i, want := range c.want {
		x, y := float64(math.Float32frombits(uint32(got[i]))), float64(math.Float32frombits(uint32(want)))
		if got[i] != want && (i < kernelWords/2 || !(math.Abs(x-y) <= 1e-3*math.Abs(y)+1e-6)) {
			t.Errorf("%s: word %d is %d (%g), want %d (%g)", c.name, i, got[i], x, want, y)
		}
	}
}

func (c kernelCase) evaluate(t *testing.T) []int32 {
	t.Helper()
	e, err := compiler.NewEvaluator(t.Context(), os.DirFS(c.dir), c.name, compiler.Options{}, compiler.RunOptions{})
	if err != nil {
		t.Fatal(err)
	}
	data, words := make([]byte, 4*c.size), make([]int32, c.size)
	if err := e.Bind("0", data); err != nil {
		t.Fatal(err)
	}
	if err := e.Dispatch(t.Context(), 1, 1, 1); err != nil {
		t.Fatal(err)
	}
	binary.Decode(data, binary.LittleEndian, words)
	return words
}

func (c kernelCase) kernel(t *testing.T, target string) judge.Kernel {
	t.Helper()
	result, err := compiler.Compile(t.Context(), os.DirFS(c.dir), []string{c.name}, compiler.Options{Targets: []string{target}})
	if err != nil {
		t.Fatal(err)
	}
	file := result.Files[0]
	buffer := slices.IndexFunc(file.Slots, func(s compiler.Slot) bool { return s.Kind == "field" || s.Kind == "buffer" })
	return judge.Kernel{Code: file.Code, Entry: file.Entry, Buffer: file.Slots[buffer].Spelling, Words: c.size}
}

func TestKernelsInTheEvaluatorAndAsC(t *testing.T) {
	cases := kernelCases(t)
	var kernels []judge.Kernel
	for _, c := range cases {
		kernels = append(kernels, c.kernel(t, "c"))
	}
	for i, compiled := range judge.RunC(t, kernels) {
		evaluated := cases[i].evaluate(t)
		cases[i].check(t, evaluated)
		if diff := cmp.Diff(evaluated, compiled); diff != "" {
			t.Errorf("%s (-evaluator +C):\n%s", cases[i].name, diff)
		}
	}
}
