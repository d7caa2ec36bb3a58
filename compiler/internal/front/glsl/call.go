package glsl

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

func (c *checker) call(n *syntax.Node) operand {
	callee := c.node(n.A)
	if callee.Kind == syntax.Field {
		return c.method(callee, n.B)
	}
	t, isType := c.constructedType(n.A)
	var subroutine operand
	if !isType && (callee.Kind != syntax.Name || c.isVariable(callee.Name)) {
		subroutine = c.callable(n.A)
	}
	first, valid := len(c.operands), true
	for id := n.B; id != 0; id = c.node(id).Next {
		x := c.expr(id)
		c.operands, valid = append(c.operands, x), valid && x.valid()
	}
	args := c.operands[first:]
	c.b.Pos = n.Pos
	var x operand
	switch {
	case isType:
		if valid && t != types.Invalid {
			x = c.construct(t, n.Pos, args)
		}
	case subroutine.valid() && valid:
		x = c.callSubroutine(subroutine, args)
	case callee.Kind == syntax.Name && !c.isVariable(callee.Name) && valid:
		x = c.callByName(callee.Name, n.Pos, args)
	}
	c.operands = c.operands[:first]
	return x
}

// isVariable reports whether a name is declared as something other than a function.
func (c *checker) isVariable(name intern.ID) bool {
	sym := c.lookup(name)
	return sym != nil && sym.kind != functionSymbol && sym.kind != blockSymbol
}

// callable checks something that is called but names no function, which only a subroutine uniform can be.
func (c *checker) callable(id syntax.ID) operand {
	x := c.expr(id)
	if x.valid() && x.typ.Kind() != types.KindSubroutine {
		return c.errorf(x.pos, "%s is %s, not a function", c.describe(&x), c.typeName(x.typ))
	}
	return x
}

func (c *checker) method(n *syntax.Node, args syntax.ID) operand {
	x := c.expr(n.A)
	switch {
	case !x.valid():
		return x
	case c.text(n.Name) != "length":
		return c.errorf(n.Pos, "there is no method '%s'; GLSL has only length()", c.text(n.Name))
	case args != 0:
		return c.errorf(n.Pos, "length() takes no arguments")
	}
	return c.length(x, n.Pos)
}

// constructedType returns the type that a callee such as vec3 or S[2][] names, if it names one.
func (c *checker) constructedType(id syntax.ID) (types.ID, bool) {
	var room [4]syntax.ID
	dimensions := room[:0]
	for ; c.node(id).Kind == syntax.Index; id = c.node(id).A {
		dimensions = append(dimensions, id)
	}
	n := c.node(id)
	if n.Kind != syntax.Name && n.Kind != syntax.Type {
		return 0, false
	}
	t := types.ID(c.names[n.Name].memo)
	if n.Kind == syntax.Type {
		t = c.templateType(n)
	} else if t == types.Invalid {
		sym := c.lookup(n.Name)
		if sym == nil || sym.kind != typeSymbol {
			return 0, false
		}
		t = types.ID(sym.id)
	} else if t.IsImage() && t.Image().Class == types.Texture {
		return 0, false // texture2D is also the name of an old function
	}
	for _, id := range dimensions {
		t = c.arrayOf(t, c.node(id).B, c.node(id).Pos)
	}
	return t, true
}

func (c *checker) callByName(name intern.ID, pos source.Pos, args []operand) operand {
	var latest ir.FuncID
	if sym := c.lookup(name); sym != nil && sym.kind == functionSymbol {
		latest = ir.FuncID(sym.id)
	}
	for id := latest; id != 0; id = c.functions[id].previous {
		if slices.EqualFunc(c.m.Funcs[id].Parameters(), args, func(p ir.Local, x operand) bool { return p.Type == x.typ }) {
			return c.emitCall(id, 0, pos, args)
		}
	}
	if latest != 0 {
		return c.callOverloaded(latest, pos, args)
	}
	if c.anyWide(args) {
		if f := intrinsic.FunctionNamed(c.text(name)); f != nil {
			return c.callWideBuiltin(f, pos, args)
		}
	} else if x, known := c.callBuiltin(name, pos, args); known {
		return x
	}
	if x, known := c.callCooperative(c.text(name), pos, args); known {
		return x
	}
	if x, known := c.callTensor(c.text(name), pos, args); known {
		return x
	}
	if c.text(name) == "nonuniformEXT" {
		return c.nonUniform(pos, args)
	}
	c.undeclared(name, pos, "there is no function '%s'")
	return operand{}
}

