// Package eval runs a module on the CPU.
//
// Each function is compiled, when first called, to closures over flat lanes. The
// operations themselves are those of package constant, so a value is the same
// whether it was folded or computed. Variables start as zero.
package eval

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/layout"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Options are what a Machine must know before it compiles anything.
type Options struct {
	// Output receives what the module prints. Nil drops it.
	Output io.Writer
	// Steps bounds the loop iterations and calls of one call, run or workgroup.
	// Zero means limit.EvaluatorSteps.
	Steps int64
	// Specialization replaces the defaults of specialization constants.
	Specialization map[ir.GlobalID]uint64
}

// A Machine runs one normalized module, which it does not change. It is not safe for concurrent use.
type Machine struct {
	module  *ir.Module
	options Options
	types   types.Table    // with specialized array lengths
	layouts *layout.Engine // with the default ones, which decide offsets

	globals   []global
	functions []*function
	private   []uint64 // what each invocation's own variables start as
	mapped    []mapping
	bindings  int       // counts calls of Bind
	setup     ir.FuncID // gives a library's globals the initial values that are not constant
	main      thread

	ctx       context.Context
	steps     int64 // left after the current batch
	batch     int   // steps until the context is next looked at
	allocated int   // bytes of variables
	stack     int   // an estimate of the bytes of Go stack in use
}

// A global lives in one of three ways.
type global struct {
	offset  int            // in thread.private
	lanes   []uint64       // the same for all invocations
	buffers map[int][]byte // by element of an array of blocks
}

type mapping struct {
	address uint64
	data    []byte
}

// New prepares a module to be run.
func New(module *ir.Module, options Options) (m *Machine, err error) {
	m = &Machine{
		module: module, options: options, ctx: context.Background(),
		types: module.Types.Clone(), layouts: layout.New(&module.Types),
		globals: make([]global, len(module.Globals)), functions: make([]*function, len(module.Funcs)),
	}
	m.main.machine = m
	defer catch(&err)
	if t, pos := module.FindWide(); t != types.Invalid {
		m.main.fail(pos, "the evaluator cannot run %s", module.Types.Name(t))
	}
	for id := 1; id < len(module.Globals); id++ {
		m.place(ir.GlobalID(id))
	}
	for id, f := range module.Funcs {
		if id > 0 && f.Name == "" && f.Flags&ir.Exported != 0 {
			m.setup = ir.FuncID(id)
		}
	}
	m.main.private = slices.Clone(m.private)
	return m, nil
}

// place gives a global its storage and its initial value.
func (m *Machine) place(id ir.GlobalID) {
	g, storage := &m.module.Globals[id], &m.globals[id]
	switch {
	case g.Space != ir.Shared && m.types.IsBlock(g.Type) && m.types.Struct(m.types.Innermost(g.Type)).Packing != types.NoPacking:
		storage.buffers = map[int][]byte{}
		return
	case g.Space == ir.Private || g.Space == ir.Input || g.Space == ir.Output:
		storage.offset = len(m.private)
		m.main.reserve(2*m.types.Lanes(g.Type), g.Pos) // the running invocation has a copy
		m.private = append(m.private, make([]uint64, m.types.Lanes(g.Type))...)
	default:
		storage.lanes = m.main.allocate(m.types.Lanes(g.Type), g.Pos)
	}
	lanes := m.lanes(id, m.private)
	if lane, given := m.options.Specialization[id]; given {
		lanes[0] = lane
	} else if g.Init != 0 {
		c := compiler{Machine: m, f: m.module.Init}
		value := c.vector(g.Init)
		m.main.frame = make([]uint64, c.frameSize)
		copy(lanes, value(&m.main))
	}
	if g.Space == ir.Specialization || g.Space == ir.Constant && g.Type.IsScalar() {
		m.resizeArrays(id, lanes[0])
	}
}

func (m *Machine) resizeArrays(id ir.GlobalID, length uint64) {
	for i := range m.types.Arrays {
		if a := &m.types.Arrays[i]; a.Spec == uint32(id) {
			if length == 0 || length > limit.TypeLanes/uint64(max(m.types.Lanes(a.Elem), 1)) {
				m.main.fail(m.module.Globals[id].Pos, "specialization gives an array the length %d", int64(length))
			}
			a.Len = uint32(length)
		}
	}
}

