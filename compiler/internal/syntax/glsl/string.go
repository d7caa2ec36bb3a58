package glsl

import (
	"strconv"
	"strings"
)

// Unescape returns the text that a string literal stands for. It reports false
// for an unknown escape, and for a zero byte, which no target can hold.
func Unescape(literal string) (string, bool) {
	var text []byte
	for {
		plain, rest, found := strings.Cut(literal, `\`)
		if text = append(text, plain...); !found {
			return string(text), strings.IndexByte(string(text), 0) < 0
		}
		if rest == "" {
			return "", false
		}
		if i := strings.IndexByte(`abfnrtv\'"?`, rest[0]); i >= 0 {
			text, literal = append(text, "\a\b\f\n\r\t\v\\'\"?"[i]), rest[1:]
			continue
		}
		digits, base, most := "01234567", 8, 3
		if rest[0] == 'x' {
			digits, base, most, rest = "0123456789abcdefABCDEF", 16, len(rest), rest[1:]
		}
		n := min(len(rest)-len(strings.TrimLeft(rest, digits)), most)
		value, err := strconv.ParseUint(rest[:n], base, 8)
		if err != nil {
			return "", false
		}
		text, literal = append(text, byte(value)), rest[n:]
	}
}
