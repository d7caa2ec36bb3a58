package pp

import (
	"strings"
	"unicode/utf8"

	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// A splice joins two lines. It may stand anywhere, even inside a token.
const splice = "\\\n"

// runTokens bounds a run of code, so that its buffer stays in the processor's cache.
const runTokens = 256

// A scanner reads text whose line ends are LF. It has no position of its own:
// what it finds depends on the offset alone, which lets a Cache keep it.
type scanner struct {
	text             string
	commentsContinue bool
}

// A stop is the reason that a run ended.
type stop uint8

const (
	stopNone        stop = iota // the run was full, or a directive's line ended
	stopDirective               // at the # of a directive
	stopEOF                     // at the end of the text
	stopOpenComment             // at a /* that never closes
)

// A run is the result of one scan.
type run struct {
	tokens []token.Token
	end    int
	stop   stop
}

// scan appends the tokens from offset i, with positions counted from base. In a
// directive it stops before the line end; in code, at the next directive.
func (s scanner) scan(tokens []token.Token, i int, inDirective bool, names *intern.Table, base source.Pos) run {
	text, most := s.text, runTokens
	if inDirective {
		most = limit.MacroTokens + 1
	}
	var flags token.Flags
	if i == 0 {
		flags = token.LineStart
	}
	for i < len(text) {
		switch text[i] {
		case ' ', '\t', '\v', '\f':
			i++
			flags |= token.SpaceBefore
			continue
		case '\n':
			if inDirective {
				return run{tokens, i, stopNone}
			}
			i++
			flags = token.LineStart | token.SpaceBefore
			continue
		case '\\':
			if end := s.skipSplices(i); end > i {
				i = end
				continue
			}
		case '/':
			if end := s.skipComment(i); end < 0 {
				return run{tokens, i, stopOpenComment}
			} else if end > i {
				i = end
				flags |= token.SpaceBefore
				continue
			}
		case '#':
			if flags&token.LineStart != 0 && !inDirective {
				return run{tokens, i, stopDirective}
			}
		}
		kind, end, spelling := s.token(i)
		t := token.Token{Kind: kind, Flags: flags, Pos: base + source.Pos(i)}
		if spelling != "" {
			t.Text = names.Intern(spelling)
		}
		tokens, i, flags = append(tokens, t), end, 0
		if len(tokens) >= most {
			return run{tokens, i, stopNone}
		}
	}
	return run{tokens, i, stopEOF}
}

// at returns the byte at i, or zero past the end.
func (s scanner) at(i int) byte {
	if i < len(s.text) {
		return s.text[i]
	}
	return 0
}

func (s scanner) skipSplices(i int) int {
	for i+1 < len(s.text) && s.text[i] == '\\' && s.text[i+1] == '\n' {
		i += len(splice)
	}
	return i
}

// after returns the offset of the character that follows the one at i.
func (s scanner) after(i int) int { return s.skipSplices(i + 1) }

// skipComment returns the end of the comment that starts at the slash at i: i
// if none does, or -1 if it never closes. A // comment leaves its line end.
func (s scanner) skipComment(i int) int {
	switch j := s.after(i); s.at(j) {
	case '/':
		for {
			n := strings.IndexByte(s.text[j:], '\n')
			if n < 0 {
				return len(s.text)
			}
			if j += n; !s.commentsContinue || s.text[j-1] != '\\' {
				return j
			}
			j++
		}
	case '*':
		for j++; ; {
			n := strings.IndexByte(s.text[j:], '*')
			if n < 0 {
				return -1
			}
			if j = s.after(j + n); s.at(j) == '/' {
				return j + 1
			}
		}
	}
	return i
}

// skipSpace steps over spaces, splices and closed comments, and over line ends if asked.
func (s scanner) skipSpace(i int, lines bool) int {
	for {
		end := i
		switch c := s.at(i); {
		case c == ' ' || c == '\t' || c == '\v' || c == '\f' || c == '\n' && lines:
			end++
		case c == '\\':
			end = s.skipSplices(i)
		case c == '/':
			end = s.skipComment(i)
		}
		if end <= i {
			return i
		}
		i = end
	}
}

// skipLine returns the offset of the next line end that is neither spliced nor
// in a comment. Failing that it returns that of an open comment, or the end.
func (s scanner) skipLine(i int) int {
	for text := s.text; i < len(text); {
		switch text[i] {
		case '\n':
			return i
		case '\\':
			i = max(i+1, s.skipSplices(i))
		case '"':
			i, _ = s.stringEnd(i)
		case '/':
			end := s.skipComment(i)
			if end < 0 {
				return i
			}
			i = max(i+1, end)
		default:
			i++
		}
	}
	return i
}

// findDirective goes from i, at the start or the end of a line, to the next
// directive, without making tokens.
func (s scanner) findDirective(i int) (int, stop) {
	for {
		if i = s.skipSpace(i, true); s.at(i) == '#' {
			return i, stopDirective
		}
		if i = s.skipLine(i); i == len(s.text) {
			return i, stopEOF
		} else if s.text[i] != '\n' {
			return i, stopOpenComment
		}
	}
}

// directiveName returns the word after the # at i, if any, and its extent.
func (s scanner) directiveName(i int) (name string, start, end int) {
	start = s.skipSpace(i+1, false)
	if c := s.at(start); !isWordByte(c) || isDigit(c) {
		return "", start, start
	}
	_, end, name = s.token(start)
	return name, start, end
}

// headerName returns the "name" or <name> at i and its end, which is i if there
// is none. Backslashes in it are not escapes.
func (s scanner) headerName(i int) (name string, end int) {
	var closer byte
	switch s.at(i) {
	case '"':
		closer = '"'
	case '<':
		closer = '>'
	default:
		return "", i
	}
	for j := s.after(i); j < len(s.text) && s.text[j] != '\n'; j = s.after(j) {
		if s.text[j] == closer {
			return s.spelling(i+1, j), j + 1
		}
	}
	return "", i
}

func isDigit(c byte) bool { return c-'0' < 10 }

func isWordByte(c byte) bool { return (c|0x20)-'a' < 26 || isDigit(c) || c == '_' }

func (s scanner) spelling(start, end int) string {
	text := s.text[start:end]
	if strings.IndexByte(text, '\\') < 0 {
		return text
	}
	return strings.ReplaceAll(text, splice, "")
}

// token reads the token at i. Punctuators have no spelling.
func (s scanner) token(i int) (kind token.Kind, end int, spelling string) {
	text := s.text
	switch c := text[i]; {
	case isDigit(c) || c == '.' && isDigit(s.at(s.after(i))):
		end = s.numberEnd(i)
		return token.Number, end, s.spelling(i, end)
	case isWordByte(c):
		for end = i + 1; end < len(text) && isWordByte(text[end]); {
			end++
		}
		if s.at(end) != '\\' {
			return token.Ident, end, text[i:end]
		}
		end = s.skipWhile(s.skipSplices(end), isWordByte)
		return token.Ident, end, s.spelling(i, end)
	case c == '"':
		end, closed := s.stringEnd(i)
		if !closed {
			return token.Other, end, s.spelling(i, end)
		}
		return token.String, end, s.spelling(i+1, end-1)
	case c < utf8.RuneSelf && punctuators[c] != token.EOF:
		for kind, end = punctuators[c], i+1; ; {
			j := s.skipSplices(end)
			longer := extend(kind, s.at(j))
			if longer == token.EOF {
				return kind, end, ""
			}
			kind, end = longer, j+1
		}
	}
	_, size := utf8.DecodeRuneInString(text[i:])
	return token.Other, i + size, text[i : i+size]
}

func (s scanner) skipWhile(i int, matches func(byte) bool) int {
	for matches(s.at(i)) {
		i = s.after(i)
	}
	return i
}

// numberEnd takes less than C's preprocessor does, since 0x1e+2 is a sum in
// GLSL and 1.0.xx a swizzle. Any suffix is left for the parser to judge.
func (s scanner) numberEnd(i int) int {
	if i = s.skipWhile(i, isDigit); s.at(i) == '.' {
		i = s.skipWhile(s.after(i), isDigit)
	}
	if s.at(i)|0x20 == 'e' {
		if sign := s.after(i); s.at(sign) == '+' || s.at(sign) == '-' {
			i = s.after(sign)
		}
	}
	return s.skipWhile(i, isWordByte)
}

// stringEnd returns the end of the string that opens at i, or else of its line.
func (s scanner) stringEnd(i int) (end int, closed bool) {
	escaped := false
	for i = s.after(i); i < len(s.text) && s.text[i] != '\n'; i = s.after(i) {
		if s.text[i] == '"' && !escaped {
			return i + 1, true
		}
		escaped = !escaped && s.text[i] == '\\'
	}
	return i, false
}

var punctuators = [utf8.RuneSelf]token.Kind{
	'(': token.LParen, ')': token.RParen, '[': token.LBracket, ']': token.RBracket,
	'{': token.LBrace, '}': token.RBrace, '.': token.Dot, ',': token.Comma,
	':': token.Colon, ';': token.Semicolon, '?': token.Question, '+': token.Plus,
	'-': token.Minus, '*': token.Star, '/': token.Slash, '%': token.Percent,
	'<': token.Less, '>': token.Greater, '&': token.Amp, '^': token.Caret,
	'|': token.Pipe, '!': token.Bang, '~': token.Tilde, '=': token.Assign, '#': token.Hash,
}

// longer gives the punctuator that each becomes with = after it, and when doubled.
var longer = [token.KindCount]struct{ equals, doubled token.Kind }{
	token.Plus: {token.PlusAssign, token.Inc}, token.Minus: {token.MinusAssign, token.Dec},
	token.Star: {equals: token.StarAssign}, token.Slash: {equals: token.SlashAssign},
	token.Percent: {equals: token.PercentAssign}, token.Bang: {equals: token.NotEqual},
	token.Less: {token.LessEqual, token.Shl}, token.Greater: {token.GreaterEqual, token.Shr},
	token.Shl: {equals: token.ShlAssign}, token.Shr: {equals: token.ShrAssign},
	token.Amp: {token.AmpAssign, token.AndAnd}, token.Caret: {token.CaretAssign, token.XorXor},
	token.Pipe: {token.PipeAssign, token.OrOr}, token.Assign: {equals: token.Equal},
	token.Hash: {doubled: token.HashHash},
}

// extend returns the punctuator that is kind followed by c, or EOF.
func extend(kind token.Kind, c byte) token.Kind {
	switch {
	case c == '=':
		return longer[kind].equals
	case c < utf8.RuneSelf && punctuators[c] == kind:
		return longer[kind].doubled
	}
	return token.EOF
}
