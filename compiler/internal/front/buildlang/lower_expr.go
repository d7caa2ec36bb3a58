package buildlang

import (
	"math"
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/front/maths"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/buildlang"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// value returns an expression as a place or a value of its irType. It adds no statement to the open block.
func (l *lowerer) value(n parse.ID) ir.ExprID {
	if t := l.facts[n].t; t == unit && !l.isStored(n) || t == never {
		mark := l.b.Begin()
		l.into(n, sink{})
		return l.b.Do(mark, l.b.Bool(false))
	}
	return l.expr(n)
}

// isStored reports whether an expression reads its value from somewhere, as a unit may.
func (l *lowerer) isStored(n parse.ID) bool {
	kind := l.Nodes[n].Kind
	return kind == syntax.Path && l.facts[n].t != never || kind == syntax.Member || kind == syntax.Index
}

// as returns an expression with the type that it was checked against.
func (l *lowerer) as(n parse.ID, t ty) ir.ExprID {
	if l.facts[n].t == never {
		mark := l.b.Begin()
		value := l.anyValue(l.irType(t))
		l.into(n, sink{})
		return l.b.Do(mark, value)
	}
	e := l.value(n)
	if from := l.b.F.Type(e); from.IsScalar() && from != l.irType(t) {
		return l.b.Convert(l.irType(t), e)
	}
	return e
}

// expr is value, but gives a void expression for a call without a result.
func (l *lowerer) expr(n parse.ID) ir.ExprID {
	outer := l.b.Pos
	l.b.Pos = l.Nodes[n].Pos
	var e ir.ExprID
	if l.depth++; l.depth > maxDepth {
		l.errorf(l.b.Pos, "definitions depend on one another too deeply")
		e = l.zero(l.irType(l.facts[n].t))
	} else {
		e = l.exprOfKind(n)
	}
	l.depth--
	l.b.Pos = outer
	return e
}

func (l *lowerer) exprOfKind(n parse.ID) ir.ExprID {
	switch node := &l.Nodes[n]; node.Kind {
	case syntax.Int, syntax.Float:
		return l.number(n)
	case syntax.Text:
		return l.text(l.Text(n))
	case syntax.Bool:
		return l.b.Bool(node.Op == syntax.True)
	case syntax.Path:
		return l.path(n)
	case syntax.Tuple, syntax.Array:
		return l.sequence(n)
	case syntax.Repeat:
		return l.repeat(n)
	case syntax.Literal:
		return l.structLiteral(n)
	case syntax.Unary:
		return l.unary(n)
	case syntax.Borrow:
		return l.value(node.A)
	case syntax.Binary:
		return l.binary(n)
	case syntax.Cast:
		return l.b.Convert(l.irType(l.facts[n].t), l.value(node.A))
	case syntax.Call, syntax.Method, syntax.Macro:
		return l.call(n)
	case syntax.Perform:
		return l.perform(n)
	case syntax.Member:
		return l.selection(n)
	case syntax.Index:
		return l.index(n)
	}
	return l.controlValue(n)
}

func (l *lowerer) number(n parse.ID) ir.ExprID {
	node, t := &l.Nodes[n], l.irType(l.facts[n].t)
	if node.Kind == syntax.Float {
		return l.b.Number(t, math.Float64frombits(node.Value()))
	}
	return l.b.Splat(t, constant.Convert(types.U64, t, node.Value()))
}

func (l *lowerer) path(n parse.ID) ir.ExprID {
	switch f := &l.facts[n]; f.means {
	case isVariable:
		return l.read(l.bindings[f.ref])
	case isInput:
		return l.input(&inputs[f.ref])
	case isNumber:
		return l.namedNumber(int(f.ref), l.irType(f.t))
	}
	if it := l.itemOf(n); it.kind == syntax.Constant {
		return l.constantItem(it)
	}
	return l.record(n, nil)
}

func (l *lowerer) sequence(n parse.ID) ir.ExprID {
	whole := l.of(l.facts[n].t)
	parts := make([]ir.ExprID, l.Nodes[n].List.Len())
	for i, part := range l.List(n) {
		if whole.form == tupleForm {
			parts[i] = l.as(part, whole.fields[i].t)
		} else {
			parts[i] = l.as(part, whole.elem)
		}
	}
	return l.construct(l.irType(l.facts[n].t), parts)
}

func (l *lowerer) repeat(n parse.ID) ir.ExprID {
	array, mark := l.of(l.facts[n].t), l.b.Begin()
	t, elem := l.irType(l.facts[n].t), l.b.Snapshot(l.as(l.Nodes[n].A, array.elem))
	if l.b.IsConstant(elem) && (l.folding || array.lanes <= fewLanes) {
		return l.b.Do(mark, l.construct(t, slices.Repeat([]ir.ExprID{elem}, array.length)))
	}
	return l.b.Do(mark, l.fill(t, func(ir.LocalID) ir.ExprID { return elem }))
}

// fill adds a loop that computes each element of a new array, and returns the array.
func (l *lowerer) fill(t types.ID, element func(index ir.LocalID) ir.ExprID) ir.ExprID {
	array := l.b.Var("", t, 0)
	l.countTo(l.b.Int(l.b.M.Types.Len(t)), func(i ir.LocalID) {
		l.b.Store(l.b.Index(l.b.Local(array), l.b.Local(i)), element(i))
	})
	return l.b.Local(array)
}

// countTo adds a loop from zero to just below an integer.
func (l *lowerer) countTo(count ir.ExprID, body func(index ir.LocalID)) {
	var i ir.LocalID
	init := l.b.Block(func() { i = l.b.Var("i", l.b.F.Type(count), l.b.Zero(l.b.F.Type(count))) })
	step := l.b.Block(func() { l.b.Eval(l.b.IncDec(intrinsic.Add, ir.Postfix, l.b.Local(i))) })
	l.b.For(init, l.b.Binary(parse.Less, l.b.Local(i), count), step, l.b.Block(func() { body(i) }))
}

// record builds the struct or variant that n means from the values of its fields.
func (l *lowerer) record(n parse.ID, fields []ir.ExprID) ir.ExprID {
	it, t := l.itemOf(n), l.irType(l.facts[n].t)
	switch {
	case it.kind == syntax.Struct && len(fields) == 0:
		return l.b.Zero(t)
	case it.kind == syntax.Struct:
		return l.construct(t, fields)
	case !t.IsStruct():
		return l.b.Value(l.tag(it))
	}
	parts := make([]ir.ExprID, l.b.M.Types.Len(t))
	parts[0] = l.tag(it)
	copy(parts[1+it.first:], fields)
	for i, part := range parts {
		if part == 0 {
			parts[i] = l.zero(l.b.M.Types.Part(t, i))
		}
	}
	return l.construct(t, parts)
}

// structLiteral evaluates fields in the order written, which may not be that of the struct.
func (l *lowerer) structLiteral(n parse.ID) ir.ExprID {
	it, inits, rest, mark := l.itemOf(n), l.List(n), l.Nodes[n].B, l.b.Begin()
	inOrder := rest == 0 && slices.IsSortedFunc(inits, func(a, b parse.ID) int { return int(l.facts[a].ref) - int(l.facts[b].ref) })
	fields := make([]ir.ExprID, len(it.fields))
	for _, init := range inits {
		i := l.facts[init].ref
		if fields[i] = l.as(l.Nodes[init].A, it.fields[i].t); !inOrder {
			fields[i] = l.snapshot(fields[i])
		}
	}
	if rest != 0 {
		others := l.snapshot(l.as(rest, l.facts[n].t))
		for i := range fields {
			if fields[i] == 0 {
				fields[i] = l.b.Member(l.b.Copy(others), i)
			}
		}
	}
	return l.b.Do(mark, l.record(n, fields))
}

// snapshot evaluates a value now, and returns an expression for it that may be copied.
func (l *lowerer) snapshot(e ir.ExprID) ir.ExprID {
	if l.b.IsConstant(e) {
		return e
	}
	if e = l.b.Snapshot(e); l.b.F.Exprs[e].Kind == ir.Load {
		return l.b.F.Arg(e, 0)
	}
	return e
}

// stable is snapshot for an expression of the source. It makes no copy of an immutable variable or of a slice.
func (l *lowerer) stable(n parse.ID) ir.ExprID {
	e, root := l.value(n), &l.facts[l.rootOf(n)]
	if l.b.F.Exprs[e].IsPlace() && (l.isBorrowed(l.facts[n].t) || root.means == isVariable && !l.variables[root.ref].mutable) {
		l.b.Pin(e)
		return e
	}
	return l.snapshot(e)
}

func (l *lowerer) unary(n parse.ID) ir.ExprID {
	node := &l.Nodes[n]
	operand := l.value(node.A)
	switch t := l.b.F.Type(operand); {
	case node.Op == parse.Star:
		return operand
	case node.Op == parse.Minus:
		return l.b.Op(intrinsic.Neg, t, operand)
	case t.IsBool():
		return l.b.Not(operand)
	default:
		return l.b.Op(intrinsic.BitNot, t, operand)
	}
}

func (l *lowerer) binary(n parse.ID) ir.ExprID {
	node := &l.Nodes[n]
	switch {
	case node.Op == parse.AndAnd:
		return l.b.Logical(ir.And, l.as(node.A, boolean), l.as(node.B, boolean))
	case node.Op == parse.OrOr:
		return l.b.Logical(ir.Or, l.as(node.A, boolean), l.as(node.B, boolean))
	case l.of(l.facts[n].t).form == arrayForm:
		return l.elementwise(n)
	}
	left := l.value(node.A)
	return l.operate(n, left, l.value(node.B))
}

// operate applies the operator of a Binary or Assign node.
func (l *lowerer) operate(n parse.ID, left, right ir.ExprID) ir.ExprID {
	op, f := l.Nodes[n].Op.Plain(), &l.facts[n]
	switch {
	case op == parse.Plus && f.operand == invalid:
		return l.concatenate(left, right)
	case op == parse.StarStar && f.operand == invalid:
		return l.b.WholePower(left, right)
	case f.operand != invalid:
		scalar := l.irType(f.operand)
		left, right = l.b.WithScalar(left, scalar), l.b.WithScalar(right, scalar)
	}
	l.checkDivisor(op, right)
	return l.b.Binary(op, left, right)
}

func (l *lowerer) checkDivisor(op parse.Token, right ir.ExprID) {
	if fault := l.b.Undefined(op, right); fault != "" {
		l.errorf(l.b.Pos, "%s", fault)
	}
}

func (l *lowerer) elementwise(n parse.ID) ir.ExprID {
	mark, t := l.b.Begin(), l.irType(l.facts[n].t)
	left := l.stable(l.Nodes[n].A)
	right := l.stable(l.Nodes[n].B)
	at := func(index ir.ExprID) ir.ExprID {
		operands := [2]ir.ExprID{l.b.Copy(left), l.b.Copy(right)}
		for i, operand := range operands {
			if l.b.F.Type(operand).IsArray() {
				operands[i] = l.b.Index(operand, l.b.Copy(index))
			}
		}
		return l.operate(n, operands[0], operands[1])
	}
	if length := l.b.M.Types.Len(t); length <= fewLanes && l.b.IsConstant(left) && l.b.IsConstant(right) {
		parts := make([]ir.ExprID, length)
		for i := range parts {
			parts[i] = at(l.b.Int(i))
		}
		return l.b.Do(mark, l.construct(t, parts))
	}
	return l.b.Do(mark, l.fill(t, func(i ir.LocalID) ir.ExprID { return at(l.b.Local(i)) }))
}

func (l *lowerer) assign(n parse.ID) {
	node := &l.Nodes[n]
	place := l.value(node.A)
	if node.Op == parse.Assign {
		l.b.Store(place, l.as(node.B, l.facts[node.A].t))
		return
	}
	t, operand := l.b.F.Type(place), l.facts[n].operand
	if operand != invalid && l.irType(operand) == t.Scalar() {
		if op := maths.CompoundOp(node.Op.Plain(), t, l.irType(l.facts[node.B].t)); op != 0 {
			value := l.b.WithScalar(l.value(node.B), t.Scalar())
			l.checkDivisor(node.Op.Plain(), value)
			l.b.Eval(l.b.Compound(op, place, value))
			return
		}
	}
	l.b.Pin(place)
	value := l.snapshot(l.value(node.B))
	l.b.Store(place, l.b.Convert(t, l.operate(n, l.b.Copy(place), value)))
}

func (l *lowerer) selection(n parse.ID) ir.ExprID {
	base, f := l.value(l.Nodes[n].A), &l.facts[n]
	if f.means == isField {
		return l.b.Member(base, int(f.ref))
	}
	part := l.b.Swizzle(base, ir.Lanes(f.ref))
	if id := l.b.F.RootGlobal(base); id != 0 && id == l.builtins[intrinsic.GlobalInvocationID] {
		l.readsRows = l.readsRows || uint8(f.ref) != 0 // any lane but x
	}
	return part
}

func (l *lowerer) index(n parse.ID) ir.ExprID {
	node := &l.Nodes[n]
	base := l.value(node.A)
	index, length := l.value(node.B), l.b.M.Types.Len(l.b.F.Type(base))
	if i, ok := l.b.M.ConstantInt(l.b.F, index); ok && l.of(l.facts[node.A].t).form != sliceForm && (i < 0 || i >= int64(length)) {
		l.errorf(l.start(node.B), "the index %d is out of range: the length is %d", i, length)
	}
	if t := l.b.F.Type(index); l.gpu && t.Bits() != 32 {
		index = l.b.Convert(types.I32, index)
	}
	return l.b.Index(base, index)
}
