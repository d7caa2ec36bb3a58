package fdssl

import (
	"github.com/rules-shader/rules_shader/compiler/internal/front/maths"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/fdssl"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A predeclared is a name of a stage's environment, or one that the preview page supplies.
type predeclared struct {
	name          string
	stage         stage.Stage // None for a uniform
	kind          variableKind
	builtin       intrinsic.Builtin
	scalar        types.ID
	columns, rows int
}

const (
	positionName = "gl_Position"
	colourName   = "gl_FragColor"
	cubeVertex   = "aVertPos"
)

var environment = [...]predeclared{
	{positionName, stage.Vertex, builtinOutput, intrinsic.Position, types.F32, 1, 4},
	{"gl_PointSize", stage.Vertex, builtinOutput, intrinsic.PointSize, types.F32, 1, 1},
	{"gl_VertexID", stage.Vertex, input, intrinsic.VertexIndex, types.I32, 1, 1},
	{"gl_InstanceID", stage.Vertex, input, intrinsic.InstanceID, types.I32, 1, 1},
	{colourName, stage.Fragment, builtinOutput, 0, types.F32, 1, 4},
	{"gl_FragCoord", stage.Fragment, input, intrinsic.FragCoord, types.F32, 1, 4},
	{"gl_FrontFacing", stage.Fragment, input, intrinsic.FrontFacing, types.Bool, 1, 1},
	{"gl_PointCoord", stage.Fragment, input, intrinsic.PointCoord, types.F32, 1, 2},
	{"uProjectionMatrix", stage.None, uniform, 0, types.F32, 4, 4},
	{"uModelViewMatrix", stage.None, uniform, 0, types.F32, 4, 4},
	{"uTime", stage.None, uniform, 0, types.F32, 1, 1},
	{"uSlowTime", stage.None, uniform, 0, types.F32, 1, 1},
	{"uSeed", stage.None, uniform, 0, types.F32, 1, 1},
	{"LightX", stage.None, uniform, 0, types.F32, 1, 1},
}

func (p *predeclared) global() ir.Global {
	g := ir.Global{Name: p.name, Type: types.Vector(p.scalar, p.rows), Space: ir.Uniform}
	if g.Builtin = uint16(p.builtin); p.columns > 1 {
		g.Type = types.Matrix(p.scalar, p.columns, p.rows)
	}
	switch p.kind {
	case input:
		g.Space = ir.Input
	case builtinOutput:
		g.Space = ir.Output
	}
	if p.name == colourName { // most targets have no such built-in, so it is the first colour output
		g.Name, g.Location = "fragColor", types.Num(0)
	}
	return g
}

// lookup finds a variable in the layers of the environment: the locals, the stage's
// interface, the uniforms, and what is built in. It returns nil if there is none.
func (w *walker) lookup(n parse.ID) *variable {
	if v := w.visible[w.Nodes[n].Name]; v != nil {
		return v
	}
	if item := w.values[w.Nodes[n].Name]; item != 0 && w.Nodes[item].Kind != syntax.Uniform {
		return nil
	}
	if v := w.incoming(n); v != nil {
		return v
	}
	return w.global(w.Text(n), w.Nodes[n].Pos)
}

func (w *walker) global(name string, pos source.Pos) *variable {
	v := w.globals[name]
	if v != nil && (v.kind == uniform || w.stage != stage.None) {
		return v
	}
	for i := range environment {
		p := &environment[i]
		if p.name != name || p.kind == uniform && !w.implicit {
			continue
		}
		g := p.global()
		if g.Pos = pos; p.kind != uniform && !w.inStage(p.stage, pos, name) {
			g.Space, g.Qualifiers = ir.Private, types.Qualifiers{}
		}
		if v == nil {
			v = w.addGlobal(p.kind, g)
			v.pos, w.globals[name] = 0, v
		}
	}
	return v
}

// inStage reports whether this is the stage that what belongs to. In the library, it marks the function as not for export.
func (w *walker) inStage(s stage.Stage, pos source.Pos, what string) bool {
	if w.stage == stage.None {
		w.current.needsStage = true
	} else if w.stage != s {
		w.errorf(pos, "'%s' exists only in a %s shader", what, s)
	}
	return w.stage == s
}

// item returns the function or record that a name means, or zero.
func (w *walker) item(n parse.ID) parse.ID {
	item := w.values[w.Nodes[n].Name]
	if item >= w.end {
		w.usedTooEarly(n, item)
	}
	if w.Nodes[item].Kind == syntax.Uniform {
		return 0
	}
	return item
}

// read returns the value of a name.
func (w *walker) read(n parse.ID) ir.ExprID {
	pos := w.Nodes[n].Pos
	if v := w.lookup(n); v != nil {
		// A function may set a built-in output, and which do is known only later.
		if unknown := v.kind == builtinOutput && (w.current != nil || len(w.queue) > 0); v.kind >= output && !v.isSet && !unknown {
			m := w.diags.Errorf(pos, "'%s' is read before it is set", w.Text(n))
			if v.wasSet {
				m.Notef(0, "it is set on some paths to here, but not on all")
			}
			if v.pos != 0 {
				m.Notef(v.pos, "it is declared here")
			}
		}
		return w.place(v)
	}
	item := w.item(n)
	switch {
	case w.Nodes[item].Kind == syntax.Function && w.Nodes[item].List.Len() == 0:
		return w.apply(n, nil, types.Invalid)
	case item != 0 || isBuiltin(w.Text(n)):
		w.diags.Errorf(pos, "'%s' needs arguments, in parentheses", w.Text(n))
	default:
		w.notFound(n)
	}
	return 0
}

func (w *walker) notFound(n parse.ID) {
	name, node := w.Text(n), &w.Nodes[n]
	if w.values[node.Name] >= w.end {
		return // reported by item
	}
	m := w.diags.Errorf(node.Pos, "'%s' is not defined", name)
	if shader := w.shaders[node.Name]; shader != 0 {
		m.Notef(w.Nodes[shader].Pos, "this shader can only be composed with others, or named by mkProg")
		return
	}
	if w.current == nil && w.explainMissing(m, node.Name) {
		return
	}
	known := maths.Names(w.namesIn(w.values))
	for _, v := range w.scope {
		known = append(known, w.Names.Text(v.name))
	}
	for i := range environment {
		if p := &environment[i]; p.name == name {
			m.Notef(0, "help: declare it with 'uniform %s %s'", w.name(p.global().Type), name)
			return
		}
		known = append(known, environment[i].name)
	}
	m.Suggest(name, known)
}

// assign lowers set and out.
func (w *walker) assign(n parse.ID) {
	node, name := &w.Nodes[n], w.Text(n)
	v, isOut := w.lookup(n), node.Op == syntax.Out
	if isOut && w.current == nil && w.outputs[node.Name] != nil {
		v = w.outputs[node.Name] // even if a let hides it
	}
	switch {
	case isOut && (v == nil || v.kind < output):
		m := w.diags.Errorf(node.Pos, "'%s' is not a declared output", name)
		if w.current == nil {
			m.Notef(w.Nodes[w.running].Pos, "help: list it after the '->' of this shader's signature")
		}
	case v == nil && w.item(n) == 0:
		w.notFound(n)
	case v == nil:
		w.diags.Errorf(node.Pos, "cannot set '%s', which is not a variable", name)
	case !isOut && v.kind == output:
		w.diags.Errorf(node.Pos, "'%s' is an output: assign it with 'out'", name)
	case v.kind != mutVariable && v.kind < output:
		w.diags.Errorf(node.Pos, "cannot set '%s', which is %s", name, v.kind).Notef(v.pos, "only a 'mut' variable can be set")
	default:
		place := w.place(v)
		want := expectation{t: w.b.F.Type(place), pos: v.pos}
		if v.pos != 0 {
			want.why = "expected because of this declaration"
		}
		w.store(v, place, w.check(node.A, want))
		return
	}
	w.value(node.A, types.Invalid)
}

func (w *walker) store(v *variable, place, value ir.ExprID) {
	if place != 0 && value != 0 {
		w.b.Store(place, value)
	}
	if v.kind >= output && !v.isSet {
		v.isSet, v.wasSet, w.assigned = true, true, append(w.assigned, v)
	}
}

// forget undoes the assignments since assigned had the length mark, and returns them.
func (w *walker) forget(mark int) []*variable {
	undone := append([]*variable(nil), w.assigned[mark:]...)
	for _, v := range undone {
		v.isSet = false
	}
	w.assigned = w.assigned[:mark]
	return undone
}
