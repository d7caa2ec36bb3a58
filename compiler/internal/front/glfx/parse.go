package glfx

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// A view is the effect as one run of the preprocessor saw it.
type view struct {
	stream      *token.Stream
	diags       *diag.List
	sourceNames int // how many names the source has; later ones are generated

	declarations []declaration
	declarers    [][]int // for each name of the source, the declarations that give it
	layouts      []stageLayout
	records      map[intern.ID]*record
	shaders      map[intern.ID]*shader
	shaderCount  int // redefinitions included

	profiles       map[string]int
	compiled       map[string]*assignment // variables such as VertexShader
	states         map[string]*State
	samplers       []Sampler
	techniques     []*technique
	techniqueIndex map[string]int
	passes         map[string]*pass // by pass.path

	reach
}

// A declaration is one top-level piece of shared GLSL.
type declaration struct {
	tokens []token.Token
	// stageOwn says that it belongs to the interface of some stage.
	stageOwn bool
	binds    bool // it has a generated layout(binding)
}

// parse cuts a stream into shared declarations and effect constructs.
func parse(stream *token.Stream, diags *diag.List) *view {
	v := &view{
		stream: stream, diags: diags,
		records: map[intern.ID]*record{}, shaders: map[intern.ID]*shader{}, profiles: map[string]int{},
		compiled: map[string]*assignment{}, states: map[string]*State{}, passes: map[string]*pass{}, techniqueIndex: map[string]int{},
	}
	v.assigned, v.built = map[assignedKey]int{}, map[string]int{}
	errors, last := diags.ErrorCount(), len(stream.Tokens)-1
	c := &cursor{view: v, tokens: v.respell(stream.Tokens[:last]), end: stream.Tokens[last]}
	if diags.ErrorCount() != errors {
		return v
	}
	v.sourceNames = stream.Names.Len()
	v.declarers = make([][]int, v.sourceNames)
	for c.more() && !diags.Full() {
		if !c.accept(token.Semicolon) && !c.construct() {
			c.sharedDeclaration()
		}
	}
	return v
}

// word returns the text of an identifier, or "" for any other token.
func (v *view) word(t token.Token) string {
	if t.Kind != token.Ident {
		return ""
	}
	return v.stream.Names.Text(t.Text)
}

// declarersOf returns the indices of the declarations that give a name.
func (v *view) declarersOf(name intern.ID) []int {
	if int(name) < len(v.declarers) {
		return v.declarers[name]
	}
	return nil
}

// construct reads an effect construct, if one comes next. Its keywords are
// ordinary names elsewhere, even as the names of types.
func (c *cursor) construct() bool {
	first := c.peek(0)
	keyword, named := c.word(first), c.peek(1).Kind == token.Ident
	opensBlock := named && c.peek(2).Kind == token.LBrace
	if c.records[first.Text] != nil && !opensBlock {
		return false
	}
	switch {
	case first.Kind == token.LBracket && named, keyword == "shader" && named:
		c.shader()
	case isTechniqueKeyword(keyword):
		c.technique("")
	case keyword == "group" || keyword == "fxgroup":
		c.group()
	case keyword == "interface":
		c.skip(1)
		c.record(c.name("the name of the interface"), c.bracketed(token.LBrace), true)
	case keyword == "profile":
		c.profile()
	case keyword == "sampler" && (opensBlock || c.peek(1).Kind == token.LBrace):
		c.samplerBlock()
	case keyword == "cbuffer" || keyword == "constant_buffer":
		c.constantBuffer()
	case keyword == "uniform" && c.word(c.peek(1)) == "SamplerState":
		c.skip(1)
		c.stateBlock()
	case stateKeys(keyword) != nil:
		c.stateBlock()
	case shaderTypeStage(keyword) != 0:
		c.shaderVariable()
	default:
		return false
	}
	return true
}

// sharedDeclaration reads up to a ';' or the end of a function's body.
func (c *cursor) sharedDeclaration() {
	start, function, initialized := c.tokens, false, false
	for done := false; !done; {
		switch t := c.peek(0); t.Kind {
		case token.EOF:
			c.unexpected("';'")
			return
		case token.LParen, token.LBracket:
			c.bracketed(t.Kind)
			function = t.Kind == token.LParen && !initialized
		case token.LBrace:
			c.bracketed(t.Kind)
			done = function
		default:
			// A missing ';' must not swallow the construct after it.
			if t.Flags&token.LineStart != 0 && len(c.tokens) < len(start) && c.startsConstruct() {
				c.failf(start[len(start)-len(c.tokens)-1].Pos, "expected ';' after this, before '%s'", c.word(t))
				return
			}
			c.skip(1)
			done, function, initialized = t.Kind == token.Semicolon, false, initialized || t.Kind == token.Assign
		}
	}
	if c.failed {
		return
	}
	tokens := start[:len(start)-len(c.tokens)]
	switch first := c.word(tokens[0]); {
	case first == "layout" && c.stageLayout(tokens):
	case first == "struct" && len(tokens) > 3 && tokens[1].Kind == token.Ident && tokens[2].Kind == token.LBrace:
		end := 2 + closing(tokens[2:]) + 1
		c.declare(declaration{tokens: c.record(tokens[1], tokens[2:end], false).withoutSemantics(tokens[:2], tokens[end:])})
	default:
		c.declare(declaration{tokens: c.withoutInterpolation(tokens)})
	}
}

