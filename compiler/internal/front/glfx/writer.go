package glfx

import (
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// A writer makes GLSL tokens.
type writer struct {
	view   *view
	pos    source.Pos // given to new tokens: the place in the effect that they are for
	tokens []token.Token
}

func (w *writer) at(pos source.Pos) *writer {
	w.pos = pos
	return w
}

// add appends tokens as they are.
func (w *writer) add(tokens ...token.Token) *writer {
	w.tokens = append(w.tokens, tokens...)
	return w
}

// code appends the tokens of text, which has a space between each two.
func (w *writer) code(text string) *writer {
	for word := range strings.FieldsSeq(text) {
		t := token.Token{Kind: token.Ident, Flags: token.SpaceBefore, Pos: w.pos}
		if n := len(w.tokens); n == 0 || w.tokens[n-1].Kind == token.Semicolon || w.tokens[n-1].Kind == token.LBrace || w.tokens[n-1].Kind == token.RBrace {
			t.Flags |= token.LineStart
		}
		if c := word[0]; c >= '0' && c <= '9' {
			t.Kind = token.Number
		} else if c != '_' && (c|0x20)-'a' >= 26 {
			for t.Kind = token.LParen; t.Kind.String() != word; {
				t.Kind++
			}
			word = ""
		}
		t.Text = w.view.stream.Names.Intern(word)
		w.tokens = append(w.tokens, t)
	}
	return w
}

func (w *writer) number(n int) *writer { return w.code(strconv.Itoa(n)) }

// splitIndex parts a word such as TEXCOORD1 from its final number, which is 0 if absent.
func splitIndex(word string) (string, int) {
	stem := strings.TrimRight(word, "0123456789")
	n, err := strconv.ParseUint(word[len(stem):], 10, 16)
	if err != nil {
		return word, 0
	}
	return stem, int(n)
}
