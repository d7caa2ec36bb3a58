package c

import (
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// An expander leaves only operations on scalars, as C has no others. It replaces
// each of the rest by a call of a function that it adds to the module.
type expander struct {
	*ir.Builder
	made map[signature]ir.FuncID
	// checks makes a bad index or a zero divisor fail, as it does in the evaluator.
	checks bool
}

type signature struct {
	name   string
	result types.ID
	args   [16]types.ID
}

func expand(m *ir.Module, checks bool) {
	x := expander{Builder: ir.NewBuilder(m, nil), made: map[signature]ir.FuncID{}, checks: checks}
	for id, authors := 1, len(m.Funcs); id < len(m.Funcs); id++ {
		x.F, x.checks = m.Funcs[id], checks && id < authors
		x.RewriteExprs(x.rewrite)
	}
}

// helper calls the function with a name and the types of args. The first time, body gives
// its result from its parameters, which it may use often through the methods below.
func (x *expander) helper(name string, result types.ID, args []ir.ExprID, body func(params []ir.ExprID) ir.ExprID) ir.ExprID {
	key := signature{name: name, result: result}
	for i, arg := range args {
		key.args[i] = x.F.Type(arg)
	}
	if x.made[key] == 0 {
		caller, f := x.F, ir.NewFunc(name, result)
		x.F = f
		params := make([]ir.ExprID, len(args))
		for i, t := range key.args[:len(args)] {
			l := ir.Local{Name: "abcdefghijklmnop"[i : i+1], Type: t, Mode: ir.In}
			if caller.Exprs[args[i]].IsPlace() {
				l.Mode = ir.InOut
			}
			if params[i] = x.Local(f.AddLocal(l)); i == 0 || t != key.args[i-1] {
				f.Name += "_" + x.M.Types.Name(t)
			}
		}
		f.Body = x.Block(func() {
			if value := body(params); value != 0 {
				x.Return(value)
			}
		})
		x.F, x.made[key] = caller, x.M.AddFunc(f)
	}
	return x.Call(x.made[key], args...)
}

// op applies an operation to copies of its operands. The result has the type of the widest.
func (x *expander) op(op intrinsic.Op, args ...ir.ExprID) ir.ExprID {
	t := x.F.Type(args[0])
	for _, arg := range args {
		if !x.F.Type(arg).IsScalar() {
			t = x.F.Type(arg)
		}
	}
	return x.typed(op, t, args...)
}

func (x *expander) typed(op intrinsic.Op, t types.ID, args ...ir.ExprID) ir.ExprID {
	copies := make([]ir.ExprID, len(args))
	for i, arg := range args {
		copies[i] = x.Copy(arg)
	}
	return x.Op(op, t, copies...)
}

func (x *expander) let(name string, value ir.ExprID) ir.ExprID { return x.Local(x.Let(name, value)) }

// part returns a copy of component or column i. A scalar stands for all of them.
func (x *expander) part(value ir.ExprID, i int) ir.ExprID {
	if x.F.Type(value).IsScalar() {
		return x.Copy(value)
	}
	return x.Part(x.Copy(value), i)
}

// lane returns a copy of scalar i of a vector or a matrix.
func (x *expander) lane(value ir.ExprID, i int) ir.ExprID {
	if t := x.F.Type(value); t.IsMatrix() {
		return x.part(x.part(value, i/t.Rows()), i%t.Rows())
	}
	return x.part(value, i)
}

// build constructs a vector from its components or a matrix from its columns.
func (x *expander) build(t types.ID, part func(i int) ir.ExprID) ir.ExprID {
	parts := make([]ir.ExprID, max(x.M.Types.Len(t), 1))
	for i := range parts {
		parts[i] = part(i)
	}
	return x.Construct(t, parts...)
}

func (x *expander) buildLanes(t types.ID, lane func(column, row int) ir.ExprID) ir.ExprID {
	column := func(c int) ir.ExprID { return x.build(t.Column(), func(r int) ir.ExprID { return lane(c, r) }) }
	if t.IsMatrix() {
		return x.build(t, column)
	}
	return column(0)
}

// chain joins n terms from the left.
func (x *expander) chain(n int, join func(a, b ir.ExprID) ir.ExprID, term func(i int) ir.ExprID) ir.ExprID {
	all := term(0)
	for i := 1; i < n; i++ {
		all = join(all, term(i))
	}
	return all
}

func (x *expander) rewrite(id ir.ExprID) ir.ExprID {
	e, args := x.F.Exprs[id], x.F.Args(id)
	switch {
	case e.Kind == ir.Index && x.checks:
		x.checkIndex(id)
	case e.Kind == ir.Load && x.F.Exprs[args[0]].Kind == ir.Call: // what was a swizzled place
		return args[0]
	case e.Kind == ir.Swizzle && e.Lanes().Len() > 1:
		return x.helper(e.Lanes().String(), e.Type, []ir.ExprID{x.Value(args[0])}, func(p []ir.ExprID) ir.ExprID {
			return x.build(e.Type, func(i int) ir.ExprID { return x.part(p[0], e.Lanes().At(i)) })
		})
	case e.Kind == ir.Construct && e.Type.IsNumeric() && !x.isByParts(id):
		return x.helper(e.Type.String()+"_from", e.Type, args, func(p []ir.ExprID) ir.ExprID { return x.construct(e.Type, p) })
	case e.Kind == ir.Convert && (e.Type.IsVector() || e.Type.IsMatrix()):
		return x.helper(e.Type.String()+"_from", e.Type, args, func(p []ir.ExprID) ir.ExprID {
			return x.build(e.Type, func(i int) ir.ExprID { return x.Convert(x.M.Types.Part(e.Type, i), x.part(p[0], i)) })
		})
	case e.IsOp(intrinsic.NonUniform), e.IsOp(intrinsic.Expect):
		return args[0]
	case e.Kind == ir.Intrinsic && constant.Implements(e.Op()):
		return x.operation(id)
	}
	return id
}

// isByParts reports whether a constructor has one operand for each component or column.
func (x *expander) isByParts(id ir.ExprID) bool {
	t := x.F.Type(id)
	for _, arg := range x.F.Args(id) {
		if x.F.Type(arg) != x.M.Types.Part(t, 0) {
			return false
		}
	}
	return len(x.F.Args(id)) == x.M.Types.Len(t)
}

func (x *expander) construct(t types.ID, parts []ir.ExprID) ir.ExprID {
	first := x.F.Type(parts[0])
	return x.buildLanes(t, func(c, r int) ir.ExprID {
		switch single := len(parts) == 1; {
		case single && first.IsScalar() && (c == r || t.IsVector()):
			return x.Copy(parts[0])
		case single && first.IsScalar():
			return x.Zero(first)
		case single && first.IsMatrix() && t.IsMatrix() && c < first.Columns() && r < first.Rows():
			return x.lane(parts[0], c*first.Rows()+r)
		case single && first.IsMatrix() && t.IsMatrix():
			return x.Number(t.Scalar(), float64(constant.FromBool(c == r)))
		}
		i, rest := c*t.Rows()+r, parts
		for ; i >= x.F.Type(rest[0]).Components(); rest = rest[1:] {
			i -= x.F.Type(rest[0]).Components()
		}
		return x.lane(rest[0], i)
	})
}

func (x *expander) operation(id ir.ExprID) ir.ExprID {
	e := x.F.Exprs[id]
	op := e.Op()
	if x.checks && (op == intrinsic.Div || op == intrinsic.Rem) && e.Type.IsInteger() {
		x.checkDivisor(id)
	}
	args, name := x.F.Args(id), op.String()
	name = strings.ToLower(name[:1]) + name[1:]
	if formula := formulaFor(op, x.F.Type(args[0])); formula != nil {
		return x.helper(name, e.Type, args, func(p []ir.ExprID) ir.ExprID { return formula(x, op, e.Type, p) })
	}
	shape := e.Type
	if shape == types.Void {
		shape = x.F.Type(args[0])
	}
	// What unpacks a scalar, or changes the count of components, has a row for the whole.
	if !shape.IsVector() && !shape.IsMatrix() || len(args) == 1 && x.F.Type(args[0]).Rows() != shape.Rows() {
		return id
	}
	return x.helper(name, e.Type, args, func(p []ir.ExprID) ir.ExprID {
		each := func(i int) ir.ExprID {
			parts := make([]ir.ExprID, len(p))
			for k := range p {
				if parts[k] = x.part(p[k], i); !x.F.Parameters()[k].Mode.ByReference() {
					parts[k] = x.Value(parts[k])
				}
			}
			if e.Type == types.Void {
				return x.Intrinsic(op, 0, types.Void, parts...)
			}
			return x.Intrinsic(op, 0, x.M.Types.Part(e.Type, i), parts...)
		}
		if e.Type != types.Void {
			return x.build(e.Type, each)
		}
		for i := range shape.Rows() {
			x.Eval(each(i))
		}
		return 0
	})
}

func (x *expander) failIf(condition ir.ExprID, format string, values ...ir.ExprID) {
	x.If(condition, x.Block(func() { x.Print(ir.Fail, format, values...) }), ir.Block{})
}

func (x *expander) checkIndex(id ir.ExprID) {
	base, index := x.F.Type(x.F.Arg(id, 0)), x.F.Arg(id, 1)
	n := x.M.Types.Len(base)
	if i, known := x.M.ConstantInt(x.F, index); known && i >= 0 && i < int64(n) || base.IsStruct() || n == 0 {
		return
	}
	x.F.SetArg(id, 1, x.helper("checked_index", x.F.Type(index), []ir.ExprID{index, x.Int(n)}, func(p []ir.ExprID) ir.ExprID {
		wide := func(value ir.ExprID) ir.ExprID { return x.Convert(types.U64, x.Copy(value)) }
		outside := x.Op(intrinsic.GreaterEqual, types.Bool, wide(p[0]), wide(p[1]))
		x.failIf(outside, "index %d is out of range: the length is %d", x.Copy(p[0]), x.Copy(p[1]))
		return p[0]
	}))
}

func (x *expander) checkDivisor(id ir.ExprID) {
	divisor := x.F.Arg(id, 1)
	if n, known := x.M.ConstantInt(x.F, divisor); known && n != 0 {
		return
	}
	t := x.F.Type(divisor)
	x.F.SetArg(id, 1, x.helper("checked_divisor", t, []ir.ExprID{divisor}, func(p []ir.ExprID) ir.ExprID {
		for i := range t.Rows() {
			x.failIf(x.Op(intrinsic.Equal, types.Bool, x.part(p[0], i), x.Zero(t.Scalar())), "integer division by zero")
		}
		return p[0]
	}))
}
