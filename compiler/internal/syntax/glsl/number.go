package glsl

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A Literal is the meaning of a number token.
type Literal struct {
	Type     types.ID // Invalid if the token is no number
	Int      uint64
	Float    float64
	Suffixed bool
	Overflow bool // an integer does not fit the bits of its type
}

// ParseNumber reads an integer or floating-point literal with its suffix.
func ParseNumber(text string) Literal {
	if len(text) > 2 && text[0] == '0' && text[1]|0x20 == 'x' {
		return parseInteger(text[2:], 16)
	}
	if strings.ContainsAny(text, ".eE") {
		return parseFloat(text)
	}
	if text[0] == '0' {
		return parseInteger(text, 8)
	}
	return parseInteger(text, 10)
}

func parseInteger(text string, base int) Literal {
	digits := strings.TrimRight(text, "uUlLsS")
	l := Literal{Suffixed: len(digits) < len(text)}
	switch text[len(digits):] {
	case "":
		l.Type = types.I32
	case "u", "U":
		l.Type = types.U32
	case "l", "L":
		l.Type = types.I64
	case "ul", "UL", "uL", "Ul":
		l.Type = types.U64
	case "s", "S":
		l.Type = types.I16
	case "us", "US", "uS", "Us":
		l.Type = types.U16
	default:
		return Literal{}
	}
	n, err := strconv.ParseUint(digits, base, 64)
	if errors.Is(err, strconv.ErrSyntax) {
		return Literal{}
	}
	l.Int, l.Overflow = n, err != nil || n > math.MaxUint64>>(64-l.Type.Bits())
	return l
}

func parseFloat(text string) Literal {
	digits := strings.TrimRight(text, "fFlLhH")
	l := Literal{Suffixed: len(digits) < len(text)}
	bits := 64
	switch text[len(digits):] {
	case "", "f", "F":
		l.Type, bits = types.F32, 32
	case "lf", "LF", "lF", "Lf":
		l.Type = types.F64
	case "hf", "HF", "hF", "Hf":
		l.Type = types.F16
	default:
		return Literal{}
	}
	// A value too large for its type is infinite, as the specification asks.
	value, err := strconv.ParseFloat(digits, bits)
	if errors.Is(err, strconv.ErrSyntax) || strings.Contains(digits, "_") {
		return Literal{}
	}
	l.Float = value
	return l
}
