package types

// Qualifiers are what a declaration says beside its type. Members, globals and
// locals share them. The zero value says nothing.
type Qualifiers struct {
	Flags     Flags
	Builtin   uint16 // an intrinsic.Builtin; zero for the author's own variables
	Precision Precision
	Format    Format

	Location   Number
	Component  Number
	Index      Number // dual-source blending
	Offset     Number // of a block member or an atomic counter, in bytes
	Align      Number
	XfbBuffer  Number
	XfbOffset  Number
	XfbStride  Number
	Stream     Number
	Set        Number
	Binding    Number
	Attachment Number // input_attachment_index
	ConstantID Number
	Stride     Number // descriptor_stride, in bytes
}

// Number is a layout number that may be absent. The zero value is absent.
type Number uint32

// Num returns the present number n, which must be below 1<<32 - 1.
func Num(n int) Number { return Number(n + 1) }

// IsSet reports whether the number is present.
func (n Number) IsSet() bool { return n != 0 }

// Int returns the number, or 0 when it is absent.
func (n Number) Int() int { return int(max(n, 1) - 1) }

// Flags are the qualifiers that take no value.
type Flags uint32

// The flags.
const (
	Flat Flags = 1 << iota
	NoPerspective
	Centroid
	PerSample
	Patch
	PerPrimitive
	PerVertex // pervertexEXT: the three uninterpolated values
	Invariant
	Precise
	NonUniform
	RowMajor // of a block member; reaches matrices in nested structs and arrays
	ReadOnly
	WriteOnly
	Restrict
	Volatile
	Coherent
	DeviceCoherent
	QueueFamilyCoherent
	WorkgroupCoherent
	SubgroupCoherent
	ShaderCallCoherent
	NonPrivate
	AssignedLocation // package link chose Location; the author wrote none
	Unmatched        // package link found no partner for it in the stage that it faces
	AssignedBinding  // package link chose Binding; the author wrote none
	InHeap           // descriptor_heap: the array indexes a heap, and has no binding

	// MemoryFlags are the memory qualifiers.
	MemoryFlags = NonPrivate<<1 - ReadOnly
)

// Has reports whether any of the given flags is set.
func (f Flags) Has(flags Flags) bool { return f&flags != 0 }

// Precision is an ESSL precision qualifier, with defaults already applied.
type Precision uint8

// The precisions, in rising order. NoPrecision means full precision.
const (
	NoPrecision Precision = iota
	Lowp
	Mediump
	Highp
)

func (p Precision) String() string { return [...]string{"", "lowp", "mediump", "highp"}[p] }

// Packing is the rule that places the members of a block in memory.
type Packing uint8

// The packings. OpenGL's shared and packed blocks are laid out as Std140.
const (
	NoPacking Packing = iota // not in memory that the host sees
	Std140
	Std430
	ScalarPacking
)

func (p Packing) String() string { return [...]string{"", "std140", "std430", "scalar"}[p] }
