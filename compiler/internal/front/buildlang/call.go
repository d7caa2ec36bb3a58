package buildlang

import (
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/front/maths"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/buildlang"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

func (c *checker) call(n parse.ID) ty {
	callee, arguments := c.Nodes[n].A, c.List(n)
	if c.Nodes[callee].Kind != syntax.Path {
		if c.value(callee) != invalid {
			c.diags.Errorf(c.start(n), "only a function can be called, by its name")
		}
		return invalid
	}
	switch it := c.findValue(callee); {
	case it == nil && c.aliasedShape(callee) != invalid:
		return c.builtinCall(n, fact{means: isConstructor, t: c.aliasedShape(callee)}, c.Text(callee), 0)
	case it == nil || it.kind == syntax.Constant:
		if builtin := c.builtinNamed(callee); builtin.means != plain {
			return c.builtinCall(n, builtin, c.Text(callee), 0)
		}
		if it != nil || c.local(callee) != 0 {
			c.diags.Errorf(c.start(n), "'%s' is not a function", c.Text(callee))
		} else {
			c.notFound(callee, "function", false)
		}
	case it.kind == syntax.Function && it.parent.kind == syntax.Effect:
		c.diags.Errorf(c.start(n), "'%s' is an operation: write 'perform %s.%[1]s(...)'", it.name, it.parent.name)
	case it.kind == syntax.Function:
		return c.callFunction(n, it, 0)
	case c.Nodes[it.node].Op != parse.LParen:
		c.diags.Errorf(c.start(n), "'%s' is not a function: write its fields as '%[1]s { name: value }'", it.name)
	default:
		t := c.constructs(n, it)
		if len(arguments) != len(it.fields) {
			c.wrongCount(n, it.name, len(it.fields), len(arguments)).Notef(it.pos, "it is defined here")
			return t
		}
		for i, argument := range arguments {
			c.check(argument, c.fieldType(it.fields[i]))
		}
		return t
	}
	return invalid
}

// aliasedShape returns the vector or matrix type for which a path is an alias, or invalid.
func (c *checker) aliasedShape(n parse.ID) ty {
	if it := c.find(n, true); it != nil && it.kind == syntax.Alias {
		if t := c.declaredType(it); t.id().IsVector() || t.id().IsMatrix() {
			return t
		}
	}
	return invalid
}

// callFunction checks a call whose first few arguments, a receiver at most, are already checked.
func (c *checker) callFunction(n parse.ID, f *item, checked int) ty {
	c.declareFunction(f)
	c.use(n, f)
	for _, effect := range f.effects {
		c.require(effect, c.Nodes[n].Pos)
	}
	c.arguments(n, f, c.List(n), checked)
	return f.t
}

func (c *checker) wrongCount(n parse.ID, name string, wanted, given int) *diag.Message {
	count := strconv.Itoa(wanted) + " arguments"
	if wanted == 1 {
		count = "1 argument"
	}
	return c.diags.Errorf(c.Nodes[n].Pos, "'%s' takes %s, not %d", name, count, given)
}

func (c *checker) arguments(n parse.ID, f *item, arguments []parse.ID, checked int) {
	if len(arguments) != len(f.params) {
		c.wrongCount(n, f.name, len(f.params)-checked, len(arguments)-checked).Notef(f.pos, "it is defined here")
		return
	}
	for i := checked; i < len(arguments); i++ {
		p, argument := &f.params[i], &c.Nodes[arguments[i]]
		want := expectation{p.t, c.Nodes[p.node].Pos, "the parameter is declared here"}
		switch {
		case p.mutable:
			c.mutableArgument(arguments[i], want)
		case argument.Kind == syntax.Borrow:
			c.facts[arguments[i]].t = c.check(argument.A, want)
		default:
			c.check(arguments[i], want)
		}
	}
}

// mutableArgument checks `&mut place`, or a name that is such a reference already.
func (c *checker) mutableArgument(n parse.ID, want expectation) ty {
	node, place := &c.Nodes[n], n
	if node.Kind == syntax.Borrow {
		place = node.A
	}
	t := c.value(place)
	switch f := &c.facts[place]; {
	case t == invalid:
	case node.Kind == syntax.Borrow && node.Op == syntax.Mut:
		c.writable(place, "borrow as '&mut'")
	case place != n || f.means != isVariable || !c.variables[f.ref].borrows:
		c.diags.Errorf(c.start(n), "mismatched types: expected '&mut %s', found '%s'", strings.TrimPrefix(c.name(want.t), "&"), c.name(t)).
			Notef(want.pos, "%s", want.why).Notef(0, "help: write '&mut' before it")
		return invalid
	}
	if c.facts[n].t = t; !c.unify(t, want.t) && (sameClass(t, want.t) || !c.converts(t, want.t)) {
		c.diags.Errorf(c.start(n), "mismatched types: expected '&mut %s', found '&mut %s'", strings.TrimPrefix(c.name(want.t), "&"), c.name(t)).
			Notef(want.pos, "%s", want.why)
	}
	return t
}

func (c *checker) method(n parse.ID) ty {
	node, name, receiver := &c.Nodes[n], c.Text(n), c.List(n)[0]
	t := c.value(receiver)
	if t == invalid {
		return invalid
	}
	var candidates []string
	if owner := c.of(t).item; owner != nil {
		if f := owner.members[key{name: node.Name}]; f != nil && f.kind == syntax.Function {
			if c.declareFunction(f); len(f.params) == 0 || f.params[0].name != "self" {
				c.diags.Errorf(node.Pos, "'%s' takes no 'self': call it as '%s::%[1]s(...)'", name, owner.name)
				return invalid
			}
			if root := c.Nodes[c.rootOf(receiver)].Kind; f.params[0].mutable && root == syntax.Path {
				c.writable(receiver, "change")
			}
			return c.callFunction(n, f, 1)
		}
		candidates = owner.memberNames(nil, false)
	}
	builtin := methodNamed(name)
	if name == "pow" && t.isInteger() {
		builtin = fact{means: isSpecial, ref: uint32(powerMethod)}
	}
	if builtin.means == isSpecial || builtin.means == isMaths && t.id().IsNumeric() {
		return c.builtinCall(n, builtin, name, 1)
	}
	if t.id().IsNumeric() {
		candidates = maths.Names(nil)
	}
	m := c.diags.Errorf(node.Pos, "'%s' has no method '%s'", c.name(t), name)
	switch m.Suggest(name, candidates); {
	case t.id().IsImage():
		m.Notef(0, "help: read it with 'texture_sample', 'texture_sample_lod' or 'texture_load'")
	case strings.HasPrefix(name, "iter") && c.of(t).elem != invalid:
		m.Notef(0, "help: there are no iterators: write a 'for' loop")
	}
	return invalid
}

// rootOf returns the expression that n selects a part of, or n.
func (p *Program) rootOf(n parse.ID) parse.ID {
	for {
		node := &p.Nodes[n]
		if node.Kind != syntax.Member && node.Kind != syntax.Index && node.Kind != syntax.Borrow && (node.Kind != syntax.Unary || node.Op != parse.Star) {
			return n
		}
		n = node.A
	}
}

func (c *checker) builtinCall(n parse.ID, builtin fact, name string, checked int) ty {
	c.facts[n].means, c.facts[n].ref = builtin.means, builtin.ref
	if builtin.means == isSpecial {
		return c.special(n, special(builtin.ref), name)
	}
	if builtin.means != isMaths && builtin.means != isConstructor {
		c.diags.Errorf(c.start(n), "'%s' is not a function", name)
		return invalid
	}
	arguments, valid := c.List(n), true
	for _, argument := range arguments[checked:] {
		valid = c.value(argument) != invalid && valid
	}
	switch {
	case !valid:
		return builtin.t
	case builtin.means == isConstructor:
		c.construct(n, builtin.t)
		return builtin.t
	}
	f := maths.FunctionID(builtin.ref).With(len(arguments))
	if len(arguments) != f.Arity {
		c.wrongCount(n, name, f.Arity-checked, len(arguments)-checked)
		return invalid
	}
	if f.IsDerivative() {
		c.owner.needs |= needsGPU | needsStage
	}
	return c.mathsCall(n, f, name)
}

// construct checks the arguments of vec3 and its like. They convert, as in GLSL.
func (c *checker) construct(n parse.ID, t ty) {
	var room [16]types.ID
	parts, components := room[:0], 0
	for _, argument := range c.List(n) {
		part := c.known(c.facts[argument].t)
		if c.commonScalar(t.scalar(), part.scalar(), argument); !part.id().IsNumeric() {
			c.mismatch(argument, part, expectation{t: t.scalar()})
			return
		}
		parts, components = append(parts, part.id()), components+part.id().Components()
	}
	if !maths.Fills(t.id(), parts) {
		c.diags.Errorf(c.Nodes[n].Pos, "'%s' needs %d components, or one for all, but these make %d", c.name(t), t.id().Components(), components)
	}
}

func (c *checker) mathsCall(n parse.ID, f *maths.Function, name string) ty {
	arguments, scalar, shaped := c.List(n), invalid, invalid
	var shapes [3]types.ID
	if last := len(arguments) - 1; f.Chooses(c.facts[arguments[last]].t.id()) {
		arguments, shapes[last] = arguments[:last], c.facts[arguments[last]].t.id()
	}
	for _, argument := range arguments { // a bare number decides only if nothing else does
		if t := c.known(c.facts[argument].t); scalar == invalid && (c.bareNumber(argument) == 0 || t.isFloat()) && f.Domain.Has(t.id()) {
			scalar = t.scalar()
		}
	}
	switch {
	case scalar != invalid:
	case f.Domain == maths.Bools:
		scalar = boolean
	case f.Domain <= maths.Floats:
		scalar = c.newLiteral(floatBit)
	default:
		scalar = c.newLiteral(0)
	}
	for i, argument := range arguments {
		t := c.known(c.facts[argument].t)
		common := c.commonScalar(scalar, t.scalar(), argument)
		if common == invalid {
			want := scalar
			if t.id().IsNumeric() {
				want = scalar.withShape(t.id().WithScalar(types.F64))
			}
			c.mismatch(argument, t, expectation{want, 0, "'" + name + "' takes " + f.Domain.String() + ", all of one kind"})
			return invalid
		}
		if scalar, shapes[i] = common, t.id(); !t.id().IsScalar() {
			shaped = t.scalar()
		}
	}
	if shaped != invalid {
		scalar = shaped
	}
	for i := range arguments {
		shapes[i] = shapes[i].WithScalar(scalar.id())
	}
	c.facts[n].operand = scalar
	switch result := f.Type(shapes[:f.Arity]); {
	case result == types.Invalid:
		c.diags.Errorf(c.Nodes[n].Pos, "'%s' takes %s, not %s", name, f.Takes(), c.typesOf(c.List(n)))
		return invalid
	case f.Domain == maths.Integers:
		return ty(result)
	default:
		return scalar.withShape(result)
	}
}

func (c *checker) typesOf(arguments []parse.ID) string {
	names := make([]string, len(arguments))
	for i, argument := range arguments {
		names[i] = c.name(c.facts[argument].t)
	}
	return "(" + strings.Join(names, ", ") + ")"
}
