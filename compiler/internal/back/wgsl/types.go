package wgsl

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A structUse is a struct to declare. One with atomic members is a second type beside that of its values.
type structUse struct {
	t      types.ID
	atomic bool
	name   string
}

// TypeName implements text.Dialect.
func (e *emitter) TypeName(t types.ID) string {
	switch t.Kind() {
	case types.KindScalar, types.KindVector, types.KindMatrix:
		return e.numericName(t)
	case types.KindArray:
		return e.arrayName(t, e.Type(e.M.Types.Array(t).Elem))
	case types.KindStruct:
		e.structs = append(e.structs, structUse{t, false, e.Names.Struct(t)})
		return e.Names.Struct(t)
	case types.KindImage:
		return e.textureName(t)
	case types.KindSampler:
		if t == types.ShadowSampler {
			return "sampler_comparison"
		}
		return "sampler"
	case types.KindPointer:
		e.Refuse("buffer references", "")
	case types.KindAtomicCounter:
		e.Refuse("atomic counters", "")
	case types.KindAccelerationStructure, types.KindRayQuery:
		e.Refuse("ray queries", "")
	case types.KindSubroutine:
		e.Refuse("subroutines", "")
	}
	return "void"
}

func (e *emitter) numericName(t types.ID) string {
	var scalar, letter string
	switch t.Scalar() {
	case types.F32:
		scalar, letter = "f32", "f"
	case types.I32:
		scalar, letter = "i32", "i"
	case types.U32:
		scalar, letter = "u32", "u"
	case types.Bool:
		scalar, letter = "bool", "<bool>"
	case types.F16:
		scalar, letter = "f16", "h"
		e.enable("f16")
	case types.F64:
		e.Refuse("64-bit floats", "")
	default:
		e.Refuse(strconv.Itoa(t.Bits())+"-bit integers", "")
	}
	switch {
	case t.IsVector():
		return "vec" + strconv.Itoa(t.Rows()) + letter
	case t.IsMatrix():
		return "mat" + strconv.Itoa(t.Columns()) + "x" + strconv.Itoa(t.Rows()) + letter
	}
	return scalar
}

func (e *emitter) arrayName(t types.ID, element string) string {
	if length := e.Length(t); length != "" {
		return "array<" + element + ", " + length + ">"
	}
	return "array<" + element + ">"
}

// maxLength is the longest array that Dawn allows outside buffers and takes in a constructor.
const maxLength = 32767

func (e *emitter) checkLength(t types.ID) {
	if t.InTable() && e.M.Types.Contains(t, func(part types.ID) bool { return part.IsArray() && e.M.Types.Len(part) > maxLength }) {
		e.Refuse("an array of more than "+strconv.Itoa(maxLength)+" elements outside a buffer", "")
	}
}

// atomicName spells t as storage in which the scalars, or the chosen members of structs, are atomic.
func (e *emitter) atomicName(t types.ID) string {
	switch {
	case t.IsArray():
		return e.arrayName(t, e.atomicName(e.M.Types.Array(t).Elem))
	case t.IsVector():
		return "array<" + e.atomicName(t.Scalar()) + ", " + strconv.Itoa(t.Rows()) + ">"
	case !t.IsStruct():
		return "atomic<" + e.Type(t) + ">"
	}
	i := slices.IndexFunc(e.structs, func(s structUse) bool { return s.t == t && s.atomic })
	if i < 0 {
		name := e.Names.Struct(t)
		if !e.M.Types.Struct(t).Block {
			name = e.Names.Unique("Atomic" + name)
		}
		i, e.structs = len(e.structs), append(e.structs, structUse{t, true, name})
	}
	return e.structs[i].name
}

func (e *emitter) structDeclarations() {
	for i := 0; i < len(e.structs); i++ { // members add more
		use := e.structs[i]
		shape := e.shapes[use.t]
		e.Gap()
		e.Write("struct ", use.name)
		e.OpenBrace()
		members := e.M.Types.Struct(use.t).Members
		if shape.padding > 0 {
			e.Line("@size(", strconv.Itoa(shape.padding), ") ", e.Names.Member(use.t, 0), "_padding: vec4u,")
		}
		for k := range members {
			t := members[k].Type
			if e.Pos = members[k].Pos; shape.sizes != nil && shape.sizes[k] != 0 {
				e.Write("@size(", strconv.Itoa(shape.sizes[k]), ") ")
			}
			if use.atomic && (e.atomics.members[member{use.t, k}] || e.atomics.within(t)) {
				e.Line(e.Names.Member(use.t, k), ": ", e.atomicName(t), ",")
			} else {
				e.Line(e.Names.Member(use.t, k), ": ", e.Type(t), ",")
			}
		}
		e.CloseBrace()
		e.Line()
	}
	e.outputStruct()
}

// dimensions returns the part of a texture type's name that gives its shape.
func (e *emitter) dimensions(image types.Image) string {
	var name string
	switch {
	case image.Dim == types.DimBuffer:
		e.Refuse("texel buffers", "")
	case image.Dim == types.DimRect:
		e.Refuse("rectangle textures", "")
	case image.Dim == types.Dim1D && (image.Arrayed || image.Shadow):
		e.Refuse("one-dimensional array and depth textures", "")
	case image.Multisampled && (image.Arrayed || image.Class == types.StorageImage):
		e.Refuse("multisampled arrays and storage images", "")
	case image.Multisampled:
		return "multisampled_2d"
	case image.Dim == types.DimCube && image.Class == types.StorageImage:
		return "2d_array" // the faces are layers
	case image.Dim == types.DimExternal:
		name = "2d"
	default:
		name = strings.ToLower(image.Dim.String())
	}
	if image.Arrayed {
		name += "_array"
	}
	return name
}

func (e *emitter) textureName(t types.ID) string {
	image := t.Image()
	if image.Shadow {
		return "texture_depth_" + e.dimensions(image)
	}
	if image.Scalar == types.F16 {
		e.Refuse("textures of 16-bit floats", "")
	}
	return "texture_" + e.dimensions(image) + "<" + e.Type(image.Scalar) + ">"
}

// texelFormat spells the format of a storage image.
func (e *emitter) texelFormat(format types.Format) string {
	name := format.String()
	switch {
	case format == types.NoFormat:
		e.Refuse("storage images without a format", "")
	case format.Scalar().Bits() == 64:
		e.Refuse("64-bit integers", "")
	case name == "r11f_g11f_b10f":
		name = "rg11b10ufloat"
	case strings.HasSuffix(name, "ui"):
		name += "nt"
	case strings.HasSuffix(name, "i"):
		name = name[:len(name)-1] + "sint"
	case strings.HasSuffix(name, "f"):
		name += "loat"
	case !strings.HasSuffix(name, "snorm"):
		name += "unorm"
	}
	return strings.ReplaceAll(name, "_", "")
}
