//go:build corpus

package segment_test

import (
	"context"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/compiler/segment"
	"github.com/rules-shader/rules_shader/internal/judge"
)

var templates = flag.String("templates", "", "BigVolumeViewer's `folder` src/main/resources/bvv/core/render")

// volumeViewer loads BigVolumeViewer's templates, and returns a function that
// wires n volumes as it does, taking its three kinds of volume in turn.
func volumeViewer(t testing.TB) func(n int) *segment.Builder {
	load := func(name, keys string) *segment.Template {
		template, err := segment.Load(os.DirFS(*templates), name, strings.Fields(keys)...)
		if err != nil {
			t.Fatal(err)
		}
		return template
	}
	const sampling, converting, adding = "im sourcemax intersectBoundingBox sampleVolume ", "convert offset scale", "vis sampleVolume convert"
	convert, add := load("convert.frag", converting), load("accumulate_mip_simple.frag", adding)
	kinds := [][3]*segment.Template{
		{load("sample_volume_blocks.frag", sampling+"volumeCache blockSize paddedBlockSize cachePadOffset cacheSize sourcemin lutSampler blockScales lutSize lutOffset"),
			convert, load("accumulate_mip_blocks.frag", adding)},
		{load("sample_volume_simple.frag", sampling+"volume"), convert, add},
		{load("sample_volume_simple_rgba.frag", sampling+"volume"), load("convert_rgba.frag", converting), add},
	}
	vertex, depth := load("multi_volume.vert", ""), load("maxdepthtexture.frag", "")
	main := load("multi_volume.frag", "intersectBoundingBox vis SampleVolume Convert Accumulate")
	return func(n int) *segment.Builder {
		m := main.Instantiate().Repeat(n, "vis")
		var samplers, converters, adders []*segment.Segment
		for i := range n {
			kind := kinds[i%len(kinds)]
			s, c, a := kind[0].Instantiate(), kind[1].Instantiate(), kind[2].Instantiate()
			m.BindAt("intersectBoundingBox", i, s.Key("intersectBoundingBox")).BindAt("vis", i, a.Key("vis"))
			a.Bind("sampleVolume", s.Key("sampleVolume")).Bind("convert", c.Key("convert"))
			samplers, converters, adders = append(samplers, s), append(converters, c), append(adders, a)
		}
		m.Insert("SampleVolume", samplers...).Insert("Convert", converters...).Insert("Accumulate", adders...)
		return &segment.Builder{Vertex: []*segment.Segment{vertex.Instantiate()}, Fragment: []*segment.Segment{depth.Instantiate(), m}}
	}
}

// TestVolumeViewer links the assembled text on Mesa, and what we compile it to as well.
func TestVolumeViewer(t *testing.T) {
	wire := volumeViewer(t)
	for _, n := range []int{1, 3, 16} {
		shader, err := wire(n).Build()
		if err != nil {
			t.Fatal(err)
		}
		vertex, fragment := []byte(shader.Vertex.Text), []byte(shader.Fragment.Text)
		result, err := compiler.Compile(context.Background(), fstest.MapFS{"v.vert": {Data: vertex}, "v.frag": {Data: fragment}},
			[]string{"v.vert", "v.frag"}, compiler.Options{Env: "opengl", Targets: []string{"glsl:330", "spirv:vulkan1.0"}})
		if err != nil {
			t.Fatal(err)
		}
		judge.LinkGL(t, []judge.GLProgram{
			{Name: fmt.Sprint(n, " assembled"), Stages: map[string][]byte{"vert": vertex, "frag": fragment}},
			{Name: fmt.Sprint(n, " compiled"), Stages: map[string][]byte{"vert": result.Files[0].Code, "frag": result.Files[1].Code}},
		})
		judge.ValidateSPIRV(t, []string{"--target-env", "vulkan1.0"}, map[string][]byte{"vert": result.Files[2].Code, "frag": result.Files[3].Code})
	}
}

func BenchmarkVolumeViewer(b *testing.B) {
	wire := volumeViewer(b)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := wire(16).Build(); err != nil {
			b.Fatal(err)
		}
	}
}
