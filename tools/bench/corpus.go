package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/tools/internal/parallel"
)

// A corpus lists real shaders by their paths in the corpus folder.
type corpus struct {
	found   int      // how many shaders there are
	shaders []string // those that both shadec and glslc compile
	forNaga []string // those that naga compiles too
	headers []string
}

var stageSuffixes = strings.Fields(".vert .tesc .tese .geom .frag .comp .task .mesh .rgen .rint .rahit .rchit .rmiss .rcall")

// corpus finds out, once, which tool accepts which shader.
func (b *bench) corpus() (*corpus, error) {
	if b.loaded != nil {
		return b.loaded, nil
	}
	if b.corpusDir == "" {
		return nil, errors.New("this suite needs -corpus")
	}
	c, err := b.list(b.corpusDir)
	if err != nil {
		return nil, err
	}
	if c.shaders = b.acceptedByBoth(b.corpusDir, c.shaders); len(c.shaders) == 0 {
		return nil, fmt.Errorf("%s has no shader that both shadec and glslc compile", b.corpusDir)
	}
	if b.hasNaga {
		if c.forNaga = accepted(b.corpusDir, c.shaders, b.naga); len(c.forNaga) == 0 {
			fmt.Fprintln(os.Stderr, "bench: naga is left out, as it accepts no shader of", b.corpusDir)
		}
	}
	b.loaded = c
	return c, nil
}

// list finds the shaders and headers of a folder. The hash of a shader's path says which half it is in.
func (b *bench) list(dir string) (*corpus, error) {
	c := &corpus{}
	return c, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		switch suffix := path.Ext(name); {
		case err != nil || entry.IsDir():
		case slices.Contains(stageSuffixes, suffix):
			if b.half == 0 || b.half == 1+int(sha256.Sum256([]byte(name))[0]%2) {
				c.found++
				c.shaders = append(c.shaders, name)
			}
		case suffix == ".glsl" || suffix == ".h" || suffix == ".inc":
			c.headers = append(c.headers, name)
		}
		return err
	})
}

// A recipe gives the commands that compile one shader, to a file that nothing reads.
type recipe func(shader string) [][]string

func (b *bench) output(suffix string) string { return filepath.Join(b.scratch, "out"+suffix) }

func (b *bench) ours(target string) recipe {
	return func(shader string) [][]string {
		return [][]string{{b.shadec, "--target-env=" + b.env, "--target=" + target, "-I.", shader, "-o", b.output("")}}
	}
}

func (b *bench) glslc(shader string) [][]string {
	return [][]string{{"glslc", "--target-env=" + b.env, "-I.", shader, "-o", b.output(".spv")}}
}

func (b *bench) naga(shader string) [][]string {
	return [][]string{slices.Concat([]string{"naga", shader}, nagaFlags(shader), []string{b.output(".spv")})}
}

// nagaFlags name the language and the stage, which naga does not take from a name such as "sky.frag".
func nagaFlags(shader string) []string {
	return []string{"--input-kind", "glsl", "--shader-stage", path.Ext(shader)[1:]}
}

func accepted(dir string, shaders []string, r recipe) []string {
	return slices.DeleteFunc(slices.Clone(shaders), func(shader string) bool {
		_, err := commands("", dir, 1, r(shader)).run()
		return err != nil
	})
}

// acceptedByBoth keeps the shaders of which shadec makes valid SPIR-V, and which glslc compiles.
func (b *bench) acceptedByBoth(dir string, shaders []string) (kept []string) {
	shaders = accepted(dir, shaders, func(shader string) [][]string {
		return append(b.ours("spirv")(shader), []string{"spirv-val", "--target-env", b.env, "--scalar-block-layout", b.output("")})
	})
	parallel.InOrder(len(shaders), func(i int) []string { return accepted(dir, shaders[i:i+1], b.glslc) },
		func(one []string) { kept = append(kept, one...) })
	return kept
}

// each is a contender whose cost is the mean of compiling some shaders of a folder.
func each(name, dir string, shaders []string, r recipe) contender {
	var list [][]string
	for _, shader := range shaders {
		list = append(list, r(shader)...)
	}
	return commands(name, dir, len(shaders), list)
}

// sample picks evenly spaced shaders, since glslc takes a tenth of a second to start.
func sample(shaders []string) []string {
	const size = 20
	var picked []string
	for i := 0; i < len(shaders); i += max(1, len(shaders)/size) {
		picked = append(picked, shaders[i])
	}
	return picked
}
