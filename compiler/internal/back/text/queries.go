package text

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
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
