package intrinsic

import (
	"iter"
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A Function is a name of GLSL with all its overloads, in every version.
type Function struct {
	Name       string
	Signatures []Signature
}

// Functions returns every built-in function, sorted by name.
func Functions() []Function { return functions[:] }

// FunctionNamed returns the built-in function with a name, or nil.
func FunctionNamed(name string) *Function {
	i, found := slices.BinarySearchFunc(functions[:], name, func(f Function, name string) int {
		return strings.Compare(f.Name, name)
	})
	if !found {
		return nil
	}
	return &functions[i]
}

// A Signature is a pattern that stands for one overload for each choice of its
// variables: a scalar type S, sizes N and C, and an image type.
type Signature struct {
	Op        Op
	Options   Options
	Flags     SignatureFlags
	Precision types.Precision // of the result in ESSL, where the operands do not decide
	Gate      *Gate
	Params    []Param
	result    Param
	scalars   scalarSet
	sizes     uint8 // bit n: N may be n
	columns   uint8 // bit n: C may be n
	class     types.ImageClass
	images    uint64 // bits by imageShape; zero if there is no image
}

// SignatureFlags are the rules of a function that its types do not express.
type SignatureFlags uint8

// The flags.
const (
	Variadic      SignatureFlags = 1 << iota // any number of scalars and vectors follow
	SubgroupTypes                            // S may need its SubgroupExtension
	SplatResult                              // the operation gives a scalar, which becomes an opaque grey: OpenGL's default depth texture mode
)

// A Param is the pattern of one parameter or result.
type Param struct {
	Mode    Mode
	base    types.ID // a scalar or a whole opaque type; otherwise one of the variables below
	rows    extent
	columns extent
	length  uint8 // of an array
}

// Mode says how an argument is passed.
type Mode uint8

// The modes. Those from Out on take places.
const (
	In     Mode = iota
	Const       // a constant expression
	Out         // written
	Memory      // a variable of exactly the type, operated on where it is
)

// The variables that a Param's base can be. No real type has their kind.
const (
	baseScalar   types.ID = iota << 4 // S
	baseSigned                        // the signed integer as wide as S
	baseUnsigned                      // the unsigned integer as wide as S
	baseImage
)

// An extent is a component count: 1 to 4 as they are, or one that depends on the overload.
type extent uint8

const (
	extentN          extent = 5 + iota
	extentC                 // the second size, of matrices
	extentAxes              // of an offset or a gradient
	extentLayered           // the axes and the layer
	extentCoordinate        // the axes, the layer and the depth reference
	extentProjective        // the axes and the divisor
	extentSize              // of what a size query returns
	extentTexel             // 4, or 1 for a depth comparison
)

// scalarSet has a bit for each scalar type.
type scalarSet uint16

func (s scalarSet) has(scalar types.ID) bool { return s>>(scalar>>4&15)&1 != 0 }

func imageShape(i types.Image) int {
	shape := int(i.Dim) << 3
	if i.Arrayed {
		shape |= 4
	}
	if i.Multisampled {
		shape |= 2
	}
	if i.Shadow {
		shape |= 1
	}
	return shape
}

// An Overload is a Signature with its variables chosen.
type Overload struct {
	*Signature
	Scalar types.ID // S, or Invalid if the pattern has none
	image  types.ID
	n, c   uint8
}

// Param returns the type of parameter i. Array types are added to the table.
func (o Overload) Param(table *types.Table, i int) types.ID { return o.resolve(table, &o.Params[i]) }

// Result returns the type of the result.
func (o Overload) Result() types.ID { return o.resolve(nil, &o.result) }

func (o Overload) resolve(table *types.Table, p *Param) types.ID {
	t := p.base
	switch t {
	case baseImage:
		return o.image
	case baseScalar:
		t = o.Scalar
	case baseSigned:
		t = integerAsWide(o.Scalar)
	case baseUnsigned:
		t = integerAsWide(o.Scalar).Unsigned()
	}
	if p.columns != 0 {
		t = types.Matrix(t, o.count(p.columns), o.count(p.rows))
	} else if p.rows != 0 {
		t = types.Vector(t, o.count(p.rows))
	}
	if p.length != 0 {
		t = table.ArrayOf(t, int(p.length))
	}
	return t
}

func integerAsWide(scalar types.ID) types.ID {
	switch scalar.Bits() {
	case 8:
		return types.I8
	case 16:
		return types.I16
	case 64:
		return types.I64
	}
	return types.I32
}

func (o Overload) count(e extent) int {
	switch {
	case e < extentN:
		return int(e)
	case e == extentN:
		return int(o.n)
	case e == extentC:
		return int(o.c)
	}
	image := o.image.Image()
	axes, layer := image.Dim.Axes(), 0
	if image.Arrayed {
		layer = 1
	}
	switch {
	case e == extentAxes:
		return axes
	case e == extentProjective:
		return axes + 1
	case e == extentTexel && image.Shadow:
		return 1
	case e == extentTexel:
		return 4
	case e == extentSize && image.Dim == types.DimCube:
		return 2 + layer
	case e == extentCoordinate && image.Shadow:
		return min(max(axes+layer+1, 3), 4)
	case image.Class == types.StorageImage && image.Dim == types.DimCube:
		return 3 // the face and the layer share a component
	}
	return axes + layer
}

// Overloads yields every overload that the signature stands for.
func (s *Signature) Overloads() iter.Seq[Overload] {
	return func(yield func(Overload) bool) {
		if s.scalars == 0 {
			s.eachShape(types.Invalid, yield)
			return
		}
		for scalar := types.I8; scalar <= types.Bool; scalar += types.U8 - types.I8 {
			if s.scalars.has(scalar) && !s.eachShape(scalar, yield) {
				return
			}
		}
	}
}

func (s *Signature) eachShape(scalar types.ID, yield func(Overload) bool) bool {
	for shape := 0; s.images>>shape != 0; shape++ {
		image := types.Image{
			Class: s.class, Dim: types.Dim(shape >> 3), Scalar: scalar,
			Arrayed: shape&4 != 0, Multisampled: shape&2 != 0, Shadow: shape&1 != 0,
		}
		floatOnly := image.Shadow || image.Dim == types.DimExternal
		if s.images>>shape&1 != 0 && (!floatOnly || scalar == types.F32) &&
			!yield(Overload{Signature: s, Scalar: scalar, image: image.ID()}) {
			return false
		}
	}
	if s.images != 0 {
		return true
	}
	for c := uint8(1); c <= 4; c++ {
		for n := uint8(1); n <= 4 && s.columns>>c&1 != 0; n++ {
			if s.sizes>>n&1 != 0 && !yield(Overload{Signature: s, Scalar: scalar, n: n, c: c}) {
				return false
			}
		}
	}
	return true
}

// Describe spells the overload as a prototype of the function with the given name.
func (o Overload) Describe(table *types.Table, name string) string {
	params := make([]string, len(o.Params))
	for i, p := range o.Params {
		params[i] = table.Name(o.Param(table, i))
		if p.Mode == Out {
			params[i] = "out " + params[i]
		}
	}
	if o.Flags&Variadic != 0 {
		params = append(params, "...")
	}
	return o.Result().String() + " " + name + "(" + strings.Join(params, ", ") + ")"
}
