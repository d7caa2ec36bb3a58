package wgsl

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// maxNesting keeps within WGSL's 127 levels of braces, where a statement and its block count as one each.
const maxNesting = 62

// Declaration implements text.Dialect.
func (e *emitter) Declaration(l *ir.Local, name string, init ir.ExprID) {
	e.checkLength(l.Type)
	switch {
	case l.Mode.ByReference():
		e.Write(name, ": ptr<function, ", e.Type(l.Type), ">")
	case l.Mode == ir.In:
		e.Write(name, ": ", e.Type(l.Type))
	case init != 0 && !l.Written:
		e.Write("let ", name, ": ", e.Type(l.Type))
	default:
		e.Write("var ", name, ": ", e.Type(l.Type))
	}
}

// Signature implements text.Dialect.
func (e *emitter) Signature(name string) {
	e.Write("fn ", name, "(")
	e.Parameters()
	e.Write(")")
	if e.F.Result != types.Void {
		e.Write(" -> ", e.Type(e.F.Result))
	}
}

// Brackets implements text.Dialect.
func (e *emitter) Brackets(t types.ID, _ bool) (open, close string) { return e.Type(t) + "(", ")" }

// Literal implements text.Dialect. An infinity or a NaN must be made at run time.
func (e *emitter) Literal(t types.ID, lane uint64, _ text.Precedence) bool {
	if t != types.F32 && t != types.I32 {
		e.Type(t) // to enable or refuse it
	}
	if text.IsFinite(t, lane) {
		return false
	}
	e.Write(e.PolyfillName("from_bits", "return $T(bitcast<f32>(a));", t, []ir.Local{{Name: "a", Type: types.U32}}), "(")
	e.Hex(text.FloatBits(t, lane))
	e.Write("u)")
	return true
}

// Statement implements text.Dialect.
func (e *emitter) Statement(id ir.StmtID) bool {
	s := &e.F.Stmts[id]
	inEntry := e.F == e.M.Funcs[e.M.Entry.Func] && e.entry.result != ""
	switch {
	case s.Kind == ir.Declare && isCompareSwap(e.F, s.Expr):
		e.compareSwap(s)
	case s.Kind == ir.Eval:
		return e.evaluate(s.Expr)
	case s.Kind == ir.Discard || s.Kind == ir.TerminateInvocation:
		// WGSL's discard only demotes, so a loop or function would go on.
		e.Line("discard;")
		fallthrough
	case s.Kind == ir.Unreachable || s.Kind == ir.Return && inEntry:
		if inEntry {
			e.returnOutputs()
		} else if e.F.Result == types.Void {
			e.Line("return;")
		} else {
			e.Line("return ", e.Type(e.F.Result), "();")
		}
	case s.Kind == ir.For && s.Expr == 0 && !canLeave(e.F, s.Body, true):
		e.Refuse("a loop that nothing ends", "")
	case s.Body.Len|s.Tail.Len != 0:
		e.nest(id)
	default:
		return false
	}
	return true
}

// canLeave reports whether a loop's body has a statement that leaves it. A break counts only if it is the loop's own.
func canLeave(f *ir.Func, body ir.Block, ownBreak bool) bool {
	return slices.ContainsFunc(f.List(body), func(id ir.StmtID) bool {
		s := &f.Stmts[id]
		if s.Kind.IsJump() {
			return s.Kind != ir.Continue && (s.Kind != ir.Break || ownBreak)
		}
		own := ownBreak && !s.IsLoop() && s.Kind != ir.Switch
		return canLeave(f, s.Body, own) || canLeave(f, s.Tail, own)
	})
}

func (e *emitter) nest(id ir.StmtID) {
	depth := 1
	for s := &e.F.Stmts[id]; s.Kind == ir.If && s.Tail.Len == 1; s = &e.F.Stmts[e.F.List(s.Tail)[0]] {
		depth++
	}
	if e.nesting += (depth + 1) / 2; e.nesting > maxNesting {
		e.Refuse("statements nested or chained with else so deeply", "")
	} else {
		e.DefaultStatement(id)
	}
	e.nesting -= (depth + 1) / 2
}

