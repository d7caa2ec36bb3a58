package differential

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// Every route from BuildLang shares its front end, so their agreement would say nothing of it.
// The generator therefore gives each piece of text a meaning in Go as well.

// A BuildLangProgram has a function `run(zero: i32) -> i32`, and a kernel `all` that stores its result in word 0.
type BuildLangProgram struct {
	Lines []Line
	g     *bldGenerator
	run   term
}

// Result returns what run gives when only the given lines are left.
func (p BuildLangProgram) Result(lines []Line) int32 {
	p.g.trace, p.g.present = 0, map[string]bool{}
	for _, line := range lines {
		p.g.present[line.Text] = true
	}
	return p.run.eval()[0]
}

// lanes hold a value of any type. An enum is its tag and two fields, which are zero unless used.
type lanes = []int32

// A term is source text with its meaning. A place's eval gives its storage, and a value's a copy.
type term struct {
	text string
	eval func() lanes
}

type bldType struct {
	name  string
	size  int
	parts []bldPart
}

type bldPart struct {
	selector string
	t        *bldType
	offset   int
}

var (
	bldInt    = &bldType{name: "i32", size: 1}
	bldUint   = &bldType{name: "u32", size: 1}
	bldBool   = &bldType{name: "bool", size: 1}
	bldEnum   = &bldType{name: "E", size: 3}
	bldVector = &bldType{"ivec2", 2, []bldPart{{".x", bldInt, 0}, {".g", bldInt, 1}}}
	bldArray  = &bldType{"[i32; 4]", 4, []bldPart{{"[0]", bldInt, 0}, {"[1]", bldInt, 1}, {"[2]", bldInt, 2}, {"[3]", bldInt, 3}}}
	bldTuple  = &bldType{"(u32, E, bool)", 5, []bldPart{{".0", bldUint, 0}, {".1", bldEnum, 1}, {".2", bldBool, 4}}}
	bldStruct = &bldType{"S", 11, []bldPart{{".list", bldArray, 0}, {".out", bldVector, 4}, {".t", bldTuple, 6}}}
	bldTypes  = []*bldType{bldInt, bldInt, bldInt, bldUint, bldBool, bldEnum, bldVector, bldArray, bldTuple, bldStruct}
)

type bldVariable struct {
	name    string
	t       *bldType
	mutable bool
	// captured marks one that a handler may change, so that it cannot also be lent.
	captured bool
	storage  lanes // there is no recursion, so one will do
}

type bldFunction struct {
	name     string
	params   []*bldVariable // the last is &mut
	result   *bldType
	performs bool
	body     func() lanes
}

// A jump is the panic that stands for break, continue or return.
type jump struct {
	keyword string
	value   lanes
}

// catching runs do, and returns the jump with one of the keywords that ended it, if any did.
func catching(do func(), keywords ...string) (caught jump) {
	defer func() {
		if thrown := recover(); thrown != nil {
			j, isJump := thrown.(jump)
			if caught = j; !isJump || !slices.Contains(keywords, j.keyword) {
				panic(thrown)
			}
		}
	}()
	do()
	return caught
}

type bldGenerator struct {
	*rand.Rand
	bldContext
	lines     []Line
	functions []*bldFunction
	calls     int // how many more the current function may make

	trace    int32
	handlers []func(int32) int32
	present  map[string]bool
}

// bldContext is what code may use where it stands.
type bldContext struct {
	scope              []*bldVariable
	result             *bldType // nil where return is not allowed
	inLoop, canPerform bool
	inClause           bool
}

const bldPrelude = `struct S { list: [i32; 4], out: ivec2, t: (u32, E, bool) }
enum E { A, B(i32), C { x: i32, y: bool } }
effect Fx { fn ask(x: i32) -> i32 }
static mut trace: i32 = 0;
fn note(x: i32) -> i32 { trace = trace * 31 + x; x }
fn rotate(xs: &mut [i32]) -> i32 { let first = xs[0]; for i in 1..xs.len() { xs[i - 1] = xs[i]; } xs[xs.len() - 1] = first; first }
#[compute(1)] fn all(r: &mut [i32]) { r[0] = run(r[1]); }`

