package glsl

import (
	"cmp"
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/spv"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A label is a case that has been checked.
type label struct {
	value int64
	pos   source.Pos
}

func (c *checker) switchStatement(n *syntax.Node) ir.StmtID {
	c.requireWord(&since130, n.Pos, "switch")
	selector := c.expr(n.A)
	c.excuseRead(&selector)
	if c.readable(&selector) && (!selector.typ.IsScalar() || !selector.typ.IsInteger()) {
		selector = c.errorf(selector.pos, "a switch needs an integer, not %s", c.typeName(selector.typ))
	}
	if selector.valid() && selector.typ.Bits() < 32 {
		c.cast(&selector, types.I32)
	}
	var lastLabel, last syntax.ID
	for id := n.B; id != 0; id = c.node(id).Next {
		if last = id; c.node(id).Kind == syntax.Case {
			lastLabel = id
		}
	}
	if first := c.node(n.B); n.B != 0 && first.Kind != syntax.Case && first.Kind != syntax.Bad {
		c.errorf(first.Pos, "a switch must begin with a case label")
	}
	if last != 0 && last == lastLabel && !c.env.Vulkan {
		c.errorf(c.node(last).Pos, "the last label of a switch needs a statement, such as 'break;'")
	}
	c.openScope()
	c.flowDepth, c.breakable = c.flowDepth+1, c.breakable+1
	firstHoisted, mark := len(c.hoisted), c.b.Begin()
	c.cases(n.B, lastLabel, selector.typ)
	body := c.b.End(mark)
	c.flowDepth, c.breakable = c.flowDepth-1, c.breakable-1
	c.closeScope()
	c.b.Pos = n.Pos
	c.declareHoisted(firstHoisted)
	return c.b.Add(ir.Stmt{Kind: ir.Switch, Expr: c.b.Value(selector.expr), Body: body})
}

// cases adds a Case or Default for each label in a switch's list of statements.
func (c *checker) cases(id, lastLabel syntax.ID, t types.ID) {
	var labels []label
	var defaultPos source.Pos
	for id != 0 {
		n := c.node(id)
		s, isLast := ir.Stmt{Kind: ir.Default, Pos: n.Pos}, id == lastLabel
		switch {
		case n.Kind != syntax.Case:
		case n.A != 0:
			if s.Kind, s.Expr = ir.Case, c.caseValue(c.expr(n.A), t); s.Expr != 0 {
				value, _ := c.m.ConstantInt(c.b.F, s.Expr)
				labels = append(labels, label{value, n.Pos})
			}
		case defaultPos != 0:
			c.diags.Errorf(n.Pos, "this switch already has a default").Notef(defaultPos, "it is here")
		default:
			defaultPos = n.Pos
		}
		if n.Kind == syntax.Case {
			id = n.Next
		}
		mark := c.b.Begin()
		for ; id != 0 && c.node(id).Kind != syntax.Case; id = c.node(id).Next {
			if c.node(id).Kind == syntax.Variables {
				c.localVariables(c.node(id), !isLast) // later cases can see it
			} else {
				c.statement(id)
			}
		}
		s.Body = c.b.End(mark)
		c.b.Add(s)
	}
	if len(labels) > spv.MaxSwitchCases {
		c.errorf(labels[spv.MaxSwitchCases].pos, "this switch has more than %d cases", spv.MaxSwitchCases)
	}
	slices.SortStableFunc(labels, func(a, b label) int { return cmp.Compare(a.value, b.value) })
	for i := 1; i < len(labels); i++ {
		if labels[i].value == labels[i-1].value {
			c.diags.Errorf(labels[i].pos, "this switch already has a case %d", labels[i].value).Notef(labels[i-1].pos, "it is here")
		}
	}
}

// caseValue returns a label's value as a Const of the selector's type t, or zero.
func (c *checker) caseValue(x operand, t types.ID) ir.ExprID {
	value, ok := c.constantInt(x, "a case label")
	if !ok || t == types.Invalid {
		return 0
	}
	if x.typ.Bits() > t.Bits() || !c.env.Vulkan && !c.env.Converts(x.typ, t) && !c.env.Converts(t, x.typ) {
		c.errorf(x.pos, "a case label must be %s like its switch, not %s", t, x.typ)
		return 0
	}
	if x.typ == types.U64 {
		value, _ = c.m.ConstantInt(c.b.F, x.expr)
	}
	return c.b.Splat(t, constant.FromInt(t, value))
}
