package lower

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/layout"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// WordBuffers gives each chosen block one member, "words", that covers its bytes, and rewrites each
// access to it. So any layout can be spelled. A storage block's words are an array of uint, or of
// int if signed atomics need that; any other's are an array of uvec4.
func WordBuffers(m *ir.Module, chosen func(ir.GlobalID) bool, diags *diag.List) {
	w := wordMemory{m: m, diags: diags, types: make([]types.ID, len(m.Globals))}
	layouts := layout.New(&m.Types)
	rewriteBuffers(m, func(id ir.GlobalID) bool {
		if chosen(id) {
			w.types[id] = w.wordType(id, layouts.Block(m.Globals[id].Type))
		}
		return w.types[id] != 0
	}, &w, diags)
	for id, t := range w.types {
		if t != 0 {
			m.Globals[id].Type = t
		}
	}
}

type wordMemory struct {
	m     *ir.Module
	diags *diag.List
	types []types.ID // the new type of each chosen global
}

func (w *wordMemory) wordType(id ir.GlobalID, l *layout.Layout) types.ID {
	g, table := &w.m.Globals[id], &w.m.Types
	block := *table.Struct(l.Type)
	words := types.Member{Name: "words", Type: table.ArrayOf(types.Vector(types.U32, 4), layout.RoundUp(l.Size, 16)/16), Pos: g.Pos}
	block.Packing = types.Std140
	if g.Space == ir.Storage {
		word, count := types.U32, layout.RoundUp(l.Size, 4)/4
		if w.comparesSigned(id) {
			word = types.I32
		}
		if last := block.Members[len(block.Members)-1].Type; last.IsArray() && (table.Len(last) == types.Unsized || table.Array(last).Spec != 0) {
			count = types.Unsized
		}
		words.Type, words.Flags, block.Packing = table.ArrayOf(word, count), types.ReadOnly|types.WriteOnly, types.Std430
		for _, member := range block.Members {
			const promises = types.ReadOnly | types.WriteOnly
			words.Flags = words.Flags&(member.Flags|^promises) | member.Flags&types.MemoryFlags&^promises
		}
	}
	words.Precision = types.Highp
	block.Members = []types.Member{words}
	if g.Name == "" {
		g.Name = block.Name + "_data"
	}
	return table.WithInnermost(g.Type, table.NewStruct(block))
}

func isAtomicComparison(e *ir.Expr) bool {
	return e.IsOp(intrinsic.AtomicMin) || e.IsOp(intrinsic.AtomicMax)
}

func (w *wordMemory) comparesSigned(global ir.GlobalID) bool {
	return slices.ContainsFunc(w.m.Funcs[1:], Where(func(f *ir.Func, id ir.ExprID) bool {
		return isAtomicComparison(&f.Exprs[id]) && f.Type(id) == types.I32 && f.RootGlobal(f.Arg(id, 0)) == global
	}).occursIn)
}

// words returns the place of the words of a block, given by a place of its old type.
func (w *wordMemory) words(b *ir.Builder, block ir.ExprID) ir.ExprID {
	return b.Member(w.retype(b, block), 0)
}

func (w *wordMemory) retype(b *ir.Builder, place ir.ExprID) ir.ExprID {
	e := b.F.Exprs[place]
	if e.Kind == ir.GlobalRef {
		e.Type = w.types[e.Imm]
		return b.Expr(e)
	}
	return b.Index(w.retype(b, b.F.Arg(place, 0)), b.Copy(b.F.Arg(place, 1)))
}

// word returns the place of the word that holds the byte at an address.
func (w *wordMemory) word(b *ir.Builder, at address) ir.ExprID {
	words := w.words(b, at.block)
	count := func(unit int) ir.ExprID {
		if at.stepsBy(unit) {
			return at.in(b, unit)
		}
		return b.Op(intrinsic.Div, types.U32, at.in(b, 1), b.Uint(unit))
	}
	switch {
	case w.m.Types.Part(b.F.Type(words), 0).IsScalar():
		return b.Index(words, count(4))
	case at.stepsBy(16):
		return b.Part(b.Index(words, count(16)), at.offset%16/4)
	}
	return b.Index(b.Index(words, count(16)), b.Op(intrinsic.BitAnd, types.U32, count(4), b.Uint(3)))
}

// reinterpret gives the bits of a value another type of the same width.
func reinterpret(b *ir.Builder, t types.ID, value ir.ExprID) ir.ExprID {
	if from := b.F.Type(value); from != t && (t.IsFloat() || from.IsFloat()) {
		return b.Op(intrinsic.Bitcast, t, value)
	}
	return b.Convert(t, value)
}

