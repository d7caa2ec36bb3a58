// Package types describes the types of every source language and of the IR.
//
// Scalars, vectors, matrices and opaque handles are spelled out in the bits of
// their ID, so they need no table and mean the same in every module. Arrays,
// structs and pointers are entries of a module's Table.
package types

// ID names a type. Two types of one module are the same when their IDs are.
type ID uint32

// Kind is the broad class of a type.
type Kind uint8

// The kinds. Those from KindArray on are entries of a Table.
const (
	KindInvalid Kind = iota
	KindVoid
	KindString // literal text, only ever printed
	KindScalar
	KindVector
	KindMatrix
	KindImage // textures, combined samplers, storage images and subpass inputs
	KindSampler
	KindAtomicCounter
	KindAccelerationStructure
	KindTensor
	KindRayQuery
	KindArray
	KindStruct
	KindPointer    // buffer_reference: the address of a block
	KindSubroutine // an OpenGL subroutine type
)

// An ID keeps its kind in the low four bits. Above them, a numeric type has its
// scalar, rows-1 and columns-1; an image its Image fields; a tensor its scalar and
// rank; a table type its index.
const (
	kindBits    = 4
	scalarShift = kindBits
	rowShift    = 8
	columnShift = 10
)

// Types without parts.
const (
	Invalid               = ID(KindInvalid)
	Void                  = ID(KindVoid)
	String                = ID(KindString)
	Sampler               = ID(KindSampler)
	ShadowSampler         = ID(KindSampler) | 1<<kindBits
	AtomicCounter         = ID(KindAtomicCounter)
	AccelerationStructure = ID(KindAccelerationStructure)
	RayQuery              = ID(KindRayQuery)
	HitObject             = ID(KindRayQuery) | 1<<kindBits // held in variables, as a ray query is
)

// The scalar types. Each integer type is followed by its unsigned twin.
const (
	I8 ID = ID(KindScalar) | iota<<scalarShift
	U8
	I16
	U16
	I32
	U32
	I64
	U64
	F16
	F32
	F64
	Bool
	// The small floats, which only SPIR-V has.
	BF16
	E4M3
	E5M2

	LastScalar = E5M2
)

// Vector returns the vector of n scalars, or the scalar itself when n is 1.
func Vector(scalar ID, n int) ID {
	if n == 1 {
		return scalar
	}
	return scalar + ID(KindVector-KindScalar) | ID(n-1)<<rowShift
}

// Matrix returns the matrix with the given shape, as in GLSL's matCxR.
func Matrix(scalar ID, columns, rows int) ID {
	return scalar + ID(KindMatrix-KindScalar) | ID(rows-1)<<rowShift | ID(columns-1)<<columnShift
}

// Kind returns the class of t.
func (t ID) Kind() Kind { return Kind(t & (1<<kindBits - 1)) }

// IsScalar reports whether t is one number or bool.
func (t ID) IsScalar() bool { return t.Kind() == KindScalar }

// IsVector reports whether t has two to four components.
func (t ID) IsVector() bool { return t.Kind() == KindVector }

// IsMatrix reports whether t has two to four columns.
func (t ID) IsMatrix() bool { return t.Kind() == KindMatrix }

// IsNumeric reports whether t is a scalar, vector or matrix, of bools too.
func (t ID) IsNumeric() bool { return t.Kind() >= KindScalar && t.Kind() <= KindMatrix }

// IsArray reports whether t is an array.
func (t ID) IsArray() bool { return t.Kind() == KindArray }

// IsStruct reports whether t is a struct or the type of a block.
func (t ID) IsStruct() bool { return t.Kind() == KindStruct }

// IsOpaque reports whether t is a handle, which has no bytes and cannot be copied.
func (t ID) IsOpaque() bool {
	return t.Kind() >= KindImage && t.Kind() <= KindRayQuery || t.Kind() == KindSubroutine
}

// InTable reports whether t needs a Table to be understood.
func (t ID) InTable() bool { return t.Kind() >= KindArray }

// Scalar returns the component type of a numeric type, and otherwise Invalid.
func (t ID) Scalar() ID {
	if !t.IsNumeric() {
		return Invalid
	}
	return t&(15<<scalarShift) | ID(KindScalar)
}

// Rows returns the size of a vector or of a matrix's column; it is 1 for a scalar.
func (t ID) Rows() int { return int(t>>rowShift&3) + 1 }

// Columns returns the column count of a matrix; it is 1 for scalars and vectors.
func (t ID) Columns() int { return int(t>>columnShift&3) + 1 }

// Components returns the number of scalars in a numeric type.
func (t ID) Components() int { return t.Rows() * t.Columns() }

// Column returns the type of one column of a matrix.
func (t ID) Column() ID { return Vector(t.Scalar(), t.Rows()) }

// WithScalar returns the numeric type with t's shape and the given components.
func (t ID) WithScalar(scalar ID) ID {
	return t&^(15<<scalarShift) | scalar&(15<<scalarShift)
}

// IsBool reports whether t is numeric with bool components.
func (t ID) IsBool() bool { return t.Scalar() == Bool }

// IsFloat reports whether t is numeric with floating-point components.
func (t ID) IsFloat() bool { return t.Scalar() >= F16 && t.Scalar() != Bool }

// IsSmallFloat reports whether t is numeric with floats that can be stored and converted, but have no operators.
func (t ID) IsSmallFloat() bool { return t.Scalar() > Bool }

// IsInteger reports whether t is numeric with integer components.
func (t ID) IsInteger() bool { return t.Scalar() >= I8 && t.Scalar() <= U64 }

// IsSigned reports whether t is numeric with signed integer components.
func (t ID) IsSigned() bool { return t.IsInteger() && t>>scalarShift&1 == 0 }

// IsUnsigned reports whether t is numeric with unsigned integer components.
func (t ID) IsUnsigned() bool { return t.IsInteger() && t>>scalarShift&1 == 1 }

// Signed returns the signed integer type with the shape and width of integer type t.
func (t ID) Signed() ID { return t &^ (1 << scalarShift) }

// Unsigned returns the unsigned integer type with the shape and width of integer type t.
func (t ID) Unsigned() ID { return t | 1<<scalarShift }

// Bits returns the width of a numeric type's components. A bool takes 32 in memory.
func (t ID) Bits() int {
	return int([16]uint8{8, 8, 16, 16, 32, 32, 64, 64, 16, 32, 64, 32, 16, 8, 8}[t>>scalarShift&15])
}
