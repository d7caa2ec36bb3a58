package buildlang

import (
	"strconv"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
)

// A Program is the syntax of a file with all its modules.
type Program struct {
	*parse.Tree
	Root parse.ID
	// Links gives the Module that each ModuleLink stands for.
	Links map[parse.ID]parse.ID
}

type parser struct {
	parse.Parser
	files   map[source.Pos]*source.File // by the mod or include! that names them
	modules map[string]parse.ID         // by path
	links   map[parse.ID]string         // the path of each ModuleLink
	// noLiteral is set in a condition, where a brace after a name opens the body.
	noLiteral bool
}

// Parse reads the files that Load put in set. After an error the tree is incomplete.
func Parse(set *source.Set, diags *diag.List) *Program {
	size, files := 0, map[source.Pos]*source.File{}
	for _, f := range set.Files() {
		size += len(f.Text)
		files[f.IncludedAt] = f
	}
	p := &parser{Parser: parse.NewParser(&language, size), files: files, modules: map[string]parse.ID{}, links: map[parse.ID]string{}}
	p.Diags = diags
	program := &Program{Tree: p.Tree, Root: p.fileModule(files[0], parse.Node{}), Links: map[parse.ID]parse.ID{}}
	for link, path := range p.links {
		program.Links[link] = p.modules[path]
	}
	return program
}

// fileModule parses a file as the module n.
func (p *parser) fileModule(file *source.File, n parse.Node) parse.ID {
	p.modules[file.Path] = 0
	mark := p.Open()
	p.file(file)
	n.Kind, n.Op, n.List = Module, Mod, p.Close(mark)
	p.modules[file.Path] = p.Add(n)
	return p.modules[file.Path]
}

// file adds the items of a file to the open list.
func (p *parser) file(file *source.File) {
	outer := p.Scanner
	for p.Scanner = parse.NewScanner(&language, p.Tree.Names, file, p.Diags); p.Token != parse.EOF; {
		start := p.Pos
		if p.item(); p.Failed {
			p.Resume(start, func(t parse.Token) bool { return startsItem(t) || p.Text() == "trait" })
		}
	}
	p.Scanner = outer
}

func startsItem(t parse.Token) bool {
	switch t {
	case parse.Hash, kwPub, kwFn, kwStruct, kwEnum, kwImpl, kwType, Const, Static, Mod, kwUse, kwEffect:
		return true
	}
	return false
}

// items = "{" { item } "}"
func (p *parser) items() parse.List {
	mark, opened := p.Open(), p.Pos
	p.Expect(parse.LBrace)
	for p.Token != parse.RBrace && p.Token != parse.EOF {
		p.item()
	}
	p.ExpectClose(parse.RBrace, opened)
	return p.Close(mark)
}

// item adds to the open list what one item declares, which may be several things or none.
func (p *parser) item() {
	p.Enter()
	defer p.Leave()
	n := parse.Node{C: p.attributes()}
	p.visibility()
	keyword, start := p.Token, p.Pos
	if !startsItem(keyword) && keyword != kwModule || keyword == parse.Hash || keyword == kwPub {
		p.otherItem()
		return
	}
	p.Next()
	if keyword == Const && p.Accept(kwFn) {
		keyword = kwFn
	} else if keyword == Static && p.Accept(Mut) {
		keyword = Mut
	}
	n.Pos = p.Pos
	switch keyword {
	case kwModule:
		p.path()
		p.Accept(parse.Semicolon)
		return
	case kwUse:
		p.useTree(0)
		p.Expect(parse.Semicolon)
		return
	case Mod:
		p.Push(p.module(n, start))
		return
	case kwImpl:
		p.refuseGenerics()
		n.Kind, n.A = Impl, p.typ()
		if p.Token == kwFor {
			p.Fail(start, "traits are not supported: write the methods in a plain 'impl'")
		}
		n.List = p.items()
	default:
		n.Name = p.ExpectName("a name")
		p.refuseGenerics()
		p.namedItem(keyword, &n)
	}
	p.Push(p.Add(n))
}

