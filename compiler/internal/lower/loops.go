package lower

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Headers describes what a target's loops can hold.
type Headers struct {
	// Comma allows several expressions, or several declarations of one type, in a for header.
	Comma bool
	// Continuing says that any statements can be a loop's step.
	Continuing bool
	// NoDoWhile turns every do loop into a for loop.
	NoDoWhile bool
	// Excluded, if set, reports whether the target writes an expression as more than one expression.
	Excluded Where
}

// LoopHeaders moves out of each loop's header what cannot be written there: the
// start to before the loop, and the step and a do loop's test into the body.
func LoopHeaders(m *ir.Module, h Headers) {
	misfits := func(f *ir.Func, s *ir.Stmt) bool { return s.IsLoop() && !(h.startFits(f, s.Init) && h.tailFits(f, s)) }
	rewriteStmts(m, misfits, func(b *ir.Builder, id ir.StmtID) {
		s := b.F.Stmts[id]
		for !h.startFits(b.F, s.Init) {
			b.Keep(b.F.List(s.Init)[0])
			s.Init.First, s.Init.Len = s.Init.First+1, s.Init.Len-1
		}
		if !h.tailFits(b.F, &s) {
			moveStep(b, &s)
		}
		b.F.Stmts[id] = s
		b.Keep(id)
	})
}

func (h Headers) tailFits(f *ir.Func, s *ir.Stmt) bool {
	if s.Kind == ir.DoWhile {
		return h.Continuing || s.Tail.Len == 0 && !h.NoDoWhile
	}
	return h.Continuing || h.stepFits(f, s.Tail)
}

func (h Headers) allows(f *ir.Func, s *ir.Stmt, kind ir.StmtKind) bool {
	return s.Kind == kind && (s.Expr == 0 || h.Excluded == nil || !h.Excluded(f, s.Expr))
}

func (h Headers) stepFits(f *ir.Func, block ir.Block) bool {
	return (h.Comma || block.Len <= 1) &&
		!slices.ContainsFunc(f.List(block), func(id ir.StmtID) bool { return !h.allows(f, &f.Stmts[id], ir.Eval) })
}

// maxHeaderDeclarations keeps the search for a start that fits linear.
const maxHeaderDeclarations = 8

func (h Headers) startFits(f *ir.Func, block ir.Block) bool {
	if block.Len > maxHeaderDeclarations {
		return false
	}
	if h.stepFits(f, block) {
		return true
	}
	var first *ir.Local
	for _, id := range f.List(block) {
		s := &f.Stmts[id]
		if !h.allows(f, s, ir.Declare) {
			return false
		}
		l := &f.Locals[s.Local()]
		if first == nil {
			first = l
		} else if !h.Comma || s.Expr == 0 || !l.Type.IsNumeric() || !first.Written ||
			l.Type != first.Type || l.Precision != first.Precision || l.Flags != first.Flags {
			return false
		}
	}
	return true
}

// moveStep makes s a For whose step is at the end of its body or, if the body
// continues, at the start of every round but the first.
func moveStep(b *ir.Builder, s *ir.Stmt) {
	f, old := b.F, *s
	step := func() {
		b.Keep(f.List(old.Tail)...)
		if old.Kind == ir.DoWhile && !f.Jumps(old.Tail) {
			b.BreakUnless(old.Expr)
		}
	}
	s.Kind, s.Tail = ir.For, ir.Block{}
	if old.Kind == ir.DoWhile {
		s.Expr = 0
	}
	if len(jumpsOut(f, old.Body, ir.Continue, nil)) == 0 {
		s.Body = b.Block(func() {
			if b.Keep(f.List(old.Body)...); !f.Jumps(old.Body) {
				step()
			}
		})
		return
	}
	again := b.Var("again", types.Bool, b.Bool(false))
	s.Body = b.Block(func() {
		b.If(b.Local(again), b.Block(step), ir.Block{})
		b.Store(b.Local(again), b.Bool(true))
		if s.Expr != 0 {
			b.BreakUnless(s.Expr)
		}
		b.Keep(f.List(old.Body)...)
	})
	s.Expr = 0
}
