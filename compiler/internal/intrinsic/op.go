package intrinsic

// An Op is an operator or a built-in function. The zero Op is invalid.
// The operators come first, from Add to AnyNotEqual.
type Op uint16

type opRow struct {
	name     string
	effects  Effects
	foldable bool
	places   uint16 // a bit for each operand that is a place
}

// String returns the name of the constant.
func (o Op) String() string { return ops[o].name }

// Effects returns the effects of the operation.
func (o Op) Effects() Effects { return ops[o].effects }

// EffectsWith returns the effects of the operation when it has the given options.
func (o Op) EffectsWith(options Options) Effects {
	effects := o.Effects()
	if options&(WithLod|WithGrad) != 0 {
		effects &^= Convergent
	}
	if options&WithSparse != 0 {
		effects |= Writes
	}
	return effects
}

// Foldable reports whether the operation gives a constant when its operands are constants.
func (o Op) Foldable() bool { return ops[o].foldable }

// IsPlace reports whether operand i is a place rather than a value. The texel
// of WithSparse is one too, but its index depends on the options.
func (o Op) IsPlace(i int) bool { return ops[o].places>>i&1 != 0 }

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
