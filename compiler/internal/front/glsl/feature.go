package glsl

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
)

type (
	gate       = intrinsic.Gate
	extensions = []intrinsic.Extension
)

// Sets of stages.
const (
	vertexStage   = stage.Set(1 << stage.Vertex)
	controlStage  = stage.Set(1 << stage.TessControl)
	evalStage     = stage.Set(1 << stage.TessEval)
	geometryStage = stage.Set(1 << stage.Geometry)
	meshStage     = stage.Set(1 << stage.Mesh)
	fragmentStage = stage.Set(1 << stage.Fragment)
	anyHitStage   = stage.Set(1 << stage.AnyHit)
	feedbackStage = vertexStage | controlStage | evalStage | geometryStage
)

// Where each part of the language exists. Built-in functions and variables have
// their gates in package intrinsic.
var (
	everywhere    = gate{Desktop: 110, ES: 100}
	desktopOnly   = gate{Desktop: 110}
	vulkanOnly    = gate{Desktop: 110, ES: 100, Flags: intrinsic.VulkanOnly}
	openGLOnly    = gate{Desktop: 110, ES: 100, Flags: intrinsic.OpenGLOnly}
	legacy        = gate{Desktop: 110, ES: 100, Flags: intrinsic.Legacy}
	since120      = gate{Desktop: 120, ES: 300}
	since120or100 = gate{Desktop: 120, ES: 100}
	since130      = gate{Desktop: 130, ES: 300}
	since150      = gate{Desktop: 150, ES: 300}
	desktop120    = gate{Desktop: 120}
	desktop150    = gate{Desktop: 150}
	precisions    = gate{Desktop: 130, ES: 100}
	inFragment    = gate{Desktop: 110, ES: 100, Stages: fragmentStage}
	globalInOut   = gate{Desktop: 130, ES: 300, Extensions: extensions{intrinsic.ARB_explicit_attrib_location,
		intrinsic.ARB_fragment_coord_conventions, intrinsic.ARB_separate_shader_objects, intrinsic.EXT_separate_shader_objects}}
	noPerspective = gate{Desktop: 130, Extensions: extensions{intrinsic.NV_shader_noperspective_interpolation}}

	layouts = gate{Desktop: 140, ES: 300, Extensions: extensions{
		intrinsic.ARB_explicit_attrib_location, intrinsic.ARB_uniform_buffer_object, intrinsic.ARB_fragment_coord_conventions,
		intrinsic.ARB_conservative_depth, intrinsic.AMD_conservative_depth, intrinsic.ARB_separate_shader_objects, intrinsic.ARB_shading_language_420pack,
		intrinsic.ARB_shader_image_load_store, intrinsic.ARB_compute_shader, intrinsic.ARB_shader_atomic_counters,
		intrinsic.ARB_explicit_uniform_location, intrinsic.ARB_tessellation_shader, intrinsic.ARB_shader_storage_buffer_object,
		intrinsic.EXT_separate_shader_objects}}
	anyOrder        = gate{Desktop: 420, ES: 310, Extensions: extensions{intrinsic.ARB_shading_language_420pack}}
	pack420         = gate{Desktop: 420, Extensions: extensions{intrinsic.ARB_shading_language_420pack}}
	vectorLength    = gate{Desktop: 420, ES: 310, Extensions: extensions{intrinsic.ARB_shading_language_420pack}}
	arraysOfArrays  = gate{Desktop: 430, ES: 310, Extensions: extensions{intrinsic.ARB_arrays_of_arrays}}
	enhancedLayouts = gate{Desktop: 440, Extensions: extensions{intrinsic.ARB_enhanced_layouts}}
	feedbackLayouts = gate{Desktop: 440, Extensions: extensions{intrinsic.ARB_enhanced_layouts}, Stages: feedbackStage}
	bindings        = gate{Desktop: 420, ES: 310, Extensions: extensions{intrinsic.ARB_shading_language_420pack,
		intrinsic.ARB_shader_atomic_counters, intrinsic.ARB_shader_storage_buffer_object}}
	attributeLocations = gate{Desktop: 330, ES: 300, Extensions: extensions{intrinsic.ARB_explicit_attrib_location}}
	varyingLocations   = gate{Desktop: 410, ES: 310, Extensions: extensions{intrinsic.ARB_separate_shader_objects, intrinsic.EXT_separate_shader_objects}}
	memberLocations    = gate{Desktop: 440, ES: 310, Extensions: extensions{intrinsic.ARB_enhanced_layouts}}
	uniformLocations   = gate{Desktop: 430, ES: 310, Extensions: extensions{intrinsic.ARB_explicit_uniform_location}}
	dualSource         = gate{Desktop: 330, Extensions: extensions{intrinsic.ARB_explicit_attrib_location, intrinsic.EXT_blend_func_extended}}
	doubleAttributes   = gate{Desktop: 410, Extensions: extensions{intrinsic.ARB_vertex_attrib_64bit}}
	uniformBlocks      = gate{Desktop: 140, ES: 300, Extensions: extensions{intrinsic.ARB_uniform_buffer_object}}
	storageBlocks      = gate{Desktop: 430, ES: 310, Extensions: extensions{intrinsic.ARB_shader_storage_buffer_object}}
	stageBlocks        = gate{Desktop: 150, ES: 320, Extensions: extensions{intrinsic.EXT_shader_io_blocks, intrinsic.OES_shader_io_blocks}}
	images             = gate{Desktop: 420, ES: 310, Extensions: extensions{intrinsic.ARB_shader_image_load_store}}
	earlyTests         = gate{Desktop: 420, ES: 310, Extensions: extensions{intrinsic.ARB_shader_image_load_store}, Stages: fragmentStage}
	formatlessImages   = gate{Extensions: extensions{intrinsic.EXT_shader_image_load_formatted}}
	wideImages         = gate{Extensions: extensions{intrinsic.EXT_shader_image_int64}}
	memoryQualifiers   = gate{Desktop: 420, ES: 310, Extensions: extensions{intrinsic.ARB_shader_image_load_store, intrinsic.ARB_shader_storage_buffer_object}}
	atomicCounters     = gate{Desktop: 420, ES: 310, Extensions: extensions{intrinsic.ARB_shader_atomic_counters}, Flags: intrinsic.OpenGLOnly}
	subroutines        = gate{Desktop: 400, Extensions: extensions{intrinsic.ARB_shader_subroutine}, Flags: intrinsic.OpenGLOnly}
	shader5            = gate{Desktop: 400, ES: 320, Extensions: extensions{intrinsic.ARB_gpu_shader5, intrinsic.EXT_gpu_shader5, intrinsic.OES_gpu_shader5}}
	streams            = gate{Desktop: 400, Extensions: extensions{intrinsic.ARB_gpu_shader5}, Stages: geometryStage}
	invocations        = gate{Desktop: 400, ES: 310, Extensions: extensions{intrinsic.ARB_gpu_shader5}, Stages: geometryStage}
	perSample          = gate{Desktop: 400, ES: 320, Extensions: extensions{intrinsic.ARB_gpu_shader5, intrinsic.OES_shader_multisample_interpolation}}
	fragCoordLayouts   = gate{Desktop: 150, Extensions: extensions{intrinsic.ARB_fragment_coord_conventions}, Stages: fragmentStage}
	conservativeDepth  = gate{Desktop: 420, Extensions: extensions{intrinsic.ARB_conservative_depth, intrinsic.EXT_conservative_depth, intrinsic.AMD_conservative_depth}, Stages: fragmentStage}

	geometryShaders  = gate{Desktop: 150, ES: 320, Extensions: extensions{intrinsic.EXT_geometry_shader, intrinsic.OES_geometry_shader}}
	tessellation     = gate{Desktop: 400, ES: 320, Extensions: extensions{intrinsic.ARB_tessellation_shader, intrinsic.EXT_tessellation_shader, intrinsic.OES_tessellation_shader}}
	computeShaders   = gate{Desktop: 430, ES: 310, Extensions: extensions{intrinsic.ARB_compute_shader}}
	meshShaders      = gate{Extensions: extensions{intrinsic.EXT_mesh_shader}}
	rayTracing       = gate{Extensions: extensions{intrinsic.EXT_ray_tracing}}
	hitObjects       = gate{Extensions: extensions{intrinsic.EXT_shader_invocation_reorder}}
	tileImages       = gate{Extensions: extensions{intrinsic.EXT_shader_tile_image}, Stages: fragmentStage}
	descriptorHeaps  = gate{Extensions: extensions{intrinsic.EXT_descriptor_heap}}
	rayQueries       = gate{Extensions: extensions{intrinsic.EXT_ray_query}}
	anyRays          = gate{Extensions: extensions{intrinsic.EXT_ray_tracing, intrinsic.EXT_ray_query}}
	primitiveCulling = gate{Extensions: extensions{intrinsic.EXT_ray_flags_primitive_culling}}
	inAnyHit         = gate{Extensions: extensions{intrinsic.EXT_ray_tracing}, Stages: anyHitStage}

	textures3D        = gate{Desktop: 110, ES: 300, Extensions: extensions{intrinsic.OES_texture_3D}}
	shadows2D         = gate{Desktop: 110, ES: 300, Extensions: extensions{intrinsic.EXT_shadow_samplers}}
	textureArrays     = gate{Desktop: 130, ES: 300, Extensions: extensions{intrinsic.EXT_texture_array}}
	lineArrays        = gate{Desktop: 130, Extensions: extensions{intrinsic.EXT_texture_array}}
	cubeArrayImages   = gate{Desktop: 110, ES: 320, Extensions: extensions{intrinsic.EXT_texture_cube_map_array, intrinsic.OES_texture_cube_map_array}}
	bufferImages      = gate{Desktop: 110, ES: 320, Extensions: extensions{intrinsic.EXT_texture_buffer, intrinsic.OES_texture_buffer}}
	cubeArrays        = gate{Desktop: 400, ES: 320, Extensions: extensions{intrinsic.ARB_texture_cube_map_array, intrinsic.EXT_texture_cube_map_array, intrinsic.OES_texture_cube_map_array}}
	textureBuffers    = gate{Desktop: 140, ES: 320, Extensions: extensions{intrinsic.EXT_texture_buffer, intrinsic.OES_texture_buffer}}
	multisamples      = gate{Desktop: 150, ES: 310, Extensions: extensions{intrinsic.ARB_texture_multisample}}
	multisampleArrays = gate{Desktop: 150, ES: 320, Extensions: extensions{intrinsic.ARB_texture_multisample, intrinsic.OES_texture_storage_multisample_2d_array}}
	externalImages    = gate{Extensions: extensions{intrinsic.OES_EGL_image_external, intrinsic.OES_EGL_image_external_essl3}}

	types8     = gate{Extensions: extensions{intrinsic.EXT_shader_explicit_arithmetic_types_int8, intrinsic.EXT_shader_8bit_storage}}
	types16    = gate{Extensions: extensions{intrinsic.EXT_shader_explicit_arithmetic_types_int16, intrinsic.EXT_shader_16bit_storage, intrinsic.AMD_gpu_shader_int16}}
	halves     = gate{Extensions: extensions{intrinsic.EXT_shader_explicit_arithmetic_types_float16, intrinsic.EXT_shader_16bit_storage, intrinsic.AMD_gpu_shader_half_float}}
	bfloats    = gate{Extensions: extensions{intrinsic.EXT_bfloat16}}
	floatsE4M3 = gate{Extensions: extensions{intrinsic.EXT_float_e4m3}}
	floatsE5M2 = gate{Extensions: extensions{intrinsic.EXT_float_e5m2}}
	named32    = gate{Extensions: extensions{intrinsic.EXT_shader_explicit_arithmetic_types_int32}}
	namedF32   = gate{Extensions: extensions{intrinsic.EXT_shader_explicit_arithmetic_types_float32}}
	namedF64   = gate{Extensions: extensions{intrinsic.EXT_shader_explicit_arithmetic_types_float64}}

	scalarLayout        = gate{Extensions: extensions{intrinsic.EXT_scalar_block_layout}}
	sharedBlocks        = gate{Extensions: extensions{intrinsic.EXT_shared_memory_block}}
	longVectors         = gate{Extensions: extensions{intrinsic.EXT_long_vector}}
	cooperativeMatrices = gate{Extensions: extensions{intrinsic.KHR_cooperative_matrix}}
	tensors             = gate{Extensions: extensions{intrinsic.ARM_tensors}}
	bfloatTensors       = gate{Extensions: extensions{intrinsic.ARM_tensors_bfloat16}}
	tensorsE4M3         = gate{Extensions: extensions{intrinsic.ARM_tensors_float_e4m3}}
	tensorsE5M2         = gate{Extensions: extensions{intrinsic.ARM_tensors_float_e5m2}}
	rawSPIRV            = gate{Extensions: extensions{intrinsic.EXT_spirv_intrinsics}}
	nonTemporal         = gate{Extensions: extensions{intrinsic.EXT_nontemporal_keyword}}
	pointers            = gate{Extensions: extensions{intrinsic.EXT_buffer_reference}}
	pointerMath         = gate{Extensions: extensions{intrinsic.EXT_buffer_reference2}}
	pointerVectors      = gate{Extensions: extensions{intrinsic.EXT_buffer_reference_uvec2}}
	nonUniform          = gate{Extensions: extensions{intrinsic.EXT_nonuniform_qualifier}}
	memoryScopes        = gate{Extensions: extensions{intrinsic.KHR_memory_scope_semantics}}
	barycentrics        = gate{Extensions: extensions{intrinsic.EXT_fragment_shader_barycentric}}
	barycentricsNV      = gate{Extensions: extensions{intrinsic.NV_fragment_shader_barycentric}}
	nullInitializers    = gate{Extensions: extensions{intrinsic.EXT_null_initializer}}
	flowAttributes      = gate{Extensions: extensions{intrinsic.EXT_control_flow_attributes}}
	uniformFlow         = gate{Extensions: extensions{intrinsic.EXT_subgroup_uniform_control_flow}}
	reconvergence       = gate{Extensions: extensions{intrinsic.EXT_maximal_reconvergence}}
	demotion            = gate{Extensions: extensions{intrinsic.EXT_demote_to_helper_invocation}, Stages: fragmentStage}
	termination         = gate{Extensions: extensions{intrinsic.EXT_terminate_invocation}, Stages: fragmentStage}
	quadControl         = gate{Extensions: extensions{intrinsic.EXT_shader_quad_control}, Stages: fragmentStage}
	postDepth           = gate{Extensions: extensions{intrinsic.ARB_post_depth_coverage, intrinsic.EXT_post_depth_coverage}, Stages: fragmentStage}
	interlock           = gate{Extensions: extensions{intrinsic.ARB_fragment_shader_interlock}, Stages: fragmentStage}
	advancedBlend       = gate{ES: 320, Extensions: extensions{intrinsic.KHR_blend_equation_advanced}, Stages: fragmentStage}
	multiview           = gate{Extensions: extensions{intrinsic.OVR_multiview, intrinsic.OVR_multiview2}, Stages: vertexStage}
	groupDerivatives    = gate{Extensions: extensions{intrinsic.KHR_compute_shader_derivatives, intrinsic.NV_compute_shader_derivatives}, Stages: stage.Workgroups}

	inControl        = gate{Desktop: 110, ES: 100, Stages: controlStage}
	inEval           = gate{Desktop: 110, ES: 100, Stages: evalStage}
	inGeometry       = gate{Desktop: 110, ES: 100, Stages: geometryStage}
	inMesh           = gate{Desktop: 110, ES: 100, Stages: meshStage}
	inGeometryOrMesh = gate{Desktop: 110, ES: 100, Stages: geometryStage | meshStage}
	inPrimitiveStage = gate{Desktop: 110, ES: 100, Stages: geometryStage | meshStage | evalStage}
	inWorkgroup      = gate{Desktop: 110, ES: 100, Stages: stage.Workgroups}
)

// requireInOpenGL is require for a rule that the Vulkan dialect waives, because
// it cannot do without the feature or because glslc lets it pass.
func (c *checker) requireInOpenGL(g *gate, pos source.Pos, feature string) bool {
	return c.env.Vulkan || c.require(g, pos, feature)
}

// requirePack420 is require for syntax that glslc allows in every desktop version, and in no ESSL.
func (c *checker) requirePack420(pos source.Pos, feature string) bool {
	return c.env.Vulkan && !c.env.ES || c.require(&pack420, pos, feature)
}
