package compiler_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

func ExampleEvaluator_Call() {
	ctx := context.Background()
	files := sources{"light.glsl": `#version 450
		vec3 lit(vec3 color, float angle, out bool dark) { dark = angle < 0.0; return color * max(angle, 0.0); }`}
	e, err := compiler.NewEvaluator(ctx, files.fs(), "light.glsl", compiler.Options{}, compiler.RunOptions{})
	if err != nil {
		log.Fatal(err)
	}
	results, err := e.Call(ctx, "lit", []float32{1, 0.5, 0}, 0.5)
	fmt.Println(results[0].Floats(), results[1].Name, results[1], err)
	// Output: [0.5 0.25 0] dark false <nil>
}

func evaluator(t testing.TB, name, text string, run compiler.RunOptions) *compiler.Evaluator {
	t.Helper()
	e, err := compiler.NewEvaluator(t.Context(), sources{name: text}.fs(), name, compiler.Options{}, run)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestEvaluatorStopsAtThePlace(t *testing.T) {
	const head = "#version 450\nlayout(local_size_x = 4) in; layout(binding = 0) buffer B { int zero; int r[]; }; " +
		"layout(binding = 1) uniform U { vec4 a, b; }; layout(binding = 2) uniform V { int unbound; }; layout(binding = 3) uniform sampler2D image;\n" +
		"int at(int i) { return ivec2(1)[i]; } void peek(int i) { int unused = at(i); } "
	before := runtime.NumGoroutine()
	for body, want := range map[string]string{
		"int v[3]; v[zero + 3] = 1;":                            "index 3 is out of range: the length is 3",
		"r[0] = ivec2(1)[zero - 1];":                            "index -1 is out of range: the length is 2",
		"barrier(); r[gl_GlobalInvocationID.x] = 1; barrier();": "index 2 is out of range: the length is 2 (invocation 2, 0, 0)",
		"at(zero + 2);":                                         "index 2 is out of range",
		"peek(zero + 4);":                                       "index 4 is out of range",
		"r[0] = int(b.x);":                                      "needs a buffer of 20 bytes, but the one given has 16",
		"r[0] = unbound;":                                       "no buffer is bound to 'V'",
		"r[0] = (ivec2(1) % ivec2(1, zero)).x;":                 "integer division by zero",
		"while (zero == 0) {}":                                  "still running after 1000 loop iterations",
		"for (;;) barrier();":                                   "still running after 1000 loop iterations",
		"if (gl_LocalInvocationIndex > 0) barrier();":           "only some invocations",
		"r[0] = textureSize(image, 0).x;":                       "needs a GPU",
		"vec4 big[30000000], more[30000000]; r[0] = int(big[zero].x + more[zero].x);": "need more than the evaluator's 1024 MiB",
	} {
		e := evaluator(t, "a.comp", head+"void main() { "+body+" }", compiler.RunOptions{Steps: 1000})
		if err := errors.Join(e.Bind("B", make([]byte, 12)), e.Bind("U", make([]byte, 16))); err != nil {
			t.Fatal(err)
		}
		var stopped *compiler.Error
		if err := e.Dispatch(t.Context(), 1, 1, 1); !errors.As(err, &stopped) || stopped.Diagnostics[0].Line != 3 || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q on line 3", body, err, want)
		}
	}
	if after := runtime.NumGoroutine(); after > before {
		t.Errorf("%d invocations were left waiting", after-before)
	}
}

type cancelOnWrite context.CancelFunc

func (cancel cancelOnWrite) Write(text []byte) (int, error) {
	cancel()
	return len(text), nil
}

func TestEvaluatorSurvivesCancellationAndEndlessRecursion(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	e := evaluator(t, "a.bld", `fn depth(n: i32) -> i32 { if n == 0 { 0 } else { depth(n - 1) + 1 } }
		fn main() { println!("begun"); loop {} }`, compiler.RunOptions{Output: cancelOnWrite(cancel)})
	if err := e.Run(ctx); !errors.Is(err, context.Canceled) || !strings.HasPrefix(err.Error(), "a.bld:2:") {
		t.Errorf("got %v, want a cancellation on line 2", err)
	}
	if _, err := e.Call(t.Context(), "depth", -1); err == nil || !strings.Contains(err.Error(), "nested too deeply") || len(err.Error()) > 4000 {
		t.Errorf("got %v, want a short error about recursion", err)
	}
	if results, err := e.Call(t.Context(), "depth", 9000); err != nil || results[0].Ints()[0] != 9000 {
		t.Errorf("depth(9000) = %v, %v", results, err)
	}
}

func TestEvaluatorCallsOverloads(t *testing.T) {
	e := evaluator(t, "a.glsl", `#version 450
		struct Span { vec2 ends; int id; };
		float half_(float x) { return x / 2.0; }
		float unit = half_(2.0);
		float size(float x) { return x * unit; }
		int size(int x) { return -x; }
		float size(inout Span s) { s.id++; return s.ends.y - s.ends.x; }`, compiler.RunOptions{})
	type span struct {
		ends [2]float32
		id   int
	}
	for _, test := range []struct {
		name string
		arg  any
		want string
	}{
		{"size", 1.5, "[1.5] <nil>"},
		{"size(int)", 2, "[-2] <nil>"},
		{"size", span{[2]float32{1, 4}, 7}, "[3.0 Span(vec2(1.0, 4.0), 8)] <nil>"},
		{"size", 2, "[] the arguments fit several functions; name one of size(float), size(int)"},
		{"size(int)", uint64(1 << 40), "[] size(int): 1099511627776 is not a value of type int"},
		{"size(int)", nil, "[] size(int): a Go invalid is not a number or a list of them"},
	} {
		if got := strings.TrimSpace(fmt.Sprintln(e.Call(t.Context(), test.name, test.arg))); got != test.want {
			t.Errorf("%s with %v gives %s, want %s", test.name, test.arg, got, test.want)
		}
	}
}

