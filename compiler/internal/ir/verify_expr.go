package ir

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// position says which writes may stand at a node.
type position uint8

const (
	pure      position = iota
	callRoot           // a writing call
	writeRoot          // that, or an Assign or IncDec
)

func (v *verifier) value(id ExprID, at position, depth int) bool {
	return v.expr(id, at, depth) && v.require(!v.f.Exprs[id].IsPlace(), "place used as a value", uint32(id))
}

func (v *verifier) expr(id ExprID, at position, depth int) bool {
	f := v.f
	if !v.require(id != 0 && int(id) < len(f.Exprs) && !v.usedExprs[id], "expression is missing or shared", uint32(id)) {
		return false
	}
	v.usedExprs[id] = true
	e := &f.Exprs[id]
	// Lowering may wrap each level of an ordered expression.
	if !v.require(int(e.Args.First)+int(e.Args.Len) <= len(f.Operands) && v.m.Types.Valid(e.Type) && depth <= 8*MaxOrderedDepth,
		"bad or deep expression", uint32(id)) {
		return false
	}
	for i, arg := range f.Args(id) {
		inner := pure
		if e.Kind == Assign && e.Op() == 0 && i == 1 {
			inner = callRoot
		}
		if !v.expr(arg, inner, depth+1) {
			return false
		}
	}
	return v.require(v.wellTyped(e, f.Args(id)), "ill-typed expression", uint32(id)) &&
		v.require(at >= v.needs(e), "write below the root of a statement", uint32(id))
}

func (v *verifier) needs(e *Expr) position {
	switch {
	case e.Kind == Assign || e.Kind == IncDec:
		return writeRoot
	case e.IsWritingOp() || e.Kind == CallVia || e.Kind == Call && v.m.Funcs[e.Imm].Flags&Effectful != 0:
		return callRoot
	}
	return pure
}

func (v *verifier) wellTyped(e *Expr, args []ExprID) bool {
	m, f := v.m, v.f
	arity := [exprKindCount]int8{Deref: 1, Load: 1, Member: 1, Index: 2, Swizzle: 1, Construct: -1, Convert: 1, Intrinsic: -1,
		Call: -1, CallVia: -1, Ternary: 3, And: 2, Or: 2, Assign: 2, IncDec: 1}
	if e.Kind >= Do || arity[e.Kind] >= 0 && len(args) != int(arity[e.Kind]) {
		return false
	}
	first := &f.Exprs[0]
	if len(args) > 0 {
		first = &f.Exprs[args[0]]
	}
	isValue := func(i int, t types.ID) bool { return !f.Exprs[args[i]].IsPlace() && f.Type(args[i]) == t }
	if e.IsPlace() != (e.Kind >= LocalRef && e.Kind <= Deref || e.IsAccess() && first.IsPlace()) {
		return false
	}
	switch e.Kind {
	case Const:
		return e.Imm != 0 && int(e.Imm) < len(m.Consts) && m.Consts[e.Imm].Type == e.Type
	case Text:
		return e.Imm != 0 && int(e.Imm) < len(m.Strings) && e.Type == types.String
	case LocalRef:
		return v.require(int(e.Imm) < len(f.Locals) && v.inScope[e.Imm], "local out of scope", e.Imm) && f.Locals[e.Imm].Type == e.Type
	case GlobalRef:
		return e.Imm != 0 && int(e.Imm) < len(m.Globals) && m.Globals[e.Imm].Type == e.Type
	case Deref:
		return e.Type.IsStruct() && isValue(0, types.PointerTo(e.Type))
	case Load, IncDec:
		return first.IsPlace() && first.Type == e.Type && (e.Kind == Load || e.Op() == intrinsic.Add || e.Op() == intrinsic.Sub)
	case Member:
		return first.Type.IsStruct() && int(e.Imm) < m.Types.Len(first.Type) && m.Types.Part(first.Type, int(e.Imm)) == e.Type
	case Index:
		index := f.Type(args[1])
		return !first.Type.IsStruct() && m.Types.Part(first.Type, 0) == e.Type && isValue(1, index.Scalar()) && index.IsInteger()
	case Swizzle:
		lanes := e.Lanes()
		for i := range min(lanes.Len(), 4) {
			if lanes.At(i) >= first.Type.Rows() {
				return false
			}
		}
		return first.Type.IsVector() && lanes.Len() >= 1 && lanes.Len() <= 4 && e.Type == types.Vector(first.Type.Scalar(), lanes.Len())
	case Construct:
		return v.constructs(e.Type, args)
	case Convert:
		return !first.IsPlace() && (e.Type.IsPointer() || first.Type.IsPointer() ||
			m.Types.IsWide(e.Type) && m.Types.Form(first.Type) == m.Types.Form(e.Type) ||
			e.Type.IsNumeric() && first.Type.IsNumeric() && first.Type.WithScalar(e.Type) == e.Type)
	case Intrinsic:
		return e.Op() != 0 && int(e.Op()) < intrinsic.OpCount && v.takes(e, args) && v.operates(e, args)
	case Call, CallVia:
		if e.Kind == CallVia {
			if len(args) == 0 || first.Type.Kind() != types.KindSubroutine {
				return false
			}
			args = args[1:]
		}
		return e.Imm != 0 && int(e.Imm) < len(m.Funcs) && v.calls(m.Funcs[e.Imm], e.Type, args)
	case Ternary:
		return isValue(0, types.Bool) && isValue(1, e.Type) && isValue(2, e.Type)
	case And, Or:
		return isValue(0, types.Bool) && isValue(1, types.Bool) && e.Type == types.Bool
	case Assign:
		return first.IsPlace() && first.Type == e.Type && (e.Imm == 0 || e.Imm <= uint32(intrinsic.MatMul) && operatorArity(e.Op()) == 2) &&
			(isValue(1, e.Type) || e.Op() != 0 && isValue(1, f.Type(args[1])))
	}
	return false
}

