package buildlang

import (
	"cmp"
	"strconv"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// An entry builds the main that passes a stage's inputs to its function, and the result to its outputs.
type entry struct {
	*lowerer
	function *item
	location int // the next one
	buffers  int
	push     ir.GlobalID
}

func (l *lowerer) entryPoint(f *item) {
	e := entry{lowerer: l, function: f}
	l.b.M.Entry.Func = l.wrapper(f, func() {
		var arguments []ir.ExprID
		for i := range f.params {
			l.b.Pos = l.Nodes[f.params[i].node].Pos
			arguments = append(arguments, e.parameter(&f.params[i], i))
		}
		if l.b.Pos = f.pos; l.failed() {
			return
		}
		arguments, shapes := l.byReference(f, arguments)
		e.result(l.invoke(l.instanceOf(f, shapes, nil), arguments))
	})
	l.drain()
	switch size := &l.b.M.Entry.WorkgroupSize; {
	case f.stage != stage.Compute:
	case f.group[0] != 0:
		*size = f.group
	case l.readsRows:
		*size = [3]uint32{16, 16, 1}
	default:
		*size = [3]uint32{64, 1, 1}
	}
}

func (e *entry) parameter(p *param, index int) ir.ExprID {
	name, t := cmp.Or(p.name, "input"+strconv.Itoa(index)), e.irType(p.t)
	switch {
	case e.holds(p.t, func(t ty) bool { return t == str }):
		e.diags.Errorf(e.b.Pos, "the host cannot pass text to a shader")
	case p.isSlice:
		return e.buffer(p, name)
	case p.mutable:
		e.diags.Errorf(e.b.Pos, "an entry point can change only slices: return the value, or take '&mut [%s]'", e.name(p.t))
	case t.IsOpaque():
		return e.b.Global(e.b.M.AddGlobal(ir.Global{Name: e.interfaceName(name, "in_"), Type: t, Space: ir.Uniform, Pos: e.b.Pos}))
	case e.stage == stage.Compute && inputNamed(name) < 0:
		return e.pushConstant(name, t)
	default:
		return e.varyingInput(name, p.t, p.node, true)
	}
	return 0
}

func (e *entry) buffer(p *param, name string) ir.ExprID {
	data := types.Member{Name: "data", Type: e.irType(p.t), Pos: e.b.Pos}
	if !p.mutable {
		data.Flags = types.ReadOnly
	}
	g := ir.Global{Name: e.interfaceName(name, "in_"), Space: ir.Storage, Pos: e.b.Pos}
	block := types.Struct{Name: e.interfaceName(g.Name+"_buffer", ""), Members: []types.Member{data}, Block: true, Packing: types.Std430, Pos: g.Pos}
	g.Type, g.Flags, g.Set, g.Binding = e.b.M.Types.NewStruct(block), data.Flags, types.Num(0), types.Num(e.buffers)
	e.buffers++
	return e.placeOf(wholeGlobal{e.b.M.AddGlobal(g), true})
}

func (e *entry) pushConstant(name string, t types.ID) ir.ExprID {
	table := &e.b.M.Types
	if e.push == 0 {
		block := table.NewStruct(types.Struct{Name: e.interfaceName("Parameters", "Kernel"), Block: true, Packing: types.Std430, Pos: e.b.Pos})
		e.push = e.b.M.AddGlobal(ir.Global{Type: block, Space: ir.PushConstant, Pos: e.b.Pos})
	}
	block := table.Struct(e.b.M.Globals[e.push].Type)
	block.Members = append(block.Members, types.Member{Name: e.interfaceName(name, "in_"), Type: t, Pos: e.b.Pos})
	return e.b.Member(e.b.Global(e.push), len(block.Members)-1)
}

// builtinInput returns the built-in variable that a parameter's or field's name asks for, or nil.
func (e *entry) builtinInput(name string, t ty, isParam bool) *input {
	switch {
	case e.stage == stage.Vertex && (name == "vertex_id" || name == "vertex_index"):
		name = "gl_VertexIndex"
	case e.stage == stage.Vertex && (name == "instance_id" || name == "instance_index"):
		name = "gl_InstanceIndex"
	case e.stage == stage.Fragment && name == "position" && t == vec(4) && !isParam:
		name = "gl_FragCoord" // so that the vertex stage's result can be passed whole
	}
	if i := inputNamed(name); i >= 0 {
		return &inputs[i]
	}
	return nil
}

// varyingInput returns the value of a parameter. A struct or tuple has an input for each field.
func (e *entry) varyingInput(name string, t ty, node parse.ID, isParam bool) ir.ExprID {
	if in := e.builtinInput(name, t, isParam); in != nil {
		if t != in.typ() && !sameClass(t, in.typ()) {
			e.diags.Errorf(e.b.Pos, "'%s' is built in, and has the type '%s', not '%s'", name, e.name(in.typ()), e.name(t))
			return e.b.Zero(e.irType(t))
		}
		return e.b.Convert(e.irType(t), e.input(in))
	}
	if record := e.of(t); (record.form == structForm || record.form == tupleForm) && len(record.fields) > 0 {
		var parts []ir.ExprID
		e.startAt(node)
		for _, f := range record.fields {
			parts = append(parts, e.varyingInput(fieldName(name, f), f.t, f.node, false))
		}
		return e.b.Construct(e.irType(t), parts...)
	}
	return e.varying(e.interfaceName(name, "in_"), t, node, ir.Input)
}

func fieldName(whole string, f field) string {
	if f.name[0] <= '9' {
		return whole + f.name
	}
	return f.name
}

// startAt moves to the location that a field or parameter names, if it names one.
func (e *entry) startAt(node parse.ID) {
	if location := types.Number(e.facts[node].ref); node != 0 && location.IsSet() {
		e.location = location.Int()
	}
}

// varying adds an input or output at the next location.
func (e *entry) varying(name string, t ty, node parse.ID, space ir.Space) ir.ExprID {
	g := ir.Global{Name: name, Type: e.irType(t), Space: space, Pos: cmp.Or(e.Nodes[node].Pos, e.b.Pos)}
	elem := g.Type
	interpolated := (space == ir.Input) == (e.stage == stage.Fragment)
	if interpolated && elem.IsArray() {
		elem = e.b.M.Types.Array(elem).Elem
	}
	isColour := space == ir.Output && e.stage == stage.Fragment
	if !elem.IsNumeric() || elem.IsBool() || elem.Bits() != 32 || elem.IsMatrix() && isColour || t == str {
		e.diags.Errorf(g.Pos, "a %s shader cannot have an %sput of type '%s'", e.stage, space, e.name(t)).
			Notef(0, "help: stages pass floats, 32-bit integers and their vectors")
	}
	if interpolated && (elem.IsInteger() || node != 0 && e.facts[node].operand != 0) {
		g.Flags = types.Flat
	}
	e.startAt(node)
	g.Location = types.Num(e.location)
	e.location += e.b.M.Types.Elements(g.Type) * elem.Columns()
	return e.b.Global(e.b.M.AddGlobal(g))
}

func (e *entry) result(value ir.ExprID) {
	f := e.function
	switch e.location = 0; {
	case f.t == unit:
		e.b.Eval(value)
	case e.stage == stage.Compute:
		e.diags.Errorf(f.pos, "a compute shader returns nothing: write its results to a '&mut [T]'")
	case e.stage == stage.Vertex && f.t == vec(4):
		e.output("position", f.t, 0, value)
	case e.stage == stage.Vertex:
		e.output("value", f.t, 0, value)
	default:
		e.output("color", f.t, 0, value)
	}
	if e.stage == stage.Vertex && e.builtins[intrinsic.Position] == 0 && !e.failed() {
		e.diags.Warnf(f.pos, "the vertex shader '%s' sets no position", f.name).Notef(0, "help: return a 'vec4', or a struct with 'position: vec4'")
	}
}

// output stores a result. A struct or tuple has an output for each field.
func (e *entry) output(name string, t ty, node parse.ID, value ir.ExprID) {
	switch record := e.of(t); {
	case e.stage == stage.Vertex && name == "position" && t == vec(4) && e.builtins[intrinsic.Position] == 0:
		e.b.Store(e.b.Global(e.builtin(intrinsic.Position, "gl_Position", e.irType(t), ir.Output)), value)
	case e.stage == stage.Vertex && name == "gl_PointSize" && t.isFloat():
		e.b.Store(e.b.Global(e.builtin(intrinsic.PointSize, name, types.F32, ir.Output)), value)
	case e.stage == stage.Fragment && name == "gl_FragDepth" && t.isFloat():
		e.b.Store(e.b.Global(e.builtin(intrinsic.FragDepth, name, types.F32, ir.Output)), value)
	case record.form == structForm || record.form == tupleForm:
		if e.startAt(node); !e.b.F.Exprs[value].IsPlace() {
			value = e.b.Local(e.b.Let("result", value))
		}
		for i, f := range record.fields {
			part := fieldName(name, f)
			if part == "value0" && f.t == vec(4) { // a vertex shader's tuple starts with the position
				part = "position"
			}
			e.output(part, f.t, f.node, e.b.Member(e.b.Copy(value), i))
		}
	default:
		e.b.Store(e.varying(e.interfaceName(name, "out_"), t, node, ir.Output), value)
	}
}