// namedItem parses what follows an item's name.
func (p *parser) namedItem(keyword parse.Token, n *parse.Node) {
	switch keyword {
	case kwFn:
		n.Kind, n.A = Function, p.signature()
		n.B = p.block()
	case kwStruct:
		n.Kind = Struct
		if p.fields(n); n.Op != parse.LBrace {
			p.Expect(parse.Semicolon)
		}
	case kwEnum:
		n.Kind, n.List = Enum, p.Separated(parse.LBrace, p.variant)
	case kwEffect:
		n.Kind, n.List = Effect, p.operations()
	case kwType:
		p.Expect(parse.Assign)
		n.Kind, n.A = Alias, p.typ()
		p.Expect(parse.Semicolon)
	default:
		p.Expect(parse.Colon)
		n.Kind, n.Op, n.A = Constant, keyword, p.typ()
		if p.Accept(parse.Assign) {
			n.B = p.expr()
		}
		p.Expect(parse.Semicolon)
	}
}

// otherItem parses include!("path"), and explains what else stands where an item should.
func (p *parser) otherItem() {
	switch word, start := p.Text(), p.Pos; {
	case p.Token == parse.Name && word == "include":
		p.Next()
		p.Expect(parse.Bang)
		p.Expect(parse.LParen)
		if !p.Accept(parse.String) {
			p.Expected("a path in quotes")
		}
		p.Expect(parse.RParen)
		p.Accept(parse.Semicolon)
		if file := p.loaded(start); file != nil {
			p.file(file)
		}
	case word == "trait":
		p.Fail(start, "traits are not supported: use an enum and 'match', or an effect")
	case word == "extern":
		p.Fail(start, "foreign functions are not supported")
	case p.Token == kwLet:
		p.Fail(start, "'let' belongs in a function: write 'const NAME: Type = value;'")
	default:
		p.Expected("an item such as 'fn', 'struct' or 'const'")
	}
}

// loaded returns the file that the mod or include! at pos names, or nil after an error.
func (p *parser) loaded(pos source.Pos) *source.File {
	if p.files[pos] == nil {
		p.Fail(pos, "this file was not loaded")
	}
	if p.Failed {
		return nil
	}
	return p.files[pos]
}

// module = "mod" name ( ";" | items )
func (p *parser) module(n parse.Node, keyword source.Pos) parse.ID {
	n.Kind, n.Name = Module, p.ExpectName("the module's name")
	if !p.Accept(parse.Semicolon) {
		n.List = p.items()
		return p.Add(n)
	}
	file := p.loaded(keyword)
	if file == nil {
		return 0
	}
	if _, known := p.modules[file.Path]; !known {
		return p.fileModule(file, n)
	}
	n.Kind = ModuleLink
	link := p.Add(n)
	p.links[link] = file.Path
	return link
}

// useTree = "*" | "{" useTree { "," useTree } "}" | name [ "::" useTree | "as" name ]
func (p *parser) useTree(prefix parse.ID) {
	p.Enter()
	defer p.Leave()
	n := parse.Node{Kind: Use, Pos: p.Pos, A: prefix}
	switch {
	case prefix != 0 && p.Accept(parse.Star):
		n.Op = parse.Star
	case p.Accept(parse.LBrace):
		for p.Token != parse.RBrace {
			if p.useTree(prefix); !p.Accept(parse.Comma) {
				break
			}
		}
		p.ExpectClose(parse.RBrace, n.Pos)
		return
	default:
		if prefix == 0 || !p.Accept(SelfValue) {
			n.A = p.segment(prefix)
		}
		if p.Accept(parse.ColonColon) {
			p.useTree(n.A)
			return
		}
		if n.Name = p.Tree.Nodes[n.A].Name; p.Accept(kwAs) {
			n.Name = p.ExpectName("a name")
		}
	}
	p.Push(p.Add(n))
}

