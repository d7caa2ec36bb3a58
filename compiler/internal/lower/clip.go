package lower

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// ClipSpace applies Options.FlipY and Options.Depth to the position that the stage hands on.
func ClipSpace(m *ir.Module, o target.Options, diags *diag.List) {
	if !o.FlipY && o.Depth == target.KeepDepth {
		return
	}
	if m.Entry.Stage == stage.Mesh {
		convertMeshPositions(m, o, diags)
		return
	}
	position := slices.IndexFunc(m.Globals, func(g ir.Global) bool {
		return g.Space == ir.Output && g.BuiltinID() == intrinsic.Position && g.Written
	})
	if position < 0 {
		return
	}
	m.Globals[position].Read = true
	BeforeOutput(m, func(b *ir.Builder) { convertPosition(b, o, b.Global(ir.GlobalID(position))) })
}

func convertPosition(b *ir.Builder, o target.Options, place ir.ExprID) {
	const y, z, w = 1, 2, 3
	lane := func(i int) ir.ExprID { return b.Part(b.Copy(place), i) }
	op := func(op intrinsic.Op, args ...ir.ExprID) ir.ExprID { return b.Op(op, types.F32, args...) }
	if o.FlipY {
		b.Store(lane(y), op(intrinsic.Neg, lane(y)))
	}
	switch o.Depth {
	case target.DepthToZeroOne:
		b.Store(lane(z), op(intrinsic.Mul, op(intrinsic.Add, lane(z), lane(w)), b.Number(types.F32, 0.5)))
	case target.DepthToMinusOneOne:
		b.Store(lane(z), op(intrinsic.Sub, op(intrinsic.Mul, lane(z), b.Number(types.F32, 2)), lane(w)))
	}
}

// convertMeshPositions converts each position as it is stored, since a mesh shader cannot read one back.
func convertMeshPositions(m *ir.Module, o target.Options, diags *diag.List) {
	isPosition := func(f *ir.Func, id ir.ExprID) bool {
		e := &f.Exprs[id]
		return e.Kind == ir.Member && intrinsic.Builtin(m.Types.Struct(f.Type(f.Arg(id, 0))).Members[e.Imm].Builtin) == intrinsic.Position
	}
	writes := func(f *ir.Func, id ir.ExprID) bool {
		if kind := f.Exprs[id].Kind; kind != ir.Assign && kind != ir.IncDec {
			return false
		}
		place := f.Arg(id, 0)
		return isPosition(f, place) || f.Exprs[place].IsAccess() && isPosition(f, f.Arg(place, 0))
	}
	rewriteEvals(m, writes, func(b *ir.Builder, id ir.ExprID) {
		if b.F.Exprs[id].Op() != 0 || !isPosition(b.F, b.F.Arg(id, 0)) {
			diags.Errorf(b.Pos, "to convert clip space, a mesh shader must assign each gl_Position whole")
			return
		}
		b.Pin(b.F.Arg(id, 0))
		position := b.Var("position", b.F.Type(id), b.F.Arg(id, 1))
		convertPosition(b, o, b.Local(position))
		b.Store(b.F.Arg(id, 0), b.Local(position))
	})
}
