package glsl

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

func (e *emitter) lower() {
	m := e.M
	if e.env.Vulkan {
		lower.SplitHandleStructs(m, e.Diags)
		lower.GatherUniforms(m, e.Diags)
		// glslang writes invalid SPIR-V to compare bools that lie in a buffer with others.
		lower.AggregateEquality(m, func(f *ir.Func, id ir.ExprID) bool { return m.Types.Contains(f.Type(f.Arg(id, 0)), types.ID.IsBool) })
	} else {
		e.lowerOpenGLResources()
	}
	if e.env.ES {
		lower.Images1D(m)
		lower.InterpolateWholeVectors(m)
	}
	lower.ClipSpace(m, e.Options, e.Diags)
	e.replaceBuiltins()
	e.lowerInterface()

	if !e.since(120, 300) {
		lower.ArrayCopies(m, e.Diags)
	} else if e.env.ES && len(m.Types.Arrays) > 0 { // WebGL forbids these
		lower.Ternaries(m, func(f *ir.Func, id ir.ExprID) bool { return m.Types.Contains(f.Type(id), types.ID.IsArray) })
	}
	lower.Constructors(m, func(f *ir.Func, id ir.ExprID) bool {
		t, from := f.Type(id), f.Type(f.Arg(id, 0))
		// Mesa runs the diagonal of a wide matrix into its later columns.
		return from.IsMatrix() && !e.since(120, 100) || t.Columns() > t.Rows() && len(f.Args(id)) == 1 && from.IsScalar()
	})
	lower.CompoundAssignments(m, func(f *ir.Func, id ir.ExprID) bool {
		x := &f.Exprs[id]
		return x.Type.IsBool() || x.Op() == intrinsic.Rem && x.Type.IsSigned() || isComponentProduct(f, id)
	})
	if e.isLegacy() {
		lower.SwitchToIf(m)
	} else if !e.env.Vulkan && slices.ContainsFunc(m.Funcs[1:], continuesFromNestedSwitch) {
		lower.SwitchContinues(m)
	}
	lower.LoopHeaders(m, lower.Headers{Comma: true, NoDoWhile: e.env.ES && e.isLegacy()})
}

// continuesFromNestedSwitch reports whether f has a continue inside two switches, which Mesa takes to leave only the inner one.
func continuesFromNestedSwitch(f *ir.Func) bool {
	var search func(block ir.Block, switches int) bool
	search = func(block ir.Block, switches int) bool {
		return slices.ContainsFunc(f.List(block), func(id ir.StmtID) bool {
			s, inner := &f.Stmts[id], switches
			if s.Kind == ir.Switch {
				inner++
			} else if s.IsLoop() {
				inner = 0
			}
			return s.Kind == ir.Continue && switches > 1 || search(s.Body, inner) || search(s.Tail, inner)
		})
	}
	return search(f.Body, 0)
}

func isComponentProduct(f *ir.Func, id ir.ExprID) bool {
	return f.Exprs[id].Op() == intrinsic.Mul && f.Type(f.Arg(id, 0)).IsMatrix() && f.Type(f.Arg(id, 1)).IsMatrix()
}

func (e *emitter) setOrigin(id ir.GlobalID, o origin) {
	if e.origins == nil {
		e.origins = make(map[ir.GlobalID]origin)
	}
	if _, known := e.origins[id]; !known {
		e.origins[id] = o
	}
}

// rename gives a global, or its block, the name by which the host or another stage finds it.
func (e *emitter) rename(id ir.GlobalID, name string) {
	g := &e.M.Globals[id]
	e.setOrigin(id, origin{name: e.M.InterfaceName(g)})
	if !e.M.Types.IsBlock(g.Type) {
		g.Name = name
		return
	}
	block := e.M.Types.Struct(e.M.Types.Innermost(g.Type))
	if g.Name == "" && !e.isVarying(g) {
		// As global names, its members would clash with those of its namesake in another stage.
		g.Name = text.InstanceName(block.Name)
	}
	block.Name = name
}

func (e *emitter) lowerOpenGLResources() {
	m := e.M
	for _, pair := range lower.CombineSamplers(m, e.Diags) {
		e.setOrigin(pair.Global, origin{pair.Texture, pair.Sampler})
	}
	lower.SubpassInputs(m, types.Combined)
	for id := ir.GlobalID(1); int(id) < len(m.Globals); id++ {
		switch g := &m.Globals[id]; {
		case g.Space == ir.PushConstant && m.Entry.Stage != stage.Compute:
			// Each stage may declare a range of its own, but OpenGL wants blocks of one name to be alike.
			e.rename(id, m.InterfaceName(g)+"_"+m.Entry.Stage.Suffix())
		case g.LinkName != "" && (g.Space == ir.Uniform || g.Space == ir.Storage):
			e.rename(id, g.LinkName)
		}
		if g := &m.Globals[id]; !e.hasUniformBlocks() && g.Name != "" && lower.IsUniformBlock(m, g) {
			// The uniform takes the block's name, which stages agree on and by which OpenGL lists a block's members.
			block := m.Types.Struct(m.Types.Innermost(g.Type))
			g.Name, g.Space = block.Name, ir.Uniform
			block.Name, block.Block = block.Name+"_t", false
		}
	}
	if e.hasUniformBlocks() {
		lower.WordBuffers(m, func(id ir.GlobalID) bool {
			g := &m.Globals[id]
			return (lower.IsUniformBlock(m, g) || g.Space == ir.Storage) && e.packingOf(g) == types.NoPacking
		}, e.Diags)
	}
}

