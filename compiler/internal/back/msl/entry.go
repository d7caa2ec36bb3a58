package msl

import (
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// An entry is what the entry point has besides the author's statements.
type entry struct {
	in, out, inType, outType       string
	inputs, outputs                []string // fields
	parameters, prologue, epilogue []string
	builtins                       map[string]string // the parameter that has each attribute
	hasPosition                    bool
	access                         []access // by GlobalID
}

// declareVariables decides where each variable lives, and writes the structs of the stage's inputs and outputs.
func (e *emitter) declareVariables() {
	m, n := e.M, &e.entry
	*n = entry{
		in: e.Names.Unique("in"), out: e.Names.Unique("out"), inType: e.Names.Unique("Inputs"), outType: e.Names.Unique("Outputs"),
		builtins: map[string]string{}, access: imageAccess(m),
	}
	e.passed = make([]passing, len(m.Globals))
	used := make([]bool, len(m.Globals))
	for _, globals := range e.reached {
		for _, id := range globals {
			used[id] = true
		}
	}
	for id := ir.GlobalID(1); int(id) < len(m.Globals); id++ {
		g := &m.Globals[id]
		switch e.Pos = g.Pos; {
		case int(id) < len(e.slots) && e.slots[id].table != noTable:
			e.resource(id, used[id])
		case g.Builtin == 0 && (g.Space == ir.Output || g.Space == ir.Input && used[id]):
			e.varying(id)
		case !used[id]:
		case g.Space == ir.Input:
			e.builtinInput(id)
		case g.Space == ir.Output:
			e.builtinOutput(id)
		case g.Space == ir.Shared:
			e.shared(id)
		default:
			e.private(id, "{}")
		}
	}
	if m.Entry.Stage == stage.Vertex && len(n.outputs) > 0 && !n.hasPosition {
		n.outputs = append(n.outputs, "float4 "+e.Names.Unique("position")+" [[position]]")
	}
	e.fields(n.inType, n.inputs)
	e.fields(n.outType, n.outputs)
}

func (e *emitter) fields(name string, fields []string) {
	if len(fields) == 0 {
		return
	}
	e.Gap()
	e.Write("struct ", name)
	e.OpenBrace()
	for _, field := range fields {
		e.Line(field, ";")
	}
	e.CloseBrace()
	e.Line(";")
}

func (e *emitter) private(id ir.GlobalID, value string) {
	t, name := e.Type(e.M.Globals[id].Type), e.Names.Global(id)
	e.entry.prologue = append(e.entry.prologue, t+" "+name+" = "+value+";")
	e.passed[id] = passing{"thread " + t + " &" + name, name}
}

func (e *emitter) shared(id ir.GlobalID) {
	g, name := &e.M.Globals[id], e.Names.Global(id)
	if e.M.Types.IsBlock(g.Type) {
		e.Refuse("shared blocks", "")
	}
	t := e.Type(g.Type)
	e.passed[id] = passing{"threadgroup " + t + " &" + name, name}
	if !e.M.Types.Contains(g.Type, types.ID.IsMatrix) {
		e.entry.prologue = append(e.entry.prologue, "threadgroup "+t+" "+name+";")
		return
	}
	// Before Metal 3 a matrix has no constructor in this address space.
	storage := e.Names.Unique(name + "_storage")
	e.entry.prologue = append(e.entry.prologue, "threadgroup float4 "+storage+"[(sizeof("+t+") + 15) / 16];",
		e.passed[id].parameter+" = *(threadgroup "+t+" *)"+storage+";")
}

// field makes a global a member of the stage's inputs or outputs.
func (e *emitter) field(id ir.GlobalID, attributes string) {
	n, g, name := &e.entry, &e.M.Globals[id], e.Names.Global(id)
	declaration := e.Type(g.Type) + " " + name + " [[" + attributes + "]]"
	if g.Space == ir.Input {
		n.inputs, e.passed[id] = append(n.inputs, declaration), passing{"thread " + n.inType + " &" + n.in, n.in}
	} else {
		n.outputs, e.passed[id] = append(n.outputs, declaration), passing{"thread " + n.outType + " &" + n.out, n.out}
	}
	e.Names.Rename(id, e.passed[id].name+"."+name)
}

func (e *emitter) varying(id ir.GlobalID) {
	g := &e.M.Globals[id]
	location, kind := strconv.Itoa(g.Location.Int()), "user"
	switch {
	case e.M.Entry.Stage == stage.Vertex && g.Space == ir.Input:
		kind = "attribute"
	case e.M.Entry.Stage == stage.Fragment && g.Space == ir.Output:
		kind = "color"
	case g.Component.Int() > 0:
		location = "locn" + location + "_" + strconv.Itoa(g.Component.Int())
	default:
		location = "locn" + location
	}
	attributes := kind + "(" + location + ")"
	switch {
	case kind != "user" && g.Component.Int() > 0:
		e.Refuse("a component on a vertex input or a fragment output", "")
	case g.Type.Bits() == 64 || g.Flags.Has(types.PerVertex|types.PerPrimitive):
		e.Refuse("inputs and outputs of 64 bits, or for each vertex or primitive", "")
	case g.Index.Int() > 0:
		attributes += ", index(1)"
	case kind == "user" && g.Space == ir.Input:
		attributes += interpolation(g)
	}
	e.report(id, "", e.Names.Global(id), kind, g.Location.Int())
	e.field(id, attributes)
}

func interpolation(g *ir.Global) string {
	where, perspective := "center", "_perspective"
	switch {
	case g.Flags.Has(types.Flat) || !g.Type.IsFloat():
		return ", flat"
	case g.Flags.Has(types.PerSample):
		where = "sample"
	case g.Flags.Has(types.Centroid):
		where = "centroid"
	case !g.Flags.Has(types.NoPerspective):
		return ""
	}
	if g.Flags.Has(types.NoPerspective) {
		perspective = "_no_perspective"
	}
	return ", " + where + perspective
}

// builtin returns the entry point's parameter that has an attribute. It adds one with the wanted name if there is none.
func (e *emitter) builtin(attribute, t, name string) string {
	n := &e.entry
	if n.builtins[attribute] == "" {
		if name == "" {
			name = e.Names.Unique(attribute)
		}
		n.builtins[attribute], n.parameters = name, append(n.parameters, t+" "+name+" [["+attribute+"]]")
	}
	return n.builtins[attribute]
}

func (e *emitter) builtinInput(id ir.GlobalID) {
	g, name := &e.M.Globals[id], e.Names.Global(id)
	b, t := g.BuiltinID(), e.Type(g.Type)
	attribute := b.Spelling(intrinsic.MSL)
	switch b {
	case intrinsic.PrimitiveID, intrinsic.BaryCoord:
		e.need(22, g.Name)
	case intrinsic.SampleMaskIn:
		if e.M.Entry.Modes.Has(ir.PostDepthCoverage) {
			e.need(23, "post_depth_coverage")
			attribute += ", post_depth_coverage"
		}
	case intrinsic.SubgroupSize, intrinsic.SubgroupInvocationID:
		if e.M.Entry.Stage == stage.Vertex {
			attribute = ""
		} else if e.M.Entry.Stage == stage.Fragment {
			e.need(22, g.Name)
		}
	}
	switch {
	case b == intrinsic.HelperInvocation:
		e.need(23, g.Name)
		e.private(id, "simd_is_helper_thread()")
	case b == intrinsic.SamplePosition:
		e.private(id, "get_sample_position("+e.builtin("sample_id", "uint", "")+")")
	case attribute == "" || b == intrinsic.ClipDistance:
		e.Refuse(g.Name, "")
	case b == intrinsic.InstanceID:
		e.private(id, "int("+e.builtin(attribute, "uint", "")+" - "+e.builtin("base_instance", "uint", "")+")")
	case b == intrinsic.SampleMaskIn:
		e.private(id, "{{int("+e.builtin(attribute, "uint", "")+")}}")
	case g.Type == types.I32:
		e.private(id, "int("+e.builtin(attribute, "uint", "")+")")
	case b == intrinsic.FragCoord && e.M.Entry.Modes.Has(ir.PixelCenterInteger):
		e.private(id, e.builtin(attribute, t, "")+" - float4(0.5f, 0.5f, 0.0f, 0.0f)")
	case e.entry.builtins[attribute] != "":
		e.private(id, e.entry.builtins[attribute])
	default:
		e.passed[id] = passing{t + " " + name, e.builtin(attribute, t, name)}
	}
}

func (e *emitter) builtinOutput(id ir.GlobalID) {
	n, g, name, modes := &e.entry, &e.M.Globals[id], e.Names.Global(id), e.M.Entry.Modes
	b := g.BuiltinID()
	attribute := b.Spelling(intrinsic.MSL)
	switch {
	case attribute == "":
		e.Refuse(g.Name, "")
	case b == intrinsic.FragDepth && modes.Has(ir.DepthGreater):
		e.field(id, "depth(greater)")
	case b == intrinsic.FragDepth && modes.Has(ir.DepthLess):
		e.field(id, "depth(less)")
	case b == intrinsic.Position:
		if n.hasPosition = true; g.Flags.Has(types.Invariant) {
			attribute += ", invariant"
		}
		e.field(id, attribute)
	case b == intrinsic.ClipDistance:
		e.private(id, "{}")
		length := e.Length(g.Type)
		n.outputs = append(n.outputs, "float "+name+" [["+attribute+"]] ["+length+"]")
		n.epilogue = append(n.epilogue, "for (int i = 0; i < "+length+"; i++) "+n.out+"."+name+"[i] = "+name+".at[i];")
	case g.Type.IsFloat():
		e.field(id, attribute)
	default:
		e.private(id, "{}")
		value := name
		if g.Type.IsArray() {
			value += ".at[0]"
		}
		n.outputs = append(n.outputs, "uint "+name+" [["+attribute+"]]")
		n.epilogue = append(n.epilogue, n.out+"."+name+" = uint("+value+");")
	}
}

func (e *emitter) entryFunction() {
	n, result, s := &e.entry, "void", e.M.Entry.Stage
	if len(n.outputs) > 0 {
		result, n.prologue = n.outType, append(n.prologue, n.outType+" "+n.out+" = {};")
	}
	if len(n.inputs) > 0 {
		n.parameters = append([]string{n.inType + " " + n.in + " [[stage_in]]"}, n.parameters...)
	}
	e.Gap()
	e.InFunction(e.current, func() {
		switch {
		case s == stage.Compute:
			e.Write("kernel ")
		case e.M.Entry.Modes.Has(lower.EarlyTests):
			e.Write("[[early_fragment_tests]] fragment ")
		case s != stage.None:
			e.Write(s.String(), " ")
		}
		e.Write(result, " ", e.Names.Func(e.current), "(")
		for i, parameter := range n.parameters {
			e.Line(strings.Repeat(",", min(i, 1)))
			e.Write("    ", parameter)
		}
		e.Write(")")
		e.OpenBrace()
		for _, line := range n.prologue {
			e.Line(line)
		}
		if e.Statements(e.F.Body); len(n.outputs) > 0 && !e.F.Jumps(e.F.Body) {
			e.leaveEntry()
		}
		e.CloseBrace()
		e.Line()
	})
}

func (e *emitter) leaveEntry() {
	for _, line := range e.entry.epilogue {
		e.Line(line)
	}
	if len(e.entry.outputs) == 0 {
		e.Line("return;")
	} else {
		e.Line("return ", e.entry.out, ";")
	}
}
