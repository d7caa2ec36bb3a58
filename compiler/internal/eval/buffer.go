package eval

import (
	"encoding/binary"

	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/layout"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// buffer returns the place of an expression that names one whole block of bytes.
func (c *compiler) buffer(id ir.ExprID) (place, bool) {
	e := &c.f.Exprs[id]
	if !e.Type.IsStruct() || !c.types.IsBlock(e.Type) || e.Kind == ir.Load {
		return place{}, false
	}
	p := place{t: e.Type, pos: e.Pos}
	if e.Kind == ir.Deref {
		pointer := c.scalar(c.f.Arg(id, 0))
		p.layout = c.layouts.Block(e.Type)
		p.bytes = func(t *thread) []byte {
			address := pointer(t)
			for _, m := range c.mapped {
				if address-m.address < uint64(len(m.data)) {
					return m.data[address-m.address:]
				}
			}
			t.fail(e.Pos, "no buffer is at address %#x", address)
			return nil
		}
		return p, true
	}
	global := c.f.RootGlobal(id)
	if global == 0 || !c.IsBuffer(global) {
		return place{}, false
	}
	buffers, element := c.globals[global].buffers, c.element(id)
	var last []byte // saves a lookup for each access, as bindings cannot change during a run
	lastAt, lastBinding := -1, 0
	p.layout = c.layouts.Block(e.Type)
	p.bytes = func(t *thread) []byte {
		if at := element.start(t); at != lastAt || lastBinding != c.bindings {
			data, bound := buffers[at]
			if !bound && e.Kind == ir.Index {
				t.fail(e.Pos, "no buffer is bound to element %d of '%s'", at, c.module.GlobalName(global))
			} else if !bound {
				t.fail(e.Pos, "no buffer is bound to '%s'", c.module.GlobalName(global))
			}
			last, lastAt, lastBinding = data, at, c.bindings
		}
		return last
	}
	return p, true
}

// element counts, in the start of a place, to the block that an expression selects from an array of them.
func (c *compiler) element(id ir.ExprID) place {
	e := &c.f.Exprs[id]
	if e.Kind != ir.Index {
		return place{}
	}
	p, n := c.element(c.f.Arg(id, 0)), c.types.Len(c.f.Type(c.f.Arg(id, 0)))
	if n == types.Unsized {
		n = limit.TypeLanes
	}
	p.pos = e.Pos
	c.index(&p, id, func(*thread) int { return n }, c.types.Elements(e.Type))
	return p
}

func scalarBytes(t types.ID) int {
	if t.IsPointer() {
		return 8
	}
	return t.Bits() / 8
}

// reach returns the bytes of a place, which must all be in its buffer.
func (p *place) reach(t *thread, size int) []byte {
	data, at := p.bytes(t), p.start(t)
	if at+size > len(data) {
		t.fail(p.pos, "this needs a buffer of %d bytes, but the one given has %d", at+size, len(data))
	}
	return data[at:]
}

func readLane(data []byte, t types.ID) uint64 {
	switch scalarBytes(t) {
	case 4:
		return constant.FromBits(t, uint64(binary.LittleEndian.Uint32(data)))
	case 8:
		return binary.LittleEndian.Uint64(data)
	case 2:
		return constant.FromBits(t, uint64(binary.LittleEndian.Uint16(data)))
	}
	return constant.FromBits(t, uint64(data[0]))
}

func writeLane(data []byte, t types.ID, lane uint64) {
	switch scalarBytes(t) {
	case 4:
		binary.LittleEndian.PutUint32(data, uint32(lane))
	case 8:
		binary.LittleEndian.PutUint64(data, lane)
	case 2:
		binary.LittleEndian.PutUint16(data, uint16(lane))
	default:
		data[0] = byte(lane)
	}
}

// A cell is where one lane is in memory.
type cell struct {
	offset int
	t      types.ID
}

// cells lists the lanes of a place in a buffer, and returns the bytes that they span.
func (c *compiler) cells(p place) (list []cell, size int) {
	if c.size(p.t) > limit.EvaluatorBytes/64 {
		c.main.fail(p.pos, "this value is too large for the evaluator to copy to or from a buffer at once")
	}
	if p.t.IsVector() {
		for i := range p.t.Rows() {
			list = append(list, cell{i * p.pitch, p.t.Scalar()})
		}
	} else {
		list = c.appendCells(nil, p.layout, 0)
	}
	for _, one := range list {
		size = max(size, one.offset+scalarBytes(one.t))
	}
	return list, size
}

func (m *Machine) appendCells(list []cell, l *layout.Layout, offset int) []cell {
	switch t := l.Type; {
	case t.IsArray():
		for i := range m.types.Len(t) {
			list = m.appendCells(list, l.Elem, offset+i*l.Stride)
		}
	case t.IsStruct():
		for _, field := range l.Fields {
			list = m.appendCells(list, field.Layout, offset+field.Offset)
		}
	case t.IsPointer():
		list = append(list, cell{offset, t})
	default:
		for i := range t.Components() {
			list = append(list, cell{offset + l.ComponentOffset(i/t.Rows(), i%t.Rows()), t.Scalar()})
		}
	}
	return list
}

func (c *compiler) loadBytes(p place) operand {
	if p.t.IsScalar() {
		size := scalarBytes(p.t)
		return operand{t: p.t, scalar: func(t *thread) uint64 { return readLane(p.reach(t, size), p.t) }}
	}
	cells, size := c.cells(p)
	from, to := c.temporary(len(cells))
	return operand{t: p.t, vector: func(t *thread) []uint64 {
		data, out := p.reach(t, size), t.frame[from:to]
		for i, one := range cells {
			out[i] = readLane(data[one.offset:], one.t)
		}
		return out
	}}
}

func (c *compiler) storeBytes(p place, value operand) statement {
	if p.t.IsScalar() {
		size, compute := scalarBytes(p.t), value.asScalar()
		return func(t *thread) outcome {
			lane := compute(t)
			writeLane(p.reach(t, size), p.t, lane)
			return next
		}
	}
	cells, size := c.cells(p)
	compute := c.asVector(value)
	return func(t *thread) outcome {
		lanes := compute(t)
		data := p.reach(t, size)
		for i, one := range cells {
			writeLane(data[one.offset:], one.t, lanes[i])
		}
		return next
	}
}
