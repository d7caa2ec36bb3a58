package eval

import (
	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/layout"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Buffer returns the bytes of a block, or of the first of an array of them.
func (m *Machine) Buffer(id ir.GlobalID) (data []byte, bound bool) {
	data, bound = m.globals[id].buffers[0]
	return data, bound
}

// IsEmpty reports whether a block's buffer, if it has one, ends before its last member begins.
func (m *Machine) IsEmpty(id ir.GlobalID) bool {
	data, _ := m.Buffer(id)
	fields := m.layouts.Block(m.module.Globals[id].Type).Fields
	return len(data) <= fields[len(fields)-1].Offset
}

// Reserve makes a block's buffer large enough for its members, and for so many elements
// of one without a size. It keeps the bytes so far, and reports false past the memory limit.
func (m *Machine) Reserve(id ir.GlobalID, elements int) bool {
	l := m.layouts.Block(m.module.Globals[id].Type)
	last := l.Fields[len(l.Fields)-1]
	if !m.isUnsized(last.Type) {
		elements = m.types.Len(last.Type) // specialization may have lengthened it
	}
	size := l.Size
	if last.Elem != nil {
		size = max(size, last.Offset+min(elements, limit.EvaluatorBytes)*last.Stride)
	}
	if size > limit.EvaluatorBytes {
		return false
	}
	if data, bound := m.Buffer(id); !bound || len(data) < size {
		m.Bind(id, 0, append(data[:len(data):len(data)], make([]byte, size-len(data))...))
	}
	return true
}

func (m *Machine) isUnsized(t types.ID) bool { return t.IsArray() && m.types.Len(t) == types.Unsized }

// memberCells visits the lanes of a member that are in its block's buffer, and returns its type with any missing length.
func (m *Machine) memberCells(id ir.GlobalID, member int, visit func(data []byte, t types.ID)) types.ID {
	field := m.layouts.Block(m.module.Globals[id].Type).Fields[member]
	data, _ := m.Buffer(id)
	each := func(l *layout.Layout, offset int) {
		for _, one := range m.appendCells(nil, l, offset) {
			if one.offset+scalarBytes(one.t) <= len(data) {
				visit(data[one.offset:], one.t)
			}
		}
	}
	if !m.isUnsized(field.Type) {
		each(field.Layout, field.Offset)
		return field.Type
	}
	n := max(len(data)-field.Offset, 0) / field.Stride
	for i := range n {
		each(field.Elem, field.Offset+i*field.Stride)
	}
	return m.types.ArrayOf(field.Elem.Type, n)
}

// Member decodes a member of a block. Lanes that its buffer is too short for are zero.
func (m *Machine) Member(id ir.GlobalID, member int) (v constant.Value) {
	v.Type = m.memberCells(id, member, func(data []byte, t types.ID) { v.Lanes = append(v.Lanes, readLane(data, t)) })
	v.Lanes = append(v.Lanes, make([]uint64, m.types.Lanes(v.Type)-len(v.Lanes))...)
	return v
}

// SetMember encodes the first lanes of a member of a block, whose buffer must have room for them.
func (m *Machine) SetMember(id ir.GlobalID, member int, lanes []uint64) {
	m.memberCells(id, member, func(data []byte, t types.ID) {
		if len(lanes) > 0 {
			writeLane(data, t, lanes[0])
			lanes = lanes[1:]
		}
	})
}
