package compiler_test

import (
	"os"
	"slices"
	"testing"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

func TestKernelsAsMetal(t *testing.T) {
	// Metal has no doubles.
	cases := slices.DeleteFunc(kernelCases(t), func(c kernelCase) bool { return c.name == "doubles.comp" })
	var kernels []judge.Kernel
	for _, c := range cases {
		k := c.kernel(t, "msl:2.3")
		e, err := compiler.NewEvaluator(t.Context(), os.DirFS(c.dir), c.name, compiler.Options{}, compiler.RunOptions{})
		if err != nil {
			t.Fatal(err)
		}
		k.Size = e.WorkgroupSize()
		kernels = append(kernels, k)
	}
	for i, words := range judge.RunMetal(t, kernels) {
		cases[i].check(t, words)
	}
}
