package differential

import (
	"fmt"
	"slices"
	"strings"
)

const expressionDepth = 3

// line adds a line that must stay, and optional one that need not.
func (g *generator) line(parts ...any) {
	g.lines = append(g.lines, Line{Text: strings.Repeat("  ", len(g.scopes)-1) + fmt.Sprint(parts...)})
}

func (g *generator) optional(build func()) {
	first := len(g.lines)
	if build(); len(g.lines) > first {
		g.lines[first].Span = len(g.lines) - first
	}
}

// scoped builds statements that see some new variables.
func (g *generator) scoped(build func(), variables ...variable) {
	g.scopes = append(g.scopes, variables)
	build()
	g.scopes = g.scopes[:len(g.scopes)-1]
}

func (g *generator) statements(n int) {
	for range n {
		g.optional(g.statement)
	}
}

func (g *generator) body() { g.statements(1 + g.IntN(2)) }

func (g *generator) statement() {
	kinds := 12
	if len(g.scopes) > 3 {
		kinds = 8
	}
	switch g.IntN(kinds) {
	case 0:
		g.declare(g.someType())
	case 1:
		g.line("note(", g.value(scalar("int"), expressionDepth), ");")
	case 2:
		g.foldBothWays()
	case 3:
		g.updateFloats()
	case 4:
		g.jump()
	case 8:
		g.line("if (", g.value(scalar("bool"), expressionDepth), ") {")
		if g.scoped(g.body); g.oneIn(2) {
			g.line(pick(g, "} else {", "} else if ("+g.value(scalar("bool"), 2)+") {"))
			g.scoped(g.body)
		}
		g.line("}")
	case 9, 10:
		g.loop()
	case 11:
		g.selectCase()
	default:
		g.line(g.effect(expressionDepth), ";")
	}
}

func (g *generator) declare(t *glslType) {
	innermost := &g.scopes[len(g.scopes)-1]
	value, v := g.value(t, 2), variable{name: g.freshName(*innermost), t: t}
	g.line(t.name, " ", v.name, " = ", value, ";")
	*innermost = append(*innermost, v)
}

// foldBothWays notes one expression as a constant, and then as computed at run time.
func (g *generator) foldBothWays() {
	g.literalsOnly = true
	text := g.value(scalar("int"), expressionDepth)
	g.literalsOnly = false
	g.line("note(", strings.ReplaceAll(text, hiddenZero, "0"), "); note(", text, ");")
}

// updateFloats applies a compound operator, and tames the result at once.
func (g *generator) updateFloats() {
	t := pick(g, vector("float", g.size()), scalar("float"), matrix(g.size(), g.size()))
	place, _ := g.place(t, 0, true)
	if place == "" {
		return
	}
	operand := g.sameOrScalar(t)
	if t.columns > 1 && !g.oneIn(3) {
		operand = matrix(t.columns, t.columns)
	} else if t.rows > 1 && t.isVector() && g.oneIn(2) {
		operand = matrix(t.rows, t.rows)
	} else if t.columns > 1 {
		operand = scalar("float")
	}
	update := pick(g, " *= "+g.value(operand, 2), " -= "+g.value(t, 2), "++")
	g.line(place, update, "; ", place, " = ", g.tame(t, place), ";")
}

func (g *generator) jump() {
	var jumps []string
	if g.canBreak {
		jumps = append(jumps, "break")
	}
	if g.canContinue {
		jumps = append(jumps, "continue")
	}
	if g.result != nil {
		jumps = append(jumps, "return "+g.value(g.result, 2))
	}
	if len(jumps) > 0 {
		g.line("if (", g.value(scalar("bool"), 2), ") ", pick(g, jumps...), ";")
	}
}

func (g *generator) loop() {
	defer func(canBreak, canContinue bool) { g.canBreak, g.canContinue = canBreak, canContinue }(g.canBreak, g.canContinue)
	g.canBreak, g.canContinue = true, true
	i, trips := g.freshName(nil), 1+g.IntN(3)
	// The counter hides any other variable of its name, in the loop's header too.
	inHeader := func(build func() string) (text string) {
		g.scoped(func() { text = build() }, variable{i, scalar("int"), true})
		return text
	}
	extra := inHeader(func() string { return pick(g, "", " && ("+g.value(scalar("bool"), 2)+" || "+i+" < 2)") })
	ending := "}"
	switch g.IntN(4) {
	case 0:
		g.line("{ int ", i, " = 0; while (", i, "++ < ", trips, extra, ") {")
		ending = "} }"
	case 1:
		g.line("{ int ", i, " = 0; do {")
		ending = fmt.Sprint("} while (++", i, " < ", trips, extra, "); }")
	default:
		step := inHeader(func() string { return pick(g, "", ", "+g.effect(2)) })
		g.line("for (int ", i, " = 0; ", i, " < ", trips, extra, "; ", i, "++", step, ") {")
	}
	g.scoped(func() { g.statements(1 + g.IntN(3)) }, variable{i, scalar("int"), true})
	g.line(ending)
}

func (g *generator) selectCase() {
	defer func(canBreak bool) { g.canBreak = canBreak }(g.canBreak)
	g.line("switch (", g.value(scalar("int"), 2), " & 3) {")
	g.canBreak = true
	labels := []string{"case 0:", "case 1:", "case 2:", "case 3: case -1:", "default:"}
	for _, i := range g.Perm(len(labels))[:2+g.IntN(2)] {
		g.line(labels[i], " {")
		g.scoped(g.body)
		endings := []string{"}", "} break;", "} break;"}
		if g.canContinue {
			endings = append(endings, "} continue;")
		}
		g.line(pick(g, endings...))
	}
	g.line("}")
}

// noteAll makes every scalar of a value count in the result.
func (g *generator) noteAll(text string, t *glslType) {
	if t.isVector() {
		if t.rows > 1 {
			ints := vector("int", t.rows).name
			g.declareOnce(fmt.Sprintf("void note(%s v) { for (int i = 0; i < %d; i++) note(v[i]); }", ints, t.rows))
		}
		g.optional(func() { g.line("note(", vector("int", t.rows).name, "(", text, "));") })
		return
	}
	for i, part := range t.parts() {
		if t.fields != nil {
			g.noteAll(text+"."+t.fields[i].name, part)
		} else {
			g.noteAll(fmt.Sprint(text, "[", i, "]"), part)
		}
	}
}

// visible lists the variables that no inner one hides.
func (g *generator) visible() (variables []variable) {
	for _, scope := range slices.Backward(g.scopes) {
		for _, v := range scope {
			if !hasName(variables, v.name) {
				variables = append(variables, v)
			}
		}
	}
	return variables
}

func hasName(variables []variable, name string) bool {
	return slices.ContainsFunc(variables, func(v variable) bool { return v.name == name })
}

// names are legal in GLSL, but mean something in another target or look like a compiler's own.
const names = "a b i t t1 tmp _ _1 a_1 let fn var loop float4 f32 select lerp mul frac linear register vector matrix point line " +
	"auto char signed NULL errno kernel device constant thread ptr array bitcast self result value main_ vec3f main0"

func (g *generator) freshName(taken []variable) string {
	for {
		if name := pick(g, strings.Fields(names)...); !hasName(taken, name) {
			return name
		}
	}
}
