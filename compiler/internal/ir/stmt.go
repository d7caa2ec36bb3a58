package ir

import "github.com/rules-shader/rules_shader/compiler/internal/source"

// Stmt is one statement. A local is visible from its Declare to the end of that
// block, and no further: a local shared by two cases is declared before the Switch.
type Stmt struct {
	Kind StmtKind
	Hint Hint
	Imm  uint32
	Expr ExprID
	// Init, Body and Tail are blocks; the kinds say which they use.
	Init, Body, Tail Block
	Pos              source.Pos
}

// Block is a list of statements, in Func.Children.
type Block = List

// StmtKind says what a statement does.
type StmtKind uint8

// The kinds of statement.
const (
	NoStmt StmtKind = iota
	// Declare brings LocalID Imm into scope, with the initial value Expr if there
	// is one. Otherwise the value is undefined.
	Declare
	Eval  // evaluates Expr for its effect
	Scope // runs Body
	If    // if Expr, Body, else Tail
	// For runs Init once; then, while Expr is absent or true, Body and Tail. Continue
	// goes to Tail. The locals of Init are visible throughout; those of Body are
	// not visible in Tail. Tail does not jump. A while loop has no Init or Tail.
	For
	// DoWhile runs Body and Tail, and repeats while Expr, which sees the locals of
	// Tail. Continue goes to Tail, which only ordering fills.
	DoWhile
	Switch // on integer Expr; Body holds only Case and Default statements
	// Case starts at the value Expr, a Const of the Switch's type. Its Body may be
	// empty, and falls through to the next one unless it jumps.
	Case
	Default
	// Print writes the operands of Expr, a Construct of void type, by the format in
	// string Imm. The format is C's: %d for any integer, %g and %.Nf for floats, %s
	// for bools and Text, and %%. Only CPU code prints.
	Print
	// Fail ends a CPU program or test as failed. Its message is given as for Print.
	Fail
	Break // leaves the innermost loop or Switch
	Continue
	Return // with Expr, unless the function is void
	Discard
	TerminateInvocation
	IgnoreIntersection
	TerminateRay
	// Unreachable ends a path that never runs, or that follows EmitMeshTasksEXT or abortEXT. A function
	// with a result whose end can be reached ends by returning some value instead.
	Unreachable
	stmtKindCount
)

// IsJump reports whether control never goes from such a statement to the next.
func (k StmtKind) IsJump() bool { return k >= Fail }

// Hint is a control-flow attribute.
type Hint uint8

// The hints.
const (
	NoHint Hint = iota
	Unroll
	DontUnroll
	Flatten
	DontFlatten
)

// Local returns the local of a Declare.
func (s *Stmt) Local() LocalID { return LocalID(s.Imm) }

// IsLoop reports whether s is a For or a DoWhile.
func (s *Stmt) IsLoop() bool { return s.Kind == For || s.Kind == DoWhile }

// List returns the statements of a block.
func (f *Func) List(b Block) []StmtID { return f.Children[b.First : b.First+b.Len : b.First+b.Len] }

// Jumps reports whether control cannot reach the end of a block. It looks into
// branches and scopes, but takes every loop and Switch to end.
func (f *Func) Jumps(b Block) bool {
	return b.Len > 0 && f.StmtJumps(f.Children[b.First+b.Len-1])
}

// StmtJumps is Jumps for a single statement.
func (f *Func) StmtJumps(id StmtID) bool {
	switch s := &f.Stmts[id]; s.Kind {
	case Scope:
		return f.Jumps(s.Body)
	case If:
		return f.Jumps(s.Body) && f.Jumps(s.Tail)
	default:
		return s.Kind.IsJump()
	}
}
