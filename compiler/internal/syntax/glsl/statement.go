package glsl

import "github.com/rules-shader/rules_shader/compiler/internal/token"

// listedStatement parses a statement between braces, which is where the parser recovers.
func (p *Parser) listedStatement() ID {
	start := p.index
	id := p.statement()
	if p.failed {
		return p.recover(start, false)
	}
	return id
}

// statements = "{" { statement } "}"
func (p *Parser) statements() ID {
	p.want(token.LBrace)
	var all list
	for !p.closeBrace() {
		p.link(&all, p.listedStatement())
	}
	return all.first
}

func (p *Parser) statement() ID {
	p.enter()
	n := Node{Pos: p.tok.Pos}
	switch k := p.statementKeyword(); {
	case k == KwIf:
		p.next()
		n.Kind, n.A, n.B = If, p.parenthesized(), p.statement()
		if p.keyword(p.tok) == KwElse {
			p.next()
			n.C = p.statement()
		}
	case k == KwFor || k == KwWhile || k == KwDo:
		p.loop(&n, k)
	case k == KwSwitch:
		p.next()
		n.Kind, n.A, n.B = Switch, p.parenthesized(), p.statements()
	case k == KwCase || k == KwDefault:
		n.Kind = Case
		if p.next(); k == KwCase {
			n.A = p.expression()
		}
		p.want(token.Colon)
	case k.isJump():
		n.Kind, n.Keyword, n.Name = Jump, k, p.tok.Text
		if p.next(); k == KwReturn && p.tok.Kind != token.Semicolon {
			n.A = p.expression()
		}
		p.semicolon()
	case p.tok.Kind == token.LBrace:
		n.Kind, n.A = Compound, p.statements()
	case p.tok.Kind == token.LBracket && p.peek(1).Kind == token.LBracket:
		n.Kind, n.A, n.B = Attributed, p.attributes(), p.statement()
	default:
		id := p.simpleStatement()
		p.depth--
		return id
	}
	p.depth--
	return p.add(n)
}

// statementKeyword classifies the token that starts a statement.
func (p *Parser) statementKeyword() Keyword {
	k := p.keyword(p.tok)
	if k >= Soft && (k-Soft == KwCase && p.peek(1).Kind == token.Number || (k-Soft).isJump() && p.peek(1).Kind == token.Semicolon) {
		return k - Soft
	}
	return k
}

// simpleStatement = declaration | [ expression ] ";"
func (p *Parser) simpleStatement() ID {
	if p.tok.Kind == token.Semicolon {
		return p.leaf(Empty)
	}
	if p.atDeclaration() {
		return p.declaration(false)
	}
	n := Node{Kind: Expression, Pos: p.tok.Pos}
	n.A = p.expression()
	p.semicolon()
	return p.add(n)
}

// atDeclaration tells a declaration from an expression: it starts with a
// qualifier, or has a name after its first word and any brackets.
func (p *Parser) atDeclaration() bool {
	k := p.keyword(p.tok)
	switch {
	case k == KwNonUniform:
		return p.peek(1).Kind != token.LParen
	case k == KwStruct || k == KwPrecision || k.IsQualifier():
		return true
	case k != TypeName && k != Template && !k.isName():
		return false
	}
	n := 1
	if k == Template || k == Template|Soft && p.keyword(p.peek(2)) == TypeName && p.peek(3).Kind == token.Comma {
		n = p.pastTemplate()
	}
	for p.peek(n).Kind == token.LBracket {
		n = p.pastBrackets(n, token.LBracket, token.RBracket)
	}
	after := p.peek(n).Kind
	return after == token.Ident || after == token.Semicolon && k == TypeName
}

func (p *Parser) parenthesized() ID {
	p.want(token.LParen)
	x := p.expression()
	p.want(token.RParen)
	return x
}

// loop = "for" "(" simpleStatement [ condition ] ";" [ expression ] ")" statement
//
//	| "while" "(" condition ")" statement
//	| "do" statement "while" "(" expression ")" ";"
func (p *Parser) loop(n *Node, k Keyword) {
	p.next()
	if k == KwDo {
		n.Kind, n.D = DoWhile, p.statement()
		if p.keyword(p.tok) != KwWhile {
			p.expected("'while'")
		}
		p.next()
		n.B = p.parenthesized()
		p.semicolon()
		return
	}
	p.want(token.LParen)
	if k == KwWhile {
		n.Kind, n.B = While, p.condition()
	} else {
		n.Kind, n.A = For, p.simpleStatement()
		if p.tok.Kind != token.Semicolon {
			n.B = p.condition()
		}
		p.want(token.Semicolon)
		if p.tok.Kind != token.RParen {
			n.C = p.expression()
		}
	}
	p.want(token.RParen)
	n.D = p.statement()
}

// condition = expression | [ qualifiers ] type name "=" initializer
func (p *Parser) condition() ID {
	if !p.atDeclaration() {
		return p.expression()
	}
	n := Node{Kind: Variables, Pos: p.tok.Pos}
	n.B, n.A, n.C = p.qualifiers(), p.typeSpecifier(), p.declarator()
	if p.Nodes[n.C].B == 0 {
		p.expected("'='")
	}
	return p.add(n)
}
