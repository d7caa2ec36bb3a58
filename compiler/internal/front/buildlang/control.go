package buildlang

import (
	"slices"

	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/buildlang"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
)

// A loop is what break and continue refer to.
type loop struct {
	node  parse.ID
	outer *loop
	branches
}

// branches gathers the type of an expression that has several ways to give a value.
type branches struct {
	want    expectation
	imposed bool // want comes from outside
	ends    bool // some branch gives a value
	why     string
}

func newBranches(want expectation, why string) branches {
	return branches{want: want, imposed: want.t != invalid, why: why}
}

func (c *checker) branch(b *branches, n parse.ID) {
	want := b.want
	if !b.imposed && (want.t.isFloat() || want.t.isInteger()) && c.Nodes[c.tail(n)].Kind != syntax.Int {
		want = expectation{} // it may be wider
	}
	t := c.check(n, want)
	switch {
	case t == never:
		return
	case b.imposed || t == invalid:
	case b.want.t == invalid:
		b.want = expectation{c.storable(t, c.start(n)), c.start(c.tail(n)), b.why}
	case sameClass(t, b.want.t):
		b.want.t = c.wider(t, b.want.t)
	case want.t == invalid:
		c.mismatch(c.tail(n), t, b.want)
	}
	b.ends = true
}

func (b *branches) result() ty {
	if !b.ends {
		return never
	}
	return b.want.t
}

// tail returns the expression that gives a block its value, or n.
func (p *Program) tail(n parse.ID) parse.ID {
	for p.Nodes[n].Kind == syntax.Block && p.Nodes[n].A != 0 {
		n = p.Nodes[n].A
	}
	return n
}

func (c *checker) control(n parse.ID, want expectation) ty {
	node := &c.Nodes[n]
	if c.isBorrowed(want.t) {
		c.storable(want.t, node.Pos)
		want = expectation{}
	}
	switch node.Kind {
	case syntax.Block:
		return c.block(n, want)
	case syntax.If:
		return c.conditional(n, want)
	case syntax.Match:
		return c.match(n, want)
	case syntax.Loop:
		l := loop{node: n, branches: newBranches(want, "expected because this 'break' gives that type")}
		c.inLoop(&l, node.B, loopBody)
		return l.result()
	case syntax.While:
		c.inLoop(nil, node.A, expectation{t: boolean})
		c.inLoop(&loop{node: n}, node.B, loopBody)
		return unit
	case syntax.For:
		mark, bound := len(c.inScope), len(c.bound)
		c.loopVariables(node.A, node.B)
		c.declareBound(bound)
		c.inLoop(&loop{node: n}, node.C, loopBody)
		c.leave(mark)
		return unit
	case syntax.Jump:
		c.jump(n)
		return never
	case syntax.Perform:
		return c.perform(n)
	case syntax.Handle:
		return c.handle(n, want)
	}
	return c.resume(n)
}

var loopBody = expectation{unit, 0, "the body of a loop gives no value: end it with ';'"}

func (c *checker) inLoop(l *loop, n parse.ID, want expectation) {
	outer := c.loop
	if c.loop = l; l != nil {
		l.outer = outer
	}
	c.check(n, want)
	c.loop = outer
}

func (c *checker) block(n parse.ID, want expectation) ty {
	node, statements, mark, outer := &c.Nodes[n], c.List(n), len(c.inScope), c.scope
	if slices.ContainsFunc(statements, func(s parse.ID) bool { return c.Nodes[s].Kind <= syntax.Effect }) {
		c.scope = c.openScope(n, outer)
	}
	t := unit
	for _, s := range statements {
		if c.statement(s) == never {
			t = never
		}
	}
	if node.A != 0 {
		if t = c.storable(c.check(node.A, want), c.start(node.A)); t != never && t != invalid && want.t != invalid {
			t = want.t
		}
	} else if !c.converts(t, want.t) {
		c.missingValue(n, want)
		t = invalid
	}
	c.leave(mark)
	c.scope = outer
	return t
}

