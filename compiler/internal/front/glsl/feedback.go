package glsl

import (
	"cmp"

	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/layout"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// inheritOutputLayouts gives an output the current stream and, if it is captured, transform feedback buffer.
func (c *checker) inheritOutputLayouts(q *types.Qualifiers, pos source.Pos) {
	q.Stream = cmp.Or(q.Stream, c.outputStream)
	if q.XfbOffset.IsSet() || q.XfbStride.IsSet() {
		q.XfbBuffer = cmp.Or(q.XfbBuffer, c.outputBuffer, types.Num(0))
	}
	if q.XfbBuffer.IsSet() {
		c.m.Entry.Modes |= ir.TransformFeedback
	}
	c.recordStride(q.XfbBuffer, q.XfbStride, pos)
}

func (c *checker) recordStride(buffer, stride types.Number, pos source.Pos) {
	if !stride.IsSet() {
		return
	}
	known := &c.m.Entry.XfbStrides[buffer.Int()]
	if known.IsSet() && *known != stride {
		c.errorf(pos, "the xfb_stride of buffer %d was already given as %d", buffer.Int(), known.Int())
	} else if stride.Int()%4 != 0 {
		c.errorf(pos, "an xfb_stride must be a multiple of 4")
	}
	*known = stride
	c.m.Entry.Modes |= ir.TransformFeedback
}

// placeFeedback moves a block's transform feedback layouts to its members.
func (c *checker) placeFeedback(b *block) {
	q := &b.q.Qualifiers
	c.inheritOutputLayouts(q, b.pos)
	buffer := cmp.Or(q.XfbBuffer, c.outputBuffer, types.Num(0))
	next := q.XfbOffset.Int()
	for i := range b.members {
		m := &b.members[i]
		if m.XfbBuffer.IsSet() && m.XfbBuffer != buffer || m.Stream.IsSet() && m.Stream.Int() != q.Stream.Int() {
			c.errorf(m.Pos, "'%s' cannot have another xfb_buffer or stream than its block", m.Name)
		}
		c.recordStride(buffer, m.XfbStride, m.Pos)
		m.XfbBuffer, m.XfbStride, m.Stream = 0, 0, 0
		if !q.XfbOffset.IsSet() && !m.XfbOffset.IsSet() {
			continue
		}
		size, align := c.feedbackSize(m.Type)
		if q.XfbOffset.Int()%align != 0 {
			c.errorf(b.pos, "the xfb_offset of '%s' must be a multiple of %d", c.text(b.name), align)
		}
		next = layout.RoundUp(next, align)
		m.XfbOffset = cmp.Or(m.XfbOffset, types.Num(next))
		next = m.XfbOffset.Int() + size
		q.XfbBuffer = buffer
		c.m.Entry.Modes |= ir.TransformFeedback
	}
	q.XfbOffset = 0
}

// feedbackSize returns how many bytes a captured value takes, and their alignment.
func (c *checker) feedbackSize(t types.ID) (size, align int) {
	l := layout.New(&c.m.Types).Of(t, layout.Rules{Packing: types.ScalarPacking})
	return layout.RoundUp(l.Size, l.Align), l.Align
}

// checkTransformFeedback checks what is captured, and works out the strides that were not given.
func (c *checker) checkTransformFeedback() {
	if !c.m.Entry.Modes.Has(ir.TransformFeedback) {
		return
	}
	var spans [4][]span
	aligns := [4]int{4, 4, 4, 4}
	capture := func(buffer int, t types.ID, offset types.Number, name string, pos source.Pos) {
		if !offset.IsSet() {
			return
		}
		size, align := c.feedbackSize(t)
		if offset.Int()%align != 0 {
			c.errorf(pos, "the xfb_offset of '%s' must be a multiple of %d", name, align)
		}
		spans[buffer] = append(spans[buffer], span{offset.Int(), offset.Int() + size, name, pos})
		aligns[buffer] = max(aligns[buffer], align)
	}
	for id := range c.m.Globals {
		g := &c.m.Globals[id]
		capture(g.XfbBuffer.Int(), g.Type, g.XfbOffset, g.Name, g.Pos)
		if g.Space == ir.Output && c.m.Types.IsBlock(g.Type) {
			for _, m := range c.m.Types.Struct(c.m.Types.Innermost(g.Type)).Members {
				capture(g.XfbBuffer.Int(), m.Type, m.XfbOffset, m.Name, m.Pos)
			}
		}
	}
	for buffer, captured := range spans {
		if len(captured) == 0 {
			continue
		}
		c.checkOverlaps(captured, "xfb_offset")
		last, stride := captured[len(captured)-1], &c.m.Entry.XfbStrides[buffer]
		*stride = cmp.Or(*stride, types.Num(layout.RoundUp(last.end, aligns[buffer])))
		if last.end > stride.Int() || stride.Int()%aligns[buffer] != 0 {
			c.errorf(last.pos, "the xfb_stride of buffer %d must be a multiple of %d, and at least %d to hold '%s'", buffer, aligns[buffer], last.end, last.name)
		}
	}
}
