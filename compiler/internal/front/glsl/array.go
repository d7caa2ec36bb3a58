package glsl

import (
	"cmp"

	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// An arrayKey names a variable or a block's member that was declared without a size.
type arrayKey struct {
	function ir.FuncID // of a local
	block    types.ID  // of a member
	index    uint32    // the ir.GlobalID, ir.LocalID or member
}

// implicitArray is what uses have shown of such an array.
type implicitArray struct {
	length  int  // one more than the highest constant index
	runTime bool // some index is not constant
}

// implicitUse returns the record of the unsized array that place names.
func (c *checker) implicitUse(place ir.ExprID) *implicitArray {
	e := &c.b.F.Exprs[place]
	key := arrayKey{index: e.Imm}
	if e.Kind == ir.LocalRef {
		key.function = c.current
	} else if e.Kind == ir.Member {
		key.block = c.b.F.Type(c.b.F.Arg(place, 0))
	}
	if c.implicit[key] == nil {
		if c.implicit == nil {
			c.implicit = make(map[arrayKey]*implicitArray)
		}
		c.implicit[key] = new(implicitArray)
	}
	return c.implicit[key]
}

// isRunTimeSized reports whether unsized array x is the last member of a buffer block.
func (c *checker) isRunTimeSized(x *operand) bool {
	e := &c.b.F.Exprs[x.expr]
	return (x.space == ir.Storage || x.space == ir.ShaderRecord) && e.Kind == ir.Member &&
		int(e.Imm) == c.m.Types.Len(c.b.F.Type(c.b.F.Arg(x.expr, 0)))-1
}

// indexUnsized notes an index into an array without a size; at is negative if it is not constant.
func (c *checker) indexUnsized(base *operand, at int64, pos source.Pos) bool {
	if c.isRunTimeSized(base) {
		return true
	}
	use := c.implicitUse(base.expr)
	if at >= 0 {
		use.length = max(use.length, int(at)+1)
		return c.bounded(c.m.Types.ArrayOf(c.m.Types.Part(base.typ, 0), use.length), pos) != types.Invalid
	}
	if e := &c.b.F.Exprs[base.expr]; e.Kind == ir.GlobalRef {
		g := &c.m.Globals[e.Global()]
		if c.env.Stage == stage.None && (g.Space == ir.Input || g.Space == ir.Output) || c.m.IsArrayed(g) && c.env.Stage != stage.Geometry {
			return true
		}
		if (g.Space == ir.Uniform || g.Space == ir.Storage) && (c.m.Types.IsBlock(g.Type) || c.m.Types.Innermost(g.Type).IsOpaque()) {
			use.runTime = true
			return g.Flags.Has(types.InHeap) || c.require(&nonUniform, pos, "an index that is not constant into "+c.describe(base)+", which has no size,")
		}
	}
	c.errorf(pos, "%s must be given a size before it is indexed by something that is not constant", c.describe(base))
	return false
}

// addGlobal adds a variable, and sizes it if its outer dimension counts vertices or primitives.
func (c *checker) addGlobal(g ir.Global) ir.GlobalID {
	if c.allInvariant && g.Space == ir.Output && c.env.Stage != stage.Fragment {
		c.makeInvariant(&g)
	}
	id := c.m.AddGlobal(g)
	c.growFacts()
	if c.m.IsArrayed(&c.m.Globals[id]) {
		c.arrayed = append(c.arrayed, id)
		c.sizeArrayed(id, g.Pos)
	}
	return id
}

func (c *checker) makeInvariant(g *ir.Global) {
	if !c.m.Types.IsBlock(g.Type) {
		g.Flags |= types.Invariant
		return
	}
	members := c.m.Types.Struct(c.m.Types.Innermost(g.Type)).Members
	for i := range members {
		members[i].Flags |= types.Invariant
	}
}

// arrayedLength returns the length that the stage gives arrayed variable g and what
// gives it, or zero while that is unknown.
func (c *checker) arrayedLength(g *ir.Global) (int, string) {
	e := &c.m.Entry
	switch {
	case e.Stage == stage.Fragment:
		return 3, "a triangle"
	case e.Stage == stage.Geometry:
		return e.InputPrimitive.Vertices(), "the input primitive"
	case g.Space == ir.Input:
		return maxPatchVertices, "gl_MaxPatchVertices"
	case g.Flags.Has(types.PerPrimitive):
		return int(e.Primitives), "max_primitives"
	case e.Stage == stage.Mesh:
		return int(e.Vertices), "max_vertices"
	}
	return int(e.Vertices), "the layout 'vertices'"
}

func (c *checker) sizeArrayed(id ir.GlobalID, pos source.Pos) {
	g := &c.m.Globals[id]
	array := c.m.Types.Array(g.Type)
	n, reason := c.arrayedLength(g)
	for i := 0; n == 0 && array.Len != types.Unsized && i < len(c.arrayed); i++ {
		other := &c.m.Globals[c.arrayed[i]]
		if other.Space == g.Space && other.Flags&types.PerPrimitive == g.Flags&types.PerPrimitive {
			n, reason = int(c.m.Types.Array(other.Type).Len), "'"+c.m.GlobalName(c.arrayed[i])+"'"
		}
	}
	switch {
	case n == 0 || int(array.Len) == n:
	case array.Len == types.Unsized:
		c.resizeGlobal(id, c.m.Types.ArrayOf(array.Elem, n), pos)
	case c.env.Stage != stage.Fragment || int(array.Len) > n:
		c.errorf(pos, "'%s' has the size %d, but %s makes it %d", c.m.GlobalName(id), array.Len, reason, n)
	}
}

// resizeGlobal gives an unsized global the sized type t.
func (c *checker) resizeGlobal(id ir.GlobalID, t types.ID, pos source.Pos) {
	c.checkEarlierIndices(arrayKey{index: uint32(id)}, t, c.m.GlobalName(id), pos)
	c.m.Globals[id].Type = t
}

func (c *checker) checkEarlierIndices(key arrayKey, t types.ID, name string, pos source.Pos) {
	use := c.implicit[key]
	if use == nil {
		return
	}
	c.resized = true
	if n := c.m.Types.Len(t); n != types.Unsized && use.length > n {
		c.errorf(pos, "'%s' gets the size %d here, but index %d was already used", name, n, use.length-1)
	}
}

// redeclareArray lets a second declaration give an array its size, and a value x
// if that is valid. It reports whether v is such a declaration.
func (c *checker) redeclareArray(v *variable, x operand) bool {
	if !v.typ.IsArray() || c.env.ES || v.q.has(constKeyword) {
		return false
	}
	sym := c.inThisScope(v.name)
	if sym == nil {
		return false
	}
	key := arrayKey{index: sym.id}
	var t *types.ID
	switch {
	case sym.kind == globalSymbol && c.m.Globals[sym.id].Space == v.space:
		t = &c.m.Globals[sym.id].Type
	case sym.kind == localSymbol:
		t, key.function = &c.b.F.Locals[sym.id].Type, c.current
	default:
		return false
	}
	if !c.isUnsized(*t) || !c.fits(*t, v.typ) {
		return false
	}
	c.checkEarlierIndices(key, v.typ, c.text(v.name), v.pos)
	*t, c.resized = v.typ, true
	if sym.kind == globalSymbol && c.m.IsArrayed(&c.m.Globals[sym.id]) {
		c.sizeArrayed(ir.GlobalID(sym.id), v.pos)
	}
	if x.valid() && sym.kind == globalSymbol {
		c.initializeGlobal(ir.GlobalID(sym.id), x)
	} else if x.valid() {
		c.b.Store(c.b.Local(ir.LocalID(sym.id)), x.expr)
	}
	return true
}

// finishArrays sizes each array that still has no size by its highest index.
func (c *checker) finishArrays() {
	size := func(t *types.ID, key arrayKey) {
		if use := cmp.Or(c.implicit[key], new(implicitArray)); !use.runTime {
			*t, c.resized = c.m.Types.ArrayOf(c.m.Types.Part(*t, 0), max(use.length, 1)), true
		}
	}
	for id := 1; id < len(c.m.Globals); id++ {
		g := &c.m.Globals[id]
		if c.isUnsized(g.Type) && !g.Flags.Has(types.InHeap) {
			size(&g.Type, arrayKey{index: uint32(id)})
		}
		if !c.m.Types.IsBlock(g.Type) {
			continue
		}
		block := c.m.Types.Innermost(g.Type)
		members := c.m.Types.Struct(block).Members
		if g.Space == ir.Storage || g.Space == ir.ShaderRecord {
			members = members[:len(members)-1]
		}
		for i := range members {
			if c.isUnsized(members[i].Type) {
				size(&members[i].Type, arrayKey{block: block, index: uint32(i)})
			}
		}
	}
	for _, key := range c.unsizedLocals {
		if local := &c.m.Funcs[key.function].Locals[key.index]; c.isUnsized(local.Type) {
			size(&local.Type, key)
		}
	}
	if c.resized && (c.implicit != nil || c.unsizedLocals != nil) {
		for _, f := range c.m.Funcs[1:] {
			c.retype(f)
		}
	}
}

// retype brings the expressions that name resized arrays up to date.
func (c *checker) retype(f *ir.Func) {
	for id := range f.Exprs {
		switch e := &f.Exprs[id]; {
		case e.IsOp(intrinsic.ArrayLength):
			if n := c.m.Types.Len(f.Type(f.Arg(ir.ExprID(id), 0))); n != types.Unsized {
				length := c.m.AddConst(constant.Value{Type: types.I32, Lanes: []uint64{uint64(n)}})
				*e = ir.Expr{Kind: ir.Const, Type: types.I32, Imm: uint32(length), Pos: e.Pos}
			}
		case !e.Type.IsArray():
		case e.Kind == ir.GlobalRef:
			e.Type = c.m.Globals[e.Imm].Type
		case e.Kind == ir.LocalRef:
			e.Type = f.Locals[e.Imm].Type
		case e.Kind == ir.Member:
			e.Type = c.m.Types.Part(f.Type(f.Arg(ir.ExprID(id), 0)), int(e.Imm))
		}
	}
}
