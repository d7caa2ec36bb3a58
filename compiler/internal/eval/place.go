package eval

import (
	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/layout"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A place is a part of a variable, of a value or of a buffer. It starts offset
// plus dynamic units into its root: lanes, or for a buffer bytes.
type place struct {
	t       types.ID
	pos     source.Pos
	offset  int
	dynamic func(*thread) int // may be nil
	swizzle ir.Lanes          // selects several components of the vector there, or is zero

	// The root is the frame unless one of these is set.
	lanes vector
	bytes func(*thread) []byte

	layout *layout.Layout // in a buffer
	pitch  int            // the bytes between the components of a vector in a buffer
}

func (p *place) inFrame() bool { return p.lanes == nil && p.bytes == nil }

func (p *place) start(t *thread) int {
	if p.dynamic == nil {
		return p.offset
	}
	return p.offset + p.dynamic(t)
}

func (c *compiler) local(id ir.LocalID) place {
	return place{t: c.f.Locals[id].Type, offset: c.fn.slots[id]}
}

func (c *compiler) locate(id ir.ExprID) place {
	c.enter()
	defer c.leave()
	e := &c.f.Exprs[id]
	if block, ok := c.buffer(id); ok {
		return block
	}
	switch e.Kind {
	case ir.LocalRef:
		return c.local(e.Local())
	case ir.GlobalRef:
		g := c.globals[e.Global()]
		if g.lanes != nil {
			return place{t: e.Type, lanes: func(*thread) []uint64 { return g.lanes }}
		}
		return place{t: e.Type, offset: g.offset, lanes: func(t *thread) []uint64 { return t.private }}
	case ir.Load:
		return c.locate(c.f.Arg(id, 0))
	case ir.Member, ir.Index, ir.Swizzle:
		p := c.locate(c.f.Arg(id, 0))
		if p.swizzle != 0 {
			p = place{t: p.t, lanes: c.asVector(c.load(p))}
		}
		p.pos = e.Pos
		c.access(&p, id)
		p.t = e.Type
		return p
	}
	return place{t: e.Type, lanes: c.vector(id)}
}

// access narrows p to the part that an expression selects.
func (c *compiler) access(p *place, id ir.ExprID) {
	e := &c.f.Exprs[id]
	switch {
	case e.Kind == ir.Swizzle && e.Lanes().Len() > 1:
		p.swizzle = e.Lanes()
	case e.Kind == ir.Swizzle:
		p.offset += e.Lanes().At(0) * max(p.pitch, 1)
	case e.Kind == ir.Index:
		length := c.length(*p)
		c.index(p, id, length, c.stride(p))
	case p.bytes == nil:
		p.offset += c.types.LaneOffset(p.t, int(e.Imm))
	default:
		field := p.layout.Fields[e.Imm]
		p.offset, p.layout, p.pitch = p.offset+field.Offset, field.Layout, scalarBytes(e.Type)
	}
}

// stride returns the distance between the parts of p, and gives p the layout of one.
func (c *compiler) stride(p *place) int {
	switch l := p.layout; {
	case p.bytes == nil:
		return c.size(c.types.Part(p.t, 0))
	case p.t.IsArray():
		p.layout, p.pitch = l.Elem, scalarBytes(l.Elem.Type)
		return l.Stride
	case p.t.IsMatrix():
		p.pitch = l.ComponentOffset(0, 1)
		return l.ComponentOffset(1, 0)
	}
	return p.pitch
}

// length counts the parts of p. An unsized array has as many as its buffer holds.
func (c *compiler) length(p place) func(*thread) int {
	if n := c.types.Len(p.t); n > 0 || p.bytes == nil {
		return func(*thread) int { return n }
	}
	return func(t *thread) int { return max(len(p.bytes(t))-p.start(t), 0) / p.layout.Stride }
}

func (c *compiler) index(p *place, id ir.ExprID, length func(*thread) int, stride int) {
	index, n := c.operand(c.f.Arg(id, 1)), uint64(c.types.Len(c.f.Type(c.f.Arg(id, 0))))
	if index.known != nil && index.known[0] < n {
		p.offset += int(index.known[0]) * stride
		return
	}
	value, pos, outer := index.asScalar(), p.pos, p.dynamic
	p.dynamic = func(t *thread) int {
		at := 0
		if outer != nil {
			at = outer(t)
		}
		i := value(t)
		if i >= n && i >= uint64(length(t)) {
			t.fail(pos, "index %s is out of range: the length is %d", constant.AppendLane(nil, index.t, i), length(t))
		}
		return at + int(i)*stride
	}
}

// window returns the n lanes at a place that is not in a buffer.
func window(p place, n int) vector {
	root, from, to := p.lanes, p.offset, p.offset+n
	switch {
	case root == nil && p.dynamic == nil:
		return func(t *thread) []uint64 { return t.frame[from:to] }
	case root == nil:
		return func(t *thread) []uint64 { return t.frame[from+p.dynamic(t):][:n] }
	}
	return func(t *thread) []uint64 { return root(t)[p.start(t):][:n] }
}

// component returns the place of component i of what a swizzle selects.
func (p place) component(i int) place {
	p.offset += p.swizzle.At(i) * max(p.pitch, 1)
	p.t, p.swizzle = p.t.Scalar(), 0
	return p
}

func (c *compiler) load(p place) operand {
	if p.swizzle != 0 {
		return c.loadSwizzle(p)
	}
	if p.bytes != nil {
		return c.loadBytes(p)
	}
	o := operand{t: p.t, vector: window(p, c.size(p.t)), inSlot: p.inFrame() && p.dynamic == nil, slot: p.offset}
	switch root, slot := p.lanes, p.offset; {
	case !p.t.IsScalar():
	case o.inSlot:
		o.scalar = func(t *thread) uint64 { return t.frame[slot] }
	case root != nil:
		o.scalar = func(t *thread) uint64 { return root(t)[p.start(t)] }
	default:
		o.scalar = func(t *thread) uint64 { return t.frame[p.start(t)] }
	}
	return o
}

// extent returns p as the leading components of its vector, as far as its swizzle reaches.
func (p place) extent() place {
	n := 0
	for i := range p.swizzle.Len() {
		n = max(n, p.swizzle.At(i)+1)
	}
	p.t, p.swizzle = types.Vector(p.t.Scalar(), n), 0
	return p
}

func (c *compiler) loadSwizzle(p place) operand {
	whole, swizzle := c.asVector(c.load(p.extent())), p.swizzle
	from, to := c.temporary(swizzle.Len())
	return operand{t: p.t, vector: func(t *thread) []uint64 {
		lanes, out := whole(t), t.frame[from:to]
		for i := range out {
			out[i] = lanes[swizzle.At(i)]
		}
		return out
	}}
}

// assign stores a value. It evaluates the value first, which leaves the place where it was.
func (c *compiler) assign(p place, value operand) statement {
	switch {
	case p.swizzle != 0:
		saved := c.scratch(p.t)
		steps := []statement{c.assign(saved, value)}
		if find := p.dynamic; find != nil {
			// An index may read what the first component changes.
			slot, _ := c.temporary(1)
			p.dynamic = func(t *thread) int { return int(t.frame[slot]) }
			steps = append(steps, func(t *thread) outcome {
				t.frame[slot] = uint64(find(t))
				return next
			})
		}
		for i := range p.swizzle.Len() {
			steps = append(steps, c.assign(p.component(i), c.load(place{t: p.t.Scalar(), offset: saved.offset + i})))
		}
		return func(t *thread) outcome { return runAll(t, steps) }
	case p.bytes != nil:
		return c.storeBytes(p, value)
	case value.scalar != nil && p.inFrame() && p.dynamic == nil:
		compute, slot := value.scalar, p.offset
		return func(t *thread) outcome {
			t.frame[slot] = compute(t)
			return next
		}
	}
	compute, target := c.asVector(value), window(p, c.size(p.t))
	return func(t *thread) outcome {
		lanes := compute(t)
		copy(target(t), lanes)
		return next
	}
}
