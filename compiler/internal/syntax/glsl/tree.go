// Package glsl parses preprocessed GLSL into a flat tree without pointers.
//
// The parser hands out one global declaration, or one statement of a function's
// body, at a time, and reuses its nodes for the next. It needs no symbol table:
// what a name means is left to the checker.
package glsl

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// An ID is an index in Parser.Nodes. Zero is no node.
type ID uint32

// A Node is one construct. Its Kind says what the other fields hold. A list is
// the ID of its first node, and goes on through Next.
type Node struct {
	Kind       Kind
	Op         token.Kind
	Keyword    Keyword
	Pos        source.Pos
	Name       intern.ID
	A, B, C, D ID
	Next       ID
}

// A Kind is the class of a node.
type Kind uint8

// The kinds of node. Fields in brackets may be zero.
const (
	Bad Kind = iota // a declaration or statement with a syntax error, already reported

	Name        // Name, which may be that of a type
	Number      // Name is the spelling
	String      // Name is the text
	Boolean     // Keyword
	Unary       // Op A
	Postfix     // A Op
	Binary      // A Op B
	Sequence    // A, B
	Assignment  // A Op B
	Conditional // A ? B : C
	Call        // A([list B])
	Index       // A[[B]]
	Field       // A.Name
	Braces      // { list A }

	Variables  // [list of Qualifier B] [Type or Struct A] [list of Declarator C]
	Block      // list of Qualifier B, Name { list of Variables A } [Declarator C]
	Precision  // precision Keyword A
	Prototype  // [list of Qualifier B] A Name([list of Variables C]);
	Function   // as Prototype; Parser.BodyStatement gives the body
	Type       // Name [<list B: a Type, then expressions>] [list of Dimension A]
	Struct     // struct [Name] { list of Variables B } [list of Dimension A]
	Declarator // [Name] [list of Dimension A] [= B]
	Dimension  // [[A]]
	Qualifier  // Keyword, spelled Name; those with parentheses have a list of Setting A
	Setting    // Name [= A]; in an attribute, Name[(list A)]; in raw SPIR-V, [Name =] list A

	Empty      // ;
	Expression // A;
	Compound   // { [list A] }
	If         // if (A) B [else C]
	For        // for (A [B]; [C]) D, where B may be Variables
	While      // while (B) D, where B may be Variables
	DoWhile    // do D while (B);
	Switch     // switch (A) { [list B] }
	Case       // case A: or, without A, default:
	Jump       // Keyword [A]; such as break, return and discard
	Attributed // [[list of Setting A]] B
)
