package msl

import (
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
)

// paddingPrefix, with a number, names the padding in a block.
const paddingPrefix = "_padding"

// reservedIn returns the test for names that C++, Metal or its standard library have taken.
func reservedIn(m *ir.Module) func(string, text.Role) bool {
	isStruct := text.StructNames(m)
	return func(name string, role text.Role) bool {
		switch {
		case text.IsReservedInCpp(name) || keywords.Has(name) || isTypeName(name) || hasPrefix(name,
			text.MacroPrefix, paddingPrefix, "M_", "FLT_", "HALF_", "DBL_", "FP_", "METAL_", "HUGE_VAL"):
			return true
		case role == text.MemberName: // it would hide a type from the members after it
			return isStruct[name] || name == "Array"
		}
		return library.Has(name) || hasPrefix(name, "atomic_", "simd_", "simdgroup_", "memory_order", "pack_float", "pack_half", "unpack_unorm", "unpack_snorm")
	}
}

func hasPrefix(name string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

func isTypeName(name string) bool {
	return scalars.Has(strings.TrimRight(strings.TrimPrefix(name, "packed_"), "123468x"))
}

var scalars = text.Words{List: "bool char uchar short ushort int uint long ulong llong ullong half float double bfloat"}

var keywords = text.Words{List: `
constant device fragment kernel object_data ray_data thread threadgroup threadgroup_imageblock vertex visible coherent
main metal assert NULL NAN INFINITY MAXFLOAT MAXHALF CHAR_BIT CHAR_MAX CHAR_MIN SCHAR_MAX SCHAR_MIN UCHAR_MAX SHRT_MAX SHRT_MIN
USHRT_MAX INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN ULONG_MAX ptrdiff_t intptr_t uintptr_t is_function_constant_defined`}

var library = text.Words{List: `
abs absdiff access acos acosh acospi addsat address all any array array_ref as_type asin asinh asinpi atan atan2 atanh atanpi atomic
bias border_color ceil clamp clz compare_func component coord copysign cos cosh cospi cross ctz depth2d depth2d_array depth2d_ms
depth2d_ms_array depthcube depthcube_array determinant dfdx dfdy discard_fragment distance distance_squared divide dot exp exp10
exp2 extract_bits fabs faceforward fast fdim filter floor fma fmax fmax3 fmedian3 fmin fmin3 fmod fract frexp fwidth
get_num_samples get_sample_position gradient2d gradient3d gradientcube hadd ilogb imageblock insert_bits interpolant
interpolation isfinite isinf isnan isnormal isordered isunordered ldexp length length_squared level lod_clamp log log10 log2 mad24
madhi madsat mag_filter matrix max max3 max_anisotropy median3 mem_flags mesh min min3 min_filter min_lod_clamp mip_filter mix modf
mul24 mulhi nextafter normalize numeric_limits packed_vec popcount pow powr precise
quad_all quad_and quad_any quad_ballot quad_broadcast quad_max quad_min quad_or quad_product quad_shuffle quad_shuffle_down
quad_shuffle_up quad_shuffle_xor quad_sum quad_vote quad_xor raytracing reflect refract reverse_bits rhadd
rint rotate round rsqrt sampler saturate select sign signbit sin sincos sinh sinpi smoothstep sqrt step subsat tan tanh tanpi
texture1d texture1d_array texture2d texture2d_array texture2d_ms texture2d_ms_array texture3d texture_buffer texturecube
texturecube_array thread_scope threadgroup_barrier transpose trunc uniform vec`}
