package c

import (
	"strconv"

	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

func scalarName(t types.ID) string {
	switch {
	case t == types.Bool:
		return "bool"
	case t == types.F64:
		return "double"
	case t.IsFloat():
		return "float"
	case t.IsSigned():
		return "int" + strconv.Itoa(t.Bits()) + "_t"
	}
	return "uint" + strconv.Itoa(t.Bits()) + "_t"
}

// TypeName implements text.Dialect. Every composite type is a struct, so that it is
// copied by value, and is defined when first named.
func (e *emitter) TypeName(t types.ID) string {
	switch table := &e.M.Types; {
	case t == types.Void:
		return "void"
	case t == types.String:
		return e.define("text_t", "typedef const char *$;")
	case t == types.F16:
		e.Refuse("16-bit floats", "")
		return "float"
	case t.IsScalar():
		return scalarName(t)
	case t.IsVector():
		return e.define(t.String(), "typedef struct { "+e.Type(t.Scalar())+" "+"x, y, z, w"[:3*t.Rows()-2]+"; } $;")
	case t.IsMatrix():
		return e.define(t.String(), "typedef struct { "+e.Type(t.Column())+" column["+strconv.Itoa(t.Columns())+"]; } $;")
	case t.IsArray():
		element, length := e.Type(table.Part(t, 0)), e.length(t)
		return e.define("array_"+element+"_"+length, "typedef struct { "+element+" at["+length+"]; } $;")
	case t.IsStruct():
		name := e.Names.Struct(t)
		e.Helper(text.HelperKey{Name: name + "_definition", Types: [8]types.ID{t}}, func(string) {
			fields := make([]string, table.Len(t))
			for i := range fields {
				fields[i] = e.Type(table.Part(t, i)) + " " + e.Names.Member(t, i)
			}
			e.structure(name, fields)
		})
		return name
	case t.IsPointer():
		e.Refuse("buffer references", "")
	default:
		e.Refuse("textures, images and other handles", "")
	}
	return "int"
}

func (e *emitter) length(array types.ID) string {
	if spec := e.M.Types.Array(array).Spec; spec != 0 {
		return e.macro(ir.GlobalID(spec))
	}
	return strconv.Itoa(max(e.M.Types.Len(array), 1))
}

func (e *emitter) structure(name string, fields []string) {
	if len(fields) == 0 {
		fields = []string{"char unused"}
	}
	e.Write("typedef struct ", name)
	e.OpenBrace()
	for _, field := range fields {
		e.Line(field, ";")
	}
	e.CloseBrace()
	e.Line(" ", name, ";")
}

// Brackets implements text.Dialect.
func (e *emitter) Brackets(t types.ID, initializer bool) (open, end string) {
	open, end = "{", "}"
	if t.IsArray() || t.IsMatrix() {
		open, end = "{{", "}}"
	} else if e.M.Types.Len(t) == 0 {
		open = "{0"
	}
	if !initializer && e.F != e.M.Init {
		open = "MAKE(" + e.Type(t) + ")" + open
	}
	return open, end
}

func number(t types.ID) (before, after string) {
	switch t {
	case types.F32, types.F16:
		return "", "f"
	case types.I32, types.F64:
		return "", ""
	case types.U32:
		return "", "u"
	case types.I64:
		return "INT64_C(", ")"
	case types.U64:
		return "UINT64_C(", ")"
	}
	return "(" + scalarName(t) + ")", ""
}

// Literal implements text.Dialect.
func (e *emitter) Literal(t types.ID, lane uint64, at text.Precedence) bool {
	if t == types.I32 && int32(lane) == -1<<31 {
		e.Write("INT32_MIN")
		return true
	}
	if text.IsFinite(t, lane) {
		return false
	}
	v, name := constant.ToFloat(t, lane), "NAN"
	signBit := uint64(1) << (t.Bits() - 1)
	switch {
	case v == v:
		name = "INFINITY"
	case lane&^signBit == constant.FromFloat(t, v):
	case e.F == e.M.Init:
		e.Refuse("a NaN with a payload in a table or a global constant", "")
	default:
		bits := types.U32
		if t == types.F64 {
			bits = types.U64
		}
		e.Write(e.PolyfillName("from_bits", "$T v;\nmemcpy(&v, &a, sizeof v);\nreturn v;", t, []ir.Local{{Name: "a", Type: bits}}), "(")
		e.DefaultLiteral(bits, lane, text.Lowest)
		e.Write(")")
		return true
	}
	opened := e.Open(at, text.Unary)
	if lane&signBit != 0 {
		e.Write("-")
	}
	e.Write("(", scalarName(t), ")", name)
	e.Close(opened)
	return true
}

// table names a constant array, which would otherwise be built at each use.
func (e *emitter) table(x *ir.Expr) string {
	v := e.M.Consts[x.Imm]
	return e.Helper(text.HelperKey{Name: "table", Variant: strconv.Itoa(int(x.Imm))}, func(name string) {
		e.Write("static const ", e.Type(v.Type), " ", name, " = ")
		if text.IsZeroAggregate(e.M, x) {
			e.Write("ZERO")
		} else {
			e.Constant(v, text.Lowest)
		}
		e.Line(";")
	})
}

// macro returns a constant expression for a global that depends on specialization.
func (e *emitter) macro(id ir.GlobalID) string {
	g := &e.M.Globals[id]
	return e.Helper(text.HelperKey{Name: "VALUE_OF_" + g.Name, Variant: strconv.Itoa(int(id))}, func(name string) {
		if e.macros = append(e.macros, name); g.Space == ir.Specialization {
			value := e.SpecializationMacro(g)
			e.Line("#define ", name, " ((", e.Type(g.Type), ")(", value, "))")
			return
		}
		e.Write("#define ", name, " ")
		e.Expr(g.Init, text.Postfix)
		e.Line()
	})
}
