// Package parse holds what the parsers of BuildLang and FDSSL share: a scanner,
// a flat syntax tree, and the bookkeeping of recursive descent.
package parse

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
)

// A Token is a kind of word or punctuation.
type Token uint8

// The tokens. A language's keywords count up from Keyword.
const (
	EOF Token = iota
	Name
	Int
	Float
	String

	LParen
	RParen
	LBracket
	RBracket
	LBrace
	RBrace
	Comma
	Semicolon
	Hash
	Tilde
	At
	Question
	Quote
	Colon
	ColonColon
	Dot
	DotDot
	DotDotEqual
	Arrow
	FatArrow
	Bang
	Assign
	StarStar
	AndAnd
	OrOr

	Equal
	NotEqual
	Less
	LessEqual
	Greater
	GreaterEqual

	// The operators from Plus to ShiftRight have compound assignments, and
	// the first four element-wise forms, in the same order.
	Plus
	Minus
	Star
	Slash
	Percent
	Amp
	Pipe
	Caret
	ShiftLeft
	ShiftRight
	PlusAssign
	MinusAssign
	StarAssign
	SlashAssign
	PercentAssign
	AmpAssign
	PipeAssign
	CaretAssign
	ShiftLeftAssign
	ShiftRightAssign
	DotPlus
	DotMinus
	DotStar
	DotSlash

	Keyword
)

var spellings = [Keyword]string{"the end of the file", "a name", "an integer", "a number", "a string",
	"(", ")", "[", "]", "{", "}", ",", ";", "#", "~", "@", "?", "'", ":", "::", ".", "..", "..=", "->", "=>", "!", "=", "**", "&&", "||",
	"==", "!=", "<", "<=", ">", ">=", "+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>",
	"+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", ".+", ".-", ".*", "./"}

// String spells a token that is not a keyword.
func (t Token) String() string { return spellings[t] }

// IsComparison reports whether t is one of the six comparisons.
func (t Token) IsComparison() bool { return t >= Equal && t <= GreaterEqual }

// IsCompound reports whether t is a compound assignment, such as +=.
func (t Token) IsCompound() bool { return t >= PlusAssign && t <= ShiftRightAssign }

// IsElementwise reports whether t is one of .+ .- .* and ./.
func (t Token) IsElementwise() bool { return t >= DotPlus && t <= DotSlash }

// Plain returns the operator within a compound assignment or an element-wise operator, or else t.
func (t Token) Plain() Token {
	switch {
	case t.IsCompound():
		return t - PlusAssign + Plus
	case t.IsElementwise():
		return t - DotPlus + Plus
	}
	return t
}

// A Lexeme is one token of the input.
type Lexeme struct {
	Token Token
	// NewLine says that it is the first on its line, and Spaced that it does not touch the one before.
	NewLine, Spaced bool
	Pos             source.Pos
	// Name is a name, a keyword, the value of a string, or the suffix of a number.
	Name intern.ID
	// Value is an integer, or the bits of a float64.
	Value uint64
}
