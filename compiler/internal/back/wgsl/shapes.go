package wgsl

import (
	"maps"
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/layout"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A shape makes a WGSL struct match a layout.
type shape struct {
	// padding is the bytes before the first member.
	padding int
	// sizes holds each member's @size, or zero where WGSL's own rule places the next.
	sizes       []int
	size, align int
}

// shapes holds the shape of each struct that is in a buffer. A struct can have only one.
type shapes map[types.ID]shape

// shapeBuffers finds the attributes that give each buffer its layout. A buffer for which there
// are none becomes an array of words, so that its bytes still mean the same.
func shapeBuffers(m *ir.Module, diags *diag.List) shapes {
	all, layouts := shapes{}, layout.New(&m.Types)
	hasAtomicComponent := make([]bool, len(m.Globals))
	eachAtomic(m, func(f *ir.Func, place ir.ExprID) {
		if f.Exprs[place].IsAccess() && f.Type(f.Arg(place, 0)).IsVector() {
			hasAtomicComponent[f.RootGlobal(place)] = true
		}
	})
	lower.WordBuffers(m, func(id ir.GlobalID) bool {
		g := &m.Globals[id]
		s := shaper{table: &m.Types, known: all, added: shapes{}, uniform: g.Space != ir.Storage}
		if _, _, ok := s.measure(layouts.Block(g.Type)); !ok || hasAtomicComponent[id] {
			return true
		}
		maps.Copy(all, s.added)
		return false
	}, diags)
	return all
}

type shaper struct {
	table        *types.Table
	known, added shapes
	// uniform asks for the stricter rules of that address space.
	uniform bool
}

// measure returns the size and alignment that WGSL gives a type, and whether its bytes can lie as l says.
func (s *shaper) measure(l *layout.Layout) (size, align int, ok bool) {
	switch t := l.Type; {
	case t.IsStruct():
		return s.measureStruct(l)
	case t.IsArray():
		size, align, ok = s.measure(l.Elem)
		ok = ok && l.Stride == layout.RoundUp(size, align) && (!s.uniform || l.Stride%16 == 0)
		return l.Stride * s.table.Len(t), align, ok
	case t.Scalar() != types.F32 && t.Scalar() != types.I32 && t.Scalar() != types.U32 && t.Scalar() != types.F16:
		return 0, 1, false
	default:
		size, align = t.Rows()*t.Bits()/8, [...]int{1: 1, 2, 4, 4}[t.Rows()]*t.Bits()/8
		if t.IsMatrix() {
			return align * t.Columns(), align, l.Stride == align && !l.Rules.RowMajor
		}
		return size, align, true
	}
}

func (s *shaper) measureStruct(l *layout.Layout) (size, align int, ok bool) {
	isBlock := s.table.Struct(l.Type).Block
	made := shape{sizes: make([]int, len(l.Fields)), padding: l.Fields[0].Offset, align: 1}
	if made.padding > 0 {
		made.align = 16
	}
	end := made.padding
	for i, field := range l.Fields {
		size, align, ok := s.measure(field.Layout)
		if !ok || field.Offset < end || field.Offset%align != 0 || s.uniform && field.Type.InTable() && field.Offset%16 != 0 {
			return 0, 1, false
		}
		if field.Offset != layout.RoundUp(end, align) {
			made.sizes[i-1] = field.Offset - l.Fields[i-1].Offset
		}
		end, made.align = field.Offset+size, max(made.align, align)
	}
	made.size = layout.RoundUp(end, made.align)
	if last := len(l.Fields) - 1; !isBlock && made.size < l.Size {
		made.sizes[last], made.size = l.Size-l.Fields[last].Offset, layout.RoundUp(l.Size, made.align)
	}
	for _, earlier := range [...]shapes{s.known, s.added} {
		if other, found := earlier[l.Type]; found && (other.size != made.size || !slices.Equal(other.sizes, made.sizes)) {
			return 0, 1, false
		}
	}
	s.added[l.Type] = made
	return made.size, made.align, made.padding%16 == 0
}
