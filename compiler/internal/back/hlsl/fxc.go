package hlsl

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// lowerForFXC rewrites what DXC takes and FXC does not, up to control flow.
func lowerForFXC(m *ir.Module) {
	isHard := func(f *ir.Func, place ir.ExprID) bool {
		return variableLane(m, f, place) != 0 || memberArray(m, f, place) != 0
	}
	lower.ResultOperands(m, isHard)
	lower.CompoundAssignments(m, storesTo(isHard))
	lowerMemberArrayStores(m)
	lowerLaneStores(m)
	replaceZeroDivisors(m)
}

// storesTo chooses the writes to the places that where chooses.
func storesTo(where lower.Where) lower.Where {
	return func(f *ir.Func, id ir.ExprID) bool {
		kind := f.Exprs[id].Kind
		return (kind == ir.Assign || kind == ir.IncDec) && where(f, f.Arg(id, 0))
	}
}

func isVariableIndex(m *ir.Module, f *ir.Func, id ir.ExprID) bool {
	if f.Exprs[id].Kind != ir.Index {
		return false
	}
	_, isConstant := m.Constant(f, f.Arg(id, 1))
	return !isConstant
}

// memberArray finds an array that lies in a struct variable and is indexed by a variable
// in a place. It returns the access whose base is the outermost such array, or zero.
func memberArray(m *ir.Module, f *ir.Func, place ir.ExprID) (access ir.ExprID) {
	root := &f.Exprs[f.Root(place)]
	if !root.Type.IsStruct() || root.Kind == ir.GlobalRef && m.Globals[root.Global()].Space != ir.Private {
		return 0
	}
	isVariable := false
	for id := place; f.Exprs[id].IsAccess(); id = f.Arg(id, 0) {
		if f.Type(f.Arg(id, 0)).IsArray() {
			if isVariable = isVariable || isVariableIndex(m, f, id); isVariable {
				access = id
			}
		}
	}
	return access
}

// lowerMemberArrayStores does s.a[i] = x on a copy of s.a, as FXC can address only variables that are arrays themselves.
func lowerMemberArrayStores(m *ir.Module) {
	lower.Rewrite(m, storesTo(func(f *ir.Func, place ir.ExprID) bool { return memberArray(m, f, place) != 0 }),
		func(b *ir.Builder, id ir.ExprID) ir.ExprID {
			f, mark := b.F, b.Begin()
			access := memberArray(m, f, f.Arg(id, 0))
			b.Pin(f.Arg(id, 0))
			f.SetArg(id, 1, b.Snapshot(f.Arg(id, 1)))
			array := f.Arg(access, 0)
			copied := b.Var("", f.Type(array), b.Copy(array))
			f.SetArg(access, 0, b.Local(copied))
			b.Eval(id)
			b.Store(array, b.Local(copied))
			return b.Do(mark, 0)
		})
}

// variableLane returns the part of a place that picks a column or a component by a variable, or zero.
func variableLane(m *ir.Module, f *ir.Func, place ir.ExprID) ir.ExprID {
	for id := place; f.Exprs[id].IsAccess() && f.Type(f.Arg(id, 0)).IsNumeric(); id = f.Arg(id, 0) {
		if isVariableIndex(m, f, id) {
			return id
		}
	}
	return 0
}

// lowerLaneStores turns v[i] = x into a test for each i, as FXC can store only to fixed columns and components.
func lowerLaneStores(m *ir.Module) {
	storesLane := storesTo(func(f *ir.Func, place ir.ExprID) bool { return variableLane(m, f, place) != 0 })
	lower.Rewrite(m, storesLane, func(b *ir.Builder, id ir.ExprID) ir.ExprID {
		mark, place := b.Begin(), b.F.Arg(id, 0)
		b.Pin(place)
		storeEachLane(b, place, b.Snapshot(b.F.Arg(id, 1)))
		return b.Do(mark, 0)
	})
}

