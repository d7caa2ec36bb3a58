package lower_test

import (
	"fmt"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/eval"
	"github.com/rules-shader/rules_shader/compiler/internal/front/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/link"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/pass"
	"github.com/rules-shader/rules_shader/compiler/internal/pp"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// check returns the linked module of a shader, whose name gives its stage.
func check(t *testing.T, name, text string) *ir.Module {
	t.Helper()
	var set source.Set
	var diags diag.List
	s := stage.Named(path.Ext(name)[1:])
	m := glsl.Check(pp.Run(t.Context(), &pp.Config{Text: &text, Stage: s}, name, &set, &diags), glsl.Options{Stage: s}, &diags)
	if diags.HasErrors() {
		t.Fatal(diags.Resolve(&set))
	}
	pass.Normalize(m)
	link.Program([]*ir.Module{m}, &diags)
	return m
}

func globalNamed(t *testing.T, m *ir.Module, name string) ir.GlobalID {
	t.Helper()
	id := slices.IndexFunc(m.Globals, func(g ir.Global) bool { return g.Name == name })
	if id < 0 {
		t.Fatalf("no global is named %s in\n%s", name, m.Dump())
	}
	return ir.GlobalID(id)
}

func machine(t *testing.T, m *ir.Module) *eval.Machine {
	t.Helper()
	if err := m.Verify(); err != nil {
		t.Fatalf("%v\n%s", err, m.Dump())
	}
	machine, err := eval.New(m, eval.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return machine
}

// dispatch returns the bytes that a compute shader leaves in its one buffer.
func dispatch(t *testing.T, m *ir.Module) []byte {
	t.Helper()
	m = m.Clone()
	pass.Normalize(m)
	buffer, machine := make([]byte, 1024), machine(t, m)
	machine.Bind(ir.GlobalID(slices.IndexFunc(m.Globals, func(g ir.Global) bool { return g.Space == ir.Storage })), 0, buffer)
	if err := machine.Dispatch(t.Context(), [3]uint32{1, 1, 1}); err != nil {
		t.Fatalf("%v\n%s", err, m.Dump())
	}
	return buffer
}

// An occurs function reports whether a module has what a pass should remove.
type occurs func(m *ir.Module) bool

func anyExpr(match func(f *ir.Func, e *ir.Expr, args []ir.ExprID) bool) occurs {
	return func(m *ir.Module) (found bool) {
		for _, f := range m.Funcs[1:] {
			f.WalkExprs(func(id ir.ExprID) { found = found || match(f, &f.Exprs[id], f.Args(id)) })
		}
		return found
	}
}

func anyStmt(match func(f *ir.Func, s *ir.Stmt) bool) occurs {
	return func(m *ir.Module) (found bool) {
		for _, f := range m.Funcs[1:] {
			f.WalkStmts(f.Body, func(id ir.StmtID) { found = found || match(f, &f.Stmts[id]) })
		}
		return found
	}
}

func continuesInSwitch(f *ir.Func, s *ir.Stmt) (found bool) {
	if s.Kind == ir.Switch {
		f.WalkStmts(s.Body, func(id ir.StmtID) { found = found || f.Stmts[id].Kind == ir.Continue })
	}
	return found
}

func isTable(f *ir.Func, id ir.ExprID) bool {
	return f.Exprs[id].Kind == ir.Construct && f.Type(id).IsArray()
}

var passes = []struct {
	name    string
	run     func(m *ir.Module)
	removes occurs
}{
	{"Fallthrough", lower.Fallthrough, anyStmt(func(f *ir.Func, s *ir.Stmt) bool {
		return (s.Kind == ir.Case || s.Kind == ir.Default) && s.Body.Len > 0 && !f.Jumps(s.Body)
	})},
	{"SwitchToIf", lower.SwitchToIf, anyStmt(func(_ *ir.Func, s *ir.Stmt) bool { return s.Kind == ir.Switch })},
	{"SwitchContinues", lower.SwitchContinues, anyStmt(continuesInSwitch)},
	{"LoopHeaders", func(m *ir.Module) { lower.LoopHeaders(m, lower.Headers{NoDoWhile: true}) }, anyStmt(func(_ *ir.Func, s *ir.Stmt) bool {
		return s.Kind == ir.DoWhile || s.Kind == ir.For && (s.Init.Len > 1 || s.Tail.Len > 1)
	})},
	{"AggregateEquality", func(m *ir.Module) { lower.AggregateEquality(m, nil) }, anyExpr(func(f *ir.Func, e *ir.Expr, args []ir.ExprID) bool {
		return (e.IsOp(intrinsic.AllEqual) || e.IsOp(intrinsic.AnyNotEqual)) && (f.Type(args[0]).InTable() || f.Type(args[0]).IsMatrix())
	})},
	{"SwizzleStores", func(m *ir.Module) { lower.SwizzleStores(m, nil) }, anyExpr(func(f *ir.Func, e *ir.Expr, args []ir.ExprID) bool {
		return e.Kind != ir.Load && !e.IsAccess() && slices.ContainsFunc(args, func(arg ir.ExprID) bool {
			return f.Exprs[arg].IsPlace() && f.Exprs[arg].Kind == ir.Swizzle && f.Type(arg).IsVector()
		})
	})},
	{"CompoundAssignments", func(m *ir.Module) { lower.CompoundAssignments(m, nil) }, anyExpr(func(_ *ir.Func, e *ir.Expr, _ []ir.ExprID) bool {
		return e.Kind == ir.IncDec || e.Kind == ir.Assign && e.Op() != 0
	})},
	{"Ternaries", func(m *ir.Module) { lower.Ternaries(m, nil) }, anyExpr(func(_ *ir.Func, e *ir.Expr, _ []ir.ExprID) bool {
		return e.Kind == ir.Ternary
	})},
	{"Hoist", func(m *ir.Module) { lower.Hoist(m, isTable) }, anyExpr(func(f *ir.Func, _ *ir.Expr, args []ir.ExprID) bool {
		return slices.ContainsFunc(args, func(arg ir.ExprID) bool { return isTable(f, arg) })
	})},
	{"Splats", func(m *ir.Module) { lower.Splats(m, nil) }, anyExpr(func(f *ir.Func, e *ir.Expr, args []ir.ExprID) bool {
		return (e.Kind == ir.Intrinsic || e.Kind == ir.Assign) && e.Type.IsVector() &&
			slices.ContainsFunc(args, func(arg ir.ExprID) bool { return f.Type(arg).IsScalar() })
	})},
	{"Constructors", func(m *ir.Module) { lower.Constructors(m, nil) }, anyExpr(func(f *ir.Func, e *ir.Expr, args []ir.ExprID) bool {
		return e.Kind == ir.Construct && (e.Type.IsMatrix() && len(args) != e.Type.Columns() || e.Type.IsVector() && len(args) != e.Type.Rows())
	})},
	{"MatrixColumns", func(m *ir.Module) { lower.MatrixColumns(m, nil) }, anyExpr(func(_ *ir.Func, e *ir.Expr, _ []ir.ExprID) bool {
		return (e.Kind == ir.Intrinsic || e.Kind == ir.IncDec) && e.Type.IsMatrix()
	})},
	{"ArrayCopies", func(m *ir.Module) { lower.ArrayCopies(m, new(diag.List)) }, anyExpr(func(_ *ir.Func, e *ir.Expr, _ []ir.ExprID) bool {
		return e.Type.IsArray() && !e.IsPlace() && !e.IsAccess() && e.Kind != ir.Load
	})},
	{"SpecializationDefaults", func(m *ir.Module) { lower.SpecializationDefaults(m, nil) }, func(m *ir.Module) bool {
		return slices.ContainsFunc(m.Types.Arrays, func(a types.Array) bool { return a.Spec != 0 })
	}},
	{"WordBuffers", func(m *ir.Module) { lower.WordBuffers(m, func(ir.GlobalID) bool { return true }, new(diag.List)) }, func(m *ir.Module) bool {
		return slices.ContainsFunc(m.Globals, func(g ir.Global) bool { return g.Space == ir.Storage && m.Types.Len(g.Type) > 1 })
	}},
}

// TestPassesKeepValues runs shaders before and after each pass, and after all of them.
func TestPassesKeepValues(t *testing.T) {
	hadWork := make([]bool, len(passes))
	for _, name := range []string{"control.comp", "values.comp", "buffers.comp"} {
		text, err := os.ReadFile("../../testdata/lower/" + name)
		if err != nil {
			t.Fatal(err)
		}
		original := check(t, name, string(text))
		want, all := dispatch(t, original), original.Clone()
		for i, p := range passes {
			t.Run(name+"/"+p.name, func(t *testing.T) {
				hadWork[i] = hadWork[i] || p.removes(original)
				for _, m := range []*ir.Module{original.Clone(), all} {
					if p.run(m); p.removes(m) {
						t.Errorf("the pass leaves some of its work:\n%s", m.Dump())
					}
					if diff := cmp.Diff(want, dispatch(t, m)); diff != "" {
						t.Errorf("the buffer differs:\n%s\n%s", diff, m.Dump())
					}
				}
			})
		}
	}
	if i := slices.Index(hadWork, false); i >= 0 {
		t.Errorf("no shader has work for %s", passes[i].name)
	}
}

func TestUnrollingIsBounded(t *testing.T) {
	members := ""
	for i := range 2000 {
		members += fmt.Sprintf("mat4 m%d; ", i)
	}
	m := check(t, "a.comp", "#version 450\nstruct S { "+members+"}; layout(binding = 0) buffer B { S a, b; };\nvoid main() { "+strings.Repeat("a = b; ", 1000)+"}")
	var diags diag.List
	lower.WordBuffers(m, func(ir.GlobalID) bool { return true }, &diags)
	if size := len(m.Funcs[m.Entry.Func].Exprs); diags.ErrorCount() != 1 || diags.Messages[0].Pos == 0 || size > 2*limit.CopiedExpressions {
		t.Errorf("%d errors and %d expressions, want one located error", diags.ErrorCount(), size)
	}
}
