package text

import (
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/ir"
)

// StructNames returns the names of a module's structs, which in C++ a member must not share.
func StructNames(m *ir.Module) map[string]bool {
	names := make(map[string]bool, len(m.Types.Structs))
	for i := range m.Types.Structs {
		names[m.Types.Structs[i].Name] = true
	}
	return names
}

// IsReservedInCpp reports whether C, C++ or a language built on them keeps a name for itself.
func IsReservedInCpp(name string) bool {
	return cppKeywords.Has(name) || strings.Contains(name, "__") || len(name) > 1 && name[0] == '_' && name[1] >= 'A' && name[1] <= 'Z'
}

var cppKeywords = Words{List: `
alignas alignof and and_eq asm auto bitand bitor bool break case catch char char16_t char32_t char8_t class co_await
co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype default delete do double
dynamic_cast else enum explicit export extern false float for friend goto if inline int int16_t int32_t int64_t int8_t long
mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public register reinterpret_cast
requires restrict return short signed size_t sizeof static static_assert static_cast struct switch template this thread_local
throw true try typedef typeid typename typeof typeof_unqual uint16_t uint32_t uint64_t uint8_t union unsigned using virtual
void volatile wchar_t while xor xor_eq`}

// IsZeroAggregate reports whether an expression is an array or struct of zeros. C and C++ can
// write one without listing its parts, which also suits a length that specialization may change.
func IsZeroAggregate(m *ir.Module, e *ir.Expr) bool {
	return e.Kind == ir.Const && (e.Type.IsArray() || e.Type.IsStruct()) &&
		!slices.ContainsFunc(m.Consts[e.Imm].Lanes, func(lane uint64) bool { return lane != 0 })
}