// evaluate writes an expression statement that is not an assignment or a call.
func (e *emitter) evaluate(id ir.ExprID) bool {
	switch x := &e.F.Exprs[id]; {
	case x.Kind == ir.Assign || x.Kind == ir.IncDec || x.Kind == ir.Call:
		return false
	case x.IsOp(intrinsic.Demote):
		e.Line("discard;")
	case x.Kind == ir.Intrinsic && barrierCalls(x.Op()) != nil:
		if e.M.Entry.Stage != stage.Compute {
			e.Refuse("barriers outside compute shaders", "")
		}
		for _, call := range barrierCalls(x.Op()) {
			e.Line(call, "();")
		}
	case x.Type == types.Void || isAtomic(x) && !x.IsOp(intrinsic.AtomicLoad):
		return false
	default:
		e.FormatWith("_ = $0;", x.Type, id)
		e.Line()
	}
	return true
}

// Expression implements text.Dialect.
func (e *emitter) Expression(id ir.ExprID, at text.Precedence) bool {
	x, args := &e.F.Exprs[id], e.F.Args(id)
	switch {
	case !e.hasType(x.Type), x.Kind == ir.Intrinsic && len(args) > 0 && !e.hasType(e.F.Type(args[0])):
	case x.Kind == ir.GlobalRef && e.entry.values[x.Imm] != "":
		e.Write(e.entry.values[x.Imm])
	case x.Kind == ir.GlobalRef && e.isInlined(&e.M.Globals[x.Imm]):
		e.initialValue(&e.M.Globals[x.Imm], at)
	case x.Kind == ir.Const && x.Type.InTable() && !slices.ContainsFunc(e.M.Consts[x.Imm].Lanes, func(lane uint64) bool { return lane != 0 }):
		e.Write(e.Type(x.Type), "()")
	case x.Kind == ir.Load && e.atomics.holds(e.F, args[0]):
		e.Format("atomicLoad($a0)", id)
	case x.Kind == ir.Assign && e.atomics.holds(e.F, args[0]):
		e.Format("atomicStore($a0, $1)", id)
	case x.Kind == ir.Swizzle && e.atomics.holds(e.F, id):
		e.Format("$p0["+"0123"[x.Lanes().At(0):][:1]+"]", id)
	case x.Kind == ir.Ternary:
		e.Format("select($2, $1, $0)", id)
	case x.Kind == ir.Intrinsic:
		return e.intrinsic(id, at)
	default:
		return false
	}
	return true
}

// hasType enables or refuses an unusual type, and reports whether WGSL has it.
func (e *emitter) hasType(t types.ID) bool {
	if t.IsNumeric() && t.Bits() != 32 || t.IsPointer() || t == types.AtomicCounter {
		e.Type(t)
		return t.Scalar() == types.F16
	}
	return true
}

func (e *emitter) initialValue(g *ir.Global, at text.Precedence) {
	if e.inlined += e.M.Types.Lanes(g.Type); e.inlined > limit.CopiedExpressions {
		e.Refuse("so many uses of constants that it cannot name: those with infinities, and vectors derived from overrides", "")
		return
	}
	current := e.F
	e.F = e.M.Init
	e.Expr(g.Init, at)
	e.F = current
}

