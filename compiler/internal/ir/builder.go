package ir

import (
	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Builder adds expressions and statements to a function, for front ends and passes
// alike. Wherever a method wants a value it also takes a place, and loads it. It
// folds what is constant. It trusts its caller about types; Verify checks them.
//
// Statements gather in the open block:
//
//	mark := b.Begin()
//	b.Eval(b.Assign(b.Local(x), b.Int(1)))
//	b.If(condition, b.End(mark), ir.Block{})
type Builder struct {
	M *Module
	F *Func
	// Pos is given to everything that is built.
	Pos source.Pos

	open   []StmtID
	values []constant.Value
}

// NewBuilder returns a builder for f, a function of m. F may be changed later,
// even while a block of another function is open.
func NewBuilder(m *Module, f *Func) *Builder { return &Builder{M: m, F: f} }

// Mark is the start of an open block.
type Mark int

// Begin opens a block inside the current one.
func (b *Builder) Begin() Mark { return Mark(len(b.open)) }

// Since returns how many statements were added after mark.
func (b *Builder) Since(mark Mark) int { return len(b.open) - int(mark) }

// End closes the block that began at mark, and returns it.
func (b *Builder) End(mark Mark) Block {
	block := Block{First: uint32(len(b.F.Children)), Len: uint32(b.Since(mark))}
	b.F.Children = append(b.F.Children, b.open[mark:]...)
	b.open = b.open[:mark]
	return block
}

// Block returns the statements that build adds.
func (b *Builder) Block(build func()) Block {
	mark := b.Begin()
	build()
	return b.End(mark)
}

// Keep adds existing statements to the open block.
func (b *Builder) Keep(ids ...StmtID) { b.open = append(b.open, ids...) }

// Add adds a statement to the open block. Its Expr must be a value or absent.
func (b *Builder) Add(s Stmt) StmtID {
	id := b.newStmt(s)
	b.open = append(b.open, id)
	return id
}

func (b *Builder) newStmt(s Stmt) StmtID {
	if s.Pos == 0 {
		s.Pos = b.Pos
	}
	b.F.Stmts = Push(b.F.Stmts, s)
	return StmtID(len(b.F.Stmts) - 1)
}

// Declare brings a local into scope; value may be zero.
func (b *Builder) Declare(local LocalID, value ExprID) {
	b.Add(Stmt{Kind: Declare, Imm: uint32(local), Expr: b.Value(value)})
}

// Var declares a new local that may be written; value may be zero, and name empty.
func (b *Builder) Var(name string, t types.ID, value ExprID) LocalID {
	local := b.F.AddLocal(Local{Name: name, Type: t, Written: true, Pos: b.Pos})
	b.Declare(local, value)
	return local
}

// Let declares a new local that holds value and is never written; name may be empty.
func (b *Builder) Let(name string, value ExprID) LocalID {
	local := b.F.AddLocal(Local{Name: name, Type: b.F.Type(value), Pos: b.Pos})
	b.Declare(local, value)
	return local
}

// Eval evaluates an expression for its effect.
func (b *Builder) Eval(e ExprID) { b.Add(Stmt{Kind: Eval, Expr: b.Value(e)}) }

// Store adds the statement place = value.
func (b *Builder) Store(place, value ExprID) { b.Eval(b.Assign(place, value)) }

// If adds a branch.
func (b *Builder) If(condition ExprID, then, otherwise Block) StmtID {
	return b.Add(Stmt{Kind: If, Expr: b.Value(condition), Body: then, Tail: otherwise})
}

// For adds a loop; condition may be zero.
func (b *Builder) For(init Block, condition ExprID, step, body Block) StmtID {
	return b.Add(Stmt{Kind: For, Init: init, Expr: b.Value(condition), Tail: step, Body: body})
}

// Return adds a return; value is zero in a void function.
func (b *Builder) Return(value ExprID) { b.Add(Stmt{Kind: Return, Expr: b.Value(value)}) }

// Jump adds a statement that has no parts, such as Break or Discard.
func (b *Builder) Jump(kind StmtKind) { b.Add(Stmt{Kind: kind}) }

// BreakUnless leaves the innermost loop or Switch when condition is false.
func (b *Builder) BreakUnless(condition ExprID) {
	b.If(b.Not(condition), b.Block(func() { b.Jump(Break) }), Block{})
}

// Print adds a Print or Fail statement.
func (b *Builder) Print(kind StmtKind, format string, values ...ExprID) {
	operands := b.withValues(Expr{Kind: Construct, Type: types.Void}, values)
	b.Add(Stmt{Kind: kind, Imm: uint32(b.M.AddString(format)), Expr: operands})
}
