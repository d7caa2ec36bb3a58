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

// multipliesComponents chooses the component-wise products of two matrices,
// which glslang's HLSL front end mistakes for products of linear algebra.
func multipliesComponents(f *ir.Func, id ir.ExprID) bool {
	return f.Exprs[id].Op() == intrinsic.Mul && f.Type(f.Arg(id, 0)) == f.Type(f.Arg(id, 1))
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
		kind := atomicKind(&e)
		switch kind {
		case intrinsic.AtomicLoad:
			args = append(args[:data], b.Zero(t))
		case intrinsic.AtomicCompSwap:
			args = args[:data+2]
		default:
			args = args[:data+1]
		}
		// A buffer's words are unsigned, and only a comparison cares.
		if t == types.I32 && m.Globals[b.F.RootGlobal(args[0])].Space == ir.Storage && kind != intrinsic.AtomicMin && kind != intrinsic.AtomicMax {
			for t = types.U32; data < len(args); data++ {
				args[data] = b.Convert(t, args[data])
			}
		}
		old := b.Var("", t, 0)
		b.Eval(b.Intrinsic(e.Op(), e.Options(), types.Void, append(args, b.Local(old))...))
		if e.Type == types.Void {
			return b.Do(mark, 0)
		}
		return b.Do(mark, b.Convert(e.Type, b.Local(old)))
	})
}

// hoistStoredVectors names the offset and the value of a vector that goes to a buffer, if they read
// a buffer. glslang's HLSL front end evaluates both again after storing each component.
func hoistStoredVectors(m *ir.Module) {
	readsBuffer := func(f *ir.Func, id ir.ExprID) (reads bool) {
		f.WalkExpr(id, func(id ir.ExprID) {
			x := &f.Exprs[id]
			reads = reads || x.Kind == ir.Call || x.Kind == ir.Load && isBufferPlace(f, f.Arg(id, 0))
		})
		return reads
	}
	lower.Rewrite(m, func(f *ir.Func, id ir.ExprID) bool {
		return f.Exprs[id].Kind == ir.Assign && f.Type(id).IsVector() && isBufferPlace(f, f.Arg(id, 0)) && readsBuffer(f, id)
	}, func(b *ir.Builder, id ir.ExprID) ir.ExprID {
		mark := b.Begin()
		for _, parent := range [...]ir.ExprID{b.F.Arg(id, 0), id} {
			if operand := b.F.Arg(parent, 1); readsBuffer(b.F, operand) {
				b.F.SetArg(parent, 1, b.Snapshot(operand))
			}
		}
		b.Eval(id)
		return b.Do(mark, 0)
	})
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
