package ir

import "github.com/rules-shader/rules_shader/compiler/internal/intrinsic"

// Uses reports whether any function of m applies an operation that matches.
func (m *Module) Uses(match func(intrinsic.Op) bool) bool {
	found := false
	for _, f := range m.Funcs[1:] {
		f.WalkExprs(func(id ExprID) { found = found || f.Exprs[id].Kind == Intrinsic && match(f.Exprs[id].Op()) })
	}
	return found
}
