package spirv

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/spv"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

var stages = [stage.Count]struct {
	model      spv.ExecutionModel
	capability spv.Capability
}{
	stage.Vertex:       {spv.ExecutionModelVertex, spv.CapabilityShader},
	stage.TessControl:  {spv.ExecutionModelTessellationControl, spv.CapabilityTessellation},
	stage.TessEval:     {spv.ExecutionModelTessellationEvaluation, spv.CapabilityTessellation},
	stage.Geometry:     {spv.ExecutionModelGeometry, spv.CapabilityGeometry},
	stage.Task:         {spv.ExecutionModelTaskEXT, spv.CapabilityMeshShadingEXT},
	stage.Mesh:         {spv.ExecutionModelMeshEXT, spv.CapabilityMeshShadingEXT},
	stage.Fragment:     {spv.ExecutionModelFragment, spv.CapabilityShader},
	stage.Compute:      {spv.ExecutionModelGLCompute, spv.CapabilityShader},
	stage.RayGen:       {spv.ExecutionModelRayGenerationKHR, spv.CapabilityRayTracingKHR},
	stage.Intersection: {spv.ExecutionModelIntersectionKHR, spv.CapabilityRayTracingKHR},
	stage.AnyHit:       {spv.ExecutionModelAnyHitKHR, spv.CapabilityRayTracingKHR},
	stage.ClosestHit:   {spv.ExecutionModelClosestHitKHR, spv.CapabilityRayTracingKHR},
	stage.Miss:         {spv.ExecutionModelMissKHR, spv.CapabilityRayTracingKHR},
	stage.Callable:     {spv.ExecutionModelCallableKHR, spv.CapabilityRayTracingKHR},
}

var executionModes = [...]struct {
	mode ir.Modes
	as   spv.ExecutionMode
}{
	{ir.EarlyFragmentTests | ir.PostDepthCoverage, spv.ExecutionModeEarlyFragmentTests},
	{ir.PostDepthCoverage, spv.ExecutionModePostDepthCoverage},
	{ir.PixelCenterInteger, spv.ExecutionModePixelCenterInteger},
	{ir.DepthGreater, spv.ExecutionModeDepthGreater},
	{ir.DepthLess, spv.ExecutionModeDepthLess},
	{ir.DepthUnchanged, spv.ExecutionModeDepthUnchanged},
	{ir.PixelInterlockOrdered, spv.ExecutionModePixelInterlockOrderedEXT},
	{ir.PixelInterlockUnordered, spv.ExecutionModePixelInterlockUnorderedEXT},
	{ir.SampleInterlockOrdered, spv.ExecutionModeSampleInterlockOrderedEXT},
	{ir.SampleInterlockUnordered, spv.ExecutionModeSampleInterlockUnorderedEXT},
	{ir.ShadingRateInterlockOrdered, spv.ExecutionModeShadingRateInterlockOrderedEXT},
	{ir.ShadingRateInterlockUnordered, spv.ExecutionModeShadingRateInterlockUnorderedEXT},
	{ir.EqualSpacing, spv.ExecutionModeSpacingEqual},
	{ir.FractionalEvenSpacing, spv.ExecutionModeSpacingFractionalEven},
	{ir.FractionalOddSpacing, spv.ExecutionModeSpacingFractionalOdd},
	{ir.Clockwise, spv.ExecutionModeVertexOrderCw},
	{ir.CounterClockwise, spv.ExecutionModeVertexOrderCcw},
	{ir.PointMode, spv.ExecutionModePointMode},
	{ir.TransformFeedback, spv.ExecutionModeXfb},
	{ir.DerivativeGroupQuads, spv.ExecutionModeDerivativeGroupQuadsKHR},
	{ir.DerivativeGroupLinear, spv.ExecutionModeDerivativeGroupLinearKHR},
	{ir.SubgroupUniformControlFlow, spv.ExecutionModeSubgroupUniformControlFlowKHR},
	{ir.MaximalReconvergence, spv.ExecutionModeMaximallyReconvergesKHR},
	{ir.QuadDerivatives, spv.ExecutionModeQuadDerivativesKHR},
	{ir.NonCoherentColorRead, spv.ExecutionModeNonCoherentColorAttachmentReadEXT},
	{ir.NonCoherentDepthRead, spv.ExecutionModeNonCoherentDepthAttachmentReadEXT},
	{ir.NonCoherentStencilRead, spv.ExecutionModeNonCoherentStencilAttachmentReadEXT},
	{ir.FullQuads, spv.ExecutionModeRequireFullQuadsKHR},
}

const interlockModes = ir.ShadingRateInterlockUnordered<<1 - ir.PixelInterlockOrdered

// describeEntry writes the entry point and its execution modes.
func (e *emitter) describeEntry() {
	entry := &e.m.Entry
	e.entry = append(make([]uint32, 0, 32+len(e.interfaces)), 0, uint32(stages[entry.Stage].model), e.funcs[entry.Func])
	e.entry = append(appendText(e.entry, "main"), e.interfaces...)
	e.entry[0] = header(spv.OpEntryPoint, len(e.entry))

	modes := entry.Modes | e.defaultModes()
	for _, row := range executionModes {
		if modes.Has(row.mode) {
			e.need(row.as.Needs())
			e.mode(row.as)
		}
	}
	for _, words := range e.rawModes {
		e.mode(spv.ExecutionMode(words[0]), words[1:]...)
	}
	if modes.Has(ir.PrimitiveCulling) {
		e.require(spv.CapabilityRayTraversalPrimitiveCullingKHR)
	}
	if modes.Has(ir.OpacityMicromaps) && (e.isRayTracingStage() || e.has(spv.CapabilityRayQueryKHR)) {
		e.require(spv.CapabilityRayTracingOpacityMicromapEXT)
	}
	if modes.Has(ir.VariablePointers) {
		e.require(spv.CapabilityVariablePointers)
	}
	if stage.Workgroups.Has(entry.Stage) {
		e.describeWorkgroup()
	}
	e.describePrimitives()
	if entry.Stage == stage.Fragment {
		e.describeFragment()
	}
}

