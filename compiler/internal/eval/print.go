package eval

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

func (c *compiler) print(s *ir.Stmt) statement {
	text := c.format(c.module.Strings[s.Imm], c.operands(s.Expr))
	return func(t *thread) outcome {
		if s.Kind == ir.Fail {
			t.fail(s.Pos, "%s", strings.ReplaceAll(strings.TrimSuffix(string(text(t)), "\n"), "\n", " ")) // a diagnostic is one line
		}
		t.write(s.Pos, text(t))
		return next
	}
}

func (t *thread) write(pos source.Pos, text []byte) {
	if out := t.machine.options.Output; out != nil {
		if _, err := out.Write(text); err != nil {
			t.stop(&Error{Pos: pos, Text: "cannot print: " + err.Error(), Cause: err})
		}
	}
}

// format compiles a C format string. A vector's components are printed with commas between them.
func (c *compiler) format(format string, args []operand) func(*thread) []byte {
	pieces := constant.ParseFormat(format)
	values := make([]vector, len(args))
	for i, arg := range args {
		values[i] = c.asVector(arg)
	}
	return func(t *thread) (text []byte) {
		used := 0
		for _, piece := range pieces {
			text = append(text, piece.Text...)
			if piece.Verb == 0 || used == len(args) {
				continue
			}
			for i, lane := range values[used](t) {
				if i > 0 {
					text = append(text, ", "...)
				}
				text = c.appendLane(text, piece, args[used].t, lane)
			}
			used++
		}
		return text
	}
}

func (c *compiler) appendLane(text []byte, piece constant.FormatPiece, t types.ID, lane uint64) []byte {
	scalar, verb := t.Scalar(), piece.Verb
	spec := "%" + piece.Flags + piece.Width
	word := func(s string) []byte {
		return fmt.Appendf(text, "%"+strings.ReplaceAll(piece.Flags, "0", "")+piece.Width+"s", s)
	}
	switch {
	case t == types.String:
		return word(c.module.Strings[lane])
	case scalar == types.Bool && verb == 's':
		return word(string(constant.AppendLane(nil, scalar, lane)))
	case !scalar.IsFloat() && strings.IndexByte("xXo", verb) >= 0:
		return fmt.Appendf(text, spec+string(verb), lane&(math.MaxUint64>>(64-scalarBytes(t)*8)))
	case scalar.IsSigned():
		return fmt.Appendf(text, spec+"d", int64(lane))
	case !scalar.IsFloat():
		return fmt.Appendf(text, spec+"d", lane)
	}
	v := constant.ToFloat(scalar, lane)
	switch {
	case v != v:
		return word("nan")
	case math.IsInf(v, 1):
		return word("inf")
	case math.IsInf(v, -1):
		return word("-inf")
	case strings.IndexByte("eEfFgG", verb) < 0:
		verb = 'g'
	}
	return fmt.Appendf(text, spec+cmp.Or(piece.Precision, ".6")+string(verb), v)
}
