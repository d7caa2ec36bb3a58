package glsl

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A variable is one declarator, with what its declaration says of it.
type variable struct {
	name  intern.ID
	pos   source.Pos
	typ   types.ID
	space ir.Space
	q     *qualifiers
}

func (c *checker) globalDeclaration(id syntax.ID) {
	n := c.node(id)
	c.settings, c.b.Pos = c.settings[:0], n.Pos
	switch n.Kind {
	case syntax.Variables:
		c.globalVariables(n)
	case syntax.Block:
		c.blockDeclaration(n)
	case syntax.Precision:
		c.precisionStatement(n)
	case syntax.Prototype, syntax.Function:
		c.functionDeclaration(n)
	}
}

// spaceOf returns where a global with the given qualifiers lives.
func (c *checker) spaceOf(q *qualifiers) ir.Space {
	switch {
	case q.storage == syntax.KwVarying && c.env.Stage == stage.Fragment:
		return ir.Input
	case q.storage == 0 && q.has(constKeyword):
		return ir.Constant
	}
	return storageSpaces[q.storage]
}

var storageSpaces = [syntax.KeywordCount]ir.Space{
	syntax.KwIn: ir.Input, syntax.KwAttribute: ir.Input, syntax.KwOut: ir.Output, syntax.KwVarying: ir.Output,
	syntax.KwUniform: ir.Uniform, syntax.KwBuffer: ir.Storage, syntax.KwShared: ir.Shared, syntax.KwTaskPayload: ir.TaskPayload,
	syntax.KwRayPayload: ir.RayPayload, syntax.KwRayPayloadIn: ir.IncomingRayPayload, syntax.KwHitAttribute: ir.HitAttribute,
	syntax.KwCallableData: ir.CallableData, syntax.KwCallableDataIn: ir.IncomingCallableData,
	syntax.KwHitObjectAttribute: ir.HitObjectAttribute, syntax.KwTileImage: ir.TileImage,
}

func (c *checker) globalVariables(n *syntax.Node) {
	q := &c.qualifiers
	*q = qualifiers{}
	c.readQualifiers(q, n.B)
	switch {
	case n.A == 0 && n.C == 0 && q.keywords == executionModeKeyword:
		c.rawExecutionMode(c.node(n.B))
		return
	case n.A == 0 && n.C == 0:
		c.defaultLayouts(q, n.Pos)
		return
	case n.A == 0:
		c.requalify(q, n.C)
		return
	}
	base := c.declaredType(n.A)
	space := c.checkGlobalQualifiers(q, base)
	if n.C == 0 || space == ir.Constant {
		c.forbid(q, decorateKeyword, "what is not a variable")
	}
	if n.C == 0 {
		c.precision(q, base, n.Pos)
	}
	c.applyLayouts(q, siteOf(space, 0))
	if n.C == 0 && base == types.AtomicCounter {
		c.placeCounter(&q.Qualifiers, 0, n.Pos)
	}
	for id := n.C; id != 0; id = c.node(id).Next {
		d := c.node(id)
		v := &c.variable
		*v = variable{name: d.Name, pos: d.Pos, typ: c.declaratorType(base, d), space: space, q: q}
		if c.isBuiltinName(d.Name) {
			c.forbid(q, decorateKeyword, "a built-in variable")
			if d.B != 0 {
				c.errorf(d.Pos, "'%s' cannot have an initializer", c.text(d.Name))
			} else if v.typ != types.Invalid {
				c.redeclareBuiltin(v)
			}
			continue
		}
		x := c.initialValue(v, d.B)
		if !c.redeclareArray(v, x) {
			c.declare(c.globalVariable(v, x, d.B != 0))
		}
	}
}

// checkGlobalQualifiers checks the keywords of a global variable or block, and returns its space.
func (c *checker) checkGlobalQualifiers(q *qualifiers, t types.ID) ir.Space {
	space := c.spaceOf(q)
	if q.keywords == 0 {
		return space
	}
	c.forbid(q, instructionKeyword|executionModeKeyword|byReferenceKeyword|literalKeyword, "a global variable")
	if q.storage == syntax.KwInout {
		c.forbid(q, directionKeywords, "a global variable in both directions")
	}
	if q.storage != 0 {
		c.forbid(q, constKeyword, "a variable that is '"+space.String()+"'")
	}
	if space == ir.Input || space == ir.Output {
		c.checkVaryingKeywords(q, space)
	} else {
		c.forbid(q, varyingKeywords, "something that is neither an input nor an output")
	}
	if space != ir.Private && space != ir.Input {
		c.forbid(q, nonUniformKeyword, "a variable that is '"+space.String()+"'")
	}
	if space != ir.Uniform {
		c.forbid(q, subroutineKeyword, "a variable that is not uniform")
	}
	if space != ir.Storage && space != ir.Shared && space != ir.TaskPayload && space != ir.Input {
		c.checkMemoryKeywords(q, t)
	} else if space == ir.Input {
		c.forbid(q, memoryKeywords&^setOf(syntax.KwVolatile), "an input")
	}
	return space
}