func TestEvaluatorFollowsReferencesAndSpecializes(t *testing.T) {
	e := evaluator(t, "a.comp", `#version 450
		#extension GL_EXT_buffer_reference : require
		#extension GL_EXT_buffer_reference_uvec2 : require
		layout(local_size_x = 1, local_size_y_id = 0) in;
		layout(constant_id = 1) const int N = 1;
		layout(buffer_reference) buffer Node;
		layout(buffer_reference, std430) buffer Node { Node next; int value; };
		layout(push_constant) uniform Start { Node first; };
		layout(binding = 0) buffer Sum { int sum; } sums[2];
		shared int seen[N * 2];
		void main() {
			for (Node n = first; uvec2(n).x != 0; n = n.next) atomicAdd(sums[1].sum, n.value * seen.length());
		}`, compiler.RunOptions{})
	sum := make([]byte, 4)
	err := errors.Join(e.Set("N", 5), e.Set("local_size_y", 3), e.Set("first", 0x1000), e.Bind("sums", nil, sum))
	e.Map(0x1000, judge.Bytes([]uint64{0x1010, 1, 0, 2}))
	if err := errors.Join(err, e.Dispatch(t.Context(), 2, 1, 1)); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(judge.Bytes(int32(2*3*(1+2)*10)), sum); diff != "" {
		t.Error(diff)
	}
}

func TestEvaluatorGetsOutputs(t *testing.T) {
	e := evaluator(t, "a.frag", `#version 450
		layout(location = 0) in vec2 at;
		layout(location = 0) out vec2 doubled;
		void main() { doubled = 2.0 * at; }`, compiler.RunOptions{})
	if err := errors.Join(e.Set("at", []float32{1, 3}), e.Run(t.Context())); err != nil {
		t.Fatal(err)
	}
	if got, err := e.Get("doubled"); err != nil || !cmp.Equal(got.Floats(), []float64{2, 6}) {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := e.Get("dubled"); err == nil || !strings.Contains(err.Error(), `"doubled"`) {
		t.Errorf("a misspelt name gives %v", err)
	}
}

// BenchmarkEvaluator times each program from its source to its result, in the evaluator and by
// way of C and gcc -O2. The kernels have 2²⁰ invocations. "c-run" leaves out the building.
func BenchmarkEvaluator(b *testing.B) {
	const invocations = 1 << 20
	const head = "#version 450\nlayout(local_size_x = 64) in; layout(binding = 0) buffer B { float r[]; }; shared float tile[64];\n" +
		"void main() { uint i = gl_GlobalInvocationID.x, me = gl_LocalInvocationIndex;"
	host := fmt.Sprintf(`static float data[%d];
		int main(void) { %%s_resources r = {{data, sizeof data}}; return !%%[1]s_dispatch(&r, %d, 1, 1); }`, invocations, invocations/64)
	for _, p := range []struct{ file, text string }{
		{"fog.bld", readText(b, "..", "examples", "buildlang", "fog.bld")},
		{"scale.comp", head + "r[i] = r[i] * 2.0 + 1.0; }"},
		{"loop.comp", head + "float x = float(i); for (int k = 0; k < 16; k++) x = x * 0.5 + float(k); r[i] = x; }"},
		{"shade.comp", head + "vec3 n = normalize(vec3(i, 1, 2)); r[i] = pow(max(dot(reflect(-n, n.zxy), n), 0.1), 8.0) + length(mix(n, n * n, 0.5)) * sin(n.x); }"},
		{"reduce.comp", head + "tile[me] = r[i]; for (uint s = 32; s > 0; s >>= 1) { barrier(); if (me < s) tile[me] += tile[me + s]; } r[i] = tile[me]; }"},
	} {
		name, isKernel := strings.CutSuffix(p.file, ".comp")
		b.Run(name+"/evaluator", func(b *testing.B) {
			for b.Loop() {
				var err error
				if e := evaluator(b, p.file, p.text, compiler.RunOptions{Output: io.Discard}); isKernel {
					err = errors.Join(e.Allocate(invocations), e.Dispatch(b.Context(), invocations/64, 1, 1))
				} else {
					err = e.Run(b.Context())
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
		build := func(b *testing.B, dir string) string {
			result, err := compiler.Compile(b.Context(), sources{p.file: p.text}.fs(), []string{p.file}, compiler.Options{Targets: []string{"c"}})
			if err != nil {
				b.Fatal(err)
			}
			code := result.Files[0].Code
			if isKernel {
				code = fmt.Appendf(code, host, name)
			}
			judge.Run(b, dir, "gcc", "-O2", judge.WriteFile(b, dir, "program.c", code), "-o", "program", "-lm")
			return filepath.Join(dir, "program")
		}
		b.Run(name+"/c", func(b *testing.B) {
			for dir := b.TempDir(); b.Loop(); {
				judge.Run(b, dir, build(b, dir))
			}
		})
		b.Run(name+"/c-run", func(b *testing.B) {
			dir := b.TempDir()
			for program := build(b, dir); b.Loop(); {
				judge.Run(b, dir, program)
			}
		})
	}
}
