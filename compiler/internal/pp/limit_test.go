package pp

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/compiler/internal/limit"
)

// lines formats one line for each number below n, giving it and its successor.
func lines(n int, format string) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, format+"\n", i, i+1)
	}
	return b.String()
}

func nest(open, middle, close string, n int) string {
	return strings.Repeat(open, n) + middle + strings.Repeat(close, n)
}

func TestLimits(t *testing.T) {
	tree := files("cycle", `#include "cycle"`, "huge", strings.Repeat(" ", limit.SourceBytes+1), "chain1000", "x", "fork40", "")
	for i := range 1000 {
		tree[fmt.Sprint("chain", i)] = files("", fmt.Sprintf(`#include "chain%d"`, i+1))[""]
	}
	for i := range 40 {
		tree[fmt.Sprint("fork", i)] = files("", strings.Repeat(fmt.Sprintf("#include \"fork%d\"\n", i+1), 2))[""]
	}
	for name, c := range map[string]struct{ text, want string }{
		"includes at the limit": {fmt.Sprintf(`#include "chain%d"`, 1001-limit.IncludeDepth), "x"},
		"deep includes":         {`#include "chain0"`, "includes are nested more than"},
		"include cycle":         {`#include "cycle"`, "'cycle' includes itself"},
		"doubling includes":     {`#include "fork0"`, "includes more than"},
		"huge file":             {`#include "huge"`, "larger than"},
		"doubling macro":        {lines(64, "#define M%[1]d M%[2]d M%[2]d") + "M0", "macros expand to more than"},
		"doubling argument":     {"#define D(x) x x\n" + nest("D(", "x", ")", 64), "macros expand to more than"},
		"doubling name":         {"#define J(x) x##x\n#define D(x) J(x)\n" + nest("D(", "x", ")", 64), "macros expand to more than"},
		"doubling string":       {"#define S(x) #x\n#define D(x) S(x)\n" + nest("D(", "x", ")", 64), "macros expand to more than"},
		"calls at the limit":    {"#define F(x) x\n" + nest("F(", "x", ")", limit.Nesting), "x"},
		"deep calls":            {"#define F(x) x\n" + nest("F(", "x", ")", 3*limit.Nesting), "nested more than"},
		"long chain of macros":  {lines(100_000, "#define M%d M%d") + "#define M100000 x\nM0", "x"},
		"brackets at the limit": {"#if " + nest("(", "1", ")", limit.Nesting) + "\nx\n#endif", "x"},
		"deep brackets":         {"#if " + nest("(", "1", ")", 100_000) + "\n#endif", "nested more than"},
		"deep negation":         {"#if " + nest("!", "1", "", 100_000) + "\n#endif", "nested more than"},
		"long sum":              {"#if " + nest("1+", "1", "", 100_000) + "\nx\n#endif", "x"},
		"deep conditionals":     {nest("#if 1\n", "x\n", "#endif\n", 100_000), "x"},
		"many errors":           {strings.Repeat("@ a ", 100_000), "too many errors"},
	} {
		r := runText(Config{FS: tree}, c.text)
		if got := r.String(); c.want == "x" && got != "x" || !strings.Contains(got, c.want) || len(got) > 400*max(2, len(r.diagnostics))+1500 {
			t.Errorf("%s: got %.2000s\nwant %s", name, got, c.want)
		} else if c.want != "x" && r.diagnostics[0].Line == 0 {
			t.Errorf("%s: the error has no place", name)
		}
	}
}
