package pass

import (
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Refold folds a node without effects whose operands have become constant. Otherwise it returns an equal node.
func Refold(b *ir.Builder, id ir.ExprID) ir.ExprID {
	e, args := b.F.Exprs[id], b.F.Args(id)
	isConstant := func(arg ir.ExprID) bool {
		_, ok := b.Constant(arg)
		return ok
	}
	switch {
	case e.Kind == ir.Index && (isConstant(args[0]) || isConstant(args[1])):
		return b.Index(args[0], args[1])
	case e.Kind == ir.Load && !b.F.Exprs[args[0]].IsPlace():
		return args[0]
	case len(args) == 0 || !isConstant(args[0]):
	case e.Kind == ir.Member:
		return b.Member(args[0], int(e.Imm))
	case e.Kind == ir.Swizzle:
		return b.Swizzle(args[0], e.Lanes())
	case e.Kind == ir.Convert:
		return b.Convert(e.Type, args[0])
	case e.Kind == ir.Construct && e.Type != types.Void:
		return b.Construct(e.Type, args...)
	case e.Kind == ir.Ternary:
		return b.Ternary(args[0], args[1], args[2])
	case e.Kind == ir.And || e.Kind == ir.Or:
		return b.Logical(e.Kind, args[0], args[1])
	case e.Kind == ir.Intrinsic && e.Options() == 0:
		return b.Op(e.Op(), e.Type, args...)
	}
	return id
}
