package msl

import (
	"strconv"

	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

func scalarName(t types.ID) string {
	return [...]string{"char", "uchar", "short", "ushort", "int", "uint", "long", "ulong", "half", "float", "double", "bool"}[(t-types.I8)/(types.U8-types.I8)]
}

func attribute(name string, index int) string { return "[[" + name + "(" + strconv.Itoa(index) + ")]]" }

// need refuses a feature if the target is older than a version.
func (e *emitter) need(version int, feature string) {
	if lowest := e.Options.Target; lowest.Version < version {
		lowest.Version = version
		e.Refuse(feature, lowest.String())
	}
}

// TypeName implements text.Dialect. A struct is defined when it is first named.
func (e *emitter) TypeName(t types.ID) string {
	switch table := &e.M.Types; {
	case t == types.Void:
		return "void"
	case t.IsNumeric():
		return e.numericName(t)
	case t.IsImage():
		return e.textureName(t.Image(), "")
	case t.Kind() == types.KindSampler:
		return "sampler"
	case t.IsArray() && table.HasOpaque(t):
		return e.handleArray(t, e.Type(table.Part(t, 0)))
	case t.IsArray():
		array := e.Helper(text.HelperKey{Name: "Array"}, func(name string) {
			e.Line("// Unlike T[N], it can be assigned, passed and returned.")
			e.Line("template <typename T, int N> struct ", name, " { T at[N]; };")
		})
		length := e.Length(t)
		if length == "" {
			length = "1"
		}
		return array + "<" + e.Type(table.Part(t, 0)) + ", " + length + ">"
	case t.IsStruct():
		name := e.Names.Struct(t)
		e.Helper(text.HelperKey{Name: name + "_definition", Types: [8]types.ID{t}}, func(string) { e.structure(t, name) })
		return name
	case t.IsPointer():
		e.need(23, "buffer references")
		block := e.Names.Struct(t)
		return e.Helper(text.HelperKey{Name: block + "Pointer", Types: [8]types.ID{t}}, func(name string) {
			e.Line("struct ", block, ";")
			e.Line("using ", name, " = device ", block, " *;")
		})
	case t == types.AtomicCounter:
		e.Refuse("atomic counters", "")
	case t.Kind() == types.KindSubroutine:
		e.Refuse("subroutines", "")
	default:
		e.Refuse("the type "+table.Name(t), "")
	}
	return "int"
}

func (e *emitter) numericName(t types.ID) string {
	name := scalarName(t.Scalar())
	switch {
	case t.Scalar() == types.F64:
		e.Refuse("64-bit floats", "")
	case t.Bits() == 64:
		e.need(23, "64-bit integers")
	}
	if t.IsMatrix() {
		name += strconv.Itoa(t.Columns()) + "x"
	}
	if !t.IsScalar() {
		name += strconv.Itoa(t.Rows())
	}
	return name
}

func (e *emitter) handleArray(t types.ID, element string) string {
	if e.M.Types.Len(t) == types.Unsized {
		e.Refuse("an array of resources without a size", "")
	}
	return "array<" + element + ", " + e.Length(t) + ">"
}

func (e *emitter) structure(t types.ID, name string) {
	alignment := func(bytes int) {
		if bytes > 0 {
			e.Write("alignas(", strconv.Itoa(bytes), ") ")
		}
	}
	shape := e.shapes[t]
	e.Write("struct ")
	alignment(shape.align)
	e.Write(name)
	e.OpenBrace()
	for i, member := range e.M.Types.Struct(t).Members {
		var f field
		if shape.fields != nil {
			f = shape.fields[i]
		}
		if f.padding > 0 {
			e.Line("char ", paddingPrefix, strconv.Itoa(i), "[", strconv.Itoa(f.padding), "];")
		}
		if alignment(f.align); f.packed {
			e.Write("packed_")
		}
		if member.Type.IsArray() && e.M.Types.Len(member.Type) == types.Unsized {
			e.Line(e.Type(e.M.Types.Part(member.Type, 0)), " ", e.Names.Member(t, i), "[1]; // and as many more as the buffer holds")
		} else {
			e.Line(e.Type(member.Type), " ", e.Names.Member(t, i), ";")
		}
	}
	e.CloseBrace()
	e.Line(";")
}

// Brackets implements text.Dialect.
func (e *emitter) Brackets(t types.ID, initializer bool) (open, end string) {
	switch open, end = "{", "}"; {
	case t.IsNumeric():
		return e.Type(t) + "(", ")"
	case t.IsArray():
		open, end = "{{", "}}"
	}
	if !initializer {
		open = e.Type(t) + open
	}
	return open, end
}

func number(t types.ID) (before, after string) {
	switch t {
	case types.F32:
		return "", "f"
	case types.I32, types.F64:
		return "", ""
	case types.U32:
		return "", "u"
	case types.I64:
		return "", "l"
	case types.U64:
		return "", "ul"
	case types.F16:
		return "half(", "f)"
	}
	return scalarName(t) + "(", ")"
}

// Literal implements text.Dialect.
func (e *emitter) Literal(t types.ID, lane uint64, _ text.Precedence) bool {
	if t.IsPointer() {
		e.Write("reinterpret_cast<", e.Type(t), ">(", strconv.FormatUint(lane, 10), "ul)")
		return true
	}
	if t.Bits() == 64 {
		e.Type(t) // which refuses what the target lacks
	}
	if text.IsFinite(t, lane) {
		return false
	}
	e.Write("as_type<", e.Type(t), ">(")
	bits := constant.Value{Type: types.U32, Lanes: []uint64{lane}}
	if t == types.F16 {
		bits.Type = types.U16
	}
	e.Constant(bits, text.Lowest)
	e.Write(")")
	return true
}

// table names a constant array, which would otherwise be built at each use.
func (e *emitter) table(id ir.ConstID) string {
	v := e.M.Consts[id]
	return e.Helper(text.HelperKey{Name: "table", Variant: strconv.Itoa(int(id))}, func(name string) {
		e.Write("constant ", e.Type(v.Type), " ", name, " = ")
		e.Constant(v, text.Lowest)
		e.Line(";")
	})
}
