// Code generated from intrinsic/defs by go generate. DO NOT EDIT.

package intrinsic

// The extensions, in the order of their names.
const (
	_ Extension = iota
	AMD_conservative_depth
	AMD_gpu_shader_half_float
	AMD_gpu_shader_int16
	AMD_gpu_shader_int64
	AMD_shader_trinary_minmax
	AMD_vertex_shader_layer
	AMD_vertex_shader_viewport_index
	ANDROID_extension_pack_es31a
	ARB_ES3_1_compatibility
	ARB_ES3_2_compatibility
	ARB_arrays_of_arrays
	ARB_compatibility
	ARB_compute_shader
	ARB_conservative_depth
	ARB_cull_distance
	ARB_derivative_control
	ARB_draw_buffers
	ARB_draw_instanced
	ARB_enhanced_layouts
	ARB_explicit_attrib_location
	ARB_explicit_uniform_location
	ARB_fragment_coord_conventions
	ARB_fragment_layer_viewport
	ARB_fragment_shader_interlock
	ARB_gpu_shader5
	ARB_gpu_shader_fp64
	ARB_gpu_shader_int64
	ARB_post_depth_coverage
	ARB_sample_shading
	ARB_separate_shader_objects
	ARB_shader_atomic_counter_ops
	ARB_shader_atomic_counters
	ARB_shader_ballot
	ARB_shader_bit_encoding
	ARB_shader_clock
	ARB_shader_draw_parameters
	ARB_shader_group_vote
	ARB_shader_image_load_store
	ARB_shader_image_size
	ARB_shader_precision
	ARB_shader_stencil_export
	ARB_shader_storage_buffer_object
	ARB_shader_subroutine
	ARB_shader_texture_image_samples
	ARB_shader_texture_lod
	ARB_shader_viewport_layer_array
	ARB_shading_language_420pack
	ARB_shading_language_include
	ARB_shading_language_packing
	ARB_sparse_texture2
	ARB_sparse_texture_clamp
	ARB_tessellation_shader
	ARB_texture_cube_map_array
	ARB_texture_gather
	ARB_texture_multisample
	ARB_texture_query_levels
	ARB_texture_query_lod
	ARB_texture_rectangle
	ARB_uniform_buffer_object
	ARB_vertex_attrib_64bit
	ARB_viewport_array
	ARM_tensors
	ARM_tensors_bfloat16
	ARM_tensors_float_e4m3
	ARM_tensors_float_e5m2
	EXT_abort
	EXT_bfloat16
	EXT_blend_func_extended
	EXT_buffer_reference
	EXT_buffer_reference2
	EXT_buffer_reference_uvec2
	EXT_clip_cull_distance
	EXT_conservative_depth
	EXT_control_flow_attributes
	EXT_control_flow_attributes2
	EXT_debug_printf
	EXT_demote_to_helper_invocation
	EXT_descriptor_heap
	EXT_device_group
	EXT_draw_buffers
	EXT_draw_instanced
	EXT_expect_assume
	EXT_float_e4m3
	EXT_float_e5m2
	EXT_frag_depth
	EXT_fragment_invocation_density
	EXT_fragment_shader_barycentric
	EXT_fragment_shading_rate
	EXT_geometry_point_size
	EXT_geometry_shader
	EXT_gpu_shader5
	EXT_integer_dot_product
	EXT_long_vector
	EXT_maximal_reconvergence
	EXT_mesh_shader
	EXT_multiview
	EXT_nontemporal_keyword
	EXT_nonuniform_qualifier
	EXT_null_initializer
	EXT_opacity_micromap
	EXT_optional_input_attachment_index
	EXT_post_depth_coverage
	EXT_primitive_bounding_box
	EXT_ray_cull_mask
	EXT_ray_flags_primitive_culling
	EXT_ray_query
	EXT_ray_tracing
	EXT_ray_tracing_position_fetch
	EXT_samplerless_texture_functions
	EXT_scalar_block_layout
	EXT_separate_shader_objects
	EXT_shader_16bit_storage
	EXT_shader_8bit_storage
	EXT_shader_atomic_float
	EXT_shader_atomic_float2
	EXT_shader_atomic_int64
	EXT_shader_explicit_arithmetic_types
	EXT_shader_explicit_arithmetic_types_float16
	EXT_shader_explicit_arithmetic_types_float32
	EXT_shader_explicit_arithmetic_types_float64
	EXT_shader_explicit_arithmetic_types_int16
	EXT_shader_explicit_arithmetic_types_int32
	EXT_shader_explicit_arithmetic_types_int64
	EXT_shader_explicit_arithmetic_types_int8
	EXT_shader_image_int64
	EXT_shader_image_load_formatted
	EXT_shader_implicit_conversions
	EXT_shader_integer_mix
	EXT_shader_invocation_reorder
	EXT_shader_io_blocks
	EXT_shader_non_constant_global_initializers
	EXT_shader_quad_control
	EXT_shader_realtime_clock
	EXT_shader_subgroup_extended_types_float16
	EXT_shader_subgroup_extended_types_int16
	EXT_shader_subgroup_extended_types_int64
	EXT_shader_subgroup_extended_types_int8
	EXT_shader_texture_image_samples
	EXT_shader_texture_lod
	EXT_shader_tile_image
	EXT_shadow_samplers
	EXT_shared_memory_block
	EXT_spec_constant_composites
	EXT_spirv_intrinsics
	EXT_subgroup_uniform_control_flow
	EXT_terminate_invocation
	EXT_tessellation_point_size
	EXT_tessellation_shader
	EXT_texture_array
	EXT_texture_buffer
	EXT_texture_cube_map_array
	EXT_texture_offset_non_const
	EXT_texture_query_lod
	EXT_texture_shadow_lod
	GOOGLE_cpp_style_line_directive
	GOOGLE_include_directive
	KHR_blend_equation_advanced
	KHR_compute_shader_derivatives
	KHR_cooperative_matrix
	KHR_memory_scope_semantics
	KHR_shader_subgroup_arithmetic
	KHR_shader_subgroup_ballot
	KHR_shader_subgroup_basic
	KHR_shader_subgroup_clustered
	KHR_shader_subgroup_quad
	KHR_shader_subgroup_rotate
	KHR_shader_subgroup_shuffle
	KHR_shader_subgroup_shuffle_relative
	KHR_shader_subgroup_vote
	MESA_shader_integer_functions
	NV_compute_shader_derivatives
	NV_fragment_shader_barycentric
	NV_shader_atomic_int64
	NV_shader_noperspective_interpolation
	NV_shader_subgroup_partitioned
	OES_EGL_image_external
	OES_EGL_image_external_essl3
	OES_geometry_point_size
	OES_geometry_shader
	OES_gpu_shader5
	OES_primitive_bounding_box
	OES_sample_variables
	OES_shader_image_atomic
	OES_shader_io_blocks
	OES_shader_multisample_interpolation
	OES_standard_derivatives
	OES_tessellation_point_size
	OES_tessellation_shader
	OES_texture_3D
	OES_texture_buffer
	OES_texture_cube_map_array
	OES_texture_storage_multisample_2d_array
	OES_viewport_array
	OVR_multiview
	OVR_multiview2

	// ExtensionCount is one more than the largest Extension.
	ExtensionCount = int(iota)
)

