package wgsl

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/pass"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// lowered is what the printer needs to know of the lowering.
type lowered struct {
	resources map[ir.GlobalID]resource
	shapes    shapes
	atomics   atomics
}

// prepare rewrites m into what WGSL can say. Steps that renumber the module come first.
func prepare(m *ir.Module, o target.Options, diags *diag.List) *lowered {
	errors := diags.ErrorCount()
	lower.ClipSpace(m, o, diags)
	lower.SplitHandleStructs(m, diags)
	lower.GatherUniforms(m, diags)
	// A storage texture's format is part of its type, and an array of handles is no value.
	lower.SpecializeHandles(m, diags, func(t types.ID) bool {
		return t.IsImage() && t.Image().Class == types.StorageImage || t.IsArray() && m.Types.HasOpaque(t)
	})
	lower.DepthTextures(m, diags)
	lower.SubpassInputs(m, types.Texture)
	fixArrayLengths(m, diags)
	if slices.ContainsFunc(m.Globals, isUnusedResource) {
		pass.NormalizeReached(m)
	}
	checkBarriers(m, diags)

	l := new(lowered)
	l.resources = assignResources(m, o, diags)
	supplyDrawParameters(m, l.resources)
	padUniforms(m)
	l.shapes = shapeBuffers(m, diags)
	splitResourceArrays(m, l.resources, o, diags)
	if diags.ErrorCount() > errors {
		return nil
	}
	splitSamplers(m, l.resources)
	l.atomics = lowerAtomics(m, o, diags)
	lower.LocateColors(m)
	lower.DropLateDepth(m)
	lower.LeaveLoopsAfterDiscard(m, true)
	lower.FlattenInterface(m, func(*ir.Global, types.ID) bool { return true })

	lower.UnpackCoordinates(m)
	lower.ShareCoordinates(m, repeatsCoordinate)
	lower.AggregateEquality(m, nil)
	lower.ResultOperands(m, func(f *ir.Func, id ir.ExprID) bool { return f.Exprs[id].Kind != ir.LocalRef })
	lower.MatrixColumns(m, lower.UnlessSumOrScaling)
	lower.Constructors(m, lacksMatrixConstructor)
	lower.SwizzleStores(m, nil)
	lower.CompoundAssignments(m, lacksCompoundForm)
	lower.Ternaries(m, needsBranch)
	lower.Hoist(m, isCompareSwap)
	copyWrittenParameters(m)
	lower.Fallthrough(m)
	lower.LoopHeaders(m, lower.Headers{Continuing: true, Excluded: isStatementLike})
	return l
}

func isUnusedResource(g ir.Global) bool {
	return !g.Read && !g.Written && (g.Space == ir.Uniform || g.Space == ir.Storage || g.Space == ir.PushConstant)
}

// fixArrayLengths fixes at its default each specialization constant that sizes an
// array, but for the outer dimension of a shared one: WGSL lets an override size only that.
func fixArrayLengths(m *ir.Module, diags *diag.List) {
	fixed := make([]bool, len(m.Globals))
	var fix func(id ir.GlobalID)
	fix = func(id ir.GlobalID) {
		if g := &m.Globals[id]; id != 0 && !fixed[id] {
			fixed[id] = true
			if g.Space == ir.Specialization {
				diags.Warnf(g.Pos, "'%s' sizes an array, which in WGSL only a shared one allows, so it keeps its default and is no override", g.Name)
			}
			m.Init.WalkExpr(g.Init, func(x ir.ExprID) { fix(m.Init.RootGlobal(x)) })
		}
	}
	fixWithin := func(t types.ID) {
		for ; t.IsArray(); t = m.Types.Array(t).Elem {
			fix(ir.GlobalID(m.Types.Array(t).Spec))
		}
	}
	for i := range m.Globals {
		if g := &m.Globals[i]; g.Space == ir.Shared && g.Type.IsArray() {
			fixWithin(m.Types.Array(g.Type).Elem)
		} else {
			fixWithin(g.Type)
		}
	}
	for i := range m.Types.Structs {
		for _, member := range m.Types.Structs[i].Members {
			fixWithin(member.Type)
		}
	}
	for _, f := range m.Funcs[1:] {
		fixWithin(f.Result)
		for i := range f.Locals {
			fixWithin(f.Locals[i].Type)
		}
	}
	lower.SpecializationDefaults(m, func(id ir.GlobalID) bool { return fixed[id] })
}

// lacksMatrixConstructor chooses the matrices that are made of neither all their columns nor all their scalars.
func lacksMatrixConstructor(f *ir.Func, id ir.ExprID) bool {
	e := &f.Exprs[id]
	return e.Kind == ir.Construct && e.Type.IsMatrix() && int(e.Args.Len) != e.Type.Components()
}

// lacksCompoundForm chooses the assignments whose operator needs more than its sign.
func lacksCompoundForm(f *ir.Func, id ir.ExprID) bool {
	e := &f.Exprs[id]
	if e.Kind == ir.IncDec {
		return !e.Type.IsScalar() || !e.Type.IsInteger()
	}
	right := &f.Exprs[f.Arg(id, 1)]
	switch e.Op() {
	case intrinsic.Add, intrinsic.Sub, intrinsic.Mul, intrinsic.MatMul:
		return false
	case intrinsic.Div, intrinsic.Rem:
		return e.Type.IsInteger()
	case intrinsic.BitAnd, intrinsic.BitOr, intrinsic.BitXor:
		return e.Type.IsBool() || right.Type != e.Type
	}
	return true
}

// needsBranch chooses the conditionals for which select(), which evaluates both sides, will not do.
func needsBranch(f *ir.Func, id ir.ExprID) bool {
	t := f.Type(id)
	costly := !t.IsScalar() && !t.IsVector()
	for _, side := range f.Args(id)[1:] {
		f.WalkExpr(side, func(x ir.ExprID) {
			e := &f.Exprs[x]
			costly = costly || e.Kind == ir.Call || e.Kind == ir.Do || e.Type.IsOpaque() || e.Kind == ir.Intrinsic && e.Op().Effects() != 0
		})
	}
	return costly
}

func isCompareSwap(f *ir.Func, id ir.ExprID) bool { return f.Exprs[id].IsOp(intrinsic.AtomicCompSwap) }

// isStatementLike chooses what is written as statements of its own, or needs one to drop its value.
func isStatementLike(f *ir.Func, id ir.ExprID) bool {
	e := &f.Exprs[id]
	return e.IsWritingOp() || e.Kind == ir.Intrinsic && e.Type == types.Void
}

// copyWrittenParameters gives each parameter that its function changes a variable, as WGSL's are constant.
func copyWrittenParameters(m *ir.Module) {
	b := ir.NewBuilder(m, nil)
	b.EachFunc(func(ir.FuncID) {
		f := b.F
		copies := make([]ir.LocalID, f.Params+1)
		mark, existing := b.Begin(), len(f.Exprs)
		for id := range copies {
			if param := f.Locals[id]; param.Mode == ir.In && param.Written {
				b.Pos = param.Pos
				copies[id] = b.Var(param.Name, param.Type, b.Local(ir.LocalID(id)))
				f.Locals[id].Name, f.Locals[id].Written = param.Name+"_in", false
			}
		}
		if b.Since(mark) == 0 {
			return
		}
		for i := range f.Exprs[:existing] {
			if e := &f.Exprs[i]; e.Kind == ir.LocalRef && int(e.Imm) < len(copies) && copies[e.Imm] != 0 {
				e.Imm = uint32(copies[e.Imm])
			}
		}
		b.Keep(f.List(f.Body)...)
		f.Body = b.End(mark)
	})
}
