package differential

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

func truth(b bool) lanes {
	if b {
		return lanes{1}
	}
	return lanes{0}
}

// value returns an expression that needs no parentheses as an operand.
func (g *bldGenerator) value(t *bldType, depth int) term {
	switch choice := g.IntN(16); {
	case choice < 4 || depth <= 0 && choice < 12:
		if place, found := g.place(t, depth, func(*bldVariable) bool { return true }); found != nil {
			return term{place.text, func() lanes { return slices.Clone(place.eval()) }}
		}
	case depth <= 0:
	case choice == 4:
		return parenthesised(g.branch(t, depth))
	case choice == 5:
		return parenthesised(g.match(t, depth))
	case choice == 6:
		return parenthesised(g.block(t, depth))
	case choice == 7 && !g.inClause:
		return parenthesised(g.handle(t, depth))
	case choice < 11:
		if call, found := g.call(t, depth); found {
			return call
		}
	}
	switch {
	case t.size > 1:
		return g.composite(t, depth)
	case depth <= 0:
		return g.literal(t)
	case t == bldBool:
		return g.condition(depth)
	}
	return g.integer(t, depth)
}

func parenthesised(t term) term { return term{"(" + t.text + ")", t.eval} }

func (g *bldGenerator) literal(t *bldType) term {
	v := []int32{0, 1, 2, 3, 7, -1, -5, 100, math.MaxInt32, math.MinInt32}[g.IntN(10)]
	text := fmt.Sprintf("(%di32)", v)
	if t == bldUint {
		text = fmt.Sprintf("%du32", uint32(v))
	} else if t == bldBool {
		v, text = v&1, fmt.Sprint(v&1 != 0)
	}
	return term{text, func() lanes { return lanes{v} }}
}

func arithmetic(op string, t *bldType, a, b int32) int32 {
	switch unsigned := t == bldUint; {
	case op == "/" && unsigned:
		return int32(uint32(a) / uint32(b))
	case op == "%" && unsigned:
		return int32(uint32(a) % uint32(b))
	case op == ">>" && unsigned:
		return int32(uint32(a) >> b)
	case op == "/":
		return a / b
	case op == "%":
		return a % b
	case op == ">>":
		return a >> b
	case op == "<<":
		return a << b
	}
	return map[string]int32{"+": a + b, "-": a - b, "*": a * b, "&": a & b, "|": a | b, "^": a ^ b}[op]
}

// binary applies an operator to each lane. Divisors are from 1 to 7, and so are shift counts.
func (g *bldGenerator) binary(t *bldType, depth int) term {
	op := strings.Fields("+ - * & | ^ / % << >>")[g.IntN(10)]
	left, right := g.value(t, depth-1), g.value(t, depth-1)
	small := strings.Contains("/%<<>>", op)
	if small {
		right.text = "(" + right.text + " & 7 | 1)"
	}
	return term{"(" + left.text + " " + op + " " + right.text + ")", func() lanes {
		result := left.eval()
		for i, lane := range right.eval() {
			if small {
				lane = lane&7 | 1
			}
			result[i] = arithmetic(op, t, result[i], lane)
		}
		return result
	}}
}

func (g *bldGenerator) integer(t *bldType, depth int) term {
	switch choice := g.IntN(9); {
	case choice == 0:
		operand := g.value([]*bldType{bldInt, bldUint, bldBool}[g.IntN(3)], depth-1)
		return term{"(" + operand.text + " as " + t.name + ")", operand.eval}
	case t != bldInt:
	case choice == 1:
		operand := g.value(t, depth-1)
		return term{"note(" + operand.text + ")", func() lanes {
			v := operand.eval()
			g.trace = g.trace*31 + v[0]
			return v
		}}
	case choice == 2: // exact in 32 bits and in 64
		a, b := g.value(t, depth-1), g.value(t, depth-1)
		return term{fmt.Sprintf("(round(((%s & 63) - 32) as f64 * 0.25 + floor((%s & 15) as f32 / 2.0)) as i32)", a.text, b.text), func() lanes {
			x := float64(a.eval()[0]&63-32) / 4
			return lanes{int32(math.Round(x + float64(b.eval()[0]&15/2)))}
		}}
	case choice == 3:
		if place, found := g.place(bldArray, 0, canLend); found != nil {
			return term{"rotate(&mut " + place.text + ")", func() lanes {
				xs := place.eval()
				copy(xs, slices.Concat(xs[1:], xs[:1]))
				return lanes{xs[3]}
			}}
		}
	case choice < 7 && g.canPerform:
		operand := g.value(t, depth-1)
		return term{"(perform Fx.ask(" + operand.text + "))", func() lanes {
			x, all := operand.eval()[0], g.handlers
			defer func() { g.handlers = all }()
			g.handlers = slices.Clip(all[:len(all)-1]) // a clause runs outside its own handler
			return lanes{all[len(all)-1](x)}
		}}
	}
	return g.binary(t, depth)
}

