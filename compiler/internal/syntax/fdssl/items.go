package fdssl

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A File is the syntax of one source.
type File struct {
	*parse.Tree
	Items []parse.ID
}

type parser struct {
	parse.Parser
	isBuiltin func(name string) bool
	// roles decide whether a parenthesis after a name makes a call.
	roles  map[intern.ID]role
	locals map[intern.ID]bool // the names bound so far in this item
	// guessed holds the names that stood before a parenthesis while they had no role.
	guessed map[intern.ID]bool
	late    bool // one of them turned out to be a function
	// byLine is set directly inside a block, where a line that starts with - or ( is a new expression.
	byLine bool
}

type role uint8

const (
	noRole role = iota
	valueRole
	functionRole
	recordRole
)

// Parse reads a file. IsBuiltin tells the names of built-in functions. After an error the tree is incomplete.
func Parse(file *source.File, isBuiltin func(name string) bool, diags *diag.List) *File {
	p := &parser{Parser: parse.NewParser(&language, len(file.Text)), isBuiltin: isBuiltin,
		roles: map[intern.ID]role{}, locals: map[intern.ID]bool{}, guessed: map[intern.ID]bool{}}
	// A function may be used above its definition. Only then is a second reading needed,
	// and only then or after an error is one made.
	trial := new(diag.List)
	items := p.file(file, trial)
	if p.late || trial.HasErrors() {
		items = p.file(file, diags)
	}
	return &File{p.Tree, items}
}

func (p *parser) file(file *source.File, diags *diag.List) (items []parse.ID) {
	for p.Scanner = parse.NewScanner(&language, p.Tree.Names, file, diags); p.Token != parse.EOF; {
		start := p.Pos
		p.locals, p.byLine = map[intern.ID]bool{}, true
		if items = append(items, p.item()); p.Failed {
			p.Resume(start, func(parse.Token) bool { return p.atItem() })
		}
	}
	return items
}

// spelling returns the current token, with one spelling for each keyword.
func (p *parser) spelling() parse.Token {
	switch t := p.Token; {
	case t >= kwVertex && t <= kwFalse:
		return t - kwVertex + Vertex
	case t >= kwAnd && t <= kwFlipBits:
		return [...]parse.Token{parse.AndAnd, parse.OrOr, parse.Bang, parse.Tilde}[t-kwAnd]
	}
	return p.Token
}

// lookahead is the most names of a header that atItem reads.
const lookahead = 32

// atItem reports whether an item, rather than an expression, starts here.
func (p *parser) atItem() bool {
	if t := p.spelling(); t != parse.Name {
		return t == kwUniform || t == Vertex || t == Fragment
	}
	start := p.Scanner
	defer func() { p.Scanner = start }()
	p.Next()
	for n := 0; p.Token == parse.Name && !p.NewLine && !p.atType() && n < lookahead; n++ {
		p.Next()
	}
	if p.Token == parse.LBracket || p.Token == parse.LBrace {
		p.Next()
		return p.Accept(parse.Name) && p.Token == parse.Colon
	}
	return p.Token == parse.Colon || start.NewLine && !p.NewLine && p.atType() && !p.atConversion()
}

func (p *parser) atType() bool {
	return p.Token >= kwBool || p.Token == parse.Name && p.roles[p.Name] == recordRole
}

// atConversion reports whether a type here touches a parenthesis, as in Float(i).
func (p *parser) atConversion() bool {
	ahead := p.Scanner
	ahead.Next()
	return ahead.Token == parse.LParen && !ahead.Spaced
}

