package intrinsic

// The operations.
const (
	_ Op = iota
	Add
	Sub
	Mul
	Div
	Rem
	Neg
	Not
	BitNot
	BitAnd
	BitOr
	BitXor
	ShiftLeft
	ShiftRight
	Xor
	Less
	LessEqual
	Greater
	GreaterEqual
	Equal
	NotEqual
	AllEqual
	AnyNotEqual
	MatMul
	NonUniform
	CombineSampler
	ArrayLength
	Any
	All
	Radians
	Degrees
	Sin
	Cos
	Tan
	Asin
	Acos
	Atan
	Atan2
	Sinh
	Cosh
	Tanh
	Asinh
	Acosh
	Atanh
	Pow
	Exp
	Log
	Exp2
	Log2
	Sqrt
	InverseSqrt
	Abs
	Sign
	Floor
	Trunc
	Round
	RoundEven
	Ceil
	Fract
	Mod
	Min
	Max
	Clamp
	Mix
	Select
	Step
	Smoothstep
	IsNan
	IsInf
	Bitcast
	Fma
	Ldexp
	PackUnorm2x16
	PackSnorm2x16
	PackUnorm4x8
	PackSnorm4x8
	PackHalf2x16
	UnpackUnorm2x16
	UnpackSnorm2x16
	UnpackUnorm4x8
	UnpackSnorm4x8
	UnpackHalf2x16
	PackDouble2x32
	UnpackDouble2x32
	Length
	Distance
	Dot
	Cross
	Normalize
	FaceForward
	Reflect
	Refract
	OuterProduct
	Transpose
	Determinant
	Inverse
	BitfieldExtract
	BitfieldInsert
	BitfieldReverse
	BitCount
	FindLSB
	FindMSB
	Fetch
	Gather
	TextureSize
	TextureQueryLevels
	TextureSamples
	ImageSize
	ImageSamples
	SparseTexelsResident
	InterpolateAtCentroid
	InterpolateAtSample
	InterpolateAtOffset
	Modf
	Frexp
	UaddCarry
	UsubBorrow
	UmulExtended
	ImulExtended
	ImageStore
	EmitVertex
	EndPrimitive
	EmitStreamVertex
	EndStreamPrimitive
	MemoryBarrier
	MemoryBarrierAtomicCounter
	MemoryBarrierBuffer
	MemoryBarrierShared
	MemoryBarrierImage
	GroupMemoryBarrier
	DebugPrintf
	Sample
	TextureQueryLod
	DFdx
	DFdy
	Fwidth
	DFdxFine
	DFdyFine
	FwidthFine
	DFdxCoarse
	DFdyCoarse
	FwidthCoarse
	ImageLoad
	SubpassLoad
	Barrier
	AtomicAdd
	AtomicMin
	AtomicMax
	AtomicAnd
	AtomicOr
	AtomicXor
	AtomicExchange
	AtomicCompSwap
	AtomicLoad
	AtomicStore
	ImageAtomicAdd
	ImageAtomicMin
	ImageAtomicMax
	ImageAtomicAnd
	ImageAtomicOr
	ImageAtomicXor
	ImageAtomicExchange
	ImageAtomicCompSwap
	ImageAtomicLoad
	ImageAtomicStore

	// OpCount is one more than the largest Op.
	OpCount = int(iota)
)

// The built-in variables.
const (
	_ Builtin = iota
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
	FragCoord
	FrontFacing
	PointCoord
	FragDepth
	FragColor
	FragData
	SampleID
	SamplePosition
	SampleMaskIn
	SampleMask
	HelperInvocation
	NumWorkGroups
	WorkGroupID
	LocalInvocationID
	GlobalInvocationID
	LocalInvocationIndex
	ViewIndex
	SubgroupSize
	SubgroupInvocationID
	NumSubgroups
	SubgroupID

	// BuiltinCount is one more than the largest Builtin.
	BuiltinCount = int(iota)
)

