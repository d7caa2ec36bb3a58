package glsl

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// gate describes a feature by the first versions of GLSL and ESSL that have it, and the extensions that add it.
func gate(desktop, es uint16, extensions ...intrinsic.Extension) intrinsic.Gate {
	return intrinsic.Gate{Desktop: desktop, ES: es, Extensions: extensions}
}

// require asks for a feature with such a gate.
func (e *emitter) require(feature string, desktop, es uint16, extensions ...intrinsic.Extension) {
	if !e.since(int(desktop), int(es)) {
		g := gate(desktop, es, slices.Clone(extensions)...)
		e.requireGate(feature, &g)
	}
}

// requireExtension asks for a feature that no version has.
func (e *emitter) requireExtension(feature string, extensions ...intrinsic.Extension) {
	e.require(feature, 0, 0, extensions...)
}

func (e *emitter) requireVulkan(feature string) {
	e.requireGate(feature, &intrinsic.Gate{Desktop: 110, ES: 100, Flags: intrinsic.VulkanOnly})
}

func (e *emitter) requireNamed(name string) {
	extension, _ := intrinsic.ExtensionNamed(name)
	if extension == intrinsic.EXT_shader_quad_control {
		e.requireExtension(name, intrinsic.KHR_shader_subgroup_vote)
	}
	e.requireExtension(name, extension)
}

func (e *emitter) requireGate(feature string, g *intrinsic.Gate) {
	if !e.open(g) {
		e.refuse(feature, func(env *intrinsic.Env) bool { return env.InVersion(g) })
	}
}

// open requests the extensions that a gate needs, and reports whether the target can pass it.
func (e *emitter) open(g *intrinsic.Gate) bool {
	if e.env.InVersion(g) {
		return true
	}
	trial, needed := e.env, e.requested
	for _, extension := range g.Extensions {
		if isUsable(&trial, extension) && !trial.Enabled.Has(extension) {
			enable(&trial, extension)
			if needed = append(needed, extension); trial.InVersion(g) {
				e.env, e.requested = trial, needed
				return true
			}
		}
	}
	return false
}

// enable adds an extension but not those it implies, since compilers disagree on them.
func enable(env *intrinsic.Env, extension intrinsic.Extension) {
	env.Enabled[extension/64] |= 1 << (extension % 64)
}

