package buildlang

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/buildlang"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A sink is where the value of an expression goes: into a local, or if there is none
// out of the function. The zero sink drops the value.
type sink struct {
	t     ty
	local ir.LocalID
}

func (l *lowerer) resultSink() sink {
	if t := l.current.item.t; t != unit {
		return sink{t: t}
	}
	return sink{}
}

// into adds the statements that evaluate an expression and deliver its value. Passing the
// sink down lets each branch return or assign for itself, as a person would write it.
func (l *lowerer) into(n parse.ID, to sink) {
	node, outer := &l.Nodes[n], l.b.Pos
	l.b.Pos = node.Pos
	l.depth++
	switch f := &l.facts[n]; {
	case node.Kind == syntax.Block:
		if l.statements(n); node.A != 0 {
			l.into(node.A, to)
		}
	case node.Kind == syntax.If:
		l.branch(n, to)
	case node.Kind == syntax.Match:
		l.match(n, to)
	case node.Kind == syntax.Handle:
		l.handle(n, to)
	case node.Kind == syntax.While:
		l.loop(n, sink{}, func() { l.b.For(ir.Block{}, l.as(node.A, boolean), ir.Block{}, l.loopBody(node.B)) })
	case node.Kind == syntax.Loop:
		l.loop(n, to, func() { l.b.For(ir.Block{}, 0, ir.Block{}, l.loopBody(node.B)) })
	case node.Kind == syntax.For:
		l.loop(n, sink{}, func() { l.forEach(n) })
	case node.Kind == syntax.Jump || node.Kind == syntax.Resume:
		l.jump(n)
	case node.Kind == syntax.Assign:
		l.assign(n)
	case f.means == isSpecial && (f.t == unit || f.t == never):
		l.specialEffect(n, special(f.ref))
	case (node.Kind == syntax.Borrow || node.Kind == syntax.Cast) && (f.t == unit || f.t == never):
		l.into(node.A, sink{})
	case to.local != 0:
		l.b.Store(l.b.Local(to.local), l.as(n, to.t))
	case to.t != invalid:
		l.b.Return(l.as(n, to.t))
	case node.Kind != syntax.Tuple || f.t != unit:
		l.drop(l.expr(n))
	}
	l.depth--
	l.b.Pos = outer
}

// drop evaluates an expression only for what it does.
func (l *lowerer) drop(e ir.ExprID) {
	if l.b.F.Exprs[e].IsPlace() {
		l.b.Pin(e)
	} else {
		l.b.Eval(e)
	}
}

// isSimple reports whether a block, or an if with an else, is made only of expressions.
func (l *lowerer) isSimple(n parse.ID) bool {
	switch node := &l.Nodes[n]; {
	case l.facts[n].t == never:
		return false
	case node.Kind == syntax.Block:
		return node.List.Len() == 0 && l.isSimple(node.A)
	case node.Kind == syntax.If:
		return l.isSimple(node.B) && l.isSimple(node.C)
	default:
		return node.Kind < syntax.Block || node.Kind == syntax.Perform
	}
}

// controlValue returns the value of a block, an if, a match, a loop or a handle.
func (l *lowerer) controlValue(n parse.ID) ir.ExprID {
	node, t, mark := &l.Nodes[n], l.facts[n].t, l.b.Begin()
	switch {
	case node.Kind == syntax.Block:
		l.statements(n)
		return l.b.Do(mark, l.as(node.A, t))
	case node.Kind == syntax.If && l.isSimple(n):
		return l.b.Ternary(l.as(node.A, boolean), l.as(node.B, t), l.as(node.C, t))
	}
	result := l.b.Var("", l.irType(t), 0)
	l.into(n, sink{t, result})
	return l.b.Do(mark, l.b.Local(result))
}

func (l *lowerer) statements(block parse.ID) {
	for _, n := range l.List(block) {
		switch node := &l.Nodes[n]; {
		case node.Kind <= syntax.Effect:
		case node.Kind == syntax.Let:
			l.b.Pos = node.Pos
			l.let(node.A, node.C)
		case node.Kind == syntax.Statement:
			l.into(node.A, sink{})
		default:
			l.into(n, sink{})
		}
	}
}

func (l *lowerer) let(pattern, value parse.ID) {
	name, f, t := l.boundName(pattern), &l.facts[pattern], l.facts[pattern].t
	isShared := l.facts[value].means == isSpecial && special(l.facts[value].ref) == workgroupArray
	switch {
	case isShared:
		l.bindPlace(pattern, l.sharedArray(value, name))
	case l.Nodes[pattern].Kind == syntax.Wildcard:
		l.into(value, sink{})
	case name == "":
		l.destructure(pattern, l.snapshot(l.as(value, t)))
	case l.variables[f.ref].borrows || l.isBorrowed(t):
		place := l.value(value)
		if !l.b.F.Exprs[place].IsPlace() {
			place = l.snapshot(place)
		}
		l.b.Pin(place)
		l.bindPlace(pattern, place)
	case t != unit && l.Nodes[value].Kind > syntax.Block && l.facts[value].t != never && !l.isSimple(value):
		local := l.b.Var(name, l.irType(t), 0)
		l.into(value, sink{t, local})
		l.bind(f.ref, binding{local: local})
	default:
		l.declareVariable(pattern, l.as(value, t))
	}
}

