package glsl

import (
	"cmp"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// undeclared reports a name once, with the most likely reason.
func (c *checker) undeclared(name intern.ID, pos source.Pos, format string) {
	text := c.text(name)
	if c.parser.Skipped(name) || c.diags.Full() {
		return
	}
	if w := lookupWord(text); w.keyword != 0 && w.keyword != syntax.Reserved && w.keyword != syntax.Template {
		if c.requireKeyword(w, pos, text) {
			c.errorf(pos, "'%s' cannot be used here", text)
		}
		return
	}
	if later := c.laterFunction(name); later != 0 {
		c.diags.Errorf(pos, "'%s' is used before it is declared", text).Notef(later, "move this up, or declare its prototype earlier")
	} else if near := c.meant(text); near != "" {
		c.errorf(pos, format+"; did you mean '%s'?", text, near)
	} else {
		c.errorf(pos, format, text)
	}
	c.declareGlobalSymbol(symbol{name: name, pos: pos})
}

// laterFunction returns where a function of that name is defined further on, or zero.
func (c *checker) laterFunction(name intern.ID) source.Pos {
	tokens := c.stream.Tokens
	for i := max(c.parser.Index(), 1); i+1 < len(tokens); i++ {
		if t, before := tokens[i], tokens[i-1]; t.Kind == token.Ident && t.Text == name && tokens[i+1].Kind == token.LParen &&
			before.Kind == token.Ident && c.isTypeName(before.Text) {
			return t.Pos
		}
	}
	return 0
}

func (c *checker) isTypeName(name intern.ID) bool {
	sym := c.lookup(name)
	return sym != nil && sym.kind == typeSymbol || lookupWord(c.text(name)).keyword == syntax.TypeName
}

// meant returns what the author probably wanted in place of an undeclared name, or "".
func (c *checker) meant(name string) string {
	for i := range c.m.Globals {
		if g := &c.m.Globals[i]; g.Name != "" && g.Type.IsStruct() && c.m.Types.IsBlock(g.Type) {
			for _, m := range c.m.Types.Struct(g.Type).Members {
				if m.Name == name {
					return g.Name + "." + name
				}
			}
		}
	}
	return cmp.Or(fromHLSL(name), diag.Nearest(name, c.visibleNames()))
}

// fromHLSL returns GLSL's way to write a type or function of HLSL, or "".
func fromHLSL(name string) string {
	for _, pair := range [...][2]string{
		{"lerp", "mix"}, {"frac", "fract"}, {"saturate", "clamp(x, 0.0, 1.0)"}, {"atan2", "atan"}, {"rsqrt", "inversesqrt"},
		{"ddx", "dFdx"}, {"ddy", "dFdy"}, {"fmod", "mod"}, {"mad", "fma"}, {"mul", "a * b"}, {"tex2D", "texture"},
	} {
		if name == pair[0] {
			return pair[1]
		}
	}
	for _, s := range scalarWords[:5] {
		if size, ok := strings.CutPrefix(name, s.name); ok {
			if len(size) == 1 && s.compound("vec"+size).keyword != 0 {
				return s.prefix + "vec" + size
			} else if len(size) == 3 && s.compound("mat"+size).keyword != 0 {
				return s.prefix + "mat" + size
			}
		}
	}
	return ""
}

// visibleNames lists what the author may have meant.
func (c *checker) visibleNames() []string {
	names := []string{"float", "int", "uint", "bool", "void", "vec2", "vec3", "vec4", "mat3", "mat4", "sampler2D"}
	for _, symbols := range [][]symbol{c.globals, c.locals} {
		for _, sym := range symbols {
			if sym.kind != invalidSymbol && sym.kind != blockSymbol {
				names = append(names, c.text(sym.name))
			}
		}
	}
	for _, name := range c.typeNames {
		names = append(names, c.text(name))
	}
	c.builtinNames(func(name string) { names = append(names, name) })
	return names
}
