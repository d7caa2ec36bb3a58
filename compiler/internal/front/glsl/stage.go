package glsl

import (
	"cmp"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// maxPatchVertices is gl_MaxPatchVertices, the length of a tessellation shader's inputs.
const maxPatchVertices = 32

// interfaceState is what global declarations leave for later ones.
type interfaceState struct {
	uniformDefaults, bufferDefaults, sharedDefaults blockDefaults
	outputStream, outputBuffer                      types.Number
	allInvariant                                    bool
	hasVertices, hasPrimitives                      bool // max_vertices and max_primitives may be zero
	hasLocalSize                                    [3]bool
	localSizeUsed                                   bool
	arrayed                                         []ir.GlobalID // per-vertex and per-primitive arrays
	singletons                                      [ir.ShaderRecord + 1]source.Pos
	constantIDs                                     map[types.Number]source.Pos
	defaults                                        map[ir.GlobalID]ir.ConstID // of constants derived from specialization constants
	sizes                                           map[string]ir.GlobalID     // those of them that have no name
	counters                                        map[types.Number]*counterBuffer
	undefinedBlocks                                 []types.ID // buffer_reference types declared ahead
}

type blockDefaults struct {
	packing  types.Packing
	rowMajor bool
	explicit bool // the packing is one that allows offsets
}

// defaultLayouts checks a declaration that is only qualifiers, such as "layout(triangles) in;".
func (c *checker) defaultLayouts(q *qualifiers, pos source.Pos) {
	space := c.spaceOf(q)
	at := siteOf(space, defaultShift)
	if !q.has(layoutKeyword) || at&(inDefault|outDefault|memoryDefaults|otherSite) == 0 {
		c.errorf(pos, "this declares nothing")
		return
	}
	c.forbid(q, ^(layoutKeyword | storageKeywords), "a declaration of default layouts")
	c.applyLayouts(q, at)
	switch at {
	case uniformDefault:
		c.checkUniformPacking(q, pos)
		c.uniformDefaults = q.over(c.uniformDefaults)
	case bufferDefault:
		if space == ir.Shared {
			c.sharedDefaults = q.over(c.sharedDefaults)
		} else {
			c.bufferDefaults = q.over(c.bufferDefaults)
		}
	case outDefault:
		c.outputStream, c.outputBuffer = cmp.Or(q.Stream, c.outputStream), cmp.Or(q.XfbBuffer, c.outputBuffer)
		c.recordStride(c.outputBuffer, q.XfbStride, pos)
	}
}

// over returns the defaults with q's layouts in place of theirs.
func (q *qualifiers) over(d blockDefaults) blockDefaults {
	d.packing = cmp.Or(q.packing, d.packing)
	d.rowMajor = q.Flags.Has(types.RowMajor) || d.rowMajor && !q.columnMajor
	for _, s := range q.settings {
		if s.layoutRow != nil && s.kind == packingLayout {
			d.explicit = s.gate != &openGLOnly
		}
	}
	return d
}

// stageLayout applies a layout that describes the whole stage.
func (c *checker) stageLayout(s *setting, at site) {
	e := &c.m.Entry
	set := func(field *uint32, given bool, least int) {
		if s.value < least {
			c.errorf(s.pos, "'%s' must be at least %d", s.layoutRow.name, least)
		} else if given && *field != uint32(s.value) {
			c.errorf(s.pos, "'%s' was already given as %d", s.layoutRow.name, *field)
			return
		}
		*field = uint32(max(s.value, least))
	}
	lengths := func() [3]uint32 { return [...]uint32{uint32(e.InputPrimitive), e.Vertices, e.Primitives} }
	before := lengths()
	switch kind := s.kind; {
	case kind == modeLayout:
		c.setMode(s)
	case kind == blendLayout:
		e.BlendSupport |= uint32(s.arg)
	case kind == primitiveLayout:
		c.setPrimitive(s, at)
	case kind == verticesLayout:
		least := 1
		if c.env.Stage == stage.Geometry {
			least = 0
		}
		set(&e.Vertices, c.hasVertices, least)
		c.hasVertices = true
	case kind == primitivesLayout:
		set(&e.Primitives, c.hasPrimitives, 1)
		c.hasPrimitives = true
	case kind == invocationsLayout:
		set(&e.Invocations, e.Invocations != 0, 1)
	case kind == viewsLayout:
		set(&e.Views, e.Views != 0, 1)
	case kind < localSizeIDLayout:
		axis := kind - localSizeLayout
		set(&e.WorkgroupSize[axis], c.hasLocalSize[axis] || c.localSizeUsed, 1)
		c.hasLocalSize[axis] = true
		if id := e.WorkgroupSpec[axis]; id != 0 {
			c.m.Globals[id].Init = c.keepInitializer(c.b.Uint(int(e.WorkgroupSize[axis])))
		}
	default:
		c.specializeLocalSize(s, int(kind-localSizeIDLayout))
	}
	if after := lengths(); after != before && (after[0] != before[0] || c.env.Stage != stage.Geometry) {
		for _, id := range c.arrayed {
			c.sizeArrayed(id, s.pos)
		}
	}
}

func (c *checker) setMode(s *setting) {
	mode := ir.Modes(s.arg)
	for _, exclusive := range [...]ir.Modes{
		ir.EqualSpacing | ir.FractionalEvenSpacing | ir.FractionalOddSpacing,
		ir.Clockwise | ir.CounterClockwise,
		ir.ShadingRateInterlockUnordered<<1 - ir.PixelInterlockOrdered,
		ir.DerivativeGroupQuads | ir.DerivativeGroupLinear,
	} {
		if mode.Has(exclusive) && c.m.Entry.Modes.Has(exclusive&^mode) {
			c.errorf(s.pos, "'%s' contradicts an earlier layout", c.text(s.name))
			return
		}
	}
	c.m.Entry.Modes |= mode
}

func (c *checker) setPrimitive(s *setting, at site) {
	p, field := ir.Primitive(s.arg), &c.m.Entry.InputPrimitive
	wrong := c.env.Stage == stage.Mesh
	if at == outDefault {
		field = &c.m.Entry.OutputPrimitive
		wrong = c.env.Stage == stage.TessEval || c.env.Stage == stage.Geometry && (p == ir.Lines || p == ir.Triangles)
	}
	switch {
	case wrong:
		c.errorf(s.pos, "the layout '%s' cannot be used on %s in %s", p, at, intrinsic.StageNames(1<<c.env.Stage))
	case *field != ir.NoPrimitive && *field != p:
		c.errorf(s.pos, "the primitive was already given as '%s'", *field)
	default:
		*field = p
	}
}

func (c *checker) specializeLocalSize(s *setting, axis int) {
	e, number := &c.m.Entry, types.Num(s.value)
	switch id := e.WorkgroupSpec[axis]; {
	case id != 0 && c.m.Globals[id].ConstantID != number:
		c.errorf(s.pos, "'%s' was already given as %d", s.layoutRow.name, c.m.Globals[id].ConstantID.Int())
	case id == 0 && c.localSizeUsed:
		c.errorf(s.pos, "'%s' must come before any use of gl_WorkGroupSize", s.layoutRow.name)
	case id == 0:
		e.WorkgroupSpec[axis] = c.m.AddGlobal(ir.Global{
			Name: strings.TrimSuffix(s.layoutRow.name, "_id"), Type: types.U32, Space: ir.Specialization, Pos: s.pos,
			Qualifiers: types.Qualifiers{ConstantID: number},
			Init:       c.keepInitializer(c.b.Uint(max(int(e.WorkgroupSize[axis]), 1))),
		})
	}
}

// workgroupSize returns gl_WorkGroupSize.
func (c *checker) workgroupSize(pos source.Pos) operand {
	e := &c.m.Entry
	if !c.requireWord(&inWorkgroup, pos, "gl_WorkGroupSize") {
		return operand{}
	}
	if c.hasLocalSize == [3]bool{} && e.WorkgroupSpec == [3]ir.GlobalID{} && c.env.Stage != stage.None {
		return c.stageErrorf(pos, "gl_WorkGroupSize cannot be used before \"layout(local_size_x = ...) in;\"")
	}
	c.localSizeUsed = c.env.Stage != stage.None
	var sizes [3]ir.ExprID
	known := compileTime
	for axis := range sizes {
		e.WorkgroupSize[axis] = max(e.WorkgroupSize[axis], 1)
		if id := e.WorkgroupSpec[axis]; id != 0 {
			sizes[axis], known = c.b.Global(id), specialized
		} else {
			sizes[axis] = c.b.Uint(int(e.WorkgroupSize[axis]))
		}
	}
	return c.result(c.b.Construct(types.Vector(types.U32, 3), sizes[:]...), pos, known)
}

// finishStage checks that the stage exists in this version and has the layouts that it needs.
func (c *checker) finishStage() {
	e := &c.m.Entry
	pos := cmp.Or(c.stream.VersionPos, c.stream.Tokens[0].Pos)
	var needed *gate
	missing := ""
	switch e.Stage {
	case stage.None, stage.Vertex, stage.Fragment:
	case stage.Geometry:
		needed = &geometryShaders
		missing = firstMissing(e.InputPrimitive != 0, "layout(triangles) in;", e.OutputPrimitive != 0 && c.hasVertices, "layout(triangle_strip, max_vertices = 3) out;")
	case stage.TessControl:
		needed, missing = &tessellation, firstMissing(c.hasVertices, "layout(vertices = 3) out;", true, "")
	case stage.TessEval:
		needed, missing = &tessellation, firstMissing(e.InputPrimitive != 0, "layout(triangles) in;", true, "")
	case stage.Compute:
		needed = &computeShaders
	case stage.Mesh:
		missing = firstMissing(e.OutputPrimitive != 0 && c.hasVertices && c.hasPrimitives, "layout(triangles, max_vertices = 3, max_primitives = 1) out;", true, "")
		fallthrough
	case stage.Task:
		needed = &meshShaders
	default:
		needed = &rayTracing
	}
	if needed != nil && !c.env.Allows(needed) && !c.inStage(stage.RayTracing) {
		c.require(needed, pos, intrinsic.StageNames(1<<e.Stage))
	}
	if missing != "" && e.Func != 0 && !c.options.Header {
		c.errorf(c.m.Funcs[e.Func].Pos, "%s needs layouts such as \"%s\"", intrinsic.StageNames(1<<e.Stage), missing)
	}
	if c.inStage(stage.Workgroups) {
		c.finishWorkgroup(pos)
	}
	for _, t := range c.undefinedBlocks {
		if s := c.m.Types.Struct(t); s.Members == nil {
			// Its references were only passed around, as opaque handles. A block cannot be empty.
			s.Packing, s.PointerAlign = types.Std430, 16
			c.setMembers(t.Pointee(), []types.Member{{Name: "opaque", Type: types.U32, Pos: s.Pos}})
		}
	}
}

func firstMissing(hasFirst bool, first string, hasSecond bool, second string) string {
	switch {
	case !hasFirst:
		return first
	case !hasSecond:
		return second
	}
	return ""
}

func (c *checker) finishWorkgroup(pos source.Pos) {
	e := &c.m.Entry
	size := &e.WorkgroupSize
	for axis := range size {
		size[axis] = max(size[axis], 1)
	}
	c.checkSharedMemory()
	switch {
	case e.WorkgroupSpec != [3]ir.GlobalID{}:
	case e.Modes.Has(ir.DerivativeGroupQuads) && (size[0]|size[1])&1 != 0:
		c.errorf(pos, "derivative groups of quads need an even local_size_x and local_size_y")
	case e.Modes.Has(ir.DerivativeGroupLinear) && size[0]*size[1]*size[2]%4 != 0:
		c.errorf(pos, "linear derivative groups need a workgroup size that is a multiple of 4")
	}
}

// checkSharedMemory refuses shared variables beside shared blocks, which all overlay the same memory.
func (c *checker) checkSharedMemory() {
	var first *ir.Global
	for id := range c.m.Globals {
		g := &c.m.Globals[id]
		if g.Space != ir.Shared {
			continue
		}
		if first = cmp.Or(first, g); c.m.Types.IsBlock(first.Type) != c.m.Types.IsBlock(g.Type) {
			c.diags.Errorf(g.Pos, "a shader cannot have both shared blocks and shared variables").Notef(first.Pos, "the other kind is here")
			return
		}
	}
}
