package hlsl

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// funcFacts say what a function does, itself or through those that it calls.
type funcFacts struct {
	emits     bool // it needs the geometry stream
	gradients bool
}

func (e *emitter) findFunctionFacts() {
	e.facts = make([]funcFacts, len(e.M.Funcs))
	if e.M.Entry.Stage != stage.Geometry && e.M.Entry.Stage != stage.Fragment {
		return
	}
	e.EachFunction(func(id ir.FuncID) {
		f := e.M.Funcs[id]
		e.clips = e.clips || e.isLegacy() && slices.ContainsFunc(f.Stmts, func(s ir.Stmt) bool { return s.IsLoop() })
		for i := range f.Exprs {
			e.addFacts(&e.facts[id], &f.Exprs[i])
		}
	})
}

func (e *emitter) addFacts(facts *funcFacts, x *ir.Expr) {
	switch x.Kind {
	case ir.Call:
		facts.emits = facts.emits || e.facts[x.Func()].emits
		facts.gradients = facts.gradients || e.facts[x.Func()].gradients
	case ir.Intrinsic:
		facts.emits = facts.emits || x.Op() >= intrinsic.EmitVertex && x.Op() <= intrinsic.EndStreamPrimitive
		facts.gradients = facts.gradients || x.Op().EffectsWith(x.Options())&intrinsic.Convergent != 0
	}
}

// isCounter reports whether a local of the function being printed runs between constants in a for header.
func (e *emitter) isCounter(local ir.LocalID) bool {
	if f := e.F; e.current != f {
		e.current, e.counters = f, make([]bool, len(f.Locals))
		f.WalkStmts(f.Body, func(id ir.StmtID) { // outer loops come first
			loop := &f.Stmts[id]
			if loop.Kind != ir.For || loop.Init.Len != 1 {
				return
			}
			if init := &f.Stmts[f.List(loop.Init)[0]]; init.Kind == ir.Declare && e.isKnownUnrolled(init.Expr) {
				e.counters[init.Local()] = true
				e.counters[init.Local()] = loop.Expr != 0 && e.isKnownUnrolled(loop.Expr)
			}
		})
	}
	return e.counters[local]
}

// isKnownUnrolled reports whether an expression is constant once loops are unrolled.
func (e *emitter) isKnownUnrolled(id ir.ExprID) bool {
	isKnown := true
	e.F.WalkExpr(id, func(id ir.ExprID) {
		switch x := &e.F.Exprs[id]; x.Kind {
		case ir.LocalRef:
			isKnown = isKnown && e.isCounter(x.Local())
		case ir.GlobalRef:
			space := e.M.Globals[x.Global()].Space
			isKnown = isKnown && (space == ir.Constant || space == ir.Specialization)
		}
	})
	return isKnown
}

// isOut reports whether a parameter can be declared out. FXC insists that such a one is
// written on every path, so the rest, like those that a short search misses, are inout.
func (e *emitter) isOut(f *ir.Func, param ir.LocalID) bool {
	const searched = 32
	if f.Locals[param].Mode != ir.Out {
		return false
	}
	for _, id := range f.List(f.Body)[:min(f.Body.Len, searched)] {
		s := &f.Stmts[id]
		if s.Kind != ir.Eval && s.Kind != ir.Declare {
			break
		}
		if x := &f.Exprs[s.Expr]; x.Kind == ir.Assign && x.Op() == 0 {
			if place := &f.Exprs[f.Arg(s.Expr, 0)]; place.Kind == ir.LocalRef && place.Local() == param {
				return true
			}
		}
	}
	return false
}

// Signature implements text.Dialect.
func (e *emitter) Signature(name string) {
	f := e.F
	if f.Flags&ir.PreciseResult != 0 && f.Result.IsFloat() {
		e.Write("precise ")
	}
	e.Write(e.Type(f.Result), " ", name, "(")
	for id := ir.LocalID(1); int(id) <= f.Params; id++ {
		e.Separate(int(id) - 1)
		if e.isOut(f, id) {
			e.Write("out ")
		} else if f.Locals[id].Mode.ByReference() {
			e.Write("inout ")
		}
		e.Declaration(&f.Locals[id], e.LocalName(id), 0)
	}
	if e.M.Entry.Stage == stage.Geometry {
		if id := slices.Index(e.M.Funcs, f); id > 0 && e.facts[id].emits {
			e.Separate(f.Params)
			e.streamParameter()
		}
	}
	e.Write(")")
}

// Declaration implements text.Dialect.
func (e *emitter) Declaration(l *ir.Local, name string, _ ir.ExprID) {
	if l.Flags.Has(types.Precise) && l.Type.IsFloat() {
		e.Write("precise ")
	}
	e.Declarator(l.Type, name)
}

// Statement implements text.Dialect.
func (e *emitter) Statement(id ir.StmtID) bool {
	s := &e.F.Stmts[id]
	switch {
	case s.Kind == ir.Declare && s.Expr == 0 && e.needsZero(&e.F.Locals[s.Local()]):
		e.Declare(s.Local(), 0)
		e.Line(" = (", e.Type(e.F.Locals[s.Local()].Type), ")0;")
		return true
	case s.Kind == ir.Unreachable && e.F.Result.IsStruct():
		e.Line("return (", e.Type(e.F.Result), ")0;")
		return true
	case e.clips && lower.Discards(e.F, s):
		e.Line("clip(-1);")
		return true
	case s.Kind == ir.Eval && e.isHint(s.Expr), s.Kind == ir.Switch && s.Body.Len == 0:
		return true
	case s.Hint == ir.Unroll && s.IsLoop():
		e.Line("[unroll]")
	case s.IsLoop() && (s.Hint == ir.DontUnroll || e.mustStayRolled(s)):
		e.Line("[loop]")
	case s.Hint == ir.Flatten && !s.IsLoop():
		e.Line("[flatten]")
	case s.Hint == ir.DontFlatten && !s.IsLoop():
		e.Line("[branch]")
	}
	return false
}

// needsZero reports whether a variable without an initial value gets one. Both
// compilers refuse some uses of a variable that may not have been written.
func (e *emitter) needsZero(l *ir.Local) bool {
	return l.Name != "" && !e.M.Types.Contains(l.Type, func(t types.ID) bool { return t.IsArray() || t.IsOpaque() })
}

// isHint reports whether an expression needs no code. The resources' types already provide an interlock.
func (e *emitter) isHint(id ir.ExprID) bool {
	x := &e.F.Exprs[id]
	return x.IsOp(intrinsic.Assume) || x.IsOp(intrinsic.BeginInvocationInterlock) || x.IsOp(intrinsic.EndInvocationInterlock)
}

// mustStayRolled reports whether FXC would try to unroll a loop for the sake of the derivatives
// in it, which fails when it cannot count the turns. A loop that indexes resources must unroll.
func (e *emitter) mustStayRolled(loop *ir.Stmt) bool {
	if !e.isLegacy() || e.M.Entry.Stage != stage.Fragment {
		return false
	}
	f := e.F
	var facts funcFacts
	indexesResources := false
	f.WalkStmts(loop.Body, func(s ir.StmtID) {
		f.WalkExpr(f.Stmts[s].Expr, func(id ir.ExprID) {
			e.addFacts(&facts, &f.Exprs[id])
			indexesResources = indexesResources || e.Options.Version < 51 && e.isVariableResourceIndex(id)
		})
	})
	return facts.gradients && !indexesResources
}
