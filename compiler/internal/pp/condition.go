package pp

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// A condition is an #if whose #endif has not come yet.
type condition struct {
	pos     source.Pos
	elsePos source.Pos
	taken   bool      // one of its groups has been chosen
	guard   intern.ID // the macro that it tests, while it looks like an include guard
}

// openCondition obeys the #if, #ifdef or #ifndef whose # is at the given offset.
func (p *preprocessor) openCondition(name string, pos source.Pos, hash int) {
	c, line := condition{pos: pos}, p.restOfLine()
	if name == "if" {
		c.taken = p.evaluate(name, pos, line)
	} else if p.expectName(name, pos, line) {
		c.taken = (p.symbols[line[0].Text].macro != nil) == (name == "ifdef")
		p.expectEnd(name, line[1:])
	}
	if guard := p.absentMacro(name, line); guard != 0 && !p.in.sawGuard {
		p.in.sawGuard = true
		if p.scanner().skipSpace(0, true) == hash {
			c.guard = guard
		}
	}
	p.conditions = append(p.conditions, c)
	if !c.taken {
		p.skipGroups()
	}
}

// absentMacro returns X for #ifndef X, #if !defined X and #if !defined(X).
func (p *preprocessor) absentMacro(name string, line []token.Token) intern.ID {
	if name == "if" && len(line) > 2 && line[0].Kind == token.Bang && p.isWord(line[1], "defined") {
		if line = line[2:]; len(line) == 3 && line[0].Kind == token.LParen && line[2].Kind == token.RParen {
			line = line[1:2]
		}
	} else if name != "ifndef" {
		return 0
	}
	if len(line) != 1 || line[0].Kind != token.Ident {
		return 0
	}
	return line[0].Text
}

// continueCondition obeys #elif, #else or #endif, and reports whether the text
// after it is to be read.
func (p *preprocessor) continueCondition(name string, pos source.Pos) bool {
	line := p.restOfLine()
	if len(p.conditions) == p.in.conditions {
		p.errorf(pos, "#%s has no #if", name)
		return true
	}
	c := &p.conditions[len(p.conditions)-1]
	if name == "endif" {
		p.expectEnd(name, line)
		if s := p.scanner(); c.guard != 0 && s.skipSpace(p.in.offset, true) == len(s.text) {
			p.in.file.guard = c.guard
		}
		p.conditions = p.conditions[:len(p.conditions)-1]
		return true
	}
	if c.elsePos != 0 {
		p.errorf(pos, "#%s follows #else", name).Notef(c.elsePos, "the #else is here")
	}
	c.guard = 0
	if name == "else" {
		p.expectEnd(name, line)
		c.elsePos = pos
	}
	if c.taken {
		return false
	}
	c.taken = name == "else" || p.evaluate(name, pos, line)
	return c.taken
}

// skipGroups steps over text until a group of the innermost condition is chosen
// or the condition ends.
func (p *preprocessor) skipGroups() {
	for depth := 0; !p.stopped; {
		s := p.scanner()
		if p.advance(s.findDirective(s.skipLine(p.in.offset))); p.in.stop != stopDirective {
			return
		}
		switch name, pos := p.directiveName(); name {
		case "if", "ifdef", "ifndef":
			depth++
		case "elif", "else", "endif":
			if depth == 0 && p.continueCondition(name, pos) {
				return
			}
			if name == "endif" {
				depth--
			}
		}
	}
}
