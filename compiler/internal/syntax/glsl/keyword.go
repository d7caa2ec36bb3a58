package glsl

// A Keyword is the part that a word plays in the grammar.
type Keyword uint8

// The keywords. Which words are keywords depends on the version and the
// extensions, so the parser asks its caller.
const (
	_           Keyword = iota
	Identifier          // not a keyword
	TypeName            // a built-in type
	Template            // a built-in type that takes parameters in angle brackets
	Unsupported         // a keyword of an extension that is only partly supported
	Reserved            // kept for future use

	KwTrue
	KwFalse
	KwStruct
	KwPrecision
	KwIf
	KwElse
	KwFor
	KwWhile
	KwDo
	KwSwitch
	KwCase
	KwDefault

	KwBreak
	KwContinue
	KwReturn
	KwDiscard
	KwDemote
	KwTerminateInvocation
	KwTerminateRay
	KwIgnoreIntersection

	KwLayout
	KwSubroutine
	KwSPIRVInstruction
	KwSPIRVExecutionMode
	KwSPIRVDecorate // in any of its three forms
	KwSPIRVByReference
	KwSPIRVLiteral
	KwConst
	KwIn
	KwOut
	KwInout
	KwAttribute
	KwVarying
	KwUniform
	KwBuffer
	KwShared
	KwTaskPayload
	KwRayPayload
	KwRayPayloadIn
	KwHitAttribute
	KwCallableData
	KwCallableDataIn
	KwHitObjectAttribute
	KwTileImage
	KwLowp
	KwMediump
	KwHighp
	KwSmooth
	KwFlat
	KwNoPerspective
	KwPerVertex
	KwCentroid
	KwSample
	KwPatch
	KwPerPrimitive
	KwInvariant
	KwPrecise
	KwNonUniform
	KwReadOnly
	KwWriteOnly
	KwRestrict
	KwVolatile
	KwCoherent
	KwDeviceCoherent
	KwQueueFamilyCoherent
	KwWorkgroupCoherent
	KwSubgroupCoherent
	KwShaderCallCoherent
	KwNonPrivate
	KwNonTemporal

	// KeywordCount is one more than the largest keyword.
	KeywordCount

	// Soft is added to a keyword of another version or of an extension that is off.
	// The word is an identifier, except where only the keyword makes sense: there
	// it parses as one, so that the checker can say what it needs.
	Soft Keyword = 1 << 7
)

// IsQualifier reports whether k is a qualifier.
func (k Keyword) IsQualifier() bool { return k >= KwLayout && k < KeywordCount }

// IsPrecision reports whether k is lowp, mediump or highp.
func (k Keyword) IsPrecision() bool { return k >= KwLowp && k <= KwHighp }

func (k Keyword) isJump() bool { return k >= KwBreak && k <= KwIgnoreIntersection }

func (k Keyword) isName() bool { return k == Identifier || k >= Soft }

// isRaw reports whether k is a qualifier whose parameters spell out SPIR-V.
func (k Keyword) isRaw() bool { return k >= KwSPIRVInstruction && k <= KwSPIRVDecorate }
