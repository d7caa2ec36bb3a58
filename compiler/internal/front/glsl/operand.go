package glsl

import (
	"math"

	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// An operand is a checked expression. The zero value is invalid: its error has been reported.
type operand struct {
	expr      ir.ExprID // a place if it can be one; see value
	typ       types.ID
	pos       source.Pos
	flags     types.Flags // of the variable and the members that it lies in
	builtin   intrinsic.Builtin
	space     ir.Space // of a place; a local is Private
	format    types.Format
	constness constness
	access    access
}

// constness says when a value is known.
type constness uint8

const (
	runTime     constness = iota
	specialized           // once the host has set the specialization constants
	compileTime           // now: it is a constant expression, and Builder.Constant gives it
)

// access says whether an operand may be written, as far as its form goes.
type access uint8

const (
	temporary access = iota // the result of a computation
	assignable
	declaredConst
	repeatedSwizzle
)

func (x *operand) valid() bool { return x.typ != types.Invalid }

// result returns the operand of an expression that has at most the given constness, that of its inputs.
func (c *checker) result(e ir.ExprID, pos source.Pos, inputs constness) operand {
	x := operand{expr: e, typ: c.b.F.Type(e), pos: pos}
	if inputs != runTime {
		x.constness = c.constnessOf(e, inputs)
	}
	return x
}

func (c *checker) constnessOf(e ir.ExprID, inputs constness) constness {
	if _, ok := c.b.Constant(e); ok {
		return compileTime // also "false ? specialized : 1"
	}
	if inputs == specialized && c.specializes(e) {
		return specialized
	}
	return runTime
}

// specializes reports whether SPIR-V can do the last step of e on specialization constants.
func (c *checker) specializes(id ir.ExprID) bool {
	f := c.b.F
	switch e := &f.Exprs[id]; e.Kind {
	case ir.Index:
		_, fixed := c.b.Constant(f.Arg(id, 1))
		return fixed
	case ir.Construct:
		return !e.Type.IsMatrix() || int(e.Args.Len) == e.Type.Columns() && f.Type(f.Arg(id, 0)) == e.Type.Column()
	case ir.Convert:
		from := f.Type(f.Arg(id, 0))
		return from.IsNumeric() && e.Type.IsNumeric() && from.IsFloat() == e.Type.IsFloat() && !from.IsMatrix()
	case ir.Intrinsic:
		from := f.Type(f.Arg(id, 0))
		whole := e.Op() == intrinsic.AllEqual || e.Op() == intrinsic.AnyNotEqual
		return e.Op() <= intrinsic.AnyNotEqual && from.IsNumeric() && !from.IsFloat() && (!whole || from.IsScalar())
	case ir.Ternary:
		return e.Type.IsScalar() || e.Type.IsVector()
	}
	return true
}

// leastConstness returns the constness that all the operands have.
func leastConstness(operands []operand) constness {
	least := compileTime
	for i := range operands {
		least = min(least, operands[i].constness)
	}
	return least
}

// readable reports whether x has a value that may be read, and otherwise says why not.
func (c *checker) readable(x *operand) bool {
	if x.typ.IsNumeric() && !x.flags.Has(types.WriteOnly) {
		return true
	}
	switch tb := &c.m.Types; {
	case !x.valid():
	case x.typ == types.Void:
		c.errorf(x.pos, "this expression has no value")
	case x.typ == types.String:
		c.errorf(x.pos, "a string can only be the format of debugPrintfEXT")
	case x.flags.Has(types.WriteOnly) && !tb.Innermost(x.typ).IsOpaque():
		c.errorf(x.pos, "cannot read %s: it is writeonly", c.describe(x))
	case tb.IsBlock(x.typ):
		c.errorf(x.pos, "%s is a block, which is not a value; use its members", c.describe(x))
	case x.typ.IsArray() && tb.Array(x.typ).Len == types.Unsized:
		c.errorf(x.pos, "%s has no size yet, so it can only be indexed", c.describe(x))
	default:
		return true
	}
	*x = operand{}
	return false
}

// writable reports whether x may be written, and otherwise says why not. The verb is like "assign to".
func (c *checker) writable(x *operand, verb string) bool {
	why := ""
	switch c.excuseWrite(x); {
	case !x.valid():
		return false
	case x.access == declaredConst || x.constness != runTime:
		why = "it is constant"
	case x.access == temporary:
		why = "it is not a variable"
	case x.access == repeatedSwizzle:
		why = "the swizzle repeats a component"
	case !x.typ.IsNumeric() && c.m.Types.HasOpaque(x.typ):
		why = "its type, " + c.typeName(x.typ) + ", is opaque"
	case x.space == ir.Private:
		return true
	default:
		if why = c.spaceForbidsWrite(x); why == "" {
			return true
		}
	}
	c.errorf(x.pos, "cannot %s %s: %s", verb, c.describe(x), why)
	return false
}

func (c *checker) spaceForbidsWrite(x *operand) string {
	switch {
	case x.space == ir.Input:
		return "it is an input"
	case x.space == ir.Uniform || x.space == ir.PushConstant:
		return "it is uniform"
	case x.flags.Has(types.ReadOnly) || x.space == ir.ShaderRecord:
		return "it is readonly"
	case x.space == ir.HitAttribute && c.inStage(stage.RayTracing) && c.env.Stage != stage.Intersection:
		return "only an intersection shader writes hit attributes"
	case x.space == ir.TaskPayload && c.env.Stage == stage.Mesh:
		return "only a task shader writes the payload"
	case x.typ.IsArray() && c.m.Types.Array(x.typ).Len == types.Unsized:
		return "it has no size yet"
	case c.m.Types.IsBlock(x.typ):
		return "it is a block"
	case x.space == ir.Output && c.env.Stage == stage.TessControl && !x.flags.Has(types.Patch) && !c.isOwnVertex(x.expr):
		return "a tessellation control shader writes only the vertex at index gl_InvocationID"
	}
	return ""
}

// isOwnVertex reports whether a place in an output is not arrayed, or is indexed by gl_InvocationID.
func (c *checker) isOwnVertex(place ir.ExprID) bool {
	f := c.b.F
	if !c.m.IsArrayed(&c.m.Globals[f.RootGlobal(place)]) {
		return true
	}
	for f.Exprs[place].IsAccess() {
		base := f.Arg(place, 0)
		if f.Exprs[base].Kind == ir.GlobalRef {
			return c.m.Globals[f.RootGlobal(f.Arg(place, 1))].BuiltinID() == intrinsic.InvocationID
		}
		place = base
	}
	return false
}

// describe names the variable or member that x lies in, for a message.
func (c *checker) describe(x *operand) string {
	f := c.b.F
	for id := x.expr; ; id = f.Arg(id, 0) {
		switch e := &f.Exprs[id]; e.Kind {
		case ir.LocalRef:
			return "'" + f.Locals[e.Local()].Name + "'"
		case ir.GlobalRef:
			return "'" + c.m.GlobalName(e.Global()) + "'"
		case ir.Member:
			return "'" + c.m.Types.Struct(f.Type(f.Arg(id, 0))).Members[e.Imm].Name + "'"
		case ir.Index, ir.Swizzle, ir.Load:
		default:
			return "this expression"
		}
	}
}

// convert changes x to type t by an implicit conversion, and reports whether
// there is one. It reports no error.
func (c *checker) convert(x *operand, t types.ID) bool {
	if x.typ == t {
		return true
	}
	if !c.env.Converts(x.typ, t) {
		return c.convertWide(x, t)
	}
	c.cast(x, t)
	return true
}

// cast gives readable x type t, which must differ only in its component type.
func (c *checker) cast(x *operand, t types.ID) {
	if x.typ != t {
		c.b.Pos = x.pos
		*x = c.result(c.b.Convert(t, x.expr), x.pos, x.constness)
	}
}

// coerce readies x to be stored in type t. The context is like "the result of 'f'"
// when joined with the name, which may be zero.
func (c *checker) coerce(x *operand, t types.ID, context string, name intern.ID) bool {
	if !c.readable(x) || t == types.Invalid {
		return false
	}
	if c.convert(x, t) {
		return true
	}
	if name != 0 {
		context += " '" + c.text(name) + "'"
	}
	want, got := c.typeName(t), c.typeName(x.typ)
	m := c.diags.Errorf(x.pos, "%s must be %s, not %s", context, want, got)
	if want == got {
		m.Notef(0, "the two types are spelled alike, but come from different declarations")
	} else if t.IsNumeric() && x.typ.IsNumeric() && x.typ.WithScalar(t) == t {
		m.Notef(0, "convert it with %s(...)", want)
	}
	*x = operand{}
	return false
}

// constantInt returns the value of x if it is a constant integer expression. Otherwise it
// reports that it must be one; what is like "a case label".
func (c *checker) constantInt(x operand, what string) (int64, bool) {
	if !x.valid() {
		return 0, false
	}
	n, ok := c.m.ConstantInt(c.b.F, x.expr)
	if !ok || x.constness != compileTime {
		c.errorf(x.pos, "%s must be a constant integer", what)
		return 0, false
	}
	if n < 0 && x.typ == types.U64 {
		n = math.MaxInt64
	}
	return n, true
}
