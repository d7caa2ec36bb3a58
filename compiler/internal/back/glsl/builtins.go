package glsl

import (
	"slices"
	"strconv"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// replaceBuiltins rewrites the built-in variables that only the other API, or only older versions, have.
func (e *emitter) replaceBuiltins() {
	m := e.M
	// GLSL has gl_FragColor until 4.10, but forward-compatible contexts, as on macOS, refuse it from 1.40.
	if !e.env.Vulkan && e.since(140, 0) {
		if output := lower.BroadcastColor(m, lower.DrawBuffers); output != 0 && !e.since(330, 0) {
			m.Globals[output].Flags |= types.AssignedLocation
		}
	} else if !e.env.Vulkan && e.since(0, 300) {
		lower.BroadcastColor(m, lower.DrawBuffersES)
	}
	for id := ir.GlobalID(1); int(id) < len(m.Globals); id++ {
		switch g := &m.Globals[id]; g.BuiltinID() {
		case intrinsic.VertexID, intrinsic.VertexIndex:
			if g.Builtin = uint16(intrinsic.VertexID); e.env.Vulkan {
				g.Builtin = uint16(intrinsic.VertexIndex)
			}
		case intrinsic.InstanceIndex:
			if !e.env.Vulkan {
				e.rebaseInstance(id, intrinsic.InstanceID, intrinsic.Add)
			}
		case intrinsic.InstanceID:
			if e.env.Vulkan && e.env.Stage == stage.Vertex {
				e.rebaseInstance(id, intrinsic.InstanceIndex, intrinsic.Sub)
			}
		case intrinsic.BaseVertex:
			e.supplyByUniform(id, "baseVertex")
		case intrinsic.BaseInstance:
			e.supplyByUniform(id, "baseInstance")
		case intrinsic.FragColor, intrinsic.SecondaryFragColor:
			e.declareColor(g, "fragColor", g.BuiltinID() != intrinsic.FragColor)
		case intrinsic.FragData, intrinsic.SecondaryFragData:
			e.declareColor(g, "fragData", g.BuiltinID() != intrinsic.FragData)
		}
	}
}

// rebaseInstance converts between Vulkan's instance index, which counts from the draw's first instance, and OpenGL's.
func (e *emitter) rebaseInstance(id ir.GlobalID, other intrinsic.Builtin, op intrinsic.Op) {
	var base ir.GlobalID
	for known, o := range e.origins {
		if o.role == "baseInstance" && o.name == "" {
			base = known
		}
	}
	if e.M.Globals[id].Builtin = uint16(other); base == 0 {
		base = lower.BuiltinInput(e.M, intrinsic.BaseInstance, types.I32)
		e.M.Globals[base].Pos = e.M.Globals[id].Pos
	}
	lower.Rewrite(e.M, func(f *ir.Func, x ir.ExprID) bool { return f.Exprs[x].Kind == ir.Load && f.RootGlobal(x) == id },
		func(b *ir.Builder, x ir.ExprID) ir.ExprID { return b.Op(op, types.I32, x, b.Global(base)) })
}

// supplyByUniform leaves a draw parameter to the host, where the version lacks it. Unset, it is zero.
func (e *emitter) supplyByUniform(id ir.GlobalID, name string) {
	if !e.env.Vulkan && !e.since(460, 0) {
		e.M.Globals[id] = ir.Global{Name: name, Type: types.I32, Space: ir.Uniform, Read: true}
		e.setOrigin(id, origin{role: name})
	}
}

// declareColor turns gl_FragColor or its like into an output, where it is deprecated.
func (e *emitter) declareColor(g *ir.Global, name string, secondary bool) {
	if !e.since(140, 300) {
		return
	}
	if g.Name, g.Builtin, g.Location = name, 0, types.Num(0); secondary {
		g.Name, g.Index = name+"2", types.Num(1)
	} else if !e.since(330, 300) {
		g.Flags |= types.AssignedLocation
	}
}

// spellBuiltins gives each built-in variable, and each output that must become one, its name in the target.
func (e *emitter) spellBuiltins() {
	m := e.M
	for id := ir.GlobalID(1); int(id) < len(m.Globals); id++ {
		g := &m.Globals[id]
		if g.Pos != 0 {
			e.Pos = g.Pos
		}
		switch {
		case g.Builtin != 0:
			e.Names.Rename(id, e.builtinName(g.BuiltinID(), g.Space, m.Types.Innermost(g.Type), false))
			if g.BuiltinID() == intrinsic.PointCoord {
				e.require("gl_PointCoord", 120, 100)
			}
			if g.Type.IsStruct() {
				e.Names.RenameStruct(g.Type, m.Types.Struct(g.Type).Name)
			}
			if g.BuiltinID() == intrinsic.FragColor && lower.Broadcasts(m) {
				e.require("writing every draw buffer", 110, 300, intrinsic.EXT_draw_buffers)
			}
			if g.BuiltinID() == intrinsic.FragData && e.hasIndex(id, e.isPastFirst) {
				e.require("several colour outputs", 110, 300, intrinsic.EXT_draw_buffers)
			}
		case e.isColor(g) && e.isLegacy():
			e.Names.Rename(id, e.legacyColor(g))
		}
	}
}

func (e *emitter) isPastFirst(f *ir.Func, index ir.ExprID) bool {
	i, ok := e.M.ConstantInt(f, index)
	return !ok || i > 0
}

func (e *emitter) legacyColor(g *ir.Global) string {
	if g.Type.Scalar() != types.F32 || g.Index.Int() > 0 {
		e.require("this kind of fragment output", 130, 300)
	}
	name := "gl_FragColor"
	if slices.ContainsFunc(e.M.Globals, func(g ir.Global) bool { return e.isColor(&g) && g.Location.Int() > 0 }) {
		e.require("several colour outputs", 110, 300, intrinsic.EXT_draw_buffers)
		name = "gl_FragData[" + strconv.Itoa(g.Location.Int()) + "]"
	}
	if g.Type.Rows() < 4 {
		name += "." + ir.LaneRange(g.Component.Int(), g.Type.Rows()).String()
	}
	return name
}

// builtinName asks for a built-in variable, and returns the name that needs least.
func (e *emitter) builtinName(b intrinsic.Builtin, space ir.Space, t types.ID, inBlock bool) string {
	var room [4]*intrinsic.Variable
	candidates, all := room[:0], intrinsic.Variables()
	for i := range all {
		v := &all[i]
		if v.Builtin != b || (v.Kind == intrinsic.Output) != (space == ir.Output) || !e.env.InStage(v.Gate) ||
			t.IsMatrix() && v.Type != t || inBlock && v.Block == intrinsic.NoBlock {
			continue
		}
		if e.env.InVersion(v.Gate) {
			return v.Name
		}
		candidates = append(candidates, v)
	}
	for _, v := range candidates {
		if e.open(v.Gate) {
			return v.Name
		}
	}
	e.refuse(b.Spelling(intrinsic.GLSL), func(env *intrinsic.Env) bool {
		return slices.ContainsFunc(candidates, func(v *intrinsic.Variable) bool { return env.InVersion(v.Gate) })
	})
	return "gl_"
}

// requireMember asks for the member of a built-in block that an expression selects.
func (e *emitter) requireMember(id ir.ExprID) {
	member := &e.M.Types.Struct(e.F.Type(e.F.Arg(id, 0))).Members[e.F.Exprs[id].Imm]
	if intrinsic.Builtin(member.Builtin) == intrinsic.PrimitiveShadingRate {
		e.requireExtension(member.Name, intrinsic.EXT_fragment_shading_rate)
	}
	e.builtinName(intrinsic.Builtin(member.Builtin), e.M.Globals[e.F.RootGlobal(id)].Space, member.Type, true)
}
