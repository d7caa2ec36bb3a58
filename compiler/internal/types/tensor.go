package types

// MaxRank is the most dimensions that a tensor has, which is far above what any device offers.
const MaxRank = 255

const rankShift = 8

// Tensor returns the handle of a tensor of scalars that has rank dimensions.
func Tensor(element ID, rank int) ID {
	return ID(KindTensor) | element&(15<<scalarShift) | ID(rank)<<rankShift
}

// IsTensor reports whether t is of KindTensor.
func (t ID) IsTensor() bool { return t.Kind() == KindTensor }

// TensorElement returns the scalar type that tensor t holds.
func (t ID) TensorElement() ID { return t&(15<<scalarShift) | ID(KindScalar) }

// Rank returns how many dimensions tensor t has.
func (t ID) Rank() int { return int(t >> rankShift) }
