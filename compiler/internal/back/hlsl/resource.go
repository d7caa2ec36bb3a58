package hlsl

import (
	"slices"
	"strconv"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/layout"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

type resourceState struct {
	samplers    []ir.GlobalID // by the GlobalID of a texture: the sampler that was combined with it
	comparisons map[ir.GlobalID]bool
	packings    map[types.ID][]packedMember // of the structs in constant buffers
	constructed map[types.ID]bool
	// memberNames are by GlobalID: the global names that a constant buffer's members have.
	memberNames [][]string
	// nonUniform says that some index into resources may differ between invocations.
	nonUniform bool
	// aliases counts the declarations that have a register so far.
	aliases map[ir.RegisterUser]int
}

type register struct {
	class        ir.RegisterClass
	space, first int
}

func isResource(g *ir.Global) bool {
	return g.Space == ir.Uniform && g.Builtin == 0 || g.Space == ir.Storage || g.Space == ir.PushConstant
}

func (e *emitter) eachExpr(visit func(f *ir.Func, id ir.ExprID)) {
	for _, f := range e.M.Funcs[1:] {
		for id := range f.Exprs {
			visit(f, ir.ExprID(id))
		}
	}
}

func isMismatchedSampler(f *ir.Func, id ir.ExprID) bool {
	return f.Exprs[id].IsOp(intrinsic.CombineSampler) && f.Type(id).Image().Shadow != (f.Type(f.Arg(id, 1)) == types.ShadowSampler)
}

// specializeHandles removes the parameters whose HLSL type only a global can tell: storage
// images, which need their format, and samplers that compare depth without saying so.
func (e *emitter) specializeHandles() {
	isMismatched := false
	e.eachExpr(func(f *ir.Func, id ir.ExprID) { isMismatched = isMismatched || isMismatchedSampler(f, id) })
	lower.SpecializeHandles(e.M, e.Diags, func(t types.ID) bool {
		return t.IsImage() && t.Image().Class == types.StorageImage ||
			isMismatched && (t.Kind() == types.KindSampler || t.IsImage() && t.Image().Class == types.Combined)
	})
}

// findComparisonSamplers notes whether each global sampler that is used compares depth.
func (e *emitter) findComparisonSamplers() {
	e.comparisons = map[ir.GlobalID]bool{}
	e.eachExpr(func(f *ir.Func, id ir.ExprID) {
		if !f.Exprs[id].IsOp(intrinsic.CombineSampler) {
			return
		}
		sampler, compares := f.RootGlobal(f.Arg(id, 1)), f.Type(id).Image().Shadow
		earlier, isUsed := e.comparisons[sampler]
		if sampler != 0 && (isUsed && earlier != compares || !compares && e.M.Globals[sampler].Elsewhere&ir.Compared != 0) {
			e.Pos = f.Exprs[id].Pos
			e.Refuse("a sampler that is used both with and without a depth comparison", "")
		}
		e.comparisons[sampler] = compares
	})
}

// stripNonUniform removes the marks of values that differ between invocations. HLSL marks
// only indices, and if the module has any mark then resourceIndex marks them all.
func (e *emitter) stripNonUniform() {
	m := e.M
	e.nonUniform = slices.ContainsFunc(m.Globals, func(g ir.Global) bool { return g.Flags.Has(types.NonUniform) })
	for _, f := range m.Funcs[1:] {
		e.nonUniform = e.nonUniform || slices.ContainsFunc(f.Locals, func(l ir.Local) bool { return l.Flags.Has(types.NonUniform) })
	}
	lower.Rewrite(m, func(f *ir.Func, id ir.ExprID) bool { return f.Exprs[id].IsOp(intrinsic.NonUniform) },
		func(b *ir.Builder, id ir.ExprID) ir.ExprID {
			e.nonUniform = true
			return b.F.Arg(id, 0)
		})
}

func (e *emitter) isVariableResourceIndex(id ir.ExprID) bool {
	f := e.F
	x := &f.Exprs[id]
	if x.Kind != ir.Index || !x.Type.IsOpaque() && (!e.M.Types.IsBlock(x.Type) || !isResource(&e.M.Globals[f.RootGlobal(id)])) {
		return false
	}
	_, isConstant := e.M.Constant(f, f.Arg(id, 1))
	return !isConstant
}

// resourceIndex indexes an array of resources by a variable. Shader model 5.0 can do so only by unrolling loops.
func (e *emitter) resourceIndex(array, index ir.ExprID) {
	if e.Options.Version < 51 && !e.isKnownUnrolled(index) {
		e.needs(51, "indexing resources by a variable")
	}
	if e.nonUniform && e.Options.Version >= 51 {
		e.FormatWith("$p0[NonUniformResourceIndex($1)]", types.Void, array, index)
	} else {
		e.FormatWith("$p0[$1]", types.Void, array, index)
	}
}

// resourceType returns the type of a resource, or of each in an array, and its class of register.
func (e *emitter) resourceType(id ir.GlobalID) (name string, class ir.RegisterClass) {
	g := &e.M.Globals[id]
	switch t := e.M.Types.Innermost(g.Type); {
	case e.M.IsReadOnlyBuffer(g):
		return "ByteAddressBuffer", ir.TextureRegister
	case g.Space == ir.Storage:
		return e.writablePrefix() + "ByteAddressBuffer", ir.UnorderedRegister
	case t.IsStruct():
		return "ConstantBuffer<" + e.Type(t) + ">", ir.ConstantRegister
	case t.Kind() == types.KindSampler:
		if compares, isUsed := e.comparisons[id]; isUsed && compares {
			t = types.ShadowSampler
		} else if isUsed {
			t = types.Sampler
		}
		return e.Type(t), ir.SamplerRegister
	case t.IsImage() && t.Image().Class == types.StorageImage:
		return e.imageName(t.Image(), g.Format), ir.UnorderedRegister
	default:
		return e.Type(t), ir.TextureRegister
	}
}

// handleType returns the type of an expression that names a resource.
func (e *emitter) handleType(resource ir.ExprID) string {
	if global := e.F.RootGlobal(resource); global != 0 {
		name, _ := e.resourceType(global)
		return name
	}
	return e.Type(e.F.Type(resource))
}

func (e *emitter) nameResources() {
	m := e.M
	e.memberNames = make([][]string, len(m.Globals))
	for id := ir.GlobalID(1); int(id) < len(m.Globals); id++ {
		g := &m.Globals[id]
		if !lower.IsUniformBlock(m, g) || g.Type.IsArray() {
			continue
		}
		for i := range m.Types.Len(g.Type) {
			name := e.Names.Member(g.Type, i)
			if !e.Names.IsOpen(id) {
				name = e.Names.Unique(e.Names.Global(id) + "_" + name)
			}
			e.memberNames[id] = append(e.memberNames[id], name)
		}
	}
}

// register returns the register of a resource: that of its binding, unless package link moved it.
func (e *emitter) register(g *ir.Global, class ir.RegisterClass) register {
	user := ir.RegisterUser{Class: class, Set: g.Set.Int(), Binding: g.Binding.Int()}
	r, flat := register{class, user.Set, user.Binding}, e.Options.Version < 51
	if class >= ir.PushRegister {
		user, r = ir.RegisterUser{Class: class}, register{class, 0, class.Preferred()}
	} else if flat {
		r.space, r.first = 0, g.FlatBinding.Int()
	}
	alias := e.aliases[user]
	e.aliases[user]++
	for _, move := range e.M.Entry.Moves {
		offset := user.Binding - move.Binding
		if move.Flat == flat && move.Class == class && move.Set == user.Set && move.Alias == alias && offset >= 0 && offset < move.Span {
			if move.NoRoom && e.M.Types.Elements(g.Type) != 0 {
				e.needs(51, "so many resources of one kind")
			}
			return register{class, move.Space, move.First + offset}
		}
	}
	return r
}

// bind reports a register in reflection, and returns the clause that asks for it.
func (e *emitter) bind(r register, name, role, spelling string) string {
	e.slots = append(e.slots, target.Slot{Name: name, Role: role, Spelling: spelling, Kind: r.class.Letter(), Set: r.space, Index: r.first})
	clause := " : register(" + r.class.Letter() + strconv.Itoa(r.first)
	if e.Options.Version >= 51 {
		clause += ", space" + strconv.Itoa(r.space)
	}
	return clause + ")"
}

func (e *emitter) resources() {
	m, layouts := e.M, layout.New(&e.M.Types)
	var ids []ir.GlobalID
	owners := map[ir.GlobalID]ir.GlobalID{} // of the samplers that were split off
	for id := ir.GlobalID(1); int(id) < len(m.Globals); id++ {
		if !isResource(&m.Globals[id]) || owners[id] != 0 {
			continue
		}
		if ids = append(ids, id); int(id) < len(e.samplers) && e.samplers[id] != 0 {
			ids, owners[e.samplers[id]] = append(ids, e.samplers[id]), id
		}
	}
	e.aliases = map[ir.RegisterUser]int{}
	for _, id := range ids {
		g := &m.Globals[id]
		name, role := m.InterfaceName(g), ""
		if e.Pos = g.Pos; owners[id] != 0 {
			name, role = m.Globals[owners[id]].Name, "sampler"
		}
		typeName, class := e.resourceType(id)
		if g.Space == ir.PushConstant {
			role, class = "pushConstants", ir.PushRegister
		}
		r := e.register(g, class)
		if e.memberNames[id] != nil {
			e.constantBuffer(id, e.bind(r, name, role, e.Names.Struct(g.Type)), layouts.Block(g.Type))
			continue
		}
		if m.Types.Elements(g.Type) == 0 {
			e.needs(51, "arrays of resources that have no size")
		} else if r.class == ir.ConstantRegister {
			e.needs(51, "arrays of uniform blocks")
		}
		const coherent = types.Coherent | types.Volatile | types.DeviceCoherent | types.QueueFamilyCoherent
		if r.class == ir.UnorderedRegister && e.M.MemoryFlags(g).Has(coherent) && e.writablePrefix() == "RW" {
			e.Write("globallycoherent ")
		}
		e.Line(typeName, " ", e.Names.Global(id), e.Dimensions(g.Type), e.bind(r, name, role, e.Names.Global(id)), ";")
	}
	e.parameterBuffer()
	e.Gap()
}
