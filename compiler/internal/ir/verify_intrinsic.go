package ir

import (
	"slices"
	"sync"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// signatures holds, for each operation, the signatures of the functions that name it.
var signatures struct {
	once sync.Once
	byOp [intrinsic.OpCount][]*intrinsic.Signature
}

func signaturesOf(op intrinsic.Op) []*intrinsic.Signature {
	signatures.once.Do(func() {
		for _, f := range intrinsic.Functions() {
			for i := range f.Signatures {
				s := &f.Signatures[i]
				signatures.byOp[s.Op] = append(signatures.byOp[s.Op], s)
			}
		}
	})
	return signatures.byOp[op]
}

// operatorArity returns the number of operands of an operation that is written
// without the name of a function, or zero for any other.
func operatorArity(op intrinsic.Op) int {
	switch {
	case op == intrinsic.Neg || op == intrinsic.Not || op == intrinsic.BitNot || op == intrinsic.NonUniform || op == intrinsic.ArrayLength:
		return 1
	case op <= intrinsic.MatMul:
		return 2
	}
	return 0
}

// takes reports whether an intrinsic has the operands that back ends look for:
// as many as its options call for, with places and handles where it needs them.
func (v *verifier) takes(e *Expr, args []ExprID) bool {
	for i, arg := range args {
		if e.Op() != intrinsic.RawInstruction && e.Op() != intrinsic.RawDecoration && v.f.Exprs[arg].IsPlace() != (e.Op().IsPlace(i) || i == e.Options().Operand(intrinsic.WithSparse)) {
			return false
		}
	}
	if e.Op() == intrinsic.CombineSampler {
		return len(args) == 2 && e.Options() == 0 && e.Type.IsImage() && v.f.Type(args[0]).IsImage() && v.f.Type(args[1]).Kind() == types.KindSampler
	}
	if op := e.Op(); op == intrinsic.TensorSize || op == intrinsic.TensorRead || op == intrinsic.TensorWrite {
		return len(args) >= 2 && v.f.Type(args[0]).IsTensor() && (op == intrinsic.TensorSize || len(args) == 4 || op == intrinsic.TensorRead && len(args) == 3)
	}
	if n := operatorArity(e.Op()); n != 0 {
		return len(args) == n && e.Options() == 0 && (e.Op() == intrinsic.NonUniform && e.Type == v.f.Type(args[0]) || v.m.Types.Narrow(e.Type).IsNumeric())
	}
	known := signaturesOf(e.Op())
	return len(known) == 0 || slices.ContainsFunc(known, func(s *intrinsic.Signature) bool { return v.fits(s, e, args) })
}

// fits compares an intrinsic with a signature. Of the types it asks only that
// handles stand where they should.
func (v *verifier) fits(s *intrinsic.Signature, e *Expr, args []ExprID) bool {
	if s.Options != e.Options() || len(args) < len(s.Params) || len(args) > len(s.Params) && s.Flags&intrinsic.Variadic == 0 {
		return false
	}
	alike := func(a, b types.ID) bool { return a.Kind() == b.Kind() || !a.IsOpaque() && !b.IsOpaque() }
	for overload := range s.Overloads() {
		for i := range s.Params {
			if !alike(overload.Param(&v.scratch, i), v.f.Type(args[i])) {
				return false
			}
		}
		return alike(overload.Result(), e.Type)
	}
	return false
}
