package buildlang

import (
	"math"
	"strconv"

	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/buildlang"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

type param struct {
	name     string // empty for a pattern
	t        ty
	borrowed bool // written with &
	mutable  bool // written with &mut
	isSlice  bool
	node     parse.ID
}

// typeNamed resolves a type that can be stored.
func (c *checker) typeNamed(n parse.ID) ty {
	t, mutable := c.paramType(n)
	if mutable {
		c.diags.Errorf(c.start(n), "'&mut' is only for parameters and 'let': it cannot be stored or returned")
		return invalid
	}
	return c.storable(t, c.start(n))
}

func (c *checker) storable(t ty, pos source.Pos) ty {
	if c.isBorrowed(t) {
		c.diags.Errorf(pos, "a '%s' can only be passed to a function or named with 'let'", c.name(t))
		return invalid
	}
	return t
}

// paramType resolves any type, and reports whether it is written with &mut.
func (c *checker) paramType(n parse.ID) (t ty, mutable bool) {
	switch node := &c.Nodes[n]; node.Kind {
	case syntax.Borrow:
		t, _ = c.paramType(node.A)
		return t, node.Op == syntax.Mut
	case syntax.ArrayType:
		elem := c.typeNamed(node.A)
		if node.B == 0 {
			return c.add(&composite{form: sliceForm, elem: elem}), false
		}
		return c.arrayOf(elem, c.length(node.B), node.Pos), false
	case syntax.Tuple:
		parts := make([]ty, node.List.Len())
		for i, part := range c.List(n) {
			parts[i] = c.typeNamed(part)
		}
		return c.tupleOf(parts, node.Pos), false
	}
	it := c.find(n, true)
	if it != nil && it.describe() == "type" {
		return c.declaredType(it), false
	}
	if it != nil {
		c.diags.Errorf(c.start(n), "expected a type, found the %s '%s'", it.describe(), it.name)
	} else if t = primitiveNamed(c.Text(n)); t == invalid || c.Nodes[n].A != 0 {
		c.notFound(n, "type", true)
	}
	return t, false
}

func (c *checker) length(n parse.ID) int {
	return int(c.count(n, "an array's length", 1, limit.ConstantLanes))
}

func (c *checker) arrayOf(elem ty, length int, pos source.Pos) ty {
	if length < 0 || c.storable(elem, pos) == invalid {
		return invalid
	}
	part := c.sizeOf(elem)
	return c.bounded(&composite{form: arrayForm, elem: elem, length: length, size: size{part.lanes * length, part.members, part.depth + 1}}, pos)
}

func (c *checker) tupleOf(parts []ty, pos source.Pos) ty {
	if len(parts) == 0 {
		return unit
	}
	fields := make([]field, len(parts))
	for i, t := range parts {
		if fields[i] = (field{name: strconv.Itoa(i), t: t}); c.storable(t, pos) == invalid {
			return invalid
		}
	}
	return c.record(&composite{form: tupleForm, fields: fields}, pos)
}

// record adds a type that has fields.
func (c *checker) record(t *composite, pos source.Pos) ty {
	t.size = size{lanes: 1, depth: 1}
	for _, f := range t.fields {
		part := c.sizeOf(f.t)
		t.size = size{t.lanes + part.lanes, t.members + part.members + 1, max(t.depth, part.depth+1)}
	}
	return c.bounded(t, pos)
}

func (c *checker) bounded(t *composite, pos source.Pos) ty {
	switch {
	case t.lanes > limit.ConstantLanes:
		c.diags.Errorf(pos, "this type holds more than %d numbers", limit.ConstantLanes)
	case t.members >= limit.TypeMembers:
		c.diags.Errorf(pos, "this type has %d fields or more, counting nested ones", limit.TypeMembers)
	case t.depth > limit.TypeDepth:
		c.diags.Errorf(pos, "this type is nested more than %d deep", limit.TypeDepth)
	default:
		return c.add(t)
	}
	return invalid
}

// declaredType returns the type that a struct, enum or alias names, or that a constant has.
func (c *checker) declaredType(it *item) ty {
	if it.declared == started {
		c.diags.Errorf(it.pos, "the type of '%s' contains itself", it.name)
	}
	if it.declared != notStarted {
		return it.t
	}
	it.declared = started
	c.within(it, it.parent, func() {
		switch node := &c.Nodes[it.node]; it.kind {
		case syntax.Struct:
			c.declareFields(it)
			it.t = c.record(&composite{form: structForm, fields: it.fields, item: it}, it.pos)
		case syntax.Enum:
			c.declareEnum(it)
		case syntax.Alias:
			it.t, _ = c.paramType(node.A)
		default:
			c.constantAttributes(it)
			if it.t, _ = c.paramType(node.A); !it.t.id().IsOpaque() {
				it.t = c.storable(it.t, c.start(node.A))
			}
		}
	})
	it.declared = finished
	return it.t
}

func (c *checker) declareFields(it *item) {
	c.attributes(it.node, func(parse.ID) bool { return false })
	seen := map[string]bool{}
	for i, n := range c.List(it.node) {
		f := field{name: c.Text(n), t: c.typeNamed(c.Nodes[n].A), node: n}
		if f.name == "" {
			f.name = strconv.Itoa(i)
		}
		if seen[f.name] {
			c.diags.Errorf(c.Nodes[n].Pos, "the field '%s' is declared twice", f.name)
		}
		c.varyingAttributes(n)
		seen[f.name], it.fields = true, append(it.fields, f)
	}
}

func (c *checker) declareEnum(it *item) {
	c.attributes(it.node, func(parse.ID) bool { return false })
	t, next, taken := &composite{form: enumForm, item: it}, int64(0), map[int64]*item{}
	if len(it.variants) == 0 {
		c.diags.Errorf(it.pos, "an enum needs a variant")
	}
	for _, v := range it.variants {
		c.declareFields(v)
		known := true
		if value := c.Nodes[v.node].A; value != 0 {
			next, known = c.integer(value, "a variant's value")
		}
		if other := taken[next]; known && other != nil && !c.diags.HasErrors() {
			c.diags.Errorf(v.pos, "'%s' and '%s' both have the value %d", other.name, v.name, next)
		} else if next < math.MinInt32 || next > math.MaxInt32 {
			c.diags.Errorf(v.pos, "the value of '%s' does not fit in 'i32'", v.name)
		}
		v.first, v.tag, taken[next] = len(t.fields), next, v
		t.fields = append(t.fields, v.fields...)
		next++
	}
	it.t = c.record(t, it.pos)
}

func (c *checker) declareFunction(f *item) {
	if f.declared == started {
		c.diags.Errorf(f.pos, "the signature of '%s' depends on itself", f.name)
	}
	if f.declared != notStarted {
		return
	}
	f.declared = started
	c.within(f, f.parent, func() {
		n := c.Nodes[f.node].A
		params := make([]param, c.Nodes[n].List.Len())
		for i, id := range c.List(n) {
			node, p := &c.Nodes[id], &params[i]
			p.t, p.mutable = c.paramType(node.B)
			p.node, p.borrowed, p.isSlice = id, c.Nodes[node.B].Kind == syntax.Borrow, c.of(p.t).form == sliceForm
			if c.Nodes[node.A].Kind == syntax.Binding {
				p.name = c.Text(node.A)
			}
			f.needs |= needsFor(p.t)
			c.varyingAttributes(id)
		}
		if f.params, f.t = params, unit; c.Nodes[n].A != 0 {
			f.t = c.typeNamed(c.Nodes[n].A)
		}
		if c.Nodes[n].B != 0 {
			c.declareEffects(f, c.List(c.Nodes[n].B))
		}
	})
	f.declared = finished
}

func needsFor(t ty) needs {
	switch {
	case t == str:
		return needsCPU
	case t.id().IsOpaque():
		return needsGPU
	}
	return 0
}

// attributes passes each attribute of a node to known, and reports those that it does not take.
func (c *checker) attributes(n parse.ID, known func(attribute parse.ID) bool) {
	if c.Nodes[n].C == 0 {
		return
	}
	for _, attribute := range c.List(c.Nodes[n].C) {
		switch name := c.Text(attribute); name {
		case "derive", "inline", "allow", "warn", "must_use", "repr", "doc":
		case "cfg": // tests are always checked, and reach no shader
			if arguments := c.List(attribute); len(arguments) != 1 || c.Nodes[arguments[0]].Kind != syntax.Path || c.Text(arguments[0]) != "test" {
				c.diags.Errorf(c.Nodes[attribute].Pos, "the only condition is #[cfg(test)]")
			}
		default:
			if !known(attribute) {
				m := c.diags.Errorf(c.Nodes[attribute].Pos, "the attribute '%s' means nothing here", name)
				m.Suggest(name, []string{"vertex", "fragment", "compute", "uniform", "test", "location", "flat"})
				if name == "uniform" && c.Nodes[n].Kind == syntax.Struct {
					m.Notef(0, "help: put it on a value of this type: '#[uniform] static name: %s;'", c.Text(n))
				}
			}
		}
	}
}

func (c *checker) functionAttributes(f *item) {
	c.attributes(f.node, func(attribute parse.ID) bool {
		switch name := c.Text(attribute); name {
		case "test":
			f.isTest = true
		case "vertex", "fragment", "compute":
			if f.stage != stage.None {
				c.diags.Errorf(c.Nodes[attribute].Pos, "a function can be the entry point of only one stage")
			}
			f.stage = stage.Named(name)
		default:
			return false
		}
		if f.stage != stage.Compute && c.Nodes[attribute].List.Len() > 0 {
			c.diags.Errorf(c.Nodes[attribute].Pos, "#[%s] takes no arguments", c.Text(attribute))
		}
		return true
	})
}

// maxSlot bounds sets, bindings, locations and workgroup sizes.
const maxSlot = 1<<16 - 1

func (c *checker) constantAttributes(it *item) {
	c.attributes(it.node, func(attribute parse.ID) bool {
		if c.Text(attribute) != "uniform" {
			return false
		}
		if it.isUniform = true; c.Nodes[it.node].Op == syntax.Mut {
			c.diags.Errorf(it.pos, "only the host changes a uniform: remove 'mut'")
		}
		for _, n := range c.List(attribute) {
			switch argument := &c.Nodes[n]; {
			case argument.Kind == syntax.Assign && c.Text(argument.A) == "set":
				it.set = types.Num(int(c.count(argument.B, "a set", 0, maxSlot)))
			case argument.Kind == syntax.Assign && c.Text(argument.A) == "binding":
				it.binding = types.Num(int(c.count(argument.B, "a binding", 0, maxSlot)))
			default:
				c.diags.Errorf(c.start(n), "expected 'set = N' or 'binding = N'")
			}
		}
		return true
	})
}

// varyingAttributes checks those of a field or parameter. Its fact's ref is the
// location, as a types.Number, and the operand holds types.Flags.
func (c *checker) varyingAttributes(n parse.ID) {
	c.attributes(n, func(attribute parse.ID) bool {
		switch name, arguments := c.Text(attribute), c.List(attribute); {
		case name == "flat":
			c.facts[n].operand |= ty(types.Flat)
		case name == "location" && len(arguments) == 1:
			c.facts[n].ref = uint32(types.Num(int(c.count(arguments[0], "a location", 0, maxSlot))))
		case name == "location":
			c.diags.Errorf(c.Nodes[attribute].Pos, "write a location as #[location(N)]")
		default:
			return false
		}
		return true
	})
}

// checkEntry records an entry point, and reads its workgroup size.
func (c *checker) checkEntry(f *item) {
	for _, other := range c.Entries {
		if other.Name == f.name && other.Stage == f.stage && other.function.parent != f.parent {
			c.diags.Errorf(f.pos, "two %s entry points are called '%s'", f.stage, f.name).Notef(other.Pos, "the first is here")
		}
	}
	c.Entries = append(c.Entries, Entry{f.name, f.stage, f.pos, f})
	c.scope = f.parent
	for _, attribute := range c.List(c.Nodes[f.node].C) {
		if c.Text(attribute) != "compute" || c.Nodes[attribute].List.Len() == 0 {
			continue
		}
		sizes := c.groupSizes(attribute)
		if len(sizes) == 0 || len(sizes) > len(f.group) {
			c.diags.Errorf(c.Nodes[attribute].Pos, "a workgroup has one to three dimensions: write #[compute(x, y, z)] or #[compute(workgroup_size = [x, y, z])]")
			return
		}
		f.group = [3]uint32{1, 1, 1}
		for i, n := range sizes {
			f.group[i] = uint32(c.count(n, "a workgroup's size", 1, maxSlot))
		}
	}
}

// groupSizes returns the expressions in a compute attribute: its arguments, or those of
// workgroup_size, which may be written as a call or set to a list, a tuple or one number.
func (c *checker) groupSizes(attribute parse.ID) []parse.ID {
	arguments := c.List(attribute)
	first := &c.Nodes[arguments[0]]
	switch isNamed := len(arguments) == 1 && c.Text(first.A) == "workgroup_size"; {
	case isNamed && first.Kind == syntax.Call:
		return c.List(arguments[0])
	case first.Kind != syntax.Assign:
		return arguments
	case !isNamed:
		return nil
	case c.Nodes[first.B].Kind == syntax.Array || c.Nodes[first.B].Kind == syntax.Tuple:
		return c.List(first.B)
	}
	return []parse.ID{first.B}
}
