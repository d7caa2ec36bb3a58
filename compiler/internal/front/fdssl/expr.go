package fdssl

import (
	"math"
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/front/maths"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/fdssl"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// An expectation is the type that an expression must have, and the reason. Invalid allows any.
type expectation struct {
	t   types.ID
	pos source.Pos
	why string
}

// check returns an expression with the type that is wanted of it, or zero after an error.
func (w *walker) check(n parse.ID, want expectation) ir.ExprID {
	return w.coerce(w.value(n, want.t), n, want)
}

// coerce allows the one implicit conversion: from Float to Double.
func (w *walker) coerce(e ir.ExprID, n parse.ID, want expectation) ir.ExprID {
	t := w.b.F.Type(e)
	switch {
	case e == 0 || t == want.t || want.t == types.Invalid:
		return e
	case t.Scalar() == types.F32 && t.WithScalar(types.F64) == want.t:
		return w.b.Convert(want.t, e)
	}
	m := w.diags.Errorf(w.start(w.last(n)), "mismatched types: expected '%s', found '%s'", w.name(want.t), w.name(t))
	if want.why != "" {
		m.Notef(want.pos, "%s", want.why)
	}
	if t.IsNumeric() && want.t.IsNumeric() && t.WithScalar(want.t) == want.t && !want.t.IsBool() {
		m.Notef(0, "help: convert it with '%s(...)'", w.name(want.t))
	}
	return 0
}

// last returns the expression that gives a block its value, or n.
func (f *file) last(n parse.ID) parse.ID {
	for f.Nodes[n].Kind == syntax.Block && f.Nodes[n].List.Len() > 0 {
		n = f.List(n)[f.Nodes[n].List.Len()-1]
	}
	return n
}

// start returns where the text of an expression begins.
func (f *file) start(n parse.ID) source.Pos {
	for kind := f.Nodes[n].Kind; kind == syntax.Binary || kind == syntax.Index || kind == syntax.Compose; kind = f.Nodes[n].Kind {
		n = f.Nodes[n].A
	}
	return f.Nodes[n].Pos
}

// value returns an expression that must have a value, or zero after an error. Its literals follow
// the type hint if they can. It adds no statement to the open block.
func (w *walker) value(n parse.ID, hint types.ID) ir.ExprID {
	mark, errors := w.b.Begin(), w.diags.ErrorCount()
	e := w.flow(n, hint)
	if e != 0 {
		return w.b.Do(mark, e)
	}
	if w.b.End(mark); w.diags.ErrorCount() == errors && w.Nodes[w.last(n)].Kind >= syntax.If && w.Nodes[w.last(n)].Kind != syntax.Declare && !w.isBroken(n) {
		w.diags.Errorf(w.start(w.last(n)), "this gives no value, but one is needed")
	}
	return 0
}

// isBroken reports whether an earlier error may be why a branch or a loop has no value.
func (w *walker) isBroken(n parse.ID) bool {
	kind := w.Nodes[w.last(n)].Kind
	return (kind == syntax.If || kind == syntax.For) && w.diags.HasErrors()
}

// flow is value, but may add statements, and gives zero also for what has no value.
func (w *walker) flow(n parse.ID, hint types.ID) ir.ExprID {
	outer := w.b.Pos
	w.b.Pos = w.Nodes[n].Pos
	e := w.ofKind(n, hint)
	w.b.Pos = outer
	if w.b.F.Type(e) == types.Invalid {
		return 0
	}
	return e
}

func (w *walker) ofKind(n parse.ID, hint types.ID) ir.ExprID {
	switch node := &w.Nodes[n]; node.Kind {
	case syntax.Name:
		return w.read(n)
	case syntax.Int, syntax.Float:
		return w.number(n, hint, false)
	case syntax.Bool:
		return w.b.Bool(node.Op == syntax.True)
	case syntax.Tuple:
		return w.tuple(n, hint)
	case syntax.Array:
		return w.array(n, hint)
	case syntax.Construct:
		return w.construct(n, w.typeNamed(node.A), w.arguments(n))
	case syntax.Call:
		return w.apply(node.A, w.arguments(n), hint)
	case syntax.Index:
		return w.index(n)
	case syntax.Compose:
		return w.dotted(n, hint)
	case syntax.Unary:
		return w.unary(n, hint)
	case syntax.Binary:
		return w.binary(n, hint)
	case syntax.If:
		return w.branch(n, hint)
	case syntax.For:
		return w.loop(n, hint)
	case syntax.Block:
		mark := len(w.scope)
		defer w.leave(mark)
		return w.statements(n, hint)
	case syntax.Declare:
		return w.declaration(n)
	}
	w.assign(n)
	return 0
}

// scalarFor returns the type of a literal expression's numbers.
func scalarFor(l literal, hint types.ID) types.ID {
	switch {
	case hint.IsFloat() || hint.IsInteger() && l != floats:
		return hint.Scalar()
	case l == integers:
		return types.I32
	}
	return types.F32
}

func (w *walker) number(n parse.ID, hint types.ID, negated bool) ir.ExprID {
	node, t := &w.Nodes[n], scalarFor(w.literals[n], hint)
	switch suffix := w.Text(n); {
	case suffix == "":
	case suffix == "u" && node.Kind == syntax.Int:
		t = types.U32
	case suffix == "f":
		t = types.F32
	case suffix == "d" || suffix == "lf":
		t = w.supported(types.F64, node.Pos)
	default:
		w.diags.Errorf(node.Pos, "this number cannot have the suffix '%s': the suffixes are u, f and d", suffix)
		return 0
	}
	if node.Kind == syntax.Float {
		return w.b.Number(t, math.Float64frombits(node.Value()))
	}
	most := uint64(math.MaxUint32)
	if t == types.I32 {
		most = math.MaxInt32 + constant.FromBool(negated)
	}
	if t.IsInteger() && node.Value() > most {
		w.diags.Errorf(node.Pos, "%d does not fit in '%s'", node.Value(), w.name(t))
	}
	return w.b.Splat(t, constant.Convert(types.U64, t, node.Value()))
}

// An argument is an expression of the source, or a value already built.
type argument struct {
	node  parse.ID
	value ir.ExprID
}

func (w *walker) arguments(n parse.ID) []argument {
	arguments := make([]argument, w.Nodes[n].List.Len())
	for i, id := range w.List(n) {
		arguments[i].node = id
	}
	return arguments
}

func (w *walker) evaluate(a argument, hint types.ID) ir.ExprID {
	if a.value != 0 {
		return a.value
	}
	return w.value(a.node, hint)
}

// together builds operands that should have one scalar type. Literals come last, and follow
// the others, or else the hint; as they have no effects, the order of evaluation stands.
func (w *walker) together(operands []argument, hint types.ID, least literal) bool {
	valid, decided := true, false
	for i, a := range operands {
		if l := w.literals[a.node]; l != notLiteral && a.value == 0 {
			least = max(least, l)
			continue
		}
		operands[i].value = w.evaluate(a, hint)
		if t := w.b.F.Type(operands[i].value); t.IsNumeric() && (!decided || t.Scalar() == types.F64) {
			hint, decided = t, true
		}
		valid = valid && operands[i].value != 0
	}
	hint = scalarFor(least, hint)
	for i, a := range operands {
		if valid && a.value == 0 {
			operands[i].value = w.value(a.node, hint)
		}
		if e := operands[i].value; hint == types.F64 && w.b.F.Type(e).Scalar() == types.F32 {
			operands[i].value = w.b.WithScalar(e, hint)
		}
		valid = valid && operands[i].value != 0
	}
	return valid
}

func (w *walker) typesOf(operands []argument) (ts []types.ID, values []ir.ExprID) {
	ts, values = make([]types.ID, len(operands)), make([]ir.ExprID, len(operands))
	for i, a := range operands {
		ts[i], values[i] = w.b.F.Type(a.value), a.value
	}
	return ts, values
}

func (w *walker) spell(ts []types.ID) string {
	var text strings.Builder
	for _, t := range ts {
		text.WriteString(", " + w.name(t))
	}
	return "(" + text.String()[min(len(text.String()), 2):] + ")"
}

func oneScalar(ts []types.ID) bool {
	return !slices.ContainsFunc(ts, func(t types.ID) bool { return !t.IsNumeric() || t.Scalar() != ts[0].Scalar() })
}

// tuple builds a vector, or from vectors of one size a matrix of those columns.
func (w *walker) tuple(n parse.ID, hint types.ID) ir.ExprID {
	parts := w.arguments(n)
	if len(parts) < 2 || len(parts) > 4 {
		w.diags.Errorf(w.b.Pos, "a tuple has two to four elements, not %d", len(parts))
		return 0
	}
	if !w.together(parts, hint.Scalar(), components) {
		return 0
	}
	ts, values := w.typesOf(parts)
	total, scalar := 0, ts[0].Scalar()
	for _, t := range ts {
		if total += t.Components(); t.IsFloat() || hint.IsFloat() && t.IsInteger() {
			scalar = max(t.Scalar(), types.F32) // integers among floats convert, as they do for vec3
		}
	}
	t := types.Invalid
	if isColumns := ts[0].IsVector() && scalar.IsFloat() && len(slices.Compact(slices.Clone(ts))) == 1; isColumns && (total > 4 || !hint.IsVector()) {
		t = types.Matrix(scalar, len(ts), ts[0].Rows())
	} else if total <= 4 && (oneScalar(ts) || scalar.IsFloat() && !slices.ContainsFunc(ts, types.ID.IsBool)) {
		t = types.Vector(scalar, total)
	}
	if t == types.Invalid || !maths.Fills(t, ts) {
		w.diags.Errorf(w.b.Pos, "%s makes neither a vector nor a matrix", w.spell(ts))
		return 0
	}
	return w.b.Fill(t, values)
}

func (w *walker) array(n parse.ID, hint types.ID) ir.ExprID {
	parts, want := w.arguments(n), expectation{}
	switch {
	case len(parts) == 0:
		w.diags.Errorf(w.b.Pos, "a list needs an element")
		return 0
	case hint.IsArray():
		want.t = w.b.M.Types.Array(hint).Elem
	case !w.together(parts, types.Invalid, integers):
		return 0
	default:
		want = expectation{w.b.F.Type(parts[0].value), w.start(parts[0].node), "expected because the first element has that type"}
	}
	return w.aggregate(w.arrayOf(want.t, len(parts), w.b.Pos), parts, func(int) expectation { return want })
}

// aggregate builds an array or a record.
func (w *walker) aggregate(t types.ID, parts []argument, want func(i int) expectation) ir.ExprID {
	values := make([]ir.ExprID, len(parts))
	for i, a := range parts {
		values[i] = w.coerce(w.evaluate(a, want(i).t), a.node, want(i))
	}
	if t == types.Invalid || slices.Contains(values, 0) {
		return 0
	}
	return w.b.Construct(t, values...)
}

// construct builds a vector or a matrix, or converts a scalar.
func (w *walker) construct(n parse.ID, t types.ID, parts []argument) ir.ExprID {
	valid := true
	for i, a := range parts {
		hint := t.Scalar()
		if t.IsScalar() && !t.IsFloat() && w.literals[a.node] != integers {
			hint = types.Invalid
		}
		parts[i].value = w.evaluate(a, hint)
		valid = valid && parts[i].value != 0
	}
	ts, values := w.typesOf(parts)
	if valid && (!maths.Fills(t, ts) || t.IsScalar() && !ts[0].IsScalar()) {
		m := w.diags.Errorf(w.Nodes[n].Pos, "cannot make a '%s' from %s", w.name(t), w.spell(ts))
		for _, a := range parts {
			if node := &w.Nodes[a.node]; node.Kind == syntax.Binary && node.Op == parse.Minus && len(parts) < t.Components() {
				m.Notef(node.Pos, "this '-' subtracts; to start an operand with it, write '(-x)'")
				break
			}
		}
	} else if valid {
		return w.b.Fill(t, values)
	}
	return 0
}

// componentOf returns the part of a vector or record that a Name selects, if it selects one. The
// names x, y, z and w always do; other selections, such as xy or r, give way to a variable.
func (w *walker) componentOf(base ir.ExprID, n parse.ID, beforeVariables bool) (ir.ExprID, bool) {
	t, name, pos := w.b.F.Type(base), w.Text(n), w.Nodes[n].Pos
	if t.IsStruct() {
		var names []string
		for i, member := range w.b.M.Types.Struct(t).Members {
			if names = append(names, member.Name); member.Name == name {
				return w.b.Member(base, i), true
			}
		}
		w.diags.Errorf(pos, "'%s' has no field '%s'", w.name(t), name).Suggest(name, names)
		return 0, true
	}
	lanes, inRange := maths.Swizzle(name, t.Rows())
	isVariable := w.visible[w.Nodes[n].Name] != nil || w.values[w.Nodes[n].Name] != 0
	if !t.IsVector() || lanes == 0 || isVariable && !beforeVariables && (len(name) > 1 || name[0] < 'w') {
		return 0, false
	}
	if !inRange {
		w.diags.Errorf(pos, "'%s' has no component '%s'", w.name(t), name)
		return 0, true
	}
	return w.b.Swizzle(base, lanes), true
}

func (w *walker) index(n parse.ID) ir.ExprID {
	node := &w.Nodes[n]
	base := w.value(node.A, types.Invalid)
	if base == 0 {
		return 0
	}
	if w.Nodes[node.B].Kind == syntax.Name {
		if part, selects := w.componentOf(base, node.B, false); selects {
			return part
		}
	}
	t := w.b.F.Type(base)
	length := w.b.M.Types.Len(t)
	if length == 0 || t.IsStruct() {
		w.diags.Errorf(node.Pos, "a '%s' cannot be indexed", w.name(t))
		return 0
	}
	index := w.integer(node.B, "an index is an integer")
	if i, ok := w.b.M.ConstantInt(w.b.F, index); ok && (i < 0 || i >= int64(length)) {
		w.diags.Errorf(w.start(node.B), "the index %d is out of range: a '%s' has %d parts", i, w.name(t), length)
	} else if index != 0 {
		return w.b.Index(base, index)
	}
	return 0
}

// integer returns an Int or a UInt.
func (w *walker) integer(n parse.ID, why string) ir.ExprID {
	e := w.value(n, types.I32)
	if w.b.F.Type(e) == types.U32 {
		return e
	}
	return w.coerce(e, n, expectation{types.I32, 0, why})
}

func (w *walker) unary(n parse.ID, hint types.ID) ir.ExprID {
	node := &w.Nodes[n]
	var e ir.ExprID
	if node.Op == parse.Tilde && !hint.IsInteger() {
		hint = types.Invalid
	}
	if w.Nodes[node.A].Kind == syntax.Int {
		e = w.number(node.A, hint, node.Op == parse.Minus)
	} else {
		e = w.value(node.A, hint)
	}
	switch t := w.b.F.Type(e); {
	case e == 0:
	case node.Op == parse.Minus && (t.IsFloat() || t.IsSigned()):
		return w.b.Op(intrinsic.Neg, t, e)
	case node.Op == parse.Bang && t.IsBool():
		return w.b.Not(e)
	case node.Op == parse.Tilde && t.IsInteger():
		return w.b.Op(intrinsic.BitNot, t, e)
	default:
		w.diags.Errorf(node.Pos, "cannot apply '%s' to '%s'", node.Op, w.name(t))
	}
	return 0
}

func (w *walker) binary(n parse.ID, hint types.ID) ir.ExprID {
	node := &w.Nodes[n]
	if node.Op == parse.AndAnd || node.Op == parse.OrOr {
		return w.logical(n)
	}
	if node.Op.IsComparison() || node.Op >= parse.Amp && !hint.IsInteger() {
		hint = types.Invalid
	}
	operands := [2]argument{{node: node.A}, {node: node.B}}
	if !w.together(operands[:], hint.Scalar(), integers) {
		return 0
	}
	left, right := operands[0].value, operands[1].value
	l, r := w.b.F.Type(left), w.b.F.Type(right)
	if l == r && (node.Op == parse.Equal || node.Op == parse.NotEqual) || oneScalar([]types.ID{l, r}) && maths.BinaryType(node.Op, l, r) != types.Invalid {
		if fault := w.b.Undefined(node.Op, right); fault != "" {
			w.diags.Errorf(node.Pos, "%s", fault)
		}
		return w.b.Binary(node.Op, left, right)
	}
	m := w.diags.Errorf(node.Pos, "cannot apply '%s' to '%s' and '%s'", node.Op, w.name(l), w.name(r))
	if l.IsInteger() && r.IsFloat() || l.IsFloat() && r.IsInteger() {
		m.Notef(0, "help: only literals change type by themselves: convert with 'Float(...)'")
	}
	return 0
}

func (w *walker) logical(n parse.ID) ir.ExprID {
	node, kind := &w.Nodes[n], ir.And
	left, mark := w.check(node.A, expectation{t: types.Bool}), len(w.assigned)
	right := w.check(node.B, expectation{t: types.Bool})
	if w.forget(mark); node.Op == parse.OrOr {
		kind = ir.Or
	}
	if left == 0 || right == 0 {
		return 0
	}
	return w.b.Logical(kind, left, right)
}
