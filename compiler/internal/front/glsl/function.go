package glsl

import (
	"cmp"
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/spv"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// functionState is what the checker knows of functions, and of the one that it is in.
type functionState struct {
	functions   []function // by ir.FuncID
	calls       []call     // a run for each function's body
	initializer *ir.Func   // assigns the globals whose initializers are not constant
	globalCalls []call     // those that it makes
	scratch     ir.Scratch

	current       ir.FuncID // zero at global scope
	flowDepth     int       // of branches and loops
	loops         int
	breakable     int
	returned      bool
	inLoopHead    bool // in a condition or a step
	hoisted       []ir.LocalID
	unsizedLocals []arrayKey
}

// A function is one overload.
type function struct {
	name     intern.ID
	previous ir.FuncID // the overload declared before it
	defined  bool
	consts   uint64 // which of the first parameters are const
	calls    ir.List
	raw      *rawForm      // of a function that is a SPIR-V instruction
	misfit   *diag.Message // the first stage rule that it breaks; see Options.SharedSource
}

type call struct {
	callee ir.FuncID
	pos    source.Pos
}

// functionDeclaration checks a prototype or a definition.
func (c *checker) functionDeclaration(n *syntax.Node) {
	header := *n // the body will reuse the nodes
	var q qualifiers
	c.readQualifiers(&q, n.B)
	f := &ir.Func{Name: c.text(n.Name), Result: c.resultType(n, &q), Pos: n.Pos}
	f.Precision = c.precision(&q, f.Result, n.Pos)
	if q.Flags.Has(types.Precise) {
		f.Flags |= ir.PreciseResult
	}
	c.functionAttributes(n)
	c.openScope()
	consts, ok := c.parameters(f, n.C)
	var id ir.FuncID
	switch {
	case !ok || f.Result == types.Invalid:
		c.declareGlobalSymbol(symbol{name: n.Name, pos: n.Pos})
	case q.has(subroutineKeyword) && c.findQualifier(&q, subroutineKeyword).A == 0:
		c.declareSubroutineType(n, f)
	default:
		id = c.declareFunction(n, f, consts)
	}
	if id != 0 && q.has(subroutineKeyword) {
		c.implementSubroutines(id, &q)
		if header.Kind == syntax.Prototype {
			c.errorf(header.Pos, "a function that implements a subroutine type needs its body here")
		}
	}
	if id != 0 && q.has(instructionKeyword) {
		c.declareRawInstruction(id, n, &q)
	}
	if header.Kind == syntax.Function {
		if id == 0 {
			id = c.addFunction(f, function{})
		}
		c.functionBody(id, f, header.Pos)
	}
	c.closeScope()
}

func (c *checker) resultType(n *syntax.Node, q *qualifiers) types.ID {
	if q.has(subroutineKeyword) {
		c.applyLayouts(q, subroutineFunction)
		q.keywords &^= layoutKeyword
	}
	allowed := precisionKeywords | preciseKeyword | nonUniformKeyword | subroutineKeyword | instructionKeyword
	if c.env.Vulkan { // glslc lets it pass, and gives it no meaning
		allowed |= constKeyword
	}
	c.forbid(q, ^allowed, "a function's result")
	t := c.specifiedType(n.A)
	switch {
	case t.IsArray() && !c.require(&since120, n.Pos, "returning an array"):
	case c.m.Types.Elements(t) == 0:
		c.errorf(n.Pos, "the array that '%s' returns needs a size", c.text(n.Name))
	case c.m.Types.HasOpaque(t):
		c.errorf(n.Pos, "'%s' cannot return %s, which is opaque", c.text(n.Name), c.typeName(t))
	default:
		return t
	}
	return types.Invalid
}

// parameters adds f's parameters and declares them, and reports whether all are right.
func (c *checker) parameters(f *ir.Func, first syntax.ID) (consts uint64, ok bool) {
	count := 0
	for id := first; id != 0; id = c.node(id).Next {
		count++
	}
	f.Locals, ok = make([]ir.Local, 1, count+1), true
	symbols := make([]symbol, 0, 8)
	if count > spv.MaxParameters {
		c.errorf(f.Pos, "'%s' has more than %d parameters", f.Name, spv.MaxParameters)
	}
	for id := first; id != 0; id = c.node(id).Next {
		n := c.node(id)
		d := c.node(n.C)
		local, isConst := c.parameter(n, d)
		sym := symbol{name: d.Name, pos: local.Pos, readOnly: isConst}
		if local.Type != types.Invalid {
			sym.kind = localSymbol
		}
		if isConst {
			consts |= 1 << f.Params
		}
		ok = ok && local.Type != types.Invalid
		sym.id = uint32(f.AddLocal(local))
		symbols = append(symbols, sym)
	}
	for _, sym := range symbols { // only now, since f is not yet there for an array's size to name them in
		c.declare(sym)
	}
	return consts, ok
}

func (c *checker) parameter(n, d *syntax.Node) (local ir.Local, isConst bool) {
	q := &c.qualifiers
	*q = qualifiers{}
	c.readQualifiers(q, n.B)
	local = ir.Local{Name: c.text(d.Name), Mode: ir.In, Flags: q.Flags, Pos: cmp.Or(d.Pos, n.Pos)}
	c.forbid(q, ^(constKeyword | directionKeywords | precisionKeywords | preciseKeyword | nonUniformKeyword | memoryKeywords | byReferenceKeyword | literalKeyword), "a parameter")
	if q.has(byReferenceKeyword) {
		q.storage = syntax.KwInout
	}
	switch q.storage {
	case syntax.KwOut:
		local.Mode = ir.Out
	case syntax.KwInout:
		local.Mode = ir.InOut
	}
	t := c.declaredType(n.A)
	if t == types.Void {
		c.errorf(local.Pos, "a parameter cannot have the type void")
		return local, false
	}
	if t = c.withDimensions(t, d.A); !c.isSized(t, local.Name, local.Pos) {
		return local, false
	}
	if c.node(n.A).Kind == syntax.Struct {
		c.errorf(local.Pos, "a struct cannot be defined in a list of parameters")
	}
	if local.Mode != ir.In {
		if t.IsArray() && !c.env.ES {
			c.require(&since120, local.Pos, "an array that is out or inout")
		}
		c.forbid(q, constKeyword, "a parameter that is out or inout")
	}
	if c.m.Types.Innermost(t).Kind() == types.KindRayQuery {
		local.Mode = ir.InOut
	} else if local.Mode != ir.In && c.m.Types.HasOpaque(t) {
		c.errorf(local.Pos, "'%s' cannot be out or inout, since its type, %s, is opaque", local.Name, c.typeName(t))
		return local, false
	}
	if !c.env.Vulkan {
		c.checkMemoryKeywords(q, t)
	}
	local.Type, local.Precision = t, c.precision(q, t, local.Pos)
	return local, q.has(constKeyword)
}

func (c *checker) functionAttributes(n *syntax.Node) {
	for id := n.D; id != 0; id = c.node(id).Next {
		switch a := c.node(id); c.text(a.Name) {
		case "subgroup_uniform_control_flow":
			c.requireWord(&uniformFlow, a.Pos, c.text(a.Name))
			c.m.Entry.Modes |= ir.SubgroupUniformControlFlow
		case "maximally_reconverges":
			c.requireWord(&reconvergence, a.Pos, c.text(a.Name))
			c.m.Entry.Modes |= ir.MaximalReconvergence
		default:
			c.diags.Warnf(a.Pos, "the attribute '%s' means nothing on a function", c.text(a.Name))
		}
	}
}

func (c *checker) addFunction(f *ir.Func, info function) ir.FuncID {
	c.functions = ir.Push(c.functions, info)
	return c.m.AddFunc(f)
}

// declareFunction returns the overload with f's parameters, adding it if it is new, or zero after an error.
func (c *checker) declareFunction(n *syntax.Node, f *ir.Func, consts uint64) ir.FuncID {
	var latest ir.FuncID
	if at := c.names[n.Name].global; at != 0 {
		switch sym := &c.globals[at]; sym.kind {
		case functionSymbol:
			latest = ir.FuncID(sym.id)
		case invalidSymbol:
			return 0
		default:
			c.redeclared(n.Name, n.Pos, sym.pos)
			return 0
		}
	}
	for id := latest; id != 0; id = c.functions[id].previous {
		if sameParameterTypes(c.m.Funcs[id], f) {
			return c.redeclareFunction(id, n, f, consts)
		}
	}
	c.checkName(n.Name, n.Pos)
	if latest != 0 && c.m.Funcs[latest].Implements != nil {
		c.errorf(n.Pos, "'%s' is a subroutine, so it cannot be overloaded", f.Name)
	}
	if c.env.ES && !c.checkAgainstBuiltins(n, f) {
		return 0
	}
	if f.Name == "main" && (f.Params != 0 || f.Result != types.Void) && c.options.Entry == "" {
		c.errorf(n.Pos, "'main' must take no parameters and return void")
	}
	id := c.addFunction(f, function{name: n.Name, previous: latest, consts: consts})
	if latest == 0 {
		c.declareGlobalSymbol(symbol{kind: functionSymbol, name: n.Name, pos: n.Pos})
	}
	c.globals[c.names[n.Name].global].id = uint32(id)
	return id
}

func sameParameterTypes(a, b *ir.Func) bool {
	return slices.EqualFunc(a.Parameters(), b.Parameters(), func(a, b ir.Local) bool { return a.Type == b.Type })
}

// checkAgainstBuiltins applies ESSL's rule that built-in functions cannot be replaced, or from 3.00 on overloaded.
func (c *checker) checkAgainstBuiltins(n *syntax.Node, f *ir.Func) bool {
	params := make([]types.ID, f.Params)
	for i, p := range f.Parameters() {
		params[i] = p.Type
	}
	if named, exact := c.matchesBuiltin(n.Name, params); exact || named && c.env.Version >= 300 {
		c.errorf(n.Pos, "'%s' is a built-in function, which ESSL does not let you declare again", f.Name)
		return false
	}
	return true
}

func (c *checker) redeclareFunction(id ir.FuncID, n *syntax.Node, f *ir.Func, consts uint64) ir.FuncID {
	earlier, info := c.m.Funcs[id], &c.functions[id]
	sameModes := slices.EqualFunc(earlier.Parameters(), f.Parameters(), func(a, b ir.Local) bool {
		return a.Mode == b.Mode && (!c.env.ES || a.Precision == b.Precision)
	})
	problem := ""
	switch {
	case earlier.Result != f.Result || c.env.ES && earlier.Precision != f.Precision && !c.env.Vulkan:
		problem = "'%s' was declared with the same parameters but another result"
	case !sameModes || info.consts != consts && !c.env.Vulkan:
		problem = "the parameters of '%s' have other qualifiers than in its earlier declaration"
	case info.defined && n.Kind == syntax.Function:
		problem = "'%s' is already defined"
	case c.env.ES && c.env.Version == 100 && n.Kind == syntax.Prototype && !info.defined:
		problem = "'%s' is already declared"
	default:
		return id
	}
	c.diags.Errorf(n.Pos, problem, f.Name).Notef(earlier.Pos, "the earlier declaration is here")
	return 0
}

// functionBody checks the body of function id, whose header this time was read into header.
func (c *checker) functionBody(id ir.FuncID, header *ir.Func, pos source.Pos) {
	f := c.m.Funcs[id]
	*f = ir.Func{
		Name: f.Name, Result: f.Result, Precision: header.Precision, Flags: f.Flags | header.Flags, Params: f.Params,
		Implements: f.Implements, SubroutineIndex: f.SubroutineIndex, Pos: pos,
		Locals: header.Locals,
	}
	c.scratch.Lend(f)
	if c.env.Stage != stage.None && f.Name == cmp.Or(c.options.Entry, "main") && f.Params == 0 && f.Result == types.Void {
		c.m.Entry.Func = id
	}
	c.current, c.b.F, c.returned = id, f, false
	c.functions[id].defined = true
	firstCall, errors, mark := len(c.calls), c.diags.ErrorCount(), c.b.Begin()
	for {
		c.applyDirectives(c.parser.Index())
		statement, end := c.parser.BodyStatement()
		if statement == 0 {
			c.b.Pos = end
			break
		}
		c.applyInnerDirectives()
		c.statement(statement)
	}
	f.Body = c.b.End(mark)
	if f.Result != types.Void && c.diags.ErrorCount() == errors && f.Result != types.Invalid && !f.Jumps(f.Body) {
		c.finishResult(f)
	}
	c.functions[id].calls = ir.List{First: uint32(firstCall), Len: uint32(len(c.calls) - firstCall)}
	c.current, c.b.F = 0, c.initializer
	c.scratch.Reclaim(f)
}

// finishResult ends a function that has a result, but whose end may be reached.
func (c *checker) finishResult(f *ir.Func) {
	if !c.returned && c.functions[c.current].misfit == nil {
		c.errorf(f.Pos, "'%s' must return %s, but has no return statement", f.Name, c.typeName(f.Result))
		return
	}
	mark := c.b.Begin()
	c.b.Keep(f.List(f.Body)...)
	if f.Result.IsNumeric() {
		c.b.Return(c.b.Zero(f.Result))
	} else {
		c.b.Return(c.b.Local(c.b.Var("", f.Result, 0)))
	}
	f.Body = c.b.End(mark)
}
