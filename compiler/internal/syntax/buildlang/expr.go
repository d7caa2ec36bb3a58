package buildlang

import (
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
)

// Precedences, loosest first.
const (
	notBinary = iota
	assigning
	ranging
	logicalOr
	logicalAnd
	comparing
	bitOr
	bitXor
	bitAnd
	shifting
	adding
	multiplying
	casting
)

func precedence(t parse.Token) int {
	switch t {
	case parse.DotDot, parse.DotDotEqual:
		return ranging
	case parse.OrOr:
		return logicalOr
	case parse.AndAnd:
		return logicalAnd
	case parse.Pipe:
		return bitOr
	case parse.Caret:
		return bitXor
	case parse.Amp:
		return bitAnd
	case parse.ShiftLeft, parse.ShiftRight:
		return shifting
	case parse.Plus, parse.Minus, parse.DotPlus, parse.DotMinus:
		return adding
	case parse.Star, parse.Slash, parse.Percent, parse.DotStar, parse.DotSlash:
		return multiplying
	case kwAs:
		return casting
	}
	switch {
	case t == parse.Assign || t.IsCompound():
		return assigning
	case t.IsComparison():
		return comparing
	}
	return notBinary
}

func (p *parser) expr() parse.ID {
	p.Enter()
	e := p.binary(p.unary(), assigning)
	p.Leave()
	return e
}

// within parses an expression where struct literals are, or are not, ruled out.
func (p *parser) within(noLiteral bool) parse.ID {
	outer := p.noLiteral
	p.noLiteral = noLiteral
	e := p.expr()
	p.noLiteral = outer
	return e
}

func (p *parser) bracketed() parse.ID   { return p.within(false) }
func (p *parser) condition() parse.ID   { return p.within(true) }
func (p *parser) arguments() parse.List { return p.Separated(parse.LParen, p.bracketed) }

// binary extends left with the operators of at least the given precedence.
func (p *parser) binary(left parse.ID, least int) parse.ID {
	for level := precedence(p.Token); level >= least; level = precedence(p.Token) {
		n := parse.Node{Kind: Binary, Op: p.Token, Pos: p.Pos, A: left}
		p.Next()
		switch level {
		case assigning:
			n.Kind, n.B = Assign, p.expr()
		case casting:
			if n.Kind = Cast; startsPath(p.Token) {
				n.B = p.path() // not typ, to which `x as u32 < n` would look generic
			} else {
				n.B = p.typ()
			}
		default:
			n.B = p.binary(p.unary(), level+1)
		}
		if level == ranging {
			n.Kind = Range
		} else if level == comparing && p.Token.IsComparison() {
			p.Fail(p.Pos, "comparisons cannot be chained: write 'a < b && b < c'")
		}
		left = p.Add(n)
	}
	return left
}

// unary = ( "-" | "!" | "~" | "*" | "&" [ "mut" ] ) unary | postfix [ "**" unary ]
func (p *parser) unary() parse.ID {
	n := parse.Node{Kind: Unary, Op: p.Token, Pos: p.Pos}
	switch p.Token {
	case parse.Minus, parse.Bang, parse.Tilde, parse.Star:
		p.Next()
		n.A = p.operand()
	case parse.Amp:
		if p.Next(); p.Accept(Mut) {
			n.Op = Mut
		}
		n.Kind, n.A = Borrow, p.operand()
	default:
		base := p.postfix(p.primary())
		if p.Token != parse.StarStar {
			return base
		}
		n = parse.Node{Kind: Binary, Op: p.Token, Pos: p.Pos, A: base}
		p.Next()
		n.B = p.operand()
	}
	return p.Add(n)
}

func (p *parser) operand() parse.ID {
	p.Enter()
	e := p.unary()
	p.Leave()
	return e
}

// postfix = primary { arguments | "[" expr "]" | "." field [ arguments ] }
func (p *parser) postfix(e parse.ID) parse.ID {
	for {
		n := parse.Node{Pos: p.Pos, A: e}
		switch p.Token {
		case parse.LParen:
			n.Kind, n.Pos, n.List = Call, p.Tree.Nodes[e].Pos, p.arguments()
		case parse.LBracket:
			p.Next()
			n.Kind, n.B = Index, p.bracketed()
			p.ExpectClose(parse.RBracket, n.Pos)
		case parse.Dot:
			p.Next()
			n.Kind, n.Pos = Member, p.Pos
			if n.Name = p.fieldName(); p.Token == parse.LParen {
				mark := p.Open()
				p.Push(e)
				p.PushSeparated(parse.LParen, p.bracketed)
				n.Kind, n.A, n.List = Method, 0, p.Close(mark)
			}
		case parse.Question:
			p.Fail(p.Pos, "'?' is not supported: use 'match', or 'if c { a } else { b }'")
		default:
			return e
		}
		e = p.Add(n)
	}
}

