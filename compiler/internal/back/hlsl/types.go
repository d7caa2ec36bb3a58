package hlsl

import (
	"math"
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// TypeName implements text.Dialect.
func (e *emitter) TypeName(t types.ID) string {
	switch t.Kind() {
	case types.KindVoid:
		return "void"
	case types.KindScalar:
		return e.scalarName(t)
	case types.KindVector:
		return e.Type(t.Scalar()) + strconv.Itoa(t.Rows())
	case types.KindMatrix:
		return e.Type(t.Scalar()) + strconv.Itoa(t.Columns()) + "x" + strconv.Itoa(t.Rows())
	case types.KindStruct:
		return e.Names.Struct(t)
	case types.KindArray:
		return e.Type(e.M.Types.Innermost(t)) + e.Dimensions(t)
	case types.KindImage:
		return e.imageName(t.Image(), types.NoFormat)
	case types.KindSampler:
		if t == types.ShadowSampler {
			return "SamplerComparisonState"
		}
		return "SamplerState"
	case types.KindAccelerationStructure:
		e.needs(65, "ray queries")
		return "RaytracingAccelerationStructure"
	case types.KindRayQuery:
		e.needs(65, "ray queries")
		return "RayQuery<RAY_FLAG_NONE>"
	case types.KindPointer:
		e.Refuse("buffer references", "")
	default:
		e.Refuse("values of type "+e.M.Types.Name(t), "")
	}
	return ""
}

func (e *emitter) scalarName(t types.ID) string {
	switch {
	case t.Bits() == 8:
		e.Refuse("8-bit integers", "")
	case t.Bits() == 16:
		e.needs(62, "16-bit types")
	case t.Bits() == 64 && t.IsInteger():
		e.needs(60, "64-bit integers")
	}
	return t.String()
}

// imageName spells a texture or a storage image. Only the latter's type depends on its format.
func (e *emitter) imageName(image types.Image, format types.Format) string {
	name := "Texture" + image.Dim.String()
	isStorage := image.Class == types.StorageImage
	switch {
	case image.Dim == types.DimRect:
		e.Refuse("rectangle textures", "")
	case image.Dim == types.DimBuffer:
		name = "Buffer"
	case image.Dim == types.DimExternal:
		name = "Texture2D"
	case image.Dim == types.DimCube && isStorage:
		name, image.Arrayed = "Texture2D", true
	case image.Multisampled && isStorage:
		e.Refuse("multisampled storage images", "")
	case image.Multisampled:
		name += "MS"
	}
	if image.Arrayed {
		name += "Array"
	}
	texel := e.Type(types.Vector(image.Scalar, channels(format)))
	if !isStorage {
		return name + "<" + texel + ">"
	}
	return e.writablePrefix() + name + "<" + normalization(format) + texel + ">"
}

func channels(format types.Format) int {
	if format == types.NoFormat {
		return 4
	}
	return format.Channels()
}

func normalization(format types.Format) string {
	switch name := format.String(); {
	case strings.HasSuffix(name, "snorm"):
		return "snorm "
	case format == types.NoFormat || strings.HasSuffix(name, "f") || strings.HasSuffix(name, "i"):
		return ""
	}
	return "unorm "
}

// writablePrefix starts the type of a resource that shaders write. Direct3D's form of
// an interlock is a resource whose accesses are all ordered.
func (e *emitter) writablePrefix() string {
	if e.M.Entry.Modes.Has(ir.PixelInterlockOrdered | ir.PixelInterlockUnordered | ir.SampleInterlockOrdered | ir.SampleInterlockUnordered) {
		return "RasterizerOrdered"
	}
	return "RW"
}

func number(scalar types.ID) (before, after string) {
	switch scalar {
	case types.I32:
		return "", ""
	case types.U32:
		return "", "u"
	case types.F32:
		return "", "f"
	case types.F64:
		return "", "L"
	case types.I64:
		return "", "ll"
	case types.U64:
		return "", "ull"
	}
	return scalar.String() + "(", ")"
}

// Literal implements text.Dialect.
func (e *emitter) Literal(t types.ID, lane uint64, _ text.Precedence) bool {
	if t.Bits() != 32 || t.IsPointer() {
		e.Type(t) // which refuses a type that the shader model lacks
	}
	if text.IsFinite(t, lane) {
		return t.IsPointer()
	}
	switch bits := text.FloatBits(t, lane); t {
	case types.F64:
		e.Write("asdouble(0x", strconv.FormatUint(bits&math.MaxUint32, 16), "u, 0x", strconv.FormatUint(bits>>32, 16), "u)")
	case types.F16:
		e.Write("float16_t(asfloat(0x", strconv.FormatUint(bits, 16), "u))")
	default:
		e.Write("asfloat(0x", strconv.FormatUint(bits, 16), "u)")
	}
	return true
}

// Brackets implements text.Dialect.
func (e *emitter) Brackets(t types.ID, initializer bool) (open, close string) {
	switch {
	case !t.InTable():
		return e.Type(t) + "(", ")"
	case initializer:
		return "{", "}"
	}
	return e.structConstructor(t) + "(", ")"
}

// structConstructor returns a function that stands for the constructor that HLSL's structs lack.
func (e *emitter) structConstructor(t types.ID) string {
	return e.Helper(text.HelperKey{Name: "make_" + e.Type(t)}, func(name string) {
		members := e.M.Types.Struct(t).Members
		e.Write(e.Type(t), " ", name, "(")
		for i := range members {
			e.Separate(i)
			e.Declarator(members[i].Type, "m"+strconv.Itoa(i))
		}
		e.Write(")")
		e.OpenBrace()
		e.Line(e.Type(t), " made;")
		for i := range members {
			e.Line("made.", e.Names.Member(t, i), " = m", strconv.Itoa(i), ";")
		}
		e.Line("return made;")
		e.CloseBrace()
		e.Line()
	})
}

// table names a constant array or struct, which HLSL can write only as an initial value.
func (e *emitter) table(id ir.ConstID) string {
	return e.Helper(text.HelperKey{Name: "table", Variant: strconv.Itoa(int(id))}, func(name string) {
		e.F = ir.NewFunc("", types.Void)
		value := e.M.Consts[id]
		e.Write("static const ")
		e.Declarator(value.Type, name)
		e.Write(" = ")
		e.Initializer(ir.NewBuilder(e.M, e.F).Const(value))
		e.Line(";")
	})
}

// structs declares the structs, and the blocks that HLSL needs a type for.
func (e *emitter) structs() {
	needed := make([]bool, len(e.M.Types.Structs))
	for i := range e.M.Globals {
		if g := &e.M.Globals[i]; g.Type.IsArray() && e.M.Types.IsBlock(g.Type) && g.Space != ir.Storage {
			needed[e.M.Types.Innermost(g.Type).TableIndex()] = true
		}
	}
	e.EachStruct(func(t types.ID) {
		s := e.M.Types.Struct(t)
		if s.Block && !needed[t.TableIndex()] || e.M.Types.HasOpaque(t) {
			return
		}
		e.Gap()
		e.Write("struct ", e.Type(t))
		e.OpenBrace()
		packed, pads := e.packings[t], 0
		for i := range s.Members {
			if e.Pos = s.Members[i].Pos; packed != nil {
				for range packed[i].padding / 4 {
					e.Line("uint ", paddingPrefix, strconv.Itoa(pads), ";")
					pads++
				}
				e.Write(packed[i].order)
			}
			e.Declarator(s.Members[i].Type, e.Names.Member(t, i))
			e.Line(";")
		}
		e.CloseBrace()
		e.Line(";")
	})
}

// variables declares the globals that are not resources: either the early ones,
// which are the constants that an array's length may depend on, or all the others.
func (e *emitter) variables(early bool) {
	m := e.M
	isEarly := make([]bool, len(m.Globals))
	for id := ir.GlobalID(1); int(id) < len(m.Globals); id++ {
		g := &m.Globals[id]
		isEarly[id] = (g.Space == ir.Constant || g.Space == ir.Specialization) && !g.Type.InTable()
		m.Init.WalkExpr(g.Init, func(part ir.ExprID) {
			x := &m.Init.Exprs[part]
			isEarly[id] = isEarly[id] && !x.Type.InTable() && (x.Kind != ir.GlobalRef || isEarly[x.Global()])
		})
		if e.Pos = g.Pos; isEarly[id] == early && !isResource(g) {
			e.variable(id, g)
		}
	}
}

func (e *emitter) variable(id ir.GlobalID, g *ir.Global) {
	macro := ""
	switch g.Space {
	case ir.Specialization:
		macro = e.SpecializationMacro(g)
		e.slots = append(e.slots, target.Slot{Name: g.Name, Spelling: macro, Kind: "macro", Index: -1})
		fallthrough
	case ir.Constant:
		e.Write("static const ")
	case ir.Shared:
		e.Write("groupshared ")
	default:
		e.Write("static ")
	}
	if g.Flags.Has(types.Precise) && g.Type.IsFloat() {
		e.Write("precise ")
	}
	e.Declarator(g.Type, e.Names.Global(id))
	if macro != "" {
		e.Write(" = ", macro)
	} else if g.Init != 0 && g.Space == ir.Shared {
		e.Refuse("the initial value of a shared variable", "")
	} else if g.Init != 0 {
		e.Write(" = ")
		e.Initializer(g.Init)
	}
	e.Line(";")
}
