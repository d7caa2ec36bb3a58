package glsl

import (
	"cmp"
	"math"
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/layout"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A block is an interface block as declared.
type block struct {
	name, instance intern.ID
	pos            source.Pos
	space          ir.Space
	q              *qualifiers
	members        []types.Member
	arrayed        bool
	length         int // of a built-in block's array; zero if it has no size

	defaults blockDefaults
}

// inheritedFlags pass from a block to its members.
const inheritedFlags = types.Flat | types.NoPerspective | types.Centroid | types.PerSample | types.Patch | types.PerPrimitive |
	types.PerVertex | types.Invariant | types.Precise | types.MemoryFlags

func (c *checker) blockDeclaration(n *syntax.Node) {
	q := new(qualifiers)
	c.readQualifiers(q, n.B)
	b := &block{name: n.Name, instance: c.node(n.C).Name, pos: n.Pos, q: q, arrayed: c.node(n.C).A != 0}
	ok := c.checkBlockQualifiers(b)
	var t types.ID
	if q.reference && ok {
		t = c.pointerType(b.name, b.pos).Pointee()
	}
	if c.inBuiltinBlock = c.isBuiltinName(n.Name); c.inBuiltinBlock || q.reference {
		c.forbid(q, decorateKeyword, "this kind of block")
	}
	var membersOK bool
	b.members, membersOK = c.members(n.A,
		func(q *qualifiers) { c.checkMemberQualifiers(b, q) },
		func(_ *qualifiers, m *types.Member) bool { return c.checkMember(b, m) })
	c.inBuiltinBlock = false
	if c.node(n.C).B != 0 {
		c.errorf(c.node(n.C).Pos, "a block cannot have an initializer")
	}
	id := ir.GlobalID(0)
	switch {
	case !ok || !membersOK:
	case c.isBuiltinName(n.Name):
		if array := c.withDimensions(types.F32, c.node(n.C).A); array != types.Invalid {
			if b.length = c.m.Types.Len(array); c.m.Types.Part(array, 0).IsArray() {
				c.errorf(n.Pos, "'%s' cannot be an array of arrays", c.text(n.Name))
			}
			c.placeFeedback(b)
			c.redeclareBuiltinBlock(b)
			c.recordPerVertex(b)
		}
		return
	case q.reference:
		if c.defineBlock(b, t) != types.Invalid && n.C != 0 { // then it is also a buffer of that layout
			b.members, q.reference = slices.Clone(b.members), false
			c.bindNamedReference(b, n)
			c.declareBlockContents(b, n, c.addBlock(b, n), true)
		}
		return
	default:
		id = c.addBlock(b, n)
		c.decorateRaw(q, id)
	}
	if q.reference && t != types.Invalid {
		c.lookup(b.name).kind = invalidSymbol
	} else if !c.isBuiltinName(n.Name) {
		c.declareBlockName(b)
		c.declareBlockContents(b, n, id, ok)
	}
}

// recordPerVertex notes which members a redeclared gl_PerVertex has, since OpenGL wants stages to agree on them.
func (c *checker) recordPerVertex(b *block) {
	if c.text(b.name) != "gl_PerVertex" || b.space != ir.Input && b.space != ir.Output {
		return
	}
	for _, m := range b.members {
		if i := slices.Index([]string{"gl_Position", "gl_PointSize", "gl_ClipDistance", "gl_CullDistance"}, m.Name); i >= 0 {
			length := 0
			if m.Type.IsArray() {
				length = c.m.Types.Len(m.Type)
			}
			c.m.Entry.PerVertex[b.space-ir.Input][i] = types.Num(length)
		}
	}
}

// checkBlockQualifiers works out b's space and defaults, and reports whether the stage can have it.
func (c *checker) checkBlockQualifiers(b *block) bool {
	q := b.q
	if q.storage == syntax.KwUniform {
		c.overlookMemoryKeywords(q)
	}
	if c.env.Vulkan { // glslc gives it no meaning
		q.keywords, q.Precision = q.keywords&^precisionKeywords, 0
	}
	b.space = c.checkGlobalQualifiers(q, types.Void)
	c.forbid(q, precisionKeywords|subroutineKeyword|nonUniformKeyword, "a block")
	c.applyLayouts(q, siteOf(b.space, blockShift))
	if b.space == ir.Shared && (q.space != 0 || q.reference) {
		c.errorf(b.pos, "a shared block can only have layouts that place its members")
		return false
	}
	b.space = cmp.Or(q.space, b.space)
	switch b.space {
	case ir.Shared:
		c.require(&sharedBlocks, b.pos, "a shared block")
		c.forbid(q, setOf(syntax.KwReadOnly)|setOf(syntax.KwWriteOnly), "a shared block")
		b.defaults = q.over(c.sharedDefaults)
		b.defaults.packing = cmp.Or(b.defaults.packing, types.Std430)
	case ir.Private, ir.Constant:
		c.errorf(b.pos, "a block must be uniform, buffer, in or out")
		return false
	case ir.Uniform:
		c.require(&uniformBlocks, b.pos, "a uniform block")
		if b.instance != 0 && !c.env.Vulkan {
			c.require(&since150, b.pos, "an instance name on a block")
		}
		c.checkUniformPacking(q, b.pos)
		b.defaults = q.over(c.uniformDefaults)
		b.defaults.packing = cmp.Or(b.defaults.packing, types.Std140)
	case ir.PushConstant:
		b.defaults = q.over(blockDefaults{packing: types.Std430, rowMajor: c.uniformDefaults.rowMajor})
	case ir.ShaderRecord:
		b.defaults = q.over(blockDefaults{packing: types.Std430, rowMajor: c.bufferDefaults.rowMajor})
	case ir.Storage:
		b.defaults = q.over(c.bufferDefaults)
		b.defaults.packing = cmp.Or(b.defaults.packing, types.Std430)
	case ir.Input, ir.Output:
		c.requireInOpenGL(&stageBlocks, b.pos, "an input or output block")
		c.forbid(q, setOf(syntax.KwAttribute)|setOf(syntax.KwVarying), "a block")
		if c.env.Stage == stage.Vertex && b.space == ir.Input || c.env.Stage == stage.Fragment && b.space == ir.Output {
			c.errorf(b.pos, "%s cannot have %s", intrinsic.StageNames(1<<c.env.Stage), siteOf(b.space, blockShift))
			return false
		}
	}
	if pos := q.layoutPos(referenceAlignLayout, 0); pos != 0 && !q.reference {
		c.errorf(pos, "'buffer_reference_align' needs 'buffer_reference'")
	}
	return c.stageHas(b.space, b.pos)
}

func (c *checker) checkUniformPacking(q *qualifiers, pos source.Pos) {
	if q.packing == types.Std430 {
		c.require(&scalarLayout, q.layoutPos(packingLayout, pos), "std430 on a uniform block")
	}
}

// checkMemberQualifiers checks those of a member of b, and adds what it inherits.
func (c *checker) checkMemberQualifiers(b *block, q *qualifiers) {
	if b.q.storage == syntax.KwUniform {
		c.overlookMemoryKeywords(q)
	}
	at := siteOf(b.space, memberShift)
	allowed := layoutKeyword | precisionKeywords | preciseKeyword
	if b.q.storage != 0 {
		allowed |= setOf(b.q.storage)
	}
	switch at {
	case inMember, outMember:
		allowed |= varyingKeywords
	case bufferMember:
		allowed |= memoryKeywords
	}
	c.forbid(q, ^allowed, at.String())
	if at == inMember || at == outMember {
		c.checkVaryingKeywords(q, b.space)
	}
	c.applyLayouts(q, at)
	inherited := b.q.Flags & inheritedFlags
	if q.has(interpolationKeywords) {
		inherited &^= types.Flat | types.NoPerspective
	}
	q.Flags |= inherited
	if q.over(b.defaults).rowMajor {
		q.Flags |= types.RowMajor
	}
	q.Align = cmp.Or(q.Align, b.q.Align)
	if (q.Offset.IsSet() || q.Align.IsSet()) && !b.defaults.explicit && !c.env.Vulkan {
		c.errorf(q.layoutPos(offsetLayout, q.layoutPos(alignLayout, b.pos)), "'offset' and 'align' need a block that is std140 or std430")
	}
}

func (c *checker) checkMember(b *block, m *types.Member) bool {
	if c.m.Types.HasOpaque(m.Type) {
		c.errorf(m.Pos, "'%s' cannot be in a block, since its type, %s, is opaque", m.Name, c.typeName(m.Type))
		return false
	}
	if m.Flags.Has(types.RowMajor) && !c.m.Types.Contains(m.Type, types.ID.IsMatrix) {
		m.Flags &^= types.RowMajor
	}
	if (b.space == ir.Input || b.space == ir.Output) && !c.inBuiltinBlock {
		q := m.Qualifiers
		q.Location = cmp.Or(q.Location, b.q.Location)
		if !c.checkVaryingType(m.Type, &q, b.space, m.Name, m.Pos) {
			return false
		}
	}
	return c.hasSizedElements(m.Type, m.Name, m.Pos) && c.checkWideStorage(m.Type, b.space, m.Name, m.Pos)
}

// defineBlock gives block type t its members, and returns it or Invalid.
func (c *checker) defineBlock(b *block, t types.ID) types.ID {
	if t == types.Invalid || !t.IsStruct() {
		return types.Invalid
	}
	inBuffer := b.space == ir.Storage || b.space == ir.ShaderRecord
	for i := range b.members {
		m := &b.members[i]
		if last := i == len(b.members)-1; c.isUnsized(m.Type) && (!inBuffer || !last) {
			if c.env.ES || b.q.reference {
				c.errorf(m.Pos, "the array '%s' needs a size: only the last member of a buffer block can do without", m.Name)
				return types.Invalid
			}
		}
	}
	s := c.m.Types.Struct(t)
	s.Block, s.Packing, s.Pos = true, b.defaults.packing, b.pos
	if b.q.reference {
		s.PointerAlign = cmp.Or(b.q.pointerAlign, 16)
	}
	if t = c.setMembers(t, b.members); t != types.Invalid && b.defaults.packing != types.NoPacking {
		c.checkOffsets(b, t)
	}
	return t
}

// checkOffsets checks the members that are placed by hand.
func (c *checker) checkOffsets(b *block, t types.ID) {
	if !slices.ContainsFunc(b.members, func(m types.Member) bool { return m.Offset.IsSet() || m.Align.IsSet() }) && c.facts(t).lanes < 1<<24 {
		return
	}
	placed := layout.New(&c.m.Types).Block(t)
	if placed.Size > math.MaxInt32 {
		c.errorf(b.pos, "the block '%s' is larger than 2 GiB", c.text(b.name))
		return
	}
	spans := make([]span, len(b.members))
	for i, field := range placed.Fields {
		m := &b.members[i]
		spans[i] = span{field.Offset, field.Offset + field.Size, m.Name, m.Pos}
		if c.isUnsized(m.Type) && i == len(spans)-1 {
			spans[i].end = math.MaxInt
		} else if (m.Type.IsArray() && !c.m.Types.IsWide(m.Type) || m.Type.IsStruct()) && b.defaults.packing != types.ScalarPacking {
			spans[i].end = layout.RoundUp(spans[i].end, field.Align)
		}
		switch {
		case m.Offset.Int()%field.Align != 0:
			c.errorf(m.Pos, "the offset of '%s' must be a multiple of %d, its alignment in %s", m.Name, field.Align, b.defaults.packing)
			return
		case i > 0 && !c.env.Vulkan && field.Offset < spans[i-1].first:
			c.errorf(m.Pos, "the offset of '%s' comes before that of the member above it", m.Name)
			return
		}
	}
	c.checkOverlaps(spans, "byte")
}

// addBlock adds the variable of a block, or returns zero.
func (c *checker) addBlock(b *block, n *syntax.Node) ir.GlobalID {
	name := c.text(b.name)
	g := ir.Global{Name: c.text(b.instance), Space: b.space, Pos: b.pos}
	if b.space == ir.Output {
		c.placeFeedback(b)
	}
	g.Qualifiers = b.q.Qualifiers
	g.Flags &= types.InHeap | types.Patch | types.PerPrimitive | types.PerVertex | types.MemoryFlags
	g.Align = 0
	common := types.Patch | types.PerPrimitive | types.PerVertex
	for i := range b.members {
		common &= b.members[i].Flags
	}
	g.Flags |= common
	g.Type = c.withDimensions(c.defineBlock(b, c.newStruct(types.Struct{Name: name})), c.node(n.C).A)
	if g.Type == types.Invalid || !c.hasSizedElements(g.Type, g.Name, b.pos) || !c.mayBeUnsized(&g) {
		return 0
	}
	switch b.space {
	case ir.Input, ir.Output:
		if c.perVertexType(&g, cmp.Or(g.Name, name)) == types.Invalid {
			return 0
		}
		c.locateMembers(b, &g)
	case ir.Uniform, ir.Storage:
		c.checkBinding(&g, b.q, name)
	case ir.PushConstant, ir.ShaderRecord, ir.Shared:
		if g.Set.IsSet() || g.Binding.IsSet() || g.Flags.Has(types.InHeap) || g.Type.IsArray() {
			c.errorf(b.pos, "a '%s' block cannot have a set or a binding, or be an array", b.space)
		}
	}
	c.checkSingleton(b.space, b.pos)
	return c.addGlobal(g)
}

// locateMembers gives every member of a block a location if any has one.
func (c *checker) locateMembers(b *block, g *ir.Global) {
	located := 0
	for i := range b.members {
		if b.members[i].Location.IsSet() || b.members[i].Component.IsSet() {
			located++
		}
	}
	switch {
	case located == 0:
		if !g.Location.IsSet() && !b.q.isSpoiled() {
			c.missingLocation(c.text(b.name), b.pos)
		}
	case located < len(b.members) && !g.Location.IsSet():
		c.errorf(b.pos, "either '%s' or each of its members needs a location", c.text(b.name))
	case c.perVertexType(g, "").IsArray():
		c.errorf(b.pos, "the members of an array of blocks cannot have locations of their own")
	default:
		next := g.Location.Int()
		for i := range b.members {
			m := &b.members[i]
			m.Location = cmp.Or(m.Location, types.Num(min(next, math.MaxInt32)))
			next = m.Location.Int() + max(layout.Locations(&c.m.Types, m.Type), 1)
		}
		g.Location = 0
	}
}

// declareBlockName reserves b's name, which blocks of other spaces may share.
func (c *checker) declareBlockName(b *block) {
	if sym := c.lookup(b.name); sym != nil && sym.kind == blockSymbol && sym.id>>b.space&1 == 0 {
		sym.id |= 1 << b.space
	} else {
		c.declare(symbol{kind: blockSymbol, name: b.name, pos: b.pos, id: 1 << b.space})
	}
}

// declareBlockContents declares the instance or the members of a block, whose variable is id or, after an error, zero.
func (c *checker) declareBlockContents(b *block, n *syntax.Node, id ir.GlobalID, inStage bool) {
	declare := func(kind symbolKind, d *syntax.Node, member int) {
		sym := symbol{name: d.Name, pos: d.Pos}
		if id != 0 {
			sym.kind, sym.id, sym.member = kind, uint32(id), uint32(member)
		} else if !inStage && spaceStages[b.space] != 0 {
			sym = c.misfit(sym, b.space)
		}
		c.declare(sym)
	}
	if n.C != 0 {
		declare(globalSymbol, c.node(n.C), 0)
		return
	}
	member := 0
	c.eachMember(n.A, func(d *syntax.Node) {
		declare(memberSymbol, d, member)
		member++
	})
}
