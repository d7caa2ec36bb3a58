package fdssl

import (
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/front/calls"
	"github.com/rules-shader/rules_shader/compiler/internal/front/maths"
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/fdssl"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A walker checks and builds one module.
type walker struct {
	*file
	b     maths.Builder
	stage stage.Stage
	end   parse.ID // only items before this one are visible

	globals   map[string]*variable // uniforms and built-in variables, as they are declared
	records   map[parse.ID]types.ID
	sizes     map[types.ID]size
	functions map[parse.ID]*function
	queue     []*function // in order of first call

	current *function // nil in a shader
	scope   []scoped
	// assigned lists the outputs that are set on every path to here.
	assigned []*variable
	shaderState
}

type function struct {
	node       parse.ID
	id         ir.FuncID
	calledAt   source.Pos // first
	callers    []*function
	needsStage bool
}

type variable struct {
	name   intern.ID
	kind   variableKind
	pos    source.Pos
	local  ir.LocalID
	global ir.GlobalID // if it is no local; neither, after an error
	part   int         // which shader of a composition declared it
	// isSet and wasSet say that an output is assigned on every path to here, and on any.
	isSet, wasSet bool
}

// scoped is a variable in scope, with what its name meant before.
type scoped struct {
	*variable
	shadowed *variable
}

type variableKind uint8

const (
	letVariable variableKind = iota
	constVariable
	mutVariable
	parameter
	loopIndex
	uniform
	input
	output
	builtinOutput
)

func (k variableKind) String() string {
	return [...]string{"a 'let'", "a 'const'", "a 'mut'", "a parameter", "a loop's index", "a uniform", "an input", "an output", "built in"}[k]
}

// size is what the limits on types count.
type size struct{ lanes, members, depth int }

func (f *file) newWalker(s stage.Stage, end parse.ID) *walker {
	w := &walker{file: f, b: maths.NewBuilder(), stage: s, end: end, globals: map[string]*variable{},
		records: map[parse.ID]types.ID{}, sizes: map[types.ID]size{}, functions: map[parse.ID]*function{}}
	w.b.M.Entry.Stage = s
	for _, n := range f.uniforms {
		if node := &f.Nodes[n]; n < end {
			w.globals[f.Text(n)] = w.addGlobal(uniform, ir.Global{Name: f.Text(n), Type: w.typeNamed(node.A), Space: ir.Uniform, Pos: node.Pos})
		}
	}
	f.size += len(f.uniforms) + moduleCost
	return w
}

// moduleCost is what an empty module weighs, in expressions.
const moduleCost = 256

func (w *walker) addGlobal(kind variableKind, g ir.Global) *variable {
	v := &variable{name: w.Names.Lookup(g.Name), kind: kind, pos: g.Pos, part: -1}
	if g.Type != types.Invalid {
		v.global = w.b.M.AddGlobal(g)
	}
	return v
}

// tooLarge reports, once, that composing and pairing have made far more code than the source holds.
func (w *walker) tooLarge(pos source.Pos) bool {
	if w.size+len(w.b.F.Exprs) <= parse.Budget(w.Tree) {
		return false
	}
	if !w.diags.HasErrors() {
		w.diags.Errorf(pos, "the file is too large once its shaders are composed and paired")
	}
	return true
}

// typeNamed resolves a type, or gives Invalid after an error.
func (w *walker) typeNamed(n parse.ID) types.ID {
	switch node := &w.Nodes[n]; node.Kind {
	case syntax.Numeric:
		return w.supported(types.ID(node.Name), node.Pos)
	case syntax.ArrayType:
		length := w.Nodes[node.B].Value()
		if length < 1 || length > limit.ConstantLanes {
			w.diags.Errorf(w.Nodes[node.B].Pos, "an array's length must be from 1 to %d", limit.ConstantLanes)
			return types.Invalid
		}
		return w.arrayOf(w.typeNamed(node.A), int(length), node.Pos)
	}
	switch record := w.values[w.Nodes[n].Name]; {
	case w.Nodes[record].Kind != syntax.Record:
		known := append(w.namesIn(w.values), "Bool", "Int", "UInt", "Float", "Double", "Vec2", "Vec3", "Vec4", "Mat2", "Mat3", "Mat4")
		w.diags.Errorf(w.Nodes[n].Pos, "cannot find the type '%s'", w.Text(n)).Suggest(w.Text(n), known)
	case record > n:
		w.usedTooEarly(n, record)
	default:
		return w.recordType(record)
	}
	return types.Invalid
}

// supported returns a numeric type as the build's targets can have it.
func (w *walker) supported(t types.ID, pos source.Pos) types.ID {
	if t.Scalar() != types.F64 || w.lacksDouble == "" {
		return t
	}
	if !w.warned {
		w.diags.Warnf(pos, "Double becomes Float, because %s has no doubles", w.lacksDouble)
	}
	w.warned = true
	return t.WithScalar(types.F32)
}

func (w *walker) sizeOf(t types.ID) size {
	if t.InTable() {
		return w.sizes[t]
	}
	return size{lanes: t.Components()}
}

func (w *walker) bounded(t types.ID, s size, pos source.Pos) types.ID {
	if s.lanes > limit.ConstantLanes || s.members > limit.TypeMembers || s.depth > limit.TypeDepth {
		w.diags.Errorf(pos, "this type is too large: the limits are %d numbers, %d fields and %d levels", limit.ConstantLanes, limit.TypeMembers, limit.TypeDepth)
		return types.Invalid
	}
	w.sizes[t] = s
	return t
}

func (w *walker) arrayOf(elem types.ID, length int, pos source.Pos) types.ID {
	if elem == types.Invalid {
		return elem
	}
	s := w.sizeOf(elem)
	return w.bounded(w.b.M.Types.ArrayOf(elem, length), size{s.lanes * length, s.members, s.depth + 1}, pos)
}

func (w *walker) recordType(n parse.ID) types.ID {
	if t, known := w.records[n]; known {
		return t
	}
	record, total, seen := types.Struct{Name: w.Text(n), Pos: w.Nodes[n].Pos}, size{}, map[intern.ID]bool{}
	valid := w.Nodes[n].List.Len() > 0
	if !valid {
		w.diags.Errorf(record.Pos, "a record needs a field")
	}
	for _, id := range w.List(n) {
		field := &w.Nodes[id]
		if seen[field.Name] {
			w.diags.Errorf(field.Pos, "the field '%s' is declared twice", w.Text(id))
		}
		t := w.typeNamed(field.A)
		s := w.sizeOf(t)
		seen[field.Name], valid = true, valid && t != types.Invalid
		total = size{total.lanes + s.lanes, total.members + s.members + 1, max(total.depth, s.depth+1)}
		record.Members = append(record.Members, types.Member{Name: w.Text(id), Type: t, Pos: field.Pos})
	}
	if w.records[n] = types.Invalid; valid {
		w.records[n] = w.bounded(w.b.M.Types.NewStruct(record), total, record.Pos)
	}
	return w.records[n]
}

// name spells a type as the author would.
func (w *walker) name(t types.ID) string {
	table := &w.b.M.Types
	switch size, single := strconv.Itoa(t.Rows()), t.Scalar() == types.F32; {
	case t.IsArray():
		var lengths strings.Builder
		for ; t.IsArray(); t = table.Array(t).Elem {
			lengths.WriteString("[" + strconv.Itoa(table.Len(t)) + "]")
		}
		return w.name(t) + lengths.String()
	case t.IsStruct():
		return table.Struct(t).Name
	case t.IsVector() && single:
		return "Vec" + size
	case t.IsVector():
		return "Vec " + size + " " + w.name(t.Scalar())
	case t.IsMatrix() && single && t.Rows() == t.Columns():
		return "Mat" + size
	case t.IsMatrix():
		return "Mat " + strconv.Itoa(t.Columns()) + " " + size + " " + w.name(t.Scalar())
	case t == types.Bool:
		return "Bool"
	case t == types.I32:
		return "Int"
	case t == types.U32:
		return "UInt"
	case t == types.F32:
		return "Float"
	}
	return "Double"
}

// function returns a function of the module, with its parameters. Its body comes in finish.
func (w *walker) function(n parse.ID) *function {
	fn := w.functions[n]
	if fn == nil {
		node := &w.Nodes[n]
		f := ir.NewFunc(w.Text(n), w.typeNamed(node.A))
		for _, id := range w.List(n) {
			f.AddLocal(ir.Local{Name: w.Text(id), Type: w.typeNamed(w.Nodes[id].A), Mode: ir.In, Pos: w.Nodes[id].Pos})
		}
		f.Pos, fn = node.Pos, &function{node: n, id: w.b.M.AddFunc(f), calledAt: w.b.Pos}
		w.functions[n], w.queue = fn, append(w.queue, fn)
	}
	if w.current != nil {
		fn.callers = append(fn.callers, w.current)
	}
	return fn
}

// finish builds the functions that the module calls.
func (w *walker) finish() {
	w.part = 0
	for i := 0; i < len(w.queue) && !w.diags.Full() && !w.tooLarge(w.b.Pos); i++ {
		w.functionBody(w.queue[i])
	}
	if !w.diags.HasErrors() {
		calls.Check(w.b.M, false, w.diags)
	}
}

func (w *walker) functionBody(fn *function) {
	node := &w.Nodes[fn.node]
	w.current, w.b.F, w.b.Pos = fn, w.b.M.Funcs[fn.id], node.Pos
	w.scratch.Lend(w.b.F)
	mark := w.b.Begin()
	var unnamed []argument
	for i, id := range w.List(fn.node) {
		if param, local := &w.Nodes[id], ir.LocalID(i+1); param.Name == 0 {
			unnamed = append(unnamed, argument{node: id, value: w.b.Local(local)})
		} else {
			w.declare(&variable{name: param.Name, kind: parameter, pos: param.Pos, local: local})
		}
	}
	want := expectation{w.b.F.Result, w.Nodes[node.A].Pos, "expected because of this signature"}
	var result ir.ExprID
	if body := w.unwrapped(node.B); len(unnamed) == 0 {
		result = w.check(node.B, want)
	} else if w.isFunction(body) {
		result = w.coerce(w.apply(body, unnamed, want.t), body, want)
	} else {
		w.diags.Errorf(w.Nodes[body].Pos, "without names for its parameters, a function's body must be a function or a composition").
			Notef(node.Pos, "help: name them, as in '%s x : ...'", w.Text(fn.node))
	}
	w.b.Return(result)
	w.b.F.Body = w.b.End(mark)
	w.scratch.Reclaim(w.b.F)
	w.size += len(w.b.F.Exprs) + moduleCost/8
	w.leave(0)
}

// unwrapped returns the only expression of a block, or n.
func (f *file) unwrapped(n parse.ID) parse.ID {
	for f.Nodes[n].Kind == syntax.Block && f.Nodes[n].List.Len() == 1 {
		n = f.List(n)[0]
	}
	return n
}

// declare brings a variable into scope. Only let and a loop's index may hide another of the same shader or function.
func (w *walker) declare(v *variable) {
	earlier := w.visible[v.name]
	if earlier == nil && v.kind != parameter && v.kind < uniform {
		earlier = w.globals[w.Names.Text(v.name)]
	}
	if hides := v.kind == constVariable || v.kind == mutVariable || v.kind == parameter; hides && earlier != nil && (earlier.part == w.part || earlier.kind >= uniform) {
		w.diags.Errorf(v.pos, "the name '%s' is already in use", w.Names.Text(v.name)).Notef(earlier.pos, "it is %s, declared here", earlier.kind)
	}
	v.part = w.part
	w.show(v)
}

func (w *walker) show(v *variable) {
	w.scope = append(w.scope, scoped{v, w.visible[v.name]})
	w.visible[v.name] = v
}

// leave ends the scope of the variables declared since scope had the length mark.
func (w *walker) leave(mark int) {
	for i := len(w.scope) - 1; i >= mark; i-- {
		w.visible[w.scope[i].name] = w.scope[i].shadowed
	}
	w.scope = w.scope[:mark]
}

// place returns a variable's storage, or zero if its declaration was wrong.
func (w *walker) place(v *variable) ir.ExprID {
	switch {
	case v.local != 0 && w.b.F.Locals[v.local].Type != types.Invalid:
		return w.b.Local(v.local)
	case v.global != 0:
		return w.b.Global(v.global)
	}
	return 0
}

// errorf reports what is wrong only in this stage, with the call that leads there.
func (w *walker) errorf(pos source.Pos, format string, args ...any) *diag.Message {
	m := w.diags.Errorf(pos, format, args...)
	if fn := w.current; fn != nil && w.stage != stage.None {
		for len(fn.callers) > 0 && fn.callers[0].id < fn.id {
			fn = fn.callers[0]
		}
		m.Notef(fn.calledAt, "the %s shader reaches it from here", w.stage)
	}
	return m
}
