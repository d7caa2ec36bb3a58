package buildlang

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/buildlang"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// An item is a declaration outside any function's flow. A block that holds items is one too.
type item struct {
	kind   parse.Kind
	node   parse.ID
	index  uint32
	name   string
	pos    source.Pos
	parent *item // where its own names are looked up
	// t is the type that it names, has or returns.
	t ty
	// declared is the progress on its type, and checked that on its value.
	declared, checked progress

	members map[key]*item
	opened  []*item // the globs and the loaded modules, whose members need no prefix
	target  *item   // of an Impl

	params  []param
	effects []*item
	stage   stage.Stage
	isTest  bool
	group   [3]uint32 // an explicit workgroup size
	needs   needs
	users   []*item

	isUniform    bool
	set, binding types.Number

	fields   []field // of a struct or variant
	first    int     // where a variant's fields start among its enum's
	tag      int64
	variants []*item // of an enum; an effect's operations
}

type progress uint8

const (
	notStarted progress = iota
	started
	finished
)

// A key is a name in one of the two name spaces.
type key struct {
	name   intern.ID
	isType bool // also of modules and effects
}

func (it *item) isExportable(lacking needs) bool {
	return it.kind == syntax.Function && it.parent.kind != syntax.Effect && it.parent.kind != syntax.Block &&
		it.needs&lacking == 0 && len(it.effects) == 0 && !slices.ContainsFunc(it.params, func(p param) bool { return p.isSlice })
}

func (it *item) describe() string {
	switch it.kind {
	case syntax.Function:
		return "function"
	case syntax.Constant:
		return "constant"
	case syntax.Variant:
		return "variant"
	case syntax.Effect:
		return "effect"
	case syntax.Module:
		return "module"
	}
	return "type"
}

func (c *checker) newItem(n parse.ID, parent *item) *item {
	node := &c.Nodes[n]
	it := &item{kind: node.Kind, node: n, index: uint32(len(c.items)), name: c.Text(n), pos: node.Pos, parent: parent}
	c.items = append(c.items, it)
	return it
}

// collect enters the items among a node's children as members of owner.
func (c *checker) collect(owner *item) {
	for _, n := range c.List(owner.node) {
		node := &c.Nodes[n]
		if node.Kind > syntax.Effect {
			continue
		}
		it := c.newItem(n, owner)
		switch node.Kind {
		case syntax.Impl:
			continue
		case syntax.Use:
			if node.Op == parse.Star {
				owner.opened = append(owner.opened, it)
			} else {
				c.imports[importKey{owner, node.Name}] = append(c.imports[importKey{owner, node.Name}], it)
			}
			continue
		case syntax.Module, syntax.Enum, syntax.Effect:
			c.modules[n] = it
			c.collect(it)
		}
		if node.Kind == syntax.ModuleLink || node.Kind == syntax.Module && node.Op == syntax.Mod {
			owner.opened = append(owner.opened, it)
		}
		if owner.kind == syntax.Enum || owner.kind == syntax.Effect {
			owner.variants = append(owner.variants, it)
		}
		c.enter(owner, it)
	}
}

type importKey struct {
	scope *item
	name  intern.ID
}

// enter makes an item a member. A main with a stage attribute gives way to a plain one.
func (c *checker) enter(owner, it *item) {
	k := key{c.Nodes[it.node].Name, it.kind != syntax.Function && it.kind != syntax.Constant && it.kind != syntax.Variant}
	if it.kind == syntax.Function {
		c.functionAttributes(it)
	}
	switch earlier := owner.members[k]; {
	case earlier == nil || it.name == "main" && earlier.stage != stage.None && it.stage == stage.None:
		if owner.members == nil {
			owner.members = make(map[key]*item, c.Nodes[owner.node].List.Len())
		}
		owner.members[k] = it
	case it.name != "main" || it.stage == earlier.stage:
		m := c.diags.Errorf(it.pos, "'%s' is defined twice", it.name).Notef(earlier.pos, "the first definition is here")
		if it.kind == syntax.Function && earlier.kind == it.kind {
			m.Notef(0, "functions cannot be overloaded: give each its own name")
		}
	}
}