// BuildLang returns the program of a seed.
func BuildLang(seed uint64) BuildLangProgram {
	g := &bldGenerator{Rand: rand.New(rand.NewPCG(seed, 1)), lines: []Line{{Text: bldPrelude}}}
	for i := range 3 {
		f := &bldFunction{name: fmt.Sprint("f", i), result: g.anyType(), performs: g.IntN(2) == 0}
		f.params = []*bldVariable{{name: "p", t: g.anyType()}, {name: "zero", t: bldInt}, {name: "lent", t: g.anyType(), mutable: true}}
		effects := ""
		if f.performs {
			effects = " ~ Fx"
		}
		g.function(f, fmt.Sprintf("fn %s(p: %s, zero: i32, lent: &mut %s) -> %s%s {", f.name, f.params[0].t.name, f.params[2].t.name, f.result.name, effects))
		g.functions = append(g.functions, f)
	}
	run := &bldFunction{params: []*bldVariable{{name: "zero", t: bldInt, storage: lanes{0}}}}
	g.function(run, "fn run(zero: i32) -> i32 {")
	return BuildLangProgram{g.lines, g, term{eval: run.body}}
}

func (g *bldGenerator) anyType() *bldType { return bldTypes[g.IntN(len(bldTypes))] }

// function writes one statement a line, so that shrinking can leave each out. Without a result type it gives the trace.
func (g *bldGenerator) function(f *bldFunction, header string) {
	g.bldContext, g.calls = bldContext{scope: slices.Clone(f.params), result: f.result, canPerform: f.performs}, 3
	g.lines = append(g.lines, Line{Text: header})
	var statements []term
	add := func(s term) {
		s.text += fmt.Sprint(" // ", len(g.lines))
		statements, g.lines = append(statements, s), append(g.lines, Line{s.text, 1})
		if strings.HasPrefix(s.text, "let ") { // without it, a name could come to mean an older variable
			g.lines[len(g.lines)-1].Span = 0
		}
	}
	for range 6 {
		add(g.statement(3))
	}
	for _, v := range g.visible() {
		add(g.noted(v.term(), v.t))
	}
	last := term{"trace", func() lanes { return lanes{g.trace} }}
	if f.result != nil {
		last = g.value(f.result, 2)
	}
	g.lines = append(g.lines, Line{Text: last.text + " }"})
	f.body = func() (result lanes) {
		if j := catching(func() {
			for _, s := range statements {
				if g.present[s.text] {
					s.eval()
				}
			}
			result = last.eval()
		}, "return"); j.keyword != "" {
			return j.value
		}
		return result
	}
}

func (v *bldVariable) term() term { return term{v.name, func() lanes { return v.storage }} }

// visible returns the variables that no later one hides.
func (g *bldGenerator) visible() (variables []*bldVariable) {
	for i, v := range g.scope {
		if !slices.ContainsFunc(g.scope[i+1:], func(later *bldVariable) bool { return later.name == v.name }) {
			variables = append(variables, v)
		}
	}
	return variables
}

// declare adds a variable under one of a few names, so that shadowing and reserved words are common.
func (g *bldGenerator) declare(t *bldType, mutable bool) *bldVariable {
	names := strings.Fields("a b i x out in_ float main result tmp _1 sample int")
	v := &bldVariable{name: names[g.IntN(len(names))], t: t, mutable: mutable}
	g.scope = append(slices.Clip(g.scope), v)
	return v
}

// noted is the statement that mixes every lane of a place into the trace.
func (g *bldGenerator) noted(place term, t *bldType) term {
	var spell func(text string, t *bldType) string
	spell = func(text string, t *bldType) (statements string) {
		for _, part := range t.parts {
			statements += spell(text+part.selector, part.t)
		}
		switch {
		case t == bldEnum:
			return "match " + text + " { E::A => { note(0); note(0); note(0); } E::B(n) => { note(1); note(n); note(0); } E::C { x, y } => { note(2); note(x); note(y as i32); } } "
		case t.parts == nil:
			return "note(" + text + " as i32); "
		}
		return statements
	}
	return term{spell(place.text, t), func() lanes {
		for _, lane := range place.eval() {
			g.trace = g.trace*31 + lane
		}
		return nil
	}}
}

// place picks a variable or a part of one, of type want unless that is nil. It gives a nil type if it finds none.
func (g *bldGenerator) place(want *bldType, depth int, allowed func(*bldVariable) bool) (term, *bldType) {
	variables := g.visible()
	for range 12 {
		v := variables[g.IntN(len(variables))]
		p, t := v.term(), v.t
		for allowed(v) && t != want && t.parts != nil && (want != nil || g.IntN(2) == 0) {
			whole, part := p, t.parts[g.IntN(len(t.parts))]
			p = term{p.text + part.selector, func() lanes { return whole.eval()[part.offset:][:part.t.size] }}
			if t == bldArray && depth > 0 && (want == nil || want == bldInt) {
				index := g.value(bldInt, depth-1)
				p = term{whole.text + "[" + index.text + " & 3]", func() lanes { return whole.eval()[index.eval()[0]&3:][:1] }}
			}
			t = part.t
		}
		if allowed(v) && (want == nil || t == want) {
			return p, t
		}
	}
	return term{}, nil
}