// visibility = [ "pub" [ "(" ( "crate" | "super" ) ")" ] ]
func (p *parser) visibility() {
	if p.Accept(kwPub) && p.Token == parse.LParen && (p.Peek() == Crate || p.Peek() == Super) {
		p.Separated(parse.LParen, p.path)
	}
}

func (p *parser) refuseGenerics() {
	if p.Token == parse.Less {
		p.Fail(p.Pos, "generics are not supported: write one definition for each type")
	}
}

// attributes = { "#" [ "!" ] "[" name [ "(" expr { "," expr } ")" ] "]" }
func (p *parser) attributes() parse.ID {
	if p.Token != parse.Hash {
		return 0
	}
	mark := p.Open()
	for p.Accept(parse.Hash) {
		inner := p.Accept(parse.Bang)
		p.Expect(parse.LBracket)
		n := parse.Node{Kind: Attribute, Pos: p.Pos}
		if n.Name = p.ExpectName("the name of an attribute"); p.Token == parse.LParen {
			n.List = p.arguments()
		}
		if p.Expect(parse.RBracket); !inner { // those of a whole file only tune Rust's warnings
			p.Push(p.Add(n))
		}
	}
	return p.Add(parse.Node{Kind: Attributes, List: p.Close(mark)})
}

// signature = "(" { param "," } ")" [ "->" type ] [ "~" path { "," path } ]
func (p *parser) signature() parse.ID {
	n := parse.Node{Kind: Signature, Pos: p.Pos}
	n.List = p.Separated(parse.LParen, p.param)
	if p.Token == parse.Tilde { // the effects may also precede the result
		n.B = p.effects()
	}
	if p.Accept(parse.Arrow) {
		n.A = p.typ()
	}
	if p.Token == parse.Tilde && n.B == 0 {
		n.B = p.effects()
	}
	return p.Add(n)
}

func (p *parser) effects() parse.ID {
	mark := p.Open()
	for more := true; more; more = p.Token == parse.Plus || p.Token == parse.Comma {
		p.Next()
		p.Push(p.path())
	}
	return p.Add(parse.Node{Kind: Tuple, List: p.Close(mark)})
}

// param = attributes ( [ "&" ] [ "mut" ] "self" | pattern ":" type )
func (p *parser) param() parse.ID {
	n := parse.Node{Kind: Param, C: p.attributes()}
	n.Pos = p.Pos
	start := p.Scanner
	borrowed, mutable := p.Accept(parse.Amp), p.Accept(Mut)
	if p.Token != SelfValue {
		p.Scanner = start
		n.A = p.singlePattern()
		p.Expect(parse.Colon)
		n.B = p.typ()
		return p.Add(n)
	}
	n.A = p.Leaf(Binding)
	n.B = p.Add(parse.Node{Kind: Path, Op: SelfType, Pos: n.Pos, Name: p.Tree.Names.Intern("Self")})
	if mutable && borrowed {
		n.B = p.Add(parse.Node{Kind: Borrow, Op: Mut, Pos: n.Pos, A: n.B})
	} else if mutable {
		p.Tree.Nodes[n.A].Op = Mut
	}
	return p.Add(n)
}

// operations = "{" { "fn" name signature [ "," | ";" ] } "}"
func (p *parser) operations() parse.List {
	mark, opened := p.Open(), p.Pos
	p.Expect(parse.LBrace)
	for p.Accept(kwFn) {
		n := parse.Node{Kind: Function, Pos: p.Pos}
		n.Name = p.ExpectName("the operation's name")
		n.A = p.signature()
		p.Push(p.Add(n))
		if !p.Accept(parse.Comma) {
			p.Accept(parse.Semicolon)
		}
	}
	p.ExpectClose(parse.RBrace, opened)
	return p.Close(mark)
}

