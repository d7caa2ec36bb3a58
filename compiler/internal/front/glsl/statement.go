package glsl

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

func (c *checker) statement(id syntax.ID) {
	if c.diags.Full() {
		return
	}
	switch n := c.node(id); n.Kind {
	case syntax.Expression:
		c.evaluate(n.A)
	case syntax.Variables:
		c.localVariables(n, false)
	case syntax.Compound:
		body := c.scoped(id)
		c.b.Add(ir.Stmt{Kind: ir.Scope, Body: body, Pos: n.Pos})
	case syntax.If, syntax.For, syntax.While, syntax.DoWhile, syntax.Switch:
		c.controlFlow(n)
	case syntax.Attributed:
		c.attributed(n)
	case syntax.Jump:
		c.jump(n)
	case syntax.Case:
		c.errorf(n.Pos, "a case label must be directly inside a switch")
	case syntax.Precision:
		c.precisionStatement(n)
	case syntax.Block:
		c.errorf(n.Pos, "a block can only be declared at global scope")
	case syntax.Prototype:
		if c.env.ES || c.env.Version > 110 && !c.env.Vulkan {
			c.errorf(n.Pos, "a function can only be declared at global scope")
		}
		c.functionDeclaration(n)
	case syntax.Bad:
		c.returned = true // it may have been a return
	}
}

// evaluate checks an expression whose value is not used.
func (c *checker) evaluate(id syntax.ID) {
	var room [4]syntax.ID
	parts := room[:0]
	for ; c.node(id).Kind == syntax.Sequence; id = c.node(id).A {
		parts = append(parts, c.node(id).B)
	}
	for _, id := range slices.Backward(append(parts, id)) {
		c.discard(c.expr(id))
	}
}

// discard evaluates x for its effects alone.
func (c *checker) discard(x operand) {
	f := c.b.F
	for e := x.expr; x.valid(); e = f.Arg(e, 0) {
		switch expr := &f.Exprs[e]; expr.Kind {
		case ir.Const, ir.Text, ir.LocalRef, ir.GlobalRef:
			return
		case ir.Index:
			// What is indexed may be something that cannot be loaded, such as a block.
			c.discard(operand{expr: f.Arg(e, 0), typ: x.typ, pos: x.pos})
			c.discard(operand{expr: f.Arg(e, 1), typ: x.typ, pos: x.pos})
			return
		case ir.Member, ir.Swizzle, ir.Load, ir.Deref:
		default:
			c.b.Pos = x.pos
			c.b.Eval(e)
			return
		}
	}
}

// scoped checks a statement in a scope of its own, and returns its IR.
func (c *checker) scoped(id syntax.ID) ir.Block {
	c.openScope()
	block := c.unscoped(id)
	c.closeScope()
	return block
}

// unscoped checks a statement whose braces, if any, open no scope, and returns its IR.
func (c *checker) unscoped(id syntax.ID) ir.Block {
	mark := c.b.Begin()
	if n := c.node(id); n.Kind == syntax.Compound {
		for id := n.A; id != 0; id = c.node(id).Next {
			c.statement(id)
		}
	} else if id != 0 {
		c.statement(id)
	}
	return c.b.End(mark)
}

// condition checks that x is a bool, and returns its value; what is like "the condition of 'if'".
func (c *checker) condition(x operand, what string) ir.ExprID {
	if c.excuseRead(&x); !c.readable(&x) {
		return 0
	}
	if x.typ != types.Bool {
		m := c.diags.Errorf(x.pos, "%s must be bool, not %s", what, c.typeName(x.typ))
		if x.typ.IsBool() {
			m.Notef(0, "any() and all() turn a vector into one bool")
		}
		return 0
	}
	return c.b.Value(x.expr)
}

func (c *checker) controlFlow(n *syntax.Node) ir.StmtID {
	s := ir.Stmt{Pos: n.Pos}
	switch n.Kind {
	case syntax.If:
		s.Kind, s.Expr = ir.If, c.condition(c.expr(n.A), "the condition of 'if'")
		c.flowDepth++
		s.Body, s.Tail = c.scoped(n.B), c.scoped(n.C)
		c.flowDepth--
	case syntax.Switch:
		return c.switchStatement(n)
	default:
		c.flowDepth, c.loops, c.breakable = c.flowDepth+1, c.loops+1, c.breakable+1
		c.loop(&s, n)
		c.flowDepth, c.loops, c.breakable = c.flowDepth-1, c.loops-1, c.breakable-1
	}
	return c.b.Add(s)
}