// attach makes the functions and constants of an impl members of its type.
func (c *checker) attach(impl *item) {
	c.scope = impl.parent
	n := c.Nodes[impl.node].A
	if c.Nodes[n].Kind == syntax.Path {
		impl.target = c.find(n, true)
	}
	if impl.target == nil || impl.target.kind != syntax.Struct && impl.target.kind != syntax.Enum {
		t := c.typeNamed(n)
		if impl.target = c.of(t).item; impl.target == nil {
			if t != invalid {
				c.diags.Errorf(c.start(n), "only a struct or an enum can have an 'impl', not '%s'", c.name(t))
			}
			return
		}
	}
	for _, n := range c.List(impl.node) {
		if node := &c.Nodes[n]; node.Kind != syntax.Function && node.Kind != syntax.Constant {
			c.diags.Errorf(node.Pos, "an 'impl' holds only functions and constants")
			continue
		}
		c.enter(impl.target, c.newItem(n, impl))
	}
}

// follow returns what an import or a second `mod` stands for, or the item itself.
func (c *checker) follow(it *item, isType bool) *item {
	switch {
	case it == nil:
		return nil
	case it.kind == syntax.ModuleLink:
		return c.modules[c.Links[it.node]]
	case it.kind != syntax.Use:
		return it
	}
	return c.imported(it, isType)
}

// imported resolves a use in one name space.
func (c *checker) imported(use *item, isType bool) *item {
	k := importedKey{use, isType}
	if target, known := c.resolved[k]; known || c.importDepth > limit.Nesting {
		return target
	}
	c.resolved[k] = nil // for a use that leads back to itself
	outer := c.scope
	c.scope = use.parent
	c.importDepth++
	c.resolved[k] = c.find(c.Nodes[use.node].A, isType)
	c.importDepth--
	c.scope = outer
	return c.resolved[k]
}

type importedKey struct {
	use    *item
	isType bool
}

// own returns what a scope declares or imports by name.
func (c *checker) own(scope *item, k key) *item {
	if it := scope.members[k]; it != nil || len(c.imports) == 0 {
		return c.follow(it, k.isType)
	}
	for _, use := range c.imports[importKey{scope, k.name}] {
		if it := c.imported(use, k.isType); it != nil {
			return it
		}
	}
	return nil
}

// member returns what a name means in a scope. Failing its own, it searches what the
// scope has opened, nearest first; two answers at one distance are an error at pos.
func (c *checker) member(scope *item, k key, pos source.Pos) *item {
	if it := c.own(scope, k); it != nil || len(scope.opened) == 0 {
		return it
	}
	if it, known := c.searched[searchKey{scope, k}]; known {
		return it
	}
	var found *item
	seen := map[*item]bool{scope: true}
	for level := []*item{scope}; len(level) > 0 && found == nil; {
		var next []*item
		for _, from := range level {
			for _, opened := range from.opened {
				if opened = c.follow(opened, true); opened == nil || seen[opened] {
					continue
				}
				seen[opened], next = true, append(next, opened)
				if it := c.own(opened, k); found == nil {
					found = it
				} else if it != nil && it != found {
					c.diags.Errorf(pos, "'%s' is ambiguous: write its module before it", it.name).
						Notef(found.pos, "it could be this").Notef(it.pos, "or this")
				}
			}
		}
		level = next
	}
	if c.importDepth == 0 {
		c.searched[searchKey{scope, k}] = found
	}
	return found
}

type searchKey struct {
	scope *item
	key
}

func (it *item) module() *item {
	for it != nil && it.kind != syntax.Module {
		it = it.parent
	}
	return it
}

