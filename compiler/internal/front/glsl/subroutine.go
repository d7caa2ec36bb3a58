package glsl

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// declareSubroutineType declares the type whose signature is f's.
func (c *checker) declareSubroutineType(n *syntax.Node, f *ir.Func) {
	if n.Kind == syntax.Function {
		c.errorf(n.Pos, "a subroutine type has no body; to implement one, write subroutine(%s)", f.Name)
		return
	}
	if sym := c.globals[c.names[n.Name].global]; sym.name != 0 {
		c.redeclared(n.Name, n.Pos, sym.pos)
		return
	}
	f.Declares = c.m.Types.NewSubroutine(f.Name)
	f.Exprs, f.Stmts = make([]ir.Expr, 1), make([]ir.Stmt, 1)
	c.growFacts()
	c.addFunction(f, function{defined: true})
	c.declareGlobalSymbol(symbol{kind: typeSymbol, name: n.Name, pos: n.Pos, id: uint32(f.Declares)})
}

// signatureOf returns the function that declares a subroutine type.
func (c *checker) signatureOf(t types.ID) ir.FuncID {
	return ir.FuncID(slices.IndexFunc(c.m.Funcs[1:], func(f *ir.Func) bool { return f.Declares == t }) + 1)
}

// implementSubroutines records the subroutine types that may select function id.
func (c *checker) implementSubroutines(id ir.FuncID, q *qualifiers) {
	f := c.m.Funcs[id]
	f.Implements, f.SubroutineIndex = nil, q.Index
	for at := c.findQualifier(q, subroutineKeyword).A; at != 0; at = c.node(at).Next {
		n := c.node(at)
		switch t := c.namedType(n.Name, n.Pos); {
		case t == types.Invalid:
		case t.Kind() != types.KindSubroutine:
			c.errorf(n.Pos, "'%s' is not a subroutine type", c.text(n.Name))
		case !sameSignature(f, c.m.Funcs[c.signatureOf(t)]):
			c.errorf(n.Pos, "the parameters and result of '%s' are not those of '%s'", f.Name, c.text(n.Name))
		default:
			f.Implements = append(f.Implements, t)
		}
	}
	if c.functions[id].previous != 0 {
		c.errorf(f.Pos, "'%s' is overloaded, so it cannot be a subroutine", f.Name)
	}
}

func sameSignature(a, b *ir.Func) bool {
	return a.Result == b.Result &&
		slices.EqualFunc(a.Parameters(), b.Parameters(), func(a, b ir.Local) bool { return a.Type == b.Type && a.Mode == b.Mode })
}

// callSubroutine calls through subroutine uniform x.
func (c *checker) callSubroutine(x operand, args []operand) operand {
	id := c.signatureOf(x.typ)
	if !c.accepts(c.m.Funcs[id], args) {
		return c.errorf(x.pos, "%s cannot be called with (%s); it is %s", c.describe(&x), c.typeList(args), c.signature(c.m.Funcs[id]))
	}
	return c.emitCall(id, x.expr, x.pos, args)
}

// linkSubroutines makes each subroutine type's signature call all that implement it.
func (c *checker) linkSubroutines() {
	for id, signature := range c.m.Funcs {
		if id == 0 || signature.Declares == types.Invalid {
			continue
		}
		first := len(c.calls)
		for callee, f := range c.m.Funcs {
			if callee != 0 && slices.Contains(f.Implements, signature.Declares) {
				c.calls = append(c.calls, call{ir.FuncID(callee), f.Pos})
			}
		}
		c.functions[id].calls = ir.List{First: uint32(first), Len: uint32(len(c.calls) - first)}
	}
}
