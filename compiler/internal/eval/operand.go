package eval

import (
	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A scalar computes a value of one lane.
type scalar func(*thread) uint64

// A vector computes a value of any type. Its result may be a variable's own
// lanes, so it is only to be read, and only within the current statement.
type vector func(*thread) []uint64

// An operand is a compiled expression. It has a scalar or a vector closure. What
// it knows besides lets its user do without calling that.
type operand struct {
	t      types.ID
	scalar scalar
	vector vector
	known  []uint64 // the lanes of a constant
	inSlot bool     // the lanes are in the frame, from slot on
	slot   int
}

func fixed(lane uint64) scalar { return func(*thread) uint64 { return lane } }

func literal(v constant.Value) operand {
	o := operand{t: v.Type, known: v.Lanes, vector: func(*thread) []uint64 { return v.Lanes }}
	if len(v.Lanes) == 1 {
		o.scalar = fixed(v.Lanes[0])
	}
	return o
}

func (o operand) asScalar() scalar {
	if o.scalar != nil {
		return o.scalar
	}
	value := o.vector
	return func(t *thread) uint64 { return value(t)[0] }
}

func (c *compiler) asVector(o operand) vector {
	if o.vector != nil {
		return o.vector
	}
	value := o.scalar
	from, to := c.temporary(1)
	return func(t *thread) []uint64 {
		t.frame[from] = value(t)
		return t.frame[from:to]
	}
}
