package main

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"github.com/rules-shader/rules_shader/compiler"
)

func (b *bench) commandCorpus() error {
	c, err := b.corpus()
	if err != nil {
		return err
	}
	some := sample(c.shaders)
	err = b.compare("One real shader", fmt.Sprintf("One real shader, one process (mean of %d)", len(some)),
		each("shadec", b.corpusDir, some, b.ours("spirv")), each("glslc", b.corpusDir, some, b.glslc))
	if err != nil {
		return err
	}
	if some := sample(c.forNaga); len(some) > 0 {
		err := b.compare("One real shader", fmt.Sprintf("The same, of those that naga accepts (mean of %d)", len(some)),
			each("shadec", b.corpusDir, some, b.ours("spirv")), each("naga", b.corpusDir, some, b.naga))
		if err != nil {
			return err
		}
	}

	// Both write into the working directory, so each shader needs a name of its own.
	root := filepath.Join(b.scratch, "renamed")
	if err := os.CopyFS(root, os.DirFS(b.corpusDir)); err != nil {
		return err
	}
	args := []string{"-c", "--target-env=" + b.env, "-I" + root}
	for i, shader := range c.shaders {
		unique := filepath.Join(root, filepath.Dir(shader), fmt.Sprint(i, filepath.Base(shader)))
		if err := os.Link(filepath.Join(root, shader), unique); err != nil {
			return err
		}
		args = append(args, unique)
	}
	return b.compare(fmt.Sprintf("%d shaders in one process", len(c.shaders)), fmt.Sprintf("%d real shaders, one process", len(c.shaders)),
		b.inEmptyFolder("shadec", append([]string{b.shadec}, args...)), b.inEmptyFolder("glslc", append([]string{"glslc"}, args...)))
}

// inEmptyFolder is a contender whose command has no older outputs to replace.
func (b *bench) inEmptyFolder(name string, command []string) contender {
	return contender{name, func() (cost, error) {
		dir, err := os.MkdirTemp(b.scratch, "outputs")
		if err != nil {
			return cost{}, err
		}
		return measure(dir, command...)
	}}
}

func (b *bench) textTargets() error {
	c, err := b.corpus()
	if err != nil {
		return err
	}
	type chain struct {
		target, headline, tool string
		second                 []string // the command that takes glslc's output
	}
	cross := func(target, headline string, flags ...string) chain {
		return chain{target, headline, "SPIRV-Cross", append([]string{"spirv-cross", b.output(".spv"), "--output", b.output("")}, flags...)}
	}
	chains := []chain{cross("hlsl:5.0", "GLSL to HLSL", "--hlsl", "--shader-model", "50"), cross("glsl:450", "", "--version", "450"),
		cross("essl:310", "", "--es", "--version", "310"), cross("msl", "", "--msl")}
	if b.hasNaga {
		chains = append(chains, chain{"wgsl", "", "naga", []string{"naga", b.output(".spv"), b.output(".wgsl")}})
	}
	for _, to := range chains {
		peer := func(shader string) [][]string { return append(b.glslc(shader), to.second) }
		some := accepted(b.corpusDir, accepted(b.corpusDir, sample(c.shaders), b.ours(to.target)), peer)
		if len(some) == 0 {
			return fmt.Errorf("no shader gets to %s by both routes", to.target)
		}
		err := b.compare(to.headline, fmt.Sprintf("One real shader to %s (mean of %d)", to.target, len(some)),
			each("shadec", b.corpusDir, some, b.ours(to.target)), each("glslc and "+to.tool, b.corpusDir, some, peer))
		if err != nil {
			return err
		}
	}
	return nil
}

// heavyShaders takes the shaders that read the most text.
func (b *bench) heavyShaders() error {
	dir := cmp.Or(b.heavyDir, b.corpusDir)
	c, err := b.list(dir)
	if err != nil {
		return err
	}
	fsys, sizes := os.DirFS(dir), map[string]int64{}
	for _, shader := range c.shaders {
		result, err := compiler.Compile(context.Background(), fsys, []string{shader}, compiler.Options{Env: b.env, IncludeDirs: []string{"."}})
		for _, input := range result.Inputs {
			if info, statErr := fs.Stat(fsys, input); err == nil && statErr == nil {
				sizes[shader] += info.Size()
			}
		}
	}
	slices.SortStableFunc(c.shaders, func(x, y string) int { return cmp.Compare(sizes[y], sizes[x]) })
	some := b.acceptedByBoth(dir, c.shaders[:min(10, len(c.shaders))])
	if len(some) == 0 {
		return fmt.Errorf("%s has no shader that both shadec and glslc compile", dir)
	}
	work := fmt.Sprintf("A real shader of %d to %d kB with its headers (mean of %d)", sizes[some[len(some)-1]]/1000, sizes[some[0]]/1000, len(some))
	return b.compare("The largest real shaders", work, each("shadec", dir, some, b.ours("spirv")), each("glslc", dir, some, b.glslc))
}

func (b *bench) largeInputs() error {
	const name = "large.frag"
	for _, lines := range []int{10_000, 100_000} {
		if err := os.WriteFile(filepath.Join(b.scratch, name), []byte(largeGLSL(lines)), 0o666); err != nil {
			return err
		}
		contenders := []contender{commands("shadec", b.scratch, 1, b.ours("spirv")(name)), commands("glslc", b.scratch, 1, b.glslc(name))}
		if b.hasNaga {
			contenders = append(contenders, commands("naga", b.scratch, 1, b.naga(name)))
		}
		work := fmt.Sprintf("%d,000 generated lines", lines/1000)
		if err := b.compare(work, work, contenders...); err != nil {
			return err
		}
	}
	return nil
}

// packages quotes the Go benchmarks that sit beside the code they time.
func (b *bench) packages() error {
	cmd := exec.Command("go", "test", "-run=^$", "-bench=BuildLang|Evaluator|ManyPasses|SixteenVolumes|Save",
		"./compiler", "./compiler/internal/front/glfx", "./compiler/segment", "./tools/internal/watch")
	cmd.Dir = b.checkout
	output, err := cmd.CombinedOutput()
	if err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	b.printf("| Go benchmark | Wall |\n|---|--:|\n")
	for _, match := range regexp.MustCompile(`(?m)^Benchmark(\S+?)(?:-\d+)?\s+\d+\s+([\d.]+) ns/op`).FindAllStringSubmatch(string(output), -1) {
		nanoseconds, _ := time.ParseDuration(match[2] + "ns")
		b.printf("| `%s` | %s |\n", match[1], duration(nanoseconds))
	}
	return nil
}