func isMutable(v *bldVariable) bool { return v.mutable }
func canLend(v *bldVariable) bool   { return v.mutable && !v.captured }

// block returns statements in braces, and then a value of type t unless that is nil.
func (g *bldGenerator) block(t *bldType, depth int) term {
	outer := g.scope
	var parts []term
	for range g.IntN(3) {
		parts = append(parts, g.statement(depth-1))
	}
	if t != nil {
		parts = append(parts, g.value(t, depth-1))
	}
	g.scope = outer
	var text strings.Builder
	text.WriteString("{ ")
	for _, part := range parts {
		text.WriteString(part.text + " ")
	}
	return term{text.String() + "}", func() (last lanes) {
		for _, part := range parts {
			last = part.eval()
		}
		return last
	}}
}

func (g *bldGenerator) statement(depth int) term {
	switch choice := g.IntN(10); {
	case choice < 3:
		if place, t := g.place(nil, depth, isMutable); t != nil {
			return g.assignment(place, t, depth)
		}
	case depth <= 0:
	case choice == 3:
		s := g.branch(nil, depth)
		return term{s.text + ";", s.eval}
	case choice == 4:
		return g.loop(depth)
	case choice == 5 && (g.inLoop || g.result != nil):
		return g.exit(depth)
	case choice == 6:
		s := g.match(nil, depth)
		return term{s.text + ";", s.eval}
	}
	t := g.anyType()
	value := g.value(t, depth)
	v, keyword := g.declare(t, g.IntN(3) > 0), "let "
	if v.mutable {
		keyword = "let mut "
	}
	return term{keyword + v.name + " = " + value.text + ";", func() lanes { v.storage = value.eval(); return nil }}
}

func (g *bldGenerator) assignment(place term, t *bldType, depth int) term {
	value, op := g.value(t, depth), ""
	if (t == bldInt || t == bldUint || t == bldVector) && g.IntN(2) == 0 {
		op = []string{"+", "-", "*", "^"}[g.IntN(4)]
	}
	return term{place.text + " " + op + "= " + value.text + ";", func() lanes {
		storage := place.eval()
		for i, lane := range value.eval() {
			if op != "" {
				lane = arithmetic(op, t, storage[i], lane)
			}
			storage[i] = lane
		}
		return nil
	}}
}

func (g *bldGenerator) exit(depth int) term {
	condition, keyword, value := g.value(bldBool, depth-1), "return", term{eval: func() lanes { return nil }}
	if g.inLoop && (g.result == nil || g.IntN(3) > 0) {
		keyword = []string{"break", "continue"}[g.IntN(2)]
	} else {
		value = g.value(g.result, depth-1)
	}
	return term{"if (" + condition.text + ") { " + keyword + " " + value.text + "; }", func() lanes {
		if condition.eval()[0] != 0 {
			panic(jump{keyword, value.eval()})
		}
		return nil
	}}
}

func (g *bldGenerator) loop(depth int) term {
	outer := g.bldContext
	defer func() { g.bldContext = outer }()
	g.inLoop = false
	form, t := g.IntN(4), bldInt
	if form == 3 {
		t = bldArray
	}
	source := g.value(t, depth-1)
	v := g.declare(bldInt, false)
	g.inLoop = true
	body := g.block(nil, depth)
	header := fmt.Sprintf([]string{"0..(%s & 3)", "((%s & 3)..=4).step_by(2)", "(1..(%s & 3)).rev()", "(%s)"}[form], source.text)
	return term{"for " + v.name + " in " + header + " " + body.text, func() lanes {
		items := source.eval()
		if n := items[0] & 3; form < 3 {
			items = []lanes{lanes{0, 1, 2}[:n], []lanes{{0, 2, 4}, {1, 3}, {2, 4}, {3}}[n], []lanes{{}, {}, {1}, {2, 1}}[n]}[form]
		}
		for _, item := range items {
			if v.storage = (lanes{item}); catching(func() { body.eval() }, "break", "continue").keyword == "break" {
				break
			}
		}
		return nil
	}}
}
