package glsl

import (
	"cmp"

	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// construct checks a constructor, whose arguments are valid.
func (c *checker) construct(t types.ID, pos source.Pos, args []operand) operand {
	for i := range args {
		if !c.readable(&args[i]) {
			return operand{}
		}
	}
	switch {
	case len(args) == 0:
		return c.errorf(pos, "the constructor of %s needs arguments", c.typeName(t))
	case c.m.Types.IsWide(t) || t.IsNumeric() && c.anyWide(args):
		return c.constructWide(t, pos, args)
	case t.IsPointer() || t.IsNumeric() && args[0].typ.IsPointer():
		return c.convertPointer(t, pos, args)
	case t.IsNumeric():
		return c.constructNumeric(t, pos, args)
	case t.IsImage() && t.Image().Class == types.Combined && c.env.Vulkan:
		return c.combineSampler(t, pos, args)
	case t == types.AccelerationStructure && len(args) == 1 && (args[0].typ == types.U64 || args[0].typ == types.Vector(types.U32, 2)):
		return c.result(c.b.Intrinsic(intrinsic.ConvertToAccelerationStructure, 0, t, c.b.Value(args[0].expr)), pos, runTime)
	case !t.IsArray() && !t.IsStruct() || c.m.Types.HasOpaque(t):
		return c.errorf(pos, "%s has no constructor that takes (%s)", c.typeName(t), c.typeList(args))
	case t.IsArray() && !c.require(&since120, pos, "an array constructor"):
		return operand{}
	}
	return c.aggregate(t, pos, args)
}

// aggregate builds a value of type t from one operand for each part. An array takes the sizes that it lacks from them.
func (c *checker) aggregate(t types.ID, pos source.Pos, parts []operand) operand {
	tb := &c.m.Types
	if t.IsArray() && !tb.IsWide(t) {
		array := tb.Array(t)
		if array.Spec != 0 {
			return c.errorf(pos, "an array that a specialization constant sizes cannot be constructed")
		}
		if c.fits(array.Elem, parts[0].typ) {
			array.Elem = parts[0].typ
		}
		if t = c.bounded(tb.ArrayOf(array.Elem, cmp.Or(int(array.Len), len(parts))), pos); t == types.Invalid {
			return operand{}
		}
	}
	if n := tb.Len(t); n != len(parts) {
		return c.errorf(pos, "%s has %d parts, but %d are given", c.typeName(t), n, len(parts))
	}
	if c.facts(t).lanes > limit.ConstantLanes {
		return c.errorf(pos, "a constructor cannot make more than %d scalars", limit.ConstantLanes)
	}
	valid := true
	for i := range parts {
		if want := tb.Part(t, i); !c.convert(&parts[i], want) {
			valid = c.coerce(&parts[i], want, c.partName(t, i), 0)
		}
	}
	if !valid || !c.mayFold(t, leastConstness(parts), pos) {
		return operand{}
	}
	if tb.IsWide(t) {
		return c.assembleWide(t, pos, parts...)
	}
	c.b.Pos = pos
	return c.result(c.b.Construct(t, c.exprsOf(parts)...), pos, leastConstness(parts))
}

func (c *checker) partName(t types.ID, i int) string {
	if t.IsStruct() {
		return "the member '" + c.m.Types.Struct(t).Members[i].Name + "'"
	}
	return "each part of " + c.typeName(t)
}

func (c *checker) constructNumeric(t types.ID, pos source.Pos, args []operand) operand {
	scalar, missing := t.Scalar(), t.Components()
	for i := range args {
		x := &args[i]
		switch {
		case !x.typ.IsNumeric():
			return c.errorf(x.pos, "%s cannot be made from %s", t, c.typeName(x.typ))
		case missing == 0:
			return c.errorf(x.pos, "this argument is one too many for %s", t)
		case t.IsMatrix() && x.typ.IsMatrix():
			if len(args) > 1 {
				return c.errorf(x.pos, "a matrix must be the only argument of a matrix's constructor")
			}
			c.require(&since120or100, pos, "making a matrix from a matrix")
			missing = x.typ.Components()
		case x.typ.IsMatrix() || x.typ.Components() > missing:
			*x = c.leadingComponents(*x, min(missing, x.typ.Components()))
		}
		missing -= x.typ.Components()
		c.cast(x, x.typ.WithScalar(scalar))
	}
	if missing > 0 && (len(args) > 1 || !args[0].typ.IsScalar()) {
		return c.errorf(pos, "%s needs %d components, but the arguments have %d", t, t.Components(), t.Components()-missing)
	}
	c.b.Pos = pos
	return c.result(c.b.Construct(t, c.exprsOf(args)...), pos, leastConstness(args))
}

// leadingComponents returns the first n components of a vector or matrix, at most four, as a vector.
func (c *checker) leadingComponents(x operand, n int) operand {
	b, rows := &c.b, x.typ.Rows()
	if x.typ.IsVector() {
		return c.part(x, b.Swizzle(x.expr, ir.LaneRange(0, n)))
	}
	if n <= rows {
		return c.leadingComponents(c.part(x, b.Part(x.expr, 0)), n)
	}
	mark := b.Begin()
	if x.constness == runTime {
		x.expr = b.Snapshot(x.expr)
	}
	rest := b.Swizzle(b.Part(b.Copy(x.expr), 1), ir.LaneRange(0, n-rows))
	return c.afterEffects(mark, c.result(b.Construct(types.Vector(x.typ.Scalar(), n), b.Part(x.expr, 0), rest), x.pos, x.constness))
}

func (c *checker) combineSampler(t types.ID, pos source.Pos, args []operand) operand {
	texture := t.Image()
	texture.Class, texture.Shadow = types.Texture, false
	if len(args) != 2 || args[0].typ != texture.ID() || args[1].typ.Kind() != types.KindSampler {
		return c.errorf(pos, "%s is made from (%s, sampler), not from (%s)", t, texture.ID(), c.typeList(args))
	}
	return c.result(c.b.Intrinsic(intrinsic.CombineSampler, 0, t, c.b.Value(args[0].expr), c.b.Value(args[1].expr)), pos, runTime)
}

// initializerOf checks the initializer of something of type t, which may lack array sizes or be Invalid.
func (c *checker) initializerOf(t types.ID, id syntax.ID, name intern.ID) operand {
	n := c.node(id)
	c.nullInitialized = false
	if n.Kind == syntax.Braces {
		return c.braces(t, n, name)
	}
	x := c.expr(id)
	if t.IsArray() && c.fits(t, x.typ) {
		t = x.typ
	}
	if !c.coerce(&x, t, "the initializer of", name) || c.b.F.Exprs[x.expr].Kind != ir.Const && !c.mayFold(t, x.constness, x.pos) {
		return operand{}
	}
	return x
}

func (c *checker) braces(t types.ID, n *syntax.Node, name intern.ID) operand {
	tb := &c.m.Types
	switch {
	case t == types.Invalid:
		return operand{}
	case n.A == 0:
		return c.nullInitializer(t, n.Pos)
	case !c.requirePack420(n.Pos, "an initializer in braces"):
		return operand{}
	case t.IsScalar() || t.IsPointer() || tb.IsWide(t) && (tb.IsCooperative(t) || tb.Array(t).Spec != 0):
		return c.errorf(n.Pos, "%s cannot be initialized with braces", c.typeName(t))
	}
	first, valid := len(c.operands), true
	for id := n.A; id != 0 && valid; id = c.node(id).Next {
		i := len(c.operands) - first
		if t.IsStruct() && i == tb.Len(t) {
			c.errorf(c.node(id).Pos, "this is one part too many for %s", c.typeName(t))
			valid = false
			break
		}
		x := c.initializerOf(tb.Part(t, i), id, name)
		c.operands, valid = append(c.operands, x), x.valid()
	}
	var x operand
	if valid {
		x = c.aggregate(t, n.Pos, c.operands[first:])
	}
	c.operands, c.nullInitialized = c.operands[:first], false
	return x
}

func (c *checker) nullInitializer(t types.ID, pos source.Pos) operand {
	switch {
	case !c.require(&nullInitializers, pos, "an empty initializer"):
		return operand{}
	case c.hasWide(t):
		return c.errorf(pos, "%s cannot have an empty initializer", c.typeName(t))
	case c.m.Types.Elements(t) == 0 || c.facts(t).lanes > limit.ConstantLanes:
		return c.errorf(pos, "an empty initializer needs a type of a known size, with at most %d scalars", limit.ConstantLanes)
	}
	if !c.mayFold(t, compileTime, pos) {
		return operand{}
	}
	c.nullInitialized = true
	return c.result(c.b.Zero(t), pos, compileTime)
}
