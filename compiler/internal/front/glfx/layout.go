package glfx

import (
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// A stageLayout is a "layout(...) in;" or "layout(...) out;".
type stageLayout struct {
	pos        source.Pos
	qualifiers []token.Token
	out        bool
	depth      bool      // it redeclares gl_FragDepth instead
	stages     stage.Set // that could mean it
	shaders    int       // for one at top level, how many shaders came before it
}

// stageLayout notes a top-level declaration if it is a stage's layout.
func (v *view) stageLayout(tokens []token.Token) bool {
	n := len(tokens)
	if n < 6 || tokens[1].Kind != token.LParen || closing(tokens[1:]) != n-4 || !hasWord("in out", v.word(tokens[n-2])) {
		return false
	}
	l := stageLayout{
		pos: tokens[0].Pos, qualifiers: tokens[2 : n-3], out: v.word(tokens[n-2]) == "out",
		stages: stage.All, shaders: v.shaderCount,
	}
	for i, t := range l.qualifiers {
		if i == 0 || l.qualifiers[i-1].Kind == token.Comma {
			l.stages &= layoutStages(v.word(t))
		}
	}
	if l.stages == 0 {
		l.stages = stage.All // so that the GLSL checker sees it and says what is wrong
	}
	v.layouts = append(v.layouts, l)
	return true
}

func layoutStages(word string) stage.Set {
	switch {
	case strings.HasPrefix(word, "local_size"):
		return 1 << stage.Compute
	case word == "vertices":
		return 1 << stage.TessControl
	case word == "triangles":
		return 1<<stage.TessEval | 1<<stage.Geometry
	case strings.HasSuffix(word, "_spacing") || hasWord("quads isolines cw ccw point_mode", word):
		return 1 << stage.TessEval
	case hasWord("points lines lines_adjacency triangles_adjacency line_strip triangle_strip max_vertices invocations stream", word):
		return 1 << stage.Geometry
	case strings.HasPrefix(word, "xfb_"):
		return 1<<stage.Vertex | 1<<stage.TessEval | 1<<stage.Geometry
	}
	return 1 << stage.Fragment
}

// layoutsOf returns the layouts of an assigned shader: its own, and then those
// at top level that set anything else. visible counts the layouts before the pass.
func (v *view) layoutsOf(a *assignment, visible int) []stageLayout {
	own := slices.Concat(a.layouts, a.shader.layouts)
	for _, p := range a.shader.parameters {
		if word := p.primitive + p.stream; word != "" {
			w := writer{view: v, pos: p.name.Pos}
			own = append(own, stageLayout{pos: w.pos, qualifiers: w.code(word).tokens, out: p.stream != ""})
		}
	}
	decided := map[string]bool{}
	for _, l := range own {
		for i, t := range l.qualifiers {
			if i == 0 || l.qualifiers[i-1].Kind == token.Comma {
				decided[direction(l.out)+v.layoutTopic(t)] = true
			}
		}
	}
	for _, l := range v.nearestLayouts(a, visible) {
		w := writer{view: v, pos: l.pos}
		for c := (cursor{view: v, tokens: l.qualifiers}); c.more(); c.skip(1) {
			if one := c.untilSeparator(); len(one) > 0 && !decided[direction(l.out)+v.layoutTopic(one[0])] {
				w.code(",").add(one...)
			}
		}
		if len(w.tokens) > 0 {
			l.qualifiers = w.tokens[1:]
			own = append(own, l)
		}
	}
	return own
}

// layoutTopic names what a qualifier decides.
func (v *view) layoutTopic(qualifier token.Token) string {
	switch word := v.word(qualifier); {
	case strings.HasPrefix(word, "local_size"):
		return "local_size"
	case hasWord("points lines triangles quads isolines lines_adjacency triangles_adjacency line_strip triangle_strip", word):
		return "primitive"
	default:
		return word
	}
}

// nearestLayouts returns the last group of top-level layouts for the stage that
// comes before the shader, or else the first after it. Shaders part the groups.
func (v *view) nearestLayouts(a *assignment, visible int) (group []stageLayout) {
	for _, l := range v.layouts[:visible] {
		switch {
		case !l.stages.Has(a.stage):
		case a.stage == stage.Fragment && l.shaders != 0 && l.shaders != a.shader.ordinal:
			// A fragment shader needs no layout, so it does not borrow another's.
		case len(group) == 0 || group[0].shaders == l.shaders:
			group = append(group, l)
		case l.shaders <= a.shader.ordinal:
			group = append(group[:0], l)
		}
	}
	return group
}
