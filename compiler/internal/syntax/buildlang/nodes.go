// Package buildlang reads BuildLang: Load gathers a program's files, and Parse
// turns them into one syntax tree.
package buildlang

import "github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"

// The kinds of node, with the fields that they use. Brackets mark what may be absent.
const (
	_ parse.Kind = iota

	// Items. C is always [Attributes].

	Module     // Name, List of items. The root is one; Op is Mod when it came from a file.
	ModuleLink // Name, for a second `mod` of a file; Program.Links has the first
	Use        // A the path, Name what it is called; Op is Star for a glob
	Function   // Name, A the Signature, [B] the body
	Struct     // Name, List of Field; Op is LBrace, LParen or EOF, as it was written
	Enum       // Name, List of Variant
	Variant    // as Struct, and [A] the discriminant
	Impl       // A the type, List of items
	Alias      // Name, A the type
	Constant   // Name, A the type, [B] the value; Op is Const, Static or Mut
	Effect     // Name, List of Function

	Attributes // List of Attribute
	Attribute  // Name, List of expressions
	Signature  // List of Param, [A] the result, [B] a Tuple of the effects' paths
	Param      // A the pattern, B the type, [C] Attributes
	Field      // [Name], A the type, [C] Attributes

	// Types also use Path, Tuple and Borrow.

	ArrayType // A the element, [B] the length, which a slice lacks

	// Expressions.

	Path      // Name, [A] the path before it; Op is its token
	Int       // Value, [Name] the suffix
	Float     // Value, [Name] the suffix
	Text      // Name
	Bool      // Op is True or False
	Tuple     // List
	Array     // List
	Repeat    // [A; B]
	Literal   // A the path, List of FieldInit, [B] the rest
	FieldInit // Name, A the value or pattern
	Unary     // Op A
	Borrow    // &A; Op is Mut for &mut
	Binary    // A Op B
	Assign    // A Op B
	Cast      // A as B
	Range     // A Op B; in a pattern, either may be absent
	Call      // A(List)
	Method    // List[0].Name(List[1:])
	Macro     // Name!(List)
	Member    // A.Name
	Index     // A[B]
	Block     // List of statements, [A] the value
	If        // if A B [else C]
	Match     // match A, List of Arm
	Arm       // A [if B] => C
	While     // [Name:] while A B
	Loop      // [Name:] loop B
	For       // [Name:] for A in B C
	Jump      // Op is Break, Continue or Return; [Name] the label, [A] the value
	Perform   // perform A.Name(List)
	Handle    // handle A with List of Clause
	Clause    // A.Name(List of patterns) => B
	Resume    // [A]

	// Statements are expressions, items, and these.

	Let       // let A [: B] = C
	Statement // A;

	// Patterns also use literals, Unary, Path, Range, Tuple, Array, Call and Literal.
	// A Call or Literal has Op DotDot when it leaves fields out.

	Wildcard
	Binding // Name [@ A]; Op is Mut if it is mutable. A bare name may yet mean a constant.
	Or      // List
)

// The keywords that nodes record.
const (
	Const = parse.Keyword + iota
	Static
	Mut
	Mod
	Crate
	Super
	SelfValue
	SelfType
	Break
	Continue
	Return
	True
	False

	kwFn
	kwStruct
	kwEnum
	kwImpl
	kwType
	kwLet
	kwPub
	kwModule
	kwUse
	kwAs
	kwIf
	kwElse
	kwMatch
	kwLoop
	kwWhile
	kwFor
	kwIn
	kwEffect
	kwHandle
	kwWith
	kwPerform
	kwResume
)

var language = parse.Language{
	Keywords: []string{"const", "static", "mut", "mod", "crate", "super", "self", "Self", "break", "continue", "return", "true", "false",
		"fn", "struct", "enum", "impl", "type", "let", "pub", "module", "use", "as", "if", "else", "match", "loop", "while", "for", "in",
		"effect", "handle", "with", "perform", "resume"},
	NestedComments: true,
	Advise:         advise,
}

func advise(found parse.Token, _ string) string {
	switch found {
	case parse.Plus:
		return "there is no '++' and no prefix '+': to count, write 'i += 1'"
	case kwLet:
		return "'let' starts a statement; a counted loop is 'for i in 0..n { ... }'"
	case kwElse:
		return "'else' follows the '}' of an 'if'; to take a value apart, use 'if let' or 'match'"
	}
	return ""
}