func (v *verifier) constructs(t types.ID, args []ExprID) bool {
	components := 0
	for i, arg := range args {
		part := &v.f.Exprs[arg]
		switch {
		case part.IsPlace():
			return false
		case t.IsNumeric():
			if components += part.Type.Components(); part.Type.Scalar() != t.Scalar() || part.Type.IsMatrix() && (len(args) > 1 || !t.IsMatrix()) {
				return false
			}
		case t != types.Void && (i >= v.m.Types.Len(t) || part.Type != v.m.Types.Part(t, i)):
			return false
		}
	}
	if t.IsNumeric() {
		return components == t.Components() || len(args) == 1 && !v.f.Type(args[0]).IsVector()
	}
	return t == types.Void || len(args) == 1 && v.m.Types.IsWide(t) || len(args) == v.m.Types.Len(t) && len(args) > 0
}

// operates checks the types of the arithmetic and comparison operators. Those of
// built-in functions are matched against their definitions by each front end.
func (v *verifier) operates(e *Expr, args []ExprID) bool {
	fits := func(i int) bool {
		t := v.f.Type(args[i])
		return !v.f.Exprs[args[i]].IsPlace() && (t == e.Type || t == v.m.Types.Narrow(e.Type).Scalar())
	}
	switch e.Op() {
	case intrinsic.Add, intrinsic.Sub, intrinsic.Mul, intrinsic.Div, intrinsic.Rem, intrinsic.BitAnd, intrinsic.BitOr, intrinsic.BitXor:
		return len(args) == 2 && fits(0) && fits(1) && (v.f.Type(args[0]) == e.Type || v.f.Type(args[1]) == e.Type)
	case intrinsic.Neg, intrinsic.Not, intrinsic.BitNot:
		return len(args) == 1 && fits(0) && v.f.Type(args[0]) == e.Type
	case intrinsic.Less, intrinsic.LessEqual, intrinsic.Greater, intrinsic.GreaterEqual, intrinsic.Equal, intrinsic.NotEqual,
		intrinsic.AllEqual, intrinsic.AnyNotEqual:
		return len(args) == 2 && v.f.Type(args[0]) == v.f.Type(args[1]) && v.m.Types.Narrow(e.Type).IsBool()
	}
	return true
}

func (v *verifier) calls(callee *Func, result types.ID, args []ExprID) bool {
	if callee.Result != result || callee.Params != len(args) {
		return false
	}
	for i, param := range callee.Parameters() {
		arg := &v.f.Exprs[args[i]]
		if arg.Type != param.Type || arg.IsPlace() != param.Mode.ByReference() {
			return false
		}
	}
	return true
}
