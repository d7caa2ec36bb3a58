package remap

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestLog(t *testing.T) {
	for log, want := range map[string]string{
		"1(14) : error C1008: undefined variable \"x\"\r\n0(2) : warning": "my lights.glsl(14) : error C1008: undefined variable \"x\"\r\nmain.glfx(2) : warning",
		"ERROR: 1:14: error(#143) Undeclared identifier: x":               "ERROR: my lights.glsl:14: error(#143) Undeclared identifier: x",
		"WARNING: 0:3:7: 'x' : at 1:2: here\n":                            "WARNING: main.glfx:3:7: 'x' : at 1:2: here\n",
		"1:14(9): error: `x' undeclared":                                  "my lights.glsl:14(9): error: `x' undeclared",
		"0:5: L0002: Undeclared variable":                                 "main.glfx:5: L0002: Undeclared variable",
		"[01:02:03] GL: 0:1(1): preprocessor error":                       "[01:02:03] GL: main.glfx:1(1): preprocessor error",
		"ERROR: 1 compilation errors.\n7:1(1): error\n2:1(1): error\nerror: vec4(1) : x\nERROR: 99999999999999999999:1: x": "",
	} {
		if want == "" {
			want = log
		}
		if diff := cmp.Diff(want, Log(log, []string{"main.glfx", "my lights.glsl", ""})); diff != "" {
			t.Error(diff)
		}
	}
}

func TestFiles(t *testing.T) {
	got := Files("#version 330\r\n// file 0: a b.glfx\r\n// file 2: c\n// file 99999999: d\n// file e\n1: f\n")
	if diff := cmp.Diff([]string{"a b.glfx", "", "c"}, got); diff != "" {
		t.Error(diff)
	}
}

func FuzzLog(f *testing.F) {
	f.Add("ERROR: 0:1: a\n1(2) : b\n0:3(4): c\n// file 1: d\n#line 3 1\nc")
	f.Fuzz(func(t *testing.T, log string) {
		LogOf(log, log)
		if got := Log(log, nil); got != log {
			t.Fatalf("without names, %q became %q", log, got)
		}
		// With each file named by its own number, nothing changes either.
		if got := Log(log, strings.Fields("0 1 2")); got != log {
			t.Fatalf("%q became %q", log, got)
		}
	})
}

func TestLogOf(t *testing.T) {
	const glsl = "#version 150\n// file 0: main\n// file 1: header\n#line 4 1\nfloat gain = 1.0;\n    x = y;\nint only;\n#line 4 0\nuniform vec4 colour;\n    x = y;\n"
	for log, want := range map[string]string{
		"0:5(1): error: `gain' redeclared\n": "header:5(1): error: `gain' redeclared\n",
		"0:5(1): error: `colour' redeclared": "main:5(1): error: `colour' redeclared",
		"0:5(7): error: type mismatch":       "header:5(7): error: type mismatch",
		"0:7(3): error: too many":            "header:7(3): error: too many",
		"0:6(2): error: type mismatch\r\n":   "main:6(2): error: type mismatch (or in header:6)\r\n",
		"1:6(2): error: syntax error":        "header:6(2): error: syntax error",
		"0(5) : error C0000: 'gain'":         "main(5) : error C0000: 'gain'",
	} {
		if diff := cmp.Diff(want, LogOf(log, glsl)); diff != "" {
			t.Error(diff)
		}
	}
}
