package glsl

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// structFacts are the measures of a type that package limit bounds.
type structFacts struct{ depth, members, lanes int }

// specifiedType returns the type that a Type or Struct node stands for, or Invalid.
func (c *checker) specifiedType(id syntax.ID) types.ID {
	n := c.node(id)
	var t types.ID
	if n.Kind == syntax.Struct {
		t = c.structType(n)
	} else if n.B != 0 {
		t = c.templateType(n)
	} else if t = types.ID(c.names[n.Name].memo); t == types.Invalid {
		t = c.namedType(n.Name, n.Pos)
	}
	return c.withDimensions(t, n.A)
}

func (c *checker) namedType(name intern.ID, pos source.Pos) types.ID {
	switch sym := c.lookup(name); {
	case sym == nil:
		c.undeclared(name, pos, "there is no type '%s'")
	case sym.kind == typeSymbol:
		return types.ID(sym.id)
	case sym.kind != invalidSymbol:
		c.diags.Errorf(pos, "'%s' is not a type", c.text(name)).Notef(sym.pos, "it was declared here")
	}
	return types.Invalid
}

// withDimensions returns the array of t that a list of Dimension nodes describes.
func (c *checker) withDimensions(t types.ID, first syntax.ID) types.ID {
	if first == 0 {
		return t
	}
	var room [4]syntax.ID
	dimensions := room[:0]
	for id := first; id != 0; id = c.node(id).Next {
		dimensions = append(dimensions, id)
	}
	for _, id := range slices.Backward(dimensions) {
		t = c.arrayOf(t, c.node(id).A, c.node(id).Pos)
	}
	return t
}

// arrayOf returns the array of elem whose length is the given expression, which may be absent.
func (c *checker) arrayOf(elem types.ID, length syntax.ID, pos source.Pos) types.ID {
	array := types.Array{Elem: elem}
	if length != 0 && !c.arrayLength(&array, c.expr(length)) || elem == types.Invalid {
		return types.Invalid
	}
	if elem == types.Void {
		c.errorf(pos, "there is no array of void")
		return types.Invalid
	}
	if elem.IsArray() && !c.require(&arraysOfArrays, pos, "an array of arrays") {
		return types.Invalid
	}
	return c.bounded(c.m.Types.Intern(array), pos)
}

func (c *checker) arrayLength(array *types.Array, x operand) bool {
	if x.constness == specialized && x.typ.IsScalar() && x.typ.IsInteger() {
		id := c.specializedGlobal(x)
		array.Spec = uint32(id)
		x = c.result(c.withDefaults(c.b.Global(id)), x.pos, compileTime)
		// The host may choose a useful length for a default that is not.
		if n, _ := c.m.ConstantInt(c.b.F, x.expr); n <= 0 {
			x = c.result(c.b.Int(1), x.pos, compileTime)
		}
	}
	n, ok := c.constantInt(x, "an array's size")
	if ok && (n <= 0 || n > limit.TypeLanes) {
		c.errorf(x.pos, "an array's size must be between 1 and %d, not %d", limit.TypeLanes, n)
		return false
	}
	array.Len = uint32(n)
	return ok
}

func (c *checker) facts(t types.ID) structFacts {
	switch {
	case t.IsArray():
		array := c.m.Types.Array(t)
		f := c.facts(array.Elem)
		return structFacts{f.depth + 1, f.members, f.lanes * max(int(array.Len), 1)}
	case t.IsStruct():
		return c.structs[t.TableIndex()]
	case t.IsNumeric():
		return structFacts{lanes: t.Components()}
	}
	return structFacts{lanes: 1}
}

// bounded returns t, or Invalid if it is past a limit.
func (c *checker) bounded(t types.ID, pos source.Pos) types.ID {
	switch f := c.facts(t); {
	case f.depth > limit.TypeDepth:
		c.errorf(pos, "this type nests arrays and structs more than %d deep", limit.TypeDepth)
	case f.members > limit.TypeMembers:
		c.errorf(pos, "this type has more than %d members, counting those of nested structs", limit.TypeMembers)
	case f.lanes > limit.TypeLanes:
		c.errorf(pos, "this type holds more than %d scalars", limit.TypeLanes)
	default:
		return t
	}
	return types.Invalid
}

// newStruct adds a struct whose members are yet to come.
func (c *checker) newStruct(s types.Struct) types.ID {
	t := c.m.Types.NewStruct(s)
	c.growFacts()
	return t
}

func (c *checker) growFacts() {
	for len(c.structs) < len(c.m.Types.Structs) {
		c.structs = append(c.structs, structFacts{lanes: 1})
	}
}

// setMembers completes a struct, and returns it or Invalid.
func (c *checker) setMembers(t types.ID, members []types.Member) types.ID {
	var total structFacts
	for i := range members {
		f := c.facts(members[i].Type)
		total = structFacts{max(total.depth, f.depth+1), total.members + f.members + 1, total.lanes + f.lanes}
	}
	s := c.m.Types.Struct(t)
	s.Members, c.structs[t.TableIndex()] = members, total
	return c.bounded(t, s.Pos)
}

func (c *checker) structType(n *syntax.Node) types.ID {
	members, ok := c.members(n.B, func(q *qualifiers) {
		allowed := precisionKeywords
		if c.env.Vulkan { // glslc lets these pass, and gives nonuniformEXT no meaning
			allowed |= nonUniformKeyword | preciseKeyword
		}
		c.forbid(q, ^allowed, "a member of a struct")
		q.Flags &= types.Precise
	}, func(_ *qualifiers, m *types.Member) bool { return c.isSized(m.Type, m.Name, m.Pos) })
	t := types.Invalid
	if ok {
		t = c.setMembers(c.newStruct(types.Struct{Name: c.text(n.Name), Pos: n.Pos}), members)
	}
	c.declareType(n.Name, n.Pos, t)
	return t
}

