package compiler_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/rules-shader/rules_shader/internal/judge"
)

var mutations = flag.Int("mutations", 1000, "how many changed programs to compile, in each of BuildLang and FDSSL")

// A mutable is a program of which only the middle is changed.
type mutable struct{ before, middle, after string }

// checkMutations changes programs a word at a time, which gets past the parser far more often than changing bytes does.
func checkMutations(t *testing.T, file string, programs []mutable, vocabulary string) {
	comment := regexp.MustCompile(`//.*`)
	word := regexp.MustCompile(`[\d.]*\d|\w+|[-+*/%<>=!&|^:.]+|\S|\n`)
	random, known, modules := rand.New(rand.NewPCG(1, 2)), strings.Fields(vocabulary), map[string][]byte{}
	for i := range known {
		known[i] = strings.ReplaceAll(known[i], "·", " ")
	}
	for n := range *mutations {
		p := programs[random.IntN(len(programs))]
		text := comment.ReplaceAllString(p.middle, "")
		for range 1 + random.IntN(2) {
			spans := word.FindAllStringIndex(text, -1)
			if len(spans) == 0 {
				break
			}
			at, other := spans[random.IntN(len(spans))], spans[random.IntN(len(spans))]
			replacement := []string{"", text[other[0]:other[1]], known[random.IntN(len(known))]}[min(random.IntN(5), 2)]
			// Half the time, a word gives way to one of its own sort, which mostly still parses.
			for tries := 20 * random.IntN(2); tries > 0 && sortOf(replacement) != sortOf(text[at[0]:at[1]]); tries-- {
				replacement = known[random.IntN(len(known))]
			}
			text = text[:at[0]] + replacement + text[at[1]:]
		}
		t.Run("", func(t *testing.T) {
			defer func() {
				if fault := recover(); fault != nil || t.Failed() {
					t.Errorf("%v in:\n%s", fault, text)
				}
			}()
			for _, f := range compileOrLocate(t, file, p.before+text+p.after) {
				if strings.HasSuffix(f.Name, ".spv") {
					modules[fmt.Sprint(n, f.Name)] = f.Code
				}
			}
		})
	}
	judge.ValidateSPIRV(t, []string{"--target-env=vulkan1.0"}, modules)
	if len(modules) < *mutations/100 {
		t.Errorf("only %d modules were written", len(modules))
	}
}

// sortOf tells operands from operators, and both from the rest.
func sortOf(word string) int {
	switch {
	case word == "":
		return 0
	case strings.ContainsAny(word[:1], "+-*/%<>=!&|^"):
		return 1
	case unicode.IsLetter(rune(word[0])) || unicode.IsDigit(rune(word[0])):
		return 2
	}
	return 3
}

func TestBuildLangMutations(t *testing.T) {
	text := readText(t, "testdata", "buildlang", "values.bld")
	cases := regexp.MustCompile(`(?m)^fn (\w+)\(one: i32\) -> i32 \{( // = .*\n(?:.+\n|\n )*?\}|.*)`)
	helpers := cases.ReplaceAllString(text, "")
	var programs []mutable
	for _, m := range cases.FindAllStringSubmatch(text, -1) {
		programs = append(programs, mutable{helpers + "#[compute] fn k(r: &mut [i32]) { r[0] = changed(r[1]); }\nfn changed(one: i32) -> i32 {", m[2], ""})
	}
	for _, whole := range slices.Concat(errorSamples(t, "buildlang"), manualBlocks(t, "buildlang.md", "rust")) {
		if !strings.Contains(whole, "deeper") {
			programs = append(programs, mutable{middle: whole})
		}
	}
	for _, name := range []string{"effects.bld", "fog.bld", "reduce.bld", "triangle.bld"} {
		programs = append(programs, mutable{middle: readText(t, "..", "examples", "buildlang", name)})
	}
	checkMutations(t, "a.bld", programs, `one 0 1 2.5 1u32 1i64 1f32 true () "s" _ vec2(1) vec3 ivec2(one) mat2(1) [1,2] (1,2) (return·1) {} {return·0;} loop{} discard mix rem_euclid rotate_left to_bits floatBitsToUint intBitsToFloat pow enumerate iter_mut f32::EPSILON bvec2(true)
		Marker Lamp::new(1.0) Falloff::Flat Side::Left TABLE COUNTER gl_GlobalInvocationID workgroupArray(4) workgroupBarrier() panic!() &one &mut·one break continue
		i32 u32 u8 f32 f64 bool str () [i32] &[i32] &mut·[i32] [f64;2] Lamp Self sampler2D + - * / % ** << & | ^ == < && = += %= .+ .. ..= as mut &mut ; , ! resume`)
}

func TestFDSSLMutations(t *testing.T) {
	text := readText(t, "testdata", "fdssl", "values.fdssl")
	helpers, rest, _ := strings.Cut(text, "\narithmetic")
	cases := regexp.MustCompile(`(?m)^(\w+)(.*// = .*\n(?:[ }].*\n)*)`)
	var programs []mutable
	for _, m := range cases.FindAllStringSubmatch(rest, -1) {
		programs = append(programs, mutable{helpers + "\nchanged", m[2], "\nFragment f vec4(changed(gl_FragCoord[w]))"})
	}
	for _, whole := range slices.Concat(errorSamples(t, "fdssl"), manualBlocks(t, "fdssl.md", "haskell")) {
		programs = append(programs, mutable{middle: whole})
	}
	checkMutations(t, "a.fdssl", programs, `one 0 1 2.5 1u 1d true () {} (1,2) ((1,2),(3,4)) [1,2] vec2 vec3(one) Mat2(1) Span(1,2) half sin mix dot inc.half seven x w
		gl_Position gl_FragColor uTime aVertPos {set·x·1} (let·x=1) (for·2·do·{}) Int UInt Float Double Bool Vec2 Mat4 Float[2] Light Vec·2·Int
		+ - * / % & | ^ == < And Not FlipBits . , = let mut const set out vert frag`)
}
