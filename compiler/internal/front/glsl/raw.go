package glsl

import (
	"math"
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/spv"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A rawForm is what a qualifier such as spirv_instruction says, as the raw operations of the IR take it.
type rawForm struct {
	names   string
	numbers []uint64
}

const (
	// maxRawOperands is how many operands the mask of literals has bits for.
	maxRawOperands = 32
	// maxRawString keeps that many strings within one instruction.
	maxRawString = 4096
)

// readRaw reads the parameters of a raw qualifier, and returns those that have no name.
func (c *checker) readRaw(n *syntax.Node) (form *rawForm, positional []operand) {
	form = &rawForm{numbers: make([]uint64, 2)}
	set, hasID := "", n.Keyword != syntax.KwSPIRVInstruction
	for id := n.A; id != 0; id = c.node(id).Next {
		switch s := c.node(id); {
		case s.Name == 0 && n.Keyword != syntax.KwSPIRVInstruction:
			positional = append(positional, c.expr(s.A))
		case c.text(s.Name) == "id" && !hasID && c.node(s.A).Next == 0:
			form.numbers[0], hasID = c.rawNumber(c.expr(s.A), math.MaxUint16), true
		case c.text(s.Name) == "set" && n.Keyword == syntax.KwSPIRVInstruction:
			set = c.rawName(s.A)
		case c.text(s.Name) == "extensions":
			for id := s.A; id != 0; id = c.node(id).Next {
				form.names += "\n" + c.rawName(id)
			}
		case c.text(s.Name) == "capabilities":
			for id := s.A; id != 0; id = c.node(id).Next {
				form.numbers = append(form.numbers, c.rawNumber(c.expr(id), math.MaxUint16))
			}
		default:
			c.errorf(s.Pos, "'%s' has no such parameter", c.text(n.Name))
		}
	}
	if form.names = set + form.names; !hasID {
		c.errorf(n.Pos, "'%s' needs the parameter id = N", c.text(n.Name))
	}
	return form, positional
}

func (c *checker) rawName(id syntax.ID) string {
	n := c.node(id)
	if n.Kind != syntax.String || len(c.text(n.Name)) > 255 {
		c.errorf(n.Pos, "this must be a name in quotes")
	}
	return c.text(n.Name)
}

func (c *checker) rawNumber(x operand, most int64) uint64 {
	n, ok := c.constantInt(x, "a SPIR-V number")
	if ok && (n < 0 || n > most) {
		c.errorf(x.pos, "this must be between 0 and %d", most)
	}
	return uint64(n)
}

// rawOperation builds op from its form and its operands.
func (c *checker) rawOperation(op intrinsic.Op, form *rawForm, t types.ID, pos source.Pos, args []operand) operand {
	if len(args) > maxRawOperands {
		return c.errorf(pos, "this has more than %d operands", maxRawOperands)
	}
	c.b.Pos = pos
	numbers := constant.Value{Type: c.m.Types.ArrayOf(types.U32, len(form.numbers)), Lanes: form.numbers}
	exprs := append([]ir.ExprID{c.b.Text(form.names), c.b.Const(numbers)}, c.exprsOf(args)...)
	return c.result(c.b.Intrinsic(op, 0, t, exprs...), pos, runTime)
}

// rawExecutionMode checks "spirv_execution_mode(..., mode, literals...);". It becomes a statement of the initializer.
func (c *checker) rawExecutionMode(n *syntax.Node) {
	errors := c.diags.ErrorCount()
	form, args := c.readRaw(n)
	if len(args) == 0 {
		c.errorf(n.Pos, "'%s' needs the number of a mode", c.text(n.Name))
		return
	}
	form.numbers[0], form.numbers[1] = c.rawNumber(args[0], math.MaxUint16), math.MaxUint32
	for i := range args[1:] {
		c.checkRawLiteral(&args[1+i])
	}
	if c.diags.ErrorCount() == errors {
		c.discard(c.rawOperation(intrinsic.RawExecutionMode, form, types.Void, n.Pos, args[1:]))
	}
}

// decorateRaw applies q's spirv_decorate qualifiers to a global. Each becomes a statement of the initializer.
func (c *checker) decorateRaw(q *qualifiers, id ir.GlobalID) {
	for at := q.first; at != 0 && id != 0 && q.has(decorateKeyword); at = c.node(at).Next {
		if n := c.node(at); n.Keyword == syntax.KwSPIRVDecorate {
			c.rawDecoration(n, id)
		}
	}
}

func (c *checker) rawDecoration(n *syntax.Node, id ir.GlobalID) {
	errors, name := c.diags.ErrorCount(), c.text(n.Name)
	form, args := c.readRaw(n)
	op := spv.OpDecorate
	if name == "spirv_decorate_id" {
		op = spv.OpDecorateId
	} else if name == "spirv_decorate_string" {
		op = spv.OpDecorateString
	}
	if len(args) == 0 || len(args) == 1 && op != spv.OpDecorate {
		c.errorf(n.Pos, "'%s' needs the number of a decoration, and its operands", name)
		return
	}
	form.numbers[0], form.numbers[1] = uint64(op), 1<<1
	args[0] = operand{expr: c.b.Uint(int(c.rawNumber(args[0], math.MaxInt32)))}
	for i := 1; i < len(args); i++ {
		switch x := &args[i]; {
		case op == spv.OpDecorate:
			form.numbers[1] |= 2 << i & math.MaxUint32
			c.checkRawLiteral(x)
		case !x.valid():
		case op == spv.OpDecorateString && (c.b.F.Exprs[x.expr].Kind != ir.Text || len(c.m.Strings[c.b.F.Exprs[x.expr].Imm]) > maxRawString):
			c.errorf(x.pos, "'%s' takes strings of up to %d bytes", name, maxRawString)
		case op == spv.OpDecorateString:
		case x.constness != runTime:
			x.expr = c.b.Value(x.expr)
		case c.b.F.Exprs[x.expr].Kind != ir.GlobalRef:
			c.errorf(x.pos, "'%s' takes constants and global variables", name)
		}
	}
	if c.diags.ErrorCount() == errors {
		c.discard(c.rawOperation(intrinsic.RawDecoration, form, types.Void, n.Pos, slices.Insert(args, 0, operand{expr: c.b.Global(id)})))
	}
}

func (c *checker) checkRawLiteral(x *operand) bool {
	if x.valid() && (x.constness != compileTime || !x.typ.IsScalar() || x.typ.Bits() != 32) {
		return c.refuse(x.pos, "a SPIR-V literal must be a constant bool, int, uint or float")
	}
	x.expr = c.b.Value(x.expr)
	return x.valid()
}

// declareRawInstruction makes calls of function id, declared by n, give one instruction.
func (c *checker) declareRawInstruction(id ir.FuncID, n *syntax.Node, q *qualifiers) {
	if n.Kind == syntax.Function {
		c.errorf(n.Pos, "a function that is a SPIR-V instruction cannot have a body")
	}
	form, _ := c.readRaw(c.findQualifier(q, instructionKeyword))
	for i, param := 0, n.C; param != 0 && i < maxRawOperands; i, param = i+1, c.node(param).Next {
		for at := c.node(param).B; at != 0; at = c.node(at).Next {
			if c.node(at).Keyword == syntax.KwSPIRVLiteral {
				form.numbers[1] |= 1 << i
			}
		}
	}
	c.functions[id].raw = form
}

func (c *checker) callRawInstruction(id ir.FuncID, pos source.Pos, args []operand) operand {
	f, form, valid := c.m.Funcs[id], c.functions[id].raw, true
	for i, p := range f.Parameters() {
		switch x := &args[i]; {
		case p.Mode != ir.In:
			if e := &c.b.F.Exprs[x.expr]; !e.IsPlace() || x.typ != p.Type || e.Kind == ir.Swizzle && e.Type.IsVector() || x.access != assignable {
				valid = c.refuse(x.pos, "argument %d of '%s' must be a variable of type %s", i+1, f.Name, c.typeName(p.Type))
			}
		case !c.readable(x) || !c.convert(x, p.Type):
			valid = false
		case form.numbers[1]>>i&1 != 0:
			valid = c.checkRawLiteral(x) && valid
		default:
			x.expr = c.b.Value(x.expr)
		}
	}
	if !valid {
		return operand{}
	}
	return c.rawOperation(intrinsic.RawInstruction, form, f.Result, pos, args)
}
