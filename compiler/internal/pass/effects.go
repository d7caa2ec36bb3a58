package pass

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// effects summarises an expression tree.
type effects uint8

const (
	locals effects = 1 << iota // it writes (or, from reads, it reads) a local that changes
	memory                     // the same for everything else
	cut                        // it is as deep as a tree may be, and gets a local of its own
	holdsCut

	writes = locals | memory
)

// cutDepth leaves room for the nodes above a cut that cannot be cut, such as a place.
const cutDepth = ir.MaxOrderedDepth * 3 / 4

// analyze records the effects of each node of a tree, and returns the root's with its height.
func (o *orderer) analyze(id ir.ExprID) (found effects, height int) {
	f := o.F
	for _, arg := range f.Args(id) {
		inner, innerHeight := o.analyze(arg)
		if e := &f.Exprs[arg]; innerHeight >= cutDepth && !e.IsPlace() && e.Type != types.Void && !e.Type.IsOpaque() {
			o.effects[arg] |= cut
			inner, innerHeight = inner|holdsCut, 2
		}
		found, height = found|inner, max(height, innerHeight)
	}
	e := &f.Exprs[id]
	if e.Kind >= ir.Intrinsic {
		found |= o.ownWrites(id)
	}
	o.effects[id] = found
	return found, height + 1
}

// ownWrites returns what a node writes, apart from what its operands do.
func (o *orderer) ownWrites(id ir.ExprID) effects {
	f := o.F
	switch e := &f.Exprs[id]; {
	case e.Kind == ir.Do:
		return writes
	case e.Kind == ir.Assign || e.Kind == ir.IncDec:
		return o.placeWrites(id)
	case e.IsWritingOp():
		if found := o.placeWrites(id); found != 0 {
			return found
		}
		return memory
	case isCall(e):
		// A callee that is not ordered yet is recursive.
		if e.Kind == ir.CallVia || !o.ordered[e.Func()] || o.M.Funcs[e.Func()].Flags&ir.Effectful != 0 {
			return o.placeWrites(id) | memory
		}
		return o.placeWrites(id)
	}
	return 0
}

// placeWrites returns what writing the places among a node's operands changes.
func (o *orderer) placeWrites(id ir.ExprID) (found effects) {
	f := o.F
	for _, arg := range f.Args(id) {
		switch place := &f.Exprs[arg]; {
		case !place.IsPlace():
		case f.Exprs[f.Root(arg)].Kind == ir.LocalRef && (!place.Type.IsOpaque() || place.Type.Kind() == types.KindRayQuery):
			found |= locals
		default:
			found |= memory
		}
	}
	return found
}

// reads returns which kinds of write could change the value of an ordered expression.
func (o *orderer) reads(id ir.ExprID) (found effects) {
	switch e := &o.F.Exprs[id]; e.Kind {
	case ir.LocalRef:
		if local := &o.F.Locals[e.Local()]; local.Written || local.Mode.ByReference() {
			return locals
		}
	case ir.GlobalRef:
		// A few built-in inputs change, as gl_HelperInvocation and gl_RayTmaxEXT do.
		if g := &o.M.Globals[e.Global()]; g.Space.IsMutable() || g.Builtin != 0 && g.Type.IsScalar() && !g.Type.IsInteger() {
			return memory
		}
	case ir.Deref, ir.Call:
		found = memory
	case ir.Intrinsic:
		if e.Op().Effects()&(intrinsic.ReadsMemory|intrinsic.Convergent) != 0 {
			found = memory
		}
	}
	for _, arg := range o.F.Args(id) {
		found |= o.reads(arg)
	}
	return found
}