// withoutInterpolation drops it from the members of a uniform or buffer block, where it means nothing.
func (v *view) withoutInterpolation(tokens []token.Token) []token.Token {
	open := slices.IndexFunc(tokens, func(t token.Token) bool { return t.Kind == token.LBrace })
	if open < 2 || !hasWord("uniform buffer", v.word(tokens[open-2])) || !slices.ContainsFunc(tokens[open:], v.isInterpolation) {
		return tokens
	}
	return slices.DeleteFunc(slices.Clone(tokens), v.isInterpolation)
}

func (c *cursor) startsConstruct() bool {
	keyword := c.word(c.peek(0))
	return c.peek(1).Kind == token.Ident && c.records[c.peek(0).Text] == nil &&
		(keyword == "shader" || keyword == "interface" || isTechniqueKeyword(keyword))
}

// declare adds a shared declaration, working out the names that it gives. It may
// find too many, which only keeps code that could have gone.
func (v *view) declare(d declaration) {
	index, tokens := len(v.declarations), d.tokens
	root, named, subroutine := false, false, false
	give := func(t token.Token) {
		if t.Kind == token.Ident && int(t.Text) < len(v.declarers) {
			v.declarers[t.Text] = append(v.declarers[t.Text], index)
			named = true
		}
	}
	inInitializer := false
	for i := 0; i < len(tokens)-1; i++ {
		t, next := tokens[i], tokens[i+1].Kind
		switch word := v.word(t); {
		case t.Kind == token.Assign || t.Kind == token.Comma:
			inInitializer = t.Kind == token.Assign
		case bracketStep(t.Kind) > 0:
			end := min(i+closing(tokens[i:]), len(tokens)-1)
			if t.Kind == token.LBrace && !inInitializer && end == len(tokens)-2 && v.word(tokens[max(i-2, 0)]) != "struct" {
				v.eachMember(tokens[i:end], give)
			} else if t.Kind == token.LParen && i > 0 && v.word(tokens[i-1]) == "subroutine" {
				// Whoever uses a subroutine type reaches every function that could be chosen.
				for _, t := range tokens[i:end] {
					give(t)
				}
			}
			i = end
		case inInitializer:
			// A call could have side effects.
			root = root || next == token.LParen && v.isFunction(t.Text)
		case word == "uniform" || word == "buffer" || word == "precision":
			root = true // the host sees it, or it sets a default
		case word == "in" || word == "out" || word == "varying" || word == "attribute" || word == "invariant":
			d.stageOwn = true
		case word == "subroutine":
			subroutine = true
		case (&cursor{tokens: tokens[i:]}).arrayTypeAt(1):
		case word != "layout" && (next == token.Semicolon || next == token.Comma || next == token.Assign || bracketStep(next) > 0):
			give(t)
		}
	}
	if root && !subroutine || !named {
		v.roots = append(v.roots, index)
	}
	v.declarations = append(v.declarations, d)
}

// eachMember visits the names of the members of a block that has no instance name.
func (v *view) eachMember(body []token.Token, visit func(token.Token)) {
	for i := 1; i < len(body); i++ {
		if k := body[i].Kind; k == token.Semicolon || k == token.Comma || k == token.LBracket {
			visit(body[i-1])
		}
	}
}

// isFunction reports whether the shared code so far defines a function of that name.
func (v *view) isFunction(name intern.ID) bool {
	declarers := v.declarersOf(name)
	if len(declarers) == 0 || declarers[len(declarers)-1] == len(v.declarations) {
		return false
	}
	tokens := v.declarations[declarers[len(declarers)-1]].tokens
	return tokens[len(tokens)-1].Kind == token.RBrace
}

// constantBuffer = ( "cbuffer" | "constant_buffer" ) name [ register ] "{" members "}"
func (c *cursor) constantBuffer() {
	w := writer{view: c.view, pos: c.take().Pos}
	name := c.name("the name of the buffer")
	slot, binds := c.register('b')
	body := c.bracketed(token.LBrace)
	w.code("layout ( std140")
	if binds {
		w.code(", binding =").number(slot)
	}
	w.code(") uniform").add(name).add(body...).code(";")
	if !c.failed {
		c.declare(declaration{tokens: w.tokens, binds: binds})
	}
}

// register = ":" "register" "(" class number ")", the two written as one word.
func (c *cursor) register(class byte) (slot int, found bool) {
	if !c.accept(token.Colon) {
		return 0, false
	}
	if !c.acceptWord("register") {
		c.unexpected("'register'")
	}
	inner := c.inside(token.LParen)
	t := inner.name("a register")
	letters, slot := splitIndex(c.word(t))
	if len(letters) != 1 || letters[0]|0x20 != class || letters == c.word(t) {
		inner.failf(t.Pos, "expected a register such as %c0, found '%s'", class, c.word(t))
	}
	inner.finish()
	return slot, true
}
