package glsl

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/layout"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// pointerType returns the buffer_reference type with a name, declaring it if it is new.
func (c *checker) pointerType(name intern.ID, pos source.Pos) types.ID {
	if sym := c.lookup(name); sym != nil && sym.kind == typeSymbol && types.ID(sym.id).IsPointer() {
		if t := types.ID(sym.id); c.m.Types.Struct(t).Members == nil {
			return t
		}
	}
	t := types.PointerTo(c.newStruct(types.Struct{Name: c.text(name), Block: true, Pos: pos}))
	c.declareType(name, pos, t)
	return t
}

// declarePointerAhead checks "layout(buffer_reference) buffer Name;".
func (c *checker) declarePointerAhead(q *qualifiers, d *syntax.Node) {
	c.applyLayouts(q, bufferBlock)
	if sym := c.lookup(d.Name); q.reference && sym != nil && sym.kind == typeSymbol && types.ID(sym.id).IsPointer() {
		return
	}
	if !q.reference && !q.isSpoiled() || d.Next != 0 || d.A != 0 || d.B != 0 {
		c.errorf(d.Pos, "only one buffer_reference block can be declared ahead of its members")
	}
	c.undefinedBlocks = append(c.undefinedBlocks, c.pointerType(d.Name, d.Pos))
}

// bindNamedReference gives binding 0, as glslc does, to a buffer_reference block that names an instance but no binding.
func (c *checker) bindNamedReference(b *block, n *syntax.Node) {
	if !b.q.Binding.IsSet() && !c.options.AutoBind {
		b.q.Binding = types.Num(0)
		c.diags.Warnf(c.node(n.C).Pos, "'%s' is not a reference but a buffer at binding 0; remove the name if you want only the type", c.text(b.instance))
	}
}

// isDefined reports whether the block that pointer x points at has its members, and otherwise says so.
func (c *checker) isDefined(x *operand) bool {
	s := c.m.Types.Struct(x.typ)
	if sym := c.lookup(c.stream.Names.Lookup(s.Name)); s.Members == nil && (sym == nil || sym.kind != invalidSymbol) {
		c.errorf(x.pos, "the members of '%s' have not been declared yet", s.Name)
	}
	return s.Members != nil
}

// dereference returns the block that pointer x points at.
func (c *checker) dereference(x operand) operand {
	if x.space == ir.Private {
		x.flags &^= types.WriteOnly // on a variable it describes what is pointed at
	}
	if !c.readable(&x) || !c.isDefined(&x) {
		return operand{}
	}
	c.b.Pos = x.pos
	return operand{expr: c.b.Deref(x.expr), typ: x.typ.Pointee(), pos: x.pos, space: ir.Storage, access: assignable}
}

// pointerStride returns the distance between neighbouring blocks of pointer x's type, or zero.
func (c *checker) pointerStride(x *operand, pos source.Pos) ir.ExprID {
	if !c.require(&pointerMath, pos, "arithmetic on a buffer_reference") || !c.isDefined(x) {
		return 0
	}
	s := c.m.Types.Struct(x.typ)
	if c.isUnsized(s.Members[len(s.Members)-1].Type) {
		c.errorf(pos, "'%s' ends in an array without a size, so there is no arithmetic on its references", s.Name)
		return 0
	}
	size := layout.New(&c.m.Types).Block(x.typ.Pointee()).Size
	return c.b.Splat(types.I64, uint64(layout.RoundUp(size, int(s.PointerAlign))))
}

// address returns pointer e as a uint64_t: a constant, if it was made from one.
func (c *checker) address(e ir.ExprID) ir.ExprID {
	f := c.b.F
	for inner := e; f.Exprs[inner].Kind == ir.Convert && f.Type(inner).IsPointer(); {
		if inner = f.Arg(inner, 0); f.Type(inner) == types.U64 {
			return inner
		}
	}
	return c.b.Convert(types.U64, e)
}

// pointerOffset returns pointer x moved by n blocks; op is Add or Sub.
func (c *checker) pointerOffset(op intrinsic.Op, x, n operand, pos source.Pos) operand {
	stride := c.pointerStride(&x, pos)
	if stride == 0 {
		return operand{}
	}
	b := &c.b
	b.Pos = pos
	distance := b.Convert(types.U64, b.Op(intrinsic.Mul, types.I64, b.Convert(types.I64, n.expr), stride))
	return c.result(b.Convert(x.typ, b.Op(op, types.U64, c.address(x.expr), distance)), x.pos, runTime)
}

func isIntegerScalar(t types.ID) bool { return t.IsScalar() && t.IsInteger() }

func (c *checker) pointerArithmetic(n *syntax.Node, x, y operand) operand {
	b := &c.b
	switch op := operators[n.Op]; {
	case (op == intrinsic.Add || op == intrinsic.Sub) && isIntegerScalar(y.typ):
		return c.pointerOffset(op, x, y, n.Pos)
	case op == intrinsic.Add && isIntegerScalar(x.typ):
		mark := b.Begin()
		x.expr = b.Snapshot(x.expr) // it is evaluated first
		return c.afterEffects(mark, c.pointerOffset(op, y, x, n.Pos))
	case op == intrinsic.Sub && x.typ == y.typ:
		stride := c.pointerStride(&x, n.Pos)
		if stride == 0 {
			return operand{}
		}
		distance := b.Convert(types.I64, b.Op(intrinsic.Sub, types.U64, c.address(x.expr), c.address(y.expr)))
		return c.result(b.Op(intrinsic.Div, types.I64, distance, stride), x.pos, compileTime)
	}
	return c.wrongOperands(n, x.typ, y.typ)
}

// advancePointer checks += and -= on a pointer.
func (c *checker) advancePointer(n *syntax.Node, x, y operand) operand {
	op := operators[n.Op]
	if op != intrinsic.Add && op != intrinsic.Sub || !isIntegerScalar(y.typ) {
		return c.wrongOperands(n, x.typ, y.typ)
	}
	if c.pointerStride(&x, n.Pos) == 0 {
		return operand{}
	}
	mark := c.b.Begin()
	c.b.Pin(x.expr)
	y.expr = c.b.Snapshot(y.expr)
	place := c.b.Copy(x.expr)
	return c.afterEffects(mark, c.result(c.b.Assign(place, c.pointerOffset(op, x, y, n.Pos).expr), x.pos, runTime))
}

// convertPointer checks a constructor that takes or gives a pointer.
func (c *checker) convertPointer(t types.ID, pos source.Pos, args []operand) operand {
	other := args[0].typ
	if other.IsPointer() {
		other = t
	}
	switch {
	case len(args) != 1 || !other.IsPointer() && other != types.U64 && other != types.Vector(types.U32, 2):
		return c.errorf(pos, "%s cannot be made from (%s); a buffer_reference converts only to and from another, uint64_t and uvec2",
			c.typeName(t), c.typeList(args))
	case other.IsVector() && !c.require(&pointerVectors, pos, "converting between a buffer_reference and uvec2"):
		return operand{}
	}
	if other == types.U64 && t == other {
		return c.result(c.address(args[0].expr), pos, compileTime)
	}
	return c.result(c.b.Convert(t, args[0].expr), pos, runTime)
}
