package ir

import (
	"fmt"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Dump returns the module as text, for people and tests. Loads are implied, a
// place that is passed as one is marked with &, and a temporary is %N.
func (m *Module) Dump() string {
	d := dumper{m: m, f: m.Init}
	d.line("stage %s", m.Entry.Stage)
	for i := range m.Types.Structs {
		s := &m.Types.Structs[i]
		d.line("struct %s%s", s.Name, prefixed(" ", s.Packing.String()))
		for k := range s.Members {
			member := &s.Members[k]
			d.line("  %s: %s%s", member.Name, m.Types.Name(member.Type), qualifierText(&member.Qualifiers))
		}
	}
	for id := GlobalID(1); int(id) < len(m.Globals); id++ {
		g := &m.Globals[id]
		d.line("%s %s: %s%s%s", g.Space, m.GlobalName(id), m.Types.Name(g.Type), qualifierText(&g.Qualifiers), prefixed(" = ", d.expr(g.Init)))
	}
	for _, f := range m.Funcs[1:] {
		d.WriteString(m.DumpFunc(f))
	}
	return d.String()
}

// DumpFunc returns one function as Dump does.
func (m *Module) DumpFunc(f *Func) string {
	d := dumper{m: m, f: f}
	var params []string
	for i, p := range f.Parameters() {
		params = append(params, [...]string{Out: "out ", InOut: "inout "}[p.Mode]+d.local(LocalID(i+1))+": "+m.Types.Name(p.Type))
	}
	d.line("func %s(%s): %s", f.Name, strings.Join(params, ", "), m.Types.Name(f.Result))
	d.block(f.Body)
	return d.String()
}

type dumper struct {
	strings.Builder
	m      *Module
	f      *Func
	indent int
}

func prefixed(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}

func qualifierText(q *types.Qualifiers) string {
	var text strings.Builder
	text.WriteString(prefixed(" ", q.Precision.String()) + prefixed(" ", q.Format.String()))
	names := [...]string{"location", "component", "offset", "set", "binding", "constant_id"}
	for i, n := range [...]types.Number{q.Location, q.Component, q.Offset, q.Set, q.Binding, q.ConstantID} {
		if n.IsSet() {
			text.WriteString(fmt.Sprintf(" %s=%d", names[i], n.Int()))
		}
	}
	if q.Flags != 0 {
		text.WriteString(fmt.Sprintf(" flags=%#x", uint32(q.Flags)))
	}
	return text.String()
}

func (d *dumper) line(format string, args ...any) {
	fmt.Fprintf(d, "%s%s\n", strings.Repeat("  ", d.indent), fmt.Sprintf(format, args...))
}

func (d *dumper) block(b Block) {
	d.indent++
	for _, id := range d.f.List(b) {
		d.statement(&d.f.Stmts[id])
	}
	d.indent--
}

func (d *dumper) part(title string, b Block) {
	if b.Len > 0 {
		d.line("%s", title)
		d.block(b)
	}
}

func (d *dumper) statement(s *Stmt) {
	switch s.Kind {
	case Declare:
		local, word := &d.f.Locals[s.Imm], "var"
		if !local.Written && s.Expr != 0 {
			word = "let"
		}
		d.line("%s %s: %s%s", word, d.local(s.Local()), d.m.Types.Name(local.Type), prefixed(" = ", d.expr(s.Expr)))
		return
	case Eval:
		d.line("%s", d.expr(s.Expr))
		return
	}
	word := [stmtKindCount]string{Scope: "scope", If: "if", For: "for", DoWhile: "do while", Switch: "switch", Case: "case",
		Default: "default", Print: "print", Fail: "fail", Break: "break", Continue: "continue", Return: "return",
		Discard: "discard", TerminateInvocation: "terminateInvocation", IgnoreIntersection: "ignoreIntersection",
		TerminateRay: "terminateRay", Unreachable: "unreachable"}[s.Kind]
	if s.Kind == Print || s.Kind == Fail {
		word += fmt.Sprintf(" %q", d.m.Strings[s.Imm])
	}
	d.part("init", s.Init)
	d.line("%s%s", word, prefixed(" ", d.expr(s.Expr)))
	if d.block(s.Body); s.Kind == If {
		d.part("else", s.Tail)
	} else {
		d.part("step", s.Tail)
	}
}

func (d *dumper) local(id LocalID) string {
	if name := d.f.Locals[id].Name; name != "" {
		return name
	}
	return fmt.Sprintf("%%%d", id)
}

func (d *dumper) expr(id ExprID) string {
	e := &d.f.Exprs[id]
	var args []string
	for _, arg := range d.f.Args(id) {
		text := d.expr(arg)
		if d.f.Exprs[arg].IsPlace() && e.Kind >= Intrinsic && e.Kind <= CallVia {
			text = "&" + text
		}
		args = append(args, text)
	}
	var name string
	switch e.Kind {
	case NoExpr:
		return ""
	case Const:
		return constant.Format(&d.m.Types, d.m.Consts[e.Imm])
	case Text:
		return fmt.Sprintf("%q", d.m.Strings[e.Imm])
	case LocalRef:
		return d.local(e.Local())
	case GlobalRef:
		return d.m.GlobalName(e.Global())
	case Load:
		return args[0]
	case Member:
		return args[0] + "." + d.m.Types.Struct(d.f.Type(d.f.Arg(id, 0))).Members[e.Imm].Name
	case Index:
		return args[0] + "[" + args[1] + "]"
	case Swizzle:
		return args[0] + "." + e.Lanes().String()
	case Assign:
		if e.Op() == 0 {
			return args[0] + " = " + args[1]
		}
		return args[0] + " " + e.Op().String() + "= " + args[1]
	case IncDec:
		sign := "++"
		if e.Op() == intrinsic.Sub {
			sign = "--"
		}
		if e.Flags&Postfix != 0 {
			return args[0] + sign
		}
		return sign + args[0]
	case Construct, Convert:
		name = d.m.Types.Name(e.Type)
	case Intrinsic:
		if name = e.Op().String(); e.Options() != 0 {
			name += fmt.Sprintf("<%#x>", uint16(e.Options()))
		}
	case Call, CallVia:
		name = d.m.Funcs[e.Imm].Name
	case Do:
		inner := dumper{m: d.m, f: d.f, indent: d.indent}
		inner.block(d.f.Stmts[e.Imm].Body)
		name = "do {\n" + inner.String() + strings.Repeat("  ", d.indent) + "} "
	default:
		name = [...]string{Deref: "deref", Ternary: "choose", And: "and", Or: "or"}[e.Kind]
	}
	if e.Flags&Precise != 0 {
		name = "precise " + name
	}
	return name + "(" + strings.Join(args, ", ") + ")"
}
