package hlsl

import (
	"cmp"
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

type entryState struct {
	leaves          []lower.Leaf
	inputs, outputs []element
	// setup holds the statements of main that compute built-in variables after the inputs are copied.
	setup      []string
	parameters []parameter
	// disguisesInputs is the answer of mayIndexInputs.
	disguisesInputs bool
	sampleID        ir.GlobalID
	// Names of the signature structs, of main's variables, and of the function that fills the outputs.
	inputType, outputType, input, output, stream, collect string
}

// An element is one member of the input or the output signature.
type element struct {
	rank, location int    // elements are sorted by these
	modifiers      string // each with a space after it
	typeName, name string
	width          int // in components
	semantic       string
	// copies are the statements that move it to or from its variable. In them, @ stands
	// for the member and # for the index of a geometry shader's vertex.
	copies []string
	// perPrimitive marks an input of a geometry shader that is a parameter of its own.
	perPrimitive bool
}

// Direct3D matches stages by position as well as by semantic, so a stage's inputs must be
// the first outputs of the one before. Elements are therefore listed in the order of these ranks.
const (
	rankPosition = iota
	rankVarying
	rankPassedOn // a system value that the next stage may read
	rankUnmatched
	rankGenerated // a system value that comes from no stage
)

// nameEntry gives main to the generated entry point, and lists its signatures.
func (e *emitter) nameEntry() {
	m := e.M
	if m.Entry.Func == 0 {
		return
	}
	e.Names.RenameFunc(m.Entry.Func, e.Names.Unique(m.Entry.Stage.Suffix()+"_main"))
	e.inputType, e.outputType = e.Names.Unique("StageInput"), e.Names.Unique("StageOutput")
	e.input, e.output = e.Names.Unique("stage_input"), e.Names.Unique("stage_output")
	e.stream, e.collect = e.Names.Unique("stage_stream"), e.Names.Unique("collect_outputs")
	e.disguisesInputs = e.mayIndexInputs()
	for id := ir.GlobalID(1); int(id) < len(m.Globals); id++ {
		switch g := &m.Globals[id]; {
		case m.IsBuiltin(g):
			e.Pos = g.Pos
			e.addBuiltin(id, g)
		case g.Space == ir.Input || g.Space == ir.Output:
			e.Pos = g.Pos
			e.addVarying(id, g)
		}
	}
	e.addPosition()
	for _, list := range [][]element{e.inputs, e.outputs} {
		slices.SortStableFunc(list, func(a, b element) int { return cmp.Or(a.rank-b.rank, a.location-b.location) })
	}
	e.Pos = m.Funcs[m.Entry.Func].Pos
	e.checkSignature(e.inputs, 1)
	e.checkSignature(e.outputs, int(m.Entry.Vertices))
}

func (e *emitter) add(space ir.Space, el element) {
	if space == ir.Input {
		e.inputs = append(e.inputs, el)
	} else {
		e.outputs = append(e.outputs, el)
	}
}

// copied returns the statement that moves a whole element to or from a variable.
func copied(space ir.Space, variable string) []string {
	if space == ir.Input {
		return []string{variable + " = @;"}
	}
	return []string{"@ = " + variable + ";"}
}

func (e *emitter) addVarying(id ir.GlobalID, g *ir.Global) {
	m, name := e.M, e.Names.Global(id)
	t, variable := g.Type, name
	if m.IsArrayed(g) {
		t, variable = m.Types.Array(t).Elem, name+"[#]"
	}
	el := element{rank: rankVarying, location: 4*g.Location.Int() + g.Component.Int(), typeName: e.Type(t), width: t.Rows(), name: name, copies: copied(g.Space, variable)}
	semantic, index := "TEXCOORD", g.Location.Int()
	isTarget := g.Space == ir.Output && m.Entry.Stage == stage.Fragment
	isAttribute := g.Space == ir.Input && m.Entry.Stage == stage.Vertex
	switch {
	case t.Bits() == 64:
		e.Refuse("64-bit inputs and outputs", "")
	case g.Flags.Has(types.PerVertex):
		e.needs(61, "per-vertex inputs")
		el.modifiers, el.copies = "nointerpolation ", nil
		for _, vertex := range [...]string{"0", "1", "2"} {
			el.copies = append(el.copies, name+"["+vertex+"] = GetAttributeAtVertex(@, "+vertex+");")
		}
	case g.Component.Int() != 0 && (isTarget || isAttribute):
		e.Refuse("a component qualifier on a vertex attribute or a colour output", "")
	case isTarget:
		semantic, index = "SV_Target", index+g.Index.Int()
	case g.Stream.Int() != 0:
		e.Refuse("several vertex streams", "")
	case !isAttribute:
		if el.modifiers = interpolation(g.Flags, t); e.disguisesInputs && g.Space == ir.Input {
			el.copies = []string{variable + " = " + disguised(t, "@") + ";"}
		}
	}
	if g.Component.Int() != 0 {
		semantic += "_" + "XYZW"[g.Component.Int():][:1]
	}
	if g.Flags.Has(types.Unmatched) {
		el.rank = rankUnmatched
	}
	el.semantic = semantic + strconv.Itoa(index)
	if g.Space == ir.Output || g.Read || !g.Flags.Has(types.Unmatched) {
		e.add(g.Space, el)
	}
	slot := target.Slot{Name: g.Name, Spelling: name, Kind: semantic, Index: index}
	if i := slices.IndexFunc(e.leaves, func(leaf lower.Leaf) bool { return leaf.Global == id }); i >= 0 {
		slot.Name, slot.Role = e.leaves[i].Source, e.leaves[i].Path
	}
	e.slots = append(e.slots, slot)
}

func interpolation(flags types.Flags, t types.ID) string {
	if flags.Has(types.Flat) || !t.IsFloat() {
		return "nointerpolation "
	}
	modifiers := ""
	if flags.Has(types.NoPerspective) {
		modifiers = "noperspective "
	}
	if flags.Has(types.PerSample) {
		return modifiers + "sample "
	} else if flags.Has(types.Centroid) {
		return modifiers + "centroid "
	}
	return modifiers
}

// addPosition declares SV_Position wherever the stages pass it, used or not, so that what follows lines up.
func (e *emitter) addPosition() {
	lacks := func(list []element) bool {
		return !slices.ContainsFunc(list, func(el element) bool { return el.rank == rankPosition })
	}
	position := element{typeName: "float4", width: 4, name: "gl_Position", semantic: "SV_Position"}
	s := e.M.Entry.Stage
	if (s == stage.Geometry || s == stage.Fragment && len(e.inputs) > 0) && lacks(e.inputs) {
		e.add(ir.Input, position)
	}
	if (s == stage.Vertex || s == stage.Geometry) && lacks(e.outputs) {
		position.copies = []string{"@ = (float4)0;"}
		e.add(ir.Output, position)
	}
}

func (e *emitter) declareElement(el *element) {
	e.Write(el.modifiers, el.typeName, " ", el.name, " : ", el.semantic)
}

func (e *emitter) signatureStruct(name string, elements []element) {
	if len(elements) == 0 {
		return
	}
	e.Gap()
	e.Write("struct ", name)
	e.OpenBrace()
	for i := range elements {
		if !elements[i].perPrimitive {
			e.declareElement(&elements[i])
			e.Line(";")
		}
	}
	e.CloseBrace()
	e.Line(";")
}

func (e *emitter) signatureStructs() {
	e.signatureStruct(e.inputType, e.inputs)
	e.signatureStruct(e.outputType, e.outputs)
	if e.M.Entry.Stage == stage.Geometry {
		e.Gap()
		e.Write(e.outputType, " ", e.collect, "()")
		e.OpenBrace()
		e.returnOutputs()
		e.CloseBrace()
		e.Line()
	}
}

func (e *emitter) copyElement(el *element, member string) {
	for _, statement := range el.copies {
		e.Line(strings.ReplaceAll(strings.ReplaceAll(statement, "@", member), "#", vertexIndex))
	}
}

// vertexIndex is the counter of the loop in which a geometry shader's main copies its inputs.
const vertexIndex = "gl_Vertex"

func (e *emitter) returnOutputs() {
	e.Line(e.outputType, " ", e.output, ";")
	for i := range e.outputs {
		e.copyElement(&e.outputs[i], e.output+"."+e.outputs[i].name)
	}
	e.Line("return ", e.output, ";")
}

func (e *emitter) entryPoint() {
	entry := &e.M.Entry
	if entry.Func == 0 {
		return
	}
	e.Gap()
	e.Pos = e.M.Funcs[entry.Func].Pos
	e.entryAttributes()
	if entry.Stage == stage.Geometry {
		e.geometryMain()
		return
	}
	result := "void"
	if len(e.outputs) > 0 {
		result = e.outputType
	}
	if e.Write(result, " main("); len(e.inputs) > 0 {
		e.Write(e.inputType, " ", e.input)
	}
	e.Write(")")
	e.OpenBrace()
	for i := range e.inputs {
		e.copyElement(&e.inputs[i], e.input+"."+e.inputs[i].name)
	}
	e.callEntry()
	if len(e.outputs) > 0 {
		e.returnOutputs()
	}
	e.CloseBrace()
	e.Line()
}

func (e *emitter) callEntry() {
	for _, statement := range e.setup {
		e.Line(statement)
	}
	stream := ""
	if e.facts[e.M.Entry.Func].emits {
		stream = e.stream
	}
	e.Line(e.Names.Func(e.M.Entry.Func), "(", stream, ");")
}

func (e *emitter) entryAttributes() {
	switch entry := &e.M.Entry; {
	case entry.Stage == stage.Compute:
		e.Write("[numthreads(")
		for axis, size := range entry.WorkgroupSize {
			if e.Separate(axis); entry.WorkgroupSpec[axis] == 0 {
				e.Int(int(size))
			} else {
				e.Write(text.MacroPrefix, strconv.Itoa(e.M.Globals[entry.WorkgroupSpec[axis]].ConstantID.Int()))
			}
		}
		e.Line(")]")
	case entry.Stage == stage.Geometry:
		e.Line("[maxvertexcount(", strconv.Itoa(max(int(entry.Vertices), 1)), ")]")
		if entry.Invocations > 1 {
			e.Line("[instance(", strconv.Itoa(int(entry.Invocations)), ")]")
		}
	case entry.Modes.Has(lower.EarlyTests):
		e.Line("[earlydepthstencil]")
	}
}

func (e *emitter) geometryMain() {
	primitive := e.M.Entry.InputPrimitive
	count := strconv.Itoa(primitive.Vertices())
	keyword := [...]string{
		ir.Points: "point", ir.Lines: "line", ir.LinesAdjacency: "lineadj", ir.Triangles: "triangle", ir.TrianglesAdjacency: "triangleadj",
	}[primitive]
	e.Write("void main(", keyword, " ", e.inputType, " ", e.input, "[", count, "], ")
	for i := range e.inputs {
		if e.inputs[i].perPrimitive {
			e.declareElement(&e.inputs[i])
			e.Write(", ")
		}
	}
	e.streamParameter()
	e.Write(")")
	e.OpenBrace()
	e.Write("for (int ", vertexIndex, " = 0; ", vertexIndex, " < ", count, "; ", vertexIndex, "++)")
	e.OpenBrace()
	for i := range e.inputs {
		if el := &e.inputs[i]; !el.perPrimitive {
			e.copyElement(el, e.input+"["+vertexIndex+"]."+el.name)
		}
	}
	e.CloseBrace()
	e.Line()
	for i := range e.inputs {
		if el := &e.inputs[i]; el.perPrimitive {
			e.copyElement(el, el.name)
		}
	}
	e.callEntry()
	emitsVertex := false
	e.eachExpr(func(f *ir.Func, id ir.ExprID) {
		emitsVertex = emitsVertex || f.Exprs[id].IsOp(intrinsic.EmitVertex) || f.Exprs[id].IsOp(intrinsic.EmitStreamVertex)
	})
	if !emitsVertex && !e.isLegacy() {
		// DXC insists that the position is written. This vertex is outside the clip volume, so nothing is drawn.
		position := e.outputs[slices.IndexFunc(e.outputs, func(el element) bool { return el.rank == rankPosition })]
		e.Line(e.outputType, " ", e.output, " = (", e.outputType, ")0;")
		e.Line(e.output, ".", position.name, " = float4(0, 0, 0, -1);")
		e.Line(e.stream, ".Append(", e.output, ");")
	}
	e.CloseBrace()
	e.Line()
}

func (e *emitter) streamParameter() {
	kind := "Triangle"
	switch e.M.Entry.OutputPrimitive {
	case ir.Points:
		kind = "Point"
	case ir.LineStrip:
		kind = "Line"
	}
	e.Write("inout ", kind, "Stream<", e.outputType, "> ", e.stream)
}

// emit writes the end of a vertex or of a primitive.
func (e *emitter) emit(op intrinsic.Op, args []ir.ExprID) {
	if len(args) > 0 && !e.IsZero(args[0]) {
		e.Refuse("several vertex streams", "")
	}
	if op == intrinsic.EmitVertex || op == intrinsic.EmitStreamVertex {
		e.Write(e.stream, ".Append(", e.collect, "())")
	} else {
		e.Write(e.stream, ".RestartStrip()")
	}
}
