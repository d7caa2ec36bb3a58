package glsl

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// qualifiers are those of one declaration. Reading them fills in what the
// keywords say; applyLayouts adds the layouts, once it is known what is declared.
type qualifiers struct {
	types.Qualifiers
	first    syntax.ID // the list as written
	keywords keywordSet
	storage  syntax.Keyword // other than const; zero for none
	settings []setting      // in checker.settings

	modes        ir.Modes // of a redeclared built-in variable
	packing      types.Packing
	columnMajor  bool
	space        ir.Space // PushConstant or ShaderRecord, if a layout says so
	reference    bool     // buffer_reference
	pointerAlign uint32
}

// A keywordSet is a set of qualifier keywords.
type keywordSet uint64

const (
	layoutKeyword        keywordSet = 1
	subroutineKeyword    keywordSet = 1 << (syntax.KwSubroutine - syntax.KwLayout)
	instructionKeyword   keywordSet = 1 << (syntax.KwSPIRVInstruction - syntax.KwLayout)
	executionModeKeyword keywordSet = 1 << (syntax.KwSPIRVExecutionMode - syntax.KwLayout)
	decorateKeyword      keywordSet = 1 << (syntax.KwSPIRVDecorate - syntax.KwLayout)
	byReferenceKeyword   keywordSet = 1 << (syntax.KwSPIRVByReference - syntax.KwLayout)
	literalKeyword       keywordSet = 1 << (syntax.KwSPIRVLiteral - syntax.KwLayout)
	constKeyword         keywordSet = 1 << (syntax.KwConst - syntax.KwLayout)
	invariantKeyword     keywordSet = 1 << (syntax.KwInvariant - syntax.KwLayout)
	preciseKeyword       keywordSet = 1 << (syntax.KwPrecise - syntax.KwLayout)
	nonUniformKeyword    keywordSet = 1 << (syntax.KwNonUniform - syntax.KwLayout)
	patchKeyword         keywordSet = 1 << (syntax.KwPatch - syntax.KwLayout)
	perVertexKeyword     keywordSet = 1 << (syntax.KwPerVertex - syntax.KwLayout)
	perPrimitiveKeyword  keywordSet = 1 << (syntax.KwPerPrimitive - syntax.KwLayout)

	directionKeywords     keywordSet = 1<<(syntax.KwAttribute-syntax.KwLayout) - 1<<(syntax.KwIn-syntax.KwLayout)
	storageKeywords       keywordSet = 1<<(syntax.KwLowp-syntax.KwLayout) - 1<<(syntax.KwIn-syntax.KwLayout)
	precisionKeywords     keywordSet = 1<<(syntax.KwSmooth-syntax.KwLayout) - 1<<(syntax.KwLowp-syntax.KwLayout)
	interpolationKeywords keywordSet = 1<<(syntax.KwCentroid-syntax.KwLayout) - 1<<(syntax.KwSmooth-syntax.KwLayout)
	auxiliaryKeywords     keywordSet = 1<<(syntax.KwPerPrimitive-syntax.KwLayout) - 1<<(syntax.KwCentroid-syntax.KwLayout)
	memoryKeywords        keywordSet = 1<<(syntax.KeywordCount-syntax.KwLayout) - 1<<(syntax.KwReadOnly-syntax.KwLayout)

	varyingKeywords = interpolationKeywords | auxiliaryKeywords | perPrimitiveKeyword | invariantKeyword
)

func setOf(k syntax.Keyword) keywordSet { return 1 << (k - syntax.KwLayout) }

func (q *qualifiers) has(set keywordSet) bool { return q.keywords&set != 0 }

