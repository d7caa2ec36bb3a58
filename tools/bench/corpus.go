package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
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
	c := &corpus{}
	err := fs.WalkDir(os.DirFS(b.corpusDir), ".", func(name string, entry fs.DirEntry, err error) error {
		switch suffix := path.Ext(name); {
		case err != nil || entry.IsDir():
		case slices.Contains(stageSuffixes, suffix):
			c.found++
			c.shaders = append(c.shaders, name)
		case suffix == ".glsl" || suffix == ".h" || suffix == ".inc":
			c.headers = append(c.headers, name)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	if c.shaders = b.accepted(b.accepted(c.shaders, b.ours("spirv")), b.glslc); len(c.shaders) == 0 {
		return nil, fmt.Errorf("%s has no shader that both shadec and glslc compile", b.corpusDir)
	}
	if b.hasNaga {
		c.forNaga = b.accepted(c.shaders, b.naga)
	}
	b.loaded = c
	return c, nil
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
	return [][]string{{"naga", shader, b.output(".spv")}}
}

func (b *bench) accepted(shaders []string, r recipe) []string {
	return slices.DeleteFunc(slices.Clone(shaders), func(shader string) bool {
		_, err := commands("", b.corpusDir, 1, r(shader)).run()
		return err != nil
	})
}

// each is a contender whose cost is the mean of compiling some shaders of the corpus.
func (b *bench) each(name string, shaders []string, r recipe) contender {
	var list [][]string
	for _, shader := range shaders {
		list = append(list, r(shader)...)
	}
	return commands(name, b.corpusDir, len(shaders), list)
}

// sample picks evenly spaced shaders, since glslc takes a tenth of a second to start.
func sample(shaders []string) []string {
	const size = 40
	var picked []string
	for i := 0; i < len(shaders); i += max(1, len(shaders)/size) {
		picked = append(picked, shaders[i])
	}
	return picked
}
