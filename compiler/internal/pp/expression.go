package pp

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// A value is an integer of 64 bits, as in the preprocessor of C++.
type value struct {
	n        int64
	unsigned bool
}

func truth(b bool) value {
	if b {
		return value{n: 1}
	}
	return value{}
}

// An expression evaluates the operands of #if, #elif or #line as it parses them.
type expression struct {
	p         *preprocessor
	directive string
	pos       source.Pos
	tokens    []token.Token // expanded, and not yet parsed
	depth     int
	failed    bool
}

// evaluate returns the truth of a condition, or false after an error.
func (p *preprocessor) evaluate(directive string, pos source.Pos, line []token.Token) bool {
	e := p.newExpression(directive, pos, line)
	buffer := e.tokens
	v := e.parse(lowestPrecedence, true)
	if len(e.tokens) > 0 {
		e.unexpected("an operator")
	}
	p.spare = append(p.spare, buffer)
	return v.n != 0 && !e.failed
}

// newExpression expands the macros of a line, except those that defined asks about.
func (p *preprocessor) newExpression(directive string, pos source.Pos, line []token.Token) expression {
	e := expression{p: p, directive: directive, pos: pos, tokens: p.takeBuffer()}
	p.fenced(line, func() {
		operandNext := false
		for {
			var t token.Token
			if operandNext {
				t = p.next()
			} else {
				t = p.nextExpanded()
			}
			if t.Kind == token.EOF {
				return
			}
			operandNext = p.isWord(t, "defined") || operandNext && t.Kind == token.LParen
			e.tokens = append(e.tokens, t)
		}
	})
	return e
}

func (e *expression) failf(pos source.Pos, format string, args ...any) value {
	if !e.failed {
		e.p.errorf(pos, format, args...)
	}
	e.failed, e.tokens = true, nil
	return value{}
}

func (e *expression) unexpected(wanted string) value {
	t := e.peek()
	if t.Kind == token.EOF {
		return e.failf(t.Pos, "expected %s at the end of #%s", wanted, e.directive)
	}
	return e.failf(t.Pos, "expected %s in #%s, found '%s'", wanted, e.directive, e.p.out.Spelling(t))
}

func (e *expression) peek() token.Token {
	if len(e.tokens) == 0 {
		return token.Token{Kind: token.EOF, Pos: e.pos}
	}
	return e.tokens[0]
}

func (e *expression) take() token.Token {
	t := e.peek()
	e.tokens = e.tokens[min(1, len(e.tokens)):]
	return t
}

func (e *expression) expect(kind token.Kind) {
	if e.peek().Kind != kind {
		e.unexpected("'" + kind.String() + "'")
	}
	e.take()
}

const (
	lowestPrecedence = 1
	unaryPrecedence  = 12
)

var precedences = [token.KindCount]int{
	token.Question: lowestPrecedence, token.OrOr: 2, token.AndAnd: 3, token.Pipe: 4, token.Caret: 5, token.Amp: 6,
	token.Equal: 7, token.NotEqual: 7, token.Less: 8, token.Greater: 8, token.LessEqual: 8, token.GreaterEqual: 8,
	token.Shl: 9, token.Shr: 9, token.Plus: 10, token.Minus: 10, token.Star: 11, token.Slash: 11, token.Percent: 11,
}

// parse reads operands joined by operators of at least the given precedence.
// Where the result is not live, faults of value are not errors.
func (e *expression) parse(least int, live bool) value {
	x := e.operand(live)
	for precedences[e.peek().Kind] >= least {
		switch op := e.take(); op.Kind {
		case token.Question:
			if !e.p.config.Lenient {
				return e.failf(op.Pos, "GLSL has no '?:' in #%s", e.directive)
			}
			yes := e.nested(lowestPrecedence, live && x.n != 0)
			e.expect(token.Colon)
			no := e.nested(lowestPrecedence, live && x.n == 0)
			if x.n == 0 {
				yes.n = no.n
			}
			x = value{yes.n, yes.unsigned || no.unsigned}
		case token.OrOr:
			x = truth(e.parse(precedences[op.Kind]+1, live && x.n == 0).n != 0 || x.n != 0)
		case token.AndAnd:
			x = truth(e.parse(precedences[op.Kind]+1, live && x.n != 0).n != 0 && x.n != 0)
		default:
			y := e.parse(precedences[op.Kind]+1, live)
			if y.n != 0 || op.Kind != token.Slash && op.Kind != token.Percent {
				x = apply(op.Kind, x, y)
			} else if live {
				return e.failf(op.Pos, "division by zero in #%s", e.directive)
			}
		}
	}
	return x
}

