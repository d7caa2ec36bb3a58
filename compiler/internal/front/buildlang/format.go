package buildlang

import (
	"slices"
	"strconv"
	"strings"

	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/buildlang"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
)

// A piece is text from a format, and then perhaps a value.
type piece struct {
	text     string
	argument int    // its index among those after the format, or -1
	variable uint32 // of {name}
	style
}

// A style says how to print a value.
type style struct {
	decimals int // or -1
	width    int
	flags    string // printf's
	align    string // "<", ">" or ""
	verb     string // "x", "X", "o", "e", "E" or ""
	debug    bool   // {:?}
	exact    bool   // enough digits to tell any two floats apart
}

// maxDigits bounds a width and a number of decimals.
const maxDigits = 100

// parseStyle reads [<|>][+][0][width][.decimals][?|x|X|o|e|E].
func parseStyle(spec string) (s style, ok bool) {
	take := func(choices string) (taken string) {
		if spec != "" && strings.Contains(choices, spec[:1]) {
			taken, spec = spec[:1], spec[1:]
		}
		return taken
	}
	number := func() int {
		digits := spec[:len(spec)-len(strings.TrimLeft(spec, "0123456789"))]
		n, _ := strconv.Atoi(digits) // too many digits give the largest int
		spec = spec[len(digits):]
		return n
	}
	s.align, s.flags, s.width, s.decimals = take("<>"), take("+")+take("0"), number(), -1
	if len(spec) > 1 && strings.Contains("0123456789", spec[1:2]) && take(".") != "" {
		s.decimals = number()
	}
	if s.debug = take("?") != ""; !s.debug {
		s.verb = take("xXoeE")
	}
	return s, spec == "" && max(s.width, s.decimals) <= maxDigits
}

func (c *checker) macro(n parse.ID) ty {
	name := c.Text(n)
	if alias, debug := strings.CutPrefix(name, "debug_assert"); debug {
		name = "assert" + alias
	} else if name == "todo" || name == "unimplemented" {
		name = "panic"
	} else if name == "assert_near" { // as GLSL tests call it
		name = specialNames[assertNear]
	}
	i := slices.Index(specialNames[printText:lengthMethod], name)
	if i < 0 {
		m := c.diags.Errorf(c.Nodes[n].Pos, "cannot find the macro '%s!'", c.Text(n))
		m.Suggest(name, specialNames[printText:lengthMethod])
		return invalid
	}
	return c.builtinCall(n, fact{means: isSpecial, ref: uint32(i) + uint32(printText)}, name, 0)
}

// leading returns how many arguments of a printing or asserting macro precede its format.
func (p *Program) leading(n parse.ID) int {
	switch arguments := p.List(n); special(p.facts[n].ref) {
	case assertTrue:
		return 1
	case assertEqual, assertUnequal:
		return 2
	case assertNear:
		if len(arguments) > 2 && p.Nodes[arguments[2]].Kind != syntax.Text {
			return 3
		}
		return 2
	}
	return 0
}

// report checks a macro that prints or asserts.
func (c *checker) report(n parse.ID, s special) ty {
	arguments, operands := c.List(n), c.leading(n)
	if s != unreachable {
		c.owner.needs |= needsCPU
	}
	if len(arguments) < operands {
		c.wrongCount(n, specialNames[s], operands, len(arguments))
		return invalid
	}
	if operands == 1 {
		c.check(arguments[0], expectation{t: boolean})
	} else if operands > 1 {
		c.comparands(n, s == assertNear)
	}
	if operands == 3 {
		c.check(arguments[2], expectation{t: f64})
	}
	if len(arguments) > operands {
		c.format(n, arguments[operands], arguments[operands+1:])
	}
	if s >= panics {
		return never
	}
	return unit
}

// comparands checks the two values of an assertion, and records their common type.
func (c *checker) comparands(n parse.ID, near bool) {
	first, second := c.List(n)[0], c.List(n)[1]
	left := c.storable(c.value(first), c.start(first))
	want := expectation{left, c.start(first), "expected because this has that type"}
	if left.id().IsScalar() {
		right := c.value(second)
		if want.t = c.meet(left, right, first, second); !right.id().IsScalar() || want.t == invalid {
			if right != invalid {
				c.mismatch(second, right, want.of(left))
			}
			return
		}
	} else {
		c.check(second, want)
	}
	if c.facts[n].operand = want.t; near && want.t != invalid && !want.t.id().IsFloat() {
		c.diags.Errorf(want.pos, "'assert_approx_eq!' compares floats, vectors and matrices, not '%s'", c.name(want.t))
	}
}

func (c *checker) format(n, format parse.ID, values []parse.ID) {
	pos := c.start(format)
	if c.Nodes[format].Kind != syntax.Text {
		c.diags.Errorf(pos, "the format must be a string literal").Notef(0, `help: put "{}" before this value`)
		return
	}
	for _, value := range values {
		c.storable(c.value(value), c.start(value))
	}
	var pieces []piece
	used, next := make([]bool, len(values)), 0
	for rest := c.Text(format); rest != ""; {
		p := piece{argument: -1}
		i := strings.IndexAny(rest, "{}")
		switch {
		case i < 0:
			p.text, rest = rest, ""
		case i+1 < len(rest) && rest[i+1] == rest[i]:
			p.text, rest = rest[:i+1], rest[i+2:]
		default:
			inside, after, closed := strings.Cut(rest[i+1:], "}")
			if !closed || rest[i] == '}' {
				c.diags.Errorf(pos, "the format has an unmatched '%c'", rest[i]).Notef(0, "help: write '%c%[1]c' to print it", rest[i])
				return
			}
			if p.text, rest = rest[:i], after; !c.placeholder(&p, format, inside, &next) {
				return
			}
		}
		if p.argument >= len(values) {
			c.diags.Errorf(pos, "the format has more placeholders than values, of which there are %d", len(values))
			return
		}
		if p.argument >= 0 {
			used[p.argument] = true
		}
		pieces = append(pieces, p)
	}
	if i := slices.Index(used, false); i >= 0 {
		c.diags.Errorf(c.start(values[i]), "the format has no placeholder for this value")
	}
	c.formats[n] = pieces
}

// placeholder reads the inside of {[index or name][:style]}.
func (c *checker) placeholder(p *piece, format parse.ID, inside string, next *int) bool {
	which, spec, _ := strings.Cut(inside, ":")
	var known bool
	if p.style, known = parseStyle(spec); !known {
		c.diags.Errorf(c.start(format), "unknown placeholder '{%s}': the forms are {}, {:.3}, {:>8}, {:+08}, {:x}, {:e}, {:?}, {0} and {name}", inside)
		return false
	}
	if index, err := strconv.ParseUint(which, 10, 16); err == nil {
		p.argument = int(index)
	} else if which == "" {
		p.argument = *next
		*next++
	} else if p.variable = c.visible[c.Names.Lookup(which)]; p.variable == 0 || p.variable < c.first {
		c.diags.Errorf(c.start(format), "cannot find the variable '%s' that the format names", which)
		return false
	} else {
		c.capture(p.variable)
		c.storable(c.variables[p.variable].t, c.start(format))
	}
	return true
}
