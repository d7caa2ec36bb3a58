package buildlang

import (
	"github.com/rules-shader/rules_shader/compiler/internal/front/maths"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/buildlang"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

func (c *checker) unary(n parse.ID, want expectation) ty {
	node := &c.Nodes[n]
	if literal := c.bareNumber(n); literal != 0 || node.Op == parse.Minus && c.Nodes[node.A].Kind == syntax.Int {
		c.later = append(c.later, n)
		c.facts[node.A].t = c.number(node.A, want.t)
		return c.facts[node.A].t
	}
	t := c.value(node.A)
	switch id := t.id(); {
	case t == invalid || node.Op == parse.Star:
	case node.Op == parse.Minus && (id.IsFloat() || id.IsInteger()):
		if id.IsInteger() {
			c.later = append(c.later, n)
		}
	case node.Op == parse.Minus || !id.IsInteger() && (!id.IsBool() || node.Op == parse.Tilde):
		c.diags.Errorf(node.Pos, "cannot apply '%s' to '%s'", node.Op, c.name(t))
		return invalid
	}
	return t
}

// commonScalar returns the scalar type in which operands of scalar types a and b
// meet, or invalid. Node n is the second; if it is a bare integer, it may be a float.
func (c *checker) commonScalar(a, b ty, n parse.ID) ty {
	switch {
	case sameClass(a, b):
		return c.wider(a, b)
	case a == b:
		return a
	case a.isFloat() && b.isInteger() && c.bareNumber(n) != 0:
		c.facts[n].t, c.facts[c.bareNumber(n)].t = a, a
		return a
	}
	return invalid
}

// meet returns the scalar type of an operation on two numeric operands, or invalid.
func (c *checker) meet(left, right ty, l, r parse.ID) ty {
	a, b := c.known(left).scalar(), right.scalar()
	common := c.commonScalar(a, b, r)
	switch {
	case common != invalid:
	case a.isInteger() && b.isFloat() && (c.bareNumber(l) != 0 || c.bareNumber(r) != 0 && left.isInteger()):
		c.commonScalar(b, a, l)
		return b
	case a.isFloat() && right.isInteger() && c.bareNumber(l) != 0:
		return a
	}
	// A scalar beside a vector takes the type of its components.
	switch {
	case common == invalid || left.id().IsScalar() == right.id().IsScalar():
		return common
	case left.id().IsScalar():
		return b
	}
	return a
}

func (c *checker) binary(n parse.ID) ty {
	node := &c.Nodes[n]
	if node.Op == parse.AndAnd || node.Op == parse.OrOr {
		c.check(node.A, expectation{t: boolean})
		c.check(node.B, expectation{t: boolean})
		return boolean
	}
	left := c.value(node.A)
	return c.operation(n, node.Op, left, c.value(node.B))
}

// operation gives the type of node.A op node.B, and records that of its operands.
func (c *checker) operation(n parse.ID, op parse.Token, left, right ty) ty {
	if left = c.known(left); left == invalid || right == invalid {
		return invalid
	}
	node, t := &c.Nodes[n], invalid
	switch {
	case op.IsElementwise() && (c.of(left).form == arrayForm || c.of(right).form == arrayForm):
		t = c.elementwise(n, left, right)
	case left.id().IsNumeric() && right.id().IsNumeric():
		t = c.arithmetic(n, op.Plain(), left, right)
	case op == parse.Plus && left == str && right == str:
		t = str
	case (op == parse.Equal || op == parse.NotEqual) && !c.isBorrowed(left) && c.unify(left, right):
		t = boolean
	}
	if t != invalid {
		return t
	}
	m := c.diags.Errorf(node.Pos, "cannot apply '%s' to '%s' and '%s'", node.Op, c.name(left), c.name(right))
	switch l, r := left.id(), right.id(); {
	case l.IsFloat() && r.IsInteger():
		c.suggestConversion(m.Notef(c.start(node.B), "integers do not become floats by themselves"), right, left.scalar().withShape(r))
	case l.IsInteger() && r.IsFloat():
		c.suggestConversion(m.Notef(c.start(node.A), "integers do not become floats by themselves"), left, right.scalar().withShape(l))
	case l.IsVector() && r == l && op.IsComparison():
		m.Notef(0, "help: compare each component with 'lessThan' and its like, then use 'all' or 'any'")
	case l.IsVector() && r.IsVector() && l != r:
		c.suggestConversion(m, ty(max(l, r)), ty(min(l, r)))
	case l.IsMatrix() && r.IsVector() && op == parse.Star && l.Columns() == r.Rows()+1:
		m.Notef(0, "help: write 'vec%d(v, 1.0)' for a point, or 'vec%[1]d(v, 0.0)' for a direction", l.Columns())
	case c.of(left).form == arrayForm && op >= parse.Plus && op <= parse.Slash:
		m.Notef(0, "help: '.%s' works on each element", op)
	case c.of(left).form == structForm:
		m.Notef(0, "help: operators cannot be overloaded: call a method, as in 'a.add(b)'")
	}
	return invalid
}

func (c *checker) arithmetic(n parse.ID, op parse.Token, left, right ty) ty {
	node, l, r := &c.Nodes[n], left.id(), right.id()
	scalar := left.scalar()
	switch {
	case op == parse.StarStar && right.isInteger() && !l.IsMatrix() && !l.IsBool():
		return left // the exponent keeps its type
	case op == parse.ShiftLeft || op == parse.ShiftRight:
		if !r.IsInteger() {
			return invalid
		}
	default:
		if scalar = c.meet(left, right, node.A, node.B); scalar == invalid {
			return invalid
		}
	}
	c.facts[n].operand = scalar
	result := maths.BinaryType(op, l.WithScalar(scalar.id()), r.WithScalar(scalar.id()))
	if result == types.Invalid {
		return invalid
	}
	return scalar.withShape(result)
}

// elementwise gives the type of an operation on each element of one array or two.
func (c *checker) elementwise(n parse.ID, left, right ty) ty {
	l, r := c.of(left), c.of(right)
	if l.form == arrayForm {
		left = c.known(l.elem)
	}
	if r.form == arrayForm {
		right = c.known(r.elem)
	}
	if l.form == r.form && l.length != r.length || !left.id().IsNumeric() || !right.id().IsNumeric() {
		return invalid
	}
	return c.arrayOf(c.arithmetic(n, c.Nodes[n].Op.Plain(), left, right), max(l.length, r.length), c.Nodes[n].Pos)
}

func (c *checker) assign(n parse.ID) ty {
	node := &c.Nodes[n]
	t := c.storable(c.value(node.A), c.start(node.A))
	want := expectation{t, c.start(node.A), "expected because this has that type"}
	if t != invalid {
		if v := c.writable(node.A, "assign to"); v != nil && c.Nodes[node.A].Kind == syntax.Path {
			want.pos = v.pos
		}
	}
	if node.Op == parse.Assign {
		c.check(node.B, want)
	} else if result := c.operation(n, node.Op.Plain(), t, c.value(node.B)); !c.converts(result, t) {
		c.mismatch(node.B, result, want)
	}
	return unit
}

// writable checks that a checked expression names something that may change. It returns the variable, if it is one.
func (c *checker) writable(n parse.ID, action string) *variable {
	for root := n; ; root = c.Nodes[root].A {
		node, f := &c.Nodes[root], &c.facts[root]
		switch it := c.itemOf(root); {
		case f.t == invalid:
		case f.means == isSwizzle && maths.Repeats(ir.Lanes(f.ref)):
			c.diags.Errorf(node.Pos, "cannot %s '.%s', which has a component twice", action, c.Text(root))
		case node.Kind == syntax.Member || node.Kind == syntax.Index || node.Kind == syntax.Unary && node.Op == parse.Star:
			continue
		case f.means == isVariable:
			v := &c.variables[f.ref]
			if !v.mutable {
				c.immutable(root, v, action)
			}
			return v
		case node.Kind != syntax.Path || it == nil || it.kind != syntax.Constant:
			c.diags.Errorf(c.start(n), "cannot %s this: it is a value, not a variable", action)
		case c.Nodes[it.node].Op != syntax.Mut:
			c.diags.Errorf(node.Pos, "cannot %s the constant '%s'", action, it.name).Notef(it.pos, "it is defined here")
		}
		return nil
	}
}

func (c *checker) immutable(n parse.ID, v *variable, action string) {
	m := c.diags.Errorf(c.Nodes[n].Pos, "cannot %s '%s', which is not mutable", action, c.Text(n))
	switch {
	case c.of(v.t).form == sliceForm:
		m.Notef(v.pos, "help: give it the type '&mut [%s]'", c.name(c.of(v.t).elem))
	case c.Text(n) == "self":
		m.Notef(v.pos, "help: take '&mut self'")
	default:
		m.Notef(v.pos, "help: declare it as 'mut %s'", c.Text(n))
	}
}

func (c *checker) cast(n parse.ID) ty {
	node := &c.Nodes[n]
	to, from := c.typeNamed(node.B), c.value(node.A)
	if literal := c.bareNumber(node.A); literal != 0 && (literal == node.A || !to.id().IsUnsigned()) {
		if to.isFloat() {
			c.facts[node.A].t, c.facts[literal].t = to, to
		} else if to.isInteger() && c.Nodes[literal].Value() <= largest(to.id()) {
			c.unify(from, to)
		}
	}
	source, target, enum := from.id(), to.id(), c.of(from)
	switch {
	case from == invalid || to == invalid || from == to:
	case enum.form == enumForm && len(enum.fields) == 0 && to.isInteger():
	case !source.IsNumeric() || !target.IsNumeric() || source.WithScalar(target) != target || target.IsBool():
		c.suggestConversion(c.diags.Errorf(node.Pos, "cannot convert '%s' to '%s' with 'as'", c.name(from), c.name(to)), from, to)
	}
	return to
}
