package c

import (
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// print writes a call of printf or the like whose output is the evaluator's.
func (e *emitter) print(call, format string, args []ir.ExprID) {
	var spelled strings.Builder
	var values []func()
	for _, piece := range constant.ParseFormat(format) {
		for i, run := range strings.Split(strings.ReplaceAll(piece.Text, "%", "%%"), "\x00") {
			if i > 0 {
				spelled.WriteString("%c")
				values = append(values, func() { e.Write("0") })
			}
			spelled.WriteString(run)
		}
		if piece.Verb == 0 || len(args) == 0 {
			continue
		}
		arg, t := args[0], e.F.Type(args[0])
		args = args[1:]
		for i := range max(e.M.Types.Len(t), 1) {
			value := "$p0"
			if t.IsVector() {
				value += "." + "xyzw"[i:i+1]
			}
			conversion, template := e.conversion(piece, t, value)
			spelled.WriteString(", "[:2*min(i, 1)] + conversion)
			values = append(values, func() { e.FormatWith(template, types.Void, arg) })
		}
	}
	if spelled.Len() == 0 {
		return
	}
	e.Write(call)
	e.Quoted(spelled.String())
	for _, write := range values {
		e.Write(", ")
		write()
	}
	e.Line(");")
}

// conversion returns how printf takes one scalar of a value of type t, and the template of its argument.
func (e *emitter) conversion(piece constant.FormatPiece, t types.ID, value string) (conversion, template string) {
	spec, verb := "%"+piece.Flags+piece.Width, string(piece.Verb)
	switch scalar := t.Scalar(); {
	case t == types.String:
		return spec + "s", value
	case scalar == types.Bool && verb == "s":
		return spec + "s", value + ` ? "true" : "false"`
	case scalar.IsFloat():
		if !strings.Contains("eEfFgG", verb) {
			verb = "g"
		}
		printable := e.define("printable", "// The sign of a NaN depends on the processor.\n"+
			"static inline double $(double x) {\n    return x != x ? (double)NAN : x;\n}")
		return spec + piece.Precision + verb, printable + "(" + value + ")"
	case scalar.IsSigned() && strings.Contains("xXo", verb):
		value = "(" + scalarName(scalar.Unsigned()) + ")" + value
	case scalar.IsSigned():
		return spec + "lld", "(long long)" + value
	case !strings.Contains("xXo", verb):
		verb = "u"
	}
	return spec + "ll" + verb, "(unsigned long long)" + value
}

// Statement implements text.Dialect.
func (e *emitter) Statement(id ir.StmtID) bool {
	s := &e.F.Stmts[id]
	switch x := &e.F.Exprs[s.Expr]; {
	case s.Kind == ir.Declare && text.IsZeroAggregate(e.M, x):
		e.Declare(s.Local(), 0)
		e.Line(";")
	case s.Kind == ir.Print:
		e.print("printf(", e.M.Strings[s.Imm], e.F.Args(s.Expr))
	case s.Kind == ir.Fail:
		e.Line("fflush(stdout);")
		e.print("fprintf(stderr, ", "error: "+strings.TrimSuffix(e.M.Strings[s.Imm], "\n")+"\n", e.F.Args(s.Expr))
		e.Line("exit(1);")
	case s.Kind == ir.Eval && x.IsOp(intrinsic.DebugPrintf):
		args := e.F.Args(s.Expr)
		e.print("printf(", e.M.Strings[e.F.Exprs[args[0]].Imm]+"\n", args[1:])
	case s.Kind == ir.Eval && x.Kind == ir.Intrinsic && constant.IsIdle(x.Op()):
	case s.Kind == ir.Eval && e.waiter != nil && e.waiters.isWait(x):
		e.wait(x)
	case e.waiter != nil && (s.Kind == ir.Return || s.Kind == ir.Unreachable):
		e.Line("return false;")
	case s.Kind == ir.Discard || s.Kind == ir.TerminateInvocation:
		e.discard()
	case s.Kind == ir.Eval && x.Type != types.Void && x.Kind != ir.Assign && x.Kind != ir.IncDec && x.Kind != ir.Call:
		e.Write("(void)")
		e.Expr(s.Expr, text.Unary)
		e.Line(";")
	default:
		return false
	}
	return true
}
