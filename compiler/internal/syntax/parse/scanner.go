package parse

import (
	"errors"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
)

// A Language says how one language's words differ.
type Language struct {
	Keywords       []string // those of the tokens Keyword, Keyword+1 and so on
	NestedComments bool
	// Advise explains an unexpected token that is a habit of another language, or returns "".
	// Rest is the file from that token on.
	Advise func(found Token, rest string) string
}

// NewNames returns a table whose first names are the keywords, as a Scanner needs.
func (l *Language) NewNames() *intern.Table {
	names := new(intern.Table)
	for _, word := range l.Keywords {
		names.Intern(word)
	}
	return names
}

// A Scanner reads one file a token at a time. A copy of it resumes from the same place.
type Scanner struct {
	Lexeme // the current token
	// Failed says that an error was reported. Every token is then EOF, so that a
	// parser unwinds without a second message, until Resume.
	Failed bool
	Diags  *diag.List

	language   *Language
	names      *intern.Table
	file       *source.File
	text       string
	start, end int // of the current token
}

// NewScanner returns a scanner at the first token of file.
func NewScanner(l *Language, names *intern.Table, file *source.File, diags *diag.List) Scanner {
	s := Scanner{Diags: diags, language: l, names: names, file: file, text: file.Text}
	s.Next()
	return s
}

// Text returns the current token as written.
func (s *Scanner) Text() string { return s.text[s.start:s.end] }

// Indent returns how many bytes of its line precede the current token.
func (s *Scanner) Indent() int { return s.start - 1 - strings.LastIndexByte(s.text[:s.start], '\n') }

// Fail reports a syntax error, unless one is outstanding. The result may be nil.
func (s *Scanner) Fail(pos source.Pos, format string, args ...any) *diag.Message {
	if s.Failed {
		return nil
	}
	s.Failed, s.Token = true, EOF
	return s.Diags.Errorf(pos, format, args...)
}

// Resume goes on after an error, at the next line that has no indent and whose
// first token satisfies starts. That token lies after the position done.
func (s *Scanner) Resume(done source.Pos, starts func(Token) bool) {
	diags := s.Diags
	defer func() { s.Diags = diags }()
	for at := max(s.start-1, s.file.Offset(done)); !diags.Full(); {
		line := strings.IndexByte(s.text[at:], '\n')
		if line < 0 {
			break
		}
		if at += line + 1; at == len(s.text) || s.text[at] != '#' && !isLetter(s.text[at]) {
			continue
		}
		s.Failed, s.end, s.Diags = false, at, new(diag.List)
		if s.Next(); starts(s.Token) {
			return
		}
	}
	s.Failed, s.Token = true, EOF
}

// Next moves to the next token.
func (s *Scanner) Next() {
	if s.Failed {
		return
	}
	afterDot, afterOperand := s.Token == Dot, s.Token == Name || s.Token == Int || s.Token == RParen || s.Token == RBracket
	s.Lexeme = Lexeme{}
	at := s.skipBlanks(s.end)
	s.Spaced, s.Pos = at != s.end, s.file.Pos(at)
	s.start, s.end = at, at
	if at == len(s.text) || s.Failed {
		return
	}
	switch c := s.text[at]; {
	case isLetter(c):
		s.word()
	case isDigit(c):
		s.number(afterDot)
	case c == '.' && isDigit(s.byteAt(at+1)) && !afterOperand && (at == 0 || strings.IndexByte(" \t\n(,=+-*/<>", s.text[at-1]) >= 0):
		s.Fail(s.Pos, "a number needs a digit before its point, as in 0.5")
	case c == '"':
		s.quoted()
	case c >= utf8.RuneSelf:
		s.wide()
	default:
		s.end++
		if s.Token = s.punctuation(c); s.Token == EOF {
			s.Fail(s.Pos, "unexpected character %q", rune(c))
		}
	}
}

func isLetter(c byte) bool { return c|0x20-'a' < 26 || c == '_' }
func isDigit(c byte) bool  { return c-'0' < 10 }

