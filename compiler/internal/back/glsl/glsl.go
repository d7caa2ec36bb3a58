// Package glsl writes GLSL and ESSL, for OpenGL and for Vulkan.
//
// Each feature is asked for as it is printed. The target's version has it, or an
// extension is requested for it, or it is refused with the lowest version that would do.
package glsl

import (
	"strconv"

	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/layout"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

type emitter struct {
	text.Printer
	syntax text.Syntax
	// env is the target's dialect, with the extensions requested so far.
	env       intrinsic.Env
	requested []intrinsic.Extension
	layouts   *layout.Engine
	// floats is the default precision of an ESSL output.
	floats types.Precision

	constructors map[types.ID]string
	origins      map[ir.GlobalID]origin
	slots        []target.Slot
	called       string // see mayCall
	counters     counters
}

// origin is what the source called a global that lowering made or renamed.
type origin struct{ name, role string }

// Emit writes a module, which it changes, as GLSL or ESSL.
func Emit(m *ir.Module, o target.Options, diags *diag.List) target.Output {
	e := &emitter{env: intrinsic.Env{Version: o.Version, ES: o.Language == target.ESSL, Vulkan: o.Vulkan, Stage: m.Entry.Stage}}
	e.M, e.Options, e.Diags, e.layouts = m, o, diags, layout.New(&m.Types)
	errors := diags.ErrorCount()
	if e.lower(); diags.ErrorCount() > errors {
		return target.Output{}
	}
	e.describeSyntax()
	e.constructors = make(map[types.ID]string)
	e.Init(m, o, diags, &e.syntax, e)
	e.OnExtension = e.requireNamed
	e.floats = e.defaultPrecision()
	e.requireStage()
	e.spellBuiltins()
	e.shareBlockNames()
	declarations := e.Section(e.declarations)
	functions := e.Section(func() {
		e.EachFunction(func(id ir.FuncID) {
			if m.Funcs[id].Declares == 0 {
				e.Function(id)
			}
		})
	})
	code := text.Join(e.Section(e.preamble), declarations, e.Helpers, functions)
	return target.Output{Code: code, Entry: "main", Slots: e.slots, Files: e.Files}
}

func (e *emitter) describeSyntax() {
	e.syntax = text.Syntax{
		Language: intrinsic.GLSL, Version: e.env.Version,
		Reserved: e.isReserved, Overloads: true, Shadowing: true, OpenBlock: func(*ir.Global) bool { return true },
		Number: e.number, Splat: "$T($0)", Diagonal: true, LogicalXor: true, Lines: text.NumberedLines,
	}
	if e.env.ES {
		e.syntax.Language = intrinsic.ESSL
	} else if e.env.Version < 330 {
		e.syntax.Lines = text.EarlyLines
	}
	if e.env.Version == 140 { // all that it adds is inverse, which glslang lacks there
		e.syntax.Version = 130
	}
}

// since reports whether the target is at least the given version of GLSL or of ESSL. Zero means never.
func (e *emitter) since(desktop, es int) bool {
	if e.env.ES {
		desktop = es
	}
	return desktop != 0 && e.env.Version >= desktop
}

// isLegacy reports whether the target is from before in, out, switch and unsigned integers.
func (e *emitter) isLegacy() bool { return !e.since(130, 300) }

func (e *emitter) preamble() {
	e.Write("#version ")
	if e.Int(e.env.Version); e.since(0, 300) {
		e.Write(" es")
	}
	e.Line()
	e.Line(text.Marker)
	for _, extension := range e.requested {
		behavior := " : require"
		if extension == intrinsic.EXT_draw_buffers { // WebGL has it, but glslang would stop
			behavior = " : enable"
		}
		e.Line("#extension ", extension.String(), behavior)
	}
	e.pragmas()
	for n, path := range e.Files {
		// A path is the user's text: it must not end the comment, or continue it.
		if quoted := strconv.QuoteToASCII(path); quoted[1:len(quoted)-1] != path {
			path = quoted
		}
		e.Line("// file ", strconv.Itoa(n), ": ", path)
	}
	if e.env.ES {
		e.Gap()
		e.Line("precision ", e.floats.String(), " float;")
		e.Line("precision ", e.floats.String(), " int;")
	}
}
