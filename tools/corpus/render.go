package main

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

var (
	_ = register("render", func(r *report, shaders []shader) { judgePictures(r, shaders, "spirv", judge.RenderEach) })
	_ = register("render-wgsl", func(r *report, shaders []shader) { judgePictures(r, shaders, "wgsl", judge.RenderEachWGSL) })
)

const (
	pictureSize = 16
	// A pixel differs if a channel does by more than channelTolerance. A few may, at the edge of a step.
	channelTolerance = 2
	pixelTolerance   = pictureSize * pictureSize / 50
)

// judgePictures renders the fragment shaders that need only simple inputs, and compares with glslc's on lavapipe.
func judgePictures(r *report, shaders []shader, target string, render func([]judge.Draw) ([][]byte, error)) {
	var tried []*shader
	var ours, theirs []judge.Draw
	for i := range shaders {
		s := &shaders[i]
		if !strings.HasSuffix(s.Path, ".frag") || s.Mode.Auto {
			continue
		}
		scene := sceneFor(s.Peer)
		if file, err := s.compile(target); err == nil && scene != nil {
			tried, ours = append(tried, s), append(ours, scene.draw(target, file))
			theirs = append(theirs, scene.draw("spirv", &compiler.File{Code: s.Peer}))
		}
	}
	got := must(render(ours))
	want := cached(fmt.Append(nil, "pictures", theirs), func() [][]byte { return must(judge.RenderEach(theirs)) })
	var compared, varied, identical, agree int
	for i, s := range tried {
		// Dawn refuses some pipelines for the scene's sake, such as those with more outputs than targets.
		if len(want[i]) == 0 || got[i] == nil && target == "wgsl" {
			continue
		}
		compared++
		if !bytes.Equal(want[i][4:], want[i][:len(want[i])-4]) {
			varied++
		}
		if bytes.Equal(got[i], want[i]) {
			identical++
		}
		if n := differingPixels(got[i], want[i]); n > pixelTolerance {
			r.fault(s, fmt.Sprintf("%d pixels differ, by up to %d", n, judge.PixelDifference(got[i], want[i])))
		} else {
			agree++
		}
	}
	r.figure("%d rendered, %d of them in more than one color: %d agree with glslc's, %d exactly", compared, varied, agree, identical)
}

func differingPixels(got, want []byte) (n int) {
	for i := 0; i < len(want); i += 4 {
		if got == nil || judge.PixelDifference(got[i:i+4], want[i:i+4]) > channelTolerance {
			n++
		}
	}
	return n
}

// draw pairs a fragment shader with the scene.
func (s *scene) draw(target string, fragment *compiler.File) judge.Draw {
	sources := fstest.MapFS{"scene.vert": {Data: []byte(s.vertex)}}
	options := compiler.Options{Targets: []string{target}, FlipY: target == "wgsl"}
	draw := judge.Draw{Fragment: fragment.Code, Width: pictureSize, Height: pictureSize, Inputs: s.Inputs}
	if vertex, err := compiler.Compile(context.Background(), sources, []string{"scene.vert"}, options); err == nil {
		draw.Vertex = vertex.Files[0].Code
	}
	draw.Resources = slices.Clone(draw.Resources)
	for _, slot := range fragment.Slots {
		switch slot.Role {
		case "sampler":
			draw.Resources = append(draw.Resources, judge.Resource{Kind: judge.Sampler, Set: slot.Set, Binding: slot.Index})
		case "pushConstants":
			draw.Resources = append(draw.Resources, judge.Resource{Kind: judge.UniformBuffer, Set: slot.Set, Binding: slot.Index, Data: s.PushConstants})
		}
	}
	return draw
}
