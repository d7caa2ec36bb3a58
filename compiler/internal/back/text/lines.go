package text

import "github.com/rules-shader/rules_shader/compiler/internal/source"

// Locate makes pos the position for errors, and of the next line for readers of #line.
func (p *Printer) Locate(pos source.Pos) {
	if pos == 0 {
		return
	}
	p.Pos = pos
	if p.Options.LineDirectives && p.Options.Sources != nil && p.Syntax.Lines != NoLines && !p.midLine {
		p.lineDirective(p.Options.Sources.Locate(pos))
	}
}

func (p *Printer) lineDirective(at source.Location) {
	if at.Line == 0 || at.Line == p.line && at.Path == p.path {
		return
	}
	p.midLine = true // directives are not indented
	p.Write("#line ")
	if p.Syntax.Lines == EarlyLines {
		p.Int(at.Line - 1)
	} else {
		p.Int(at.Line)
	}
	p.Write(" ")
	if p.Syntax.Lines == QuotedLines {
		p.Quoted(at.Path)
	} else {
		p.Int(p.fileNumber(at.Path))
	}
	p.Line()
	p.path, p.line = at.Path, at.Line
}

func (p *Printer) fileNumber(path string) int {
	n, ok := p.fileNumbers[path]
	if !ok {
		if p.fileNumbers == nil {
			p.fileNumbers = make(map[string]int)
		}
		n = len(p.Files)
		p.fileNumbers[path], p.Files = n, append(p.Files, path)
	}
	return n
}
