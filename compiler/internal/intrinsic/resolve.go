package intrinsic

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A Match is the outcome of resolving a call.
type Match uint8

// The outcomes.
const (
	NoMatch   Match = iota
	Exact           // the arguments have the parameters' types
	Converted       // the best overload needs implicit conversions
	Ambiguous       // several overloads fit and none is best
	Gated           // the only overloads that fit are unavailable
)

// Visible reports whether some overload of f exists in this version and stage.
func (env *Env) Visible(f *Function) bool {
	for i := range f.Signatures {
		if env.Allows(f.Signatures[i].Gate) {
			return true
		}
	}
	return false
}

// ClosedGate returns the gate that keeps an overload from being called, or nil.
func (env *Env) ClosedGate(o Overload) *Gate {
	if !env.Allows(o.Gate) {
		return o.Gate
	}
	// A function of images or memory takes whatever could be declared.
	if o.Scalar == types.Invalid || o.images != 0 || o.Params[0].Mode == Memory {
		return nil
	}
	if !env.HasArithmetic(o.Scalar) {
		return ArithmeticGate(o.Scalar)
	}
	if o.Flags&SubgroupTypes != 0 {
		if e := SubgroupExtension(o.Scalar); e != 0 && !env.Enabled.Has(e) {
			return &Gate{Extensions: []Extension{e}}
		}
	}
	return nil
}

// Resolve chooses the overload of f for a call with the given argument types.
func (env *Env) Resolve(f *Function, table *types.Table, arguments []types.ID) (Overload, Match) {
	var gated Overload
	var storage [16]Overload
	viable := storage[:0]
	for i := range f.Signatures {
		s := &f.Signatures[i]
		o, ok := s.shapeFor(arguments)
		if !ok {
			continue
		}
		// The shape is settled, since no conversion changes one. Only S remains.
		for scalar := types.I8; scalar <= types.Bool; scalar += types.U8 - types.I8 {
			if s.scalars != 0 && s.images == 0 {
				if o.Scalar = scalar; !s.scalars.has(scalar) {
					continue
				}
			} else if scalar != types.I8 {
				break
			}
			switch fit := env.fit(o, table, arguments); {
			case fit == NoMatch:
			case fit == Exact && o.Flags&SubgroupTypes != 0 && env.ClosedGate(o) != nil:
				return o, Gated // rather than widen the operand behind the author's back
			case env.ClosedGate(o) != nil:
				if gated.Signature == nil || fit == Exact && env.fit(gated, table, arguments) != Exact {
					gated = o
				}
			case fit == Exact:
				return o, Exact
			default:
				viable = append(viable, o)
			}
		}
	}
	switch {
	case len(viable) > 0:
		return best(viable, table, arguments)
	case gated.Signature != nil:
		return gated, Gated
	}
	return Overload{}, NoMatch
}

// shapeFor reads the sizes and the image type off the arguments.
func (s *Signature) shapeFor(arguments []types.ID) (Overload, bool) {
	if len(arguments) < len(s.Params) || len(arguments) > len(s.Params) && s.Flags&Variadic == 0 {
		return Overload{}, false
	}
	o := Overload{Signature: s, n: 1, c: 1}
	if s.images != 0 {
		o.image = arguments[0]
		image := o.image.Image()
		o.Scalar = image.Scalar
		return o, o.image.IsImage() && image.Class == s.class && s.images>>imageShape(image)&1 != 0 && s.scalars.has(o.Scalar)
	}
	for i, p := range s.Params {
		if t := arguments[i]; t.IsNumeric() {
			o.bind(p.rows, t.Rows())
			o.bind(p.columns, t.Columns())
		}
	}
	return o, s.sizes>>o.n&1 != 0 && s.columns>>o.c&1 != 0
}

func (o *Overload) bind(e extent, size int) {
	switch e {
	case extentN:
		o.n = uint8(size)
	case extentC:
		o.c = uint8(size)
	}
}

func (env *Env) fit(o Overload, table *types.Table, arguments []types.ID) Match {
	match := Exact
	for i := range o.Params {
		from, to := arguments[i], o.Param(table, i)
		if from == to {
			continue
		}
		if o.Params[i].Mode == Out && o.Params[i].base != baseScalar || o.Params[i].Mode == Out && o.images != 0 {
			from, to = to, from // its type does not choose the overload, so the result may be converted
		} else if o.Params[i].Mode >= Out {
			return NoMatch
		}
		if !env.Converts(from, to) {
			return NoMatch
		}
		match = Converted
	}
	return match
}

func best(viable []Overload, table *types.Table, arguments []types.ID) (Overload, Match) {
	if len(viable) == 1 {
		return viable[0], Converted
	}
	n := len(arguments)
	all := make([]types.ID, 0, n*len(viable))
	for _, o := range viable {
		for i := range n {
			all = append(all, o.Param(table, i))
		}
	}
	params := func(i int) []types.ID { return all[i*n : (i+1)*n] }
	winner := 0
	for i := range viable {
		if BetterOverload(arguments, params(i), params(winner)) {
			winner = i
		}
	}
	for i := range viable {
		// Two patterns may stand for the same overload, under different gates.
		if !slices.Equal(params(i), params(winner)) && !BetterOverload(arguments, params(winner), params(i)) {
			return viable[winner], Ambiguous
		}
	}
	return viable[winner], Converted
}
