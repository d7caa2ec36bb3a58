package ir

import (
	"encoding/binary"

	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
	"github.com/rules-shader/rules_shader/compiler/internal/wire"
)

// A module is two files. Every number is a varint, and {x} is a count and then that many of x:
//
//	code      = magic entry {array} {struct} {const} {string} {global} init {func}
//	positions = magic pos...     one for each struct, member, global, function,
//	                             local, expression and statement, in the order of code
//
// The fields of each part are in the order of the codec's methods, which both read and write.
const (
	codeMagic      = "shadec ir 1\n"
	positionsMagic = "shadec positions 1\n"
)

// Encode returns the bytes of a module, and apart from them its positions. Two
// canonical modules that differ only in positions have the same code.
func (m *Module) Encode() (code, positions []byte) {
	c := codec{code: channel{out: []byte(codeMagic)}, positions: channel{out: []byte(positionsMagic)}}
	c.module(m)
	return c.code.out, c.positions.out
}

// Decode reads and verifies a normalized module. Without positions, every Pos is zero.
func Decode(code, positions []byte) (*Module, error) {
	c := codec{code: channel{in: wire.NewReader(code, codeMagic, "IR")}}
	if c.skipPositions = len(positions) == 0; !c.skipPositions {
		c.positions.in = wire.NewReader(positions, positionsMagic, "positions")
	}
	m := &Module{Init: &Func{}}
	c.module(m)
	err := c.code.in.Close()
	if err == nil && !c.skipPositions {
		err = c.positions.in.Close()
	}
	if err == nil {
		err = m.Verify()
	}
	if err != nil {
		return nil, err
	}
	return m, nil
}

// channel reads from in, or without it appends to out.
type channel struct {
	in  *wire.Reader
	out []byte
}

type codec struct {
	code, positions channel
	skipPositions   bool
}

func number[T ~uint8 | ~uint16 | ~uint32 | ~int](c *channel, p *T) {
	if c.in == nil {
		c.out = binary.AppendUvarint(c.out, uint64(*p))
		return
	}
	v := c.in.Uint32()
	*p = T(v)
	c.in.Require(uint32(*p) == v)
}

func wide[T ~uint64](c *channel, p *T) {
	low, high := uint32(*p), uint32(*p>>32)
	number(c, &low)
	if number(c, &high); c.in != nil {
		*p = T(high)<<32 | T(low)
	}
}

// list codes a slice, leaving out its first skip elements, which are placeholders.
func list[T any](c *codec, p *[]T, skip int, element func(*T)) {
	if c.code.in != nil {
		*p = make([]T, skip+c.code.in.Count())
	} else {
		c.code.out = wire.AppendUint(c.code.out, len(*p)-skip)
	}
	for i := skip; i < len(*p); i++ {
		element(&(*p)[i])
	}
}

func (c *codec) text(p *string) {
	if c.code.in != nil {
		*p = c.code.in.Text()
	} else {
		c.code.out = wire.AppendString(c.code.out, *p)
	}
}

func (c *codec) flags(ps ...*bool) {
	for _, p := range ps {
		if c.code.in != nil {
			*p = c.code.in.Bool()
		} else {
			c.code.out = wire.AppendBool(c.code.out, *p)
		}
	}
}

func (c *codec) pos(p *source.Pos) {
	if !c.skipPositions {
		number(&c.positions, p)
	}
}

func (c *codec) module(m *Module) {
	c.entry(&m.Entry)
	list(c, &m.Types.Arrays, 0, func(a *types.Array) {
		number(&c.code, &a.Elem)
		number(&c.code, &a.Len)
		number(&c.code, &a.Spec)
		number(&c.code, &a.Form)
		c.flags(&a.Workgroup)
	})
	list(c, &m.Types.Structs, 0, c.structure)
	list(c, &m.Consts, 1, func(v *constant.Value) {
		number(&c.code, &v.Type)
		list(c, &v.Lanes, 0, func(lane *uint64) { wide(&c.code, lane) })
	})
	list(c, &m.Strings, 1, c.text)
	list(c, &m.Globals, 1, c.global)
	c.function(m.Init)
	list(c, &m.Funcs, 1, func(f **Func) {
		if *f == nil {
			*f = &Func{}
		}
		c.function(*f)
	})
}

