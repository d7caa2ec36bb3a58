package c

import (
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Expression implements text.Dialect.
func (e *emitter) Expression(id ir.ExprID, at text.Precedence) bool {
	x, args := &e.F.Exprs[id], e.F.Args(id)
	if e.F == e.M.Init {
		return e.constantExpression(id, at)
	}
	switch x.Kind {
	case ir.Const:
		if x.Type == types.String {
			e.Quoted(e.M.Strings[e.M.Consts[x.Imm].Lanes[0]])
			return true
		}
		if x.Type.InTable() && len(e.M.Consts[x.Imm].Lanes) > 16 || text.IsZeroAggregate(e.M, x) {
			e.Write(e.table(x))
			return true
		}
	case ir.Load:
		if place := args[0]; e.F.Exprs[place].Kind == ir.Index && e.F.Type(e.F.Arg(place, 0)).IsVector() {
			e.component(place, false, at)
			return true
		}
	case ir.Index:
		e.index(id, at)
		return true
	case ir.Convert:
		return e.convert(id, at)
	case ir.Call:
		if e.takesSelf[x.Imm] {
			e.Write(e.Names.Func(x.Func()), "(", e.self)
			e.Separate(len(args))
			e.Arguments(e.M.Funcs[x.Imm], args)
			e.Write(")")
			return true
		}
	case ir.CallVia:
		e.Refuse("subroutines", "")
		return true
	case ir.Assign:
		if e.inBuffer(args[0]) {
			e.access(args[0], args[1])
			return true
		}
	case ir.Intrinsic:
		return e.intrinsic(id, at)
	}
	return false
}

// constantExpression writes operators as they are, since C allows no calls there.
func (e *emitter) constantExpression(id ir.ExprID, at text.Precedence) bool {
	x := &e.F.Exprs[id]
	switch operator, _ := text.Operator(x.Op()); {
	case x.Kind == ir.GlobalRef && x.Type.IsScalar():
		e.Write(e.macro(x.Global()))
	case x.Kind == ir.Intrinsic && operator != "" && e.F.Type(e.F.Arg(id, 0)).IsScalar() && x.Type.IsScalar():
		e.operator(id, at)
	case x.Kind == ir.Intrinsic || x.IsAccess() || x.Kind == ir.GlobalRef:
		e.Refuse("an array length that is computed from more than scalar operators", "")
	default:
		return false
	}
	return true
}

func (e *emitter) operator(id ir.ExprID, at text.Precedence) {
	args := e.F.Args(id)
	if operator, own := text.Operator(e.F.Exprs[id].Op()); len(args) == 1 {
		e.Prefix(operator, args[0], at)
	} else {
		e.Binary(args[0], operator, args[1], own, at)
	}
}

func (e *emitter) intrinsic(id ir.ExprID, at text.Precedence) bool {
	x, args := &e.F.Exprs[id], e.F.Args(id)
	switch op := x.Op(); {
	case op == intrinsic.ArrayLength:
		e.Format("(uint32_t)$p0.size", id)
	case len(args) > 0 && e.F.Type(args[0]).IsOpaque():
		e.Type(e.F.Type(args[0])) // which refuses it
	case constant.IsIdle(op) || constant.IsBarrier(op):
		e.Write("(void)0")
	case len(args) == 2 && e.F.Type(args[0]) == types.String && op <= intrinsic.AnyNotEqual:
		operator, _ := text.Operator(op)
		e.Format("(strcmp($0, $1) "+operator+" 0)", id)
	case len(args) == 2 && e.isDefined(op, x.Type, args[1]):
		e.operator(id, at)
	default:
		return false
	}
	return true
}

// isDefined reports whether C's own operator gives the right result for every left operand, given a constant right one.
func (e *emitter) isDefined(op intrinsic.Op, t types.ID, right ir.ExprID) bool {
	n, known := e.M.ConstantInt(e.F, right)
	if !known || !t.IsInteger() || t.Bits() < 32 {
		return false
	}
	switch op {
	case intrinsic.Div, intrinsic.Rem:
		return n > 0
	case intrinsic.ShiftLeft, intrinsic.ShiftRight:
		return n >= 0 && n < int64(t.Bits()) && (t.IsUnsigned() || op == intrinsic.ShiftRight)
	}
	return false
}

func (e *emitter) convert(id ir.ExprID, at text.Precedence) bool {
	to, value := e.F.Type(id), e.F.Arg(id, 0)
	switch {
	case to == types.Bool:
		e.Format("($p0 != 0)", id)
	case e.F.Type(value) == types.Bool: // compilers see through a cast, and warn of arithmetic on a bool
		e.Format("(($T)($p0 ? 1 : 0))", id)
	case to.IsInteger() && e.F.Type(value).IsFloat():
		limit := strings.ToUpper(strings.TrimSuffix(scalarName(to), "_t"))
		low := "0"
		if to.IsSigned() {
			low = limit + "_MIN"
		}
		e.Polyfill("to_"+to.String(), "if (a != a) return 0;\nif (a <= ($T0)"+low+") return "+low+";\n"+
			"return a >= ($T0)"+limit+"_MAX ? "+limit+"_MAX : ($T)a;", id)
	default:
		opened := e.Open(at, text.Unary)
		e.Write("(", e.Type(to), ")")
		e.Expr(value, text.Unary)
		e.Close(opened)
	}
	return true
}

func (e *emitter) index(id ir.ExprID, at text.Precedence) {
	base, index := e.F.Arg(id, 0), e.F.Arg(id, 1)
	t, field := e.F.Type(base), ".at["
	switch {
	case e.inBuffer(id):
		e.access(id, 0)
		return
	case t.IsVector():
		e.component(id, e.F.Exprs[id].IsPlace(), at)
		return
	case t.IsArray() && e.M.Types.IsBlock(t) && e.isBuffer(&e.M.Globals[e.F.RootGlobal(id)]):
		field = "["
	case t.IsMatrix():
		field = ".column["
	}
	e.Expr(base, text.Postfix)
	e.Write(field)
	e.Expr(index, text.Lowest)
	e.Write("]")
}

// component writes a dynamic index into a vector, whose fields are no array.
func (e *emitter) component(id ir.ExprID, written bool, at text.Precedence) {
	base, index := e.F.Arg(id, 0), e.F.Arg(id, 1)
	vector := e.Type(e.F.Type(base))
	choose := func(prefix string) (body string) {
		last := e.F.Type(base).Rows() - 1
		for i := range last {
			body += "i == " + "012"[i:i+1] + " ? " + prefix + "xyzw"[i:i+1] + " : "
		}
		return "int64_t i) {\n    return " + body + prefix + "xyzw"[last:last+1] + ";\n}"
	}
	scalar := "static inline " + e.Type(e.F.Type(id))
	if !written {
		e.Call(e.define("component_"+vector, scalar+" $("+vector+" v, "+choose("v.")), base, index)
		return
	}
	opened := e.Open(at, text.Unary)
	e.Write("*")
	e.FormatWith(e.define("address_"+vector, scalar+" *$("+vector+" *v, "+choose("&v->"))+"($a0, $1)", types.Void, base, index)
	e.Close(opened)
}