func storeEachLane(b *ir.Builder, place, value ir.ExprID) {
	f := b.F
	lane := variableLane(b.M, f, place)
	if lane == 0 {
		b.Store(b.Copy(place), b.Copy(value))
		return
	}
	index := f.Arg(lane, 1)
	for i := range b.M.Types.Len(f.Type(f.Arg(lane, 0))) {
		f.SetArg(lane, 1, b.Int(i))
		isChosen := b.Op(intrinsic.Equal, types.Bool, b.Copy(index), b.Number(f.Type(index), float64(i)))
		b.If(isChosen, b.Block(func() { storeEachLane(b, place, value) }), ir.Block{})
	}
	f.SetArg(lane, 1, index)
}

// replaceZeroDivisors divides by one where the source divides an integer by zero. GLSL
// leaves that result undefined, but FXC refuses it even where it never runs.
func replaceZeroDivisors(m *ir.Module) {
	lower.Rewrite(m, func(f *ir.Func, id ir.ExprID) bool {
		e := &f.Exprs[id]
		if e.Kind != ir.Intrinsic && e.Kind != ir.Assign || e.Op() != intrinsic.Div && e.Op() != intrinsic.Rem || !e.Type.IsInteger() {
			return false
		}
		divisor, _ := m.Constant(f, f.Arg(id, 1))
		return slices.Contains(divisor.Lanes, 0)
	}, func(b *ir.Builder, id ir.ExprID) ir.ExprID {
		divisor, _ := b.Constant(b.F.Arg(id, 1))
		lanes := make([]uint64, len(divisor.Lanes))
		for i, lane := range divisor.Lanes {
			lanes[i] = max(lane, 1)
		}
		b.F.SetArg(id, 1, b.Const(constant.Value{Type: divisor.Type, Lanes: lanes}))
		return id
	})
}

// scopeCounters puts braces round each loop whose counter has the name of another
// local, since FXC keeps a counter in scope after its loop.
func scopeCounters(m *ir.Module) {
	b := ir.NewBuilder(m, nil)
	b.EachFunc(func(ir.FuncID) {
		f := b.F
		if !slices.ContainsFunc(f.Stmts, func(s ir.Stmt) bool { return s.Init.Len > 0 }) {
			return
		}
		others := map[string]int{}
		eachCounter := func(loop ir.StmtID, visit func(name string)) {
			for _, id := range f.List(f.Stmts[loop].Init) {
				if s := &f.Stmts[id]; s.Kind == ir.Declare {
					visit(f.Locals[s.Local()].Name)
				}
			}
		}
		f.WalkStmts(f.Body, func(id ir.StmtID) {
			if s := &f.Stmts[id]; s.Kind == ir.Declare {
				others[f.Locals[s.Local()].Name]++
			}
			eachCounter(id, func(name string) { others[name]-- })
		})
		b.RewriteStmts(func(id ir.StmtID) {
			clashes := false
			eachCounter(id, func(name string) { clashes = clashes || name != "" && others[name] > 0 })
			if clashes {
				b.Add(ir.Stmt{Kind: ir.Scope, Body: b.Block(func() { b.Keep(id) })})
			} else {
				b.Keep(id)
			}
		})
	})
}

// mayIndexInputs reports whether FXC could see through copies of varyings to an index that
// picks among them, which it then refuses. Where code interpolates an input itself, FXC has to see through.
func (e *emitter) mayIndexInputs() bool {
	if !e.isLegacy() || e.M.Entry.Stage != stage.Fragment && e.M.Entry.Stage != stage.Geometry {
		return false
	}
	indexes, interpolates := false, false
	e.eachExpr(func(f *ir.Func, id ir.ExprID) {
		interpolates = interpolates || lower.Interpolates(f, id)
		if isVariableIndex(e.M, f, id) && !f.Type(f.Arg(id, 0)).IsVector() && f.Exprs[f.Root(id)].Kind != ir.Const {
			root := f.RootGlobal(id)
			indexes = indexes || root == 0 || e.M.Globals[root].Space == ir.Private
		}
	})
	return indexes && !interpolates
}

// disguised spells the same bits in a way that FXC does not take for a copy.
func disguised(t types.ID, value string) string {
	if t.IsFloat() {
		return "asfloat(asuint(" + value + "))"
	}
	return "as" + t.Scalar().String() + "(asfloat(" + value + "))"
}
