package lower

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/pass"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// SplitHandleStructs leaves every uniform handle alone or in an array of one dimension.
// Each handle in a struct becomes a global, named as OpenGL names it, and the struct
// keeps the rest. The new globals take the uniform's bindings in the order of the members:
//
//	uniform struct { sampler2D map; vec3 tint; } lights[2];    lights[i].map
//	uniform sampler2D lights.map[2];                           lights.map[i]
//
// If it changes the module it normalizes it, so every index changes.
func SplitHandleStructs(m *ir.Module, diags *diag.List) {
	tb := &m.Types
	holdsHandles := func(t types.ID) bool {
		return t.InTable() && tb.HasOpaque(t) && tb.Innermost(t).Kind() != types.KindRayQuery
	}
	needsSplit := func(g ir.Global) bool {
		return g.Space == ir.Uniform && holdsHandles(g.Type) && !(g.Type.IsArray() && tb.Part(g.Type, 0).IsOpaque())
	}
	if !slices.ContainsFunc(m.Globals, needsSplit) {
		return
	}
	for _, f := range m.Funcs[1:] {
		for _, param := range f.Parameters() {
			if param.Written && holdsHandles(param.Type) {
				diags.Errorf(param.Pos, "this target cannot change '%s', a parameter that holds samplers or images: copy the member to a variable", param.Name)
				return
			}
		}
	}
	SpecializeHandles(m, diags, holdsHandles)

	firstLeaf := make([]ir.GlobalID, len(m.Globals))
	for id := range firstLeaf {
		if g := m.Globals[id]; needsSplit(g) {
			firstLeaf[id] = ir.GlobalID(len(m.Globals))
			g.Location, g.Offset, g.Init = 0, 0, 0
			addLeaves(m, &g, g.Name, g.Type, 0)
			if !m.IsLoose(&m.Globals[id]) {
				m.Globals[id].Space = ir.Private // nothing is left of it
			}
		}
	}
	b := ir.NewBuilder(m, nil)
	b.EachFunc(func(ir.FuncID) {
		b.RewriteExprs(func(x ir.ExprID) ir.ExprID {
			if e := &b.F.Exprs[x]; !e.IsAccess() || !e.Type.IsOpaque() {
				return x
			}
			root := b.F.RootGlobal(x)
			if int(root) >= len(firstLeaf) || firstLeaf[root] == 0 {
				return x
			}
			leaf, index := locateLeaf(b, x)
			place := b.Global(firstLeaf[root] + ir.GlobalID(leaf))
			if index != 0 {
				place = b.Index(place, index)
			}
			if !b.F.Exprs[x].IsPlace() {
				return b.Value(place)
			}
			return place
		})
	})
	dropHandleMembers(b)
	pass.Normalize(m)
}

// addLeaves adds a global for each handle in t. The uniform has count values of t, or 0 if it has one and no array.
func addLeaves(m *ir.Module, uniform *ir.Global, name string, t types.ID, count int) {
	switch {
	case t.IsArray():
		addLeaves(m, uniform, name, m.Types.Part(t, 0), max(count, 1)*m.Types.Len(t))
	case t.IsStruct():
		for _, member := range m.Types.Struct(t).Members {
			uniform.Precision, uniform.Format = member.Precision, member.Format
			addLeaves(m, uniform, name+"."+member.Name, member.Type, count)
		}
	case t.IsOpaque():
		leaf := *uniform
		if leaf.Name, leaf.Type = name, t; count > 0 {
			leaf.Type = m.Types.ArrayOf(t, count)
		}
		m.AddGlobal(leaf)
		uniform.Binding += types.Number(max(count, 1))
		uniform.FlatBinding += types.Number(max(count, 1))
	}
}

// countLeaves returns how many globals addLeaves adds for t.
func countLeaves(tb *types.Table, t types.ID) (n int) {
	tb.Contains(t, func(part types.ID) bool {
		if part.IsOpaque() {
			n++
		}
		return false
	})
	return n
}

// locateLeaf returns the first of a uniform's leaves that x lies in, and the index into it, if there is one.
func locateLeaf(b *ir.Builder, x ir.ExprID) (leaf int, index ir.ExprID) {
	e := b.F.Exprs[x]
	if e.Kind == ir.GlobalRef {
		return 0, 0
	}
	base := b.F.Type(b.F.Arg(x, 0))
	leaf, index = locateLeaf(b, b.F.Arg(x, 0))
	switch {
	case e.Kind == ir.Member:
		for i := range int(e.Imm) {
			leaf += countLeaves(&b.M.Types, b.M.Types.Part(base, i))
		}
	case e.Kind == ir.Index && index == 0:
		index = b.Convert(types.I32, b.F.Arg(x, 1))
	case e.Kind == ir.Index:
		rows := b.Op(intrinsic.Mul, types.I32, index, b.Int(b.M.Types.Len(base)))
		index = b.Op(intrinsic.Add, types.I32, rows, b.Convert(types.I32, b.F.Arg(x, 1)))
	}
	return leaf, index
}

// dropHandleMembers removes from every struct the members that hold nothing but handles.
func dropHandleMembers(b *ir.Builder) {
	tb := &b.M.Types
	isData := func(t types.ID) bool { return t.IsNumeric() || t.IsPointer() }
	moved := make([][]uint32, len(tb.Structs))
	kept := make([][]types.Member, len(tb.Structs))
	for i := range tb.Structs {
		for _, member := range tb.Structs[i].Members {
			moved[i] = append(moved[i], uint32(len(kept[i])))
			if tb.Contains(member.Type, isData) {
				kept[i] = append(kept[i], member)
			}
		}
	}
	for i := range tb.Structs {
		tb.Structs[i].Members = kept[i]
	}
	b.EachFunc(func(ir.FuncID) {
		b.F.WalkExprs(func(x ir.ExprID) {
			if e := &b.F.Exprs[x]; e.Kind == ir.Member {
				e.Imm = moved[b.F.Type(b.F.Arg(x, 0)).TableIndex()][e.Imm]
			}
		})
	})
}
