package compiler_test

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
	"github.com/rules-shader/rules_shader/internal/judge"
)

// A dialect is a version of GLSL with every extension that it offers.
type dialect struct {
	intrinsic.Env
	line, api string
}

var dialects = []dialect{
	{intrinsic.Env{Version: 460, Vulkan: true}, "460", "vulkan1.3"},
	{intrinsic.Env{Version: 460}, "460", "opengl"},
	{intrinsic.Env{Version: 410}, "410", "opengl"},
	{intrinsic.Env{Version: 320, ES: true}, "320 es", "opengl"},
	{intrinsic.Env{Version: 100, ES: true}, "100", "opengl"},
}

// What each stage must declare, and the variables that built-ins name by location.
var stageDeclarations = [stage.Count]string{
	stage.TessControl: "layout(vertices = 3) out;",
	stage.TessEval:    "layout(triangles) in;",
	stage.Geometry:    "layout(points) in; layout(points, max_vertices = 1) out;",
	stage.Mesh:        "layout(max_vertices = 3, max_primitives = 1) out;",
	stage.RayGen: `layout(location = 1) rayPayloadEXT vec4 payload; layout(location = 1) callableDataEXT vec4 data;
		layout(location = 1) hitObjectAttributeEXT vec2 attributes;`,
}

// A probe is a generated shader that uses some built-ins.
type probe struct {
	dialect
	name       string
	extensions map[intrinsic.Extension]bool
	globals    map[string]string // by name
	statements []string
	primitive  string // of a mesh shader, if not triangles
}

// probes makes shaders for each dialect and stage, and for each group that must be kept apart.
type probes map[string]*probe

// in returns a shader in which a gate is open, with the extensions that open it.
func (all probes) in(t *testing.T, gate *intrinsic.Gate, group string, fits func(dialect) bool) *probe {
	s := stage.Fragment
	for i := stage.Count - 1; gate.Stages != 0 && i > stage.None; i-- {
		if gate.Stages.Has(i) && !gate.Stages.Has(stage.Fragment) {
			s = i
		}
	}
	for _, d := range dialects {
		d.Stage = s
		var needed []intrinsic.Extension
		for _, e := range gate.Extensions {
			if !d.Allows(gate) && d.Offers(e) {
				d.Enabled.Add(e)
				needed = append(needed, e)
			}
		}
		if !d.Allows(gate) || !fits(d) {
			continue
		}
		name := fmt.Sprintf("%s-%s-%d.%s", group, d.api, d.Version, s.Suffix())
		if all[name] == nil {
			all[name] = &probe{dialect: d, name: name, extensions: map[intrinsic.Extension]bool{}, globals: map[string]string{}}
		}
		all[name].enable(needed...)
		return all[name]
	}
	t.Fatalf("%s: no dialect opens the gate %+v", group, gate)
	return nil
}

func (p *probe) enable(extensions ...intrinsic.Extension) {
	for _, e := range extensions {
		var implied intrinsic.ExtensionSet
		implied.Add(e)
		for e := intrinsic.Extension(1); int(e) < intrinsic.ExtensionCount; e++ {
			if implied.Has(e) {
				p.extensions[e] = true
			}
		}
	}
}

// declare returns a global of a type; the format has the type and the name, and @ for a number of its own.
func (p *probe) declare(kind, typeName, format string) string {
	name := kind + "_" + strings.NewReplacer("[", "", "]", "").Replace(typeName)
	if p.globals[name] == "" {
		p.globals[name] = strings.ReplaceAll(fmt.Sprintf(format, typeName, name), "@", strconv.Itoa(len(p.globals)))
	}
	return name
}

func (p *probe) source() string {
	text := "#version " + p.line + "\n"
	switch {
	case stage.RayTracing.Has(p.Stage):
		p.enable(intrinsic.EXT_ray_tracing, intrinsic.EXT_shader_invocation_reorder)
	case p.Stage == stage.Task || p.Stage == stage.Mesh:
		p.enable(intrinsic.EXT_mesh_shader)
	}
	for _, e := range slices.Sorted(maps.Keys(p.extensions)) {
		text += "#extension " + e.String() + " : enable\n"
	}
	if p.Stage == stage.Mesh {
		text += "layout(" + cmp.Or(p.primitive, "triangles") + ") out;\n"
	}
	if p.ES {
		text += "precision highp float;\n"
	}
	text += stageDeclarations[p.Stage] + "\n"
	for _, name := range slices.Sorted(maps.Keys(p.globals)) {
		text += p.globals[name] + "\n"
	}
	return text + "void main() {\n" + strings.Join(p.statements, "\n") + "\n}\n"
}

func (p *probe) compile(t *testing.T, target string) (*compiler.File, error) {
	result, err := compiler.Compile(t.Context(), sources{p.name: p.source()}.fs(), []string{p.name},
		compiler.Options{Targets: []string{target}, Env: p.api, AutoBind: true, AutoLocate: true, NoWarnings: true})
	if err != nil {
		return nil, err
	}
	return &result.Files[0], nil
}