// callOverloaded calls a function of the author's whose parameters do not match exactly, or a built-in of its name.
func (c *checker) callOverloaded(latest ir.FuncID, pos source.Pos, args []operand) operand {
	name := c.functions[latest].name
	given := make([]types.ID, len(args))
	for i := range args {
		given[i] = args[i].typ
	}
	var viable []ir.FuncID
	for id := latest; id != 0; id = c.functions[id].previous {
		if c.accepts(c.m.Funcs[id], args) {
			viable = append(viable, id)
		}
	}
	// Before GLSL 1.30, the author's function hides the built-in ones of its name.
	if named, exact := c.matchesBuiltin(name, given); named && c.since(130, 100) && (exact || len(viable) == 0) {
		x, _ := c.callBuiltin(name, pos, args)
		return x
	}
	if best := c.bestOverload(viable, args); best != 0 {
		return c.emitCall(best, 0, pos, args)
	}
	format := "the call '%s(%s)' is ambiguous"
	if len(viable) == 0 {
		format = "no function matches the call '%s(%s)'"
		for id := latest; id != 0; id = c.functions[id].previous {
			viable = append(viable, id)
		}
	}
	m := c.diags.Errorf(pos, format, c.text(name), c.typeList(args))
	slices.Reverse(viable)
	for _, id := range viable[:min(len(viable), maxCandidates)] {
		m.Notef(c.m.Funcs[id].Pos, "candidate: %s", c.signature(c.m.Funcs[id]))
	}
	return operand{}
}

const maxCandidates = 8

// accepts reports whether f can be called with args, with implicit conversions.
func (c *checker) accepts(f *ir.Func, args []operand) bool {
	return slices.EqualFunc(f.Parameters(), args, func(p ir.Local, x operand) bool {
		return (p.Mode == ir.Out || c.env.Converts(x.typ, p.Type) || c.convertsWide(x.typ, p.Type)) && (p.Mode == ir.In || c.env.Converts(p.Type, x.typ))
	})
}

// bestOverload returns the viable overload that is better than every other, or zero.
func (c *checker) bestOverload(viable []ir.FuncID, args []operand) ir.FuncID {
	if len(viable) == 0 || len(viable) > 1 && !c.env.Vulkan && !c.env.Converts(types.I32, types.U32) && !c.env.HasArithmetic(types.F64) {
		return 0 // versions without these conversions have no ranking either
	}
	given := make([]types.ID, len(args))
	params := func(id ir.FuncID) []types.ID {
		list := make([]types.ID, len(args))
		for i, p := range c.m.Funcs[id].Parameters() {
			given[i], list[i] = args[i].typ, p.Type
		}
		return list
	}
	best := viable[0]
	for _, id := range viable[1:] {
		if intrinsic.BetterOverload(given, params(id), params(best)) {
			best = id
		}
	}
	for _, id := range viable {
		if id != best && !intrinsic.BetterOverload(given, params(best), params(id)) {
			return 0
		}
	}
	return best
}

func (c *checker) typeList(args []operand) string {
	names := make([]string, len(args))
	for i := range args {
		names[i] = c.typeName(args[i].typ)
	}
	return strings.Join(names, ", ")
}

func (c *checker) signature(f *ir.Func) string {
	params := make([]string, f.Params)
	for i, p := range f.Parameters() {
		params[i] = [...]string{ir.Out: "out ", ir.InOut: "inout "}[p.Mode] + c.typeName(p.Type)
	}
	return c.typeName(f.Result) + " " + f.Name + "(" + strings.Join(params, ", ") + ")"
}

// emitCall calls function id, which accepts args; through a subroutine uniform if via is not zero.
func (c *checker) emitCall(id ir.FuncID, via ir.ExprID, pos source.Pos, args []operand) operand {
	if c.functions[id].raw != nil {
		return c.callRawInstruction(id, pos, args)
	}
	c.noteCall(id, pos)
	valid, convertsBack := true, false
	for i, p := range c.m.Funcs[id].Parameters() {
		valid = c.checkArgument(&args[i], &p) && valid
		convertsBack = convertsBack || p.Mode == ir.Out && p.Type != args[i].typ
	}
	if !valid {
		return operand{}
	}
	c.b.Pos = pos
	if convertsBack {
		return c.callThroughTemporaries(c.m.Funcs[id].Parameters(), pos, args, func() ir.ExprID { return c.callExpr(id, via, args) })
	}
	return c.result(c.callExpr(id, via, args), pos, runTime)
}

