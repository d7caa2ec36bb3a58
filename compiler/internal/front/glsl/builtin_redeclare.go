package glsl

import (
	"cmp"
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A redeclaration records the layout that a shader gave a built-in variable.
type redeclaration struct {
	builtin intrinsic.Builtin
	modes   ir.Modes
}

var (
	fragCoordRedeclaration = intrinsic.Gate{Desktop: 150, ES: 320, Extensions: []intrinsic.Extension{
		intrinsic.ARB_fragment_coord_conventions, intrinsic.EXT_shader_io_blocks, intrinsic.OES_shader_io_blocks}}
	fragDepthRedeclaration = intrinsic.Gate{Desktop: 420, Extensions: []intrinsic.Extension{
		intrinsic.ARB_conservative_depth, intrinsic.EXT_conservative_depth, intrinsic.AMD_conservative_depth}}
	positionRedeclaration = intrinsic.Gate{Extensions: []intrinsic.Extension{
		intrinsic.ARB_separate_shader_objects, intrinsic.EXT_separate_shader_objects}}
)

// redeclarationRule returns whether a variable may be redeclared, what that needs
// beyond the variable itself, and which layouts it may add.
func (c *checker) redeclarationRule(row *intrinsic.Variable) (bool, *intrinsic.Gate, ir.Modes) {
	switch row.Builtin {
	case intrinsic.FragCoord:
		return true, &fragCoordRedeclaration, ir.OriginUpperLeft | ir.PixelCenterInteger
	case intrinsic.FragDepth:
		return true, &fragDepthRedeclaration, ir.DepthGreater | ir.DepthLess | ir.DepthUnchanged
	case intrinsic.Position, intrinsic.PointSize:
		return !c.since(150, 320), &positionRedeclaration, 0
	case intrinsic.SampleMask, intrinsic.SampleMaskIn, intrinsic.FragStencilRef, intrinsic.Layer:
		return true, row.Gate, 0
	}
	return row.Length == intrinsic.Unsized && row.Builtin != intrinsic.FragData, row.Gate, 0
}

// redeclareBuiltin checks a global declaration of a gl_ name.
func (c *checker) redeclareBuiltin(v *variable) {
	text := c.text(v.name)
	rows := intrinsic.VariablesNamed(text)
	if len(rows) == 0 {
		if !c.refuseFixedFunction(text, v.pos) {
			c.checkName(v.name, v.pos)
		}
		c.declareGlobalSymbol(symbol{name: v.name, pos: v.pos})
		return
	}
	if c.options.SharedSource && !slices.ContainsFunc(rows, func(row intrinsic.Variable) bool { return c.env.InStage(row.Gate) }) {
		return
	}
	row := c.chooseVariable(rows, v.pos)
	if row == nil || !c.checkRedeclaration(v, row) {
		return
	}
	t := c.variableType(row)
	if row.Length == intrinsic.Unsized {
		t = v.typ
	}
	id := c.builtinGlobal(row.Builtin)
	if id == 0 {
		id = c.declareVariable(v.name, v.pos, row, t)
	} else if t.IsArray() && t != c.m.Globals[id].Type {
		c.resizeGlobal(id, t, v.pos)
	}
	mergeQualifiers(&c.m.Globals[id].Qualifiers, &v.q.Qualifiers)
	c.m.Entry.Modes |= v.q.modes
	c.builtins.redeclared = append(c.builtins.redeclared, redeclaration{row.Builtin, v.q.modes})
}

func (c *checker) checkRedeclaration(v *variable, row *intrinsic.Variable) bool {
	allowed, gate, modes := c.redeclarationRule(row)
	earlier := slices.IndexFunc(c.builtins.redeclared, func(r redeclaration) bool { return r.builtin == row.Builtin })
	switch {
	case !allowed:
		return c.refuse(v.pos, "'%s' cannot be redeclared", row.Name)
	case row.Block != intrinsic.NoBlock && row.Kind == intrinsic.Output && c.builtins.blocks[plainPerVertex] != 0:
		return c.refuse(v.pos, "'%s' cannot be redeclared on its own once gl_PerVertex is redeclared", row.Name)
	case !c.require(gate, v.pos, "redeclaring '"+row.Name+"'"):
		return false
	case v.space != variableSpace(row):
		return c.refuse(v.pos, "'%s' must be redeclared as '%s'", row.Name, variableSpace(row))
	case v.q.modes&^modes != 0:
		return c.refuse(v.pos, "this layout does not apply to '%s'", row.Name)
	case earlier >= 0 && c.builtins.redeclared[earlier].modes != v.q.modes:
		return c.refuse(v.pos, "every redeclaration of '%s' must have the same layout", row.Name)
	case earlier < 0 && row.Length == 0 && c.builtinGlobal(row.Builtin) != 0:
		return c.refuse(v.pos, "'%s' must be redeclared before it is used", row.Name)
	}
	return c.checkRedeclaredAs(row, v.typ, &v.q.Qualifiers, v.pos)
}

// checkRedeclaredAs holds a variable or member to its type, leaving it a choice of length where it has none.
func (c *checker) checkRedeclaredAs(row *intrinsic.Variable, t types.ID, q *types.Qualifiers, pos source.Pos) bool {
	tb, want := &c.m.Types, c.variableType(row)
	sizeIsFree := t.IsArray() && want.IsArray() && tb.Array(t).Elem == row.Type && (tb.Len(t) == 0 || tb.Len(want) == 0)
	switch {
	case t != want && !sizeIsFree:
		return c.refuse(pos, "'%s' must be redeclared as %s, not %s", row.Name, c.typeName(want), c.typeName(t))
	case q.Location.IsSet() || q.Component.IsSet() || q.Index.IsSet():
		return c.refuse(pos, "'%s' cannot have a location", row.Name)
	case q.Flags.Has(types.Patch | types.MemoryFlags):
		return c.refuse(pos, "this qualifier does not apply to '%s'", row.Name)
	}
	return true
}

// mergeQualifiers gives a built-in variable what its redeclaration may add.
func mergeQualifiers(to, from *types.Qualifiers) {
	to.Flags |= from.Flags & (types.Invariant | types.Precise)
	to.XfbBuffer, to.XfbOffset, to.XfbStride, to.Stream = from.XfbBuffer, from.XfbOffset, from.XfbStride, from.Stream
}

// A builtinBlock is a built-in interface block in the stages that name it alike.
type builtinBlock struct {
	name, instance string
	members        intrinsic.Block
	kind           intrinsic.VariableKind
	stages         stage.Set
}

// plainPerVertex is the block that has no instance name. Its members are globals of their own.
const plainPerVertex = 0

var builtinBlocks = [...]builtinBlock{
	{"gl_PerVertex", "", intrinsic.PerVertex, intrinsic.Output, 1<<stage.Vertex | 1<<stage.TessEval | 1<<stage.Geometry},
	{"gl_PerVertex", "gl_in", intrinsic.PerVertex, intrinsic.Input, 1<<stage.TessControl | 1<<stage.TessEval | 1<<stage.Geometry},
	{"gl_PerVertex", "gl_out", intrinsic.PerVertex, intrinsic.Output, 1 << stage.TessControl},
	{"gl_MeshPerVertexEXT", "gl_MeshVerticesEXT", intrinsic.PerVertex, intrinsic.Output, 1 << stage.Mesh},
	{"gl_MeshPerPrimitiveEXT", "gl_MeshPrimitivesEXT", intrinsic.PerPrimitive, intrinsic.Output, 1 << stage.Mesh},
}

func (b *builtinBlock) space() ir.Space {
	if b.kind == intrinsic.Input {
		return ir.Input
	}
	return ir.Output
}

// isLayered reports whether a variable is one that the extensions for layered rendering
// let a vertex or tessellation evaluation shader list in gl_PerVertex.
func isLayered(b *builtinBlock, row *intrinsic.Variable) bool {
	return b.instance == "" && row.Gate.Stages.Has(stage.Vertex) && (row.Builtin == intrinsic.Layer || row.Builtin == intrinsic.ViewportIndex)
}

// blockMember returns the declaration of a block's member in this stage, or nil.
func (c *checker) blockMember(b *builtinBlock, name string) *intrinsic.Variable {
	rows := intrinsic.VariablesNamed(name)
	for i := range rows {
		if row := &rows[i]; row.Kind == b.kind && c.env.InStage(row.Gate) && (row.Block == b.members || isLayered(b, row)) {
			return row
		}
	}
	return nil
}

// declareBuiltinArray declares gl_in or its like with every member, and reports whether name is one.
func (c *checker) declareBuiltinArray(name intern.ID, pos source.Pos) bool {
	i := slices.IndexFunc(builtinBlocks[:], func(b builtinBlock) bool { return b.instance == c.text(name) })
	if i < 0 {
		return false
	}
	b := &builtinBlocks[i]
	if c.env.Stage != stage.None && !c.inStage(b.stages) {
		c.stageErrorf(pos, "'%s' needs %s", b.instance, intrinsic.StageNames(b.stages))
		return true
	}
	var members []types.Member
	for _, member := range b.members.Members() {
		if row := c.blockMember(b, member); c.env.InVersion(row.Gate) {
			members = append(members, types.Member{Name: member, Type: c.variableType(row), Qualifiers: c.builtinQualifiers(row), Pos: pos})
		}
	}
	c.addBuiltinArray(b, name, pos, members, types.Unsized)
	return true
}

func (c *checker) addBuiltinArray(b *builtinBlock, name intern.ID, pos source.Pos, members []types.Member, length int) ir.GlobalID {
	t := c.m.Types.NewStruct(types.Struct{Name: b.name, Members: members, Block: true, Pos: pos})
	g := ir.Global{Name: b.instance, Type: c.m.Types.ArrayOf(t, length), Space: b.space(), Pos: pos}
	if b.members == intrinsic.PerPrimitive {
		g.Flags = types.PerPrimitive
	}
	id := c.addGlobal(g)
	c.builtins.globals = append(c.builtins.globals, id)
	c.declareGlobalSymbol(symbol{kind: globalSymbol, name: name, pos: pos, id: uint32(id)})
	return id
}

// redeclareBuiltinBlock checks the declaration of a block with a gl_ name.
func (c *checker) redeclareBuiltinBlock(declared *block) {
	i := c.findBuiltinBlock(declared)
	if i < 0 {
		return
	}
	b := &builtinBlocks[i]
	if !c.checkBlockRedeclaration(declared, b, c.builtins.blocks[i]) {
		return
	}
	members, ok := make([]types.Member, len(declared.members)), true
	for k, member := range declared.members {
		switch row := c.blockMember(b, member.Name); {
		case c.refuseFixedFunction(member.Name, member.Pos):
			ok = false
		case row == nil:
			ok = c.refuse(member.Pos, "%s has no member '%s'", b.name, member.Name)
		// As in glslc, listing a member of gl_MeshPerPrimitiveEXT needs no further extension.
		case b.members != intrinsic.PerPrimitive && !c.requireWord(row.Gate, member.Pos, member.Name):
			ok = false
		case !c.checkRedeclaredAs(row, member.Type, &member.Qualifiers, member.Pos):
			ok = false
		default:
			members[k] = types.Member{Name: member.Name, Type: member.Type, Qualifiers: c.builtinQualifiers(row), Pos: member.Pos}
			mergeQualifiers(&members[k].Qualifiers, &member.Qualifiers)
			if i == plainPerVertex { // there is no block to hold these
				members[k].XfbBuffer, members[k].Stream = cmp.Or(member.XfbBuffer, declared.q.XfbBuffer), cmp.Or(member.Stream, declared.q.Stream)
			}
		}
	}
	if !ok {
		return
	}
	c.builtins.blocks[i] = declared.pos
	if i != plainPerVertex {
		g := &c.m.Globals[c.addBuiltinArray(b, declared.instance, declared.pos, members, declared.length)]
		g.XfbBuffer, g.Stream = declared.q.XfbBuffer, declared.q.Stream
		return
	}
	for _, member := range members {
		id := c.declareVariable(c.stream.Names.Lookup(member.Name), member.Pos, c.blockMember(b, member.Name), member.Type)
		c.m.Globals[id].Qualifiers = member.Qualifiers
	}
}

// findBuiltinBlock returns the index of the block that a declaration means, or reports that there is none.
func (c *checker) findBuiltinBlock(declared *block) int {
	name, known := c.text(declared.name), false
	for i := range builtinBlocks {
		b := &builtinBlocks[i]
		known = known || b.name == name
		isMeant := c.inStage(b.stages) || c.env.Stage == stage.None && b.instance == c.text(declared.instance)
		if b.name == name && b.space() == declared.space && isMeant {
			return i
		}
	}
	if !known {
		c.checkName(declared.name, declared.pos)
	} else if !c.options.SharedSource {
		c.errorf(declared.pos, "a %s shader has no '%s %s' to redeclare", c.env.Stage, declared.space, name)
	}
	return -1
}

func (c *checker) checkBlockRedeclaration(declared *block, b *builtinBlock, earlier source.Pos) bool {
	isUsed := slices.ContainsFunc(c.builtins.globals, func(id ir.GlobalID) bool {
		g := &c.m.Globals[id]
		return g.Name == b.instance || b.instance == "" && g.Space == ir.Output && c.blockMember(b, g.Name) != nil
	})
	switch {
	case b.instance == "" && declared.instance != 0:
		return c.refuse(declared.pos, "'out %s' has no instance name in this stage", b.name)
	case b.instance != "" && (c.text(declared.instance) != b.instance || !declared.arrayed):
		return c.refuse(declared.pos, "'%s %s' must be redeclared with the instance name %s[]", b.space(), b.name, b.instance)
	case declared.q.Location.IsSet():
		return c.refuse(declared.pos, "%s cannot have a location", b.name)
	case earlier != 0:
		c.redeclared(declared.name, declared.pos, earlier)
		return false
	case isUsed:
		return c.refuse(declared.pos, "%s must be redeclared before any of its members is used", b.name)
	}
	return true
}