// variant = name fields [ "=" expr ]
func (p *parser) variant() parse.ID {
	n := parse.Node{Kind: Variant, C: p.attributes()}
	n.Pos = p.Pos
	n.Name = p.ExpectName("the name of a variant")
	if p.fields(&n); p.Accept(parse.Assign) {
		n.A = p.expr()
	}
	return p.Add(n)
}

// fields = [ "{" { name ":" type "," } "}" | "(" { type "," } ")" ]
func (p *parser) fields(owner *parse.Node) {
	if p.Token != parse.LBrace && p.Token != parse.LParen {
		return
	}
	owner.Op = p.Token
	owner.List = p.Separated(p.Token, func() parse.ID {
		n := parse.Node{Kind: Field, C: p.attributes()}
		p.visibility()
		if n.Pos = p.Pos; owner.Op == parse.LBrace {
			n.Name = p.ExpectName("the name of a field")
			p.Expect(parse.Colon)
		}
		n.A = p.typ()
		return p.Add(n)
	})
}

// fieldName = name | integer
func (p *parser) fieldName() intern.ID {
	if value := p.Value; p.Name == 0 && p.Accept(parse.Int) {
		return p.Tree.Names.Intern(strconv.FormatUint(value, 10))
	}
	return p.ExpectName("the name of a field")
}

// typ = path | "&" [ "mut" ] type | "[" type [ ";" expr ] "]" | "(" { type "," } ")"
func (p *parser) typ() parse.ID {
	p.Enter()
	defer p.Leave()
	n := parse.Node{Pos: p.Pos}
	switch {
	case p.Accept(parse.Amp):
		if p.Accept(parse.Quote) && !p.Accept(Static) {
			p.Fail(n.Pos, "lifetimes are not supported")
		}
		if n.Kind = Borrow; p.Accept(Mut) {
			n.Op = Mut
		}
		n.A = p.typ()
	case p.Accept(parse.LBracket):
		if n.Kind, n.A = ArrayType, p.typ(); p.Accept(parse.Semicolon) {
			n.B = p.bracketed()
		}
		p.ExpectClose(parse.RBracket, n.Pos)
	case p.Token == parse.LParen:
		return p.tuple(p.typ)
	case p.Token == kwFn:
		p.Fail(n.Pos, "functions as values are not supported: use an effect to let the caller choose")
	case p.Token == kwImpl || p.Text() == "dyn":
		p.Fail(n.Pos, "traits are not supported: use an enum and 'match', or an effect")
	case !startsPath(p.Token):
		p.Expected("a type")
	default:
		path := p.path()
		if p.Token == parse.Less {
			p.Fail(n.Pos, "generic types and heap collections are not supported: use arrays, structs and enums")
		}
		return path
	}
	return p.Add(n)
}

func startsPath(t parse.Token) bool { return t == parse.Name || t >= Crate && t <= SelfType }

// path = segment { "::" segment }
func (p *parser) path() parse.ID {
	path := p.segment(0)
	for p.Accept(parse.ColonColon) {
		p.refuseGenerics()
		path = p.segment(path)
	}
	return path
}

func (p *parser) segment(prefix parse.ID) parse.ID {
	if !startsPath(p.Token) {
		p.Expected("a name")
	}
	n := parse.Node{Kind: Path, Op: p.Token, Pos: p.Pos, Name: p.Name, A: prefix}
	p.Next()
	return p.Add(n)
}

// tuple parses parentheses. One item without a comma is only that item.
func (p *parser) tuple(item func() parse.ID) parse.ID {
	n, comma := parse.Node{Kind: Tuple, Pos: p.Pos}, false
	var last parse.ID
	n.List = p.Separated(parse.LParen, func() parse.ID {
		last = item()
		comma = comma || p.Token == parse.Comma
		return last
	})
	if last != 0 && !comma {
		return last
	}
	return p.Add(n)
}
