package glsl

import (
	"math"

	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// expr checks an expression. Its result may be a place, and may not be readable.
func (c *checker) expr(id syntax.ID) (x operand) {
	n := c.node(id)
	switch n.Kind {
	case syntax.Name:
		return c.name(n)
	case syntax.Number:
		return c.number(n)
	}
	if c.depth >= limit.ExpressionDepth {
		return c.refuseDepth(n.Pos)
	}
	c.depth++
	switch n.Kind {
	case syntax.Binary:
		x = c.binary(n)
	case syntax.Call:
		x = c.call(n)
	case syntax.Field:
		x = c.field(n)
	case syntax.Index:
		x = c.index(n)
	case syntax.Assignment:
		x = c.assignment(n)
	case syntax.Unary, syntax.Postfix:
		x = c.unary(n)
	case syntax.Conditional:
		x = c.conditional(n)
	case syntax.Sequence:
		x = c.sequence(n)
	case syntax.Type:
		x = c.errorf(n.Pos, "'%s' is a type, not a value", c.text(n.Name))
	default:
		x = c.otherLiteral(n)
	}
	c.depth--
	return x
}

// refuseDepth reports the first expression that is too deep. Every operand beside it is too.
func (c *checker) refuseDepth(pos source.Pos) operand {
	if !c.tooDeep {
		c.errorf(pos, "this expression is more than %d operations deep", limit.ExpressionDepth)
	}
	c.tooDeep = true
	return operand{}
}

func (c *checker) name(n *syntax.Node) operand {
	sym := c.lookup(n.Name)
	c.b.Pos = n.Pos
	if sym == nil {
		if c.text(n.Name) == "gl_WorkGroupSize" {
			return c.workgroupSize(n.Pos)
		}
		sym = c.resolve(n.Name, n.Pos)
		c.b.Pos = n.Pos
	}
	sym.used = true
	switch sym.kind {
	case localSymbol:
		local := &c.b.F.Locals[sym.id]
		x := operand{expr: c.b.Local(ir.LocalID(sym.id)), typ: local.Type, pos: n.Pos, flags: local.Flags, access: assignable}
		if sym.readOnly {
			x.access = declaredConst
		}
		return x
	case globalSymbol:
		return c.global(ir.GlobalID(sym.id), n.Pos)
	case memberSymbol:
		return c.member(c.global(ir.GlobalID(sym.id), n.Pos), int(sym.member), n.Pos)
	case constantSymbol:
		return c.result(c.b.Const(c.m.Consts[sym.id]), n.Pos, compileTime)
	case misfitSymbol:
		return c.wrongStageFor(ir.Space(sym.id), n.Pos)
	case invalidSymbol:
		return operand{}
	}
	for i := 1; sym.kind == blockSymbol && i < len(c.m.Globals); i++ {
		if g := &c.m.Globals[i]; g.Name != "" && c.m.Types.IsBlock(g.Type) && c.typeName(c.m.Types.Innermost(g.Type)) == c.text(n.Name) {
			return c.errorf(n.Pos, "'%s' is the name of a block, not a value; did you mean '%s'?", c.text(n.Name), g.Name)
		}
	}
	what := [...]string{"a type", "a function", "the name of a block"}[sym.kind-typeSymbol]
	return c.errorf(n.Pos, "'%s' is %s, not a value", c.text(n.Name), what)
}

func (c *checker) global(id ir.GlobalID, pos source.Pos) operand {
	g := &c.m.Globals[id]
	x := operand{
		expr: c.b.Global(id), typ: g.Type, pos: pos, flags: g.Flags, builtin: g.BuiltinID(), space: g.Space, format: g.Format,
		access: assignable,
	}
	if g.Space == ir.Constant || g.Space == ir.Specialization {
		x.access, x.constness = declaredConst, specialized
		if g.Space == ir.Constant && c.m.Init.Exprs[g.Init].Kind == ir.Const {
			x.constness = compileTime
		}
	}
	return x
}

// A literal is the constant that a spelling stands for.
type literal struct {
	typ   types.ID
	value ir.ConstID
}

func (c *checker) number(n *syntax.Node) operand {
	memo := &c.names[n.Name].memo
	if *memo == 0 {
		l := c.parseNumber(c.text(n.Name), n.Pos)
		if l.typ == types.Invalid {
			return operand{}
		}
		*memo = uint32(len(c.literals))
		c.literals = ir.Push(c.literals, l)
	}
	l := c.literals[*memo]
	return operand{
		expr: c.b.Expr(ir.Expr{Kind: ir.Const, Type: l.typ, Imm: uint32(l.value), Pos: n.Pos}),
		typ:  l.typ, pos: n.Pos, constness: compileTime,
	}
}

func (c *checker) parseNumber(text string, pos source.Pos) literal {
	l := syntax.ParseNumber(text)
	var needs *gate
	switch {
	case l.Type == types.Invalid:
		c.errorf(pos, "'%s' is not a number", text)
		return literal{}
	case l.Overflow && c.since(130, 300):
		c.errorf(pos, "%s does not fit in %d bits", text, l.Type.Bits())
		return literal{}
	case l.Overflow:
		c.diags.Warnf(pos, "%s does not fit in %d bits", text, l.Type.Bits())
	case l.Type == types.U32:
		needs = &since130
	case l.Type == types.F32 && l.Suffixed && c.env.Version == 110: // which drivers accept
		c.diags.Warnf(pos, "the suffix of %s needs #version 120", text)
	case l.Type == types.F32 && l.Suffixed:
		needs = &since120
	case l.Type == types.F16:
		needs = &halves
	case l.Suffixed:
		needs = intrinsic.ArithmeticGate(l.Type)
	}
	if needs != nil && !c.env.Allows(needs) {
		c.require(needs, pos, "the suffix of "+text)
		return literal{}
	}
	lane := [1]uint64{constant.FromInt(l.Type, int64(l.Int))}
	if l.Type.IsFloat() {
		lane[0] = constant.FromFloat(l.Type, l.Float)
	}
	return literal{l.Type, c.m.AddConst(constant.Value{Type: l.Type, Lanes: lane[:]})}
}

func (c *checker) otherLiteral(n *syntax.Node) operand {
	c.b.Pos = n.Pos
	if n.Kind == syntax.Boolean {
		return c.result(c.b.Bool(n.Keyword == syntax.KwTrue), n.Pos, compileTime)
	}
	text, ok := syntax.Unescape(c.text(n.Name))
	if !ok {
		return c.errorf(n.Pos, "this string has an escape that is not known, or that gives a zero byte")
	}
	return c.result(c.b.Text(text), n.Pos, runTime)
}

// part returns the operand of e, which selects a part of x.
func (c *checker) part(x operand, e ir.ExprID) operand {
	x.expr, x.typ = e, c.b.F.Type(e)
	if x.constness != runTime {
		x.constness = c.constnessOf(e, x.constness)
	}
	return x
}

func (c *checker) member(x operand, i int, pos source.Pos) operand {
	m := &c.m.Types.Struct(x.typ).Members[i]
	if !c.mayFold(m.Type, x.constness, pos) {
		return operand{}
	}
	x.flags |= m.Flags
	x.builtin = intrinsic.Builtin(m.Builtin)
	c.b.Pos = pos
	return c.part(x, c.b.Member(x.expr, i))
}

func (c *checker) field(n *syntax.Node) operand {
	x := c.expr(n.A)
	name := c.text(n.Name)
	if x.typ.IsPointer() {
		x = c.dereference(x)
	}
	switch {
	case !x.valid():
		return x
	case name == "length" && x.typ.IsVector():
		return c.errorf(n.Pos, "%s has no member 'length'; length(v) is its magnitude, and v.length() its number of components", x.typ)
	case name == "length" && x.typ.IsArray():
		return c.errorf(n.Pos, "the length of an array needs parentheses: length()")
	case x.typ.IsVector() || x.typ.IsScalar():
		return c.swizzle(x, name, n.Pos)
	case !x.typ.IsStruct():
		return c.errorf(n.Pos, "%s has no member '%s'", c.typeName(x.typ), name)
	}
	members := c.m.Types.Struct(x.typ).Members
	for i := range members {
		if members[i].Name == name {
			return c.member(x, i, n.Pos)
		}
	}
	if c.diags.Full() {
		return operand{}
	}
	names := make([]string, len(members))
	for i := range members {
		names[i] = members[i].Name
	}
	if near := diag.Nearest(name, names); near != "" {
		return c.errorf(n.Pos, "%s has no member '%s'; did you mean '%s'?", c.typeName(x.typ), name, near)
	}
	return c.errorf(n.Pos, "%s has no member '%s'", c.typeName(x.typ), name)
}

// swizzleLetters gives each letter its set, from 1, above its component.
var swizzleLetters = [256]uint8{
	'x': 4, 'y': 5, 'z': 6, 'w': 7, 'r': 8, 'g': 9, 'b': 10, 'a': 11, 's': 12, 't': 13, 'p': 14, 'q': 15,
}

func (c *checker) swizzle(x operand, letters string, pos source.Pos) operand {
	var lanes ir.Lanes
	seen := 0
	for i := range len(letters) {
		letter := swizzleLetters[letters[i]]
		component := int(letter & 3)
		switch {
		case letter == 0 || i == 4:
			return c.errorf(pos, "%s has no member '%s'; a swizzle is up to four of xyzw, rgba or stpq", x.typ, letters)
		case letter>>2 != swizzleLetters[letters[0]]>>2:
			return c.errorf(pos, "the swizzle '%s' mixes the sets xyzw, rgba and stpq", letters)
		case component >= x.typ.Rows():
			return c.errorf(pos, "%s has no component '%c'", x.typ, letters[i])
		case seen>>component&1 != 0 && x.access == assignable:
			x.access = repeatedSwizzle
		}
		seen |= 1 << component
		lanes = lanes.Append(component)
	}
	if x.typ.IsScalar() && !c.requirePack420(pos, "swizzling a scalar") {
		return operand{}
	}
	c.b.Pos = pos
	return c.part(x, c.b.Swizzle(x.expr, lanes))
}

func (c *checker) index(n *syntax.Node) operand {
	x := c.expr(n.A)
	if n.B == 0 {
		return c.errorf(n.Pos, "an index is missing")
	}
	i := c.expr(n.B)
	switch c.excuseRead(&i); {
	case !c.readable(&i) || !x.valid():
		return operand{}
	case !i.typ.IsScalar() || !i.typ.IsInteger():
		return c.errorf(i.pos, "an index must be an integer, not %s", c.typeName(i.typ))
	case x.typ.IsPointer():
		return c.pointerOffset(intrinsic.Add, x, i, n.Pos)
	case !x.typ.IsArray() && !x.typ.IsVector() && !x.typ.IsMatrix():
		return c.errorf(n.Pos, "%s cannot be indexed", c.typeName(x.typ))
	case !c.checkIndex(&x, &i):
		return operand{}
	}
	if i.typ.Bits() < 32 {
		c.cast(&i, types.I32)
	}
	if x.constness = min(x.constness, i.constness); c.m.Types.IsWide(x.typ) {
		x.constness = runTime
	}
	if !c.mayFold(c.m.Types.Part(x.typ, 0), x.constness, n.Pos) {
		return operand{}
	}
	c.b.Pos = n.Pos
	return c.part(x, c.b.Index(x.expr, i.expr))
}

func (c *checker) checkIndex(x, i *operand) bool {
	tb := &c.m.Types
	at, length := int64(-1), int64(tb.Len(x.typ))
	if i.constness != compileTime && x.typ.IsArray() && !c.env.Vulkan && !c.allowsVariableIndex(x, i.pos) {
		return false
	}
	if n, known := c.m.ConstantInt(c.b.F, i.expr); known {
		at = n
		if length == types.Unsized || x.typ.IsArray() && tb.Array(x.typ).Spec != 0 || tb.IsCooperative(x.typ) {
			length = math.MaxInt32
		}
		if at < 0 || at >= length {
			c.errorf(i.pos, "index %d is outside %s", at, c.typeName(x.typ))
			return false
		}
	}
	return !c.isUnsized(x.typ) || c.indexUnsized(x, at, i.pos)
}

// allowsVariableIndex applies OpenGL's rules on which arrays take only constant indices.
func (c *checker) allowsVariableIndex(x *operand, pos source.Pos) bool {
	switch t := c.m.Types.Innermost(x.typ); {
	case t.IsImage() && t.Image().Class == types.Combined && c.since(130, 300), x.space == ir.Uniform && c.m.Types.IsBlock(t):
		return c.env.Allows(&shader5) || c.require(&shader5, pos, "an index that is not constant into "+c.describe(x))
	case c.since(0, 300) && (t.IsImage() || x.space == ir.Storage && c.m.Types.IsBlock(t) || x.space == ir.Output && c.env.Stage == stage.Fragment && x.builtin == 0):
		c.errorf(pos, "in ESSL, an index into %s must be constant", c.describe(x))
		return false
	}
	return true
}

// length checks x.length().
func (c *checker) length(x operand, pos source.Pos) operand {
	c.b.Pos = pos
	switch {
	case x.typ.IsArray() && !c.require(&since120, pos, "length()"),
		(x.typ.IsVector() || x.typ.IsMatrix()) && !c.requireInOpenGL(&vectorLength, pos, "length() of a vector or matrix"):
		return operand{}
	case !x.typ.IsArray() && !x.typ.IsVector() && !x.typ.IsMatrix():
		return c.errorf(pos, "%s has no length()", c.typeName(x.typ))
	case c.m.Types.IsCooperative(x.typ):
		return c.wideExpr(ir.Intrinsic, intrinsic.CoopMatLength, types.I32, pos, x)
	case c.isUnsized(x.typ):
		return c.runTimeLength(x, pos)
	}
	mark := c.b.Begin()
	if kind := c.b.F.Exprs[c.b.F.Root(x.expr)].Kind; kind == ir.Assign || kind == ir.Call || kind == ir.Do {
		c.discard(x)
	}
	if x.typ.IsArray() && c.m.Types.Array(x.typ).Spec != 0 {
		length := c.global(ir.GlobalID(c.m.Types.Array(x.typ).Spec), pos)
		return c.afterEffects(mark, c.result(c.b.Convert(types.I32, length.expr), pos, specialized))
	}
	return c.afterEffects(mark, c.result(c.b.Int(c.m.Types.Len(x.typ)), pos, compileTime))
}

func (c *checker) runTimeLength(x operand, pos source.Pos) operand {
	switch f := c.b.F; {
	case !c.isRunTimeSized(&x) && x.space != ir.Input && c.env.InVersion(&storageBlocks) && !c.env.Vulkan:
		c.implicitUse(x.expr) // finishArrays puts the length in
	case !c.isRunTimeSized(&x):
		return c.errorf(pos, "%s has no size yet, so it has no length()", c.describe(&x))
	case f.Exprs[f.Root(x.expr)].Kind == ir.Deref || x.space == ir.ShaderRecord:
		return c.errorf(pos, "the length of %s is not known, since it is not in a bound buffer", c.describe(&x))
	}
	return c.result(c.b.Intrinsic(intrinsic.ArrayLength, 0, types.I32, x.expr), pos, runTime)
}

// afterEffects returns x, preceded by the statements since mark if there are any.
func (c *checker) afterEffects(mark ir.Mark, x operand) operand {
	if c.b.Since(mark) == 0 {
		return x
	}
	if x.typ == types.Void {
		c.b.Eval(x.expr)
		return c.result(c.b.Do(mark, 0), x.pos, runTime)
	}
	return c.result(c.b.Do(mark, x.expr), x.pos, runTime)
}

func (c *checker) sequence(n *syntax.Node) operand {
	mark := c.b.Begin()
	first := c.expr(n.A)
	c.discard(first)
	x := c.expr(n.B)
	if x.typ != types.Void && x.typ != types.String && !c.readable(&x) || !first.valid() {
		c.b.End(mark)
		return operand{}
	}
	if c.b.Since(mark) > 0 && c.m.Types.HasOpaque(x.typ) {
		c.b.End(mark)
		return c.errorf(n.Pos, "the comma operator cannot give %s, which is opaque", c.typeName(x.typ))
	}
	if x.access = temporary; c.since(120, 300) && !c.env.Vulkan || first.constness == runTime {
		x.constness = runTime
	}
	return c.afterEffects(mark, x)
}

func (c *checker) conditional(n *syntax.Node) operand {
	test := c.expr(n.A)
	condition := c.condition(test, "the condition of '?:'")
	c.flowDepth++
	x, y := c.expr(n.B), c.expr(n.C)
	c.flowDepth--
	void := x.typ == types.Void && y.typ == types.Void
	switch {
	case !void && (!c.readable(&x) || !c.readable(&y)) || condition == 0:
		return operand{}
	case !c.convert(&x, y.typ) && !c.convert(&y, x.typ):
		return c.errorf(n.Pos, "the two results of '?:' must have one type, not %s and %s", c.typeName(x.typ), c.typeName(y.typ))
	case c.m.Types.HasOpaque(x.typ):
		return c.errorf(n.Pos, "'?:' cannot choose between values of %s, which is opaque", c.typeName(x.typ))
	case x.typ.IsArray() && !c.require(&since120, n.Pos, "'?:' on arrays"):
		return operand{}
	}
	c.b.Pos = n.Pos
	return c.result(c.b.Ternary(condition, x.expr, y.expr), test.pos, min(test.constness, x.constness, y.constness))
}