func (c *codec) entry(e *Entry) {
	w := &c.code
	number(w, &e.Stage)
	number(w, &e.Func)
	c.flags(&e.OpenGL, &e.ES)
	wide(w, &e.Modes)
	number(w, &e.UniformBinding)
	list(c, &e.Moves, 0, func(m *RegisterMove) {
		c.flags(&m.Flat, &m.NoRoom)
		number(w, &m.Class)
		for _, p := range [...]*int{&m.Set, &m.Binding, &m.Alias, &m.Span, &m.Space, &m.First} {
			number(w, p)
		}
	})
	for i := range e.WorkgroupSize {
		number(w, &e.WorkgroupSize[i])
		number(w, &e.WorkgroupSpec[i])
	}
	number(w, &e.InputPrimitive)
	number(w, &e.OutputPrimitive)
	for _, p := range [...]*uint32{&e.Vertices, &e.Primitives, &e.Invocations, &e.Views, &e.BlendSupport} {
		number(w, p)
	}
	for i := range e.XfbStrides {
		number(w, &e.XfbStrides[i])
	}
	for side := range e.PerVertex {
		for i := range e.PerVertex[side] {
			number(w, &e.PerVertex[side][i])
		}
	}
}

func (c *codec) structure(s *types.Struct) {
	c.text(&s.Name)
	c.flags(&s.Block)
	number(&c.code, &s.Packing)
	number(&c.code, &s.PointerAlign)
	c.pos(&s.Pos)
	list(c, &s.Members, 0, func(m *types.Member) {
		c.text(&m.Name)
		number(&c.code, &m.Type)
		c.qualifiers(&m.Qualifiers)
		c.pos(&m.Pos)
	})
}

func (c *codec) qualifiers(q *types.Qualifiers) {
	w := &c.code
	number(w, &q.Flags)
	number(w, &q.Builtin)
	number(w, &q.Precision)
	number(w, &q.Format)
	for _, p := range [...]*types.Number{&q.Location, &q.Component, &q.Index, &q.Offset, &q.Align, &q.XfbBuffer,
		&q.XfbOffset, &q.XfbStride, &q.Stream, &q.Set, &q.Binding, &q.Attachment, &q.ConstantID, &q.Stride} {
		number(w, p)
	}
}

func (c *codec) global(g *Global) {
	w := &c.code
	c.text(&g.Name)
	number(w, &g.Type)
	number(w, &g.Space)
	c.qualifiers(&g.Qualifiers)
	number(w, &g.Init)
	number(w, &g.FlatBinding)
	c.text(&g.LinkName)
	c.flags(&g.Read, &g.Written)
	number(w, &g.Elsewhere)
	c.pos(&g.Pos)
}

func (c *codec) run(l *List) {
	if number(&c.code, &l.Len); l.Len > 0 {
		number(&c.code, &l.First)
	}
}

func (c *codec) function(f *Func) {
	w := &c.code
	c.text(&f.Name)
	number(w, &f.Result)
	number(w, &f.Precision)
	number(w, &f.Flags)
	number(w, &f.Params)
	c.run(&f.Body)
	number(w, &f.Declares)
	list(c, &f.Implements, 0, func(t *types.ID) { number(w, t) })
	number(w, &f.SubroutineIndex)
	c.pos(&f.Pos)
	list(c, &f.Locals, 1, func(l *Local) {
		c.text(&l.Name)
		number(w, &l.Type)
		number(w, &l.Mode)
		number(w, &l.Precision)
		c.flags(&l.Written)
		number(w, &l.Flags)
		c.pos(&l.Pos)
	})
	list(c, &f.Exprs, 1, func(e *Expr) {
		number(w, &e.Kind)
		number(w, &e.Flags)
		number(w, &e.Type)
		number(w, &e.Imm)
		c.run(&e.Args)
		c.pos(&e.Pos)
	})
	list(c, &f.Stmts, 1, func(s *Stmt) {
		number(w, &s.Kind)
		number(w, &s.Hint)
		number(w, &s.Imm)
		number(w, &s.Expr)
		c.run(&s.Init)
		c.run(&s.Body)
		c.run(&s.Tail)
		c.pos(&s.Pos)
	})
	list(c, &f.Operands, 0, func(id *ExprID) { number(w, id) })
	list(c, &f.Children, 0, func(id *StmtID) { number(w, id) })
}
