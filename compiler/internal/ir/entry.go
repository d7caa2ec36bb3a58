package ir

import (
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Entry describes the entry point of a module, and how its stage runs.
type Entry struct {
	Stage stage.Stage
	// Func takes nothing and returns nothing. With stage.None it is the main of a
	// CPU program, or zero for a library. Outputs call it "main".
	Func FuncID
	// OpenGL says that the source was written in the OpenGL dialect, and ES that
	// its precision qualifiers are those of ESSL.
	OpenGL, ES bool
	Modes      Modes
	// UniformBinding is the binding, in set 0, of the block that holds loose uniforms on
	// targets without them. Package link chooses it, and each such uniform's std140 Offset.
	UniformBinding types.Number
	// Moves lists the resources of this stage whose Direct3D register does not follow from their
	// binding. Package link chooses them for the whole program, and nothing changes them afterwards.
	Moves []RegisterMove

	// WorkgroupSize holds the defaults where WorkgroupSpec names Specialization globals.
	WorkgroupSize [3]uint32
	WorkgroupSpec [3]GlobalID

	InputPrimitive  Primitive // geometry and tessellation
	OutputPrimitive Primitive // geometry and mesh
	Vertices        uint32    // the output vertices of a patch, or max_vertices
	Primitives      uint32    // max_primitives
	Invocations     uint32    // geometry; zero when not given
	Views           uint32    // num_views of OVR_multiview; zero when not given
	// PerVertex is how the author redeclared gl_PerVertex, for inputs and then outputs. It has the
	// declared lengths (zero for none) of gl_Position, gl_PointSize, gl_ClipDistance and gl_CullDistance;
	// a member that was left out is absent.
	PerVertex    [2][4]types.Number
	XfbStrides   [4]types.Number
	BlendSupport uint32 // the blend_support_* layouts, a bit each in the order of their specification
}

// Modes are the layouts and pragmas of a stage that take no value.
type Modes uint64

// The modes.
const (
	EarlyFragmentTests Modes = 1 << iota
	PostDepthCoverage
	// OriginUpperLeft and PixelCenterInteger are set only where the author redeclared gl_FragCoord so.
	OriginUpperLeft
	PixelCenterInteger
	DepthGreater
	DepthLess
	DepthUnchanged
	PixelInterlockOrdered
	PixelInterlockUnordered
	SampleInterlockOrdered
	SampleInterlockUnordered
	ShadingRateInterlockOrdered
	ShadingRateInterlockUnordered
	EqualSpacing
	FractionalEvenSpacing
	FractionalOddSpacing
	Clockwise
	CounterClockwise
	PointMode
	TransformFeedback
	DerivativeGroupQuads
	DerivativeGroupLinear
	PrimitiveCulling
	VulkanMemoryModel
	VariablePointers
	StorageBufferClass // #pragma use_storage_buffer
	SubgroupUniformControlFlow
	MaximalReconvergence
	QuadDerivatives
	FullQuads
	NonCoherentColorRead
	NonCoherentDepthRead
	NonCoherentStencilRead
	OpacityMicromaps // ray flags may force their two-state form
	BroadcastColor   // gl_FragColor goes to every draw buffer
)

// Has reports whether any of the given modes is set.
func (m Modes) Has(modes Modes) bool { return m&modes != 0 }

// Primitive is a kind of geometry.
type Primitive uint8

// The primitives.
const (
	NoPrimitive Primitive = iota
	Points
	Lines
	LinesAdjacency
	Triangles
	TrianglesAdjacency
	LineStrip
	TriangleStrip
	Quads
	Isolines
	primitiveCount
)

// String returns the GLSL layout name.
func (p Primitive) String() string {
	return [primitiveCount]string{"", "points", "lines", "lines_adjacency", "triangles", "triangles_adjacency",
		"line_strip", "triangle_strip", "quads", "isolines"}[p]
}

// Vertices returns how many vertices a geometry shader's input primitive has.
func (p Primitive) Vertices() int { return int([primitiveCount]uint8{0, 1, 2, 4, 3, 6}[p]) }

// IsArrayed reports whether the outer array dimension of input or output g counts
// vertices or primitives, and so is no part of the type that stages match.
func (m *Module) IsArrayed(g *Global) bool {
	if !g.Type.IsArray() || g.Flags.Has(types.Patch) {
		return false
	}
	switch m.Entry.Stage {
	case stage.TessControl:
		return g.Builtin == 0 && (g.Space == Input || g.Space == Output)
	case stage.TessEval, stage.Geometry:
		return g.Builtin == 0 && g.Space == Input
	case stage.Mesh:
		return g.Space == Output
	}
	return g.Flags.Has(types.PerVertex)
}
