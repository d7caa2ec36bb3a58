package fdssl

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/fdssl"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// shaderState is the state of building a stage's main.
type shaderState struct {
	whole   parse.ID // the shader that the program names
	running parse.ID // the one of its composition that is being built
	part    int      // counts those, from one
	main    *ir.Func
	mark    ir.Mark // of main's block, which stays open until the next stage has taken what it needs

	inputs, outputs map[intern.ID]*variable
	declared        []*variable // the outputs, in order
	// offered holds the outermost lets of vertex shaders without a signature.
	offered  map[intern.ID]*variable
	previous *walker // the vertex stage, to the fragment stage
	depth    int     // of compositions
}

// pipeline builds a program's stages, of which one may be zero.
func (f *file) pipeline(vertex, fragment, end parse.ID) (modules []*ir.Module) {
	var stages []*walker
	errors := f.diags.ErrorCount()
	for _, n := range [...]parse.ID{vertex, fragment} {
		if n == 0 {
			continue
		}
		w := f.newWalker(stageOf(f.Nodes[n].Op), end)
		if len(stages) > 0 {
			w.previous = stages[0]
		}
		w.buildShader(n)
		stages = append(stages, w)
	}
	for _, w := range stages {
		w.main.Body = w.b.End(w.mark)
		w.size += len(w.main.Exprs)
		if w.finish(); f.diags.ErrorCount() == errors {
			w.warnIfSilent()
		}
		modules = append(modules, w.b.M)
	}
	return modules
}

func (w *walker) buildShader(n parse.ID) {
	w.whole, w.main = n, ir.NewFunc("main", types.Void)
	w.inputs, w.outputs, w.offered = map[intern.ID]*variable{}, map[intern.ID]*variable{}, map[intern.ID]*variable{}
	w.main.Pos, w.b.F, w.mark = w.Nodes[n].Pos, w.main, w.b.Begin()
	w.b.M.Entry.Func = w.b.M.AddFunc(w.main)
	w.run(n)
	w.leave(0)
	for _, v := range w.declared {
		switch name := w.Names.Text(v.name); {
		case v.isSet || v.global == 0:
		case v.wasSet:
			w.diags.Errorf(v.pos, "the output '%s' is not assigned on every path", name).Notef(0, "help: assign it in both branches, or before the 'if' or the 'for'")
		default:
			w.diags.Errorf(v.pos, "the output '%s' is never assigned", name).Notef(0, "help: write 'out %s ...'", name)
		}
	}
}

// result returns the name of the built-in output that a shader's final Vec4 sets.
func (w *walker) result() string {
	if w.stage == stage.Vertex {
		return positionName
	}
	return colourName
}

func (w *walker) warnIfSilent() {
	if w.globals[w.result()] == nil && (w.stage == stage.Vertex || len(w.declared) == 0) {
		w.diags.Warnf(w.main.Pos, "the %s shader '%s' never sets %s", w.stage, w.Text(w.whole), w.result())
	}
}

// A signature lists the inputs and outputs of a shader, or the union of those of a composition, as Typed nodes.
type signature struct{ inputs, outputs []parse.ID }

// run adds the code of a shader to main.
func (w *walker) run(n parse.ID) signature {
	node := &w.Nodes[n]
	if w.size += moduleCost / 8; w.tooLarge(node.Pos) || w.diags.Full() {
		return signature{}
	}
	body := w.unwrapped(node.C)
	if !w.isComposition(body, n) {
		return w.runBody(n)
	}
	if w.depth++; w.depth > limit.Nesting {
		w.diags.Errorf(node.Pos, "compositions are nested more than %d deep", limit.Nesting)
		return signature{}
	}
	errors := w.diags.ErrorCount()
	union := w.runComposition(body, n, signature{})
	if w.depth--; node.A != 0 && w.diags.ErrorCount() == errors {
		w.compare(n, "input", w.List(node.A), union.inputs, union.outputs)
		w.compare(n, "output", w.List(node.B), union.outputs, nil)
	}
	return union
}

// isComposition reports whether a shader's body is made of other shaders.
func (w *walker) isComposition(body, shader parse.ID) bool {
	named := func(n parse.ID) parse.ID {
		if node := &w.Nodes[n]; node.Kind == syntax.Name && w.values[node.Name] == 0 {
			return w.shaders[node.Name]
		}
		return 0
	}
	if other := named(body); other != 0 { // or else a varying that has a shader's name
		return other < shader && w.Nodes[other].Op == w.Nodes[shader].Op
	}
	for ; w.Nodes[body].Kind == syntax.Compose; body = w.Nodes[body].A {
		if named(w.Nodes[body].A) != 0 || named(w.Nodes[body].B) != 0 {
			return true
		}
	}
	return false
}

