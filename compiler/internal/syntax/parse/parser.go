package parse

import (
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
)

// A Parser builds a Tree from a Scanner's tokens, within the limits on nesting and depth.
type Parser struct {
	Scanner
	Tree *Tree

	heights []uint32 // by node
	pending []ID     // the children of the lists that are open
	nesting int
}

// bytesPerNode is typical of dense code, so that most trees never grow.
const bytesPerNode = 3

// NewParser returns a parser for the given amount of text. The caller sets its Scanner.
func NewParser(l *Language, bytes int) Parser {
	nodes := 16 + min(bytes/bytesPerNode, 1<<21)
	return Parser{
		Tree:    &Tree{Nodes: make([]Node, 1, nodes), Names: l.NewNames(), children: make([]ID, 0, nodes/2)},
		heights: make([]uint32, 1, nodes),
	}
}

// Add adds a node whose children are already in the tree.
func (p *Parser) Add(n Node) ID {
	height := max(p.heights[n.A], p.heights[n.B], p.heights[n.C])
	for _, child := range p.Tree.children[n.List.first:][:n.List.count] {
		height = max(height, p.heights[child])
	}
	if height >= limit.ExpressionDepth {
		p.Fail(n.Pos, "this expression is more than %d operations deep", limit.ExpressionDepth)
	}
	return p.add(n, height+1)
}

func (p *Parser) add(n Node, height uint32) ID {
	if len(p.heights) >= limit.SyntaxNodes {
		p.Fail(n.Pos, "the program has more than %d names, numbers and operations", limit.SyntaxNodes)
	}
	p.heights = append(p.heights, height)
	p.Tree.Nodes = append(p.Tree.Nodes, n)
	return ID(len(p.heights) - 1)
}

// Leaf takes the current token as a node, with its name and value.
func (p *Parser) Leaf(kind Kind) ID {
	id := p.add(Node{Kind: kind, Op: p.Token, Pos: p.Pos, Name: p.Name, List: List{uint32(p.Value >> 32), uint32(p.Value)}}, 1)
	p.Next()
	return id
}

// Open starts a list, which Push fills and Close ends. Lists nest.
func (p *Parser) Open() int { return len(p.pending) }

// Push adds a child to the innermost open list.
func (p *Parser) Push(id ID) { p.pending = append(p.pending, id) }

// Close ends the list that Open began.
func (p *Parser) Close(mark int) List {
	l := List{uint32(len(p.Tree.children)), uint32(len(p.pending) - mark)}
	p.Tree.children = append(p.Tree.children, p.pending[mark:]...)
	p.pending = p.pending[:mark]
	return l
}

// ListOf returns a list of the given nodes.
func (p *Parser) ListOf(ids ...ID) List {
	mark := p.Open()
	p.pending = append(p.pending, ids...)
	return p.Close(mark)
}

// Enter counts one level of nesting, which Leave ends. Past the limit it fails.
func (p *Parser) Enter() {
	if p.nesting++; p.nesting > limit.Nesting {
		p.Fail(p.Pos, "nested more than %d levels deep", limit.Nesting)
	}
}

// Leave ends what Enter began.
func (p *Parser) Leave() { p.nesting-- }

// Accept takes the current token if it is t.
func (p *Parser) Accept(t Token) bool {
	if p.Token != t {
		return false
	}
	p.Next()
	return true
}

// Peek returns the token after the current one.
func (p *Parser) Peek() Token {
	ahead := p.Scanner
	ahead.Next()
	return ahead.Token
}

// Expect takes the current token, which must be t.
func (p *Parser) Expect(t Token) {
	if p.Accept(t) {
		return
	}
	if t >= Keyword {
		p.Expected("'" + p.language.Keywords[t-Keyword] + "'")
	} else {
		p.Expected("'" + t.String() + "'")
	}
}

// ExpectClose takes a closing bracket, and otherwise shows where it was opened.
func (p *Parser) ExpectClose(t Token, opened source.Pos) {
	if !p.Accept(t) {
		p.Expected("'"+t.String()+"'").Notef(opened, "to match this '%s'", t-1)
	}
}

// ExpectName takes a name; what says which, for the message.
func (p *Parser) ExpectName(what string) intern.ID {
	name := p.Name
	if !p.Accept(Name) {
		p.Expected(what)
	}
	return name
}

// Expected fails at the current token. The result may be nil.
func (p *Parser) Expected(what string) *diag.Message {
	advice := p.language.Advise(p.Token, p.text[p.start:])
	m := p.Fail(p.Pos, "expected %s, found %s", what, p.found())
	if advice != "" {
		m.Notef(0, "help: %s", advice)
	}
	return m
}

func (p *Parser) found() string {
	switch {
	case p.Token == EOF || p.Token == String:
		return p.Token.String()
	case p.Token >= Keyword:
		return "the keyword '" + p.Text() + "'"
	}
	return "'" + p.Text() + "'"
}

// Separated parses items with commas between them, and perhaps after them, from an
// opening bracket to the one that closes it.
func (p *Parser) Separated(open Token, item func() ID) List {
	mark := p.Open()
	p.PushSeparated(open, item)
	return p.Close(mark)
}

// PushSeparated is Separated for a list that is already open.
func (p *Parser) PushSeparated(open Token, item func() ID) {
	opened := p.Pos
	p.Expect(open)
	for p.Token != open+1 && p.Token != EOF {
		if p.Push(item()); !p.Accept(Comma) {
			break
		}
	}
	p.ExpectClose(open+1, opened)
}
