package fdssl

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/front/maths"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/fdssl"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// constructorNamed returns the type of one of GLSL's constructors that is not a keyword, or zero.
func constructorNamed(name string) types.ID {
	for _, scalar := range [...]types.ID{types.F32, types.I32, types.U32, types.Bool} {
		for size := 1; size <= 4 && len(name) >= 3; size++ {
			if t := types.Vector(scalar, size); (size == 1 || name[1] == 'v') && t.String() == name {
				return t
			}
		}
	}
	if len(name) == 4 && name[:3] == "mat" && name[3] >= '2' && name[3] <= '4' {
		return types.Matrix(types.F32, int(name[3]-'0'), int(name[3]-'0'))
	}
	return types.Invalid
}

// isFunction reports whether an expression is a function that awaits its arguments.
func (w *walker) isFunction(n parse.ID) bool {
	for w.Nodes[n].Kind == syntax.Compose {
		n = w.Nodes[n].B
	}
	if w.Nodes[n].Kind != syntax.Name || w.visible[w.Nodes[n].Name] != nil {
		return false
	}
	if item := &w.Nodes[w.values[w.Nodes[n].Name]]; item.Kind != 0 {
		return item.List.Len() > 0
	}
	return isBuiltin(w.Text(n))
}

// dotted lowers `f . g(x)`, which is f(g(x)), and `v.x`, which is v[x].
func (w *walker) dotted(n parse.ID, hint types.ID) ir.ExprID {
	node := &w.Nodes[n]
	switch {
	case w.isFunction(node.A) && w.isFunction(node.B):
		w.diags.Errorf(node.Pos, "this composition needs arguments, as in '(f . g)(x)'")
	case w.isFunction(node.A):
		return w.apply(node.A, []argument{{node: node.B}}, hint)
	default:
		base := w.value(node.A, types.Invalid)
		if base != 0 && w.Nodes[node.B].Kind == syntax.Name {
			if part, selects := w.componentOf(base, node.B, true); selects {
				return part
			}
		}
		if base != 0 {
			w.diags.Errorf(node.Pos, "'.' composes functions or shaders, but its left side is a '%s'", w.name(w.b.F.Type(base)))
		}
	}
	return 0
}

// apply calls a function, a record's constructor or a composition.
func (w *walker) apply(callee parse.ID, arguments []argument, hint types.ID) ir.ExprID {
	for node := &w.Nodes[callee]; node.Kind == syntax.Compose; node = &w.Nodes[callee] {
		inner := w.apply(node.B, arguments, types.Invalid)
		if w.b.F.Type(inner) == types.Invalid {
			return 0
		}
		callee, arguments = node.A, []argument{{node.B, inner}}
	}
	if w.b.Pos = w.Nodes[callee].Pos; w.Nodes[callee].Kind != syntax.Name {
		w.diags.Errorf(w.start(callee), "only functions can be composed here")
		return 0
	}
	name, item := w.Text(callee), w.item(callee)
	if item != 0 {
		return w.applyItem(callee, item, arguments)
	}
	if id := maths.Lookup(name); id != 0 {
		return w.applyMaths(callee, id.With(len(arguments)), arguments, hint)
	}
	if t := constructorNamed(name); t != types.Invalid {
		return w.construct(callee, t, arguments)
	}
	if w.lookup(callee) != nil {
		w.diags.Errorf(w.b.Pos, "'%s' is not a function", name)
	} else {
		w.notFound(callee)
	}
	return 0
}

func (w *walker) countFits(callee parse.ID, wanted, given int, item parse.ID) bool {
	if wanted != given {
		noun := "arguments"
		if wanted == 1 {
			noun = "argument"
		}
		m := w.diags.Errorf(w.Nodes[callee].Pos, "'%s' takes %d %s, not %d", w.Text(callee), wanted, noun, given)
		if item != 0 {
			m.Notef(w.Nodes[item].Pos, "it is defined here")
		}
	}
	return wanted == given
}

func (w *walker) applyItem(callee, item parse.ID, arguments []argument) ir.ExprID {
	declared := w.List(item)
	if !w.countFits(callee, len(declared), len(arguments), item) {
		return 0
	}
	if w.Nodes[item].Kind == syntax.Record {
		t := w.recordType(item)
		return w.aggregate(t, arguments, func(i int) expectation {
			return expectation{w.b.M.Types.Part(t, i), w.Nodes[declared[i]].Pos, "the field is declared here"}
		})
	}
	id, values := w.function(item).id, make([]ir.ExprID, len(arguments))
	for i, param := range w.b.M.Funcs[id].Parameters() {
		values[i] = w.coerce(w.evaluate(arguments[i], param.Type), arguments[i].node, expectation{param.Type, param.Pos, "the parameter is declared here"})
	}
	if slices.Contains(values, 0) {
		return 0
	}
	return w.b.Call(id, values...)
}

func (w *walker) applyMaths(callee parse.ID, f *maths.Function, arguments []argument, hint types.ID) ir.ExprID {
	least := integers
	if f.Domain <= maths.Floats {
		least = floats
	}
	if !f.Domain.Has(hint) || f.Domain == maths.Singles {
		hint = types.Invalid
	}
	if !w.countFits(callee, f.Arity, len(arguments), 0) || !w.together(arguments, hint.Scalar(), least) {
		return 0
	}
	switch ts, values := w.typesOf(arguments); {
	case !oneScalar(ts) && !f.Chooses(ts[len(ts)-1]) || !f.Domain.Has(ts[0]):
		w.diags.Errorf(w.b.Pos, "'%s' takes %s, all of one kind, not %s", w.Text(callee), f.Domain, w.spell(ts))
	case f.Type(ts) == types.Invalid:
		w.diags.Errorf(w.b.Pos, "'%s' takes %s, not %s", w.Text(callee), f.Takes(), w.spell(ts))
	case f.Domain == maths.Singles && ts[0].Scalar() == types.F64:
		w.diags.Errorf(w.b.Pos, "'%s' has no form for Double: convert with 'Float(...)'", w.Text(callee))
	default:
		if f.IsDerivative() {
			w.inStage(stage.Fragment, w.b.Pos, w.Text(callee))
		}
		return w.b.Apply(f, values)
	}
	return 0
}
