package differential

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// BufferWords is the size of the zeroed buffer, at binding 0, in which a program leaves its result.
const BufferWords = 512

// hiddenZero is 0, though no compiler can know it.
const hiddenZero = "zero"

// Marks round an argument, and before a line, that only Explicit keeps.
const (
	argumentStart = "\x01"
	argumentEnd   = "\x02"
	explicitLine  = "\x03"
)

type function struct {
	name   string
	result *glslType
	params []variable
	modes  []string
}

type generator struct {
	*rand.Rand
	lines, helpers []Line
	structs        []*glslType
	functions      []function
	scopes         [][]variable

	result                *glslType // of the current function; nil in main
	calls                 int       // how many more it may make
	canBreak, canContinue bool
	pure, literalsOnly    bool
}

func pick[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g *generator) oneIn(n int) bool { return g.IntN(n) == 0 }

// GLSL returns the compute shader of a seed.
func GLSL(seed uint64) []Line {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0)), scopes: [][]variable{nil}}
	g.line("#version 450")
	g.line("layout(local_size_x = 1) in;")
	for i := range 1 + g.IntN(2) {
		g.declareStruct(fmt.Sprint("S", i))
	}
	g.declareBuffer()
	members := len(g.scopes[0])
	for range 2 {
		g.declareGlobal()
	}
	g.line("int note(int x) { trace = trace * 31 + x; return x; }")
	head := g.lines
	g.lines = nil
	for i := range 1 + g.IntN(2) {
		g.optional(func() { g.define(fmt.Sprint("work", i)) })
	}
	g.line("void main() {")
	g.result, g.calls = nil, 4
	g.scoped(func() {
		for _, member := range g.scopes[0][:members] {
			g.optional(func() { g.line(member.name, " = ", g.value(member.t, 1), ";") })
		}
		for range 2 {
			g.optional(func() { g.declare(g.someType()) })
		}
		g.statements(5)
		for _, v := range g.visible() {
			if !v.readOnly && (!hasName(g.scopes[0][:members], v.name) || hasName(g.scopes[1], v.name)) {
				g.noteAll(v.name, v.t)
			}
		}
	})
	g.line("}")
	return slices.Concat(head, g.helpers, g.lines)
}

func (g *generator) declareStruct(name string) {
	s := &glslType{name: name}
	text := ""
	for range 1 + g.IntN(3) {
		field := variable{name: g.freshName(s.fields), t: g.newType(1)}
		s.fields, text = append(s.fields, field), text+" "+field.t.name+" "+field.name+";"
	}
	g.line("struct ", name, " {", text, " };")
	g.structs = append(g.structs, s)
}

func (g *generator) declareBuffer() {
	g.line("layout(", pick(g, "std140", "std430"), ", binding = 0) buffer Result {")
	g.line("  int trace, ", hiddenZero, ";")
	for range 3 {
		v := variable{name: g.freshName(g.scopes[0]), t: g.newType(2)}
		g.optional(func() { g.line(pick(g, "  ", "  ", "  layout(row_major) "), v.t.name, " ", v.name, ";") })
		g.scopes[0] = append(g.scopes[0], v)
	}
	g.line("};")
}

func (g *generator) declareGlobal() {
	v := variable{g.freshName(g.scopes[0]), g.newType(1), g.oneIn(4)}
	qualifier := ""
	if v.readOnly {
		qualifier = "const "
	}
	g.optional(func() { g.line(qualifier, v.t.name, " ", v.name, " = ", g.literal(v.t), ";") })
	g.scopes[0] = append(g.scopes[0], v)
}

func (g *generator) define(name string) {
	f := function{name: name, result: pick(g, scalar("int"), g.someType())}
	var params []string
	for range 1 + g.IntN(3) {
		param, mode := variable{name: g.freshName(f.params), t: g.someType()}, pick(g, "", "", "inout ", "inout ", "out ")
		f.params, f.modes, params = append(f.params, param), append(f.modes, mode), append(params, mode+param.t.name+" "+param.name)
	}
	g.line(f.result.name, " ", name, "(", strings.Join(params, ", "), ") {")
	g.result, g.calls = f.result, 1
	g.scoped(func() {
		for i, param := range f.params {
			if f.modes[i] == "out " {
				g.line(param.name, " = ", g.literal(param.t), ";")
			}
		}
		g.statements(2)
		g.line("return ", g.value(f.result, 2), ";")
	}, slices.Clone(f.params)...)
	g.line("}")
	g.functions = append(g.functions, f)
}

// declareOnce adds a helper function, before those that are generated.
func (g *generator) declareOnce(text string) {
	if line := (Line{text, 1}); !slices.Contains(g.helpers, line) {
		g.helpers = append(g.helpers, line)
	}
}

func (g *generator) keep(t *glslType, argument string) string {
	g.declareOnce(explicitLine + t.name + " keep(" + t.name + " x) { return x; }")
	return argumentStart + argument + argumentEnd
}

// Source returns a program's text.
func Source(lines []Line) string {
	lines = slices.DeleteFunc(slices.Clone(lines), func(l Line) bool { return strings.HasPrefix(l.Text, explicitLine) })
	return join(lines, strings.NewReplacer(argumentStart, "", argumentEnd, ""))
}

// Explicit returns the text with each argument passed through a function that
// copies it. That changes no meaning, since arguments are evaluated once each and
// in order (GLSL 4.60, section 6.1.1), but without it glslc reads a variable only
// after the later arguments have run.
func Explicit(lines []Line) string {
	return join(lines, strings.NewReplacer(argumentStart, "keep(", argumentEnd, ")", explicitLine, ""))
}

func join(lines []Line, marks *strings.Replacer) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(marks.Replace(line.Text) + "\n")
	}
	return text.String()
}
