// Code generated from intrinsic/defs by go generate. DO NOT EDIT.

package intrinsic

import (
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// The built-in variables.
const (
	_ Builtin = iota
	LaunchID
	LaunchSize
	WorldRayOrigin
	WorldRayDirection
	RayTmin
	RayTmax
	IncomingRayFlags
	ObjectRayOrigin
	ObjectRayDirection
	InstanceCustomIndex
	GeometryIndex
	ObjectToWorld
	WorldToObject
	HitKind
	CullMask
	HitTriangleVertexPositions
	SubgroupSize
	SubgroupInvocationID
	NumSubgroups
	SubgroupID
	SubGroupSizeARB
	SubGroupInvocationARB
	SubgroupEqMask
	SubGroupEqMaskARB
	SubgroupGeMask
	SubGroupGeMaskARB
	SubgroupGtMask
	SubGroupGtMaskARB
	SubgroupLeMask
	SubGroupLeMaskARB
	SubgroupLtMask
	SubGroupLtMaskARB
	Position
	PointSize
	ClipDistance
	CullDistance
	VertexID
	InstanceID
	VertexIndex
	InstanceIndex
	BaseVertex
	BaseInstance
	DrawID
	PrimitiveID
	PrimitiveIDIn
	InvocationID
	Layer
	ViewportIndex
	PatchVerticesIn
	TessLevelOuter
	TessLevelInner
	TessCoord
	BoundingBox
	FragCoord
	FrontFacing
	PointCoord
	FragDepth
	FragColor
	FragData
	SecondaryFragColor
	SecondaryFragData
	SampleID
	SamplePosition
	SampleMaskIn
	SampleMask
	NumSamples
	HelperInvocation
	FragStencilRef
	FragSize
	FragInvocationCount
	BaryCoord
	BaryCoordNoPersp
	ShadingRate
	DepthRange
	NumWorkGroups
	WorkGroupID
	LocalInvocationID
	GlobalInvocationID
	LocalInvocationIndex
	ViewIndex
	ViewID
	DeviceIndex
	CullPrimitive
	PrimitiveShadingRate
	PrimitivePointIndices
	PrimitiveLineIndices
	PrimitiveTriangleIndices

	// BuiltinCount is one more than the largest Builtin.
	BuiltinCount = int(iota)
)

var builtinNames = [BuiltinCount]string{
	"",
	"LaunchID",
	"LaunchSize",
	"WorldRayOrigin",
	"WorldRayDirection",
	"RayTmin",
	"RayTmax",
	"IncomingRayFlags",
	"ObjectRayOrigin",
	"ObjectRayDirection",
	"InstanceCustomIndex",
	"GeometryIndex",
	"ObjectToWorld",
	"WorldToObject",
	"HitKind",
	"CullMask",
	"HitTriangleVertexPositions",
	"SubgroupSize",
	"SubgroupInvocationID",
	"NumSubgroups",
	"SubgroupID",
	"SubGroupSizeARB",
	"SubGroupInvocationARB",
	"SubgroupEqMask",
	"SubGroupEqMaskARB",
	"SubgroupGeMask",
	"SubGroupGeMaskARB",
	"SubgroupGtMask",
	"SubGroupGtMaskARB",
	"SubgroupLeMask",
	"SubGroupLeMaskARB",
	"SubgroupLtMask",
	"SubGroupLtMaskARB",
	"Position",
	"PointSize",
	"ClipDistance",
	"CullDistance",
	"VertexID",
	"InstanceID",
	"VertexIndex",
	"InstanceIndex",
	"BaseVertex",
	"BaseInstance",
	"DrawID",
	"PrimitiveID",
	"PrimitiveIDIn",
	"InvocationID",
	"Layer",
	"ViewportIndex",
	"PatchVerticesIn",
	"TessLevelOuter",
	"TessLevelInner",
	"TessCoord",
	"BoundingBox",
	"FragCoord",
	"FrontFacing",
	"PointCoord",
	"FragDepth",
	"FragColor",
	"FragData",
	"SecondaryFragColor",
	"SecondaryFragData",
	"SampleID",
	"SamplePosition",
	"SampleMaskIn",
	"SampleMask",
	"NumSamples",
	"HelperInvocation",
	"FragStencilRef",
	"FragSize",
	"FragInvocationCount",
	"BaryCoord",
	"BaryCoordNoPersp",
	"ShadingRate",
	"DepthRange",
	"NumWorkGroups",
	"WorkGroupID",
	"LocalInvocationID",
	"GlobalInvocationID",
	"LocalInvocationIndex",
	"ViewIndex",
	"ViewID",
	"DeviceIndex",
	"CullPrimitive",
	"PrimitiveShadingRate",
	"PrimitivePointIndices",
	"PrimitiveLineIndices",
	"PrimitiveTriangleIndices",
}

var blockMembers = [...][]string{
	PerVertex: {
		"gl_Position",
		"gl_PointSize",
		"gl_ClipDistance",
		"gl_CullDistance",
	},
	PerPrimitive: {
		"gl_PrimitiveID",
		"gl_Layer",
		"gl_ViewportIndex",
		"gl_CullPrimitiveEXT",
		"gl_PrimitiveShadingRateEXT",
	},
}

var variables = [...]Variable{
	{Name: "gl_BaryCoordEXT", Builtin: BaryCoord, Kind: Input, Type: 0x294 /* vec3 */, Precision: types.Highp, Gate: &gates[118]},
	{Name: "gl_BaryCoordNV", Builtin: BaryCoord, Kind: Input, Type: 0x294 /* vec3 */, Precision: types.Highp, Gate: &gates[119]},
	{Name: "gl_BaryCoordNoPerspEXT", Builtin: BaryCoordNoPersp, Kind: Input, Type: 0x294 /* vec3 */, Precision: types.Highp, Gate: &gates[118]},
	{Name: "gl_BaryCoordNoPerspNV", Builtin: BaryCoordNoPersp, Kind: Input, Type: 0x294 /* vec3 */, Precision: types.Highp, Gate: &gates[119]},
	{Name: "gl_BaseInstance", Builtin: BaseInstance, Kind: Input, Type: 0x43 /* int */, Gate: &gates[120]},
	{Name: "gl_BaseInstanceARB", Builtin: BaseInstance, Kind: Input, Type: 0x43 /* int */, Gate: &gates[121]},
	{Name: "gl_BaseVertex", Builtin: BaseVertex, Kind: Input, Type: 0x43 /* int */, Gate: &gates[120]},
	{Name: "gl_BaseVertexARB", Builtin: BaseVertex, Kind: Input, Type: 0x43 /* int */, Gate: &gates[121]},
	{Name: "gl_BoundingBox", Builtin: BoundingBox, Kind: Output, Type: 0x394 /* vec4 */, Length: 2, Precision: types.Highp, Flags: types.Patch, Gate: &gates[122]},
	{Name: "gl_BoundingBoxARB", Builtin: BoundingBox, Kind: Output, Type: 0x394 /* vec4 */, Length: 2, Precision: types.Highp, Flags: types.Patch, Gate: &gates[123]},
	{Name: "gl_BoundingBoxEXT", Builtin: BoundingBox, Kind: Output, Type: 0x394 /* vec4 */, Length: 2, Precision: types.Highp, Flags: types.Patch, Gate: &gates[124]},
	{Name: "gl_BoundingBoxOES", Builtin: BoundingBox, Kind: Output, Type: 0x394 /* vec4 */, Length: 2, Precision: types.Highp, Flags: types.Patch, Gate: &gates[125]},
	{Name: "gl_ClipDistance", Builtin: ClipDistance, Kind: Output, Block: PerVertex, Type: 0x93 /* float */, Length: Unsized, Precision: types.Highp, Gate: &gates[126]},
	{Name: "gl_ClipDistance", Builtin: ClipDistance, Kind: Input, Block: PerVertex, Type: 0x93 /* float */, Length: Unsized, Precision: types.Highp, Gate: &gates[127]},
	{Name: "gl_ClipDistance", Builtin: ClipDistance, Kind: Input, Type: 0x93 /* float */, Length: Unsized, Precision: types.Highp, Gate: &gates[128]},
	{Name: "gl_CooperativeMatrixLayoutColumnMajor", Kind: ConstantValue, Type: 0x43 /* int */, Gate: &gates[129], Value: [3]int32{1}},
	{Name: "gl_CooperativeMatrixLayoutRowMajor", Kind: ConstantValue, Type: 0x43 /* int */, Gate: &gates[129], Value: [3]int32{0}},
	{Name: "gl_CullDistance", Builtin: CullDistance, Kind: Output, Block: PerVertex, Type: 0x93 /* float */, Length: Unsized, Precision: types.Highp, Gate: &gates[130]},
	{Name: "gl_CullDistance", Builtin: CullDistance, Kind: Input, Block: PerVertex, Type: 0x93 /* float */, Length: Unsized, Precision: types.Highp, Gate: &gates[131]},
	{Name: "gl_CullDistance", Builtin: CullDistance, Kind: Input, Type: 0x93 /* float */, Length: Unsized, Precision: types.Highp, Gate: &gates[132]},
	{Name: "gl_CullMaskEXT", Builtin: CullMask, Kind: Input, Type: 0x53 /* uint */, Gate: &gates[133]},
	{Name: "gl_CullPrimitiveEXT", Builtin: CullPrimitive, Kind: Output, Block: PerPrimitive, Type: 0xb3 /* bool */, Flags: types.PerPrimitive, Gate: &gates[58]},
	{Name: "gl_DepthRange", Builtin: DepthRange, Kind: Uniform, Type: 0x93 /* float */, Precision: types.Highp, Gate: &gates[134]},
	{Name: "gl_DeviceIndex", Builtin: DeviceIndex, Kind: Input, Type: 0x43 /* int */, Precision: types.Highp, Flags: types.Flat, Gate: &gates[135]},
	{Name: "gl_DrawID", Builtin: DrawID, Kind: Input, Type: 0x43 /* int */, Gate: &gates[136]},
	{Name: "gl_DrawIDARB", Builtin: DrawID, Kind: Input, Type: 0x43 /* int */, Gate: &gates[137]},
	{Name: "gl_FragColor", Builtin: FragColor, Kind: Output, Type: 0x394 /* vec4 */, Precision: types.Mediump, Gate: &gates[138]},
	{Name: "gl_FragCoord", Builtin: FragCoord, Kind: Input, Type: 0x394 /* vec4 */, Precision: types.Highp, Gate: &gates[139]},
	{Name: "gl_FragData", Builtin: FragData, Kind: Output, Type: 0x394 /* vec4 */, Length: Unsized, Precision: types.Mediump, Gate: &gates[138]},
	{Name: "gl_FragDepth", Builtin: FragDepth, Kind: Output, Type: 0x93 /* float */, Precision: types.Highp, Gate: &gates[140]},
	{Name: "gl_FragDepthEXT", Builtin: FragDepth, Kind: Output, Type: 0x93 /* float */, Precision: types.Highp, Gate: &gates[141]},
	{Name: "gl_FragInvocationCountEXT", Builtin: FragInvocationCount, Kind: Input, Type: 0x43 /* int */, Precision: types.Mediump, Flags: types.Flat, Gate: &gates[142]},
	{Name: "gl_FragSizeEXT", Builtin: FragSize, Kind: Input, Type: 0x144 /* ivec2 */, Precision: types.Mediump, Flags: types.Flat, Gate: &gates[142]},
	{Name: "gl_FragStencilRefARB", Builtin: FragStencilRef, Kind: Output, Type: 0x43 /* int */, Gate: &gates[143]},
	{Name: "gl_FrontFacing", Builtin: FrontFacing, Kind: Input, Type: 0xb3 /* bool */, Gate: &gates[139]},
	{Name: "gl_GeometryIndexEXT", Builtin: GeometryIndex, Kind: Input, Type: 0x43 /* int */, Gate: &gates[144]},
	{Name: "gl_GlobalInvocationID", Builtin: GlobalInvocationID, Kind: Input, Type: 0x254 /* uvec3 */, Precision: types.Highp, Gate: &gates[145]},
	{Name: "gl_HelperInvocation", Builtin: HelperInvocation, Kind: Input, Type: 0xb3 /* bool */, Gate: &gates[146]},
	{Name: "gl_HitKindBackFacingTriangleEXT", Kind: ConstantValue, Type: 0x53 /* uint */, Gate: &gates[147], Value: [3]int32{255}},
	{Name: "gl_HitKindEXT", Builtin: HitKind, Kind: Input, Type: 0x53 /* uint */, Gate: &gates[148]},
	{Name: "gl_HitKindFrontFacingTriangleEXT", Kind: ConstantValue, Type: 0x53 /* uint */, Gate: &gates[147], Value: [3]int32{254}},
	{Name: "gl_HitTEXT", Builtin: RayTmax, Kind: Input, Type: 0x93 /* float */, Gate: &gates[148]},
	{Name: "gl_HitTriangleVertexPositionsEXT", Builtin: HitTriangleVertexPositions, Kind: Input, Type: 0x294 /* vec3 */, Length: 3, Gate: &gates[149]},
	{Name: "gl_IncomingRayFlagsEXT", Builtin: IncomingRayFlags, Kind: Input, Type: 0x53 /* uint */, Gate: &gates[150]},
	{Name: "gl_InstanceCustomIndexEXT", Builtin: InstanceCustomIndex, Kind: Input, Type: 0x43 /* int */, Gate: &gates[144]},
	{Name: "gl_InstanceID", Builtin: InstanceID, Kind: Input, Type: 0x43 /* int */, Precision: types.Highp, Gate: &gates[151]},
	{Name: "gl_InstanceID", Builtin: InstanceID, Kind: Input, Type: 0x43 /* int */, Gate: &gates[144]},
	{Name: "gl_InstanceIDARB", Builtin: InstanceID, Kind: Input, Type: 0x43 /* int */, Precision: types.Highp, Gate: &gates[152]},
	{Name: "gl_InstanceIDEXT", Builtin: InstanceID, Kind: Input, Type: 0x43 /* int */, Precision: types.Highp, Gate: &gates[153]},
	{Name: "gl_InstanceIndex", Builtin: InstanceIndex, Kind: Input, Type: 0x43 /* int */, Precision: types.Highp, Gate: &gates[154]},
	{Name: "gl_InvocationID", Builtin: InvocationID, Kind: Input, Type: 0x43 /* int */, Precision: types.Highp, Gate: &gates[155]},
	{Name: "gl_InvocationID", Builtin: InvocationID, Kind: Input, Type: 0x43 /* int */, Precision: types.Highp, Gate: &gates[156]},
	{Name: "gl_LaunchIDEXT", Builtin: LaunchID, Kind: Input, Type: 0x254 /* uvec3 */, Gate: &gates[157]},
	{Name: "gl_LaunchSizeEXT", Builtin: LaunchSize, Kind: Input, Type: 0x254 /* uvec3 */, Gate: &gates[157]},
	{Name: "gl_Layer", Builtin: Layer, Kind: Output, Type: 0x43 /* int */, Precision: types.Highp, Gate: &gates[158]},
	{Name: "gl_Layer", Builtin: Layer, Kind: Output, Type: 0x43 /* int */, Gate: &gates[159]},
	{Name: "gl_Layer", Builtin: Layer, Kind: Input, Type: 0x43 /* int */, Precision: types.Highp, Flags: types.Flat, Gate: &gates[160]},
	{Name: "gl_Layer", Builtin: Layer, Kind: Output, Block: PerPrimitive, Type: 0x43 /* int */, Precision: types.Highp, Flags: types.PerPrimitive, Gate: &gates[58]},
	{Name: "gl_LocalInvocationID", Builtin: LocalInvocationID, Kind: Input, Type: 0x254 /* uvec3 */, Precision: types.Highp, Gate: &gates[145]},
	{Name: "gl_LocalInvocationIndex", Builtin: LocalInvocationIndex, Kind: Input, Type: 0x53 /* uint */, Precision: types.Highp, Gate: &gates[145]},
	{Name: "gl_MatrixOperandsSaturatingAccumulation", Kind: ConstantValue, Type: 0x43 /* int */, Gate: &gates[129], Value: [3]int32{16}},
	{Name: "gl_MatrixUseA", Kind: ConstantValue, Type: 0x43 /* int */, Gate: &gates[129], Value: [3]int32{0}},
	{Name: "gl_MatrixUseAccumulator", Kind: ConstantValue, Type: 0x43 /* int */, Gate: &gates[129], Value: [3]int32{2}},
	{Name: "gl_MatrixUseB", Kind: ConstantValue, Type: 0x43 /* int */, Gate: &gates[129], Value: [3]int32{1}},
	{Name: "gl_MaxAtomicCounterBindings", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[161], Value: [3]int32{1}},
	{Name: "gl_MaxAtomicCounterBufferSize", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[161], Value: [3]int32{32}},
	{Name: "gl_MaxClipDistances", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[162], Value: [3]int32{8}},
	{Name: "gl_MaxClipPlanes", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[163], Value: [3]int32{6}},
	{Name: "gl_MaxCombinedAtomicCounterBuffers", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[161], Value: [3]int32{1}},
	{Name: "gl_MaxCombinedAtomicCounters", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[161], Value: [3]int32{8}},
	{Name: "gl_MaxCombinedClipAndCullDistances", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[164], Value: [3]int32{8}},
	{Name: "gl_MaxCombinedImageUniforms", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[115], Value: [3]int32{8}},
	{Name: "gl_MaxCombinedImageUnitsAndFragmentOutputs", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[115], Value: [3]int32{8}},
	{Name: "gl_MaxCombinedShaderOutputResources", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[165], Value: [3]int32{8}},
	{Name: "gl_MaxCombinedTextureImageUnits", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[0], Value: [3]int32{80}},
	{Name: "gl_MaxComputeAtomicCounterBuffers", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[21], Value: [3]int32{1}},
	{Name: "gl_MaxComputeAtomicCounters", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[21], Value: [3]int32{8}},
	{Name: "gl_MaxComputeImageUniforms", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[21], Value: [3]int32{8}},
	{Name: "gl_MaxComputeTextureImageUnits", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[21], Value: [3]int32{16}},
	{Name: "gl_MaxComputeUniformComponents", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[21], Value: [3]int32{512}},
	{Name: "gl_MaxComputeWorkGroupCount", Kind: ConstantValue, Type: 0x244 /* ivec3 */, Precision: types.Highp, Gate: &gates[21], Value: [3]int32{65535, 65535, 65535}},
	{Name: "gl_MaxComputeWorkGroupSize", Kind: ConstantValue, Type: 0x244 /* ivec3 */, Precision: types.Highp, Gate: &gates[21], Value: [3]int32{1024, 1024, 64}},
	{Name: "gl_MaxCullDistances", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[164], Value: [3]int32{8}},
	{Name: "gl_MaxDrawBuffers", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[0], Value: [3]int32{8}},
	{Name: "gl_MaxDualSourceDrawBuffersEXT", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[166], Value: [3]int32{1}},
	{Name: "gl_MaxFragmentAtomicCounterBuffers", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[161], Value: [3]int32{0}},
	{Name: "gl_MaxFragmentAtomicCounters", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[161], Value: [3]int32{8}},
	{Name: "gl_MaxFragmentImageUniforms", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[115], Value: [3]int32{8}},
	{Name: "gl_MaxFragmentInputComponents", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[167], Value: [3]int32{128}},
	{Name: "gl_MaxFragmentInputVectors", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[168], Value: [3]int32{15}},
	{Name: "gl_MaxFragmentUniformComponents", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[169], Value: [3]int32{1024}},
	{Name: "gl_MaxFragmentUniformVectors", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[170], Value: [3]int32{256}},
	{Name: "gl_MaxGeometryAtomicCounterBuffers", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[161], Value: [3]int32{0}},
	{Name: "gl_MaxGeometryAtomicCounters", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[161], Value: [3]int32{0}},
	{Name: "gl_MaxGeometryImageUniforms", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[115], Value: [3]int32{0}},
	{Name: "gl_MaxGeometryInputComponents", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[171], Value: [3]int32{64}},
	{Name: "gl_MaxGeometryOutputComponents", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[171], Value: [3]int32{128}},
	{Name: "gl_MaxGeometryOutputVertices", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[171], Value: [3]int32{256}},
	{Name: "gl_MaxGeometryTextureImageUnits", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[171], Value: [3]int32{16}},
	{Name: "gl_MaxGeometryTotalOutputComponents", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[171], Value: [3]int32{1024}},
	{Name: "gl_MaxGeometryUniformComponents", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[171], Value: [3]int32{512}},
	{Name: "gl_MaxGeometryVaryingComponents", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[167], Value: [3]int32{60}},
	{Name: "gl_MaxImageSamples", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[115], Value: [3]int32{0}},
	{Name: "gl_MaxImageUnits", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[172], Value: [3]int32{8}},
	{Name: "gl_MaxLights", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[163], Value: [3]int32{8}},
	{Name: "gl_MaxPatchVertices", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[173], Value: [3]int32{32}},
	{Name: "gl_MaxProgramTexelOffset", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[1], Value: [3]int32{7}},
	{Name: "gl_MaxSamples", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[174], Value: [3]int32{4}},
	{Name: "gl_MaxTessControlAtomicCounterBuffers", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[161], Value: [3]int32{0}},
	{Name: "gl_MaxTessControlAtomicCounters", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[161], Value: [3]int32{0}},
	{Name: "gl_MaxTessControlImageUniforms", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[115], Value: [3]int32{0}},
	{Name: "gl_MaxTessControlInputComponents", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[173], Value: [3]int32{128}},
	{Name: "gl_MaxTessControlOutputComponents", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[173], Value: [3]int32{128}},
	{Name: "gl_MaxTessControlTextureImageUnits", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[173], Value: [3]int32{16}},
	{Name: "gl_MaxTessControlTotalOutputComponents", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[173], Value: [3]int32{4096}},
	{Name: "gl_MaxTessControlUniformComponents", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[173], Value: [3]int32{1024}},
	{Name: "gl_MaxTessEvaluationAtomicCounterBuffers", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[161], Value: [3]int32{0}},
	{Name: "gl_MaxTessEvaluationAtomicCounters", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[161], Value: [3]int32{0}},
	{Name: "gl_MaxTessEvaluationImageUniforms", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[115], Value: [3]int32{0}},
	{Name: "gl_MaxTessEvaluationInputComponents", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[173], Value: [3]int32{128}},
	{Name: "gl_MaxTessEvaluationOutputComponents", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[173], Value: [3]int32{128}},
	{Name: "gl_MaxTessEvaluationTextureImageUnits", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[173], Value: [3]int32{16}},
	{Name: "gl_MaxTessEvaluationUniformComponents", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[173], Value: [3]int32{1024}},
	{Name: "gl_MaxTessGenLevel", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[173], Value: [3]int32{64}},
	{Name: "gl_MaxTessPatchComponents", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[173], Value: [3]int32{120}},
	{Name: "gl_MaxTextureCoords", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[163], Value: [3]int32{8}},
	{Name: "gl_MaxTextureImageUnits", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[0], Value: [3]int32{16}},
	{Name: "gl_MaxTextureUnits", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[163], Value: [3]int32{2}},
	{Name: "gl_MaxTransformFeedbackBuffers", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[175], Value: [3]int32{4}},
	{Name: "gl_MaxTransformFeedbackInterleavedComponents", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[175], Value: [3]int32{64}},
	{Name: "gl_MaxVaryingComponents", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[103], Value: [3]int32{60}},
	{Name: "gl_MaxVaryingFloats", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[169], Value: [3]int32{60}},
	{Name: "gl_MaxVaryingVectors", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[170], Value: [3]int32{15}},
	{Name: "gl_MaxVertexAtomicCounterBuffers", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[161], Value: [3]int32{0}},
	{Name: "gl_MaxVertexAtomicCounters", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[161], Value: [3]int32{0}},
	{Name: "gl_MaxVertexAttribs", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[0], Value: [3]int32{16}},
	{Name: "gl_MaxVertexImageUniforms", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[115], Value: [3]int32{0}},
	{Name: "gl_MaxVertexOutputComponents", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[167], Value: [3]int32{64}},
	{Name: "gl_MaxVertexOutputVectors", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[168], Value: [3]int32{16}},
	{Name: "gl_MaxVertexTextureImageUnits", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[0], Value: [3]int32{16}},
	{Name: "gl_MaxVertexUniformComponents", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[169], Value: [3]int32{4096}},
	{Name: "gl_MaxVertexUniformVectors", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[170], Value: [3]int32{256}},
	{Name: "gl_MaxViewports", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[176], Value: [3]int32{16}},
	{Name: "gl_MinProgramTexelOffset", Kind: ConstantValue, Type: 0x43 /* int */, Precision: types.Mediump, Gate: &gates[1], Value: [3]int32{-8}},
	{Name: "gl_NumSamples", Builtin: NumSamples, Kind: Uniform, Type: 0x43 /* int */, Precision: types.Lowp, Gate: &gates[177]},
	{Name: "gl_NumSubgroups", Builtin: NumSubgroups, Kind: Input, Type: 0x53 /* uint */, Precision: types.Highp, Gate: &gates[63]},
	{Name: "gl_NumWorkGroups", Builtin: NumWorkGroups, Kind: Input, Type: 0x254 /* uvec3 */, Precision: types.Highp, Gate: &gates[145]},
	{Name: "gl_ObjectRayDirectionEXT", Builtin: ObjectRayDirection, Kind: Input, Type: 0x294 /* vec3 */, Gate: &gates[144]},
	{Name: "gl_ObjectRayOriginEXT", Builtin: ObjectRayOrigin, Kind: Input, Type: 0x294 /* vec3 */, Gate: &gates[144]},
	{Name: "gl_ObjectToWorld3x4EXT", Builtin: ObjectToWorld, Kind: Input, Type: 0xb95 /* mat3x4 */, Gate: &gates[144]},
	{Name: "gl_ObjectToWorldEXT", Builtin: ObjectToWorld, Kind: Input, Type: 0xe95 /* mat4x3 */, Gate: &gates[144]},
	{Name: "gl_PatchVerticesIn", Builtin: PatchVerticesIn, Kind: Input, Type: 0x43 /* int */, Precision: types.Highp, Gate: &gates[178]},
	{Name: "gl_PointCoord", Builtin: PointCoord, Kind: Input, Type: 0x194 /* vec2 */, Precision: types.Mediump, Gate: &gates[139]},
	{Name: "gl_PointSize", Builtin: PointSize, Kind: Output, Block: PerVertex, Type: 0x93 /* float */, Precision: types.Highp, Gate: &gates[179]},
	{Name: "gl_PointSize", Builtin: PointSize, Kind: Output, Block: PerVertex, Type: 0x93 /* float */, Precision: types.Highp, Gate: &gates[180]},
	{Name: "gl_PointSize", Builtin: PointSize, Kind: Output, Block: PerVertex, Type: 0x93 /* float */, Precision: types.Highp, Gate: &gates[181]},
	{Name: "gl_PointSize", Builtin: PointSize, Kind: Input, Block: PerVertex, Type: 0x93 /* float */, Precision: types.Highp, Gate: &gates[180]},
	{Name: "gl_PointSize", Builtin: PointSize, Kind: Input, Block: PerVertex, Type: 0x93 /* float */, Precision: types.Highp, Gate: &gates[181]},
	{Name: "gl_Position", Builtin: Position, Kind: Output, Block: PerVertex, Type: 0x394 /* vec4 */, Precision: types.Highp, Gate: &gates[182]},
	{Name: "gl_Position", Builtin: Position, Kind: Input, Block: PerVertex, Type: 0x394 /* vec4 */, Precision: types.Highp, Gate: &gates[183]},
	{Name: "gl_PrimitiveID", Builtin: PrimitiveID, Kind: Input, Type: 0x43 /* int */, Precision: types.Highp, Gate: &gates[178]},
	{Name: "gl_PrimitiveID", Builtin: PrimitiveID, Kind: Output, Type: 0x43 /* int */, Precision: types.Highp, Gate: &gates[158]},
	{Name: "gl_PrimitiveID", Builtin: PrimitiveID, Kind: Input, Type: 0x43 /* int */, Precision: types.Highp, Flags: types.Flat, Gate: &gates[184]},
	{Name: "gl_PrimitiveID", Builtin: PrimitiveID, Kind: Input, Type: 0x43 /* int */, Gate: &gates[144]},
	{Name: "gl_PrimitiveID", Builtin: PrimitiveID, Kind: Output, Block: PerPrimitive, Type: 0x43 /* int */, Precision: types.Highp, Flags: types.PerPrimitive, Gate: &gates[58]},
	{Name: "gl_PrimitiveIDIn", Builtin: PrimitiveIDIn, Kind: Input, Type: 0x43 /* int */, Precision: types.Highp, Gate: &gates[158]},
	{Name: "gl_PrimitiveLineIndicesEXT", Builtin: PrimitiveLineIndices, Kind: Output, Type: 0x154 /* uvec2 */, Length: Unsized, Precision: types.Highp, Flags: types.PerPrimitive, Gate: &gates[58]},
	{Name: "gl_PrimitivePointIndicesEXT", Builtin: PrimitivePointIndices, Kind: Output, Type: 0x53 /* uint */, Length: Unsized, Precision: types.Highp, Flags: types.PerPrimitive, Gate: &gates[58]},
	{Name: "gl_PrimitiveShadingRateEXT", Builtin: PrimitiveShadingRate, Kind: Output, Type: 0x43 /* int */, Precision: types.Highp, Gate: &gates[185]},
	{Name: "gl_PrimitiveShadingRateEXT", Builtin: PrimitiveShadingRate, Kind: Output, Block: PerPrimitive, Type: 0x43 /* int */, Precision: types.Highp, Flags: types.PerPrimitive, Gate: &gates[186]},
	{Name: "gl_PrimitiveTriangleIndicesEXT", Builtin: PrimitiveTriangleIndices, Kind: Output, Type: 0x254 /* uvec3 */, Length: Unsized, Precision: types.Highp, Flags: types.PerPrimitive, Gate: &gates[58]},
	{Name: "gl_RayFlagsCullBackFacingTrianglesEXT", Kind: ConstantValue, Type: 0x53 /* uint */, Gate: &gates[147], Value: [3]int32{16}},
	{Name: "gl_RayFlagsCullFrontFacingTrianglesEXT", Kind: ConstantValue, Type: 0x53 /* uint */, Gate: &gates[147], Value: [3]int32{32}},
	{Name: "gl_RayFlagsCullNoOpaqueEXT", Kind: ConstantValue, Type: 0x53 /* uint */, Gate: &gates[147], Value: [3]int32{128}},
	{Name: "gl_RayFlagsCullOpaqueEXT", Kind: ConstantValue, Type: 0x53 /* uint */, Gate: &gates[147], Value: [3]int32{64}},
	{Name: "gl_RayFlagsForceOpacityMicromap2StateEXT", Kind: ConstantValue, Type: 0x53 /* uint */, Gate: &gates[187], Value: [3]int32{1024}},
	{Name: "gl_RayFlagsNoOpaqueEXT", Kind: ConstantValue, Type: 0x53 /* uint */, Gate: &gates[147], Value: [3]int32{2}},
	{Name: "gl_RayFlagsNoneEXT", Kind: ConstantValue, Type: 0x53 /* uint */, Gate: &gates[147], Value: [3]int32{0}},
	{Name: "gl_RayFlagsOpaqueEXT", Kind: ConstantValue, Type: 0x53 /* uint */, Gate: &gates[147], Value: [3]int32{1}},
	{Name: "gl_RayFlagsSkipAABBEXT", Kind: ConstantValue, Type: 0x53 /* uint */, Gate: &gates[188], Value: [3]int32{512}},
	{Name: "gl_RayFlagsSkipClosestHitShaderEXT", Kind: ConstantValue, Type: 0x53 /* uint */, Gate: &gates[147], Value: [3]int32{8}},
	{Name: "gl_RayFlagsSkipTrianglesEXT", Kind: ConstantValue, Type: 0x53 /* uint */, Gate: &gates[188], Value: [3]int32{256}},
	{Name: "gl_RayFlagsTerminateOnFirstHitEXT", Kind: ConstantValue, Type: 0x53 /* uint */, Gate: &gates[147], Value: [3]int32{4}},
	{Name: "gl_RayQueryCandidateIntersectionAABBEXT", Kind: ConstantValue, Type: 0x53 /* uint */, Gate: &gates[46], Value: [3]int32{1}},
	{Name: "gl_RayQueryCandidateIntersectionEXT", Kind: ConstantValue, Type: 0x53 /* uint */, Gate: &gates[46], Value: [3]int32{0}},
	{Name: "gl_RayQueryCandidateIntersectionTriangleEXT", Kind: ConstantValue, Type: 0x53 /* uint */, Gate: &gates[46], Value: [3]int32{0}},
	{Name: "gl_RayQueryCommittedIntersectionEXT", Kind: ConstantValue, Type: 0x53 /* uint */, Gate: &gates[46], Value: [3]int32{1}},
	{Name: "gl_RayQueryCommittedIntersectionGeneratedEXT", Kind: ConstantValue, Type: 0x53 /* uint */, Gate: &gates[46], Value: [3]int32{2}},
	{Name: "gl_RayQueryCommittedIntersectionNoneEXT", Kind: ConstantValue, Type: 0x53 /* uint */, Gate: &gates[46], Value: [3]int32{0}},
	{Name: "gl_RayQueryCommittedIntersectionTriangleEXT", Kind: ConstantValue, Type: 0x53 /* uint */, Gate: &gates[46], Value: [3]int32{1}},
	{Name: "gl_RayTmaxEXT", Builtin: RayTmax, Kind: Input, Type: 0x93 /* float */, Gate: &gates[150]},
	{Name: "gl_RayTminEXT", Builtin: RayTmin, Kind: Input, Type: 0x93 /* float */, Gate: &gates[150]},
	{Name: "gl_SampleID", Builtin: SampleID, Kind: Input, Type: 0x43 /* int */, Precision: types.Lowp, Flags: types.Flat, Gate: &gates[189]},
	{Name: "gl_SampleMask", Builtin: SampleMask, Kind: Output, Type: 0x43 /* int */, Length: 1, Precision: types.Highp, Gate: &gates[189]},
	{Name: "gl_SampleMaskIn", Builtin: SampleMaskIn, Kind: Input, Type: 0x43 /* int */, Length: 1, Precision: types.Highp, Flags: types.Flat, Gate: &gates[190]},
	{Name: "gl_SamplePosition", Builtin: SamplePosition, Kind: Input, Type: 0x194 /* vec2 */, Precision: types.Mediump, Gate: &gates[189]},
	{Name: "gl_ScopeDevice", Kind: ConstantValue, Type: 0x43 /* int */, Gate: &gates[7], Value: [3]int32{1}},
	{Name: "gl_ScopeInvocation", Kind: ConstantValue, Type: 0x43 /* int */, Gate: &gates[7], Value: [3]int32{4}},
	{Name: "gl_ScopeQueueFamily", Kind: ConstantValue, Type: 0x43 /* int */, Gate: &gates[7], Value: [3]int32{5}},
	{Name: "gl_ScopeShaderCallEXT", Kind: ConstantValue, Type: 0x43 /* int */, Gate: &gates[7], Value: [3]int32{6}},
	{Name: "gl_ScopeSubgroup", Kind: ConstantValue, Type: 0x43 /* int */, Gate: &gates[7], Value: [3]int32{3}},
	{Name: "gl_ScopeWorkgroup", Kind: ConstantValue, Type: 0x43 /* int */, Gate: &gates[7], Value: [3]int32{2}},
	{Name: "gl_SecondaryFragColorEXT", Builtin: SecondaryFragColor, Kind: Output, Type: 0x394 /* vec4 */, Precision: types.Mediump, Gate: &gates[191]},
	{Name: "gl_SecondaryFragDataEXT", Builtin: SecondaryFragData, Kind: Output, Type: 0x394 /* vec4 */, Length: 1, Precision: types.Mediump, Gate: &gates[191]},
	{Name: "gl_SemanticsAcquire", Kind: ConstantValue, Type: 0x43 /* int */, Gate: &gates[7], Value: [3]int32{0x2}},
	{Name: "gl_SemanticsAcquireRelease", Kind: ConstantValue, Type: 0x43 /* int */, Gate: &gates[7], Value: [3]int32{0x8}},
	{Name: "gl_SemanticsMakeAvailable", Kind: ConstantValue, Type: 0x43 /* int */, Gate: &gates[7], Value: [3]int32{0x2000}},
	{Name: "gl_SemanticsMakeVisible", Kind: ConstantValue, Type: 0x43 /* int */, Gate: &gates[7], Value: [3]int32{0x4000}},
	{Name: "gl_SemanticsRelaxed", Kind: ConstantValue, Type: 0x43 /* int */, Gate: &gates[7], Value: [3]int32{0}},
	{Name: "gl_SemanticsRelease", Kind: ConstantValue, Type: 0x43 /* int */, Gate: &gates[7], Value: [3]int32{0x4}},
	{Name: "gl_SemanticsVolatile", Kind: ConstantValue, Type: 0x43 /* int */, Gate: &gates[7], Value: [3]int32{0x8000}},
	{Name: "gl_ShadingRateEXT", Builtin: ShadingRate, Kind: Input, Type: 0x43 /* int */, Precision: types.Highp, Flags: types.Flat, Gate: &gates[192]},
	{Name: "gl_ShadingRateFlag2HorizontalPixelsEXT", Kind: ConstantValue, Type: 0x43 /* int */, Gate: &gates[193], Value: [3]int32{4}},
	{Name: "gl_ShadingRateFlag2VerticalPixelsEXT", Kind: ConstantValue, Type: 0x43 /* int */, Gate: &gates[193], Value: [3]int32{1}},
	{Name: "gl_ShadingRateFlag4HorizontalPixelsEXT", Kind: ConstantValue, Type: 0x43 /* int */, Gate: &gates[193], Value: [3]int32{8}},
	{Name: "gl_ShadingRateFlag4VerticalPixelsEXT", Kind: ConstantValue, Type: 0x43 /* int */, Gate: &gates[193], Value: [3]int32{2}},
	{Name: "gl_StorageSemanticsBuffer", Kind: ConstantValue, Type: 0x43 /* int */, Gate: &gates[7], Value: [3]int32{0x40}},
	{Name: "gl_StorageSemanticsImage", Kind: ConstantValue, Type: 0x43 /* int */, Gate: &gates[7], Value: [3]int32{0x800}},
	{Name: "gl_StorageSemanticsNone", Kind: ConstantValue, Type: 0x43 /* int */, Gate: &gates[7], Value: [3]int32{0}},
	{Name: "gl_StorageSemanticsOutput", Kind: ConstantValue, Type: 0x43 /* int */, Gate: &gates[7], Value: [3]int32{0x1000}},
	{Name: "gl_StorageSemanticsShared", Kind: ConstantValue, Type: 0x43 /* int */, Gate: &gates[7], Value: [3]int32{0x100}},
	{Name: "gl_SubGroupEqMaskARB", Builtin: SubGroupEqMaskARB, Kind: Input, Type: 0x73 /* uint64_t */, Flags: types.Flat, Gate: &gates[76]},
	{Name: "gl_SubGroupGeMaskARB", Builtin: SubGroupGeMaskARB, Kind: Input, Type: 0x73 /* uint64_t */, Flags: types.Flat, Gate: &gates[76]},
	{Name: "gl_SubGroupGtMaskARB", Builtin: SubGroupGtMaskARB, Kind: Input, Type: 0x73 /* uint64_t */, Flags: types.Flat, Gate: &gates[76]},
	{Name: "gl_SubGroupInvocationARB", Builtin: SubGroupInvocationARB, Kind: Input, Type: 0x53 /* uint */, Flags: types.Flat, Gate: &gates[76]},
	{Name: "gl_SubGroupLeMaskARB", Builtin: SubGroupLeMaskARB, Kind: Input, Type: 0x73 /* uint64_t */, Flags: types.Flat, Gate: &gates[76]},
	{Name: "gl_SubGroupLtMaskARB", Builtin: SubGroupLtMaskARB, Kind: Input, Type: 0x73 /* uint64_t */, Flags: types.Flat, Gate: &gates[76]},
	{Name: "gl_SubGroupSizeARB", Builtin: SubGroupSizeARB, Kind: Input, Type: 0x53 /* uint */, Flags: types.Flat, Gate: &gates[76]},
	{Name: "gl_SubgroupEqMask", Builtin: SubgroupEqMask, Kind: Input, Type: 0x354 /* uvec4 */, Precision: types.Highp, Flags: types.Flat, Gate: &gates[66]},
	{Name: "gl_SubgroupGeMask", Builtin: SubgroupGeMask, Kind: Input, Type: 0x354 /* uvec4 */, Precision: types.Highp, Flags: types.Flat, Gate: &gates[66]},
	{Name: "gl_SubgroupGtMask", Builtin: SubgroupGtMask, Kind: Input, Type: 0x354 /* uvec4 */, Precision: types.Highp, Flags: types.Flat, Gate: &gates[66]},
	{Name: "gl_SubgroupID", Builtin: SubgroupID, Kind: Input, Type: 0x53 /* uint */, Precision: types.Highp, Gate: &gates[63]},
	{Name: "gl_SubgroupInvocationID", Builtin: SubgroupInvocationID, Kind: Input, Type: 0x53 /* uint */, Precision: types.Mediump, Flags: types.Flat, Gate: &gates[62]},
	{Name: "gl_SubgroupLeMask", Builtin: SubgroupLeMask, Kind: Input, Type: 0x354 /* uvec4 */, Precision: types.Highp, Flags: types.Flat, Gate: &gates[66]},
	{Name: "gl_SubgroupLtMask", Builtin: SubgroupLtMask, Kind: Input, Type: 0x354 /* uvec4 */, Precision: types.Highp, Flags: types.Flat, Gate: &gates[66]},
	{Name: "gl_SubgroupSize", Builtin: SubgroupSize, Kind: Input, Type: 0x53 /* uint */, Precision: types.Mediump, Flags: types.Flat, Gate: &gates[62]},
	{Name: "gl_TensorOperandsNonTemporalARM", Kind: ConstantValue, Type: 0x53 /* uint */, Gate: &gates[194], Value: [3]int32{1}},
	{Name: "gl_TensorOperandsOutOfBoundsValueARM", Kind: ConstantValue, Type: 0x53 /* uint */, Gate: &gates[194], Value: [3]int32{2}},
	{Name: "gl_TessCoord", Builtin: TessCoord, Kind: Input, Type: 0x294 /* vec3 */, Precision: types.Highp, Gate: &gates[195]},
	{Name: "gl_TessLevelInner", Builtin: TessLevelInner, Kind: Output, Type: 0x93 /* float */, Length: 2, Precision: types.Highp, Flags: types.Patch, Gate: &gates[155]},
	{Name: "gl_TessLevelInner", Builtin: TessLevelInner, Kind: Input, Type: 0x93 /* float */, Length: 2, Precision: types.Highp, Flags: types.Patch, Gate: &gates[195]},
	{Name: "gl_TessLevelOuter", Builtin: TessLevelOuter, Kind: Output, Type: 0x93 /* float */, Length: 4, Precision: types.Highp, Flags: types.Patch, Gate: &gates[155]},
	{Name: "gl_TessLevelOuter", Builtin: TessLevelOuter, Kind: Input, Type: 0x93 /* float */, Length: 4, Precision: types.Highp, Flags: types.Patch, Gate: &gates[195]},
	{Name: "gl_VertexID", Builtin: VertexID, Kind: Input, Type: 0x43 /* int */, Precision: types.Highp, Gate: &gates[196]},
	{Name: "gl_VertexIndex", Builtin: VertexIndex, Kind: Input, Type: 0x43 /* int */, Precision: types.Highp, Gate: &gates[154]},
	{Name: "gl_ViewID_OVR", Builtin: ViewID, Kind: Input, Type: 0x53 /* uint */, Precision: types.Mediump, Flags: types.Flat, Gate: &gates[197]},
	{Name: "gl_ViewIndex", Builtin: ViewIndex, Kind: Input, Type: 0x43 /* int */, Precision: types.Highp, Flags: types.Flat, Gate: &gates[198]},
	{Name: "gl_ViewportIndex", Builtin: ViewportIndex, Kind: Output, Type: 0x43 /* int */, Precision: types.Highp, Gate: &gates[199]},
	{Name: "gl_ViewportIndex", Builtin: ViewportIndex, Kind: Output, Type: 0x43 /* int */, Gate: &gates[200]},
	{Name: "gl_ViewportIndex", Builtin: ViewportIndex, Kind: Input, Type: 0x43 /* int */, Precision: types.Highp, Flags: types.Flat, Gate: &gates[201]},
	{Name: "gl_ViewportIndex", Builtin: ViewportIndex, Kind: Output, Block: PerPrimitive, Type: 0x43 /* int */, Precision: types.Highp, Flags: types.PerPrimitive, Gate: &gates[58]},
	{Name: "gl_WorkGroupID", Builtin: WorkGroupID, Kind: Input, Type: 0x254 /* uvec3 */, Precision: types.Highp, Gate: &gates[145]},
	{Name: "gl_WorldRayDirectionEXT", Builtin: WorldRayDirection, Kind: Input, Type: 0x294 /* vec3 */, Gate: &gates[150]},
	{Name: "gl_WorldRayOriginEXT", Builtin: WorldRayOrigin, Kind: Input, Type: 0x294 /* vec3 */, Gate: &gates[150]},
	{Name: "gl_WorldToObject3x4EXT", Builtin: WorldToObject, Kind: Input, Type: 0xb95 /* mat3x4 */, Gate: &gates[144]},
	{Name: "gl_WorldToObjectEXT", Builtin: WorldToObject, Kind: Input, Type: 0xe95 /* mat4x3 */, Gate: &gates[144]},
}

var fixedFunction = [...]string{
	"ftransform",
	"gl_BackColor",
	"gl_BackLightModelProduct",
	"gl_BackLightProduct",
	"gl_BackMaterial",
	"gl_BackSecondaryColor",
	"gl_ClipPlane",
	"gl_ClipVertex",
	"gl_Color",
	"gl_EyePlaneQ",
	"gl_EyePlaneR",
	"gl_EyePlaneS",
	"gl_EyePlaneT",
	"gl_Fog",
	"gl_FogCoord",
	"gl_FogFragCoord",
	"gl_FogParameters",
	"gl_FrontColor",
	"gl_FrontLightModelProduct",
	"gl_FrontLightProduct",
	"gl_FrontMaterial",
	"gl_FrontSecondaryColor",
	"gl_LightModel",
	"gl_LightModelParameters",
	"gl_LightModelProducts",
	"gl_LightProducts",
	"gl_LightSource",
	"gl_LightSourceParameters",
	"gl_MaterialParameters",
	"gl_ModelViewMatrix",
	"gl_ModelViewMatrixInverse",
	"gl_ModelViewMatrixInverseTranspose",
	"gl_ModelViewMatrixTranspose",
	"gl_ModelViewProjectionMatrix",
	"gl_ModelViewProjectionMatrixInverse",
	"gl_ModelViewProjectionMatrixInverseTranspose",
	"gl_ModelViewProjectionMatrixTranspose",
	"gl_MultiTexCoord0",
	"gl_MultiTexCoord1",
	"gl_MultiTexCoord2",
	"gl_MultiTexCoord3",
	"gl_MultiTexCoord4",
	"gl_MultiTexCoord5",
	"gl_MultiTexCoord6",
	"gl_MultiTexCoord7",
	"gl_Normal",
	"gl_NormalMatrix",
	"gl_NormalScale",
	"gl_ObjectPlaneQ",
	"gl_ObjectPlaneR",
	"gl_ObjectPlaneS",
	"gl_ObjectPlaneT",
	"gl_Point",
	"gl_PointParameters",
	"gl_ProjectionMatrix",
	"gl_ProjectionMatrixInverse",
	"gl_ProjectionMatrixInverseTranspose",
	"gl_ProjectionMatrixTranspose",
	"gl_SecondaryColor",
	"gl_TexCoord",
	"gl_TextureEnvColor",
	"gl_TextureMatrix",
	"gl_TextureMatrixInverse",
	"gl_TextureMatrixInverseTranspose",
	"gl_TextureMatrixTranspose",
	"gl_Vertex",
}
