package lower

import (
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/layout"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
)

// RefuseAliasedInputs reports vertex inputs that share components of a location, which only OpenGL allows.
func RefuseAliasedInputs(m *ir.Module, diags *diag.List, api string) {
	if !m.Entry.OpenGL || m.Entry.Stage != stage.Vertex {
		return
	}
	taken := map[int]int{}
	for i := range m.Globals {
		g := &m.Globals[i]
		if g.Space != ir.Input || g.Builtin != 0 {
			continue
		}
		t := m.Types.Innermost(g.Type)
		components := (1<<min(t.Rows()*max(t.Bits()/32, 1), 4) - 1) << g.Component.Int()
		for n := range layout.Locations(&m.Types, g.Type) {
			if taken[g.Location.Int()+n]&components != 0 {
				diags.Errorf(g.Pos, "'%s' shares location %d with another input, which %s does not allow", g.Name, g.Location.Int()+n, api)
				return
			}
			taken[g.Location.Int()+n] |= components
		}
	}
}
