package wgsl

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// maxPaddedLength keeps short the constructor that reads a whole padded array.
const maxPaddedLength = 256

// padUniforms keeps the names in a uniform block that would otherwise become words for the sake of a
// few members. It stores each such member as a type that has the same bytes, and converts what is read:
//
//	bool on; float weights[3]; mat2 turn;      on, weights[i], turn[0]
//	uint on; vec4 weights[3]; vec4 turn[2];    bool(on), weights[i].x, turn[0].xy
func padUniforms(m *ir.Module) {
	p := padder{m, map[member]types.ID{}}
	for i := range m.Globals {
		g := &m.Globals[i]
		if g.Space != ir.Uniform && g.Space != ir.PushConstant || !m.Types.IsBlock(g.Type) {
			continue
		}
		block := m.Types.Innermost(g.Type)
		for k := range m.Types.Len(block) {
			if stored := p.storedType(m.Types.Struct(block), k); stored != m.Types.Part(block, k) {
				p.stored[member{block, k}] = stored
			}
		}
	}
	if len(p.stored) == 0 {
		return
	}
	for at, t := range p.stored {
		m.Types.Struct(at.of).Members[at.index].Type = t
	}
	lower.Rewrite(m, func(f *ir.Func, id ir.ExprID) bool {
		if f.Exprs[id].Kind != ir.Load {
			return false
		}
		at, ok := innermostMember(f, f.Arg(id, 0))
		return ok && p.stored[at] != 0
	}, func(b *ir.Builder, id ir.ExprID) ir.ExprID {
		return p.read(b, b.F.Type(id), p.retype(b, b.F.Arg(id, 0)))
	})
}

type padder struct {
	m      *ir.Module
	stored map[member]types.ID
}

func (p padder) storedType(block *types.Struct, i int) types.ID {
	t, table := block.Members[i].Type, &p.m.Types
	part := table.Part(t, 0)
	switch {
	case t.IsBool():
		return t.WithScalar(types.U32)
	case block.Packing != types.Std140 || t.IsVector() || t.IsStruct() || block.Members[i].Flags.Has(types.RowMajor):
	case (part.IsScalar() || part.IsVector()) && part.Bits() == 32 && (part.Rows() < 3 || part.IsBool()) && table.Len(t) <= maxPaddedLength:
		if part.IsBool() {
			part = types.U32
		}
		return table.ArrayOf(types.Vector(part.Scalar(), 4), table.Len(t))
	}
	return t
}

// retype rebuilds a place within a padded member over the stored type. It may hold more than the old one.
func (p padder) retype(b *ir.Builder, place ir.ExprID) ir.ExprID {
	e, args := b.F.Exprs[place], slices.Clone(b.F.Args(place))
	switch e.Kind {
	case ir.Member:
		return b.Member(args[0], int(e.Imm))
	case ir.Swizzle:
		return b.Swizzle(p.retype(b, args[0]), e.Lanes())
	}
	return b.Index(p.retype(b, args[0]), args[1])
}

// read returns the value of type t that a retyped place holds.
func (p padder) read(b *ir.Builder, t types.ID, place ir.ExprID) ir.ExprID {
	if t.IsScalar() || t.IsVector() {
		return b.Convert(t, b.Swizzle(place, ir.LaneRange(0, t.Rows())))
	}
	parts := make([]ir.ExprID, p.m.Types.Len(t))
	for i := range parts {
		parts[i] = p.read(b, p.m.Types.Part(t, i), b.Part(b.Copy(place), i))
	}
	return b.Construct(t, parts...)
}
