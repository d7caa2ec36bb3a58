package buildlang

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/buildlang"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// An openLoop is a loop that is being lowered.
type openLoop struct {
	outer *openLoop
	label intern.ID
	value sink
	// exits are the jumps that leave it for a loop further out.
	exits []exit
}

// An exit is a jump out of several loops. No target has one, so it sets a flag that each loop tests when it ends.
type exit struct {
	target *openLoop
	kind   ir.StmtKind
	flag   ir.LocalID
}

// loop lowers a loop with build, and then passes on the jumps that left it.
func (l *lowerer) loop(n parse.ID, value sink, build func()) {
	this := &openLoop{outer: l.innermost, label: l.Nodes[n].Name, value: value}
	l.innermost = this
	statements := l.b.Block(build)
	l.innermost = this.outer
	for _, e := range this.exits {
		if e.target == this.outer {
			l.b.Declare(e.flag, l.b.Bool(false))
		}
	}
	l.b.Keep(l.b.F.List(statements)...)
	for _, e := range this.exits {
		kind := e.kind
		if e.target != this.outer {
			kind = ir.Break
		}
		l.b.If(l.b.Value(l.b.Local(e.flag)), l.b.Block(func() { l.b.Jump(kind) }), ir.Block{})
	}
}

func (l *lowerer) loopBody(n parse.ID) ir.Block {
	return l.b.Block(func() { l.into(n, sink{}) })
}

func (l *lowerer) jump(n parse.ID) {
	node, target := &l.Nodes[n], l.innermost
	for node.Kind == syntax.Jump && node.Name != 0 && target.label != node.Name {
		target = target.outer
	}
	to, kind := l.resultSink(), ir.Return
	if node.Op == syntax.Break {
		to, kind = target.value, ir.Break
	} else if node.Op == syntax.Continue {
		kind = ir.Continue
	}
	if node.A != 0 {
		if l.into(node.A, to); to.t != invalid && to.local == 0 {
			return // the value left the function
		}
	}
	if target != l.innermost {
		l.b.Store(l.b.Local(l.exitFlag(target, kind)), l.b.Bool(true))
		kind = ir.Break
	}
	l.b.Jump(kind)
}

// exitFlag returns the flag of a jump to an outer loop, and tells the loops in between. The outermost of those declares it.
func (l *lowerer) exitFlag(target *openLoop, kind ir.StmtKind) ir.LocalID {
	last := l.innermost
	for last.outer != target {
		last = last.outer
	}
	e := exit{target: target, kind: kind}
	if i := slices.IndexFunc(last.exits, func(known exit) bool { return known.target == target && known.kind == kind }); i >= 0 {
		e = last.exits[i]
	} else {
		verb := "break_"
		if kind == ir.Continue {
			verb = "continue_"
		}
		e.flag = l.b.F.AddLocal(ir.Local{Name: verb + l.Names.Text(target.label), Type: types.Bool, Pos: l.b.Pos})
	}
	for inner := l.innermost; inner != target; inner = inner.outer {
		if !slices.Contains(inner.exits, e) {
			inner.exits = append(inner.exits, e)
		}
	}
	return e.flag
}
