package glfx

import (
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// A cursor reads part of a view. After its first error it is empty and silent,
// so a parser need not check each step.
type cursor struct {
	*view
	tokens []token.Token
	end    token.Token // what follows the part
	failed bool
}

// peek returns the token n places on.
func (c *cursor) peek(n int) token.Token {
	if n < len(c.tokens) {
		return c.tokens[n]
	}
	return token.Token{Kind: token.EOF, Pos: c.end.Pos}
}

func (c *cursor) more() bool { return len(c.tokens) > 0 }

func (c *cursor) take() token.Token {
	t := c.peek(0)
	c.skip(1)
	return t
}

// skip returns the next n tokens and moves past them.
func (c *cursor) skip(n int) []token.Token {
	n = min(n, len(c.tokens))
	skipped := c.tokens[:n:n]
	c.tokens = c.tokens[n:]
	return skipped
}

func (c *cursor) accept(kind token.Kind) bool {
	found := c.peek(0).Kind == kind
	if found {
		c.skip(1)
	}
	return found
}

func (c *cursor) acceptWord(word string) bool {
	return c.word(c.peek(0)) == word && c.accept(token.Ident)
}

func (c *cursor) failf(pos source.Pos, format string, args ...any) *diag.Message {
	if c.failed {
		return nil
	}
	c.failed, c.tokens = true, nil
	return c.diags.Errorf(pos, format, args...)
}

func (c *cursor) unexpected(wanted string) {
	found := c.end
	if c.more() {
		found = c.tokens[0]
	}
	if found.Kind == token.EOF {
		c.failf(found.Pos, "expected %s before the end of the file", wanted)
	} else {
		c.failf(found.Pos, "expected %s, found '%s'", wanted, c.stream.Spelling(found))
	}
}

func (c *cursor) expect(kind token.Kind) {
	if !c.accept(kind) {
		c.unexpected("'" + kind.String() + "'")
	}
}

func (c *cursor) name(what string) token.Token {
	if c.peek(0).Kind != token.Ident {
		c.unexpected(what)
	}
	return c.take()
}

// integer reads a whole number that fits 32 bits without a sign.
func (c *cursor) integer(what string) uint32 {
	n, ok := c.integerValue(c.peek(0))
	if !ok {
		c.unexpected(what)
	}
	c.skip(1)
	return n
}

func (v *view) integerValue(t token.Token) (uint32, bool) {
	if t.Kind != token.Number {
		return 0, false
	}
	n, err := strconv.ParseUint(strings.TrimRight(v.stream.Spelling(t), "uU"), 0, 32)
	return uint32(n), err == nil
}

// number reads a literal with an optional sign.
func (c *cursor) number() float64 {
	sign := 1.0
	if c.accept(token.Minus) {
		sign = -1
	}
	t := c.peek(0)
	if n, ok := c.integerValue(t); ok {
		c.skip(1)
		return sign * float64(n)
	}
	n, err := strconv.ParseFloat(strings.TrimRight(c.stream.Spelling(t), "fF"), 64)
	if t.Kind != token.Number || err != nil {
		c.unexpected("a number")
		return 0
	}
	c.skip(1)
	return sign * n
}

// bracketStep is 1 for a token that opens a bracket, -1 for one that closes it, else 0.
func bracketStep(kind token.Kind) int {
	switch kind {
	case token.LParen, token.LBracket, token.LBrace:
		return 1
	case token.RParen, token.RBracket, token.RBrace:
		return -1
	}
	return 0
}

// closing returns the index of the token that closes tokens[0], or len(tokens).
// It counts only that kind of bracket, leaving faults inside to the GLSL parser.
func closing(tokens []token.Token) int {
	open, depth := tokens[0].Kind, 0
	for i, t := range tokens {
		if t.Kind == open {
			depth++
		} else if t.Kind == open+1 {
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return len(tokens)
}

// bracketed returns the next tokens from a bracket of the given kind to its partner.
func (c *cursor) bracketed(open token.Kind) []token.Token {
	if c.peek(0).Kind != open {
		c.expect(open)
		return nil
	}
	end := closing(c.tokens)
	if end == len(c.tokens) {
		c.failf(c.tokens[0].Pos, "this '%s' has no '%s'", open, open+1)
		return nil
	}
	return c.skip(end + 1)
}

// inside returns a cursor for what a bracket holds. An error there does not stop c.
func (c *cursor) inside(open token.Kind) *cursor {
	tokens := c.bracketed(open)
	if tokens == nil {
		return &cursor{view: c.view, failed: true}
	}
	return &cursor{view: c.view, tokens: tokens[1 : len(tokens)-1], end: tokens[len(tokens)-1]}
}

// finish reports anything left unread.
func (c *cursor) finish() {
	if c.more() {
		c.unexpected("'" + c.end.Kind.String() + "'")
	}
}

// untilSeparator returns the tokens before the next ',' or ';' outside brackets.
func (c *cursor) untilSeparator() []token.Token {
	depth := 0
	for i, t := range c.tokens {
		if depth == 0 && (t.Kind == token.Comma || t.Kind == token.Semicolon) {
			return c.skip(i)
		}
		depth += bracketStep(t.Kind)
	}
	return c.skip(len(c.tokens))
}

// hasWord reports whether a list of words, with spaces between, has word.
func hasWord(list, word string) bool {
	for candidate := range strings.FieldsSeq(list) {
		if candidate == word {
			return true
		}
	}
	return false
}
