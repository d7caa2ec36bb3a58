package glfx

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// maxLeaves bounds the variables that a shader's structs are taken apart into.
const maxLeaves = 1024

// A location is offset plus terms, an expression that only the GLSL checker can evaluate.
type location struct {
	known  bool
	offset int
	terms  []token.Token // each begins with a '+'
}

func (e *entry) locationOf(annotation []token.Token) location {
	if n, ok := e.view.integerValue(annotation[0]); ok && len(annotation) == 1 {
		return location{known: true, offset: int(n)}
	}
	w := writer{view: e.view, pos: annotation[0].Pos}
	return location{known: true, terms: w.code("+ (").add(annotation...).code(")").tokens}
}

// startLocations numbers copied attributes and colours from zero, unless some
// other variable of that direction could be in the way.
func (e *entry) startLocations() {
	e.locations[0].known, e.locations[1].known = true, true
	for _, p := range e.shader.parameters {
		if !e.isCopied(p) && !strings.HasPrefix(e.view.word(p.name), "gl_") {
			*e.nextLocation(p.out) = location{}
		}
	}
}

func (e *entry) nextLocation(out bool) *location {
	if out {
		return &e.locations[1]
	}
	return &e.locations[0]
}

func (e *entry) writeLocation(l location, out bool, pos source.Pos) {
	if e.facesHost(out) {
		e.needs |= needsAttributeLocations
	} else {
		e.needs |= needsVaryingLocations
	}
	if l.terms != nil {
		e.needs |= needsConstantLayouts
	}
	e.at(pos).code("layout ( location =").number(l.offset).add(l.terms...).code(")")
}

// advance moves l past a variable.
func (e *entry) advance(l *location, v variable) {
	slots := 1
	if typ := e.view.word(v.typ); strings.Contains(typ, "mat") {
		slots = max(1, int(typ[min(strings.Index(typ, "mat")+len("mat"), len(typ)-1)]-'0'))
	}
	w := writer{view: e.view, pos: v.name.Pos}
	for _, length := range v.lengths {
		if n, ok := e.literalLength(length); ok && slots*n <= maxLeaves {
			slots *= n
		} else {
			w.code("* (").add(length...).code(")")
		}
	}
	if factors := w.tokens; factors == nil {
		l.offset += slots
	} else {
		w.tokens = slices.Clip(l.terms)
		l.terms = w.code("+").number(slots).add(factors...).tokens
	}
}

func (e *entry) literalLength(length []token.Token) (int, bool) {
	if len(length) != 1 {
		return 0, false
	}
	n, ok := e.view.integerValue(length[0])
	return int(n), ok && n <= maxLeaves
}

// A connection is a copied parameter being joined to the stage's variables.
type connection struct {
	code     *writer // gets the assignments
	root     token.Token
	out      bool
	vertices int // how many the parameter holds; zero if it is not one for each vertex
}

// connect declares the variables for one direction of p, and writes to code the
// assignments that copy them.
func (e *entry) connect(code *writer, p variable, out bool) {
	c := connection{code: code, root: p.name, out: out}
	arrayed := e.stage == stage.TessControl || !out && (e.stage == stage.Geometry || e.stage == stage.TessEval)
	if out && e.stage == stage.TessControl {
		e.failf(p.name.Pos, "a tessellation control shader cannot have outputs with semantics; use an interface")
		return
	}
	if semantic := e.semanticOf(p); arrayed && (len(p.lengths) > 0 || e.systemValue(semantic, out) == "") {
		var ok bool
		if len(p.lengths) > 0 {
			c.vertices, ok = e.literalLength(p.lengths[0])
			p.lengths = p.lengths[1:]
		}
		if !ok || c.vertices == 0 {
			e.failf(p.name.Pos, "'%s' must be an array with a number for its length, one element for each vertex", e.view.word(p.name))
			return
		}
	}
	e.connectPart(c, p, nil, e.view.word(p.name), 0)
}

