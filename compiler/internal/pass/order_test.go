package pass_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/front/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/pass"
	"github.com/rules-shader/rules_shader/compiler/internal/pp"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
)

const prelude = `#version 450
int g; int table[4];
int bump() { return ++g; }
int pair(int a, int b) { return a * 10 + b; }
void two(inout int a, out int b) { b = a++; }
int mixed(inout int a, int b) { return a += b; }
`

// normalized returns the IR of the last function of a library.
func normalized(t *testing.T, function string) string {
	t.Helper()
	set, diags, text := new(source.Set), new(diag.List), prelude+function
	m := glsl.Check(pp.Run(t.Context(), &pp.Config{Text: &text}, "a.glsl", set, diags), glsl.Options{}, diags)
	if m == nil {
		t.Fatal(diag.Render(diags.Resolve(set)))
	}
	pass.Normalize(m)
	if err := m.Verify(); err != nil {
		t.Fatal(err)
	}
	code, _ := m.Encode()
	decoded, err := ir.Decode(code, nil)
	if err != nil {
		t.Fatal(err)
	}
	pass.Normalize(decoded)
	if again, _ := decoded.Encode(); string(again) != string(code) {
		t.Errorf("a second Normalize changed the module:\n%s", cmp.Diff(m.Dump(), decoded.Dump()))
	}
	_, body, _ := strings.Cut(m.DumpFunc(m.Funcs[len(m.Funcs)-1]), "\n")
	return body
}

func TestOrder(t *testing.T) {
	for _, c := range []struct{ name, body, want string }{
		{"an argument is saved from a later write", "return pair(i, ++i);", `
  let %2: int = i
  ++i
  return pair(%2, i)`},
		{"only what the write can change is saved", "return i + g + bump();", `
  let %2: int = Add(i, g)
  let %3: int = bump()
  return Add(%2, %3)`},
		{"a local is not saved from a call", "return i * bump();", `
  let %2: int = bump()
  return Mul(i, %2)`},
		{"the target is chosen first", "table[g] = bump(); return 0;", `
  let %2: int = g
  table[%2] = bump()
  return 0`},
		{"a lazy operand stays lazy", "return int(i > 0 && bump() > 1);", `
  var %2: bool = Greater(i, 0)
  if %2
    let %3: int = bump()
    %2 = Greater(%3, 1)
  return int(%2)`},
		{"a loop's condition moves into its body", "while (i-- > 0) g++; return g;", `
  for
    let %2: int = i
    i--
    if Not(Greater(%2, 0))
      break
    g++
  return g`},
		{"aliased arguments are copied", "two(i, i); return i;", `
  var %2: int = i
  var %3: int
  two(&%2, &%3)
  i = %2
  i = %3
  return i`},
		{"inout is copied in before a later argument runs", "return mixed(i, i++);", `
  var %2: int = i
  let %3: int = i
  i++
  let %4: int = mixed(&%2, %3)
  i = %2
  return %4`},
		{"what is left of an operand folds", "return int(uint((g++, -4)) % 3u) + int[](5, 6)[(i++, 1)];", `
  g++
  i++
  return 6`},
		{"a function always returns", "if (i > 0) { return 1; g = 2; }", `
  if Greater(i, 0)
    return 1
  return 0`},
	} {
		if diff := cmp.Diff(c.want[1:]+"\n", normalized(t, "int f(int i) {"+c.body+"}")); diff != "" {
			t.Errorf("%s (-want +got):\n%s", c.name, diff)
		}
	}
}

func TestLongChainsBecomeShallow(t *testing.T) {
	for line := range strings.Lines(normalized(t, "int f(int i) { return i"+strings.Repeat(" + i", 5000)+"; }")) {
		if depth := strings.Count(line, "Add("); depth > ir.MaxOrderedDepth {
			t.Fatalf("a statement is %d deep", depth)
		}
	}
}

func TestPreciseReachesWhatFeedsIt(t *testing.T) {
	got := normalized(t, "float f(float x) { float a = x * x; float b = x - 1.0; precise float c = a + x; return c / b; }")
	if !strings.Contains(got, "precise Mul") || !strings.Contains(got, "precise Add") || strings.Count(got, "precise") != 2 {
		t.Errorf("got:\n%s", got)
	}
}
