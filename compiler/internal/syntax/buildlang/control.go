package buildlang

import "github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"

// startsControl reports whether t begins an expression that ends in a brace, and
// so needs no semicolon as a statement.
func startsControl(t parse.Token) bool {
	return t == parse.LBrace || t == kwIf || t == kwMatch || t == kwWhile || t == kwLoop || t == kwFor || t == kwHandle || t == parse.Quote
}

// label = "'" name
func (p *parser) label(n *parse.Node) {
	pos := p.Pos
	if p.Next(); p.Token == parse.Name && !p.Spaced {
		n.Name = p.ExpectName("a label")
	}
	if n.Name == 0 || p.Token == parse.Quote {
		p.Fail(pos, "character literals are not supported")
	}
}

func (p *parser) control() parse.ID {
	var n parse.Node
	if p.Token == parse.Quote {
		p.label(&n)
		if p.Expect(parse.Colon); p.Token != kwLoop && p.Token != kwWhile && p.Token != kwFor {
			p.Fail(p.Pos, "only 'loop', 'while' and 'for' can have a label")
		}
	}
	keyword := p.Token
	n.Pos = p.Pos
	if keyword == parse.LBrace {
		return p.block()
	}
	if !startsControl(keyword) {
		p.Expected("an expression")
		return 0
	}
	p.Next()
	switch keyword {
	case kwIf:
		return p.branch(n)
	case kwWhile:
		return p.while(n)
	case kwMatch:
		n.Kind, n.A = Match, p.condition()
		n.List = p.cases(p.arm)
	case kwLoop:
		n.Kind, n.B = Loop, p.block()
	case kwFor:
		n.Kind, n.A = For, p.pattern()
		p.Expect(kwIn)
		n.B = p.condition()
		n.C = p.block()
	case kwHandle:
		n.Kind, n.A = Handle, p.condition()
		p.Expect(kwWith)
		n.List = p.cases(p.clause)
	}
	return p.Add(n)
}

// test = [ "let" pattern "=" ] expr
func (p *parser) test() (pattern, value parse.ID) {
	if p.Accept(kwLet) {
		pattern = p.pattern()
		p.Expect(parse.Assign)
	}
	return pattern, p.condition()
}

// branch = "if" test block [ "else" ( block | branch ) ]
func (p *parser) branch(n parse.Node) parse.ID {
	pattern, value := p.test()
	n.Kind, n.A, n.B = If, value, p.block()
	if p.Accept(kwElse) {
		if p.Token != kwIf && p.Token != parse.LBrace {
			p.Expected("'{' or 'if'")
		}
		p.Enter()
		n.C = p.control()
		p.Leave()
	}
	if pattern == 0 {
		return p.Add(n)
	}
	if n.C == 0 {
		n.C = p.Add(parse.Node{Kind: Block, Pos: n.Pos})
	}
	return p.matchOrElse(n, parse.Node{Kind: Arm, Pos: n.Pos, A: pattern, C: n.B})
}

// while = "while" test block
func (p *parser) while(n parse.Node) parse.ID {
	pattern, value := p.test()
	n.Kind, n.A, n.B = While, value, p.block()
	if pattern == 0 {
		return p.Add(n)
	}
	n.C = p.Add(parse.Node{Kind: Jump, Op: Break, Pos: n.Pos})
	return p.Add(parse.Node{Kind: Loop, Pos: n.Pos, Name: n.Name, B: p.matchOrElse(n, parse.Node{Kind: Arm, Pos: n.Pos, A: pattern, C: n.B})})
}

// matchOrElse returns `match n.A { arm, _ => n.C }`.
func (p *parser) matchOrElse(n, arm parse.Node) parse.ID {
	matched := p.Add(arm)
	rest := p.Add(parse.Node{Kind: Arm, Pos: n.Pos, A: p.Add(parse.Node{Kind: Wildcard, Pos: n.Pos}), C: n.C})
	return p.Add(parse.Node{Kind: Match, Pos: n.Pos, A: n.A, List: p.ListOf(matched, rest)})
}

