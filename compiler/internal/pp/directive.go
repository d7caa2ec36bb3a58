package pp

import (
	"math"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// directiveName reads the # at which the input has stopped, and the word after it.
func (p *preprocessor) directiveName() (string, source.Pos) {
	name, start, end := p.scanner().directiveName(p.in.offset)
	p.advance(end, stopNone)
	return name, p.in.source.Pos(start)
}

// directive obeys the directive at which the input has stopped.
func (p *preprocessor) directive() {
	hash := p.in.offset
	switch name, pos := p.directiveName(); name {
	case "define":
		p.define(pos, p.restOfLine())
	case "undef":
		p.undefine(pos, p.restOfLine())
	case "if", "ifdef", "ifndef":
		p.openCondition(name, pos, hash)
	case "elif", "else", "endif":
		if !p.continueCondition(name, pos) {
			p.skipGroups()
		}
	case "include":
		p.include(pos)
	case "line":
		p.line(pos, p.restOfLine())
	case "extension":
		p.extension(pos, p.restOfLine())
	case "pragma":
		p.pragma(p.restOfLine())
	case "error":
		p.errorf(pos, "%s", strings.TrimSpace("#error "+p.spell(p.restOfLine())))
	case "version":
		p.restOfLine()
		if p.config.Lenient {
			break
		}
		if p.out.VersionPos != 0 {
			p.errorf(pos, "the shader already has a #version").Notef(p.out.VersionPos, "the first is here")
		} else {
			p.errorf(pos, "#version must come first in the shader, before anything but comments")
		}
	default:
		p.unknownDirective(name, pos, p.restOfLine())
	}
}

func (p *preprocessor) unknownDirective(name string, pos source.Pos, line []token.Token) {
	switch {
	case name == "warning" && p.config.Lenient:
		p.diags.Warnf(pos, "%s", strings.TrimSpace("#warning "+p.spell(line)))
	case name != "":
		m := p.errorf(pos, "unknown directive '#%s'", name)
		known := []string{"define", "undef", "if", "ifdef", "ifndef", "elif", "else", "endif", "include", "line", "extension", "pragma", "error", "version"}
		if near := diag.Nearest(name, known); near != "" {
			m.Notef(0, "did you mean '#%s'?", near)
		}
	case len(line) > 0:
		p.errorf(pos, "expected the name of a directive, found '%s'", p.out.Spelling(line[0]))
	}
}

// expectName reports whether a directive's operands begin with a name.
func (p *preprocessor) expectName(directive string, pos source.Pos, line []token.Token) bool {
	if len(line) > 0 {
		if pos = line[0].Pos; line[0].Kind == token.Ident {
			return true
		}
	}
	p.errorf(pos, "#%s needs a name", directive)
	return false
}

// expectEnd reports what is left over on a directive's line.
func (p *preprocessor) expectEnd(directive string, rest []token.Token) {
	if len(rest) > 0 && !p.config.Lenient {
		p.errorf(rest[0].Pos, "unexpected '%s' at the end of #%s", p.out.Spelling(rest[0]), directive)
	}
}

// line obeys: "#line" expression [ expression | string ].
func (p *preprocessor) line(pos source.Pos, line []token.Token) {
	e := p.newExpression("line", pos, line)
	number := func() int {
		v := e.parse(lowestPrecedence, true).n
		if v < 0 || v > math.MaxInt32 {
			e.failf(pos, "the numbers of #line must be from 0 to %d", math.MaxInt32)
		}
		return int(v)
	}
	next, sourceNumber, path := number(), p.in.sourceNumber, ""
	if e.peek().Kind == token.String {
		path = strings.ReplaceAll(p.names.Text(e.take().Text), `\\`, `\`)
	} else if len(e.tokens) > 0 {
		sourceNumber = number()
	}
	if e.failed {
		return
	}
	p.expectEnd("line", e.tokens)
	// Before GLSL 3.30, the number is that of the directive's own line.
	if p.out.Profile != token.ES && p.out.Version < 330 {
		next++
	}
	p.in.sourceNumber = sourceNumber
	if start := p.in.offset + 1; start <= len(p.in.file.text) {
		p.in.source.SetLine(start, next, path)
	}
}

// extension obeys: "#extension" name ":" behavior.
func (p *preprocessor) extension(pos source.Pos, line []token.Token) {
	if !p.expectName("extension", pos, line) {
		return
	}
	name, behavior := p.names.Text(line[0].Text), ""
	if len(line) > 2 && line[1].Kind == token.Colon {
		behavior = p.out.Spelling(line[2])
	}
	switch enables := behavior == "require" || behavior == "enable"; {
	case !enables && behavior != "warn" && behavior != "disable":
		p.errorf(line[min(2, len(line)-1)].Pos, "#extension %s needs ':' and then require, enable, warn or disable", name)
	case enables && name == "all":
		p.errorf(line[2].Pos, "#extension all can only warn or disable")
	default:
		p.expectEnd("extension", line[3:])
		p.record(token.Extension, line[0], behavior)
		if name == "GL_ARB_shading_language_420pack" && behavior != "disable" {
			p.commentsContinue = true
		}
	}
}

// pragma obeys #pragma once and passes on the others. Macros are not expanded.
func (p *preprocessor) pragma(line []token.Token) {
	switch {
	case len(line) == 0 || line[0].Kind != token.Ident:
	case p.isWord(line[0], "once"):
		p.markOnce()
	default:
		for i := 1; i < len(line); i++ {
			if line[i].Text == 0 || line[i-1].Text == 0 {
				line[i].Flags = 0
			}
		}
		p.record(token.Pragma, line[0], p.spell(line[1:]))
	}
}

func (p *preprocessor) record(kind token.DirectiveKind, name token.Token, value string) {
	p.spend(expansionWork, name.Pos)
	p.out.Directives = append(p.out.Directives, token.Directive{
		Kind: kind, Index: len(p.out.Tokens), Pos: name.Pos, Name: p.names.Text(name.Text), Value: value,
	})
}