// useType enables what a numeric type needs.
func (p *probe) useType(t types.ID) {
	if t.IsNumeric() && !t.IsSmallFloat() && !p.HasArithmetic(t.Scalar()) {
		p.enable(intrinsic.ArithmeticGate(t.Scalar()).Extensions[0])
	}
}

func (p *probe) image(t types.ID) string {
	image, format := t.Image(), "uniform highp %s %s;"
	switch {
	case image.Class == types.StorageImage:
		name := map[types.ID]string{types.F32: "r32f", types.I32: "r32i", types.U32: "r32ui", types.I64: "r64i", types.U64: "r64ui"}[image.Scalar]
		if format = "layout(" + name + ") " + format; image.Scalar.Bits() == 64 {
			p.enable(intrinsic.EXT_shader_image_int64)
		}
	case image.Class == types.Subpass:
		format = "layout(input_attachment_index = 0) " + format
	case image.Dim == types.DimExternal && p.Version == 100:
		p.enable(intrinsic.OES_EGL_image_external)
	case image.Dim == types.DimExternal:
		p.enable(intrinsic.OES_EGL_image_external_essl3)
	}
	if p.Vulkan {
		format = "layout(binding = @) " + format
	}
	return p.declare("image", t.String(), format)
}

// constantArgument returns a value that every rule about parameter i allows.
func constantArgument(o intrinsic.Overload, table *types.Table, i int) string {
	t, following := o.Param(table, i), len(o.Params)-1-i
	isScoped := slices.Contains(o.Gate.Extensions, intrinsic.KHR_memory_scope_semantics)
	switch {
	case t.IsArray():
		return "ivec2[](ivec2(0), ivec2(1), ivec2(-2), ivec2(3))"
	case isScoped && (o.Op == intrinsic.ControlBarrier || o.Op == intrinsic.ScopedMemoryBarrier):
		return []string{"gl_SemanticsRelease", "gl_StorageSemanticsBuffer", "gl_ScopeSubgroup", "gl_ScopeSubgroup"}[following]
	case isScoped && o.Params[i-1].Mode != intrinsic.Const:
		return "gl_ScopeDevice"
	case isScoped:
		return "0"
	}
	return t.String() + "(1)"
}

func (p *probe) argument(o intrinsic.Overload, table *types.Table, i int) string {
	t, mode := o.Param(table, i), o.Params[i].Mode
	name := table.Name(t)
	p.useType(t)
	switch {
	case t == types.String:
		return `"%d"` + ", 1"
	case t.IsAttachment():
		return p.declare("tile", name, "layout(location = @) tileImageEXT highp %s %s;")
	case t.IsImage():
		if t.Image().Scalar == types.F32 && (o.Op == intrinsic.ImageAtomicLoad || o.Op == intrinsic.ImageAtomicStore) {
			p.enable(intrinsic.EXT_shader_atomic_float)
		}
		return p.image(t)
	case t == types.AtomicCounter:
		return p.declare("counter", name, "layout(binding = 0) uniform %s %s;")
	case t == types.AccelerationStructure:
		return p.declare("scene", name, "layout(binding = @) uniform %s %s;")
	case t == types.RayQuery:
		p.enable(intrinsic.EXT_ray_query)
	case mode == intrinsic.Const:
		return constantArgument(o, table, i)
	case mode == intrinsic.Memory && strings.HasPrefix(o.Op.String(), "Interpolate"):
		return p.declare("input", name, "layout(location = @) in %s %s;")
	case mode == intrinsic.Memory && t.IsScalar():
		if t.IsInteger() && t.Bits() == 64 {
			p.enable(intrinsic.EXT_shader_atomic_int64)
		} else if t.IsFloat() {
			p.enable(intrinsic.EXT_shader_atomic_float, intrinsic.EXT_shader_atomic_float2)
		}
		return p.declare("memory", name, "layout(std430, binding = @) buffer B%[2]s { %[1]s %[2]s; };")
	}
	return p.declare("value", name, "%s %s;")
}

// call adds a call of an overload.
func (p *probe) call(name string, o intrinsic.Overload) {
	var table types.Table
	arguments := make([]string, len(o.Params))
	for i := range arguments {
		arguments[i] = p.argument(o, &table, i)
	}
	if e := intrinsic.SubgroupExtension(o.Scalar); e != 0 && o.Flags&intrinsic.SubgroupTypes != 0 {
		p.enable(e)
	}
	statement := name + "(" + strings.Join(arguments, ", ") + ");"
	if p.useType(o.Result()); o.Result() != types.Void {
		statement = p.declare("value", o.Result().String(), "%s %s;") + " = " + statement
	}
	p.statements = append(p.statements, statement)
}

// eachOverload visits every overload with its first parameter's type.
func eachOverload(visit func(name string, o intrinsic.Overload, first types.ID)) {
	for _, f := range intrinsic.Functions() {
		for i := range f.Signatures {
			for o := range f.Signatures[i].Overloads() {
				first := types.Void
				if len(o.Params) > 0 {
					first = o.Param(new(types.Table), 0)
				}
				visit(f.Name, o, first)
			}
		}
	}
}