func (s *Scanner) byteAt(i int) byte {
	if i < len(s.text) {
		return s.text[i]
	}
	return 0
}

func (s *Scanner) skipBlanks(at int) int {
	for text := s.text; at < len(text); {
		switch c := text[at]; {
		case c == ' ' || c == '\t' || c == '\f':
			at++
		case c == '\n':
			s.NewLine = true
			at++
		case c == '/' && s.byteAt(at+1) == '/':
			line := strings.IndexByte(text[at:], '\n')
			if line < 0 {
				return len(text)
			}
			at += line
		case c == '/' && s.byteAt(at+1) == '*':
			at = s.skipComment(at)
		default:
			return at
		}
	}
	return at
}

func (s *Scanner) skipComment(start int) int {
	depth := 1
	for at := start + 2; at+1 < len(s.text); at++ {
		switch pair := s.text[at : at+2]; {
		case pair[0] == '\n':
			s.NewLine = true
		case pair == "/*" && s.language.NestedComments:
			depth++
			at++
		case pair == "*/":
			if depth--; depth == 0 {
				return at + 2
			}
			at++
		}
	}
	s.Fail(s.file.Pos(start), "this comment has no end")
	return len(s.text)
}

// wordEnd returns the end of the letters and digits from at.
func (s *Scanner) wordEnd(at int) int {
	for text := s.text; at < len(text); {
		if c := text[at]; isLetter(c) || isDigit(c) {
			at++
		} else if c < utf8.RuneSelf {
			break
		} else if r, size := utf8.DecodeRuneInString(text[at:]); unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) {
			at += size
		} else {
			break
		}
	}
	return at
}

func (s *Scanner) word() {
	s.end = s.wordEnd(s.start)
	s.Token, s.Name = Name, s.names.Intern(s.Text())
	if int(s.Name) <= len(s.language.Keywords) {
		s.Token = Keyword + Token(s.Name-1)
	}
}

// wide scans a token that starts outside ASCII.
func (s *Scanner) wide() {
	r, size := utf8.DecodeRuneInString(s.text[s.start:])
	s.end += size
	switch {
	case r == '×':
		s.Token = Star
	case r == '÷':
		s.Token = Slash
	case r == '−':
		s.Token = Minus
	case unicode.IsLetter(r):
		s.word()
	default:
		s.Fail(s.Pos, "unexpected character %q", r)
	}
}

func (s *Scanner) digits(base int) {
	for c := s.byteAt(s.end); isDigit(c) || c == '_' || base == 16 && c|0x20-'a' < 6; c = s.byteAt(s.end) {
		s.end++
	}
}

// number scans a literal. After a dot it is a tuple's field, as in t.0.1, and has no fraction.
func (s *Scanner) number(isField bool) {
	base, first := 10, s.start
	if prefix := strings.IndexByte("box", s.byteAt(first+1)|0x20); s.text[first] == '0' && prefix >= 0 {
		base, first = [...]int{2, 8, 16}[prefix], first+2
	}
	s.Token, s.end = Int, first
	s.digits(base)
	if base == 10 && !isField {
		s.fraction()
	}
	digits := s.text[first:s.end]
	if strings.IndexByte(digits, '_') >= 0 {
		digits = strings.ReplaceAll(digits, "_", "")
	}
	suffix := s.end
	s.end = s.wordEnd(suffix)
	s.Name = s.names.Intern(s.text[suffix:s.end])
	var err error
	if s.Token == Int {
		s.Value, err = strconv.ParseUint(digits, base, 64)
	} else {
		var v float64
		v, err = strconv.ParseFloat(digits, 64)
		s.Value = math.Float64bits(v)
	}
	if errors.Is(err, strconv.ErrRange) {
		s.Fail(s.Pos, "the number '%s' is too large", s.Text())
	} else if err != nil {
		s.Fail(s.Pos, "'%s' is not a number", s.Text())
	}
}

