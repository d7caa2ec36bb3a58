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
	r := &s.room
	r.Locals, r.Exprs, r.Stmts = reclaim(&f.Locals), reclaim(&f.Exprs), reclaim(&f.Stmts)
	r.Operands, r.Children = reclaim(&f.Operands), reclaim(&f.Children)
}

// reclaim returns a slice, and replaces it by a copy. A very long one stays
// where it is, since no other function is likely to need as much.
func reclaim[T any](built *[]T) []T {
	s := *built
	if len(s) > 1<<14 {
		return nil
	}
	*built = slices.Clone(s)
	return s
}
