package hlsl

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A parameter is a value that GLSL has built in and Direct3D lacks. The host
// supplies it in a constant buffer, where each has a fixed place.
type parameter struct{ typeName, name, place string }

func parameterOf(b intrinsic.Builtin) parameter {
	switch b {
	case intrinsic.BaseVertex, intrinsic.VertexIndex, intrinsic.VertexID:
		return parameter{"int", "gl_DrawBaseVertex", "c0.x"}
	case intrinsic.BaseInstance, intrinsic.InstanceIndex:
		return parameter{"int", "gl_DrawBaseInstance", "c0.y"}
	case intrinsic.DrawID:
		return parameter{"int", "gl_DrawIndex", "c0.z"}
	}
	return parameter{"uint3", "gl_DispatchGroups", "c0.x"}
}

// useParameter returns the name of the parameter that a built-in variable needs.
func (e *emitter) useParameter(b intrinsic.Builtin) string {
	p := parameterOf(b)
	if !slices.Contains(e.parameters, p) {
		e.parameters = append(e.parameters, p)
	}
	return p.name
}

func (e *emitter) parameterBuffer() {
	if len(e.parameters) == 0 {
		return
	}
	name, role := "DrawParameters", "drawParameters"
	if e.M.Entry.Stage == stage.Compute {
		name, role = "DispatchParameters", "dispatchParameters"
	}
	name = e.Names.Unique(name)
	e.Gap()
	e.Write("cbuffer ", name, e.bind(e.register(&ir.Global{Type: types.I32}, ir.ParameterRegister), "", role, name))
	e.OpenBrace()
	for _, p := range e.parameters {
		e.Line(p.typeName, " ", p.name, " : packoffset(", p.place, ");")
	}
	e.CloseBrace()
	e.Line(";")
}

// addBuiltin connects a built-in variable, or each used member of gl_in, to the signatures.
func (e *emitter) addBuiltin(id ir.GlobalID, g *ir.Global) {
	name := e.Names.Global(id)
	if g.Builtin != 0 {
		if !e.computeBuiltin(id, g, name) {
			e.addSystemValue(g.Space, &g.Qualifiers, g.Type, name)
		}
		return
	}
	block := e.M.Types.Innermost(g.Type)
	members := e.M.Types.Struct(block).Members
	isUsed := make([]bool, len(members))
	e.eachExpr(func(f *ir.Func, id ir.ExprID) {
		if x := &f.Exprs[id]; x.Kind == ir.Member && f.Type(f.Arg(id, 0)) == block {
			isUsed[x.Imm] = true
		}
	})
	for i := range members {
		if isUsed[i] {
			e.addSystemValue(g.Space, &members[i].Qualifiers, members[i].Type, name+"[#]."+members[i].Name)
		}
	}
}

// computeBuiltin handles a variable that has no semantic of its own, and reports whether this is one.
func (e *emitter) computeBuiltin(id ir.GlobalID, g *ir.Global, name string) bool {
	value := ""
	switch b := g.BuiltinID(); b {
	case intrinsic.PointSize:
		e.RequireUnitPoints(id)
		return true
	case intrinsic.BaseVertex, intrinsic.BaseInstance, intrinsic.DrawID, intrinsic.NumWorkGroups:
		value = e.useParameter(b)
	case intrinsic.SamplePosition:
		value = "GetRenderTargetSamplePosition(" + e.Names.Global(e.sampleID) + ") + 0.5f"
	case intrinsic.NumSamples:
		value = "GetRenderTargetSampleCount()"
	case intrinsic.HelperInvocation:
		value = e.since(66, name, "IsHelperLane()")
	case intrinsic.SubgroupSize, intrinsic.SubGroupSizeARB:
		value = e.since(60, name, "WaveGetLaneCount()")
	case intrinsic.SubgroupInvocationID, intrinsic.SubGroupInvocationARB:
		value = e.since(60, name, "WaveGetLaneIndex()")
	case intrinsic.SubgroupEqMask:
		value = e.laneMask(name, "WaveGetLaneIndex()", "WaveGetLaneIndex() + 1")
	case intrinsic.SubgroupGeMask:
		value = e.laneMask(name, "WaveGetLaneIndex()", "WaveGetLaneCount()")
	case intrinsic.SubgroupGtMask:
		value = e.laneMask(name, "WaveGetLaneIndex() + 1", "WaveGetLaneCount()")
	case intrinsic.SubgroupLeMask:
		value = e.laneMask(name, "0", "WaveGetLaneIndex() + 1")
	case intrinsic.SubgroupLtMask:
		value = e.laneMask(name, "0", "WaveGetLaneIndex()")
	default:
		return false
	}
	e.setup = append(e.setup, name+" = "+value+";")
	return true
}

