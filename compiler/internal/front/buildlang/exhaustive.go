package buildlang

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/buildlang"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
)

// A match is exhaustive when no value escapes all its rows. The search for one takes
// the first column apart by each way to build its type, and goes on with the rows
// that allow that way (Maranget, "Warnings for pattern matching").

// proof is the state of one such search.
type proof struct {
	steps   int
	unknown bool // an earlier error hides the value of a constant
}

// A row has one pattern for each column; zero matches anything.
type row []parse.ID

func (c *checker) checkExhaustive(n parse.ID) {
	var rows []row
	guarded := false
	for _, id := range c.List(n) {
		if arm := &c.Nodes[id]; arm.B == 0 {
			rows = append(rows, row{arm.A})
		} else {
			guarded = true
		}
	}
	if value, found := c.uncovered(n, rows, c.typeOf(c.Nodes[n].A)); found {
		m := c.diags.Errorf(c.Nodes[n].Pos, "this 'match' does not cover '%s'", value).Notef(0, "help: add the arm '%s => ...'", value)
		if guarded {
			m.Notef(0, "an arm with an 'if' does not count, since the condition may fail")
		}
	}
}

func (c *checker) checkIrrefutable(n parse.ID) {
	if value, found := c.uncovered(n, []row{{n}}, c.typeOf(n)); found {
		c.diags.Errorf(c.start(n), "this pattern does not cover '%s'", value).Notef(0, "help: use 'match' or 'if let'")
	}
}

func (c *checker) uncovered(n parse.ID, rows []row, t ty) (string, bool) {
	if t == invalid || c.steps > limit.PatternSteps {
		return "", false
	}
	c.proof = proof{}
	values, found := c.escape(rows, []ty{t})
	if c.steps > limit.PatternSteps {
		c.diags.Errorf(c.Nodes[n].Pos, "these patterns are too intricate to prove that they cover every value").Notef(0, "help: end with a '_' arm")
		return "", false
	}
	if !found || c.unknown {
		return "", false
	}
	return values[0], true
}

// escape returns one value for each column, which together no row matches.
func (c *checker) escape(rows []row, columns []ty) ([]string, bool) {
	c.steps += (len(rows) + 1) * (len(columns) + 1)
	matchesAll := func(r row) bool { return !slices.ContainsFunc(r, func(n parse.ID) bool { return c.refining(n) != 0 }) }
	if c.steps > limit.PatternSteps || slices.ContainsFunc(rows, matchesAll) {
		return nil, false
	}
	if len(columns) == 0 {
		return nil, true
	}
	var heads []row
	for _, r := range rows {
		heads = c.splitAlternatives(heads, r[0], r[1:])
	}
	for _, w := range c.ways(c.settled(columns[0]), heads) {
		var kept []row
		for _, r := range heads {
			if c.steps++; r[0] == 0 || w.allows(r[0]) {
				c.steps += len(w.parts) + len(r)
				next := append(make(row, len(w.parts), len(w.parts)+len(r)-1), r[1:]...)
				if r[0] != 0 && len(w.parts) > 0 {
					c.subpatterns(r[0], func(i int, part parse.ID) { next[i] = part })
				}
				kept = append(kept, next)
			}
			if c.steps > limit.PatternSteps {
				return nil, false
			}
		}
		if values, found := c.escape(kept, slices.Concat(w.parts, columns[1:])); found {
			return append([]string{w.spell(values[:len(w.parts)])}, values[len(w.parts):]...), true
		}
	}
	return nil, false
}

// refining returns the pattern within n that can refuse a value, or zero.
func (c *checker) refining(n parse.ID) parse.ID {
	for c.Nodes[n].Kind == syntax.Binding {
		n = c.Nodes[n].A
	}
	if c.Nodes[n].Kind == syntax.Wildcard {
		return 0
	}
	return n
}

func (c *checker) splitAlternatives(rows []row, head parse.ID, rest row) []row {
	if head = c.refining(head); c.Nodes[head].Kind != syntax.Or {
		c.steps += len(rest)
		return append(rows, append(row{head}, rest...))
	}
	for _, alternative := range c.List(head) {
		if c.steps <= limit.PatternSteps {
			rows = c.splitAlternatives(rows, alternative, rest)
		}
	}
	return rows
}

// A way is a set of values of one type that every pattern either allows or refuses as a whole, but for its parts.
type way struct {
	parts  []ty
	allows func(pattern parse.ID) bool
	spell  func(parts []string) string
}

func spelled(text string) func([]string) string { return func([]string) string { return text } }