// overloadProbes returns shaders that call every overload between them; group names the shader for each.
func overloadProbes(t *testing.T, group func(name string, o intrinsic.Overload, first types.ID) string) (all probes, count int) {
	all = probes{}
	eachOverload(func(name string, o intrinsic.Overload, first types.ID) {
		isRect := first.IsImage() && first.Image().Dim == types.DimRect
		isExternal := first.IsImage() && first.Image().Dim == types.DimExternal
		fits := func(d dialect) bool { return !(isRect && (d.Vulkan || d.ES)) && !(isExternal && !d.ES) }
		own := group(name, o, first)
		if o.Op == intrinsic.EmitMeshTasks || o.Op == intrinsic.BeginInvocationInterlock || o.Op == intrinsic.EndInvocationInterlock {
			own = "once" // nothing may follow the first, and the others are a pair
		}
		all.in(t, o.Gate, own, fits).call(name, o)
		count++
	})
	return all, count
}

// validate compiles each shader to SPIR-V and gives it to spirv-val.
func (all probes) validate(t *testing.T) {
	byFlags := map[string]map[string][]byte{}
	for name, p := range all {
		file, err := p.compile(t, "spirv")
		if p.api == "opengl" {
			file, err = p.compile(t, "spirv:opengl")
		}
		if err != nil {
			t.Errorf("%.2000v", err)
			continue
		}
		flags := strings.Join(file.ToolFlags, " ")
		if byFlags[flags] == nil {
			byFlags[flags] = map[string][]byte{}
		}
		byFlags[flags][name] = file.Code
	}
	for flags, modules := range byFlags {
		judge.ValidateSPIRV(t, strings.Fields(flags), modules)
	}
}

func TestEveryOverloadGivesValidSPIRV(t *testing.T) {
	all, count := overloadProbes(t, func(name string, _ intrinsic.Overload, _ types.ID) string { return name })
	t.Logf("%d overloads of %d functions", count, len(intrinsic.Functions()))
	all.validate(t)
}

func TestEveryVariableGivesValidSPIRV(t *testing.T) {
	all := probes{}
	for _, v := range intrinsic.Variables() {
		if v.Kind == intrinsic.Uniform || strings.HasPrefix(v.Name, "gl_BoundingBox") || strings.HasPrefix(v.Name, "gl_Secondary") {
			continue // only OpenGL's own compilers have these
		}
		gate := *v.Gate
		for s := stage.Vertex; s < stage.Count; s++ {
			if gate.Stages = 1 << s; v.Gate.Stages.Has(s) || v.Gate.Stages == 0 && s == stage.Fragment {
				isNew := s == stage.Task || s == stage.Mesh || stage.RayTracing.Has(s)
				fits := func(d dialect) bool { return d.Vulkan || !isNew }
				group := v.Name
				if v.Kind == intrinsic.ConstantValue {
					group = "constants"
				}
				all.in(t, &gate, group, fits).use(v)
			}
		}
	}
	all.validate(t)
}

// use adds a statement that reads or writes a variable.
func (p *probe) use(v intrinsic.Variable) {
	place := v.Name
	switch {
	case v.Block == intrinsic.PerPrimitive:
		place = "gl_MeshPrimitivesEXT[0]." + place
	case v.Block == intrinsic.PerVertex && v.Kind == intrinsic.Input:
		place = "gl_in[0]." + place
	case v.Block == intrinsic.PerVertex && p.Stage == stage.TessControl:
		place = "gl_out[gl_InvocationID]." + place
	case v.Block == intrinsic.PerVertex && p.Stage == stage.Mesh:
		place = "gl_MeshVerticesEXT[0]." + place
	case v.Builtin == intrinsic.PrimitivePointIndices:
		p.primitive = "points"
	case v.Builtin == intrinsic.PrimitiveLineIndices:
		p.primitive = "lines"
	}
	if v.Length != 0 {
		place += "[0]"
	}
	p.useType(v.Type)
	value := p.declare("value", v.Type.String(), "%s %s;")
	if v.Kind == intrinsic.Output {
		place, value = value, place
	}
	p.statements = append(p.statements, value+" = "+place+";")
}

// notInGlslang matches what the specifications, or Mesa's compiler, have and glslang lacks.
var notInGlslang = regexp.MustCompile(`^(atomicCounter\w+ARB|texture.DArrayLod|memoryBarrierAtomicCounter|halfBitsToInt16|texture2D(Proj)?-opengl-320)\b`)

// TestGlslangHasTheSameOverloads holds the definitions to an independent compiler.
func TestGlslangHasTheSameOverloads(t *testing.T) {
	all, _ := overloadProbes(t, func(name string, _ intrinsic.Overload, _ types.ID) string { return name })
	for _, vulkan := range []bool{false, true} {
		texts := map[string][]byte{}
		for name, p := range all {
			if p.Vulkan == vulkan && !notInGlslang.MatchString(name) {
				texts[name] = []byte(p.source())
			}
		}
		judge.ValidateGLSL(t, vulkan, texts)
	}
}
