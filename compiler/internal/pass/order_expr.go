package pass

import (
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// value adds the statements that id needs, and returns what is left of it, which has no effects.
func (o *orderer) value(id ir.ExprID) ir.ExprID {
	found := o.effectsOf(id)
	if found == 0 {
		return id
	}
	rest := o.hoist(id)
	if found&cut != 0 {
		rest = o.Snapshot(rest)
	}
	if int(rest) < len(o.effects) {
		o.effects[rest] = 0
	}
	return rest
}

// rootValue is value for where a writing call may stay.
func (o *orderer) rootValue(id ir.ExprID) ir.ExprID {
	for id != 0 && o.F.Exprs[id].Kind == ir.Do && o.F.Exprs[id].Args.Len > 0 {
		o.statements(o.F.Stmts[o.F.Exprs[id].Imm].Body)
		id = o.F.Arg(id, 0)
	}
	if e := &o.F.Exprs[id]; o.effectsOf(id)&writes == 0 || !isCall(e) && e.Kind != ir.Intrinsic || o.ownWrites(id) == 0 {
		return o.value(id)
	}
	copyOuts := o.prepareWrite(id)
	if len(copyOuts) == 0 {
		return id
	}
	result := o.Snapshot(id)
	o.evalAll(copyOuts)
	return result
}

func (o *orderer) hoist(id ir.ExprID) ir.ExprID {
	f := o.F
	switch e := f.Exprs[id]; {
	case e.Kind == ir.Do:
		o.statements(f.Stmts[e.Imm].Body)
		if e.Args.Len == 0 {
			return o.anyValue(e.Type)
		}
		return o.value(f.Arg(id, 0))
	case e.Kind == ir.Ternary && o.effectsOf(f.Arg(id, 1))|o.effectsOf(f.Arg(id, 2)) != 0:
		condition := o.value(f.Arg(id, 0))
		o.Pos = e.Pos
		result := o.Var("", e.Type, 0)
		o.If(condition, o.storing(result, f.Arg(id, 1)), o.storing(result, f.Arg(id, 2)))
		return o.Value(o.Local(result))
	case (e.Kind == ir.And || e.Kind == ir.Or) && o.effectsOf(f.Arg(id, 1)) != 0:
		left := o.value(f.Arg(id, 0))
		o.Pos = e.Pos
		result := o.Var("", types.Bool, left)
		o.If(o.goesOn(e.Kind, o.Local(result)), o.storing(result, f.Arg(id, 1)), ir.Block{})
		return o.Value(o.Local(result))
	case e.Kind == ir.Assign || e.Kind == ir.IncDec:
		o.prepareWrite(id)
		return o.assignedValue(id)
	case o.ownWrites(id) != 0:
		return o.Snapshot(o.rootValue(id))
	}
	o.operands(id)
	// WGSL would evaluate what has become constant itself, by stricter rules.
	return Refold(o.Builder, id)
}

// storing returns the block that evaluates a lazy operand into result.
func (o *orderer) storing(result ir.LocalID, id ir.ExprID) ir.Block {
	if o.F.Type(id) == types.Void {
		return o.discarding(id)
	}
	return o.Block(func() {
		value := o.rootValue(id)
		o.Store(o.Local(result), value)
	})
}

// assignedValue adds an Assign or IncDec whose operands are ordered, and returns its value.
func (o *orderer) assignedValue(id ir.ExprID) ir.ExprID {
	f := o.F
	e, place := f.Exprs[id], f.Arg(id, 0)
	if e.Flags&ir.Postfix != 0 {
		old := o.Let("", o.Copy(place))
		o.Eval(id)
		return o.Value(o.Local(old))
	}
	if f.Exprs[place].Kind == ir.LocalRef {
		o.Eval(id)
		return o.Value(o.Copy(place))
	}
	// Other places are not read back: they may be write-only, shared, or moved by the write.
	var value ir.ExprID
	if e.Kind == ir.IncDec {
		value = o.Number(e.Type.Scalar(), 1)
	} else {
		value = f.Arg(id, 1)
	}
	if e.Op() != 0 {
		value = o.Op(e.Op(), e.Type, o.Copy(place), value)
	}
	value = o.Snapshot(value)
	o.Store(place, o.Copy(value))
	return value
}

// operands orders the operands of id, and saves each that a later one could change.
func (o *orderer) operands(id ir.ExprID) {
	f := o.F
	n := int(f.Exprs[id].Args.Len)
	lastLocals, lastMemory := -1, -1
	for i := range n {
		if o.effectsOf(f.Arg(id, i))&locals != 0 {
			lastLocals = i
		}
		if o.effectsOf(f.Arg(id, i))&memory != 0 {
			lastMemory = i
		}
	}
	for i := range n {
		var later effects
		if i < lastLocals {
			later |= locals
		}
		if i < lastMemory {
			later |= memory
		}
		arg := o.value(f.Arg(id, i))
		if f.Exprs[arg].IsPlace() && o.isInOut(id, i) && later != 0 && !o.M.Types.HasOpaque(f.Type(arg)) {
			// The value goes in now, and the result comes out to the place as it is now.
			o.Pin(arg)
			o.copiedIn = append(o.copiedIn, copiedIn{arg, o.Var("", f.Type(arg), o.Copy(arg))})
		}
		f.SetArg(id, i, o.settle(arg, later))
	}
	o.Pos = f.Exprs[id].Pos
}

// settle returns an ordered value, or a place, that the given writes cannot change or move.
func (o *orderer) settle(id ir.ExprID, later effects) ir.ExprID {
	switch e := o.F.Exprs[id]; {
	case later&writes == 0:
	case e.IsPlace():
		for i := range int(e.Args.Len) {
			o.F.SetArg(id, i, o.settle(o.F.Arg(id, i), later))
		}
	case o.reads(id)&later != 0:
		o.Pos = e.Pos
		return o.Snapshot(id)
	}
	return id
}

func (o *orderer) noteWrite(id ir.ExprID) {
	if o.ownWrites(id)&memory != 0 {
		o.F.Flags |= ir.Effectful
	}
}

// prepareWrite orders the operands of a node that writes. For a call, it returns
// the assignments that copy results out, which must follow it.
func (o *orderer) prepareWrite(id ir.ExprID) []ir.ExprID {
	o.noteWrite(id)
	pending := len(o.copiedIn)
	o.operands(id)
	if !isCall(&o.F.Exprs[id]) {
		return nil
	}
	copyOuts := o.unalias(id, o.copiedIn[pending:])
	o.copiedIn = o.copiedIn[:pending]
	return copyOuts
}

// copiedIn is an InOut argument whose temporary had to be filled before a later argument ran.
type copiedIn struct {
	place ir.ExprID
	temp  ir.LocalID
}

func (o *orderer) isInOut(id ir.ExprID, i int) bool {
	e := &o.F.Exprs[id]
	if !isCall(e) {
		return false
	}
	callee := o.M.Funcs[e.Func()]
	return callee.Locals[i+1+callee.Params-int(e.Args.Len)].Mode == ir.InOut
}

// unalias gives a temporary to each Out or InOut argument that could be seen
// under another name while the call runs.
func (o *orderer) unalias(id ir.ExprID, early []copiedIn) (copyOuts []ir.ExprID) {
	f, changed := o.F, o.ownWrites(id)
	var places []int
	var uses map[ir.LocalID]int
	for i, arg := range f.Args(id) {
		if f.Exprs[arg].IsPlace() && !o.M.Types.HasOpaque(f.Type(arg)) {
			places = append(places, i)
		}
	}
	if len(places) > 1 {
		uses = make(map[ir.LocalID]int)
		for _, i := range places {
			if root := &f.Exprs[f.Root(f.Arg(id, i))]; root.Kind == ir.LocalRef {
				uses[root.Local()]++
			}
		}
	}
	for _, i := range places {
		place := f.Arg(id, i)
		var temp ir.LocalID
		switch e := f.Exprs[place]; {
		case len(early) > 0 && early[0].place == place:
			temp, early = early[0].temp, early[1:]
		case e.Kind == ir.LocalRef && uses[e.Local()] <= 1:
			continue
		default:
			var initial ir.ExprID
			if o.settle(place, changed); o.isInOut(id, i) {
				initial = o.Copy(place)
			}
			temp = o.Var("", e.Type, initial)
		}
		copyOuts = append(copyOuts, o.Assign(place, o.Local(temp)))
		f.SetArg(id, i, o.Local(temp))
	}
	return copyOuts
}
