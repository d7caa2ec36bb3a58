package differential

import (
	"fmt"
	"slices"
	"strings"
)

// Every float is a whole number, and at most 8 wherever it is stored or passed.
// Two levels of arithmetic on such numbers are exact, fused or not.

// value returns an expression of type t.
func (g *generator) value(t *glslType, depth int) string {
	if depth <= 0 || g.oneIn(6) {
		return g.leaf(t)
	}
	if text := g.anyTypeValue(t, depth-1); text != "" {
		return text
	}
	switch {
	case t.scalar == "":
		return g.leaf(t)
	case t.scalar == "bool":
		return g.boolValue(t, depth-1)
	case t.scalar == "float":
		return g.tame(t, g.arithmetic(t, depth-1, 2))
	}
	return g.integerValue(t, depth-1)
}

func (g *generator) leaf(t *glslType) string {
	if !g.literalsOnly && !g.oneIn(5) {
		if place, _ := g.place(t, 0, false); place != "" {
			return place
		}
	}
	return g.literal(t)
}

func (g *generator) literal(t *glslType) string {
	var text string
	switch {
	case t.rows*t.columns != 1:
		return g.construct(t, g.literal)
	case t.scalar == "bool":
		return pick(g, "true", "false")
	case t.scalar == "float":
		text = fmt.Sprint("(", g.IntN(17)-8, ".0)")
	case t.scalar == "uint":
		text = pick(g, fmt.Sprint(g.IntN(9)), fmt.Sprint(g.Uint32()), "0xFFFFFFFF", "31") + "u"
	default:
		text = "(" + pick(g, fmt.Sprint(g.IntN(17)-8), fmt.Sprint(g.IntN(9)), fmt.Sprint(g.Int32()>>g.IntN(24)), pick(g, "0x7FFFFFFF", "-2147483647 - 1")) + ")"
	}
	if g.literalsOnly {
		return "(" + text + " + " + t.scalar + "(" + hiddenZero + "))"
	}
	return text
}

func (g *generator) construct(t *glslType, part func(*glslType) string) string {
	var parts []string
	for _, p := range t.parts() {
		parts = append(parts, part(p))
	}
	return t.name + "(" + strings.Join(parts, ", ") + ")"
}

// anyTypeValue returns an expression of a form that every type has, or nothing.
func (g *generator) anyTypeValue(t *glslType, depth int) string {
	n := g.IntN(16)
	if t.scalar == "" {
		n = g.IntN(9)
	}
	switch effects := !g.pure && !g.literalsOnly; {
	case n == 0:
		return "(" + g.value(scalar("bool"), depth) + " ? " + g.value(t, depth) + " : " + g.value(t, depth) + ")"
	case n == 1 && len(t.parts()) > 0:
		return g.construct(t, func(part *glslType) string { return g.value(part, depth-1) })
	case n == 2 && effects:
		return g.assignment(t, depth)
	case n == 3 && effects:
		return "(" + g.effect(depth) + ", " + g.value(t, depth) + ")"
	case n <= 5 && n > 3 && effects:
		return g.call(t, depth)
	case n == 6 && !g.literalsOnly:
		place, _ := g.place(t, depth, false)
		return place
	case n == 7:
		if whole := g.someType(); whole.name != t.name && whole.reaches(t, false) {
			return "(" + g.value(whole, depth) + ")" + g.selection(whole, t, depth, false)
		}
	case n == 8 && t.isVector() && t.rows > 1:
		if rest := vector(t.scalar, t.rows-1); g.oneIn(2) {
			return t.name + "(" + g.value(rest, depth) + ", " + g.value(scalar(t.scalar), depth) + ")"
		}
		return t.name + "(" + g.value(scalar(t.scalar), depth) + ")"
	}
	return ""
}

// place returns a variable, or a part of one, and the variable's name; or nothing.
func (g *generator) place(t *glslType, depth int, written bool, avoided ...string) (text, root string) {
	candidates := slices.DeleteFunc(g.visible(), func(v variable) bool {
		return written && v.readOnly || !v.t.reaches(t, written) || slices.Contains(avoided, v.name)
	})
	if len(candidates) == 0 {
		return "", ""
	}
	v := pick(g, candidates...)
	return v.name + g.selection(v.t, t, depth, written), v.name
}

