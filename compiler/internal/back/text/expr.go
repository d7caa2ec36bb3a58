package text

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
)

// Precedence says how tightly an operator binds. An expression is printed "at" the
// precedence that its surroundings need, and gets parentheses if its own is lower.
type Precedence uint8

// The precedences. Lowest suits a whole statement, an argument or an index.
const (
	Lowest Precedence = iota
	Conditional
	LogicalOr
	LogicalXor
	LogicalAnd
	BitOr
	BitXor
	BitAnd
	Equality
	Relational
	Shift
	Additive
	Multiplicative
	Unary
	Postfix
)

// Operator returns the C spelling of an operation and its precedence, or "" if it is no operator.
func Operator(op intrinsic.Op) (string, Precedence) {
	switch op {
	case intrinsic.Add:
		return "+", Additive
	case intrinsic.Sub:
		return "-", Additive
	case intrinsic.Mul, intrinsic.MatMul:
		return "*", Multiplicative
	case intrinsic.Div:
		return "/", Multiplicative
	case intrinsic.Rem:
		return "%", Multiplicative
	case intrinsic.Neg:
		return "-", Unary
	case intrinsic.Not:
		return "!", Unary
	case intrinsic.BitNot:
		return "~", Unary
	case intrinsic.BitAnd:
		return "&", BitAnd
	case intrinsic.BitOr:
		return "|", BitOr
	case intrinsic.BitXor:
		return "^", BitXor
	case intrinsic.ShiftLeft:
		return "<<", Shift
	case intrinsic.ShiftRight:
		return ">>", Shift
	case intrinsic.Less:
		return "<", Relational
	case intrinsic.LessEqual:
		return "<=", Relational
	case intrinsic.Greater:
		return ">", Relational
	case intrinsic.GreaterEqual:
		return ">=", Relational
	case intrinsic.Equal, intrinsic.AllEqual:
		return "==", Equality
	case intrinsic.NotEqual, intrinsic.AnyNotEqual, intrinsic.Xor:
		return "!=", Equality
	}
	return "", Postfix
}

// Open writes a parenthesis if an expression of precedence own needs one at at. Pass the result to Close.
func (p *Printer) Open(at, own Precedence) bool {
	if own < at {
		p.Write("(")
	}
	return own < at
}

// Close ends what Open began.
func (p *Printer) Close(opened bool) {
	if opened {
		p.Write(")")
	}
}

// Expr writes an expression of F.
func (p *Printer) Expr(id ir.ExprID, at Precedence) {
	outer := p.Pos
	if pos := p.F.Exprs[id].Pos; pos != 0 {
		p.Pos = pos
	}
	if !p.dialect.Expression(id, at) {
		p.DefaultExpr(id, at)
	}
	p.Pos = outer
}

// DefaultExpr writes an expression without asking the dialect about its root.
func (p *Printer) DefaultExpr(id ir.ExprID, at Precedence) {
	e, args := &p.F.Exprs[id], p.F.Args(id)
	switch e.Kind {
	case ir.Const:
		p.Constant(p.M.Consts[e.Imm], at)
	case ir.Text:
		p.Quoted(p.M.Strings[e.Imm])
	case ir.LocalRef:
		if p.isPointer(e) {
			opened := p.Open(at, Unary)
			p.Write("*", p.locals[e.Imm])
			p.Close(opened)
		} else {
			p.Write(p.locals[e.Imm])
		}
	case ir.GlobalRef:
		p.Write(p.Names.globals[e.Imm])
	case ir.Load, ir.Deref:
		p.Expr(args[0], at)
	case ir.Member:
		base := &p.F.Exprs[args[0]]
		if base.Kind != ir.GlobalRef || !p.Names.open[base.Imm] {
			p.Expr(args[0], Postfix)
			p.Write(".")
		}
		p.Write(p.Names.Member(base.Type, int(e.Imm)))
	case ir.Index:
		p.Expr(args[0], Postfix)
		p.Write("[")
		p.Expr(args[1], Lowest)
		p.Write("]")
	case ir.Swizzle:
		p.Expr(args[0], Postfix)
		p.Write(".")
		for i := range e.Lanes().Len() {
			p.out = append(p.out, "xyzw"[e.Lanes().At(i)])
		}
	case ir.Construct:
		p.construct(id, false)
	case ir.Convert:
		template := p.Syntax.Convert
		if template == "" {
			template = "$T($0)"
		}
		p.Format(template, id)
	case ir.Intrinsic:
		p.intrinsic(id, at)
	case ir.Call:
		p.Write(p.Names.funcs[e.Imm], "(")
		p.Arguments(p.M.Funcs[e.Imm], args)
		p.Write(")")
	case ir.CallVia:
		p.Expr(args[0], Postfix)
		p.Write("(")
		p.Arguments(p.M.Funcs[e.Imm], args[1:])
		p.Write(")")
	case ir.Ternary:
		opened := p.Open(at, Conditional)
		p.Expr(args[0], LogicalOr)
		p.Write(" ? ")
		p.Expr(args[1], LogicalOr)
		p.Write(" : ")
		p.Expr(args[2], Conditional)
		p.Close(opened)
	case ir.And:
		p.Binary(args[0], "&&", args[1], LogicalAnd, at)
	case ir.Or:
		p.Binary(args[0], "||", args[1], LogicalOr, at)
	case ir.Assign:
		operator, _ := Operator(e.Op())
		p.Expr(args[0], Unary)
		p.Write(" ", operator, "= ")
		p.Expr(args[1], Lowest)
	case ir.IncDec:
		// The value is never used, so one form serves.
		operator, _ := Operator(e.Op())
		p.Expr(args[0], Postfix)
		p.Write(operator, operator)
	default:
		panic("text: the module is not ordered")
	}
}