func (c *checker) missingValue(n parse.ID, want expectation) {
	m := c.diags.Errorf(c.Nodes[n].Pos, "mismatched types: expected '%s', but this block gives no value", c.name(want.t))
	if want.why != "" {
		m.Notef(want.pos, "%s", want.why)
	}
	if statements := c.List(n); len(statements) > 0 {
		if last := &c.Nodes[statements[len(statements)-1]]; last.Kind == syntax.Statement && c.converts(c.facts[last.A].t, want.t) {
			m.Notef(last.Pos, "help: remove this ';'")
		}
	}
}

func (c *checker) statement(n parse.ID) ty {
	switch node := &c.Nodes[n]; {
	case node.Kind <= syntax.Effect:
		return unit
	case node.Kind == syntax.Let:
		return c.let(n)
	case node.Kind == syntax.Statement:
		return c.check(node.A, expectation{})
	}
	return c.check(n, expectation{unit, 0, "this is not the last expression of its block, so its value is lost: use 'return', or add ';'"})
}

func (c *checker) let(n parse.ID) ty {
	node, want, mutable := &c.Nodes[n], expectation{}, false
	if node.B != 0 {
		want.t, mutable = c.paramType(node.B)
		want = c.declaredAs(want.t, node.B)
	}
	var t ty
	switch value := &c.Nodes[node.C]; {
	case mutable || value.Kind == syntax.Borrow && value.Op == syntax.Mut:
		t, mutable = c.mutableArgument(node.C, want), true
	case value.Kind == syntax.Call && c.builtinCalled(value.A) == fact{means: isSpecial, ref: uint32(workgroupArray)}:
		t, mutable = c.sharedArray(node.C, want), true
	default:
		t = c.check(node.C, want)
		if f := &c.facts[node.C]; f.means == isVariable && c.variables[f.ref].borrows && c.of(t).form == sliceForm {
			mutable = true
		}
	}
	declared := t
	if node.B != 0 {
		declared = want.t
	} else if t == never {
		declared = unit
	}
	mark := len(c.bound)
	c.bindAlways(node.A, declared, mutable)
	c.declareBound(mark)
	return t
}

func (c *checker) conditional(n parse.ID, want expectation) ty {
	node := &c.Nodes[n]
	c.check(node.A, expectation{t: boolean})
	if node.C != 0 {
		b := newBranches(want, "expected because the first branch has that type")
		c.branch(&b, node.B)
		c.branch(&b, node.C)
		return b.result()
	}
	if c.converts(unit, want.t) {
		c.check(node.B, expectation{unit, node.Pos, "an 'if' without an 'else' gives no value"})
		return unit
	}
	c.check(node.B, expectation{})
	m := c.diags.Errorf(node.Pos, "this 'if' needs an 'else', to give a value of type '%s' either way", c.name(want.t))
	if want.why != "" {
		m.Notef(want.pos, "%s", want.why)
	}
	return invalid
}

func (c *checker) match(n parse.ID, want expectation) ty {
	node := &c.Nodes[n]
	subject := expectation{c.storable(c.value(node.A), c.start(node.A)), c.start(node.A), "expected because this has that type"}
	b := newBranches(want, "expected because an earlier arm has that type")
	for _, id := range c.List(n) {
		arm, mark, bound := &c.Nodes[id], len(c.inScope), len(c.bound)
		c.pattern(arm.A, subject, true)
		c.declareBound(bound)
		if arm.B != 0 {
			c.check(arm.B, expectation{t: boolean})
		}
		c.branch(&b, arm.C)
		c.leave(mark)
	}
	c.later = append(c.later, n)
	return b.result()
}

func (c *checker) jump(n parse.ID) {
	node, word := &c.Nodes[n], "return"
	if node.Op == syntax.Break {
		word = "break"
	} else if node.Op == syntax.Continue {
		word = "continue"
	}
	target := c.loop
	for target != nil && node.Name != 0 && c.Nodes[target.node].Name != node.Name {
		target = target.outer
	}
	switch isReturn := node.Op == syntax.Return; {
	case c.clause != nil && (isReturn || target == nil):
		c.diags.Errorf(node.Pos, "'%s' cannot leave a handler's clause, which always resumes", word)
	case isReturn && c.owner.kind != syntax.Function:
		c.diags.Errorf(node.Pos, "'return' is outside any function")
	case isReturn:
		c.giveBack(n)
	case target == nil && node.Name != 0:
		c.diags.Errorf(node.Pos, "no loop around this '%s' has the label '%s", word, c.Text(n))
	case target == nil:
		c.diags.Errorf(node.Pos, "'%s' is outside the body of any loop", word)
	case node.Op == syntax.Continue:
	case node.A != 0 && c.Nodes[target.node].Kind != syntax.Loop:
		c.diags.Errorf(node.Pos, "only a 'loop' can 'break' with a value")
	case node.A != 0:
		c.branch(&target.branches, node.A)
	case !c.converts(unit, target.want.t):
		c.mismatch(n, unit, target.want)
	default:
		target.ends, target.want.t = true, unit
	}
}