var extensions = [ExtensionCount]extensionRow{
	{},
	{name: "GL_AMD_conservative_depth", desktop: 110},
	{name: "GL_AMD_gpu_shader_half_float", desktop: 400},
	{name: "GL_AMD_gpu_shader_int16", desktop: 400},
	{name: "GL_AMD_gpu_shader_int64", desktop: 400},
	{name: "GL_AMD_shader_trinary_minmax", desktop: 130},
	{name: "GL_AMD_vertex_shader_layer", desktop: 130},
	{name: "GL_AMD_vertex_shader_viewport_index", desktop: 110},
	{name: "GL_ANDROID_extension_pack_es31a", es: 310, implies: []Extension{KHR_blend_equation_advanced, OES_sample_variables, OES_shader_image_atomic, OES_shader_multisample_interpolation, OES_texture_storage_multisample_2d_array, EXT_geometry_shader, EXT_gpu_shader5, EXT_primitive_bounding_box, EXT_tessellation_shader, EXT_texture_buffer, EXT_texture_cube_map_array}},
	{name: "GL_ARB_ES3_1_compatibility", desktop: 110},
	{name: "GL_ARB_ES3_2_compatibility", desktop: 110},
	{name: "GL_ARB_arrays_of_arrays", desktop: 110},
	{name: "GL_ARB_compatibility", desktop: 110},
	{name: "GL_ARB_compute_shader", desktop: 110},
	{name: "GL_ARB_conservative_depth", desktop: 110},
	{name: "GL_ARB_cull_distance", desktop: 110},
	{name: "GL_ARB_derivative_control", desktop: 110},
	{name: "GL_ARB_draw_buffers", desktop: 110},
	{name: "GL_ARB_draw_instanced", desktop: 110},
	{name: "GL_ARB_enhanced_layouts", desktop: 110},
	{name: "GL_ARB_explicit_attrib_location", desktop: 110},
	{name: "GL_ARB_explicit_uniform_location", desktop: 110},
	{name: "GL_ARB_fragment_coord_conventions", desktop: 110},
	{name: "GL_ARB_fragment_layer_viewport", desktop: 110},
	{name: "GL_ARB_fragment_shader_interlock", desktop: 420},
	{name: "GL_ARB_gpu_shader5", desktop: 150},
	{name: "GL_ARB_gpu_shader_fp64", desktop: 150},
	{name: "GL_ARB_gpu_shader_int64", desktop: 330},
	{name: "GL_ARB_post_depth_coverage", desktop: 140},
	{name: "GL_ARB_sample_shading", desktop: 110},
	{name: "GL_ARB_separate_shader_objects", desktop: 110},
	{name: "GL_ARB_shader_atomic_counter_ops", desktop: 110},
	{name: "GL_ARB_shader_atomic_counters", desktop: 110},
	{name: "GL_ARB_shader_ballot", desktop: 140, implies: []Extension{ARB_gpu_shader_int64}},
	{name: "GL_ARB_shader_bit_encoding", desktop: 110},
	{name: "GL_ARB_shader_clock", desktop: 110},
	{name: "GL_ARB_shader_draw_parameters", desktop: 110},
	{name: "GL_ARB_shader_group_vote", desktop: 110},
	{name: "GL_ARB_shader_image_load_store", desktop: 130},
	{name: "GL_ARB_shader_image_size", desktop: 110},
	{name: "GL_ARB_shader_precision", desktop: 110},
	{name: "GL_ARB_shader_stencil_export", desktop: 110},
	{name: "GL_ARB_shader_storage_buffer_object", desktop: 110},
	{name: "GL_ARB_shader_subroutine", desktop: 150, flags: OpenGLOnly},
	{name: "GL_ARB_shader_texture_image_samples", desktop: 110},
	{name: "GL_ARB_shader_texture_lod", desktop: 110},
	{name: "GL_ARB_shader_viewport_layer_array", desktop: 150},
	{name: "GL_ARB_shading_language_420pack", desktop: 110},
	{name: "GL_ARB_shading_language_include", desktop: 110},
	{name: "GL_ARB_shading_language_packing", desktop: 110},
	{name: "GL_ARB_sparse_texture2", desktop: 130},
	{name: "GL_ARB_sparse_texture_clamp", desktop: 130},
	{name: "GL_ARB_tessellation_shader", desktop: 140},
	{name: "GL_ARB_texture_cube_map_array", desktop: 110},
	{name: "GL_ARB_texture_gather", desktop: 110},
	{name: "GL_ARB_texture_multisample", desktop: 110},
	{name: "GL_ARB_texture_query_levels", desktop: 110},
	{name: "GL_ARB_texture_query_lod", desktop: 110},
	{name: "GL_ARB_texture_rectangle", desktop: 110},
	{name: "GL_ARB_uniform_buffer_object", desktop: 110},
	{name: "GL_ARB_vertex_attrib_64bit", desktop: 150},
	{name: "GL_ARB_viewport_array", desktop: 110},
	{name: "GL_ARM_tensors", desktop: 450, es: 320, flags: VulkanOnly},
	{name: "GL_ARM_tensors_bfloat16", desktop: 450, es: 320, flags: VulkanOnly},
	{name: "GL_ARM_tensors_float_e4m3", desktop: 450, es: 320, flags: VulkanOnly},
	{name: "GL_ARM_tensors_float_e5m2", desktop: 450, es: 320, flags: VulkanOnly},
	{name: "GL_EXT_abort", desktop: 450, es: 320, flags: VulkanOnly},
	{name: "GL_EXT_bfloat16", desktop: 450, es: 320, flags: VulkanOnly},
	{name: "GL_EXT_blend_func_extended", es: 100},
	{name: "GL_EXT_buffer_reference", desktop: 450, es: 320, flags: VulkanOnly},
	{name: "GL_EXT_buffer_reference2", desktop: 450, es: 320, flags: VulkanOnly, implies: []Extension{EXT_buffer_reference}},
	{name: "GL_EXT_buffer_reference_uvec2", desktop: 450, es: 320, flags: VulkanOnly, implies: []Extension{EXT_buffer_reference}},
	{name: "GL_EXT_clip_cull_distance", es: 300},
	{name: "GL_EXT_conservative_depth", es: 300},
	{name: "GL_EXT_control_flow_attributes", desktop: 140, es: 310},
	{name: "GL_EXT_control_flow_attributes2", desktop: 140, es: 310},
	{name: "GL_EXT_debug_printf", desktop: 140, es: 310},
	{name: "GL_EXT_demote_to_helper_invocation", desktop: 140, es: 310},
	{name: "GL_EXT_descriptor_heap", desktop: 420, es: 310, flags: VulkanOnly},
	{name: "GL_EXT_device_group", desktop: 140, es: 310},
	{name: "GL_EXT_draw_buffers", es: 100},
	{name: "GL_EXT_draw_instanced", es: 100},
	{name: "GL_EXT_expect_assume", desktop: 140, es: 310},
	{name: "GL_EXT_float_e4m3", desktop: 450, es: 320, flags: VulkanOnly},
	{name: "GL_EXT_float_e5m2", desktop: 450, es: 320, flags: VulkanOnly},
	{name: "GL_EXT_frag_depth", es: 100},
	{name: "GL_EXT_fragment_invocation_density", desktop: 140, es: 310},
	{name: "GL_EXT_fragment_shader_barycentric", desktop: 140, es: 310},
	{name: "GL_EXT_fragment_shading_rate", desktop: 140, es: 310},
	{name: "GL_EXT_geometry_point_size", es: 310},
	{name: "GL_EXT_geometry_shader", es: 310, implies: []Extension{EXT_shader_io_blocks}},
	{name: "GL_EXT_gpu_shader5", es: 310},
	{name: "GL_EXT_integer_dot_product", desktop: 140, es: 310},
	{name: "GL_EXT_long_vector", desktop: 450, es: 320},
	{name: "GL_EXT_maximal_reconvergence", desktop: 140, es: 310},
	{name: "GL_EXT_mesh_shader", desktop: 450, es: 320},
	{name: "GL_EXT_multiview", desktop: 140, es: 310},
	{name: "GL_EXT_nontemporal_keyword", desktop: 450, es: 310},
	{name: "GL_EXT_nonuniform_qualifier", desktop: 140, es: 310},
	{name: "GL_EXT_null_initializer", desktop: 140, es: 310},
	{name: "GL_EXT_opacity_micromap", desktop: 460, flags: VulkanOnly},
	{name: "GL_EXT_optional_input_attachment_index", desktop: 140, es: 310, flags: VulkanOnly},
	{name: "GL_EXT_post_depth_coverage", desktop: 140, es: 310},
	{name: "GL_EXT_primitive_bounding_box", es: 310},
	{name: "GL_EXT_ray_cull_mask", desktop: 460, flags: VulkanOnly},
	{name: "GL_EXT_ray_flags_primitive_culling", desktop: 460, flags: VulkanOnly},
	{name: "GL_EXT_ray_query", desktop: 460, flags: VulkanOnly},
	{name: "GL_EXT_ray_tracing", desktop: 460, flags: VulkanOnly},
	{name: "GL_EXT_ray_tracing_position_fetch", desktop: 460, flags: VulkanOnly},
	{name: "GL_EXT_samplerless_texture_functions", desktop: 140, es: 310},
	{name: "GL_EXT_scalar_block_layout", desktop: 140, es: 310},
	{name: "GL_EXT_separate_shader_objects", es: 100},
	{name: "GL_EXT_shader_16bit_storage", desktop: 140, es: 310},
	{name: "GL_EXT_shader_8bit_storage", desktop: 140, es: 310},
	{name: "GL_EXT_shader_atomic_float", desktop: 140, es: 310},
	{name: "GL_EXT_shader_atomic_float2", desktop: 140, es: 310},
	{name: "GL_EXT_shader_atomic_int64", desktop: 140, es: 310},
	{name: "GL_EXT_shader_explicit_arithmetic_types", desktop: 140, es: 310, implies: []Extension{EXT_shader_explicit_arithmetic_types_int8, EXT_shader_explicit_arithmetic_types_int16, EXT_shader_explicit_arithmetic_types_int32, EXT_shader_explicit_arithmetic_types_int64, EXT_shader_explicit_arithmetic_types_float16, EXT_shader_explicit_arithmetic_types_float32, EXT_shader_explicit_arithmetic_types_float64}},
	{name: "GL_EXT_shader_explicit_arithmetic_types_float16", desktop: 140, es: 310},
	{name: "GL_EXT_shader_explicit_arithmetic_types_float32", desktop: 140, es: 310},
	{name: "GL_EXT_shader_explicit_arithmetic_types_float64", desktop: 140, es: 310},
	{name: "GL_EXT_shader_explicit_arithmetic_types_int16", desktop: 140, es: 310},
	{name: "GL_EXT_shader_explicit_arithmetic_types_int32", desktop: 140, es: 310},
	{name: "GL_EXT_shader_explicit_arithmetic_types_int64", desktop: 140, es: 310},
	{name: "GL_EXT_shader_explicit_arithmetic_types_int8", desktop: 140, es: 310},
	{name: "GL_EXT_shader_image_int64", desktop: 140, es: 310},
	{name: "GL_EXT_shader_image_load_formatted", desktop: 130, es: 310},
	{name: "GL_EXT_shader_implicit_conversions", es: 310},
	{name: "GL_EXT_shader_integer_mix", desktop: 130, es: 300},
	{name: "GL_EXT_shader_invocation_reorder", desktop: 460, flags: VulkanOnly},
	{name: "GL_EXT_shader_io_blocks", es: 310},
	{name: "GL_EXT_shader_non_constant_global_initializers", es: 100},
	{name: "GL_EXT_shader_quad_control", desktop: 140, es: 310, implies: []Extension{KHR_shader_subgroup_vote}},
	{name: "GL_EXT_shader_realtime_clock", desktop: 140, es: 310},
	{name: "GL_EXT_shader_subgroup_extended_types_float16", desktop: 140, es: 310, implies: []Extension{EXT_shader_explicit_arithmetic_types_float16}},
	{name: "GL_EXT_shader_subgroup_extended_types_int16", desktop: 140, es: 310, implies: []Extension{EXT_shader_explicit_arithmetic_types_int16}},
	{name: "GL_EXT_shader_subgroup_extended_types_int64", desktop: 140, es: 310, implies: []Extension{EXT_shader_explicit_arithmetic_types_int64}},
	{name: "GL_EXT_shader_subgroup_extended_types_int8", desktop: 140, es: 310, implies: []Extension{EXT_shader_explicit_arithmetic_types_int8}},
	{name: "GL_EXT_shader_texture_image_samples", desktop: 110},
	{name: "GL_EXT_shader_texture_lod", es: 100},
	{name: "GL_EXT_shader_tile_image", desktop: 460, flags: VulkanOnly},
	{name: "GL_EXT_shadow_samplers", es: 100},
	{name: "GL_EXT_shared_memory_block", desktop: 140, es: 310},
	{name: "GL_EXT_spec_constant_composites", desktop: 140, es: 310},
	{name: "GL_EXT_spirv_intrinsics", desktop: 140, es: 310},
	{name: "GL_EXT_subgroup_uniform_control_flow", desktop: 140, es: 310},
	{name: "GL_EXT_terminate_invocation", desktop: 140, es: 310},
	{name: "GL_EXT_tessellation_point_size", es: 310},
	{name: "GL_EXT_tessellation_shader", es: 310, implies: []Extension{EXT_shader_io_blocks}},
	{name: "GL_EXT_texture_array", desktop: 110},
	{name: "GL_EXT_texture_buffer", es: 310},
	{name: "GL_EXT_texture_cube_map_array", es: 310},
	{name: "GL_EXT_texture_offset_non_const", desktop: 140, es: 310},
	{name: "GL_EXT_texture_query_lod", es: 300},
	{name: "GL_EXT_texture_shadow_lod", desktop: 130, es: 300},
	{name: "GL_GOOGLE_cpp_style_line_directive", desktop: 110, es: 100},
	{name: "GL_GOOGLE_include_directive", desktop: 110, es: 100, implies: []Extension{GOOGLE_cpp_style_line_directive}},
	{name: "GL_KHR_blend_equation_advanced", desktop: 150, es: 300},
	{name: "GL_KHR_compute_shader_derivatives", desktop: 140, es: 310},
	{name: "GL_KHR_cooperative_matrix", desktop: 450, es: 320, flags: VulkanOnly, implies: []Extension{KHR_memory_scope_semantics}},
	{name: "GL_KHR_memory_scope_semantics", desktop: 140, es: 310},
	{name: "GL_KHR_shader_subgroup_arithmetic", desktop: 140, es: 310, implies: []Extension{KHR_shader_subgroup_basic}},
	{name: "GL_KHR_shader_subgroup_ballot", desktop: 140, es: 310, implies: []Extension{KHR_shader_subgroup_basic}},
	{name: "GL_KHR_shader_subgroup_basic", desktop: 140, es: 310},
	{name: "GL_KHR_shader_subgroup_clustered", desktop: 140, es: 310, implies: []Extension{KHR_shader_subgroup_basic}},
	{name: "GL_KHR_shader_subgroup_quad", desktop: 140, es: 310, implies: []Extension{KHR_shader_subgroup_basic}},
	{name: "GL_KHR_shader_subgroup_rotate", desktop: 140, es: 310, implies: []Extension{KHR_shader_subgroup_basic}},
	{name: "GL_KHR_shader_subgroup_shuffle", desktop: 140, es: 310, implies: []Extension{KHR_shader_subgroup_basic}},
	{name: "GL_KHR_shader_subgroup_shuffle_relative", desktop: 140, es: 310, implies: []Extension{KHR_shader_subgroup_basic}},
	{name: "GL_KHR_shader_subgroup_vote", desktop: 140, es: 310, implies: []Extension{KHR_shader_subgroup_basic}},
	{name: "GL_MESA_shader_integer_functions", desktop: 130, es: 300},
	{name: "GL_NV_compute_shader_derivatives", desktop: 450, es: 320},
	{name: "GL_NV_fragment_shader_barycentric", desktop: 450, es: 320},
	{name: "GL_NV_shader_atomic_int64", desktop: 400},
	{name: "GL_NV_shader_noperspective_interpolation", es: 300},
	{name: "GL_NV_shader_subgroup_partitioned", desktop: 140, es: 310, implies: []Extension{KHR_shader_subgroup_basic}},
	{name: "GL_OES_EGL_image_external", es: 100},
	{name: "GL_OES_EGL_image_external_essl3", es: 300},
	{name: "GL_OES_geometry_point_size", es: 310},
	{name: "GL_OES_geometry_shader", es: 310, implies: []Extension{OES_shader_io_blocks}},
	{name: "GL_OES_gpu_shader5", es: 310},
	{name: "GL_OES_primitive_bounding_box", es: 310},
	{name: "GL_OES_sample_variables", es: 300},
	{name: "GL_OES_shader_image_atomic", es: 310},
	{name: "GL_OES_shader_io_blocks", es: 310},
	{name: "GL_OES_shader_multisample_interpolation", es: 300},
	{name: "GL_OES_standard_derivatives", es: 100},
	{name: "GL_OES_tessellation_point_size", es: 310},
	{name: "GL_OES_tessellation_shader", es: 310, implies: []Extension{OES_shader_io_blocks}},
	{name: "GL_OES_texture_3D", es: 100},
	{name: "GL_OES_texture_buffer", es: 310},
	{name: "GL_OES_texture_cube_map_array", es: 310},
	{name: "GL_OES_texture_storage_multisample_2d_array", es: 310},
	{name: "GL_OES_viewport_array", es: 310},
	{name: "GL_OVR_multiview", desktop: 140, es: 300},
	{name: "GL_OVR_multiview2", desktop: 140, es: 300, implies: []Extension{OVR_multiview}},
}
