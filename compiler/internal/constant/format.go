package constant

import "strings"

// A FormatPiece is literal text, followed by one conversion unless Verb is zero.
type FormatPiece struct {
	Text         string
	Flags, Width string
	Precision    string // with its point
	Verb         byte
}

// ParseFormat splits a C format string. It drops sizes and vector counts, as in
// %lu and %v3f, because the types of the values tell them.
func ParseFormat(format string) (pieces []FormatPiece) {
	take := func(set string) (taken string) {
		rest := strings.TrimLeft(format, set)
		taken, format = format[:len(format)-len(rest)], rest
		return taken
	}
	for format != "" {
		var p FormatPiece
		p.Text, format, _ = strings.Cut(format, "%")
		p.Flags, p.Width, p.Precision = take("-+ #0"), take("0123456789"), take(".0123456789")
		take("vlh234")
		if format != "" {
			p.Verb, format = format[0], format[1:]
		}
		if p.Verb == '%' {
			p.Text, p.Verb = p.Text+"%", 0
		}
		pieces = append(pieces, p)
	}
	return pieces
}
