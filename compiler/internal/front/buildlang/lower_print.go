package buildlang

import (
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// texts numbers the strings of a module. All are known when compiling, so equal ones have one number.
type texts struct {
	strings   []string
	stringIDs map[string]int
	textBytes int
	printText ir.FuncID // prints a string by its number
}

// defaultTolerance is that of assert_approx_eq!, wide enough for 32-bit floats near one.
const defaultTolerance = 1e-5

func (l *lowerer) text(s string) ir.ExprID {
	if l.gpu {
		l.errorf(l.b.Pos, "text exists only on the CPU, but a shader reaches this")
	}
	id, known := l.stringIDs[s]
	if !known {
		if l.stringIDs == nil {
			l.stringIDs, l.strings = map[string]int{"": 0}, []string{""} // zero is the empty string
			return l.text(s)
		}
		id, l.strings = len(l.strings), append(l.strings, s)
		l.stringIDs[s] = id
	}
	return l.b.Int(id)
}

// knownText returns the string that an expression always is.
func (l *lowerer) knownText(e ir.ExprID) (string, bool) {
	id, ok := l.b.M.ConstantInt(l.b.F, e)
	if !ok || id == 0 {
		return "", ok
	}
	return l.strings[id], true
}

func (l *lowerer) concatenate(left, right ir.ExprID) ir.ExprID {
	a, leftKnown := l.knownText(left)
	b, rightKnown := l.knownText(right)
	switch l.textBytes += len(a) + len(b); {
	case !leftKnown || !rightKnown:
		l.errorf(l.b.Pos, "'+' joins only text that is known when compiling").Notef(0, "help: print the parts one after the other")
	case l.textBytes > limit.SourceBytes:
		l.errorf(l.b.Pos, "joining makes more than %d MiB of text", limit.SourceBytes>>20)
	default:
		return l.text(a + b)
	}
	return l.b.Int(0)
}

// finishText writes the function that prints a string, now that all are known.
func (l *lowerer) finishText() {
	if l.printText == 0 {
		return
	}
	l.b.F = l.b.M.Funcs[l.printText]
	l.b.F.Body = l.b.Block(func() {
		cases := l.b.Block(func() {
			for id := 1; id < len(l.strings); id++ {
				l.b.Add(ir.Stmt{Kind: ir.Case, Expr: l.b.Int(id), Body: l.b.Block(func() {
					p := printer{l: l}
					p.text(l.strings[id])
					p.flush(ir.Print)
					l.b.Jump(ir.Break)
				})})
			}
		})
		if cases.Len > 0 {
			l.b.Add(ir.Stmt{Kind: ir.Switch, Expr: l.b.Value(l.b.Local(1)), Body: cases})
		}
	})
}

// A printer gathers a C format and its values. What depends on a value at run time ends one statement and starts another.
type printer struct {
	l       *lowerer
	format  []byte
	values  []ir.ExprID
	flushed bool
}

func (p *printer) text(s string) { p.format = append(p.format, strings.ReplaceAll(s, "%", "%%")...) }

func (p *printer) flush(kind ir.StmtKind) {
	if len(p.format) > 0 {
		p.l.b.Print(kind, string(p.format), p.values...)
	}
	p.format, p.values, p.flushed = p.format[:0], p.values[:0], true
}

// value prints a copy of e.
func (p *printer) value(e ir.ExprID, t ty, s style) {
	l := p.l
	t = l.settled(t)
	switch whole, id := l.of(t), t.id(); {
	case l.tooLarge():
	case t == unit:
		p.text("()")
	case t == str:
		p.textValue(e, s)
	case id.IsScalar() && s.debug:
		p.text(l.name(t) + "(")
		p.scalar(l.b.Copy(e), s)
		p.text(")")
	case id.IsScalar():
		p.scalar(l.b.Copy(e), s)
	case id.IsVector():
		p.parts(l.name(t)+"(", ")", e, t.scalar(), s)
	case id.IsMatrix():
		p.parts(l.name(t)+"(", ")", e, ty(id.Column()), s)
	case whole.form == arrayForm:
		p.parts("[", "]", e, whole.elem, s)
	case whole.form == tupleForm:
		p.fields("", parse.LParen, whole.fields, e, 0, s)
	case whole.form == structForm:
		p.fields(whole.item.name, l.Nodes[whole.item.node].Op, whole.fields, e, 0, s)
	default:
		p.flush(ir.Print)
		for _, v := range whole.item.variants {
			l.b.If(l.b.Binary(parse.Equal, l.tagOf(e), l.tag(v)), l.b.Block(func() {
				p.fields(v.name, l.Nodes[v.node].Op, v.fields, e, 1+v.first, s)
				p.flush(ir.Print)
			}), ir.Block{})
		}
	}
}

func (p *printer) scalar(e ir.ExprID, s style) {
	t, verb, flags := p.l.b.F.Type(e), "g", s.flags
	if isExponent := s.verb == "e" || s.verb == "E"; s.verb != "" && (isExponent != t.IsFloat() || t.IsBool()) {
		p.l.errorf(p.l.b.Pos, "'{:%s}' cannot print this value: 'x' and 'o' are for integers, and 'e' is for floats", s.verb)
	}
	switch {
	case t.IsBool():
		verb, flags, s.align = "s", "", cmp.Or(s.align, "<")
	case t.IsInteger():
		if verb = cmp.Or(s.verb, "d"); t.IsUnsigned() || s.verb != "" {
			flags = strings.TrimPrefix(flags, "+") // as printf ignores it
		}
	case s.decimals >= 0:
		verb = "." + strconv.Itoa(s.decimals) + cmp.Or(s.verb, "f")
	case s.verb != "":
		verb = s.verb
	case s.exact && t == types.F64:
		verb = ".17g"
	case s.exact:
		verb = ".9g"
	}
	if s.width > 0 && s.align == "<" && !strings.Contains(flags, "0") {
		flags += "-"
	}
	if s.width > 0 {
		flags += strconv.Itoa(s.width)
	}
	p.format, p.values = append(p.format, "%"+flags+verb...), append(p.values, e)
}

func (p *printer) textValue(e ir.ExprID, s style) {
	l := p.l
	if s.debug {
		p.text("str(")
		defer p.text(")")
	}
	if text, known := l.knownText(e); known {
		padding := strings.Repeat(" ", max(s.width-utf8.RuneCountInString(text), 0))
		if s.align == ">" {
			text, padding = padding, text
		}
		p.text(text + padding)
		return
	}
	if s.width > 0 {
		l.errorf(l.b.Pos, "a width pads only text that is known when compiling")
	}
	if l.printText == 0 {
		f := ir.NewFunc("print_text", types.Void)
		f.AddLocal(ir.Local{Name: "text", Type: types.I32, Mode: ir.In})
		l.printText = l.b.M.AddFunc(f)
	}
	p.flush(ir.Print)
	l.b.Eval(l.b.Call(l.printText, l.b.Copy(e)))
}

// maxListed is the most numbers of an array that one statement prints.
const maxListed = 16

func (p *printer) parts(open, end string, e ir.ExprID, part ty, s style) {
	b := &p.l.b
	n := b.M.Types.Len(b.F.Type(e))
	s.debug = false
	p.text(open)
	if b.M.Types.Lanes(b.F.Type(e)) > maxListed {
		p.flush(ir.Print)
		p.l.countTo(b.Int(n), func(i ir.LocalID) {
			b.If(b.Binary(parse.Greater, b.Local(i), b.Int(0)), b.Block(func() { b.Print(ir.Print, ", ") }), ir.Block{})
			p.value(b.Index(b.Copy(e), b.Local(i)), part, s)
			p.flush(ir.Print)
		})
		n = 0
	}
	for i := range n {
		if i > 0 {
			p.text(", ")
		}
		p.value(b.Part(b.Copy(e), i), part, s)
	}
	p.text(end)
}

func (p *printer) fields(name string, bracket parse.Token, fields []field, e ir.ExprID, first int, s style) {
	if p.text(name); len(fields) == 0 {
		return
	}
	separator, end := "(", ")"
	if s.debug = false; bracket == parse.LBrace {
		separator, end = " { ", " }"
	}
	for i, f := range fields {
		if p.text(separator); bracket == parse.LBrace {
			p.text(f.name + ": ")
		}
		p.value(p.l.b.Member(p.l.b.Copy(e), first+i), f.t, s)
		separator = ", "
	}
	p.text(end)
}

// message prints the format of a macro with its values.
func (p *printer) message(n parse.ID) {
	l, pieces := p.l, p.l.formats[n]
	arguments := l.List(n)[min(l.leading(n)+1, len(l.List(n))):]
	// Scalars that are printed once each and in order can be the operands of one statement.
	direct, next := true, 0
	for _, piece := range pieces {
		if piece.argument >= 0 {
			direct = direct && piece.argument == next && !piece.debug && l.facts[arguments[next]].t.id().IsScalar()
			next++
		}
		direct = direct && piece.variable == 0
	}
	values := make([]ir.ExprID, len(arguments))
	for i, argument := range arguments {
		if direct {
			values[i] = l.value(argument)
		} else {
			values[i] = l.stable(argument)
		}
	}
	for _, piece := range pieces {
		switch p.text(piece.text); {
		case piece.variable != 0:
			p.value(l.read(l.bindings[piece.variable]), l.variables[piece.variable].t, piece.style)
		case piece.argument >= 0 && direct:
			p.scalar(values[piece.argument], piece.style)
		case piece.argument >= 0:
			p.value(values[piece.argument], l.facts[arguments[piece.argument]].t, piece.style)
		}
	}
}

// report lowers a macro that prints or asserts.
func (l *lowerer) report(n parse.ID, s special) {
	p, arguments := printer{l: l}, l.List(n)
	if s == printText || s == printLine {
		if p.message(n); s == printLine {
			p.text("\n")
		}
		p.flush(ir.Print)
		return
	}
	if s >= panics {
		p.fail(n, [...]string{"panicked", "reached unreachable code"}[s-panics], func() {})
		return
	}
	if s == assertTrue {
		l.b.If(l.b.Not(l.as(arguments[0], boolean)), l.b.Block(func() { p.fail(n, "assertion failed", func() {}) }), ir.Block{})
		return
	}
	t := l.facts[n].operand
	left := l.snapshot(l.as(arguments[0], t))
	right := l.snapshot(l.as(arguments[1], t))
	var failed, tolerance ir.ExprID
	claim := "left == right"
	switch s {
	case assertEqual:
		failed = l.b.Binary(parse.NotEqual, l.b.Copy(left), l.b.Copy(right))
	case assertUnequal:
		failed, claim = l.b.Binary(parse.Equal, l.b.Copy(left), l.b.Copy(right)), "left != right"
	default:
		scalar := l.b.F.Type(left).Scalar()
		if tolerance = l.b.Number(scalar, defaultTolerance); l.leading(n) == 3 {
			tolerance = l.snapshot(l.b.Convert(scalar, l.as(arguments[2], f64)))
		}
		failed, claim = l.b.Not(l.near(left, right, tolerance)), "left is near right"
	}
	l.b.If(failed, l.b.Block(func() {
		p.fail(n, "assertion failed: "+claim, func() {
			exact := style{decimals: -1, exact: true}
			p.text(" (left: ")
			p.value(left, t, exact)
			p.text(", right: ")
			if p.value(right, t, exact); tolerance != 0 {
				p.text(", within: ")
				p.value(tolerance, f64, style{decimals: -1})
			}
			p.text(")")
		})
	}), ir.Block{})
}

// near tests that no component differs by more than tolerance. A NaN is near nothing.
func (l *lowerer) near(left, right, tolerance ir.ExprID) (all ir.ExprID) {
	b := &l.b
	if t := b.F.Type(left); !t.IsScalar() {
		for i := range b.M.Types.Len(t) {
			all = l.join(ir.And, all, l.near(b.Part(b.Copy(left), i), b.Part(b.Copy(right), i), tolerance))
		}
		return all
	}
	return b.Binary(parse.LessEqual, b.Of(intrinsic.Abs, b.Of(intrinsic.Sub, left, right)), b.Copy(tolerance))
}

// fail ends the program with a headline, the macro's own message and details. If those took
// several statements, they are ordinary output, and the failure repeats the headline.
func (p *printer) fail(n parse.ID, headline string, details func()) {
	if p.text(headline); len(p.l.formats[n]) > 0 {
		p.text(": ")
		p.message(n)
	}
	details()
	if p.text("\n"); p.flushed {
		p.flush(ir.Print)
		p.text(headline + "\n")
	}
	p.flush(ir.Fail)
}
