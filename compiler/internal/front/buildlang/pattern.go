package buildlang

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/buildlang"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
)

// bindAlways checks the pattern of a let, a parameter or a loop, which must match any value.
// With borrows, its name stands for a place that may change.
func (c *checker) bindAlways(n parse.ID, t ty, borrows bool) {
	node := &c.Nodes[n]
	switch {
	case node.Kind == syntax.Binding && node.A == 0:
		v := c.newVariable(n, t)
		if v.mutable && !borrows && c.isBorrowed(t) {
			c.diags.Errorf(node.Pos, "a '%s' cannot be replaced by another: remove 'mut'", c.name(t))
		}
		v.mutable, v.borrows = v.mutable || borrows, borrows
	case node.Kind == syntax.Wildcard:
		c.facts[n].t = t
	case borrows || c.isBorrowed(t):
		c.diags.Errorf(c.start(n), "a reference takes a plain name, not a pattern")
		c.pattern(n, expectation{}, false)
	default:
		c.pattern(n, expectation{t: t}, false)
		c.later = append(c.later, n)
	}
}

// pattern checks a pattern against the type of its subject. In the arm of a match, a bare name may mean a constant.
func (c *checker) pattern(n parse.ID, subject expectation, inArm bool) {
	node := &c.Nodes[n]
	subject.t = c.known(subject.t)
	switch node.Kind {
	case syntax.Wildcard:
	case syntax.Binding:
		if inArm && node.A == 0 && node.Op != syntax.Mut && c.namesValue(n) {
			c.valuePattern(n, subject)
			return
		}
		if c.newVariable(n, subject.t); node.A != 0 {
			c.pattern(node.A, subject, inArm)
		} else if owner := c.of(subject.t).item; inArm && owner != nil && owner.kind == syntax.Enum && owner.members[key{name: node.Name}] != nil {
			c.diags.Errorf(node.Pos, "'%s' here is a new variable, which matches anything", c.Text(n)).Notef(0, "help: write '%s::%s'", owner.name, c.Text(n))
		}
	case syntax.Or:
		c.alternatives(n, subject, inArm)
	case syntax.Tuple, syntax.Array:
		c.sequencePattern(n, subject, inArm)
	case syntax.Call, syntax.Literal:
		c.recordPattern(n, subject, inArm)
	case syntax.Range:
		for _, bound := range [...]parse.ID{node.A, node.B} {
			if bound != 0 {
				c.valuePattern(bound, subject)
			}
		}
		if subject.t != invalid && !subject.t.isInteger() && !subject.t.isFloat() {
			c.diags.Errorf(node.Pos, "a range matches numbers, not '%s'", c.name(subject.t))
		}
	default:
		c.valuePattern(n, subject)
		return
	}
	c.facts[n].t = subject.t
}

// namesValue reports whether a bare name is that of a constant or a variant, and if so makes it a Path.
func (c *checker) namesValue(n parse.ID) bool {
	it := c.findValue(n)
	if it == nil || it.kind == syntax.Function {
		return false
	}
	if it.kind == syntax.Constant {
		if c.declaredType(it); it.isUniform || c.Nodes[it.node].Op != syntax.Const {
			return false
		}
	}
	c.Nodes[n].Kind = syntax.Path
	return true
}

// valuePattern checks a literal, a constant or a variant without fields.
func (c *checker) valuePattern(n parse.ID, subject expectation) {
	first := c.first
	c.first = uint32(len(c.variables)) // a variable is no pattern
	t := c.check(n, subject)
	c.first = first
	if it := c.itemOf(n); c.facts[n].means == isInput || c.facts[n].means == isSpecial || it != nil && (it.isUniform || c.Nodes[it.node].Op == syntax.Mut) {
		c.diags.Errorf(c.start(n), "'%s' is not a constant, so it cannot be a pattern", c.Text(n))
	} else if !c.unify(t, subject.t) {
		c.mismatch(n, t, subject)
	}
}

func (c *checker) sequencePattern(n parse.ID, subject expectation, inArm bool) {
	parts, whole := c.List(n), c.of(subject.t)
	fits := whole.form == arrayForm && whole.length == len(parts)
	what := "an array"
	if c.Nodes[n].Kind == syntax.Tuple {
		fits, what = whole.form == tupleForm && len(whole.fields) == len(parts) || subject.t == unit && len(parts) == 0, "a tuple"
	}
	if !fits && subject.t != invalid {
		c.diags.Errorf(c.Nodes[n].Pos, "mismatched types: expected '%s', found %s of %d", c.name(subject.t), what, len(parts))
	}
	for i, part := range parts {
		switch {
		case !fits:
			c.pattern(part, expectation{}, inArm)
		case whole.form == tupleForm:
			c.pattern(part, subject.of(whole.fields[i].t), inArm)
		default:
			c.pattern(part, subject.of(whole.elem), inArm)
		}
	}
}

func (c *checker) recordPattern(n parse.ID, subject expectation, inArm bool) {
	node, parts := &c.Nodes[n], c.List(n)
	it := c.findRecord(node.A)
	if it != nil {
		if t := c.constructs(n, it); !c.unify(t, subject.t) {
			c.mismatch(node.A, t, subject)
		}
		if node.Kind == syntax.Literal {
			c.eachField(n, it, func(part parse.ID, f field) { c.pattern(part, c.fieldType(f), inArm) })
			return
		}
		if len(parts) > len(it.fields) || len(parts) < len(it.fields) && node.Op != parse.DotDot {
			c.diags.Errorf(node.Pos, "'%s' has %d fields, but the pattern has %d", it.name, len(it.fields), len(parts)).Notef(it.pos, "it is defined here")
		}
	}
	for i, part := range parts {
		if node.Kind == syntax.Literal {
			part = c.Nodes[part].A
		}
		if it != nil && i < len(it.fields) {
			c.pattern(part, c.fieldType(it.fields[i]), inArm)
		} else {
			c.pattern(part, expectation{}, inArm)
		}
	}
}

// alternatives checks a | b, whose sides must bind the same names to the same types.
func (c *checker) alternatives(n parse.ID, subject expectation, inArm bool) {
	parts, start := c.List(n), len(c.bound)
	c.pattern(parts[0], subject, inArm)
	end := len(c.bound)
	firsts := map[intern.ID]uint32{}
	for _, id := range c.bound[start:] {
		firsts[c.variables[id].name] = id
	}
	for _, part := range parts[1:] {
		c.pattern(part, subject, inArm)
		seen := map[uint32]bool{}
		for _, id := range c.bound[end:] {
			v := &c.variables[id]
			if v.same = firsts[v.name]; v.same != 0 && c.unify(v.t, c.variables[v.same].t) {
				seen[v.same] = true
			}
		}
		if len(seen) != end-start || len(c.bound)-end != end-start {
			c.diags.Errorf(c.start(part), "each alternative must bind the same names, with the same types")
		}
		c.bound = c.bound[:end]
	}
}

// subpatterns calls visit with each pattern directly inside a tuple, array, struct or
// variant pattern, and the index of its field.
func (p *Program) subpatterns(n parse.ID, visit func(index int, part parse.ID)) {
	for i, part := range p.List(n) {
		if p.Nodes[n].Kind == syntax.Literal {
			i, part = int(p.facts[part].ref), p.Nodes[part].A
		}
		visit(i, part)
	}
}
