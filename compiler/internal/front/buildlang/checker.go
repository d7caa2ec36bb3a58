package buildlang

import (
	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/buildlang"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
)

type checker struct {
	*Program
	body
	scope *item

	modules     map[parse.ID]*item
	imports     map[importKey][]*item
	resolved    map[importedKey]*item
	searched    map[searchKey]*item
	importDepth int

	visible  []uint32 // by name: the variable that it means
	inScope  []uint32 // variables, innermost last
	bound    []uint32 // the variables of the pattern being checked
	builtins []fact   // by name, as they are first used
	// later holds the literals and patterns to judge when their types are settled.
	later []parse.ID
	depth int
	proof
	folds *lowerer // computes constants that types depend on
}

// body is the state of checking one function or constant.
type body struct {
	owner    *item
	first    uint32 // variables before this one belong to something else
	result   expectation
	loop     *loop
	handlers []*handleFacts // those around the current expression, innermost last
	clause   *item          // the operation whose clause this is
}

type variable struct {
	name     intern.ID
	t        ty
	pos      source.Pos
	mutable  bool
	borrows  bool   // it names a place, as &mut does
	shadowed uint32 // what its name meant before
	// same is the variable of the first alternative, for one in a later alternative of a pattern.
	same uint32
}

// maxDepth bounds recursion through expressions and the constants that they name.
const maxDepth = limit.ExpressionDepth + limit.Nesting

func newChecker(p *Program) *checker {
	p.handles, p.formats = map[parse.ID]*handleFacts{}, map[parse.ID][]piece{}
	return &checker{Program: p, modules: map[parse.ID]*item{}, imports: map[importKey][]*item{}, resolved: map[importedKey]*item{},
		searched: map[searchKey]*item{}, visible: make([]uint32, p.Names.Len()), builtins: make([]fact, p.Names.Len())}
}

func (c *checker) checkItems() {
	root := c.openScope(c.Root, nil)
	for i := 0; i < len(c.items) && !c.diags.Full(); i++ { // checking a body may add items
		switch it := c.items[i]; it.kind {
		case syntax.Use:
			c.checkUse(it)
		case syntax.Module, syntax.Impl:
			c.attributes(it.node, func(parse.ID) bool { return false })
		case syntax.Struct, syntax.Enum, syntax.Alias:
			c.declaredType(it)
		case syntax.Constant:
			c.checkConstant(it)
		case syntax.Function:
			c.checkFunction(it)
		}
	}
	if main := root.members[key{name: c.Names.Lookup("main")}]; main != nil && main.kind == syntax.Function && main.stage == stage.None {
		if c.main = main; len(main.params) > 0 || main.t != unit && main.t != invalid && !main.t.isInteger() {
			c.diags.Errorf(main.pos, "a 'main' that runs on the CPU takes nothing, and returns nothing or an integer").
				Notef(0, "help: mark a shader with #[vertex], #[fragment] or #[compute]")
		}
	}
}

// openScope enters the items of the root or of a block.
func (c *checker) openScope(n parse.ID, parent *item) *item {
	scope := c.newItem(n, parent)
	c.modules[n] = scope
	c.collect(scope)
	for _, it := range c.items[scope.index:] {
		if it.kind == syntax.Impl {
			c.attach(it)
		}
	}
	clear(c.searched)
	return scope
}

func (c *checker) checkUse(use *item) {
	node := &c.Nodes[use.node]
	if c.isConsts(node.A) || c.isConsts(c.Nodes[node.A].A) && node.Name == c.Nodes[node.A].Name && c.builtinNumber(node.A).means == isNumber {
		return // those names need no import
	}
	if c.imported(use, true) == nil && (node.Op == parse.Star || c.imported(use, false) == nil) {
		c.scope = use.parent
		c.notFound(node.A, "item", node.Op == parse.Star)
	}
}

// within runs check apart from whatever was being checked, with the names that owner sees.
func (c *checker) within(owner, scope *item, check func()) {
	outer, outerScope, pending, mark := c.body, c.scope, len(c.later), len(c.inScope)
	c.body, c.scope = body{owner: owner, first: uint32(len(c.variables))}, scope
	errors := c.diags.ErrorCount()
	if c.depth += 4; c.depth > maxDepth {
		c.diags.Errorf(owner.pos, "definitions depend on one another too deeply")
	} else {
		check()
	}
	c.depth -= 4
	if c.diags.ErrorCount() == errors {
		for _, n := range c.later[pending:] {
			c.judge(n)
		}
	}
	c.leave(mark)
	c.body, c.scope, c.later = outer, outerScope, c.later[:pending]
}

func (c *checker) judge(n parse.ID) {
	switch node := &c.Nodes[n]; node.Kind {
	case syntax.Int, syntax.Float, syntax.Unary:
		c.checkRange(n)
	case syntax.Match:
		c.checkExhaustive(n)
	default:
		c.checkIrrefutable(n)
	}
}

