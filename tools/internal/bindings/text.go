package bindings

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
)

// text is generated source.
type text []byte

// line appends one formatted line.
func (t *text) line(format string, args ...any) { *t = append(fmt.Appendf(*t, format, args...), '\n') }

// comment appends lines that each start with a marker.
func (t *text) comment(marker, lines string) {
	t.line("%s %s", marker, strings.ReplaceAll(lines, "\n", "\n"+marker+" "))
}

// words appends the elements of an array that holds a SPIR-V module.
func (t *text) words(code []byte) {
	for line := range slices.Chunk(code, 8*4) {
		*t = append(*t, "   "...)
		for word := range slices.Chunk(line, 4) {
			*t = fmt.Appendf(*t, " 0x%08x,", binary.LittleEndian.Uint32(word))
		}
		*t = append(*t, '\n')
	}
}

// quote returns a string literal in ASCII. Each other character is written with the given format.
func quote(s, escape string) string {
	quoted := []byte{'"'}
	for _, c := range s {
		switch {
		case c == '\n':
			quoted = append(quoted, `\n`...)
		case c == '"' || c == '\\':
			quoted = append(quoted, '\\', byte(c))
		case c < ' ' || c > '~':
			quoted = fmt.Appendf(quoted, escape, c)
		default:
			quoted = append(quoted, byte(c))
		}
	}
	return string(append(quoted, '"'))
}

// dimensions returns "[2][3]" for two arrays of three.
func dimensions(counts []int) (s string) {
	for _, count := range counts {
		s += fmt.Sprintf("[%d]", count)
	}
	return s
}

// longScalar spells a scalar as "float32", "int8" or "uint64".
func longScalar(scalar string) string {
	return strings.NewReplacer("f", "float", "i", "int", "u", "uint").Replace(scalar)
}
