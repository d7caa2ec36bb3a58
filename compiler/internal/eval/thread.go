package eval

import (
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
)

// A thread is the state of one invocation.
type thread struct {
	machine *Machine
	frame   []uint64 // of the running function: its result, locals and temporaries
	private []uint64
	calls   []activation // the first depth are in progress; the rest keep their frames for reuse
	depth   int
	// wait hands control to the rest of the workgroup. It is nil for an invocation that runs alone.
	wait func(barrier source.Pos)
}

type activation struct {
	frame    []uint64
	function *function
	pos      source.Pos
	running  bool
}

// A function is compiled code, shared by all threads.
type function struct {
	name      string
	id        ir.FuncID
	slots     []int // where each local starts in the frame, then where the last ends
	frameSize int
	stack     int
	body      statement // nil until first called
}

// closureBytes is a generous size for the Go stack frame of one closure.
const closureBytes = 512

func (m *Machine) function(id ir.FuncID) *function {
	if m.functions[id] == nil {
		f := m.module.Funcs[id]
		fn := &function{name: f.Name, id: id, slots: make([]int, len(f.Locals)+1)}
		fn.slots[1] = m.size(f.Result)
		for i := 1; i < len(f.Locals); i++ {
			fn.slots[i+1] = fn.slots[i] + m.size(f.Locals[i].Type)
		}
		m.functions[id] = fn
	}
	return m.functions[id]
}

func (fn *function) parameter(frame []uint64, i int) []uint64 {
	return frame[fn.slots[i+1]:fn.slots[i+2]]
}

func (m *Machine) compile(fn *function) {
	c := compiler{Machine: m, f: m.module.Funcs[fn.id], fn: fn}
	c.temporary(fn.slots[len(fn.slots)-1])
	fn.body = c.block(c.f.Body)
	fn.frameSize, fn.stack = c.frameSize, (c.deepest+1)*closureBytes
}

func (t *thread) reset() {
	t.depth = 0
	copy(t.private, t.machine.private)
}

func (t *thread) reserve(lanes int, pos source.Pos) {
	if lanes > (limit.EvaluatorBytes-t.machine.allocated)/8 {
		t.fail(pos, "variables need more than the evaluator's %d MiB", limit.EvaluatorBytes>>20)
	}
	t.machine.allocated += lanes * 8
}

func (t *thread) allocate(lanes int, pos source.Pos) []uint64 {
	t.reserve(lanes, pos)
	return make([]uint64, lanes)
}

// push reserves a frame for a call, for the caller to put the arguments in.
func (t *thread) push(fn *function, pos source.Pos) []uint64 {
	m := t.machine
	if fn.body == nil {
		m.compile(fn)
	}
	t.step(pos)
	if m.stack += fn.stack; t.depth > limit.CallDepth || m.stack > limit.EvaluatorBytes/4 {
		t.fail(pos, "calls are nested too deeply (%d); is the recursion endless?", t.depth-1)
	}
	if t.depth == len(t.calls) {
		t.calls = append(t.calls, activation{})
	}
	a := &t.calls[t.depth]
	if len(a.frame) < fn.frameSize {
		m.allocated -= len(a.frame) * 8
		a.frame = nil
		a.frame = t.allocate(fn.frameSize, pos)
	}
	a.function, a.pos, a.running = fn, pos, false
	t.depth++
	return a.frame
}

// run makes the call that push prepared. The frame stays as it is until the next push.
func (t *thread) run(fn *function, frame []uint64) {
	caller := t.frame
	t.frame, t.calls[t.depth-1].running = frame, true
	fn.body(t)
	t.frame = caller
	t.depth--
	t.machine.stack -= fn.stack
}

// step counts one loop iteration or call.
func (t *thread) step(pos source.Pos) {
	if t.machine.batch--; t.machine.batch < 0 {
		t.nextBatch(pos)
	}
}

func (t *thread) nextBatch(pos source.Pos) {
	m := t.machine
	if err := m.ctx.Err(); err != nil {
		t.stop(&Error{Pos: pos, Text: "stopped here: " + err.Error(), Cause: err})
	}
	if m.steps == 0 {
		t.fail(pos, "still running after %d loop iterations and calls; is the loop endless?", m.stepLimit())
	}
	n := min(m.steps, 1024)
	m.steps, m.batch = m.steps-n, int(n)-1
}