func (c *checker) declareType(name intern.ID, pos source.Pos, t types.ID) {
	sym := symbol{name: name, pos: pos}
	if t != types.Invalid {
		sym.kind, sym.id = typeSymbol, uint32(t)
	}
	c.declare(sym)
}

// members checks the members of a struct or block, and reports whether all are right.
// It calls qualify for each declaration and check for each member that it declares.
func (c *checker) members(first syntax.ID, qualify func(*qualifiers), check func(*qualifiers, *types.Member) bool) ([]types.Member, bool) {
	count := 0
	c.eachMember(first, func(*syntax.Node) { count++ })
	members, ok := make([]types.Member, 0, count), true
	var q qualifiers
	for id := first; id != 0; id = c.node(id).Next {
		n := c.node(id)
		q = qualifiers{}
		c.readQualifiers(&q, n.B)
		qualify(&q)
		if inner := c.node(n.A); inner.Kind == syntax.Struct && (c.since(120, 100) || inner.Name == 0) {
			c.errorf(inner.Pos, "a struct cannot be defined inside a struct or block; define it before")
		}
		base := c.declaredType(n.A)
		for id := n.C; id != 0; id = c.node(id).Next {
			d := c.node(id)
			m := types.Member{Name: c.text(d.Name), Type: c.declaratorType(base, d), Qualifiers: q.Qualifiers, Pos: d.Pos}
			m.Precision = c.precision(&q, m.Type, d.Pos)
			if d.B != 0 {
				c.errorf(d.Pos, "a member cannot have an initializer")
			}
			ok = m.Type != types.Invalid && check(&q, &m) && ok
			members = append(members, m)
		}
	}
	return members, c.haveDistinctNames(first) && ok
}

// eachMember visits the declarators of a list of members.
func (c *checker) eachMember(first syntax.ID, visit func(*syntax.Node)) {
	for id := first; id != 0; id = c.node(id).Next {
		for d := c.node(id).C; d != 0; d = c.node(d).Next {
			visit(c.node(d))
		}
	}
}

// haveDistinctNames borrows a scope to find members with one name.
func (c *checker) haveDistinctNames(first syntax.ID) bool {
	errors := c.diags.ErrorCount()
	c.openScope()
	c.eachMember(first, func(d *syntax.Node) {
		if !c.inBuiltinBlock || !c.isBuiltinName(d.Name) {
			c.declare(symbol{kind: memberSymbol, name: d.Name, pos: d.Pos})
		}
	})
	c.closeScope()
	return c.diags.ErrorCount() == errors
}

// declaredType is specifiedType for the type at the start of a declaration.
func (c *checker) declaredType(id syntax.ID) types.ID {
	t := c.specifiedType(id)
	if t.IsArray() && !c.since(120, 100) {
		c.require(&since120or100, c.node(id).Pos, "an array size on a type")
	}
	return t
}

// declaratorType returns the type of a declarator, which cannot be void.
func (c *checker) declaratorType(base types.ID, d *syntax.Node) types.ID {
	if base == types.Void {
		c.errorf(d.Pos, "'%s' cannot have the type void", c.text(d.Name))
		return types.Invalid
	}
	return c.withDimensions(base, d.A)
}

func (c *checker) isUnsized(t types.ID) bool {
	return t.IsArray() && c.m.Types.Array(t).Len == types.Unsized
}

// isSized reports whether every dimension of t has a size, and otherwise says that name needs one.
func (c *checker) isSized(t types.ID, name string, pos source.Pos) bool {
	if c.m.Types.Elements(t) == 0 {
		c.errorf(pos, "the array '%s' needs a size", name)
		return false
	}
	return true
}

// hasSizedElements is isSized for all but the outermost dimension.
func (c *checker) hasSizedElements(t types.ID, name string, pos source.Pos) bool {
	if t.IsArray() && c.m.Types.Elements(c.m.Types.Array(t).Elem) == 0 {
		c.errorf(pos, "only the outermost dimension of '%s' can be left without a size", name)
		return false
	}
	return true
}

// fits reports whether t is the declared type, with sizes for any that it left out.
func (c *checker) fits(declared, t types.ID) bool {
	for declared != t && declared.IsArray() && t.IsArray() {
		a, b := c.m.Types.Array(declared), c.m.Types.Array(t)
		if a.Form != types.PlainArray || b.Form != types.PlainArray || a.Len != types.Unsized && (a.Len != b.Len || a.Spec != b.Spec) {
			return false
		}
		declared, t = a.Elem, b.Elem
	}
	return declared == t
}

// hasSpecializedSize reports whether t is or holds an array that a specialization constant sizes.
func (c *checker) hasSpecializedSize(t types.ID) bool {
	return t.InTable() && c.m.Types.Contains(t, func(t types.ID) bool { return t.IsArray() && c.m.Types.Array(t).Spec != 0 })
}

// mayFold counts the scalars of a constant of type t that is about to be built or read whole,
// and reports whether all such work is still within the limit.
func (c *checker) mayFold(t types.ID, known constness, pos source.Pos) bool {
	if !t.InTable() || known == runTime {
		return true
	}
	before := c.foldedLanes
	if c.foldedLanes += c.facts(t).lanes; before <= limit.AllConstantLanes && c.foldedLanes > limit.AllConstantLanes {
		c.errorf(pos, "the constant arrays and structs up to here hold more than %d scalars in all", limit.AllConstantLanes)
	}
	return c.foldedLanes <= limit.AllConstantLanes
}
