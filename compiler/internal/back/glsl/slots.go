package glsl

import (
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// slotLayout adds the layouts that say where a global is bound, and records its slot.
func (e *emitter) slotLayout(id ir.GlobalID, l layoutList) layoutList {
	m, g := e.M, &e.M.Globals[id]
	switch inner := m.Types.Innermost(g.Type); g.Space {
	case ir.Input, ir.Output:
		return e.locationLayout(id, l)
	case ir.RayPayload, ir.IncomingRayPayload, ir.CallableData, ir.IncomingCallableData:
		return l.number("location", g.Location)
	case ir.ShaderRecord:
		return l.word("shaderRecordEXT")
	case ir.PushConstant:
		if e.env.Vulkan {
			return l.word("push_constant")
		}
		e.addSlot(id, "binding", 0, 0)
	case ir.Uniform, ir.Storage:
		var location types.Number
		if !e.env.Vulkan && !g.Flags.Has(types.AssignedLocation) && e.since(430, 310) {
			location = g.Location
		}
		if l = l.number("location", location); !m.Types.IsBlock(inner) && !inner.IsOpaque() || inner.Kind() == types.KindSubroutine {
			e.addSlot(id, "location", 0, location)
			return l
		}
		return e.bindingLayout(id, l)
	}
	return l
}

func (e *emitter) bindingLayout(id ir.GlobalID, l layoutList) layoutList {
	g := &e.M.Globals[id]
	inner := e.M.Types.Innermost(g.Type)
	isImage := inner.IsImage() && inner.Image().Class == types.StorageImage
	binding, set := g.FlatBinding, 0
	switch {
	case e.env.Vulkan:
		binding, set = g.Binding, g.Set.Int()
		if inner.IsImage() && inner.Image().Class == types.Subpass && !g.Attachment.IsSet() {
			e.requireExtension("a subpass input without input_attachment_index", intrinsic.EXT_optional_input_attachment_index)
		}
		l = l.number("input_attachment_index", g.Attachment).number("set", types.Num(set))
	case inner == types.AtomicCounter, e.env.ES && (isImage || g.Space == ir.Storage):
		// The host has no call that would bind these.
	case g.Flags.Has(types.AssignedBinding) || !e.since(420, 310):
		binding = 0
	case inner.IsImage() && !e.M.Entry.OpenGL && binding.Int()+e.M.Types.Elements(g.Type) > intrinsic.Limit("gl_MaxCombinedTextureImageUnits"):
		binding = 0 // Vulkan's numbers may pass the units that OpenGL promises
	}
	e.addSlot(id, "binding", set, binding)
	if l = l.number("binding", binding); inner == types.AtomicCounter {
		l = l.number("offset", g.Offset)
	}
	if isImage {
		e.requireFormat(id)
		l = l.wordIf(g.Format != types.NoFormat, g.Format.String())
	}
	return l
}

// printsLocation reports whether an input or output has its location written. For OpenGL, that is
// where the author wrote one and the version allows it; the host and other stages otherwise go by name.
func (e *emitter) printsLocation(g *ir.Global) bool {
	switch {
	case e.env.Vulkan:
		return true
	case e.isLegacy():
		return false
	case e.env.ES && e.isColor(g) && e.colorOutputs() > 1:
		return true // ESSL has no other way to tell them apart
	case g.Flags.Has(types.AssignedLocation):
		return false
	case e.M.Types.IsBlock(g.Type):
		return e.since(440, 310)
	}
	return !e.isVarying(g) || e.since(410, 310)
}

func (e *emitter) colorOutputs() (n int) {
	for id := range e.M.Globals {
		if g := &e.M.Globals[id]; e.isColor(g) && g.Builtin == 0 {
			n++
		}
	}
	return n
}

func (e *emitter) locationLayout(id ir.GlobalID, l layoutList) layoutList {
	g := &e.M.Globals[id]
	if !e.printsLocation(g) {
		e.addSlot(id, "location", 0, 0)
		return e.capture(l, &g.Qualifiers)
	}
	e.require("locations", 330, 300, intrinsic.ARB_explicit_attrib_location)
	if (e.env.ES || e.env.Vulkan) && e.isAttribute(g) && slices.ContainsFunc(e.M.Globals[:id], func(other ir.Global) bool {
		return e.isAttribute(&other) && other.Location == g.Location && other.Component.Int() == g.Component.Int()
	}) {
		e.requireGate("vertex inputs that share a location", &intrinsic.Gate{Desktop: 330, Flags: intrinsic.OpenGLOnly})
	}
	e.addSlot(id, "location", 0, g.Location)
	if l = e.location(l, &g.Qualifiers); g.Index.Int() > 0 {
		e.require("dual-source blending", 330, 0, intrinsic.EXT_blend_func_extended)
		l = l.number("index", g.Index)
	}
	return e.capture(l, &g.Qualifiers)
}

func (e *emitter) location(l layoutList, q *types.Qualifiers) layoutList {
	if l = l.number("location", q.Location); q.Component.IsSet() && (q.Component.Int() > 0 || e.since(440, 0)) {
		e.require("the component layout", 440, 0, intrinsic.ARB_enhanced_layouts)
		l = l.number("component", q.Component)
	}
	return l
}

func (e *emitter) addSlot(id ir.GlobalID, kind string, set int, index types.Number) {
	g := &e.M.Globals[id]
	slot := target.Slot{Name: e.M.InterfaceName(g), Spelling: e.Names.Global(id), Kind: kind, Set: set, Index: int(index) - 1}
	if o, ok := e.origins[id]; ok {
		slot.Name, slot.Role = o.name, o.role
	}
	if e.M.Types.IsBlock(g.Type) {
		slot.Spelling = e.Names.Struct(e.M.Types.Innermost(g.Type))
	}
	e.slots = append(e.slots, slot)
}

const (
	esFormats       = " rgba32f rgba16f rgba8 rgba8_snorm rgba32i rgba16i rgba8i rgba32ui rgba16ui rgba8ui"
	esAtomicFormats = " r32f r32i r32ui "
)

func (e *emitter) requireFormat(id ir.GlobalID) {
	g := &e.M.Globals[id]
	word := " " + g.Format.String() + " "
	switch {
	case g.Format == types.NoFormat && e.env.ES:
		e.require("an image without a format", 420, 0)
	case g.Format == types.NoFormat:
		if !g.Flags.Has(types.WriteOnly) {
			e.requireExtension("reading an image without a format", intrinsic.EXT_shader_image_load_formatted)
		}
	case !e.env.ES || strings.Contains(esAtomicFormats, word):
	case !strings.Contains(esFormats+" ", word):
		e.require("the image format "+g.Format.String(), 420, 0)
	case !e.memoryFlags(id).Has(types.ReadOnly | types.WriteOnly):
		e.require("reading and writing one image of format "+g.Format.String(), 420, 0)
	}
}

// memoryFlags returns the memory qualifiers of a global. ESSL wants most
// images to be readonly or writeonly, so there they say how the image is used.
func (e *emitter) memoryFlags(id ir.GlobalID) types.Flags {
	const oneWay = types.ReadOnly | types.WriteOnly
	g := &e.M.Globals[id]
	if !e.env.ES || g.Format == types.NoFormat || g.Flags.Has(oneWay) || strings.Contains(esAtomicFormats, " "+g.Format.String()+" ") {
		return g.Flags
	}
	promises := oneWay
	for _, f := range e.M.Funcs[1:] {
		f.WalkExprs(func(x ir.ExprID) {
			for i, arg := range f.Args(x) {
				switch use := &f.Exprs[x]; {
				case f.Exprs[arg].Kind != ir.Load || f.RootGlobal(arg) != id || use.IsOp(intrinsic.ImageSize):
				case use.IsOp(intrinsic.ImageLoad):
					promises &= types.ReadOnly
				case use.IsOp(intrinsic.ImageStore):
					promises &= types.WriteOnly
				case use.Kind == ir.Call:
					promises &= e.M.Funcs[use.Imm].Locals[i+1].Flags
				default:
					promises = 0
				}
			}
		})
	}
	return g.Flags | promises
}