func (e *emitter) intrinsic(id ir.ExprID, at text.Precedence) bool {
	x, args := &e.F.Exprs[id], e.F.Args(id)
	op := x.Op()
	if op.EffectsWith(x.Options())&intrinsic.Convergent != 0 && e.M.Entry.Stage == stage.Fragment {
		// GLSL leaves derivatives undefined in divergent code; WGSL refuses what it cannot prove uniform.
		e.direct("diagnostic(off, derivative_uniformity)")
	}
	switch {
	case op == intrinsic.NonUniform || op == intrinsic.Expect:
		e.Expr(args[0], at)
	case len(args) > 0 && e.F.Type(args[0]).IsImage():
		e.texture(id)
	case op == intrinsic.ArrayLength:
		e.Format("$T(arrayLength($a0))", id)
	case op == intrinsic.AtomicLoad:
		e.Format("atomicLoad($a0)", id)
	case isAtomic(x):
		e.Format(atomicFunction(op)+"($a0, $1)", id)
	case op == intrinsic.Noise:
		e.Format("$T()", id)
	default:
		e.noteStageFeature(op)
		return e.operator(id, at)
	}
	return true
}

func (e *emitter) noteStageFeature(op intrinsic.Op) {
	name := op.String()
	isSubgroup := len(name) > 8 && name[:8] == "Subgroup" || op == intrinsic.ReadFirstInvocation
	switch {
	case isSubgroup && e.M.Entry.Stage == stage.Vertex:
		e.Refuse("subgroup operations in a vertex shader", "")
	case isSubgroup:
		e.enable("subgroups")
	}
}

// operator writes the operators whose WGSL form is not C's.
func (e *emitter) operator(id ir.ExprID, at text.Precedence) bool {
	x, args := &e.F.Exprs[id], e.F.Args(id)
	sign, own := text.Operator(x.Op())
	var template string
	switch op := x.Op(); {
	case sign == "":
		return false
	case op == intrinsic.AllEqual && e.F.Type(args[0]).IsVector():
		template, own = "all($p0 == $p1)", text.Postfix
	case op == intrinsic.AnyNotEqual && e.F.Type(args[0]).IsVector():
		template, own = "any($p0 != $p1)", text.Postfix
	case op == intrinsic.Neg && x.Type.IsUnsigned():
		template, own = "0u - $p0", text.Additive
	case op == intrinsic.BitXor && x.Type.IsBool():
		template, own = "$p0 != $p1", text.Equality
	case own == text.Shift:
		template = "$p0 " + sign + " " + e.shiftCount(id)
	case own >= text.BitOr && own <= text.BitAnd && e.F.Type(args[0]) != e.F.Type(args[1]):
		template = "$T($0) " + sign + " $T($1)"
	case (op == intrinsic.Div || op == intrinsic.Rem) && x.Type.IsInteger() && e.hasLane(args[1], func(lane uint64) bool { return lane == 0 }):
		// WGSL refuses a constant zero even where the division never runs.
		identity := e.PolyfillName("unknown", "return a;", e.F.Type(args[1]), []ir.Local{{Name: "a", Type: e.F.Type(args[1])}})
		template = "$p0 " + sign + " " + identity + "($1)"
	default:
		return false
	}
	opened := e.Open(at, own)
	e.Format(template, id)
	e.Close(opened)
	return true
}

// hasLane reports whether an expression is a constant with such a component.
func (e *emitter) hasLane(id ir.ExprID, match func(uint64) bool) bool {
	v, ok := e.M.Constant(e.F, id)
	return ok && slices.ContainsFunc(v.Lanes, match)
}

// shiftCount returns a template for the right operand of a shift: unsigned, of the result's size, and if constant, below 32.
func (e *emitter) shiftCount(id ir.ExprID) string {
	count, want := e.F.Arg(id, 1), e.F.Type(id).WithScalar(types.U32)
	template := "$p1"
	if t := e.F.Type(count); t != want && !(want.IsScalar() && e.F.Exprs[count].Kind == ir.Const) {
		template = "$U($1)"
		if t.IsScalar() && t != types.U32 && want.IsVector() {
			template = "$U(u32($1))"
		}
	}
	if e.hasLane(count, func(lane uint64) bool { return lane >= 32 }) {
		return "(" + template + " & $U(31))"
	}
	return template
}
