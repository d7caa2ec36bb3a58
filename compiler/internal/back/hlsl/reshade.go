package hlsl

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// EmitReShade returns a fragment shader as a ReShade effect with one full-screen pass. It changes the module.
//
// ReShade's language is HLSL's as far as expressions go. It has annotated uniforms in place of
// constant buffers, and samplers in the style of Direct3D 9.
func EmitReShade(m *ir.Module, o target.Options, diags *diag.List) target.Output {
	e := &reshade{emitter: emitter{syntax: text.Syntax{
		Language: intrinsic.HLSL, Version: 50, Reserved: isReservedInReShade, Number: number, Lines: text.QuotedLines,
	}}}
	o.Version = 50
	e.M, e.Options, e.Diags = m, o, diags
	errors := diags.ErrorCount()
	if e.checkModule(); diags.ErrorCount() == errors {
		e.checkEffect()
	}
	if diags.ErrorCount() == errors {
		e.lowerEffect()
	}
	if diags.ErrorCount() != errors {
		return target.Output{}
	}
	e.Init(m, o, diags, &e.syntax, e)
	e.nameResources()
	e.nameEntry()
	e.findFunctionFacts()
	entry := e.Names.Unique(o.Name + "_PS")
	constants := e.Section(func() { e.variables(true) })
	functions := e.Section(func() {
		e.EachFunction(e.Function)
		e.pixelShader(entry)
	})
	declarations := e.Section(func() {
		e.uniforms()
		e.variables(false)
	})
	head := []byte(text.Marker + "\n\n#include \"ReShade.fxh\"\n")
	return target.Output{Code: text.Join(head, constants, e.Section(e.structs), e.Helpers, declarations, functions), Entry: entry, Slots: e.slots}
}

type reshade struct{ emitter }

// The samplers that stand for the game's picture and depth.
const (
	backBuffer  = "backbuffer"
	depthBuffer = "depthbuffer"
)

func isReservedInReShade(name string, role text.Role) bool {
	switch name {
	case "ReShade", "PostProcessVS", "storage", "sampler2D", "texture2D", "namespace":
		return true
	}
	return strings.HasPrefix(name, "BUFFER_") || strings.HasPrefix(name, "RESHADE_") || isReserved(name, role)
}

// checkEffect refuses what a full-screen pass cannot have.
func (e *reshade) checkEffect() {
	m := e.M
	if m.Entry.Func != 0 && m.Entry.Stage != stage.Fragment {
		e.Diags.Errorf(m.Funcs[m.Entry.Func].Pos, "a ReShade effect is a fragment shader, not a %s shader", m.Entry.Stage).
			Notef(0, "choose the fragment shader with --entry or -fshader-stage")
		return
	}
	if last := m.Funcs[len(m.Funcs)-1]; last != nil {
		e.Pos = last.Pos
	}
	if slices.ContainsFunc(m.Types.Arrays, func(a types.Array) bool { return a.Elem.IsArray() }) {
		e.Refuse("arrays of arrays", "")
	}
	for _, s := range m.Types.Structs {
		for _, member := range s.Members {
			if e.Pos = cmp.Or(member.Pos, e.Pos); !s.Block && m.Types.Innermost(member.Type).IsStruct() {
				e.Refuse("structs within structs", "")
			}
		}
	}
	for i := range m.Globals[1:] {
		g := &m.Globals[i+1]
		switch e.Pos = g.Pos; {
		case m.Types.IsBlock(g.Type):
			e.Refuse("blocks and buffers", "")
		case g.Space == ir.Uniform && m.Types.Innermost(g.Type).IsStruct():
			e.Refuse("uniforms that are structs", "")
		case m.Types.HasOpaque(g.Type) && g.Type != types.Sampler && !isPlainTexture(g.Type):
			e.Refuse("textures other than single 2D ones of floats", "")
		case g.Space == ir.Input && g.Builtin != 0 && g.BuiltinID() != intrinsic.FragCoord && g.BuiltinID() != intrinsic.FrontFacing:
			e.Refuse(g.Name, "")
		case g.Space == ir.Input && g.Builtin == 0 && g.Read && !e.readsOnlyCoordinate(ir.GlobalID(i+1)):
			e.Diags.Errorf(g.Pos, "reshade cannot supply '%s': an effect's only input is a texture coordinate, a vec2 at location 0", g.Name).
				Notef(0, "help: read the picture from the sampler 'backbuffer' (in BuildLang, 'tex2d(uv)'), and make other values uniforms")
		case g.Space == ir.Output && g.Builtin == 0 && (g.Location.Int() != 0 || !g.Type.IsFloat()):
			e.Refuse("outputs other than one colour", "")
		}
	}
}