func (w *wordMemory) load(b *ir.Builder, at address, t types.ID) ir.ExprID {
	if t.IsScalar() {
		return w.loadScalar(b, at, t)
	}
	parts := make([]ir.ExprID, t.Rows())
	if t.Bits() != 32 {
		for i := range parts {
			parts[i] = w.loadScalar(b, at.plus(i*t.Bits()/8), t.Scalar())
		}
		return b.Construct(t, parts...)
	}
	first := w.word(b, at)
	if lane := at.offset % 16 / 4; b.F.Exprs[first].Kind == ir.Swizzle && lane+t.Rows() <= 4 {
		return reinterpret(b, t, b.Swizzle(b.F.Arg(first, 0), ir.LaneRange(lane, t.Rows())))
	}
	for i := range parts {
		parts[i] = w.word(b, at.plus(4*i))
	}
	return reinterpret(b, t, b.Construct(t.WithScalar(b.F.Type(first)), parts...))
}

func (w *wordMemory) loadScalar(b *ir.Builder, at address, t types.ID) ir.ExprID {
	if t.Bits() == 32 {
		return reinterpret(b, t, w.word(b, at))
	}
	low := b.Convert(types.U32, w.word(b, at))
	if t.Bits() == 64 {
		halves := b.Construct(types.Vector(types.U32, 2), low, b.Convert(types.U32, w.word(b, at.plus(4))))
		if t == types.F64 {
			return b.Op(intrinsic.PackDouble2x32, t, halves)
		}
		return b.Op(intrinsic.Repack, t, halves)
	}
	shift := b.Uint(at.offset % 4 * 8)
	if !at.stepsBy(4) {
		shift = b.Op(intrinsic.Mul, types.U32, b.Op(intrinsic.BitAnd, types.U32, at.in(b, 1), b.Uint(3)), b.Uint(8))
	}
	low = b.Op(intrinsic.ShiftRight, types.U32, low, shift)
	if t == types.F16 {
		low = b.Part(b.Op(intrinsic.UnpackHalf2x16, types.Vector(types.F32, 2), low), 0)
	}
	return b.Convert(t, low)
}

func (w *wordMemory) store(b *ir.Builder, at address, value ir.ExprID) {
	switch t := b.F.Type(value); {
	case t.Bits() < 32:
		w.diags.Errorf(b.Pos, "the target cannot store a %s in a buffer with this layout", t)
	case t.IsVector():
		value = detach(b, value)
		for i := range t.Rows() {
			w.store(b, at.plus(i*t.Bits()/8), b.Part(reuse(b, value), i))
		}
	case t == types.F64:
		w.store(b, at, b.Op(intrinsic.UnpackDouble2x32, types.Vector(types.U32, 2), value))
	case t.Bits() == 64:
		w.store(b, at, b.Op(intrinsic.Repack, types.Vector(types.U32, 2), value))
	default:
		word := w.word(b, at)
		b.Store(word, reinterpret(b, b.F.Type(word), value))
	}
}

func (w *wordMemory) atomic(b *ir.Builder, at address, id ir.ExprID) ir.ExprID {
	f, word := b.F, w.word(b, at)
	e, t, wordType := f.Exprs[id], f.Type(f.Arg(id, 0)), f.Type(word)
	if !t.IsInteger() || t.Bits() != 32 || t != wordType && isAtomicComparison(&e) {
		w.diags.Errorf(b.Pos, "the target cannot do this atomic operation on a %s in a buffer with this layout", t)
		return id
	}
	f.SetArg(id, 0, word)
	data := 1
	if e.IsOp(intrinsic.AtomicCompSwap) {
		data = 2
	} else if e.IsOp(intrinsic.AtomicLoad) {
		data = 0
	}
	for i := 1; i <= data; i++ {
		f.SetArg(id, i, b.Convert(wordType, f.Arg(id, i)))
	}
	if e.Type == types.Void {
		return id
	}
	f.Exprs[id].Type = wordType
	if t == wordType {
		return id
	}
	return b.Convert(t, b.Snapshot(id))
}

func (w *wordMemory) size(b *ir.Builder, block ir.ExprID) ir.ExprID {
	count := b.Intrinsic(intrinsic.ArrayLength, 0, types.I32, w.words(b, block))
	return b.Op(intrinsic.Mul, types.U32, b.Convert(types.U32, count), b.Uint(4))
}

func (w *wordMemory) movesAtOnce(t types.ID) bool { return t.IsScalar() && t.Bits() == 32 }
