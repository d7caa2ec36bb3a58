package bindings

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/rules-shader/rules_shader/compiler"
)

// A hostType is a scalar or a record, in arrays with no gaps.
type hostType struct {
	scalar string // as Rust spells it
	record *record
	counts []int // outermost first
}

func (t hostType) elementSize() int {
	if t.record != nil {
		return t.record.size
	}
	bits, _ := strconv.Atoi(t.scalar[1:])
	return bits / 8
}

func (t hostType) size() int {
	size := t.elementSize()
	for _, count := range t.counts {
		size *= count
	}
	return size
}

func (t hostType) alignment() int {
	if t.record != nil {
		return t.record.alignment
	}
	return t.elementSize()
}

func (t hostType) times(count int) hostType {
	t.counts = slices.Concat([]int{count}, t.counts)
	return t
}

// A record is a struct in which every byte belongs to a field.
type record struct {
	name            name
	fields          []field
	size, alignment int
	// defaults is nil unless the record is a block with initial values. Its constructor is then called initial.
	defaults initialValues
	initial  name
}

type field struct {
	name string
	hostType
	offset    int
	isPadding bool
}

func (r *record) padTo(offset int) {
	if offset > r.size {
		r.fields = append(r.fields, field{"_pad" + strconv.Itoa(r.size), hostType{scalar: "u8"}.times(offset - r.size), r.size, true})
		r.size = offset
	}
}

// addRecord makes a struct of at least some size. Host compilers align each field and round the
// size up, so a few scalar layouts cannot be had.
func (m *model) addRecord(n name, fields []field, size int) (hostType, error) {
	r := &record{name: m.names.claim(n), alignment: 1}
	slices.SortStableFunc(fields, func(a, b field) int { return cmp.Compare(a.offset, b.offset) })
	for _, f := range fields {
		if f.offset < r.size || f.offset%f.alignment() != 0 {
			return hostType{}, fmt.Errorf("no host struct can have %s.%s at offset %d: pad what comes before it", n.camel(), f.name, f.offset)
		}
		r.padTo(f.offset)
		r.fields, r.size, r.alignment = append(r.fields, f), r.size+f.size(), max(r.alignment, f.alignment())
	}
	r.padTo((max(size, r.size) + r.alignment - 1) / r.alignment * r.alignment)
	m.records = append(m.records, r)
	return hostType{record: r}, nil
}

// addBlock gives a block a record. An array that is sized at run time cannot be a field, so it gets
// an offset, a stride and a record for one element.
func (m *model) addBlock(n name, block *compiler.Block) error {
	members, size := block.Members, block.Size
	if last := len(members) - 1; last >= 0 && len(members[last].Array) > 0 && members[last].Array[0] == 0 {
		array := members[last]
		members, size = members[:last], array.Offset
		m.constants = append(m.constants,
			constant{m.names.claim(n.with(array.Name, "offset")), array.Offset},
			constant{m.names.claim(n.with(array.Name, "stride")), array.ArrayStrides[0]})
		element, err := m.typeOf(n, array, 1, array.ArrayStrides[0])
		if err == nil && (element.record == nil || element.counts != nil) {
			_, err = m.addRecord(n.with(array.Name, "element"), []field{{name: "value", hostType: element}}, array.ArrayStrides[0])
		}
		if err != nil {
			return err
		}
	}
	if len(members) == 0 {
		return nil
	}
	t, err := m.structOf(n, members, size)
	if defaults := defaultsOf(members); err == nil && defaults != nil {
		t.record.defaults, t.record.initial = defaults, m.names.claim(t.record.name.with("defaults"))
	}
	return err
}

func (m *model) structOf(n name, members []compiler.Member, size int) (hostType, error) {
	fields := make([]field, len(members))
	for i, member := range members {
		t, err := m.typeOf(n, member, 0, member.Size)
		if err != nil {
			return t, err
		}
		fields[i] = field{name: member.Name, hostType: t, offset: member.Offset}
	}
	return m.addRecord(n, fields, size)
}

// typeOf returns a member's type below some array dimensions, where it has room bytes.
func (m *model) typeOf(parent name, member compiler.Member, depth, room int) (hostType, error) {
	n := parent.with(member.Name)
	if depth == len(member.Array) {
		if member.Scalar == "" {
			return m.structOf(n, member.Members, room)
		}
		return numericType(member), nil
	}
	stride := member.ArrayStrides[depth]
	element, err := m.typeOf(parent, member, depth+1, stride)
	if err == nil && element.size() < stride {
		element, err = m.addRecord(n.with("element"), []field{{name: "value", hostType: element}}, stride)
	}
	if err == nil && element.size() != stride {
		err = fmt.Errorf("no host array can have the stride of %s.%s, %d: pad its elements", parent.camel(), member.Name, stride)
	}
	return element.times(member.Array[depth]), err
}

// numericType makes a matrix an array of its columns, or rows, each as long as the stride.
func numericType(member compiler.Member) hostType {
	t := hostType{scalar: member.Scalar}
	switch t.scalar {
	case "bool":
		t.scalar = "u32"
	case "f16":
		t.scalar = "u16"
	}
	switch {
	case member.Columns > 1 && member.RowMajor:
		return t.times(member.MatrixStride / t.size()).times(member.Rows)
	case member.Columns > 1:
		return t.times(member.MatrixStride / t.size()).times(member.Columns)
	case member.Rows > 1:
		return t.times(member.Rows)
	}
	return t
}