// item = "uniform" type name | shader | program | record | function
func (p *parser) item() parse.ID {
	switch keyword := p.spelling(); keyword {
	case kwUniform:
		p.Next()
		n := p.typed(Uniform)
		p.roles[n.Name] = valueRole
		return p.Add(n)
	case Vertex, Fragment:
		p.Next()
		return p.shader(keyword)
	}
	n, indent := parse.Node{Pos: p.Pos}, 0
	if p.NewLine {
		indent = p.Indent()
	}
	n.Name = p.ExpectName("a uniform, a function, a shader or a program")
	if p.Token == parse.LBracket || p.Token == parse.LBrace {
		return p.record(n, func() {
			closer, opened := p.Token+1, p.Pos
			for p.Next(); p.Token == parse.Name; p.Accept(parse.Comma) {
				p.Push(p.field())
			}
			p.ExpectClose(closer, opened)
		})
	}
	if p.atField(-1) {
		return p.record(n, func() {
			for p.Push(p.field()); p.Accept(parse.Comma) || p.atField(indent); {
				p.Push(p.field())
			}
		})
	}
	return p.function(n)
}

// typed = type name
func (p *parser) typed(kind parse.Kind) parse.Node {
	n := parse.Node{Kind: kind, A: p.typ()}
	n.Pos = p.Pos
	n.Name = p.ExpectName("a name")
	p.locals[n.Name] = true
	return n
}

// params = "(" { typed [ "," ] } ")"
func (p *parser) params() parse.List {
	mark, opened := p.Open(), p.Pos
	for p.Expect(parse.LParen); p.Token != parse.RParen && p.Token != parse.EOF; p.Accept(parse.Comma) {
		p.Push(p.Add(p.typed(Typed)))
	}
	p.ExpectClose(parse.RParen, opened)
	return p.Close(mark)
}

// shader = stage name [ ":" ] [ params "->" params ] [ "=" ] body
func (p *parser) shader(stage parse.Token) parse.ID {
	n := parse.Node{Kind: Shader, Op: stage, Pos: p.Pos}
	n.Name = p.ExpectName("the shader's name")
	if p.Accept(parse.Colon) && p.Token != parse.Assign || p.atParams() {
		n.A = p.tuple(p.params)
		p.Expect(parse.Arrow)
		n.B = p.tuple(p.params)
	}
	p.Accept(parse.Assign)
	n.C = p.body()
	return p.Add(n)
}

func (p *parser) atParams() bool {
	start := p.Scanner
	defer func() { p.Scanner = start }()
	return p.Accept(parse.LParen) && (p.Token == parse.RParen || p.atType() && !p.atConversion())
}

// record = name ( "[" { field } "]" | "{" { field } "}" | field { field } )
func (p *parser) record(n parse.Node, fields func()) parse.ID {
	mark := p.Open()
	fields()
	p.define(n.Name, recordRole)
	n.Kind, n.List = Record, p.Close(mark)
	return p.Add(n)
}

func (p *parser) define(name intern.ID, r role) {
	p.roles[name], p.late = r, p.late || p.guessed[name] && r != valueRole
}

// field = name ":" type
func (p *parser) field() parse.ID {
	n := parse.Node{Kind: Typed, Pos: p.Pos}
	n.Name = p.ExpectName("the name of a field")
	p.Expect(parse.Colon)
	n.A = p.typ()
	return p.Add(n)
}

// atField reports whether a field of a record without brackets follows. One on a
// new line is indented more than the record, and none goes on as a function does.
func (p *parser) atField(indent int) bool {
	if p.Token != parse.Name || p.NewLine && p.Indent() <= indent || p.Peek() != parse.Colon {
		return false
	}
	start := p.Scanner
	defer func() { p.Scanner = start }()
	p.Diags = new(diag.List)
	p.field()
	return !p.Failed && p.Token != parse.Arrow && p.Token != parse.Assign
}

