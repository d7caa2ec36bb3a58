package lower

import (
	"slices"
	"strconv"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/layout"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Leaf is a part of an input or output that has become a variable of its own.
type Leaf struct {
	Global ir.GlobalID
	// Source is the name of the whole, and Path the part's in GLSL's notation, such as "Light.axes[1]".
	Source, Path string
}

// FlattenInterface replaces the author's inputs and outputs by their parts, as long as split
// holds for the type of a block, struct, array or matrix. Each part has its own location and
// qualifiers, and a name that both stages derive alike. One of an arrayed input is an array too.
//
// Code that reaches the parts by constant paths uses them directly. Any other gets a private copy
// of the whole, so outputs that invocations share must not be split.
func FlattenInterface(m *ir.Module, split func(g *ir.Global, t types.ID) bool) []Leaf {
	fl := flattener{m: m, split: split}
	for id := ir.GlobalID(1); int(id) < len(m.Globals); id++ {
		if g := &m.Globals[id]; (g.Space == ir.Input || g.Space == ir.Output) && !m.IsBuiltin(g) {
			fl.plan(id)
		}
	}
	if fl.wholes == nil {
		return nil
	}
	fl.countUses()
	var leaves []Leaf
	for id, w := range fl.wholes {
		if w != nil {
			leaves = fl.declare(ir.GlobalID(id), w, leaves)
		}
	}
	Rewrite(m, func(f *ir.Func, id ir.ExprID) bool {
		w, part, _ := fl.resolve(f, id)
		return part.isLeaf() && (w.Space == ir.Input || w.indirect == 0)
	}, func(b *ir.Builder, id ir.ExprID) ir.ExprID {
		_, part, vertex := fl.resolve(b.F, id)
		return part.place(b, vertex)
	})
	for id, w := range fl.wholes {
		if w != nil && w.indirect > 0 {
			fl.addCopies(ir.GlobalID(id), w)
		}
	}
	return leaves
}

type flattener struct {
	m      *ir.Module
	split  func(*ir.Global, types.ID) bool
	wholes []*whole // by GlobalID
}

// whole is an input or output that is being split.
type whole struct {
	ir.Global
	root    part
	arrayed bool
	leaves  []*part
	// indirect counts the uses that do not reach a leaf by a constant path.
	indirect int
	location types.Number // of the next leaf
}

type part struct {
	parts []part
	leaf  ir.Global
	path  string
	id    ir.GlobalID
}

func (p *part) isLeaf() bool { return p != nil && p.parts == nil }

func (p *part) place(b *ir.Builder, vertex ir.ExprID) ir.ExprID {
	if vertex != 0 {
		return b.Index(b.Global(p.id), vertex)
	}
	return b.Global(p.id)
}

func (fl *flattener) splits(g *ir.Global, t types.ID) bool { return isAggregate(t) && fl.split(g, t) }

func (fl *flattener) plan(id ir.GlobalID) {
	m, g := fl.m, &fl.m.Globals[id]
	leaf, arrayed := *g, m.IsArrayed(g)
	if arrayed {
		leaf.Type = m.Types.Array(g.Type).Elem
	}
	if !fl.splits(g, leaf.Type) {
		return
	}
	if m.Types.IsBlock(g.Type) {
		leaf.Name = m.Types.Struct(m.Types.Innermost(g.Type)).Name
	}
	if fl.wholes == nil {
		fl.wholes = make([]*whole, len(m.Globals))
	}
	w := &whole{Global: *g, root: part{leaf: leaf, path: leaf.Name}, arrayed: arrayed, location: g.Location}
	fl.wholes[id] = w
	fl.divide(w, &w.root)
}

func (fl *flattener) divide(w *whole, p *part) {
	table, t := &fl.m.Types, p.leaf.Type
	if !fl.splits(&w.Global, t) {
		if p.leaf.Location = w.location; w.location.IsSet() {
			w.location += types.Number(layout.Locations(table, t))
		}
		if w.arrayed {
			p.leaf.Type = table.ArrayOf(t, table.Len(w.Type))
		}
		w.leaves = append(w.leaves, p)
		return
	}
	p.parts = make([]part, table.Len(t))
	for i := range p.parts {
		child := &p.parts[i]
		child.leaf = p.leaf
		child.leaf.Type = table.Part(t, i)
		suffix := strconv.Itoa(i)
		child.path = p.path + "[" + suffix + "]"
		if t.IsStruct() {
			member := &table.Struct(t).Members[i]
			suffix, child.path = member.Name, p.path+"."+member.Name
			child.leaf.Flags |= member.Flags
			child.leaf.Precision, child.leaf.Component, child.leaf.Pos = member.Precision, member.Component, member.Pos
			if member.Location.IsSet() && w.Type == t || member.Location > w.location {
				w.location = member.Location
			}
		}
		child.leaf.Name += "_" + suffix
		if child.leaf.LinkName != "" {
			child.leaf.LinkName += "_" + suffix
		}
		fl.divide(w, child)
	}
}

// resolve returns the part that a place names by a constant path, or nil. Of an arrayed whole it also returns the vertex.
func (fl *flattener) resolve(f *ir.Func, id ir.ExprID) (w *whole, p *part, vertex ir.ExprID) {
	e := &f.Exprs[id]
	if e.Kind == ir.GlobalRef && int(e.Imm) < len(fl.wholes) {
		// A leaf may have taken the whole's place, so the type tells them apart.
		if w = fl.wholes[e.Imm]; w != nil && e.Type != w.Type {
			return nil, nil, 0
		} else if w != nil && !w.arrayed {
			p = &w.root
		}
		return w, p, 0
	}
	if e.Kind != ir.Member && e.Kind != ir.Index {
		return nil, nil, 0
	}
	w, p, vertex = fl.resolve(f, f.Arg(id, 0))
	switch {
	case w == nil || p.isLeaf():
		return nil, nil, 0
	case p == nil:
		return w, &w.root, f.Arg(id, 1)
	case e.Kind == ir.Member:
		return w, &p.parts[e.Imm], vertex
	}
	if i, ok := fl.m.ConstantInt(f, f.Arg(id, 1)); ok && i >= 0 && i < int64(len(p.parts)) {
		return w, &p.parts[i], vertex
	}
	return nil, nil, 0
}

func (fl *flattener) countUses() {
	for _, f := range fl.m.Funcs[1:] {
		f.WalkExprs(func(id ir.ExprID) {
			if w, p, _ := fl.resolve(f, id); w != nil && f.Exprs[id].Kind == ir.GlobalRef {
				w.indirect++
			} else if p.isLeaf() {
				w.indirect--
			}
		})
	}
}

// declare adds the leaves. The whole becomes the private copy, or else gives its place to the first leaf.
func (fl *flattener) declare(id ir.GlobalID, w *whole, leaves []Leaf) []Leaf {
	m, source := fl.m, fl.m.GlobalName(id)
	for i, p := range w.leaves {
		if i == 0 && w.indirect == 0 {
			p.id, m.Globals[id] = id, p.leaf
		} else {
			p.id = m.AddGlobal(p.leaf)
		}
		leaves = append(leaves, Leaf{p.id, source, p.path})
	}
	if w.indirect > 0 {
		m.Globals[id] = ir.Global{Name: source, Type: w.Type, Read: true, Written: true, Pos: w.Pos}
		m.Globals[id].Precision = w.Precision
		if m.Types.IsBlock(w.Type) {
			m.Types.Struct(m.Types.Innermost(w.Type)).Block = false
		}
	}
	return leaves
}

func (fl *flattener) addCopies(id ir.GlobalID, w *whole) {
	var copyPart func(b *ir.Builder, p *part, private ir.ExprID, vertex int)
	copyPart = func(b *ir.Builder, p *part, private ir.ExprID, vertex int) {
		for i := range p.parts {
			copyPart(b, &p.parts[i], b.Part(b.Copy(private), i), vertex)
		}
		if !p.isLeaf() {
			return
		}
		sides := []ir.ExprID{private, b.Global(p.id)}
		if w.arrayed {
			sides[1] = b.Part(sides[1], vertex)
		}
		if w.Space == ir.Output {
			slices.Reverse(sides)
		}
		b.Store(sides[0], sides[1])
	}
	copyAll := func(b *ir.Builder) {
		if !w.arrayed {
			copyPart(b, &w.root, b.Global(id), 0)
			return
		}
		for vertex := range fl.m.Types.Len(w.Type) {
			copyPart(b, &w.root, b.Part(b.Global(id), vertex), vertex)
		}
	}
	if w.Space == ir.Input {
		AtEntry(fl.m, copyAll)
	} else {
		BeforeOutput(fl.m, copyAll)
	}
}

// Interpolates reports whether an expression evaluates an input at a place of its own choice.
func Interpolates(f *ir.Func, id ir.ExprID) bool {
	e := &f.Exprs[id]
	return e.Kind == ir.Intrinsic && e.Op() >= intrinsic.InterpolateAtCentroid && e.Op() <= intrinsic.InterpolateAtOffset
}

// InterpolateWholeVectors turns interpolateAtCentroid(v.yx) into interpolateAtCentroid(v).yx.
func InterpolateWholeVectors(m *ir.Module) {
	picksLanes := func(f *ir.Func, id ir.ExprID) bool { return f.Exprs[id].IsAccess() && f.Type(f.Arg(id, 0)).IsVector() }
	var moveInside func(f *ir.Func, call ir.ExprID) ir.ExprID
	moveInside = func(f *ir.Func, call ir.ExprID) ir.ExprID {
		access := f.Arg(call, 0)
		if !picksLanes(f, access) {
			return call
		}
		f.SetArg(call, 0, f.Arg(access, 0))
		f.Exprs[call].Type = f.Type(f.Arg(call, 0))
		f.SetArg(access, 0, moveInside(f, call))
		f.Exprs[access].Flags &^= ir.Place
		return access
	}
	Rewrite(m, Interpolates, func(b *ir.Builder, id ir.ExprID) ir.ExprID { return moveInside(b.F, id) })
}
