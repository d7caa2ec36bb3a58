package glsl

import (
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

func (e *emitter) requireStage() {
	if entry := e.M.Entry.Func; entry != 0 {
		e.Pos = e.M.Funcs[entry].Pos
	}
	switch s := e.env.Stage; {
	case s == stage.Geometry:
		e.require("geometry shaders", 150, 320, intrinsic.EXT_geometry_shader)
	case s == stage.TessControl || s == stage.TessEval:
		e.require("tessellation shaders", 400, 320, intrinsic.ARB_tessellation_shader, intrinsic.EXT_tessellation_shader)
	case s == stage.Compute:
		e.require("compute shaders", 430, 310, intrinsic.ARB_compute_shader)
	case s == stage.Task || s == stage.Mesh:
		e.requireExtension("task and mesh shaders", intrinsic.EXT_mesh_shader)
	case stage.RayTracing.Has(s):
		e.requireExtension("ray tracing shaders", intrinsic.EXT_ray_tracing)
	}
	if e.M.Entry.Modes.Has(ir.VulkanMemoryModel) && e.env.Vulkan {
		e.requireExtension("the Vulkan memory model", intrinsic.KHR_memory_scope_semantics)
	}
	if e.M.Entry.Modes.Has(ir.DerivativeGroupQuads | ir.DerivativeGroupLinear) {
		extension, _ := e.derivativeExtension()
		e.requireExtension("derivatives in a workgroup", extension)
	}
}

// derivativeExtension returns the extension for derivatives in a workgroup that the API's drivers know, and its suffix.
func (e *emitter) derivativeExtension() (intrinsic.Extension, string) {
	if e.env.Vulkan {
		return intrinsic.KHR_compute_shader_derivatives, "KHR"
	}
	return intrinsic.NV_compute_shader_derivatives, "NV"
}

func (e *emitter) pragmas() {
	for _, pragma := range [...]struct {
		mode ir.Modes
		name string
	}{{ir.VulkanMemoryModel, "use_vulkan_memory_model"}, {ir.VariablePointers, "use_variable_pointers"}, {ir.StorageBufferClass, "use_storage_buffer"}} {
		if e.env.Vulkan && e.M.Entry.Modes.Has(pragma.mode) {
			e.Line("#pragma ", pragma.name)
		}
	}
}

func (e *emitter) entryAttributes() {
	if e.M.Entry.Modes.Has(ir.SubgroupUniformControlFlow) {
		e.requireExtension("subgroup_uniform_control_flow", intrinsic.EXT_subgroup_uniform_control_flow)
		e.Write(" [[subgroup_uniform_control_flow]]")
	}
	if e.M.Entry.Modes.Has(ir.MaximalReconvergence) {
		e.requireExtension("maximally_reconverges", intrinsic.EXT_maximal_reconvergence)
		e.Write(" [[maximally_reconverges]]")
	}
}

// inputModes are the modes that are written as layout(NAME) in.
var inputModes = [...]struct {
	mode        ir.Modes
	name        string
	desktop, es uint16
	extension   intrinsic.Extension
}{
	{ir.EqualSpacing, "equal_spacing", 110, 100, 0},
	{ir.FractionalEvenSpacing, "fractional_even_spacing", 110, 100, 0},
	{ir.FractionalOddSpacing, "fractional_odd_spacing", 110, 100, 0},
	{ir.Clockwise, "cw", 110, 100, 0},
	{ir.CounterClockwise, "ccw", 110, 100, 0},
	{ir.PointMode, "point_mode", 110, 100, 0},
	{ir.EarlyFragmentTests, "early_fragment_tests", 420, 310, intrinsic.ARB_shader_image_load_store},
	{ir.PostDepthCoverage, "post_depth_coverage", 0, 0, intrinsic.EXT_post_depth_coverage},
	{ir.PixelInterlockOrdered, "pixel_interlock_ordered", 0, 0, intrinsic.ARB_fragment_shader_interlock},
	{ir.PixelInterlockUnordered, "pixel_interlock_unordered", 0, 0, intrinsic.ARB_fragment_shader_interlock},
	{ir.SampleInterlockOrdered, "sample_interlock_ordered", 0, 0, intrinsic.ARB_fragment_shader_interlock},
	{ir.SampleInterlockUnordered, "sample_interlock_unordered", 0, 0, intrinsic.ARB_fragment_shader_interlock},
	{ir.ShadingRateInterlockOrdered, "shading_rate_interlock_ordered", 0, 0, 0},
	{ir.ShadingRateInterlockUnordered, "shading_rate_interlock_unordered", 0, 0, 0},
	{ir.QuadDerivatives, "quad_derivatives", 0, 0, intrinsic.EXT_shader_quad_control},
	{ir.FullQuads, "full_quads", 0, 0, intrinsic.EXT_shader_quad_control},
}

const blendEquations = "multiply screen overlay darken lighten colordodge colorburn hardlight softlight difference exclusion " +
	"hsl_hue hsl_saturation hsl_color hsl_luminosity"

func (e *emitter) layoutLine(l layoutList, rest string) {
	if len(l) > 0 {
		e.layout(l)
		e.Line(rest, ";")
	}
}

// stageLayouts writes how the stage runs.
func (e *emitter) stageLayouts() {
	entry := &e.M.Entry
	if entry.Func != 0 {
		e.Pos = e.M.Funcs[entry.Func].Pos
	}
	in := layoutList{}.wordIf(entry.InputPrimitive != ir.NoPrimitive, entry.InputPrimitive.String())
	if entry.Invocations > 1 {
		e.require("geometry shader invocations", 400, 310, intrinsic.ARB_gpu_shader5)
		in = in.number("invocations", types.Num(int(entry.Invocations)))
	}
	if stage.Workgroups.Has(entry.Stage) {
		_, vendor := e.derivativeExtension()
		in = e.workgroupSize(in).wordIf(entry.Modes.Has(ir.DerivativeGroupQuads), "derivative_group_quads"+vendor).
			wordIf(entry.Modes.Has(ir.DerivativeGroupLinear), "derivative_group_linear"+vendor)
	}
	for i := range inputModes {
		if mode := &inputModes[i]; entry.Modes.Has(mode.mode) {
			if mode.mode == ir.PostDepthCoverage && !e.env.ES { // the name that desktop drivers know
				e.requireExtension(mode.name, intrinsic.ARB_post_depth_coverage)
			} else {
				e.require(mode.name, mode.desktop, mode.es, mode.extension)
			}
			in = in.word(mode.name)
		}
	}
	if entry.Views > 0 && !e.env.Vulkan {
		e.requireExtension("num_views", intrinsic.OVR_multiview2)
		in = in.number("num_views", types.Num(int(entry.Views)))
	}
	e.layoutLine(in, "in")
	e.outputLayouts()
	if entry.Modes.Has(ir.PrimitiveCulling) {
		e.requireExtension("primitive_culling", intrinsic.EXT_ray_flags_primitive_culling)
		e.Line("layout(primitive_culling);")
	}
	if entry.Stage == stage.Fragment {
		e.fragmentLayouts()
	}
}

func (e *emitter) workgroupSize(l layoutList) layoutList {
	entry := &e.M.Entry
	for axis, name := range [...]string{"local_size_x", "local_size_y", "local_size_z"} {
		size, spec := entry.WorkgroupSize[axis], e.M.Globals[entry.WorkgroupSpec[axis]].ConstantID
		if spec.IsSet() && !e.env.Vulkan {
			l = l.word(name + " = " + text.MacroPrefix + strconv.Itoa(spec.Int()))
			continue
		}
		if axis == 0 || size > 1 {
			l = l.number(name, types.Num(int(max(size, 1))))
		}
		l = l.number(name+"_id", spec)
	}
	return l
}

func (e *emitter) outputLayouts() {
	entry := &e.M.Entry
	out := layoutList{}.wordIf(entry.OutputPrimitive != ir.NoPrimitive, entry.OutputPrimitive.String())
	switch vertices := types.Num(int(entry.Vertices)); entry.Stage {
	case stage.TessControl:
		out = out.number("vertices", vertices)
	case stage.Geometry:
		out = out.number("max_vertices", vertices)
	case stage.Mesh:
		out = out.number("max_vertices", vertices).number("max_primitives", types.Num(int(entry.Primitives)))
	}
	if entry.BlendSupport != 0 {
		e.require("advanced blend equations", 0, 320, intrinsic.KHR_blend_equation_advanced)
		for i, equation := range strings.Fields(blendEquations) {
			out = out.wordIf(entry.BlendSupport>>i&1 != 0, "blend_support_"+equation)
		}
	}
	e.layoutLine(out, "out")
	// Each of these lines also makes its buffer the default, so buffer 0 comes last.
	changed := false
	for buffer := len(entry.XfbStrides) - 1; buffer >= 0; buffer-- {
		if stride := entry.XfbStrides[buffer]; stride.IsSet() || buffer == 0 && changed {
			e.require("transform feedback layouts", 440, 0, intrinsic.ARB_enhanced_layouts)
			e.layoutLine(layoutList{}.number("xfb_buffer", types.Num(buffer)).number("xfb_stride", stride), "out")
			changed = true
		}
	}
}

func (e *emitter) fragmentLayouts() {
	modes := e.M.Entry.Modes
	// Vulkan's origin is always the upper left.
	origin := layoutList{}.wordIf(modes.Has(ir.OriginUpperLeft) && !e.env.Vulkan, "origin_upper_left").
		wordIf(modes.Has(ir.PixelCenterInteger), "pixel_center_integer")
	if len(origin) > 0 {
		g := gate(150, 0, intrinsic.ARB_fragment_coord_conventions)
		g.Flags = intrinsic.OpenGLOnly
		e.requireGate("layouts of gl_FragCoord", &g)
		e.layoutLine(origin, "in vec4 gl_FragCoord")
	}
	// These only allow the driver to test depth early, so an older version does without.
	if e.since(420, 0) {
		e.layoutLine(layoutList{}.wordIf(modes.Has(ir.DepthGreater), "depth_greater").wordIf(modes.Has(ir.DepthLess), "depth_less").
			wordIf(modes.Has(ir.DepthUnchanged), "depth_unchanged"), "out float gl_FragDepth")
	}
}
