// Package text holds what all text targets share: the writer, the namer, and the
// walker over statements and expressions. It only spells: what a target cannot
// say directly is first rewritten by package lower.
//
// A back end embeds a Printer, describes its language in a Syntax, and implements
// Dialect. It usually prints the functions first, which discovers the helpers and
// features that they need, and then puts its declarations in front:
//
//	e.Init(m, o, diags, &syntax, e)
//	functions := e.Section(func() { e.EachFunction(e.Function) })
//	declarations := e.Section(e.declarations)
//	return text.Join(declarations, e.Helpers, functions)
package text

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Dialect is the part of a language that takes code to spell.
type Dialect interface {
	// TypeName spells a type, as a constructor or a result would. Printer.Type caches it.
	TypeName(t types.ID) string
	// Declaration writes a parameter or a local up to its initial value, such as
	// "inout vec2 uv" or "let n: i32". That value is init, in Printer.F, or zero.
	Declaration(l *ir.Local, name string, init ir.ExprID)
	// Signature writes the head of Printer.F up to its brace, usually with
	// Printer.Parameters. For a helper, that function is not one of the module's.
	Signature(name string)
	// Brackets returns what stands around the parts of a constructed value, such as
	// "vec2(" and ")". An initializer is the whole initial value of a variable, or
	// an array or struct directly inside another initializer.
	Brackets(t types.ID, initializer bool) (open, close string)

	// Literal, Expression and Statement write what the default would get wrong, and
	// return false, having written nothing, to take the default. Expression sees a
	// Load and then its place. Statement writes whole lines.
	Literal(t types.ID, lane uint64, at Precedence) bool
	Expression(id ir.ExprID, at Precedence) bool
	Statement(id ir.StmtID) bool
}

// Syntax is the part of a language that is data.
type Syntax struct {
	// Language and Version choose the rows of package intrinsic.
	Language intrinsic.Language
	Version  int

	// Reserved reports whether an identifier cannot be declared in a role.
	Reserved func(name string, role Role) bool
	// Overloads lets functions with different parameter types share a name.
	Overloads bool
	// Shadowing lets a local take the name of a global variable that its function does not refer to.
	Shadowing bool
	// OpenBlock reports whether the members of a block without an instance name are
	// global names. When it is nil or false, the block gets an instance name.
	OpenBlock func(g *ir.Global) bool

	// Number returns what stands around the digits of a literal, such as "" and "u".
	Number func(scalar types.ID) (before, after string)
	// Splat and Convert are templates over one operand. Without Splat, constants
	// list every component. Convert defaults to "$T($0)".
	Splat, Convert string
	// Diagonal says that a square matrix's constructor with one scalar fills the diagonal.
	Diagonal bool

	// Pointers passes Out and InOut parameters by address.
	Pointers bool
	// StrictParens parenthesises where WGSL demands it and C compilers advise it: around
	// what is mixed with a shift, a bitwise operator, a comparison or the other of && and ||.
	StrictParens bool
	// AngleBrackets parenthesises a < that could be read as opening a template list.
	AngleBrackets bool
	// LogicalXor says that ^^ exists. Otherwise != stands for it.
	LogicalXor bool

	// Continuing writes loops that fit no header as loop { ... continuing { ... } }.
	// Without it, run lower.LoopHeaders first.
	Continuing bool
	// CaseLists writes case 1, 2: { ... }, which never falls through and always has
	// a default. Run lower.Fallthrough first.
	CaseLists bool
	// Lines is the form of #line.
	Lines LineStyle
}

// LineStyle is a form of the #line directive.
type LineStyle uint8

// The forms.
const (
	NoLines       LineStyle = iota
	QuotedLines             // #line 12 "path"
	NumberedLines           // #line 12 3, where 3 indexes Printer.Files
	// EarlyLines is NumberedLines where the number is that of the directive's own line, as before GLSL 3.30.
	EarlyLines
)
