// Package spv names the numbers of SPIR-V: opcodes, operand values, the
// GLSL.std.450 instructions, and what each of them requires of a module.
//
// The tables are generated from the copy of the SPIRV-Headers grammar in
// grammar/. To update that copy, point SPIRV_HEADERS at a checkout or an
// installation of SPIRV-Headers and run go generate.
package spv

//go:generate go run ./gen -headers=$SPIRV_HEADERS

// Magic is the first word of every module.
const Magic = 0x07230203

// Version is a SPIR-V version as a module's header holds it.
type Version uint32

// The released versions.
const (
	Version10 Version = 0x10000 + iota<<8
	Version11
	Version12
	Version13
	Version14
	Version15
	Version16

	// Never is later than every version. It marks what only an extension provides.
	Never Version = 1<<32 - 1
)

// Minor returns the digit after the point.
func (v Version) Minor() int { return int(v >> 8 & 0xff) }

// String returns the version as tools spell it, such as "1.4".
func (v Version) String() string { return "1." + string(rune('0'+v.Minor())) }

// Needs is what a module must declare before it uses an opcode or operand value.
type Needs struct {
	// Capability enables the item. It is CapabilityShader where every shader has it.
	// Where several do, it is the first that belongs to no single vendor.
	Capability Capability
	// Version is the first whose core has the item.
	Version Version
	// Extension provides the item in earlier versions, if it is not empty.
	Extension string
}

// The universal limits of the specification that a compiler can reach.
const (
	MaxInstructionWords = 65535
	MaxID               = 4194303
	MaxNesting          = 1023
	MaxGlobals          = 65535
	MaxLocals           = 524287
	MaxIndexes          = 255
	MaxParameters       = 255
	MaxSwitchCases      = 16383
	MaxMembers          = 16383
	MaxStructDepth      = 255
)
