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
			trial.Enabled.Add(extension)
			if needed = append(needed, extension); trial.InVersion(g) {
				e.env, e.requested = trial, needed
				return true
			}
		}
	}
	return false
}

// isUsable reports whether output may request an extension. Sources may name some
// in lower versions than Khronos's reference compiler accepts them.
func isUsable(env *intrinsic.Env, extension intrinsic.Extension) bool {
	switch extension {
	case intrinsic.ARB_compute_shader:
		return env.Offers(extension) && env.Version >= 420
	case intrinsic.ARB_shader_storage_buffer_object:
		return env.Offers(extension) && env.Version >= 400
	case intrinsic.ARB_shader_subroutine, intrinsic.MESA_shader_integer_functions, intrinsic.ARB_ES3_1_compatibility:
		return false
	}
	return env.Offers(extension)
}

// withExtensions returns a dialect with every extension that it may request.
func withExtensions(env intrinsic.Env) *intrinsic.Env {
	for extension := intrinsic.Extension(1); int(extension) < intrinsic.ExtensionCount; extension++ {
		if isUsable(&env, extension) {
			env.Enabled.Add(extension)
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
		g := gate(420, 310, intrinsic.ARB_shader_atomic_counters)
		g.Flags = intrinsic.OpenGLOnly
		e.requireGate("atomic counters", &g)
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
		e.require("arrays of arrays", 430, 310, intrinsic.ARB_arrays_of_arrays)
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
