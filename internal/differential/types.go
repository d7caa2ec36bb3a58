package differential

import (
	"fmt"
	"strings"
)

// A glslType is a scalar, vector or matrix; or with elem an array; or with fields a struct.
// Equal types have equal names.
type glslType struct {
	name          string
	scalar        string
	rows, columns int
	elem          *glslType
	length        int
	fields        []variable
}

type variable struct {
	name     string
	t        *glslType
	readOnly bool
}

func vector(scalar string, rows int) *glslType {
	name := scalar
	if rows > 1 {
		name = fmt.Sprint(strings.TrimPrefix(scalar[:1], "f"), "vec", rows)
	}
	return &glslType{name: name, scalar: scalar, rows: rows, columns: 1}
}

func scalar(name string) *glslType { return vector(name, 1) }

func matrix(columns, rows int) *glslType {
	return &glslType{name: fmt.Sprint("mat", columns, "x", rows), scalar: "float", rows: rows, columns: columns}
}

func array(elem *glslType, length int) *glslType {
	base, dimensions, _ := strings.Cut(elem.name, "[")
	if dimensions != "" {
		dimensions = "[" + dimensions
	}
	return &glslType{name: fmt.Sprint(base, "[", length, "]", dimensions), elem: elem, length: length}
}

func (t *glslType) isVector() bool { return t.columns == 1 }

// parts returns the types of a value's components, columns, elements or members.
func (t *glslType) parts() (parts []*glslType) {
	part, count := t.elem, t.length
	if t.columns > 1 {
		part, count = vector("float", t.rows), t.columns
	} else if t.rows > 1 {
		part, count = scalar(t.scalar), t.rows
	}
	for range count {
		parts = append(parts, part)
	}
	for _, field := range t.fields {
		parts = append(parts, field.t)
	}
	return parts
}

func (t *glslType) scalars() int {
	n := t.rows * t.columns
	if n == 0 {
		for _, part := range t.parts() {
			n += part.scalars()
		}
	}
	return n
}

// reaches reports whether selecting from a t can give a wanted; if written, without repeating a component.
func (t *glslType) reaches(wanted *glslType, written bool) bool {
	if t.name == wanted.name {
		return true
	}
	if t.isVector() {
		return wanted.isVector() && wanted.scalar == t.scalar && t.rows > 1 && (wanted.rows <= t.rows || !written)
	}
	for _, part := range t.parts() {
		if part.reaches(wanted, written) {
			return true
		}
	}
	return false
}

func (g *generator) size() int { return 2 + g.IntN(3) }

func (g *generator) scalarName() string {
	return pick(g, "int", "int", "uint", "float", "float", "bool")
}

// newType returns a type of at most the given depth and a modest size.
func (g *generator) newType(depth int) *glslType {
	for {
		var t *glslType
		switch n := g.IntN(10); {
		case n < 2:
			t = scalar(g.scalarName())
		case n < 5:
			t = vector(g.scalarName(), g.size())
		case n < 6:
			t = matrix(g.size(), g.size())
		case n < 8 && depth > 0:
			t = array(g.newType(depth-1), 1+g.IntN(3))
		case len(g.structs) > 0 && depth > 0:
			t = pick(g, g.structs...)
		}
		if t != nil && t.scalars() <= 10+6*depth {
			return t
		}
	}
}

// someType returns a type that a visible variable has or holds, so that values meet; or at times a new one.
func (g *generator) someType() *glslType {
	if g.oneIn(6) {
		return g.newType(1)
	}
	t := pick(g, g.visible()...).t
	for parts := t.parts(); len(parts) > 0 && g.oneIn(2); parts = t.parts() {
		t = pick(g, parts...)
	}
	return t
}
