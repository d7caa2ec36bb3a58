// Package remap puts file names into the logs of GLSL compilers.
//
// GLSL's #line names a file only by number, so that is all a driver can report.
// The forms of NVIDIA, AMD, Intel, Apple, Mali, Mesa, ANGLE and glslang are known:
//
//	2(14) : error C1008: ...    lights.glsl(14) : error C1008: ...
//	ERROR: 2:14: ...            ERROR: lights.glsl:14: ...
//	2:14(9): error: ...         lights.glsl:14(9): error: ...
package remap

import (
	"strconv"
	"strings"
)

// maxFiles bounds the numbers that Files believes.
const maxFiles = 1 << 16

// Log replaces each file number in log with its element of files. Everything
// else, a number without a name included, stays as it is. Prefer
// LogOf where the GLSL is at hand: Mesa often reports the wrong number.
func Log(log string, files []string) string {
	return LogFunc(log, func(file, line int) (string, int) {
		return nameOf(files, file), line
	})
}

func nameOf(files []string, file int) string {
	if file >= len(files) {
		return ""
	}
	return files[file]
}

// LogFunc replaces each place in log with what locate returns, unless the path is empty.
func LogFunc(log string, locate func(file, line int) (path string, newLine int)) string {
	return rewrite(log, func(text string, p place) string {
		path, line := locate(p.file, p.line)
		return p.replace(text, path, line)
	})
}

// rewrite changes each line of log that has a place.
func rewrite(log string, change func(text string, p place) string) string {
	var b strings.Builder
	for text := range strings.Lines(log) {
		if p, found := findPlace(text); found {
			text = change(text, p)
		}
		b.WriteString(text)
	}
	return b.String()
}

// Files returns the file table that GLSL output with #line holds as comments.
func Files(glsl string) []string {
	var files []string
	for text := range strings.Lines(glsl) {
		entry, ok := strings.CutPrefix(text, "// file ")
		n, rest, numbered := cutNumber(entry)
		if path, named := strings.CutPrefix(rest, ": "); ok && numbered && named && n < maxFiles {
			files = append(files, make([]string, max(0, n+1-len(files)))...)
			files[n] = strings.TrimRight(path, "\r\n")
		}
	}
	return files
}

// A place is a file number and a line number, and where they stand in a line of a log.
type place struct {
	start, end int
	file, line int
	separator  string
	mesaColumn int // from 1; 0 unless the place is in Mesa's form
}

func (p place) replace(text, path string, line int) string {
	if path == "" {
		return text
	}
	return text[:p.start] + path + p.separator + strconv.Itoa(line) + text[p.end:]
}

// findPlace looks at the start of text, and after whatever label an application
// or the compiler put first, such as "[GL] " or "ERROR: ".
func findPlace(text string) (place, bool) {
	mayStart := true
	for i := range len(text) {
		if mayStart {
			if p, ok := parsePlace(text, i); ok {
				return p, true
			}
		}
		if c := text[i]; c != ' ' && c != '\t' {
			mayStart = c == ']' || c == '"' || c == '>' || c == ':' && strings.HasPrefix(text[i+1:], " ")
		}
	}
	return place{}, false
}

func parsePlace(text string, start int) (p place, ok bool) {
	var rest string
	if p.file, rest, ok = cutNumber(text[start:]); !ok || rest == "" {
		return p, false
	}
	p.start, p.separator = start, rest[:1]
	if p.line, rest, ok = cutNumber(rest[1:]); !ok {
		return p, false
	}
	p.end = len(text) - len(rest)
	switch p.separator {
	case "(":
		return p, strings.HasPrefix(rest, ") :") || strings.HasPrefix(rest, "):")
	case ":":
		if rest != "" && (rest[0] == '(' || rest[0] == ':') {
			if column, after, hasColumn := cutNumber(rest[1:]); hasColumn {
				if rest[0] == '(' {
					p.mesaColumn = max(column, 1)
				}
				rest = strings.TrimPrefix(after, ")")
			}
		}
		return p, strings.HasPrefix(rest, ": ")
	}
	return p, false
}

// cutNumber refuses a leading zero, which marks a time of day rather than a place.
func cutNumber(text string) (n int, rest string, ok bool) {
	rest = strings.TrimLeft(text, "0123456789")
	digits := text[:len(text)-len(rest)]
	if digits == "" || len(digits) > 1 && digits[0] == '0' {
		return 0, text, false
	}
	n, err := strconv.Atoi(digits)
	return n, rest, err == nil
}
