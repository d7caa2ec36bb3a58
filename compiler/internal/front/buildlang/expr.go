package buildlang

import (
	"math"
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/front/maths"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/buildlang"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// An expectation is the type that an expression must have, and the reason. The zero value allows any.
type expectation struct {
	t   ty
	pos source.Pos
	why string
}

func (c *checker) declaredAs(t ty, annotation parse.ID) expectation {
	return expectation{t, c.start(annotation), "expected because of this type"}
}

func (e expectation) of(t ty) expectation { return expectation{t, e.pos, e.why} }

// check checks an expression against what is wanted of it, and returns its own type.
func (c *checker) check(n parse.ID, want expectation) ty {
	t := invalid
	if c.depth++; c.depth > maxDepth {
		c.diags.Errorf(c.Nodes[n].Pos, "definitions depend on one another too deeply")
	} else {
		t = c.known(c.infer(n, want))
	}
	c.depth--
	if t == str {
		c.owner.needs |= needsCPU
	}
	c.facts[n].t = t
	if want.t != invalid && !c.converts(t, want.t) {
		c.mismatch(n, t, want)
		return invalid
	}
	return c.known(t)
}

// value checks an expression whose value is used as it is, so that it must have one.
func (c *checker) value(n parse.ID) ty {
	t := c.check(n, expectation{})
	if t == never {
		c.diags.Errorf(c.start(n), "this expression jumps away, so it has no value to use")
		return invalid
	}
	return t
}

func (c *checker) infer(n parse.ID, want expectation) ty {
	switch node := &c.Nodes[n]; node.Kind {
	case syntax.Int, syntax.Float:
		c.later = append(c.later, n)
		return c.number(n, want.t)
	case syntax.Text:
		return str
	case syntax.Bool:
		return boolean
	case syntax.Path:
		return c.path(n)
	case syntax.Tuple:
		return c.tuple(n, want)
	case syntax.Array, syntax.Repeat:
		return c.array(n, want)
	case syntax.Literal:
		return c.structLiteral(n)
	case syntax.Unary:
		return c.unary(n, want)
	case syntax.Borrow:
		if node.Op == syntax.Mut {
			c.diags.Errorf(node.Pos, "'&mut' is only for arguments and 'let': it cannot be stored or returned")
		}
		return c.check(node.A, want)
	case syntax.Binary:
		return c.binary(n)
	case syntax.Assign:
		return c.assign(n)
	case syntax.Cast:
		return c.cast(n)
	case syntax.Range:
		c.diags.Errorf(node.Pos, "a range is only for 'for' loops and patterns")
		return invalid
	case syntax.Call:
		return c.call(n)
	case syntax.Method:
		return c.method(n)
	case syntax.Macro:
		return c.macro(n)
	case syntax.Member:
		return c.selection(n)
	case syntax.Index:
		return c.index(n)
	}
	return c.control(n, want)
}

func (c *checker) mismatch(n parse.ID, found ty, want expectation) {
	m := c.diags.Errorf(c.start(n), "mismatched types: expected '%s', found '%s'", c.name(want.t), c.name(found))
	if want.why != "" {
		m.Notef(want.pos, "%s", want.why)
	}
	c.suggestConversion(m, found, c.known(want.t))
}

func (c *checker) suggestConversion(m *diag.Message, found, want ty) {
	from, to, name := found.id(), want.id(), c.name(c.settled(want))
	switch {
	case !from.IsNumeric() || !to.IsNumeric() || from.IsMatrix() || to.IsMatrix():
	case want == boolean && from.IsScalar():
		m.Notef(0, "help: compare it, as in 'x != 0'")
	case from.IsScalar() && to.IsScalar():
		m.Notef(0, "help: convert it with 'as %s'", name)
	case from.IsScalar() || from.Rows() == to.Rows():
		m.Notef(0, "help: write '%s(...)' around it", name)
	case from.Rows() > to.Rows():
		m.Notef(0, "help: select components with '.%s'", ir.LaneRange(0, to.Rows()))
	default:
		m.Notef(0, "help: add the missing components with '%s(..., %s)'", name, strings.Repeat(", 0.0", to.Rows()-from.Rows())[2:])
	}
}

func (c *checker) number(n parse.ID, want ty) ty {
	node := &c.Nodes[n]
	switch {
	case node.Name != 0:
		t := primitiveNamed(c.Text(n))
		if !t.isFloat() && (!t.isInteger() || node.Kind == syntax.Float) {
			c.diags.Errorf(node.Pos, "this number cannot have the suffix '%s'", c.Text(n)).Notef(0, "help: suffixes are types, as in 1u32 and 2.0f32")
			return invalid
		}
		return t
	case want.isFloat() || want.isInteger() && node.Kind == syntax.Int:
		return want
	case node.Kind == syntax.Float:
		return c.newLiteral(floatBit)
	}
	return c.newLiteral(0)
}

// bareNumber returns the literal without a suffix that n is, perhaps after a minus; or zero.
func (p *Program) bareNumber(n parse.ID) parse.ID {
	if node := &p.Nodes[n]; node.Kind == syntax.Unary && node.Op == parse.Minus {
		n = node.A
	}
	if node := &p.Nodes[n]; (node.Kind == syntax.Int || node.Kind == syntax.Float) && node.Name == 0 {
		return n
	}
	return 0
}

// checkRange judges a literal, or a negation, whose type is settled.
func (c *checker) checkRange(n parse.ID) {
	node, t := &c.Nodes[n], c.typeOf(n)
	id, negative := t.id(), node.Kind == syntax.Unary
	if negative && id.IsUnsigned() {
		c.diags.Errorf(node.Pos, "cannot negate a value of the unsigned type '%s'", c.name(t)).Notef(0, "help: convert it with 'as i32' first")
	}
	if negative {
		node = &c.Nodes[node.A]
	}
	if node.Kind == syntax.Float && t == f32 && math.Float64frombits(node.Value()) > 0x1.ffffffp127 {
		c.diags.Errorf(node.Pos, "this number is too large for 'f32'")
	}
	if node.Kind != syntax.Int || !id.IsInteger() {
		return
	}
	most := largest(id)
	if negative && id.IsSigned() {
		most++
	}
	if node.Value() > most {
		c.diags.Errorf(node.Pos, "%d does not fit in '%s'", node.Value(), c.name(t)).Notef(0, "help: give it a type that holds it, with a suffix such as 'u32' or 'i64'")
	}
}

func largest(integer types.ID) uint64 {
	if integer.IsSigned() {
		return 1<<(integer.Bits()-1) - 1
	}
	return math.MaxUint64 >> (64 - integer.Bits())
}

// local returns the variable that a path names, or zero.
func (c *checker) local(n parse.ID) uint32 {
	if node := &c.Nodes[n]; node.A == 0 {
		return c.visible[node.Name]
	}
	return 0
}

func (c *checker) path(n parse.ID) ty {
	local := c.local(n)
	if local != 0 && local >= c.first {
		c.facts[n].means, c.facts[n].ref = isVariable, local
		c.capture(local)
		return c.variables[local].t
	}
	it := c.findValue(n)
	switch {
	case it == nil && local != 0:
		c.diags.Errorf(c.start(n), "'%s' is a variable, but a constant is needed here", c.Text(n)).Notef(c.variables[local].pos, "help: declare it with 'const'")
	case it == nil:
		return c.builtinValue(n)
	case it.kind == syntax.Constant:
		c.checkConstant(it)
		c.use(n, it)
		return it.t
	case it.kind == syntax.Function:
		c.diags.Errorf(c.start(n), "functions as values are not supported: call it, as in '%s(...)'", it.name)
	default:
		if t := c.constructs(n, it); len(it.fields) == 0 {
			return t
		}
		c.diags.Errorf(c.start(n), "'%s' needs values for its fields", it.name).Notef(it.pos, "it is defined here")
	}
	return invalid
}

// findValue returns the function, constant, variant or struct that a path names, or nil.
func (c *checker) findValue(n parse.ID) *item {
	if it := c.find(n, false); it != nil {
		return it
	}
	if it := c.container(n); it != nil && it.kind == syntax.Struct {
		return it
	}
	return nil
}

// constructs records that a node builds or matches a struct or variant, and returns the type.
func (c *checker) constructs(n parse.ID, it *item) ty {
	c.facts[n].means, c.facts[n].ref = isItem, it.index
	if it.kind == syntax.Variant {
		return c.declaredType(it.parent)
	}
	return c.declaredType(it)
}

// findRecord returns the struct or variant that a path names, or reports that there is none.
func (c *checker) findRecord(n parse.ID) *item {
	it := c.find(n, false)
	if it == nil || it.kind != syntax.Variant {
		it = c.container(n)
	}
	switch {
	case it == nil:
		c.notFound(n, "struct or variant", c.Nodes[n].A == 0)
	case it.kind != syntax.Struct && it.kind != syntax.Variant:
		c.diags.Errorf(c.start(n), "expected a struct or variant, found the %s '%s'", it.describe(), it.name)
	default:
		return it
	}
	return nil
}

func (c *checker) tuple(n parse.ID, want expectation) ty {
	wanted := c.of(want.t)
	parts := make([]ty, c.Nodes[n].List.Len())
	if wanted.form == tupleForm && len(wanted.fields) == len(parts) {
		for i, part := range c.List(n) {
			c.check(part, want.of(wanted.fields[i].t))
		}
		return want.t
	}
	for i, part := range c.List(n) {
		parts[i] = c.value(part)
	}
	return c.tupleOf(parts, c.Nodes[n].Pos)
}

func (c *checker) array(n parse.ID, want expectation) ty {
	node, parts := &c.Nodes[n], c.List(n)
	if len(parts) == 0 {
		c.diags.Errorf(node.Pos, "an array needs an element")
		return invalid
	}
	elem := want.of(c.of(want.t).elem)
	for _, part := range parts {
		if elem.t != invalid {
			c.check(part, elem)
		} else {
			elem = expectation{c.value(part), c.start(part), "expected because the first element has that type"}
		}
	}
	if node.Kind == syntax.Repeat {
		return c.arrayOf(elem.t, c.length(node.B), node.Pos)
	}
	return c.arrayOf(elem.t, len(parts), node.Pos)
}

func (c *checker) structLiteral(n parse.ID) ty {
	node := &c.Nodes[n]
	it := c.findRecord(node.A)
	if it == nil {
		return invalid
	}
	t := c.constructs(n, it)
	c.eachField(n, it, func(value parse.ID, f field) { c.check(value, c.fieldType(f)) })
	if node.B != 0 {
		if c.check(node.B, expectation{t: t}); it.kind == syntax.Variant {
			c.diags.Errorf(c.start(node.B), "'..' takes the other fields of a struct, not of a variant")
		}
	}
	return t
}

func (c *checker) fieldType(f field) expectation {
	return expectation{f.t, c.Nodes[f.node].Pos, "the field is declared here"}
}

// eachField pairs the fields of a literal or pattern with those declared, which must all be there unless it has "..".
func (c *checker) eachField(n parse.ID, it *item, visit func(value parse.ID, f field)) {
	given, errors := make([]bool, len(it.fields)), c.diags.ErrorCount()
	for guess, init := range c.List(n) {
		i := guess
		if i >= len(it.fields) || it.fields[i].name != c.Text(init) {
			i = c.fieldIndex(init, it.name, it.fields)
		}
		if i < 0 {
			visit(c.Nodes[init].A, field{})
			continue
		}
		if given[i] {
			c.diags.Errorf(c.Nodes[init].Pos, "the field '%s' is given twice", c.Text(init))
		}
		given[i], c.facts[init].ref = true, uint32(i)
		visit(c.Nodes[init].A, it.fields[i])
	}
	if i := slices.Index(given, false); i >= 0 && c.Nodes[n].Op != parse.DotDot && c.diags.ErrorCount() == errors {
		c.diags.Errorf(c.Nodes[n].Pos, "the field '%s' of '%s' is missing", it.fields[i].name, it.name).
			Notef(c.Nodes[it.fields[i].node].Pos, "it is declared here")
	}
}

// fieldIndex finds the field that node n names, or reports that owner has none and returns -1.
func (c *checker) fieldIndex(n parse.ID, owner string, fields []field) int {
	name := c.Text(n)
	i := slices.IndexFunc(fields, func(f field) bool { return f.name == name })
	if i < 0 {
		var names []string
		for _, f := range fields {
			names = append(names, f.name)
		}
		c.diags.Errorf(c.Nodes[n].Pos, "'%s' has no field '%s'", owner, name).Suggest(name, names)
	}
	return i
}

func (c *checker) selection(n parse.ID) ty {
	node, f := &c.Nodes[n], &c.facts[n]
	base := c.value(node.A)
	switch record, id := c.of(base), base.id(); {
	case base == invalid:
	case id.IsVector():
		lanes, inRange := maths.Swizzle(c.Text(n), id.Rows())
		if inRange {
			f.means, f.ref = isSwizzle, uint32(lanes)
			return ty(types.Vector(id.Scalar(), lanes.Len()))
		}
		c.diags.Errorf(node.Pos, "'%s' has no field '%s'", c.name(base), c.Text(n)).
			Notef(0, "help: select up to four of '%s', or of '%s'", "xyzw"[:id.Rows()], "rgba"[:id.Rows()])
	case record.form == structForm || record.form == tupleForm:
		if i := slices.IndexFunc(record.fields, func(f field) bool { return f.name == c.Text(n) }); i >= 0 {
			f.means, f.ref = isField, uint32(i)
			return record.fields[i].t
		}
		c.fieldIndex(n, c.name(base), record.fields)
	default:
		c.fieldIndex(n, c.name(base), nil)
	}
	return invalid
}

func (c *checker) index(n parse.ID) ty {
	node := &c.Nodes[n]
	base := c.value(node.A)
	if index := c.value(node.B); index != invalid && !index.isInteger() {
		c.mismatch(node.B, index, expectation{u32, 0, "an index is an integer"})
	}
	switch id := base.id(); {
	case c.of(base).form == arrayForm || c.of(base).form == sliceForm:
		return c.of(base).elem
	case id.IsVector():
		return base.scalar()
	case id.IsMatrix():
		return ty(id.Column())
	case base != invalid:
		c.diags.Errorf(node.Pos, "a value of type '%s' cannot be indexed", c.name(base))
	}
	return invalid
}
