package fdssl

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

func precedence(t parse.Token) int {
	switch t {
	case parse.OrOr:
		return 1
	case parse.AndAnd:
		return 2
	case parse.Pipe:
		return 4
	case parse.Caret:
		return 5
	case parse.Amp:
		return 6
	case parse.Plus, parse.Minus:
		return 7
	case parse.Star, parse.Slash, parse.Percent:
		return 8
	}
	if t.IsComparison() {
		return 3
	}
	return 0
}

// body parses that of an item: a block, or a chain.
func (p *parser) body() parse.ID {
	if p.Token == parse.LBrace {
		return p.block()
	}
	return p.chain(true)
}

// block = "{" { statement } "}"
func (p *parser) block() parse.ID {
	n, mark, outer := parse.Node{Kind: Block, Pos: p.Pos}, p.Open(), p.byLine
	p.Enter()
	p.byLine = true
	for p.Next(); p.Token != parse.RBrace && p.Token != parse.EOF; {
		p.Push(p.statement())
	}
	p.ExpectClose(parse.RBrace, n.Pos)
	p.Leave()
	n.List, p.byLine = p.Close(mark), outer
	return p.Add(n)
}

// chain = { declaration } expr
//
// It is a block without braces. If its end is otherwise marked, as by the next item
// or a parenthesis, it is open: it also goes on after an assignment, an if or a loop.
func (p *parser) chain(open bool) parse.ID {
	n, mark, outer := parse.Node{Kind: Block, Pos: p.Pos}, p.Open(), p.byLine
	p.Enter()
	p.byLine = true
	for more := true; more; {
		last := p.statement()
		p.Push(last)
		switch p.Tree.Nodes[last].Kind {
		case Declare:
			more = p.atStatement()
		case Assign, For, If:
			more = open && p.atStatement()
		default:
			more = false
		}
	}
	p.Leave()
	n.List, p.byLine = p.Close(mark), outer
	return p.Add(n)
}

func (p *parser) atStatement() bool { return p.Token >= Let && p.Token <= Out || p.atOperand() }

func (p *parser) atOperand() bool {
	switch t := p.spelling(); t {
	case parse.Name:
		return !p.atIn() && (!p.NewLine || !p.atItem())
	case parse.Int, parse.Float, parse.LParen, parse.LBracket, parse.LBrace, parse.Minus, parse.Bang, parse.Tilde, True, False, kwIf, kwFor:
		return true
	default:
		return t >= kwMake2
	}
}

// statement = declaration | expr
// declaration = "let" name [ ":" type ] "=" expr [ "in" ] | ( "mut" | "const" ) type name "=" expr
func (p *parser) statement() parse.ID {
	keyword := p.Token
	if keyword < Let || keyword > Const {
		return p.expr()
	}
	p.Next()
	n := parse.Node{Kind: Declare, Op: keyword}
	if keyword != Let {
		n.A = p.typ()
	}
	n.Pos = p.Pos
	if n.Name = p.ExpectName("a name"); keyword == Let && p.Accept(parse.Colon) {
		n.A = p.typ()
	}
	p.Expect(parse.Assign)
	n.B = p.expr()
	if p.locals[n.Name] = true; keyword == Let && p.atIn() {
		p.Next()
	}
	return p.Add(n)
}

// atIn reports whether Haskell's in is here. It is no keyword, so the file may use it as a name.
func (p *parser) atIn() bool {
	return p.Token == parse.Name && p.Text() == "in" && !p.locals[p.Name] && p.roles[p.Name] == noRole && !p.atItem()
}

func (p *parser) expr() parse.ID {
	p.Enter()
	e := p.binary(p.unary(), 1)
	p.Leave()
	return e
}

// startsAnew reports whether the current token, which could go on with an expression, begins another.
func (p *parser) startsAnew() bool { return p.byLine && p.NewLine }

