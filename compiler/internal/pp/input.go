package pp

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// An input is one inclusion of a file, being read.
type input struct {
	file   *file
	source *source.File
	parent *input
	depth  int

	offset       int
	stop         stop // what stands at offset, if the last scan found out
	conditions   int  // how many were open when it was entered
	sourceNumber int  // the value of __FILE__
	sawGuard     bool // the only conditional that could be its include guard has come
}

// enter starts reading f.
func (p *preprocessor) enter(f *file, includedAt source.Pos) {
	in := &input{file: f, source: p.set.Add(f.path, f.text, includedAt), parent: p.in, conditions: len(p.conditions)}
	if p.in != nil {
		in.depth = p.in.depth + 1
	}
	p.in = in
}

// leave ends the current file, and reports whether another goes on.
func (p *preprocessor) leave() bool {
	if open := p.conditions[p.in.conditions:]; len(open) > 0 {
		p.errorf(open[len(open)-1].pos, "this conditional has no #endif")
		p.conditions = p.conditions[:p.in.conditions]
	}
	p.in = p.in.parent
	return p.in != nil
}

func (p *preprocessor) scanner() scanner { return scanner{p.in.file.text, p.commentsContinue} }

// here returns the position of the next unread byte.
func (p *preprocessor) here() source.Pos { return p.in.source.Pos(p.in.offset) }

// advance moves the current input to the result of a scan.
func (p *preprocessor) advance(offset int, stop stop) {
	p.in.offset, p.in.stop = offset, stop
	if stop == stopOpenComment {
		p.fatalf(p.here(), "this comment has no */")
	}
}

// scan reads the next run of the current input into buffer.
func (p *preprocessor) scan(buffer []token.Token, inDirective bool) []token.Token {
	f, base := p.in.file, p.in.source.Pos(0)
	var r run
	if f.scanned == nil {
		r = p.scanner().scan(buffer[:0], p.in.offset, inDirective, p.names, base)
	} else {
		var spellings []string
		r, spellings = f.scanned.scan(p.in.offset, inDirective, p.commentsContinue)
		r.tokens = append(buffer[:0], r.tokens...)
		f.ids = append(f.ids, make([]intern.ID, len(spellings)-len(f.ids))...)
		for i := range r.tokens {
			t := &r.tokens[i]
			if f.ids[t.Text] == 0 && t.Text != 0 {
				f.ids[t.Text] = p.names.Intern(spellings[t.Text])
			}
			t.Text, t.Pos = f.ids[t.Text], t.Pos+base
		}
	}
	p.advance(r.end, r.stop)
	p.addSymbols()
	return r.tokens
}

// restOfLine reads the remaining tokens of a directive. They last until the next call.
func (p *preprocessor) restOfLine() []token.Token {
	pos := p.here()
	p.lineBuffer = p.scan(p.lineBuffer, true)
	if !p.spend(len(p.lineBuffer), pos) {
		return nil
	}
	return p.lineBuffer
}

// refill puts the next run of code in the bottom frame, first obeying any
// directive if allowed to. It reports whether it got any further.
func (p *preprocessor) refill(obey bool) bool {
	switch {
	case p.in.stop == stopNone:
		p.checkCancelled()
		if p.runBuffer == nil {
			p.runBuffer = make([]token.Token, runTokens)
		}
		p.stack[0].tokens = p.scan(p.runBuffer, false)
	case p.in.stop == stopDirective && obey:
		pending := p.pending
		p.directive()
		p.pending = pending
	default:
		return false
	}
	return true
}