// cases parses the arms of a match or the clauses of a handler.
func (p *parser) cases(one func() parse.ID) parse.List {
	mark, opened := p.Open(), p.Pos
	p.Expect(parse.LBrace)
	for p.Token != parse.RBrace && p.Token != parse.EOF {
		p.Push(one())
	}
	p.ExpectClose(parse.RBrace, opened)
	return p.Close(mark)
}

// armHead = pattern [ "if" expr ]
func (p *parser) armHead() parse.Node {
	n := parse.Node{Kind: Arm, Pos: p.Pos}
	if n.A = p.pattern(); p.Accept(kwIf) {
		n.B = p.bracketed()
	}
	return n
}

// arm = armHead "=>" body
func (p *parser) arm() parse.ID {
	n := p.armHead()
	p.Expect(parse.FatArrow)
	n.C = p.caseBody()
	return p.Add(n)
}

// clause = operation "(" { pattern "," } ")" "=>" [ "|" "resume" "|" ] body
func (p *parser) clause() parse.ID {
	n := parse.Node{Kind: Clause, Pos: p.Pos}
	p.operation(&n)
	n.List = p.Separated(parse.LParen, p.singlePattern)
	if p.Expect(parse.FatArrow); p.Accept(parse.Pipe) {
		p.Expect(kwResume)
		p.Expect(parse.Pipe)
	}
	n.B = p.caseBody()
	return p.Add(n)
}

func (p *parser) caseBody() parse.ID {
	body, braced := p.leading()
	if !p.Accept(parse.Comma) && !braced && p.Token != parse.RBrace {
		p.Expected("',' or '}'")
	}
	return body
}

// leading parses an expression at the start of a statement, where a closing brace ends it.
func (p *parser) leading() (e parse.ID, braced bool) {
	if !startsControl(p.Token) {
		return p.bracketed(), false
	}
	p.Enter()
	defer p.Leave()
	if e = p.control(); p.Token != parse.Dot {
		return e, true
	}
	return p.binary(p.postfix(e), assigning), false
}

// block = "{" { statement } [ expr ] "}"
func (p *parser) block() parse.ID {
	n, mark := parse.Node{Kind: Block, Pos: p.Pos}, p.Open()
	p.Expect(parse.LBrace)
	for p.Token != parse.RBrace && p.Token != parse.EOF {
		switch {
		case p.Accept(parse.Semicolon):
		case p.Token == kwLet:
			p.Push(p.let())
		case startsItem(p.Token) && (p.Token != Mod || p.Peek() != parse.LParen):
			p.item()
		default:
			e, braced := p.leading()
			switch end := p.Pos; {
			case p.Token == parse.RBrace:
				n.A = e
			case p.Accept(parse.Semicolon):
				p.Push(p.Add(parse.Node{Kind: Statement, Pos: end, A: e}))
			case braced:
				p.Push(e)
			case p.Token == parse.Name && !p.NewLine && p.Tree.Nodes[e].Kind == Path:
				name := p.Text()
				p.Expected("';' or '}'").Notef(0, "help: a variable is declared as 'let %s = ...;'", name)
			default:
				p.Expected("';' or '}'")
			}
		}
	}
	p.ExpectClose(parse.RBrace, n.Pos)
	n.List = p.Close(mark)
	return p.Add(n)
}

// let = "let" pattern [ ":" type ] "=" expr ";"
func (p *parser) let() parse.ID {
	n := parse.Node{Kind: Let, Pos: p.Pos}
	p.Next()
	if n.A = p.pattern(); p.Accept(parse.Colon) {
		n.B = p.typ()
	}
	if p.Token == parse.Semicolon {
		p.Fail(p.Pos, "deferred initialization is not supported: give this 'let' a value, which 'if' and 'match' can choose")
	}
	p.Expect(parse.Assign)
	if n.C = p.bracketed(); p.Token == kwElse {
		p.Fail(p.Pos, "'let ... else' is not supported: use 'if let' or 'match'")
	}
	p.Expect(parse.Semicolon)
	return p.Add(n)
}