// selection returns the members, indices and swizzles that lead from one type to another.
func (g *generator) selection(from, to *glslType, depth int, written bool) string {
	parts := from.parts()
	switch {
	case from.name == to.name && (from.rows < 2 || !from.isVector() || g.oneIn(2)):
		return ""
	case from.isVector() && (to.rows > 1 || g.oneIn(2)):
		letters, lanes := pick(g, "xyzw", "rgba"), g.Perm(from.rows)
		var text strings.Builder
		text.WriteString(".")
		for i := range to.rows {
			if written {
				text.WriteString(string(letters[lanes[i]]))
			} else {
				text.WriteString(string(letters[g.IntN(from.rows)]))
			}
		}
		return text.String()
	}
	i := g.IntN(len(parts))
	for !parts[i].reaches(to, written) {
		i = (i + 1) % len(parts)
	}
	step := fmt.Sprint("[", i, "]")
	if from.fields != nil {
		step = "." + from.fields[i].name
	} else if depth > 0 && g.oneIn(2) {
		step = fmt.Sprint("[uint(", g.value(scalar("int"), depth-1), ") % ", len(parts), "u]")
	}
	return step + g.selection(parts[i], to, depth, written)
}

// assignment returns an expression of type t that writes a variable, or nothing.
func (g *generator) assignment(t *glslType, depth int) string {
	place, _ := g.place(t, depth, true)
	switch integer := t.scalar == "int" || t.scalar == "uint"; {
	case place == "":
		return ""
	case integer && g.oneIn(3):
		return "(" + pick(g, place+"++", place+"--", "++"+place, "--"+place) + ")"
	case integer && g.oneIn(2):
		return "(" + place + pick(g, " += ", " -= ", " *= ", " ^= ", " |= ", " &= ") + g.value(g.sameOrScalar(t), depth) + ")"
	}
	return "(" + place + " = " + g.value(t, depth) + ")"
}

func (g *generator) sameOrScalar(t *glslType) *glslType { return pick(g, t, t, scalar(t.scalar)) }

// effect returns an expression that is evaluated for what it does.
func (g *generator) effect(depth int) string {
	if text := pick(g, g.assignment, g.assignment, g.call)(g.someType(), depth); text != "" {
		return text
	}
	return "note(" + g.value(scalar("int"), depth) + ")"
}

// call returns a call of an earlier function that gives a t, or nothing.
func (g *generator) call(t *glslType, depth int) string {
	candidates := slices.DeleteFunc(slices.Clone(g.functions), func(f function) bool { return !f.result.reaches(t, false) })
	if len(candidates) == 0 || g.calls == 0 {
		return ""
	}
	g.calls--
	defer func(pure bool) { g.pure = pure }(g.pure)
	f := pick(g, candidates...)
	var args, written []string
	for i, param := range f.params {
		if f.modes[i] == "" {
			args = append(args, g.keep(param.t, g.value(param.t, depth)))
			continue
		}
		// The order of copying out is undefined, so no variable is written twice; and it
		// is unclear when an inout argument is read, so nothing after one has effects.
		place, root := g.place(param.t, depth, true, written...)
		if place == "" {
			return ""
		}
		args, written, g.pure = append(args, place), append(written, root), g.pure || f.modes[i] == "inout "
	}
	return f.name + "(" + strings.Join(args, ", ") + ")" + g.selection(f.result, t, 0, false)
}

func (g *generator) integerValue(t *glslType, depth int) string {
	same := func() string { return g.value(t, depth) }
	masked := func(mask int) string {
		return fmt.Sprint("(", g.value(g.sameOrScalar(t), depth), " & ", t.scalar, "(", mask, "))")
	}
	switch g.IntN(14) {
	case 0:
		return "(" + same() + pick(g, " << ", " >> ") + masked(31) + ")"
	case 1:
		return "(" + same() + " / (" + masked(15) + " + " + t.scalar + "(1)))"
	case 2:
		return "((" + same() + " & " + t.scalar + "(65535)) % (" + masked(15) + " + " + t.scalar + "(1)))"
	case 3:
		return "(" + pick(g, "-", "~", "+") + same() + ")"
	case 4:
		return pick(g, "min(", "max(") + same() + ", " + g.value(g.sameOrScalar(t), depth) + ")"
	case 5:
		from := vector(g.scalarName(), t.rows)
		if from.scalar == "float" {
			return t.name + "(" + vector("int", t.rows).name + "(" + g.value(from, depth) + " * 0.75))"
		}
		return t.name + "(" + g.value(from, depth) + ")"
	case 6:
		return t.name + "(" + pick(g, "bitCount(", "findLSB(", "findMSB(", "bitfieldReverse(") + same() + "))"
	case 7:
		return fmt.Sprint(pick(g, "bitfieldExtract(", "bitfieldInsert("+same()+", "), same(), ", ", g.value(scalar("int"), depth), " & 15, ", g.IntN(18), ")")
	case 8:
		return "mix(" + same() + ", " + same() + ", " + g.value(vector("bool", t.rows), depth) + ")"
	case 9:
		return t.name + "(" + pick(g, "abs(", "sign(") + g.value(vector("int", t.rows), depth) + " >> 1))"
	}
	operands := []string{same(), g.value(g.sameOrScalar(t), depth)}
	first := g.IntN(2)
	return "(" + operands[first] + pick(g, " + ", " - ", " * ", " & ", " | ", " ^ ") + operands[1-first] + ")"
}

