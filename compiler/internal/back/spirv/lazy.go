package spirv

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/spv"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// maxSpeculated is how many cheap operations are worth doing needlessly to save a branch.
const maxSpeculated = 4

// isCheap reports whether evaluating the expressions when the program would not is harmless and costs little.
func (e *emitter) isCheap(xs ...ir.ExprID) bool {
	if e.f == e.m.Init {
		return true // only an expression without branches can be a specialization constant
	}
	budget := maxSpeculated
	for _, x := range xs {
		budget = e.spend(x, budget)
	}
	return budget >= 0
}

// spend returns what is left of a budget after evaluating x: less than zero if it is too costly, or unsafe.
func (e *emitter) spend(x ir.ExprID, budget int) int {
	switch expr := &e.f.Exprs[x]; expr.Kind {
	case ir.Const, ir.LocalRef, ir.Load, ir.Member, ir.Swizzle:
	case ir.GlobalRef:
		g := &e.m.Globals[expr.Global()]
		if g.Space > ir.Uniform && g.Space != ir.PushConstant || g.Space == ir.Output || g.Space == ir.Uniform && g.Type.IsArray() {
			return -1
		}
	case ir.Index:
		if base := e.f.Type(e.f.Arg(x, 0)); e.literalIndex(x) < 0 || base.IsArray() && e.m.Types.Array(base).Spec != 0 {
			return -1
		}
	case ir.Construct, ir.Convert, ir.And, ir.Or:
		budget--
	case ir.Intrinsic:
		switch expr.Op() {
		case intrinsic.Add, intrinsic.Sub, intrinsic.Mul, intrinsic.Neg, intrinsic.Not, intrinsic.BitAnd, intrinsic.BitOr,
			intrinsic.Less, intrinsic.LessEqual, intrinsic.Greater, intrinsic.GreaterEqual, intrinsic.Equal, intrinsic.NotEqual,
			intrinsic.AllEqual, intrinsic.AnyNotEqual, intrinsic.Abs, intrinsic.Min, intrinsic.Max:
		default:
			return -1
		}
		if t := e.f.Type(e.f.Arg(x, 0)); !t.IsScalar() && !t.IsVector() {
			return -1
		}
		budget--
	default:
		return -1
	}
	for _, arg := range e.f.Args(x) {
		if budget >= 0 {
			budget = e.spend(arg, budget)
		}
	}
	return budget
}

func (e *emitter) ternary(x ir.ExprID) id {
	t, then, otherwise := e.f.Type(x), e.f.Arg(x, 1), e.f.Arg(x, 2)
	condition := e.operand(e.f.Arg(x, 0))
	if (t.IsScalar() || t.IsVector() || e.version >= spv.Version14 && !t.IsPointer() && !e.m.Types.Contains(t, e.m.Types.IsWide)) && e.isCheap(then, otherwise) {
		return e.choose(t, condition, e.value(then), e.value(otherwise))
	}
	first, second, merge := e.newID(0), e.newID(0), e.newID(0)
	e.do(spv.OpSelectionMerge, merge, 0)
	e.jump(spv.OpBranchConditional, condition.id, first, second)
	a, fromA := e.arm(first, then, merge)
	b, fromB := e.arm(second, otherwise, merge)
	e.label(merge)
	return e.op(spv.OpPhi, e.typeID(t), a, fromA, b, fromB)
}

// arm evaluates x in a branch of its own, and returns the block in which that ends.
func (e *emitter) arm(label id, x ir.ExprID, merge id) (value, last id) {
	e.nesting++
	e.limit(e.nesting, spv.MaxNesting, "levels of nested control flow")
	e.label(label)
	value = e.value(x)
	last = e.block
	e.jump(spv.OpBranch, merge)
	e.nesting--
	return value, last
}

// choose selects between two values that are both computed.
func (e *emitter) choose(t types.ID, condition operand, then, otherwise id) id {
	if t.IsVector() && condition.t.IsScalar() && e.version < spv.Version14 {
		condition.id = e.splat(t.WithScalar(types.Bool), condition.id)
	}
	return e.op(spv.OpSelect, e.typeID(t), condition.id, then, otherwise)
}

func (e *emitter) logical(x ir.ExprID) id {
	isAnd, boolean := e.f.Exprs[x].Kind == ir.And, e.typeID(types.Bool)
	left, right := e.value(e.f.Arg(x, 0)), e.f.Arg(x, 1)
	if e.isCheap(right) {
		return e.op(spv.OpLogicalOr+spv.Op(word(isAnd)), boolean, left, e.value(right))
	}
	start, rest, merge := e.block, e.newID(0), e.newID(0)
	e.do(spv.OpSelectionMerge, merge, 0)
	if isAnd {
		e.jump(spv.OpBranchConditional, left, rest, merge)
	} else {
		e.jump(spv.OpBranchConditional, left, merge, rest)
	}
	value, last := e.arm(rest, right, merge)
	e.label(merge)
	return e.op(spv.OpPhi, boolean, left, start, value, last)
}