// checkMemoryKeywords refuses memory qualifiers on what is not an image, a tensor or a pointer.
func (c *checker) checkMemoryKeywords(q *qualifiers, t types.ID) {
	if !q.has(memoryKeywords) || t == types.Invalid {
		return
	}
	if c.env.Vulkan && q.keywords&memoryKeywords == setOf(syntax.KwNonPrivate) && c.m.Types.Innermost(t).IsImage() {
		return
	}
	if t = c.m.Types.Innermost(t); !t.IsPointer() && !t.IsTensor() && (!t.IsImage() || t.Image().Class != types.StorageImage) {
		c.forbid(q, memoryKeywords, "what is neither an image nor a buffer")
	}
}

// initialValue checks v's initializer, if it has one, and lets it complete v's type.
func (c *checker) initialValue(v *variable, init syntax.ID) operand {
	if init == 0 {
		return operand{}
	}
	if v.typ.IsArray() {
		c.require(&since120, v.pos, "initializing an array")
	}
	if v.typ.InTable() || !v.typ.IsNumeric() {
		if c.m.Types.HasOpaque(v.typ) {
			c.errorf(v.pos, "'%s' cannot have an initializer: its type, %s, is opaque", c.text(v.name), c.typeName(v.typ))
			return operand{}
		}
	}
	x := c.initializerOf(v.typ, init, v.name)
	if x.valid() {
		v.typ = x.typ
	} else if c.m.Types.Elements(v.typ) == 0 {
		v.typ = types.Invalid
	}
	return x
}

// globalVariable adds v to the module and returns its symbol.
func (c *checker) globalVariable(v *variable, x operand, initialized bool) symbol {
	sym := symbol{name: v.name, pos: v.pos}
	g := ir.Global{Name: c.text(v.name), Type: v.typ, Space: v.space, Qualifiers: v.q.Qualifiers, Pos: v.pos}
	g.Precision = c.precision(v.q, v.typ, v.pos)
	if v.typ == types.Invalid || !c.hasSizedElements(v.typ, g.Name, v.pos) {
		return sym
	}
	if !c.stageHas(v.space, v.pos) {
		return c.misfit(sym, v.space)
	}
	if pos := v.q.layoutPos(modeLayout, 0); pos != 0 {
		c.errorf(pos, "this layout belongs on a redeclaration of gl_FragCoord or gl_FragDepth, not on '%s'", g.Name)
	}
	var id ir.GlobalID
	if v.space == ir.Constant {
		id = c.namedConstant(g, x, initialized)
	} else if c.checkGlobalType(&g, v.q) {
		id = c.addGlobal(g)
		c.decorateRaw(v.q, id)
		if x.valid() {
			c.initializeGlobal(id, x)
		}
	}
	if id != 0 {
		sym.kind, sym.id = globalSymbol, uint32(id)
	}
	return sym
}

// misfit returns the symbol of a variable that the stage cannot have.
func (c *checker) misfit(sym symbol, space ir.Space) symbol {
	if c.options.SharedSource {
		sym.kind, sym.id = misfitSymbol, uint32(space)
	}
	return sym
}

func (c *checker) namedConstant(g ir.Global, x operand, initialized bool) ir.GlobalID {
	switch {
	case !initialized:
		c.errorf(g.Pos, "the constant '%s' needs a value", g.Name)
	case !x.valid():
	case x.constness == runTime:
		c.errorf(x.pos, "the value of '%s' must be a constant expression", g.Name)
	case g.ConstantID.IsSet():
		return c.addSpecialization(g, x)
	default:
		return c.addConstant(g, x)
	}
	return 0
}

