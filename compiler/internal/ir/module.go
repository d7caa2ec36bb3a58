// Package ir is the representation that every front end writes and every back
// end reads: typed expression trees and structured statements, in flat slices.
//
// A front end builds one Module for each entry point with a Builder. It may nest
// side effects freely; operands are evaluated left to right. Package pass then
// brings the module into the form that back ends and the evaluator rely on:
//
//   - Ordered. A statement has at most one write, and it is at the root: an
//     Assign, IncDec or writing call is the whole Expr of an Eval statement; a
//     writing call may also be the whole value of a Declare, of a Return, or of a
//     plain Assign to a place that the call cannot move. There is no Do. Every
//     other expression, conditions included, is free of side effects, so its
//     operands may be evaluated in any order, and it may be copied.
//   - Unaliased. The argument for an Out or InOut parameter is a whole local that
//     is passed by reference only once in that call, so references behave as copies.
//     Only values that hold handles, such as a ray query, are passed as they are.
//   - Shallow. No expression is deeper than MaxOrderedDepth.
//   - Canonical. Only the interface and what the roots reach is left, numbered in
//     order of first use. A function comes after those it calls (unless they are
//     recursive), and a global or struct after the globals and types it needs.
//     No statement follows a jump in its block. Local.Written, Global.Read and
//     Global.Written are exact.
package ir

