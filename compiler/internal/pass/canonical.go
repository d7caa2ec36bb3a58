package pass

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// canonicalize drops what no root reaches and numbers the rest by first use, so
// that an edit to code which a shader does not use leaves its bytes as they were.
// It first compacts each function and notes what is used, then renumbers.
func canonicalize(m *ir.Module, keepResources bool) {
	c := &compactor{
		m:       m,
		funcs:   newNumbering(len(m.Funcs), 1),
		globals: newNumbering(len(m.Globals), 1),
		consts:  newNumbering(len(m.Consts), 1),
		strings: newNumbering(len(m.Strings), 1),
		arrays:  newNumbering(len(m.Types.Arrays), 0),
		structs: newNumbering(len(m.Types.Structs), 0),
	}
	for id := range m.Globals {
		m.Globals[id].Read, m.Globals[id].Written = false, false
	}
	for id := ir.GlobalID(1); int(id) < len(m.Globals); id++ {
		if isKept(m, &m.Globals[id], keepResources) {
			c.useGlobal(id)
		}
	}
	for _, id := range m.Entry.WorkgroupSpec {
		c.useGlobal(id)
	}
	for _, id := range roots(m) {
		c.funcs.use(uint32(id))
	}
	for next := 0; next < len(c.funcs.order); next++ {
		c.function(m.Funcs[c.funcs.order[next]])
	}
	for next := 0; next < len(c.pointees); next++ {
		c.useType(c.pointees[next])
	}
	c.initialValues()
	c.renumber()
}

func isKept(m *ir.Module, g *ir.Global, keepResources bool) bool {
	if g.Builtin == 0 && m.IsBuiltin(g) {
		for _, member := range m.Types.Struct(m.Types.Innermost(g.Type)).Members {
			if member.Flags.Has(types.Invariant) || member.XfbOffset.IsSet() {
				return true
			}
		}
		return false
	}
	return g.IsInterface() && (keepResources || g.Space == ir.Input || g.Space == ir.Output)
}

// numbering gives new indices in order of use.
type numbering struct {
	order []uint32 // old indices
	index []uint32 // by old index, one more than the place in order; zero when unused
	first uint32   // the first new index
}

func newNumbering(n int, first uint32) numbering {
	room := make([]uint32, 2*n)
	return numbering{order: room[:0:n], index: room[n:], first: first}
}

func (n *numbering) has(old uint32) bool { return n.index[old] != 0 }

func (n *numbering) use(old uint32) {
	if !n.has(old) {
		n.order = append(n.order, old)
		n.index[old] = uint32(len(n.order))
	}
}

// at returns the new index. Where indices start at one, it keeps "none" as zero.
func (n *numbering) at(old uint32) uint32 { return n.index[old] + n.first - 1 }

type compactor struct {
	m                                                *ir.Module
	funcs, globals, consts, strings, arrays, structs numbering
	// pointees wait, so that a pointer never puts a block before a struct that it holds.
	pointees []types.ID

	// from is copied to the scratch function, and then back over itself.
	from    *ir.Func
	to      ir.Func
	localID []ir.LocalID
	open    []ir.StmtID
}

func (c *compactor) useType(t types.ID) {
	if !t.InTable() {
		return
	}
	index := uint32(t.TableIndex())
	switch {
	case t.IsArray():
		if array := c.m.Types.Array(t); !c.arrays.has(index) {
			c.useType(array.Elem)
			c.useGlobal(ir.GlobalID(array.Spec))
			c.arrays.use(index)
		}
	case c.structs.has(index):
	case t.IsPointer():
		c.pointees = append(c.pointees, t.Pointee())
	default:
		for _, member := range c.m.Types.Struct(t).Members {
			c.useType(member.Type)
		}
		c.structs.use(index)
	}
}

func (c *compactor) useGlobal(id ir.GlobalID) {
	if id == 0 || c.globals.has(uint32(id)) {
		return
	}
	g := &c.m.Globals[id]
	c.useType(g.Type)
	c.m.Init.WalkExpr(g.Init, func(id ir.ExprID) {
		e := &c.m.Init.Exprs[id]
		if c.useType(e.Type); e.Kind == ir.GlobalRef {
			c.useGlobal(e.Global())
		}
	})
	c.globals.use(uint32(id))
}

func (c *compactor) begin(f *ir.Func) {
	c.from = f
	to := &c.to
	to.Locals, to.Exprs, to.Stmts = roomFor(to.Locals, f.Locals, 1), roomFor(to.Exprs, f.Exprs, 1), roomFor(to.Stmts, f.Stmts, 1)
	to.Operands, to.Children = roomFor(to.Operands, f.Operands, 0), roomFor(to.Children, f.Children, 0)
	c.localID = append(c.localID[:0], make([]ir.LocalID, len(f.Locals))...)
}