func (g *bldGenerator) condition(depth int) term {
	op, t := strings.Fields("&& || & < <= == !=")[g.IntN(7)], bldBool
	if op[0] == '<' {
		t = []*bldType{bldInt, bldUint}[g.IntN(2)]
	} else if op == "==" || op == "!=" {
		t = g.anyType()
	}
	left, right := g.value(t, depth-1), g.value(t, depth-1)
	return term{"(" + left.text + " " + op + " " + right.text + ")", func() lanes {
		a := left.eval()
		if op == "&&" && a[0] == 0 || op == "||" && a[0] != 0 {
			return a
		}
		b := right.eval()
		less := a[0] < b[0] != (t == bldUint && a[0]^b[0] < 0)
		return map[string]lanes{"&&": b, "||": b, "&": {a[0] & b[0]}, "<": truth(less), "<=": truth(less || a[0] == b[0]),
			"==": truth(slices.Equal(a, b)), "!=": truth(!slices.Equal(a, b))}[op]
	}}
}

func (g *bldGenerator) composite(t *bldType, depth int) term {
	parts, format, start := slices.Clone(t.parts), "", make(lanes, t.size)
	switch t {
	case bldVector:
		if format = "ivec2(%s)"; depth > 0 && g.IntN(2) == 0 {
			v := g.binary(t, depth)
			return term{v.text + ".yx", func() lanes { xy := v.eval(); return lanes{xy[1], xy[0]} }}
		}
	case bldArray:
		format = "[%s]"
	case bldTuple:
		format = "(%s)"
	case bldStruct:
		format = "(S { %s })"
		g.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
	default:
		start[0] = g.Int32N(3)
		format = []string{"E::A%s", "E::B(%s)", "(E::C { %s })"}[start[0]]
		parts = [][]bldPart{nil, {{"", bldInt, 1}}, {{".y", bldBool, 2}, {".x", bldInt, 1}}}[start[0]]
	}
	var values []term
	var texts []string
	for _, part := range parts {
		value, label := g.value(part.t, depth-1), ""
		if strings.Contains(format, "{") {
			label = part.selector[1:] + ": "
		}
		values, texts = append(values, value), append(texts, label+value.text)
	}
	return term{fmt.Sprintf(format, strings.Join(texts, ", ")), func() lanes {
		result := slices.Clone(start)
		for i, part := range parts {
			copy(result[part.offset:], values[i].eval())
		}
		return result
	}}
}

func (g *bldGenerator) branch(t *bldType, depth int) term {
	condition, then, otherwise := g.value(bldBool, depth-1), g.block(t, depth), g.block(t, depth)
	return term{"if " + condition.text + " " + then.text + " else " + otherwise.text, func() lanes {
		if condition.eval()[0] != 0 {
			return then.eval()
		}
		return otherwise.eval()
	}}
}

// bldPatterns match an (i32, E). One that has %s binds that name to the lane that test returns.
var bldPatterns = []struct {
	text string
	test func(v lanes) (bound int32, matches bool)
}{
	{"(0 | 2, _)", func(v lanes) (int32, bool) { return 0, v[0] == 0 || v[0] == 2 }},
	{"(%s @ ..=1, E::A)", func(v lanes) (int32, bool) { return v[0], v[0] <= 1 && v[1] == 0 }},
	{"(_, E::B(%s))", func(v lanes) (int32, bool) { return v[2], v[1] == 1 }},
	{"(1..100, E::C { y: false, .. })", func(v lanes) (int32, bool) { return 0, v[0] >= 1 && v[0] < 100 && v[1] == 2 && v[3] == 0 }},
	{"(_, E::C { x: %s, y: true }) | (%[1]s, E::C { .. } | E::A)", func(v lanes) (int32, bool) { return v[2*v[3]], v[1] != 1 }},
	{"(%s, _)", func(v lanes) (int32, bool) { return v[0], true }},
}

