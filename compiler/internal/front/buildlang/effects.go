package buildlang

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/source"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/buildlang"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
)

// handleFacts describe one handle expression.
type handleFacts struct {
	clauses map[*item]parse.ID // by operation
	handles []*item
	// captures and performs are the outer variables and the effects that the clauses use.
	captures []uint32
	performs []*item

	first     uint32 // variables before this one are outside
	inClauses bool   // the clauses are being checked, to which the handler does not apply
	captured  map[uint32]bool
}

func (c *checker) declareEffects(f *item, paths []parse.ID) {
	for _, n := range paths {
		if name := c.Text(n); c.find(n, true) == nil && (name == "Gpu" || name == "Console") {
			continue // capabilities, which need no handler
		}
		if effect := c.findEffect(n); effect != nil && !slices.Contains(f.effects, effect) {
			f.effects = append(f.effects, effect)
		}
	}
}

func (c *checker) findEffect(n parse.ID) *item {
	effect := c.find(n, true)
	if effect == nil {
		c.notFound(n, "effect", true)
	} else if effect.kind != syntax.Effect {
		c.diags.Errorf(c.start(n), "expected an effect, found the %s '%s'", effect.describe(), effect.name)
		return nil
	}
	return effect
}

// findOperation returns the operation that a perform or a clause names, or nil after an error.
func (c *checker) findOperation(n parse.ID) *item {
	node := &c.Nodes[n]
	effect := c.findEffect(node.A)
	if effect == nil {
		return nil
	}
	operation := effect.members[key{name: node.Name}]
	if operation == nil {
		c.diags.Errorf(node.Pos, "the effect '%s' has no operation '%s'", effect.name, c.Text(n)).Suggest(c.Text(n), effect.memberNames(nil, false))
		return nil
	}
	c.declareFunction(operation)
	c.use(n, operation)
	return operation
}

func (c *checker) perform(n parse.ID) ty {
	operation := c.findOperation(n)
	if operation == nil {
		return invalid
	}
	c.require(operation.parent, c.Nodes[n].Pos)
	c.arguments(n, operation, c.List(n), 0)
	return operation.t
}

// require checks that a handler around pos, or the function's signature, covers an effect.
func (c *checker) require(effect *item, pos source.Pos) {
	for _, h := range slices.Backward(c.handlers) {
		if h.inClauses && !slices.Contains(h.performs, effect) {
			h.performs = append(h.performs, effect)
		}
	}
	covers := func(h *handleFacts) bool { return !h.inClauses && slices.Contains(h.handles, effect) }
	if !slices.ContainsFunc(c.handlers, covers) && !slices.Contains(c.owner.effects, effect) {
		c.diags.Errorf(pos, "the effect '%s' is neither handled nor declared", effect.name).
			Notef(c.owner.pos, "help: add '~ %s' to this signature, or use 'handle { ... } with { ... }'", effect.name)
	}
}

// capture notes the use of a variable by the clauses around the current expression.
func (c *checker) capture(variable uint32) {
	for _, h := range c.handlers {
		if h.inClauses && variable < h.first && !h.captured[variable] {
			h.captured[variable], h.captures = true, append(h.captures, variable)
		}
	}
}

func (c *checker) handle(n parse.ID, want expectation) ty {
	h := &handleFacts{clauses: map[*item]parse.ID{}, first: uint32(len(c.variables)), inClauses: true, captured: map[uint32]bool{}}
	c.handles[n], c.handlers = h, append(c.handlers, h)
	errors := c.diags.ErrorCount()
	for _, clause := range c.List(n) {
		operation := c.findOperation(clause)
		switch {
		case operation == nil:
			continue
		case h.clauses[operation] != 0:
			c.diags.Errorf(c.Nodes[clause].Pos, "'%s' is handled twice", operation.name).Notef(c.Nodes[h.clauses[operation]].Pos, "the first clause is here")
		case !slices.Contains(h.handles, operation.parent):
			h.handles = append(h.handles, operation.parent)
		}
		h.clauses[operation] = clause
		c.checkClause(clause, operation)
	}
	h.inClauses = false
	t := invalid
	if len(h.clauses) == c.Nodes[n].List.Len() || c.diags.ErrorCount() == errors {
		t = c.storable(c.check(c.Nodes[n].A, want), c.Nodes[n].Pos)
	}
	c.handlers = c.handlers[:len(c.handlers)-1]
	return t
}

func (c *checker) checkClause(n parse.ID, operation *item) {
	node, patterns := &c.Nodes[n], c.List(n)
	if len(patterns) != len(operation.params) {
		c.wrongCount(n, operation.name, len(operation.params), len(patterns)).Notef(operation.pos, "it is defined here")
		return
	}
	outer, mark, bound := c.body, len(c.inScope), len(c.bound)
	for i, pattern := range patterns {
		c.bindAlways(pattern, operation.params[i].t, operation.params[i].mutable)
	}
	c.declareBound(bound)
	c.clause, c.loop = operation, nil
	c.result = expectation{operation.t, operation.pos, "expected because the operation gives that type"}
	c.allowResume(node.B)
	c.check(node.B, c.result)
	c.leave(mark)
	c.body = outer
}

// allowResume marks each resume that is the last thing a clause does.
func (c *checker) allowResume(n parse.ID) {
	switch node := &c.Nodes[n]; node.Kind {
	case syntax.Resume:
		c.facts[n].ref = 1
	case syntax.Statement:
		c.allowResume(node.A)
	case syntax.Block:
		if statements := c.List(n); node.A == 0 && len(statements) > 0 {
			c.allowResume(statements[len(statements)-1])
		} else {
			c.allowResume(node.A)
		}
	case syntax.If:
		c.allowResume(node.B)
		c.allowResume(node.C)
	case syntax.Match:
		for _, arm := range c.List(n) {
			c.allowResume(c.Nodes[arm].C)
		}
	}
}

func (c *checker) resume(n parse.ID) ty {
	switch pos := c.Nodes[n].Pos; {
	case c.clause == nil:
		c.diags.Errorf(pos, "'resume' is outside any handler's clause")
	case c.facts[n].ref == 0:
		c.diags.Errorf(pos, "'resume' must be the last thing that its clause does").
			Notef(0, "effects become plain calls, so a clause cannot store 'resume', repeat it or go on after it")
	default:
		c.giveBack(n)
		return never
	}
	return invalid
}
