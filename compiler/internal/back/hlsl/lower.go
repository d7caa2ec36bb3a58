package hlsl

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// lacksConstructor chooses the matrices that are made from one scalar, or from a
// matrix that a cast cannot cut down to them.
func lacksConstructor(f *ir.Func, id ir.ExprID) bool {
	e := &f.Exprs[id]
	if e.Kind != ir.Construct || !e.Type.IsMatrix() || e.Args.Len > 1 {
		return false
	}
	from := f.Type(f.Arg(id, 0))
	return !from.IsMatrix() || from.Columns() < e.Type.Columns() || from.Rows() < e.Type.Rows()
}

// multipliesOblongs chooses the component-wise products of two matrices that are not
// square, which glslang's HLSL front end mistakes for products of linear algebra.
func multipliesOblongs(f *ir.Func, id ir.ExprID) bool {
	t := f.Type(id)
	return f.Exprs[id].Op() == intrinsic.Mul && t.Rows() != t.Columns() && f.Type(f.Arg(id, 0)) == f.Type(f.Arg(id, 1))
}

func isShift(op intrinsic.Op) bool { return op == intrinsic.ShiftLeft || op == intrinsic.ShiftRight }

// matchShiftSigns converts a shift's count to the type of what it shifts, which an
// unsigned count would otherwise make unsigned.
func matchShiftSigns(m *ir.Module) {
	lower.Rewrite(m, func(f *ir.Func, id ir.ExprID) bool {
		e := &f.Exprs[id]
		return (e.Kind == ir.Intrinsic || e.Kind == ir.Assign) && isShift(e.Op()) &&
			e.Type != types.U32 && f.Type(f.Arg(id, 1)).Scalar() != e.Type.Scalar()
	}, func(b *ir.Builder, id ir.ExprID) ir.ExprID {
		count := b.F.Arg(id, 1)
		b.F.SetArg(id, 1, b.Convert(b.F.Type(count).WithScalar(b.F.Type(id)), count))
		return id
	})
}

// atomicKind returns the form for memory of an atomic operation, or zero for any other.
func atomicKind(e *ir.Expr) intrinsic.Op {
	switch op := e.Op(); {
	case e.Kind != ir.Intrinsic:
	case op >= intrinsic.AtomicAdd && op <= intrinsic.AtomicStore:
		return op
	case op >= intrinsic.ImageAtomicAdd && op <= intrinsic.ImageAtomicStore:
		return op - intrinsic.ImageAtomicAdd + intrinsic.AtomicAdd
	}
	return 0
}

// lowerResults moves results to where HLSL has them. An atomic becomes void, and
// writes the old value to a last operand. A sparse read gives its texel, and writes
// its residency code to the operand of WithSparse.
func lowerResults(m *ir.Module) {
	lower.Rewrite(m, func(f *ir.Func, id ir.ExprID) bool {
		e := &f.Exprs[id]
		return atomicKind(e) != 0 || e.Kind == ir.Intrinsic && e.Options()&intrinsic.WithSparse != 0
	}, func(b *ir.Builder, id ir.ExprID) ir.ExprID {
		mark, e, args := b.Begin(), b.F.Exprs[id], slices.Clone(b.F.Args(id))
		if at := e.Options().Operand(intrinsic.WithSparse); at >= 0 {
			status, texel := b.Var("", types.U32, 0), args[at]
			args[at] = b.Local(status)
			b.Store(texel, b.Intrinsic(e.Op(), e.Options(), b.F.Type(texel), args...))
			return b.Do(mark, b.Convert(e.Type, b.Local(status)))
		}
		t, data := b.F.Type(args[0]), 1
		if t.IsImage() {
			t, data = t.Image().Scalar, 2
		}
		// The memory model's operands go: Direct3D's atomics are relaxed, with device scope.
		switch atomicKind(&e) {
		case intrinsic.AtomicLoad:
			args = append(args[:data], b.Zero(t))
		case intrinsic.AtomicCompSwap:
			args = args[:data+2]
		default:
			args = args[:data+1]
		}
		old := b.Var("", t, 0)
		b.Eval(b.Intrinsic(e.Op(), e.Options(), types.Void, append(args, b.Local(old))...))
		if e.Type == types.Void {
			return b.Do(mark, 0)
		}
		return b.Do(mark, b.Local(old))
	})
}

// variableLane returns the part of a place that picks a column or a component by a variable, or zero.
func variableLane(m *ir.Module, f *ir.Func, place ir.ExprID) ir.ExprID {
	for id := place; f.Exprs[id].IsAccess() && f.Type(f.Arg(id, 0)).IsNumeric(); id = f.Arg(id, 0) {
		if f.Exprs[id].Kind == ir.Index {
			if _, isConstant := m.Constant(f, f.Arg(id, 1)); !isConstant {
				return id
			}
		}
	}
	return 0
}

// lowerLaneStores turns v[i] = x into a test for each i, as FXC can store only to fixed columns and components.
func lowerLaneStores(m *ir.Module) {
	storesLane := func(f *ir.Func, id ir.ExprID) bool {
		kind := f.Exprs[id].Kind
		return (kind == ir.Assign || kind == ir.IncDec) && variableLane(m, f, f.Arg(id, 0)) != 0
	}
	lower.CompoundAssignments(m, storesLane)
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

// closeBlocks ends each case, and each function that has a result, with a jump that
// HLSL's compilers see as one. To them discard is not, nor is a branch whose arms all jump.
func closeBlocks(m *ir.Module) {
	b := ir.NewBuilder(m, nil)
	closed := func(block ir.Block, jump ir.StmtKind) ir.Block {
		list := b.F.List(block)
		if len(list) > 0 {
			switch b.F.Stmts[list[len(list)-1]].Kind {
			case ir.Break, ir.Continue, ir.Return, ir.Unreachable:
				return block
			}
		}
		return b.Block(func() {
			b.Keep(list...)
			b.Jump(jump)
		})
	}
	b.EachFunc(func(ir.FuncID) {
		f := b.F
		for id := range f.Stmts {
			if s := f.Stmts[id]; (s.Kind == ir.Case || s.Kind == ir.Default) && s.Body.Len > 0 {
				body := closed(s.Body, ir.Break)
				f.Stmts[id].Body = body
			}
		}
		if f.Result != types.Void && !returns(f, f.Body) {
			f.Body = closed(f.Body, ir.Unreachable)
		}
	})
}

// returns reports whether every path through a block plainly ends in a return.
func returns(f *ir.Func, block ir.Block) bool {
	if block.Len == 0 {
		return false
	}
	s := &f.Stmts[f.List(block)[block.Len-1]]
	return s.Kind == ir.Return || s.Kind == ir.If && returns(f, s.Body) && returns(f, s.Tail)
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
