package lower

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/layout"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// ByteAddress rewrites each access to a chosen block, for targets that read memory at an offset.
// What is left is a place Index(block, offset) whose type is a scalar or a vector, never
// of bools, with a uint offset in bytes. It is the operand of a Load, of a plain Assign or
// of an atomic operation. ArrayLength(block) gives the block's size in bytes, as a uint.
// The module then no longer verifies.
func ByteAddress(m *ir.Module, chosen func(ir.GlobalID) bool, diags *diag.List) {
	rewriteBuffers(m, chosen, byteMemory{}, diags)
}

// memory is a way to reach the bytes of a block.
type memory interface {
	// load and store move a scalar or a vector that is not of bools.
	load(b *ir.Builder, at address, t types.ID) ir.ExprID
	store(b *ir.Builder, at address, value ir.ExprID)
	// movesAtOnce reports whether that takes one access.
	movesAtOnce(t types.ID) bool
	// atomic returns the atomic operation id, now on a scalar at an address.
	atomic(b *ir.Builder, at address, id ir.ExprID) ir.ExprID
	// size returns the block's size in bytes, as a uint.
	size(b *ir.Builder, block ir.ExprID) ir.ExprID
}

// address is a block and an offset into it. Its expressions are copied at each use.
type address struct {
	block  ir.ExprID
	offset int
	terms  []term
}

// term adds stride bytes for each count of an index.
type term struct {
	index  ir.ExprID
	stride int
}

func (a address) plus(bytes int) address {
	a.offset += bytes
	return a
}

func (a address) indexed(b *ir.Builder, index ir.ExprID, stride int) address {
	if i, ok := b.M.ConstantInt(b.F, index); ok {
		return a.plus(int(i) * stride)
	}
	a.terms = append(slices.Clip(a.terms), term{index, stride})
	return a
}

// stepsBy reports whether the offset's variable part is a multiple of unit.
func (a address) stepsBy(unit int) bool {
	return !slices.ContainsFunc(a.terms, func(t term) bool { return t.stride%unit != 0 })
}

// in returns the offset as a uint count of units, rounded down. The address must step by them.
func (a address) in(b *ir.Builder, unit int) ir.ExprID {
	var sum ir.ExprID
	add := func(e ir.ExprID) {
		if sum != 0 {
			e = b.Op(intrinsic.Add, types.U32, sum, e)
		}
		sum = e
	}
	for _, t := range a.terms {
		index := b.Convert(types.U32, b.Copy(t.index))
		if t.stride != unit {
			index = b.Op(intrinsic.Mul, types.U32, index, b.Uint(t.stride/unit))
		}
		add(index)
	}
	if sum == 0 || a.offset >= unit {
		add(b.Uint(a.offset / unit))
	}
	return sum
}

// located is a value of some type in memory.
type located struct {
	address
	t      types.ID
	layout *layout.Layout // of a matrix, an array or a struct
	step   int            // between the components of a vector
}

func locatedAt(a address, l *layout.Layout) located { return located{a, l.Type, l, l.Type.Bits() / 8} }

func (l located) member(i int) located {
	field := l.layout.Fields[i]
	return locatedAt(l.plus(field.Offset), field.Layout)
}

// element returns an element, a column or a component.
func (l located) element(b *ir.Builder, index ir.ExprID) located {
	switch {
	case l.t.IsArray():
		return locatedAt(l.indexed(b, index, l.layout.Stride), l.layout.Elem)
	case l.t.IsMatrix():
		return located{address: l.indexed(b, index, l.layout.ComponentOffset(1, 0)), t: l.t.Column(), step: l.layout.ComponentOffset(0, 1)}
	}
	return located{address: l.indexed(b, index, l.step), t: l.t.Scalar(), step: l.step}
}

func (l located) part(b *ir.Builder, i int) located {
	if l.t.IsStruct() {
		return l.member(i)
	}
	return l.element(b, b.Int(i))
}

// isContiguous reports whether one access moves the whole value.
func (l located) isContiguous() bool {
	return l.t.IsScalar() || l.t.IsVector() && l.step == l.t.Bits()/8
}

type bufferRewriter struct {
	memory
	m       *ir.Module
	layouts *layout.Engine
	blocks  []*layout.Layout // by GlobalID; nil where not chosen
	diags   *diag.List
	// unrolled counts the expressions that moving arrays and structs part by part has taken.
	unrolled int
}