// declareVariable gives the variable of a Binding its first value. A second name for a
// built-in id or for fixed text is no new variable, so that their uses can be traced.
func (l *lowerer) declareVariable(pattern parse.ID, value ir.ExprID) {
	id := l.facts[pattern].ref
	v, e := &l.variables[id], &l.b.F.Exprs[value]
	isID := e.Kind == ir.GlobalRef && e.Global() == l.builtins[intrinsic.GlobalInvocationID]
	if !v.mutable && (isID || (v.t == str || l.folding) && l.b.IsConstant(value)) {
		l.bind(id, binding{expr: value})
		return
	}
	l.bind(id, binding{local: l.b.Let(l.Names.Text(v.name), value)})
}

func (l *lowerer) branch(n parse.ID, to sink) {
	node := &l.Nodes[n]
	condition, mark := l.as(node.A, boolean), l.b.Begin()
	l.into(node.B, to)
	then := l.b.End(mark)
	if node.C != 0 {
		l.into(node.C, to)
	}
	l.b.If(condition, then, l.b.End(mark))
}

// forEach runs a counter over a range, or over the indices of an array.
func (l *lowerer) forEach(n parse.ID) {
	node := &l.Nodes[n]
	w := l.walkOf(node.B)
	var first, end, array ir.ExprID
	over, name := &l.Nodes[w.over], l.boundName(node.A)
	if t := l.facts[w.over].t; over.Kind == syntax.Range {
		first = l.snapshot(l.as(over.A, t))
		end = l.bound(over.B, t)
	} else {
		if w.borrows {
			array = l.value(w.over)
			l.b.Pin(array)
		} else {
			array = l.stable(w.over)
		}
		first, end = l.b.Uint(0), l.snapshot(l.length(l.b.Copy(array)))
	}
	isCounter := array == 0 && name != "" && !l.variables[l.facts[node.A].ref].mutable
	if !isCounter {
		name = "i"
	}
	counter, head := l.loopHead(w, name, first, end, over.Kind == syntax.Range && over.Op == parse.DotDotEqual)
	mark := l.b.Begin()
	element := node.A
	if w.counted {
		l.destructure(l.List(node.A)[0], l.b.Local(counter))
		element = l.List(node.A)[1]
	}
	switch {
	case w.borrows:
		l.bindPlace(element, l.b.Index(array, l.b.Local(counter)))
	case isCounter:
		l.bind(l.facts[node.A].ref, binding{local: counter})
	case array != 0:
		l.destructure(element, l.b.Index(array, l.b.Local(counter)))
	default:
		l.destructure(node.A, l.b.Local(counter))
	}
	l.b.Keep(l.b.F.List(l.loopBody(node.C))...)
	head.Body = l.b.End(mark)
	l.b.Add(head)
}

// bound evaluates the end of a range once.
func (l *lowerer) bound(n parse.ID, t ty) ir.ExprID {
	if l.facts[n].t != never && l.irType(l.facts[n].t) == l.irType(t) {
		return l.stable(n)
	}
	return l.snapshot(l.as(n, t))
}

// loopHead returns a For without its body. No counter is ever stepped past its type's range and then tested.
func (l *lowerer) loopHead(w walk, name string, first, end ir.ExprID, inclusive bool) (counter ir.LocalID, head ir.Stmt) {
	b, t := &l.b, l.b.F.Type(first)
	within := parse.Less
	if inclusive {
		within = parse.LessEqual
	}
	head.Kind = ir.For
	if v, known := b.Constant(end); w.step == 0 && !w.backward && (!inclusive || known && v.Lanes[0] != largest(t)) {
		head.Init = b.Block(func() { counter = b.Var(name, t, first) })
		head.Expr = b.Binary(within, b.Local(counter), end)
		head.Tail = b.Block(func() { b.Eval(b.IncDec(intrinsic.Add, ir.Postfix, b.Local(counter))) })
		return counter, head
	}
	step := b.Uint(1)
	if w.step != 0 {
		if step = l.snapshot(l.as(w.step, u32)); b.IsConstant(step) {
			l.checkStep(w.step, step)
		}
	}
	more, last := b.Var("more", types.Bool, b.Binary(within, b.Copy(first), b.Copy(end))), end
	if !inclusive {
		last = l.snapshot(b.Binary(parse.Minus, end, b.Number(t, 1)))
	}
	start, op := first, intrinsic.Add
	if w.backward {
		start, op = last, intrinsic.Sub
	}
	head.Init = b.Block(func() { counter = b.Var(name, t, start) })
	head.Expr = b.Value(b.Local(more))
	head.Tail = b.Block(func() {
		high, low := last, b.Local(counter)
		if w.backward {
			high, low = low, first
		}
		left := b.Convert(max(t.Unsigned(), types.U32), b.Convert(t.Unsigned(), b.Binary(parse.Minus, high, low)))
		b.Store(b.Local(more), b.Binary(parse.GreaterEqual, left, b.Convert(b.F.Type(left), b.Copy(step))))
		b.Eval(b.Compound(op, b.Local(counter), b.Convert(t, step)))
	})
	return counter, head
}

func (l *lowerer) checkStep(n parse.ID, step ir.ExprID) {
	if v, _ := l.b.M.ConstantInt(l.b.F, step); v == 0 {
		l.errorf(l.start(n), "a step of zero never ends the loop")
	}
}