// isUsable reports whether output may request an extension. Sources may name more, and in
// lower versions, than Khronos's reference compiler accepts.
func isUsable(env *intrinsic.Env, extension intrinsic.Extension) bool {
	desktop, es := 0, 0
	switch extension {
	case intrinsic.AMD_conservative_depth, intrinsic.AMD_gpu_shader_int64, intrinsic.AMD_vertex_shader_layer,
		intrinsic.AMD_vertex_shader_viewport_index, intrinsic.ARB_ES3_1_compatibility, intrinsic.ARB_ES3_2_compatibility,
		intrinsic.ARB_arrays_of_arrays, intrinsic.ARB_cull_distance, intrinsic.ARB_draw_instanced, intrinsic.ARB_fragment_layer_viewport,
		intrinsic.ARB_shader_atomic_counters, intrinsic.ARB_shader_subroutine, intrinsic.ARB_texture_query_levels,
		intrinsic.EXT_clip_cull_distance, intrinsic.EXT_draw_instanced, intrinsic.EXT_shader_texture_image_samples,
		intrinsic.EXT_texture_query_lod, intrinsic.MESA_shader_integer_functions, intrinsic.OES_viewport_array:
		return false
	case intrinsic.EXT_mesh_shader:
		return env.Vulkan && !env.ES
	case intrinsic.ARB_gpu_shader_int64, intrinsic.EXT_shader_explicit_arithmetic_types, intrinsic.EXT_shader_explicit_arithmetic_types_int64:
		return !env.ES && env.Version >= 400
	case intrinsic.ARB_texture_gather, intrinsic.ARB_texture_query_lod, intrinsic.ARB_explicit_attrib_location, intrinsic.ARB_sample_shading:
		desktop = 130
	case intrinsic.ARB_shader_stencil_export:
		desktop = 140
	case intrinsic.ARB_tessellation_shader, intrinsic.ARB_gpu_shader_fp64, intrinsic.ARB_gpu_shader5, intrinsic.ARB_enhanced_layouts,
		intrinsic.ARB_shader_bit_encoding, intrinsic.ARB_shader_image_load_store, intrinsic.EXT_shader_quad_control:
		desktop = 150
	case intrinsic.OVR_multiview, intrinsic.OVR_multiview2:
		desktop = 330
	case intrinsic.ARB_compute_shader, intrinsic.ARB_shader_image_size, intrinsic.ARB_shader_storage_buffer_object:
		desktop = 420
	case intrinsic.ARB_shader_group_vote, intrinsic.ARB_shader_texture_image_samples, intrinsic.EXT_shared_memory_block:
		desktop = 430
	case intrinsic.ARB_shader_draw_parameters, intrinsic.KHR_memory_scope_semantics:
		desktop = 440
	case intrinsic.ARB_shader_ballot, intrinsic.ARB_shader_viewport_layer_array, intrinsic.ARB_sparse_texture2,
		intrinsic.ARB_sparse_texture_clamp, intrinsic.EXT_fragment_invocation_density, intrinsic.EXT_fragment_shading_rate,
		intrinsic.ARB_shader_atomic_counter_ops, intrinsic.ARB_fragment_shader_interlock, intrinsic.EXT_expect_assume:
		desktop = 450
	case intrinsic.EXT_fragment_shader_barycentric, intrinsic.KHR_compute_shader_derivatives:
		desktop, es = 450, 320
	case intrinsic.OES_sample_variables, intrinsic.OES_shader_multisample_interpolation:
		es = 310
	case intrinsic.EXT_texture_shadow_lod:
		es = 320
	}
	if env.ES {
		desktop = es
	}
	return env.Version >= desktop && env.Offers(extension)
}

// withExtensions returns a dialect with every extension that it may request.
func withExtensions(env intrinsic.Env) *intrinsic.Env {
	for extension := intrinsic.Extension(1); int(extension) < intrinsic.ExtensionCount; extension++ {
		if isUsable(&env, extension) {
			enable(&env, extension)
		}
	}
	return &env
}

// refuse reports a feature that the target lacks, with the nearest target for which works holds.
func (e *emitter) refuse(feature string, works func(*intrinsic.Env) bool) {
	languages := []target.Language{target.ESSL, target.GLSL}
	if !e.env.ES {
		slices.Reverse(languages)
	}
	for _, language := range languages {
		for _, vulkan := range [...]bool{e.env.Vulkan, !e.env.Vulkan} {
			for _, version := range versions(language, vulkan) {
				if language == e.Options.Language && vulkan == e.env.Vulkan && version <= e.env.Version {
					continue
				}
				if works(withExtensions(intrinsic.Env{Version: version, ES: language == target.ESSL, Vulkan: vulkan, Stage: e.env.Stage})) {
					e.Refuse(feature, target.Target{Language: language, Version: version, Vulkan: vulkan}.String())
					return
				}
			}
		}
	}
	e.Refuse(feature, "")
}

func versions(language target.Language, vulkan bool) []int {
	all := []int{110, 120, 130, 140, 150, 330, 400, 410, 420, 430, 440, 450, 460}
	if language == target.ESSL {
		all = []int{100, 300, 310, 320}
	}
	if vulkan {
		return all[len(all)-2:]
	}
	return all
}

