package buildlang

import (
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A ty is a type of the language: a types.ID that needs no table, an index into
// typeTable.composites, or the unknown type of a literal. Zero follows an error,
// and agrees with everything.
//
// A shared reference has the type that it refers to, since a copy behaves alike.
// A mutable one is a property of a parameter or a binding.
type ty uint32

const (
	compositeBit ty = 1 << 31
	literalBit   ty = 1 << 30
	floatBit     ty = 1 << 29 // of a literal's type
	never        ty = 1 << 28 // of an expression that jumps away

	invalid = ty(types.Invalid)
	unit    = ty(types.Void)
	str     = ty(types.String)
	boolean = ty(types.Bool)
	i32     = ty(types.I32)
	u32     = ty(types.U32)
	f32     = ty(types.F32)
	f64     = ty(types.F64)
)

func vec(n int) ty { return ty(types.Vector(types.F64, n)) }
func mat(n int) ty { return ty(types.Matrix(types.F64, n, n)) }

type form uint8

const (
	primitive form = iota
	arrayForm
	sliceForm
	tupleForm
	structForm
	enumForm
)

type composite struct {
	form   form
	elem   ty
	length int
	fields []field // of a tuple or struct; those of all an enum's variants
	item   *item
	size
}

// size is what the limits on types count.
type size struct{ lanes, members, depth int }

type field struct {
	name string // a number, in a tuple
	t    ty
	node parse.ID
}

type typeTable struct {
	composites []*composite
	// literals has, for each literal's type, what it was found to be, or zero.
	literals []ty
	none     composite
}

func (tb *typeTable) add(c *composite) ty {
	tb.composites = append(tb.composites, c)
	return compositeBit | ty(len(tb.composites)-1)
}

// of describes a type; the form is primitive for any that is not composite.
func (tb *typeTable) of(t ty) *composite {
	if t&compositeBit == 0 {
		return &tb.none
	}
	return tb.composites[t&^compositeBit]
}

// newLiteral returns the type of a number that takes its type from how it is used.
func (tb *typeTable) newLiteral(flags ty) ty {
	tb.literals = append(tb.literals, 0)
	return literalBit | flags | ty(len(tb.literals)-1)
}

func (t ty) isLiteral() bool { return t&literalBit != 0 }

func (tb *typeTable) link(t ty) *ty { return &tb.literals[t&(never-1)] }

// known returns what is known of t so far.
func (tb *typeTable) known(t ty) ty {
	end := t
	for end.isLiteral() && *tb.link(end) != 0 {
		end = *tb.link(end)
	}
	for t != end {
		link := tb.link(t)
		t, *link = *link, end
	}
	return end
}

// settled is known, with the default for a literal that nothing has decided.
func (tb *typeTable) settled(t ty) ty {
	if t = tb.known(t); t.isLiteral() {
		return ty(t.id())
	}
	return t
}

// id returns a primitive type, or a literal's default, and otherwise Invalid.
func (t ty) id() types.ID {
	switch {
	case t < never:
		return types.ID(t)
	case !t.isLiteral():
		return types.Invalid
	case t&floatBit != 0:
		return types.F64
	}
	return types.I32
}

func (t ty) isFloat() bool   { return t.id().IsScalar() && t.id().IsFloat() }
func (t ty) isInteger() bool { return t.id().IsScalar() && t.id().IsInteger() }

// scalar returns the component type of a numeric type.
func (t ty) scalar() ty {
	if t.isLiteral() {
		return t
	}
	return ty(t.id().Scalar())
}

// withShape returns the numeric type that has components t and the shape of id.
func (t ty) withShape(id types.ID) ty {
	switch {
	case id.IsBool():
		return ty(id)
	case id.IsScalar():
		return t
	}
	return ty(id.WithScalar(t.id()))
}

// sameClass reports whether a and b are both floats or both integers.
func sameClass(a, b ty) bool { return a.isFloat() && b.isFloat() || a.isInteger() && b.isInteger() }

// unify makes two types the same, by deciding those of literals, if it can.
func (tb *typeTable) unify(a, b ty) bool {
	a, b = tb.known(a), tb.known(b)
	if b.isLiteral() {
		a, b = b, a
	}
	switch x, y := tb.of(a), tb.of(b); {
	case a == b || a == invalid || b == invalid:
		return true
	case a.isLiteral() && sameClass(a, b):
		*tb.link(a) = b
		return true
	case x.form != y.form || x.form == primitive || x.form >= structForm || x.length != y.length || len(x.fields) != len(y.fields):
		return false
	default:
		for i := range x.fields {
			if !tb.unify(x.fields[i].t, y.fields[i].t) {
				return false
			}
		}
		return tb.unify(x.elem, y.elem)
	}
}

// converts reports whether a value of type from may stand where one of type to is wanted.
func (tb *typeTable) converts(from, to ty) bool {
	if from == to || from == never || tb.unify(from, to) || sameClass(from, to) {
		return true
	}
	return tb.of(from).form == arrayForm && tb.of(to).form == sliceForm && tb.unify(tb.of(from).elem, tb.of(to).elem)
}

// wider returns the one of two scalar types of a class that the other converts to.
func (tb *typeTable) wider(a, b ty) ty {
	if tb.unify(a, b) {
		return tb.known(a)
	}
	return max(tb.known(a), tb.known(b))
}

func (tb *typeTable) sizeOf(t ty) size {
	if t&compositeBit != 0 {
		return tb.of(t).size
	}
	if id := t.id(); id.IsNumeric() {
		return size{lanes: id.Components()}
	}
	return size{lanes: 1}
}

// isBorrowed reports whether a value of type t lives elsewhere, and so cannot be stored.
func (tb *typeTable) isBorrowed(t ty) bool { return t.id().IsOpaque() || tb.of(t).form == sliceForm }

var scalarNames = [...]string{"i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64", "", "f32", "f64", "bool"}

func scalarAt(i int) types.ID { return types.I8 + types.ID(i)*(types.U8-types.I8) }

// primitiveNamed returns the built-in type with a name, or invalid.
func primitiveNamed(name string) ty {
	for i, candidate := range scalarNames {
		if name == candidate && name != "" {
			return ty(scalarAt(i))
		}
	}
	switch name {
	case "isize":
		return i32
	case "usize":
		return u32
	case "str":
		return str
	case "sampler":
		return ty(types.Sampler)
	}
	if last := len(name) - 1; last > 0 && name[last] >= '2' && name[last] <= '4' {
		switch n := int(name[last] - '0'); name[:last] {
		case "vec":
			return vec(n)
		case "mat":
			return mat(n)
		case "ivec":
			return ty(types.Vector(types.I32, n))
		case "uvec":
			return ty(types.Vector(types.U32, n))
		case "bvec":
			return ty(types.Vector(types.Bool, n))
		}
	}
	return textureNamed(name)
}

// textureNamed returns the texture or combined sampler that GLSL spells so, or invalid.
func textureNamed(name string) ty {
	if !strings.Contains(name, "sampler") && !strings.Contains(name, "texture") {
		return invalid
	}
	for _, scalar := range [...]types.ID{types.F32, types.I32, types.U32} {
		for _, class := range [...]types.ImageClass{types.Combined, types.Texture} {
			for _, image := range [...]types.Image{{Dim: types.Dim2D}, {Dim: types.Dim2D, Arrayed: true}, {Dim: types.Dim3D}, {Dim: types.DimCube}} {
				if image.Scalar, image.Class = scalar, class; image.ID().String() == name {
					return ty(image.ID())
				}
			}
		}
	}
	return invalid
}

// name spells a type as the author would.
func (tb *typeTable) name(t ty) string {
	t = tb.known(t)
	switch c, id := tb.of(t), t.id(); {
	case t == never:
		return "!"
	case t == unit:
		return "()"
	case t == str:
		return "str"
	case t.isLiteral() && t.isFloat():
		return "{float}"
	case t.isLiteral():
		return "{integer}"
	case c.form == arrayForm:
		return "[" + tb.name(c.elem) + "; " + strconv.Itoa(c.length) + "]"
	case c.form == sliceForm:
		return "&[" + tb.name(c.elem) + "]"
	case c.form == tupleForm:
		names := make([]string, len(c.fields))
		for i, f := range c.fields {
			names[i] = tb.name(f.t)
		}
		return "(" + strings.Join(names, ", ") + ")"
	case c.form != primitive:
		return c.item.name
	case id.IsScalar():
		return scalarNames[(id-types.I8)/(types.U8-types.I8)]
	case id.IsFloat():
		return id.WithScalar(types.F32).String()
	default:
		return id.String()
	}
}
