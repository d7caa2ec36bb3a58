package lower

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Splats widens the scalar operands of an Intrinsic or a compound Assign that also has a vector
// operand. Where must leave out operations whose scalars stay scalars, such as Refract.
func Splats(m *ir.Module, where Where) {
	Rewrite(m, func(f *ir.Func, id ir.ExprID) bool {
		e := &f.Exprs[id]
		return (e.Kind == ir.Intrinsic || e.Kind == ir.Assign) && mixedWidth(f, id) > 0 && where.holds(f, id)
	}, func(b *ir.Builder, id ir.ExprID) ir.ExprID {
		width := mixedWidth(b.F, id)
		for i := range int(b.F.Exprs[id].Args.Len) {
			if arg := b.F.Arg(id, i); b.F.Type(arg).IsScalar() {
				b.F.SetArg(id, i, b.Construct(types.Vector(b.F.Type(arg), width), arg))
			}
		}
		return id
	})
}

// mixedWidth returns the size of the vectors among operands that are scalars and vectors both, or zero.
func mixedWidth(f *ir.Func, id ir.ExprID) int {
	width, scalars := 0, false
	for _, arg := range f.Args(id) {
		switch t := f.Type(arg); {
		case t.IsScalar():
			scalars = true
		case t.IsVector():
			width = t.Rows()
		default:
			return 0
		}
	}
	if !scalars {
		return 0
	}
	return width
}

// Constructors builds each chosen matrix from exactly its columns and each chosen vector
// from exactly its scalars, and converts a chosen matrix column by column. It looks
// at the columns that it makes only if it is run again.
func Constructors(m *ir.Module, where Where) {
	Rewrite(m, func(f *ir.Func, id ir.ExprID) bool {
		e := &f.Exprs[id]
		return (e.Kind == ir.Convert && e.Type.IsMatrix() || e.Kind == ir.Construct && !isFromParts(m, f, id)) && where.holds(f, id)
	}, func(b *ir.Builder, id ir.ExprID) ir.ExprID {
		f, mark, t := b.F, b.Begin(), b.F.Type(id)
		if f.Exprs[id].Kind == ir.Convert {
			from := Share(b, f.Arg(id, 0))
			return b.Do(mark, fromColumns(b, t, func(c int) ir.ExprID { return b.Convert(t.Column(), b.Part(reuse(b, from), c)) }))
		}
		scalars := scalarsOf(b, id)
		if t.IsVector() {
			return b.Do(mark, b.Construct(t, scalars...))
		}
		return b.Do(mark, fromColumns(b, t, func(c int) ir.ExprID { return b.Construct(t.Column(), scalars[c*t.Rows():][:t.Rows()]...) }))
	})
}

func isFromParts(m *ir.Module, f *ir.Func, id ir.ExprID) bool {
	t := f.Type(id)
	if !t.IsNumeric() {
		return true
	}
	for _, arg := range f.Args(id) {
		if f.Type(arg) != m.Types.Part(t, 0) {
			return false
		}
	}
	return len(f.Args(id)) == m.Types.Len(t)
}

// scalarsOf returns every component of a numeric Construct, column by column.
func scalarsOf(b *ir.Builder, id ir.ExprID) (scalars []ir.ExprID) {
	f, t := b.F, b.F.Type(id)
	if count := int(f.Exprs[id].Args.Len); count > 1 || f.Type(f.Arg(id, 0)).IsVector() {
		for i := range count {
			arg := f.Arg(id, i)
			if f.Type(arg).IsScalar() {
				scalars = append(scalars, arg)
				continue
			}
			arg = Share(b, arg)
			for lane := range f.Type(arg).Rows() {
				scalars = append(scalars, b.Part(reuse(b, arg), lane))
			}
		}
		return scalars
	}
	only := Share(b, f.Arg(id, 0))
	from := f.Type(only)
	for i := range t.Components() {
		var scalar ir.ExprID
		switch c, r := i/t.Rows(), i%t.Rows(); {
		case from.IsScalar() && (t.IsVector() || c == r):
			scalar = b.Copy(only)
		case from.IsMatrix() && c < from.Columns() && r < from.Rows():
			scalar = b.Part(b.Part(reuse(b, only), c), r)
		case c == r:
			scalar = b.Number(t.Scalar(), 1)
		default:
			scalar = b.Number(t.Scalar(), 0)
		}
		scalars = append(scalars, scalar)
	}
	return scalars
}

func fromColumns(b *ir.Builder, t types.ID, column func(int) ir.ExprID) ir.ExprID {
	var columns [4]ir.ExprID
	for c := range t.Columns() {
		columns[c] = column(c)
	}
	return b.Construct(t, columns[:t.Columns()]...)
}

// MatrixColumns applies +, -, *, / and negation, where they work on each component of
// a matrix, column by column. Where is asked about compound assignments too.
func MatrixColumns(m *ir.Module, where Where) {
	chosen := func(f *ir.Func, id ir.ExprID) bool {
		switch e := &f.Exprs[id]; e.Op() {
		case intrinsic.Add, intrinsic.Sub, intrinsic.Mul, intrinsic.Div, intrinsic.Neg:
			return e.Type.IsMatrix() && (e.Kind == ir.Intrinsic || e.Kind == ir.Assign || e.Kind == ir.IncDec) && where.holds(f, id)
		}
		return false
	}
	CompoundAssignments(m, chosen)
	Rewrite(m, chosen, func(b *ir.Builder, id ir.ExprID) ir.ExprID {
		f, mark, e := b.F, b.Begin(), b.F.Exprs[id]
		operands := make([]ir.ExprID, e.Args.Len)
		for i := range operands {
			operands[i] = Share(b, f.Arg(id, i))
		}
		return b.Do(mark, fromColumns(b, e.Type, func(c int) ir.ExprID {
			parts := make([]ir.ExprID, len(operands))
			for i, operand := range operands {
				if parts[i] = reuse(b, operand); f.Type(operand).IsMatrix() {
					parts[i] = b.Part(parts[i], c)
				}
			}
			column := b.Op(e.Op(), e.Type.Column(), parts...)
			f.Exprs[column].Flags |= e.Flags & ir.Precise
			return column
		}))
	})
}

// UnlessSumOrScaling chooses, for MatrixColumns, all but sums of two matrices and products with a scalar.
func UnlessSumOrScaling(f *ir.Func, id ir.ExprID) bool {
	args, op := f.Args(id), f.Exprs[id].Op()
	return len(args) < 2 || op == intrinsic.Div || (f.Type(args[0]) == f.Type(args[1])) == (op == intrinsic.Mul)
}