func (p *parser) primary() parse.ID {
	n := parse.Node{Pos: p.Pos}
	switch p.Token {
	case parse.Name, Crate, Super, SelfValue, SelfType:
		return p.named()
	case parse.Int, parse.Float, parse.String, True, False:
		return p.literal()
	case Mod: // the function of that name
		return p.Leaf(Path)
	case parse.LParen:
		return p.tuple(p.bracketed)
	case parse.LBracket:
		return p.array()
	case Break, Continue, Return:
		n.Kind, n.Op = Jump, p.Token
		if p.Next(); n.Op != Return && p.Token == parse.Quote {
			p.label(&n)
		}
		if n.Op != Continue && !endsExpr(p.Token) {
			n.A = p.expr()
		}
	case kwPerform:
		p.Next()
		p.operation(&n)
		n.Kind, n.List = Perform, p.arguments()
	case kwResume:
		n.Kind = Resume
		if p.Next(); p.Token == parse.LParen {
			n.A = p.tuple(p.bracketed)
		}
	case parse.Pipe, parse.OrOr:
		p.Fail(n.Pos, "closures are not supported: write a function, or use an effect")
	default:
		return p.control()
	}
	return p.Add(n)
}

func endsExpr(t parse.Token) bool {
	return t == parse.Semicolon || t == parse.Comma || t == parse.RBrace || t == parse.RParen || t == parse.RBracket
}

func (p *parser) literal() parse.ID {
	switch p.Token {
	case parse.Int:
		return p.Leaf(Int)
	case parse.Float:
		return p.Leaf(Float)
	case parse.String:
		return p.Leaf(Text)
	}
	return p.Leaf(Bool)
}

// named = path [ "!" arguments | "{" { name [ ":" expr ] "," } [ ".." expr ] "}" ]
func (p *parser) named() parse.ID {
	n := parse.Node{Pos: p.Pos, Name: p.Name}
	n.A = p.path()
	switch {
	case p.Token == parse.Bang:
		if p.Next(); p.Token == parse.LBracket {
			p.Fail(n.Pos, "heap collections are not supported: use an array, such as [0.0; 4]")
		}
		if p.Tree.Names.Text(n.Name) == "matches" {
			return p.matches(n.Pos)
		}
		n.Kind, n.A, n.List = Macro, 0, p.arguments()
	case p.Token == parse.LBrace && !p.noLiteral:
		p.fieldInits(&n, Path, p.bracketed)
		if n.Op == parse.DotDot {
			n.B = p.bracketed()
		}
		p.ExpectClose(parse.RBrace, n.Pos)
	default:
		return n.A
	}
	return p.Add(n)
}

// matches = "(" expr "," pattern [ "if" expr ] ")", which is a match that gives a bool.
func (p *parser) matches(pos source.Pos) parse.ID {
	opened := p.Pos
	p.Expect(parse.LParen)
	n := parse.Node{Pos: pos, A: p.bracketed()}
	p.Expect(parse.Comma)
	arm := p.armHead()
	p.ExpectClose(parse.RParen, opened)
	arm.C = p.Add(parse.Node{Kind: Bool, Op: True, Pos: pos})
	n.C = p.Add(parse.Node{Kind: Bool, Op: False, Pos: pos})
	return p.matchOrElse(n, arm)
}

// fieldInits parses a struct literal or pattern up to its closing brace, or past "..".
// A field without a value stands for a node of the given kind with its name.
func (p *parser) fieldInits(owner *parse.Node, shorthand parse.Kind, value func() parse.ID) {
	mark := p.Open()
	for p.Expect(parse.LBrace); p.Token != parse.RBrace; {
		if p.Accept(parse.DotDot) {
			owner.Op = parse.DotDot
			break
		}
		short := parse.Node{Kind: shorthand, Op: parse.Name}
		if shorthand == Binding && p.Accept(Mut) {
			short.Op = Mut
		}
		short.Pos = p.Pos
		short.Name = p.fieldName()
		n := parse.Node{Kind: FieldInit, Pos: short.Pos, Name: short.Name}
		if p.Accept(parse.Colon) {
			n.A = value()
		} else {
			n.A = p.Add(short)
		}
		if p.Push(p.Add(n)); !p.Accept(parse.Comma) {
			break
		}
	}
	owner.Kind, owner.List = Literal, p.Close(mark)
}

// array = "[" { expr "," } "]" | "[" expr ";" expr "]"
func (p *parser) array() parse.ID {
	n := parse.Node{Kind: Array, Pos: p.Pos}
	n.List = p.Separated(parse.LBracket, func() parse.ID {
		e := p.bracketed()
		if p.Accept(parse.Semicolon) {
			n.Kind, n.A, n.B = Repeat, e, p.bracketed()
		}
		return e
	})
	if n.Kind == Repeat && n.List.Len() > 1 {
		p.Fail(n.Pos, "an array is either a list, [a, b], or a repetition, [a; n]")
	}
	return p.Add(n)
}

// operation = path ( "." | "::" ) name
func (p *parser) operation(n *parse.Node) {
	if n.A = p.path(); p.Token != parse.Dot && p.Tree.Nodes[n.A].A != 0 {
		last := p.Tree.Nodes[n.A]
		n.A, n.Name = last.A, last.Name
		return
	}
	p.Expect(parse.Dot)
	n.Name = p.ExpectName("the operation's name")
}
