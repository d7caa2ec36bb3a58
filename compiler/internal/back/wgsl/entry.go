package wgsl

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// entry is the interface of the entry point. Inputs are its parameters, and are copied to private
// variables only for other functions: WebGPU can prove a parameter uniform, but never such a variable.
// Outputs are private variables that each return gathers.
type entry struct {
	inputs, outputs []port
	// result is the name of the struct of outputs, or empty.
	result       string
	used, copied []bool // by GlobalID
	// values spells each input, by GlobalID, once the entry point is being printed. That comes last.
	values []string
}

// A port is a parameter, or a member of the result.
type port struct {
	global           ir.GlobalID
	name, attributes string
	// t is the type that WGSL gives it, which for a built-in may differ from the global's.
	t types.ID
}

func (en *entry) isCopied(id ir.GlobalID) bool { return en.copied[id] }

func (e *emitter) planEntry() {
	m, en := e.M, &e.entry
	en.copied, en.values = make([]bool, len(m.Globals)), make([]string, len(m.Globals))
	en.used = make([]bool, len(m.Globals))
	for id, f := range m.Funcs[1:] {
		f.WalkExprs(func(i ir.ExprID) {
			if x := &f.Exprs[i]; x.Kind == ir.GlobalRef {
				en.used[x.Imm] = true
				en.copied[x.Imm] = en.copied[x.Imm] || ir.FuncID(id+1) != m.Entry.Func
			}
		})
	}
	hasPosition := false
	for id := ir.GlobalID(1); int(id) < len(m.Globals); id++ {
		g := &m.Globals[id]
		e.Pos = g.Pos
		switch {
		case g.Space == ir.Input && en.used[id]:
			p := e.port(id)
			if en.copied[id] {
				p.name = e.Names.Unique(p.name + "_in")
			}
			en.inputs = append(en.inputs, p)
		case g.Space == ir.Output && g.BuiltinID() == intrinsic.PointSize:
			e.RequireUnitPoints(id)
		case g.Space == ir.Output:
			hasPosition = hasPosition || g.BuiltinID() == intrinsic.Position
			en.outputs = append(en.outputs, e.port(id))
		}
	}
	if m.Entry.Stage == stage.Vertex && !hasPosition {
		en.outputs = append(en.outputs, port{0, "gl_Position", "@builtin(position) ", types.Vector(types.F32, 4)})
	}
	e.checkLocations(en.inputs)
	e.checkLocations(en.outputs)
	if len(en.outputs) > 0 {
		en.result = e.Names.Unique("Outputs")
	}
}

// checkLocations allows one variable in a location, and two only as the pair that dual-source blending takes.
func (e *emitter) checkLocations(ports []port) {
	type place struct{ location, index int }
	taken, dual := map[place]types.ID{}, false
	for _, p := range ports {
		if g := &e.M.Globals[p.global]; p.global != 0 && g.Builtin == 0 {
			at := place{g.Location.Int(), g.Index.Int()}
			if e.Pos = g.Pos; taken[at] != 0 || g.Component.Int() != 0 {
				e.Refuse("several variables in one location", "")
			}
			taken[at], dual = g.Type, dual || at.index != 0
		}
	}
	if first := taken[place{0, 0}]; dual && (len(taken) != 2 || first == 0 || first != taken[place{0, 1}]) {
		e.Refuse("dual-source blending with anything but two outputs of one type at location 0", "")
	}
}

func (e *emitter) port(id ir.GlobalID) port {
	g := &e.M.Globals[id]
	p := port{global: id, name: e.Names.Global(id), t: g.Type}
	if g.Builtin != 0 {
		e.builtinPort(g, &p)
		return p
	}
	p.attributes = "@location(" + strconv.Itoa(g.Location.Int()) + ") "
	e.slots = append(e.slots, target.Slot{Name: g.Name, Spelling: p.name, Kind: "location", Index: g.Location.Int()})
	switch {
	case g.Flags.Has(types.PerVertex | types.PerPrimitive):
		e.Refuse("per-vertex and per-primitive inputs", "")
	case (g.Space == ir.Input) == (e.M.Entry.Stage == stage.Fragment):
		p.attributes += interpolation(g)
	case slices.ContainsFunc(e.M.Globals, func(other ir.Global) bool { return other.Index.Int() != 0 }):
		e.enable("dual_source_blending")
		p.attributes += "@blend_src(" + strconv.Itoa(g.Index.Int()) + ") "
	}
	return p
}

func interpolation(g *ir.Global) string {
	kind, sampling := "perspective", ""
	if g.Flags.Has(types.NoPerspective) {
		kind = "linear"
	}
	switch {
	case g.Flags.Has(types.Flat) || g.Type.IsInteger():
		kind = "flat"
	case g.Flags.Has(types.PerSample):
		sampling = ", sample"
	case g.Flags.Has(types.Centroid):
		sampling = ", centroid"
	case kind == "perspective":
		return ""
	}
	return "@interpolate(" + kind + sampling + ") "
}