// fraction scans what makes a number a float, if that follows. In 0..4 and 1.max(2) it does not.
func (s *Scanner) fraction() {
	if next := s.byteAt(s.end + 1); s.byteAt(s.end) == '.' && next != '.' && !isLetter(next) {
		s.Token = Float
		s.end++
		s.digits(10)
	}
	if s.byteAt(s.end)|0x20 == 'e' {
		at := s.end + 1
		if c := s.byteAt(at); c == '+' || c == '-' {
			at++
		}
		if isDigit(s.byteAt(at)) {
			s.Token, s.end = Float, at
			s.digits(10)
		}
	}
}

func (s *Scanner) quoted() {
	var value []byte
	for s.end++; s.byteAt(s.end) != '"'; {
		switch {
		case s.end >= len(s.text):
			s.Fail(s.Pos, "this string has no end")
			return
		case s.text[s.end] != '\\':
			value = append(value, s.text[s.end])
			s.end++
		default:
			if value = s.escape(value); s.Failed {
				return
			}
		}
	}
	s.end++
	s.Token, s.Name = String, s.names.Intern(string(value))
}

// escape appends what the backslash sequence at s.end stands for.
func (s *Scanner) escape(value []byte) []byte {
	at, c := s.end, s.byteAt(s.end+1)
	rest := s.text[min(at+2, len(s.text)):]
	if i := strings.IndexByte(`nrt0\'"`, c); i >= 0 {
		s.end += 2
		return append(value, "\n\r\t\x00\\'\""[i])
	}
	code := ""
	switch {
	case c == '\n':
		s.end = len(s.text) - len(strings.TrimLeft(rest, " \t\n"))
		return value
	case c == 'x' && len(rest) >= 2:
		code, s.end = rest[:2], at+4
	case c == 'u' && strings.HasPrefix(rest, "{"):
		if inside, _, closed := strings.Cut(rest[1:], "}"); closed {
			code, s.end = inside, at+4+len(inside)
		}
	}
	r, err := strconv.ParseUint(code, 16, 31)
	if err != nil || !utf8.ValidRune(rune(r)) {
		s.Fail(s.file.Pos(at), `unknown escape: a string may hold \n, \r, \t, \0, \\, \', \", \x7f and \u{e9}`)
	}
	return utf8.AppendRune(value, rune(r))
}

// longer returns the token of the first of the characters that follows, and takes it; or else short.
func (s *Scanner) longer(short Token, characters string, tokens ...Token) Token {
	c := s.byteAt(s.end)
	for i := range len(characters) {
		if characters[i] == c {
			s.end++
			return tokens[i]
		}
	}
	return short
}

func (s *Scanner) punctuation(c byte) Token {
	var t Token
	switch c {
	case ':':
		return s.longer(Colon, ":", ColonColon)
	case '=':
		return s.longer(Assign, "=>", Equal, FatArrow)
	case '!':
		return s.longer(Bang, "=", NotEqual)
	case '.':
		if t = s.longer(Dot, ".+-*/", DotDot, DotPlus, DotMinus, DotStar, DotSlash); t == DotDot {
			return s.longer(t, "=", DotDotEqual)
		}
	case '<':
		t = s.longer(Less, "=<", LessEqual, ShiftLeft)
	case '>':
		t = s.longer(Greater, "=>", GreaterEqual, ShiftRight)
	case '-':
		t = s.longer(Minus, ">", Arrow)
	case '*':
		t = s.longer(Star, "*", StarStar)
	case '&':
		t = s.longer(Amp, "&", AndAnd)
	case '|':
		t = s.longer(Pipe, "|", OrOr)
	case '+':
		t = Plus
	case '/':
		t = Slash
	case '%':
		t = Percent
	case '^':
		t = Caret
	default:
		if i := strings.IndexByte("()[]{},;#~@?'", c); i >= 0 {
			return LParen + Token(i)
		}
	}
	if t >= Plus && t <= ShiftRight {
		return s.longer(t, "=", t-Plus+PlusAssign)
	}
	return t
}
