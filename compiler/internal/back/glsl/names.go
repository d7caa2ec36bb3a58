package glsl

import (
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
)

// keywords are those of every version and extension, less the types that isTypeName knows.
var keywords = text.Words{List: `
	active asm atomic_uint attribute bool break buffer case cast centroid class coherent common const continue
	default defined demote devicecoherent discard do double else enum extern external false filter fixed flat
	float for goto half highp if in inline inout input int interface invariant layout long lowp mediump
	namespace noinline nonprivate noperspective nontemporal out output partition patch precise precision public
	queuefamilycoherent readonly resource restrict return sample sampler samplerShadow shadercallcoherent shared
	short sizeof smooth static struct subgroupcoherent subroutine superp switch template terminateInvocation this
	true typedef uint uniform union unsigned using varying void volatile while workgroupcoherent writeonly
	packed row_major VULKAN
	accelerationStructureEXT accelerationStructureNV callableDataEXT callableDataInEXT hitAttributeEXT
	ignoreIntersectionEXT nonuniformEXT perprimitiveEXT pervertexEXT rayPayloadEXT rayPayloadInEXT rayQueryEXT
	shaderRecordEXT taskPayloadSharedEXT terminateRayEXT
	int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t float16_t float32_t float64_t`}

var (
	typePrefixes = text.Words{List: "b d f h i u f16 f32 f64 i8 i16 i32 i64 u8 u16 u32 u64"}
	typeShapes   = text.Words{List: `2 3 4 2x2 2x3 2x4 3x2 3x3 3x4 4x2 4x3 4x4`}
	imageShapes  = text.Words{List: `1D 2D 3D Cube 2DRect 3DRect Buffer 1DArray 2DArray CubeArray 2DMS 2DMSArray
		1DShadow 2DShadow CubeShadow 2DRectShadow 1DArrayShadow 2DArrayShadow CubeArrayShadow ExternalOES Input InputMS`}
)

// isTypeName reports whether a name is that of a vector, a matrix or an image.
func isTypeName(name string) bool {
	if last := name[len(name)-1]; last >= '2' && last <= '4' {
		return isCompound(name, "vec", &typeShapes) || isCompound(name, "mat", &typeShapes)
	}
	return len(name) > len("image") && (isCompound(name, "sampler", &imageShapes) || isCompound(name, "texture", &imageShapes) ||
		isCompound(name, "image", &imageShapes) || isCompound(name, "subpass", &imageShapes))
}

func isCompound(name, stem string, shapes *text.Words) bool {
	prefix, shape, found := strings.Cut(name, stem)
	return found && shapes.Has(shape) && (prefix == "" || typePrefixes.Has(prefix))
}

func (e *emitter) isReserved(name string, role text.Role) bool {
	isKnownOutside := role == text.InterfaceName || role == text.MemberName
	if strings.IndexByte(name, '_') >= 0 {
		for _, prefix := range [...]string{"gl_", "GL_", "__", "webgl_", "_webgl_", text.MacroPrefix} {
			if strings.HasPrefix(name, prefix) {
				return true
			}
		}
		// Desktop GLSL only advises against two underscores, and a host may look the name up.
		if strings.Contains(name, "__") && (e.env.ES || !isKnownOutside) {
			return true
		}
	}
	if keywords.Has(name) || isTypeName(name) {
		return !isKnownOutside || !e.isKeywordElsewhere(name)
	}
	if role == text.InterfaceName && e.isLegacy() && name == "texture" {
		return false
	}
	if role == text.MemberName || intrinsic.FunctionNamed(name) == nil {
		return false
	}
	// A variable may hide a built-in function that nothing calls.
	return role == text.FunctionName || role == text.TypeName || e.since(0, 300) || e.mayCall(name)
}

// isKeywordElsewhere reports whether a word that hosts do look up is a keyword only of later versions, or of Vulkan.
func (e *emitter) isKeywordElsewhere(word string) bool {
	switch word {
	case "sampler", "samplerShadow", "subpassInput":
		return !e.env.Vulkan
	case "buffer":
		return !e.since(420, 310)
	case "sample", "precise", "subroutine":
		return !e.since(400, 300)
	case "resource", "readonly", "writeonly", "restrict", "coherent":
		return !e.since(420, 300) && (word == "resource" || e.isLegacy())
	case "patch":
		return !e.since(150, 300)
	case "layout", "smooth", "shared":
		return e.isLegacy()
	case "packed":
		return e.since(140, 300)
	}
	return false
}

// mayCall reports whether the output may call a built-in function.
func (e *emitter) mayCall(name string) bool {
	// These are spelled here rather than by rows. Refusing them always also names a uniform alike in every stage.
	for _, family := range [...]string{"tex", "shadow", "sparse", "image", "atomic", "matrixCompMult", "notEqual", "uintBitsToFloat"} {
		if strings.HasPrefix(name, family) {
			return true
		}
	}
	if e.called == "" {
		e.called = e.rowTexts()
	}
	return strings.Contains(e.called, name+"(")
}

// rowTexts joins the text of every row that the module's operations use.
func (e *emitter) rowTexts() string {
	seen := map[*intrinsic.Spelling]bool{nil: true}
	texts := []string{" "}
	for _, f := range e.M.Funcs[1:] {
		for id := range ir.ExprID(len(f.Exprs)) {
			if x := &f.Exprs[id]; x.Kind == ir.Intrinsic {
				if row := x.Op().Spelling(e.syntax.Language, text.RowKey(f, id), x.Type, e.syntax.Version); !seen[row] {
					seen[row], texts = true, append(texts, row.Template, row.Body)
				}
			}
		}
	}
	return strings.Join(texts, " ")
}

// shareBlockNames gives back its name to a block whose namesake is of another interface, as an input's and an output's may be.
func (e *emitter) shareBlockNames() {
	m := e.M
	interfaceOf := func(g *ir.Global) ir.Space {
		if g.Space == ir.PushConstant {
			return ir.Uniform
		}
		return g.Space
	}
	spelling := func(g *ir.Global) string { return e.Names.Struct(m.Types.Innermost(g.Type)) }
	for id := range m.Globals {
		g := &m.Globals[id]
		if !m.Types.IsBlock(g.Type) || spelling(g) == m.InterfaceName(g) {
			continue
		}
		namesake, rival := m.IsBuiltin(g), false
		for k := range m.Globals {
			if other := &m.Globals[k]; m.Types.IsBlock(other.Type) && spelling(other) == m.InterfaceName(g) {
				namesake, rival = true, rival || interfaceOf(other) == interfaceOf(g)
			}
		}
		if namesake && !rival {
			e.Names.RenameStruct(m.Types.Innermost(g.Type), m.InterfaceName(g))
		}
	}
}