func rewriteBuffers(m *ir.Module, chosen func(ir.GlobalID) bool, mem memory, diags *diag.List) {
	r := bufferRewriter{memory: mem, m: m, diags: diags, layouts: layout.New(&m.Types)}
	for id := ir.GlobalID(1); int(id) < len(m.Globals); id++ {
		if g := &m.Globals[id]; g.Space != ir.Input && g.Space != ir.Output && m.Types.IsBlock(g.Type) && chosen(id) {
			if r.blocks == nil {
				r.blocks = make([]*layout.Layout, len(m.Globals))
			}
			r.blocks[id] = r.layouts.Block(g.Type)
		}
	}
	if r.blocks == nil {
		return
	}
	ResultOperands(m, r.holds)
	SwizzleStores(m, r.holds)
	CompoundAssignments(m, r.accesses)
	Rewrite(m, r.accesses, r.rewrite)
}

// holds reports whether an expression is a place in a chosen block.
func (r *bufferRewriter) holds(f *ir.Func, id ir.ExprID) bool {
	return f.Exprs[id].IsPlace() && r.blocks[f.RootGlobal(id)] != nil
}

// accesses reports whether an expression reads or writes such a place.
func (r *bufferRewriter) accesses(f *ir.Func, id ir.ExprID) bool {
	e := &f.Exprs[id]
	return !e.IsAccess() && e.Args.Len > 0 && r.holds(f, f.Arg(id, 0))
}

func (r *bufferRewriter) rewrite(b *ir.Builder, id ir.ExprID) ir.ExprID {
	f, mark := b.F, b.Begin()
	e, place := f.Exprs[id], f.Arg(id, 0)
	if t := f.Type(place); t.InTable() && e.Kind != ir.Intrinsic {
		if r.unrolled > limit.CopiedExpressions {
			return r.giveUp(b, id)
		}
		defer func(before int) { r.unrolled += len(f.Exprs) - before }(len(f.Exprs))
	}
	var lanes ir.Lanes
	if f.Exprs[place].Kind == ir.Swizzle && f.Type(place).IsVector() {
		lanes, place = f.Exprs[place].Lanes(), f.Arg(place, 0)
	}
	at := r.locate(b, place)
	// An address that is used for each part is computed once; storing one part may also change an index.
	if single := at.isContiguous() && r.movesAtOnce(at.t); holdsDo(f, place) || !single && (e.Kind == ir.Assign || !IsTrivial(f, place)) {
		b.Pin(place)
		at = r.locate(b, place)
	}
	switch {
	case e.Kind == ir.Load && lanes != 0:
		return b.Do(mark, b.Swizzle(r.read(b, at), lanes))
	case e.Kind == ir.Load:
		return b.Do(mark, r.read(b, at))
	case e.Kind == ir.Assign:
		r.write(b, f.Arg(id, 1), at)
		return b.Do(mark, 0)
	case e.IsOp(intrinsic.ArrayLength):
		bytes := b.Op(intrinsic.Sub, types.U32, r.size(b, at.block), b.Uint(at.offset))
		return b.Do(mark, b.Convert(e.Type, b.Op(intrinsic.Div, types.U32, bytes, b.Uint(at.layout.Stride))))
	case b.Since(mark) > 0 && e.Type == types.Void:
		b.Eval(r.atomic(b, at.address, id))
		return b.Do(mark, 0)
	}
	return b.Do(mark, r.atomic(b, at.address, id))
}

// giveUp reports that there are too many accesses like id, and returns a stand-in for it.
func (r *bufferRewriter) giveUp(b *ir.Builder, id ir.ExprID) ir.ExprID {
	if r.diags != nil {
		r.diags.Errorf(b.Pos, "this target moves the structs of this buffer member by member, and there are too many such moves: write one in a function, and call that")
		r.diags = nil
	}
	mark := b.Begin()
	if b.F.Exprs[id].Kind == ir.Assign {
		return b.Do(mark, 0)
	}
	return b.Do(mark, b.Local(b.Var("", b.F.Type(id), 0)))
}

func holdsDo(f *ir.Func, id ir.ExprID) (found bool) {
	f.WalkExpr(id, func(id ir.ExprID) { found = found || f.Exprs[id].Kind == ir.Do })
	return found
}

