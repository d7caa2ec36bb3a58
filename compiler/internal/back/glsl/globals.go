package glsl

import (
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

func (e *emitter) declarations() {
	m := e.M
	// These come first because the lengths of arrays in structs may name them.
	isEarly := func(g *ir.Global) bool {
		return (g.Space == ir.Constant || g.Space == ir.Specialization) && m.Types.Innermost(g.Type).IsNumeric()
	}
	// A workgroup's size is made of macros for OpenGL, and gives constants for Vulkan.
	if e.env.Vulkan {
		e.stageLayouts()
	}
	e.eachGlobal(isEarly)
	if e.Gap(); !e.env.Vulkan {
		e.stageLayouts()
	}
	e.redeclareBuiltins()
	e.Gap()
	e.types()
	e.eachGlobal(func(g *ir.Global) bool { return !isEarly(g) && !m.IsBuiltin(g) })
}

func (e *emitter) types() {
	m := e.M
	referenced := e.referencedBlocks()
	for _, t := range referenced {
		e.Pos = m.Types.Struct(t).Pos
		e.Line("layout(buffer_reference) buffer ", e.Type(types.PointerTo(t)), ";")
	}
	e.EachStruct(func(t types.ID) {
		if s := m.Types.Struct(t); !s.Block && len(s.Members) > 0 && !strings.HasPrefix(e.Names.Struct(t), "gl_") {
			e.Gap()
			e.Locate(s.Pos)
			e.Write("struct ", e.Type(t))
			e.members(t, func(member *types.Member, _ int) { e.auxiliary(member.Flags & types.Precise) })
			e.Line(";")
			e.Gap()
		}
	})
	for _, t := range referenced {
		e.referencedBlock(t)
	}
	for id, f := range m.Funcs {
		if id > 0 && f.Declares != 0 {
			e.Prototype(ir.FuncID(id))
		}
	}
}

// members writes the braces of a struct or block. Qualify writes what comes before each member's precision.
func (e *emitter) members(t types.ID, qualify func(member *types.Member, i int)) {
	e.OpenBrace()
	members := e.M.Types.Struct(t).Members
	for i := range members {
		e.Locate(members[i].Pos)
		qualify(&members[i], i)
		e.declarator(members[i].Precision, members[i].Type, e.Names.Member(t, i))
		e.Line(";")
	}
	e.CloseBrace()
}

func (e *emitter) eachGlobal(chosen func(*ir.Global) bool) {
	last := ir.Space(0)
	for id := ir.GlobalID(1); int(id) < len(e.M.Globals); id++ {
		if g := &e.M.Globals[id]; chosen(g) {
			if g.Space != last {
				e.Gap()
			}
			last = g.Space
			e.global(id)
		}
	}
}

func (e *emitter) global(id ir.GlobalID) {
	g := &e.M.Globals[id]
	inner := e.M.Types.Innermost(g.Type)
	switch {
	case e.isColor(g) && e.isLegacy():
		e.addSlot(id, "location", 0, g.Location)
	case !e.env.Vulkan && (inner.Kind() == types.KindSampler || inner.IsImage() && inner.Image().Class == types.Texture):
		// Combined samplers have taken its place.
	case e.M.Types.IsBlock(g.Type):
		e.Gap()
		e.Locate(g.Pos)
		e.block(id)
		e.Gap()
	case g.Space == ir.Specialization:
		e.specialization(id)
	default:
		e.Locate(g.Pos)
		e.variable(id)
	}
}

func (e *emitter) specialization(id ir.GlobalID) {
	g, name := &e.M.Globals[id], e.Names.Global(id)
	e.Pos = g.Pos
	if axis := slices.Index(e.M.Entry.WorkgroupSpec[:], id); e.env.Vulkan && axis >= 0 {
		e.Names.Rename(id, "gl_WorkGroupSize."+ir.LanesOf(axis).String())
		e.addSlot(id, "constant_id", 0, g.ConstantID)
		return
	}
	if e.env.Vulkan {
		e.layout(layoutList{}.number("constant_id", g.ConstantID))
		e.addSlot(id, "constant_id", 0, g.ConstantID)
		e.variable(id)
		return
	}
	initial, _ := e.M.ConstantInt(e.F, g.Init)
	if slices.ContainsFunc(e.M.Globals[:id], func(other ir.Global) bool {
		value, _ := e.M.ConstantInt(e.F, other.Init)
		return other.ConstantID == g.ConstantID && value != initial
	}) {
		e.requireVulkan("two defaults for one constant_id")
	}
	macro := e.SpecializationMacro(g)
	e.slots = append(e.slots, target.Slot{Name: g.Name, Spelling: macro, Kind: "macro", Index: -1})
	e.Write("const ")
	e.declarator(g.Precision, g.Type, name)
	e.Line(" = ", e.Type(g.Type), "(", macro, ");")
}

func (e *emitter) variable(id ir.GlobalID) {
	g := &e.M.Globals[id]
	var room [64]byte
	e.layout(e.slotLayout(id, room[:0]))
	e.auxiliary(e.varyingFlags(g, g.Flags, g.Type))
	e.memory(e.memoryFlags(id))
	e.storage(g)
	e.precision(g.Precision, g.Type)
	e.Write(e.Type(e.M.Types.Innermost(g.Type)))
	e.instance(id)
	switch {
	case g.Init == 0:
	case g.Space == ir.Uniform && !e.since(120, 0):
		if g.Read && !e.IsZero(g.Init) && !e.Options.HostDefaults {
			e.Diags.Errorf(g.Pos, "%s cannot express the initial value of the uniform '%s', which would start as zero", e.Options.Target, g.Name).
				Notef(g.Pos, "if the host sets it, as to the default that reflection gives, pass --host-defaults")
		}
	default:
		e.Write(" = ")
		e.Expr(g.Init, text.Lowest)
	}
	e.Line(";")
}

// instance writes the name of a global and its dimensions.
func (e *emitter) instance(id ir.GlobalID) {
	g := &e.M.Globals[id]
	if e.Names.IsOpen(id) {
		return
	}
	dimensions := e.dimensions(g.Type)
	if e.M.IsArrayed(g) && !g.Flags.Has(types.PerVertex) { // the stage's layout gives this length
		dimensions = "[" + dimensions[strings.IndexByte(dimensions, ']'):]
	} else if g.Type.IsArray() && e.M.Types.Len(g.Type) == types.Unsized {
		e.require("arrays of resources without a length", 140, 0)
		e.requireExtension("arrays of resources without a length", intrinsic.EXT_nonuniform_qualifier)
	}
	e.Write(" ", e.Names.Global(id), dimensions)
}

func (e *emitter) storage(g *ir.Global) {
	word := g.Space.String()
	switch {
	case g.Space == ir.Private:
		return
	case g.Space == ir.Specialization:
		word = "const"
	case g.Space == ir.PushConstant:
		word = "uniform"
	case g.Space == ir.ShaderRecord:
		word = "buffer"
	case g.Space == ir.Storage:
		e.require("storage buffers", 430, 310, intrinsic.ARB_shader_storage_buffer_object)
	case e.M.Types.Innermost(g.Type).Kind() == types.KindSubroutine:
		word = "subroutine uniform"
	case e.isLegacy() && e.isAttribute(g):
		if word = "attribute"; !g.Type.IsFloat() {
			e.require("integer vertex inputs", 130, 300)
		}
	case e.isLegacy() && e.isVarying(g):
		word = "varying"
	case e.isAttribute(g) && e.M.Types.Innermost(g.Type).Scalar() == types.F64:
		e.require("double vertex inputs", 410, 0, intrinsic.ARB_vertex_attrib_64bit)
	}
	e.Write(word, " ")
}