func (m *Machine) lanes(id ir.GlobalID, private []uint64) []uint64 {
	g := &m.globals[id]
	if g.lanes != nil || g.buffers != nil {
		return g.lanes
	}
	return private[g.offset:][:m.types.Lanes(m.module.Globals[id].Type)]
}

// Types returns the module's types, with array lengths specialized.
func (m *Machine) Types() *types.Table { return &m.types }

// IsBuffer reports whether a global is a block of bytes, given by Bind.
func (m *Machine) IsBuffer(id ir.GlobalID) bool { return m.globals[id].buffers != nil }

// Bind gives a block its bytes, which runs read and write in place. The element
// counts through an array of blocks, and is otherwise zero.
func (m *Machine) Bind(id ir.GlobalID, element int, data []byte) {
	m.globals[id].buffers[element] = data
	m.bindings++
}

// Map lets buffer references reach data, whose first byte is at address.
func (m *Machine) Map(address uint64, data []byte) {
	m.mapped = append(m.mapped, mapping{address, data})
}

// Set gives an input or a loose uniform its value for all later runs.
func (m *Machine) Set(id ir.GlobalID, lanes []uint64) { copy(m.lanes(id, m.private), lanes) }

// Get returns what a global other than a buffer held when the last Call or Run ended.
func (m *Machine) Get(id ir.GlobalID) constant.Value {
	return constant.Value{Type: m.module.Globals[id].Type, Lanes: slices.Clone(m.lanes(id, m.main.private))}
}

// Call runs a function as one invocation, with globals at their initial values.
// It takes the lanes of each parameter, and writes those of out and inout ones.
// The error is an *Error.
func (m *Machine) Call(ctx context.Context, id ir.FuncID, args ...[]uint64) (result constant.Value, err error) {
	defer catch(&err)
	f, t := m.module.Funcs[id], &m.main
	m.begin(ctx)
	t.reset()
	if m.setup != 0 {
		setup := m.function(m.setup)
		t.run(setup, t.push(setup, f.Pos))
	}
	fn := m.function(id)
	frame := t.push(fn, f.Pos)
	for i, arg := range args {
		copy(fn.parameter(frame, i), arg)
	}
	t.run(fn, frame)
	for i, arg := range args {
		if f.Parameters()[i].Mode.ByReference() {
			copy(arg, fn.parameter(frame, i))
		}
	}
	return constant.Value{Type: f.Result, Lanes: slices.Clone(frame[:fn.slots[1]])}, nil
}

// begin starts a call or a workgroup.
func (m *Machine) begin(ctx context.Context) {
	m.ctx, m.steps, m.batch, m.stack = ctx, m.stepLimit(), 0, 0
	for id := range m.globals {
		if m.module.Globals[id].Space == ir.Shared {
			clear(m.globals[id].lanes)
		}
	}
}

func (m *Machine) stepLimit() int64 {
	if m.options.Steps > 0 {
		return m.options.Steps
	}
	return limit.EvaluatorSteps
}

// An Error says why and where a run stopped.
type Error struct {
	Pos  source.Pos
	Text string
	// Calls are those in progress, innermost first.
	Calls []Call
	// Discarded says that a fragment was discarded, which is no fault.
	Discarded bool
	// Cause is the error of the context or of Options.Output, if that stopped the run.
	Cause error
}

// A Call is a function and the place from which it was called.
type Call struct {
	Function string
	Pos      source.Pos
}

func (e *Error) Error() string { return e.Text }

// Unwrap returns Cause.
func (e *Error) Unwrap() error { return e.Cause }

// catch ends the unwinding that thread.stop began. Closures return no errors, as checking them would cost every step.
func catch(err *error) {
	switch stopped := recover().(type) {
	case nil:
	case *Error:
		*err = stopped
	default:
		panic(stopped)
	}
}

func (t *thread) stop(e *Error) {
	for i := t.depth - 1; i > 0; i-- {
		// A call whose arguments are still being evaluated has not begun.
		if a := &t.calls[i]; a.running {
			e.Calls = append(e.Calls, Call{a.function.name, a.pos})
		}
	}
	panic(e)
}

func (t *thread) fail(pos source.Pos, format string, args ...any) {
	t.stop(&Error{Pos: pos, Text: fmt.Sprintf(format, args...)})
}
