package glfx

import (
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// An entry writes a shader function as the end of a GLSL shader.
//
// Most parameters simply become variables of the stage. One that cannot, such
// as a struct of attributes or anything with a semantic, is copied: it stays a
// parameter, and main gathers it from, or scatters it to, the stage's variables.
type entry struct {
	writer
	shader   *shader
	stage    stage.Stage
	previous supplier
	visible  int // declarations
	needs    needs
	failed   bool

	names     map[string]bool // generated so far
	locations [2]location     // the next for an input and for an output
	leaves    int
}

func newEntry(v *view, a *assignment, previous supplier) *entry {
	return &entry{writer: writer{view: v}, shader: a.shader, stage: a.stage, previous: previous, names: map[string]bool{}}
}

func (e *entry) failf(pos source.Pos, format string, args ...any) {
	if !e.failed {
		e.view.diags.Errorf(pos, format, args...)
	}
	e.failed = true
}

// fresh returns a name like the given one that neither the source nor the stage has.
func (e *entry) fresh(name string, pos source.Pos) token.Token {
	for strings.Contains(name, "__") {
		name = strings.ReplaceAll(name, "__", "_")
	}
	for id := e.view.stream.Names.Lookup(name); id != 0 && int(id) < e.view.sourceNames || e.names[name]; id = e.view.stream.Names.Lookup(name) {
		name += "x"
	}
	e.names[name] = true
	return e.ident(name, pos)
}

func (e *entry) ident(name string, pos source.Pos) token.Token {
	return token.Token{Kind: token.Ident, Flags: token.SpaceBefore, Text: e.view.stream.Names.Intern(name), Pos: pos}
}

// write writes the variables, the shader and main, and reports whether it could.
func (e *entry) write(visible prefix) bool {
	e.visible = visible.declarations
	s, body := e.shader, e.shader.body
	gather, scatter := writer{view: e.view}, writer{view: e.view}
	var copied []variable
	e.startLocations()
	for _, p := range s.parameters {
		switch name := e.view.word(p.name); {
		case p.stream != "":
			body = e.writeStream(p, body)
		case strings.HasPrefix(name, "gl_") && !(p.out && (name == "gl_FragColor" || name == "gl_FragData")):
			// The built-in variable serves as it is.
		case strings.HasPrefix(name, "gl_"):
			renamed := e.fresh(name[len("gl_"):], p.name.Pos)
			body, p.name = rename(body, p.name.Text, renamed.Text), renamed
			e.writeVariable(p)
		case e.isCopied(p):
			copied = append(copied, p)
			gather.declare(p, p.name).code(";")
			if p.in || !p.out {
				e.connect(&gather, p, false)
			}
			if p.out {
				e.connect(&scatter, p, true)
			}
		default:
			if linked := e.suppliedName(p); linked != p.name.Text {
				body, p.name.Text = rename(body, p.name.Text, linked), linked
			}
			e.writeVariable(p)
		}
	}
	returns := s.result.typ.Kind != token.EOF
	if len(copied) == 0 && !returns {
		e.at(s.name.Pos).code("void main ( )").add(body...)
		return !e.failed
	}
	result := s.result
	if returns {
		result.name = e.fresh("result", s.name.Pos)
		e.connect(&scatter, result, true)
	}
	name := s.name
	if len(e.view.declarersOf(name.Text)) > 0 || e.view.word(name) == "main" {
		name = e.fresh(e.view.word(name)+"_shader", name.Pos)
	}
	e.writeFunction(name, copied, body)
	e.at(name.Pos).code("void main ( ) {").add(gather.tokens...)
	if returns {
		e.declare(result, result.name).code("=")
	}
	e.at(name.Pos).add(name).code("(")
	for i, p := range copied {
		if i > 0 {
			e.code(",")
		}
		e.add(p.name)
	}
	e.code(") ;").add(scatter.tokens...).code("}")
	return !e.failed
}

// writeFunction writes the shader as an ordinary function of its copied parameters.
func (e *entry) writeFunction(name token.Token, parameters []variable, body []token.Token) {
	if result := e.shader.result; result.typ.Kind == token.EOF {
		e.at(name.Pos).code("void")
	} else {
		e.add(result.precision...).add(result.typ)
		for _, length := range result.lengths {
			e.at(name.Pos).code("[").add(length...).code("]")
		}
	}
	e.at(name.Pos).add(name).code("(")
	for i, p := range parameters {
		if i > 0 {
			e.code(",")
		}
		if p.in && p.out {
			e.code("inout")
		} else if p.out {
			e.code("out")
		}
		e.declare(p, p.name)
	}
	e.code(")").add(body...)
}

// rename returns code with one variable's name changed.
func rename(code []token.Token, from, to intern.ID) []token.Token {
	code = slices.Clone(code)
	for i := range code {
		if code[i].Kind == token.Ident && code[i].Text == from && (i == 0 || code[i-1].Kind != token.Dot) {
			code[i].Text = to
		}
	}
	return code
}

// facesHost reports whether a direction of the stage meets the host, not another stage.
func (e *entry) facesHost(out bool) bool {
	return e.stage == stage.Compute || e.stage == stage.Vertex && !out || e.stage == stage.Fragment && out
}

func (e *entry) isCopied(p variable) bool {
	r := e.view.records[p.typ.Text]
	if r != nil && r.isInterface {
		return false
	}
	return e.semanticOf(p) != "" || r != nil && (r.annotated || e.facesHost(p.out) || !p.out && e.previous.scatters(p.typ.Text))
}

// scatters reports whether the shader returns or streams a struct, which then passes member by member.
func (s supplier) scatters(typ intern.ID) bool {
	return s.shader != nil && (s.shader.result.typ.Text == typ ||
		slices.ContainsFunc(s.shader.parameters, func(p variable) bool { return p.stream != "" && p.typ.Text == typ }))
}

// suppliedName returns the name under which an input links. A struct matches by its type, as an
// interface does, if the stage before writes just one of that type and this shader has no use for its name.
func (e *entry) suppliedName(p variable) intern.ID {
	if r := e.view.records[p.typ.Text]; r == nil || r.isInterface || p.out || p.annotation != nil || e.previous.shader == nil {
		return p.name.Text
	}
	supplied := slices.DeleteFunc(slices.Clone(e.previous.shader.parameters), func(o variable) bool { return !o.out || o.typ.Text != p.typ.Text })
	if len(supplied) != 1 {
		return p.name.Text
	}
	name := supplied[0].name.Text
	if slices.ContainsFunc(e.shader.parameters, func(o variable) bool { return o.name.Text == name }) ||
		slices.ContainsFunc(e.shader.body, func(t token.Token) bool { return t.Kind == token.Ident && t.Text == name }) {
		return p.name.Text
	}
	return name
}

// semanticOf returns the semantic of v, or "". A name of a constant is a location.
func (e *entry) semanticOf(v variable) string {
	if len(v.annotation) != 1 || e.view.records[v.annotation[0].Text] == nil && len(e.view.declarersOf(v.annotation[0].Text)) > 0 {
		return ""
	}
	return e.view.word(v.annotation[0])
}

// writeVariable declares a parameter as a variable or block of the stage.
func (e *entry) writeVariable(p variable) {
	if p.in && p.out {
		e.failf(p.name.Pos, "parameter '%s' must be either in or out", e.view.word(p.name))
	}
	r := e.view.records[p.typ.Text]
	if r != nil && r.isInterface && e.facesHost(p.out) {
		e.failf(p.typ.Pos, "an interface can only pass between stages; make '%s' a struct", e.view.word(p.typ))
	}
	if p.annotation != nil {
		e.writeLocation(e.locationOf(p.annotation), p.out, p.name.Pos)
	}
	e.add(p.qualifiers...).at(p.name.Pos).code(direction(p.out))
	if r != nil && r.isInterface {
		e.add(p.typ).add(r.body[:len(r.body)-1]...)
		p.typ = r.body[len(r.body)-1]
	}
	e.declare(p, p.name).code(";")
}

func direction(out bool) string {
	if out {
		return "out"
	}
	return "in"
}

// writeStream writes the function that stands for a stream's Append, and returns
// the body with the stream's methods replaced.
func (e *entry) writeStream(p variable, body []token.Token) []token.Token {
	if e.stage != stage.Geometry {
		e.failf(p.name.Pos, "only a geometry shader can have a stream, and '%s' is used as a %s shader", e.view.word(e.shader.name), e.stage)
	}
	scatter, emit := writer{view: e.view}, e.fresh(e.view.word(p.name)+"_Append", p.name.Pos)
	e.connect(&scatter, p, true)
	e.at(p.name.Pos).code("void").add(emit).code("(").declare(p, p.name).code(") {").add(scatter.tokens...).code("EmitVertex ( ) ; }")

	rewritten := make([]token.Token, 0, len(body))
	for i := 0; i < len(body); i++ {
		t := body[i]
		if t.Kind == token.Ident && t.Text == p.name.Text && body[i-1].Kind != token.Dot {
			method := ""
			if i+2 < len(body) && body[i+1].Kind == token.Dot {
				method = e.view.word(body[i+2])
			}
			switch i += 2; method {
			case "Append":
				t.Text = emit.Text
			case "RestartStrip":
				t.Text = e.view.stream.Names.Intern("EndPrimitive")
			default:
				e.failf(t.Pos, "a stream can only be used as %s.Append(vertex) or %[1]s.RestartStrip()", e.view.word(t))
			}
		}
		rewritten = append(rewritten, t)
	}
	return rewritten
}