// TypeName asks for what a type needs, and spells it.
func (e *emitter) TypeName(t types.ID) string {
	switch t.Kind() {
	case types.KindArray:
		e.require("arrays as values", 120, 300)
		return e.Type(e.M.Types.Innermost(t)) + e.dimensions(t)
	case types.KindStruct:
		return e.Names.Struct(t)
	case types.KindPointer:
		e.requireExtension("buffer references", intrinsic.EXT_buffer_reference)
		return e.Names.Struct(t)
	case types.KindSubroutine:
		e.requireGate("subroutines", &intrinsic.Gate{Desktop: 400, Flags: intrinsic.OpenGLOnly})
		return e.Names.Struct(t)
	case types.KindImage:
		e.requireImage(t.Image(), t.String())
	case types.KindSampler:
		e.requireVulkan("separate samplers")
	case types.KindAtomicCounter:
		e.requireGate("atomic counters", &intrinsic.Gate{Desktop: 420, ES: 310, Flags: intrinsic.OpenGLOnly})
	case types.KindAccelerationStructure:
		e.requireExtension("acceleration structures", intrinsic.EXT_ray_query, intrinsic.EXT_ray_tracing)
	case types.KindRayQuery:
		e.requireExtension("ray queries", intrinsic.EXT_ray_query)
	case types.KindMatrix:
		if t.Columns() != t.Rows() {
			e.require("matrices that are not square", 120, 300)
		}
		fallthrough
	case types.KindScalar, types.KindVector:
		e.requireScalar(t.Scalar())
	}
	return t.String()
}

func (e *emitter) dimensions(t types.ID) string {
	if t.IsArray() && e.M.Types.Array(t).Elem.IsArray() {
		if e.require("arrays of arrays", 430, 310); e.M.Types.IsBlock(t) {
			e.require("arrays of arrays of blocks", 430, 0)
		}
	}
	return e.Dimensions(t)
}

func (e *emitter) requireScalar(t types.ID) {
	switch {
	case t == types.I32 || t == types.F32 || t == types.Bool:
	case t == types.U32:
		e.require("unsigned integers", 130, 300)
	case t == types.F64:
		e.require("doubles", 400, 0, intrinsic.ARB_gpu_shader_fp64)
	case t.Bits() == 64 && !e.env.Vulkan && e.since(400, 0): // the extension that OpenGL drivers know
		e.requireExtension("64-bit integers", intrinsic.ARB_gpu_shader_int64)
	default:
		e.requireExtension("the type "+t.String(), intrinsic.ArithmeticGate(t).Extensions[0])
	}
}

func (e *emitter) requireImage(i types.Image, name string) {
	feature := "the type " + name
	switch i.Class {
	case types.StorageImage:
		e.require(feature, 420, 310, intrinsic.ARB_shader_image_load_store)
	case types.Texture, types.Subpass:
		e.requireVulkan(feature)
	}
	switch {
	case i.Scalar.Bits() == 64:
		e.requireExtension(feature, intrinsic.EXT_shader_image_int64)
		e.Type(i.Scalar)
	case i.Scalar != types.F32:
		e.require(feature, 130, 300)
	}
	switch {
	case i.Dim == types.DimExternal && e.isLegacy():
		e.requireExtension(feature, intrinsic.OES_EGL_image_external)
	case i.Dim == types.DimExternal:
		e.requireExtension(feature, intrinsic.OES_EGL_image_external_essl3)
	case i.Dim == types.Dim1D || i.Multisampled && i.Class == types.StorageImage:
		e.require(feature, 110, 0)
	case i.Dim == types.DimRect:
		e.require(feature, 140, 0, intrinsic.ARB_texture_rectangle)
	case i.Dim == types.DimBuffer:
		e.require(feature, 140, 320, intrinsic.EXT_texture_buffer)
	case i.Dim == types.Dim3D:
		e.require(feature, 110, 300, intrinsic.OES_texture_3D)
	case i.Dim == types.DimCube && i.Arrayed:
		e.require(feature, 130, 310)
		e.require(feature, 400, 320, intrinsic.ARB_texture_cube_map_array, intrinsic.EXT_texture_cube_map_array)
	case i.Multisampled && i.Arrayed:
		e.require(feature, 150, 320, intrinsic.OES_texture_storage_multisample_2d_array)
	case i.Multisampled:
		e.require(feature, 150, 310)
	case i.Shadow && i.Dim == types.Dim2D && !i.Arrayed:
		e.require(feature, 110, 300, intrinsic.EXT_shadow_samplers)
	}
	if i.Arrayed || i.Shadow && i.Dim == types.DimCube {
		e.require(feature, 130, 300)
	}
}