// readsOnlyCoordinate reports whether code reads no more of an input than the two floats at location 0.
func (e *reshade) readsOnlyCoordinate(input ir.GlobalID) bool {
	g := &e.M.Globals[input]
	if g.Location.Int() != 0 || g.Component.Int() != 0 || !g.Type.IsFloat() || g.Type.IsMatrix() {
		return false
	}
	others := 0 // the uses that are not a selection from x and y
	for _, f := range e.M.Funcs[1:] {
		isInput := func(id ir.ExprID) bool { return f.Exprs[id].Kind == ir.GlobalRef && f.Exprs[id].Global() == input }
		f.WalkExprs(func(id ir.ExprID) {
			if x := &f.Exprs[id]; isInput(id) {
				others++
			} else if x.Kind == ir.Swizzle && isInput(f.Arg(id, 0)) && isWithinXY(x.Lanes()) {
				others--
			}
		})
	}
	return others == 0 || g.Type.Rows() <= 2
}

func isWithinXY(lanes ir.Lanes) bool {
	for i := range lanes.Len() {
		if lanes.At(i) > 1 {
			return false
		}
	}
	return true
}

func isPlainTexture(t types.ID) bool {
	plain := types.Image{Class: t.Image().Class, Dim: types.Dim2D, Scalar: types.F32}
	return t == plain.ID() && plain.Class <= types.Texture
}

// lowerEffect lowers as for HLSL. Meanwhile the uniforms pass for read-only variables, so that they stay out of a constant buffer.
func (e *reshade) lowerEffect() {
	m := e.M
	lower.SpecializeHandles(m, e.Diags, types.ID.IsOpaque)
	for i := range m.Globals {
		if g := &m.Globals[i]; m.IsLoose(g) {
			g.Space, g.Flags = ir.Private, g.Flags|types.ReadOnly
		}
	}
	e.spellOutStructs()
	e.lower()
	for i := range m.Globals {
		if g := &m.Globals[i]; g.Space == ir.Private && g.Flags.Has(types.ReadOnly) {
			g.Space = ir.Uniform
		}
	}
}

// spellOutStructs builds each constant that holds a struct where it is used, as ReShade has no initial values for structs.
func (e *reshade) spellOutStructs() {
	m := e.M
	var build func(b *ir.Builder, v constant.Value) ir.ExprID
	build = func(b *ir.Builder, v constant.Value) ir.ExprID {
		if !m.Types.Innermost(v.Type).IsStruct() {
			return b.Const(v)
		}
		parts := make([]ir.ExprID, m.Types.Len(v.Type))
		for i := range parts {
			parts[i] = build(b, m.ConstantPart(v, i))
		}
		return b.Expr(ir.Expr{Kind: ir.Construct, Type: v.Type}, parts...)
	}
	lower.Rewrite(m, func(f *ir.Func, id ir.ExprID) bool {
		return f.Exprs[id].Kind == ir.Const && m.Types.Innermost(f.Type(id)).IsStruct()
	}, func(b *ir.Builder, id ir.ExprID) ir.ExprID { return build(b, m.Consts[b.F.Exprs[id].Const()]) })
	if m.Entry.Func == 0 {
		return
	}
	b := ir.NewBuilder(m, m.Funcs[m.Entry.Func])
	b.F.Body = b.Block(func() {
		for id := range m.Globals {
			g := &m.Globals[id]
			if v, ok := m.Constant(m.Init, g.Init); ok && m.Types.Innermost(g.Type).IsStruct() {
				g.Space, g.Init, g.Written = ir.Private, 0, true
				b.Store(b.Global(ir.GlobalID(id)), build(b, v))
			}
		}
		b.Keep(b.F.List(b.F.Body)...)
	})
}

