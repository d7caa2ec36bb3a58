package glfx

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

type technique struct {
	name      string
	pos       source.Pos
	separable bool
	passes    []*pass
}

type pass struct {
	name    string
	path    string // with its technique's name; the same in every view
	pos     source.Pos
	stages  [stage.Compute + 1]*assignment
	states  States
	visible prefix
}

// A supplier is the stage whose outputs another reads.
type supplier struct {
	stage  stage.Stage
	shader *shader // nil if there is none, or if the reader's view lacks it
}

func (p *pass) supplierAt(s stage.Stage) supplier {
	if a := p.stages[s]; a != nil {
		return supplier{s, a.shader}
	}
	return supplier{stage: s}
}

// A prefix is the part of the file that comes before a pass.
type prefix struct{ declarations, layouts int }

// An assignment makes a shader a stage.
type assignment struct {
	pos     source.Pos
	stage   stage.Stage
	version int
	name    token.Token
	shader  *shader // nil if this view has none of that name
	layouts []stageLayout
}

func isTechniqueKeyword(word string) bool {
	return word == "program" || word == "stages" || word == "technique" || word == "technique10" || word == "technique11"
}

// stageNames has, for each stage, the words of assignments and profiles, then those of types and setters.
var stageNames = [stage.Compute + 1]struct{ short, long string }{
	stage.Vertex: {"vs", "Vertex"}, stage.TessControl: {"tc hs", "Hull"}, stage.TessEval: {"te ds", "Domain"},
	stage.Geometry: {"gs", "Geometry"}, stage.Fragment: {"fs ps", "Pixel Fragment"}, stage.Compute: {"cs", "Compute"},
}

func shortStage(word string) stage.Stage {
	for s, names := range stageNames {
		if hasWord(names.short, word) {
			return stage.Stage(s)
		}
	}
	return stage.None
}

// shaderTypeStage returns the stage of a word such as VertexShader.
func shaderTypeStage(word string) stage.Stage {
	if word, ok := strings.CutSuffix(word, "Shader"); ok {
		for s, names := range stageNames {
			if hasWord(names.long, word) {
				return stage.Stage(s)
			}
		}
	}
	return stage.None
}

// group = ( "group" | "fxgroup" ) name "{" { technique } "}"
func (c *cursor) group() {
	c.skip(1)
	name := c.word(c.name("the name of the group"))
	for body := c.inside(token.LBrace); body.more(); {
		if isTechniqueKeyword(c.word(body.peek(0))) {
			body.technique(name + ".")
		} else if !body.accept(token.Semicolon) {
			body.unexpected("'technique'")
		}
	}
}

// technique = keyword name "{" ( { "pass" [ name ] "{" statements "}" } | statements ) "}"
func (c *cursor) technique(group string) {
	keyword := c.word(c.take())
	name := c.name("the name of the " + keyword)
	t := &technique{name: group + c.word(name), pos: name.Pos, separable: keyword == "stages"}
	if old, again := c.techniqueIndex[t.name]; again {
		c.diags.Warnf(t.pos, "'%s' replaces an earlier technique or program of that name", t.name).Notef(c.techniques[old].pos, "the earlier one")
		for _, p := range c.techniques[old].passes {
			delete(c.passes, p.path)
		}
		c.techniques[old] = t
	} else {
		c.techniqueIndex[t.name] = len(c.techniques)
		c.techniques = append(c.techniques, t)
	}
	body := c.inside(token.LBrace)
	if c.word(body.peek(0)) != "pass" {
		body.pass(t, "", name.Pos)
	}
	for body.more() {
		if body.accept(token.Semicolon) {
			continue
		}
		name, pos := "p"+strconv.Itoa(len(t.passes)), body.peek(0).Pos
		if !body.acceptWord("pass") {
			body.unexpected("'pass'")
		}
		if body.peek(0).Kind == token.Ident {
			name, pos = c.word(body.peek(0)), body.take().Pos
		}
		body.inside(token.LBrace).pass(t, name, pos)
	}
}

// pass reads a pass's statements.
func (c *cursor) pass(t *technique, name string, pos source.Pos) {
	p := &pass{name: name, path: t.name + "/" + name, pos: pos, visible: prefix{len(c.declarations), len(c.layouts)}}
	if old := c.passes[p.path]; old != nil {
		c.failf(pos, "technique '%s' already has a pass '%s'", t.name, name).Notef(old.pos, "the first is here")
	}
	c.passes[p.path], t.passes = p, append(t.passes, p)
	for c.more() {
		if !c.accept(token.Semicolon) {
			c.passStatement(p)
			c.expect(token.Semicolon)
		}
	}
}

const statementWords = "vs tc te gs fs cs SetVertexShader SetHullShader SetDomainShader SetGeometryShader SetPixelShader " +
	"SetFragmentShader SetComputeShader SetBlendState SetDepthStencilState SetRasterizerState"

