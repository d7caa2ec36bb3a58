package lower

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// ArrayResults makes each function whose result type is chosen return it through a last, Out parameter.
func ArrayResults(m *ir.Module, chosen func(types.ID) bool) {
	if !slices.ContainsFunc(m.Funcs[1:], func(f *ir.Func) bool { return chosen(f.Result) }) {
		return
	}
	b := ir.NewBuilder(m, nil)
	b.EachFunc(func(ir.FuncID) {
		f := b.F
		if !chosen(f.Result) {
			return
		}
		result := ir.LocalID(f.Params + 1)
		SpliceParameters(f, result, 0, ir.Local{Name: "result", Type: f.Result, Mode: ir.Out, Precision: f.Precision, Written: true})
		f.Result, f.Precision = types.Void, types.NoPrecision
		b.RewriteStmts(func(id ir.StmtID) {
			if s := f.Stmts[id]; s.Kind == ir.Return {
				b.Store(b.Local(result), s.Expr)
				f.Stmts[id].Expr = 0
			}
			b.Keep(id)
		})
	})
	Rewrite(m, func(f *ir.Func, id ir.ExprID) bool {
		e := &f.Exprs[id]
		return (e.Kind == ir.Call || e.Kind == ir.CallVia) && chosen(e.Type)
	}, func(b *ir.Builder, id ir.ExprID) ir.ExprID {
		mark, call := b.Begin(), b.F.Exprs[id]
		result := b.Var("", call.Type, 0)
		call.Type = types.Void
		b.Eval(b.Expr(call, append(slices.Clone(b.F.Args(id)), b.Local(result))...))
		return b.Do(mark, b.Local(result))
	})
}

// ArrayCopies leaves no use of an array, or of a struct that holds one, as a value, but
// as an argument. Globals with such an initial value get it at the start of the entry point.
func ArrayCopies(m *ir.Module, diags *diag.List) {
	if len(m.Types.Arrays) == 0 {
		return
	}
	holdsArray := func(t types.ID) bool { return t.InTable() && m.Types.Contains(t, types.ID.IsArray) }
	AggregateEquality(m, func(f *ir.Func, id ir.ExprID) bool { return holdsArray(f.Type(f.Arg(id, 0))) })
	ArrayResults(m, holdsArray)
	Ternaries(m, func(f *ir.Func, id ir.ExprID) bool { return holdsArray(f.Type(id)) })
	Hoist(m, func(f *ir.Func, id ir.ExprID) bool {
		e := &f.Exprs[id]
		return (e.Kind == ir.Const || e.Kind == ir.Construct) && holdsArray(e.Type)
	})
	c := &arrayCopier{holdsArray: holdsArray}
	rewriteStmts(m, func(f *ir.Func, s *ir.Stmt) bool {
		return (s.Kind == ir.Declare || s.Kind == ir.Eval) && holdsArray(f.Type(s.Expr))
	}, c.statement)
	if c.unrolled > limit.CopiedExpressions {
		diags.Errorf(c.last, "this target copies arrays, and structs that hold them, part by part, and there are too many such copies")
	}
	if m.Entry.Func == 0 {
		return
	}
	AtEntry(m, func(b *ir.Builder) {
		for id := range m.Globals {
			if g := &m.Globals[id]; g.Init != 0 && g.Space != ir.Uniform && holdsArray(g.Type) {
				value := b.CopyFrom(m.Init, g.Init)
				g.Space, g.Init, g.Written = ir.Private, 0, true
				c.copy(b, b.Global(ir.GlobalID(id)), value)
			}
		}
	})
}

type arrayCopier struct {
	holdsArray func(types.ID) bool
	// unrolled counts the expressions that copies have taken, and last is where the last one is.
	unrolled int
	last     source.Pos
}

func (c *arrayCopier) statement(b *ir.Builder, id ir.StmtID) {
	f, s := b.F, b.F.Stmts[id]
	if c.unrolled > limit.CopiedExpressions {
		b.Keep(id)
		return
	}
	defer func(before int) { c.unrolled, c.last = c.unrolled+len(f.Exprs)-before, s.Pos }(len(f.Exprs))
	if s.Kind == ir.Declare {
		b.Declare(s.Local(), 0)
		c.copy(b, b.Local(s.Local()), s.Expr)
		return
	}
	b.Pin(f.Arg(s.Expr, 0))
	c.copy(b, f.Arg(s.Expr, 0), f.Arg(s.Expr, 1))
}

// copy stores a constant, a Construct or a loaded value into a place that may be copied.
func (c *arrayCopier) copy(b *ir.Builder, to, from ir.ExprID) {
	f, t := b.F, b.F.Type(to)
	if !c.holdsArray(t) {
		b.Store(to, from)
		return
	}
	from = unloaded(f, from)
	kind := f.Exprs[from].Kind
	if kind != ir.Const && kind != ir.Construct {
		b.Pin(from)
		if t.IsArray() {
			eachElement(b, t, func(index func() ir.ExprID) {
				c.copy(b, b.Index(b.Copy(to), index()), b.Index(b.Copy(from), index()))
			})
			return
		}
	}
	for i := range b.M.Types.Len(t) {
		if kind == ir.Construct {
			c.copy(b, b.Part(b.Copy(to), i), f.Arg(from, i))
		} else {
			c.copy(b, b.Part(b.Copy(to), i), b.Part(b.Copy(from), i))
		}
	}
}
