package pp

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/internal/judge"
)

// A generator writes programs that mean the same in C and GLSL: macros that
// call themselves and each other, paste and nest, and conditions on integers.
type generator struct{ *rand.Rand }

func (g generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

// text may leave F without its parentheses, for whatever comes after to supply.
func (g generator) text(depth int, parameters ...string) string {
	var words []string
	for range g.IntN(4) {
		word := g.pick(append(parameters, "A", "B", "C", "F", "x", "7", "+", "(y)")...)
		switch n := g.IntN(10); {
		case n < 2 && depth > 0:
			word = "F(" + g.text(depth-1, parameters...) + ")"
		case n < 4 && depth > 0:
			word = "G(" + g.text(depth-1, parameters...) + "," + g.text(depth-1, parameters...) + ")"
		case n == 4:
			word = "J(" + g.pick("", "A", "x", "N") + "," + g.pick("", "B", "1", "N") + ")"
		case n == 5:
			word = "K(" + g.pick("", "x", "N") + "," + g.pick("", "1", "N") + ")"
		}
		words = append(words, word)
	}
	return strings.Join(words, g.pick(" ", " /**/ ", " \\\n"))
}

func (g generator) expression(depth int) string {
	if depth == 0 {
		return g.pick("0", "1", "2", "077", "0xFFFFFFFF", "3u", "N", "U", "defined A", "defined(U)", "J(1,0)")
	}
	x, y := g.expression(depth-1), g.expression(g.IntN(depth))
	switch g.IntN(8) {
	case 0:
		return g.pick("- ", "+ ", "~", "!") + x
	case 1:
		return "(" + x + g.pick(" << 3", " >> 1", " / 3", " % -5", " / -1") + ")"
	case 2:
		return "(" + x + ")"
	}
	return x + " " + g.pick("+", "-", "*", "&", "|", "^", "&&", "||", "<", ">", "<=", ">=", "==", "!=") + " " + y
}

func (g generator) program() string {
	var b strings.Builder
	b.WriteString("#define N 4\n#define J(a,b) a ## b\n#define K(a,b) J(a,b)\n")
	for _, head := range []string{"A", "B", "C", "AB"} {
		fmt.Fprintf(&b, "#undef %s\n#define %[1]s %s\n", head, g.text(1))
	}
	fmt.Fprintf(&b, "#undef F\n#define F(p) %s\n", g.text(1, "p", "p"))
	fmt.Fprintf(&b, "#undef G\n#define G(p,q) %s\n", g.text(1, "p", "q", "p", "q"))
	for range 3 {
		fmt.Fprintf(&b, "#if %s\n%s;\n#elif %s\n%s;\n#else\n%s __LINE__;\n#endif\n", g.expression(4), g.text(2), g.expression(3), g.text(2), g.text(2))
	}
	return b.String()
}

func TestAgreesWithGCC(t *testing.T) {
	const separator = "next_program"
	g := generator{rand.New(rand.NewPCG(1, 2))}
	programs := make([]string, 2000)
	for i := range programs {
		programs[i] = "#line 1\n" + g.program() + separator + "\n"
	}
	all := strings.Join(programs, "")
	config := Config{DefaultVersion: Version{Number: 450}}
	theirs := judge.Run(t, "", "gcc", "-E", "-P", "-w", "-undef", "-x", "c", judge.WriteFile(t, t.TempDir(), "all.c", []byte(all)))
	want := strings.Split(runText(config, string(theirs)).String(), separator)
	got := strings.Split(runText(config, all).String(), separator)
	if len(got) != len(programs)+1 || len(want) != len(got) {
		t.Fatalf("we gave %d programs and gcc %d: %.1000s", len(got)-1, len(want)-1, got[0])
	}
	for i, program := range programs {
		if got[i] != want[i] {
			t.Fatalf("%s\n got %s\nwant %s", program, got[i], want[i])
		}
	}
}
