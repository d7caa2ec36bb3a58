package pass

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Order makes every reachable function ordered, unaliased and shallow, as package
// ir defines those words, and changes no index. It settles evaluation order once,
// so that no target's own order matters:
//
//	r = pair(i, ++i);    becomes    int t = i; ++i; r = pair(t, i);
func Order(m *ir.Module) {
	o := orderer{Builder: ir.NewBuilder(m, nil), ordered: make([]bool, len(m.Funcs))}
	for _, id := range calleesFirst(m, roots(m)) {
		o.function(m.Funcs[id])
		o.ordered[id] = true
	}
}

type orderer struct {
	*ir.Builder
	ordered []bool
	// effects covers the nodes that the function had at the start. Later ones have none.
	effects  []effects
	copiedIn []copiedIn
}

func (o *orderer) function(f *ir.Func) {
	o.F = f
	o.effects = slices.Grow(o.effects[:0], len(f.Exprs))[:len(f.Exprs)]
	if f.Flags &^= ir.Effectful; f.Flags&ir.MayStop != 0 {
		f.Flags |= ir.Effectful
	}
	f.Body = o.block(f.Body)
	if f.Result == types.Void || f.Declares != 0 || f.Jumps(f.Body) {
		return
	}
	o.Pos = f.Pos
	f.Body = o.Block(func() {
		o.Keep(f.List(f.Body)...)
		o.Return(o.anyValue(f.Result))
	})
}

// anyValue returns a value for where the language leaves one undefined.
func (o *orderer) anyValue(t types.ID) ir.ExprID {
	if o.M.Types.Contains(t, func(t types.ID) bool { return t.IsPointer() || t.IsArray() }) {
		return o.Value(o.Local(o.Var("", t, 0)))
	}
	return o.Zero(t)
}

func (o *orderer) block(block ir.Block) ir.Block {
	if block.Len == 0 {
		return block
	}
	mark := o.Begin()
	o.statements(block)
	return o.EndOver(mark, block)
}

func (o *orderer) statements(block ir.Block) {
	for i := range block.Len {
		id := o.F.Children[block.First+i]
		if o.statement(id); o.F.Stmts[id].Kind.IsJump() {
			return
		}
	}
}

func (o *orderer) statement(id ir.StmtID) {
	s := o.F.Stmts[id]
	o.Pos = s.Pos
	if s.Expr != 0 {
		o.analyze(s.Expr)
	}
	switch s.Kind {
	case ir.Eval:
		o.discard(s.Expr, id)
		return
	case ir.Declare, ir.Return:
		if s.Expr != 0 && o.F.Type(s.Expr) == types.Void {
			o.discard(s.Expr, 0)
			if s.Expr = 0; s.Kind == ir.Return && o.F.Result != types.Void {
				s.Expr = o.anyValue(o.F.Result)
			}
		}
		s.Expr = o.rootValue(s.Expr)
	case ir.For:
		if s.Init = o.block(s.Init); o.F.Jumps(s.Init) {
			o.Keep(o.F.List(s.Init)...)
			return
		}
		if o.effectsOf(s.Expr) != 0 {
			s.Body = o.Block(func() {
				o.BreakUnless(o.value(s.Expr))
				o.statements(s.Body)
			})
			s.Expr = 0
		} else {
			s.Body = o.block(s.Body)
		}
		s.Tail = o.block(s.Tail)
	case ir.DoWhile:
		s.Body = o.block(s.Body)
		s.Tail = o.Block(func() {
			o.statements(s.Tail)
			s.Expr = o.value(s.Expr)
		})
	default:
		if s.Kind == ir.Print || s.Kind.IsJump() && s.Kind != ir.Break && s.Kind != ir.Continue {
			o.F.Flags |= ir.Effectful
		}
		s.Expr = o.value(s.Expr)
		s.Body, s.Tail = o.block(s.Body), o.block(s.Tail)
	}
	o.F.Stmts[id] = s
	o.Keep(id)
}

func (o *orderer) effectsOf(id ir.ExprID) effects {
	if id == 0 || int(id) >= len(o.effects) {
		return 0
	}
	return o.effects[id]
}

// discard adds the statements that evaluate id for its effect alone. It reuses
// the Eval statement eval, if that is not zero.
func (o *orderer) discard(id ir.ExprID, eval ir.StmtID) {
	if o.effectsOf(id)&writes == 0 {
		return
	}
	f := o.F
	var copyOuts []ir.ExprID
	switch e := f.Exprs[id]; {
	case e.Kind == ir.Do:
		o.statements(f.Stmts[e.Imm].Body)
		if e.Args.Len > 0 {
			o.discard(f.Arg(id, 0), 0)
		}
		return
	case e.Kind == ir.Ternary:
		condition := o.value(f.Arg(id, 0))
		o.If(condition, o.discarding(f.Arg(id, 1)), o.discarding(f.Arg(id, 2)))
		return
	case e.Kind == ir.And || e.Kind == ir.Or:
		o.If(o.goesOn(e.Kind, o.value(f.Arg(id, 0))), o.discarding(f.Arg(id, 1)), ir.Block{})
		return
	case o.ownWrites(id) == 0:
		for i := range int(e.Args.Len) {
			o.discard(f.Arg(id, i), 0)
		}
		return
	case e.Kind == ir.Assign && e.Op() == 0:
		o.noteWrite(id)
		value := f.Arg(id, 1)
		f.SetArg(id, 0, o.settle(o.value(f.Arg(id, 0)), o.effectsOf(value)))
		f.SetArg(id, 1, o.rootValue(value))
	default:
		copyOuts = o.prepareWrite(id)
	}
	if eval != 0 {
		o.Keep(eval)
	} else {
		o.Pos = f.Exprs[id].Pos
		o.Eval(id)
	}
	o.evalAll(copyOuts)
}

func (o *orderer) discarding(id ir.ExprID) ir.Block { return o.Block(func() { o.discard(id, 0) }) }

func (o *orderer) evalAll(ids []ir.ExprID) {
	for _, id := range ids {
		o.Eval(id)
	}
}

// goesOn returns the condition under which And or Or evaluates its right operand.
func (o *orderer) goesOn(kind ir.ExprKind, left ir.ExprID) ir.ExprID {
	if kind == ir.Or {
		return o.Not(left)
	}
	return left
}