// LocalName returns the name of a local of F that is in scope.
func (p *Printer) LocalName(id ir.LocalID) string { return p.locals[id] }

func (p *Printer) isPointer(e *ir.Expr) bool {
	return p.Syntax.Pointers && e.Kind == ir.LocalRef && p.F.Locals[e.Imm].Mode.ByReference()
}

// Address writes a pointer to a place, or, without Syntax.Pointers, the place.
func (p *Printer) Address(place ir.ExprID) {
	switch e := &p.F.Exprs[place]; {
	case p.isPointer(e):
		p.Write(p.locals[e.Imm])
	case p.Syntax.Pointers:
		p.Write("&")
		p.Expr(place, Unary)
	default:
		p.Expr(place, Lowest)
	}
}

// Arguments writes the arguments of a call, without parentheses. With a nil callee, all are values.
func (p *Printer) Arguments(callee *ir.Func, args []ir.ExprID) {
	listed := p.listed
	for i, arg := range args {
		p.Separate(i)
		p.listed = i+1 < len(args)
		if callee != nil && callee.Locals[i+1].Mode.ByReference() {
			p.Address(arg)
		} else {
			p.Expr(arg, Lowest)
		}
	}
	p.listed = listed
}

// Separate writes the comma that comes before item i of a list.
func (p *Printer) Separate(i int) {
	if i > 0 {
		p.Write(", ")
	}
}

// Call writes name(args...).
func (p *Printer) Call(name string, args ...ir.ExprID) {
	p.Write(name, "(")
	p.Arguments(nil, args)
	p.Write(")")
}

// Initializer writes the initial value of a variable.
func (p *Printer) Initializer(id ir.ExprID) {
	switch e := &p.F.Exprs[id]; {
	case !e.Type.InTable():
		p.Expr(id, Lowest)
	case e.Kind == ir.Const:
		p.constant(p.M.Consts[e.Imm], Lowest, true)
	case e.Kind == ir.Construct:
		p.construct(id, true)
	default:
		p.Expr(id, Lowest)
	}
}

func (p *Printer) construct(id ir.ExprID, initializer bool) {
	t, args := p.F.Type(id), p.F.Args(id)
	if t.IsVector() && len(args) == 1 && p.Syntax.Splat != "" {
		p.Format(p.Syntax.Splat, id)
		return
	}
	open, end := p.dialect.Brackets(t, initializer)
	p.Write(open)
	if initializer {
		listed := p.listed
		for i, arg := range args {
			p.Separate(i)
			p.listed = i+1 < len(args)
			p.Initializer(arg)
		}
		p.listed = listed
	} else {
		p.Arguments(nil, args)
	}
	p.Write(end)
}

// Binary writes two operands around a left-associative operator of precedence own.
func (p *Printer) Binary(left ir.ExprID, operator string, right ir.ExprID, own, at Precedence) {
	if operator == "<" && p.listed && p.Syntax.AngleBrackets {
		at = Postfix
	}
	opened := p.Open(at, own)
	leftAt, rightAt := own, own+1
	if p.Syntax.StrictParens {
		leftAt, rightAt = p.strictOperands(left, own)
	}
	p.Expr(left, leftAt)
	p.Write(" ", operator, " ")
	p.Expr(right, rightAt)
	p.Close(opened)
}

// strictOperands returns the precedences that the operands of an operator need under Syntax.StrictParens.
func (p *Printer) strictOperands(left ir.ExprID, own Precedence) (leftAt, rightAt Precedence) {
	e := &p.F.Exprs[left]
	switch own {
	case LogicalOr, LogicalAnd:
		if e.Kind == ir.Or && own == LogicalOr || e.Kind == ir.And && own == LogicalAnd {
			return own, Equality
		}
		return Equality, Equality
	case BitOr, BitXor, BitAnd:
		if _, inner := Operator(e.Op()); e.Kind == ir.Intrinsic && inner == own {
			return own, Unary
		}
		return Unary, Unary
	case Equality, Relational:
		if e.IsOp(intrinsic.Not) {
			return Postfix, Additive
		}
		return Additive, Additive
	case Shift:
		return Unary, Unary
	}
	return own, own + 1
}

// Prefix writes a unary operator and its operand.
func (p *Printer) Prefix(operator string, operand ir.ExprID, at Precedence) {
	opened := p.Open(at, Unary)
	p.Write(operator)
	if operator == "-" { // two would read as a decrement
		p.Expr(operand, Postfix)
	} else {
		p.Expr(operand, Unary)
	}
	p.Close(opened)
}

func (p *Printer) intrinsic(id ir.ExprID, at Precedence) {
	op, args := p.F.Exprs[id].Op(), p.F.Args(id)
	if row := op.Spelling(p.Syntax.Language, RowKey(p.F, id), p.F.Type(id), p.Syntax.Version); row != nil {
		p.Spell(row, id)
		return
	}
	switch operator, own := Operator(op); {
	case op == intrinsic.Xor && p.Syntax.LogicalXor:
		p.Binary(args[0], "^^", args[1], LogicalXor, at)
	case own == Unary:
		p.Prefix(operator, args[0], at)
	case operator != "":
		p.Binary(args[0], operator, args[1], own, at)
	default:
		p.RefuseOp(id)
	}
}
