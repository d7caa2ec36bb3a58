package ir

import "github.com/rules-shader/rules_shader/compiler/internal/intrinsic"

// Uses reports whether any function of m applies op.
func (m *Module) Uses(op intrinsic.Op) bool {
	found := false
	for _, f := range m.Funcs[1:] {
		f.WalkExprs(func(id ExprID) { found = found || f.Exprs[id].IsOp(op) })
	}
	return found
}
