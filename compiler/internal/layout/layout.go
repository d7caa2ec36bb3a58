// Package layout places values in memory by the std140, std430 and scalar rules,
// and counts the locations of stage inputs and outputs. Every back end,
// reflection and the evaluator use it, so a buffer's bytes mean the same to all.
package layout

import "github.com/rules-shader/rules_shader/compiler/internal/types"

// Rules are what a value inherits from the block and the member that hold it.
type Rules struct {
	Packing  types.Packing
	RowMajor bool
}

// Layout is the place of one type's bytes.
type Layout struct {
	Type  types.ID
	Rules Rules
	// Size counts no element of an unsized array. A block's is not padded to its alignment.
	Size, Align int
	// Stride is the distance between an array's elements, or between a matrix's
	// columns (its rows, when RowMajor).
	Stride int
	Elem   *Layout // of an array
	Fields []Field // of a struct
}

// Field is the place of one member.
type Field struct {
	Offset int
	*Layout
}

// Engine computes each layout of a module once.
type Engine struct {
	table *types.Table
	known map[key]*Layout
}

type key struct {
	t     types.ID
	rules Rules
}

// New returns an engine for the types of a table.
func New(table *types.Table) *Engine { return &Engine{table: table} }

// Block returns the layout of a block, or of each element of an array of blocks, by its own packing.
func (e *Engine) Block(t types.ID) *Layout {
	t = e.table.Innermost(t)
	return e.Of(t, Rules{Packing: e.table.Struct(t).Packing})
}

// Of returns the layout of t. Equal layouts of one type are the same pointer:
// RowMajor is dropped from the rules of a type without matrices.
func (e *Engine) Of(t types.ID, rules Rules) *Layout {
	rules.RowMajor = rules.RowMajor && e.table.Contains(t, types.ID.IsMatrix)
	if l := e.known[key{t, rules}]; l != nil {
		return l
	}
	l := &Layout{Type: t, Rules: rules}
	switch {
	case e.table.IsWide(t):
		scalar, n := e.table.Innermost(t), e.table.Len(t)
		l.Elem, l.Stride = e.Of(scalar, rules), scalar.Bits()/8
		_, l.Align = vector(types.Vector(scalar, min(n, 4)), rules.Packing)
		l.Size = n * l.Stride
	case t.IsArray():
		array := e.table.Array(t)
		l.Elem = e.Of(array.Elem, rules)
		l.repeat(l.Elem.Size, l.Elem.Align, int(array.Len))
	case t.IsStruct():
		e.placeMembers(l)
	case t.IsMatrix():
		count, length := t.Columns(), t.Rows()
		if rules.RowMajor {
			count, length = length, count
		}
		size, align := vector(types.Vector(t.Scalar(), length), rules.Packing)
		l.repeat(size, align, count)
	case t.IsNumeric():
		l.Size, l.Align = vector(t, rules.Packing)
	case t.IsOpaque(): // in a loose uniform's struct, where it takes no room
		l.Align = 1
	default: // a pointer
		l.Size, l.Align = 8, 8
	}
	if e.known == nil {
		e.known = make(map[key]*Layout)
	}
	e.known[key{t, rules}] = l
	return l
}

func vector(t types.ID, packing types.Packing) (size, align int) {
	scalar := t.Bits() / 8
	if packing == types.ScalarPacking {
		return scalar * t.Rows(), scalar
	}
	return scalar * t.Rows(), scalar * [...]int{1: 1, 2, 4, 4}[t.Rows()]
}

// repeat lays out count elements.
func (l *Layout) repeat(size, align, count int) {
	if l.Rules.Packing == types.Std140 {
		align = max(align, 16)
	}
	l.Align, l.Stride = align, RoundUp(size, align)
	l.Size = l.Stride * count
	if l.Rules.Packing == types.ScalarPacking && count > 0 {
		l.Size -= l.Stride - size
	}
}

func (e *Engine) placeMembers(l *Layout) {
	s := e.table.Struct(l.Type)
	l.Align = 1
	if l.Rules.Packing == types.Std140 {
		l.Align = 16
	}
	l.Fields = make([]Field, len(s.Members))
	next := 0
	for i := range s.Members {
		m := &s.Members[i]
		member := e.Of(m.Type, Rules{l.Rules.Packing, l.Rules.RowMajor || m.Flags.Has(types.RowMajor)})
		offset := RoundUp(next, member.Align)
		if m.Offset.IsSet() {
			offset = m.Offset.Int()
		}
		offset = RoundUp(offset, max(m.Align.Int(), 1))
		l.Fields[i] = Field{offset, member}
		next = offset + member.Size
		l.Size, l.Align = max(l.Size, next), max(l.Align, member.Align)
	}
	if !s.Block && l.Rules.Packing != types.ScalarPacking {
		l.Size = RoundUp(l.Size, l.Align)
	}
}

// Innermost returns l without its array dimensions.
func (l *Layout) Innermost() *Layout {
	for l.Elem != nil {
		l = l.Elem
	}
	return l
}

// ComponentOffset returns where a component of a numeric type is; column is 0 for a vector.
func (l *Layout) ComponentOffset(column, row int) int {
	if l.Rules.RowMajor {
		column, row = row, column
	}
	return column*l.Stride + row*l.Type.Bits()/8
}

// RoundUp returns the first multiple of align that is not below n.
func RoundUp(n, align int) int { return (n + align - 1) / align * align }

// Locations returns how many locations a stage input or output of type t takes.
func Locations(table *types.Table, t types.ID) int {
	switch {
	case t.IsArray():
		return int(table.Array(t).Len) * Locations(table, table.Array(t).Elem)
	case t.IsStruct():
		n := 0
		for _, m := range table.Struct(t).Members {
			n += Locations(table, m.Type)
		}
		return n
	case !t.IsNumeric():
		return 1
	case t.Bits() == 64 && t.Rows() > 2:
		return 2 * t.Columns()
	}
	return t.Columns()
}

// UniformLocations returns how many locations an OpenGL loose uniform of type t takes.
func UniformLocations(table *types.Table, t types.ID) int {
	n := 1
	if inner := table.Innermost(t); inner.IsStruct() {
		n = 0
		for _, m := range table.Struct(inner).Members {
			n += UniformLocations(table, m.Type)
		}
	}
	return n * table.Elements(t)
}