var keywordFlags = [syntax.KeywordCount]types.Flags{
	syntax.KwFlat: types.Flat, syntax.KwNoPerspective: types.NoPerspective, syntax.KwPerVertex: types.PerVertex,
	syntax.KwCentroid: types.Centroid, syntax.KwSample: types.PerSample, syntax.KwPatch: types.Patch,
	syntax.KwPerPrimitive: types.PerPrimitive, syntax.KwInvariant: types.Invariant, syntax.KwPrecise: types.Precise,
	syntax.KwNonUniform: types.NonUniform, syntax.KwReadOnly: types.ReadOnly, syntax.KwWriteOnly: types.WriteOnly,
	syntax.KwRestrict: types.Restrict, syntax.KwVolatile: types.Volatile, syntax.KwCoherent: types.Coherent,
	syntax.KwDeviceCoherent: types.DeviceCoherent, syntax.KwQueueFamilyCoherent: types.QueueFamilyCoherent,
	syntax.KwWorkgroupCoherent: types.WorkgroupCoherent, syntax.KwSubgroupCoherent: types.SubgroupCoherent,
	syntax.KwShaderCallCoherent: types.ShaderCallCoherent, syntax.KwNonPrivate: types.NonPrivate,
}

// readQualifiers reads a list of qualifiers into q, which must be zero.
func (c *checker) readQualifiers(q *qualifiers, first syntax.ID) {
	q.first = first
	start := len(c.settings)
	for id := first; id != 0; id = c.node(id).Next {
		n := c.node(id)
		if n.Keyword > syntax.KwInout || n.Keyword < syntax.KwConst {
			text := c.text(n.Name)
			c.requireWord(qualifierWord(text).gate, n.Pos, text)
		}
		if q.keywords != 0 && !c.checkCombination(q, n) {
			continue
		}
		q.keywords |= setOf(n.Keyword)
		q.Flags |= keywordFlags[n.Keyword]
		switch {
		case n.Keyword == syntax.KwLayout:
			c.readLayouts(n.A, start)
		case n.Keyword.IsPrecision():
			q.Precision = precisionOf(n.Keyword)
		case setOf(n.Keyword)&storageKeywords != 0:
			if q.storage != 0 {
				q.storage = syntax.KwInout
			} else {
				q.storage = n.Keyword
			}
		}
	}
	q.settings = c.settings[start:]
}

// checkCombination reports whether qualifier n may follow those in q.
func (c *checker) checkCombination(q *qualifiers, n *syntax.Node) bool {
	this := setOf(n.Keyword)
	if this == layoutKeyword && q.has(layoutKeyword) {
		if !c.env.InVersion(&enhancedLayouts) {
			c.requireInOpenGL(&anyOrder, n.Pos, "a second 'layout'")
		}
		return true
	}
	if q.has(this) && this != decorateKeyword {
		c.errorf(n.Pos, "'%s' is given twice", c.text(n.Name))
		return false
	}
	inAndOut := q.storage == syntax.KwIn && n.Keyword == syntax.KwOut || q.storage == syntax.KwOut && n.Keyword == syntax.KwIn
	for _, group := range [...]keywordSet{storageKeywords, precisionKeywords, interpolationKeywords, auxiliaryKeywords} {
		if this&group != 0 && q.has(group) && !inAndOut {
			c.errorf(n.Pos, "'%s' cannot be combined with '%s'", c.text(n.Name), c.text(c.findQualifier(q, group).Name))
			return false
		}
	}
	if later := mustPrecede(this); q.has(later) && !c.env.Vulkan && !c.env.InVersion(&anyOrder) {
		c.require(&anyOrder, n.Pos, "'"+c.text(n.Name)+"' after '"+c.text(c.findQualifier(q, later).Name)+"'")
	}
	return true
}

// mustPrecede returns the qualifiers that older versions want after the given one.
func mustPrecede(this keywordSet) keywordSet {
	later := precisionKeywords
	for _, group := range [...]keywordSet{storageKeywords, constKeyword, auxiliaryKeywords, interpolationKeywords, invariantKeyword, preciseKeyword} {
		if this&group != 0 || this == layoutKeyword && group == interpolationKeywords {
			return later
		}
		later |= group
	}
	return 0
}

// findQualifier returns the first of q's qualifiers that is in the set. There must be one.
func (c *checker) findQualifier(q *qualifiers, set keywordSet) *syntax.Node {
	n := c.node(q.first)
	for setOf(n.Keyword)&set == 0 {
		n = c.node(n.Next)
	}
	return n
}

// forbid reports and drops q's qualifiers that are in the set; what is like "a local variable".
func (c *checker) forbid(q *qualifiers, set keywordSet, what string) {
	if !q.has(set) {
		return
	}
	n := c.findQualifier(q, set&q.keywords)
	c.errorf(n.Pos, "'%s' cannot be used on %s", c.text(n.Name), what)
	q.keywords &^= set
}

