package spirv

import (
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/spv"
)

// label opens a block. The one before must have ended.
func (e *emitter) label(label id) {
	e.do(spv.OpLabel, label)
	e.block, e.line = label, 0
}

// jump ends the open block, if there is one.
func (e *emitter) jump(op spv.Op, operands ...uint32) {
	if e.block != 0 {
		e.do(op, operands...)
		e.block = 0
	}
}

// continueAt ends the open block with a branch to a new one.
func (e *emitter) continueAt(label id) {
	e.jump(spv.OpBranch, label)
	e.label(label)
}

func (e *emitter) statements(block ir.Block) {
	for _, s := range e.f.List(block) {
		if e.block == 0 || e.tooLarge {
			return
		}
		e.statement(&e.f.Stmts[s])
	}
}

// nested writes statements inside a selection or loop.
func (e *emitter) nested(block ir.Block) {
	e.nesting++
	if !e.limit(e.nesting+ir.MaxOrderedDepth/10, spv.MaxNesting, "levels of nested control flow, and each else-if is one") {
		e.statements(block)
	}
	e.nesting--
}

func (e *emitter) statement(s *ir.Stmt) {
	e.pos = s.Pos
	if s.Kind != ir.Scope {
		e.markLine(&e.body, s.Pos)
	}
	switch s.Kind {
	case ir.Declare:
		var value id
		if s.Expr != 0 {
			value = e.value(s.Expr)
		}
		e.declareLocal(s.Local(), value)
	case ir.Eval:
		e.value(s.Expr)
	case ir.Scope:
		e.statements(s.Body)
	case ir.If:
		e.ifStatement(s)
	case ir.For, ir.DoWhile:
		e.loop(s)
	case ir.Switch:
		e.switchStatement(s)
	case ir.Break:
		e.jump(spv.OpBranch, e.breakLabel)
	case ir.Continue:
		e.jump(spv.OpBranch, e.continueLabel)
	case ir.Return:
		if s.Expr == 0 {
			e.jump(spv.OpReturn)
		} else {
			e.jump(spv.OpReturnValue, e.value(s.Expr))
		}
	case ir.Discard, ir.TerminateInvocation:
		if s.Kind == ir.Discard && e.version < spv.Version16 {
			e.jump(spv.OpKill)
		} else {
			e.need(spv.OpTerminateInvocation.Needs())
			e.jump(spv.OpTerminateInvocation)
		}
	case ir.IgnoreIntersection:
		e.jump(spv.OpIgnoreIntersectionKHR)
	case ir.TerminateRay:
		e.jump(spv.OpTerminateRayKHR)
	case ir.Unreachable:
		e.jump(spv.OpUnreachable)
	default:
		e.errorf("a shader cannot print or fail an assertion: only code for the CPU can")
	}
}

// control returns the selection or loop control of a hint. The two kinds number theirs alike.
func control(hint ir.Hint) uint32 {
	switch hint {
	case ir.Unroll, ir.Flatten:
		return uint32(spv.LoopControlUnroll)
	case ir.DontUnroll, ir.DontFlatten:
		return uint32(spv.LoopControlDontUnroll)
	}
	return 0
}

func (e *emitter) ifStatement(s *ir.Stmt) {
	condition := e.value(s.Expr)
	then, merge := e.newID(0), e.newID(0)
	otherwise := merge
	if s.Tail.Len > 0 {
		otherwise = e.newID(0)
	}
	e.do(spv.OpSelectionMerge, merge, control(s.Hint))
	e.jump(spv.OpBranchConditional, condition, then, otherwise)
	e.label(then)
	e.nested(s.Body)
	reached := e.block != 0 || otherwise == merge
	if otherwise != merge {
		e.jump(spv.OpBranch, merge)
		e.label(otherwise)
		e.nested(s.Tail)
		reached = reached || e.block != 0
	}
	e.continueAt(merge)
	if !reached {
		e.jump(spv.OpUnreachable)
	}
}

// beginLoop writes a loop's header and opens the block after it.
func (e *emitter) beginLoop(hint ir.Hint) (header, next, merge id) {
	header, next, merge = e.newID(0), e.newID(0), e.newID(0)
	e.continueAt(header)
	e.do(spv.OpLoopMerge, merge, next, control(hint))
	e.continueAt(e.newID(0))
	return header, next, merge
}

// leaveUnless branches to merge if the condition is false.
func (e *emitter) leaveUnless(condition, merge id) {
	body := e.newID(0)
	e.jump(spv.OpBranchConditional, condition, body, merge)
	e.label(body)
}

func (e *emitter) loop(s *ir.Stmt) {
	e.statements(s.Init)
	if e.block == 0 {
		return
	}
	outerBreak, outerContinue := e.breakLabel, e.continueLabel
	header, next, merge := e.beginLoop(s.Hint)
	e.breakLabel, e.continueLabel = merge, next
	if s.Kind == ir.For && s.Expr != 0 {
		e.markLine(&e.body, s.Pos)
		e.leaveUnless(e.value(s.Expr), merge)
	}
	e.nested(s.Body)
	e.continueAt(next)
	e.nested(s.Tail)
	if s.Kind == ir.DoWhile {
		e.markLine(&e.body, e.f.Exprs[s.Expr].Pos)
		e.jump(spv.OpBranchConditional, e.value(s.Expr), header, merge)
	} else {
		e.jump(spv.OpBranch, header)
	}
	e.label(merge)
	e.breakLabel, e.continueLabel = outerBreak, outerContinue
}

func (e *emitter) switchStatement(s *ir.Stmt) {
	cases := e.f.List(s.Body)
	if e.limit(len(cases), spv.MaxSwitchCases, "cases in a switch") {
		return
	}
	selector, merge := e.value(s.Expr), e.newID(0)
	e.requireArithmetic(e.traits[selector])

	// Labels are consecutive, and cases without statements share that of the next.
	first := id(len(e.traits))
	mark := len(e.stack)
	e.push(selector, merge)
	var label id
	for _, c := range cases {
		if label == 0 {
			label = e.newID(0)
		}
		clause := &e.f.Stmts[c]
		if clause.Kind == ir.Default {
			e.stack[mark+1] = label
		} else {
			value, _ := e.m.Constant(e.f, clause.Expr)
			words, n := literal(value.Type, value.Lanes[0])
			e.push(words[:n]...)
			e.push(label)
		}
		if clause.Body.Len > 0 {
			label = 0
		}
	}
	e.do(spv.OpSelectionMerge, merge, control(s.Hint))
	e.jump(spv.OpSwitch, e.pop(mark)...)

	outer := e.breakLabel
	e.breakLabel = merge
	for i, c := range cases {
		if body := e.f.Stmts[c].Body; body.Len > 0 || i == len(cases)-1 {
			e.continueAt(first)
			e.nested(body)
			first++
		}
	}
	e.continueAt(merge)
	e.breakLabel = outer
}
