package intrinsic

import (
	"slices"
	"sort"

	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A Builtin is a built-in variable. Zero means none.
type Builtin uint16

// String returns the name of the constant.
func (b Builtin) String() string { return builtinNames[b] }

// A Variable is one declaration of a GLSL name that starts with gl_. A name has
// several where its direction or gate depends on the stage.
type Variable struct {
	Name      string
	Builtin   Builtin // zero for a constant
	Kind      VariableKind
	Block     Block
	Type      types.ID // of an element, for an array
	Length    int      // of an array: 0 for none, or Unsized
	Precision types.Precision
	Flags     types.Flags
	Gate      *Gate
	Value     [3]int32 // of a constant
}

// Unsized is the Length of an array that the shader sizes.
const Unsized = -1

// VariableKind says where the value of a Variable comes from.
type VariableKind uint8

// The kinds.
const (
	Input VariableKind = iota
	Output
	Uniform
	ConstantValue
)

// A Block is a built-in interface block.
type Block uint8

// The blocks.
const (
	NoBlock      Block = iota
	PerVertex          // gl_PerVertex and gl_MeshPerVertexEXT
	PerPrimitive       // gl_MeshPerPrimitiveEXT
)

// Variables returns every declaration, sorted by name.
func Variables() []Variable { return variables[:] }

// VariablesNamed returns the declarations of a name.
func VariablesNamed(name string) []Variable {
	start := sort.Search(len(variables), func(i int) bool { return variables[i].Name >= name })
	end := start
	for end < len(variables) && variables[end].Name == name {
		end++
	}
	return variables[start:end]
}

// Members returns the names of the block's members, in order.
func (b Block) Members() []string { return blockMembers[b] }

// Limit returns the value of a built-in constant such as gl_MaxClipDistances.
func Limit(name string) int { return int(VariablesNamed(name)[0].Value[0]) }

// IsFixedFunction reports whether a name belongs to OpenGL's fixed-function pipeline, which is not supported.
func IsFixedFunction(name string) bool {
	_, found := slices.BinarySearch(fixedFunction[:], name)
	return found
}
