package msl

import (
	"maps"
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/layout"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// shapes says how to declare the structs that buffers hold, so that their bytes are where GLSL puts them.
type shapes map[types.ID]shape

type shape struct {
	fields []field
	align  int // zero where Metal's own will do
}

type field struct {
	packed bool
	// A member of a block follows padding bytes. One of a struct, which must stay
	// constructible from its members alone, is moved by its alignment instead.
	padding, align int
}

// shapeBuffers turns each block that no declaration can describe into an array of words.
func shapeBuffers(m *ir.Module, o target.Options, diags *diag.List) shapes {
	storeBoolsAsWords(m)
	known, layouts := shapes{}, layout.New(&m.Types)
	fits := func(block types.ID) bool {
		s := shaper{table: &m.Types, known: known, added: shapes{}}
		if s.measure(layouts.Block(block)); !s.misfit {
			maps.Copy(known, s.added)
		}
		return !s.misfit
	}
	const unshaped = "a buffer reference to or in a block with nested bools, row-major matrices or padded array elements"
	for _, f := range m.Funcs[1:] {
		f.WalkExprs(func(id ir.ExprID) {
			if e := &f.Exprs[id]; e.Kind == ir.Deref && known[e.Type].fields == nil && !fits(e.Type) {
				text.Refuse(diags, e.Pos, o.Target, unshaped, "")
			}
		})
	}
	lower.WordBuffers(m, func(id ir.GlobalID) bool {
		g := &m.Globals[id]
		if !isBuffer(m, g) || fits(g.Type) {
			return false
		}
		if m.Types.Contains(g.Type, types.ID.IsPointer) {
			text.Refuse(diags, g.Pos, o.Target, unshaped, "")
			return false
		}
		return true
	}, diags)
	return known
}

// storeBoolsAsWords makes a uint of each bool that is a member of a buffer's block, as Metal's bool is one byte.
func storeBoolsAsWords(m *ir.Module) {
	isStoredBool := func(f *ir.Func, id ir.ExprID) bool {
		e := &f.Exprs[id]
		return e.Kind == ir.Member && e.Type == types.Bool && m.Types.Struct(f.Type(f.Arg(id, 0))).Packing != types.NoPacking
	}
	lower.Rewrite(m, func(f *ir.Func, id ir.ExprID) bool {
		kind := f.Exprs[id].Kind
		return (kind == ir.Load || kind == ir.Assign) && isStoredBool(f, f.Arg(id, 0))
	}, func(b *ir.Builder, id ir.ExprID) ir.ExprID {
		place := b.F.Arg(id, 0)
		if b.F.Exprs[place].Type = types.U32; b.F.Exprs[id].Kind == ir.Load {
			return b.Convert(types.Bool, place)
		}
		return b.Compound(b.F.Exprs[id].Op(), place, b.Convert(types.U32, b.F.Arg(id, 1)))
	})
	for _, s := range m.Types.Structs {
		for i := range s.Members {
			if s.Packing != types.NoPacking && s.Members[i].Type == types.Bool {
				s.Members[i].Type = types.U32
			}
		}
	}
}

func isBuffer(m *ir.Module, g *ir.Global) bool {
	return (g.Space == ir.Uniform || g.Space == ir.Storage || g.Space == ir.PushConstant) && m.Types.IsBlock(g.Type)
}

type shaper struct {
	table        *types.Table
	known, added shapes
	misfit       bool
}

// measure returns the size and alignment in Metal of what is to have layout l.
func (s *shaper) measure(l *layout.Layout) (size, align int) {
	t := l.Type
	switch {
	case t.IsStruct():
		return s.measureStruct(l)
	case t.IsArray():
		size, align = s.measure(l.Elem)
		s.misfit = s.misfit || size != l.Stride
		return size * s.table.Len(t), align
	case !t.IsNumeric():
		return 8, 8
	}
	align = t.Bits() / 8 * (t.Rows() + t.Rows()/3*(t.Rows()%2))
	s.misfit = s.misfit || t.IsBool() || t.IsMatrix() && (l.Rules.RowMajor || l.Stride != align)
	return align * t.Columns(), align
}

func (s *shaper) measureStruct(l *layout.Layout) (end, align int) {
	isBlock, own := s.table.Struct(l.Type).Block, shape{fields: make([]field, len(l.Fields))}
	align = 1
	for i, member := range l.Fields {
		f, last := &own.fields[i], i == len(l.Fields)-1
		size, memberAlign := s.measure(member.Layout)
		crowded := !last && l.Fields[i+1].Offset < member.Offset+size
		if t := member.Type; t.IsVector() && t.Bits() < 64 && (crowded || l.Rules.Packing == types.ScalarPacking) {
			f.packed, size, memberAlign = true, member.Size, t.Bits()/8
		}
		switch at := layout.RoundUp(end, memberAlign); {
		case at == member.Offset:
		case isBlock && at < member.Offset && member.Offset%memberAlign == 0:
			f.padding = member.Offset - end
		case member.Align > memberAlign && layout.RoundUp(end, member.Align) == member.Offset:
			f.align, memberAlign = member.Align, member.Align
		default:
			s.misfit = true
		}
		// Specialization must not move the members after it.
		specialized := s.table.Contains(member.Type, func(t types.ID) bool { return t.IsArray() && s.table.Array(t).Spec != 0 })
		s.misfit = s.misfit || specialized && !(last && isBlock)
		end, align = member.Offset+size, max(align, memberAlign)
	}
	if !isBlock && l.Align > align {
		own.align, align = l.Align, l.Align
	}
	for _, earlier := range [...]shapes{s.known, s.added} {
		if other, found := earlier[l.Type]; found && (other.align != own.align || !slices.Equal(other.fields, own.fields)) {
			s.misfit = true
		}
	}
	s.added[l.Type] = own
	return layout.RoundUp(end, align), align
}

func (s shapes) isPacked(f *ir.Func, id ir.ExprID) bool {
	if e := &f.Exprs[id]; e.Kind == ir.Member && e.Type.IsVector() {
		fields := s[f.Type(f.Arg(id, 0))].fields
		return fields != nil && fields[e.Imm].packed
	}
	return false
}
