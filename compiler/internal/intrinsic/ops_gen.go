// Code generated from intrinsic/defs by go generate. DO NOT EDIT.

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
	Assume
	Expect
	DebugPrintf
	Abort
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
	AtomicCounter
	AtomicCounterIncrement
	AtomicCounterDecrement
	AtomicCounterAdd
	AtomicCounterSubtract
	AtomicCounterMin
	AtomicCounterMax
	AtomicCounterAnd
	AtomicCounterOr
	AtomicCounterXor
	AtomicCounterExchange
	AtomicCounterCompSwap
	Barrier
	MemoryBarrier
	MemoryBarrierAtomicCounter
	MemoryBarrierBuffer
	MemoryBarrierShared
	MemoryBarrierImage
	GroupMemoryBarrier
	ControlBarrier
	ScopedMemoryBarrier
	Bitcast
	SaturatedConvert
	Repack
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
	BitfieldExtract
	BitfieldInsert
	BitfieldReverse
	BitCount
	FindLSB
	FindMSB
	UaddCarry
	UsubBorrow
	UmulExtended
	ImulExtended
	DotSigned
	DotSignedAccSat
	DotUnsigned
	DotUnsignedAccSat
	DotMixed
	DotMixedAccSat
	DotSwapped
	DotSwappedAccSat
	DotPackedSigned
	DotPackedSignedAccSat
	DotPackedUnsigned
	DotPackedUnsignedAccSat
	DotPackedMixed
	DotPackedMixedAccSat
	DotPackedSwapped
	DotPackedSwappedAccSat
	CoopMatLoad
	CoopMatStore
	CoopMatMulAdd
	CoopMatLength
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
	Radians
	Degrees
	Sin
	Cos
	Tan
	Asin
	Acos
	Atan
	Exp
	Log
	Exp2
	Log2
	Atan2
	Sinh
	Cosh
	Tanh
	Asinh
	Acosh
	Atanh
	Pow
	Sqrt
	InverseSqrt
	Abs
	Sign
	Floor
	Ceil
	Fract
	Trunc
	Round
	RoundEven
	Mod
	Modf
	Min
	Max
	Clamp
	Min3
	Max3
	Mid3
	Mix
	Select
	Step
	Smoothstep
	IsNan
	IsInf
	Fma
	Ldexp
	Frexp
	Noise
	RawInstruction
	RawExecutionMode
	RawDecoration
	TraceRay
	ExecuteCallable
	ReportIntersection
	ConvertToAccelerationStructure
	RayQueryInitialize
	RayQueryGenerateIntersection
	RayQueryProceed
	RayQueryTerminate
	RayQueryConfirmIntersection
	RayQueryGetRayTMin
	RayQueryGetRayFlags
	RayQueryGetWorldRayOrigin
	RayQueryGetWorldRayDirection
	RayQueryGetIntersectionCandidateAABBOpaque
	RayQueryGetIntersectionType
	RayQueryGetIntersectionT
	RayQueryGetIntersectionInstanceCustomIndex
	RayQueryGetIntersectionInstanceId
	RayQueryGetIntersectionInstanceShaderBindingTableRecordOffset
	RayQueryGetIntersectionGeometryIndex
	RayQueryGetIntersectionPrimitiveIndex
	RayQueryGetIntersectionBarycentrics
	RayQueryGetIntersectionFrontFace
	RayQueryGetIntersectionObjectRayDirection
	RayQueryGetIntersectionObjectRayOrigin
	RayQueryGetIntersectionObjectToWorld
	RayQueryGetIntersectionWorldToObject
	RayQueryGetIntersectionTriangleVertexPositions
	HitObjectTraceRay
	HitObjectExecuteShader
	HitObjectReorderExecute
	HitObjectReorderExecuteWithHint
	HitObjectTraceReorderExecute
	HitObjectTraceReorderExecuteWithHint
	HitObjectGetAttributes
	HitObjectRecordFromQuery
	HitObjectRecordMiss
	HitObjectRecordEmpty
	HitObjectSetShaderBindingTableRecordIndex
	HitObjectIsEmpty
	HitObjectIsMiss
	HitObjectIsHit
	HitObjectGetRayTMin
	HitObjectGetRayTMax
	HitObjectGetRayFlags
	HitObjectGetWorldRayOrigin
	HitObjectGetWorldRayDirection
	HitObjectGetObjectRayOrigin
	HitObjectGetObjectRayDirection
	HitObjectGetWorldToObject
	HitObjectGetObjectToWorld
	HitObjectGetInstanceCustomIndex
	HitObjectGetInstanceId
	HitObjectGetGeometryIndex
	HitObjectGetPrimitiveIndex
	HitObjectGetHitKind
	HitObjectGetShaderBindingTableRecordIndex
	HitObjectGetShaderRecordBufferHandle
	HitObjectGetIntersectionTriangleVertexPositions
	ReorderThread
	ReorderThreadByHitObject
	DFdx
	DFdxFine
	DFdxCoarse
	DFdy
	DFdyFine
	DFdyCoarse
	Fwidth
	FwidthFine
	FwidthCoarse
	InterpolateAtCentroid
	InterpolateAtSample
	InterpolateAtOffset
	Demote
	IsHelperInvocation
	BeginInvocationInterlock
	EndInvocationInterlock
	EmitVertex
	EndPrimitive
	EmitStreamVertex
	EndStreamPrimitive
	EmitMeshTasks
	SetMeshOutputs
	Clock
	RealtimeClock
	ColorAttachmentRead
	DepthAttachmentRead
	StencilAttachmentRead
	SubgroupBarrier
	SubgroupMemoryBarrier
	SubgroupMemoryBarrierBuffer
	SubgroupMemoryBarrierImage
	SubgroupMemoryBarrierShared
	SubgroupElect
	SubgroupAll
	SubgroupQuadAll
	SubgroupAny
	SubgroupQuadAny
	SubgroupAllEqual
	SubgroupBroadcast
	SubgroupBroadcastFirst
	SubgroupBallot
	SubgroupInverseBallot
	SubgroupBallotBitExtract
	SubgroupBallotBitCount
	SubgroupBallotInclusiveBitCount
	SubgroupBallotExclusiveBitCount
	SubgroupBallotFindLSB
	SubgroupBallotFindMSB
	SubgroupShuffle
	SubgroupShuffleXor
	SubgroupShuffleUp
	SubgroupShuffleDown
	SubgroupRotate
	SubgroupClusteredRotate
	SubgroupAdd
	SubgroupPartitionedAdd
	SubgroupInclusiveAdd
	SubgroupPartitionedInclusiveAdd
	SubgroupExclusiveAdd
	SubgroupPartitionedExclusiveAdd
	SubgroupClusteredAdd
	SubgroupMul
	SubgroupPartitionedMul
	SubgroupInclusiveMul
	SubgroupPartitionedInclusiveMul
	SubgroupExclusiveMul
	SubgroupPartitionedExclusiveMul
	SubgroupClusteredMul
	SubgroupMin
	SubgroupPartitionedMin
	SubgroupInclusiveMin
	SubgroupPartitionedInclusiveMin
	SubgroupExclusiveMin
	SubgroupPartitionedExclusiveMin
	SubgroupClusteredMin
	SubgroupMax
	SubgroupPartitionedMax
	SubgroupInclusiveMax
	SubgroupPartitionedInclusiveMax
	SubgroupExclusiveMax
	SubgroupPartitionedExclusiveMax
	SubgroupClusteredMax
	SubgroupAnd
	SubgroupPartitionedAnd
	SubgroupInclusiveAnd
	SubgroupPartitionedInclusiveAnd
	SubgroupExclusiveAnd
	SubgroupPartitionedExclusiveAnd
	SubgroupClusteredAnd
	SubgroupOr
	SubgroupPartitionedOr
	SubgroupInclusiveOr
	SubgroupPartitionedInclusiveOr
	SubgroupExclusiveOr
	SubgroupPartitionedExclusiveOr
	SubgroupClusteredOr
	SubgroupXor
	SubgroupPartitionedXor
	SubgroupInclusiveXor
	SubgroupPartitionedInclusiveXor
	SubgroupExclusiveXor
	SubgroupPartitionedExclusiveXor
	SubgroupClusteredXor
	SubgroupPartition
	SubgroupQuadBroadcast
	SubgroupQuadSwapHorizontal
	SubgroupQuadSwapVertical
	SubgroupQuadSwapDiagonal
	AnyInvocation
	AllInvocations
	AllInvocationsEqual
	Ballot
	ReadInvocation
	ReadFirstInvocation
	TensorRead
	TensorWrite
	TensorSize
	Sample
	Fetch
	Gather
	TextureSize
	TextureQueryLevels
	TextureSamples
	TextureQueryLod
	SparseTexelsResident
	ImageLoad
	ImageStore
	ImageSize
	ImageSamples
	SubpassLoad

	// OpCount is one more than the largest Op.
	OpCount = int(iota)
)

