package text

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
)

// IsZero reports whether an expression of the function being printed is a constant zero.
func (p *Printer) IsZero(id ir.ExprID) bool {
	value, ok := p.M.Constant(p.F, id)
	return ok && !slices.ContainsFunc(value.Lanes, func(lane uint64) bool { return lane != 0 })
}

// RequireUnitPoints refuses any write to gl_PointSize but of 1.0, for targets whose points all have that size.
func (p *Printer) RequireUnitPoints(size ir.GlobalID) {
	for _, f := range p.M.Funcs[1:] {
		f.WalkExprs(func(id ir.ExprID) {
			x := &f.Exprs[id]
			if x.Kind != ir.Assign && x.Kind != ir.IncDec || f.RootGlobal(f.Arg(id, 0)) != size {
				return
			}
			if x.Kind == ir.Assign && x.Op() == 0 {
				if v, ok := p.M.Constant(f, f.Arg(id, 1)); ok && constant.ToFloat(v.Type, v.Lanes[0]) == 1 {
					return
				}
			}
			Refuse(p.Diags, x.Pos, p.Options.Target, "a gl_PointSize other than 1.0", "")
		})
	}
}

// RefuseOtherStages serves targets that have only vertex, fragment and compute shaders, and
// derivatives only in the second. It reports whether it refused the module.
func RefuseOtherStages(m *ir.Module, t target.Target, diags *diag.List) bool {
	switch s := m.Entry.Stage; {
	case s != stage.None && s != stage.Vertex && s != stage.Fragment && s != stage.Compute:
		Refuse(diags, m.Funcs[m.Entry.Func].Pos, t, s.String()+" shaders", "")
	case m.Entry.Modes.Has(lower.ComputeDerivatives):
		Refuse(diags, m.Funcs[m.Entry.Func].Pos, t, "derivatives in compute shaders", "")
	default:
		return false
	}
	return true
}
