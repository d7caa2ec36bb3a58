package glsl

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
)

// remainder writes a signed % that may meet a negative operand, for which GLSL defines no
// result and compilers differ. It reports false where the operator itself will do.
func (e *emitter) remainder(id ir.ExprID) bool {
	f := e.F
	if f == e.M.Init {
		if e.isLegacy() {
			e.Format("($p0 - $p1 * ($p0 / $p1))", id)
		}
		return e.isLegacy()
	}
	if !e.isLegacy() && e.isNatural(f.Arg(id, 0)) && e.isNatural(f.Arg(id, 1)) {
		return false
	}
	e.Polyfill("remainder", "return a - b * (a / b);", id)
	return true
}

// counters knows which locals of one function start at a natural number and only count up.
type counters struct {
	of     *ir.Func
	counts []bool // by LocalID
}

// isNatural reports whether a signed integer is plainly never negative.
func (e *emitter) isNatural(id ir.ExprID) bool {
	f := e.F
	if v, ok := e.M.Constant(f, id); ok {
		for _, lane := range v.Lanes {
			if int64(lane) < 0 {
				return false
			}
		}
		return true
	}
	switch x := &f.Exprs[id]; {
	case x.Kind == ir.Load:
		return e.isNatural(f.Arg(id, 0))
	case x.Kind == ir.LocalRef:
		return e.isCounter(x.Local())
	case x.Kind == ir.GlobalRef:
		builtin := e.M.Globals[x.Imm].BuiltinID()
		return builtin != 0 && builtin != intrinsic.BaseVertex && e.M.Globals[x.Imm].Space == ir.Input && x.Type.IsScalar()
	case x.IsOp(intrinsic.Div), x.IsOp(intrinsic.Rem):
		return e.isNatural(f.Arg(id, 0)) && e.isNatural(f.Arg(id, 1))
	case x.IsOp(intrinsic.Add): // a small step cannot wrap a count that any shader lives to reach
		step, ok := e.M.ConstantInt(f, f.Arg(id, 1))
		return ok && step >= 0 && step <= maxStep && f.Exprs[f.Arg(id, 0)].Kind == ir.Load && e.isNatural(f.Arg(id, 0))
	}
	return false
}

const maxStep = 1 << 16

func (e *emitter) isCounter(local ir.LocalID) bool {
	f := e.F
	if e.counters.of == f {
		return e.counters.counts[local]
	}
	counts := make([]bool, len(f.Locals))
	for i := range f.Stmts {
		if s := &f.Stmts[i]; s.Kind == ir.Declare && s.Expr != 0 {
			start, ok := e.M.ConstantInt(f, s.Expr)
			counts[s.Imm] = ok && start >= 0 && start <= maxStep && f.Type(s.Expr).Bits() >= 32
		}
	}
	for id := range ir.ExprID(len(f.Exprs)) {
		if x := &f.Exprs[id]; x.Kind != ir.Load && (x.Kind != ir.IncDec || x.Op() != intrinsic.Add) {
			for _, arg := range f.Args(id) {
				if place := &f.Exprs[arg]; place.Kind == ir.LocalRef {
					counts[place.Imm] = false
				}
			}
		}
	}
	e.counters = counters{f, counts}
	return counts[local]
}
