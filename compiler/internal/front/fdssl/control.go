package fdssl

import (
	"cmp"

	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/fdssl"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// unused is the hint for an expression whose value nothing takes.
const unused = types.Void

// statements lowers a block, or one expression, in the current scope, and returns the last value.
func (w *walker) statements(n parse.ID, hint types.ID) ir.ExprID {
	if w.Nodes[n].Kind != syntax.Block {
		return w.flow(n, hint)
	}
	list := w.List(n)
	for i, id := range list {
		if i == len(list)-1 {
			return w.flow(id, hint)
		}
		w.drop(w.flow(id, unused))
	}
	return 0
}

func (w *walker) drop(e ir.ExprID) {
	if e != 0 && w.b.F.Exprs[e].Kind != ir.LocalRef {
		w.b.Eval(e)
	}
}

// declaration gives the new variable as its value, for a block that ends with it.
func (w *walker) declaration(n parse.ID) ir.ExprID {
	node, want := &w.Nodes[n], expectation{}
	if node.A != 0 {
		want = expectation{w.typeNamed(node.A), w.Nodes[node.A].Pos, "expected because of this type"}
	}
	value := w.check(node.B, want)
	if node.A == 0 {
		want.t = w.b.F.Type(value)
	}
	v := &variable{name: node.Name, kind: letVariable, pos: node.Pos}
	if node.Op == syntax.Mut {
		v.kind = mutVariable
	} else if node.Op == syntax.Const {
		v.kind = constVariable
	}
	v.local = w.b.F.AddLocal(ir.Local{Name: w.Text(n), Type: want.t, Pos: node.Pos})
	w.b.Declare(v.local, value)
	w.declare(v)
	return w.place(v)
}

// An arm is one branch of an if, built but not yet placed.
type arm struct {
	node     parse.ID
	block    ir.Block
	value    ir.ExprID
	assigned []*variable
}

func (w *walker) arm(n parse.ID, hint types.ID) arm {
	mark, assigned := w.b.Begin(), len(w.assigned)
	value := w.flow(n, hint)
	return arm{n, w.b.End(mark), value, w.forget(assigned)}
}

func (w *walker) branch(n parse.ID, hint types.ID) ir.ExprID {
	node := &w.Nodes[n]
	condition := w.check(node.A, expectation{types.Bool, 0, "the condition of an 'if' is a Bool"})
	arms, first := [2]arm{{node: node.B}, {node: node.C}}, 0
	if l, r := w.literals[node.B], w.literals[node.C]; l != notLiteral && (r == notLiteral || r > l) {
		first = 1 // so that a literal can follow the other branch
	}
	arms[first] = w.arm(arms[first].node, hint)
	t := w.b.F.Type(arms[first].value)
	if hint != unused && t != types.Invalid {
		hint = t
	}
	other := &arms[1-first]
	*other = w.arm(other.node, hint)
	w.assignedInBoth(arms[0].assigned, arms[1].assigned)
	if hint != unused && t != types.Invalid && other.value != 0 {
		other.value = w.coerce(other.value, other.node, expectation{t, w.start(w.last(arms[first].node)), "expected because the other branch has that type"})
	}
	var result ir.LocalID
	switch hasValue := hint != unused && arms[0].value != 0 && arms[1].value != 0; {
	case condition == 0:
		return 0
	case hasValue && arms[0].block.Len+arms[1].block.Len == 0:
		return w.b.Ternary(condition, arms[0].value, arms[1].value)
	case hasValue:
		result = w.b.Var("", t, 0)
	}
	w.b.If(condition, w.deliver(arms[0], result), w.deliver(arms[1], result))
	if result == 0 {
		return 0
	}
	return w.b.Local(result)
}

func (w *walker) assignedInBoth(first, second []*variable) {
	inFirst := map[*variable]bool{}
	for _, v := range first {
		inFirst[v] = true
	}
	for _, v := range second {
		if inFirst[v] {
			w.store(v, 0, 0)
		}
	}
}

func (w *walker) deliver(a arm, result ir.LocalID) ir.Block {
	return w.b.Block(func() {
		if w.b.Keep(w.b.F.List(a.block)...); result == 0 {
			w.drop(a.value)
		} else {
			w.b.Store(w.b.Local(result), a.value)
		}
	})
}

// loop lowers for. A let of an existing name, directly in the body, is carried from each
// iteration to the next. The value is that of the last iteration, or of none the starting value.
func (w *walker) loop(n parse.ID, hint types.ID) ir.ExprID {
	node, scope := &w.Nodes[n], len(w.scope)
	defer w.leave(scope)
	count := w.integer(node.A, "the count of a 'for' is an integer")
	if count == 0 {
		count = w.b.Int(1)
	}
	times, isConstant := w.b.M.ConstantInt(w.b.F, count)
	count = w.b.Snapshot(w.b.Convert(types.I32, count))
	carried := w.carry(node.B, node.Name)
	var counter ir.LocalID
	init := w.b.Block(func() { counter = w.b.Var(cmp.Or(w.Text(n), "i"), types.I32, w.b.Int(0)) })
	if node.Name != 0 {
		w.declare(&variable{name: node.Name, kind: loopIndex, pos: node.Pos, local: counter})
	}
	mark, assigned := w.b.Begin(), len(w.assigned)
	value := w.statements(node.B, hint)
	if !isConstant || times < 1 {
		w.forget(assigned)
	}
	result, isCarried := w.loopResult(value, hint, carried)
	for _, c := range carried {
		if latest := w.visible[c.name]; latest != c && latest.local != 0 {
			if next := w.coerce(w.place(latest), node.B, expectation{w.b.F.Locals[c.local].Type, c.pos, "a loop carries this name, with its type"}); next != 0 {
				w.b.Store(w.b.Local(c.local), next)
			}
		}
	}
	body := w.b.End(mark)
	if result != 0 && !isCarried {
		w.b.Declare(result, w.startingValue(w.b.F.Locals[result].Type, carried))
	}
	step := w.b.Block(func() { w.b.Eval(w.b.IncDec(intrinsic.Add, ir.Postfix, w.b.Local(counter))) })
	w.b.For(init, w.b.Binary(parse.Less, w.b.Local(counter), count), step, body)
	if result == 0 {
		return 0
	}
	return w.b.Local(result)
}

// carry declares a copy of each variable that a loop's body binds again with the same type.
func (w *walker) carry(body parse.ID, index intern.ID) (carried []*variable) {
	if w.Nodes[body].Kind != syntax.Block {
		return nil
	}
	seen := map[intern.ID]bool{index: true}
	for _, id := range w.List(body) {
		node := &w.Nodes[id]
		if node.Kind != syntax.Declare || node.Op != syntax.Let || seen[node.Name] {
			continue
		}
		seen[node.Name] = true
		item := &w.Nodes[w.values[node.Name]]
		if w.visible[node.Name] == nil && item.Kind != syntax.Uniform && (item.Kind != syntax.Function || item.List.Len() > 0) {
			continue
		}
		start := w.read(id)
		if t := w.b.F.Type(start); t != types.Invalid && (node.A == 0 || w.typeNamed(node.A) == t) {
			v := &variable{name: node.Name, kind: letVariable, pos: node.Pos, local: w.b.Var(w.Text(id), t, start)}
			w.declare(v)
			carried = append(carried, v)
		}
	}
	return carried
}

// loopResult returns the local that holds a loop's value, if it has one: a carried variable, or a new one that is not declared yet.
func (w *walker) loopResult(value ir.ExprID, hint types.ID, carried []*variable) (result ir.LocalID, isCarried bool) {
	if value == 0 || hint == unused {
		w.drop(value)
		return 0, false
	}
	e := w.b.F.Exprs[value]
	for _, c := range carried {
		if e.Kind == ir.LocalRef && e.Local() == w.visible[c.name].local {
			return c.local, true
		}
	}
	result = w.b.F.AddLocal(ir.Local{Type: e.Type, Pos: w.b.Pos})
	w.b.Store(w.b.Local(result), value)
	return result, false
}

func (w *walker) startingValue(t types.ID, carried []*variable) ir.ExprID {
	for _, c := range carried {
		if w.b.F.Locals[c.local].Type == t {
			return w.b.Local(c.local)
		}
	}
	if w.size += w.sizeOf(t).lanes; w.tooLarge(w.b.Pos) {
		return 0
	}
	return w.b.Zero(t)
}