func (e *emitter) builtinPort(g *ir.Global, p *port) {
	name := g.BuiltinID().Spelling(intrinsic.WGSL)
	switch {
	case name == "" || name == "clip_distances" && g.Space == ir.Input:
		e.Refuse(g.Name, "")
	case name == "clip_distances" || name == "primitive_index":
		e.enable(name)
	case strings.Contains(name, "subgroup"):
		e.enable("subgroups")
	}
	p.attributes = "@builtin(" + name + ") "
	if g.Flags.Has(types.Invariant) && name == "position" {
		p.attributes += "@invariant "
	}
	if inner := e.M.Types.Innermost(g.Type); inner.IsSigned() { // the sample mask is an array of one
		p.t = inner.Unsigned()
	}
}

// converted spells the value of a port as the type of its global, or the reverse.
func (e *emitter) converted(p port, value string) string {
	switch g := &e.M.Globals[p.global]; {
	case p.global == 0:
		return e.Type(p.t) + "()"
	case g.Type == p.t:
		return value
	case g.Space == ir.Output:
		return e.Type(p.t) + "(" + value + "[0])"
	case g.Type.IsArray():
		return e.Type(g.Type) + "(i32(" + value + "))"
	default:
		return e.Type(g.Type) + "(" + value + ")"
	}
}

func (e *emitter) function(id ir.FuncID) {
	if id != e.M.Entry.Func {
		e.Function(id)
		return
	}
	e.Gap()
	e.InFunction(id, func() {
		e.entrySignature(e.Names.Func(id))
		e.OpenBrace()
		e.prologue()
		e.Statements(e.F.Body)
		if e.entry.result != "" && !e.F.Jumps(e.F.Body) {
			e.returnOutputs()
		}
		e.CloseBrace()
		e.Line()
	})
	e.Pos = e.M.Funcs[id].Pos
	if e.M.Entry.Modes.Has(lower.EarlyTests) && e.showsOrderOfTests() {
		e.Refuse("early fragment tests in a shader that discards, uses a sample mask, or writes a buffer or an image", "")
	}
}

func (e *emitter) entrySignature(name string) {
	en := &e.M.Entry
	if en.Modes.Has(ir.PixelCenterInteger) {
		e.Refuse("pixel_center_integer", "")
	}
	e.Write("@", en.Stage.String())
	if en.Stage == stage.Compute {
		e.workgroupSize()
	}
	e.Line()
	e.Write("fn ", name, "(")
	for _, p := range e.entry.inputs {
		e.Pos = e.M.Globals[p.global].Pos
		if len(e.entry.inputs) == 1 {
			e.Write(p.attributes, p.name, ": ", e.Type(p.t))
			break
		}
		e.Line()
		e.Write("    ", p.attributes, p.name, ": ", e.Type(p.t), ",")
	}
	if len(e.entry.inputs) > 1 {
		e.Line()
	}
	e.Write(")")
	if e.entry.result != "" {
		e.Write(" -> ", e.entry.result)
	}
}

// showsOrderOfTests reports whether it matters that WebGPU tests depth only after the fragment shader.
func (e *emitter) showsOrderOfTests() bool {
	for use := range e.imageUses {
		if use.op == intrinsic.ImageStore {
			return true
		}
	}
	shows := slices.ContainsFunc(e.M.Globals, func(g ir.Global) bool {
		return g.Written && (g.Space == ir.Storage || g.BuiltinID() == intrinsic.SampleMask) ||
			g.BuiltinID() == intrinsic.SampleMaskIn && e.M.Entry.Modes.Has(ir.PostDepthCoverage)
	})
	for _, f := range e.M.Funcs[1:] {
		shows = shows || slices.ContainsFunc(f.Stmts, func(s ir.Stmt) bool { return lower.Discards(f, &s) })
	}
	return shows
}

// workgroupSize writes the attribute, whose operands must all have one type.
func (e *emitter) workgroupSize() {
	e.Write(" @workgroup_size(")
	for axis, spec := range e.M.Entry.WorkgroupSpec {
		e.Separate(axis)
		if spec == 0 {
			e.Int(int(max(e.M.Entry.WorkgroupSize[axis], 1)))
		} else {
			e.Write("u32(", e.Names.Global(spec), ")")
		}
	}
	e.Write(")")
}

// prologue gives the globals the values that their declarations cannot.
func (e *emitter) prologue() {
	for _, p := range e.entry.inputs {
		value := e.converted(p, p.name)
		copied := e.entry.isCopied(p.global)
		if copied {
			e.Line(e.Names.Global(p.global), " = ", value, ";")
		}
		if !copied || e.M.Entry.Stage == stage.Compute {
			e.entry.values[p.global] = value
		}
	}
	for id := ir.GlobalID(1); int(id) < len(e.M.Globals); id++ {
		if g := &e.M.Globals[id]; g.Space == ir.Private && !e.isFinite(g) {
			e.Write(e.Names.Global(id), " = ")
			e.initialValue(g, text.Lowest)
			e.Line(";")
		}
	}
}

func (e *emitter) returnOutputs() {
	e.Write("return ", e.entry.result, "(")
	for i, p := range e.entry.outputs {
		e.Separate(i)
		e.Write(e.converted(p, e.Names.Global(p.global)))
	}
	e.Line(");")
}

func (e *emitter) outputStruct() {
	if e.entry.result == "" {
		return
	}
	e.Gap()
	e.Write("struct ", e.entry.result)
	e.OpenBrace()
	for _, p := range e.entry.outputs {
		e.Line(p.attributes, p.name, ": ", e.Type(p.t), ",")
	}
	e.CloseBrace()
	e.Line()
}
