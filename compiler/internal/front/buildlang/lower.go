package buildlang

import (
	"encoding/binary"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/front/calls"
	"github.com/rules-shader/rules_shader/compiler/internal/front/maths"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/buildlang"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A lowerer builds one module.
type lowerer struct {
	*Program
	b maths.Builder
	frame
	globals

	stage     stage.Stage
	gpu       bool
	narrow    bool // f64 has 32 bits
	onlyFolds bool // it computes constants for the checker, to which a uniform is none

	bindings  []binding // by variable, for the function being lowered
	irTypes   map[ty]types.ID
	tuples    map[string]types.ID
	instances []*instance // in order of first call; those before done have their bodies
	done      int
	simple    map[*item]*instance
	copies    map[string]*instance
	handlers  int // how many there have been
	errors    int // the count before this module
	size      int // expressions and constant lanes in finished functions
	depth     int
	scratch   ir.Scratch
	operands  []ir.ExprID
}

// frame is the state of lowering one function.
type frame struct {
	current   *instance
	handler   *handler // the innermost
	cells     map[*cell]binding
	innermost *openLoop
	folding   bool // the value is a constant's
}

// An instance is one copy of a function, of a handler's clause, or of a constant that is computed at run time.
type instance struct {
	id     ir.FuncID
	item   *item
	clause parse.ID
	// fixed has, for each parameter, the global that it always refers to, if there is one.
	fixed   []wholeGlobal
	owner   *handler // of a clause
	handler *handler // those in force
	cells   []*cell  // passed after its own parameters

	caller   *instance // the first
	calledAt source.Pos
}

// A binding says what a variable is in the IR: a local, or an expression to copy.
type binding struct {
	local ir.LocalID
	expr  ir.ExprID
	cell  *cell
}

func newLowerer(p *Program, s stage.Stage, gpu bool) *lowerer {
	l := &lowerer{Program: p, b: maths.NewBuilder(), stage: s, gpu: gpu, narrow: gpu, errors: p.diags.ErrorCount(),
		irTypes: map[ty]types.ID{}, tuples: map[string]types.ID{}, simple: map[*item]*instance{}, copies: map[string]*instance{},
		globals: newGlobals()}
	l.current = &instance{}
	l.instances, l.done = []*instance{l.current}, 1
	l.b.M.Entry.Stage = s
	return l
}

func (l *lowerer) failed() bool { return l.diags.ErrorCount() > l.errors }

// errorf reports what this module cannot have, with the calls that lead there.
func (l *lowerer) errorf(pos source.Pos, format string, args ...any) *diag.Message {
	m := l.diags.Errorf(pos, format, args...)
	shown := 0
	for in := l.current; in.caller != nil && in.caller.item != nil; in = in.caller {
		if shown++; shown <= 2 || in.caller.caller == nil || in.caller.caller.item == nil {
			m.Notef(in.calledAt, "reached from '%s'", in.caller.item.name)
		}
	}
	return m
}

// tooLarge reports, once, that copying has made far more code than the source holds.
func (l *lowerer) tooLarge() bool {
	if l.size+len(l.b.F.Exprs) <= parse.Budget(l.Tree) {
		return false
	}
	if !l.failed() {
		l.errorf(l.b.Pos, "the program is too large once its constants, patterns and handlers are written out")
	}
	return true
}

func (l *lowerer) export(lacking needs) {
	for _, f := range l.items {
		switch {
		case f.isTest && !l.gpu:
			l.b.M.Funcs[l.instanceOf(f, nil, nil).id].Flags |= ir.Test
		case f.isExportable(lacking) && !f.isTest && f != l.main:
			l.b.M.Funcs[l.instanceOf(f, nil, nil).id].Flags |= ir.Exported
		}
	}
}

// cpuMain makes main the entry. A result other than zero is a failure.
func (l *lowerer) cpuMain(main *item) {
	in := l.instanceOf(main, nil, nil)
	if l.b.M.Entry.Func = in.id; main.t != unit {
		l.b.M.Entry.Func = l.wrapper(main, func() {
			status := l.b.Snapshot(l.b.Call(in.id))
			failed := l.b.Binary(parse.NotEqual, status, l.b.Zero(l.b.F.Type(status)))
			l.b.If(failed, l.b.Block(func() { l.b.Print(ir.Fail, "main returned %d\n", l.b.Copy(status)) }), ir.Block{})
		})
	}
}

// wrapper adds the function without parameters that a module starts in.
func (l *lowerer) wrapper(f *item, body func()) ir.FuncID {
	l.b.F, l.b.Pos = ir.NewFunc("main", types.Void), f.pos
	l.b.F.Pos, l.b.F.Body = f.pos, l.b.Block(body)
	return l.b.M.AddFunc(l.b.F)
}

// drain gives a body to every instance that lacks one.
func (l *lowerer) drain() {
	for ; l.done < len(l.instances) && !l.diags.Full() && !l.tooLarge(); l.done++ {
		if in := l.instances[l.done]; in.item.kind == syntax.Function {
			l.lowerBody(in)
		}
	}
}

func (l *lowerer) finish() *ir.Module {
	if l.drain(); l.failed() || !calls.Check(l.b.M, !l.gpu, l.diags) {
		return nil
	}
	l.finishText()
	return l.b.M
}

// qualified names an item in the IR, after its modules and its type.
func qualified(it *item) string {
	name := it.name
	if name == "main" && it.stage != stage.None {
		name = it.stage.String() + "_main"
	}
	for owner := it.parent; owner != nil && owner.kind != syntax.Block; owner = owner.parent {
		if owner.kind == syntax.Impl {
			name = owner.target.name + "_" + name
		} else if owner.name != "" && (owner.kind != syntax.Module || !it.isUniform) {
			name = owner.name + "_" + name
		}
	}
	return name
}

// A shape is what a call tells of an argument that is passed by reference.
type shape struct {
	global wholeGlobal
	t      types.ID
}

// instanceOf returns the copy of a function for the given arguments and handlers.
// Shapes is nil when no argument is a slice or a global.
func (l *lowerer) instanceOf(f *item, shapes []shape, handler *handler) *instance {
	if shapes == nil && handler == nil {
		if l.simple[f] == nil {
			l.simple[f] = l.newInstance(&instance{item: f}, nil)
		}
		return l.simple[f]
	}
	return l.copyOf(&instance{item: f, handler: handler}, shapes)
}

// copyOf returns the instance that equals in, which it adds if there is none.
func (l *lowerer) copyOf(in *instance, shapes []shape) *instance {
	key := binary.AppendUvarint(nil, uint64(in.item.index))
	for _, s := range shapes {
		key = binary.AppendUvarint(binary.AppendUvarint(append(key, 's'), uint64(s.global.id)), uint64(s.t))
	}
	if in.owner != nil {
		key = binary.AppendUvarint(append(key, 'o'), uint64(in.owner.id))
		in.cells = in.owner.cells
	} else {
		for h := in.handler; h != nil; h = h.outer {
			key = binary.AppendUvarint(append(key, 'h'), uint64(h.id))
		}
		in.cells = in.handler.allCells(nil)
	}
	if l.copies[string(key)] == nil {
		l.copies[string(key)] = l.newInstance(in, shapes)
	}
	return l.copies[string(key)]
}

// newInstance adds the function of an instance, with its parameters. Its body comes later.
func (l *lowerer) newInstance(in *instance, shapes []shape) *instance {
	f := &ir.Func{Name: qualified(in.item), Result: l.resultType(in.item.t), Pos: in.item.pos}
	f.Locals = make([]ir.Local, 1, 1+len(in.item.params)+len(in.cells))
	for i, p := range in.item.params {
		local := ir.Local{Name: p.name, Mode: modeOf(p.mutable), Pos: l.Nodes[p.node].Pos}
		if in.clause != 0 {
			local.Name = l.boundName(l.List(in.clause)[i])
		}
		if shapes != nil {
			if in.fixed = append(in.fixed, shapes[i].global); shapes[i].global.id != 0 {
				continue
			}
			local.Type = shapes[i].t
		}
		if !p.isSlice {
			local.Type = l.irType(p.t)
		}
		f.AddLocal(local)
	}
	for _, c := range in.cells {
		f.AddLocal(ir.Local{Name: c.name, Type: c.t, Mode: modeOf(c.mutable), Pos: f.Pos})
	}
	l.size += len(f.Locals) + instanceCost
	l.addInstance(in, f)
	return in
}

// instanceCost is what an instance weighs, in expressions, before it has a body.
const instanceCost = 32

func (l *lowerer) addInstance(in *instance, f *ir.Func) {
	in.id, in.caller, in.calledAt = l.b.M.AddFunc(f), l.current, l.b.Pos
	l.instances = append(l.instances, in)
}

func modeOf(mutable bool) ir.Mode {
	if mutable {
		return ir.InOut
	}
	return ir.In
}

// boundName returns the name that a pattern gives to its whole subject, if it is only that.
func (p *Program) boundName(pattern parse.ID) string {
	if node := &p.Nodes[pattern]; node.Kind != syntax.Binding || node.A != 0 {
		return ""
	}
	return p.Text(pattern)
}

func (l *lowerer) lowerBody(in *instance) {
	f := l.b.M.Funcs[in.id]
	l.scratch.Lend(f)
	l.b.F, l.b.Pos, l.frame = f, f.Pos, frame{current: in, handler: in.handler}
	mark, body := l.b.Begin(), l.Nodes[in.item.node].B
	next := ir.LocalID(1)
	for i, p := range in.item.params {
		pattern := l.Nodes[p.node].A
		if in.clause != 0 {
			pattern = l.List(in.clause)[i]
		}
		switch {
		case in.fixed != nil && in.fixed[i].id != 0:
			l.bindPlace(pattern, l.placeOf(in.fixed[i]))
			continue
		case f.Locals[next].Name != "":
			l.bind(l.facts[pattern].ref, binding{local: next})
		default:
			l.destructure(pattern, l.b.Local(next))
		}
		next++
	}
	if l.bindCells(in, next); in.clause != 0 {
		body = l.Nodes[in.clause].B
	}
	l.into(body, l.resultSink())
	l.endBody(mark)
	l.scratch.Reclaim(f)
}

// endBody closes the current function. Where the IR cannot see that every path returns, one more does.
func (l *lowerer) endBody(mark ir.Mark) {
	f := l.b.F
	if f.Body = l.b.End(mark); f.Result != types.Void && !f.Jumps(f.Body) {
		l.b.Keep(f.List(f.Body)...)
		l.b.Return(l.anyValue(f.Result))
		f.Body = l.b.End(mark)
	}
	l.size += len(f.Exprs)
}

func (l *lowerer) bind(variable uint32, b binding) {
	if int(variable) >= len(l.bindings) {
		l.bindings = append(l.bindings, make([]binding, len(l.variables)-len(l.bindings))...)
	}
	l.bindings[variable] = b
}

// bindPlace makes a name, unless it is _, stand for an expression.
func (l *lowerer) bindPlace(pattern parse.ID, place ir.ExprID) {
	if l.facts[pattern].means == isVariable {
		l.bind(l.facts[pattern].ref, binding{expr: place})
	}
}

func (l *lowerer) read(b binding) ir.ExprID {
	if b.local != 0 {
		return l.b.Local(b.local)
	}
	return l.copy(b.expr)
}

// copy repeats an expression at the current position.
func (l *lowerer) copy(e ir.ExprID) ir.ExprID {
	e = l.b.Copy(e)
	l.b.F.Exprs[e].Pos = l.b.Pos
	return e
}
