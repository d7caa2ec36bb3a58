// Package stage names the stages of the graphics, compute and ray tracing pipelines.
package stage

import "strings"

// Stage is one pipeline stage.
type Stage uint8

// The stages. Those of a graphics pipeline are in the order in which they run.
const (
	None Stage = iota // a library of functions, or a CPU program
	Vertex
	TessControl
	TessEval
	Geometry
	Task
	Mesh
	Fragment
	Compute
	RayGen
	Intersection
	AnyHit
	ClosestHit
	Miss
	Callable
	Count
)

var names = [Count]struct{ suffix, pragma, prose, alias string }{
	{"", "", "library", ""},
	{"vert", "vertex", "vertex", "vs"},
	{"tesc", "tesscontrol", "tessellation control", "tcs"},
	{"tese", "tesseval", "tessellation evaluation", "tes"},
	{"geom", "geometry", "geometry", "gs"},
	{"task", "task", "task", ""},
	{"mesh", "mesh", "mesh", ""},
	{"frag", "fragment", "fragment", "fs"},
	{"comp", "compute", "compute", "cs"},
	{"rgen", "raygen", "ray generation", ""},
	{"rint", "intersect", "intersection", ""},
	{"rahit", "anyhit", "any-hit", ""},
	{"rchit", "closest", "closest-hit", ""},
	{"rmiss", "miss", "miss", ""},
	{"rcall", "callable", "callable", ""},
}

// Named returns the stage with a file suffix or a #pragma shader_stage name, or None.
func Named(name string) Stage {
	name = strings.ToLower(name)
	for s := Vertex; s < Count && name != ""; s++ {
		if n := &names[s]; name == n.suffix || name == n.pragma || name == n.alias {
			return s
		}
	}
	return None
}

// Suffix returns the file suffix that glslang gives the stage, such as "frag".
func (s Stage) Suffix() string { return names[s].suffix }

// String names the stage for messages, such as "fragment".
func (s Stage) String() string { return names[s].prose }

// Set is a set of stages.
type Set uint16

// Common sets.
const (
	All        Set = 1<<Count - 1
	Graphics   Set = 1<<Compute - 1<<Vertex
	Workgroups Set = 1<<Compute | 1<<Task | 1<<Mesh
	RayTracing Set = 1<<Count - 1<<RayGen
)

// Has reports whether s is in the set.
func (set Set) Has(s Stage) bool { return set>>s&1 != 0 }