// connectPart connects v, which is found in the parameter by the tokens of path.
func (e *entry) connectPart(c connection, v variable, path []token.Token, name string, depth int) {
	semantic := e.semanticOf(v)
	if v.annotation != nil && semantic == "" {
		*e.nextLocation(c.out) = e.locationOf(v.annotation)
	}
	r := e.view.records[v.typ.Text]
	switch e.leaves++; {
	case e.failed:
	case e.leaves > maxLeaves || depth > limit.TypeDepth:
		e.failf(c.root.Pos, "'%s' has too many members to pass to or from a shader", e.view.word(c.root))
	case r == nil:
		e.connectLeaf(c, v, path, name, semantic)
	case r.members == nil:
		e.failf(r.name.Pos, "cannot take '%s' apart: it must be a struct whose members each have a type and a name", e.view.word(r.name))
	case len(v.lengths) > 0:
		n, ok := e.literalLength(v.lengths[0])
		if !ok {
			e.failf(v.name.Pos, "an array of structs needs a number for its length here")
		}
		v.lengths, v.annotation = v.lengths[1:], nil
		for i := range n {
			w := writer{view: e.view, pos: v.name.Pos, tokens: slices.Clip(path)}
			e.connectPart(c, v, w.code("[").number(i).code("]").tokens, name+"_"+strconv.Itoa(i), depth+1)
		}
	default:
		for _, m := range r.members {
			if m.qualifiers == nil {
				m.qualifiers = v.qualifiers
			}
			w := writer{view: e.view, pos: m.name.Pos, tokens: slices.Clip(path)}
			e.connectPart(c, m, w.code(".").add(m.name).tokens, name+"_"+e.view.word(m.name), depth+1)
		}
	}
}

func (e *entry) connectLeaf(c connection, v variable, path []token.Token, name, semantic string) {
	builtin := e.systemValue(semantic, c.out)
	outer := e.ident(builtin, v.name.Pos)
	if builtin == "" {
		outer = e.declareLeaf(c, v, name, semantic)
	} else if c.out {
		e.claim(builtin, v)
	}
	w := c.code.at(v.name.Pos)
	if c.out {
		w.add(outer).code("=")
		if builtin == "gl_Layer" || builtin == "gl_ViewportIndex" || builtin == "gl_PrimitiveID" {
			w.code("int")
		}
		w.code("(").add(c.root).add(path...).code(") ;")
		if builtin == "gl_Position" && e.stage == stage.Vertex && e.declares("rescaleVertexShaderY") {
			w.code("gl_Position . y *= rescaleVertexShaderY ;")
		}
		return
	}
	for i := range max(c.vertices, 1) {
		index := ""
		if c.vertices > 0 {
			index = "[ " + strconv.Itoa(i) + " ]"
		}
		w.add(c.root).code(index).add(path...).code("=")
		switch {
		case builtin == "":
			w.add(outer).code(index)
		case builtin == "gl_Position":
			w.code("gl_in " + index + " . gl_Position")
		default:
			w.add(v.typ).code("(").add(outer).code(")")
		}
		w.code(";")
	}
}

// claim records that an output is written, which only one member may do.
func (e *entry) claim(name string, v variable) {
	if e.names[name] {
		e.failf(v.name.Pos, "'%s' has the same semantic as another output", e.view.word(v.name))
	}
	e.names[name] = true
}

// declares reports whether the shared code before the pass declares a name.
func (e *entry) declares(name string) bool {
	declarers := e.view.declarersOf(e.view.stream.Names.Lookup(name))
	return len(declarers) > 0 && declarers[0] < e.visible
}

// declareLeaf declares the stage's variable for v, and returns its name.
func (e *entry) declareLeaf(c connection, v variable, name, semantic string) token.Token {
	stem, index := splitIndex(strings.ToUpper(semantic))
	colour := c.out && e.stage == stage.Fragment && (stem == "SV_TARGET" || stem == "COLOR")
	attribute := !c.out && e.stage == stage.Vertex && stem == "SV_POSITION"
	if e.stage == stage.Compute || strings.HasPrefix(stem, "SV_") && !colour && !attribute {
		if semantic == "" {
			e.failf(v.name.Pos, "'%s' needs a semantic such as SV_DispatchThreadID: a compute shader has no other inputs", e.view.word(v.name))
		} else {
			e.failf(v.annotation[0].Pos, "the semantic '%s' is not supported on an %sput of a %s shader", semantic, direction(c.out), e.stage)
		}
		return v.name
	}
	next := e.nextLocation(c.out)
	if colour {
		*next = location{known: true, offset: index}
		e.claim(" colour "+strconv.Itoa(index), v)
	}
	var outer token.Token
	if e.facesHost(c.out) {
		if name == e.view.word(c.root) {
			name = direction(c.out) + "_" + name
		}
		if outer = e.fresh(name, v.name.Pos); next.known {
			e.writeLocation(*next, c.out, v.name.Pos)
			e.advance(next, v)
		}
	} else {
		name = e.varyingName(c, v, semantic)
		if outer = e.ident(name, v.name.Pos); e.names[name] && !c.out {
			return outer // two parameters read it
		}
		e.claim(name, v)
	}
	e.at(v.name.Pos).add(v.qualifiers...)
	if !e.facesHost(c.out) && needsFlat(e.view.word(v.typ)) && !slices.ContainsFunc(v.qualifiers, func(t token.Token) bool { return e.view.word(t) == "flat" }) {
		e.code("flat")
	}
	if c.vertices > 0 {
		v.lengths = slices.Insert(slices.Clone(v.lengths), 0, nil)
	}
	e.code(direction(c.out)).declare(v, outer).code(";")
	return outer
}

