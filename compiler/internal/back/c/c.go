// Package c writes C99 that is also C++11: libraries of functions, CPU programs, and
// compute, vertex and fragment shaders that a host calls. Nothing in it has behaviour
// that C leaves undefined where GLSL does not, and it rounds as the evaluator does.
package c

import (
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

type emitter struct {
	text.Printer
	// authored counts the module's functions before those that stand for operations.
	authored int
	current  ir.FuncID // the last of them that was begun

	// A stage keeps its variables in a struct, which the functions that reach any take as self.
	takesSelf            []bool // by FuncID
	invocationType, self string
	links                links
	slots                []target.Slot
	macros               []string // those to undefine at the end
	discards             bool

	waiters waiters
	waiter  *waiter // the function being written, if it may wait
	waited  int     // at how many of its statements so far
}

// Emit writes a module as C. It changes the module.
func Emit(m *ir.Module, o target.Options, diags *diag.List) target.Output {
	if s := m.Entry.Stage; s != stage.None && s != stage.Compute && s != stage.Vertex && s != stage.Fragment {
		text.Refuse(diags, m.Funcs[m.Entry.Func].Pos, o.Target, "the "+s.String()+" stage", "")
		return target.Output{}
	}
	e := &emitter{}
	e.lower(m, o, diags)
	e.Init(m, o, diags, &text.Syntax{
		Language: intrinsic.C, Reserved: reservedIn(m), Number: number, Convert: "(($T)$p0)",
		Pointers: true, StrictParens: true, Lines: text.QuotedLines,
	}, e)

	var entry string
	var host hostTypes
	if m.Entry.Stage != stage.None {
		host = e.gatherState()
	}
	globals := e.Section(e.globals)
	functions := e.Section(e.functions)
	ending := e.Section(func() {
		entry = e.entry(host)
		e.Gap()
		for _, name := range e.macros {
			e.Line("#undef ", name)
		}
	})
	code := text.Join([]byte(e.preamble()), e.Helpers, globals, functions, ending, []byte(postamble))
	return target.Output{Code: code, Entry: entry, Slots: e.slots}
}

func (e *emitter) lower(m *ir.Module, o target.Options, diags *diag.List) {
	if m.Entry.Stage == stage.None {
		lower.SpecializationDefaults(m, nil)
	} else {
		lower.ClipSpace(m, o, diags)
		lower.ConstantComponents(m)
		initializeAtEntry(m)
	}
	e.waiters = findWaiters(m)
	plainAtomics(m)
	lower.AggregateEquality(m, nil)
	lower.ByteAddress(m, func(id ir.GlobalID) bool { return m.Globals[id].Space != ir.Shared }, diags)
	lower.ResultOperands(m, func(f *ir.Func, id ir.ExprID) bool { return f.Exprs[id].IsAccess() })
	lower.SwizzleStores(m, nil)
	isSafe := lower.SafeSteps()
	lower.CompoundAssignments(m, func(f *ir.Func, id ir.ExprID) bool { return needsCall(f, id) && !isSafe(f, id) })
	lower.LoopHeaders(m, lower.Headers{Comma: true, Excluded: func(f *ir.Func, id ir.ExprID) bool {
		return f.Exprs[id].IsOp(intrinsic.DebugPrintf) || e.waiters.find(f, id) != 0
	}})
	e.waiters.moveState(m)
	e.authored = len(m.Funcs)
	expand(m, m.Entry.Stage == stage.None)
	e.takesSelf = make([]bool, len(m.Funcs))
	if m.Entry.Stage != stage.None {
		e.discards = gatherDiscards(m)
		for id := 1; id < e.authored; id++ { // callees come first
			f := m.Funcs[id]
			f.WalkExprs(func(at ir.ExprID) {
				x := &f.Exprs[at]
				e.takesSelf[id] = e.takesSelf[id] || x.Kind == ir.Call && e.takesSelf[x.Imm] || x.Kind == ir.GlobalRef && !isStatic(m, &m.Globals[x.Imm])
			})
		}
	}
}

// needsCall reports whether C's own compound assignment or increment would be wrong, or might overflow.
func needsCall(f *ir.Func, id ir.ExprID) bool {
	e := &f.Exprs[id]
	return !e.Type.IsScalar() || e.Op().Spelling(intrinsic.C, e.Type, e.Type, 0) != nil
}

// isStatic reports whether a global of a stage has a value that C can give it before anything runs.
func isStatic(m *ir.Module, g *ir.Global) bool {
	return g.Space == ir.Specialization || g.Space == ir.Constant && m.Init.Exprs[g.Init].Kind == ir.Const
}

func initializeAtEntry(m *ir.Module) {
	lower.AtEntry(m, func(b *ir.Builder) {
		for id := range m.Globals {
			if g := &m.Globals[id]; g.Init != 0 && g.Space != ir.Uniform && !isStatic(m, g) {
				b.Store(b.Global(ir.GlobalID(id)), b.CopyFrom(m.Init, g.Init))
			}
		}
	})
}

// The warnings that are turned off would be about what the author wrote, which is legal in a shader.
const preamble = text.Marker + `
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
%
// Each operation rounds by itself, so products and sums must not be fused.
#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wunknown-warning-option"
#pragma clang diagnostic ignored "-Wself-assign"
#pragma clang diagnostic ignored "-Wconstant-logical-operand"
#pragma clang diagnostic ignored "-Wfor-loop-analysis"
#elif defined(__GNUC__)
#pragma GCC push_options
#pragma GCC optimize("fp-contract=off")
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpragmas"
#endif
#if defined(__GNUC__)
#pragma GCC diagnostic ignored "-Wimplicit-fallthrough"
#pragma GCC diagnostic ignored "-Winfinite-recursion"
#pragma GCC diagnostic ignored "-Wtautological-compare"
#pragma GCC diagnostic ignored "-Wtype-limits"
#pragma GCC diagnostic ignored "-Wunused-but-set-parameter"
#pragma GCC diagnostic ignored "-Wunused-but-set-variable"
#pragma GCC diagnostic ignored "-Wunused-const-variable"
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wunused-variable"
#endif

#ifdef __cplusplus
#define MAKE(type) type
#define ZERO {}
extern "C" {
#else
#define MAKE(type) (type)
#define ZERO {0}
#endif
`

const postamble = `#ifdef __cplusplus
}
#endif
#undef MAKE
#undef ZERO
#if defined(__clang__)
#pragma clang diagnostic pop
#elif defined(__GNUC__)
#pragma GCC diagnostic pop
#pragma GCC pop_options
#endif
`

func (e *emitter) preamble() string {
	if e.discards {
		return strings.Replace(preamble, "%", "#include <setjmp.h>\n", 1)
	}
	return strings.Replace(preamble, "%", "", 1)
}

// define adds a fixed definition once, with its name in place of "$", and returns that name.
func (e *emitter) define(name, definition string) string {
	return e.Helper(text.HelperKey{Name: name, Variant: definition}, func(name string) {
		for line := range strings.SplitSeq(definition, "\n") {
			e.Line(strings.Replace(line, "$", name, 1))
		}
	})
}

func (e *emitter) endBlock() {
	e.CloseBrace()
	e.Line()
}

// globals writes the variables of a library or a program, and the constants of a stage.
func (e *emitter) globals() {
	for id := ir.GlobalID(1); int(id) < len(e.M.Globals); id++ {
		g := &e.M.Globals[id]
		switch e.Pos = g.Pos; {
		case isStatic(e.M, g):
			e.Write("static const ")
		case e.M.Entry.Stage != stage.None:
			continue
		case !g.IsInterface():
			e.Write("static ")
		}
		e.Write(e.variable(id))
		if g.Space == ir.Specialization {
			e.Write(" = ", e.macro(id))
			e.addSlot(id, "constant_id", g.ConstantID)
		} else if text.IsZeroAggregate(e.M, &e.F.Exprs[g.Init]) {
			e.Write(" = ZERO")
		} else if g.Init != 0 {
			e.Write(" = ")
			e.Initializer(g.Init)
		}
		e.Line(";")
	}
}

func (e *emitter) functions() {
	var order []ir.FuncID
	e.EachFunction(func(id ir.FuncID) { order = append(order, id) })
	isAuthored := func(id ir.FuncID) bool { return int(id) < e.authored }
	for _, id := range order {
		if !isAuthored(id) {
			e.Function(id)
		}
	}
	order = slices.DeleteFunc(order, func(id ir.FuncID) bool { return !isAuthored(id) })
	declared := make([]bool, len(e.M.Funcs))
	for _, id := range order {
		declared[id] = true
		f := e.M.Funcs[id]
		f.WalkExprs(func(at ir.ExprID) {
			if x := &f.Exprs[at]; x.Kind == ir.Call && isAuthored(x.Func()) && !declared[x.Imm] {
				declared[x.Imm] = true
				e.Gap()
				e.function(x.Func(), e.Prototype)
			}
		})
		if e.waiters[id] != nil {
			e.resumableFunction(id)
		} else {
			e.function(id, e.Function)
		}
	}
	e.current = 0
}

func (e *emitter) function(id ir.FuncID, write func(ir.FuncID)) {
	e.current = id
	write(id)
}

// Signature implements text.Dialect.
func (e *emitter) Signature(name string) {
	authored := e.F == e.M.Funcs[e.current]
	result := e.Type(e.F.Result)
	switch {
	case !authored:
		e.Write("static inline ")
	case e.F.Flags&(ir.Exported|ir.Test) == 0 || e.current == e.M.Entry.Func:
		e.Write("static ")
	}
	e.Write(result, " ", name, "(")
	if authored && e.takesSelf[e.current] {
		e.Write(e.invocationType, " *", e.self)
		e.Separate(e.F.Params)
	} else if e.F.Params == 0 {
		e.Write("void")
	}
	e.Parameters()
	e.Write(")")
}

// Declaration implements text.Dialect. A variable without a value starts as zero, as in the evaluator.
func (e *emitter) Declaration(l *ir.Local, name string, init ir.ExprID) {
	e.Write(e.Type(l.Type), " ")
	if l.Mode.ByReference() {
		e.Write("*")
	}
	e.Write(name)
	switch {
	case l.Mode != ir.Variable || init != 0:
	case l.Type.IsScalar():
		e.Write(" = 0")
	case l.Type == types.String:
		e.Write(` = ""`)
	default:
		e.Write(" = ZERO")
	}
}
