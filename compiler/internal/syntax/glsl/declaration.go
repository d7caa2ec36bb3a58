package glsl

import (
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// declaration = "precision" precision type ";"
//
//	| qualifiers [ name { "," name } ] ";"
//	| qualifiers name "{" members "}" [ declarator ] ";"
//	| [ qualifiers ] type [ declarator { "," declarator } ] ";"
//	| [ qualifiers ] type name "(" parameters ")" ( ";" | "{" )
func (p *Parser) declaration(global bool) ID {
	if p.keyword(p.tok)&^Soft == KwPrecision && p.peek(1).Kind == token.Ident {
		return p.precision()
	}
	n := Node{Kind: Variables, Pos: p.tok.Pos}
	if global && p.tok.Kind == token.RBrace {
		p.fail("this '}' closes nothing")
	}
	n.D, n.B = p.attributes(), p.qualifiers()
	p.refuseMisspelledQualifier()
	if n.B != 0 && p.keyword(p.tok).isName() && p.peek(1).Kind == token.LBrace {
		return p.block(n.B)
	}
	if n.B == 0 || !p.atBareNames() {
		n.A = p.typeSpecifier()
		if p.tok.Kind == token.Ident && p.peek(1).Kind == token.LParen {
			return p.function(n, global)
		}
	}
	if p.tok.Kind != token.Semicolon {
		n.C = p.declarators()
	}
	p.semicolon()
	return p.add(n)
}

// refuseMisspelledQualifier explains text such as "unifrom vec4 v;", which would be read as a type and a bad name.
func (p *Parser) refuseMisspelledQualifier() {
	third := p.peek(2)
	if p.keyword(p.tok) != Identifier || p.peek(1).Kind != token.Ident ||
		third.Kind != token.LBrace && (third.Kind != token.Ident || third.Flags&token.LineStart != 0) {
		return
	}
	word := p.stream.Spelling(p.tok)
	if near := diag.Nearest(word, strings.Fields("uniform buffer const shared varying attribute struct readonly writeonly flat highp mediump")); near != "" {
		p.fail("there is no qualifier '%s'; did you mean '%s'?", word, near)
	}
}

// atBareNames reports whether qualifiers are followed by no type, as in "invariant a, b;".
func (p *Parser) atBareNames() bool {
	after := p.peek(1).Kind
	return p.tok.Kind == token.Semicolon || p.keyword(p.tok).isName() && (after == token.Semicolon || after == token.Comma)
}

func (p *Parser) precision() ID {
	n := Node{Kind: Precision, Pos: p.tok.Pos}
	p.next()
	if n.Keyword = p.keyword(p.tok) &^ Soft; !n.Keyword.IsPrecision() {
		p.expected("lowp, mediump or highp")
	}
	p.next()
	n.A = p.typeSpecifier()
	p.semicolon()
	return p.add(n)
}

func (p *Parser) block(qualifiers ID) ID {
	n := Node{Kind: Block, Pos: p.tok.Pos, B: qualifiers}
	n.Name, n.A = p.name(), p.members()
	if p.tok.Kind == token.Ident && !p.atNewDeclaration() {
		n.C = p.declarator()
	}
	p.semicolon()
	return p.add(n)
}

// atNewDeclaration reports whether a line after a closing brace starts another
// declaration, which means that a semicolon was forgotten.
func (p *Parser) atNewDeclaration() bool {
	return p.tok.Flags&token.LineStart != 0 && (!p.keyword(p.tok).isName() || p.peek(1).Kind == token.Ident)
}

// function parses from a function's name to its semicolon or opening brace.
func (p *Parser) function(n Node, global bool) ID {
	n.Kind, n.Pos = Prototype, p.tok.Pos
	n.Name = p.name()
	p.next()
	if !p.emptyParentheses() {
		var params list
		for more := true; more; more = p.got(token.Comma) {
			p.link(&params, p.parameter())
		}
		if !p.got(token.RParen) {
			p.expected("',' or ')'")
		}
		n.C = params.first
	}
	if after := p.attributes(); after != 0 {
		n.D = after
	}
	switch {
	case p.tok.Kind != token.LBrace:
		p.semicolon()
	case global:
		n.Kind = Function
		p.next()
	default:
		p.fail("a function cannot be defined inside another; is a '}' missing above?")
	}
	return p.add(n)
}

// parameter = [ qualifiers ] type [ name dimensions ]
func (p *Parser) parameter() ID {
	n := Node{Kind: Variables, Pos: p.tok.Pos}
	n.B, n.A = p.qualifiers(), p.typeSpecifier()
	if pos := p.tok.Pos; p.tok.Kind == token.Ident {
		n.C = p.add(Node{Kind: Declarator, Pos: pos, Name: p.name(), A: p.dimensions()})
	}
	return p.add(n)
}

func (p *Parser) declarators() ID {
	if p.atNewDeclaration() && p.index > 0 && p.stream.Tokens[p.index-1].Kind == token.RBrace {
		return 0
	}
	var all list
	for more := true; more; more = p.got(token.Comma) {
		p.link(&all, p.declarator())
	}
	return all.first
}

// declarator = name dimensions [ "=" initializer ]
func (p *Parser) declarator() ID {
	n := Node{Kind: Declarator, Pos: p.tok.Pos}
	n.Name = p.name()
	n.A = p.dimensions()
	if p.got(token.Assign) {
		n.B = p.initializer()
	}
	return p.add(n)
}

// dimensions = { "[" [ expression ] "]" }
func (p *Parser) dimensions() ID {
	var all list
	for p.tok.Kind == token.LBracket {
		pos := p.tok.Pos
		p.link(&all, p.add(Node{Kind: Dimension, Pos: pos, A: p.bracketed()}))
	}
	return all.first
}

// type = ( name | "struct" [ name ] "{" members "}" ) dimensions
func (p *Parser) typeSpecifier() ID {
	n := Node{Kind: Type, Pos: p.tok.Pos}
	switch k := p.keyword(p.tok); {
	case k == Template|Soft && p.peek(1).Kind == token.Less:
		n = p.template()
	case k == TypeName || k.isName():
		n.Name = p.tok.Text
		p.next()
	case k == Template:
		n = p.template()
	case k == KwStruct:
		n.Kind = Struct
		if p.next(); p.tok.Kind == token.Ident {
			n.Pos = p.tok.Pos
			n.Name = p.name()
		}
		n.B = p.members()
	default:
		p.expected("a type")
	}
	n.A = p.dimensions()
	return p.add(n)
}

// template = name "<" type { "," binary } ">"
func (p *Parser) template() Node {
	n := Node{Kind: Type, Pos: p.tok.Pos, Name: p.tok.Text}
	p.enter()
	p.next()
	p.want(token.Less)
	var args list
	for p.link(&args, p.typeSpecifier()); p.got(token.Comma); {
		p.link(&args, p.binary(p.unary(), precedence[token.Greater]+1))
	}
	p.want(token.Greater)
	p.depth--
	n.B = args.first
	return n
}

// pastTemplate returns how far ahead the token after a template's parameters is.
func (p *Parser) pastTemplate() int {
	for n := 1; ; n++ {
		if p.peek(n).Kind == token.LParen {
			n = p.pastBrackets(n, token.LParen, token.RParen)
		}
		if kind := p.peek(n).Kind; kind == token.Greater || kind == token.Semicolon || kind == token.EOF {
			return n + 1
		}
	}
}

// members = "{" member { member } "}"
// member = [ qualifiers ] type declarator { "," declarator } ";"
func (p *Parser) members() ID {
	p.enter()
	p.want(token.LBrace)
	var all list
	for more := true; more; more = !p.failed && !p.got(token.RBrace) {
		n := Node{Kind: Variables, Pos: p.tok.Pos}
		n.B = p.qualifiers()
		n.A = p.typeSpecifier()
		n.C = p.declarators()
		p.semicolon()
		p.link(&all, p.add(n))
	}
	p.depth--
	return all.first
}

// qualifiers = { keyword | "layout" "(" settings ")" | "subroutine" [ "(" settings ")" ] }
func (p *Parser) qualifiers() ID {
	var all list
	for p.atQualifier() {
		n := Node{Kind: Qualifier, Keyword: p.keyword(p.tok) &^ Soft, Pos: p.tok.Pos, Name: p.tok.Text}
		p.next()
		if n.Keyword == KwLayout || n.Keyword == KwSubroutine && p.tok.Kind == token.LParen {
			n.A = p.settings()
		} else if n.Keyword.isRaw() {
			n.A = p.rawSettings()
		}
		p.link(&all, p.add(n))
	}
	return all.first
}

func (p *Parser) atQualifier() bool {
	k := p.keyword(p.tok)
	if k < Soft {
		return k.IsQualifier()
	}
	if !(k - Soft).IsQualifier() {
		return false
	}
	if (k-Soft == KwLayout || (k - Soft).isRaw()) && p.peek(1).Kind == token.LParen {
		return p.depth == 0 || p.peek(p.pastBrackets(1, token.LParen, token.RParen)).Kind == token.Ident
	}
	second, third := p.keyword(p.peek(1)), p.peek(2).Kind
	return second != 0 && (!second.isName() || third == token.Ident || third == token.LBrace)
}

// pastBrackets returns how far ahead the token after the bracket at n and its partner is.
func (p *Parser) pastBrackets(n int, open, shut token.Kind) int {
	for depth := 0; ; {
		switch p.peek(n).Kind {
		case open:
			depth++
		case shut:
			depth--
		case token.EOF, token.Semicolon:
			return n
		}
		if n++; depth == 0 {
			return n
		}
	}
}

// settings = "(" word [ "=" assignment ] { "," word [ "=" assignment ] } ")"
func (p *Parser) settings() ID {
	p.want(token.LParen)
	var all list
	for more := true; more; more = p.got(token.Comma) {
		n := p.setting()
		if p.got(token.Assign) {
			n.A = p.assignment()
		}
		p.link(&all, p.add(n))
	}
	if !p.got(token.RParen) {
		p.expected("',' or ')'")
	}
	return all.first
}

// rawSettings = "(" raw { "," raw } ")"
// raw = [ word "=" ] ( assignment | "[" assignment { "," assignment } "]" )
func (p *Parser) rawSettings() ID {
	p.want(token.LParen)
	var all list
	for more := true; more; more = p.got(token.Comma) {
		n := Node{Kind: Setting, Pos: p.tok.Pos}
		if p.peek(1).Kind == token.Assign {
			n = p.setting()
			p.next()
		}
		var values list
		bracketed := p.got(token.LBracket)
		for more := true; more; more = bracketed && p.got(token.Comma) {
			p.link(&values, p.assignment())
		}
		if n.A = values.first; bracketed {
			p.want(token.RBracket)
		}
		p.link(&all, p.add(n))
	}
	p.want(token.RParen)
	return all.first
}

// attributes = [ "[" "[" word [ arguments ] { "," word [ arguments ] } "]" "]" ]
func (p *Parser) attributes() ID {
	if p.tok.Kind != token.LBracket || p.peek(1).Kind != token.LBracket {
		return 0
	}
	p.next()
	p.next()
	var all list
	for more := true; more; more = p.got(token.Comma) {
		n := p.setting()
		if p.tok.Kind == token.LParen {
			n.A = p.arguments()
		}
		p.link(&all, p.add(n))
	}
	p.want(token.RBracket)
	p.want(token.RBracket)
	return all.first
}

func (p *Parser) setting() Node {
	n := Node{Kind: Setting, Pos: p.tok.Pos, Name: p.tok.Text}
	if !p.got(token.Ident) {
		p.expected("a name")
	}
	return n
}