// defaultModes returns the modes that GLSL implies and SPIR-V must state.
func (e *emitter) defaultModes() (modes ir.Modes) {
	given := e.m.Entry.Modes
	if e.m.Entry.Stage == stage.TessEval {
		if !given.Has(ir.FractionalEvenSpacing | ir.FractionalOddSpacing) {
			modes |= ir.EqualSpacing
		}
		if !given.Has(ir.Clockwise) {
			modes |= ir.CounterClockwise
		}
	}
	if e.usesInterlock && !given.Has(interlockModes) {
		modes |= ir.PixelInterlockOrdered
	}
	return modes
}

func (e *emitter) mode(m spv.ExecutionMode, operands ...uint32) {
	e.entry = append(e.entry, header(spv.OpExecutionMode, 3+len(operands)), e.funcs[e.m.Entry.Func], uint32(m))
	e.entry = append(e.entry, operands...)
}

func (e *emitter) describeWorkgroup() {
	entry := &e.m.Entry
	size := entry.WorkgroupSize
	for i := range size {
		size[i] = max(size[i], 1)
	}
	if entry.WorkgroupSpec == [3]ir.GlobalID{} {
		e.mode(spv.ExecutionModeLocalSize, size[:]...)
		return
	}
	var ids [3]id
	for i, g := range entry.WorkgroupSpec {
		if g == 0 {
			ids[i] = e.uint(size[i])
		} else {
			ids[i] = e.convert(types.U32, e.m.Globals[g].Type, e.globals[g].id)
		}
	}
	if e.version >= spv.Version16 {
		e.entry = write(e.entry, spv.OpExecutionModeId, e.funcs[entry.Func], uint32(spv.ExecutionModeLocalSizeId), ids[0], ids[1], ids[2])
		return
	}
	e.mode(spv.ExecutionModeLocalSize, size[:]...)
	e.decorate(e.composite(e.typeID(types.Vector(types.U32, 3)), ids[:]...), spv.DecorationBuiltIn, uint32(spv.BuiltInWorkgroupSize))
}

var (
	inputPrimitives = [...]spv.ExecutionMode{
		ir.Points: spv.ExecutionModeInputPoints, ir.Lines: spv.ExecutionModeInputLines,
		ir.LinesAdjacency: spv.ExecutionModeInputLinesAdjacency, ir.Triangles: spv.ExecutionModeTriangles,
		ir.TrianglesAdjacency: spv.ExecutionModeInputTrianglesAdjacency,
		ir.Quads:              spv.ExecutionModeQuads, ir.Isolines: spv.ExecutionModeIsolines,
	}
	outputPrimitives = [...]spv.ExecutionMode{
		ir.Points: spv.ExecutionModeOutputPoints, ir.Lines: spv.ExecutionModeOutputLinesEXT,
		ir.Triangles: spv.ExecutionModeOutputTrianglesEXT, ir.LineStrip: spv.ExecutionModeOutputLineStrip,
		ir.TriangleStrip: spv.ExecutionModeOutputTriangleStrip,
	}
)

func (e *emitter) describePrimitives() {
	entry := &e.m.Entry
	if entry.InputPrimitive != ir.NoPrimitive {
		e.mode(inputPrimitives[entry.InputPrimitive])
	}
	if entry.OutputPrimitive != ir.NoPrimitive {
		e.mode(outputPrimitives[entry.OutputPrimitive])
	}
	switch entry.Stage {
	case stage.Geometry:
		e.mode(spv.ExecutionModeInvocations, max(entry.Invocations, 1))
	case stage.Mesh:
		e.mode(spv.ExecutionModeOutputPrimitivesEXT, entry.Primitives)
	case stage.TessControl:
	default:
		return
	}
	e.mode(spv.ExecutionModeOutputVertices, entry.Vertices)
}

func (e *emitter) describeFragment() {
	modes := e.m.Entry.Modes
	if e.o.Vulkan || modes.Has(ir.OriginUpperLeft) {
		e.mode(spv.ExecutionModeOriginUpperLeft)
	} else {
		e.mode(spv.ExecutionModeOriginLowerLeft)
	}
	if e.o.Vulkan && modes.Has(ir.PixelCenterInteger) {
		e.errorf("Vulkan has no pixel_center_integer: subtract 0.5 from gl_FragCoord.xy")
	}
	for i := 1; i < len(e.m.Globals); i++ {
		g := &e.m.Globals[i]
		if g.BuiltinID() == intrinsic.FragDepth && (g.Written || e.o.Vulkan) {
			e.mode(spv.ExecutionModeDepthReplacing)
		} else if row := g.BuiltinID().SPIRV(stage.Fragment); row != nil && row.BuiltIn == spv.BuiltInFragStencilRefEXT {
			e.mode(spv.ExecutionModeStencilRefReplacingEXT)
		}
	}
}
