package ir

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// FindWide returns a long vector or cooperative matrix type that the module uses,
// and somewhere that it does; or Invalid. Only SPIR-V has such types.
func (m *Module) FindWide() (types.ID, source.Pos) {
	i := slices.IndexFunc(m.Types.Arrays, func(a types.Array) bool { return a.Form != types.PlainArray })
	if i < 0 {
		return types.Invalid, 0
	}
	wide := types.ArrayAt(i)
	uses := func(t types.ID) bool { return m.Types.Contains(t, func(t types.ID) bool { return t == wide }) }
	for id := range m.Globals {
		if uses(m.Globals[id].Type) {
			return wide, m.Globals[id].Pos
		}
	}
	for _, f := range m.Funcs[1:] {
		if at := slices.IndexFunc(f.Locals, func(l Local) bool { return uses(l.Type) }); at >= 0 {
			return wide, f.Locals[at].Pos
		}
		if at := slices.IndexFunc(f.Exprs, func(e Expr) bool { return uses(e.Type) }); at >= 0 {
			return wide, f.Exprs[at].Pos
		}
	}
	return wide, m.Funcs[len(m.Funcs)-1].Pos
}
