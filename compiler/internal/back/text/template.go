package text

import (
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Operand is what a template's $0 stands for: an expression of Printer.F, or else primary Text.
type Operand struct {
	Expr ir.ExprID
	Text string
	Type types.ID
	lane uint64 // a scalar constant, when there is neither
}

// Format writes a template over the operands and the result type of an expression.
func (p *Printer) Format(template string, id ir.ExprID) {
	p.FormatWith(template, p.F.Type(id), p.F.Args(id)...)
}

// FormatWith writes a template over any expressions.
func (p *Printer) FormatWith(template string, result types.ID, args ...ir.ExprID) {
	var room [6]Operand
	operands := room[:0]
	for _, arg := range args {
		operands = append(operands, Operand{Expr: arg, Type: p.F.Type(arg)})
	}
	p.Template(template, result, operands...)
}

// Template writes text in which these stand for operands and types:
//
//	$0 to $9     an operand, as an argument; $* is all of them
//	$p0          an operand, parenthesised unless it is primary
//	$v0          an operand, widened to the result's size if it is a scalar
//	$a0          the address of a place, where the language has pointers
//	$T, $S       the result's type and its scalar type; $T0 and $S0 are an operand's
//	$F $I $U $B  the float, int, uint and bool type with the shape of operand 0
//
// An operand that is named twice is computed twice; use Polyfill for that.
func (p *Printer) Template(template string, result types.ID, operands ...Operand) {
	listed := p.listed
	for {
		before, rest, found := strings.Cut(template, "$")
		p.Write(before)
		if !found {
			break
		}
		code, i := rest[0], -1
		if template = rest[1:]; code >= '0' && code <= '9' {
			code, i = '0', int(code-'0')
		} else if template != "" && template[0] >= '0' && template[0] <= '9' && strings.IndexByte("pvaTS", code) >= 0 {
			template, i = template[1:], int(template[0]-'0')
		}
		p.listed = template != ")"
		p.placeholder(code, i, result, operands)
	}
	p.listed = listed
}

func (p *Printer) placeholder(code byte, i int, result types.ID, operands []Operand) {
	t := result
	if i >= 0 {
		t = operands[i].Type
	}
	switch code {
	case '*':
		for k, o := range operands {
			p.Separate(k)
			p.listed = p.listed || len(operands) > 1
			p.operand(o, Lowest)
		}
	case 'v':
		if t.IsScalar() && result.IsVector() {
			p.Template(p.Syntax.Splat, types.Vector(t, result.Rows()), operands[i])
			break
		}
		fallthrough
	case '0':
		p.operand(operands[i], Lowest)
	case 'p':
		p.operand(operands[i], Postfix)
	case 'a':
		if operands[i].Expr != 0 {
			p.Address(operands[i].Expr)
		} else {
			p.Write(operands[i].Text)
		}
	case 'T':
		p.Write(p.Type(t))
	case 'S':
		p.Write(p.Type(t.Scalar()))
	default:
		scalar := [...]types.ID{types.F32, types.I32, types.U32, types.Bool}[strings.IndexByte("FIUB", code)]
		p.Write(p.Type(operands[0].Type.WithScalar(scalar)))
	}
}

func (p *Printer) operand(o Operand, at Precedence) {
	switch {
	case o.Expr != 0:
		p.Expr(o.Expr, at)
	case o.Text != "":
		p.Write(o.Text)
	default:
		lanes := [1]uint64{o.lane}
		p.Constant(constant.Value{Type: o.Type, Lanes: lanes[:]}, at)
	}
}

// RowKey returns the type that chooses the row of an Intrinsic: that of its first operand, or of an operator's widest.
func RowKey(f *ir.Func, id ir.ExprID) types.ID {
	args := f.Args(id)
	if len(args) == 0 {
		return f.Type(id)
	}
	key := f.Type(args[0])
	if operator, _ := Operator(f.Exprs[id].Op()); operator != "" && len(args) == 2 && key.IsNumeric() {
		if other := f.Type(args[1]); other.Components() > key.Components() {
			return other
		}
	}
	return key
}

// Spell writes an Intrinsic by a row, which need not be one of package intrinsic's.
func (p *Printer) Spell(row *intrinsic.Spelling, id ir.ExprID) {
	if row.Extension != "" && p.OnExtension != nil {
		p.OnExtension(row.Extension)
	}
	switch {
	case row.PerComponent && RowKey(p.F, id).IsVector():
		p.perComponent(row, id)
	case row.Body != "":
		p.Polyfill(row.Template, row.Body, id)
	default:
		p.Format(row.Template, id)
	}
}

// Describe names an Intrinsic for a message, as in "bitCount() on uint".
func (p *Printer) Describe(id ir.ExprID) string {
	feature := opName(p.F.Exprs[id].Op()) + "()"
	if len(p.F.Args(id)) > 0 {
		feature += " on " + p.M.Types.Name(RowKey(p.F, id))
	}
	return feature
}

func opName(op intrinsic.Op) string { return strings.ToLower(op.String()[:1]) + op.String()[1:] }

// RefuseOp reports that the target has no row for an Intrinsic.
func (p *Printer) RefuseOp(id ir.ExprID) {
	lowest := p.Options.Target
	lowest.Version = p.F.Exprs[id].Op().MinVersion(p.Syntax.Language, RowKey(p.F, id), p.F.Type(id))
	if lowest.Version <= max(p.Options.Version, 1) {
		p.Refuse(p.Describe(id), "")
		return
	}
	p.Refuse(p.Describe(id), lowest.String())
}