// Brackets implements text.Dialect.
func (e *reshade) Brackets(t types.ID, initializer bool) (open, close string) {
	return e.emitter.Brackets(t, initializer && !t.IsStruct())
}

func (e *reshade) uniforms() {
	for id := ir.GlobalID(1); int(id) < len(e.M.Globals); id++ {
		g, name := &e.M.Globals[id], e.Names.Global(id)
		switch e.Pos = g.Pos; {
		case g.Space != ir.Uniform || g.Type.Kind() == types.KindSampler || g.Type.IsImage() && (g.Name == backBuffer || g.Name == depthBuffer):
			continue
		case g.Type.IsImage():
			texture := e.Names.Unique(name + "_texture")
			e.Line("texture2D ", texture, ` < source = "`, name, `.png"; > { Width = BUFFER_WIDTH; Height = BUFFER_HEIGHT; };`)
			e.Line("sampler2D ", name, " { Texture = ", texture, "; };")
		default:
			e.control(g, name)
		}
		e.slots = append(e.slots, target.Slot{Name: g.Name, Spelling: name, Kind: "uniform", Index: -1})
	}
	e.Gap()
}

// control declares a uniform with a slider whose range holds its default, with room on both sides.
func (e *reshade) control(g *ir.Global, name string) {
	e.Write("uniform ")
	e.Declarator(g.Type, name)
	e.Write(` < ui_label = "`, name, `";`)
	value, hasDefault := e.M.Constant(e.M.Init, g.Init)
	if t := g.Type; (t.IsScalar() || t.IsVector()) && !t.IsBool() {
		var low, high float64
		for _, lane := range value.Lanes {
			if v := constant.ToFloat(t.Scalar(), lane); math.Abs(v) < math.MaxInt32/4 {
				low, high = min(low, 4*v), max(high, 4*v)
			}
		}
		if high = max(high, -low); high == 0 {
			high = 1
		}
		bound := func(v float64) string {
			if t.IsInteger() {
				return strconv.Itoa(int(v))
			}
			return string(constant.AppendLane(nil, types.F32, constant.FromFloat(types.F32, v)))
		}
		e.Write(` ui_type = "slider"; ui_min = `, bound(low), "; ui_max = ", bound(high), ";")
	}
	if e.Write(" >"); hasDefault {
		e.Write(" = ")
		e.Initializer(g.Init)
	}
	e.Line(";")
}

// pixelShader writes the function that ReShade calls, and the technique that names it.
func (e *reshade) pixelShader(name string) {
	m := e.M
	if m.Entry.Func == 0 {
		return
	}
	e.Gap()
	texcoord := e.Names.Unique("texcoord")
	params, colour := []string{"in float4 " + e.input + "_position : SV_Position", "in float2 " + texcoord + " : TEXCOORD0"}, "float4(0, 0, 0, 1)"
	var before, after []string
	copies := func(el element, variable string) (statements []string) {
		for _, statement := range el.copies {
			statements = append(statements, strings.ReplaceAll(statement, "@", variable))
		}
		return statements
	}
	for _, el := range e.inputs {
		switch variable := e.input + "_" + el.name; {
		case el.rank == rankPosition:
			before = append(before, copies(el, e.input+"_position")...)
		case el.semantic == "TEXCOORD0":
			before = append(before, copies(el, "("+el.typeName+")float4("+texcoord+", 0, 0)")...)
		case strings.HasPrefix(el.semantic, "TEXCOORD"):
			before = append(before, copies(el, "("+el.typeName+")0")...)
		default:
			params, before = append(params, "in "+el.typeName+" "+variable+" : "+el.semantic), append(before, copies(el, variable)...)
		}
	}
	for _, el := range e.outputs {
		variable := e.output + "_" + el.name
		if el.semantic != "SV_Target0" {
			params, after = append(params, "out "+el.typeName+" "+variable+" : "+el.semantic), append(after, copies(el, variable)...)
			continue
		}
		size := slices.Index([]string{"float", "float2", "float3", "float4"}, el.typeName)
		colour = [...]string{"float4(" + el.name + ", 0, 0, 1)", "float4(" + el.name + ", 0, 1)", "float4(" + el.name + ", 1)", el.name}[max(size, 0)]
	}
	e.Write("float4 ", name, "(", strings.Join(params, ", "), ") : SV_Target")
	e.OpenBrace()
	for _, statement := range before {
		e.Line(statement)
	}
	e.callEntry()
	for _, statement := range append(after, "return "+colour+";") {
		e.Line(statement)
	}
	e.CloseBrace()
	e.Line()
	e.technique(name)
}

