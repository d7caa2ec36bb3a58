package text

import (
	"bytes"
	"math"
	"slices"
	"strconv"

	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Constant writes a value.
func (p *Printer) Constant(v constant.Value, at Precedence) { p.constant(v, at, false) }

// Zero writes the value of type t whose every lane is zero.
func (p *Printer) Zero(t types.ID, at Precedence) {
	p.Constant(constant.Value{Type: t, Lanes: make([]uint64, p.M.Types.Lanes(t))}, at)
}

func (p *Printer) constant(v constant.Value, at Precedence, initializer bool) {
	t := v.Type
	if t.IsScalar() || t.IsPointer() {
		if !p.dialect.Literal(t, v.Lanes[0], at) {
			p.DefaultLiteral(t, v.Lanes[0], at)
		}
		return
	}
	differs := func(lane uint64) bool { return lane != v.Lanes[0] }
	if t.IsVector() && p.Syntax.Splat != "" && !slices.ContainsFunc(v.Lanes, differs) {
		p.Template(p.Syntax.Splat, t, Operand{Type: t.Scalar(), lane: v.Lanes[0]})
		return
	}
	open, end := p.dialect.Brackets(t, initializer && t.InTable())
	p.Write(open)
	if t.IsMatrix() && p.Syntax.Diagonal && t.Columns() == t.Rows() && isDiagonal(v) {
		p.constant(constant.Value{Type: t.Scalar(), Lanes: v.Lanes[:1]}, Lowest, false)
	} else {
		p.parts(v, initializer)
	}
	p.Write(end)
}

// lineLanes is how many scalars of a long table go on one line.
const lineLanes = 16

func (p *Printer) parts(v constant.Value, initializer bool) {
	table := &p.M.Types
	wrap := v.Type.IsArray() && len(v.Lanes) > lineLanes
	p.indent++
	onLine := lineLanes
	for i, rest := 0, v.Lanes; i < table.Len(v.Type); i++ {
		t := table.Part(v.Type, i)
		n := table.Lanes(t)
		if onLine += n; wrap && onLine > lineLanes {
			p.Line(","[:min(i, 1)])
			onLine = n
		} else {
			p.Separate(i)
		}
		p.constant(constant.Value{Type: t, Lanes: rest[:n]}, Lowest, initializer)
		rest = rest[n:]
	}
	p.indent--
}

func isDiagonal(v constant.Value) bool {
	rows := v.Type.Rows()
	for i, lane := range v.Lanes {
		if on := i/rows == i%rows; on && lane != v.Lanes[0] || !on && lane != 0 {
			return false
		}
	}
	return true
}

// IsFinite reports whether a scalar is anything but an infinity or a NaN.
func IsFinite(t types.ID, lane uint64) bool {
	if !t.IsFloat() {
		return true
	}
	v := constant.ToFloat(t, lane)
	return !math.IsInf(v, 0) && !math.IsNaN(v)
}

// FloatBits returns the IEEE encoding of a float: in 64 bits for a double, and otherwise in 32.
func FloatBits(t types.ID, lane uint64) uint64 {
	switch t {
	case types.F16:
		return uint64(math.Float32bits(float32(constant.ToFloat(t, lane))))
	default:
		return lane
	}
}

// Hex writes a number in hexadecimal, with its prefix.
func (p *Printer) Hex(n uint64) {
	p.Write("0x")
	p.out = strconv.AppendUint(p.out, n, 16)
}

// DefaultLiteral writes a scalar without asking the dialect. An infinity or a NaN
// is a division by zero, and the lowest integer a subtraction, as no literal has them.
func (p *Printer) DefaultLiteral(t types.ID, lane uint64, at Precedence) {
	if t == types.Bool {
		p.Write(strconv.FormatBool(lane != 0))
		return
	}
	before, after := p.Syntax.Number(t)
	if !IsFinite(t, lane) {
		dividend := "0.0"
		if v := constant.ToFloat(t, lane); v > 0 {
			dividend = "1.0"
		} else if v < 0 {
			dividend = "-1.0"
		}
		p.Write("(", before, dividend, after, " / ", before, "0.0", after, ")")
		return
	}
	if t.IsSigned() && t.Bits() >= 32 && int64(lane) == -1<<(t.Bits()-1) {
		p.Write("(", before, strconv.FormatInt(int64(lane)+1, 10), after, " - ", before, "1", after, ")")
		return
	}
	var room [32]byte
	var digits []byte
	switch {
	case t.IsFloat():
		digits = appendFloat(room[:0], constant.ToFloat(t, lane), max(t.Bits(), 32))
	case t.IsSigned():
		digits = strconv.AppendInt(room[:0], int64(lane), 10)
	case lane > math.MaxUint16 && lane%1000 != 0: // masks and hash constants
		digits = strconv.AppendUint(append(room[:0], "0x"...), lane, 16)
	default:
		digits = strconv.AppendUint(room[:0], lane, 10)
	}
	opened := digits[0] == '-' && before == "" && p.Open(at, Unary)
	p.Write(before)
	p.out = append(append(p.out, digits...), after...)
	p.Close(opened)
}

// appendFloat appends the shortest digits that read back as v, with a point or an exponent.
func appendFloat(out []byte, v float64, bits int) []byte {
	if size := math.Abs(v); size == 0 || size >= 1e-4 && size < 1e10 {
		if out = strconv.AppendFloat(out, v, 'f', -1, bits); bytes.IndexByte(out, '.') < 0 {
			out = append(out, ".0"...)
		}
		return out
	}
	digits := strconv.AppendFloat(out, v, 'e', -1, bits)
	if bits == 32 {
		// Compilers read a float as a double first. That must neither round it to a neighbour nor pass the largest float.
		if wide, _ := strconv.ParseFloat(string(digits), 64); float32(wide) != float32(v) || math.Abs(wide) > math.MaxFloat32 {
			return strconv.AppendFloat(out, v, 'e', -1, 64)
		}
	}
	return digits
}

// Quoted writes a string literal in printable ASCII, as C and GLSL read it.
func (p *Printer) Quoted(s string) {
	p.Write(`"`)
	for i := range len(s) {
		switch c := s[i]; {
		case c == '"' || c == '\\' || c == '?' && i > 0 && s[i-1] == '?': // "??" begins a trigraph
			p.out = append(p.out, '\\', c)
		case c == '\n':
			p.Write(`\n`)
		case c < ' ' || c > '~':
			p.out = append(p.out, '\\', '0'+c>>6, '0'+c>>3&7, '0'+c&7)
		default:
			p.out = append(p.out, c)
		}
	}
	p.Write(`"`)
}