// binary extends left with the operators of at least the given precedence.
func (p *parser) binary(left parse.ID, least int) parse.ID {
	for {
		n := parse.Node{Kind: Binary, Op: p.spelling(), Pos: p.Pos, A: left}
		level := precedence(n.Op)
		if level < least || n.Op == parse.Minus && p.startsAnew() {
			return left
		}
		p.Next()
		n.B = p.binary(p.unary(), level+1)
		left = p.Add(n)
	}
}

// unary = ( "-" | "!" | "Not" | "~" | "FlipBits" ) unary | composition
func (p *parser) unary() parse.ID {
	n := parse.Node{Kind: Unary, Op: p.spelling(), Pos: p.Pos}
	if n.Op != parse.Minus && n.Op != parse.Bang && n.Op != parse.Tilde {
		return p.composition(p.postfix(p.primary()))
	}
	p.Enter()
	p.Next()
	n.A = p.unary()
	p.Leave()
	return p.Add(n)
}

// composition = postfix { "." postfix }
func (p *parser) composition(e parse.ID) parse.ID {
	for p.Token == parse.Dot {
		n := parse.Node{Kind: Compose, Pos: p.Pos, A: e}
		p.Next()
		n.B = p.postfix(p.primary())
		e = p.Add(n)
	}
	return e
}

// postfix = primary { arguments | "[" expr "]" }
func (p *parser) postfix(e parse.ID) parse.ID {
	for {
		n := parse.Node{Pos: p.Tree.Nodes[e].Pos, A: e}
		switch {
		case p.Token == parse.LParen && p.calls(e):
			n.Kind, n.List = Call, p.group()
		case p.Token == parse.LBracket && p.indexes():
			outer := p.byLine
			n.Kind, n.Pos, p.byLine = Index, p.Pos, false
			p.Next()
			n.B, p.byLine = p.expr(), outer
			p.ExpectClose(parse.RBracket, n.Pos)
		default:
			return e
		}
		e = p.Add(n)
	}
}

// calls reports whether the parenthesis after e holds arguments, rather than the next operand.
func (p *parser) calls(e parse.ID) bool {
	node := &p.Tree.Nodes[e]
	if node.Kind != Name || p.startsAnew() {
		return node.Kind == Compose && !p.startsAnew() && (!p.Spaced || p.roles[p.Tree.Nodes[node.B].Name] == functionRole || p.isBuiltin(p.Tree.Text(node.B)))
	}
	switch r, local := p.roles[node.Name], p.locals[node.Name]; {
	case r >= functionRole || r == noRole && p.isBuiltin(p.Tree.Text(e)):
		return !local || !p.Spaced
	case local || r == valueRole:
		return !p.Spaced && p.Peek() == parse.RParen
	}
	p.guessed[node.Name] = true
	return !p.Spaced
}

// indexes tells an index from a list that is the next operand. After a space, an index is one token.
func (p *parser) indexes() bool {
	ahead := p.Scanner
	ahead.Next()
	ahead.Next()
	return !p.Spaced || !p.NewLine && ahead.Token == parse.RBracket
}

// group = open { expr [ "," ] } close
func (p *parser) group() parse.List {
	mark, closer, opened, outer := p.Open(), p.Token+1, p.Pos, p.byLine
	p.byLine = false
	for p.Next(); p.atStatement(); p.Accept(parse.Comma) {
		if p.Token >= Let && p.Token <= Out {
			p.Push(p.chain(true))
		} else {
			p.Push(p.expr())
		}
	}
	p.ExpectClose(closer, opened)
	p.byLine = outer
	return p.Close(mark)
}

func (p *parser) tuple(parts func() parse.List) parse.ID {
	n := parse.Node{Kind: Tuple, Pos: p.Pos}
	n.List = parts()
	return p.Add(n)
}

// parenthesised returns the one expression in parentheses, or the tuple of several.
func (p *parser) parenthesised() parse.ID {
	tuple := p.tuple(p.group)
	if parts := p.Tree.List(tuple); len(parts) == 1 {
		return parts[0]
	}
	return tuple
}