func (c *checker) callExpr(id ir.FuncID, via ir.ExprID, args []operand) ir.ExprID {
	if via != 0 {
		return c.b.CallVia(id, via, c.exprsOf(args)...)
	}
	return c.b.Call(id, c.exprsOf(args)...)
}

// exprsOf returns the expressions of operands, valid until the next call.
func (c *checker) exprsOf(args []operand) []ir.ExprID {
	c.exprs = c.exprs[:0]
	for i := range args {
		c.exprs = append(c.exprs, args[i].expr)
	}
	return c.exprs
}

func (c *checker) checkArgument(x *operand, p *ir.Local) bool {
	t := c.m.Types.Innermost(p.Type)
	if p.Mode != ir.Out {
		c.excuseRead(x)
	}
	switch {
	case t.Kind() == types.KindRayQuery:
		return true
	case p.Mode != ir.In && !c.writable(x, "pass as out or inout"), p.Mode != ir.Out && !c.readable(x):
		return false
	case t.IsOpaque():
		return c.checkHandleArgument(x, p)
	}
	return p.Mode != ir.In || c.convert(x, p.Type)
}

func (c *checker) checkHandleArgument(x *operand, p *ir.Local) bool {
	f := c.b.F
	e := x.expr
	for f.Exprs[e].IsOp(intrinsic.NonUniform) {
		e = f.Arg(e, 0)
	}
	if f.Exprs[e].IsOp(intrinsic.CombineSampler) {
		c.errorf(x.pos, "a sampler made by a constructor can only be passed to a built-in function; pass its two parts instead")
		return false
	}
	if dropped := x.flags & (types.ReadOnly | types.WriteOnly | types.Volatile | types.Coherent) &^ p.Flags; dropped != 0 {
		name := [...]string{"readonly", "writeonly", "", "volatile", "coherent"}[bits.TrailingZeros32(uint32(dropped/types.ReadOnly))]
		c.errorf(x.pos, "%s is %s, so the parameter that takes it must be too", c.describe(x), name)
		return false
	}
	return true
}

// callThroughTemporaries makes a call some of whose out arguments have to be converted afterwards.
func (c *checker) callThroughTemporaries(params []ir.Local, pos source.Pos, args []operand, call func() ir.ExprID) operand {
	b := &c.b
	mark := b.Begin()
	places := make([]ir.ExprID, len(args))
	for i, p := range params {
		if p.Mode == ir.In {
			args[i].expr = b.Snapshot(args[i].expr)
			continue
		}
		if b.Pin(args[i].expr); c.m.Types.HasOpaque(p.Type) {
			continue
		}
		var initial ir.ExprID
		if p.Mode == ir.InOut {
			initial = b.Copy(args[i].expr)
		}
		places[i], args[i].expr = args[i].expr, b.Local(b.Var("", p.Type, initial))
	}
	var result ir.ExprID
	if e := call(); b.F.Type(e) == types.Void {
		b.Eval(e)
	} else {
		result = b.Local(b.Let("", e))
	}
	for i, place := range places {
		if place != 0 {
			b.Store(place, b.Convert(args[i].typ, b.Copy(args[i].expr)))
		}
	}
	return c.result(b.Do(mark, result), pos, runTime)
}

// nonUniform checks nonuniformEXT(x).
func (c *checker) nonUniform(pos source.Pos, args []operand) operand {
	if !c.requireWord(&nonUniform, pos, "nonuniformEXT") {
		return operand{}
	}
	if len(args) != 1 {
		return c.errorf(pos, "nonuniformEXT takes one argument")
	}
	x, f := args[0], c.b.F
	mark := func(e ir.ExprID) ir.ExprID { return c.b.Intrinsic(intrinsic.NonUniform, 0, f.Type(e), c.b.Value(e)) }
	if c.m.Types.IsBlock(x.typ) { // which cannot be loaded, so mark what chose it
		for e := x.expr; f.Exprs[e].Kind == ir.Index; e = f.Arg(e, 0) {
			f.SetArg(e, 1, mark(f.Arg(e, 1)))
		}
		return x
	}
	if !c.readable(&x) || x.constness != runTime {
		return x
	}
	x.expr, x.access = mark(x.expr), temporary
	return x
}