func (c *checker) checkFunction(f *item) {
	c.declareFunction(f)
	node := &c.Nodes[f.node]
	if node.B == 0 {
		return
	}
	c.within(f, f.parent, func() {
		signature, mark := &c.Nodes[node.A], len(c.bound)
		for i, n := range c.List(node.A) {
			c.bindAlways(c.Nodes[n].A, f.params[i].t, f.params[i].mutable)
		}
		c.declareBound(mark)
		want := expectation{f.t, f.pos, "the function declares no result: add one with '->'"}
		if signature.A != 0 {
			want.pos, want.why = c.start(signature.A), "expected because of this return type"
		}
		c.result = want
		c.check(node.B, want)
	})
	if f.stage != stage.None {
		c.checkEntry(f)
	}
	if f.isTest && (len(f.params) > 0 || f.t != unit || f.stage != stage.None) {
		c.diags.Errorf(f.pos, "a test takes nothing, returns nothing and is not a shader")
	}
}

func (c *checker) checkConstant(it *item) {
	t, node := c.declaredType(it), &c.Nodes[it.node]
	if it.checked == started {
		c.diags.Errorf(it.pos, "the value of '%s' depends on itself", it.name)
	}
	if it.checked != notStarted {
		return
	}
	it.checked = started
	switch {
	case t.id().IsOpaque() && (!it.isUniform || node.B != 0):
		c.diags.Errorf(it.pos, "the host supplies a '%s': write '#[uniform] static %s: %[1]s;'", c.name(t), it.name)
	case node.B != 0:
		c.within(it, it.parent, func() { c.check(node.B, c.declaredAs(t, node.A)) })
	case !it.isUniform:
		c.diags.Errorf(it.pos, "'%s' needs a value, unless it is a #[uniform]", it.name)
	}
	if t.id().IsOpaque() {
		it.needs |= needsGPU
	}
	it.checked = finished
}

// count returns the value of a constant integer expression from least to most, or else -1.
func (c *checker) count(n parse.ID, what string, least, most int64) int64 {
	v, ok := c.integer(n, what)
	if ok && (v < least || v > most) {
		c.diags.Errorf(c.start(n), "%s must be from %d to %d, not %d", what, least, most, v)
	} else if ok {
		return v
	}
	return -1
}

// integer returns the value of a constant expression, by lowering it.
func (c *checker) integer(n parse.ID, what string) (int64, bool) {
	if node := &c.Nodes[n]; node.Kind == syntax.Int && node.Name == 0 && node.Value() < 1<<63 {
		return int64(node.Value()), true
	}
	c.within(&item{pos: c.start(n)}, c.scope, func() {
		if t := c.check(n, expectation{}); t != invalid && !t.isInteger() {
			c.diags.Errorf(c.start(n), "%s must be an integer, not '%s'", what, c.name(t))
		}
	})
	lane, ok := c.fold(n, what)
	return int64(lane), ok
}

// fold returns the value of a scalar expression that is already checked.
func (c *checker) fold(n parse.ID, what string) (uint64, bool) {
	switch node, literal := &c.Nodes[n], c.bareNumber(n); {
	case node.Kind == syntax.Bool:
		return constant.FromBool(node.Op == syntax.True), true
	case literal == n:
		return node.Value(), node.Kind == syntax.Int
	case literal != 0:
		return -c.Nodes[literal].Value(), c.Nodes[literal].Kind == syntax.Int
	case c.diags.HasErrors():
		return 0, false
	}
	if c.folds == nil {
		c.folds = newLowerer(c.Program, stage.None, false)
		c.folds.onlyFolds = true
	}
	value, ok := c.folds.folded(n, c.typeOf(n), what)
	if !ok || !value.Type.IsScalar() {
		return 0, false
	}
	return value.Lanes[0], true
}

// newVariable adds a variable that declareBound brings into scope.
func (c *checker) newVariable(n parse.ID, t ty) *variable {
	node, id := &c.Nodes[n], uint32(len(c.variables))
	c.variables = append(c.variables, variable{name: node.Name, t: t, pos: node.Pos, mutable: node.Op == syntax.Mut})
	c.bound = append(c.bound, id)
	c.facts[n] = fact{t: t, means: isVariable, ref: id}
	return &c.variables[id]
}

// declareBound makes the variables that patterns have bound since mark visible.
func (c *checker) declareBound(mark int) {
	for _, id := range c.bound[mark:] {
		v := &c.variables[id]
		if v.shadowed = c.visible[v.name]; v.shadowed >= c.bound[mark] {
			c.diags.Errorf(v.pos, "'%s' is bound twice", c.Names.Text(v.name))
		}
		c.visible[v.name], c.inScope = id, append(c.inScope, id)
	}
	c.bound = c.bound[:mark]
}

// leave ends the scope of the variables declared since inScope had the length mark.
func (c *checker) leave(mark int) {
	for i := len(c.inScope) - 1; i >= mark; i-- {
		v := &c.variables[c.inScope[i]]
		c.visible[v.name] = v.shadowed
	}
	c.inScope = c.inScope[:mark]
}

// use records that a node means an item, which the current function then depends on.
func (c *checker) use(n parse.ID, it *item) {
	c.facts[n].means, c.facts[n].ref = isItem, it.index
	if last := len(it.users) - 1; last < 0 || it.users[last] != c.owner {
		it.users = append(it.users, c.owner)
	}
}