// nested is parse for the places where recursion has no other bound.
func (e *expression) nested(least int, live bool) value {
	if e.depth >= limit.Nesting {
		return e.failf(e.peek().Pos, "the expression is nested more than %d deep", limit.Nesting)
	}
	e.depth++
	v := e.parse(least, live)
	e.depth--
	return v
}

// operand = number | name | "defined" ( name | "(" name ")" ) | "(" expression ")" | unary operand
func (e *expression) operand(live bool) value {
	switch t := e.peek(); t.Kind {
	case token.Number:
		return e.number(e.take())
	case token.Ident:
		if e.p.isWord(e.take(), "defined") {
			return e.defined()
		}
		if live && (e.p.out.Profile == token.ES || e.directive == "line") {
			return e.failf(t.Pos, "'%s' is not defined as a macro, which #%s needs here", e.p.names.Text(t.Text), e.directive)
		}
		return value{}
	case token.LParen:
		e.take()
		v := e.nested(lowestPrecedence, live)
		e.expect(token.RParen)
		return v
	case token.Plus, token.Minus, token.Tilde, token.Bang:
		e.take()
		v := e.nested(unaryPrecedence, live)
		switch t.Kind {
		case token.Minus:
			v.n = -v.n
		case token.Tilde:
			v.n = ^v.n
		case token.Bang:
			v = truth(v.n == 0)
		}
		return v
	}
	return e.unexpected("a value")
}

func (e *expression) defined() value {
	enclosed := e.peek().Kind == token.LParen
	if enclosed {
		e.take()
	}
	if e.peek().Kind != token.Ident {
		return e.unexpected("a name after 'defined'")
	}
	v := truth(e.p.symbols[e.take().Text].macro != nil)
	if enclosed {
		e.expect(token.RParen)
	}
	return v
}

func (e *expression) number(t token.Token) value {
	text := e.p.names.Text(t.Text)
	digits := strings.TrimRight(text, "uUlL")
	suffix, base := text[len(digits):], 10
	if len(digits) > 1 && digits[0] == '0' {
		if base = 8; digits[1]|0x20 == 'x' {
			digits, base = digits[2:], 16
		}
	}
	n, err := strconv.ParseUint(digits, base, 64)
	if errors.Is(err, strconv.ErrRange) {
		return e.failf(t.Pos, "%s is too large for #%s", text, e.directive)
	} else if err != nil {
		return e.failf(t.Pos, "#%s works on integers, and '%s' is not one", e.directive, text)
	}
	return value{int64(n), int64(n) < 0 || strings.ContainsAny(suffix, "uU")}
}

// apply does a binary operation. The caller has ruled out division by zero.
func apply(op token.Kind, x, y value) value {
	unsigned := x.unsigned || y.unsigned
	order := cmp.Compare(x.n, y.n)
	if unsigned {
		order = cmp.Compare(uint64(x.n), uint64(y.n))
	}
	n := x.n
	switch op {
	case token.Equal, token.NotEqual:
		return truth((order == 0) == (op == token.Equal))
	case token.Less, token.GreaterEqual:
		return truth((order < 0) == (op == token.Less))
	case token.Greater, token.LessEqual:
		return truth((order > 0) == (op == token.Greater))
	case token.Shl:
		return value{n << uint64(y.n), x.unsigned}
	case token.Shr:
		if x.unsigned {
			return value{int64(uint64(n) >> uint64(y.n)), true}
		}
		return value{n: n >> uint64(y.n)}
	case token.Pipe:
		n |= y.n
	case token.Caret:
		n ^= y.n
	case token.Amp:
		n &= y.n
	case token.Plus:
		n += y.n
	case token.Minus:
		n -= y.n
	case token.Star:
		n *= y.n
	case token.Slash, token.Percent:
		if n = x.n / y.n; unsigned {
			n = int64(uint64(x.n) / uint64(y.n))
		}
		if op == token.Percent {
			n = x.n - n*y.n
		}
	}
	return value{n, unsigned}
}
