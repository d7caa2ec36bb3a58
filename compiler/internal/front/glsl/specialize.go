package glsl

import (
	"fmt"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// keepInitializer copies a constant or specialized expression to where globals keep theirs.
func (c *checker) keepInitializer(e ir.ExprID) ir.ExprID {
	from := c.b.F
	v, known := c.b.Constant(e)
	if !known {
		e = c.b.Value(e)
	}
	c.b.F = c.m.Init
	if known {
		e = c.b.Const(v)
	} else {
		e = c.b.CopyFrom(from, e)
	}
	c.b.F = from
	return e
}

// addConstant adds a named constant whose value x is known now or after specialization.
func (c *checker) addConstant(g ir.Global, x operand) ir.GlobalID {
	g.Space, g.Init = ir.Constant, c.keepInitializer(x.expr)
	id := c.m.AddGlobal(g)
	if c.m.Init.Exprs[g.Init].Kind != ir.Const {
		if c.defaults == nil {
			c.defaults = make(map[ir.GlobalID]ir.ConstID)
		}
		value, _ := c.b.Constant(c.withDefaults(x.expr))
		c.defaults[id] = c.m.AddConst(value)
	}
	return id
}

// specializedGlobal returns a global that has the value of specialized operand x.
func (c *checker) specializedGlobal(x operand) ir.GlobalID {
	f := c.b.F
	e := x.expr
	if f.Exprs[e].Kind == ir.Load {
		e = f.Arg(e, 0)
	}
	if f.Exprs[e].Kind == ir.GlobalRef {
		return f.Exprs[e].Global()
	}
	// Sizes that are spelled alike must give one type.
	var key []byte
	f.WalkExpr(e, func(id ir.ExprID) {
		key = fmt.Append(key, f.Exprs[id].Kind, f.Exprs[id].Imm, uint32(f.Exprs[id].Type), ";")
	})
	if c.sizes[string(key)] == 0 {
		if c.sizes == nil {
			c.sizes = make(map[string]ir.GlobalID)
		}
		c.sizes[string(key)] = c.addConstant(ir.Global{Name: "array_size", Type: x.typ, Pos: x.pos}, x)
	}
	return c.sizes[string(key)]
}

// withDefaults returns the constant that a specialized expression is if the host sets nothing.
func (c *checker) withDefaults(id ir.ExprID) ir.ExprID {
	b := &c.b
	e := b.F.Exprs[id]
	if c.m.Types.IsWide(e.Type) { // no constant expression can see its components
		return b.Zero(e.Type)
	}
	args := make([]ir.ExprID, e.Args.Len)
	for i := range args {
		args[i] = c.withDefaults(b.F.Arg(id, i))
	}
	switch e.Kind {
	case ir.GlobalRef:
		if init := &c.m.Init.Exprs[c.m.Globals[e.Global()].Init]; init.Kind == ir.Const {
			return b.Const(c.m.Consts[init.Const()])
		}
		return b.Const(c.m.Consts[c.defaults[e.Global()]])
	case ir.Load:
		return args[0]
	case ir.Member:
		return b.Member(args[0], int(e.Imm))
	case ir.Index:
		return b.Index(args[0], args[1])
	case ir.Swizzle:
		return b.Swizzle(args[0], e.Lanes())
	case ir.Construct:
		return b.Construct(e.Type, args...)
	case ir.Convert:
		return b.Convert(e.Type, args[0])
	case ir.Intrinsic:
		return b.Op(e.Op(), e.Type, args...)
	case ir.Ternary:
		return b.Ternary(args[0], args[1], args[2])
	case ir.And, ir.Or:
		return b.Logical(e.Kind, args[0], args[1])
	}
	return id
}

// addSpecialization adds a constant that has a constant_id.
func (c *checker) addSpecialization(g ir.Global, x operand) ir.GlobalID {
	switch earlier, taken := c.constantIDs[g.ConstantID]; {
	case !g.Type.IsScalar():
		c.errorf(g.Pos, "a specialization constant must be a scalar, not %s", c.typeName(g.Type))
	case x.constness != compileTime:
		c.errorf(x.pos, "the default of a specialization constant cannot depend on another")
	case taken:
		c.diags.Errorf(g.Pos, "constant_id %d is already used", g.ConstantID.Int()).Notef(earlier, "it was used here")
	default:
		if c.constantIDs == nil {
			c.constantIDs = make(map[types.Number]source.Pos)
		}
		c.constantIDs[g.ConstantID] = g.Pos
		g.Space, g.Init = ir.Specialization, c.keepInitializer(x.expr)
		return c.m.AddGlobal(g)
	}
	return 0
}

// specializeBuiltin checks "layout(constant_id = N) gl_MaxSomething;".
func (c *checker) specializeBuiltin(q *qualifiers, sym *symbol, pos source.Pos) {
	c.applyLayouts(q, constVariable)
	switch {
	case sym.kind == invalidSymbol || q.isSpoiled():
	case sym.kind != constantSymbol || sym.used:
		c.errorf(pos, "only a built-in constant that has not been used yet can be given a constant_id")
	default:
		x := c.result(c.b.Const(c.m.Consts[sym.id]), pos, compileTime)
		g := ir.Global{Name: strings.TrimPrefix(c.text(sym.name), "gl_"), Type: x.typ, Qualifiers: q.Qualifiers, Pos: pos}
		if id := c.addSpecialization(g, x); id != 0 {
			sym.kind, sym.id = globalSymbol, uint32(id)
		}
	}
}