func (c *checker) loop(s *ir.Stmt, n *syntax.Node) {
	const what = "a loop's condition"
	if n.Kind == syntax.DoWhile {
		s.Kind, s.Body = ir.DoWhile, c.scoped(n.D)
		c.inLoopHead = true
		s.Expr, c.inLoopHead = c.condition(c.expr(n.B), what), false
		return
	}
	s.Kind = ir.For
	c.openScope()
	mark := c.b.Begin()
	if n.A != 0 {
		c.statement(n.A)
	}
	c.inLoopHead = true
	if test := c.node(n.B); test.Kind == syntax.Variables {
		s.Expr = c.condition(c.declaredCondition(test), what)
	} else if n.B != 0 {
		s.Expr = c.condition(c.expr(n.B), what)
	}
	s.Init = c.b.End(mark)
	if n.C != 0 {
		c.evaluate(n.C)
		s.Tail = c.b.End(mark)
	}
	c.inLoopHead = false
	if c.since(130, 100) {
		s.Body = c.unscoped(n.D)
	} else {
		s.Body = c.scoped(n.D)
	}
	c.closeScope()
}

// declaredCondition turns "bool b = x" into a declaration before the loop and the condition "b = x".
func (c *checker) declaredCondition(n *syntax.Node) operand {
	first, mark := len(c.hoisted), c.b.Begin()
	c.localVariables(n, true)
	stores := c.b.End(mark)
	c.declareHoisted(first)
	if stores.Len == 0 {
		return c.name(c.node(n.C))
	}
	return c.result(c.b.F.Stmts[c.b.F.List(stores)[0]].Expr, n.Pos, runTime)
}

func (c *checker) declareHoisted(first int) {
	for _, local := range c.hoisted[first:] {
		c.b.Declare(local, 0)
	}
	c.hoisted = c.hoisted[:first]
}

func (c *checker) attributed(n *syntax.Node) {
	inner := c.node(n.B)
	isLoop := inner.Kind == syntax.For || inner.Kind == syntax.While || inner.Kind == syntax.DoWhile
	if !isLoop && inner.Kind != syntax.If && inner.Kind != syntax.Switch {
		c.errorf(n.Pos, "only a loop, 'if' or 'switch' can have attributes")
		c.statement(n.B)
		return
	}
	c.require(&flowAttributes, n.Pos, "an attribute")
	hint := ir.NoHint
	for id := n.A; id != 0; id = c.node(id).Next {
		switch name := c.text(c.node(id).Name); {
		case isLoop && name == "unroll":
			hint = ir.Unroll
		case isLoop && (name == "dont_unroll" || name == "loop"):
			hint = ir.DontUnroll
		case !isLoop && name == "flatten":
			hint = ir.Flatten
		case !isLoop && (name == "dont_flatten" || name == "branch"):
			hint = ir.DontFlatten
		case isLoop && isLoopAdvice(name):
		default:
			c.diags.Warnf(c.node(id).Pos, "the attribute '%s' means nothing on this statement", name)
		}
	}
	id := c.controlFlow(inner)
	c.b.F.Stmts[id].Hint = hint
}

// isLoopAdvice reports whether an attribute is one of those that a compiler is free to ignore, as we do.
func isLoopAdvice(name string) bool {
	switch name {
	case "dependency_infinite", "dependency_length", "min_iterations", "max_iterations", "iteration_multiple", "peel_count", "partial_count":
		return true
	}
	return false
}

func (c *checker) jump(n *syntax.Node) {
	c.b.Pos = n.Pos
	switch n.Keyword {
	case syntax.KwReturn:
		c.returnStatement(n)
	case syntax.KwBreak:
		if c.breakable == 0 {
			c.errorf(n.Pos, "'break' must be inside a loop or a switch")
		}
		c.b.Jump(ir.Break)
	case syntax.KwContinue:
		if c.loops == 0 {
			c.errorf(n.Pos, "'continue' must be inside a loop")
		}
		c.b.Jump(ir.Continue)
	default:
		text := c.text(n.Name)
		c.requireWord(statementWord(text).gate, n.Pos, text)
		if n.Keyword == syntax.KwDemote {
			c.b.Eval(c.b.Intrinsic(intrinsic.Demote, 0, types.Void))
			return
		}
		c.b.Jump([...]ir.StmtKind{ir.Discard, 0, ir.TerminateInvocation, ir.TerminateRay, ir.IgnoreIntersection}[n.Keyword-syntax.KwDiscard])
	}
}

func (c *checker) returnStatement(n *syntax.Node) {
	f := c.b.F
	c.returned = true
	var x operand
	switch {
	case n.A == 0 && f.Result != types.Void && f.Result != types.Invalid:
		c.errorf(n.Pos, "'%s' must return %s", f.Name, c.typeName(f.Result))
	case n.A == 0:
	case f.Result == types.Void:
		if x := c.expr(n.A); x.valid() {
			c.errorf(n.Pos, "'%s' is void, so it cannot return a value", f.Name)
		}
	default:
		x = c.expr(n.A)
		c.excuseRead(&x)
		from := x.typ
		if c.coerce(&x, f.Result, "the result of", c.functions[c.current].name) && from != f.Result {
			c.requireInOpenGL(&pack420, x.pos, "converting a returned value implicitly")
		}
	}
	c.b.Pos = n.Pos
	c.b.Return(x.expr)
}
