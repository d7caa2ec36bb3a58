package intrinsic

import "github.com/rules-shader/rules_shader/compiler/internal/types"

// Converts reports whether a value of one type is, or implicitly becomes, one of another.
func (env *Env) Converts(from, to types.ID) bool {
	if from == to {
		return true
	}
	if !from.IsNumeric() || !to.IsNumeric() || from.WithScalar(to) != to || from.IsBool() || to.IsBool() {
		return false
	}
	from, to = from.Scalar(), to.Scalar()
	switch {
	case from.IsSmallFloat():
		return to.IsFloat() && to.Bits() > from.Bits() && (to == types.BF16 || env.HasArithmetic(to))
	// The other scalars are numbered by width, integers first, and no conversion narrows.
	case from > to || from.Bits() > to.Bits() || !env.HasArithmetic(to):
		return false
	case !env.HasArithmetic(from): // glslc widens a type that can only be stored once any explicit type is enabled
	case from.Bits() != 32 || to.Bits() != 32:
		return true
	case env.Enabled.Has(EXT_shader_implicit_conversions):
		return true
	case to == types.U32 && !env.ES && (env.Version >= 400 || env.Enabled.HasAny(ARB_gpu_shader5, MESA_shader_integer_functions)):
		return true
	case to == types.F32 && !env.ES && env.Version >= 120:
		return true
	}
	return env.Enabled.HasAny(
		EXT_shader_explicit_arithmetic_types_int8, EXT_shader_explicit_arithmetic_types_int16,
		EXT_shader_explicit_arithmetic_types_int32, EXT_shader_explicit_arithmetic_types_int64,
		EXT_shader_explicit_arithmetic_types_float16, EXT_shader_explicit_arithmetic_types_float32,
		EXT_shader_explicit_arithmetic_types_float64)
}

// BetterConversion reports whether overload resolution prefers converting from
// to a over converting it to b. It is false both ways when neither is preferred.
func BetterConversion(from, a, b types.ID) bool {
	switch {
	case a == b || from == b:
		return false
	case from == a:
		return true
	}
	from, a, b = from.Scalar(), a.Scalar(), b.Scalar()
	if promotes(from, a) != promotes(from, b) {
		return promotes(from, a)
	}
	return a == types.F32 && b == types.F64
}

func promotes(from, to types.ID) bool {
	return from == types.F32 && to == types.F64 || from.IsInteger() && from.Bits() < 32 && to == types.I32
}

// BetterOverload reports whether a call prefers the overload with parameter types
// a to the one with b: some argument converts better, and none worse.
func BetterOverload(arguments, a, b []types.ID) bool {
	better := false
	for i, from := range arguments {
		if BetterConversion(from, b[i], a[i]) {
			return false
		}
		better = better || BetterConversion(from, a[i], b[i])
	}
	return better
}
