package text

import (
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// HelperKey tells one helper from another.
type HelperKey struct {
	Name    string // the name it would like
	Variant string // any other text that it depends on
	Types   [8]types.ID
	Result  types.ID
}

// Helper returns the name of a definition that generated code needs. The first time, write
// adds it to Helpers; it may ask for other helpers, and may be asked for in mid-expression.
func (p *Printer) Helper(key HelperKey, write func(name string)) string {
	name, ok := p.helperNames[key]
	if ok {
		return name
	}
	if p.helperNames == nil {
		p.helperNames = make(map[HelperKey]string)
	}
	name = p.Names.Unique(key.Name)
	p.helperNames[key] = name
	outer := p.frame
	p.frame = frame{F: p.M.Init}
	write(name)
	p.Helpers = append(append(p.Helpers, p.out...), '\n')
	p.frame = outer
	return name
}

// HelperFunction is Helper for a function with the given parameters, whose names are kept as they are.
// Its name ends in the type of the first. Body writes the lines between the braces.
func (p *Printer) HelperFunction(name, variant string, result types.ID, params []ir.Local, body func()) string {
	key := HelperKey{Name: name, Variant: variant}
	key.Result = result
	for i := range params {
		key.Types[i] = params[i].Type
	}
	if len(params) > 0 {
		key.Name = strings.TrimSuffix(name, "_") + "_" + p.Type(params[0].Type)
	}
	return p.Helper(key, func(name string) {
		p.F = ir.NewFunc(name, result)
		p.locals = make([]string, 1, len(params)+1)
		for _, l := range params {
			l.Mode = max(l.Mode, ir.In)
			p.F.AddLocal(l)
			p.locals = append(p.locals, l.Name)
		}
		p.dialect.Signature(name)
		p.OpenBrace()
		body()
		p.CloseBrace()
		p.Line()
	})
}

// Polyfill writes a call of a helper on the operands of an expression, so that its body may use
// each many times. The body is lines of a template; the parameters are a, b, c and so on, and
// those for places are InOut.
func (p *Printer) Polyfill(name, body string, id ir.ExprID) {
	params := p.helperParameters(id)
	p.callHelper(p.PolyfillName(name, body, p.F.Type(id), params), id)
}

// PolyfillName returns the name of the helper whose body is the lines of a template.
func (p *Printer) PolyfillName(name, body string, result types.ID, params []ir.Local) string {
	return p.HelperFunction(name, body, result, params, func() {
		operands := make([]Operand, len(params))
		for i := range params {
			operands[i] = Operand{Text: params[i].Name, Type: params[i].Type}
		}
		for line := range strings.SplitSeq(body, "\n") {
			p.Template(line, result, operands...)
			p.Line()
		}
	})
}

func (p *Printer) helperParameters(id ir.ExprID) []ir.Local {
	args := p.F.Args(id)
	params := make([]ir.Local, len(args))
	for i, arg := range args {
		params[i] = ir.Local{Name: "abcdefgh"[i : i+1], Type: p.F.Type(arg), Mode: ir.In}
		if p.F.Exprs[arg].IsPlace() {
			params[i].Mode, params[i].Written = ir.InOut, true
		}
	}
	return params
}

func (p *Printer) callHelper(name string, id ir.ExprID) {
	listed := p.listed
	p.Write(name, "(")
	for i, arg := range p.F.Args(id) {
		p.Separate(i)
		if p.listed = true; p.F.Exprs[arg].IsPlace() {
			p.Address(arg)
		} else {
			p.Expr(arg, Lowest)
		}
	}
	p.Write(")")
	p.listed = listed
}

// perComponent writes a call of a helper that applies a row for scalars to each component.
func (p *Printer) perComponent(row *intrinsic.Spelling, id ir.ExprID) {
	result, params := p.F.Type(id), p.helperParameters(id)
	name := opName(p.F.Exprs[id].Op())
	components := RowKey(p.F, id).Rows()
	p.callHelper(p.HelperFunction(name, row.Template, result, params, func() {
		if result == types.Void {
			for lane := range components {
				p.component(row, result, params, lane)
				p.Line(";")
			}
			return
		}
		open, end := p.dialect.Brackets(result, false)
		p.Write("return ", open)
		for lane := range components {
			p.Separate(lane)
			p.component(row, result.Scalar(), params, lane)
		}
		p.Line(end, ";")
	}), id)
}

func (p *Printer) component(row *intrinsic.Spelling, result types.ID, params []ir.Local, lane int) {
	scalars, operands := make([]ir.Local, len(params)), make([]Operand, len(params))
	for i, l := range params {
		text := l.Name
		if l.Type.IsVector() && l.Mode.ByReference() && p.Syntax.Pointers {
			text = "&(*" + text + ")"
		}
		if l.Type.IsVector() {
			text += "." + "xyzw"[lane:lane+1]
		}
		l.Type = l.Type.Scalar()
		scalars[i], operands[i] = l, Operand{Text: text, Type: l.Type}
	}
	template := row.Template
	if row.Body != "" {
		template = p.PolyfillName(row.Template, row.Body, result, scalars) + "($*)"
	}
	p.Template(template, result, operands...)
}
