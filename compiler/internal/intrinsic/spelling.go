package intrinsic

import "github.com/rules-shader/rules_shader/compiler/internal/types"

// A Language is a text target.
type Language uint8

// The languages.
const (
	GLSL Language = iota
	ESSL
	HLSL
	WGSL
	MSL
	C
	languageCount
)

// A Spelling says how a text target writes an operation. defs/README.md describes templates.
type Spelling struct {
	// Template is the expression or, with a Body, the base name of a helper function.
	Template string
	// Body is the helper's statements, over parameters a, b, c and d.
	Body string
	// Extension is the GLSL extension that the output must request.
	Extension string
	// PerComponent says that the spelling takes scalars, and is applied to each component.
	PerComponent bool

	version uint16
	operand typeSet
	result  typeSet
}

// A typeSet selects numeric types. A zero field allows all, and other types too.
type typeSet struct {
	scalars scalarSet
	shapes  uint16 // bit 4*(columns-1) + rows-1
}

func (s typeSet) has(t types.ID) bool {
	if !t.IsNumeric() {
		return s == typeSet{}
	}
	return (s.scalars == 0 || s.scalars.has(t)) && (s.shapes == 0 || s.shapes>>(4*(t.Columns()-1)+t.Rows()-1)&1 != 0)
}

func (s *Spelling) fits(operand, result types.ID) bool {
	return s.operand.has(operand) && s.result.has(result)
}

var spellings = [languageCount]*[OpCount][]Spelling{
	&glslSpellings, &esslSpellings, &hlslSpellings, &wgslSpellings, &mslSpellings, &cSpellings,
}

// Spelling returns how a version of a language writes the operation for a type
// of first operand and of result. It is nil if no row says.
func (o Op) Spelling(language Language, operand, result types.ID, version int) *Spelling {
	rows := spellings[language][o]
	for i := range rows {
		if s := &rows[i]; int(s.version) <= version && s.fits(operand, result) {
			return s
		}
	}
	return nil
}

// MinVersion returns the lowest version of a language that has a Spelling, or 0 if none has.
func (o Op) MinVersion(language Language, operand, result types.ID) int {
	lowest := 0
	for _, s := range spellings[language][o] {
		if version := max(int(s.version), 1); s.fits(operand, result) && (lowest == 0 || version < lowest) {
			lowest = version
		}
	}
	return lowest
}

var builtinSpellings = [languageCount]*[BuiltinCount]string{
	&glslBuiltins, &esslBuiltins, &hlslBuiltins, &wgslBuiltins, &mslBuiltins, &cBuiltins,
}

// Spelling returns the variable's GLSL name, HLSL semantic, WGSL built-in value
// or Metal attribute. It is empty if the language has none.
func (b Builtin) Spelling(language Language) string { return builtinSpellings[language][b] }
