package buildlang

import (
	"strconv"

	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/buildlang"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// globals are those that a module has so far.
type globals struct {
	constants map[*item]loweredConstant // also statics, uniforms and variants
	builtins  map[intrinsic.Builtin]ir.GlobalID
	shared    map[parse.ID]ir.GlobalID // by call of workgroupArray
	implicit  [2]ir.GlobalID           // the textures of tex2d and tex2d_depth
	taken     map[string]bool          // names in the interface
	readsRows bool                     // the global id's y or z is read
	texts
}

func newGlobals() globals {
	return globals{constants: map[*item]loweredConstant{}, builtins: map[intrinsic.Builtin]ir.GlobalID{},
		shared: map[parse.ID]ir.GlobalID{}, taken: map[string]bool{}}
}

// A loweredConstant is a global, a member of a block, or else a function to call.
type loweredConstant struct {
	global   ir.GlobalID
	member   types.Number
	computed *instance
}

// A wholeGlobal is a buffer, a shared array or a static. Copying one in and out of a
// call would lose the writes of other invocations, so the callee is specialised for it.
type wholeGlobal struct {
	id       ir.GlobalID
	isBuffer bool // the place is the block's only member
}

func (l *lowerer) asWholeGlobal(place ir.ExprID) wholeGlobal {
	f, id := l.b.F, l.b.F.RootGlobal(place)
	if e, space := &f.Exprs[place], l.b.M.Globals[id].Space; id != 0 && e.IsPlace() && space.IsMutable() {
		isBuffer := space == ir.Storage && e.Kind == ir.Member && f.Exprs[f.Arg(place, 0)].Kind == ir.GlobalRef
		if isBuffer || e.Kind == ir.GlobalRef {
			return wholeGlobal{id, isBuffer}
		}
	}
	return wholeGlobal{}
}

func (l *lowerer) placeOf(g wholeGlobal) ir.ExprID {
	if g.isBuffer {
		return l.b.Member(l.b.Global(g.id), 0)
	}
	return l.b.Global(g.id)
}

// interfaceName returns a name that nothing else in the interface has.
func (l *lowerer) interfaceName(name, prefix string) string {
	if l.taken[name] {
		name = prefix + name
	}
	for base, n := name, len(l.taken); l.taken[name]; n++ {
		name = base + strconv.Itoa(n)
	}
	l.taken[name] = true
	return name
}

// apart lowers an expression that depends on no variable, as the start of a new function.
// It calls use, while that function is current, with the value.
func (l *lowerer) apart(it *item, n parse.ID, t ty, use func(value ir.ExprID, in *instance)) {
	outer, caller, pos := l.frame, l.b.F, l.b.Pos
	in := &instance{item: it, caller: l.current, calledAt: pos}
	l.frame, l.b.F = frame{current: in, folding: true}, ir.NewFunc("", l.irType(t))
	l.depth += 4
	use(l.as(n, t), in)
	l.depth -= 4
	l.frame, l.b.F, l.b.Pos = outer, caller, pos
}

// folded returns the value of an expression that must be constant.
func (l *lowerer) folded(n parse.ID, t ty, what string) (v constant.Value, ok bool) {
	l.apart(&item{}, n, t, func(value ir.ExprID, _ *instance) { v, ok = l.b.Constant(value) })
	if !ok && !l.failed() {
		l.diags.Errorf(l.start(n), "%s must be a constant", what).Notef(0, "a constant may use operators, 'if', built-in functions and other constants")
	}
	return v, ok
}

func (l *lowerer) initial(v constant.Value) ir.ExprID {
	outer := l.b.F
	l.b.F = l.b.M.Init
	init := l.b.Const(v)
	l.b.F = outer
	return init
}

// declare adds the global of a static or uniform, whose initial value must be constant.
func (l *lowerer) declare(it *item, g ir.Global) ir.GlobalID {
	g.Type, g.Pos = l.irType(it.t), it.pos
	if n := l.Nodes[it.node].B; n != 0 {
		if v, ok := l.folded(n, it.t, "the initial value of '"+it.name+"'"); ok {
			g.Init = l.initial(v)
		}
	} else if !l.gpu && !g.Type.IsOpaque() {
		g.Init = l.initial(constant.Value{Type: g.Type, Lanes: make([]uint64, l.b.M.Types.Lanes(g.Type))})
	}
	return l.b.M.AddGlobal(g)
}

// constantItem returns a constant, a static or a uniform.
func (l *lowerer) constantItem(it *item) ir.ExprID {
	c, known := l.constants[it]
	if it.t.id().IsOpaque() && !l.gpu {
		l.errorf(l.b.Pos, "the CPU has no textures or samplers")
	}
	switch {
	case known:
	case it.isUniform || l.Nodes[it.node].Op == syntax.Mut:
		// A uniform is met here only on the CPU, or in the default of an earlier one.
		c.global = l.declare(it, ir.Global{Name: qualified(it), Space: ir.Private})
	default:
		l.apart(it, l.Nodes[it.node].B, it.t, func(value ir.ExprID, in *instance) {
			if v, ok := l.b.Constant(value); ok {
				c.global = l.b.M.AddGlobal(ir.Global{Name: qualified(it), Type: v.Type, Space: ir.Constant, Init: l.initial(v), Pos: it.pos})
				return
			}
			mark, f, caller := l.b.Begin(), l.b.F, in.caller
			l.b.Return(value)
			l.endBody(mark)
			f.Name, f.Pos, c.computed, l.current = qualified(it), it.pos, in, caller
			l.addInstance(in, f)
		})
	}
	switch l.constants[it] = c; {
	case c.computed != nil:
		return l.invoke(c.computed, nil)
	case c.member.IsSet():
		return l.b.Member(l.b.Global(c.global), c.member.Int())
	}
	return l.b.Global(c.global)
}

// tag returns the named constant that tells a variant from the others.
func (l *lowerer) tag(variant *item) ir.ExprID {
	c, known := l.constants[variant]
	if !known {
		init := l.initial(constant.Value{Type: types.I32, Lanes: []uint64{uint64(variant.tag)}})
		c.global = l.b.M.AddGlobal(ir.Global{Name: qualified(variant), Type: types.I32, Space: ir.Constant, Init: init, Pos: variant.pos})
		l.constants[variant] = c
	}
	return l.b.Global(c.global)
}

// declareUniforms gives a shader every uniform of the program, so that all its stages have one layout.
// Values that name a set or a binding share a block with those that name the same.
func (l *lowerer) declareUniforms(used needs) {
	blocks := map[[2]types.Number]ir.GlobalID{}
	for _, it := range l.items {
		if !it.isUniform {
			continue
		}
		if l.b.Pos = it.pos; l.holds(it.t, func(t ty) bool { return t == str }) {
			l.diags.Errorf(it.pos, "a uniform cannot hold text")
			continue
		}
		g := ir.Global{Name: l.interfaceName(it.name, it.parent.name+"_"), Space: ir.Uniform}
		if it.t.id().IsOpaque() || l.IgnoreSlots || !it.set.IsSet() && !it.binding.IsSet() {
			if !l.IgnoreSlots {
				g.Set, g.Binding = it.set, it.binding
			}
			l.constants[it] = loweredConstant{global: l.declare(it, g)}
			continue
		}
		member, slot := types.Member{Name: g.Name, Type: l.irType(it.t), Pos: it.pos}, [2]types.Number{types.Num(it.set.Int()), it.binding}
		if blocks[slot] == 0 {
			block := types.Struct{Name: l.interfaceName(g.Name+"_block", ""), Block: true, Packing: types.Std140, Pos: it.pos}
			g.Name, g.Type, g.Pos, g.Set, g.Binding = "", l.b.M.Types.NewStruct(block), it.pos, it.set, it.binding
			blocks[slot] = l.b.M.AddGlobal(g)
		}
		block := l.b.M.Types.Struct(l.b.M.Globals[blocks[slot]].Type)
		l.constants[it] = loweredConstant{global: blocks[slot], member: types.Num(len(block.Members))}
		block.Members = append(block.Members, member)
	}
	for i, name := range [...]string{"backbuffer", "depthbuffer"} {
		if used&(needsBackBuffer<<i) != 0 {
			sampler := types.Image{Dim: types.Dim2D, Scalar: types.F32}.ID()
			l.implicit[i] = l.b.M.AddGlobal(ir.Global{Name: l.interfaceName(name, "implicit_"), Type: sampler, Space: ir.Uniform})
		}
	}
}

// holds reports whether t, or any part of it, satisfies match.
func (p *Program) holds(t ty, match func(ty) bool) bool {
	t = p.settled(t)
	for _, f := range p.of(t).fields {
		if p.holds(f.t, match) {
			return true
		}
	}
	return match(t) || p.of(t).elem != invalid && p.holds(p.of(t).elem, match)
}

// inStage reports whether this is a shader of the given stage, and otherwise that what is not available.
func (l *lowerer) inStage(s stage.Stage, pos source.Pos, what string) bool {
	switch {
	case l.stage == s:
		return true
	case l.gpu:
		l.errorf(pos, "'%s' is only for %s shaders, and this is a %s shader", what, s, l.stage)
	default:
		l.errorf(pos, "'%s' is only for %s shaders, so it cannot run on the CPU", what, s)
	}
	return false
}

// input returns a built-in variable. A kernel that CPU code calls is the only invocation there is.
func (l *lowerer) input(in *input) ir.ExprID {
	t := l.irType(in.typ())
	switch {
	case !l.gpu && !l.onlyFolds && in.builtin == intrinsic.NumWorkGroups:
		return l.b.Number(t, 1)
	case !l.gpu && !l.onlyFolds && in.stage == stage.Compute, !l.inStage(in.stage, l.b.Pos, in.name):
		return l.b.Zero(t)
	}
	return l.b.Global(l.builtin(in.builtin, in.name, t, ir.Input))
}

func (l *lowerer) builtin(b intrinsic.Builtin, name string, t types.ID, space ir.Space) ir.GlobalID {
	if l.builtins[b] == 0 {
		l.builtins[b] = l.b.M.AddGlobal(ir.Global{Name: name, Type: t, Space: space, Qualifiers: types.Qualifiers{Builtin: uint16(b)}, Pos: l.b.Pos})
	}
	return l.builtins[b]
}

// sharedArray returns the storage of one call of workgroupArray.
func (l *lowerer) sharedArray(n parse.ID, name string) ir.ExprID {
	if l.shared[n] == 0 {
		g := ir.Global{Name: name, Type: l.irType(l.facts[n].t), Space: ir.Private, Pos: l.Nodes[n].Pos}
		if l.gpu && l.inStage(stage.Compute, g.Pos, specialNames[workgroupArray]) {
			g.Space = ir.Shared
		}
		l.shared[n] = l.b.M.AddGlobal(g)
	}
	return l.b.Global(l.shared[n])
}