func (e *emitter) since(version int, name, value string) string {
	e.needs(version, name)
	return value
}

// laneMask returns the ballot of the lanes from first up to, but without, end.
func (e *emitter) laneMask(name, first, end string) string {
	below := e.PolyfillName("lanes_below", "int4 bits = clamp(a - int4(0, 32, 64, 96), 0, 32);\n"+
		"return (1u << (bits >> 1) << (bits - (bits >> 1))) - 1;", types.Vector(types.U32, 4), []ir.Local{{Name: "a", Type: types.I32}})
	return e.since(60, name, below+"("+end+") & ~"+below+"("+first+")")
}

// addSystemValue adds the elements of a built-in variable that has a semantic.
func (e *emitter) addSystemValue(space ir.Space, q *types.Qualifiers, t types.ID, variable string) {
	b := intrinsic.Builtin(q.Builtin)
	name := b.Spelling(intrinsic.GLSL)
	el := element{
		rank: rankGenerated, location: int(b), name: name, semantic: b.Spelling(intrinsic.HLSL), copies: copied(space, variable),
	}
	el.width = e.M.Types.Innermost(t).Rows()
	if el.typeName = e.Type(e.M.Types.Innermost(t)); el.typeName == "int" {
		el.typeName = "uint"
	}
	switch b {
	case intrinsic.Position:
		if el.rank = rankPosition; q.Flags.Has(types.Invariant | types.Precise) {
			el.modifiers = "precise "
		}
	case intrinsic.FragCoord:
		el.rank, el.copies = rankPosition, []string{variable + " = float4(@.xyz, 1.0f / @.w);"}
		if e.M.Entry.Modes.Has(ir.PixelCenterInteger) {
			el.copies = append(el.copies, variable+".xy -= 0.5f;")
		}
	case intrinsic.ClipDistance, intrinsic.CullDistance, intrinsic.FragData:
		e.addSystemArray(space, el, t, variable)
		return
	case intrinsic.VertexIndex, intrinsic.VertexID, intrinsic.InstanceIndex:
		el.copies = []string{variable + " = int(@) + " + e.useParameter(b) + ";"}
	case intrinsic.SampleMask, intrinsic.SampleMaskIn:
		el.copies = copied(space, variable+"[0]")
	case intrinsic.FragColor:
		el.semantic += "0"
	case intrinsic.Layer, intrinsic.ViewportIndex:
		el.rank = rankPassedOn
	case intrinsic.PrimitiveIDIn, intrinsic.InvocationID:
		el.perPrimitive, el.name = true, name+"_"
	case intrinsic.ViewIndex, intrinsic.ViewID:
		e.needs(61, name)
		el.perPrimitive, el.name = e.M.Entry.Stage == stage.Geometry, name+"_"
	case intrinsic.BaryCoord:
		e.needs(61, name)
	case intrinsic.BaryCoordNoPersp:
		el.modifiers = e.since(61, name, "noperspective ")
	case intrinsic.ShadingRate, intrinsic.PrimitiveShadingRate:
		e.needs(64, name)
	}
	if el.semantic == "" {
		e.Refuse(name, "")
	}
	e.add(space, el)
}

// addSystemArray adds an element for each vector of an array, or for each four scalars.
func (e *emitter) addSystemArray(space ir.Space, whole element, t types.ID, variable string) {
	length, step := e.M.Types.Len(t), 1
	if whole.rank = rankPassedOn; e.M.Types.Part(t, 0).IsScalar() {
		step = 4
	}
	for first := 0; first < length; first += step {
		el, count, suffix := whole, min(step, length-first), strconv.Itoa(first/step)
		el.name, el.semantic, el.copies = el.name+suffix, el.semantic+suffix, nil
		if step > 1 {
			el.typeName, el.width = e.Type(types.Vector(types.F32, count)), count
		}
		for lane := range count {
			statement := copied(space, variable+"["+strconv.Itoa(first+lane)+"]")[0]
			if count > 1 {
				statement = strings.Replace(statement, "@", "@."+"xyzw"[lane:lane+1], 1)
			}
			el.copies = append(el.copies, statement)
		}
		e.add(space, el)
	}
}

// addSampleID adds the input from which HLSL finds a sample's position.
func (e *emitter) addSampleID() {
	if slices.ContainsFunc(e.M.Globals, func(g ir.Global) bool { return g.BuiltinID() == intrinsic.SamplePosition }) {
		e.sampleID = lower.BuiltinInput(e.M, intrinsic.SampleID, types.I32)
	}
}