// checkGlobalType checks that g's space can hold its type, and completes its layouts.
func (c *checker) checkGlobalType(g *ir.Global, q *qualifiers) bool {
	tb := &c.m.Types
	switch {
	case !c.checkWideStorage(g.Type, g.Space, g.Name, g.Pos):
		return false
	case g.Space == ir.Storage:
		c.errorf(g.Pos, "'%s' must be a member of a buffer block", g.Name)
		return false
	case g.Space == ir.TileImage || tb.Contains(g.Type, types.ID.IsAttachment):
		return c.checkTileImage(g, q)
	case g.Space == ir.Uniform:
		return c.checkUniform(g, q) && c.mayBeUnsized(g)
	case tb.HasOpaque(g.Type) && (g.Space != ir.Private || tb.Innermost(g.Type).Kind() != types.KindRayQuery):
		c.errorf(g.Pos, "'%s' must be uniform, since its type, %s, is opaque", g.Name, c.typeName(g.Type))
		return false
	case g.Space == ir.Input || g.Space == ir.Output:
		return c.checkVarying(g, q) && c.mayBeUnsized(g)
	case g.Space == ir.Private || g.Space == ir.Shared:
		return c.mayBeUnsized(g)
	}
	c.checkSingleton(g.Space, g.Pos)
	return c.isSized(g.Type, g.Name, g.Pos)
}

// mayBeUnsized refuses an implicitly sized array in ESSL, which has them only where the stage gives the size.
func (c *checker) mayBeUnsized(g *ir.Global) bool {
	descriptors := c.env.Vulkan && (g.Space == ir.Uniform || g.Space == ir.Storage)
	return !c.env.ES || descriptors || c.env.Stage == stage.None || c.m.IsArrayed(g) || c.isSized(g.Type, g.Name, g.Pos)
}

// checkSingleton refuses a second variable in a space that holds one.
func (c *checker) checkSingleton(space ir.Space, pos source.Pos) {
	switch space {
	case ir.PushConstant, ir.TaskPayload, ir.IncomingRayPayload, ir.IncomingCallableData, ir.HitAttribute, ir.ShaderRecord:
		if earlier := c.singletons[space]; earlier != 0 && c.env.Stage != stage.None {
			c.diags.Errorf(pos, "a stage can have only one '%s' declaration", space).Notef(earlier, "the first is here")
		}
		c.singletons[space] = pos
	}
}

func (c *checker) initializeGlobal(id ir.GlobalID, x operand) {
	g := &c.m.Globals[id]
	_, known := c.b.Constant(x.expr)
	switch {
	case g.Space == ir.Uniform && c.require(&desktop120, x.pos, "a uniform's initializer"):
		if x.constness != compileTime {
			c.errorf(x.pos, "the initializer of the uniform '%s' must be a constant expression", g.Name)
			return
		}
	case g.Space == ir.Uniform:
		return
	case g.Space == ir.Shared && c.nullInitialized:
	case g.Space != ir.Private:
		c.errorf(x.pos, "a variable that is '%s' cannot have an initializer", g.Space)
		return
	case x.constness == runTime && !c.allowsComputedGlobal(g, x.pos):
		return
	case !known:
		c.b.Pos = g.Pos
		c.b.Store(c.b.Global(id), x.expr)
		return
	}
	g.Init = c.keepInitializer(x.expr)
}

// allowsComputedGlobal applies ESSL's rule that a global's initializer is constant. WebGL 1 only warns, and shaders rely on that.
func (c *checker) allowsComputedGlobal(g *ir.Global, pos source.Pos) bool {
	const rule = "in ESSL, the initializer of the global '%s' must be a constant expression"
	switch {
	case !c.env.ES || c.env.Enabled.Has(intrinsic.EXT_shader_non_constant_global_initializers):
	case c.env.Version == 100:
		c.diags.Warnf(pos, rule, g.Name)
	default:
		return c.refuse(pos, rule, g.Name)
	}
	return true
}

// requalify checks a declaration that has names but no type, such as "invariant gl_Position;".
func (c *checker) requalify(q *qualifiers, first syntax.ID) {
	if q.storage == syntax.KwBuffer && q.has(layoutKeyword) && c.scopeDepth == 0 {
		c.declarePointerAhead(q, c.node(first))
		return
	}
	for id := first; id != 0; id = c.node(id).Next {
		d := c.node(id)
		if q.keywords == layoutKeyword && c.scopeDepth == 0 && c.isBuiltinName(d.Name) {
			c.specializeBuiltin(q, c.resolve(d.Name, d.Pos), d.Pos)
			continue
		}
		if q.has(^(invariantKeyword | preciseKeyword)) || d.A != 0 || d.B != 0 {
			if sym := c.lookup(d.Name); sym == nil || sym.kind != typeSymbol {
				c.errorf(d.Pos, "'%s' needs a type; only invariant and precise can be added to an earlier declaration", c.text(d.Name))
				c.declareGlobalSymbol(symbol{name: d.Name})
			}
			return
		}
		c.addQualifiers(c.resolve(d.Name, d.Pos), q, d.Pos)
	}
}

