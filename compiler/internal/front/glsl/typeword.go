package glsl

import (
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

func builtinType(t types.ID, g *gate) word { return word{keyword: syntax.TypeName, gate: g, typ: t} }

// typeWord reads the name of a built-in type. There are hundreds, so it takes them apart.
func typeWord(text string) word {
	switch text {
	case "void":
		return builtinType(types.Void, &everywhere)
	case "vector":
		return keyword(syntax.Template, &longVectors)
	case "coopmat":
		return keyword(syntax.Template, &cooperativeMatrices)
	case "tensorARM":
		return keyword(syntax.Template, &tensors)
	case "sampler":
		return builtinType(types.Sampler, &vulkanOnly)
	case "samplerShadow":
		return builtinType(types.ShadowSampler, &vulkanOnly)
	case "samplerExternalOES":
		return builtinType(types.Image{Dim: types.DimExternal, Scalar: types.F32}.ID(), &externalImages)
	case "atomic_uint":
		return builtinType(types.AtomicCounter, &atomicCounters).reserved(420, 300)
	case "accelerationStructureEXT":
		return builtinType(types.AccelerationStructure, &anyRays)
	case "hitObjectEXT":
		return builtinType(types.HitObject, &hitObjects)
	case "attachmentEXT":
		return builtinType(types.Attachment, &tileImages)
	case "iattachmentEXT":
		return builtinType(types.SignedAttachment, &tileImages)
	case "uattachmentEXT":
		return builtinType(types.UnsignedAttachment, &tileImages)
	case "rayQueryEXT":
		return builtinType(types.RayQuery, &rayQueries)
	}
	for i := range scalarWords {
		s := &scalarWords[i]
		if text == s.name {
			return s.word(s.typ)
		}
		if rest, ok := strings.CutPrefix(text, s.prefix); ok && len(rest) >= len("vec2") {
			if w := s.compound(rest); w.keyword != 0 {
				return w
			}
		}
	}
	return word{}
}

// A scalarWord is a scalar type's name and the prefix of the types made from it.
type scalarWord struct {
	name, prefix string
	typ          types.ID
	gate         *gate // nil for that of its arithmetic
}

var scalarWords = [...]scalarWord{
	{"float", "", types.F32, &everywhere}, {"int", "i", types.I32, &everywhere}, {"uint", "u", types.U32, &since130},
	{"bool", "b", types.Bool, &everywhere}, {"double", "d", types.F64, nil},
	{"int8_t", "i8", types.I8, &types8}, {"uint8_t", "u8", types.U8, &types8},
	{"int16_t", "i16", types.I16, &types16}, {"uint16_t", "u16", types.U16, &types16},
	{"int32_t", "i32", types.I32, &named32}, {"uint32_t", "u32", types.U32, &named32},
	{"int64_t", "i64", types.I64, nil}, {"uint64_t", "u64", types.U64, nil},
	{"float16_t", "f16", types.F16, &halves}, {"float32_t", "f32", types.F32, &namedF32}, {"float64_t", "f64", types.F64, &namedF64},
	{"bfloat16_t", "bf16", types.BF16, &bfloats}, {"floate4m3_t", "fe4m3", types.E4M3, &floatsE4M3}, {"floate5m2_t", "fe5m2", types.E5M2, &floatsE5M2},
}

func (s *scalarWord) word(t types.ID) word {
	w := builtinType(t, s.gate)
	if s.gate == nil {
		w.gate = intrinsic.ArithmeticGate(s.typ)
	}
	if s.prefix == "d" && !t.IsMatrix() {
		return w.reserved(110, 100)
	}
	return w
}

// compound reads what follows the prefix of a vector, matrix or image type.
func (s *scalarWord) compound(text string) word {
	size := func(at int) int {
		if text[at] >= '2' && text[at] <= '4' {
			return int(text[at] - '0')
		}
		return 0
	}
	switch n := size(3); {
	case n == 0:
		return s.image(text)
	case len(text) == 4 && text[:3] == "vec":
		return s.word(types.Vector(s.typ, n))
	case text[:3] != "mat" || !s.typ.IsFloat() || s.typ.IsSmallFloat():
	case len(text) == 4:
		return s.word(types.Matrix(s.typ, n, n))
	case len(text) == 6 && text[4] == 'x' && size(5) != 0:
		w := s.word(types.Matrix(s.typ, n, size(5)))
		w.also = &since120
		return w
	}
	return word{}
}

func (s *scalarWord) image(text string) word {
	image := types.Image{Scalar: s.typ, Dim: types.Dim2D}
	cut := func(part string) (found bool) {
		text, found = strings.CutPrefix(text, part)
		return found
	}
	switch {
	case cut("sampler"):
	case cut("texture"):
		image.Class = types.Texture
	case cut("image"):
		image.Class = types.StorageImage
	case cut("subpassInput"):
		image.Class = types.Subpass
	default:
		return word{}
	}
	if image.Class != types.Subpass {
		dims := [...]types.Dim{types.DimRect, types.Dim1D, types.Dim2D, types.Dim3D, types.DimCube, types.DimBuffer}
		i := slices.IndexFunc(dims[:], func(d types.Dim) bool { return cut(d.String()) })
		if i < 0 {
			return word{}
		}
		image.Dim = dims[i]
	}
	image.Multisampled, image.Arrayed, image.Shadow = cut("MS"), cut("Array"), cut("Shadow")
	wide := s.typ.Bits() == 64 && s.typ.IsInteger() && image.Class == types.StorageImage
	if text != "" || !wide && (len(s.prefix) > 1 || s.typ == types.Bool || s.typ == types.F64) || !imageExists(image) {
		return word{}
	}
	return imageWord(image)
}

func imageExists(i types.Image) bool {
	layered := i.Dim == types.Dim1D || i.Dim == types.Dim2D || i.Dim == types.DimCube
	switch {
	case i.Multisampled && i.Dim != types.Dim2D, i.Arrayed && (!layered || i.Class == types.Subpass):
		return false
	case i.Shadow:
		return i.Class == types.Combined && i.Scalar == types.F32 && !i.Multisampled && (layered || i.Dim == types.DimRect)
	}
	return true
}

func imageWord(i types.Image) word {
	w := builtinType(i.ID(), shapeGate(i))
	switch {
	case i.Class == types.Texture || i.Class == types.Subpass:
		w.also = &vulkanOnly
	case i.Scalar.Bits() == 64:
		w.also = &wideImages
	case i.Class == types.StorageImage:
		w.also = &images
		if i.Multisampled {
			w.gate = &desktopOnly
			return w.reserved(420, 310)
		}
		w.gate = storageShapeGate(w.gate)
		return w.reserved(130, 300)
	case i.Scalar != types.F32:
		w.also = &since130
		return w.reserved(0, 300)
	case !i.Arrayed && (i.Dim == types.Dim1D || i.Dim == types.Dim3D || i.Dim == types.DimRect || i.Dim == types.Dim2D && i.Shadow):
		return w.reserved(110, 100)
	case i.Dim != types.DimCube && !i.Multisampled:
		return w.reserved(130, 300)
	case i.Dim != types.DimCube:
		return w.reserved(0, 300)
	}
	return w
}

// storageShapeGate widens the gate of a shape: desktop GLSL has every shape of storage image.
func storageShapeGate(g *gate) *gate {
	switch g {
	case &cubeArrays:
		return &cubeArrayImages
	case &textureBuffers:
		return &bufferImages
	}
	return g
}

func shapeGate(i types.Image) *gate {
	switch {
	case i.Class == types.Subpass:
		return &everywhere
	case i.Multisampled && i.Arrayed:
		return &multisampleArrays
	case i.Multisampled:
		return &multisamples
	case i.Dim == types.DimBuffer:
		return &textureBuffers
	case i.Dim == types.DimCube && i.Arrayed:
		return &cubeArrays
	case i.Dim == types.Dim1D && i.Arrayed:
		return &lineArrays
	case i.Dim == types.Dim1D || i.Dim == types.DimRect:
		return &desktopOnly
	case i.Arrayed:
		return &textureArrays
	case i.Dim == types.Dim3D:
		return &textures3D
	case i.Dim == types.DimCube && i.Shadow:
		return &since130
	case i.Shadow:
		return &shadows2D
	}
	return &everywhere
}
