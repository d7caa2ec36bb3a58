package glsl

import (
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// glslc lets shaders break readonly and writeonly in several ways, and engines depend on
// that. The Vulkan dialect warns, and drops the qualifier so that no driver trusts it.

// A promise is readonly or writeonly on a block's member, or on the variable of a block.
type promise struct {
	flag   types.Flags
	block  types.ID
	member uint32
	global ir.GlobalID
}

// excuseRead lets x be read although it is in a writeonly buffer.
func (c *checker) excuseRead(x *operand) {
	if x.flags.Has(types.WriteOnly) && x.space == ir.Storage && c.env.Vulkan {
		c.breakPromise(x, types.WriteOnly, "%s is read, so 'writeonly' is ignored")
	}
}

// excuseWrite lets x be written although it is behind a readonly buffer_reference.
func (c *checker) excuseWrite(x *operand) {
	if f := c.b.F; x.flags.Has(types.ReadOnly) && f.Exprs[f.Root(x.expr)].Kind == ir.Deref {
		c.breakPromise(x, types.ReadOnly, "%s is written, so 'readonly' is ignored")
	}
}

func (c *checker) breakPromise(x *operand, flag types.Flags, format string) {
	f := c.b.F
	p := promise{flag: flag, global: f.RootGlobal(x.expr)}
	for e := x.expr; f.Exprs[e].IsAccess(); e = f.Arg(e, 0) {
		if f.Exprs[e].Kind == ir.Member {
			p.block, p.member = f.Type(f.Arg(e, 0)), f.Exprs[e].Imm
		}
	}
	if p.block == types.Invalid {
		return
	}
	if x.flags &^= flag; !c.broken[p] {
		if c.broken == nil {
			c.broken = make(map[promise]bool)
		}
		c.broken[p] = true
		c.diags.Warnf(x.pos, format, c.describe(x))
	}
}

func (c *checker) dropBrokenPromises() {
	for p := range c.broken {
		c.m.Types.Struct(p.block).Members[p.member].Flags &^= p.flag
		c.m.Globals[p.global].Flags &^= p.flag
	}
}
