package glsl

import (
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// A Parser reads one token stream.
//
// At a syntax error it reports, and then sees only the end of the file until the
// statement or declaration has unwound. It skips the rest of that and goes on.
type Parser struct {
	// Nodes holds the latest declaration or body statement.
	Nodes []Node

	stream   *token.Stream
	diags    *diag.List
	classify func(intern.ID) Keyword
	keywords []Keyword   // by name; zero until classified
	volatile []intern.ID // names classified as anything but Identifier
	skipped  []bool      // by name; nil until an error

	tok       token.Token
	index     int // of tok
	depth     int
	failed    bool
	failedAt  int
	exhausted bool // an error was reported at the end of the file
}

// Init readies p to parse stream. It calls classify once for each name.
func (p *Parser) Init(stream *token.Stream, classify func(intern.ID) Keyword, diags *diag.List) {
	*p = Parser{
		Nodes: make([]Node, 1, 128), stream: stream, diags: diags, classify: classify,
		keywords: make([]Keyword, stream.Names.Len()), tok: stream.Tokens[0],
	}
}

// Reclassify forgets the keywords, after an extension has been turned on or off.
func (p *Parser) Reclassify() {
	for _, name := range p.volatile {
		p.keywords[name] = 0
	}
	p.volatile = p.volatile[:0]
}

// Index returns the index of the first token not yet parsed.
func (p *Parser) Index() int { return p.index }

// Skipped reports whether name stood in text that a syntax error spoiled, which
// may have declared it.
func (p *Parser) Skipped(name intern.ID) bool { return p.skipped != nil && p.skipped[name] }

// Declaration parses the next global declaration, or returns zero at the end.
func (p *Parser) Declaration() ID {
	if p.tok.Kind == token.EOF || p.diags.Full() {
		return 0
	}
	p.Nodes = p.Nodes[:1]
	start := p.index
	if p.tok.Kind == token.Semicolon {
		return p.leaf(Empty)
	}
	id := p.declaration(true)
	if p.failed {
		return p.recover(start, true)
	}
	return id
}

// BodyStatement parses the next statement of the Function that Declaration
// returned. At the closing brace it returns zero and that brace's position.
func (p *Parser) BodyStatement() (ID, source.Pos) {
	p.Nodes = p.Nodes[:1]
	if pos := p.tok.Pos; p.closeBrace() {
		return 0, pos
	}
	return p.listedStatement(), 0
}

// closeBrace reports whether a list of statements ends here, and passes its brace.
func (p *Parser) closeBrace() bool {
	if p.tok.Kind != token.EOF && !p.diags.Full() {
		return p.got(token.RBrace)
	}
	if !p.exhausted && !p.failed {
		p.diags.Errorf(p.stream.Tokens[max(p.index, 1)-1].Pos, "expected '}' before the end of the file")
		p.exhausted = true
	}
	return true
}

// next moves on. It stays at the end of the file, which is also what a failed parser sees.
func (p *Parser) next() {
	if p.tok.Kind != token.EOF {
		p.index++
		p.tok = p.stream.Tokens[p.index]
	}
}

func (p *Parser) peek(n int) token.Token {
	return p.stream.Tokens[min(p.index+n, len(p.stream.Tokens)-1)]
}

func (p *Parser) got(kind token.Kind) bool {
	if p.tok.Kind != kind {
		return false
	}
	p.next()
	return true
}

func (p *Parser) want(kind token.Kind) {
	if !p.got(kind) {
		p.expected("'" + kind.String() + "'")
	}
}

// semicolon ends a statement. One missing at the end of a line spoils nothing.
func (p *Parser) semicolon() {
	switch {
	case p.got(token.Semicolon) || p.failed:
	case p.tok.Kind == token.RBrace || p.tok.Kind == token.Ident && p.tok.Flags&token.LineStart != 0:
		last := p.stream.Tokens[p.index-1]
		p.diags.Errorf(last.Pos, "expected ';' after '%s'", p.stream.Spelling(last))
	default:
		p.expected("';'")
	}
}

// keyword classifies t; it is zero for any token but a word.
func (p *Parser) keyword(t token.Token) Keyword {
	if t.Kind != token.Ident {
		return 0
	}
	if k := p.keywords[t.Text]; k != 0 {
		return k
	}
	return p.learn(t.Text)
}

func (p *Parser) learn(name intern.ID) Keyword {
	k := p.classify(name)
	p.keywords[name] = k
	if k != Identifier {
		p.volatile = append(p.volatile, name)
	}
	return k
}

// name parses an identifier that is being declared.
func (p *Parser) name() intern.ID {
	name := p.tok.Text
	if k := p.keyword(p.tok); k == 0 {
		p.expected("a name")
	} else if !k.isName() {
		p.fail("'%s' is a reserved word, so it cannot be a name", p.stream.Spelling(p.tok))
	}
	p.next()
	return name
}

func (p *Parser) add(n Node) ID {
	p.Nodes = append(p.Nodes, n)
	return ID(len(p.Nodes) - 1)
}

// leaf makes a node of the current token and passes it.
func (p *Parser) leaf(kind Kind) ID {
	id := p.add(Node{Kind: kind, Pos: p.tok.Pos, Name: p.tok.Text})
	p.next()
	return id
}

// A list links nodes as they are parsed.
type list struct{ first, last ID }

func (p *Parser) link(l *list, id ID) {
	if l.first == 0 {
		l.first = id
	} else {
		p.Nodes[l.last].Next = id
	}
	l.last = id
}

// enter counts one level of nesting, which the caller undoes with p.depth--.
func (p *Parser) enter() {
	if p.depth++; p.depth > limit.Nesting {
		p.fail("nested more than %d deep", limit.Nesting)
	}
}

func (p *Parser) expected(what string) {
	switch {
	case p.tok.Kind == token.EOF:
		p.fail("expected %s before the end of the file", what)
	case p.keyword(p.tok) == Unsupported:
		p.fail("'%s' is not supported", p.stream.Spelling(p.tok))
	case p.keyword(p.tok) == Reserved:
		p.fail("'%s' is a reserved word", p.stream.Spelling(p.tok))
	default:
		p.fail("expected %s, found '%s'", what, p.stream.Spelling(p.tok))
	}
}

func (p *Parser) fail(format string, args ...any) {
	if p.failed {
		return
	}
	if p.tok.Kind != token.EOF {
		p.diags.Errorf(p.tok.Pos, format, args...)
	} else if !p.exhausted {
		p.diags.Errorf(p.stream.Tokens[max(p.index, 1)-1].Pos, format, args...)
	}
	p.failed, p.failedAt, p.tok = true, p.index, token.Token{Pos: p.tok.Pos}
}

// recover skips the statement or declaration that began at token start and failed.
func (p *Parser) recover(start int, global bool) ID {
	tokens := p.stream.Tokens
	end := p.endOfSpoiled(start, global)
	if p.skipped == nil {
		p.skipped = make([]bool, len(p.keywords))
	}
	for _, t := range tokens[start:end] {
		p.skipped[t.Text] = true
	}
	p.failed, p.index, p.tok = false, end, tokens[end]
	p.exhausted = p.tok.Kind == token.EOF
	return p.add(Node{Kind: Bad, Pos: tokens[start].Pos})
}

// endOfSpoiled returns the index of the first token after a spoiled construct:
// past its semicolon or its braces, and past any else.
func (p *Parser) endOfSpoiled(start int, global bool) int {
	tokens := p.stream.Tokens
	braces, parens, code := 0, 0, false
	inFor := p.keyword(tokens[start]) == KwFor
	for i := start; ; i++ {
		ends := false
		switch tokens[i].Kind {
		case token.EOF:
			return i
		case token.LParen:
			parens++
		case token.RParen:
			parens--
		case token.Semicolon:
			// One inside parentheses, perhaps from a macro, ends a statement only at the end of a line.
			ends = braces == 0 && (parens <= 0 || !inFor && tokens[i+1].Flags&token.LineStart != 0)
		case token.LBrace:
			if braces++; braces == 1 {
				// After the braces of a struct, block or initializer come declarators.
				code = i == start || tokens[i-1].Kind != token.Assign && !p.keyword(tokens[i-1]).isName()
			}
		case token.RBrace:
			if braces == 0 && !global {
				return max(i, start+1)
			}
			braces--
			ends = braces < 0 || braces == 0 && code
		}
		if ends && i >= p.failedAt && p.keyword(tokens[i+1]) != KwElse {
			return i + 1
		}
	}
}
