package compiler_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

// A gpuCase is a compute shader, its inputs, and the words that it must leave in its first buffer.
type gpuCase struct {
	kernelCase
	inputs judge.Inputs
}

// gpuCases returns the cases that every target runs, and those of testdata/gpu with what glslc and lavapipe make of them.
func gpuCases(t *testing.T) (cases []gpuCase) {
	buffer := func(binding, words int) judge.Resource {
		return judge.Resource{Kind: judge.StorageBuffer, Binding: binding, Data: make([]byte, 4*words)}
	}
	const dir = "testdata/gpu"
	paths, _ := filepath.Glob(dir + "/*.comp")
	var dispatches []judge.Dispatch
	for _, path := range paths {
		inputs := judge.Inputs{Resources: []judge.Resource{buffer(0, 500), buffer(1, 2000)}}
		if strings.Contains(path, "specialization") {
			inputs.Specialization = map[uint32]uint32{0: 5, 1: 0}
		}
		dispatches = append(dispatches, judge.Dispatch{Name: path, Module: judge.Run(t, ".", "glslc", "-w", "--target-env=vulkan1.3", path, "-o", "-"), Inputs: inputs})
	}
	for i, words := range judge.Compute(t, dispatches) {
		cases = append(cases, gpuCase{kernelCase{dir: dir, name: filepath.Base(paths[i]), want: words}, dispatches[i].Inputs})
	}
	others := kernelCases(t)
	for _, c := range judge.CasesIn(t, dir+"/stated") {
		others = append(others, kernelCase{dir + "/stated", c.Name, c.Words, judge.CaseWords})
	}
	for _, c := range others {
		cases = append(cases, gpuCase{c, judge.Inputs{Resources: []judge.Resource{buffer(0, c.size)}}})
	}
	return cases
}

func (c gpuCase) compare(t *testing.T, got []int32) {
	t.Helper()
	if c.size != 0 {
		c.check(t, got)
	} else if diff := cmp.Diff(c.want, got); diff != "" {
		t.Errorf("%s (-glslc +ours):\n%s", c.name, diff)
	}
}

// buildFiles compiles the stages of one program for one target.
func buildFiles(t *testing.T, dir string, options compiler.Options, names ...string) []compiler.File {
	t.Helper()
	result, err := compiler.Compile(t.Context(), os.DirFS(dir), names, options)
	if err != nil {
		t.Fatal(err)
	}
	return result.Files
}

// A snippet is a short shader with what its output must, and must not, hold; or with the error that it gives.
type snippet struct {
	name    string // its suffix is the stage
	options compiler.Options
	source  string // 4.60, unless it says otherwise
	has     []string
	lacks   []string
	// refusal is part of the one error, which is on the line that ends in "// here".
	refusal string
}

// build compiles the snippet. It returns nil for one that is, or should be, refused.
func (s snippet) build(t *testing.T, target string) *compiler.File {
	t.Helper()
	if !strings.HasPrefix(s.source, "#version") {
		s.source = "#version 460\n" + s.source
	}
	if s.options.Targets == nil {
		s.options.Targets = []string{target}
	}
	s.options.NoWarnings = true
	result, err := compiler.Compile(t.Context(), fstest.MapFS{s.name: {Data: []byte(s.source)}}, []string{s.name}, s.options)
	var refused *compiler.Error
	switch {
	case s.refusal == "" && err == nil:
		return &result.Files[0]
	case s.refusal == "" || !errors.As(err, &refused):
		t.Errorf("%s: got %.600v, want the error %q", s.name, err, s.refusal)
	case len(refused.Diagnostics) != 1 || !strings.Contains(err.Error(), s.refusal) ||
		refused.Diagnostics[0].Line != 1+strings.Count(s.source[:strings.Index(s.source, "// here")], "\n"):
		t.Errorf("%s: got %.600v, want only %q at the marked line", s.name, err, s.refusal)
	}
	return nil
}

func (s snippet) inspect(t *testing.T, output string) {
	t.Helper()
	for _, text := range s.has {
		if !strings.Contains(output, text) {
			t.Errorf("%s lacks %q:\n%s", s.name, text, output)
		}
	}
	for _, text := range s.lacks {
		if strings.Contains(output, text) {
			t.Errorf("%s has %q:\n%s", s.name, text, output)
		}
	}
}

// checker returns the texels of a picture in which neighbours differ.
func checker(size int) []byte {
	texels := make([]byte, 4*size*size)
	for i := range texels {
		texels[i] = byte(i * 37 % 251)
	}
	return texels
}

// The tolerance is 1 of 255 in each channel.
func TestLitSceneOnLavapipeAndDawn(t *testing.T) {
	const dir, size = "testdata/gpu/lit", 64
	scene := judge.Resource{Kind: judge.UniformBuffer, Data: judge.Bytes(
		[]float32{0.9, 0.1, 0.1, 0.2, -0.1, 0.8, 0.2, 0, 0, 0.3, 1, 0, 0, 0, 0.5, 1}, // model
		[]float32{0.61, 0.23, 0, 0, -0.19, 0.57, 0, 0},                               // swirl
		[]float32{0.5, -0.5, 2, 0, 0.2, 0, 0, 0, 1, 0, 0, 0},                         // light, bands
		[]uint32{1, 0, 0, 0})}
	albedo := judge.Resource{Kind: judge.CombinedTexture, Binding: 1, Width: 4, Height: 4, Data: checker(4)}
	tint := judge.Bytes([]float32{1, 0.9, 0.8, 1})

	ours := buildFiles(t, dir, compiler.Options{}, "lit.vert", "lit.frag")
	draw := judge.Draw{Vertex: ours[0].Code, Fragment: ours[1].Code, Vertices: 6, Width: size, Height: size,
		Inputs: judge.Inputs{Resources: []judge.Resource{scene, albedo}, PushConstants: tint}}
	peer := draw
	peer.Vertex, peer.Fragment = judge.Run(t, dir, "glslc", "lit.vert", "-o", "-"), judge.Run(t, dir, "glslc", "lit.frag", "-o", "-")
	pictures := judge.Render(t, []judge.Draw{draw, peer})

	wgsl := buildFiles(t, dir, compiler.Options{Targets: []string{"wgsl"}, FlipY: true}, "lit.vert", "lit.frag")
	albedo.Kind = judge.Texture
	draw.Vertex, draw.Fragment, draw.Inputs = wgsl[0].Code, wgsl[1].Code, judge.Inputs{Resources: []judge.Resource{scene, albedo}}
	for _, slot := range wgsl[1].Slots {
		switch slot.Role {
		case "sampler":
			draw.Resources = append(draw.Resources, judge.Resource{Kind: judge.Sampler, Set: slot.Set, Binding: slot.Index})
		case "pushConstants":
			draw.Resources = append(draw.Resources, judge.Resource{Kind: judge.UniformBuffer, Set: slot.Set, Binding: slot.Index, Data: tint})
		}
	}
	pictures = append(pictures, judge.RenderWGSL(t, []judge.Draw{draw})...)

	colors := map[[4]byte]bool{}
	for i := 0; i < len(pictures[0]); i += 4 {
		colors[[4]byte(pictures[0][i:])] = true
	}
	if len(colors) < 500 {
		t.Errorf("the picture has only %d colors", len(colors))
	}
	for i, name := range []string{"glslc's SPIR-V", "WGSL on Dawn"} {
		if difference := judge.PixelDifference(pictures[0], pictures[i+1]); difference > 1 {
			t.Errorf("%s differs from our SPIR-V by %d", name, difference)
		}
	}
}
