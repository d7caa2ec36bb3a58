package pp

import (
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

const (
	// expansionWork is what one use of a macro counts for beside its tokens.
	expansionWork = 4
	// cancelShift sets how much work passes between checks for cancellation.
	cancelShift = 16

	spacing = token.SpaceBefore | token.LineStart
)

// A frame holds tokens still to be read. The bottom frame is refilled from the
// file. Any other without a macro is a fence: reading ends when it is empty.
type frame struct {
	tokens []token.Token
	macro  *macro
	pos    source.Pos    // for tokens without a position
	buffer []token.Token // to recycle when the frame is popped
}

// An argument of a macro call lies in the call's buffer, as written and, once
// that is needed, as expanded.
type argument struct {
	start, end                 int
	expandedStart, expandedEnd int
	expanded                   bool
}

// spend counts work towards the limit, and reports whether to go on.
func (p *preprocessor) spend(work int, pos source.Pos) bool {
	before := p.work
	if p.work += work; p.work > limit.MacroTokens {
		p.fatalf(p.set.Site(pos), "macros expand to more than %d tokens", limit.MacroTokens)
	} else if before>>cancelShift != p.work>>cancelShift {
		p.checkCancelled()
	}
	return !p.stopped
}

func (p *preprocessor) takeBuffer() []token.Token {
	n := len(p.spare)
	if n == 0 {
		return make([]token.Token, 0, 32)
	}
	buffer := p.spare[n-1]
	p.spare = p.spare[:n-1]
	return buffer[:0]
}

// top returns the frame that holds the next token, or nil at a fence or the end
// of the file. Unless it may obey directives, it stops at those too.
func (p *preprocessor) top(obey bool) *frame {
	for !p.stopped {
		n := len(p.stack) - 1
		switch f := &p.stack[n]; {
		case len(f.tokens) > 0:
			return f
		case f.macro != nil:
			f.macro.active = false
			if f.buffer != nil {
				p.spare = append(p.spare, f.buffer)
			}
			p.stack = p.stack[:n]
		case n > 0 || !p.refill(obey):
			return nil
		}
	}
	return nil
}

// next returns the next token without expanding it.
func (p *preprocessor) next() token.Token {
	f := p.top(true)
	if f == nil {
		return token.Token{Kind: token.EOF}
	}
	t := f.tokens[0]
	f.tokens = f.tokens[1:]
	if t.Pos == 0 {
		t.Pos = f.pos
	}
	t.Flags, p.pending = t.Flags|p.pending, 0
	if t.Kind == token.Ident {
		if m := p.symbols[t.Text].macro; m != nil && m.active {
			t.Flags |= token.NoExpand
		}
	}
	return t
}

// nextExpanded returns the next token that is not a macro to expand.
func (p *preprocessor) nextExpanded() token.Token {
	for {
		t := p.next()
		if t.Kind != token.Ident || t.Flags&token.NoExpand != 0 {
			return t
		}
		switch m := p.symbols[t.Text].macro; {
		case m == nil:
			return t
		case m.builtin == lineMacro:
			return p.makeToken(token.Number, strconv.Itoa(p.set.Locate(t.Pos).Line), t)
		case m.builtin == fileMacro:
			return p.makeToken(token.Number, strconv.Itoa(p.in.sourceNumber), t)
		case m.function && !p.atParenthesis():
			return t
		default:
			p.expand(m, t)
		}
	}
}

func (p *preprocessor) atParenthesis() bool {
	f := p.top(false)
	return f != nil && f.tokens[0].Kind == token.LParen
}

// makeToken returns a new token that stands where like does.
func (p *preprocessor) makeToken(kind token.Kind, text string, like token.Token) token.Token {
	t := token.Token{Kind: kind, Flags: like.Flags & spacing, Text: p.names.Intern(text), Pos: like.Pos}
	p.addSymbols()
	return t
}

// fenced calls read, which sees tokens and then the end of the file.
func (p *preprocessor) fenced(tokens []token.Token, read func()) {
	height := len(p.stack)
	p.stack = append(p.stack, frame{tokens: tokens})
	read()
	p.stack, p.pending = p.stack[:height], 0
}

// expandAll appends the expansion of tokens, taken on their own.
func (p *preprocessor) expandAll(to, tokens []token.Token) []token.Token {
	p.fenced(tokens, func() {
		for t := p.nextExpanded(); t.Kind != token.EOF; t = p.nextExpanded() {
			to = append(to, t)
		}
	})
	return to
}

// expand pushes the replacement for one use of m.
func (p *preprocessor) expand(m *macro, name token.Token) {
	if !p.spend(len(m.body)+expansionWork, name.Pos) {
		return
	}
	f := frame{tokens: m.body, macro: m, pos: p.set.Expand(p.names.Text(name.Text), name.Pos, m.pos)}
	if m.function || m.pastes {
		c := call{macro: m, pos: f.pos, tokens: p.takeBuffer(), base: len(p.args)}
		f.tokens = nil
		if !m.function || p.readArguments(&c, name) {
			f.buffer = p.substitute(&c)
			f.tokens = f.buffer
		}
		p.spare, p.args = append(p.spare, c.tokens), p.args[:c.base]
	}
	m.active = true
	p.stack = append(p.stack, f)
	p.pending = name.Flags & spacing
}

// A call is one use of a macro whose body needs rewriting.
type call struct {
	macro  *macro
	pos    source.Pos
	tokens []token.Token // of the arguments
	base   int           // the index in p.args of its first argument
}

// readArguments reads from the "(" of a call to its ")".
func (p *preprocessor) readArguments(c *call, name token.Token) bool {
	p.next()
	want, start := len(c.macro.parameters), 0
	for depth := 1; depth > 0; {
		t := p.next()
		switch t.Kind {
		case token.EOF:
			p.fatalf(name.Pos, "this call of macro '%s' has no ')'", p.names.Text(name.Text))
		case token.LParen:
			depth++
		case token.RParen:
			depth--
		}
		if !p.spend(1, name.Pos) {
			return false
		}
		inRest := c.macro.variadic && len(p.args)-c.base == want-1
		if depth == 0 || depth == 1 && t.Kind == token.Comma && !inRest {
			p.args = append(p.args, argument{start: start, end: len(c.tokens)})
			start = len(c.tokens)
			p.spend(expansionWork, name.Pos)
		} else {
			t.Flags &^= token.LineStart
			c.tokens = append(c.tokens, t)
		}
	}
	switch got := len(p.args) - c.base; {
	case got == want || want == 0 && got == 1 && len(c.tokens) == 0:
	case c.macro.variadic && got == want-1:
		p.args = append(p.args, argument{})
	default:
		p.errorf(name.Pos, "wrong number of arguments for macro '%s': it takes %d, not %d", p.names.Text(name.Text), want, got).
			Notef(c.macro.pos, "it is defined here")
		return false
	}
	return true
}

// argumentTokens returns the argument for a parameter of the body.
func (p *preprocessor) argumentTokens(c *call, parameter token.Token, expanded bool) []token.Token {
	index := c.base + int(parameter.Text)
	a := p.args[index]
	if !expanded {
		return c.tokens[a.start:a.end]
	}
	if !a.expanded {
		if p.nesting++; p.nesting > limit.Nesting {
			p.fatalf(p.set.Site(c.pos), "macro calls are nested more than %d deep", limit.Nesting)
		}
		a.expandedStart = len(c.tokens)
		c.tokens = p.expandAll(c.tokens, c.tokens[a.start:a.end])
		a.expanded, a.expandedEnd = true, len(c.tokens)
		p.args[index] = a
		p.nesting--
	}
	return c.tokens[a.expandedStart:a.expandedEnd]
}

// substitute returns the body of a call, with arguments put in and # and ## done.
func (p *preprocessor) substitute(c *call) []token.Token {
	out, body := p.takeBuffer(), c.macro.body
	joining := false // a ## precedes this operand
	left := 0        // where the operands that ## joins began in out
	for i := 0; i < len(body); i++ {
		t, operand := body[i], body[i:i+1]
		switch {
		case t.Kind == token.HashHash:
			joining = true
			continue
		case t.Kind == token.Hash && i+1 < len(body) && body[i+1].Kind == parameterKind:
			i++
			text := p.spell(p.argumentTokens(c, body[i], false))
			if strings.ContainsAny(text, `\"`) {
				text = strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text)
			}
			operand = []token.Token{p.makeToken(token.String, text, t)}
		case t.Kind == parameterKind:
			pasted := joining || i+1 < len(body) && body[i+1].Kind == token.HashHash
			operand = p.argumentTokens(c, t, !pasted)
			if !p.spend(len(operand), c.pos) {
				return out
			}
		}
		if !joining {
			left = len(out)
		}
		if len(operand) > 0 {
			first := operand[0]
			first.Flags = first.Flags&^spacing | t.Flags&spacing
			if len(out) > left {
				out = p.paste(out, first, c.pos)
			} else {
				out = append(out, first)
			}
			out = append(out, operand[1:]...)
		}
		joining = false
	}
	return out
}

// paste joins right to the last token of out.
func (p *preprocessor) paste(out []token.Token, right token.Token, pos source.Pos) []token.Token {
	left := &out[len(out)-1]
	text := p.out.Spelling(*left) + p.out.Spelling(right)
	p.spend(len(text), pos)
	if kind, end, spelling := (scanner{text: text}).token(0); end == len(text) {
		*left = p.makeToken(kind, spelling, token.Token{Flags: left.Flags, Pos: pos})
		return out
	}
	if !p.config.Lenient {
		p.errorf(pos, "'##' makes '%s', which is not one token", text)
	}
	return append(out, right)
}
