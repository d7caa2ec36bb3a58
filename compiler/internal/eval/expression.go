package eval

import (
	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

func (c *compiler) scalar(id ir.ExprID) scalar { return c.operand(id).asScalar() }
func (c *compiler) vector(id ir.ExprID) vector { return c.asVector(c.operand(id)) }

func (c *compiler) operands(id ir.ExprID) []operand {
	list := make([]operand, len(c.f.Args(id)))
	for i, arg := range c.f.Args(id) {
		list[i] = c.operand(arg)
	}
	return list
}

// operand compiles a value, or the loading of a place.
func (c *compiler) operand(id ir.ExprID) operand {
	c.enter()
	defer c.leave()
	switch e := &c.f.Exprs[id]; e.Kind {
	case ir.Const:
		v := c.module.Consts[e.Const()]
		if n := c.size(v.Type); n != len(v.Lanes) { // zeros, in an array that specialization has resized
			v.Lanes = c.main.allocate(n, e.Pos)
		}
		return literal(v)
	case ir.Text:
		return literal(constant.Value{Type: types.String, Lanes: []uint64{uint64(e.Imm)}})
	case ir.Load:
		return c.load(c.locate(c.f.Arg(id, 0)))
	case ir.LocalRef, ir.GlobalRef, ir.Deref, ir.Member, ir.Index, ir.Swizzle:
		return c.load(c.locate(id))
	case ir.Construct:
		return c.construct(e.Type, c.operands(id))
	case ir.Convert:
		return c.convert(e.Type, e.Pos, c.operand(c.f.Arg(id, 0)))
	case ir.Intrinsic:
		return c.intrinsic(id)
	case ir.Call:
		return c.call(id)
	case ir.Ternary:
		return c.ternary(id)
	case ir.And, ir.Or:
		left, right := c.scalar(c.f.Arg(id, 0)), c.scalar(c.f.Arg(id, 1))
		decided := constant.FromBool(e.Kind == ir.Or)
		return operand{t: types.Bool, scalar: func(t *thread) uint64 {
			if left(t) == decided {
				return decided
			}
			return right(t)
		}}
	default:
		return unsupported(e, "a call through a subroutine uniform")
	}
}

// unsupported fails only when reached, so that the rest of a shader can still be tested.
func unsupported(e *ir.Expr, what string) operand {
	return operand{t: e.Type, vector: func(t *thread) []uint64 {
		t.fail(e.Pos, "the evaluator cannot run %s", what)
		return nil
	}}
}

func (c *compiler) ternary(id ir.ExprID) operand {
	args := c.operands(id)
	condition := args[0].asScalar()
	if args[1].t.IsScalar() {
		return operand{t: args[1].t, scalar: either(condition, args[1].asScalar(), args[2].asScalar())}
	}
	return operand{t: args[1].t, vector: either(condition, c.asVector(args[1]), c.asVector(args[2]))}
}

func either[R any](condition scalar, then, otherwise func(*thread) R) func(*thread) R {
	return func(t *thread) R {
		if condition(t) != 0 {
			return then(t)
		}
		return otherwise(t)
	}
}

func (c *compiler) construct(result types.ID, parts []operand) operand {
	if len(parts) == 1 {
		return c.gather(result, parts, constant.Fill)
	}
	from, to := c.temporary(c.size(result))
	stores, at := make([]statement, len(parts)), from
	for i, part := range parts {
		stores[i] = c.assign(place{t: part.t, offset: at}, part)
		at += c.size(part.t)
	}
	return operand{t: result, vector: func(t *thread) []uint64 {
		runAll(t, stores)
		return t.frame[from:to]
	}}
}

// gather evaluates up to four operands, and has compute fill a temporary from them.
func (c *compiler) gather(result types.ID, operands []operand, compute func(out constant.Value, args []constant.Value)) operand {
	from, to := c.temporary(c.size(result))
	values, args := make([]vector, len(operands)), make([]constant.Value, len(operands))
	for i, o := range operands {
		values[i], args[i].Type = c.asVector(o), o.t
	}
	return operand{t: result, vector: func(t *thread) []uint64 {
		// An operand may recurse into this closure, so args is filled only after the last.
		var lanes [4][]uint64
		for i, value := range values {
			lanes[i] = value(t)
		}
		for i := range args {
			args[i].Lanes = lanes[i]
		}
		compute(constant.Value{Type: result, Lanes: t.frame[from:to]}, args)
		return t.frame[from:to]
	}}
}

func (c *compiler) convert(result types.ID, pos source.Pos, value operand) operand {
	if result.IsPointer() || value.t.IsPointer() {
		return c.apply(intrinsic.Bitcast, result, pos, value)
	}
	to := result.Scalar()
	return c.lanewise(func(from types.ID, a, _, _ uint64) uint64 { return constant.Convert(from, to, a) }, result, value)
}

// FailFunction names the function through which GLSL, which has no statement for it,
// fails a test. The function that calls it is an assertion: the failure shows that
// function's parameters, at the place from which it was called.
const FailFunction = "assertion_failed"

func (c *compiler) call(id ir.ExprID) operand {
	e := &c.f.Exprs[id]
	fn, callee, pos := c.function(e.Func()), c.module.Funcs[e.Func()], e.Pos
	if callee.Name == FailFunction && callee.Params == 0 {
		return c.assertion(pos)
	}
	type argument struct {
		operand
		to int
	}
	var args, results, cleared []argument
	for i, arg := range c.f.Args(id) {
		value := argument{c.operand(arg), fn.slots[i+1]}
		mode := callee.Parameters()[i].Mode
		if mode.ByReference() && value.inSlot {
			results = append(results, value)
		}
		if mode == ir.Out {
			cleared = append(cleared, value)
		} else {
			args = append(args, value)
		}
	}
	invoke := func(t *thread) []uint64 {
		frame := t.push(fn, pos)
		for i := range args {
			if a := &args[i]; a.scalar != nil {
				frame[a.to] = a.scalar(t)
			} else {
				copy(frame[a.to:], a.vector(t))
			}
		}
		for i := range cleared {
			clear(frame[cleared[i].to:][:len(cleared[i].vector(t))])
		}
		t.run(fn, frame)
		for i := range results {
			variable := results[i].vector(t)
			copy(variable, frame[results[i].to:][:len(variable)])
		}
		return frame
	}
	if e.Type.IsScalar() {
		return operand{t: e.Type, scalar: func(t *thread) uint64 { return invoke(t)[0] }}
	}
	from, to := c.temporary(c.size(e.Type))
	return operand{t: e.Type, vector: func(t *thread) []uint64 {
		copy(t.frame[from:to], invoke(t)[:to-from])
		return t.frame[from:to]
	}}
}

func (c *compiler) assertion(pos source.Pos) operand {
	return operand{t: types.Void, vector: func(t *thread) []uint64 {
		text, separator := c.f.Name+" failed", ": "
		for i, p := range c.f.Parameters() {
			value := constant.Value{Type: p.Type, Lanes: c.fn.parameter(t.frame, i)}
			text += separator + p.Name + " = " + constant.Format(&c.types, value)
			separator = ", "
		}
		if t.depth > 1 {
			t.depth--
			t.fail(t.calls[t.depth].pos, "%s", text)
		}
		t.fail(pos, "%s", text)
		return nil
	}}
}
