package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

func (b *bench) commandCorpus() error {
	c, err := b.corpus()
	if err != nil {
		return err
	}
	some := sample(c.shaders)
	err = b.compare(fmt.Sprintf("One real shader, one process (mean of %d)", len(some)),
		b.each("shadec", some, b.ours("spirv")), b.each("glslc", some, b.glslc))
	if err != nil {
		return err
	}
	if some := sample(c.forNaga); len(some) > 0 {
		err := b.compare(fmt.Sprintf("The same, of those that naga accepts (mean of %d)", len(some)),
			b.each("shadec", some, b.ours("spirv")), b.each("naga", some, b.naga))
		if err != nil {
			return err
		}
	}

	// Both write into the working directory, so shaders of one name would share an output.
	root, err := filepath.Abs(b.corpusDir)
	if err != nil {
		return err
	}
	args, seen := []string{"-c", "--target-env=" + b.env, "-I" + root}, map[string]bool{}
	for _, shader := range c.shaders {
		if name := filepath.Base(shader); !seen[name] {
			seen[name] = true
			args = append(args, filepath.Join(root, shader))
		}
	}
	return b.compare(fmt.Sprintf("%d real shaders, one process", len(seen)),
		commands("shadec", b.scratch, 1, [][]string{append([]string{b.shadec}, args...)}),
		commands("glslc", b.scratch, 1, [][]string{append([]string{"glslc"}, args...)}))
}

func (b *bench) textTargets() error {
	c, err := b.corpus()
	if err != nil {
		return err
	}
	for _, target := range [][2]string{
		{"hlsl:5.0", "--hlsl --shader-model 50"}, {"glsl:450", "--version 450"}, {"essl:310", "--es --version 310"}, {"msl", "--msl"},
	} {
		peer := func(shader string) [][]string {
			return append(b.glslc(shader), append([]string{"spirv-cross", b.output(".spv"), "--output", b.output("")}, strings.Fields(target[1])...))
		}
		some := b.accepted(b.accepted(sample(c.shaders), b.ours(target[0])), peer)
		if len(some) == 0 {
			return fmt.Errorf("no shader gets to %s by both routes", target[0])
		}
		err := b.compare(fmt.Sprintf("One real shader to %s (mean of %d)", target[0], len(some)),
			b.each("shadec", some, b.ours(target[0])), b.each("glslc, SPIRV-Cross", some, peer))
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) largeInputs() error {
	for _, lines := range []int{10_000, 100_000} {
		const glsl, bld = "large.frag", "large.bld"
		for name, text := range map[string]string{glsl: largeGLSL(lines), bld: largeBuildLang(lines)} {
			if err := os.WriteFile(filepath.Join(b.scratch, name), []byte(text), 0o666); err != nil {
				return err
			}
		}
		contenders := []contender{
			commands("shadec", b.scratch, 1, b.ours("spirv")(glsl)),
			commands("glslc", b.scratch, 1, b.glslc(glsl)),
		}
		if b.hasNaga {
			contenders = append(contenders, commands("naga", b.scratch, 1, b.naga(glsl)))
		}
		for _, target := range strings.Fields("glsl essl hlsl wgsl msl") {
			contenders = append(contenders, commands("shadec, to "+target, b.scratch, 1, b.ours(target)(glsl)))
		}
		contenders = append(contenders, commands("shadec, from BuildLang", b.scratch, 1, b.ours("spirv")(bld)))
		if err := b.compare(fmt.Sprintf("%d generated lines to SPIR-V", lines), contenders...); err != nil {
			return err
		}
	}
	return nil
}