func needsFlat(typ string) bool {
	stem, _ := splitIndex(typ)
	return hasWord("int uint double ivec uvec dvec", stem) || strings.HasPrefix(typ, "dmat")
}

// varyingName names what passes between stages by its semantic, so that they
// match as in HLSL, and by the stage that writes it, as one stage may read and
// write the same semantic.
func (e *entry) varyingName(c connection, v variable, semantic string) string {
	writer := max(e.previous.stage, stage.Vertex)
	if c.out {
		writer = e.stage
	}
	name := e.view.word(v.name)
	if semantic != "" {
		stem, index := splitIndex(strings.ToUpper(semantic))
		name = stem + strconv.Itoa(index)
	}
	return writer.Suffix() + "_" + strings.TrimLeft(name, "_")
}

// systemValues gives the built-in variable for a semantic, by where it is used.
var systemValues = [...]struct {
	semantic string
	stages   stage.Set
	out      bool
	builtin  string
}{
	{"SV_POSITION", 1<<stage.Vertex | 1<<stage.TessEval | 1<<stage.Geometry, true, "gl_Position"},
	{"SV_POSITION", 1<<stage.TessControl | 1<<stage.TessEval | 1<<stage.Geometry, false, "gl_Position"},
	{"SV_POSITION", 1 << stage.Fragment, false, "gl_FragCoord"},
	{"SV_DEPTH", 1 << stage.Fragment, true, "gl_FragDepth"},
	{"SV_VERTEXID", 1 << stage.Vertex, false, "gl_VertexID"},
	{"SV_INSTANCEID", 1 << stage.Vertex, false, "gl_InstanceID"},
	{"SV_ISFRONTFACE", 1 << stage.Fragment, false, "gl_FrontFacing"},
	{"SV_SAMPLEINDEX", 1 << stage.Fragment, false, "gl_SampleID"},
	{"SV_PRIMITIVEID", 1<<stage.TessControl | 1<<stage.TessEval | 1<<stage.Fragment, false, "gl_PrimitiveID"},
	{"SV_PRIMITIVEID", 1 << stage.Geometry, false, "gl_PrimitiveIDIn"},
	{"SV_PRIMITIVEID", 1 << stage.Geometry, true, "gl_PrimitiveID"},
	{"SV_GSINSTANCEID", 1 << stage.Geometry, false, "gl_InvocationID"},
	{"SV_OUTPUTCONTROLPOINTID", 1 << stage.TessControl, false, "gl_InvocationID"},
	{"SV_DOMAINLOCATION", 1 << stage.TessEval, false, "gl_TessCoord"},
	{"SV_RENDERTARGETARRAYINDEX", 1 << stage.Geometry, true, "gl_Layer"},
	{"SV_RENDERTARGETARRAYINDEX", 1 << stage.Fragment, false, "gl_Layer"},
	{"SV_VIEWPORTARRAYINDEX", 1 << stage.Geometry, true, "gl_ViewportIndex"},
	{"SV_VIEWPORTARRAYINDEX", 1 << stage.Fragment, false, "gl_ViewportIndex"},
	{"SV_DISPATCHTHREADID", 1 << stage.Compute, false, "gl_GlobalInvocationID"},
	{"SV_GROUPID", 1 << stage.Compute, false, "gl_WorkGroupID"},
	{"SV_GROUPTHREADID", 1 << stage.Compute, false, "gl_LocalInvocationID"},
	{"SV_GROUPINDEX", 1 << stage.Compute, false, "gl_LocalInvocationIndex"},
}

// systemValue returns the built-in variable that a semantic means here, or "".
// A macro may have put the variable's own name in the semantic's place.
func (e *entry) systemValue(semantic string, out bool) string {
	builtin := ""
	if semantic == "gl_Position" {
		semantic = "SV_POSITION"
	} else if strings.HasPrefix(semantic, "gl_") {
		builtin = semantic
	}
	stem, index := splitIndex(semantic)
	for _, row := range systemValues {
		if row.out == out && row.stages.Has(e.stage) && index == 0 && strings.EqualFold(stem, row.semantic) {
			builtin = row.builtin
		}
	}
	if e.view.stream.Vulkan && builtin == "gl_VertexID" {
		return "gl_VertexIndex"
	}
	return builtin
}