// roomFor empties scratch but for its placeholders, and makes it large enough to copy from.
func roomFor[T any](scratch, from []T, placeholders int) []T {
	return slices.Grow(scratch[:0], len(from))[:placeholders]
}

func (c *compactor) end() {
	f, to := c.from, &c.to
	f.Locals, f.Exprs, f.Stmts = append(f.Locals[:0], to.Locals...), append(f.Exprs[:0], to.Exprs...), append(f.Stmts[:0], to.Stmts...)
	f.Operands, f.Children = append(f.Operands[:0], to.Operands...), append(f.Children[:0], to.Children...)
}

func (c *compactor) initialValues() {
	c.begin(c.m.Init)
	for _, id := range c.globals.order {
		g := &c.m.Globals[id]
		g.Init = c.expr(g.Init)
	}
	c.end()
}

func (c *compactor) function(f *ir.Func) {
	c.begin(f)
	c.useType(f.Result)
	c.useType(f.Declares)
	for id := range f.Params {
		c.declare(ir.LocalID(id + 1))
	}
	f.Body = c.block(f.Body)
	c.end()
}

func (c *compactor) declare(id ir.LocalID) ir.LocalID {
	local := c.from.Locals[id]
	local.Written = false
	c.useType(local.Type)
	c.localID[id] = ir.LocalID(len(c.to.Locals))
	c.to.Locals = append(c.to.Locals, local)
	return c.localID[id]
}

func (c *compactor) block(block ir.Block) ir.Block {
	if block.Len == 0 {
		return ir.Block{}
	}
	mark := len(c.open)
	for _, id := range c.from.List(block) {
		s := c.from.Stmts[id]
		if s.Kind == ir.Scope && s.Body.Len == 0 {
			continue
		}
		if s.Kind == ir.Declare {
			s.Imm = uint32(c.declare(s.Local()))
		} else if s.Kind == ir.Print || s.Kind == ir.Fail {
			c.strings.use(s.Imm)
		}
		if s.Init = c.block(s.Init); s.Kind != ir.DoWhile {
			s.Expr = c.expr(s.Expr)
		}
		s.Body = c.block(s.Body)
		if s.Tail = c.block(s.Tail); s.Kind == ir.DoWhile {
			s.Expr = c.expr(s.Expr)
		}
		added := ir.StmtID(len(c.to.Stmts))
		c.to.Stmts, c.open = append(c.to.Stmts, s), append(c.open, added)
		if c.to.StmtJumps(added) {
			break
		}
	}
	if len(c.open) == mark {
		return ir.Block{}
	}
	block = ir.Block{First: uint32(len(c.to.Children)), Len: uint32(len(c.open) - mark)}
	c.to.Children, c.open = append(c.to.Children, c.open[mark:]...), c.open[:mark]
	return block
}

func (c *compactor) expr(id ir.ExprID) ir.ExprID {
	if id == 0 {
		return 0
	}
	to := &c.to
	e := c.from.Exprs[id]
	if e.Args.Len == 0 {
		e.Args.First = 0
	} else {
		args := c.from.Args(id)
		e.Args.First = uint32(len(to.Operands))
		to.Operands = append(to.Operands, args...)
		for i, arg := range args {
			arg = c.expr(arg)
			to.Operands[int(e.Args.First)+i] = arg
			if to.Exprs[arg].IsPlace() && !e.IsAccess() {
				c.notePlace(&e, arg)
			}
		}
	}
	c.useType(e.Type)
	switch e.Kind {
	case ir.LocalRef:
		e.Imm = uint32(c.localID[e.Imm])
	case ir.GlobalRef:
		c.useGlobal(e.Global())
	case ir.Const:
		c.consts.use(e.Imm)
	case ir.Text:
		c.strings.use(e.Imm)
	case ir.Call, ir.CallVia:
		c.funcs.use(e.Imm)
	}
	to.Exprs = append(to.Exprs, e)
	return ir.ExprID(len(to.Exprs) - 1)
}

// notePlace records that user, which is not an access, reads or writes a place.
func (c *compactor) notePlace(user *ir.Expr, place ir.ExprID) {
	written := user.Kind != ir.Load && (user.Kind != ir.Intrinsic || user.IsWritingOp())
	switch root := &c.to.Exprs[c.to.Root(place)]; root.Kind {
	case ir.LocalRef:
		local := &c.to.Locals[root.Local()]
		local.Written = local.Written || written
	case ir.GlobalRef:
		g := &c.m.Globals[root.Global()]
		g.Written = g.Written || written
		g.Read = g.Read || user.Kind != ir.Assign || user.Op() != 0
	}
}
