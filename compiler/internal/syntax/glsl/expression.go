package glsl

import "github.com/rules-shader/rules_shader/compiler/internal/token"

// precedence is how tightly each binary operator binds; zero for other tokens.
var precedence = [256]uint8{
	token.OrOr: 1, token.XorXor: 2, token.AndAnd: 3, token.Pipe: 4, token.Caret: 5, token.Amp: 6,
	token.Equal: 7, token.NotEqual: 7,
	token.Less: 8, token.Greater: 8, token.LessEqual: 8, token.GreaterEqual: 8,
	token.Shl: 9, token.Shr: 9, token.Plus: 10, token.Minus: 10,
	token.Star: 11, token.Slash: 11, token.Percent: 11,
}

// expression = assignment { "," assignment }
func (p *Parser) expression() ID {
	x := p.assignment()
	for p.tok.Kind == token.Comma {
		pos := p.tok.Pos
		p.next()
		x = p.add(Node{Kind: Sequence, Pos: pos, A: x, B: p.assignment()})
	}
	return x
}

// assignment = binary [ "?" expression ":" assignment | assign-op assignment ]
func (p *Parser) assignment() ID {
	p.enter()
	x := p.binary(p.unary(), 1)
	if op := p.tok; op.Kind == token.Question {
		p.next()
		then := p.expression()
		p.want(token.Colon)
		x = p.add(Node{Kind: Conditional, Pos: op.Pos, A: x, B: then, C: p.assignment()})
	} else if op.Kind >= token.Assign && op.Kind <= token.PipeAssign {
		p.next()
		x = p.add(Node{Kind: Assignment, Op: op.Kind, Pos: op.Pos, A: x, B: p.assignment()})
	}
	p.depth--
	return x
}

// binary parses the operators after x that bind at least as tightly as least.
func (p *Parser) binary(x ID, least uint8) ID {
	for precedence[p.tok.Kind] >= least {
		op := p.tok
		p.next()
		y := p.unary()
		if level := precedence[op.Kind]; precedence[p.tok.Kind] > level {
			y = p.binary(y, level+1)
		}
		x = p.add(Node{Kind: Binary, Op: op.Kind, Pos: op.Pos, A: x, B: y})
	}
	return x
}

// unary = prefix-op unary | primary { postfix }
// primary = name | literal | "(" expression ")"
func (p *Parser) unary() ID {
	var x ID
	switch first := p.tok; first.Kind {
	case token.Ident:
		x = p.word()
	case token.Number:
		x = p.leaf(Number)
	case token.String:
		x = p.leaf(String)
	case token.LParen:
		p.next()
		x = p.expression()
		p.want(token.RParen)
		if p.Nodes[x].Kind == Name && p.keywords[p.Nodes[x].Name] == TypeName && !p.failed {
			name := p.stream.Names.Text(p.Nodes[x].Name)
			p.fail("GLSL has no casts: write %s(x)", name)
		}
	case token.Plus, token.Minus, token.Bang, token.Tilde, token.Inc, token.Dec:
		p.enter()
		p.next()
		x = p.add(Node{Kind: Unary, Op: first.Kind, Pos: first.Pos, A: p.unary()})
		p.depth--
		return x
	default:
		p.expected("an expression")
		return 0
	}
	return p.postfix(x)
}

func (p *Parser) word() ID {
	k := p.keyword(p.tok)
	switch {
	case k.isName() || k == TypeName || k == KwNonUniform:
		return p.leaf(Name)
	case k == Template:
		return p.add(p.template())
	case k == KwTrue || k == KwFalse:
		x := p.leaf(Boolean)
		p.Nodes[x].Keyword = k
		return x
	}
	p.expected("an expression")
	return 0
}

// postfix = "(" arguments ")" | "[" [ expression ] "]" | "." name | "++" | "--"
func (p *Parser) postfix(x ID) ID {
	for {
		switch op := p.tok; op.Kind {
		case token.LParen:
			x = p.add(Node{Kind: Call, Pos: p.Nodes[x].Pos, A: x, B: p.arguments()})
		case token.LBracket:
			x = p.add(Node{Kind: Index, Pos: op.Pos, A: x, B: p.bracketed()})
		case token.Dot:
			p.next()
			if p.tok.Kind != token.Ident {
				p.expected("a member's name")
			}
			x = p.add(Node{Kind: Field, Pos: p.tok.Pos, Name: p.tok.Text, A: x})
			p.next()
		case token.Inc, token.Dec:
			p.next()
			x = p.add(Node{Kind: Postfix, Op: op.Kind, Pos: op.Pos, A: x})
		default:
			return x
		}
	}
}

// bracketed = "[" [ expression ] "]"
func (p *Parser) bracketed() (x ID) {
	p.next()
	if p.tok.Kind != token.RBracket {
		x = p.expression()
	}
	p.want(token.RBracket)
	return x
}

// arguments = "(" [ "void" | assignment { "," assignment } ] ")"
func (p *Parser) arguments() ID {
	p.next()
	if p.emptyParentheses() {
		return 0
	}
	var args list
	for more := true; more; more = p.got(token.Comma) {
		p.link(&args, p.assignment())
	}
	if !p.got(token.RParen) {
		p.expected("',' or ')'")
	}
	return args.first
}

// emptyParentheses passes the rest of "()" or "(void)".
func (p *Parser) emptyParentheses() bool {
	if p.keyword(p.tok) == TypeName && p.peek(1).Kind == token.RParen && p.stream.Names.Text(p.tok.Text) == "void" {
		p.next()
	}
	return p.got(token.RParen)
}

// initializer = assignment | "{" [ initializer { "," initializer } [ "," ] ] "}"
func (p *Parser) initializer() ID {
	if p.tok.Kind != token.LBrace {
		return p.assignment()
	}
	pos := p.tok.Pos
	p.enter()
	p.next()
	var parts list
	for more := true; more && p.tok.Kind != token.RBrace; more = p.got(token.Comma) {
		p.link(&parts, p.initializer())
	}
	if !p.got(token.RBrace) {
		p.expected("',' or '}'")
	}
	p.depth--
	return p.add(Node{Kind: Braces, Pos: pos, A: parts.first})
}