// find returns the item that a path names, or nil.
func (c *checker) find(n parse.ID, isType bool) *item {
	node := &c.Nodes[n]
	if node.Op > parse.Keyword && !isType {
		return nil
	}
	if node.A != 0 {
		owner := c.container(node.A)
		switch {
		case owner == nil:
			return nil
		case node.Op == syntax.Super:
			return owner.parent.module()
		}
		return c.member(owner, key{node.Name, isType}, node.Pos)
	}
	switch node.Op {
	case syntax.Crate:
		return c.items[0]
	case syntax.SelfValue:
		return c.scope.module()
	case syntax.Super:
		return c.scope.module().parent.module()
	}
	for scope := c.scope; scope != nil; scope = scope.parent {
		switch {
		case node.Op == syntax.SelfType && scope.kind == syntax.Impl:
			return scope.target
		case scope.kind == syntax.Module || scope.kind == syntax.Block:
			if it := c.member(scope, key{node.Name, isType}, node.Pos); it != nil {
				return it
			}
		}
	}
	return nil
}

// container returns the module or type that the front of a path names, or nil.
func (c *checker) container(n parse.ID) *item {
	it := c.find(n, true)
	if it != nil && it.kind == syntax.Alias {
		return c.of(c.declaredType(it)).item
	}
	return it
}

// notFound reports a path that names nothing; what is the kind of thing wanted.
func (c *checker) notFound(n parse.ID, what string, isType bool) {
	for c.Nodes[n].A != 0 && c.Nodes[c.Nodes[n].A].A != 0 && c.container(c.Nodes[c.Nodes[n].A].A) == nil {
		n, what, isType = c.Nodes[n].A, "module or type", true
	}
	node, name := &c.Nodes[n], c.Text(n)
	if node.A != 0 {
		owner := c.container(node.A)
		if owner == nil && c.primitiveOwner(n) != invalid {
			c.diags.Errorf(node.Pos, "'%s' has no %s '%s'", c.Text(node.A), what, name)
			return
		}
		if owner == nil {
			c.notFound(node.A, "module or type", true)
			return
		}
		c.diags.Errorf(node.Pos, "cannot find %s '%s' in '%s'", what, name, c.Text(node.A)).Suggest(name, owner.memberNames(nil, isType))
		return
	}
	if other := c.find(n, !isType); other != nil {
		c.diags.Errorf(node.Pos, "expected a %s, found the %s '%s'", what, other.describe(), name).Notef(other.pos, "it is defined here")
		return
	}
	m := c.diags.Errorf(node.Pos, "cannot find %s '%s'", what, name)
	if advice := adviceFor(name); advice != "" {
		m.Notef(0, "help: %s", advice)
	} else if m != nil {
		m.Suggest(name, c.visibleNames(isType))
	}
}

func (it *item) memberNames(names []string, isType bool) []string {
	for k, member := range it.members {
		if k.isType == isType {
			names = append(names, member.name)
		}
	}
	return names
}

func (c *checker) visibleNames(isType bool) []string {
	names := append([]string{"vec2", "vec3", "vec4", "mat2", "mat3", "mat4"}, scalarNames[:]...)
	if isType {
		names = append(names, "texture2D", "texture3D", "textureCube", "sampler", "sampler2D", "sampler3D", "samplerCube")
	} else {
		names = builtinNames(names[:6])
		for _, v := range c.inScope {
			names = append(names, c.Names.Text(c.variables[v].name))
		}
	}
	for scope := c.scope; scope != nil; scope = scope.parent {
		names = scope.memberNames(names, isType)
	}
	return names
}

// adviceFor helps with names from Rust, GLSL and HLSL that the language lacks.
func adviceFor(name string) string {
	switch name {
	case "Vec", "String", "HashMap", "Box", "vec_new", "vec_push", "vec", "format":
		return "heap collections are not supported: use an array, or 'str' for text"
	case "Option", "Some", "None", "Result", "Ok", "Err":
		return "generic types are not supported: declare an enum"
	case "float", "double":
		return "write 'f64', and convert with 'as'"
	case "int", "uint":
		return "write 'i32' or 'u32', and convert with 'as'"
	case "float2", "float3", "float4":
		return "write 'vec" + name[5:] + "'"
	case "select":
		return "write 'if c { a } else { b }', or 'mix(b, a, c)' with a vector of bools"
	case "texture":
		return "write 'texture_sample'"
	}
	return ""
}
