package pp

import (
	"iter"

	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// This file looks over text without preprocessing it.

// Includes lists the files that text, from source.Decode, names in #include
// lines, under any condition. It cannot know names that macros supply.
func Includes(text string) []Include {
	var includes []Include
	s := scanner{text, true}
	for i, stop := s.findDirective(0); stop == stopDirective; i, stop = s.findDirective(s.skipLine(i)) {
		if word, _, end := s.directiveName(i); word == "include" {
			start := s.skipSpace(end, false)
			if name, end := s.headerName(start); name != "" {
				includes, i = append(includes, newInclude(name, text[start] == '<')), end
			}
		}
	}
	return includes
}

// CodeLines yields each line of text from its first token on, leaving out
// directives and lines that are all comment. It expands nothing.
func CodeLines(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		s := scanner{text, true}
		for i := s.skipSpace(0, true); i < len(text); i = s.skipSpace(i, true) {
			start := i
			if i = s.skipLine(i); i == start || text[start] != '#' && !yield(text[start:i]) {
				return
			}
		}
	}
}

// A Lexeme is a token or a // comment of text that has not been preprocessed.
type Lexeme struct {
	Start, End int
	Kind       token.Kind // EOF for a comment
	Text       string     // of a name, a number or a string
	LineStart  bool       // no token comes before it on its line
}

// Lexemes yields the tokens and // comments of text, from source.Decode.
func Lexemes(text string) iter.Seq[Lexeme] {
	return func(yield func(Lexeme) bool) {
		s, lineStart := scanner{text: text}, true
		for i := 0; i < len(text); {
			l := Lexeme{Start: i, LineStart: lineStart}
			switch c := text[i]; {
			case c == '\n':
				i, lineStart = i+1, true
				continue
			case c == '/' && s.at(i+1) == '/':
				l.End = s.skipComment(i)
			case c == '/' && s.at(i+1) == '*':
				if i = s.skipComment(i); i < 0 {
					return
				}
				continue
			case c <= ' ' || s.skipSplices(i) > i:
				i = max(i+1, s.skipSplices(i))
				continue
			default:
				l.Kind, l.End, l.Text = s.token(i)
				lineStart = false
			}
			if i = l.End; !yield(l) {
				return
			}
		}
	}
}