func (c *checker) ways(t ty, rows []row) []way {
	whole := c.of(t)
	isConstant := func(n parse.ID) bool { return c.itemOf(n) != nil && c.itemOf(n).kind == syntax.Constant }
	takesApart := func(n parse.ID) bool { return !isConstant(n) }
	switch {
	case !slices.ContainsFunc(rows, func(r row) bool { return r[0] != 0 }) && (whole.form != enumForm || len(rows) > 0):
	case t == boolean || t.isInteger():
		return c.intervals(t, rows)
	case t == unit:
		return []way{{nil, takesApart, spelled("()")}}
	case whole.form == enumForm:
		ways := make([]way, len(whole.item.variants))
		for i, v := range whole.item.variants {
			ways[i] = c.recordWay(whole.item.name+"::"+v.name, v.fields, c.Nodes[v.node].Op, func(n parse.ID) bool { return c.itemOf(n) == v })
		}
		return ways
	case whole.form == structForm:
		return []way{c.recordWay(whole.item.name, whole.fields, c.Nodes[whole.item.node].Op, takesApart)}
	case whole.form == tupleForm:
		return []way{c.recordWay("", whole.fields, parse.LParen, takesApart)}
	case whole.form == arrayForm:
		spell := func(parts []string) string { return "[" + strings.Join(parts, ", ") + "]" }
		return []way{{slices.Repeat([]ty{whole.elem}, whole.length), takesApart, spell}}
	}
	return []way{{nil, func(parse.ID) bool { return false }, spelled("_")}}
}

func (c *checker) recordWay(name string, fields []field, bracket parse.Token, allows func(parse.ID) bool) way {
	w := way{allows: allows, spell: func(parts []string) string {
		switch bracket {
		case parse.LParen:
			return name + "(" + strings.Join(parts, ", ") + ")"
		case parse.LBrace:
			var text strings.Builder
			text.WriteString(name + " { ")
			for i, part := range parts {
				if part != "_" {
					text.WriteString(fields[i].name + ": " + part + ", ")
				}
			}
			return text.String() + ".. }"
		}
		return name
	}}
	for _, f := range fields {
		w.parts = append(w.parts, f.t)
	}
	return w
}

// intervals cuts the integers or bools of a type wherever a pattern starts or ends.
// Signed values are shifted to count from zero, so that all compare as uint64.
func (c *checker) intervals(t ty, rows []row) []way {
	var shift, last uint64 = 0, 1
	if id := t.id(); t != boolean {
		if last = largest(id.Unsigned()); id.IsSigned() {
			shift = last/2 + 1
		}
	}
	cuts, spans := []uint64{0}, map[parse.ID][2]uint64{}
	for _, r := range rows {
		if r[0] != 0 {
			span := c.span(r[0], shift, last)
			if spans[r[0]], cuts = span, append(cuts, span[0]); span[1] < last {
				cuts = append(cuts, span[1]+1)
			}
		}
	}
	slices.Sort(cuts)
	cuts = slices.Compact(cuts)
	spell := func(v uint64) string {
		switch {
		case t == boolean:
			return strconv.FormatBool(v != 0)
		case v == last:
			return c.name(t) + "::MAX"
		case shift == 0:
			return strconv.FormatUint(v, 10)
		case v == 0:
			return c.name(t) + "::MIN"
		}
		return strconv.FormatInt(int64(v-shift), 10)
	}
	ways := make([]way, len(cuts))
	for i, from := range cuts {
		to := last
		if i+1 < len(cuts) {
			to = cuts[i+1] - 1
		}
		ways[i].allows = func(n parse.ID) bool { return spans[n][0] <= from && to <= spans[n][1] }
		if ways[i].spell = spelled(spell(from)); to > from && t != boolean {
			ways[i].spell = spelled(spell(from) + "..=" + spell(to))
		}
	}
	// Values near zero make the plainest examples.
	near, _ := slices.BinarySearch(cuts, shift)
	return slices.Concat(ways[near:], ways[:near])
}

// span returns the least and greatest value that a pattern allows.
func (c *checker) span(n parse.ID, shift, last uint64) [2]uint64 {
	value := func(n parse.ID) uint64 {
		lane, ok := c.fold(n, "a pattern")
		c.unknown = c.unknown || !ok
		return (lane + shift) & last
	}
	node := &c.Nodes[n]
	if node.Kind != syntax.Range {
		v := value(n)
		return [2]uint64{v, v}
	}
	span := [2]uint64{0, last}
	if node.A != 0 {
		span[0] = value(node.A)
	}
	if node.B != 0 {
		if span[1] = value(node.B); node.Op == parse.DotDot {
			span[1]--
		}
		if (span[1] < span[0] || node.Op == parse.DotDot && span[1] == math.MaxUint64) && !c.diags.HasErrors() {
			c.diags.Errorf(node.Pos, "this range is empty")
		}
	}
	return span
}