// pattern = [ "|" ] singlePattern { "|" singlePattern }
func (p *parser) pattern() parse.ID {
	p.Accept(parse.Pipe)
	n := parse.Node{Kind: Or, Pos: p.Pos}
	first := p.singlePattern()
	if p.Token != parse.Pipe {
		return first
	}
	mark := p.Open()
	for p.Push(first); p.Accept(parse.Pipe); {
		p.Push(p.singlePattern())
	}
	n.List = p.Close(mark)
	return p.Add(n)
}

func (p *parser) singlePattern() parse.ID {
	p.Enter()
	defer p.Leave()
	n := parse.Node{Pos: p.Pos}
	switch {
	case p.Accept(parse.Amp):
		return p.singlePattern()
	case p.Token == parse.LParen:
		return p.tuple(p.pattern)
	case p.Token == parse.LBracket:
		n.Kind, n.List = Array, p.Separated(parse.LBracket, p.pattern)
		return p.Add(n)
	case p.Accept(Mut):
		n.Op, n.Pos = Mut, p.Pos
		n.Name = p.ExpectName("a name")
		return p.binding(n)
	case p.Token == parse.Name && p.Text() == "_":
		return p.Leaf(Wildcard)
	case p.Token != parse.DotDotEqual:
		n.A = p.bound()
	}
	head := &p.Tree.Nodes[n.A]
	switch isPath := head.Kind == Path; {
	case p.Token == parse.DotDot || p.Token == parse.DotDotEqual:
		n.Kind, n.Op = Range, p.Token
		if p.Next(); n.Op == parse.DotDotEqual || p.Token >= parse.Name && p.Token <= parse.Float || p.Token == parse.Minus {
			n.B = p.bound()
		}
	case isPath && p.Token == parse.LParen:
		p.positionalPatterns(&n)
	case isPath && p.Token == parse.LBrace:
		p.fieldInits(&n, Binding, p.pattern)
		p.ExpectClose(parse.RBrace, n.Pos)
	case isPath && head.A == 0 && head.Op == parse.Name && p.Token == parse.At:
		return p.binding(parse.Node{Pos: n.Pos, Name: head.Name})
	case isPath && head.A == 0 && head.Op == parse.Name:
		head.Kind = Binding
		return n.A
	default:
		return n.A
	}
	return p.Add(n)
}

// binding = name [ "@" singlePattern ]
func (p *parser) binding(n parse.Node) parse.ID {
	if n.Kind = Binding; p.Accept(parse.At) {
		n.A = p.singlePattern()
	}
	return p.Add(n)
}

// positionalPatterns = "(" { pattern "," } [ ".." ] ")"
func (p *parser) positionalPatterns(n *parse.Node) {
	mark, opened := p.Open(), p.Pos
	for p.Next(); p.Token != parse.RParen; {
		if p.Accept(parse.DotDot) {
			n.Op = parse.DotDot
			break
		}
		if p.Push(p.pattern()); !p.Accept(parse.Comma) {
			break
		}
	}
	p.ExpectClose(parse.RParen, opened)
	n.Kind, n.List = Call, p.Close(mark)
}

// bound = path | [ "-" ] literal
func (p *parser) bound() parse.ID {
	if startsPath(p.Token) {
		return p.path()
	}
	n := parse.Node{Kind: Unary, Op: p.Token, Pos: p.Pos}
	negative := p.Accept(parse.Minus)
	if (p.Token < parse.Int || p.Token > parse.String) && p.Token != True && p.Token != False {
		p.Expected("a pattern")
	}
	if n.A = p.literal(); negative {
		return p.Add(n)
	}
	return n.A
}
