package hlsl

import (
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
)

// isReserved reports whether FXC, DXC or our own output needs a name.
func isReserved(name string, role text.Role) bool {
	switch {
	case keywords.Has(name) || isNumericType(name) || strings.Contains(name, "__"):
		return true
	case strings.HasPrefix(name, text.MacroPrefix) || strings.HasPrefix(name, paddingPrefix) || strings.HasPrefix(name, "gl_"):
		return true
	case len(name) <= len("technique11") && anyCaseKeywords.Has(strings.ToLower(name)):
		return true
	}
	return role != text.MemberName && library.Has(name) || role == text.TypeName && helperLocals.Has(name)
}

// isNumericType matches names such as half, float3 and min16int2x2.
func isNumericType(name string) bool {
	isSize := func(i int) bool { return i > 0 && name[i] >= '1' && name[i] <= '4' }
	switch last := len(name) - 1; {
	case last > 2 && isSize(last) && name[last-1] == 'x' && isSize(last-2):
		name = name[:last-2]
	case isSize(last):
		name = name[:last]
	}
	return scalarTypes.Has(name)
}

var scalarTypes = text.Words{List: `bool int uint dword half float double min10float min16float min12int min16int min16uint
int16_t int32_t int64_t uint16_t uint32_t uint64_t float16_t float32_t float64_t`}

// FXC reads these words of its effect framework in any case.
var anyCaseKeywords = text.Words{List: `asm decl pass technique technique10 technique11 null`}

var keywords = text.Words{List: `AppendStructuredBuffer BlendState Buffer ByteAddressBuffer CompileShader ComputeShader
ConstantBuffer ConsumeStructuredBuffer DepthStencilState DepthStencilView DomainShader DWORD FeedbackTexture2D
FeedbackTexture2DArray FLOAT GeometryShader HullShader InputPatch LineStream MATRIX OutputPatch PixelShader PIXELSHADER
PointStream RasterizerOrderedBuffer RasterizerOrderedByteAddressBuffer RasterizerOrderedStructuredBuffer
RasterizerOrderedTexture1D RasterizerOrderedTexture1DArray RasterizerOrderedTexture2D RasterizerOrderedTexture2DArray
RasterizerOrderedTexture3D RasterizerState RayDesc RayQuery RaytracingAccelerationStructure RenderTargetView RWBuffer
RWByteAddressBuffer RWStructuredBuffer RWTexture1D RWTexture1DArray RWTexture2D RWTexture2DArray RWTexture2DMS
RWTexture2DMSArray RWTexture3D SamplerComparisonState SamplerState STRING String StructuredBuffer SubpassInput SubpassInputMS
Texture TEXTURE Texture1D Texture1DArray Texture2D Texture2DArray Texture2DMS Texture2DMSArray Texture3D TextureBuffer
TextureCube TextureCubeArray TriangleStream VECTOR VertexShader VERTEXSHADER
alignas alignof and asm_fragment auto bitand bitor break case catch cbuffer center centroid char class column_major compile
compile_fragment compl const const_cast constexpr continue decltype default defined delete discard do dynamic_cast else enum explicit
export extern false for friend fxgroup globallycoherent goto groupshared if in indices inline inout interface layout line lineadj
linear long matrix mutable namespace new noexcept nointerpolation noperspective not nullptr operator or out packoffset payload
pixelfragment pixelshader point precise primitives private protected public register reinterpret_cast reordercoherent return row_major sample
sampler sampler1D sampler2D sampler3D sampler_state samplerCUBE shared short signed sizeof snorm stateblock stateblock_state
static static_assert static_cast string struct switch tbuffer template texture texture1D texture1DArray texture2D texture2DArray
texture2DMS texture2DMSArray texture3D textureCUBE this throw triangle triangleadj true try typedef typeid typename typeof uniform union
unorm unsigned using vector vertexfragment vertexshader vertices virtual void volatile wchar_t while xor
RAY_FLAG_NONE ResourceDescriptorHeap SamplerDescriptorHeap hlsl std vk dx`}

// library lists the functions that HLSL has built in.
var library = text.Words{List: `abort abs acos all AllMemoryBarrier AllMemoryBarrierWithGroupSync any asdouble asfloat asfloat16
asin asint asint16 asuint asuint16 atan atan2 Barrier ceil CheckAccessFullyMapped clamp clip cos cosh countbits cross
D3DCOLORtoUBYTE4 ddx ddx_coarse ddx_fine ddy ddy_coarse ddy_fine degrees determinant DeviceMemoryBarrier
DeviceMemoryBarrierWithGroupSync distance dot dst errorf EvaluateAttributeAtSample EvaluateAttributeCentroid
EvaluateAttributeSnapped exp exp2 f16tof32 f32tof16 faceforward firstbithigh firstbitlow floor fma fmod frac frexp fwidth
GetAttributeAtVertex GetRenderTargetSampleCount GetRenderTargetSamplePosition GroupMemoryBarrier GroupMemoryBarrierWithGroupSync
InterlockedAdd InterlockedAnd InterlockedCompareExchange InterlockedCompareStore InterlockedExchange InterlockedMax
InterlockedMin InterlockedOr InterlockedXor IsHelperLane isfinite isinf isnan ldexp length lerp lit log log10 log2 mad max min
modf msad4 mul noise NonUniformResourceIndex normalize pow printf QuadAll QuadAny QuadReadAcrossDiagonal QuadReadAcrossX
QuadReadAcrossY QuadReadLaneAt radians rcp reflect refract reversebits round rsqrt saturate select sign sin sincos sinh smoothstep
sqrt step tan tanh tex1D tex2D tex3D texCUBE TraceRay transpose trunc WaveActiveAllEqual WaveActiveAllTrue WaveActiveAnyTrue
WaveActiveBallot WaveActiveBitAnd WaveActiveBitOr WaveActiveBitXor WaveActiveMax WaveActiveMin WaveActiveProduct WaveActiveSum
WaveGetLaneCount WaveGetLaneIndex WaveIsFirstLane WaveMatch WavePrefixProduct WavePrefixSum WaveReadLaneAt WaveReadLaneFirst`}

// helperLocals are variables of generated functions, which a type of the same name would disturb.
var helperLocals = text.Words{List: `a b c d k n s t u v w x y z at bits count depth exponent faces handle height high layers level
low made normal ray size value width words`}
