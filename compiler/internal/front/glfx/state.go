package glfx

import (
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// A State is a block such as BlendState.
type State struct {
	Name string `json:"name"`
	// Values holds the keys that the block sets, spelled as in the manual. A value
	// is a bool, a float64, a []float64, or a word of the manual.
	Values map[string]any `json:"values"`

	kind string
}

// States are what a pass sets beside its shaders. Nil is "not set".
type States struct {
	Rasterizer   *State    `json:"rasterizer,omitempty"`
	DepthStencil *State    `json:"depthStencil,omitempty"`
	StencilRef   *uint32   `json:"stencilRef,omitempty"`
	Blend        *State    `json:"blend,omitempty"`
	BlendFactor  []float64 `json:"blendFactor,omitempty"`
	SampleMask   *uint32   `json:"sampleMask,omitempty"`
}

// A Sampler is a SamplerState or a sampler block.
type Sampler struct {
	Name     string         `json:"name,omitempty"`
	Uniforms []string       `json:"uniforms,omitempty"` // that a sampler block declares
	Values   map[string]any `json:"values"`
}

// A keyRow gives keys and the values that they take: a list of words, or one of
// the constants below. A key that ends in [] may have the index of a render target.
type keyRow struct{ keys, values string }

const (
	boolean = "TRUE or FALSE"
	numeric = "a number"
	colour  = "a colour"

	renderTargets = 8
	comparisons   = "NEVER LESS EQUAL LESS_EQUAL GREATER NOT_EQUAL GREATER_EQUAL ALWAYS"
	filters       = "MIN_MAG_MIP_POINT MIN_MAG_POINT_MIP_LINEAR MIN_POINT_MAG_LINEAR_MIP_POINT MIN_POINT_MAG_MIP_LINEAR " +
		"MIN_LINEAR_MAG_MIP_POINT MIN_LINEAR_MAG_POINT_MIP_LINEAR MIN_MAG_LINEAR_MIP_POINT MIN_MAG_MIP_LINEAR ANISOTROPIC"
)

var (
	rasterizerKeys = [...]keyRow{
		{"FillMode", "WIREFRAME SOLID"},
		{"CullMode", "NONE FRONT BACK"},
		{"FrontCounterClockwise DepthClipEnable ScissorEnable MultisampleEnable AntialiasedLineEnable", boolean},
		{"DepthBias DepthBiasClamp SlopeScaledDepthBias", numeric},
	}
	depthStencilKeys = [...]keyRow{
		{"DepthEnable StencilEnable", boolean},
		{"DepthWriteMask", "ZERO ALL"},
		{"DepthFunc FrontFaceStencilFunc BackFaceStencilFunc", comparisons},
		{"StencilReadMask StencilWriteMask", numeric},
		{"FrontFaceStencilFail FrontFaceStencilDepthFail FrontFaceStencilPass BackFaceStencilFail BackFaceStencilDepthFail BackFaceStencilPass",
			"KEEP ZERO REPLACE INCR_SAT DECR_SAT INVERT INCR DECR"},
	}
	blendKeys = [...]keyRow{
		{"BlendEnable[] AlphaToCoverageEnable", boolean},
		{"RenderTargetWriteMask[]", numeric},
		{"SrcBlend[] DestBlend[] SrcBlendAlpha[] DestBlendAlpha[]",
			"ZERO ONE SRC_COLOR INV_SRC_COLOR SRC_ALPHA INV_SRC_ALPHA DEST_ALPHA INV_DEST_ALPHA DEST_COLOR INV_DEST_COLOR " +
				"SRC_ALPHA_SAT BLEND_FACTOR INV_BLEND_FACTOR SRC1_COLOR INV_SRC1_COLOR SRC1_ALPHA INV_SRC1_ALPHA"},
		{"BlendOp[] BlendOpAlpha[]", "ADD SUBTRACT REV_SUBTRACT MIN MAX"},
	}
	samplerStateKeys = [...]keyRow{
		{"Filter", filters},
		{"AddressU AddressV AddressW", "WRAP MIRROR CLAMP BORDER MIRROR_ONCE"},
		{"MipLODBias MinLod MaxLod MaxAnisotropy", numeric},
		{"ComparisonFunc", comparisons},
		{"BorderColor", colour},
	}
	samplerBlockKeys = [...]keyRow{
		{"Dim", "1 2 3 Cube Buffer"},
		{"Array MS Rect", boolean},
		{"Format", "float int uint"},
		{"MinFilter", "point linear nearest bilinear trilinear"},
		{"MagFilter", "point linear nearest bilinear"},
		{"WrapS WrapT WrapR", "repeat mirroredRepeat clampToEdge clampToBorder"},
		{"Aniso MinLod MaxLod LodBias", numeric},
		{"CmpMode", "none ref"},
		{"CmpFunc", "never less equal lequal greater notequal gequal always"},
	}
)

// stateKeys returns the keys of a kind of state, or nil if there is no such kind.
func stateKeys(kind string) []keyRow {
	switch kind {
	case "RasterizerState":
		return rasterizerKeys[:]
	case "DepthStencilState":
		return depthStencilKeys[:]
	case "BlendState":
		return blendKeys[:]
	case "SamplerState":
		return samplerStateKeys[:]
	}
	return nil
}

// stateBlock = kind name [ register ] ( "{" settings "}" | ";" )
func (c *cursor) stateBlock() {
	kind := c.word(c.take())
	name := c.name("the name of the state")
	s := &State{Name: c.word(name), Values: map[string]any{}, kind: kind}
	if kind == "SamplerState" {
		if slot, found := c.register('s'); found {
			s.Values["Register"] = float64(slot)
		}
		c.samplers = append(c.samplers, Sampler{Name: s.Name, Values: s.Values})
	}
	if c.states[s.Name] != nil {
		c.diags.Errorf(name.Pos, "there is already a state '%s'", s.Name)
	}
	if c.states[s.Name] = s; !c.accept(token.Semicolon) {
		c.inside(token.LBrace).settings(kind, stateKeys(kind), s.Values)
	}
}

// settings = { key [ "[" index "]" ] "=" value ";" }
func (c *cursor) settings(kind string, rows []keyRow, into map[string]any) {
	for c.more() {
		if c.accept(token.Semicolon) {
			continue
		}
		key, indexed, values := c.key(kind, rows)
		if t := c.peek(0); c.accept(token.LBracket) {
			index := c.integer("the index of a render target")
			if !indexed {
				c.failf(t.Pos, "'%s' takes no index", key)
			} else if index >= renderTargets {
				c.failf(t.Pos, "render targets are numbered from 0 to %d", renderTargets-1)
			}
			c.expect(token.RBracket)
			key += "[" + strconv.Itoa(int(index)) + "]"
		}
		c.expect(token.Assign)
		into[key] = c.value(key, values)
		c.expect(token.Semicolon)
	}
}

func (c *cursor) key(kind string, rows []keyRow) (key string, indexed bool, values string) {
	t := c.name("a key")
	var all []string
	for _, row := range rows {
		for entry := range strings.FieldsSeq(row.keys) {
			if key, indexed = strings.CutSuffix(entry, "[]"); strings.EqualFold(key, c.word(t)) {
				return key, indexed, row.values
			}
			all = append(all, key)
		}
	}
	m := c.failf(t.Pos, "%s has no key '%s'", kind, c.word(t))
	m.Suggest(c.word(t), all)
	m.Notef(0, "its keys are %s", strings.Join(all, ", "))
	return "", false, ""
}

func (c *cursor) value(key, values string) any {
	switch values {
	case numeric:
		return c.number()
	case colour:
		return c.colour()
	}
	t := c.take()
	text := c.stream.Spelling(t)
	if values == boolean {
		if yes := strings.EqualFold(text, "true") || text == "1"; yes || strings.EqualFold(text, "false") || text == "0" {
			return yes
		}
		c.failf(t.Pos, "'%s' must be %s, not '%s'", key, boolean, text)
		return nil
	}
	prefix := ""
	if upper := strings.ToUpper(text); values == filters && strings.HasPrefix(upper, "COMPARISON_") {
		prefix = "COMPARISON_"
	} else if key == "DepthWriteMask" && (text == "0" || text == "1") {
		return strings.Fields(values)[text[0]-'0']
	}
	for word := range strings.FieldsSeq(values) {
		if strings.EqualFold(prefix+word, text) {
			return prefix + word
		}
	}
	c.failf(t.Pos, "'%s' cannot be '%s'; its values are %s", key, text, strings.ReplaceAll(values, " ", ", "))
	return nil
}

// colour = "vec4" "(" number [ "," number "," number "," number ] ")"
func (c *cursor) colour() []float64 {
	if !c.acceptWord("vec4") {
		c.unexpected("a colour such as vec4(0, 0, 0, 0)")
	}
	list := c.inside(token.LParen)
	n := list.number()
	values := []float64{n, n, n, n}
	for i := 1; i < len(values) && (i > 1 || list.more()); i++ {
		list.expect(token.Comma)
		values[i] = list.number()
	}
	list.finish()
	return values
}

// setState reads the arguments of a call such as SetBlendState. All but the first are optional.
func (c *cursor) setState(kind string, states *States) {
	s := &State{Values: map[string]any{}} // NULL: every key has its default
	if !c.acceptNull() {
		t := c.name("the name of a " + kind)
		if s = c.states[c.word(t)]; s == nil {
			c.failf(t.Pos, "there is no %s '%s'", kind, c.word(t)).Suggest(c.word(t), keysOf(c.states))
		} else if s.kind != kind {
			c.failf(t.Pos, "'%s' is a %s, but a %s is needed", s.Name, s.kind, kind)
		}
	}
	optional := func(what string) *uint32 {
		if !c.accept(token.Comma) {
			return nil
		}
		n := c.integer(what)
		return &n
	}
	switch kind {
	case "RasterizerState":
		states.Rasterizer = s
	case "DepthStencilState":
		states.DepthStencil, states.StencilRef = s, optional("the stencil reference")
	case "BlendState":
		if states.Blend = s; c.accept(token.Comma) {
			states.BlendFactor, states.SampleMask = c.colour(), optional("the sample mask")
		}
	}
	c.finish()
}

// samplerBlock = "sampler" [ name ] "{" settings "}" [ uniform { "," uniform } ] ";"
// uniform      = name [ ":" binding ]
func (c *cursor) samplerBlock() {
	pos, s := c.take().Pos, Sampler{Values: map[string]any{}}
	if c.peek(0).Kind == token.Ident {
		s.Name = c.word(c.take())
	}
	c.inside(token.LBrace).settings("a sampler", samplerBlockKeys[:], s.Values)
	typ, exists := samplerType(s.Values)
	if !exists {
		c.diags.Errorf(pos, "these keys describe a %s, and GLSL has no such type", typ)
	}
	for more := c.peek(0).Kind == token.Ident; more; more = c.accept(token.Comma) {
		name := c.name("the name of a uniform")
		w, binds := writer{view: c.view, pos: name.Pos}, c.accept(token.Colon)
		if binds {
			w.code("layout ( binding =").add(c.untilSeparator()...).code(")")
		}
		c.declare(declaration{tokens: w.code("uniform " + typ).add(name).code(";").tokens, binds: binds})
		s.Uniforms = append(s.Uniforms, c.word(name))
	}
	c.expect(token.Semicolon)
	c.samplers = append(c.samplers, s)
}

// samplerType spells the GLSL type that a sampler block's keys describe.
func samplerType(values map[string]any) (name string, exists bool) {
	shape, _ := values["Dim"].(string)
	if shape == "" {
		shape = "2"
	}
	if len(shape) == 1 {
		shape += "D"
	}
	for _, key := range [...]string{"Rect", "MS", "Array"} {
		if values[key] == true {
			shape += key
		}
	}
	const shadowShapes = "1D 2D Cube 2DRect 1DArray 2DArray CubeArray"
	name, exists = "sampler"+shape, hasWord(shadowShapes+" 3D Buffer 2DMS 2DMSArray", shape)
	format, _ := values["Format"].(string)
	integer := format == "int" || format == "uint"
	if integer {
		name = format[:1] + name
	}
	if values["CmpMode"] == "ref" {
		return name + "Shadow", !integer && hasWord(shadowShapes, shape)
	}
	return name, exists
}