var opNames = [OpCount]string{
	Add:                        "Add",
	Sub:                        "Sub",
	Mul:                        "Mul",
	Div:                        "Div",
	Rem:                        "Rem",
	Neg:                        "Neg",
	Not:                        "Not",
	BitNot:                     "BitNot",
	BitAnd:                     "BitAnd",
	BitOr:                      "BitOr",
	BitXor:                     "BitXor",
	ShiftLeft:                  "ShiftLeft",
	ShiftRight:                 "ShiftRight",
	Xor:                        "Xor",
	Less:                       "Less",
	LessEqual:                  "LessEqual",
	Greater:                    "Greater",
	GreaterEqual:               "GreaterEqual",
	Equal:                      "Equal",
	NotEqual:                   "NotEqual",
	AllEqual:                   "AllEqual",
	AnyNotEqual:                "AnyNotEqual",
	MatMul:                     "MatMul",
	NonUniform:                 "NonUniform",
	CombineSampler:             "CombineSampler",
	ArrayLength:                "ArrayLength",
	Any:                        "Any",
	All:                        "All",
	Radians:                    "Radians",
	Degrees:                    "Degrees",
	Sin:                        "Sin",
	Cos:                        "Cos",
	Tan:                        "Tan",
	Asin:                       "Asin",
	Acos:                       "Acos",
	Atan:                       "Atan",
	Atan2:                      "Atan2",
	Sinh:                       "Sinh",
	Cosh:                       "Cosh",
	Tanh:                       "Tanh",
	Asinh:                      "Asinh",
	Acosh:                      "Acosh",
	Atanh:                      "Atanh",
	Pow:                        "Pow",
	Exp:                        "Exp",
	Log:                        "Log",
	Exp2:                       "Exp2",
	Log2:                       "Log2",
	Sqrt:                       "Sqrt",
	InverseSqrt:                "InverseSqrt",
	Abs:                        "Abs",
	Sign:                       "Sign",
	Floor:                      "Floor",
	Trunc:                      "Trunc",
	Round:                      "Round",
	RoundEven:                  "RoundEven",
	Ceil:                       "Ceil",
	Fract:                      "Fract",
	Mod:                        "Mod",
	Min:                        "Min",
	Max:                        "Max",
	Clamp:                      "Clamp",
	Mix:                        "Mix",
	Select:                     "Select",
	Step:                       "Step",
	Smoothstep:                 "Smoothstep",
	IsNan:                      "IsNan",
	IsInf:                      "IsInf",
	Bitcast:                    "Bitcast",
	Fma:                        "Fma",
	Ldexp:                      "Ldexp",
	PackUnorm2x16:              "PackUnorm2x16",
	PackSnorm2x16:              "PackSnorm2x16",
	PackUnorm4x8:               "PackUnorm4x8",
	PackSnorm4x8:               "PackSnorm4x8",
	PackHalf2x16:               "PackHalf2x16",
	UnpackUnorm2x16:            "UnpackUnorm2x16",
	UnpackSnorm2x16:            "UnpackSnorm2x16",
	UnpackUnorm4x8:             "UnpackUnorm4x8",
	UnpackSnorm4x8:             "UnpackSnorm4x8",
	UnpackHalf2x16:             "UnpackHalf2x16",
	PackDouble2x32:             "PackDouble2x32",
	UnpackDouble2x32:           "UnpackDouble2x32",
	Length:                     "Length",
	Distance:                   "Distance",
	Dot:                        "Dot",
	Cross:                      "Cross",
	Normalize:                  "Normalize",
	FaceForward:                "FaceForward",
	Reflect:                    "Reflect",
	Refract:                    "Refract",
	OuterProduct:               "OuterProduct",
	Transpose:                  "Transpose",
	Determinant:                "Determinant",
	Inverse:                    "Inverse",
	BitfieldExtract:            "BitfieldExtract",
	BitfieldInsert:             "BitfieldInsert",
	BitfieldReverse:            "BitfieldReverse",
	BitCount:                   "BitCount",
	FindLSB:                    "FindLSB",
	FindMSB:                    "FindMSB",
	Fetch:                      "Fetch",
	Gather:                     "Gather",
	TextureSize:                "TextureSize",
	TextureQueryLevels:         "TextureQueryLevels",
	TextureSamples:             "TextureSamples",
	ImageSize:                  "ImageSize",
	ImageSamples:               "ImageSamples",
	SparseTexelsResident:       "SparseTexelsResident",
	InterpolateAtCentroid:      "InterpolateAtCentroid",
	InterpolateAtSample:        "InterpolateAtSample",
	InterpolateAtOffset:        "InterpolateAtOffset",
	Modf:                       "Modf",
	Frexp:                      "Frexp",
	UaddCarry:                  "UaddCarry",
	UsubBorrow:                 "UsubBorrow",
	UmulExtended:               "UmulExtended",
	ImulExtended:               "ImulExtended",
	ImageStore:                 "ImageStore",
	EmitVertex:                 "EmitVertex",
	EndPrimitive:               "EndPrimitive",
	EmitStreamVertex:           "EmitStreamVertex",
	EndStreamPrimitive:         "EndStreamPrimitive",
	MemoryBarrier:              "MemoryBarrier",
	MemoryBarrierAtomicCounter: "MemoryBarrierAtomicCounter",
	MemoryBarrierBuffer:        "MemoryBarrierBuffer",
	MemoryBarrierShared:        "MemoryBarrierShared",
	MemoryBarrierImage:         "MemoryBarrierImage",
	GroupMemoryBarrier:         "GroupMemoryBarrier",
	DebugPrintf:                "DebugPrintf",
	Sample:                     "Sample",
	TextureQueryLod:            "TextureQueryLod",
	DFdx:                       "DFdx",
	DFdy:                       "DFdy",
	Fwidth:                     "Fwidth",
	DFdxFine:                   "DFdxFine",
	DFdyFine:                   "DFdyFine",
	FwidthFine:                 "FwidthFine",
	DFdxCoarse:                 "DFdxCoarse",
	DFdyCoarse:                 "DFdyCoarse",
	FwidthCoarse:               "FwidthCoarse",
	ImageLoad:                  "ImageLoad",
	SubpassLoad:                "SubpassLoad",
	Barrier:                    "Barrier",
	AtomicAdd:                  "AtomicAdd",
	AtomicMin:                  "AtomicMin",
	AtomicMax:                  "AtomicMax",
	AtomicAnd:                  "AtomicAnd",
	AtomicOr:                   "AtomicOr",
	AtomicXor:                  "AtomicXor",
	AtomicExchange:             "AtomicExchange",
	AtomicCompSwap:             "AtomicCompSwap",
	AtomicLoad:                 "AtomicLoad",
	AtomicStore:                "AtomicStore",
	ImageAtomicAdd:             "ImageAtomicAdd",
	ImageAtomicMin:             "ImageAtomicMin",
	ImageAtomicMax:             "ImageAtomicMax",
	ImageAtomicAnd:             "ImageAtomicAnd",
	ImageAtomicOr:              "ImageAtomicOr",
	ImageAtomicXor:             "ImageAtomicXor",
	ImageAtomicExchange:        "ImageAtomicExchange",
	ImageAtomicCompSwap:        "ImageAtomicCompSwap",
	ImageAtomicLoad:            "ImageAtomicLoad",
	ImageAtomicStore:           "ImageAtomicStore",
}
var opEffects = [OpCount]Effects{
	Modf:                       Writes,
	Frexp:                      Writes,
	UaddCarry:                  Writes,
	UsubBorrow:                 Writes,
	UmulExtended:               Writes,
	ImulExtended:               Writes,
	ImageStore:                 Writes,
	EmitVertex:                 Writes,
	EndPrimitive:               Writes,
	EmitStreamVertex:           Writes,
	EndStreamPrimitive:         Writes,
	MemoryBarrier:              Writes,
	MemoryBarrierAtomicCounter: Writes,
	MemoryBarrierBuffer:        Writes,
	MemoryBarrierShared:        Writes,
	MemoryBarrierImage:         Writes,
	GroupMemoryBarrier:         Writes,
	DebugPrintf:                Writes,
	Sample:                     Convergent,
	TextureQueryLod:            Convergent,
	DFdx:                       Convergent,
	DFdy:                       Convergent,
	Fwidth:                     Convergent,
	DFdxFine:                   Convergent,
	DFdyFine:                   Convergent,
	FwidthFine:                 Convergent,
	DFdxCoarse:                 Convergent,
	DFdyCoarse:                 Convergent,
	FwidthCoarse:               Convergent,
	ImageLoad:                  ReadsMemory,
	SubpassLoad:                ReadsMemory,
	Barrier:                    Writes | Convergent,
	AtomicAdd:                  ReadsMemory | Writes,
	AtomicMin:                  ReadsMemory | Writes,
	AtomicMax:                  ReadsMemory | Writes,
	AtomicAnd:                  ReadsMemory | Writes,
	AtomicOr:                   ReadsMemory | Writes,
	AtomicXor:                  ReadsMemory | Writes,
	AtomicExchange:             ReadsMemory | Writes,
	AtomicCompSwap:             ReadsMemory | Writes,
	AtomicLoad:                 ReadsMemory | Writes,
	AtomicStore:                ReadsMemory | Writes,
	ImageAtomicAdd:             ReadsMemory | Writes,
	ImageAtomicMin:             ReadsMemory | Writes,
	ImageAtomicMax:             ReadsMemory | Writes,
	ImageAtomicAnd:             ReadsMemory | Writes,
	ImageAtomicOr:              ReadsMemory | Writes,
	ImageAtomicXor:             ReadsMemory | Writes,
	ImageAtomicExchange:        ReadsMemory | Writes,
	ImageAtomicCompSwap:        ReadsMemory | Writes,
	ImageAtomicLoad:            ReadsMemory | Writes,
	ImageAtomicStore:           ReadsMemory | Writes,
}
var builtinNames = [BuiltinCount]string{
	Position:             "Position",
	PointSize:            "PointSize",
	ClipDistance:         "ClipDistance",
	CullDistance:         "CullDistance",
	VertexID:             "VertexID",
	InstanceID:           "InstanceID",
	VertexIndex:          "VertexIndex",
	InstanceIndex:        "InstanceIndex",
	BaseVertex:           "BaseVertex",
	BaseInstance:         "BaseInstance",
	DrawID:               "DrawID",
	PrimitiveID:          "PrimitiveID",
	PrimitiveIDIn:        "PrimitiveIDIn",
	InvocationID:         "InvocationID",
	Layer:                "Layer",
	ViewportIndex:        "ViewportIndex",
	PatchVerticesIn:      "PatchVerticesIn",
	TessLevelOuter:       "TessLevelOuter",
	TessLevelInner:       "TessLevelInner",
	TessCoord:            "TessCoord",
	FragCoord:            "FragCoord",
	FrontFacing:          "FrontFacing",
	PointCoord:           "PointCoord",
	FragDepth:            "FragDepth",
	FragColor:            "FragColor",
	FragData:             "FragData",
	SampleID:             "SampleID",
	SamplePosition:       "SamplePosition",
	SampleMaskIn:         "SampleMaskIn",
	SampleMask:           "SampleMask",
	HelperInvocation:     "HelperInvocation",
	NumWorkGroups:        "NumWorkGroups",
	WorkGroupID:          "WorkGroupID",
	LocalInvocationID:    "LocalInvocationID",
	GlobalInvocationID:   "GlobalInvocationID",
	LocalInvocationIndex: "LocalInvocationIndex",
	ViewIndex:            "ViewIndex",
	SubgroupSize:         "SubgroupSize",
	SubgroupInvocationID: "SubgroupInvocationID",
	NumSubgroups:         "NumSubgroups",
	SubgroupID:           "SubgroupID",
}

// String returns the name of the constant.
func (o Op) String() string { return opNames[o] }

// Effects returns the effects of the operation.
func (o Op) Effects() Effects { return opEffects[o] }

// EffectsWith returns the effects of the operation when it has the given options.
func (o Op) EffectsWith(options Options) Effects {
	effects := o.Effects()
	if options&(WithLod|WithGrad) != 0 {
		effects &^= Convergent
	}
	if options&WithSparse != 0 {
		effects |= Writes
	}
	return effects
}

// String returns the name of the constant.
func (b Builtin) String() string { return builtinNames[b] }