func (c *checker) addQualifiers(sym *symbol, q *qualifiers, pos source.Pos) {
	var flags *types.Flags
	space := ir.Private
	switch sym.kind {
	case invalidSymbol, misfitSymbol:
		return
	case localSymbol:
		flags = &c.b.F.Locals[sym.id].Flags
	case globalSymbol:
		flags, space = &c.m.Globals[sym.id].Flags, c.m.Globals[sym.id].Space
	case memberSymbol:
		flags, space = &c.m.Types.Struct(c.m.Globals[sym.id].Type).Members[sym.member].Flags, c.m.Globals[sym.id].Space
	default:
		c.errorf(pos, "'%s' is not a variable", c.text(sym.name))
		return
	}
	switch invariant := q.has(invariantKeyword); {
	case sym.depth != c.scopeDepth && (invariant || !c.env.Vulkan):
		c.errorf(pos, "'%s' can only be qualified in the scope that declares it", c.text(sym.name))
	case invariant && space != ir.Output && (space != ir.Input || !c.allowsInvariantInput()):
		c.errorf(pos, "'%s' cannot be invariant, since it is not an output", c.text(sym.name))
	case sym.used && (invariant || !c.env.Vulkan):
		c.errorf(pos, "'%s' was already used, so it is too late to qualify it", c.text(sym.name))
	default:
		*flags |= q.Flags
	}
}

// localVariables checks a declaration in a function. With hoist, its locals are declared before the enclosing switch.
func (c *checker) localVariables(n *syntax.Node, hoist bool) {
	q := &c.qualifiers
	*q = qualifiers{}
	if n.B != 0 {
		c.settings = c.settings[:0]
		c.readQualifiers(q, n.B)
		if n.A == 0 && n.C != 0 {
			c.requalify(q, n.C)
			return
		}
		c.forbid(q, ^(constKeyword | precisionKeywords | preciseKeyword | nonUniformKeyword | memoryKeywords), "a local variable")
		if n.A == 0 {
			return
		}
	}
	base := c.declaredType(n.A)
	if !c.m.Types.Innermost(base).IsPointer() {
		c.overlookMemoryKeywords(q)
	}
	c.checkMemoryKeywords(q, base)
	for id := n.C; id != 0; id = c.node(id).Next {
		d := c.node(id)
		v := variable{name: d.Name, pos: d.Pos, typ: c.declaratorType(base, d), q: q}
		x := c.initialValue(&v, d.B)
		if !c.redeclareArray(&v, x) {
			c.declare(c.localVariable(&v, x, d.B != 0, hoist))
		}
	}
}

func (c *checker) localVariable(v *variable, x operand, initialized, hoist bool) symbol {
	sym := symbol{name: v.name, pos: v.pos, readOnly: v.q.has(constKeyword)}
	local := ir.Local{Name: c.text(v.name), Type: v.typ, Flags: v.q.Flags, Precision: c.precision(v.q, v.typ, v.pos), Pos: v.pos}
	if !v.typ.IsNumeric() && !c.checkLocalType(&local) {
		return sym
	}
	if sym.readOnly && (x.constness != runTime || !x.valid() || !c.env.Vulkan && !c.env.InVersion(&pack420)) {
		g := ir.Global{Name: local.Name, Type: v.typ, Qualifiers: types.Qualifiers{Precision: local.Precision}, Pos: v.pos}
		if id := c.namedConstant(g, x, initialized); id != 0 {
			sym.kind, sym.id = globalSymbol, uint32(id)
		}
		return sym
	}
	id := c.b.F.AddLocal(local)
	if c.isUnsized(v.typ) {
		c.unsizedLocals = append(c.unsizedLocals, arrayKey{function: c.current, index: uint32(id)})
	}
	c.b.Pos = v.pos
	if !hoist {
		c.b.Declare(id, x.expr)
	} else if c.hoisted = append(c.hoisted, id); x.valid() {
		c.b.Store(c.b.Local(id), x.expr)
	}
	sym.kind, sym.id = localSymbol, uint32(id)
	return sym
}

func (c *checker) checkLocalType(local *ir.Local) bool {
	switch t := local.Type; {
	case t == types.Invalid:
		return false
	case c.m.Types.HasOpaque(t) && c.m.Types.Innermost(t).Kind() != types.KindRayQuery:
		c.errorf(local.Pos, "'%s' cannot be a local variable, since its type, %s, is opaque", local.Name, c.typeName(t))
		return false
	case c.env.ES:
		return c.isSized(t, local.Name, local.Pos)
	}
	return c.hasSizedElements(local.Type, local.Name, local.Pos)
}