var ops = [OpCount]opRow{
	{},
	{name: "Add", foldable: true},
	{name: "Sub", foldable: true},
	{name: "Mul", foldable: true},
	{name: "Div", foldable: true},
	{name: "Rem", foldable: true},
	{name: "Neg", foldable: true},
	{name: "Not", foldable: true},
	{name: "BitNot", foldable: true},
	{name: "BitAnd", foldable: true},
	{name: "BitOr", foldable: true},
	{name: "BitXor", foldable: true},
	{name: "ShiftLeft", foldable: true},
	{name: "ShiftRight", foldable: true},
	{name: "Xor", foldable: true},
	{name: "Less", foldable: true},
	{name: "LessEqual", foldable: true},
	{name: "Greater", foldable: true},
	{name: "GreaterEqual", foldable: true},
	{name: "Equal", foldable: true},
	{name: "NotEqual", foldable: true},
	{name: "AllEqual", foldable: true},
	{name: "AnyNotEqual", foldable: true},
	{name: "MatMul", foldable: true},
	{name: "NonUniform"},
	{name: "CombineSampler"},
	{name: "ArrayLength", places: 0x1},
	{name: "Any", foldable: true},
	{name: "All", foldable: true},
	{name: "Assume", effects: Writes},
	{name: "Expect"},
	{name: "DebugPrintf", effects: Writes},
	{name: "Abort", effects: Writes},
	{name: "AtomicAdd", effects: ReadsMemory | Writes, places: 0x1},
	{name: "AtomicMin", effects: ReadsMemory | Writes, places: 0x1},
	{name: "AtomicMax", effects: ReadsMemory | Writes, places: 0x1},
	{name: "AtomicAnd", effects: ReadsMemory | Writes, places: 0x1},
	{name: "AtomicOr", effects: ReadsMemory | Writes, places: 0x1},
	{name: "AtomicXor", effects: ReadsMemory | Writes, places: 0x1},
	{name: "AtomicExchange", effects: ReadsMemory | Writes, places: 0x1},
	{name: "AtomicCompSwap", effects: ReadsMemory | Writes, places: 0x1},
	{name: "AtomicLoad", effects: ReadsMemory | Writes, places: 0x1},
	{name: "AtomicStore", effects: ReadsMemory | Writes, places: 0x1},
	{name: "ImageAtomicAdd", effects: ReadsMemory | Writes},
	{name: "ImageAtomicMin", effects: ReadsMemory | Writes},
	{name: "ImageAtomicMax", effects: ReadsMemory | Writes},
	{name: "ImageAtomicAnd", effects: ReadsMemory | Writes},
	{name: "ImageAtomicOr", effects: ReadsMemory | Writes},
	{name: "ImageAtomicXor", effects: ReadsMemory | Writes},
	{name: "ImageAtomicExchange", effects: ReadsMemory | Writes},
	{name: "ImageAtomicCompSwap", effects: ReadsMemory | Writes},
	{name: "ImageAtomicLoad", effects: ReadsMemory | Writes},
	{name: "ImageAtomicStore", effects: ReadsMemory | Writes},
	{name: "AtomicCounter", effects: ReadsMemory | Writes, places: 0x1},
	{name: "AtomicCounterIncrement", effects: ReadsMemory | Writes, places: 0x1},
	{name: "AtomicCounterDecrement", effects: ReadsMemory | Writes, places: 0x1},
	{name: "AtomicCounterAdd", effects: ReadsMemory | Writes, places: 0x1},
	{name: "AtomicCounterSubtract", effects: ReadsMemory | Writes, places: 0x1},
	{name: "AtomicCounterMin", effects: ReadsMemory | Writes, places: 0x1},
	{name: "AtomicCounterMax", effects: ReadsMemory | Writes, places: 0x1},
	{name: "AtomicCounterAnd", effects: ReadsMemory | Writes, places: 0x1},
	{name: "AtomicCounterOr", effects: ReadsMemory | Writes, places: 0x1},
	{name: "AtomicCounterXor", effects: ReadsMemory | Writes, places: 0x1},
	{name: "AtomicCounterExchange", effects: ReadsMemory | Writes, places: 0x1},
	{name: "AtomicCounterCompSwap", effects: ReadsMemory | Writes, places: 0x1},
	{name: "Barrier", effects: Writes | Convergent},
	{name: "MemoryBarrier", effects: Writes},
	{name: "MemoryBarrierAtomicCounter", effects: Writes},
	{name: "MemoryBarrierBuffer", effects: Writes},
	{name: "MemoryBarrierShared", effects: Writes},
	{name: "MemoryBarrierImage", effects: Writes},
	{name: "GroupMemoryBarrier", effects: Writes},
	{name: "ControlBarrier", effects: Writes | Convergent},
	{name: "ScopedMemoryBarrier", effects: Writes},
	{name: "Bitcast", foldable: true},
	{name: "SaturatedConvert", effects: Writes, places: 0x1},
	{name: "Repack", foldable: true},
	{name: "PackUnorm2x16", foldable: true},
	{name: "PackSnorm2x16", foldable: true},
	{name: "PackUnorm4x8", foldable: true},
	{name: "PackSnorm4x8", foldable: true},
	{name: "PackHalf2x16", foldable: true},
	{name: "UnpackUnorm2x16", foldable: true},
	{name: "UnpackSnorm2x16", foldable: true},
	{name: "UnpackUnorm4x8", foldable: true},
	{name: "UnpackSnorm4x8", foldable: true},
	{name: "UnpackHalf2x16", foldable: true},
	{name: "PackDouble2x32", foldable: true},
	{name: "UnpackDouble2x32", foldable: true},
	{name: "BitfieldExtract", foldable: true},
	{name: "BitfieldInsert", foldable: true},
	{name: "BitfieldReverse", foldable: true},
	{name: "BitCount", foldable: true},
	{name: "FindLSB", foldable: true},
	{name: "FindMSB", foldable: true},
	{name: "UaddCarry", effects: Writes, places: 0x4},
	{name: "UsubBorrow", effects: Writes, places: 0x4},
	{name: "UmulExtended", effects: Writes, places: 0xc},
	{name: "ImulExtended", effects: Writes, places: 0xc},
	{name: "DotSigned"},
	{name: "DotSignedAccSat"},
	{name: "DotUnsigned"},
	{name: "DotUnsignedAccSat"},
	{name: "DotMixed"},
	{name: "DotMixedAccSat"},
	{name: "DotSwapped"},
	{name: "DotSwappedAccSat"},
	{name: "DotPackedSigned"},
	{name: "DotPackedSignedAccSat"},
	{name: "DotPackedUnsigned"},
	{name: "DotPackedUnsignedAccSat"},
	{name: "DotPackedMixed"},
	{name: "DotPackedMixedAccSat"},
	{name: "DotPackedSwapped"},
	{name: "DotPackedSwappedAccSat"},
	{name: "CoopMatLoad", effects: ReadsMemory | Convergent, places: 0x1},
	{name: "CoopMatStore", effects: Writes | Convergent, places: 0x1},
	{name: "CoopMatMulAdd", effects: Convergent},
	{name: "CoopMatLength"},
	{name: "Length", foldable: true},
	{name: "Distance", foldable: true},
	{name: "Dot", foldable: true},
	{name: "Cross", foldable: true},
	{name: "Normalize", foldable: true},
	{name: "FaceForward", foldable: true},
	{name: "Reflect", foldable: true},
	{name: "Refract", foldable: true},
	{name: "OuterProduct", foldable: true},
	{name: "Transpose", foldable: true},
	{name: "Determinant", foldable: true},
	{name: "Inverse", foldable: true},
	{name: "Radians", foldable: true},
	{name: "Degrees", foldable: true},
	{name: "Sin", foldable: true},
	{name: "Cos", foldable: true},
	{name: "Tan", foldable: true},
	{name: "Asin", foldable: true},
	{name: "Acos", foldable: true},
	{name: "Atan", foldable: true},
	{name: "Exp", foldable: true},
	{name: "Log", foldable: true},
	{name: "Exp2", foldable: true},
	{name: "Log2", foldable: true},
	{name: "Atan2", foldable: true},
	{name: "Sinh", foldable: true},
	{name: "Cosh", foldable: true},
	{name: "Tanh", foldable: true},
	{name: "Asinh", foldable: true},
	{name: "Acosh", foldable: true},
	{name: "Atanh", foldable: true},
	{name: "Pow", foldable: true},
	{name: "Sqrt", foldable: true},
	{name: "InverseSqrt", foldable: true},
	{name: "Abs", foldable: true},
	{name: "Sign", foldable: true},
	{name: "Floor", foldable: true},
	{name: "Ceil", foldable: true},
	{name: "Fract", foldable: true},
	{name: "Trunc", foldable: true},
	{name: "Round", foldable: true},
	{name: "RoundEven", foldable: true},
	{name: "Mod", foldable: true},
	{name: "Modf", effects: Writes, places: 0x2},
	{name: "Min", foldable: true},
	{name: "Max", foldable: true},
	{name: "Clamp", foldable: true},
	{name: "Min3", foldable: true},
	{name: "Max3", foldable: true},
	{name: "Mid3", foldable: true},
	{name: "Mix", foldable: true},
	{name: "Select", foldable: true},
	{name: "Step", foldable: true},
	{name: "Smoothstep", foldable: true},
	{name: "IsNan", foldable: true},
	{name: "IsInf", foldable: true},
	{name: "Fma", foldable: true},
	{name: "Ldexp", foldable: true},
	{name: "Frexp", effects: Writes, places: 0x2},
	{name: "Noise"},
	{name: "RawInstruction", effects: ReadsMemory | Writes | Convergent},
	{name: "RawExecutionMode", effects: Writes},
	{name: "RawDecoration", effects: Writes},
	{name: "TraceRay", effects: ReadsMemory | Writes},
	{name: "ExecuteCallable", effects: ReadsMemory | Writes},
	{name: "ReportIntersection", effects: ReadsMemory | Writes},
	{name: "ConvertToAccelerationStructure"},
	{name: "RayQueryInitialize", effects: Writes, places: 0x1},
	{name: "RayQueryGenerateIntersection", effects: Writes, places: 0x1},
	{name: "RayQueryProceed", effects: ReadsMemory | Writes, places: 0x1},
	{name: "RayQueryTerminate", effects: ReadsMemory | Writes, places: 0x1},
	{name: "RayQueryConfirmIntersection", effects: ReadsMemory | Writes, places: 0x1},
	{name: "RayQueryGetRayTMin", effects: ReadsMemory, places: 0x1},
	{name: "RayQueryGetRayFlags", effects: ReadsMemory, places: 0x1},
	{name: "RayQueryGetWorldRayOrigin", effects: ReadsMemory, places: 0x1},
	{name: "RayQueryGetWorldRayDirection", effects: ReadsMemory, places: 0x1},
	{name: "RayQueryGetIntersectionCandidateAABBOpaque", effects: ReadsMemory, places: 0x1},
	{name: "RayQueryGetIntersectionType", effects: ReadsMemory, places: 0x1},
	{name: "RayQueryGetIntersectionT", effects: ReadsMemory, places: 0x1},
	{name: "RayQueryGetIntersectionInstanceCustomIndex", effects: ReadsMemory, places: 0x1},
	{name: "RayQueryGetIntersectionInstanceId", effects: ReadsMemory, places: 0x1},
	{name: "RayQueryGetIntersectionInstanceShaderBindingTableRecordOffset", effects: ReadsMemory, places: 0x1},
	{name: "RayQueryGetIntersectionGeometryIndex", effects: ReadsMemory, places: 0x1},
	{name: "RayQueryGetIntersectionPrimitiveIndex", effects: ReadsMemory, places: 0x1},
	{name: "RayQueryGetIntersectionBarycentrics", effects: ReadsMemory, places: 0x1},
	{name: "RayQueryGetIntersectionFrontFace", effects: ReadsMemory, places: 0x1},
	{name: "RayQueryGetIntersectionObjectRayDirection", effects: ReadsMemory, places: 0x1},
	{name: "RayQueryGetIntersectionObjectRayOrigin", effects: ReadsMemory, places: 0x1},
	{name: "RayQueryGetIntersectionObjectToWorld", effects: ReadsMemory, places: 0x1},
	{name: "RayQueryGetIntersectionWorldToObject", effects: ReadsMemory, places: 0x1},
	{name: "RayQueryGetIntersectionTriangleVertexPositions", effects: ReadsMemory | Writes, places: 0x5},
	{name: "HitObjectTraceRay", effects: ReadsMemory | Writes, places: 0x1},
	{name: "HitObjectExecuteShader", effects: ReadsMemory | Writes, places: 0x1},
	{name: "HitObjectReorderExecute", effects: ReadsMemory | Writes, places: 0x1},
	{name: "HitObjectReorderExecuteWithHint", effects: ReadsMemory | Writes, places: 0x1},
	{name: "HitObjectTraceReorderExecute", effects: ReadsMemory | Writes, places: 0x1},
	{name: "HitObjectTraceReorderExecuteWithHint", effects: ReadsMemory | Writes, places: 0x1},
	{name: "HitObjectGetAttributes", effects: ReadsMemory | Writes, places: 0x1},
	{name: "HitObjectRecordFromQuery", effects: ReadsMemory | Writes, places: 0x3},
	{name: "HitObjectRecordMiss", effects: Writes, places: 0x1},
	{name: "HitObjectRecordEmpty", effects: Writes, places: 0x1},
	{name: "HitObjectSetShaderBindingTableRecordIndex", effects: ReadsMemory | Writes, places: 0x1},
	{name: "HitObjectIsEmpty", effects: ReadsMemory, places: 0x1},
	{name: "HitObjectIsMiss", effects: ReadsMemory, places: 0x1},
	{name: "HitObjectIsHit", effects: ReadsMemory, places: 0x1},
	{name: "HitObjectGetRayTMin", effects: ReadsMemory, places: 0x1},
	{name: "HitObjectGetRayTMax", effects: ReadsMemory, places: 0x1},
	{name: "HitObjectGetRayFlags", effects: ReadsMemory, places: 0x1},
	{name: "HitObjectGetWorldRayOrigin", effects: ReadsMemory, places: 0x1},
	{name: "HitObjectGetWorldRayDirection", effects: ReadsMemory, places: 0x1},
	{name: "HitObjectGetObjectRayOrigin", effects: ReadsMemory, places: 0x1},
	{name: "HitObjectGetObjectRayDirection", effects: ReadsMemory, places: 0x1},
	{name: "HitObjectGetWorldToObject", effects: ReadsMemory, places: 0x1},
	{name: "HitObjectGetObjectToWorld", effects: ReadsMemory, places: 0x1},
	{name: "HitObjectGetInstanceCustomIndex", effects: ReadsMemory, places: 0x1},
	{name: "HitObjectGetInstanceId", effects: ReadsMemory, places: 0x1},
	{name: "HitObjectGetGeometryIndex", effects: ReadsMemory, places: 0x1},
	{name: "HitObjectGetPrimitiveIndex", effects: ReadsMemory, places: 0x1},
	{name: "HitObjectGetHitKind", effects: ReadsMemory, places: 0x1},
	{name: "HitObjectGetShaderBindingTableRecordIndex", effects: ReadsMemory, places: 0x1},
	{name: "HitObjectGetShaderRecordBufferHandle", effects: ReadsMemory, places: 0x1},
	{name: "HitObjectGetIntersectionTriangleVertexPositions", effects: ReadsMemory | Writes, places: 0x3},
	{name: "ReorderThread", effects: Writes | Convergent},
	{name: "ReorderThreadByHitObject", effects: ReadsMemory | Writes | Convergent, places: 0x1},
	{name: "DFdx", effects: Convergent},
	{name: "DFdxFine", effects: Convergent},
	{name: "DFdxCoarse", effects: Convergent},
	{name: "DFdy", effects: Convergent},
	{name: "DFdyFine", effects: Convergent},
	{name: "DFdyCoarse", effects: Convergent},
	{name: "Fwidth", effects: Convergent},
	{name: "FwidthFine", effects: Convergent},
	{name: "FwidthCoarse", effects: Convergent},
	{name: "InterpolateAtCentroid", places: 0x1},
	{name: "InterpolateAtSample", places: 0x1},
	{name: "InterpolateAtOffset", places: 0x1},
	{name: "Demote", effects: Writes},
	{name: "IsHelperInvocation", effects: ReadsMemory},
	{name: "BeginInvocationInterlock", effects: Writes | Convergent},
	{name: "EndInvocationInterlock", effects: Writes | Convergent},
	{name: "EmitVertex", effects: Writes},
	{name: "EndPrimitive", effects: Writes},
	{name: "EmitStreamVertex", effects: Writes},
	{name: "EndStreamPrimitive", effects: Writes},
	{name: "EmitMeshTasks", effects: Writes | Convergent},
	{name: "SetMeshOutputs", effects: Writes | Convergent},
	{name: "Clock", effects: ReadsMemory | Writes},
	{name: "RealtimeClock", effects: ReadsMemory | Writes},
	{name: "ColorAttachmentRead", effects: ReadsMemory},
	{name: "DepthAttachmentRead", effects: ReadsMemory},
	{name: "StencilAttachmentRead", effects: ReadsMemory},
	{name: "SubgroupBarrier", effects: Writes | Convergent},
	{name: "SubgroupMemoryBarrier", effects: Writes},
	{name: "SubgroupMemoryBarrierBuffer", effects: Writes},
	{name: "SubgroupMemoryBarrierImage", effects: Writes},
	{name: "SubgroupMemoryBarrierShared", effects: Writes},
	{name: "SubgroupElect", effects: Convergent},
	{name: "SubgroupAll", effects: Convergent},
	{name: "SubgroupQuadAll", effects: Convergent},
	{name: "SubgroupAny", effects: Convergent},
	{name: "SubgroupQuadAny", effects: Convergent},
	{name: "SubgroupAllEqual", effects: Convergent},
	{name: "SubgroupBroadcast", effects: Convergent},
	{name: "SubgroupBroadcastFirst", effects: Convergent},
	{name: "SubgroupBallot", effects: Convergent},
	{name: "SubgroupInverseBallot", effects: Convergent},
	{name: "SubgroupBallotBitExtract"},
	{name: "SubgroupBallotBitCount", effects: Convergent},
	{name: "SubgroupBallotInclusiveBitCount", effects: Convergent},
	{name: "SubgroupBallotExclusiveBitCount", effects: Convergent},
	{name: "SubgroupBallotFindLSB"},
	{name: "SubgroupBallotFindMSB"},
	{name: "SubgroupShuffle", effects: Convergent},
	{name: "SubgroupShuffleXor", effects: Convergent},
	{name: "SubgroupShuffleUp", effects: Convergent},
	{name: "SubgroupShuffleDown", effects: Convergent},
	{name: "SubgroupRotate", effects: Convergent},
	{name: "SubgroupClusteredRotate", effects: Convergent},
	{name: "SubgroupAdd", effects: Convergent},
	{name: "SubgroupPartitionedAdd", effects: Convergent},
	{name: "SubgroupInclusiveAdd", effects: Convergent},
	{name: "SubgroupPartitionedInclusiveAdd", effects: Convergent},
	{name: "SubgroupExclusiveAdd", effects: Convergent},
	{name: "SubgroupPartitionedExclusiveAdd", effects: Convergent},
	{name: "SubgroupClusteredAdd", effects: Convergent},
	{name: "SubgroupMul", effects: Convergent},
	{name: "SubgroupPartitionedMul", effects: Convergent},
	{name: "SubgroupInclusiveMul", effects: Convergent},
	{name: "SubgroupPartitionedInclusiveMul", effects: Convergent},
	{name: "SubgroupExclusiveMul", effects: Convergent},
	{name: "SubgroupPartitionedExclusiveMul", effects: Convergent},
	{name: "SubgroupClusteredMul", effects: Convergent},
	{name: "SubgroupMin", effects: Convergent},
	{name: "SubgroupPartitionedMin", effects: Convergent},
	{name: "SubgroupInclusiveMin", effects: Convergent},
	{name: "SubgroupPartitionedInclusiveMin", effects: Convergent},
	{name: "SubgroupExclusiveMin", effects: Convergent},
	{name: "SubgroupPartitionedExclusiveMin", effects: Convergent},
	{name: "SubgroupClusteredMin", effects: Convergent},
	{name: "SubgroupMax", effects: Convergent},
	{name: "SubgroupPartitionedMax", effects: Convergent},
	{name: "SubgroupInclusiveMax", effects: Convergent},
	{name: "SubgroupPartitionedInclusiveMax", effects: Convergent},
	{name: "SubgroupExclusiveMax", effects: Convergent},
	{name: "SubgroupPartitionedExclusiveMax", effects: Convergent},
	{name: "SubgroupClusteredMax", effects: Convergent},
	{name: "SubgroupAnd", effects: Convergent},
	{name: "SubgroupPartitionedAnd", effects: Convergent},
	{name: "SubgroupInclusiveAnd", effects: Convergent},
	{name: "SubgroupPartitionedInclusiveAnd", effects: Convergent},
	{name: "SubgroupExclusiveAnd", effects: Convergent},
	{name: "SubgroupPartitionedExclusiveAnd", effects: Convergent},
	{name: "SubgroupClusteredAnd", effects: Convergent},
	{name: "SubgroupOr", effects: Convergent},
	{name: "SubgroupPartitionedOr", effects: Convergent},
	{name: "SubgroupInclusiveOr", effects: Convergent},
	{name: "SubgroupPartitionedInclusiveOr", effects: Convergent},
	{name: "SubgroupExclusiveOr", effects: Convergent},
	{name: "SubgroupPartitionedExclusiveOr", effects: Convergent},
	{name: "SubgroupClusteredOr", effects: Convergent},
	{name: "SubgroupXor", effects: Convergent},
	{name: "SubgroupPartitionedXor", effects: Convergent},
	{name: "SubgroupInclusiveXor", effects: Convergent},
	{name: "SubgroupPartitionedInclusiveXor", effects: Convergent},
	{name: "SubgroupExclusiveXor", effects: Convergent},
	{name: "SubgroupPartitionedExclusiveXor", effects: Convergent},
	{name: "SubgroupClusteredXor", effects: Convergent},
	{name: "SubgroupPartition", effects: Convergent},
	{name: "SubgroupQuadBroadcast", effects: Convergent},
	{name: "SubgroupQuadSwapHorizontal", effects: Convergent},
	{name: "SubgroupQuadSwapVertical", effects: Convergent},
	{name: "SubgroupQuadSwapDiagonal", effects: Convergent},
	{name: "AnyInvocation", effects: Convergent},
	{name: "AllInvocations", effects: Convergent},
	{name: "AllInvocationsEqual", effects: Convergent},
	{name: "Ballot", effects: Convergent},
	{name: "ReadInvocation", effects: Convergent},
	{name: "ReadFirstInvocation", effects: Convergent},
	{name: "TensorRead", effects: ReadsMemory},
	{name: "TensorWrite", effects: Writes},
	{name: "TensorSize"},
	{name: "Sample", effects: Convergent},
	{name: "Fetch"},
	{name: "Gather"},
	{name: "TextureSize"},
	{name: "TextureQueryLevels"},
	{name: "TextureSamples"},
	{name: "TextureQueryLod", effects: Convergent},
	{name: "SparseTexelsResident"},
	{name: "ImageLoad", effects: ReadsMemory},
	{name: "ImageStore", effects: Writes},
	{name: "ImageSize"},
	{name: "ImageSamples"},
	{name: "SubpassLoad", effects: ReadsMemory},
}
