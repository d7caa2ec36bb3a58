package buildlang

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/buildlang"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// maxNestedArms is how many arms form one chain of else-ifs, which the IR nests.
const maxNestedArms = 50

// match tests each arm in turn. Subjects here are expressions that are only ever copied.
func (l *lowerer) match(n parse.ID, to sink) {
	subject, arms := l.stable(l.Nodes[n].A), l.List(n)
	if len(arms) <= maxNestedArms {
		l.arms(arms, subject, to, nil)
		return
	}
	// Each chain runs only if those before it all failed.
	pending := l.b.Var("unmatched", types.Bool, l.b.Bool(true))
	for len(arms) > 0 {
		chain := arms[:min(len(arms), maxNestedArms)]
		var otherwise func()
		if arms = arms[len(chain):]; len(arms) > 0 {
			otherwise = func() { l.b.Store(l.b.Local(pending), l.b.Bool(true)) }
		}
		l.b.If(l.b.Local(pending), l.b.Block(func() {
			l.b.Store(l.b.Local(pending), l.b.Bool(false))
			l.arms(chain, subject, to, otherwise)
		}), ir.Block{})
	}
}

// arms adds a chain of tests. Without otherwise, one of them is known to succeed.
func (l *lowerer) arms(arms []parse.ID, subject ir.ExprID, to sink, otherwise func()) {
	if len(arms) == 0 {
		if otherwise != nil {
			otherwise()
		}
		return
	}
	arm := &l.Nodes[arms[0]]
	l.b.Pos = arm.Pos
	var condition ir.ExprID
	if len(arms) > 1 || arm.B != 0 || otherwise != nil {
		condition = l.test(arm.A, subject)
	}
	if arm.B != 0 {
		mark := l.b.Begin()
		l.destructure(arm.A, subject)
		condition = l.join(ir.And, condition, l.b.Do(mark, l.as(arm.B, boolean)))
	}
	body := func() {
		l.destructure(arm.A, subject)
		l.into(arm.C, to)
	}
	if condition == 0 {
		body()
		return
	}
	l.b.If(condition, l.b.Block(body), l.b.Block(func() { l.arms(arms[1:], subject, to, otherwise) }))
}

// join combines two conditions, of which zero is one that always holds.
func (l *lowerer) join(kind ir.ExprKind, left, right ir.ExprID) ir.ExprID {
	switch {
	case left != 0 && right != 0:
		return l.b.Logical(kind, left, right)
	case kind == ir.Or:
		return 0
	}
	return max(left, right)
}

// test returns the condition that a subject matches a pattern, or zero if it always does.
func (l *lowerer) test(n parse.ID, subject ir.ExprID) (condition ir.ExprID) {
	node, it := &l.Nodes[n], l.itemOf(n)
	compare := func(op parse.Token, bound parse.ID) ir.ExprID {
		if bound == 0 {
			return 0
		}
		return l.b.Binary(op, l.b.Copy(subject), l.as(bound, l.facts[n].t))
	}
	switch {
	case n == 0 || node.Kind == syntax.Wildcard || l.tooLarge():
		return 0
	case node.Kind == syntax.Binding:
		return l.test(node.A, subject)
	case node.Kind == syntax.Range && node.Op == parse.DotDot:
		return l.join(ir.And, compare(parse.GreaterEqual, node.A), compare(parse.Less, node.B))
	case node.Kind == syntax.Range:
		return l.join(ir.And, compare(parse.GreaterEqual, node.A), compare(parse.LessEqual, node.B))
	case node.Kind == syntax.Or:
		return l.anyOf(l.List(n), subject)
	case it != nil && it.kind == syntax.Variant:
		condition = l.b.Binary(parse.Equal, l.tagOf(subject), l.tag(it))
	case it != nil && it.kind == syntax.Constant, it == nil && node.Kind != syntax.Tuple && node.Kind != syntax.Array:
		return compare(parse.Equal, n)
	}
	l.subpatterns(n, func(i int, part parse.ID) {
		condition = l.join(ir.And, condition, l.test(part, l.partOf(n, subject, i)))
	})
	return condition
}

// anyOf joins the tests of alternatives in a balanced tree, so that it is shallow however many there are.
func (l *lowerer) anyOf(alternatives []parse.ID, subject ir.ExprID) ir.ExprID {
	if len(alternatives) == 1 {
		return l.test(alternatives[0], subject)
	}
	half := max(len(alternatives)/2, min(len(alternatives)-1, 8))
	return l.join(ir.Or, l.anyOf(alternatives[:half], subject), l.anyOf(alternatives[half:], subject))
}

func (l *lowerer) tagOf(enum ir.ExprID) ir.ExprID {
	if l.b.F.Type(enum).IsStruct() {
		return l.b.Member(l.b.Copy(enum), 0)
	}
	return l.b.Copy(enum)
}

// partOf returns the part of a subject that subpattern i of n looks at.
func (l *lowerer) partOf(n parse.ID, subject ir.ExprID, i int) ir.ExprID {
	if it := l.itemOf(n); it != nil && it.kind == syntax.Variant {
		i += 1 + it.first
	}
	return l.b.Part(l.b.Copy(subject), i)
}

// destructure declares the variables of a pattern that its subject matches.
func (l *lowerer) destructure(n parse.ID, subject ir.ExprID) {
	l.eachBinding(n, subject, l.declareVariable)
}

func (l *lowerer) eachBinding(n parse.ID, subject ir.ExprID, visit func(binding parse.ID, value ir.ExprID)) {
	switch node := &l.Nodes[n]; node.Kind {
	case syntax.Binding:
		visit(n, l.b.Copy(subject))
		l.eachBinding(node.A, subject, visit)
	case syntax.Tuple, syntax.Array, syntax.Call, syntax.Literal:
		l.subpatterns(n, func(i int, part parse.ID) { l.eachBinding(part, l.partOf(n, subject, i), visit) })
	case syntax.Or:
		l.alternativeBindings(l.List(n), subject, visit)
	}
}

// alternativeBindings gives each name the value that the first alternative to match has for it.
func (l *lowerer) alternativeBindings(alternatives []parse.ID, subject ir.ExprID, visit func(parse.ID, ir.ExprID)) {
	values := map[uint32]ir.ExprID{}
	for i, alternative := range slices.Backward(alternatives) {
		l.eachBinding(alternative, subject, func(binding parse.ID, value ir.ExprID) {
			id := l.facts[binding].ref
			if i > 0 {
				id = l.variables[id].same
			}
			if later := values[id]; later != 0 {
				if matches := l.test(alternative, subject); matches != 0 {
					value = l.snapshotIf(matches, value, later)
				}
			}
			if values[id] = value; i == 0 {
				visit(binding, value)
			}
		})
	}
}

// snapshotIf keeps a choice in a local, so that a long row of them nests no deeper than one.
func (l *lowerer) snapshotIf(condition, then, otherwise ir.ExprID) ir.ExprID {
	return l.snapshot(l.b.Ternary(condition, then, otherwise))
}