func (p *parser) primary() parse.ID {
	n := parse.Node{Op: p.spelling(), Pos: p.Pos}
	switch n.Op {
	case parse.Name:
		return p.Leaf(Name)
	case parse.Int:
		return p.Leaf(Int)
	case parse.Float:
		return p.Leaf(Float)
	case parse.LParen:
		return p.parenthesised()
	case parse.LBrace:
		return p.block()
	case Let, Mut, Const:
		return p.chain(false)
	case True, False:
		n.Kind = Bool
		p.Next()
	case parse.LBracket:
		n.Kind, n.List = Array, p.group()
	case Set, Out:
		p.Next()
		n.Kind, n.Pos = Assign, p.Pos
		if n.Name = p.ExpectName("the name of a variable"); !p.Spaced && (p.Token == parse.Dot || p.Token == parse.LBracket) {
			p.Fail(p.Pos, "only a whole variable can be assigned: build the new value, as in 'set v (vec2 a v[y])'")
		}
		n.A = p.expr()
	case kwIf:
		p.Next()
		n.Kind, n.A = If, p.expr()
		p.Expect(kwThen)
		n.B = p.branch()
		p.Expect(kwElse)
		n.C = p.branch()
	case kwFor:
		p.loop(&n)
	case kwMake2, kwMake3, kwMake4:
		p.vector(&n)
	default:
		if n.Op < kwBool {
			p.Expected("an expression")
		}
		if n.Kind, n.A = Construct, p.numeric(); p.Token != parse.LParen {
			p.Expected("'(' after the type, as in Float(i)")
		}
		n.List = p.group()
	}
	return p.Add(n)
}

// branch = block | expr
func (p *parser) branch() parse.ID {
	if p.Token == parse.LBrace {
		return p.block()
	}
	return p.expr()
}

// loop = "for" expr "do" [ name | "|" name "|" ] ( block | "(" chain ")" | expr )
func (p *parser) loop(n *parse.Node) {
	p.Next()
	n.Kind, n.A = For, p.expr()
	if p.Expect(kwDo); p.Accept(parse.Pipe) {
		n.Name = p.ExpectName("the name of the index")
		p.Expect(parse.Pipe)
	} else if start := p.Scanner; p.Accept(parse.Name) {
		isCall := p.Token == parse.LParen && (p.roles[start.Name] >= functionRole || p.isBuiltin(start.Text())) && !p.Spaced
		if n.Name = start.Name; isCall || !p.atStatement() || p.Token == parse.Minus || p.Token == parse.LBracket {
			p.Scanner, n.Name = start, 0
		}
	}
	if p.locals[n.Name] = true; p.Token == parse.LParen {
		p.Enter()
		n.B = p.parenthesised()
		p.Leave()
	} else {
		n.B = p.branch()
	}
}

// vector = ( "vec2" | "vec3" | "vec4" ) ( arguments | expr { expr } )
func (p *parser) vector(n *parse.Node) {
	size, mark := int(p.Token-kwMake2)+2, p.Open()
	n.Kind, n.A = Construct, p.Add(parse.Node{Kind: Numeric, Pos: p.Pos, Name: intern.ID(types.Vector(types.F32, size))})
	if p.Next(); p.Token == parse.LParen {
		touches := !p.Spaced
		p.Enter()
		first := p.tuple(p.group)
		p.Leave()
		// The parentheses hold all the operands, unless they are plainly only the first.
		parts := p.Tree.List(first)
		followed, several := !p.NewLine && p.Token != parse.Minus && p.Spaced && p.atOperand(), len(parts) > 1
		if len(parts) >= size || touches && several || !followed && (touches || several) {
			n.List = p.Tree.Nodes[first].List
			return
		}
		if len(parts) == 1 {
			first = parts[0]
		}
		p.Enter()
		p.Push(p.binary(p.composition(p.postfix(first)), 1))
		p.Leave()
	} else {
		p.Push(p.expr())
	}
	for p.Open()-mark < size && p.atOperand() && p.Token != parse.LBrace {
		p.Push(p.expr())
	}
	n.List = p.Close(mark)
}
