package intrinsic

import (
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Env is the dialect of GLSL in force at one point of a shader.
type Env struct {
	Version       int
	ES            bool
	Compatibility bool
	Vulkan        bool
	Stage         stage.Stage // None allows what any stage has
	Enabled       ExtensionSet
}

// A Gate says where a feature exists: from a version on, or with one of some extensions.
type Gate struct {
	Desktop, ES uint16 // the first versions whose core has it; zero for none
	Extensions  []Extension
	Stages      stage.Set // zero for all
	Flags       GateFlags
}

// GateFlags narrow a gate.
type GateFlags uint8

// The flags.
const (
	VulkanOnly GateFlags = 1 << iota
	OpenGLOnly
	// Legacy features left with ESSL 3.00 and the core profile of GLSL 4.20.
	Legacy
	// Derivative features need neighbouring invocations, which only fragment
	// shaders have unless an extension arranges a workgroup in quads.
	Derivative
	// AllExtensions asks for every listed extension rather than one.
	AllExtensions
)

// Offers reports whether the extension exists in this dialect, so that its macro is defined.
func (env *Env) Offers(e Extension) bool {
	row := &extensions[e]
	return env.reaches(row.desktop, row.es) && env.hasAPI(row.flags)
}

// Accepts reports whether #extension may name e. Shaders written for glslc name
// extensions of the other profile freely, so the Vulkan dialect takes them all.
func (env *Env) Accepts(e Extension) bool { return env.Vulkan || env.Offers(e) }

func (env *Env) first(desktop, es uint16) int {
	if env.ES {
		return int(es)
	}
	return int(desktop)
}

func (env *Env) reaches(desktop, es uint16) bool {
	first := env.first(desktop, es)
	return first != 0 && env.Version >= first
}

func (env *Env) hasAPI(flags GateFlags) bool {
	if env.Vulkan {
		return flags&OpenGLOnly == 0
	}
	return flags&VulkanOnly == 0
}

func (env *Env) hasRemoved(g *Gate) bool {
	return g.Flags&Legacy != 0 && env.reaches(420, 300) && !env.Compatibility
}

// InStage reports whether the feature belongs to the current stage, whatever the version.
func (env *Env) InStage(g *Gate) bool {
	if env.Stage == stage.None {
		return true
	}
	if g.Flags&Derivative != 0 {
		return env.Stage == stage.Fragment || stage.Workgroups.Has(env.Stage) &&
			env.Enabled.HasAny(KHR_compute_shader_derivatives, NV_compute_shader_derivatives)
	}
	return g.Stages == 0 || g.Stages.Has(env.Stage)
}

// InVersion reports whether the version and extensions provide the feature, whatever the stage.
func (env *Env) InVersion(g *Gate) bool {
	if !env.hasAPI(g.Flags) || env.hasRemoved(g) {
		return false
	}
	if env.reaches(g.Desktop, g.ES) {
		return true
	}
	if g.Flags&AllExtensions == 0 {
		return env.Enabled.HasAny(g.Extensions...)
	}
	for _, e := range g.Extensions {
		if !env.Enabled.Has(e) {
			return false
		}
	}
	return true
}

// Allows reports whether the feature can be used.
func (env *Env) Allows(g *Gate) bool { return env.InStage(g) && env.InVersion(g) }

// Needs names what a shader lacks for a feature that it cannot use, in words
// that can follow "X needs ".
func (env *Env) Needs(g *Gate) string {
	switch {
	case !env.InStage(g):
		return g.stageNames()
	case !env.hasAPI(g.Flags) && env.Vulkan:
		return "the OpenGL dialect (--target-env=opengl)"
	case !env.hasAPI(g.Flags):
		return "the Vulkan dialect (--target-env=vulkan)"
	case env.hasRemoved(g) && env.ES:
		return "#version 100"
	case env.hasRemoved(g):
		return "a #version before 420, or the compatibility profile"
	}
	if g.Flags&AllExtensions != 0 {
		for _, e := range g.Extensions {
			if !env.Enabled.Has(e) {
				return enableLine(e)
			}
		}
	}
	var ways []string
	if first := env.first(g.Desktop, g.ES); first != 0 {
		ways = append(ways, env.versionLine(first))
	}
	for _, e := range g.Extensions {
		if env.Offers(e) {
			return strings.Join(append(ways, enableLine(e)), " or ")
		}
	}
	if len(ways) > 0 {
		return ways[0]
	}
	for _, e := range g.Extensions {
		if first := env.first(extensions[e].desktop, extensions[e].es); first > env.Version {
			return env.versionLine(first) + " and " + enableLine(e)
		}
	}
	if env.ES {
		return "desktop GLSL"
	}
	return "GLSL ES"
}

func enableLine(e Extension) string { return `"#extension ` + e.String() + ` : enable"` }

func (env *Env) versionLine(version int) string {
	line := "#version " + strconv.Itoa(version)
	if env.ES && version > 100 {
		line += " es"
	}
	return line
}

func (g *Gate) stageNames() string {
	if g.Flags&Derivative != 0 {
		return "a fragment shader"
	}
	return StageNames(g.Stages)
}

// StageNames describes a set of stages as in "a vertex or geometry shader".
func StageNames(set stage.Set) string {
	var names []string
	for s := stage.Vertex; s < stage.Count; s++ {
		if set.Has(s) {
			names = append(names, s.String())
		}
	}
	last := len(names) - 1
	list := names[last]
	if last > 0 {
		list = strings.Join(names[:last], ", ") + " or " + list
	}
	if list[0] == 'a' || list[0] == 'i' {
		return "an " + list + " shader"
	}
	return "a " + list + " shader"
}

// ArithmeticGate returns the gate for computing with a scalar type, as opposed to only storing it.
func ArithmeticGate(scalar types.ID) *Gate {
	switch scalar {
	case types.I8, types.U8:
		return &arithmeticGates[0]
	case types.I16, types.U16:
		return &arithmeticGates[1]
	case types.I64, types.U64:
		return &arithmeticGates[2]
	case types.F16:
		return &arithmeticGates[3]
	case types.F64:
		return &arithmeticGates[4]
	case types.BF16, types.E4M3, types.E5M2:
		return &arithmeticGates[6]
	}
	return &arithmeticGates[5]
}

var arithmeticGates = [...]Gate{
	{Extensions: []Extension{EXT_shader_explicit_arithmetic_types_int8}},
	{Extensions: []Extension{EXT_shader_explicit_arithmetic_types_int16, AMD_gpu_shader_int16}},
	{Extensions: []Extension{EXT_shader_explicit_arithmetic_types_int64, ARB_gpu_shader_int64, AMD_gpu_shader_int64}},
	{Extensions: []Extension{EXT_shader_explicit_arithmetic_types_float16, AMD_gpu_shader_half_float}},
	{Desktop: 400, Extensions: []Extension{ARB_gpu_shader_fp64, EXT_shader_explicit_arithmetic_types_float64}},
	{Desktop: 110, ES: 100},
	{}, // small floats can only be stored and converted
}

// HasArithmetic reports whether shaders can compute with a scalar type.
func (env *Env) HasArithmetic(scalar types.ID) bool { return env.InVersion(ArithmeticGate(scalar)) }

// SubgroupExtension returns the extension that lets subgroup functions take a
// scalar type, or zero if they take it anyway.
func SubgroupExtension(scalar types.ID) Extension {
	switch scalar {
	case types.I8, types.U8:
		return EXT_shader_subgroup_extended_types_int8
	case types.I16, types.U16:
		return EXT_shader_subgroup_extended_types_int16
	case types.I64, types.U64:
		return EXT_shader_subgroup_extended_types_int64
	case types.F16:
		return EXT_shader_subgroup_extended_types_float16
	}
	return 0
}
