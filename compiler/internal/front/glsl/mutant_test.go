//go:build full

package glsl_test

import (
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/internal/judge"
)

var (
	mutantFolder = flag.String("mutants.folder", "", "mutate the shaders in this `folder` instead of those in testdata")
	mutantCount  = flag.Int("mutants.count", 1000, "mutants of each shader")
	mutantSeed   = flag.Uint64("mutants.seed", 1, "seed of the mutations")
	mutantKeep   = flag.String("mutants.keep", "", "write one mutant for each kind of failure to this `folder`")

	piece        = regexp.MustCompile(`(?m)^\s*#.*|\s*(\w+(\.\d\w*)?|[-+*/<>=!&|^%]+|\S)`)
	errorLine    = regexp.MustCompile(`(?m)^[^:\n]*:(\d+):\d+: error`)
	looseUniform = regexp.MustCompile(`uniform (\w+p )?(float|int|uint|bool|double|\w?vec|\w?mat)`)
	number       = regexp.MustCompile(`%\w+|'[^']*'|\d+`)

	intruders = strings.Fields(`const in out inout uniform buffer shared flat patch sample centroid invariant precise coherent readonly
		highp mediump void bool int uint float double ivec2 uvec3 vec2 vec4 bvec3 dvec4 mat2 mat4x3 sampler2D image2D texture2D sampler
		[] [2] [1][2] .x .xy .length() () 0 1 -1 2u 1.0 100 true break; continue; return; discard; ++ = += == ? , ; { }`)
)

// TestMutants changes a few tokens of many shaders. Whatever is still accepted must give valid SPIR-V.
func TestMutants(t *testing.T) {
	m := mutator{t: t, random: rand.New(rand.NewPCG(*mutantSeed, 0)), kinds: map[string]bool{}}
	for _, s := range mutantSeeds(t) {
		if strings.Contains(s.text, "GL_EXT_spirv_intrinsics") {
			continue // what the author spells out is written as given
		}
		text := m.repair(s.name, comment.ReplaceAllString(s.text, ""))
		pieces := piece.FindAllString(text, -1)
		for i := 0; i < *mutantCount && len(pieces) > 0 && text != ""; i++ {
			m.try(s.name, m.mutate(pieces))
		}
		if len(m.modules) > 2000 {
			m.validate()
		}
	}
	m.validate()
	t.Logf("accepted %d of %d", m.accepted, m.tried)
	if m.accepted == 0 || m.accepted == m.tried {
		t.Error("the mutants must include both right and wrong shaders")
	}
}

func mutantSeeds(t *testing.T) (seeds []shader) {
	if *mutantFolder == "" {
		return shaders(t)
	}
	root := os.DirFS(*mutantFolder)
	err := fs.WalkDir(root, ".", func(name string, _ fs.DirEntry, err error) error {
		if text, _ := fs.ReadFile(root, name); len(text) < 20_000 && stage.Named(strings.TrimPrefix(path.Ext(name), ".")) != stage.None {
			seeds = append(seeds, shader{name: path.Base(name), text: string(text)})
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return seeds
}

type mutator struct {
	t               *testing.T
	random          *rand.Rand
	modules         map[string][]byte
	texts           map[string]string
	kinds           map[string]bool // of the failures so far
	tried, accepted int
}

// repair blanks the lines that have errors until the shader is accepted. It returns "" if it never is.
func (m *mutator) repair(name, text string) string {
	for range 20 {
		err := m.try(name, text)
		if err == nil {
			return text
		}
		lines := strings.Split(text, "\n")
		for _, match := range errorLine.FindAllStringSubmatch(err.Error(), -1) {
			if n, _ := strconv.Atoi(match[1]); n >= 1 && n <= len(lines) {
				lines[n-1] = strings.Repeat("{", strings.Count(lines[n-1], "{")-min(strings.Count(lines[n-1], "{"), strings.Count(lines[n-1], "}")))
			}
		}
		text = strings.Join(lines, "\n")
	}
	return ""
}

func (m *mutator) mutate(pieces []string) string {
	pieces = slices.Clone(pieces)
	for range 1 + m.random.IntN(5)/4 {
		at, other := m.random.IntN(len(pieces)), pieces[m.random.IntN(len(pieces))]
		switch intruder := " " + intruders[m.random.IntN(len(intruders))] + " "; m.random.IntN(6) {
		case 0:
			pieces[at] = " "
		case 1:
			pieces[at] += intruder
		case 2:
			pieces[at] = intruder
		default:
			for try := 0; try < 20 && class(other) != class(pieces[at]); try++ {
				other = pieces[m.random.IntN(len(pieces))]
			}
			pieces[at] = " " + other + " "
		}
	}
	return strings.Join(pieces, "")
}

// class tells words, numbers and signs apart, as a piece is most likely to fit in the place of its like.
func class(piece string) int {
	return slices.IndexFunc([]func(rune) bool{unicode.IsDigit, unicode.IsLetter}, func(is func(rune) bool) bool {
		return strings.IndexFunc(strings.TrimSpace(piece), is) == 0
	})
}

func (m *mutator) try(name, text string) (err error) {
	defer func() {
		if p := recover(); p != nil {
			_, stack, _ := strings.Cut(string(debug.Stack()), "\npanic(")
			err = fmt.Errorf("panic: %v\n%.900s", p, stack)
			m.fail(name, text, err.Error())
		}
	}()
	m.tried++
	options := compiler.Options{AutoBind: true, AutoLocate: true}
	if looseUniform.MatchString(text) {
		options.Env = "opengl"
	}
	module, err := compileSPIRV(name, []byte(text), options)
	if err == nil {
		if m.accepted++; m.modules == nil {
			m.modules, m.texts = map[string][]byte{}, map[string]string{}
		}
		key := strconv.Itoa(m.tried) + "_" + name
		m.modules[key], m.texts[key] = module, text
	}
	return err
}

func (m *mutator) validate() {
	refusals, err := judge.SPIRVRefusals(validatorFlags, m.modules)
	if err != nil {
		m.t.Fatal(err)
	}
	for name, why := range refusals {
		m.fail(name, m.texts[name], why)
	}
	m.modules = nil
}

// fail reports the first failure of each kind.
func (m *mutator) fail(name, text, why string) {
	kind := fmt.Sprintf("%.90s", number.ReplaceAllString(why, ""))
	if m.kinds[kind] {
		return
	}
	m.kinds[kind] = true
	if *mutantKeep != "" {
		judge.WriteFile(m.t, *mutantKeep, name, []byte(text))
		text = ""
	}
	m.t.Errorf("%s: %s\n%s", name, why, text)
}
