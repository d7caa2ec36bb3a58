// Package diag collects errors and warnings, and turns them into what people
// and editors read.
package diag

import (
	"fmt"

	"github.com/rules-shader/rules_shader/compiler/internal/source"
)

// A Severity says how grave a message is.
type Severity string

// The severities, as they are printed.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Note    Severity = "note"
)

// MaxMessages is how many errors a List keeps, and how many warnings.
const MaxMessages = 50

// maxRepeats bounds the errors that a List takes, counting repeats.
const maxRepeats = 10_000

// maxText bounds a message that quotes something huge.
const maxText = 600

// A Message is an error, a warning, or a note on one.
type Message struct {
	Severity Severity
	Pos      source.Pos
	Text     string
	Notes    []Message
}

// A List collects the messages of one compilation in the order reported. It
// drops exact repeats. The zero value is ready.
type List struct {
	Messages []*Message

	errors, distinctErrors, distinctWarnings int
}

// Errorf reports an error. The result is nil when the message was dropped;
// Notef accepts that.
func (l *List) Errorf(pos source.Pos, format string, args ...any) *Message {
	l.errors++
	return l.add(Error, &l.distinctErrors, pos, format, args...)
}

// Warnf reports a warning, as Errorf does an error.
func (l *List) Warnf(pos source.Pos, format string, args ...any) *Message {
	return l.add(Warning, &l.distinctWarnings, pos, format, args...)
}

func (l *List) add(severity Severity, count *int, pos source.Pos, format string, args ...any) *Message {
	if l.Full() || *count > MaxMessages {
		return nil
	}
	text := sprintf(format, args...)
	for _, m := range l.Messages {
		if m.Pos == pos && m.Severity == severity && m.Text == text {
			return nil
		}
	}
	if *count++; *count > MaxMessages {
		return nil
	}
	m := &Message{Severity: severity, Pos: pos, Text: text}
	l.Messages = append(l.Messages, m)
	return m
}

// Merge reports to l all that other holds.
func (l *List) Merge(other *List) {
	for _, m := range other.Messages {
		report := l.Errorf
		if m.Severity == Warning {
			report = l.Warnf
		}
		if added := report(m.Pos, "%s", m.Text); added != nil {
			added.Notes = m.Notes
		}
	}
}

// HasErrors reports whether any error was reported.
func (l *List) HasErrors() bool { return l.errors > 0 }

// ErrorCount returns the number of calls of Errorf, dropped ones included.
func (l *List) ErrorCount() int { return l.errors }

// Full reports whether further errors are dropped, so that a caller may stop.
func (l *List) Full() bool { return l.distinctErrors > MaxMessages || l.errors > maxRepeats }

// Notef adds a note to m, which may be nil, and returns m. A zero pos gives a
// note without a place.
func (m *Message) Notef(pos source.Pos, format string, args ...any) *Message {
	if m != nil {
		m.Notes = append(m.Notes, Message{Severity: Note, Pos: pos, Text: sprintf(format, args...)})
	}
	return m
}

// sprintf formats a message and cuts the middle out of a very long one.
func sprintf(format string, args ...any) string {
	text := fmt.Sprintf(format, args...)
	if len(text) <= maxText {
		return text
	}
	return text[:runeStart(text, maxText/2)] + ellipsis + text[runeStart(text, len(text)-maxText/2):]
}
