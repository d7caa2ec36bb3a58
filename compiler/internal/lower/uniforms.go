package lower

import (
	"cmp"
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/pass"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// GatherUniforms moves OpenGL's loose uniforms into one std140 block without an
// instance name, at the binding and offsets that package link chose for the whole
// program. Their default values are then the host's to supply. It must follow
// SplitHandleStructs. If it changes the module it normalizes it, so every index changes.
func GatherUniforms(m *ir.Module, diags *diag.List) {
	var loose []ir.GlobalID
	for id := 1; id < len(m.Globals); id++ {
		if g := &m.Globals[id]; m.IsLoose(g) {
			if g.Builtin != 0 {
				diags.Errorf(g.Pos, "only OpenGL supplies %s: pass the value in a uniform of your own", g.Name)
			}
			loose = append(loose, ir.GlobalID(id))
		}
	}
	if len(loose) == 0 {
		return
	}
	slices.SortStableFunc(loose, func(a, b ir.GlobalID) int { return cmp.Compare(m.Globals[a].Offset, m.Globals[b].Offset) })

	block := types.Struct{Name: "Uniforms", Block: true, Packing: types.Std140, Pos: m.Globals[loose[0]].Pos}
	memberOf := make([]int, len(m.Globals)+1) // one more than the index
	for i, id := range loose {
		g := &m.Globals[id]
		q := types.Qualifiers{Precision: g.Precision, Offset: g.Offset}
		block.Members = append(block.Members, types.Member{Name: g.Name, Type: g.Type, Qualifiers: q, Pos: g.Pos})
		memberOf[id] = i + 1
		*g = ir.Global{Type: g.Type, Space: ir.Private} // unused, so Normalize drops it
	}
	binding := m.Entry.UniformBinding
	gathered := m.AddGlobal(ir.Global{Type: m.Types.NewStruct(block), Space: ir.Uniform, Pos: block.Pos,
		Qualifiers: types.Qualifiers{Binding: binding, Flags: types.AssignedBinding}, FlatBinding: binding})

	b := ir.NewBuilder(m, nil)
	b.EachFunc(func(ir.FuncID) {
		b.RewriteExprs(func(x ir.ExprID) ir.ExprID {
			if e := b.F.Exprs[x]; e.Kind == ir.GlobalRef && memberOf[e.Global()] != 0 {
				return b.Member(b.Global(gathered), memberOf[e.Global()]-1)
			}
			return x
		})
	})
	pass.Normalize(m)
}
