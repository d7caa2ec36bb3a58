// Code generated from intrinsic/defs by go generate. DO NOT EDIT.

package intrinsic

var cSpellings = [OpCount][]Spelling{
	Add: {
		{Template: "add", Body: "return ($T)((uint32_t)a + (uint32_t)b);", operand: typeSet{0x1f, 0x0}},
		{Template: "add", Body: "return ($T)((uint64_t)a + (uint64_t)b);", operand: typeSet{0x40, 0x0}},
	},
	Sub: {
		{Template: "sub", Body: "return ($T)((uint32_t)a - (uint32_t)b);", operand: typeSet{0x1f, 0x0}},
		{Template: "sub", Body: "return ($T)((uint64_t)a - (uint64_t)b);", operand: typeSet{0x40, 0x0}},
	},
	Mul: {
		{Template: "mul", Body: "return ($T)((uint32_t)a * (uint32_t)b);", operand: typeSet{0x1f, 0x0}},
		{Template: "mul", Body: "return ($T)((uint64_t)a * (uint64_t)b);", operand: typeSet{0x40, 0x0}},
	},
	Div: {
		{Template: "div", Body: "if (b == 0) return ($T)((UINT64_MAX >> (65 - 8 * sizeof a)) + (a < 0));\nreturn ($T)(b == -1 ? 0 - (uint64_t)a : (uint64_t)(a / b));", operand: typeSet{0x55, 0x0}},
		{Template: "div", Body: "return ($T)(b == 0 ? UINT64_MAX : a / b);", operand: typeSet{0xaa, 0x0}},
	},
	Rem: {
		{Template: "rem", Body: "return ($T)(b == 0 ? a : b == -1 ? 0 : a % b);", operand: typeSet{0x55, 0x0}},
		{Template: "rem", Body: "return ($T)(b == 0 ? a : a % b);", operand: typeSet{0xaa, 0x0}},
		{Template: "fmodf($*)", operand: typeSet{0x200, 0x0}},
		{Template: "fmod($*)", operand: typeSet{0x400, 0x0}},
	},
	Neg:              {{Template: "neg", Body: "return ($T)(0 - (uint64_t)a);", operand: typeSet{0x5f, 0x0}}},
	BitNot:           {{Template: "(($T)~$p0)", operand: typeSet{0xf, 0x0}}},
	BitAnd:           {{Template: "(($T)($p0 & $p1))", operand: typeSet{0x80f, 0x0}}},
	BitOr:            {{Template: "(($T)($p0 | $p1))", operand: typeSet{0x80f, 0x0}}},
	BitXor:           {{Template: "(($T)($p0 ^ $p1))", operand: typeSet{0x80f, 0x0}}},
	ShiftLeft:        {{Template: "shiftLeft", Body: "return ($T)((uint64_t)a << (b & (8 * sizeof a - 1)));"}},
	ShiftRight:       {{Template: "shiftRight", Body: "return ($T)(a >> (b & (8 * sizeof a - 1)));"}},
	Bitcast:          {{Template: "bitcast", Body: "$T bits;\nmemcpy(&bits, &a, sizeof bits);\nreturn bits;"}},
	Repack:           {{Template: "bitcast", Body: "$T bits;\nmemcpy(&bits, &a, sizeof bits);\nreturn bits;"}},
	PackUnorm2x16:    {{Template: "pack_unorm", Body: "float parts[2];\nuint32_t word = 0;\nmemcpy(parts, &a, sizeof parts);\nfor (int i = 0; i < 2; i++) {\n    if (parts[i] == parts[i]) word |= (uint32_t)(uint16_t)lrintf(fminf(fmaxf(parts[i], 0), 1) * 65535) << (i * 16);\n}\nreturn word;"}},
	PackSnorm2x16:    {{Template: "pack_snorm", Body: "float parts[2];\nuint32_t word = 0;\nmemcpy(parts, &a, sizeof parts);\nfor (int i = 0; i < 2; i++) {\n    if (parts[i] == parts[i]) word |= (uint32_t)(uint16_t)lrintf(fminf(fmaxf(parts[i], -1), 1) * 32767) << (i * 16);\n}\nreturn word;"}},
	PackUnorm4x8:     {{Template: "pack_unorm", Body: "float parts[4];\nuint32_t word = 0;\nmemcpy(parts, &a, sizeof parts);\nfor (int i = 0; i < 4; i++) {\n    if (parts[i] == parts[i]) word |= (uint32_t)(uint8_t)lrintf(fminf(fmaxf(parts[i], 0), 1) * 255) << (i * 8);\n}\nreturn word;"}},
	PackSnorm4x8:     {{Template: "pack_snorm", Body: "float parts[4];\nuint32_t word = 0;\nmemcpy(parts, &a, sizeof parts);\nfor (int i = 0; i < 4; i++) {\n    if (parts[i] == parts[i]) word |= (uint32_t)(uint8_t)lrintf(fminf(fmaxf(parts[i], -1), 1) * 127) << (i * 8);\n}\nreturn word;"}},
	PackHalf2x16:     {{Template: "pack_half", Body: "uint32_t word = 0;\nfor (int i = 0; i < 2; i++) {\n    double x = i ? a.y : a.x, size = fabs(x);\n    int exponent = size >= 6.103515625e-5 && size < 65520 ? ilogb(size) : -14;\n    uint32_t bits = size < 65520 ? (uint32_t)((exponent + 14) * 1024 + rint(ldexp(size, 10 - exponent))) : 0x7c00;\n    word |= (x != x ? 0x7e00 : signbit(x) ? bits | 0x8000 : bits) << (i * 16);\n}\nreturn word;"}},
	UnpackUnorm2x16:  {{Template: "unpackUnorm2x16", Body: "float parts[2];\n$T v;\nfor (int i = 0; i < 2; i++) parts[i] = fmaxf((uint16_t)(a >> (i * 16)) / 65535.0f, -1);\nmemcpy(&v, parts, sizeof v);\nreturn v;"}},
	UnpackSnorm2x16:  {{Template: "unpackSnorm2x16", Body: "float parts[2];\n$T v;\nfor (int i = 0; i < 2; i++) parts[i] = fmaxf((int16_t)(a >> (i * 16)) / 32767.0f, -1);\nmemcpy(&v, parts, sizeof v);\nreturn v;"}},
	UnpackUnorm4x8:   {{Template: "unpackUnorm4x8", Body: "float parts[4];\n$T v;\nfor (int i = 0; i < 4; i++) parts[i] = fmaxf((uint8_t)(a >> (i * 8)) / 255.0f, -1);\nmemcpy(&v, parts, sizeof v);\nreturn v;"}},
	UnpackSnorm4x8:   {{Template: "unpackSnorm4x8", Body: "float parts[4];\n$T v;\nfor (int i = 0; i < 4; i++) parts[i] = fmaxf((int8_t)(a >> (i * 8)) / 127.0f, -1);\nmemcpy(&v, parts, sizeof v);\nreturn v;"}},
	UnpackHalf2x16:   {{Template: "unpack_half", Body: "$T v = ZERO;\nfor (int i = 0; i < 2; i++, a >>= 16) {\n    int exponent = (int)(a >> 10 & 31), fraction = (int)(a & 1023);\n    float size = exponent == 31 ? INFINITY : ldexpf((float)(exponent ? fraction + 1024 : 2 * fraction), exponent - 25);\n    *(i ? &v.y : &v.x) = exponent == 31 && fraction ? NAN : a & 0x8000 ? -size : size;\n}\nreturn v;"}},
	PackDouble2x32:   {{Template: "bitcast", Body: "$T bits;\nmemcpy(&bits, &a, sizeof bits);\nreturn bits;"}},
	UnpackDouble2x32: {{Template: "bitcast", Body: "$T bits;\nmemcpy(&bits, &a, sizeof bits);\nreturn bits;"}},
	BitfieldExtract: {
		{Template: "bitfieldExtract", Body: "return c <= 0 ? 0 : ($T)((int64_t)((uint64_t)a >> (b & 63) << (-c & 63)) >> (-c & 63));", operand: typeSet{0x55, 0x0}},
		{Template: "bitfieldExtract", Body: "return c <= 0 ? 0 : ($T)((uint64_t)a >> (b & 63) << (-c & 63) >> (-c & 63));"},
	},
	BitfieldInsert:  {{Template: "bitfieldInsert", Body: "uint64_t field = d <= 0 ? 0 : UINT64_MAX >> (-d & 63) << (c & 63);\nreturn ($T)(((uint64_t)a & ~field) | ((uint64_t)b << (c & 63) & field));"}},
	BitfieldReverse: {{Template: "bitfieldReverse", Body: "uint64_t bits = 0;\nfor (size_t i = 0; i < 8 * sizeof a; i++) bits = bits << 1 | (uint64_t)(a >> i & 1);\nreturn ($T)bits;"}},
	BitCount:        {{Template: "bitCount", Body: "$T count = 0;\nfor (size_t i = 0; i < 8 * sizeof a; i++) count += ($T)(a >> i & 1);\nreturn count;"}},
	FindLSB:         {{Template: "findLSB", Body: "for (size_t i = 0; i < 8 * sizeof a; i++) {\n    if (a >> i & 1) return ($T)i;\n}\nreturn -1;"}},
	FindMSB:         {{Template: "findMSB", Body: "$T last = -1;\nfor (uint64_t bits = a < 0 ? ~(uint64_t)a : (uint64_t)a; bits != 0; bits >>= 1) last++;\nreturn last;"}},
	UaddCarry:       {{Template: "uaddCarry", Body: "*c = a + b < a;\nreturn a + b;"}},
	UsubBorrow:      {{Template: "usubBorrow", Body: "*c = a < b;\nreturn a - b;"}},
	UmulExtended:    {{Template: "mulExtended", Body: "uint64_t product = (uint64_t)a * (uint64_t)b;\n*c = ($T0)(product >> 32);\n*d = ($T0)product;"}},
	ImulExtended:    {{Template: "mulExtended", Body: "uint64_t product = (uint64_t)a * (uint64_t)b;\n*c = ($T0)(product >> 32);\n*d = ($T0)product;"}},
	Radians:         {{Template: "($p0 * ($T)0.017453292519943295)"}},
	Degrees:         {{Template: "($p0 * ($T)57.29577951308232)"}},
	Sin: {
		{Template: "sin($*)", operand: typeSet{0x400, 0x0}},
		{Template: "sin", Body: "return (float)sin((double)a);"},
	},
	Cos: {
		{Template: "cos($*)", operand: typeSet{0x400, 0x0}},
		{Template: "cos", Body: "return (float)cos((double)a);"},
	},
	Tan: {
		{Template: "tan($*)", operand: typeSet{0x400, 0x0}},
		{Template: "tan", Body: "return (float)tan((double)a);"},
	},
	Asin: {
		{Template: "asin($*)", operand: typeSet{0x400, 0x0}},
		{Template: "asin", Body: "return (float)asin((double)a);"},
	},
	Acos: {
		{Template: "acos($*)", operand: typeSet{0x400, 0x0}},
		{Template: "acos", Body: "return (float)acos((double)a);"},
	},
	Atan: {
		{Template: "atan($*)", operand: typeSet{0x400, 0x0}},
		{Template: "atan", Body: "return (float)atan((double)a);"},
	},
	Exp: {
		{Template: "exp($*)", operand: typeSet{0x400, 0x0}},
		{Template: "exp", Body: "return (float)exp((double)a);"},
	},
	Log: {
		{Template: "log($*)", operand: typeSet{0x400, 0x0}},
		{Template: "log", Body: "return (float)log((double)a);"},
	},
	Exp2: {
		{Template: "exp2($*)", operand: typeSet{0x400, 0x0}},
		{Template: "exp2", Body: "return (float)exp2((double)a);"},
	},
	Log2: {
		{Template: "log2($*)", operand: typeSet{0x400, 0x0}},
		{Template: "log2", Body: "return (float)log2((double)a);"},
	},
	Atan2: {
		{Template: "atan2($*)", operand: typeSet{0x400, 0x0}},
		{Template: "atan2", Body: "return (float)atan2((double)a, (double)b);"},
	},
	Sinh: {
		{Template: "sinh($*)", operand: typeSet{0x400, 0x0}},
		{Template: "sinh", Body: "return (float)sinh((double)a);"},
	},
	Cosh: {
		{Template: "cosh($*)", operand: typeSet{0x400, 0x0}},
		{Template: "cosh", Body: "return (float)cosh((double)a);"},
	},
	Tanh: {
		{Template: "tanh($*)", operand: typeSet{0x400, 0x0}},
		{Template: "tanh", Body: "return (float)tanh((double)a);"},
	},
	Asinh: {
		{Template: "asinh($*)", operand: typeSet{0x400, 0x0}},
		{Template: "asinh", Body: "return (float)asinh((double)a);"},
	},
	Acosh: {
		{Template: "acosh($*)", operand: typeSet{0x400, 0x0}},
		{Template: "acosh", Body: "return (float)acosh((double)a);"},
	},
	Atanh: {
		{Template: "atanh($*)", operand: typeSet{0x400, 0x0}},
		{Template: "atanh", Body: "return (float)atanh((double)a);"},
	},
	Pow: {
		{Template: "pow($*)", operand: typeSet{0x400, 0x0}},
		{Template: "pow", Body: "return (float)pow((double)a, (double)b);"},
	},
	Sqrt: {
		{Template: "sqrtf($*)", operand: typeSet{0x200, 0x0}},
		{Template: "sqrt($*)", operand: typeSet{0x400, 0x0}},
	},
	InverseSqrt: {{Template: "inversesqrt", Body: "return ($T)(1 / sqrt((double)a));"}},
	Abs: {
		{Template: "fabsf($*)", operand: typeSet{0x200, 0x0}},
		{Template: "fabs($*)", operand: typeSet{0x400, 0x0}},
		{Template: "abs", Body: "return a < 0 ? ($T)(0 - (uint64_t)a) : a;", operand: typeSet{0x55, 0x0}},
		{Template: "$p0", operand: typeSet{0xaa, 0x0}},
	},
	Sign: {{Template: "sign", Body: "return ($T)((a > 0) - (a < 0));"}},
	Floor: {
		{Template: "floorf($*)", operand: typeSet{0x200, 0x0}},
		{Template: "floor($*)", operand: typeSet{0x400, 0x0}},
	},
	Ceil: {
		{Template: "ceilf($*)", operand: typeSet{0x200, 0x0}},
		{Template: "ceil($*)", operand: typeSet{0x400, 0x0}},
	},
	Fract: {{Template: "fract", Body: "return a - ($T)floor(a);"}},
	Trunc: {
		{Template: "truncf($*)", operand: typeSet{0x200, 0x0}},
		{Template: "trunc($*)", operand: typeSet{0x400, 0x0}},
	},
	Round: {
		{Template: "rintf($*)", operand: typeSet{0x200, 0x0}},
		{Template: "rint($*)", operand: typeSet{0x400, 0x0}},
	},
	RoundEven: {
		{Template: "rintf($*)", operand: typeSet{0x200, 0x0}},
		{Template: "rint($*)", operand: typeSet{0x400, 0x0}},
	},
	Mod:  {{Template: "mod", Body: "return a - b * ($T)floor(a / b);"}},
	Modf: {{Template: "modf", Body: "double whole, fraction = modf((double)a, &whole);\n*b = ($T)whole;\nreturn ($T)fraction;"}},
	Min: {
		{Template: "min", Body: "return b < a || a != a ? b : a;", operand: typeSet{0x700, 0x0}},
		{Template: "min", Body: "return b < a ? b : a;"},
	},
	Max: {
		{Template: "max", Body: "return b > a || a != a ? b : a;", operand: typeSet{0x700, 0x0}},
		{Template: "max", Body: "return b > a ? b : a;"},
	},
	Clamp: {
		{Template: "clamp", Body: "if (a < b || a != a) a = b;\nreturn c < a || a != a ? c : a;", operand: typeSet{0x700, 0x0}},
		{Template: "clamp", Body: "if (a < b) a = b;\nreturn c < a ? c : a;"},
	},
	Min3: {
		{Template: "min3", Body: "if (b < a || a != a) a = b;\nreturn c < a || a != a ? c : a;", operand: typeSet{0x700, 0x0}},
		{Template: "min3", Body: "if (b < a) a = b;\nreturn c < a ? c : a;"},
	},
	Max3: {
		{Template: "max3", Body: "if (b > a || a != a) a = b;\nreturn c > a || a != a ? c : a;", operand: typeSet{0x700, 0x0}},
		{Template: "max3", Body: "if (b > a) a = b;\nreturn c > a ? c : a;"},
	},
	Mid3:       {{Template: "mid3", Body: "$T low = b < a ? b : a, high = b < a ? a : b;\nreturn c < low ? low : high < c ? high : c;"}},
	Mix:        {{Template: "mix", Body: "return a * (1 - c) + b * c;"}},
	Select:     {{Template: "select", Body: "return c ? b : a;"}},
	Step:       {{Template: "step", Body: "return ($T)!(b < a);"}},
	Smoothstep: {{Template: "smoothstep", Body: "$T t = (c - a) / (b - a);\nt = t > 1 ? 1 : t >= 0 ? t : 0;\nreturn t * t * (3 - 2 * t);"}},
	IsNan:      {{Template: "is_nan", Body: "return a != a;"}},
	IsInf:      {{Template: "is_inf", Body: "return fabs(a) == INFINITY;"}},
	Fma:        {{Template: "($p0 * $p1 + $p2)"}},
	Ldexp: {
		{Template: "ldexpf($*)", operand: typeSet{0x200, 0x0}},
		{Template: "ldexp($*)", operand: typeSet{0x400, 0x0}},
	},
	Frexp: {{Template: "frexp", Body: "int exponent = 0;\n$T fraction = isfinite(a) ? ($T)frexp((double)a, &exponent) : a;\n*b = exponent;\nreturn fraction;"}},
}

var cBuiltins = [BuiltinCount]string{
	NumWorkGroups:        "groups[]",
	WorkGroupID:          "group[]",
	LocalInvocationID:    "local[]",
	GlobalInvocationID:   "group[] * size[] + local[]",
	LocalInvocationIndex: "index",
}