func (r *bufferRewriter) locate(b *ir.Builder, place ir.ExprID) located {
	f, e := b.F, b.F.Exprs[place]
	if r.m.Types.IsBlock(e.Type) {
		return locatedAt(address{block: place}, r.blocks[f.RootGlobal(place)])
	}
	switch base := r.locate(b, f.Arg(place, 0)); e.Kind {
	case ir.Member:
		return base.member(int(e.Imm))
	case ir.Swizzle:
		return base.part(b, e.Lanes().At(0))
	default:
		return base.element(b, f.Arg(place, 1))
	}
}

// isLong reports whether t is an array that is better moved by a loop.
func (r *bufferRewriter) isLong(t types.ID) bool {
	return r.m.Types.Contains(t, func(t types.ID) bool {
		return t.IsArray() && (r.m.Types.Lanes(t) > 16 || r.m.Types.Array(t).Spec != 0)
	})
}

// stored returns the type that holds a numeric type in memory.
func stored(t types.ID) types.ID {
	if t.IsBool() {
		return t.WithScalar(types.U32)
	}
	return t
}

func (r *bufferRewriter) read(b *ir.Builder, at located) ir.ExprID {
	if at.isContiguous() {
		return b.Convert(at.t, r.load(b, at.address, stored(at.t)))
	}
	if r.isLong(at.t) {
		value := b.Var("", at.t, 0)
		r.readInto(b, b.Local(value), at)
		return b.Local(value)
	}
	parts := make([]ir.ExprID, r.m.Types.Len(at.t))
	for i := range parts {
		parts[i] = r.read(b, at.part(b, i))
	}
	return b.Construct(at.t, parts...)
}

func (r *bufferRewriter) readInto(b *ir.Builder, place ir.ExprID, at located) {
	if !r.isLong(at.t) {
		b.Store(place, r.read(b, at))
		return
	}
	r.eachPart(b, place, at, r.readInto)
}

// eachPart pairs the parts of a shared value or place with their addresses.
func (r *bufferRewriter) eachPart(b *ir.Builder, whole ir.ExprID, at located, visit func(*ir.Builder, ir.ExprID, located)) {
	if at.t.IsArray() && r.isLong(at.t) {
		eachElement(b, at.t, func(index func() ir.ExprID) { visit(b, b.Index(reuse(b, whole), index()), at.element(b, index())) })
		return
	}
	for i := range r.m.Types.Len(at.t) {
		visit(b, b.Part(reuse(b, whole), i), at.part(b, i))
	}
}

func (r *bufferRewriter) write(b *ir.Builder, value ir.ExprID, at located) {
	if at.isContiguous() {
		r.store(b, at.address, b.Convert(stored(at.t), value))
		return
	}
	r.eachPart(b, detach(b, value), at, r.write)
}

// detach is Share for a value that stores to a buffer must not change.
func detach(b *ir.Builder, value ir.ExprID) ir.ExprID {
	root := b.F.Exprs[b.F.Root(value)].Kind
	if (root == ir.Const || root == ir.LocalRef) && IsTrivial(b.F, value) && !readsGlobal(b.F, value) {
		return value
	}
	return b.Value(b.Local(b.Var("", b.F.Type(value), value)))
}

func readsGlobal(f *ir.Func, id ir.ExprID) (found bool) {
	f.WalkExpr(id, func(id ir.ExprID) { found = found || f.Exprs[id].Kind == ir.GlobalRef })
	return found
}

type byteMemory struct{}

func (byteMemory) place(b *ir.Builder, at address, t types.ID) ir.ExprID {
	return b.Expr(ir.Expr{Kind: ir.Index, Flags: ir.Place, Type: t}, b.Copy(at.block), at.in(b, 1))
}

func (m byteMemory) load(b *ir.Builder, at address, t types.ID) ir.ExprID {
	return b.Value(m.place(b, at, t))
}

func (m byteMemory) store(b *ir.Builder, at address, value ir.ExprID) {
	b.Store(m.place(b, at, b.F.Type(value)), value)
}

func (m byteMemory) atomic(b *ir.Builder, at address, id ir.ExprID) ir.ExprID {
	b.F.SetArg(id, 0, m.place(b, at, b.F.Type(b.F.Arg(id, 0))))
	return id
}

func (byteMemory) size(b *ir.Builder, block ir.ExprID) ir.ExprID {
	return b.Intrinsic(intrinsic.ArrayLength, 0, types.U32, block)
}

func (byteMemory) movesAtOnce(types.ID) bool { return true }
