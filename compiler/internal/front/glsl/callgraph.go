package glsl

import (
	"cmp"
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

func (c *checker) noteCall(callee ir.FuncID, pos source.Pos) {
	if c.current == 0 {
		c.globalCalls = append(c.globalCalls, call{callee, pos})
	} else {
		c.calls = append(c.calls, call{callee, pos})
	}
}

func (c *checker) callsOf(id ir.FuncID) []call {
	l := c.functions[id].calls
	return c.calls[l.First : l.First+l.Len]
}

// finishFunctions finds the entry, refuses recursion, and checks what the entry reaches.
func (c *checker) finishFunctions() {
	entry := c.m.Entry.Func
	if entry == 0 && c.env.Stage != stage.None && !c.options.Header {
		c.errorf(cmp.Or(c.stream.VersionPos, c.stream.Tokens[0].Pos), "there is no entry point \"void %s()\"", cmp.Or(c.options.Entry, "main"))
		return
	}
	initializer := c.finishInitializer()
	c.linkSubroutines()
	order, ok := c.calleesFirst()
	if !ok {
		return
	}
	reached := make([]bool, len(c.functions))
	reached[entry], reached[initializer] = !c.options.Header, !c.options.Header
	for _, id := range slices.Backward(order) {
		for _, call := range c.callsOf(id) {
			if reached[id] && !reached[call.callee] && !c.functions[call.callee].defined {
				c.diags.Errorf(call.pos, "'%s' is declared but never defined", c.m.Funcs[call.callee].Name).
					Notef(c.m.Funcs[call.callee].Pos, "it was declared here")
			}
			reached[call.callee] = reached[call.callee] || reached[id]
		}
		if m := c.functions[id].misfit; m != nil && reached[id] {
			c.errorf(m.Pos, "%s", m.Text)
		}
	}
	c.settleFunctions(order)
	if entry != 0 && initializer != 0 {
		c.b.F, c.b.Pos = c.m.Funcs[entry], c.m.Funcs[entry].Pos
		c.b.F.Body = c.b.Block(func() {
			c.b.Eval(c.b.Call(initializer))
			c.b.Keep(c.b.F.List(c.b.F.Body)...)
		})
	}
}

// finishInitializer adds the function that initializes globals, if any need it.
func (c *checker) finishInitializer() ir.FuncID {
	if c.b.Since(0) == 0 {
		return 0
	}
	c.initializer.Body = c.b.End(0)
	if c.m.Entry.Func == 0 {
		c.initializer.Name = "" // which tells the evaluator to run it before each call
	}
	calls := ir.List{First: uint32(len(c.calls)), Len: uint32(len(c.globalCalls))}
	c.calls = append(c.calls, c.globalCalls...)
	return c.addFunction(c.initializer, function{defined: true, calls: calls})
}

// settleFunctions exports a library's functions. One that lacks a body, or that is
// wrong for the stage, gets a stand-in, which nothing that is kept calls.
func (c *checker) settleFunctions(order []ir.FuncID) {
	whole := make([]bool, len(c.functions))
	for _, id := range order {
		f, info := c.m.Funcs[id], &c.functions[id]
		whole[id] = info.defined && info.misfit == nil &&
			!slices.ContainsFunc(c.callsOf(id), func(call call) bool { return !whole[call.callee] })
		if whole[id] && c.m.Entry.Func == 0 && f.Declares == types.Invalid {
			f.Flags |= ir.Exported
		}
		if !info.defined || info.misfit != nil {
			f.Locals, f.Exprs, f.Stmts = f.Locals[:f.Params+1], make([]ir.Expr, 1), make([]ir.Stmt, 1)
			f.Operands, f.Children = nil, nil
			c.b.F = f
			f.Body = c.b.Block(func() { c.b.Jump(ir.Unreachable) })
		}
	}
}

// calleesFirst orders the functions so that each follows those it calls, or reports recursion.
func (c *checker) calleesFirst() ([]ir.FuncID, bool) {
	const onPath = -1
	type frame struct {
		id   ir.FuncID
		next int
	}
	heights := make([]int32, len(c.functions)) // zero until visited
	order := make([]ir.FuncID, 0, len(c.functions))
	var path []frame
	for root := ir.FuncID(1); int(root) < len(c.functions); root++ {
		if heights[root] == 0 {
			path, heights[root] = append(path, frame{id: root}), onPath
		}
		for len(path) > 0 {
			top := &path[len(path)-1]
			calls := c.callsOf(top.id)
			if top.next < len(calls) {
				call := calls[top.next]
				top.next++
				switch heights[call.callee] {
				case 0:
					path, heights[call.callee] = append(path, frame{id: call.callee}), onPath
				case onPath:
					c.recursion(top.id, call)
					return nil, false
				}
				continue
			}
			height := int32(1)
			for _, call := range calls {
				height = max(height, heights[call.callee]+1)
			}
			if height > limit.CallDepth {
				c.errorf(c.m.Funcs[top.id].Pos, "this starts a chain of more than %d calls", limit.CallDepth)
				return nil, false
			}
			heights[top.id], order, path = height, append(order, top.id), path[:len(path)-1]
		}
	}
	return order, true
}

func (c *checker) recursion(caller ir.FuncID, call call) {
	from, to := c.m.Funcs[caller].Name, c.m.Funcs[call.callee].Name
	if caller == call.callee {
		c.errorf(call.pos, "'%s' calls itself, but GLSL has no recursion", from)
	} else {
		c.errorf(call.pos, "'%s' calls '%s', which leads back to it, but GLSL has no recursion", from, to)
	}
}
