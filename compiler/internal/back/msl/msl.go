// Package msl writes the Metal Shading Language, version 2.1 and later.
//
// Metal has no global variables but constants. So the entry point declares the others or
// takes them as arguments, and each function takes those that it reaches after its own parameters.
package msl

import (
	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/pass"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

type emitter struct {
	text.Printer
	shapes  shapes
	slots   []slot // by GlobalID
	reached [][]ir.GlobalID
	current ir.FuncID
	// passed says, by GlobalID, how functions hand a global on.
	passed   []passing
	entry    entry
	reported []target.Slot
}

// A passing is a parameter, and the name that is its argument. Inputs share one, and so do outputs.
type passing struct{ parameter, name string }

// Emit writes a module as Metal. It changes the module.
func Emit(m *ir.Module, o target.Options, diags *diag.List) target.Output {
	if text.RefuseOtherStages(m, o.Target, diags) {
		return target.Output{}
	}
	e := &emitter{}
	if e.lower(m, o, diags); diags.HasErrors() {
		return target.Output{}
	}
	e.Init(m, o, diags, &text.Syntax{
		Language: intrinsic.MSL, Version: o.Version, Reserved: reservedIn(m), Number: number,
		Splat: "$T($0)", Diagonal: true, StrictParens: true, Lines: text.QuotedLines,
	}, e)
	specialization := e.Section(func() { e.constants(true) })
	constants := e.Section(func() { e.constants(false) })
	interfaces := e.Section(e.declareVariables)
	functions := e.Section(func() { e.EachFunction(e.function) })
	const header = text.Marker + "\n#include <metal_stdlib>\nusing namespace metal;"
	out := target.Output{Code: text.Join([]byte(header), specialization, e.Helpers, constants, interfaces, functions), Slots: e.reported}
	if m.Entry.Func != 0 {
		out.Entry = e.Names.Func(m.Entry.Func)
	}
	return out
}

func (e *emitter) lower(m *ir.Module, o target.Options, diags *diag.List) {
	// These may renumber the module.
	lower.ClipSpace(m, o, diags)
	lower.SplitHandleStructs(m, diags)
	lower.GatherUniforms(m, diags)
	lower.SpecializeHandles(m, diags, func(t types.ID) bool { return t.IsImage() && t.Image().Class == types.StorageImage })
	lower.DepthTextures(m, diags)
	initializeAtEntry(m)
	pass.Normalize(m)

	lower.ConstantComponents(m)
	dropFences(m)
	lower.UnpackCoordinates(m)
	lower.SubpassInputs(m, types.Texture)
	lower.ShareCoordinates(m, repeatsCoordinate)
	samplers := lower.SplitSamplers(m)
	lower.LocateColors(m)
	lower.DropLateDepth(m)
	lower.LeaveLoopsAfterDiscard(m, true)
	lower.FlattenInterface(m, func(*ir.Global, types.ID) bool { return true })
	gatherVariables(m, ir.Private, "Globals")
	gatherVariables(m, ir.Shared, "Threadgroup")
	e.shapes = shapeBuffers(m, o, diags)
	e.slots = assignSlots(m, samplers)

	lower.AggregateEquality(m, nil)
	lower.ResultOperands(m, func(f *ir.Func, id ir.ExprID) bool { return f.Exprs[id].Kind != ir.LocalRef })
	lower.MatrixColumns(m, lower.UnlessSumOrScaling)
	lower.Constructors(m, func(f *ir.Func, id ir.ExprID) bool {
		return f.Type(id).IsMatrix() && (len(f.Args(id)) > 1 || !f.Type(f.Arg(id, 0)).IsScalar())
	})
	lower.SwizzleStores(m, func(f *ir.Func, id ir.ExprID) bool { return e.shapes.isPacked(f, f.Arg(id, 0)) })
	isSafe := lower.SafeSteps()
	lower.CompoundAssignments(m, func(f *ir.Func, id ir.ExprID) bool { return e.lacksCompoundForm(f, id) && !isSafe(f, id) })
	lower.LoopHeaders(m, lower.Headers{Comma: true})
	e.reached = globalsReached(m)
	for _, f := range append([]*ir.Func{m.Init}, m.Funcs[1:]...) {
		for i := range f.Exprs {
			if x := &f.Exprs[i]; text.IsZeroAggregate(m, x) {
				x.Kind = ir.Construct // of no parts, which is {}
			}
		}
	}
}

// initializeAtEntry moves initial values into the entry point. Constants that hold matrices
// become variables too: at program scope they would need constructors, which Metal does not run.
func initializeAtEntry(m *ir.Module) {
	lower.InitializeAtEntry(m, func(g *ir.Global) bool {
		return g.Space == ir.Private || g.Space == ir.Constant && m.Types.Contains(g.Type, types.ID.IsMatrix)
	})
}

func (e *emitter) lacksCompoundForm(f *ir.Func, id ir.ExprID) bool {
	x := &f.Exprs[id]
	op := x.Op()
	return op == intrinsic.MatMul || x.Type.IsMatrix() || wraps(op, x.Type) || isPromoted(x.Type) || x.Type.IsVector() && (isShift(op) || x.Kind == ir.IncDec) ||
		op == intrinsic.Rem && x.Type.IsFloat() || e.shapes.isPacked(f, f.Arg(id, 0))
}

// constants writes those that array types may need, or else the rest.
func (e *emitter) constants(early bool) {
	lengths := lower.ArrayLengthConstants(e.M)
	for id := ir.GlobalID(1); int(id) < len(e.M.Globals); id++ {
		g, name := &e.M.Globals[id], e.Names.Global(id)
		if e.Pos = g.Pos; g.Space != ir.Constant && g.Space != ir.Specialization || early == g.Type.InTable() {
			continue
		}
		declaration := "constant " + e.Type(g.Type) + " "
		switch index := g.ConstantID.Int(); {
		case g.Space == ir.Constant:
			e.Write(declaration, name, " = ")
		case lengths[id]: // a function constant cannot size an array
			macro := e.SpecializationMacro(g)
			e.Line(declaration, name, " = ", macro, ";")
			e.report(id, "", macro, "macro", -1)
			continue
		default:
			given := e.Names.Unique(name + "_given")
			e.Line(declaration, given, " ", attribute("function_constant", index), ";")
			e.Write(declaration, name, " = is_function_constant_defined(", given, ") ? ", given, " : ")
			e.report(id, "", given, "function_constant", index)
		}
		e.Initializer(g.Init)
		e.Line(";")
	}
}

func (e *emitter) report(id ir.GlobalID, role, spelling, kind string, index int) {
	e.reported = append(e.reported, target.Slot{Name: e.M.InterfaceName(&e.M.Globals[id]), Role: role, Spelling: spelling, Kind: kind, Index: index})
}

func (e *emitter) function(id ir.FuncID) {
	if e.current = id; id == e.M.Entry.Func {
		e.entryFunction()
	} else {
		e.Function(id)
	}
}

// eachPassed visits what a function takes after its own parameters, with its place in the list.
func (e *emitter) eachPassed(id ir.FuncID, visit func(i int, p passing)) {
	i, inputs, outputs := e.M.Funcs[id].Params, false, false
	for _, global := range e.reached[id] {
		p := e.passed[global]
		if p.name == e.entry.in && inputs || p.name == e.entry.out && outputs {
			continue
		}
		inputs, outputs = inputs || p.name == e.entry.in, outputs || p.name == e.entry.out
		visit(i, p)
		i++
	}
}

// Signature implements text.Dialect.
func (e *emitter) Signature(name string) {
	if e.F.Flags&ir.Exported == 0 {
		e.Write("static ")
	}
	e.Write(e.Type(e.F.Result), " ", name, "(")
	if e.Parameters(); e.F == e.M.Funcs[e.current] {
		e.eachPassed(e.current, func(i int, p passing) {
			e.Separate(i)
			e.Write(p.parameter)
		})
	}
	e.Write(")")
}

// Declaration implements text.Dialect.
func (e *emitter) Declaration(l *ir.Local, name string, _ ir.ExprID) {
	if l.Mode.ByReference() {
		e.Write("thread ", e.Type(l.Type), " &", name)
	} else {
		e.Write(e.Type(l.Type), " ", name)
	}
}

// Statement implements text.Dialect.
func (e *emitter) Statement(id ir.StmtID) bool {
	s := &e.F.Stmts[id]
	discards := s.Kind == ir.Discard || s.Kind == ir.TerminateInvocation
	if discards {
		e.Line("discard_fragment();") // which need not end the function
	}
	switch {
	case e.current == e.M.Entry.Func && s.Kind.IsJump() && (discards || s.Kind == ir.Return || s.Kind == ir.Unreachable):
		e.leaveEntry()
	case discards && e.F.Result == types.Void:
		e.Line("return;")
	case discards:
		e.Line("return {};")
	default:
		return false
	}
	return true
}
