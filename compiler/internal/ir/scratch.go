package ir

import "slices"

// A Scratch holds the slices in which one function's body after another grows, so that
// each allocates only its final size. The zero value is ready.
type Scratch struct{ room Func }

// Lend gives the slices to f, which has no body yet.
func (s *Scratch) Lend(f *Func) {
	r := &s.room
	f.Locals, f.Exprs, f.Stmts = append(r.Locals[:0], f.Locals...), append(r.Exprs[:0], Expr{}), append(r.Stmts[:0], Stmt{})
	f.Operands, f.Children = r.Operands[:0], r.Children[:0]
}

// Reclaim takes the slices back, and leaves f with copies.
func (s *Scratch) Reclaim(f *Func) {
	s.room = *f
	f.Locals, f.Exprs, f.Stmts = slices.Clone(f.Locals), withRoom(f.Exprs), withRoom(f.Stmts)
	f.Operands, f.Children = withRoom(f.Operands), withRoom(f.Children)
}

// withRoom copies a slice, leaving a little for later passes to add.
func withRoom[T any](s []T) []T { return append(make([]T, 0, len(s)+len(s)/8+1), s...) }
