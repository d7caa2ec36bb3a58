package lower

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Fallthrough makes every case that has statements end in a jump. Cases that run
// into one another become one, which tests where it was entered, so no code is copied:
//
//	case 1: a();             case 1: case 2:
//	case 2: b(); break;          bool entered = x == 1; if (entered) { a(); } b(); break;
func Fallthrough(m *ir.Module) { rewriteKinds(m, removeFallthrough, ir.Switch) }

// arm is a run of labels with the statements that follow the last.
type arm struct {
	labels []ir.StmtID
	body   ir.Block
}

func armsOf(f *ir.Func, cases ir.Block) (arms []arm) {
	labels, first := slices.Clone(f.List(cases)), 0
	for i, id := range labels {
		if body := f.Stmts[id].Body; body.Len > 0 || i == len(labels)-1 {
			arms, first = append(arms, arm{labels[first : i+1], body}), i+1
		}
	}
	return arms
}

func (a arm) isDefault(f *ir.Func) bool {
	return slices.ContainsFunc(a.labels, func(id ir.StmtID) bool { return f.Stmts[id].Kind == ir.Default })
}

func removeFallthrough(b *ir.Builder, id ir.StmtID) {
	f := b.F
	arms := armsOf(f, f.Stmts[id].Body)
	selector := f.Stmts[id].Expr
	if len(arms) > 0 && slices.ContainsFunc(arms[:len(arms)-1], func(a arm) bool { return !f.Jumps(a.body) }) {
		selector = b.Snapshot(selector)
		f.Stmts[id].Expr = selector
	}
	for first, i := 0, 0; i < len(arms); i++ {
		last := arms[i]
		if i < len(arms)-1 && !f.Jumps(last.body) {
			continue
		}
		body := b.Block(func() {
			if first < i {
				guardArms(b, selector, arms[first:i+1])
			}
			b.Keep(f.List(last.body)...)
			// A branch that jumps either way does not satisfy every compiler.
			if last.body.Len == 0 || !f.Stmts[f.List(last.body)[last.body.Len-1]].Kind.IsJump() {
				b.Jump(ir.Break)
			}
		})
		f.Stmts[last.labels[len(last.labels)-1]].Body, first = body, i+1
	}
	b.Keep(id)
}

// guardArms takes the statements of all arms of a chain but the last, and adds each under a test.
func guardArms(b *ir.Builder, selector ir.ExprID, chain []arm) {
	var entered ir.LocalID
	for i, a := range chain[:len(chain)-1] {
		var test ir.ExprID
		switch {
		case a.isDefault(b.F):
			var later []ir.StmtID
			for _, next := range chain[i+1:] {
				later = append(later, next.labels...)
			}
			test = b.Not(matches(b, selector, later))
		case i > 0:
			test = b.Logical(ir.Or, b.Local(entered), matches(b, selector, a.labels))
		default:
			test = matches(b, selector, a.labels)
		}
		if i == 0 {
			entered = b.Var("entered", types.Bool, test)
		} else {
			b.Store(b.Local(entered), test)
		}
		b.If(b.Local(entered), a.body, ir.Block{})
		b.F.Stmts[a.labels[len(a.labels)-1]].Body = ir.Block{}
	}
}

// matches tests a selector against Case labels. Many labels make a balanced tree, which stays shallow.
func matches(b *ir.Builder, selector ir.ExprID, labels []ir.StmtID) ir.ExprID {
	if len(labels) == 1 {
		return b.Op(intrinsic.AllEqual, types.Bool, b.Copy(selector), b.Copy(b.F.Stmts[labels[0]].Expr))
	}
	split := len(labels) - 1
	if split > 8 {
		split /= 2
	}
	return b.Logical(ir.Or, matches(b, selector, labels[:split]), matches(b, selector, labels[split:]))
}

// SwitchToIf replaces each switch by a chain of branches. Where a case breaks
// early, the chain stands in a loop that runs once.
func SwitchToIf(m *ir.Module) {
	Fallthrough(m)
	rewriteKinds(m, func(b *ir.Builder, id ir.StmtID) {
		f := b.F
		selector := Share(b, f.Stmts[id].Expr)
		arms, breaks := armsOf(f, f.Stmts[id].Body), false
		var chain ir.Block
		for i := range arms {
			a := &arms[i]
			if f.Stmts[f.List(a.body)[a.body.Len-1]].Kind == ir.Break {
				a.body.Len--
			}
			if breaks = breaks || len(jumpsOut(f, a.body, ir.Break, nil)) > 0; a.isDefault(f) {
				chain = a.body
			}
		}
		for _, a := range slices.Backward(arms) {
			if !a.isDefault(f) {
				chain = b.Block(func() { b.If(matches(b, selector, a.labels), a.body, chain) })
			}
		}
		if !breaks {
			b.Add(ir.Stmt{Kind: ir.Scope, Body: chain})
			return
		}
		forwardContinues(b, chain, func() {
			eachElement(b, b.M.Types.ArrayOf(types.I32, 1), func(func() ir.ExprID) { b.Keep(f.List(chain)...) })
		})
	}, ir.Switch)
}

// SwitchContinues replaces each continue inside a switch by a break, and a test after the switch.
func SwitchContinues(m *ir.Module) {
	rewriteKinds(m, func(b *ir.Builder, id ir.StmtID) {
		forwardContinues(b, b.F.Stmts[id].Body, func() { b.Keep(id) })
	}, ir.Switch)
}

// forwardContinues makes the continues of a block break out of the statement that add adds around it, and continue from there.
func forwardContinues(b *ir.Builder, block ir.Block, add func()) {
	continues := jumpsOut(b.F, block, ir.Continue, nil)
	if len(continues) == 0 {
		add()
		return
	}
	flag := b.Var("continuing", types.Bool, b.Bool(false))
	for _, id := range continues {
		body := b.Block(func() {
			b.Store(b.Local(flag), b.Bool(true))
			b.Jump(ir.Break)
		})
		b.F.Stmts[id].Kind, b.F.Stmts[id].Body = ir.Scope, body
	}
	add()
	b.If(b.Local(flag), b.Block(func() { b.Jump(ir.Continue) }), ir.Block{})
}

// jumpsOut appends the Break or Continue statements that leave a block.
func jumpsOut(f *ir.Func, block ir.Block, kind ir.StmtKind, found []ir.StmtID) []ir.StmtID {
	for _, id := range f.List(block) {
		switch s := &f.Stmts[id]; {
		case s.Kind == kind:
			found = append(found, id)
		case !s.IsLoop() && (s.Kind != ir.Switch || kind != ir.Break):
			found = jumpsOut(f, s.Tail, kind, jumpsOut(f, s.Body, kind, found))
		}
	}
	return found
}
