package glfx

import (
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// A shader is a function that a pass can make a stage of.
type shader struct {
	name       token.Token
	ordinal    int      // how many shaders came before it
	result     variable // without a name; its type is EOF if it has none
	parameters []variable
	body       []token.Token // with its braces
	layouts    []stageLayout // from its attributes
}

// A variable is a parameter, a result, or a member of a struct.
type variable struct {
	qualifiers []token.Token // those that GLSL puts before the direction
	precision  []token.Token
	in, out    bool   // both are false where no direction is written
	primitive  string // the GLSL layout, for a geometry shader's input
	stream     string // the GLSL layout, if the type was in TriangleStream<> or the like
	typ, name  token.Token
	lengths    [][]token.Token // what each [] holds, outermost first
	// annotation is what follows the ':', a location or a semantic.
	annotation []token.Token
}

// A record is a struct or an interface.
type record struct {
	view        *view
	name        token.Token
	body        []token.Token // with its braces
	isInterface bool
	members     []variable // nil if they are too unusual to take apart
	annotated   bool       // some member has a semantic or an interpolation
}

// record notes a struct or an interface.
func (v *view) record(name token.Token, body []token.Token, isInterface bool) *record {
	r := &record{view: v, name: name, body: body, isInterface: isInterface}
	v.records[name.Text] = r
	if isInterface || len(body) < 2 {
		return r
	}
	// Faults in a struct are the GLSL parser's to report, so this cursor is silent.
	c := &cursor{view: v, tokens: body[1 : len(body)-1], failed: true}
	for c.more() {
		base := c.variableType()
		for more := true; more; more = c.accept(token.Comma) {
			member := c.declarator(base)
			if member.name.Kind != token.Ident || member.typ.Kind != token.Ident {
				r.members, r.annotated = nil, false
				return r
			}
			r.members = append(r.members, member)
			r.annotated = r.annotated || member.annotation != nil || slices.ContainsFunc(member.qualifiers, v.isInterpolation)
		}
		if !c.accept(token.Semicolon) {
			r.members, r.annotated = nil, false
			return r
		}
	}
	return r
}

func (v *view) isInterpolation(t token.Token) bool {
	return hasWord("flat smooth noperspective centroid", v.word(t))
}

// withoutSemantics returns the declaration of a struct as GLSL has it.
func (r *record) withoutSemantics(before, after []token.Token) []token.Token {
	if !r.annotated {
		return slices.Concat(before, r.body, after)
	}
	w := writer{view: r.view}
	w.add(before...).add(r.body[0])
	for _, m := range r.members {
		w.declare(m, m.name).code(";")
	}
	return w.add(r.body[len(r.body)-1]).add(after...).tokens
}

// declare writes the type of v, a name, and its array lengths.
func (w *writer) declare(v variable, name token.Token) *writer {
	w.at(name.Pos).add(v.precision...).add(v.typ, name)
	for _, length := range v.lengths {
		w.code("[").add(length...).code("]")
	}
	return w
}

// shader = { attribute } "shader" [ type ] name "(" [ parameter { "," parameter } ] ")" [ ":" semantic ] body
func (c *cursor) shader() {
	s := &shader{ordinal: c.shaderCount}
	for c.peek(0).Kind == token.LBracket {
		c.inside(token.LBracket).attribute(s)
	}
	if !c.acceptWord("shader") {
		c.unexpected("'shader'")
	}
	if c.peek(1).Kind != token.LParen && !c.acceptWord("void") {
		s.result = c.variableType()
		s.result.out = true
	}
	s.name = c.name("the name of the shader")
	list := c.inside(token.LParen)
	if len(list.tokens) == 1 {
		list.acceptWord("void")
	}
	for more := list.more(); more; more = list.accept(token.Comma) {
		s.parameters = append(s.parameters, list.declarator(list.variableType()))
	}
	list.finish()
	if c.accept(token.Colon) {
		if s.result.typ.Kind == token.EOF {
			c.failf(s.name.Pos, "shader '%s' has a semantic but returns nothing", c.word(s.name))
		}
		s.result.annotation = c.skip(1)
	}
	s.body = c.bracketed(token.LBrace)
	c.shaders[s.name.Text] = s
	c.shaderCount++
}

// attribute = name [ "(" arguments ")" ], inside its square brackets.
func (c *cursor) attribute(s *shader) {
	name := c.name("an attribute")
	l, keys := stageLayout{pos: name.Pos}, ""
	w := writer{view: c.view, pos: name.Pos}
	switch strings.ToLower(c.word(name)) {
	case "numthreads":
		keys, l.stages = "local_size_x local_size_y local_size_z", 1<<stage.Compute
	case "maxvertexcount":
		keys, l.stages, l.out = "max_vertices", 1<<stage.Geometry, true
	case "instance":
		keys, l.stages = "invocations", 1<<stage.Geometry
	case "earlydepthstencil":
		l.stages = 1 << stage.Fragment
		w.code("early_fragment_tests")
	default:
		c.failf(name.Pos, "the attribute '%s' is not supported; the attributes are numthreads, maxvertexcount, instance and earlydepthstencil", c.word(name))
	}
	if keys != "" {
		arguments := c.inside(token.LParen)
		for i, key := range strings.Fields(keys) {
			if i > 0 {
				arguments.expect(token.Comma)
				w.code(",")
			}
			w.code(key + " =").add(arguments.untilSeparator()...)
		}
		arguments.finish()
	}
	c.finish()
	l.qualifiers = w.tokens
	s.layouts = append(s.layouts, l)
}

// variableType reads qualifiers and a type: all that comes before a variable's name.
func (c *cursor) variableType() (v variable) {
	for c.peek(0).Kind == token.Ident {
		word, next := c.word(c.peek(0)), c.peek(1).Kind
		if word == "layout" && next == token.LParen {
			v.qualifiers = append(append(v.qualifiers, c.take()), c.bracketed(token.LParen)...)
			continue
		}
		// The last two words are the type and the name, unless the type is an array or a stream.
		after := c.peek(2).Kind
		more := after == token.Ident || after == token.Less || c.word(c.peek(1)) == "layout" || c.arrayTypeAt(2)
		if next != token.Ident || !more && !hasWord("in out inout", word) {
			break
		}
		t := c.take()
		switch word {
		case "in", "out", "inout":
			v.in, v.out = v.in || word != "out", v.out || word != "in"
		case "point", "line", "triangle":
			v.primitive = word + "s"
		case "lineadj", "triangleadj":
			v.primitive = strings.TrimSuffix(word, "adj") + "s_adjacency"
		case "linear", "const":
		case "lowp", "mediump", "highp":
			v.precision = []token.Token{t}
		case "nointerpolation":
			t.Text = c.stream.Names.Intern("flat")
			fallthrough
		default:
			v.qualifiers = append(v.qualifiers, t)
		}
	}
	v.typ = c.name("a type")
	if c.accept(token.Less) {
		switch c.word(v.typ) {
		case "PointStream":
			v.stream = "points"
		case "LineStream":
			v.stream = "line_strip"
		case "TriangleStream":
			v.stream = "triangle_strip"
		default:
			c.failf(v.typ.Pos, "'%s<>' is not supported; the streams are PointStream, LineStream and TriangleStream", c.word(v.typ))
		}
		v.typ = c.name("a type")
		c.expect(token.Greater)
	}
	v.lengths = c.lengths()
	return v
}

// arrayTypeAt reports whether the token n places on opens a length that a name follows.
func (c *cursor) arrayTypeAt(n int) bool {
	return c.peek(n).Kind == token.LBracket && c.peek(n+closing(c.tokens[n:])+1).Kind == token.Ident
}

func (c *cursor) lengths() (lengths [][]token.Token) {
	for c.peek(0).Kind == token.LBracket && closing(c.tokens) < len(c.tokens) {
		lengths = append(lengths, c.inside(token.LBracket).tokens)
	}
	return lengths
}

// declarator = name { "[" [ length ] "]" } [ ":" ( location | semantic ) ]
func (c *cursor) declarator(v variable) variable {
	v.name = c.name("a name")
	v.lengths = append(c.lengths(), v.lengths...)
	if c.accept(token.Colon) {
		if v.annotation = c.untilSeparator(); len(v.annotation) == 0 {
			c.unexpected("a location or a semantic")
		}
	}
	return v
}