// giveBack checks the value of a return or a resume.
func (c *checker) giveBack(n parse.ID) {
	if value := c.Nodes[n].A; value != 0 {
		c.check(value, c.result)
	} else if !c.converts(unit, c.result.t) {
		c.mismatch(n, unit, c.result)
	}
}

// A walk is what a for loop runs over.
type walk struct {
	over     parse.ID // a Range, an array or a slice
	step     parse.ID
	backward bool
	counted  bool // each element comes with its index
	borrows  bool // each element is a place
}

// walkOf reads `over[.iter()][.enumerate()][.rev()][.step_by(step)]`, where over may be borrowed as mutable.
func (p *Program) walkOf(n parse.ID) walk {
	w := walk{over: n}
	takes := func(method string, arguments int) bool {
		node := &p.Nodes[w.over]
		if node.Kind != syntax.Method || p.Text(w.over) != method || node.List.Len() != arguments+1 {
			return false
		}
		w.over = p.List(w.over)[0]
		return true
	}
	if takes("step_by", 1) {
		w.step = p.List(n)[1]
	}
	w.backward = takes("rev", 0)
	w.counted = takes("enumerate", 0)
	if w.borrows = takes("iter_mut", 0); !w.borrows && !takes("iter", 0) {
		takes("into_iter", 0)
	}
	if node := &p.Nodes[w.over]; node.Kind == syntax.Borrow && node.Op == syntax.Mut {
		w.over, w.borrows = node.A, true
	}
	return w
}

// loopVariables checks the head of a for loop, and binds its pattern.
func (c *checker) loopVariables(pattern, over parse.ID) {
	w, t := c.walkOf(over), c.sequence(over)
	if w.borrows && t != invalid {
		c.writable(w.over, "borrow as '&mut'")
	}
	if w.counted {
		if c.Nodes[w.over].Kind == syntax.Range || c.Nodes[pattern].Kind != syntax.Tuple || c.Nodes[pattern].List.Len() != 2 {
			c.diags.Errorf(c.start(pattern), "'enumerate' is for an array or a slice, as in 'for (i, x) in a.iter().enumerate()'")
			c.pattern(pattern, expectation{}, false)
			return
		}
		c.bindAlways(c.List(pattern)[0], u32, false)
		pattern = c.List(pattern)[1]
	}
	c.bindAlways(pattern, t, w.borrows)
}

// sequence checks what a for loop runs over, and returns the type of its elements.
func (c *checker) sequence(n parse.ID) ty {
	w, outer := c.walkOf(n), c.loop
	c.loop = nil
	defer func() { c.loop = outer }()
	if w.step != 0 {
		c.check(w.step, expectation{t: u32})
	}
	node := &c.Nodes[w.over]
	if node.Kind != syntax.Range {
		t := c.value(w.over)
		if form := c.of(t).form; t != invalid && form != arrayForm && form != sliceForm {
			c.diags.Errorf(c.start(n), "'for' takes a range, an array or a slice, not '%s'", c.name(t))
		}
		return c.of(t).elem
	}
	from, to := c.value(node.A), c.value(node.B)
	if from.isInteger() && to.isInteger() {
		c.facts[w.over].t = c.wider(from, to)
	} else if from != invalid && to != invalid {
		c.diags.Errorf(node.Pos, "a range runs over integers, not from '%s' to '%s'", c.name(from), c.name(to)).Notef(0, "help: use 'while'")
	}
	return c.facts[w.over].t
}
