// Package wgsl writes a module as WGSL, for WebGPU.
//
// The output is core WGSL. It enables an extension only where the shader uses
// that feature, and refuses by name what WebGPU lacks.
package wgsl

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

type emitter struct {
	text.Printer
	*lowered

	// directives are the enable and diagnostic lines that the code needs.
	directives []string
	// structs lists the structs that were named, in that order. WGSL lets declarations come in any.
	structs []structUse
	entry   entry
	slots   []target.Slot
	nesting int
	// inlined counts the scalars of the constants that were spelled out at their uses.
	inlined int
	// imageUses says how the functions use each storage image.
	imageUses map[imageUse]bool
}

var syntax = text.Syntax{
	Language: intrinsic.WGSL,
	Reserved: isReserved, Shadowing: true,
	Number: suffix, Splat: "$T($0)",
	Pointers: true, StrictParens: true, AngleBrackets: true, Continuing: true, CaseLists: true,
}

func suffix(scalar types.ID) (before, after string) {
	switch scalar {
	case types.U32:
		return "", "u"
	case types.F16:
		return "", "h"
	}
	return "", ""
}

// Emit writes m, which it may change, and reports what WebGPU cannot express.
func Emit(m *ir.Module, o target.Options, diags *diag.List) target.Output {
	if text.RefuseOtherStages(m, o.Target, diags) {
		return target.Output{}
	}
	errors := diags.ErrorCount()
	e := &emitter{lowered: prepare(m, o, diags), imageUses: map[imageUse]bool{}}
	if diags.ErrorCount() > errors {
		return target.Output{}
	}
	e.Init(m, o, diags, &syntax, e)
	e.OnExtension = e.enable
	e.planEntry()
	functions := e.Section(func() { e.EachFunction(e.function) })
	globals := e.Section(e.globals)
	structs := e.Section(e.structDeclarations)
	directives := e.Section(func() {
		e.Line(text.Marker)
		slices.Sort(e.directives)
		for _, line := range slices.Backward(e.directives) {
			e.Line(line, ";")
		}
	})
	out := target.Output{Code: text.Join(directives, structs, globals, e.Helpers, functions), Slots: e.slots}
	if m.Entry.Func != 0 {
		out.Entry = e.Names.Func(m.Entry.Func)
	}
	return out
}

func (e *emitter) direct(line string) {
	if !slices.Contains(e.directives, line) {
		e.directives = append(e.directives, line)
	}
}

func (e *emitter) enable(extension string) {
	if extension == "subgroups" {
		e.direct("diagnostic(off, subgroup_uniformity)")
	}
	e.direct("enable " + extension)
}
