package types

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/source"
)

// Table holds the arrays, structs and pointers of one module. The zero value is empty.
type Table struct {
	Arrays  []Array
	Structs []Struct // structs, blocks and subroutine types, which are all nominal
	arrayID map[Array]ID
}

// Array describes a type of KindArray.
type Array struct {
	Elem ID
	// Len is the length, or Unsized. With Spec, it is the default length.
	Len uint32
	// Spec, when not zero, is the ir.GlobalID of the specialization constant,
	// or of the constant derived from some, that gives the length.
	Spec uint32
	Form Form
	// Workgroup says that a workgroup shares a cooperative matrix, and not a subgroup.
	Workgroup bool
}

// Unsized is the Len of an array that is sized at run time: the last member of a
// storage block, or an array of descriptors. A front end also uses it for an
// implicitly sized array, until it knows the length.
const Unsized = 0

// Struct describes a type of KindStruct.
type Struct struct {
	Name    string
	Members []Member
	// Block marks the type of an interface block. Only globals, arrays of them
	// and pointers have such a type.
	Block   bool
	Packing Packing // of a block
	// PointerAlign is the buffer_reference_align of a block reached through pointers.
	PointerAlign uint32
	Pos          source.Pos
}

// Member is one field of a struct or block. A block's own qualifiers that its
// members inherit (RowMajor, Align, interpolation, memory) are repeated here.
type Member struct {
	Name string
	Type ID
	Qualifiers
	Pos source.Pos
}

// ArrayOf returns the array of n elements, or the unsized one.
func (tb *Table) ArrayOf(elem ID, n int) ID { return tb.Intern(Array{Elem: elem, Len: uint32(n)}) }

// Intern returns the one type that a describes.
func (tb *Table) Intern(a Array) ID {
	if tb.arrayID == nil {
		tb.arrayID = make(map[Array]ID)
		for i, known := range tb.Arrays {
			tb.arrayID[known] = ArrayAt(i)
		}
	}
	t, ok := tb.arrayID[a]
	if !ok {
		t = ArrayAt(len(tb.Arrays))
		tb.Arrays = append(tb.Arrays, a)
		tb.arrayID[a] = t
	}
	return t
}

// NewStruct adds a struct that differs from every other. Its members may be
// filled in later, through Struct, which is how pointers form cycles.
func (tb *Table) NewStruct(s Struct) ID {
	tb.Structs = append(tb.Structs, s)
	return StructAt(len(tb.Structs) - 1)
}

// NewSubroutine adds a subroutine type. The ir.Func that declares it has the signature.
func (tb *Table) NewSubroutine(name string) ID {
	return tb.NewStruct(Struct{Name: name}).WithKind(KindSubroutine)
}

// ArrayAt returns the type of Table.Arrays[i].
func ArrayAt(i int) ID { return ID(KindArray) | ID(i)<<kindBits }

// StructAt returns the type of Table.Structs[i].
func StructAt(i int) ID { return ID(KindStruct) | ID(i)<<kindBits }

// TableIndex returns t's index in Table.Arrays for an array, and otherwise in Table.Structs.
func (t ID) TableIndex() int { return int(t >> kindBits) }

// WithKind returns the type of the given kind that shares t's entry in Table.Structs.
func (t ID) WithKind(k Kind) ID { return t&^(1<<kindBits-1) | ID(k) }

// PointerTo returns the buffer_reference type that points at a block.
func PointerTo(block ID) ID { return block.WithKind(KindPointer) }

// IsPointer reports whether t is a buffer_reference.
func (t ID) IsPointer() bool { return t.Kind() == KindPointer }

// Pointee returns the block that pointer type t points at.
func (t ID) Pointee() ID { return t.WithKind(KindStruct) }

// Array describes array type t.
func (tb *Table) Array(t ID) Array { return tb.Arrays[t.TableIndex()] }

// Struct describes struct, pointer or subroutine type t. The result is valid until the next NewStruct.
func (tb *Table) Struct(t ID) *Struct { return &tb.Structs[t.TableIndex()] }

// IsBlock reports whether t is a block or an array of them.
func (tb *Table) IsBlock(t ID) bool {
	t = tb.Innermost(t)
	return t.IsStruct() && tb.Struct(t).Block
}

// Innermost returns t without its array dimensions.
func (tb *Table) Innermost(t ID) ID {
	for t.IsArray() {
		t = tb.Array(t).Elem
	}
	return t
}