// function = name { name } [ ":" ] ( params "->" type | type { "->" type } ) [ "=" ] body
// program  = name [ ":" ] "Prog" [ "=" ] "mkProg" name name
func (p *parser) function(n parse.Node) parse.ID {
	var names []parse.Lexeme
	for ; p.Token == parse.Name && !p.atType(); p.Next() {
		names, p.locals[p.Name] = append(names, p.Lexeme), true
	}
	if p.Accept(parse.Colon); len(names) == 0 && p.Accept(kwProg) {
		return p.program(n)
	}
	if n.Kind = Function; len(names) == 0 && p.Token == parse.LParen {
		n.List = p.params()
		p.Expect(parse.Arrow)
		n.A = p.typ()
	} else {
		mark := p.Open()
		for n.A = p.typ(); p.Accept(parse.Arrow); n.A = p.typ() {
			param := parse.Node{Kind: Typed, Pos: p.Tree.Nodes[n.A].Pos, A: n.A}
			if len(names) > 0 {
				param.Name, param.Pos, names = names[0].Name, names[0].Pos, names[1:]
			}
			p.Push(p.Add(param))
		}
		if n.List = p.Close(mark); len(names) > 0 {
			p.Fail(names[0].Pos, "the signature has no type for this parameter")
		}
	}
	if p.define(n.Name, functionRole); n.List.Len() == 0 {
		p.define(n.Name, valueRole)
	}
	p.Accept(parse.Assign)
	n.B = p.body()
	return p.Add(n)
}

func (p *parser) program(n parse.Node) parse.ID {
	if p.Accept(parse.Assign); p.Text() != "mkProg" {
		p.Expected("'mkProg'")
	}
	p.Next()
	for _, shader := range [...]*parse.ID{&n.A, &n.B} {
		if p.Token != parse.Name {
			p.Expected("the name of a shader")
		}
		*shader = p.Leaf(Name)
	}
	n.Kind = Program
	return p.Add(n)
}

var scalars = [...]types.ID{types.Bool, types.I32, types.U32, types.F32, types.F64}

// typ = ( name | numeric ) { "[" integer "]" }
func (p *parser) typ() parse.ID {
	var t parse.ID
	if p.Token == parse.Name {
		t = p.Leaf(Name)
	} else {
		t = p.numeric()
	}
	var lengths []parse.ID
	for p.atLength() {
		p.Next()
		lengths = append(lengths, p.Leaf(Int))
		p.Next()
	}
	for _, length := range slices.Backward(lengths) {
		t = p.Add(parse.Node{Kind: ArrayType, Pos: p.Tree.Nodes[t].Pos, A: t, B: length})
	}
	return t
}

// atLength tells the length in `Float[1]` from the body in `one Float[1] [1]`.
func (p *parser) atLength() bool {
	if p.Token != parse.LBracket {
		return false
	}
	start := p.Scanner
	defer func() { p.Scanner = start }()
	p.Next()
	return p.Accept(parse.Int) && p.Accept(parse.RBracket) && (!start.Spaced || !start.NewLine && !p.NewLine && p.Token != parse.EOF)
}

// numeric = scalar | "Vec2" ... "Mat4" | "Vec" size scalar | "Mat" size size scalar
func (p *parser) numeric() parse.ID {
	var t types.ID
	keyword, pos := p.Token, p.Pos
	if keyword < kwBool {
		p.Expected("a type")
	}
	switch p.Next(); {
	case keyword == kwVec:
		size := p.size()
		t = types.Vector(p.scalar(kwBool, "Bool, Int, UInt, Float or Double"), size)
	case keyword == kwMat:
		columns, rows := p.size(), p.size()
		t = types.Matrix(p.scalar(kwFloat, "Float or Double"), columns, rows)
	case keyword >= kwMat2:
		t = types.Matrix(types.F32, int(keyword-kwMat2)+2, int(keyword-kwMat2)+2)
	case keyword >= kwVec2:
		t = types.Vector(types.F32, int(keyword-kwVec2)+2)
	case keyword >= kwBool:
		t = scalars[keyword-kwBool]
	}
	return p.Add(parse.Node{Kind: Numeric, Pos: pos, Name: intern.ID(t)})
}

func (p *parser) size() int {
	size := p.Value
	if p.Token != parse.Int || size < 2 || size > 4 {
		p.Expected("a size of 2, 3 or 4")
		return 2
	}
	p.Next()
	return int(size)
}

func (p *parser) scalar(first parse.Token, choices string) types.ID {
	keyword := p.Token
	if keyword < first || keyword > kwDouble {
		p.Expected(choices)
		return types.F32
	}
	p.Next()
	return scalars[keyword-kwBool]
}