func precisionOf(k syntax.Keyword) types.Precision {
	return types.Lowp + types.Precision(k-syntax.KwLowp)
}

// A defaultPrecision records a precision statement.
type defaultPrecision struct {
	typ       types.ID
	precision types.Precision
	depth     uint32
}

// precisionClass returns the type whose default precision t takes, or Invalid if t has no precision.
func (c *checker) precisionClass(t types.ID) types.ID {
	switch t = c.m.Types.Innermost(t); {
	case t.Scalar() == types.F32:
		return types.F32
	case t.Scalar() == types.I32 || t.Scalar() == types.U32:
		return types.I32
	case t.IsImage() || t.IsTensor() || t == types.AtomicCounter || t.Kind() == types.KindSampler:
		return t
	}
	return types.Invalid
}

func (c *checker) precisionStatement(n *syntax.Node) {
	c.requireWord(&precisions, n.Pos, "precision")
	t := c.specifiedType(n.A)
	if t == types.Invalid {
		return
	}
	if c.precisionClass(t) != t {
		c.errorf(c.node(n.A).Pos, "only float, int and opaque types have a default precision; %s does not", c.typeName(t))
		return
	}
	p := defaultPrecision{t, precisionOf(n.Keyword), c.scopeDepth}
	if t == types.AtomicCounter && p.precision != types.Highp {
		c.errorf(n.Pos, "atomic_uint can only be highp")
	}
	for i := len(c.precisions) - 1; i >= 0 && c.precisions[i].depth == p.depth; i-- {
		if c.precisions[i].typ == t {
			c.precisions[i] = p
			return
		}
	}
	c.precisions = append(c.precisions, p)
}

// precision returns that of something of type t declared with q. Desktop OpenGL gives precision no meaning.
func (c *checker) precision(q *qualifiers, t types.ID, pos source.Pos) types.Precision {
	if q.Precision == types.NoPrecision && !c.env.ES && len(c.precisions) == 0 || t == types.Invalid {
		return types.NoPrecision
	}
	class, p := c.precisionClass(t), q.Precision
	if class == types.Invalid {
		c.forbid(q, precisionKeywords, "the type "+c.typeName(t))
		return types.NoPrecision
	}
	if !c.env.ES && !c.env.Vulkan {
		return types.NoPrecision
	}
	for i := len(c.precisions) - 1; i >= 0 && p == types.NoPrecision; i-- {
		if c.precisions[i].typ == class {
			p = c.precisions[i].precision
		}
	}
	if p == types.NoPrecision && c.env.ES {
		return c.predeclaredPrecision(class, pos)
	}
	if class == types.AtomicCounter && p != types.Highp {
		c.errorf(pos, "atomic_uint can only be highp")
	}
	return p
}

func (c *checker) predeclaredPrecision(class types.ID, pos source.Pos) types.Precision {
	switch fragment := c.env.Stage == stage.Fragment; {
	case class == types.I32 && fragment:
		return types.Mediump
	case class.IsScalar() && !fragment, !class.IsScalar() && !class.IsImage(), c.env.Stage == stage.None:
		return types.Highp
	case class.IsImage():
		i := class.Image()
		if i.Class == types.Texture {
			i.Class = types.Combined
		}
		if i == (types.Image{Dim: i.Dim, Scalar: types.F32}) && (i.Dim == types.Dim2D || i.Dim == types.DimCube || i.Dim == types.DimExternal) {
			return types.Lowp
		}
	}
	c.errorf(pos, "%s has no default precision here; add \"precision mediump %[1]s;\" or qualify the declaration", class)
	c.precisions = slices.Insert(c.precisions, 0, defaultPrecision{class, types.Highp, 0})
	return types.Highp
}

// overlookMemoryKeywords drops them where they mean nothing but glslc lets them pass.
// The OpenGL dialect goes on to refuse them.
func (c *checker) overlookMemoryKeywords(q *qualifiers) {
	if c.env.Vulkan {
		q.keywords, q.Flags = q.keywords&^memoryKeywords, q.Flags&^types.MemoryFlags
	}
}
