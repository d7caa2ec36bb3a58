package lower

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// SplitSamplers replaces each combined sampler, global or parameter, by a texture and a sampler.
// The only combined value left is a CombineSampler, as the image of an operation that filters.
// Buffer and multisampled textures get no sampler. No struct may hold a handle.
//
// The texture takes the global's place, and the sampler has the same qualifiers. The
// result gives, by the texture's GlobalID, the sampler's, or zero.
func SplitSamplers(m *ir.Module) []ir.GlobalID {
	s := samplerSplitter{m: m, samplers: make([]ir.GlobalID, len(m.Globals))}
	for id := range s.samplers {
		g := m.Globals[id]
		if !s.isCombined(g.Type) {
			continue
		}
		if m.Globals[id].Type = s.textureType(g.Type); s.isFiltered(g.Type) {
			g.Name, g.Type = g.Name+"_sampler", s.samplerType(g.Type)
			s.samplers[id] = m.AddGlobal(g)
		}
	}
	for _, f := range m.Funcs[1:] {
		for id := ir.LocalID(f.Params); id > 0; id-- {
			l := f.Locals[id]
			if !s.isCombined(l.Type) {
				continue
			}
			if f.Locals[id].Type = s.textureType(l.Type); s.isFiltered(l.Type) {
				l.Name, l.Type = l.Name+"_sampler", s.samplerType(l.Type)
				SpliceParameters(f, id+1, 0, l)
			}
		}
	}
	Rewrite(m, func(f *ir.Func, id ir.ExprID) bool {
		e := &f.Exprs[id]
		return (e.Kind == ir.Call || e.Kind == ir.Intrinsic && !s.isCombined(e.Type)) &&
			slices.ContainsFunc(f.Args(id), func(arg ir.ExprID) bool { return s.isCombined(f.Type(arg)) })
	}, s.rewriteUse)
	return s.samplers
}

type samplerSplitter struct {
	m        *ir.Module
	samplers []ir.GlobalID
}

func (s *samplerSplitter) isCombined(t types.ID) bool {
	t = s.m.Types.Innermost(t)
	return t.IsImage() && t.Image().Class == types.Combined
}

func (s *samplerSplitter) isFiltered(t types.ID) bool {
	image := s.m.Types.Innermost(t).Image()
	return !image.Multisampled && image.Dim != types.DimBuffer
}

func (s *samplerSplitter) textureType(t types.ID) types.ID {
	image := s.m.Types.Innermost(t).Image()
	image.Class = types.Texture
	return s.m.Types.WithInnermost(t, image.ID())
}

func (s *samplerSplitter) samplerType(t types.ID) types.ID {
	if s.m.Types.Innermost(t).Image().Shadow {
		return s.m.Types.WithInnermost(t, types.ShadowSampler)
	}
	return s.m.Types.WithInnermost(t, types.Sampler)
}

func (s *samplerSplitter) rewriteUse(b *ir.Builder, id ir.ExprID) ir.ExprID {
	e := b.F.Exprs[id]
	var args []ir.ExprID
	for _, arg := range slices.Clone(b.F.Args(id)) {
		switch t := b.F.Type(arg); {
		case !s.isCombined(t):
			args = append(args, arg)
		case e.Kind == ir.Call && s.isFiltered(t):
			args = append(args, s.half(b, arg, false), s.half(b, arg, true))
		case e.IsOp(intrinsic.Sample) || e.IsOp(intrinsic.Gather) || e.IsOp(intrinsic.TextureQueryLod):
			args = append(args, b.Intrinsic(intrinsic.CombineSampler, 0, t, s.half(b, arg, false), s.half(b, arg, true)))
		default:
			args = append(args, s.half(b, arg, false))
		}
	}
	return b.Expr(e, args...)
}

// half returns a new tree for the texture or the sampler of a combined value or place.
func (s *samplerSplitter) half(b *ir.Builder, id ir.ExprID, sampler bool) ir.ExprID {
	e, args := b.F.Exprs[id], slices.Clone(b.F.Args(id))
	switch {
	case e.IsOp(intrinsic.CombineSampler) && sampler:
		return b.Copy(args[1])
	case e.IsOp(intrinsic.CombineSampler):
		return b.Copy(args[0])
	case !sampler:
		e.Type = s.textureType(e.Type)
	case e.Kind == ir.GlobalRef:
		return b.Global(s.samplers[e.Imm])
	case e.Kind == ir.LocalRef:
		return b.Local(e.Local() + 1)
	default:
		e.Type = s.samplerType(e.Type)
	}
	for i, arg := range args {
		if s.isCombined(b.F.Type(arg)) {
			args[i] = s.half(b, arg, sampler)
		} else {
			args[i] = b.Copy(arg)
		}
	}
	return b.Expr(e, args...)
}
