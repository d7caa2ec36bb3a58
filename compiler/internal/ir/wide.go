package ir

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// FindWide returns a type that only SPIR-V has, and somewhere that the module uses it; or
// Invalid. Those are long vectors, cooperative matrices, small floats and tensors.
func (m *Module) FindWide() (types.ID, source.Pos) {
	tb := &m.Types
	var found types.ID
	isLeaf := func(t types.ID) bool { return t.IsSmallFloat() || t.IsTensor() }
	is := func(t types.ID) bool {
		if isLeaf(t) || tb.IsWide(t) {
			found = t
		}
		return found != types.Invalid
	}
	inTable := slices.ContainsFunc(tb.Arrays, func(a types.Array) bool { return a.Form != types.PlainArray || isLeaf(a.Elem) })
	for i := range tb.Structs {
		inTable = inTable || slices.ContainsFunc(tb.Structs[i].Members, func(m types.Member) bool { return isLeaf(m.Type) })
	}
	uses := func(t types.ID) bool { return is(t) || inTable && tb.Contains(t, is) }
	for id := range m.Globals {
		if uses(m.Globals[id].Type) {
			return found, m.Globals[id].Pos
		}
	}
	for _, f := range m.Funcs[1:] {
		for i := range f.Locals {
			if uses(f.Locals[i].Type) {
				return found, f.Locals[i].Pos
			}
		}
		for i := range f.Exprs {
			if uses(f.Exprs[i].Type) {
				return found, f.Exprs[i].Pos
			}
		}
	}
	// What is left lies behind a buffer reference.
	for i := 0; inTable && i < len(tb.Structs); i++ {
		if uses(types.StructAt(i)) {
			break
		}
	}
	if len(m.Funcs) == 1 { // a library without functions
		return found, 0
	}
	return found, m.Funcs[len(m.Funcs)-1].Pos
}
