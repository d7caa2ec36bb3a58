package eval

import (
	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A compiler turns one function into closures.
type compiler struct {
	*Machine
	f  *ir.Func
	fn *function

	used, frameSize int // lanes of the frame
	depth, deepest  int // closures that call one another
}

// An outcome says where control goes after a statement.
type outcome uint8

const (
	next outcome = iota
	broke
	continued
	returned
)

type statement func(*thread) outcome

func (m *Machine) size(t types.ID) int {
	if t == types.Void {
		return 0
	}
	return m.types.Lanes(t)
}

// temporary reserves lanes of the frame until the current statement ends.
func (c *compiler) temporary(n int) (from, to int) {
	c.used += n
	c.frameSize = max(c.frameSize, c.used)
	return c.used - n, c.used
}

func (c *compiler) enter() {
	c.depth++
	c.deepest = max(c.deepest, c.depth)
}

func (c *compiler) leave() { c.depth-- }

func jump(o outcome) statement { return func(*thread) outcome { return o } }

func (c *compiler) statements(list []statement, b ir.Block) []statement {
	c.enter()
	defer c.leave()
	for _, id := range c.f.List(b) {
		used := c.used
		list = append(list, c.statement(&c.f.Stmts[id]))
		c.used = used
	}
	return list
}

func runAll(t *thread, list []statement) outcome {
	for _, s := range list {
		if o := s(t); o != next {
			return o
		}
	}
	return next
}

func (c *compiler) block(b ir.Block) statement {
	list := c.statements(nil, b)
	if len(list) == 1 {
		return list[0]
	}
	return func(t *thread) outcome { return runAll(t, list) }
}

func (c *compiler) statement(s *ir.Stmt) statement {
	switch s.Kind {
	case ir.Declare:
		return c.initialize(c.local(s.Local()), s.Expr)
	case ir.Eval:
		return c.effect(s.Expr)
	case ir.Scope:
		return c.block(s.Body)
	case ir.If:
		condition, then, otherwise := c.scalar(s.Expr), c.statements(nil, s.Body), c.statements(nil, s.Tail)
		return func(t *thread) outcome {
			if condition(t) != 0 {
				return runAll(t, then)
			}
			return runAll(t, otherwise)
		}
	case ir.For, ir.DoWhile:
		return c.loop(s)
	case ir.Switch:
		return c.choice(s)
	case ir.Print, ir.Fail:
		return c.print(s)
	case ir.Break:
		return jump(broke)
	case ir.Continue:
		return jump(continued)
	case ir.Return:
		if s.Expr == 0 {
			return jump(returned)
		}
		store := c.initialize(place{t: c.f.Result}, s.Expr)
		return func(t *thread) outcome {
			store(t)
			return returned
		}
	}
	stop := Error{Pos: s.Pos, Text: "the evaluator cannot run this statement"}
	switch s.Kind {
	case ir.Discard, ir.TerminateInvocation:
		stop.Text, stop.Discarded = "the fragment was discarded", true
	case ir.Unreachable:
		stop.Text = "reached code that must never run"
	}
	return func(t *thread) outcome {
		stopped := stop
		t.stop(&stopped)
		return returned
	}
}

// initialize sets a whole variable of the frame, to zero if there is no value.
func (c *compiler) initialize(p place, value ir.ExprID) statement {
	if value != 0 {
		return c.assign(p, c.operand(value))
	}
	from, to := p.offset, p.offset+c.size(p.t)
	return func(t *thread) outcome {
		clear(t.frame[from:to])
		return next
	}
}

func (c *compiler) loop(s *ir.Stmt) statement {
	start, body, tail := c.statements(nil, s.Init), c.statements(nil, s.Body), c.statements(nil, s.Tail)
	condition, pos, testFirst := fixed(1), s.Pos, s.Kind == ir.For
	if s.Expr != 0 {
		condition = c.scalar(s.Expr)
	}
	return func(t *thread) outcome {
		if o := runAll(t, start); o != next || testFirst && condition(t) == 0 {
			return o
		}
		for {
			t.step(pos)
			switch runAll(t, body) {
			case broke:
				return next
			case returned:
				return returned
			}
			runAll(t, tail)
			if condition(t) == 0 {
				return next
			}
		}
	}
}

// choice joins the bodies of a switch into one list, so that they fall through.
func (c *compiler) choice(s *ir.Stmt) statement {
	selector := c.scalar(s.Expr)
	var list []statement
	starts, otherwise := map[uint64]int{}, -1
	for _, id := range c.f.List(s.Body) {
		label := &c.f.Stmts[id]
		if label.Kind == ir.Default {
			otherwise = len(list)
		} else {
			starts[c.module.Consts[c.f.Exprs[label.Expr].Const()].Lanes[0]] = len(list)
		}
		list = c.statements(list, label.Body)
	}
	if otherwise < 0 {
		otherwise = len(list)
	}
	return func(t *thread) outcome {
		start, found := starts[selector(t)]
		if !found {
			start = otherwise
		}
		if o := runAll(t, list[start:]); o != broke {
			return o
		}
		return next
	}
}

func (c *compiler) effect(id ir.ExprID) statement {
	e := &c.f.Exprs[id]
	if e.Kind != ir.Assign && e.Kind != ir.IncDec {
		value := c.vector(id)
		return func(t *thread) outcome {
			value(t)
			return next
		}
	}
	target := c.locate(c.f.Arg(id, 0))
	if e.Op() == 0 {
		return c.assign(target, c.operand(c.f.Arg(id, 1)))
	}
	var change operand
	if e.Kind == ir.IncDec {
		change = literal(constant.Value{Type: e.Type.Scalar(), Lanes: []uint64{constant.FromInt(e.Type.Scalar(), 1)}})
	} else {
		change = c.operand(c.f.Arg(id, 1))
	}
	// The target's indices have no side effects, so they may be evaluated twice.
	return c.assign(target, c.apply(e.Op(), target.t, e.Pos, c.load(target), change))
}