func (c *cursor) passStatement(p *pass) {
	first := c.name("a stage such as vs(330), or a call such as SetVertexShader")
	word := c.word(first)
	object, isSetter := strings.CutPrefix(word, "Set")
	var a *assignment
	if s := shortStage(word); s != stage.None {
		a = c.assignment(s)
	} else if s := shaderTypeStage(object); isSetter && s != stage.None {
		argument := c.inside(token.LParen)
		a = argument.shaderValue(s)
		argument.finish()
	} else if isSetter && object != "SamplerState" && stateKeys(object) != nil {
		c.inside(token.LParen).setState(object, &p.states)
	} else {
		m := c.failf(first.Pos, "a pass has no statement '%s'; the stages are vs, tc, te, gs, fs and cs", word)
		m.Suggest(word, strings.Fields(statementWords))
	}
	if a == nil || c.failed {
		return
	}
	if old := p.stages[a.stage]; old != nil {
		c.diags.Errorf(first.Pos, "the pass already has a %s stage", a.stage).Notef(old.pos, "it is set here")
	}
	p.stages[a.stage] = a
}

// assignment = stage "(" version ")" "=" name "(" ")" [ ":" layout { "," layout } ]
func (c *cursor) assignment(s stage.Stage) *assignment {
	version := c.version()
	c.expect(token.Assign)
	a := c.shaderCall(s, version)
	for more := c.accept(token.Colon); more; more = c.accept(token.Comma) {
		t := c.peek(0)
		if word := c.word(t); !hasWord("in out gl_FragDepth", word) {
			c.unexpected("'in', 'out' or 'gl_FragDepth'")
		} else {
			c.skip(1)
			a.layouts = append(a.layouts, stageLayout{pos: t.Pos, qualifiers: c.inside(token.LParen).tokens, out: word == "out", depth: word == "gl_FragDepth"})
		}
	}
	return a
}

// version = "(" number [ "es" | "core" ] ")"
func (c *cursor) version() int {
	inner := c.inside(token.LParen)
	pos := inner.peek(0).Pos
	v := versionOf(int(inner.integer("a GLSL version")))
	if fault := v.Fault(); fault != "" {
		inner.failf(pos, "%s", fault)
	} else if c.stream.Vulkan && !v.InVulkan() {
		inner.failf(pos, "Vulkan has no GLSL version %d", v.Number)
	}
	if v.Profile == token.ES {
		inner.acceptWord("es")
	} else {
		inner.acceptWord("core")
	}
	inner.finish()
	return v.Number
}

// shaderCall = name "(" ")"
func (c *cursor) shaderCall(s stage.Stage, version int) *assignment {
	name := c.name("the name of a shader")
	if arguments := c.inside(token.LParen); arguments.more() {
		arguments.failf(arguments.peek(0).Pos, "a pass cannot give arguments to a shader; use a uniform or a macro")
	}
	return &assignment{pos: name.Pos, stage: s, version: version, name: name, shader: c.shaders[name.Text]}
}

// profile = "profile" name version
func (c *cursor) profile() {
	c.skip(1)
	name := c.name("the name of a profile")
	c.profiles[c.word(name)] = c.version()
}

// shaderVariable = type name "=" shaderValue
func (c *cursor) shaderVariable() {
	s := shaderTypeStage(c.word(c.take()))
	name := c.name("a name")
	c.expect(token.Assign)
	c.compiled[c.word(name)] = c.shaderValue(s)
	c.expect(token.Semicolon)
}

// shaderValue = "NULL" | variable | "CompileShader" "(" profile "," shaderCall ")"
func (c *cursor) shaderValue(s stage.Stage) *assignment {
	if c.acceptNull() {
		return nil
	}
	t := c.name("CompileShader, a shader variable or NULL")
	word := c.word(t)
	a, known := c.compiled[word]
	switch {
	case word == "CompileShader":
		return c.inside(token.LParen).compileShader(s)
	case word == "ConstructGSWithSO":
		c.failf(t.Pos, "ConstructGSWithSO is not supported; give the outputs layout(xfb_buffer, xfb_offset) instead")
	case !known && c.shaders[t.Text] != nil:
		c.failf(t.Pos, "'%s' is a shader function; write CompileShader(PROFILE, %[1]s())", word)
	case !known:
		c.failf(t.Pos, "there is no shader variable '%s'", word).Suggest(word, keysOf(c.compiled))
	case a != nil && a.stage != s:
		c.failf(t.Pos, "'%s' is a %s shader, but a %s shader is needed", word, a.stage, s)
	default:
		return a
	}
	return nil
}

func (c *cursor) acceptNull() bool {
	return c.acceptWord("NULL") || c.stream.Spelling(c.peek(0)) == "0" && c.accept(token.Number)
}

func (c *cursor) compileShader(s stage.Stage) *assignment {
	t := c.name("a profile")
	profile := c.word(t)
	version, declared := c.profiles[profile]
	if !declared {
		version = defaultVersion
	}
	short, model, _ := strings.Cut(profile, "_")
	if own := shortStage(short); !declared && (own == stage.None || model == "") {
		c.failf(t.Pos, "there is no profile '%s'; a profile is declared, or has a name such as vs_5_0", profile).Suggest(profile, keysOf(c.profiles))
	} else if own != stage.None && own != s {
		c.failf(t.Pos, "profile '%s' is for %s shaders, but a %s shader is needed", profile, own, s)
	}
	c.expect(token.Comma)
	a := c.shaderCall(s, version)
	c.finish()
	return a
}

func keysOf[V any](m map[string]V) []string { return slices.Collect(maps.Keys(m)) }