func (g *bldGenerator) match(t *bldType, depth int) term {
	number, enum, outer := g.value(bldInt, depth-1), g.value(bldEnum, depth-1), g.scope
	text := "match (" + number.text + ", " + enum.text + ") { "
	var arms []func(subject lanes) (lanes, bool)
	for i, count := 0, 2+g.IntN(2); i < count; i++ {
		pattern, v, guard := bldPatterns[g.IntN(len(bldPatterns))], new(bldVariable), term{eval: func() lanes { return truth(true) }}
		if i == count-1 {
			pattern = bldPatterns[len(bldPatterns)-1]
		}
		if strings.Contains(pattern.text, "%s") {
			v = g.declare(bldInt, false)
			pattern.text = fmt.Sprintf(pattern.text, v.name)
		}
		if i < count-1 && g.IntN(3) == 0 {
			guard = g.value(bldBool, depth-1)
			pattern.text += " if " + guard.text
		}
		body := g.block(t, depth)
		g.scope, text = outer, text+pattern.text+" => "+body.text+", "
		arms = append(arms, func(subject lanes) (lanes, bool) {
			bound, matches := pattern.test(subject)
			if v.storage = (lanes{bound}); !matches || guard.eval()[0] == 0 {
				return nil, false
			}
			return body.eval(), true
		})
	}
	return term{text + "}", func() (result lanes) {
		subject := append(number.eval(), enum.eval()...)
		for i, matched := 0, false; !matched; i++ {
			result, matched = arms[i](subject)
		}
		return result
	}}
}

// handle wraps a value in a handler whose clause changes a variable that the body may change too.
func (g *bldGenerator) handle(t *bldType, depth int) term {
	outer := g.bldContext
	defer func() { g.bldContext = outer }()
	state := &bldVariable{name: fmt.Sprint("state", len(g.scope)), t: bldInt, mutable: true, captured: true}
	g.scope, g.canPerform = append(slices.Clip(g.scope), state), true
	body := g.value(t, depth-1)
	// The clause cannot use what the body might lend.
	usable := slices.DeleteFunc(g.visible(), canLend)
	g.bldContext = bldContext{scope: usable, canPerform: outer.canPerform, inClause: true}
	asked := g.declare(bldInt, false)
	answer := g.value(bldInt, depth-1)
	text := fmt.Sprintf("{ let mut %s = 1i32; let handled = handle { %s } with { Fx.ask(%s) => { %[1]s += %[3]s; resume(%[4]s) } }; note(%[1]s); handled }",
		state.name, body.text, asked.name, answer.text)
	return term{text, func() lanes {
		around := g.handlers
		defer func() { g.handlers = around }()
		state.storage = lanes{1}
		g.handlers = append(slices.Clip(around), func(x int32) int32 {
			asked.storage = lanes{x}
			state.storage[0] += x
			return answer.eval()[0]
		})
		result := body.eval()
		g.trace = g.trace*31 + state.storage[0]
		return result
	}}
}

// call finds a function whose result is of type t, or has a part that is.
func (g *bldGenerator) call(t *bldType, depth int) (term, bool) {
	for _, i := range g.Perm(len(g.functions)) {
		f := g.functions[i]
		parts := append([]bldPart{{t: f.result}}, f.result.parts...)
		at := slices.IndexFunc(parts, func(part bldPart) bool { return part.t == t })
		if at < 0 || g.calls == 0 || g.inClause || f.performs && !g.canPerform {
			continue
		}
		g.calls--
		first, second := g.value(f.params[0].t, depth-1), g.value(bldInt, depth-1)
		lent, found := g.place(f.params[2].t, depth-1, canLend)
		format := "%s(%s, %s, &mut %s)%s"
		if found == nil {
			lent, format = g.value(f.params[2].t, 0), "({ let mut spare = %[4]s; %[1]s(%[2]s, %[3]s, &mut spare) })%[5]s"
		}
		return term{fmt.Sprintf(format, f.name, first.text, second.text, lent.text, parts[at].selector), func() lanes {
			var storage lanes
			if found == nil {
				storage = lent.eval()
			}
			a, b := first.eval(), second.eval()
			if found != nil {
				storage = lent.eval()
			}
			f.params[0].storage, f.params[1].storage, f.params[2].storage = a, b, storage
			return slices.Clip(f.body()[parts[at].offset:][:t.size])
		}}, true
	}
	return term{}, false
}