import (
	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Indices into a module's and a function's slices. Zero is "none" for all of
// them: element 0 of each slice is an unused placeholder.
type (
	ConstID  uint32
	GlobalID uint32
	FuncID   uint32
	LocalID  uint32
	ExprID   uint32
	StmtID   uint32
	StringID uint32
)

// Module is one stage, one CPU program, or a library of functions.
type Module struct {
	Entry   Entry
	Types   types.Table
	Consts  []constant.Value // interned: use AddConst, and never change Lanes
	Strings []string         // interned: use AddString
	Globals []Global
	Funcs   []*Func
	// Init holds the expressions that Global.Init refers to. It has no statements.
	Init *Func

	constSlots []ConstID // open addressing; a power of two long, at most half full
	stringID   map[string]StringID
	lanes      []uint64
}

// Space says where a global lives.
type Space uint8

// The spaces.
const (
	// Private is an ordinary global variable. Its Init is absent or constant;
	// a front end assigns any other initial value at the start of the entry.
	Private Space = iota
	// Constant is a named constant. Its Init is a Const, or else an expression
	// over specialization constants.
	Constant
	// Specialization is a scalar with a ConstantID. Its Init, a Const, is the default.
	Specialization
	Input
	Output
	// Uniform holds uniform blocks, handles, and OpenGL's loose uniforms, which
	// may have a Const default in Init and may be structs that hold handles.
	Uniform
	Storage // buffer blocks
	PushConstant
	Shared
	TaskPayload
	RayPayload
	IncomingRayPayload
	CallableData
	IncomingCallableData
	HitAttribute
	HitObjectAttribute
	TileImage
	ShaderRecord
	spaceCount
)

func (s Space) String() string {
	return [spaceCount]string{"private", "const", "specialization", "in", "out", "uniform", "buffer",
		"push_constant", "shared", "taskPayloadSharedEXT", "rayPayloadEXT", "rayPayloadInEXT",
		"callableDataEXT", "callableDataInEXT", "hitAttributeEXT", "hitObjectAttributeEXT", "tileImageEXT", "shaderRecordEXT"}[s]
}

// IsMutable reports whether a value read from the space can differ between two reads.
func (s Space) IsMutable() bool {
	return s != Constant && s != Specialization && s != Input && s != Uniform && s != PushConstant && s != TileImage
}

// Global is a variable or constant at module scope.
//
// An interface block is one global whose type is a Block struct, or an array of
// them; its Name is empty when the block has no instance name. A built-in
// variable is a global of its own with Builtin set, gl_Position included. Only
// arrayed ones (gl_in, gl_out, gl_MeshVerticesEXT, gl_MeshPrimitivesEXT) are
// arrays of a block whose members have Builtin set.
type Global struct {
	Name  string
	Type  types.ID
	Space Space
	types.Qualifiers
	Init ExprID // in Module.Init
	// FlatBinding is the first binding on targets without descriptor sets, where an
	// array takes one for each element. Package link chooses it, alike for all
	// stages: the author's binding where that fits. In the OpenGL dialect it is
	// always the author's, and it is Binding that moves if two kinds share a number.
	FlatBinding types.Number
	// LinkName, on an input or output that the author matched by location, is the
	// name that both stages use on targets that match by name (for a block, the
	// block's name). On a resource, it tells apart two of one name in different
	// stages. It is empty when the declared name will do.
	LinkName string
	// Read and Written say whether reachable code does so. Naming a global as a
	// place in an intrinsic reads it, and writes it too if the intrinsic writes.
	Read, Written bool
	// Elsewhere is what another stage of the program does with this resource, and this one does not.
	Elsewhere ResourceUses
	Pos       source.Pos
}

// ResourceUses are the facts that decide a resource's type on some targets, where stages must agree on it.
type ResourceUses uint8

// The uses.
const (
	Compared         ResourceUses = 1 << iota // a separate texture or sampler compares depths
	Stored                                    // a buffer or an image is written
	DeclaredReadOnly                          // a buffer is readonly, and no stage writes it
)

// BuiltinID returns which built-in variable g is, or zero.
func (g *Global) BuiltinID() intrinsic.Builtin { return intrinsic.Builtin(g.Builtin) }

// IsInterface reports whether the host or another stage knows of g, so that it
// is kept even when unused. Built-in variables count only when qualified.
func (g *Global) IsInterface() bool {
	if g.Builtin != 0 {
		return g.Flags.Has(types.Invariant) || g.XfbOffset.IsSet()
	}
	return g.Space != Private && g.Space != Constant && g.Space != Shared
}

// Func is a function. Names may repeat, among functions and among locals.
type Func struct {
	Name      string
	Result    types.ID
	Precision types.Precision // of the result
	Flags     FuncFlags
	// Params is the number of parameters, which are Locals[1:Params+1].
	Params int
	Locals []Local
	Body   Block
	// Declares is the subroutine type whose signature this bodiless function
	// gives. Implements lists the subroutine types that may select this function,
	// and SubroutineIndex is its layout(index).
	Declares        types.ID
	Implements      []types.ID
	SubroutineIndex types.Number
	Pos             source.Pos

	Exprs []Expr
	Stmts []Stmt
	// Operands and Children hold the lists that expressions and blocks refer to.
	Operands []ExprID
	Children []StmtID
}

// FuncFlags are facts about a function.
type FuncFlags uint8

// The function flags.
const (
	Exported      FuncFlags = 1 << iota // a root: kept though nothing calls it
	Test                                // run by `shadec test`; also a root
	PreciseResult                       // its result is declared precise
	Effectful                           // set by package pass: a call does more than compute a result
	MayStop                             // a call is kept though its result is unused, since the evaluator may stop in it
)

// Local is a parameter or a local variable. One that has an initial value and is
// not Written is a Let: a name for a value, which needs no storage.
type Local struct {
	Name      string // empty for a temporary
	Type      types.ID
	Mode      Mode
	Precision types.Precision
	// Written says that something other than its declaration writes it. The
	// Builder keeps it set; a pass that makes a write in another way must set it.
	Written bool
	Flags   types.Flags // Precise, NonUniform and memory qualifiers
	Pos     source.Pos
}

// Mode says how a local gets its value.
type Mode uint8

// The modes. Out and InOut are copied out, in order, after the call returns.
const (
	Variable Mode = iota
	In
	Out
	InOut
)

// ByReference reports whether the argument for such a parameter is a place.
func (m Mode) ByReference() bool { return m >= Out }

// NewModule returns an empty module.
func NewModule() *Module {
	return &Module{
		Consts:  make([]constant.Value, 1, 32),
		Strings: make([]string, 1),
		Globals: make([]Global, 1, 16),
		Funcs:   make([]*Func, 1, 8),
		Init:    NewFunc("", types.Void),
	}
}

// NewFunc returns a function without parameters or statements, not yet in any module.
func NewFunc(name string, result types.ID) *Func {
	return &Func{Name: name, Result: result, Locals: make([]Local, 1), Exprs: make([]Expr, 1), Stmts: make([]Stmt, 1)}
}

// AddFunc adds f to the module.
func (m *Module) AddFunc(f *Func) FuncID {
	m.Funcs = append(m.Funcs, f)
	return FuncID(len(m.Funcs) - 1)
}

// AddGlobal adds g to the module.
func (m *Module) AddGlobal(g Global) GlobalID {
	m.Globals = append(m.Globals, g)
	return GlobalID(len(m.Globals) - 1)
}

// GlobalName returns the name by which people know a global: that of its block, if it has no other.
func (m *Module) GlobalName(id GlobalID) string {
	g := &m.Globals[id]
	if g.Name == "" && m.Types.IsBlock(g.Type) {
		return m.Types.Struct(m.Types.Innermost(g.Type)).Name
	}
	return g.Name
}

// InterfaceName returns the name by which the host and other stages know g: for a block, the block's.
func (m *Module) InterfaceName(g *Global) string {
	if m.Types.IsBlock(g.Type) {
		return m.Types.Struct(m.Types.Innermost(g.Type)).Name
	}
	return g.Name
}

// MemoryFlags returns the memory qualifiers of a resource. A block has those that
// restrict it if all its members have them, and the others if any has.
func (m *Module) MemoryFlags(g *Global) types.Flags {
	const restricting = types.ReadOnly | types.WriteOnly
	if !m.Types.IsBlock(g.Type) {
		return g.Flags
	}
	flags := restricting
	for _, member := range m.Types.Struct(m.Types.Innermost(g.Type)).Members {
		flags = flags&(member.Flags|^restricting) | member.Flags&^restricting
	}
	return flags | g.Flags
}

// IsReadOnlyBuffer reports whether storage block g can be a read-only view in every stage of its program.
func (m *Module) IsReadOnlyBuffer(g *Global) bool {
	return g.Space == Storage && g.Elsewhere&Stored == 0 && (g.Elsewhere&DeclaredReadOnly != 0 || m.MemoryFlags(g).Has(types.ReadOnly))
}

// IsLoose reports whether g is a uniform outside any block that holds more than handles.
func (m *Module) IsLoose(g *Global) bool {
	return g.Space == Uniform && !m.Types.IsBlock(g.Type) && m.Types.Contains(g.Type, types.ID.IsNumeric)
}

// IsBuiltin reports whether g is a built-in variable or a block of them.
func (m *Module) IsBuiltin(g *Global) bool {
	if g.Builtin != 0 || !m.Types.IsBlock(g.Type) {
		return g.Builtin != 0
	}
	members := m.Types.Struct(m.Types.Innermost(g.Type)).Members
	return len(members) > 0 && members[0].Builtin != 0
}

// AddLocal adds a local to f. Parameters must be added first, in order.
func (f *Func) AddLocal(l Local) LocalID {
	if l.Mode != Variable {
		f.Params++
	}
	f.Locals = append(f.Locals, l)
	return LocalID(len(f.Locals) - 1)
}

// Parameters returns the parameters; the one at index i is LocalID(i+1).
func (f *Func) Parameters() []Local { return f.Locals[1 : f.Params+1] }
