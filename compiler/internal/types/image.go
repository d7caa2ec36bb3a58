package types

// Image describes a type of KindImage. A storage image's format belongs to its
// variable, since GLSL functions take images of any format.
type Image struct {
	Class        ImageClass
	Dim          Dim
	Scalar       ID // the component type of a texel
	Arrayed      bool
	Multisampled bool
	Shadow       bool // compares depth; on a Texture, set only by lowering
}

// ImageClass says how an image is accessed.
type ImageClass uint8

// The classes, with their GLSL spellings.
const (
	Combined     ImageClass = iota // sampler2D
	Texture                        // texture2D
	StorageImage                   // image2D
	Subpass                        // subpassInput
)

// Dim is the dimensionality of an image.
type Dim uint8

// The dimensionalities. A subpass input is Dim2D.
const (
	Dim1D Dim = iota
	Dim2D
	Dim3D
	DimCube
	DimRect
	DimBuffer
	DimExternal // samplerExternalOES
	DimTile     // attachmentEXT, whose class is Subpass
)

const (
	classShift      = 8
	dimShift        = 10
	arrayedBit      = 1 << 13
	multisampledBit = 1 << 14
	shadowBit       = 1 << 15
)

// The types through which a fragment reads a color attachment.
const (
	Attachment         = attachment | F32&(15<<scalarShift)
	SignedAttachment   = attachment | I32&(15<<scalarShift)
	UnsignedAttachment = attachment | U32&(15<<scalarShift)

	attachment = ID(KindImage) | ID(Subpass)<<classShift | ID(DimTile)<<dimShift
)

// IsAttachment reports whether t is one of the attachment types.
func (t ID) IsAttachment() bool { return t&^(15<<scalarShift) == attachment }

// ID returns the type that i describes.
func (i Image) ID() ID {
	t := ID(KindImage) | i.Scalar&(15<<scalarShift) | ID(i.Class)<<classShift | ID(i.Dim)<<dimShift
	if i.Arrayed {
		t |= arrayedBit
	}
	if i.Multisampled {
		t |= multisampledBit
	}
	if i.Shadow {
		t |= shadowBit
	}
	return t
}

// IsImage reports whether t is of KindImage.
func (t ID) IsImage() bool { return t.Kind() == KindImage }

// Image describes t, which must be of KindImage.
func (t ID) Image() Image {
	return Image{
		Class:        ImageClass(t >> classShift & 3),
		Dim:          Dim(t >> dimShift & 7),
		Scalar:       t&(15<<scalarShift) | ID(KindScalar),
		Arrayed:      t&arrayedBit != 0,
		Multisampled: t&multisampledBit != 0,
		Shadow:       t&shadowBit != 0,
	}
}

// Axes returns how many coordinates address a layer; a cube takes a direction.
func (d Dim) Axes() int { return int([...]uint8{1, 2, 3, 3, 2, 1, 2, 2}[d]) }

func (d Dim) String() string {
	return [...]string{"1D", "2D", "3D", "Cube", "2DRect", "Buffer", "ExternalOES", "Tile"}[d]
}

// Format is the texel format of a storage image. Values are SPIR-V's ImageFormat.
type Format uint8

// NoFormat is the format of an image declared without one.
const NoFormat Format = 0

// LastFormat is the highest format.
const LastFormat = Format(len(formatNames) - 1)

var formatNames = [...]string{
	"", "rgba32f", "rgba16f", "r32f", "rgba8", "rgba8_snorm", "rg32f", "rg16f", "r11f_g11f_b10f", "r16f",
	"rgba16", "rgb10_a2", "rg16", "rg8", "r16", "r8", "rgba16_snorm", "rg16_snorm", "rg8_snorm", "r16_snorm",
	"r8_snorm", "rgba32i", "rgba16i", "rgba8i", "r32i", "rg32i", "rg16i", "rg8i", "r16i", "r8i",
	"rgba32ui", "rgba16ui", "rgba8ui", "r32ui", "rgb10_a2ui", "rg32ui", "rg16ui", "rg8ui", "r16ui", "r8ui",
	"r64ui", "r64i",
}

// FormatNamed returns the format with a GLSL layout name, or NoFormat.
func FormatNamed(name string) Format {
	for f, candidate := range formatNames {
		if candidate == name {
			return Format(f)
		}
	}
	return NoFormat
}

// String returns the GLSL layout name.
func (f Format) String() string { return formatNames[f] }

// Scalar returns the component type that a shader reads from the format.
func (f Format) Scalar() ID {
	switch {
	case f <= 20:
		return F32
	case f <= 29:
		return I32
	case f <= 39:
		return U32
	case f == 40:
		return U64
	}
	return I64
}

// Channels returns the number of components that a texel stores.
func (f Format) Channels() int {
	n := 0
	for _, c := range f.String() {
		if c == 's' { // the start of "snorm"
			break
		}
		if c == 'r' || c == 'g' || c == 'b' || c == 'a' {
			n++
		}
	}
	return n
}
