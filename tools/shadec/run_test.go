package main

import (
	"encoding/xml"
	"regexp"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/internal/judge"
)

func TestRunVerb(t *testing.T) {
	t.Chdir(t.TempDir())
	put(t, "fill.comp", `#version 450
		layout(local_size_x_id = 0) in;
		layout(constant_id = 1) const int STEP = 1;
		layout(set = 1, binding = 2) buffer Data { int first; int rest[]; } data;
		void main() { data.rest[gl_GlobalInvocationID.x] += data.first + STEP * int(gl_GlobalInvocationID.x); }`)
	put(t, "cut.frag", `#version 450
		layout(location = 0) in vec2 uv;
		layout(location = 0) out vec4 color;
		void check() { if (uv.x < 0.0) discard; }
		void main() { check(); color = vec4(uv, gl_FragCoord.xy); }`)
	put(t, "gain.bld", `#[compute(2, 1, 1)]
		fn gain(k: f32, src: &[f32], dst: &mut [f32]) ~ Gpu { let i = gl_GlobalInvocationID.x; dst[i] = src[i] * k; }
		fn main() { println!("{:.12}", 1.0 / 3.0); }`)
	put(t, "in.bin", string(judge.Bytes([]int32{5, 1, 2})))
	for line, want := range map[string]string{
		"fill.comp --constant STEP=10 --groups 3 --set first=1 --length 3": "data.first = 1\ndata.rest = int[3](1, 11, 21)\n",
		"fill.comp --buffer 1.2=in.bin --groups 2":                         "data.first = 5\ndata.rest = int[2](6, 8)\n",
		"fill.comp --buffer Data=in.bin --save data=out.bin":               "",
		"cut.frag --set uv=1,2 --set gl_FragCoord=3,4,0,1":                 "color = vec4(1.0, 2.0, 3.0, 4.0)\n",
		"cut.frag --set uv=-1,0":                                           "discarded\n",
		"gain.bld":                                                         "0.333333333333\n",
		"gain.bld --gpu-precision":                                         "0.333333343267\n",
		"gain.bld --entry gain --set k=2 --set src=3,4 --length 2":         "dst = float[2](6.0, 8.0)\n",
	} {
		if got, _ := shadec(t, 0, "run "+line); got != want {
			t.Errorf("run %s printed %q, want %q", line, got, want)
		}
	}
	if got := contentOf(t, "out.bin"); got != string(judge.Bytes([]int32{5, 6, 2})) {
		t.Errorf("--save wrote %q", got)
	}
	for line, want := range map[string]string{
		"fill.comp --set frist=1":         `did you mean "first"`,
		"fill.comp --set first=1.5":       "1.5 is not a value of type int",
		"cut.frag --set uv=1":             "vec2 takes 2 scalars, not 1",
		"fill.comp --groups 0":            "positive number",
		"cut.frag --groups 1":             "only a compute shader",
		"fill.comp --save data=fill.comp": "fill.comp",
	} {
		if _, got := shadec(t, exitUsage, "run "+line); !strings.Contains(got, want) {
			t.Errorf("run %s said %q, want %q", line, got, want)
		}
	}
}

func TestTestVerb(t *testing.T) {
	t.Chdir(t.TempDir())
	put(t, "a.frag", `#version 310 es
		#include <shadec/assert.glsl>
		precision mediump float;
		struct Ray { vec2 from; bool hit; };
		void assert_hits(Ray ray) { if (!ray.hit) assertion_failed(); }
		int count;
		void test_first() { assert_eq(++count, 1); assert_near(mat2(1), mat2(1.05), 0.1); }
		void test_fresh() { assert_eq(++count, 1); assert_ne(uvec2(1), uvec2(1, 2)); }
		void test_own() { assert_hits(Ray(vec2(1, 2), 1 < 0)); }
		void main() {}`)
	put(t, "b.bld", "#[test]\nfn sums() {\n    println!(\"<&>\");\n    assert_eq!(1 + 1, 3);\n}\n")
	put(t, "none.glsl", "#version 450\nvoid helper() {}\n")

	t.Setenv("XML_OUTPUT_FILE", "report.xml")
	shadec(t, exitInput, "test a.frag b.bld missing.glsl")
	var report struct {
		Cases []struct {
			Name    string `xml:"name,attr"`
			Failure string `xml:"failure"`
			Output  string `xml:"system-out"`
		} `xml:"testsuite>testcase"`
	}
	if err := xml.Unmarshal([]byte(contentOf(t, "report.xml")), &report); err != nil {
		t.Fatal(err)
	}
	want := []string{`test_first $`, `test_fresh $`, `test_own a.frag:9:.*assert_hits failed: ray = Ray\(vec2\(1.0, 2.0\), false\)`,
		`(?s)sums <&>\nb.bld:4:.*2.*3`, `missing.glsl .*cannot read`}
	if len(report.Cases) != len(want) {
		t.Fatalf("the report has %+v", report.Cases)
	}
	for i, c := range report.Cases {
		if got := c.Name + " " + c.Output + c.Failure; !regexp.MustCompile(want[i]).MatchString(got) {
			t.Errorf("case %d is %q, want %s", i, got, want[i])
		}
	}

	t.Setenv("TESTBRIDGE_TEST_ONLY", "first")
	for line, want := range map[string]string{"": "1 passed", "--filter ^test_f*": "2 passed", "--filter sh$,irs": "2 passed"} {
		if got, _ := shadec(t, 0, "test a.frag "+line); !strings.Contains(got, want) {
			t.Errorf("test %s printed %q, want %s", line, got, want)
		}
	}
	for line, want := range map[string]string{"a.frag --filter ^first": "no tests match", "none.glsl --filter=": "no tests found"} {
		if _, got := shadec(t, exitInput, "test "+line); !strings.Contains(got, want) {
			t.Errorf("test %s said %q, want %s", line, got, want)
		}
	}
}
