package lower

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// UnpackCoordinates leaves in the coordinate of a Sample only its axes and its layer.
// It does the division of a Projective one, and passes a depth reference as WithCompare.
func UnpackCoordinates(m *ir.Module) {
	packsReference := func(f *ir.Func, id ir.ExprID) bool {
		return f.Type(f.Arg(id, 0)).Image().Shadow && f.Exprs[id].Options()&intrinsic.WithCompare == 0
	}
	Rewrite(m, func(f *ir.Func, id ir.ExprID) bool {
		e := &f.Exprs[id]
		return e.IsOp(intrinsic.Sample) && (e.Options()&intrinsic.Projective != 0 || packsReference(f, id))
	}, func(b *ir.Builder, id ir.ExprID) ir.ExprID {
		mark, e, args := b.Begin(), b.F.Exprs[id], slices.Clone(b.F.Args(id))
		image, packed := b.F.Type(args[0]).Image(), Share(b, args[1])
		part := func(first, count int) ir.ExprID {
			value := b.Value(b.Swizzle(reuse(b, packed), ir.LaneRange(first, count)))
			if e.Options()&intrinsic.Projective == 0 {
				return value
			}
			divisor := b.Part(reuse(b, packed), b.F.Type(packed).Rows()-1)
			return b.Op(intrinsic.Div, types.Vector(types.F32, count), value, divisor)
		}
		count, options := image.Dim.Axes(), e.Options()&^intrinsic.Projective
		if image.Arrayed {
			count++
		}
		if args[1] = part(0, count); packsReference(b.F, id) {
			args, options = slices.Insert(args, 2, part(max(count, 2), 1)), options|intrinsic.WithCompare
		}
		return b.Do(mark, b.Intrinsic(intrinsic.Sample, options, e.Type, args...))
	})
}

// ShareCoordinates names the operand after the image, in the operations whose spelling repeats it.
func ShareCoordinates(m *ir.Module, repeats func(e *ir.Expr, image types.Image) bool) {
	Rewrite(m, func(f *ir.Func, id ir.ExprID) bool {
		e := &f.Exprs[id]
		return e.Kind == ir.Intrinsic && e.Args.Len > 1 && !e.Type.IsImage() && f.Type(f.Arg(id, 0)).IsImage() &&
			!IsTrivial(f, f.Arg(id, 1)) && repeats(e, f.Type(f.Arg(id, 0)).Image())
	}, func(b *ir.Builder, id ir.ExprID) ir.ExprID {
		mark := b.Begin()
		b.F.SetArg(id, 1, b.Snapshot(b.F.Arg(id, 1)))
		if b.F.Type(id) == types.Void {
			b.Eval(id)
			return b.Do(mark, 0)
		}
		return b.Do(mark, id)
	})
}
