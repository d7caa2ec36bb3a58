package pp

import (
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// A symbol is what the preprocessor knows of a name.
type symbol struct {
	macro     *macro
	parameter int // from 1, while a definition with this parameter is being read
}

// parameterKind marks a parameter in a macro's body. Text is its index.
const parameterKind = token.KindCount

type builtin uint8

const (
	lineMacro builtin = iota + 1
	fileMacro
)

type macro struct {
	pos        source.Pos // zero if predefined
	parameters []intern.ID
	body       []token.Token
	builtin    builtin
	function   bool
	variadic   bool
	pastes     bool
	active     bool // it is being expanded, so its name stands for itself
}

// defineFromCaller reads a Define as a line of source, so that errors can show it.
func (p *preprocessor) defineFromCaller(d Define) {
	const prefix = "#define "
	text := strings.ReplaceAll(source.Decode([]byte(prefix+d.Name+" "+d.Value)), "\n", " ")
	main := p.in
	p.enter(&file{path: "<command line>", text: text}, 0)
	p.in.offset = len(prefix)
	if name, m := p.parseMacro(p.here(), p.restOfLine()); m != nil {
		p.symbols[name].macro = m
	}
	p.in = main
}

// define obeys #define.
func (p *preprocessor) define(pos source.Pos, line []token.Token) {
	name, m := p.parseMacro(pos, line)
	if m == nil || !p.mayChange("define", line[0]) {
		return
	}
	if old := p.symbols[name].macro; old != nil && !p.config.Lenient && !old.equals(m) {
		message := p.errorf(m.pos, "macro '%s' is redefined differently; #undef it first", p.names.Text(name))
		if old.pos != 0 {
			message.Notef(old.pos, "the earlier definition")
		}
	}
	p.symbols[name].macro = m
}

// undefine obeys #undef.
func (p *preprocessor) undefine(pos source.Pos, line []token.Token) {
	if p.expectName("undef", pos, line) && p.mayChange("undef", line[0]) {
		p.symbols[line[0].Text].macro = nil
		p.expectEnd("undef", line[1:])
	}
}

// mayChange reports whether a source may define or undefine a name.
func (p *preprocessor) mayChange(directive string, name token.Token) bool {
	switch text := p.names.Text(name.Text); {
	case text == "defined" || text == "__LINE__" || text == "__FILE__" || text == "__VERSION__":
		p.errorf(name.Pos, "cannot #%s '%s': it is built in", directive, text)
	case strings.HasPrefix(text, "GL_") && !p.config.Lenient:
		p.errorf(name.Pos, "cannot #%s '%s': names that begin with GL_ are reserved", directive, text)
	default:
		return true
	}
	return false
}

// parseMacro reads: name [ "(" parameters ")" ] body. It returns nil after an error.
func (p *preprocessor) parseMacro(pos source.Pos, line []token.Token) (intern.ID, *macro) {
	if !p.expectName("define", pos, line) {
		return 0, nil
	}
	m, body, ok := &macro{pos: line[0].Pos}, line[1:], true
	if len(body) > 0 && body[0].Kind == token.LParen && body[0].Flags&token.SpaceBefore == 0 {
		m.function = true
		body, ok = p.parseParameters(m, body)
	}
	m.body = slices.Clone(body)
	for i := range m.body {
		t := &m.body[i]
		t.Pos = 0
		if i == 0 {
			t.Flags = 0
		}
		if t.Kind == token.Ident && p.symbols[t.Text].parameter != 0 {
			t.Kind, t.Text = parameterKind, intern.ID(p.symbols[t.Text].parameter-1)
		} else if t.Kind == token.HashHash {
			m.pastes = true
			if ok && (i == 0 || i == len(body)-1) {
				ok = false
				p.errorf(body[i].Pos, "'##' needs a token on each side")
			}
		}
	}
	for _, name := range m.parameters {
		p.symbols[name].parameter = 0
	}
	if !ok {
		return 0, nil
	}
	return line[0].Text, m
}

// parseParameters reads a parameter list from its "(" and returns what follows.
func (p *preprocessor) parseParameters(m *macro, line []token.Token) ([]token.Token, bool) {
	if len(line) > 1 && line[1].Kind == token.RParen {
		return line[2:], true
	}
	// At the top of the loop, line begins with the "(" or a ",".
	for len(line) > 2 {
		name := line[1]
		if p.config.Lenient && len(line) > 4 && name.Kind == token.Dot && p.spell(line[1:4]) == "..." {
			m.variadic, line = true, line[2:]
			name = p.makeToken(token.Ident, "__VA_ARGS__", name)
		}
		if name.Kind != token.Ident {
			p.errorf(name.Pos, "expected a parameter name, found '%s'", p.out.Spelling(name))
			return nil, false
		}
		if p.symbols[name.Text].parameter != 0 {
			p.errorf(name.Pos, "parameter '%s' is named twice", p.names.Text(name.Text))
			return nil, false
		}
		m.parameters = append(m.parameters, name.Text)
		p.symbols[name.Text].parameter = len(m.parameters)
		if line = line[2:]; line[0].Kind == token.RParen {
			return line[1:], true
		} else if line[0].Kind != token.Comma || m.variadic {
			break
		}
	}
	p.errorf(line[0].Pos, "the parameter list needs a ')'")
	return nil, false
}

// equals reports whether two definitions are the same, spacing included.
func (m *macro) equals(other *macro) bool {
	return m.function == other.function && slices.Equal(m.parameters, other.parameters) && slices.Equal(m.body, other.body)
}