// runComposition runs the right side of each dot, and then the left.
func (w *walker) runComposition(n, composite parse.ID, union signature) signature {
	for ; w.Nodes[n].Kind == syntax.Compose; n = w.Nodes[n].A {
		union = w.runComposition(w.Nodes[n].B, composite, union)
	}
	if w.Nodes[n].Kind != syntax.Name {
		w.diags.Errorf(w.start(n), "a shader can be composed only with another shader")
		return union
	}
	shader := w.shader(n, w.Nodes[composite].Op, composite)
	if shader == 0 {
		return union
	}
	part := w.run(shader)
	for _, in := range part.inputs {
		if w.find(union.inputs, in) == 0 && w.find(union.outputs, in) == 0 {
			union.inputs = append(union.inputs, in)
		}
	}
	for _, out := range part.outputs {
		if w.find(union.outputs, out) == 0 {
			union.outputs = append(union.outputs, out)
		}
	}
	return union
}

// find returns the declaration in a list that has the name of n, or zero.
func (w *walker) find(list []parse.ID, n parse.ID) parse.ID {
	w.size += len(list) / 16
	if i := slices.IndexFunc(list, func(other parse.ID) bool { return w.Nodes[other].Name == w.Nodes[n].Name }); i >= 0 {
		return list[i]
	}
	return 0
}

// compare checks one side of a composition's written signature against that of its parts. It may also list the spare ones.
func (w *walker) compare(composite parse.ID, what string, written, actual, spare []parse.ID) {
	for _, n := range actual {
		if w.find(written, n) == 0 {
			w.diags.Errorf(w.Nodes[composite].Pos, "the signature of '%s' lacks the %s '%s'", w.Text(composite), what, w.Text(n)).
				Notef(w.Nodes[n].Pos, "one of its shaders declares it here")
		}
	}
	for _, n := range written {
		if other := max(w.find(actual, n), w.find(spare, n)); other == 0 {
			w.diags.Errorf(w.Nodes[n].Pos, "no shader of '%s' has the %s '%s'", w.Text(composite), what, w.Text(n))
		} else {
			w.sameType(n, w.typeNamed(w.Nodes[other].A), w.Nodes[other].Pos)
		}
	}
}

// sameType checks that a Typed node agrees with another declaration of its name.
func (w *walker) sameType(n parse.ID, other types.ID, at source.Pos) {
	if t := w.typeNamed(w.Nodes[n].A); t != other && t != types.Invalid && other != types.Invalid {
		w.diags.Errorf(w.Nodes[n].Pos, "'%s' has two types: here it is a '%s'", w.Text(n), w.name(t)).Notef(at, "and here a '%s'", w.name(other))
	}
}

func (w *walker) runBody(n parse.ID) (s signature) {
	node := &w.Nodes[n]
	w.running, w.b.Pos = n, node.Pos
	w.part++
	if node.A != 0 {
		s = signature{w.List(node.A), w.List(node.B)}
	}
	for _, in := range s.inputs {
		w.declareVarying(in, input)
	}
	for _, out := range s.outputs {
		w.declareVarying(out, output)
	}
	scope, colour := len(w.scope), types.Vector(types.F32, 4)
	value, last := w.statements(node.C, w.finalHint(node.C, colour)), w.last(node.C)
	switch t := w.b.F.Type(value); {
	case value == 0 || w.Nodes[last].Kind == syntax.Declare:
	case t == colour:
		v := w.global(w.result(), w.start(last))
		w.store(v, w.place(v), value)
	case node.A == 0:
		w.coerce(value, last, expectation{colour, 0, "the value of a shader is its position or its colour"})
	default:
		w.drop(value)
	}
	for _, shown := range w.scope[scope:] {
		if v := shown.variable; node.A == 0 && v.kind == letVariable {
			w.offered[v.name] = v
		}
	}
	return s
}

// finalHint returns the hint for a shader's body: colour, unless it ends in an if that only declares or assigns.
func (w *walker) finalHint(n parse.ID, colour types.ID) types.ID {
	switch node := &w.Nodes[w.last(n)]; node.Kind {
	case syntax.If:
		return min(w.finalHint(node.B, colour), w.finalHint(node.C, colour))
	case syntax.Declare, syntax.Assign, syntax.Block:
		return unused
	}
	return colour
}

