package eval

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

func nothing(effect func(*thread)) operand {
	return operand{t: types.Void, vector: func(t *thread) []uint64 {
		effect(t)
		return nil
	}}
}

func (c *compiler) intrinsic(id ir.ExprID) operand {
	e := &c.f.Exprs[id]
	switch op := e.Op(); {
	case op == intrinsic.NonUniform || op == intrinsic.Expect:
		return c.operand(c.f.Arg(id, 0))
	case op == intrinsic.ArrayLength:
		length := c.length(c.locate(c.f.Arg(id, 0)))
		return operand{t: e.Type, scalar: func(t *thread) uint64 { return uint64(length(t)) }}
	case op == intrinsic.DebugPrintf:
		args := c.operands(id)
		text := c.format(c.module.Strings[args[0].known[0]]+"\n", args[1:])
		return nothing(func(t *thread) { t.write(e.Pos, text(t)) })
	case constant.IsBarrier(op):
		return nothing(func(t *thread) {
			if t.wait != nil {
				t.wait(e.Pos)
			}
		})
	case constant.IsIdle(op):
		return nothing(func(*thread) {})
	case constant.IsAtomic(op):
		return c.atomic(id)
	case !constant.Implements(op):
		return unsupported(e, "the operation "+op.String()+", which needs a GPU")
	case op.Effects()&intrinsic.Writes != 0:
		return c.withResults(id)
	}
	return c.apply(e.Op(), e.Type, e.Pos, c.operands(id)...)
}

// apply compiles an operation that package constant implements.
func (c *compiler) apply(op intrinsic.Op, result types.ID, pos source.Pos, args ...operand) operand {
	if (op == intrinsic.Div || op == intrinsic.Rem) && result.IsInteger() {
		args[1] = c.divisor(args[1], pos)
	}
	if args[0].t.IsScalar() && op == intrinsic.AllEqual {
		op = intrinsic.Equal
	} else if args[0].t.IsScalar() && op == intrinsic.AnyNotEqual {
		op = intrinsic.NotEqual
	}
	if each := constant.Lanewise(op); each != nil {
		return c.lanewise(each, result, args...)
	}
	return c.gather(result, args, func(out constant.Value, args []constant.Value) { constant.Apply(&c.types, op, out, args) })
}

func (c *compiler) divisor(o operand, pos source.Pos) operand {
	if o.known != nil && !slices.Contains(o.known, 0) {
		return o
	}
	value := c.asVector(o)
	return operand{t: o.t, vector: func(t *thread) []uint64 {
		lanes := value(t)
		if slices.Contains(lanes, 0) {
			t.fail(pos, "integer division by zero")
		}
		return lanes
	}}
}

func (c *compiler) lanewise(each constant.LaneFunc, result types.ID, args ...operand) operand {
	kind := args[0].t.Scalar()
	if result.IsScalar() {
		return operand{t: result, scalar: scalarOperation(each, kind, args)}
	}
	from, to := c.temporary(result.Components())
	// A scalar among vectors is read at index i&0.
	var values [3]vector
	var masks [3]int
	for i, arg := range args {
		if values[i] = c.asVector(arg); !arg.t.IsScalar() {
			masks[i] = 15
		}
	}
	x, y, z, mx, my, mz := values[0], values[1], values[2], masks[0], masks[1], masks[2]
	return operand{t: result, vector: func(t *thread) []uint64 {
		a := x(t)
		b, c := a, a
		if y != nil {
			b = y(t)
		}
		if z != nil {
			c = z(t)
		}
		out := t.frame[from:to]
		for i := range out {
			out[i] = each(kind, a[i&mx], b[i&my], c[i&mz])
		}
		return out
	}}
}

// scalarOperation reads constants and local variables directly, as they are most of all operands.
func scalarOperation(each constant.LaneFunc, kind types.ID, args []operand) scalar {
	x, i := args[0].asScalar(), args[0].slot
	if len(args) == 1 {
		return func(t *thread) uint64 { return each(kind, x(t), 0, 0) }
	}
	y, j := args[1].asScalar(), args[1].slot
	switch {
	case len(args) == 3:
		z := args[2].asScalar()
		return func(t *thread) uint64 { return each(kind, x(t), y(t), z(t)) }
	case args[1].known != nil:
		b := args[1].known[0]
		if args[0].inSlot {
			return func(t *thread) uint64 { return each(kind, t.frame[i], b, 0) }
		}
		return func(t *thread) uint64 { return each(kind, x(t), b, 0) }
	case args[0].inSlot && args[1].inSlot:
		return func(t *thread) uint64 { return each(kind, t.frame[i], t.frame[j], 0) }
	case args[0].inSlot:
		return func(t *thread) uint64 { return each(kind, t.frame[i], y(t), 0) }
	case args[1].inSlot:
		return func(t *thread) uint64 { return each(kind, x(t), t.frame[j], 0) }
	}
	return func(t *thread) uint64 { return each(kind, x(t), y(t), 0) }
}

// scratch returns a place in the frame that lasts for the current statement.
func (c *compiler) scratch(t types.ID) place {
	offset, _ := c.temporary(c.size(t))
	return place{t: t, offset: offset}
}

// withResults compiles an operation such as Modf, which writes the operands that are places.
func (c *compiler) withResults(id ir.ExprID) operand {
	e := &c.f.Exprs[id]
	var args []operand
	var stores []statement
	for _, arg := range c.f.Args(id) {
		if !c.f.Exprs[arg].IsPlace() {
			args = append(args, c.operand(arg))
			continue
		}
		result := c.load(c.scratch(c.f.Type(arg)))
		args, stores = append(args, result), append(stores, c.assign(c.locate(arg), result))
	}
	value := c.apply(e.Op(), e.Type, e.Pos, args...).vector
	return operand{t: e.Type, vector: func(t *thread) []uint64 {
		lanes := value(t)
		runAll(t, stores)
		return lanes
	}}
}

func (c *compiler) atomic(id ir.ExprID) operand {
	e, memory := &c.f.Exprs[id], c.locate(c.f.Arg(id, 0))
	if e.Op() == intrinsic.AtomicLoad {
		return c.load(memory)
	}
	saved := c.scratch(memory.t)
	old, value := c.load(saved), c.operand(c.f.Arg(id, 1))
	switch e.Op() {
	case intrinsic.AtomicExchange, intrinsic.AtomicStore:
	case intrinsic.AtomicCompSwap:
		expected := c.apply(intrinsic.Equal, types.Bool, e.Pos, old, value)
		value = c.apply(intrinsic.Select, memory.t, e.Pos, old, c.operand(c.f.Arg(id, 2)), expected)
	default:
		value = c.apply(constant.Combines(e.Op()), memory.t, e.Pos, old, value)
	}
	steps := []statement{c.assign(saved, c.load(memory)), c.assign(memory, value)}
	return operand{t: memory.t, vector: func(t *thread) []uint64 {
		runAll(t, steps)
		return old.vector(t)
	}}
}