func (e *reshade) technique(pixelShader string) {
	e.Gap()
	// Techniques have a name space of their own, so this one may share its name with a function.
	name := e.Names.Unique(e.Options.Name)
	for id := range e.M.Funcs[1:] {
		if e.Names.Func(ir.FuncID(id+1)) == e.Options.Name {
			name = e.Options.Name
		}
	}
	e.Write("technique ", name)
	e.OpenBrace()
	e.Write("pass")
	e.OpenBrace()
	e.Line("VertexShader = PostProcessVS;")
	e.Line("PixelShader = ", pixelShader, ";")
	for range 2 {
		e.CloseBrace()
		e.Line()
	}
}

// Statement implements text.Dialect. ReShade sets a variable without a value to zero, and cannot cast to an array or a struct.
func (e *reshade) Statement(id ir.StmtID) bool {
	switch s := &e.F.Stmts[id]; {
	case s.Kind == ir.Declare && s.Expr == 0:
		return false
	case s.Kind == ir.Unreachable && e.F.Result.IsStruct():
		unused := e.Names.Local("unused")
		e.Line(e.Type(e.F.Result), " ", unused, ";")
		e.Line("return ", unused, ";")
		return true
	}
	return e.emitter.Statement(id)
}

// Expression implements text.Dialect.
func (e *reshade) Expression(id ir.ExprID, at text.Precedence) bool {
	f := e.F
	x, args := &f.Exprs[id], f.Args(id)
	if x.Kind != ir.Intrinsic || len(args) == 0 || !f.Type(args[0]).IsImage() {
		return e.emitter.Expression(id, at)
	}
	image := args[0]
	if f.Exprs[image].IsOp(intrinsic.CombineSampler) {
		image = f.Arg(image, 0)
	}
	global := f.RootGlobal(image)
	sampler, lod := e.Names.Global(global), f.OptionArg(id, intrinsic.WithLod)
	isDepth := e.M.Globals[global].Name == depthBuffer
	if isDepth {
		sampler = "ReShade::DepthBuffer"
	} else if e.M.Globals[global].Name == backBuffer {
		sampler = "ReShade::BackBuffer"
	}
	switch op := x.Op(); {
	case x.Options()&^intrinsic.WithLod != 0:
		e.Refuse(e.Describe(id), "")
	case op == intrinsic.Sample && isDepth:
		e.FormatWith("float4(ReShade::GetLinearizedDepth($0), 0, 0, 1)", types.Void, args[1])
	case op == intrinsic.Sample && lod != 0:
		e.FormatWith("tex2Dlod("+sampler+", float4($0, 0, $1))", types.Void, args[1], lod)
	case op == intrinsic.Sample:
		e.FormatWith("tex2D("+sampler+", $0)", types.Void, args[1])
	case op == intrinsic.Fetch && !isDepth:
		e.FormatWith("tex2Dfetch("+sampler+", $0, $1)", types.Void, args[1], lod)
	case op == intrinsic.TextureSize:
		e.FormatWith("tex2Dsize("+sampler+", $0)", types.Void, args[1])
	default:
		e.Refuse(e.Describe(id), "")
	}
	return true
}
