package differential

import (
	"testing"

	"github.com/rules-shader/rules_shader/internal/judge"
)

func init() { routes = append(routes, route{"msl", runAsMetal}) }

func runAsMetal(t *testing.T, samples []sample) [][]int32 {
	var kernels []judge.Kernel
	for _, s := range samples {
		file := s.build(t, "msl")
		kernels = append(kernels, judge.Kernel{Code: file.Code, Entry: file.Entry, Words: BufferWords, Size: [3]uint32{1, 1, 1}})
	}
	return judge.RunMetal(t, kernels)
}
