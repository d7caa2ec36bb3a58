// Package intrinsic describes everything that a shader can use without declaring it:
// operations, built-in variables, constants and extensions.
package intrinsic

// An Op is an operator or a built-in function. The zero Op is invalid.
type Op uint16

// A Builtin is a built-in variable. Zero means none.
type Builtin uint16

// Effects says what an operation does besides computing its result from its operands.
type Effects uint8

// The effects of an operation.
const (
	ReadsMemory Effects = 1 << iota // the result depends on memory that may change
	Writes                          // any side effect, writing an operand included
	Convergent                      // the result depends on which invocations run it together
)

// Options lists the optional operands of a texture or image operation. They follow the
// image and the coordinate in the order of these constants. The texel of ImageStore comes last.
type Options uint16

// The options of a texture or image operation.
const (
	WithCompare   Options = 1 << iota // a depth reference that is not part of the coordinate
	WithLod                           // an explicit level of detail
	WithGrad                          // two operands: the derivatives in x and y
	WithSample                        // a sample number
	WithOffset                        // one texel offset
	WithOffsets                       // an array of four texel offsets
	WithMinLod                        // a lower clamp for the level of detail
	WithSparse                        // a place for the texel; the result is the residency code
	WithBias                          // a bias for the level of detail
	WithComponent                     // the component to gather
	Projective                        // no operand: the coordinate's last component divides the others
)

// Operand returns the index of the operand that an option adds, or -1 if o lacks the option.
// The image is operand 0 and the coordinate operand 1.
func (o Options) Operand(option Options) int {
	if o&option == 0 {
		return -1
	}
	index := 2
	for bit := WithCompare; bit < option; bit <<= 1 {
		if o&bit != 0 {
			index++
			if bit == WithGrad {
				index++
			}
		}
	}
	return index
}
