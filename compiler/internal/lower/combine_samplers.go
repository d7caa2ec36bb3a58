package lower

import (
	"slices"
	"strconv"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Pair is a combined sampler that stands for a texture and a sampler.
type Pair struct {
	Global ir.GlobalID
	// Texture and Sampler are the source's names. Sampler is empty where the texture is read without one.
	Texture, Sampler string
}

func isSeparate(t types.ID) bool {
	return t.Kind() == types.KindSampler || t.IsImage() && t.Image().Class == types.Texture
}

// handlePath returns the global that a texture or sampler value names, and its indices, outermost first.
func handlePath(f *ir.Func, id ir.ExprID) (global ir.GlobalID, indices []ir.ExprID) {
	for f.Exprs[id].Kind != ir.GlobalRef {
		if f.Exprs[id].Kind == ir.Index {
			indices = append(indices, f.Arg(id, 1))
		}
		id = f.Arg(id, 0)
	}
	slices.Reverse(indices)
	return f.Exprs[id].Global(), indices
}

// CombineSamplers gives each pair of a texture and a sampler that code uses a combined sampler,
// without a binding and named after both. It has the texture's array dimensions, inside those of
// the sampler if that is chosen at run time. The separate globals stay, unused. Every index may change.
func CombineSamplers(m *ir.Module, diags *diag.List) []Pair {
	if !slices.ContainsFunc(m.Globals, func(g ir.Global) bool { return isSeparate(m.Types.Innermost(g.Type)) }) {
		return nil
	}
	SpecializeHandles(m, diags, isSeparate)
	c := combiner{globals: map[pairKey]ir.GlobalID{}}
	Rewrite(m, func(f *ir.Func, id ir.ExprID) bool {
		return f.Exprs[id].Kind == ir.Intrinsic && f.Exprs[id].Args.Len > 0 && !f.Exprs[id].IsOp(intrinsic.NonUniform) && isSeparate(f.Type(f.Arg(id, 0)))
	}, func(b *ir.Builder, id ir.ExprID) ir.ExprID {
		texture := b.F.Arg(id, 0)
		if b.F.Exprs[id].IsOp(intrinsic.CombineSampler) {
			return c.combine(b, b.F.Type(id), texture, b.F.Arg(id, 1))
		}
		image := b.F.Type(texture).Image()
		image.Class = types.Combined
		b.F.SetArg(id, 0, c.combine(b, image.ID(), texture, 0))
		return id
	})
	return c.pairs
}

type combiner struct {
	globals map[pairKey]ir.GlobalID
	pairs   []Pair
}

type pairKey struct {
	texture ir.GlobalID
	sampler string // with its constant indices
	t       types.ID
}

func (c *combiner) combine(b *ir.Builder, t types.ID, texture, sampler ir.ExprID) ir.ExprID {
	m := b.M
	source, indices := handlePath(b.F, texture)
	key := pairKey{texture: source, t: m.Types.WithInnermost(m.Globals[source].Type, t)}
	if sampler != 0 {
		global, outer := handlePath(b.F, sampler)
		key.sampler = m.Globals[global].Name
		for _, index := range outer {
			i, ok := m.ConstantInt(b.F, index)
			if !ok {
				key.sampler, key.t = m.Globals[global].Name, m.Types.WithInnermost(m.Globals[global].Type, key.t)
				indices = append(outer, indices...)
				break
			}
			key.sampler += "[" + strconv.FormatInt(i, 10) + "]"
		}
	}
	if c.globals[key] == 0 {
		old := m.Globals[source]
		g := ir.Global{Name: old.Name, Type: key.t, Space: ir.Uniform, Read: true, Pos: old.Pos}
		if g.Precision = old.Precision; key.sampler != "" {
			g.Name += "_" + key.sampler
		}
		c.globals[key] = m.AddGlobal(g)
		c.pairs = append(c.pairs, Pair{c.globals[key], old.Name, key.sampler})
	}
	place := b.Global(c.globals[key])
	for _, index := range indices {
		place = b.Index(place, index)
	}
	if b.F.Exprs[texture].IsOp(intrinsic.NonUniform) || b.F.Exprs[sampler].IsOp(intrinsic.NonUniform) {
		return b.Intrinsic(intrinsic.NonUniform, 0, t, b.Value(place))
	}
	return b.Value(place)
}

// DepthTextures marks each separate texture and sampler that is used to compare depth, with Image.Shadow
// and as a ShadowSampler, for targets whose types say so. No other sampler stays a ShadowSampler. One that
// is used both ways is marked. It must come before SplitSamplers. Every index may change.
func DepthTextures(m *ir.Module, diags *diag.List) {
	compares := Where(func(f *ir.Func, id ir.ExprID) bool {
		return f.Exprs[id].IsOp(intrinsic.CombineSampler) && (f.Type(id).Image().Shadow || f.Type(f.Arg(id, 1)) == types.ShadowSampler)
	})
	isComparedElsewhere := func(g ir.Global) bool { return g.Elsewhere&ir.Compared != 0 }
	if !slices.ContainsFunc(m.Funcs[1:], compares.occursIn) && !slices.ContainsFunc(m.Globals, isComparedElsewhere) {
		return
	}
	SpecializeHandles(m, diags, isSeparate)
	shadow := make([]bool, len(m.Globals))
	for _, f := range m.Funcs[1:] {
		f.WalkExprs(func(id ir.ExprID) {
			if f.Exprs[id].IsOp(intrinsic.CombineSampler) && f.Type(id).Image().Shadow {
				texture, _ := handlePath(f, f.Arg(id, 0))
				sampler, _ := handlePath(f, f.Arg(id, 1))
				shadow[texture], shadow[sampler] = true, true
			}
		})
	}
	for id := range m.Globals {
		shadow[id] = shadow[id] || isComparedElsewhere(m.Globals[id])
		m.Globals[id].Type = withShadow(&m.Types, m.Globals[id].Type, shadow[id])
	}
	for _, f := range m.Funcs[1:] {
		f.WalkExprs(func(id ir.ExprID) {
			if e := &f.Exprs[id]; isSeparate(m.Types.Innermost(e.Type)) {
				global, _ := handlePath(f, id)
				e.Type = withShadow(&m.Types, e.Type, shadow[global])
			}
		})
	}
}

func withShadow(table *types.Table, t types.ID, shadow bool) types.ID {
	switch inner := table.Innermost(t); {
	case !isSeparate(inner):
		return t
	case inner.IsImage():
		image := inner.Image()
		image.Shadow = shadow
		return table.WithInnermost(t, image.ID())
	case shadow:
		return table.WithInnermost(t, types.ShadowSampler)
	}
	return table.WithInnermost(t, types.Sampler)
}