func (e *emitter) hasUniformBlocks() bool { return e.since(140, 300) }

// lowerInterface splits the inputs and outputs whose types the target does not allow
// there, and gives those that it matches by name the name that both stages use.
func (e *emitter) lowerInterface() {
	m := e.M
	for id := ir.GlobalID(1); int(id) < len(m.Globals) && e.env.ES && !e.isLegacy(); id++ {
		if e.isColor(&m.Globals[id]) && m.Globals[id].Builtin == 0 && e.isIndexedFreely(id) {
			e.writeAtEnd(id)
		}
	}
	for _, leaf := range lower.FlattenInterface(m, e.mustSplit) {
		e.setOrigin(leaf.Global, origin{name: leaf.Path})
	}
	for id := ir.GlobalID(1); int(id) < len(m.Globals) && !e.env.Vulkan; id++ {
		g := &m.Globals[id]
		if !e.isVarying(g) {
			continue
		}
		if g.LinkName != "" && (!e.printsLocation(g) || m.Types.IsBlock(g.Type)) {
			e.rename(id, g.LinkName)
		}
		if g.Name == "" && !m.Entry.OpenGL && e.printsLocation(g) { // by location, Mesa matches no block that has a name with one that has none
			g.Name = text.InstanceName(m.InterfaceName(g))
		}
	}
}

func (e *emitter) mustSplit(g *ir.Global, t types.ID) bool {
	table := &e.M.Types
	inner := table.Innermost(t)
	switch {
	case t.IsMatrix():
		return false
	case e.isAttribute(g):
		return !e.since(150, 0) || inner.IsStruct()
	case e.isColor(g):
		return e.isLegacy() || inner.IsStruct()
	case table.IsBlock(t) && !e.since(150, 310), inner.IsStruct() && !e.since(150, 300):
		return true
	case !e.env.ES || table.IsBlock(t) || e.M.Entry.Stage == stage.TessControl:
		return false
	}
	// ESSL allows one level of array or struct.
	for i := range table.Len(t) {
		if table.Part(t, i).InTable() {
			return true
		}
	}
	return false
}

// isIndexedFreely reports whether code gives a global an index that is not constant.
func (e *emitter) isIndexedFreely(global ir.GlobalID) bool {
	return e.hasIndex(global, func(f *ir.Func, index ir.ExprID) bool { return !e.isConstant(f, index) })
}

// hasIndex reports whether match holds for any index that code gives a global.
func (e *emitter) hasIndex(global ir.GlobalID, match lower.Where) bool {
	for _, f := range e.M.Funcs[1:] {
		for id := range ir.ExprID(len(f.Exprs)) {
			if f.Exprs[id].Kind != ir.Index {
				continue
			}
			if base := &f.Exprs[f.Arg(id, 0)]; base.Kind == ir.GlobalRef && base.Global() == global && match(f, f.Arg(id, 1)) {
				return true
			}
		}
	}
	return false
}

// writeAtEnd makes code use a private variable in place of an output, which gets its value at the end.
func (e *emitter) writeAtEnd(id ir.GlobalID) {
	g := e.M.Globals[id]
	output := e.M.AddGlobal(g)
	e.M.Globals[id] = ir.Global{Name: g.Name + "_value", Type: g.Type, Qualifiers: types.Qualifiers{Precision: g.Precision}, Pos: g.Pos}
	lower.BeforeOutput(e.M, func(b *ir.Builder) { b.Store(b.Global(output), b.Global(id)) })
}

// isConstant reports whether an expression is a literal or the name of a constant.
func (e *emitter) isConstant(f *ir.Func, id ir.ExprID) bool {
	if _, ok := e.M.Constant(f, id); ok {
		return true
	}
	return f.Exprs[id].Kind == ir.Load && e.M.Globals[f.RootGlobal(id)].Space == ir.Specialization
}

func (e *emitter) isAttribute(g *ir.Global) bool {
	return g.Space == ir.Input && e.env.Stage == stage.Vertex
}

func (e *emitter) isColor(g *ir.Global) bool {
	return g.Space == ir.Output && e.env.Stage == stage.Fragment
}

func (e *emitter) isVarying(g *ir.Global) bool {
	return (g.Space == ir.Input || g.Space == ir.Output) && !e.isAttribute(g) && !e.isColor(g)
}
