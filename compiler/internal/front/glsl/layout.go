package glsl

import (
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A site is a kind of declaration that can have layouts.
type site uint32

const (
	inVariable site = 1 << iota
	inBlock
	inMember
	inDefault // layout(...) in;
	outVariable
	outBlock
	outMember
	outDefault
	uniformVariable
	uniformBlock
	uniformMember
	uniformDefault
	bufferVariable // never right, but refused elsewhere
	bufferBlock
	bufferMember
	bufferDefault
	constVariable
	rayVariable
	subroutineFunction
	otherSite

	inSites        = inVariable | inBlock | inMember
	outSites       = outVariable | outBlock | outMember
	memoryBlocks   = uniformBlock | bufferBlock
	memoryMembers  = uniformMember | bufferMember
	memoryDefaults = uniformDefault | bufferDefault
	resources      = uniformVariable | bufferVariable | memoryBlocks
)

// The distances from a storage's variable site to its others.
const (
	blockShift = iota + 1
	memberShift
	defaultShift
)

func (s site) String() string {
	return [...]string{
		"an input variable", "an input block", "a member of an input block", "'in' alone",
		"an output variable", "an output block", "a member of an output block", "'out' alone",
		"a uniform variable", "a uniform block", "a member of a uniform block", "'uniform' alone",
		"a buffer variable", "a buffer block", "a member of a buffer block", "'buffer' alone",
		"a constant", "a ray tracing or tile image variable", "a subroutine function", "this declaration",
	}[bits.TrailingZeros32(uint32(s))]
}

// siteOf returns the site of a variable in a space or, with a shift, of a block, member or default.
func siteOf(space ir.Space, shift int) site {
	switch space {
	case ir.Input:
		return inVariable << shift
	case ir.Output:
		return outVariable << shift
	case ir.Uniform, ir.PushConstant:
		return uniformVariable << shift
	case ir.Storage, ir.ShaderRecord:
		return bufferVariable << shift
	case ir.Shared:
		if shift != 0 { // shared blocks are laid out as buffers are
			return bufferVariable << shift
		}
	case ir.Constant:
		return constVariable
	case ir.RayPayload, ir.IncomingRayPayload, ir.CallableData, ir.IncomingCallableData, ir.HitObjectAttribute, ir.TileImage:
		if shift <= blockShift {
			return rayVariable
		}
	}
	return otherSite
}

// A layoutKind says what a layout sets. Those from locationLayout on take a value.
type layoutKind uint8

const (
	modeLayout      layoutKind = iota // arg is an ir.Modes
	primitiveLayout                   // arg is an ir.Primitive
	blendLayout                       // arg is a mask for Entry.BlendSupport
	packingLayout                     // arg is a types.Packing
	matrixLayout                      // arg is 1 for row_major
	spaceLayout                       // arg is an ir.Space
	formatLayout
	referenceLayout
	heapLayout

	locationLayout // for these, arg is the greatest value
	componentLayout
	indexLayout
	offsetLayout
	alignLayout
	xfbBufferLayout
	xfbOffsetLayout
	xfbStrideLayout
	streamLayout
	setLayout
	bindingLayout
	attachmentLayout
	constantIDLayout
	referenceAlignLayout
	strideLayout
	verticesLayout
	primitivesLayout
	invocationsLayout
	viewsLayout
	localSizeLayout // and the next two, for y and z
	_
	_
	localSizeIDLayout // likewise
)

type layoutRow struct {
	name  string
	kind  layoutKind
	arg   uint64
	sites site
	gate  *gate
}

// maxLocation is above what any device offers, and bounds the work of checking overlaps.
const maxLocation = 4094

// layoutRows lists the layouts but for image formats, the common ones first.
var layoutRows = [...]layoutRow{
	{"location", locationLayout, math.MaxInt32, inSites | outSites | uniformVariable | rayVariable, &everywhere},
	{"binding", bindingLayout, math.MaxInt32, resources, &bindings},
	{"set", setLayout, math.MaxInt32, resources, &vulkanOnly},
	{"std140", packingLayout, uint64(types.Std140), memoryBlocks | memoryDefaults, &uniformBlocks},
	{"std430", packingLayout, uint64(types.Std430), memoryBlocks | memoryDefaults, &everywhere},
	{"scalar", packingLayout, uint64(types.ScalarPacking), memoryBlocks | memoryDefaults, &scalarLayout},
	{"shared", packingLayout, uint64(types.Std140), memoryBlocks | memoryDefaults, &openGLOnly},
	{"packed", packingLayout, uint64(types.Std140), memoryBlocks | memoryDefaults, &openGLOnly},
	{"push_constant", spaceLayout, uint64(ir.PushConstant), uniformBlock, &vulkanOnly},
	{"shaderrecordext", spaceLayout, uint64(ir.ShaderRecord), bufferBlock, &rayTracing},
	{"constant_id", constantIDLayout, math.MaxInt32, constVariable, &everywhere},
	{"row_major", matrixLayout, 1, memoryBlocks | memoryMembers | memoryDefaults, &uniformBlocks},
	{"column_major", matrixLayout, 0, memoryBlocks | memoryMembers | memoryDefaults, &uniformBlocks},
	{"offset", offsetLayout, math.MaxInt32, memoryMembers | uniformVariable, &everywhere},
	{"align", alignLayout, 1 << 30, memoryBlocks | memoryMembers, &enhancedLayouts},
	{"component", componentLayout, 3, inVariable | inMember | outVariable | outMember, &enhancedLayouts},
	{"index", indexLayout, 255, outVariable | subroutineFunction, &everywhere},
	{"input_attachment_index", attachmentLayout, math.MaxInt32, uniformVariable, &vulkanOnly},
	{"buffer_reference", referenceLayout, 0, bufferBlock, &pointers},
	{"buffer_reference_align", referenceAlignLayout, 1 << 30, bufferBlock, &pointers},
	{"descriptor_heap", heapLayout, 0, resources, &descriptorHeaps},
	{"descriptor_stride", strideLayout, 1 << 30, resources, &descriptorHeaps},
	{"xfb_buffer", xfbBufferLayout, 3, outSites | outDefault, &feedbackLayouts},
	{"xfb_offset", xfbOffsetLayout, 1 << 16, outSites, &feedbackLayouts},
	{"xfb_stride", xfbStrideLayout, 1 << 16, outSites | outDefault, &feedbackLayouts},
	{"stream", streamLayout, 3, outSites | outDefault, &streams},

	{"local_size_x", localSizeLayout, 1024, inDefault, &inWorkgroup},
	{"local_size_y", localSizeLayout + 1, 1024, inDefault, &inWorkgroup},
	{"local_size_z", localSizeLayout + 2, 1024, inDefault, &inWorkgroup},
	{"local_size_x_id", localSizeIDLayout, math.MaxInt32, inDefault, &inWorkgroup},
	{"local_size_y_id", localSizeIDLayout + 1, math.MaxInt32, inDefault, &inWorkgroup},
	{"local_size_z_id", localSizeIDLayout + 2, math.MaxInt32, inDefault, &inWorkgroup},
	{"vertices", verticesLayout, maxPatchVertices, outDefault, &inControl},
	{"max_vertices", verticesLayout, 1024, outDefault, &inGeometryOrMesh},
	{"max_primitives", primitivesLayout, 1024, outDefault, &inMesh},
	{"invocations", invocationsLayout, 127, inDefault, &invocations},
	{"num_views", viewsLayout, 32, inDefault, &multiview},
	{"points", primitiveLayout, uint64(ir.Points), inDefault | outDefault, &inGeometryOrMesh},
	{"lines", primitiveLayout, uint64(ir.Lines), inDefault | outDefault, &inGeometryOrMesh},
	{"triangles", primitiveLayout, uint64(ir.Triangles), inDefault | outDefault, &inPrimitiveStage},
	{"lines_adjacency", primitiveLayout, uint64(ir.LinesAdjacency), inDefault, &inGeometry},
	{"triangles_adjacency", primitiveLayout, uint64(ir.TrianglesAdjacency), inDefault, &inGeometry},
	{"line_strip", primitiveLayout, uint64(ir.LineStrip), outDefault, &inGeometry},
	{"triangle_strip", primitiveLayout, uint64(ir.TriangleStrip), outDefault, &inGeometry},
	{"quads", primitiveLayout, uint64(ir.Quads), inDefault, &inEval},
	{"isolines", primitiveLayout, uint64(ir.Isolines), inDefault, &inEval},

	{"equal_spacing", modeLayout, uint64(ir.EqualSpacing), inDefault, &inEval},
	{"fractional_even_spacing", modeLayout, uint64(ir.FractionalEvenSpacing), inDefault, &inEval},
	{"fractional_odd_spacing", modeLayout, uint64(ir.FractionalOddSpacing), inDefault, &inEval},
	{"cw", modeLayout, uint64(ir.Clockwise), inDefault, &inEval},
	{"ccw", modeLayout, uint64(ir.CounterClockwise), inDefault, &inEval},
	{"point_mode", modeLayout, uint64(ir.PointMode), inDefault, &inEval},
	{"early_fragment_tests", modeLayout, uint64(ir.EarlyFragmentTests), inDefault, &earlyTests},
	{"post_depth_coverage", modeLayout, uint64(ir.PostDepthCoverage | ir.EarlyFragmentTests), inDefault, &postDepth},
	{"origin_upper_left", modeLayout, uint64(ir.OriginUpperLeft), inVariable, &fragCoordLayouts},
	{"pixel_center_integer", modeLayout, uint64(ir.PixelCenterInteger), inVariable, &fragCoordLayouts},
	{"depth_any", modeLayout, 0, outVariable, &conservativeDepth},
	{"depth_greater", modeLayout, uint64(ir.DepthGreater), outVariable, &conservativeDepth},
	{"depth_less", modeLayout, uint64(ir.DepthLess), outVariable, &conservativeDepth},
	{"depth_unchanged", modeLayout, uint64(ir.DepthUnchanged), outVariable, &conservativeDepth},
	{"pixel_interlock_ordered", modeLayout, uint64(ir.PixelInterlockOrdered), inDefault, &interlock},
	{"pixel_interlock_unordered", modeLayout, uint64(ir.PixelInterlockUnordered), inDefault, &interlock},
	{"sample_interlock_ordered", modeLayout, uint64(ir.SampleInterlockOrdered), inDefault, &interlock},
	{"sample_interlock_unordered", modeLayout, uint64(ir.SampleInterlockUnordered), inDefault, &interlock},
	{"shading_rate_interlock_ordered", modeLayout, uint64(ir.ShadingRateInterlockOrdered), inDefault, &interlock},
	{"shading_rate_interlock_unordered", modeLayout, uint64(ir.ShadingRateInterlockUnordered), inDefault, &interlock},
	{"derivative_group_quadsnv", modeLayout, uint64(ir.DerivativeGroupQuads), inDefault, &groupDerivatives},
	{"derivative_group_quadskhr", modeLayout, uint64(ir.DerivativeGroupQuads), inDefault, &groupDerivatives},
	{"derivative_group_linearnv", modeLayout, uint64(ir.DerivativeGroupLinear), inDefault, &groupDerivatives},
	{"derivative_group_linearkhr", modeLayout, uint64(ir.DerivativeGroupLinear), inDefault, &groupDerivatives},
	{"quad_derivatives", modeLayout, uint64(ir.QuadDerivatives), inDefault, &quadControl},
	{"full_quads", modeLayout, uint64(ir.FullQuads), inDefault, &quadControl},
	{"non_coherent_color_attachment_readext", modeLayout, uint64(ir.NonCoherentColorRead), inDefault, &tileImages},
	{"non_coherent_depth_attachment_readext", modeLayout, uint64(ir.NonCoherentDepthRead), inDefault, &tileImages},
	{"non_coherent_stencil_attachment_readext", modeLayout, uint64(ir.NonCoherentStencilRead), inDefault, &tileImages},
	{"primitive_culling", modeLayout, uint64(ir.PrimitiveCulling), otherSite, &primitiveCulling},

	{"blend_support_multiply", blendLayout, 1 << 0, outDefault, &advancedBlend},
	{"blend_support_screen", blendLayout, 1 << 1, outDefault, &advancedBlend},
	{"blend_support_overlay", blendLayout, 1 << 2, outDefault, &advancedBlend},
	{"blend_support_darken", blendLayout, 1 << 3, outDefault, &advancedBlend},
	{"blend_support_lighten", blendLayout, 1 << 4, outDefault, &advancedBlend},
	{"blend_support_colordodge", blendLayout, 1 << 5, outDefault, &advancedBlend},
	{"blend_support_colorburn", blendLayout, 1 << 6, outDefault, &advancedBlend},
	{"blend_support_hardlight", blendLayout, 1 << 7, outDefault, &advancedBlend},
	{"blend_support_softlight", blendLayout, 1 << 8, outDefault, &advancedBlend},
	{"blend_support_difference", blendLayout, 1 << 9, outDefault, &advancedBlend},
	{"blend_support_exclusion", blendLayout, 1 << 10, outDefault, &advancedBlend},
	{"blend_support_hsl_hue", blendLayout, 1 << 11, outDefault, &advancedBlend},
	{"blend_support_hsl_saturation", blendLayout, 1 << 12, outDefault, &advancedBlend},
	{"blend_support_hsl_color", blendLayout, 1 << 13, outDefault, &advancedBlend},
	{"blend_support_hsl_luminosity", blendLayout, 1 << 14, outDefault, &advancedBlend},
	{"blend_support_all_equations", blendLayout, 1<<15 - 1, outDefault, &advancedBlend},
}

var formatRow = layoutRow{"", formatLayout, 0, uniformVariable, &images}

// A setting is one layout as written. Without a row it was wrong, and has been reported.
type setting struct {
	*layoutRow
	name  intern.ID
	pos   source.Pos
	value int
}

// readLayouts appends a layout qualifier's settings to c.settings, where those of its declaration begin at start.
func (c *checker) readLayouts(first syntax.ID, start int) {
	for id := first; id != 0; id = c.node(id).Next {
		n := c.node(id)
		s := setting{name: n.Name, pos: n.Pos}
		if c.findLayout(&s) && !c.readLayoutValue(&s, n.A) {
			s.layoutRow = nil
		}
		c.dropEarlier(&s, start)
		c.settings = append(c.settings, s)
	}
}

// dropEarlier lets s replace an earlier setting of the same layout in its declaration.
func (c *checker) dropEarlier(s *setting, start int) {
	at := slices.IndexFunc(c.settings[start:], func(other setting) bool { return other.layoutRow == s.layoutRow })
	if at < 0 {
		return
	}
	if s.layoutRow != nil && !c.env.ES && !c.env.InVersion(&anyOrder) {
		c.requireInOpenGL(&enhancedLayouts, s.pos, "giving '"+c.text(s.name)+"' twice")
	}
	c.settings = slices.Delete(c.settings, start+at, start+at+1)
}

func (c *checker) findLayout(s *setting) bool {
	name := c.text(s.name)
	if !c.env.ES || c.env.Vulkan {
		name = strings.ToLower(name)
	}
	for i := range layoutRows {
		if layoutRows[i].name == name {
			s.layoutRow = &layoutRows[i]
			return true
		}
	}
	if format := types.FormatNamed(name); format != types.NoFormat {
		s.layoutRow, s.value = &formatRow, int(format)
		return true
	}
	names := make([]string, len(layoutRows))
	for i := range layoutRows {
		names[i] = layoutRows[i].name
	}
	if near := diag.Nearest(c.text(s.name), names); near != "" {
		c.errorf(s.pos, "there is no layout '%s'; did you mean '%s'?", c.text(s.name), near)
	} else {
		c.errorf(s.pos, "there is no layout '%s'", c.text(s.name))
	}
	return false
}

func (c *checker) readLayoutValue(s *setting, value syntax.ID) bool {
	switch wanted := s.kind >= locationLayout; {
	case wanted && value == 0:
		c.errorf(s.pos, "'%s' needs a value", s.layoutRow.name)
		return false
	case !wanted && value != 0:
		c.errorf(s.pos, "'%s' takes no value", c.text(s.name))
		return false
	case !wanted:
		return true
	}
	x := c.expr(value)
	n, ok := c.constantInt(x, "a layout's value")
	if ok && c.node(value).Kind != syntax.Number && n >= 0 {
		c.requireInOpenGL(&enhancedLayouts, x.pos, "a layout value that is not a literal")
	}
	if ok && (n < 0 || n > int64(s.arg)) {
		c.errorf(x.pos, "'%s' must be between 0 and %d, not %d", s.layoutRow.name, s.arg, n)
		return false
	}
	s.value = int(n)
	return ok
}

// isSpoiled reports whether some layout was wrong, so that one that seems to be missing may not be.
func (q *qualifiers) isSpoiled() bool {
	return slices.ContainsFunc(q.settings, func(s setting) bool { return s.layoutRow == nil })
}

// layoutPos returns where q gives a layout, or else the fallback.
func (q *qualifiers) layoutPos(kind layoutKind, fallback source.Pos) source.Pos {
	for _, s := range q.settings {
		if s.layoutRow != nil && s.kind == kind {
			fallback = s.pos
		}
	}
	return fallback
}

// applyLayouts checks q's layouts against what is being declared, and records them.
func (c *checker) applyLayouts(q *qualifiers, at site) {
	for i := range q.settings {
		s := &q.settings[i]
		switch {
		case s.layoutRow == nil:
		case s.sites&at == 0:
			c.errorf(s.pos, "the layout '%s' cannot be used on %s", c.text(s.name), at)
			s.layoutRow = nil
		case c.options.SharedSource && !c.env.InStage(s.gate): // it is meant for another stage
		case !c.allowsLayout(s, at):
			s.layoutRow = nil
		case at&(inDefault|outDefault|otherSite) != 0 && (s.kind < packingLayout || s.kind >= verticesLayout):
			c.stageLayout(s, at)
		default:
			c.recordLayout(q, s)
		}
	}
}

func (c *checker) allowsLayout(s *setting, at site) bool {
	g := s.gate
	switch {
	case c.env.Vulkan && (s.kind == locationLayout || s.kind == bindingLayout || s.kind == offsetLayout || s.kind == alignLayout):
		return true
	case c.env.Vulkan && s.kind == streamLayout:
		g = &inGeometry
	case s.kind == setLayout && s.value == 0: // all that OpenGL has
		return true
	case s.kind == locationLayout:
		g = c.locationGate(at)
	case s.kind == offsetLayout && at != uniformVariable:
		g = &enhancedLayouts
	case s.kind == indexLayout && at == outVariable:
		g = &dualSource
	case s.kind == indexLayout:
		g = &uniformLocations
	}
	return c.env.Allows(g) || c.require(g, s.pos, "the layout '"+c.text(s.name)+"' on "+at.String())
}

func (c *checker) locationGate(at site) *gate {
	switch {
	case at == uniformVariable:
		return &uniformLocations
	case at&(inMember|outMember) != 0:
		return &memberLocations
	case c.env.Stage == stage.None, at == inVariable && c.env.Stage == stage.Vertex, at == outVariable && c.env.Stage == stage.Fragment:
		if !c.env.InVersion(&varyingLocations) {
			return &attributeLocations
		}
	}
	return &varyingLocations
}

func (c *checker) recordLayout(q *qualifiers, s *setting) {
	switch s.kind {
	case modeLayout:
		q.modes |= ir.Modes(s.arg)
	case packingLayout:
		q.packing = types.Packing(s.arg)
	case matrixLayout:
		q.Flags &^= types.RowMajor
		if q.columnMajor = s.arg == 0; !q.columnMajor {
			q.Flags |= types.RowMajor
		}
	case spaceLayout:
		q.space = ir.Space(s.arg)
	case formatLayout:
		q.Format = types.Format(s.value)
	case referenceLayout:
		q.reference = true
	case heapLayout:
		q.Flags |= types.InHeap
	case alignLayout, referenceAlignLayout, strideLayout:
		if bits.OnesCount(uint(s.value)) != 1 {
			c.errorf(s.pos, "'%s' must be a power of two, not %d", s.layoutRow.name, s.value)
		} else if s.kind == alignLayout {
			q.Align = types.Num(s.value)
		} else if s.kind == strideLayout {
			q.Stride = types.Num(s.value)
		} else {
			q.pointerAlign = uint32(s.value)
		}
	default:
		*[...]*types.Number{
			&q.Location, &q.Component, &q.Index, &q.Offset, &q.Align, &q.XfbBuffer, &q.XfbOffset, &q.XfbStride,
			&q.Stream, &q.Set, &q.Binding, &q.Attachment, &q.ConstantID,
		}[s.kind-locationLayout] = types.Num(s.value)
	}
}
