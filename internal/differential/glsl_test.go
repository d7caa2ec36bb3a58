package differential

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/compiler"
)

var (
	firstSeed = flag.Uint64("seed", 0, "the seed of the first program")
	count     = flag.Uint64("programs", defaultPrograms, "how many programs to run")
	shrinking = flag.Bool("shrink", true, "shrink the first program that fails on each route")
	shown     = flag.Bool("show", false, "log each program")
)

const batchSize = 100

// TestRoutesAgree compares every route with the evaluator. glslc is one of them, and
// shares no code with it.
func TestRoutesAgree(t *testing.T) {
	t.Setenv("GALLIVM_PERF", "nopt") // optimising takes longer than running
	t.Setenv("MESA_SHADER_CACHE_DISABLE", "true")
	for _, r := range routes {
		t.Run(r.name, func(t *testing.T) {
			for first, end := *firstSeed, *firstSeed+*count; first < end; first += batchSize {
				var samples []sample
				for seed := first; seed < min(first+batchSize, end); seed++ {
					if samples = append(samples, sample{fmt.Sprint("seed", seed), GLSL(seed)}); *shown {
						t.Logf("seed %d:\n%s", seed, Source(GLSL(seed)))
					}
				}
				for i, got := range r.run(t, samples) {
					if where := difference(t, samples[i], got); where != "" {
						r.explain(t, samples[i], where)
					}
				}
			}
		})
	}
}

func (r route) explain(t *testing.T, s sample, where string) {
	if *shrinking && !t.Failed() {
		s.lines = Shrink(s.lines, func(lines []Line) bool {
			candidate := sample{s.name, lines}
			_, err := compile(t, s.name, Explicit(lines), "spirv")
			return err == nil && difference(t, candidate, r.run(t, []sample{candidate})[0]) != ""
		})
		where = difference(t, s, r.run(t, []sample{s})[0]) + " in:\n" + Source(s.lines)
	}
	t.Errorf("%s: %s", s.name, where)
}

// difference describes the first word that is not the evaluator's. It passes over
// padding, which a store of a whole struct may fill, and the sign of a zero.
func difference(t *testing.T, s sample, got []int32) string {
	if got == nil {
		return ""
	}
	result, err := compile(t, s.name, Source(s.lines), "spirv")
	if err != nil {
		t.Fatal(err)
	}
	want, where := evaluate(t, s.name, Source(s.lines)), ""
	for _, member := range result.Manifests[0].Files[0].Resources[0].Block.Members {
		eachWord(member, 0, func(i int, isFloat bool) {
			if where == "" && got[i] != want[i] && !(isFloat && (got[i]|want[i]) == math.MinInt32) {
				where = fmt.Sprintf("word %d, in %s, is %#x, but the evaluator has %#x", i, member.Name, uint32(got[i]), uint32(want[i]))
			}
		})
	}
	return where
}

func eachWord(m compiler.Member, base int, visit func(index int, isFloat bool)) {
	if len(m.Array) > 0 {
		element := m
		element.Array, element.ArrayStrides = m.Array[1:], m.ArrayStrides[1:]
		for i := range m.Array[0] {
			eachWord(element, base+i*m.ArrayStrides[0], visit)
		}
		return
	}
	for _, inner := range m.Members {
		eachWord(inner, base+m.Offset, visit)
	}
	for i := range m.Rows * m.Columns {
		major, minor := i/m.Rows, i%m.Rows
		if m.RowMajor {
			major, minor = minor, major
		}
		visit((base+m.Offset+major*m.MatrixStride)/4+minor, m.Scalar == "f32")
	}
}

// Comments, spacing and unused functions never change the IR, and an edit that changes an output does.
func TestIRFollowsMeaning(t *testing.T) {
	irOf := func(source string) string {
		pre, err := compiler.Preprocess(t.Context(), asFiles("p.comp", source), []string{"p.comp"}, compiler.Options{})
		if err != nil {
			t.Fatal(err)
		}
		checked, err := compiler.Check(t.Context(), pre, compiler.Options{})
		if err != nil {
			t.Fatalf("%v\n%s", err, source)
		}
		return string(checked.IR)
	}
	edits := 0
	for seed := range uint64(100) {
		lines := GLSL(seed)
		source := Source(lines)
		original := irOf(source)
		head, body, _ := strings.Cut(source, "void main() {")
		unused := head + "void spare() { const float k[2] = float[](9.5, 1e3); trace = int(k[gl_LocalInvocationIndex]); }\nvoid main() {" + body
		if irOf(strings.NewReplacer(";", " ; /* ; */", "(", "(\t", "\n", " // note\r\n\n").Replace(unused)) != original {
			t.Errorf("seed %d: the IR changed, though the meaning did not", seed)
		}
		if i := len(lines) - 2 - int(seed)%8; lines[i].Span > 0 {
			edited := sample{"edited", without(lines, i)}
			if _, err := compile(t, "p", Source(edited.lines), "spirv"); err == nil && !slices.Equal(edited.build(t, "spirv").Code, (sample{"whole", lines}).build(t, "spirv").Code) {
				if edits++; irOf(Source(edited.lines)) == original {
					t.Errorf("seed %d: the output changed, though the IR did not", seed)
				}
			}
		}
	}
	if edits < 50 {
		t.Errorf("only %d edits changed an output", edits)
	}
}

func TestShrinkKeepsOnlyWhatFails(t *testing.T) {
	lines := []Line{{"head", 0}, {"if {", 4}, {"a", 1}, {"fault", 1}, {"}", 0}, {"loop {", 3}, {"b", 1}, {"}", 0}}
	got := Source(Shrink(lines, func(lines []Line) bool { return strings.Contains(Source(lines), "fault") }))
	if got != "head\nif {\nfault\n}\n" {
		t.Errorf("got %q", got)
	}
}
