// Package spirv writes a module as SPIR-V, in one walk into section buffers.
//
// Types and constants are declared on first use. A local that is never written
// is an SSA value and takes no instruction. Capabilities and extensions follow
// from what the walk emits, so a module asks a device for nothing that it does not use.
package spirv

import (
	"encoding/binary"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/layout"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/spv"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
)

// An id is a SPIR-V result id. Instructions mix ids and literals, so it is no type of its own.
type id = uint32

// emitter holds the state of one walk.
type emitter struct {
	m       *ir.Module
	o       target.Options
	diags   *diag.List
	layouts *layout.Engine
	version spv.Version
	// pos is what is being emitted, for errors.
	pos source.Pos
	// tooLarge stops the walk once one of SPIR-V's limits is passed.
	tooLarge bool

	// memoryModel says that the module uses Vulkan's; wantsMemoryModel, that it has to.
	memoryModel, wantsMemoryModel bool
	// scalarLayout and sharedScalarLayout say that some block needs the validator's flag.
	scalarLayout, sharedScalarLayout bool
	// hasFacts says that something declared is relaxed or non-uniform.
	hasFacts bool

	sections
	typeCache
	requirements
	debugState
	function

	constants []id       // by ir.ConstID
	globals   []variable // by ir.GlobalID
	funcs     []id       // by ir.FuncID
	heaps     [2]id      // of resources and of samplers
	tables    map[id]id  // the variable that holds a constant which is indexed at run time
	// interfaces lists the variables that OpEntryPoint names.
	interfaces  []id
	globalCount int
}

// Emit writes m, which it may change, and reports what the environment cannot express.
func Emit(m *ir.Module, o target.Options, diags *diag.List) target.Output {
	if m.Entry.Stage == stage.None {
		diags.Errorf(0, "SPIR-V needs an entry point for a shader stage, and this program has none")
		return target.Output{}
	}
	errors := diags.ErrorCount()
	prepare(m, o, diags)
	if diags.ErrorCount() > errors {
		return target.Output{}
	}
	e := emit(m, o, diags, m.Entry.Modes.Has(ir.VulkanMemoryModel))
	if e.wantsMemoryModel && !e.memoryModel {
		e = emit(m, o, diags, true)
	}
	if diags.ErrorCount() > errors {
		return target.Output{}
	}
	return target.Output{Code: e.join(), Entry: "main", Slots: e.slots(), ToolFlags: e.toolFlags()}
}

func emit(m *ir.Module, o target.Options, diags *diag.List, memoryModel bool) *emitter {
	e := &emitter{m: m, o: o, diags: diags, layouts: layout.New(&m.Types), version: versionOf(o), memoryModel: memoryModel}
	e.reserve()
	e.hasFacts = hasFacts(m)
	e.pos = m.Funcs[m.Entry.Func].Pos
	e.require(spv.CapabilityShader)
	e.require(stages[m.Entry.Stage].capability)
	e.describeSource()
	for f := 1; f < len(m.Funcs); f++ {
		e.funcs[f] = e.newID(0)
	}

	// The entry comes first because it computes the globals that are not constant in SPIR-V's sense.
	e.emitFunction(m.Entry.Func)
	for f := ir.FuncID(1); int(f) < len(m.Funcs); f++ {
		if f != m.Entry.Func {
			e.emitFunction(f)
		}
	}
	e.pos = m.Funcs[m.Entry.Func].Pos
	e.describeEntry()
	e.finishRequirements()
	return e
}

// reserve sizes the buffers from the module, so that most never grow.
func (e *emitter) reserve() {
	m := e.m
	total, largest := 0, 0
	for _, f := range m.Funcs[1:] {
		size := len(f.Exprs) + 2*len(f.Stmts)
		total, largest = total+size, max(largest, size)
	}
	declarations := 128 + 24*len(m.Globals) + 6*len(m.Consts)
	sizes := [...]int{64, 256, declarations, declarations, declarations, 4*total + 64, 4*largest + 64, 64,
		len(m.Consts), len(m.Funcs), len(m.Globals) + 4}
	sum := 0
	for _, size := range sizes {
		sum += size
	}
	arena := make([]uint32, sum)
	for i, part := range [...]*[]uint32{&e.stack, &e.index, &e.names, &e.annotations, &e.declarations, &e.code, &e.body,
		&e.variables, &e.constants, &e.funcs, &e.interfaces} {
		*part, arena = arena[:0:sizes[i]], arena[sizes[i]:]
	}
	e.index, e.constants, e.funcs = e.index[:cap(e.index)], e.constants[:len(m.Consts)], e.funcs[:len(m.Funcs)]
	e.traits = make([]traits, 1, total+declarations/4)
	e.globals = make([]variable, len(m.Globals))
}

// versionOf returns the version asked for, or else the latest that the environment guarantees.
func versionOf(o target.Options) spv.Version {
	switch {
	case o.SPIRVVersion != 0:
		return spv.Version10 + spv.Version(o.SPIRVVersion%10)<<8
	case !o.Vulkan || o.Version <= 10:
		return spv.Version10
	case o.Version == 11:
		return spv.Version13
	case o.Version == 12:
		return spv.Version15
	}
	return spv.Version16
}

// lowestEnvironment returns the first Vulkan that takes a version, as the tools spell it.
func lowestEnvironment(v spv.Version) string {
	return [...]string{"vulkan1.0", "vulkan1.1", "vulkan1.1", "vulkan1.1", "vulkan1.1spv1.4", "vulkan1.2", "vulkan1.3"}[v.Minor()]
}

// toolFlags returns what spirv-val and spirv-opt need to accept the module, as spirv-opt spells it.
func (e *emitter) toolFlags() []string {
	own := e.o
	own.SPIRVVersion = 0
	var env string
	switch newer := e.version > versionOf(own); {
	case !e.o.Vulkan && newer:
		env = "spv" + e.version.String()
	case !e.o.Vulkan:
		env = "opengl4.5"
	case newer:
		env = lowestEnvironment(e.version)
	default:
		env = e.o.Target.String()[len("spirv:"):]
	}
	flags := []string{"--target-env=" + env}
	if e.scalarLayout {
		flags = append(flags, "--scalar-block-layout")
	}
	if e.sharedScalarLayout {
		flags = append(flags, "--workgroup-scalar-block-layout")
	}
	return flags
}

// join returns the header and the sections in the order of the specification.
func (e *emitter) join() []byte {
	parts := [...][]uint32{{spv.Magic, uint32(e.version), 0, uint32(len(e.traits)), 0}, e.preamble(),
		e.entry, e.sources, e.names, e.annotations, e.declarations, e.code}
	words := 0
	for _, part := range parts {
		words += len(part)
	}
	out := make([]byte, 0, 4*words)
	for _, part := range parts {
		for _, word := range part {
			out = binary.LittleEndian.AppendUint32(out, word)
		}
	}
	return out
}

func (e *emitter) errorf(format string, args ...any) { e.diags.Errorf(e.pos, format, args...) }

// limit reports a count that is above one of SPIR-V's limits, and whether the walk must stop.
func (e *emitter) limit(count, most int, what string) bool {
	if count > most && !e.tooLarge {
		e.tooLarge = true
		e.errorf("SPIR-V allows at most %d %s", most, what)
	}
	return e.tooLarge
}
