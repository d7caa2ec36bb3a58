// Package fdssl parses FDSSL. One grammar takes both of its forms: the one with
// braces and spaced operands, and the one with let chains, tuples and arrow signatures.
package fdssl

import (
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
)

// The kinds of node, with the fields that they use. Brackets mark what may be absent.
const (
	_ parse.Kind = iota

	Uniform  // Name, A the type
	Function // Name, List of Typed, A the result, B the body
	Record   // Name, List of Typed
	Shader   // Name, Op is Vertex or Fragment, [A] and [B] Tuples of Typed inputs and outputs, C the body
	Program  // Name, A and B the Names of its shaders

	Typed // [Name], A the type

	// A type is a Name, or one of these.

	Numeric   // Name holds a types.ID
	ArrayType // A the element, B the length

	Name
	Int       // Value, [Name] the suffix
	Float     // Value, [Name] the suffix
	Bool      // Op is True or False
	Tuple     // List
	Array     // List
	Construct // A a Numeric, List
	Call      // A(List)
	Index     // A[B]
	Compose   // A . B
	Unary     // Op A, where Op is Minus, Bang or Tilde
	Binary    // A Op B; And and Or are AndAnd and OrOr
	If        // if A then B else C
	For       // for A do [Name] B
	Block     // List
	Declare   // Op is Let, Mut or Const; Name [: A] = B
	Assign    // Op is Set or Out; Name A
)

// The keywords that nodes record.
const (
	Vertex = parse.Keyword + iota
	Fragment
	True
	False
	Let
	Mut
	Const
	Set
	Out

	kwVertex // the other spellings of the first four
	kwFragment
	kwTrue
	kwFalse
	kwUniform
	kwProg
	kwIf
	kwThen
	kwElse
	kwFor
	kwDo
	kwAnd
	kwOr
	kwNot
	kwFlipBits
	kwMake2
	kwMake3
	kwMake4

	kwBool // the types
	kwInt
	kwUInt
	kwFloat
	kwDouble
	kwVec2
	kwVec3
	kwVec4
	kwMat2
	kwMat3
	kwMat4
	kwVec
	kwMat
)

var language = parse.Language{Keywords: []string{"vert", "frag", "true", "false", "let", "mut", "const", "set", "out",
	"Vertex", "Fragment", "True", "False", "uniform", "Prog", "if", "then", "else", "for", "do", "And", "Or", "Not", "FlipBits", "vec2", "vec3", "vec4",
	"Bool", "Int", "UInt", "Float", "Double", "Vec2", "Vec3", "Vec4", "Mat2", "Mat3", "Mat4", "Vec", "Mat"}, Advise: advise}

func advise(found parse.Token, rest string) string {
	switch {
	case found == parse.Semicolon:
		return "there are no semicolons: remove it"
	case found == parse.SlashAssign:
		return "'not equal' is written '!='"
	case found == parse.Assign || found.IsCompound():
		return "a variable is declared with 'let', 'const' or 'mut', and assigned with 'set name value'"
	case strings.HasPrefix(rest, "--"):
		return "a comment starts with '//'"
	}
	return ""
}
