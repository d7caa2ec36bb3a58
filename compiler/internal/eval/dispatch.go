package eval

import (
	"context"
	"errors"
	"fmt"
	"iter"

	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
)

// WorkgroupSize returns the size of a workgroup, specialized.
func (m *Machine) WorkgroupSize() (size [3]uint32) {
	for i, spec := range m.module.Entry.WorkgroupSpec {
		if size[i] = max(m.module.Entry.WorkgroupSize[i], 1); spec != 0 {
			size[i] = uint32(m.globals[spec].lanes[0])
		}
	}
	return size
}

// A dispatch runs workgroups one after another. Within one, each invocation in
// turn runs to its next barrier, so results never vary from run to run.
type dispatch struct {
	*Machine
	entry               *function
	pos                 source.Pos
	builtins            []ir.GlobalID
	groups, size, group [3]uint32
	current             int // the invocation that is running
}

// Dispatch runs a compute shader over a grid of workgroups. The error is an *Error.
func (m *Machine) Dispatch(ctx context.Context, groups [3]uint32) (err error) {
	entry := m.module.Entry.Func
	d := dispatch{Machine: m, entry: m.function(entry), pos: m.module.Funcs[entry].Pos, groups: groups, size: m.WorkgroupSize()}
	count := float64(d.size[0]) * float64(d.size[1]) * float64(d.size[2])
	if count == 0 || count > limit.EvaluatorInvocations {
		return &Error{Pos: d.pos, Text: fmt.Sprintf("a workgroup has 1 to %d invocations, not %.0f", limit.EvaluatorInvocations, count)}
	}
	for id := range m.module.Globals {
		if g := &m.module.Globals[id]; g.Builtin != 0 && g.Space == ir.Input {
			d.builtins = append(d.builtins, ir.GlobalID(id))
		}
	}
	if m.module.Uses(constant.IsBarrier) {
		err = d.interleave(ctx, int(count))
	} else {
		err = d.eachGroup(ctx, func() {
			for d.current = 0; d.current < int(count); d.current++ {
				d.invoke(&m.main)
			}
		})
	}
	if stopped := (*Error)(nil); errors.As(err, &stopped) {
		id := d.globalID()
		stopped.Text += fmt.Sprintf(" (invocation %d, %d, %d)", id[0], id[1], id[2])
	}
	return err
}

func (d *dispatch) eachGroup(ctx context.Context, run func()) (err error) {
	defer catch(&err)
	if min(d.groups[0], d.groups[1], d.groups[2]) == 0 {
		return nil
	}
	for z := range d.groups[2] {
		for y := range d.groups[1] {
			for x := range d.groups[0] {
				d.group = [3]uint32{x, y, z}
				d.begin(ctx)
				run()
			}
		}
	}
	return nil
}

func (d *dispatch) localID() [3]uint32 {
	i := uint32(d.current)
	return [3]uint32{i % d.size[0], i / d.size[0] % d.size[1], i / d.size[0] / d.size[1]}
}

func (d *dispatch) globalID() [3]uint32 {
	id := d.localID()
	for i := range id {
		id[i] += d.group[i] * d.size[i]
	}
	return id
}

func (d *dispatch) invoke(t *thread) {
	t.reset()
	for _, id := range d.builtins {
		g := &d.module.Globals[id]
		var value [3]uint32
		switch g.BuiltinID() {
		case intrinsic.NumWorkGroups:
			value = d.groups
		case intrinsic.WorkGroupID:
			value = d.group
		case intrinsic.LocalInvocationID:
			value = d.localID()
		case intrinsic.GlobalInvocationID:
			value = d.globalID()
		case intrinsic.LocalInvocationIndex:
			value[0] = uint32(d.current)
		default:
			t.fail(d.pos, "the evaluator has no value for '%s'", g.Name)
		}
		for i := range g.Type.Rows() {
			t.private[d.globals[id].offset+i] = uint64(value[i])
		}
	}
	t.run(d.entry, t.push(d.entry, d.pos))
}

// A pause is why an invocation gave up control.
type pause struct {
	barrier source.Pos
	waiting bool // at the barrier; otherwise it has ended
}

// interleave gives each invocation of a workgroup a coroutine, which serves every workgroup.
func (d *dispatch) interleave(ctx context.Context, count int) error {
	resume := make([]func() (pause, bool), count)
	defer func(allocated int) { d.allocated = allocated }(d.allocated)
	for i := range resume {
		var stop func()
		resume[i], stop = iter.Pull(d.coroutine)
		defer stop()
	}
	return d.eachGroup(ctx, func() {
		for first := (pause{waiting: true}); first.waiting; {
			for i := range resume {
				d.current = i
				switch paused, _ := resume[i](); {
				case i == 0:
					first = paused
				case paused != first:
					if paused.waiting {
						first = paused
					}
					panic(&Error{Pos: first.barrier, Text: "only some invocations of the workgroup reach this barrier"})
				}
			}
		}
	})
}

func (d *dispatch) coroutine(yield func(pause) bool) {
	// abandoned unwinds an invocation that waits while another has failed.
	type abandoned struct{}
	defer func() {
		if stopped := recover(); stopped != nil && stopped != (abandoned{}) {
			panic(stopped)
		}
	}()
	t := &thread{machine: d.Machine, wait: func(barrier source.Pos) {
		if !yield(pause{barrier, true}) {
			panic(abandoned{})
		}
	}}
	t.private = t.allocate(len(d.private), d.pos)
	for d.invoke(t); yield(pause{}); {
		d.invoke(t)
	}
}
