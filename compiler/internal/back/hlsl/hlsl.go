// Package hlsl writes HLSL for shader models 5.0 to 6.8, in the part of the
// language that FXC and DXC read alike.
//
// A GLSL column is an HLSL row, so indexing and constructors carry over, and only
// products swap their operands. Inputs and outputs are static variables, which a
// generated main fills and collects around the author's entry point.
package hlsl

import (
	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Emit returns the HLSL of a module, which it changes.
func Emit(m *ir.Module, o target.Options, diags *diag.List) target.Output {
	e := &emitter{syntax: text.Syntax{
		Language: intrinsic.HLSL, Version: o.Version, Reserved: isReserved, Number: number, Lines: text.QuotedLines,
		OpenBlock: func(g *ir.Global) bool { return g.Space == ir.Uniform || g.Space == ir.PushConstant },
	}}
	e.M, e.Options, e.Diags = m, o, diags
	errors := diags.ErrorCount()
	if e.checkModule(); diags.ErrorCount() == errors {
		e.lower()
	}
	if diags.ErrorCount() != errors {
		return target.Output{}
	}
	e.Init(m, o, diags, &e.syntax, e)
	e.nameResources()
	e.nameEntry()
	e.findFunctionFacts()

	constants := e.Section(func() { e.variables(true) })
	functions := e.Section(func() {
		e.EachFunction(e.Function)
		e.entryPoint()
	})
	declarations := e.Section(func() {
		e.resources()
		e.variables(false)
		e.signatureStructs()
	})
	structs := e.Section(e.structs)
	return target.Output{Code: text.Join([]byte(text.Marker), constants, structs, e.Helpers, declarations, functions), Entry: "main", Slots: e.slots}
}

// An emitter is the text.Dialect of HLSL, with the state of one Emit.
type emitter struct {
	text.Printer
	syntax text.Syntax
	slots  []target.Slot

	resourceState
	entryState
	facts []funcFacts // by FuncID
	// clips spells discard as clip(-1). Where a loop reaches the keyword, FXC may fail
	// internally, or say that a function does not return a value on all paths.
	clips bool
	// counters are by the LocalID of function current: see isCounter.
	counters []bool
	current  *ir.Func
}

// needs reports whether the shader model is at least version, and otherwise refuses the feature.
func (e *emitter) needs(version int, feature string) bool {
	lowest := target.Target{Language: target.HLSL, Version: version}
	if e.Options.Version < version {
		e.Refuse(feature, lowest.String())
	}
	return e.Options.Version >= version
}

// isLegacy reports whether the output is for FXC rather than DXC.
func (e *emitter) isLegacy() bool { return e.Options.Version < 60 }

// lower rewrites the module into what HLSL can say.
func (e *emitter) lower() {
	m := e.M
	lower.RefuseAliasedInputs(m, e.Diags, "Direct3D")
	lower.ClipSpace(m, e.Options, e.Diags)
	lower.SplitHandleStructs(m, e.Diags)
	lower.GatherUniforms(m, e.Diags)
	e.specializeHandles()
	// No index changes from here on.
	e.stripNonUniform()
	lower.SubpassInputs(m, types.Texture)
	lower.DropLateDepth(m)
	lower.LeaveLoopsAfterDiscard(m, false)
	lower.InterpolateWholeVectors(m)
	e.addSampleID()
	e.leaves = lower.FlattenInterface(m, func(*ir.Global, types.ID) bool { return true })
	lower.UnpackCoordinates(m)
	e.samplers = lower.SplitSamplers(m)
	e.findComparisonSamplers()

	if !e.isLegacy() {
		// DXC can lose the initializer of a static struct or array that is later assigned as a whole.
		lower.InitializeAtEntry(m, func(g *ir.Global) bool { return g.Space == ir.Private && g.Written && g.Type.InTable() })
	}
	lower.AggregateEquality(m, nil)
	lower.ArrayResults(m, types.ID.IsArray)
	lower.ByteAddress(m, func(id ir.GlobalID) bool { return m.Globals[id].Space == ir.Storage }, e.Diags)
	e.layOutConstantBuffers()
	lowerResults(m)
	hoistStoredVectors(m)
	lower.Ternaries(m, func(f *ir.Func, id ir.ExprID) bool { return f.Type(id).InTable() })
	lower.CompoundAssignments(m, func(f *ir.Func, id ir.ExprID) bool { return f.Exprs[id].Op() == intrinsic.MatMul })
	lower.MatrixColumns(m, multipliesComponents)
	lower.Constructors(m, lacksConstructor)
	lower.Hoist(m, func(f *ir.Func, id ir.ExprID) bool { return f.Exprs[id].Kind == ir.Construct && f.Type(id).IsArray() })
	matchShiftSigns(m)
	if e.isLegacy() {
		lowerForFXC(m)
	}
	lower.Fallthrough(m)
	if e.isLegacy() {
		lower.SwitchContinues(m)
		scopeCounters(m)
	}
	closeBlocks(m)
	lower.LoopHeaders(m, lower.Headers{Comma: true})
}
