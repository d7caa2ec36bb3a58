package wgsl

import (
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
)

// keywords are WGSL's keywords and reserved words, which nothing may be named.
var keywords = text.Words{List: `
	alias break case const const_assert continue continuing default diagnostic discard else enable false fn for if let
	loop override requires return struct switch true var while
	NULL Self abstract active alignas alignof as asm asm_fragment async attribute auto await become binding_array cast catch
	class co_await co_return co_yield coherent column_major common compile compile_fragment concept const_cast consteval
	constexpr constinit crate debugger decltype delete demote demote_to_helper do dynamic_cast enum explicit export extends
	extern external fallthrough filter final finally friend from fxgroup get goto groupshared highp impl implements import
	inline instanceof interface layout lowp macro macro_rules match mediump meta mod module move mut mutable namespace new nil
	noexcept noinline nointerpolation non_coherent noncoherent noperspective null nullptr of operator package packoffset
	partition pass patch pixelfragment precise precision premerge priv protected pub public readonly ref regardless register
	reinterpret_cast require resource restrict self set shared sizeof smooth snorm static static_assert static_cast std
	subroutine super target template this thread_local throw trait try type typedef typeid typename typeof union unless unorm
	unsafe unsized use using varying virtual volatile wgsl where with writeonly yield`}

// predeclared are the types, enumerants and functions that a declaration would hide from generated code.
var predeclared = text.Words{List: `
	array atomic bool f16 f32 f64 i32 i64 u32 u64 ptr sampler sampler_comparison
	function private workgroup uniform storage read write read_write
	abs acos acosh all any arrayLength asin asinh atan atan2 atanh bitcast ceil clamp cos cosh countLeadingZeros countOneBits
	countTrailingZeros cross degrees determinant distance dot dot4I8Packed dot4U8Packed dpdx dpdxCoarse dpdxFine dpdy dpdyCoarse
	dpdyFine exp exp2 extractBits faceForward firstLeadingBit firstTrailingBit floor fma fract frexp fwidth fwidthCoarse
	fwidthFine insertBits inverseSqrt ldexp length log log2 max min mix modf normalize pow quantizeToF16 radians reflect refract
	reverseBits round saturate select sign sin sinh smoothstep sqrt step tan tanh transpose trunc
	pack2x16float pack2x16snorm pack2x16unorm pack4x8snorm pack4x8unorm
	unpack2x16float unpack2x16snorm unpack2x16unorm unpack4x8snorm unpack4x8unorm
	atomicAdd atomicAnd atomicCompareExchangeWeak atomicExchange atomicLoad atomicMax atomicMin atomicOr atomicStore atomicSub atomicXor
	storageBarrier textureBarrier workgroupBarrier workgroupUniformLoad
	textureDimensions textureGather textureGatherCompare textureLoad textureNumLayers textureNumLevels textureNumSamples
	textureSample textureSampleBias textureSampleCompare textureSampleCompareLevel textureSampleGrad textureSampleLevel textureStore
	texture_1d texture_2d texture_2d_array texture_3d texture_cube texture_cube_array texture_multisampled_2d
	texture_depth_2d texture_depth_2d_array texture_depth_cube texture_depth_cube_array texture_depth_multisampled_2d
	texture_storage_1d texture_storage_2d texture_storage_2d_array texture_storage_3d
	quadBroadcast quadSwapDiagonal quadSwapX quadSwapY subgroupAdd subgroupAll subgroupAnd subgroupAny subgroupBallot
	subgroupBroadcast subgroupBroadcastFirst subgroupElect subgroupExclusiveAdd subgroupExclusiveMul subgroupInclusiveAdd
	subgroupInclusiveMul subgroupMax subgroupMin subgroupMul subgroupOr subgroupShuffle subgroupShuffleDown subgroupShuffleUp
	subgroupShuffleXor subgroupXor`}

func isReserved(name string, role text.Role) bool {
	if name == "_" || strings.HasPrefix(name, "__") || keywords.Has(name) {
		return true
	}
	return role != text.MemberName && (predeclared.Has(name) || isShapeName(name) || isTexelFormat(name))
}

// isShapeName reports whether name is like vec3, vec3f, mat4x3 or mat4x3h.
func isShapeName(name string) bool {
	if n := len(name); n < 4 || n > 7 || name[3] < '2' || name[3] > '4' {
		return false
	}
	name = strings.TrimRight(name, "fhiu")
	return len(name) == 4 && name[:3] == "vec" || len(name) == 6 && name[:3] == "mat" && name[4] == 'x'
}

func isTexelFormat(name string) bool {
	return name[0] == 'r' && strings.ContainsAny(name, "0123456789") &&
		(strings.HasSuffix(name, "norm") || strings.HasSuffix(name, "int") || strings.HasSuffix(name, "float"))
}
