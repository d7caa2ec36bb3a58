package lower

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// retypeImages applies change to every image type of the module.
func retypeImages(m *ir.Module, change func(*types.Image)) {
	retype := func(t *types.ID) {
		if inner := m.Types.Innermost(*t); inner.IsImage() {
			image := inner.Image()
			change(&image)
			*t = m.Types.WithInnermost(*t, image.ID())
		}
	}
	for id := range m.Globals {
		retype(&m.Globals[id].Type)
	}
	for _, s := range m.Types.Structs {
		for i := range s.Members {
			retype(&s.Members[i].Type)
		}
	}
	for _, f := range m.Funcs[1:] {
		for i := range f.Locals {
			retype(&f.Locals[i].Type)
		}
		for i := range f.Exprs {
			retype(&f.Exprs[i].Type)
		}
	}
}

func declaresImage(m *ir.Module, match func(types.Image) bool) bool {
	return slices.ContainsFunc(m.Globals, func(g ir.Global) bool {
		return m.Types.Contains(g.Type, func(t types.ID) bool { return t.IsImage() && match(t.Image()) })
	})
}

// BuiltinInput returns a built-in input of the given type, which it adds if the module lacks it.
func BuiltinInput(m *ir.Module, b intrinsic.Builtin, t types.ID) ir.GlobalID {
	if id := slices.IndexFunc(m.Globals, func(g ir.Global) bool { return g.BuiltinID() == b }); id >= 0 {
		return ir.GlobalID(id)
	}
	return m.AddGlobal(ir.Global{
		Name: b.Spelling(intrinsic.GLSL), Type: t, Space: ir.Input, Read: true, Qualifiers: types.Qualifiers{Builtin: uint16(b)},
	})
}

// SubpassInputs makes each subpass input an image of the given class, read at the fragment's position.
func SubpassInputs(m *ir.Module, class types.ImageClass) {
	if !declaresImage(m, func(i types.Image) bool { return i.Class == types.Subpass }) {
		return
	}
	retypeImages(m, func(i *types.Image) {
		if i.Class == types.Subpass {
			i.Class = class
		}
	})
	Rewrite(m, func(f *ir.Func, id ir.ExprID) bool { return f.Exprs[id].IsOp(intrinsic.SubpassLoad) },
		func(b *ir.Builder, id ir.ExprID) ir.ExprID {
			position := b.Global(BuiltinInput(m, intrinsic.FragCoord, types.Vector(types.F32, 4)))
			texel := b.Convert(types.Vector(types.I32, 2), b.Swizzle(position, ir.LaneRange(0, 2)))
			if args := b.F.Args(id); len(args) > 1 {
				return b.Intrinsic(intrinsic.Fetch, intrinsic.WithSample, b.F.Type(id), args[0], texel, args[1])
			}
			return b.Intrinsic(intrinsic.Fetch, intrinsic.WithLod, b.F.Type(id), b.F.Arg(id, 0), texel, b.Int(0))
		})
}

// Images1D makes each one-dimensional image a two-dimensional one, which the host gives one row.
func Images1D(m *ir.Module) {
	if !declaresImage(m, func(i types.Image) bool { return i.Dim == types.Dim1D }) {
		return
	}
	Rewrite(m, func(f *ir.Func, id ir.ExprID) bool {
		e := &f.Exprs[id]
		return e.Kind == ir.Intrinsic && e.Args.Len > 0 && !e.Type.IsImage() && !e.IsOp(intrinsic.TextureQueryLevels) &&
			f.Type(f.Arg(id, 0)).IsImage() && f.Type(f.Arg(id, 0)).Image().Dim == types.Dim1D
	}, addRow)
	retypeImages(m, func(i *types.Image) {
		if i.Dim == types.Dim1D {
			i.Dim = types.Dim2D
		}
	})
}

// addRow gives an operation on a one-dimensional image its second axis.
func addRow(b *ir.Builder, id ir.ExprID) ir.ExprID {
	f, e, mark := b.F, b.F.Exprs[id], b.Begin()
	if e.IsOp(intrinsic.TextureSize) || e.IsOp(intrinsic.ImageSize) {
		f.Exprs[id].Type = types.Vector(types.I32, e.Type.Rows()+1)
		return b.Swizzle(id, [...]ir.Lanes{1: ir.LanesOf(0), 2: ir.LanesOf(0, 2)}[e.Type.Rows()])
	}
	widen := func(operand int) {
		t := f.Type(f.Arg(id, operand))
		f.SetArg(id, operand, b.Construct(types.Vector(t, 2), f.Arg(id, operand), b.Zero(t)))
	}
	if at := e.Options().Operand(intrinsic.WithOffset); at >= 0 {
		widen(at)
	}
	if at := e.Options().Operand(intrinsic.WithGrad); at >= 0 {
		widen(at)
		widen(at + 1)
	}
	old, t := f.Arg(id, 1), f.Type(f.Arg(id, 1))
	row := b.Number(t.Scalar(), 0.5) // the middle of the row, or row 0
	if t.IsScalar() {
		f.SetArg(id, 1, b.Construct(types.Vector(t, 2), old, row))
		return id
	}
	old = Share(b, old)
	if e.Options()&intrinsic.Projective != 0 {
		row = b.Op(intrinsic.Mul, t.Scalar(), row, b.Part(reuse(b, old), t.Rows()-1))
	}
	// Some coordinates already have an unused second component.
	rest := 1
	if t.Rows() > 2 && !f.Type(f.Arg(id, 0)).Image().Arrayed {
		rest = 2
	}
	others := b.Swizzle(reuse(b, old), ir.LaneRange(rest, t.Rows()-rest))
	f.SetArg(id, 1, b.Construct(types.Vector(t.Scalar(), t.Rows()+2-rest), b.Part(reuse(b, old), 0), row, others))
	if e.Type == types.Void {
		b.Eval(id)
		id = 0
	}
	return b.Do(mark, id)
}
