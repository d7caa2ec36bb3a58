package diag

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rules-shader/rules_shader/compiler/internal/source"
)

// A Diagnostic is a message with its place worked out. It refers to nothing
// else, so it outlives the compilation.
type Diagnostic struct {
	Path     string   `json:"path,omitempty"`
	Line     int      `json:"line,omitempty"`   // from 1; 0 if the message has no place
	Column   int      `json:"column,omitempty"` // in bytes, from 1
	Severity Severity `json:"severity"`
	Text     string   `json:"text"`
	// Source is the line of source, or the part of a long one round the column.
	Source string `json:"source,omitempty"`
	// Caret is the byte of Source that the message points at, from 0.
	Caret int `json:"caret,omitempty"`
	// Notes hold the macros and includes that led here, then any explanations.
	Notes []Diagnostic `json:"notes,omitempty"`
}

const (
	ellipsis    = "..."
	maxSource   = 160 // bytes of a line that are shown
	maxChain    = 6   // macros, and includes, that are listed
	tooManyText = "too many errors; the rest are not shown"
)

// Resolve returns the list's messages with their places in set. Of those that
// read alike, as from a file that was included twice, it keeps the first.
func (l *List) Resolve(set *source.Set) []Diagnostic {
	var resolved []Diagnostic
	for _, m := range l.Messages {
		d := locate(set, m.Pos, m.Severity, m.Text)
		if slices.ContainsFunc(resolved, d.repeats) {
			continue
		}
		d.Notes = append(macroNotes(set, m.Pos), includeNotes(set, m.Pos)...)
		for _, note := range m.Notes {
			d.Notes = append(d.Notes, locate(set, note.Pos, Note, note.Text))
		}
		resolved = append(resolved, d)
	}
	if l.Full() {
		last := &resolved[len(resolved)-1]
		last.Notes = append(last.Notes, Diagnostic{Severity: Note, Text: tooManyText})
	}
	return resolved
}

func (d Diagnostic) repeats(other Diagnostic) bool {
	return d.Line == other.Line && d.Column == other.Column && d.Path == other.Path && d.Severity == other.Severity && d.Text == other.Text
}

func locate(set *source.Set, pos source.Pos, severity Severity, text string) Diagnostic {
	at := set.Locate(pos)
	d := Diagnostic{Path: at.Path, Line: at.Line, Column: at.Column, Severity: severity, Text: set.AsWritten(text, pos)}
	if at.File != nil {
		d.Source, d.Caret = excerpt(at.LineText, at.Column-1)
	}
	return d
}

// macroNotes lists the macros behind pos, innermost first.
func macroNotes(set *source.Set, pos source.Pos) []Diagnostic {
	var notes []Diagnostic
	for e, ok := set.Expansion(pos); ok && len(notes) < maxChain; e, ok = set.Expansion(e.Use) {
		notes = append(notes, locate(set, e.Definition, Note, sprintf("expanded from macro '%s'", e.Macro)))
	}
	return notes
}

// includeNotes lists the #include lines that led to pos, innermost first.
func includeNotes(set *source.Set, pos source.Pos) []Diagnostic {
	var notes []Diagnostic
	for f := set.File(pos); f != nil && f.IncludedAt != 0; f = set.File(f.IncludedAt) {
		at := set.Locate(f.IncludedAt)
		note := Diagnostic{Path: at.Path, Line: at.Line, Column: at.Column, Severity: Note, Text: "included from here"}
		// A long chain keeps its outermost link, which names the shader.
		notes = append(notes[:min(len(notes), maxChain-1)], note)
	}
	return notes
}

// excerpt returns a short printable part of line round offset, and where
// offset falls in it.
func excerpt(line string, offset int) (string, int) {
	start := runeStart(line, max(0, min(offset-maxSource/2, len(line)-maxSource)))
	end := runeStart(line, min(len(line), start+maxSource))
	before, after := printable(line[start:offset]), printable(line[offset:max(offset, end)])
	if start > 0 {
		before = ellipsis + before
	}
	if end < len(line) {
		after += ellipsis
	}
	return before + after, len(before)
}

// runeStart moves i back to the start of the character that holds it.
func runeStart(s string, i int) int {
	for least := max(0, i-utf8.UTFMax+1); i > least && i < len(s) && !utf8.RuneStart(s[i]); {
		i--
	}
	return i
}

// printable replaces what would upset a terminal.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if r != '\t' && unicode.IsControl(r) {
			return utf8.RuneError
		}
		return r
	}, s)
}

// Append appends "path:line:column: severity: text", the source line, a caret
// and the notes. Every line ends in a newline.
func (d Diagnostic) Append(b []byte) []byte {
	if d.Path != "" {
		b = append(b, printable(d.Path)...)
		if d.Column > 0 || d.Line > 0 {
			b = strconv.AppendInt(append(b, ':'), int64(d.Line), 10)
		}
		if d.Column > 0 {
			b = strconv.AppendInt(append(b, ':'), int64(d.Column), 10)
		}
		b = append(b, ": "...)
	}
	b = append(b, string(d.Severity)+": "+printable(d.Text)+"\n"...)
	if d.Source != "" {
		b = append(append(b, d.Source...), '\n')
		for _, r := range d.Source[:min(d.Caret, len(d.Source))] {
			if r != '\t' {
				r = ' '
			}
			b = append(b, byte(r))
		}
		b = append(b, "^\n"...)
	}
	for _, note := range d.Notes {
		b = note.Append(b)
	}
	return b
}

// String returns what Append appends.
func (d Diagnostic) String() string { return string(d.Append(nil)) }

// Render returns the diagnostics as text, one after another.
func Render(diagnostics []Diagnostic) string {
	var b []byte
	for _, d := range diagnostics {
		b = d.Append(b)
	}
	return string(b)
}
