package hlsl

import (
	"slices"
	"strconv"
	"strings"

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
	taken      []register
}

// A register is a range of slots of one class: b, t, s or u.
type register struct {
	class               string
	space, first, count int
}

const unbounded = 1 << 30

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
		if earlier, isUsed := e.comparisons[sampler]; sampler != 0 && isUsed && earlier != compares {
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
func (e *emitter) resourceType(id ir.GlobalID) (name, class string) {
	g := &e.M.Globals[id]
	switch t := e.M.Types.Innermost(g.Type); {
	case g.Space == ir.Storage && lower.MemoryFlags(e.M, g).Has(types.ReadOnly):
		return "ByteAddressBuffer", "t"
	case g.Space == ir.Storage:
		return e.writablePrefix() + "ByteAddressBuffer", "u"
	case t.IsStruct():
		return "ConstantBuffer<" + e.Type(t) + ">", "b"
	case t.Kind() == types.KindSampler:
		if compares, isUsed := e.comparisons[id]; isUsed && compares {
			t = types.ShadowSampler
		} else if isUsed {
			t = types.Sampler
		}
		return e.Type(t), "s"
	case t.IsImage() && t.Image().Class == types.StorageImage:
		return e.imageName(t.Image(), g.Format), "u"
	default:
		return e.Type(t), "t"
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

func (e *emitter) isFree(r register) bool {
	return !slices.ContainsFunc(e.taken, func(other register) bool {
		return other.class == r.class && other.space == r.space && other.first < r.first+r.count && r.first < other.first+other.count
	})
}

// slotCount returns how many registers of a class Direct3D 11 has.
func slotCount(class string) int {
	return [...]int{14, 128, 16, 64}[strings.Index("btsu", class)]
}

// wanted returns the register that follows from a resource's binding.
func (e *emitter) wanted(g *ir.Global, class string) register {
	r := register{class, g.Set.Int(), g.Binding.Int(), e.M.Types.Elements(g.Type)}
	if e.Options.Version < 51 {
		r.space, r.first = 0, g.FlatBinding.Int()
	}
	if r.count == 0 {
		r.count = unbounded
	}
	return r
}

// claim takes a register if it exists and is free.
func (e *emitter) claim(r register) bool {
	ok := e.isFree(r) && (e.Options.Version >= 51 || r.first+r.count <= slotCount(r.class))
	if ok {
		e.taken = append(e.taken, r)
	}
	return ok
}

// claimInstead finds a register for a resource whose own is taken or out of range.
func (e *emitter) claimInstead(r register) register {
	const spacesPerSet = 1000
	if e.Options.Version >= 51 {
		for r.space, r.first = spacesPerSet*(r.space+1)+r.first, 0; !e.claim(r); {
			r.space++
		}
		return r
	}
	for r.first = 0; !e.claim(r); r.first++ {
		if r.first+r.count > slotCount(r.class) {
			e.needs(51, "so many resources of one kind")
			break
		}
	}
	return r
}

// claimHighest finds a register for a constant buffer that has no binding, counting down from one near the last.
func (e *emitter) claimHighest(first int) register {
	r := register{class: "b", first: first, count: 1}
	for ; r.first >= 0; r.first-- {
		if e.claim(r) {
			return r
		}
	}
	r.first = first
	return e.claimInstead(r)
}

// The registers of the constant buffers that GLSL gives no binding.
const (
	pushConstantRegister = 13
	parameterRegister    = 12
)

// assignRegisters gives single resources their own registers first, then arrays theirs, and then finds room for the rest.
func (e *emitter) assignRegisters(ids []ir.GlobalID) []register {
	if e.Options.Version < 51 && e.renderTargets() > 0 {
		// Direct3D 11 numbers render targets and unordered views together.
		e.taken = append(e.taken, register{class: "u", count: e.renderTargets()})
	}
	registers, isDone := make([]register, len(ids)), make([]bool, len(ids))
	for round := range 3 {
		for i, id := range ids {
			g := &e.M.Globals[id]
			if e.Pos = g.Pos; round == 0 {
				_, class := e.resourceType(id)
				registers[i] = e.wanted(g, class)
			}
			switch r := &registers[i]; {
			case isDone[i]:
			case g.Space == ir.PushConstant && round == 2:
				*r = e.claimHighest(pushConstantRegister)
			case round == 2:
				*r = e.claimInstead(*r)
			case g.Space != ir.PushConstant && (r.count > 1) == (round == 1):
				isDone[i] = e.claim(*r)
			}
		}
	}
	return registers
}

// bind reports a register in reflection, and returns the clause that asks for it.
func (e *emitter) bind(r register, name, role, spelling string) string {
	e.slots = append(e.slots, target.Slot{Name: name, Role: role, Spelling: spelling, Kind: r.class, Set: r.space, Index: r.first})
	clause := " : register(" + r.class + strconv.Itoa(r.first)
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
	for i, r := range e.assignRegisters(ids) {
		id := ids[i]
		g := &m.Globals[id]
		name, role := m.InterfaceName(g), ""
		if e.Pos = g.Pos; owners[id] != 0 {
			name, role = m.Globals[owners[id]].Name, "sampler"
		}
		if g.Space == ir.PushConstant {
			role = "pushConstants"
		}
		if e.memberNames[id] != nil {
			e.constantBuffer(id, e.bind(r, name, role, e.Names.Struct(g.Type)), layouts.Block(g.Type))
			continue
		}
		if r.count == unbounded {
			e.needs(51, "arrays of resources that have no size")
		} else if r.class == "b" {
			e.needs(51, "arrays of uniform blocks")
		}
		const coherent = types.Coherent | types.Volatile | types.DeviceCoherent | types.QueueFamilyCoherent
		if r.class == "u" && lower.MemoryFlags(e.M, g).Has(coherent) && e.writablePrefix() == "RW" {
			e.Write("globallycoherent ")
		}
		typeName, _ := e.resourceType(id)
		e.Line(typeName, " ", e.Names.Global(id), e.Dimensions(g.Type), e.bind(r, name, role, e.Names.Global(id)), ";")
	}
	e.parameterBuffer()
	e.Gap()
}
