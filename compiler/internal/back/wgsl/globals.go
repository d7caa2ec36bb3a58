package wgsl

import (
	"slices"
	"strconv"

	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// maxOverrideID is the largest @id.
const maxOverrideID = 65535

func (e *emitter) globals() {
	bound, overrides := map[[2]int]string{}, map[types.Number]string{}
	for id := ir.GlobalID(1); int(id) < len(e.M.Globals); id++ {
		g, name := &e.M.Globals[id], e.Names.Global(id)
		e.Pos = g.Pos
		if r, ok := e.resources[id]; ok {
			if !e.entry.used[id] {
				continue // an automatic layout has no place for it
			}
			if other, taken := bound[[2]int{r.group, r.binding}]; taken {
				e.Refuse("two resources at one binding, as '"+other+"' and '"+r.name+"' would be", "")
			}
			bound[[2]int{r.group, r.binding}] = r.name
			e.resource(id, r)
			continue
		}
		e.checkLength(g.Type)
		switch {
		case g.Space == ir.Specialization && overrides[g.ConstantID] != "":
			e.Line("override ", name, " = ", e.Type(g.Type), "(", overrides[g.ConstantID], ");") // an @id names only one
			continue
		case g.Space == ir.Specialization:
			overrides[g.ConstantID] = name
			e.override(g, name)
		case g.Space == ir.Constant && e.isInlined(g):
			continue
		case g.Space == ir.Constant && e.M.Init.Exprs[g.Init].Kind == ir.Const:
			e.Write("const ")
		case g.Space == ir.Constant:
			e.Write("override ")
		case g.Space == ir.Shared:
			e.Write("var<workgroup> ")
		case g.Space == ir.Input && !e.entry.isCopied(id):
			continue
		default:
			e.Write("var<private> ")
		}
		e.Write(name, ": ", e.storageType(id))
		if g.Init != 0 && g.Space != ir.Shared && e.isFinite(g) { // shared memory always starts as zero
			e.Write(" = ")
			e.Initializer(g.Init)
		}
		e.Line(";")
	}
}

func (e *emitter) override(g *ir.Global, name string) {
	if g.ConstantID.Int() > maxOverrideID || !e.isFinite(g) {
		e.Refuse("an override with an id above 65535, or with a default that is not finite", "")
	}
	e.Write("@id(", strconv.Itoa(g.ConstantID.Int()), ") override ")
	e.slots = append(e.slots, target.Slot{Name: g.Name, Spelling: name, Kind: "id", Index: g.ConstantID.Int()})
}

// isFinite reports whether a global's initial value has no infinity or NaN, which WGSL allows only at run time.
func (e *emitter) isFinite(g *ir.Global) bool {
	v, ok := e.M.Constant(e.M.Init, g.Init)
	return !ok || e.allFinite(v.Type, v.Lanes)
}

func (e *emitter) allFinite(t types.ID, lanes []uint64) bool {
	if t.IsNumeric() {
		return !slices.ContainsFunc(lanes, func(lane uint64) bool { return !text.IsFinite(t.Scalar(), lane) })
	}
	for i := range e.M.Types.Len(t) {
		part := e.M.Types.Part(t, i)
		n := e.M.Types.Lanes(part)
		if !e.allFinite(part, lanes[:n]) {
			return false
		}
		lanes = lanes[n:]
	}
	return true
}

// isInlined reports whether a named constant cannot be declared, so that each use spells its value. An override must be a scalar.
func (e *emitter) isInlined(g *ir.Global) bool {
	return g.Space == ir.Constant && (!e.isFinite(g) || !g.Type.IsScalar() && e.M.Init.Exprs[g.Init].Kind != ir.Const)
}

func (e *emitter) storageType(id ir.GlobalID) string {
	if e.atomics.globals[id] {
		return e.atomicName(e.M.Globals[id].Type)
	}
	return e.Type(e.M.Globals[id].Type)
}

func (e *emitter) resource(id ir.GlobalID, r resource) {
	g, name := &e.M.Globals[id], e.Names.Global(id)
	e.slots = append(e.slots, target.Slot{Name: r.name, Role: r.role, Spelling: name, Kind: "binding", Set: r.group, Index: r.binding})
	e.Write("@group(", strconv.Itoa(r.group), ") @binding(", strconv.Itoa(r.binding), ") var")
	inVertex := e.M.Entry.Stage == stage.Vertex
	if inVertex && g.Elsewhere&ir.Stored != 0 {
		e.Refuse("a buffer or an image that the vertex shader uses and another stage writes", "")
	}
	switch {
	case g.Type.IsImage() && g.Type.Image().Class == types.StorageImage:
		access := e.imageAccess(id)
		if inVertex && access != "read" {
			e.Refuse("writing an image in a vertex shader", "")
		}
		e.Line(" ", name, ": texture_storage_", e.dimensions(g.Type.Image()), "<", e.texelFormat(g.Format), ", ", access, ">;")
		return
	case g.Type.IsOpaque():
	case g.Space != ir.Storage:
		e.Write("<uniform>")
	case inVertex && (g.Written || e.atomics.globals[id]):
		e.Refuse("writing a buffer in a vertex shader", "")
	case !e.atomics.globals[id] && (e.M.MemoryFlags(g).Has(types.ReadOnly) || stage.Graphics.Has(e.M.Entry.Stage) && !g.Written):
		// A vertex shader can only read, and a fragment shader that shares its buffer must say the same.
		e.Write("<storage, read>")
	default:
		e.Write("<storage, read_write>")
	}
	e.Line(" ", name, ": ", e.storageType(id), ";")
}

// imageAccess returns the access that a storage image is declared with, or else the least that the code needs,
// since WebGPU can both read and write only a few formats.
func (e *emitter) imageAccess(id ir.GlobalID) string {
	flags := e.M.Globals[id].Flags
	reads, writes := e.imageUses[imageUse{id, intrinsic.ImageLoad}], e.imageUses[imageUse{id, intrinsic.ImageStore}]
	switch {
	case flags.Has(types.WriteOnly) || writes && !reads:
		return "write"
	case writes:
		return "read_write"
	}
	return "read"
}