func (g *generator) boolValue(t *glslType, depth int) string {
	two := func(of *glslType, between string) string {
		return "(" + g.value(of, depth) + between + g.value(of, depth) + ")"
	}
	ordered := vector(pick(g, "int", "uint", "float"), t.rows)
	switch n := g.IntN(7); {
	case n == 0:
		return t.name + "(" + g.value(ordered, depth) + ")"
	case t.rows > 1 && n == 1:
		return "not(" + g.value(t, depth) + ")"
	case t.rows > 1:
		return pick(g, "lessThan", "lessThanEqual", "greaterThan", "greaterThanEqual", "equal", "notEqual") + two(ordered, ", ")
	case n == 1:
		return pick(g, "any(", "all(", "!any(") + g.value(vector("bool", g.size()), depth) + ")"
	case n == 2:
		return two(g.someType(), pick(g, " == ", " != "))
	case n <= 4:
		return pick(g, "", "!") + two(t, pick(g, " && ", " || ", " ^^ "))
	}
	return two(ordered, pick(g, " < ", " <= ", " > ", " >= "))
}

// tame brings every component of an exact float value back within 8.
func (g *generator) tame(t *glslType, text string) string {
	if t.isVector() {
		return pick(g, "clamp("+text+", -8.0, 8.0)", "mod("+text+", 8.0)", "mod("+text+", -4.0)")
	}
	var columns []string
	for i := range t.columns {
		columns = append(columns, fmt.Sprint("mod(m[", i, "], 8.0)"))
	}
	g.declareOnce(fmt.Sprintf("%s tame(%[1]s m) { return %[1]s(%s); }", t.name, strings.Join(columns, ", ")))
	return "tame(" + text + ")"
}

// arithmetic returns a float value with so many levels of operations that may make it large.
func (g *generator) arithmetic(t *glslType, depth, levels int) string {
	if levels == 0 || levels == 1 && g.oneIn(2) {
		return g.value(t, depth)
	}
	of := func(t *glslType) string { return g.arithmetic(t, depth-1, levels-1) }
	floats, inner := func(n int) *glslType { return vector("float", n) }, g.size()
	switch n := g.IntN(10); {
	case n < 3:
		return "(" + of(t) + pick(g, " + ", " - ") + of(g.sameOrScalar(t)) + ")"
	case n == 3:
		return "(" + pick(g, "-", of(scalar("float"))+" * ", of(scalar("float"))+" - ") + of(t) + ")"
	case !t.isVector():
		return pick(g,
			func() string { return "(" + of(matrix(inner, t.rows)) + " * " + of(matrix(t.columns, inner)) + ")" },
			func() string { return "transpose(" + of(matrix(t.rows, t.columns)) + ")" },
			func() string { return "outerProduct(" + of(floats(t.rows)) + ", " + of(floats(t.columns)) + ")" },
			func() string { return "matrixCompMult(" + of(t) + ", " + of(t) + ")" },
			func() string { return t.name + "(" + of(pick(g, matrix(inner, g.size()), scalar("float"))) + ")" })()
	case n == 4:
		return "(" + of(t) + " * " + of(t) + ")"
	case n == 5:
		return pick(g, "abs(", "sign(", "floor(0.25 * ", "ceil(0.25 * ", "trunc(0.25 * ", "roundEven(0.5 * ", "step("+of(g.sameOrScalar(t))+", ", "max("+of(t)+", ") + of(t) + ")"
	case n == 6:
		return t.name + "(" + pick(g, g.value(vector("bool", t.rows), depth), g.value(vector("int", t.rows), depth)+" >> 28") + ")"
	case t.rows == 1:
		return pick(g, "dot("+of(floats(inner))+", "+of(floats(inner))+")", "determinant("+g.value(matrix(2, 2), depth)+")")
	case n == 7 && t.rows == 3:
		return "cross(" + of(t) + ", " + of(t) + ")"
	case n == 8:
		return "(" + of(floats(inner)) + " * " + of(matrix(t.rows, inner)) + ")"
	}
	return "(" + of(matrix(inner, t.rows)) + " * " + of(floats(inner)) + ")"
}
