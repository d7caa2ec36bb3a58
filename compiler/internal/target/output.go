package target

import (
	"github.com/rules-shader/rules_shader/compiler/internal/source"
)

// Options tell a back end what to write.
type Options struct {
	Target
	// SPIRVVersion is ten times the major plus the minor, or zero for the environment's own.
	SPIRVVersion int
	// Debug asks SPIR-V for lines and source, and LineDirectives a text target for #line.
	Debug, LineDirectives bool
	// Sources resolves the module's positions. It is nil unless one of those two is set.
	Sources *source.Set
	// FlipY negates the Y of the position that the last vertex-processing stage writes.
	FlipY bool
	// Depth converts the Z of that position.
	Depth DepthConversion
	// HostDefaults says that the host sets the uniforms whose initial values the target cannot hold.
	HostDefaults bool
	// Name is the program's name, for targets whose symbols need a prefix. It may be any text.
	Name string
}

// DepthConversion is a change of clip-space depth range.
type DepthConversion uint8

// The conversions.
const (
	KeepDepth          DepthConversion = iota
	DepthToZeroOne                     // the source is written for -1 to 1
	DepthToMinusOneOne                 // the source is written for 0 to 1
)

// Output is what a back end writes for one module.
type Output struct {
	Code []byte
	// Entry is the entry point's name in Code.
	Entry string
	Slots []Slot
	// ToolFlags are what spirv-val and spirv-opt need to accept Code.
	ToolFlags []string
	// Files lists the paths that the file numbers of #line directives stand for.
	Files []string
}

// Slot says where the host binds one resource, input, output or constant on a
// target. A resource that the target splits has one for each part.
type Slot struct {
	// Name is the name in the source (of a block, the block's name). It is empty
	// for something that the back end added, which Role then explains.
	Name string `json:"name"`
	// Role tells parts and additions apart, such as "sampler" or "baseVertex".
	Role string `json:"role,omitempty"`
	// Spelling is the name in the output.
	Spelling string `json:"spelling"`
	// Kind is the target's word for the numbering that Index is in, such as
	// "binding", "location", "constant_id", the HLSL register classes "b", "t",
	// "s" and "u", or Metal's "buffer", "texture" and "sampler".
	Kind string `json:"kind"`
	// Set is the descriptor set, register space or bind group.
	Set int `json:"set"`
	// Index is the slot, or -1 where the host finds it by Spelling.
	Index int `json:"index"`
}
