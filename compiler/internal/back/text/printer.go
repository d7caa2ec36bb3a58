package text

import (
	"bytes"
	"strconv"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Printer appends the text of one module. It indents each line as it begins.
type Printer struct {
	M       *ir.Module
	Options target.Options
	Diags   *diag.List
	Syntax  *Syntax
	Names   Namer
	// Helpers holds the helper functions asked for so far, each after those it calls.
	Helpers []byte
	// Files lists the paths that numbered #line directives stand for.
	Files []string
	// Pos is the position of what is being printed, for errors.
	Pos source.Pos
	// OnExtension, when set, is told of each extension that a printed row needs.
	OnExtension func(name string)

	frame
	dialect     Dialect
	typeNames   map[types.ID]string
	helperNames map[HelperKey]string
	fileNumbers map[string]int
}

// frame is the state that is set aside while a helper is written.
type frame struct {
	// F is the function whose expressions are being printed: Module.Init outside any.
	F *ir.Func

	out     []byte
	indent  int
	midLine bool
	locals  []string // by LocalID
	// listed says that a comma follows the expression being printed.
	listed bool
	// path and line are where a reader of #line directives takes the next line to be.
	path string
	line int
}

// Init prepares p for a module whose lowering is finished, and names all that it declares.
func (p *Printer) Init(m *ir.Module, o target.Options, diags *diag.List, syntax *Syntax, dialect Dialect) {
	p.M, p.Options, p.Diags, p.Syntax, p.dialect = m, o, diags, syntax, dialect
	p.F = m.Init
	p.typeNames = make(map[types.ID]string)
	p.Names.init(m, syntax)
	size := 1024
	for _, f := range m.Funcs[1:] {
		size += 6 * len(f.Exprs)
	}
	p.out = make([]byte, 0, size)
}

// Section returns what write prints, apart from all other output.
func (p *Printer) Section(write func()) []byte {
	start := len(p.out)
	p.line = 0
	write()
	section := p.out[start:len(p.out):len(p.out)]
	if start == 0 {
		p.out = p.out[len(p.out):]
	} else {
		section, p.out = bytes.Clone(section), p.out[:start]
	}
	return section
}

// Join returns the sections that are not empty, with one empty line between them.
func Join(sections ...[]byte) []byte {
	size := 0
	for _, s := range sections {
		size += len(s) + 2
	}
	out := make([]byte, 0, size)
	for _, s := range sections {
		if s = bytes.Trim(s, "\n"); len(s) == 0 {
			continue
		}
		if len(out) > 0 {
			out = append(out, '\n')
		}
		out = append(append(out, s...), '\n')
	}
	return out
}

// margin is the deepest indentation. Stopping there keeps the output linear in the input.
const margin = "                                                                                "

func (p *Printer) pad() {
	if !p.midLine {
		p.midLine = true
		p.out = append(p.out, margin[:min(4*p.indent, len(margin))]...)
	}
}

// Write appends text that holds no line end.
func (p *Printer) Write(parts ...string) {
	p.pad()
	for _, s := range parts {
		p.out = append(p.out, s...)
	}
}

// Int appends a number in decimal.
func (p *Printer) Int(n int) {
	p.pad()
	p.out = strconv.AppendInt(p.out, int64(n), 10)
}

// Line appends text and ends the line.
func (p *Printer) Line(parts ...string) {
	if len(parts) > 0 {
		p.Write(parts...)
	}
	p.out = append(p.out, '\n')
	p.midLine = false
	if p.line > 0 {
		p.line++
	}
}

// Gap leaves an empty line, unless there is one already or nothing comes before.
func (p *Printer) Gap() {
	if len(p.out) > 0 && !bytes.HasSuffix(p.out, []byte("\n\n")) {
		p.Line()
	}
}

// OpenBrace ends the line with a brace, and indents what follows.
func (p *Printer) OpenBrace() {
	if p.midLine {
		p.Write(" ")
	}
	p.Line("{")
	p.indent++
}

// CloseBrace writes the brace that matches OpenBrace, and leaves the line open.
func (p *Printer) CloseBrace() {
	p.indent--
	p.Write("}")
}

// Type spells a type.
func (p *Printer) Type(t types.ID) string {
	name, ok := p.typeNames[t]
	if !ok {
		name = p.dialect.TypeName(t)
		p.typeNames[t] = name
	}
	return name
}

// Dimensions returns the array dimensions of t as C writes them, such as "[2][3]".
// A length that depends on specialization is the name of its constant.
func (p *Printer) Dimensions(t types.ID) string {
	text := ""
	for ; t.IsArray(); t = p.M.Types.Array(t).Elem {
		text += "[" + p.Length(t) + "]"
	}
	return text
}

// Length spells the length of an array type; it is empty for an unsized one.
func (p *Printer) Length(t types.ID) string {
	switch a := p.M.Types.Array(t); {
	case a.Spec != 0:
		return p.Names.Global(ir.GlobalID(a.Spec))
	case a.Len == types.Unsized:
		return ""
	default:
		return strconv.Itoa(int(a.Len))
	}
}

// Declarator writes a name with its type as C does, such as "float weights[4]".
func (p *Printer) Declarator(t types.ID, name string) {
	p.Write(p.Type(p.M.Types.Innermost(t)), " ", name, p.Dimensions(t))
}

// EachStruct visits every entry of the module's struct table after those that it
// holds by value. Blocks and subroutine types are visited too, all as KindStruct.
func (p *Printer) EachStruct(visit func(types.ID)) {
	table := &p.M.Types
	seen := make([]bool, len(table.Structs))
	var walk func(t types.ID)
	walk = func(t types.ID) {
		if t = table.Innermost(t); !t.IsStruct() || seen[t.TableIndex()] {
			return
		}
		seen[t.TableIndex()] = true
		for i := range table.Len(t) {
			walk(table.Part(t, i))
		}
		visit(t)
	}
	for i := range seen {
		walk(types.StructAt(i))
	}
}

// SpecializationMacro writes the lines that let a host set a specialization constant by
// defining a macro, and returns the macro's name. Syntax.Reserved must hold for MacroPrefix.
func (p *Printer) SpecializationMacro(g *ir.Global) string {
	name := MacroPrefix + strconv.Itoa(g.ConstantID.Int())
	p.Line("#ifndef ", name)
	p.Write("#define ", name, " ")
	p.Expr(g.Init, Unary)
	p.Line()
	p.Line("#endif")
	return name
}

// MacroPrefix, followed by a constant_id, names the macro that sets a specialization constant.
const MacroPrefix = "SPECIALIZATION_CONSTANT_"

// Refuse reports, at Pos, a feature that the target lacks. Lowest is the first
// target of the language that has it, as users write it, or empty when none does.
func (p *Printer) Refuse(feature, lowest string) {
	Refuse(p.Diags, p.Pos, p.Options.Target, feature, lowest)
}

// Refuse is Printer.Refuse for code that runs before printing. It reports each feature once.
func Refuse(diags *diag.List, pos source.Pos, t target.Target, feature, lowest string) {
	message := t.String() + " cannot express " + feature
	if lowest != "" {
		message += ", which needs " + lowest
	}
	for _, m := range diags.Messages {
		if m.Text == message {
			return
		}
	}
	diags.Errorf(pos, "%s", message)
}