// WithInnermost returns the type with t's array dimensions around elem.
func (tb *Table) WithInnermost(t, elem ID) ID {
	if !t.IsArray() {
		return elem
	}
	a := tb.Array(t)
	a.Elem = tb.WithInnermost(a.Elem, elem)
	return tb.Intern(a)
}

// Elements returns the product of t's array dimensions: 1 for a non-array, 0 for an unsized one.
func (tb *Table) Elements(t ID) int {
	n := 1
	for ; t.IsArray(); t = tb.Array(t).Elem {
		n *= int(tb.Array(t).Len)
	}
	return n
}

// Len returns how many parts t has: components, columns, elements or members.
func (tb *Table) Len(t ID) int {
	switch t.Kind() {
	case KindVector:
		return t.Rows()
	case KindMatrix:
		return t.Columns()
	case KindArray:
		return int(tb.Array(t).Len)
	case KindStruct:
		return len(tb.Struct(t).Members)
	}
	return 0
}

// Part returns the type of part i of t; only a struct looks at i.
func (tb *Table) Part(t ID, i int) ID {
	switch t.Kind() {
	case KindVector:
		return t.Scalar()
	case KindMatrix:
		return t.Column()
	case KindArray:
		if tb.IsCooperative(t) {
			return tb.Innermost(t)
		}
		return tb.Array(t).Elem
	case KindStruct:
		return tb.Struct(t).Members[i].Type
	}
	return Invalid
}

// Lanes returns how many scalars, pointers and handles a value of type t holds.
// Front ends keep it within limit.TypeLanes, which bounds every walk over a type.
func (tb *Table) Lanes(t ID) int {
	switch {
	case t.IsNumeric():
		return t.Components()
	case t.IsArray():
		return int(tb.Array(t).Len) * tb.Lanes(tb.Array(t).Elem)
	case t.IsStruct():
		return tb.LaneOffset(t, tb.Len(t))
	}
	return 1
}

// LaneOffset returns how many lanes of t come before its part i.
func (tb *Table) LaneOffset(t ID, i int) int {
	if !t.IsStruct() {
		return i * tb.Lanes(tb.Part(t, 0))
	}
	n := 0
	members := tb.Struct(t).Members
	for k := range i {
		n += tb.Lanes(members[k].Type)
	}
	return n
}

// Contains reports whether t, or any element or member within it, satisfies
// match. It does not follow pointers.
func (tb *Table) Contains(t ID, match func(ID) bool) bool {
	switch {
	case match(t):
		return true
	case t.IsArray():
		return tb.Contains(tb.Array(t).Elem, match)
	case t.IsStruct():
		members := tb.Struct(t).Members
		for i := range members {
			if tb.Contains(members[i].Type, match) {
				return true
			}
		}
	}
	return false
}

// HasOpaque reports whether t is or holds a handle.
func (tb *Table) HasOpaque(t ID) bool { return tb.Contains(t, ID.IsOpaque) }

// Clone returns a table that shares nothing with tb.
func (tb *Table) Clone() Table {
	c := Table{Arrays: slices.Clone(tb.Arrays), Structs: slices.Clone(tb.Structs)}
	for i := range c.Structs {
		c.Structs[i].Members = slices.Clone(c.Structs[i].Members)
	}
	return c
}

// Valid reports whether t is well formed and, if it needs the table, is in it.
func (tb *Table) Valid(t ID) bool {
	switch t.Kind() {
	case KindScalar:
		return t <= LastScalar
	case KindVector:
		return t.Scalar() <= LastScalar && t.Rows() > 1 && t == Vector(t.Scalar(), t.Rows())
	case KindMatrix:
		return t.IsFloat() && !t.IsSmallFloat() && t.Rows() > 1 && t.Columns() > 1 && t == Matrix(t.Scalar(), t.Columns(), t.Rows())
	case KindImage:
		i := t.Image()
		return i.ID() == t && (i.Dim != DimTile || i.Class == Subpass) && i.Scalar < Bool
	case KindTensor:
		return t.TensorElement() <= LastScalar && t.Rank() >= 1 && t.Rank() <= MaxRank
	case KindSampler:
		return t == Sampler || t == ShadowSampler
	case KindArray:
		return t.TableIndex() < len(tb.Arrays)
	case KindStruct, KindPointer, KindSubroutine:
		return t.TableIndex() < len(tb.Structs)
	}
	return t != Invalid && t <= RayQuery || t == HitObject
}