// declareVarying declares an input or output of a signature. One that an earlier shader of the
// composition has too is the same variable, and an input may also be an earlier output.
func (w *walker) declareVarying(n parse.ID, kind variableKind) {
	node, name := &w.Nodes[n], w.Text(n)
	v := w.outputs[node.Name]
	if v == nil {
		v = w.inputs[node.Name]
	}
	switch {
	case v != nil && kind == output && v.kind == input:
		w.diags.Errorf(node.Pos, "'%s' cannot be both an input and an output of one stage", name).Notef(v.pos, "it is an input here")
	case v != nil && v.kind == kind && v.part == w.part:
		w.diags.Errorf(node.Pos, "'%s' is declared twice", name)
	case v != nil:
		w.sameType(n, w.b.M.Globals[v.global].Type, v.pos)
	case w.globals[name] != nil || slices.ContainsFunc(environment[:], func(p predeclared) bool { return p.name == name && p.kind != uniform }):
		w.diags.Errorf(node.Pos, "the name '%s' is that of a uniform or a built-in variable", name)
		return
	default:
		v = w.addVarying(node.Name, w.typeNamed(node.A), kind, node.Pos)
		if kind == input && w.previous != nil {
			w.supply(n, v)
		}
	}
	if w.visible[node.Name] != v { // it is new, or a local of an earlier shader hides it
		w.show(v)
	}
}

func (w *walker) addVarying(name intern.ID, t types.ID, kind variableKind, pos source.Pos) *variable {
	g := ir.Global{Name: w.Names.Text(name), Type: t, Space: ir.Input, Pos: pos}
	if kind == output {
		g.Space = ir.Output
	}
	interpolated, isColour := (kind == input) == (w.stage == stage.Fragment), kind == output && w.stage == stage.Fragment
	elem := t
	if t.IsArray() && interpolated {
		elem = w.b.M.Types.Array(t).Elem
	}
	if t != types.Invalid && (!elem.IsNumeric() || elem.IsBool() || isColour && (elem.IsMatrix() || elem.Bits() > 32)) {
		w.diags.Errorf(pos, "'%s' cannot be %s of a %s shader, as it is a '%s'", g.Name, kind, w.stage, w.name(t))
	}
	if interpolated && elem.Scalar() != types.F32 {
		g.Flags = types.Flat
	}
	v := w.addGlobal(kind, g)
	if v.part = w.part; kind == input {
		w.inputs[name] = v
	} else {
		w.outputs[name], w.declared = v, append(w.declared, v)
	}
	return v
}

// provide returns the type and place of a vertex stage's output. It makes one of a let that is on offer.
func (w *walker) provide(name intern.ID) (types.ID, source.Pos, bool) {
	v, let := w.outputs[name], w.offered[name]
	if v == nil && let != nil {
		value := w.place(let)
		v = w.addVarying(name, w.b.F.Type(value), output, let.pos)
		w.store(v, w.place(v), value)
	}
	if v == nil {
		return types.Invalid, 0, false
	}
	return w.b.M.Globals[v.global].Type, v.pos, true
}

// imported returns a varying's type, from the vertex stage, as this module names it.
func (w *walker) imported(t types.ID) types.ID {
	if t.IsArray() {
		array := w.previous.b.M.Types.Array(t)
		return w.arrayOf(w.imported(array.Elem), int(array.Len), w.b.Pos)
	}
	if t.InTable() {
		return types.Invalid // reported as no varying
	}
	return t
}

// supply checks that the vertex stage has a fragment shader's input.
func (w *walker) supply(n parse.ID, v *variable) {
	t, at, found := w.previous.provide(v.name)
	if found {
		w.sameType(n, w.imported(t), at)
		return
	}
	vertex := w.previous.whole
	m := w.diags.Errorf(v.pos, "the vertex shader '%s' does not supply '%s'", w.Text(vertex), w.Text(n))
	var supplied []string
	for _, out := range w.previous.declared {
		supplied = append(supplied, w.Names.Text(out.name))
	}
	m.Notef(w.Nodes[vertex].Pos, "it is not among the outputs of this shader").Suggest(w.Text(n), supplied)
}

// incoming declares on first use what a shader without a signature takes from the stage before it.
func (w *walker) incoming(n parse.ID) *variable {
	node := &w.Nodes[n]
	if w.current != nil || w.Nodes[w.running].A != 0 {
		return nil
	}
	if v := w.inputs[node.Name]; v != nil {
		return v
	}
	if w.stage == stage.Vertex && w.Text(n) == cubeVertex {
		return w.addVarying(node.Name, types.Vector(types.F32, 3), input, node.Pos)
	}
	if w.previous == nil {
		return nil
	}
	if t, _, found := w.previous.provide(node.Name); found {
		if t = w.imported(t); t.IsBool() {
			t = types.Invalid // reported at the other end
		}
		return w.addVarying(node.Name, t, input, node.Pos)
	}
	return nil
}

// explainMissing adds to the error for an undefined name what the vertex stage knows of it.
func (w *walker) explainMissing(m *diag.Message, name intern.ID) bool {
	if w.previous == nil {
		return false
	}
	if v := w.previous.outputs[name]; v != nil {
		m.Notef(v.pos, "the vertex shader supplies it").Notef(w.Nodes[w.running].Pos, "help: list it among this shader's inputs")
		return true
	}
	if w.Nodes[w.running].A == 0 {
		m.Notef(w.Nodes[w.previous.whole].Pos, "nor does this vertex shader supply it")
	}
	return false
}
