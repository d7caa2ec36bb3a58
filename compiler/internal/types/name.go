package types

import "strconv"

// Name spells t as GLSL does, for messages, reflection and GLSL output.
func (tb *Table) Name(t ID) string {
	if !t.InTable() {
		return t.String()
	}
	if !t.IsArray() {
		return tb.Struct(t).Name
	}
	name := ""
	for ; t.IsArray(); t = tb.Array(t).Elem {
		if tb.IsWide(t) {
			return tb.wideName(tb.Array(t)) + name
		}
		name += "["
		if n := tb.Array(t).Len; n != Unsized {
			name += strconv.Itoa(int(n))
		}
		name += "]"
	}
	return tb.Name(t) + name
}

var (
	scalarNames = [16]string{"int8_t", "uint8_t", "int16_t", "uint16_t", "int", "uint", "int64_t", "uint64_t",
		"float16_t", "float", "double", "bool", "bfloat16_t", "floate4m3_t", "floate5m2_t"}
	scalarPrefixes = [16]string{"i8", "u8", "i16", "u16", "i", "u", "i64", "u64", "f16", "", "d", "b", "bf16", "fe4m3", "fe5m2"}
	digits         = [...]string{"0", "1", "2", "3", "4"}
)

// String spells a type that needs no table as GLSL does.
func (t ID) String() string {
	prefix := scalarPrefixes[t>>scalarShift&15]
	switch t.Kind() {
	case KindVoid:
		return "void"
	case KindString:
		return "string"
	case KindScalar:
		return scalarNames[t>>scalarShift&15]
	case KindVector:
		return prefix + "vec" + digits[t.Rows()]
	case KindMatrix:
		if t.Columns() == t.Rows() {
			return prefix + "mat" + digits[t.Rows()]
		}
		return prefix + "mat" + digits[t.Columns()] + "x" + digits[t.Rows()]
	case KindImage:
		return prefix + t.Image().name()
	case KindSampler:
		if t == ShadowSampler {
			return "samplerShadow"
		}
		return "sampler"
	case KindAtomicCounter:
		return "atomic_uint"
	case KindAccelerationStructure:
		return "accelerationStructureEXT"
	case KindTensor:
		return "tensorARM<" + t.TensorElement().String() + ", " + strconv.Itoa(t.Rank()) + ">"
	case KindRayQuery:
		if t == HitObject {
			return "hitObjectEXT"
		}
		return "rayQueryEXT"
	case KindInvalid:
		return "<invalid>"
	}
	return "<type " + strconv.Itoa(int(t)) + ">"
}

func (i Image) name() string {
	if i.Dim == DimTile {
		return "attachmentEXT"
	}
	name := [...]string{"sampler", "texture", "image", "subpassInput"}[i.Class]
	if i.Class != Subpass {
		name += i.Dim.String()
	}
	if i.Multisampled {
		name += "MS"
	}
	if i.Arrayed {
		name += "Array"
	}
	if i.Shadow && i.Class == Combined {
		name += "Shadow"
	}
	return name
}

// ScalarName spells a numeric type's components by kind and width, such as "f32".
func (t ID) ScalarName() string {
	return [16]string{"i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64", "f16", "f32", "f64", "bool", "bf16", "e4m3", "e5m2"}[t>>scalarShift&15]
}
