package constant

import "github.com/rules-shader/rules_shader/compiler/internal/types"

// inner sums the products of b's lanes with every stride'th lane of a, from the left.
func inner(t types.ID, a []uint64, stride int, b []uint64) uint64 {
	sum := mul(t, a[0], b[0], 0)
	for i := 1; i < len(b); i++ {
		sum = fma(t, a[i*stride], b[i], sum)
	}
	return sum
}

func magnitude(t types.ID, v []uint64) uint64 {
	if len(v) == 1 {
		return abs(t, v[0], 0, 0)
	}
	return root(t, inner(t, v, 1, v))
}

// minor returns a*b - c*d.
func minor(t types.ID, a, b, c, d uint64) uint64 { return sub(t, mul(t, a, b, 0), mul(t, c, d, 0), 0) }

func dot(out Value, args []Value)    { out.Lanes[0] = inner(out.Type, args[0].Lanes, 1, args[1].Lanes) }
func length(out Value, args []Value) { out.Lanes[0] = magnitude(out.Type, args[0].Lanes) }

func distance(out Value, args []Value) {
	var d [4]uint64
	for i, a := range args[0].Lanes {
		d[i] = sub(out.Type, a, args[1].Lanes[i], 0)
	}
	out.Lanes[0] = magnitude(out.Type, d[:len(args[0].Lanes)])
}

func cross(out Value, args []Value) {
	a, b := args[0].Lanes, args[1].Lanes
	for i := range 3 {
		j, k := (i+1)%3, (i+2)%3
		out.Lanes[i] = minor(out.Type.Scalar(), a[j], b[k], b[j], a[k])
	}
}

func normalize(out Value, args []Value) {
	t := out.Type.Scalar()
	size := magnitude(t, args[0].Lanes)
	for i, a := range args[0].Lanes {
		out.Lanes[i] = div(t, a, size, 0)
	}
}

func faceForward(out Value, args []Value) {
	t := out.Type.Scalar()
	facing := less(t, inner(t, args[2].Lanes, 1, args[1].Lanes), 0, 0)
	for i, n := range args[0].Lanes {
		out.Lanes[i] = choose(t, neg(t, n, 0, 0), n, facing)
	}
}

func reflect(out Value, args []Value) {
	t, incident, normal := out.Type.Scalar(), args[0].Lanes, args[1].Lanes
	d := inner(t, normal, 1, incident)
	for i, n := range normal {
		out.Lanes[i] = sub(t, incident[i], mul(t, add(t, d, d, 0), n, 0), 0)
	}
}

func refract(out Value, args []Value) {
	t, incident, normal := out.Type.Scalar(), args[0].Lanes, args[1].Lanes
	one, eta := FromFloat(t, 1), Convert(args[2].Type, t, args[2].Lanes[0])
	d := inner(t, normal, 1, incident)
	k := sub(t, one, mul(t, mul(t, eta, eta, 0), sub(t, one, mul(t, d, d, 0), 0), 0), 0)
	if less(t, k, 0, 0) != 0 {
		clear(out.Lanes)
		return
	}
	bend := fma(t, eta, d, root(t, k))
	for i, n := range normal {
		out.Lanes[i] = minor(t, eta, incident[i], bend, n)
	}
}

// matMul treats a vector as a row on the left, and as a column on the right.
func matMul(out Value, args []Value) {
	a, b := args[0], args[1]
	rows := len(a.Lanes) / b.Type.Rows()
	for c := range b.Type.Columns() {
		for r := range rows {
			out.Lanes[c*rows+r] = inner(out.Type.Scalar(), a.Lanes[r:], rows, b.column(c))
		}
	}
}

func outerProduct(out Value, args []Value) {
	for c, b := range args[1].Lanes {
		for r, a := range args[0].Lanes {
			out.column(c)[r] = mul(out.Type.Scalar(), a, b, 0)
		}
	}
}

func transpose(out Value, args []Value) {
	for c := range out.Type.Columns() {
		for r := range out.Type.Rows() {
			out.column(c)[r] = args[0].column(r)[c]
		}
	}
}

// expand returns the determinant of an n by n matrix, by the cofactors of its first column.
func expand(t types.ID, m []uint64, n int) uint64 {
	if n == 1 {
		return m[0]
	}
	var cofactors [4]uint64
	for r := range n {
		cofactors[r] = cofactor(t, m, n, 0, r)
	}
	return inner(t, m, 1, cofactors[:n])
}

func cofactor(t types.ID, m []uint64, n, column, row int) uint64 {
	var rest [9]uint64
	k := 0
	for i, lane := range m[:n*n] {
		if i/n != column && i%n != row {
			rest[k] = lane
			k++
		}
	}
	d := expand(t, rest[:], n-1)
	if (column+row)%2 == 1 {
		return sub(t, 0, d, 0)
	}
	return d
}

func determinant(out Value, args []Value) {
	out.Lanes[0] = expand(out.Type, args[0].Lanes, args[0].Type.Rows())
}

func inverse(out Value, args []Value) {
	t, m, n := out.Type.Scalar(), args[0].Lanes, out.Type.Rows()
	d := expand(t, m, n)
	for i := range out.Lanes {
		out.Lanes[i] = div(t, cofactor(t, m, n, i%n, i/n), d, 0)
	}
}
