package compiler

import (
	"maps"
	"slices"
	"strconv"

	"github.com/rules-shader/rules_shader/compiler/internal/eval"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A variable is a global, or a member of a block.
type variable struct {
	global ir.GlobalID
	member int // -1 for the whole
	t      types.ID
	names  []string // the first is how results name it
}

// variables lists what a host can set or read. A block of bytes comes before its members.
func (e *Evaluator) variables() (all []variable) {
	table := &e.module.Types
	for id := ir.GlobalID(1); int(id) < len(e.module.Globals); id++ {
		g := &e.module.Globals[id]
		if g.Space == ir.Private || g.Space == ir.Constant || g.Space == ir.Shared || table.HasOpaque(g.Type) {
			continue
		}
		whole := variable{id, -1, g.Type, []string{e.module.GlobalName(id)}}
		if !e.machine.IsBuffer(id) {
			all = append(all, whole)
			continue
		}
		block := table.Struct(table.Innermost(g.Type))
		if whole.names = append(whole.names, block.Name); g.Space != ir.PushConstant {
			binding := strconv.Itoa(g.Binding.Int())
			if whole.names = append(whole.names, strconv.Itoa(g.Set.Int())+"."+binding); g.Set.Int() == 0 {
				whole.names = append(whole.names, binding)
			}
		}
		all = append(all, whole)
		for i, m := range block.Members {
			names := []string{whole.names[0] + "." + m.Name, block.Name + "." + m.Name, m.Name}
			if g.Name == "" {
				slices.Reverse(names)
			} else if len(block.Members) == 1 && m.Type.IsArray() { // as a BuildLang slice is
				names = slices.Insert(names, 0, g.Name)
			}
			all = append(all, variable{id, i, m.Type, names})
		}
	}
	return all
}

// find returns the block, or else the variable, that has a name.
func (e *Evaluator) find(name string, block bool) (variable, error) {
	var matches []variable
	var known []string
	for _, v := range e.variables() {
		switch {
		case block != (v.member < 0 && e.machine.IsBuffer(v.global)):
		case v.names[0] == name:
			return v, nil
		case slices.Contains(v.names, name):
			matches = append(matches, v)
		default:
			known = append(known, v.names...)
		}
	}
	switch {
	case len(matches) == 1:
		return matches[0], nil
	case len(matches) > 1:
		return variable{}, usagef("%q may be %s or %s", name, matches[0].names[0], matches[1].names[0])
	case block:
		return variable{}, unknown("block", name, known)
	}
	return variable{}, unknown("input, output, uniform or member of a block", name, known)
}

// Set gives a value to an input, a uniform, a specialization constant, or a member
// of a block, named as in "gain" or "params.gain". Specialization constants come first.
//
// The value lists the scalars in order, matrices by column. It is a number, a bool, a
// string such as "1, 2.5, 3", a Value, or any nesting of slices, arrays and structs of those.
// A buffer that is too small for the member is replaced by a longer copy.
func (e *Evaluator) Set(name string, value any) error {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	v, err := e.find(name, false)
	if err != nil {
		return err
	}
	table := e.machine.Types()
	lanes, err := toLanes(table, v.t, value)
	switch {
	case err != nil:
		return usagef("%s: %v", name, err)
	case e.module.Globals[v.global].Space == ir.Specialization:
		return e.specialize(v.global, lanes[0])
	case v.member < 0:
		e.machine.Set(v.global, lanes)
	default:
		elements := 0
		if v.t.IsArray() && table.Len(v.t) == types.Unsized {
			elements = len(lanes) / table.Lanes(table.Part(v.t, 0))
		}
		if !e.machine.Reserve(v.global, elements) {
			return usagef("%s is too large for the evaluator", name)
		}
		e.machine.SetMember(v.global, v.member, lanes)
	}
	e.used = true
	return nil
}

func (e *Evaluator) specialize(id ir.GlobalID, lane uint64) error {
	if e.used {
		return usagef("set the specialization constant %s before any other variable or buffer", e.module.Globals[id].Name)
	}
	options := e.options
	options.Specialization = map[ir.GlobalID]uint64{}
	maps.Copy(options.Specialization, e.options.Specialization)
	options.Specialization[id] = lane
	machine, err := eval.New(e.module, options)
	if err == nil {
		e.machine, e.options = machine, options
	}
	return e.explain(err)
}

// Get returns what Set can name, or an output, as the last run left it.
func (e *Evaluator) Get(name string) (Value, error) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	v, err := e.find(name, false)
	if err != nil {
		return Value{}, err
	}
	return e.get(v), nil
}

func (e *Evaluator) get(v variable) Value {
	if v.member < 0 {
		return e.value(v.names[0], v.t, e.machine.Get(v.global).Lanes)
	}
	member := e.machine.Member(v.global, v.member)
	return e.value(v.names[0], member.Type, member.Lanes)
}

// Outputs returns the stage's outputs, and the members of the buffers that its code writes.
func (e *Evaluator) Outputs() (values []Value) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	for _, v := range e.variables() {
		if g := &e.module.Globals[v.global]; g.Written && (g.Space == ir.Output || v.member >= 0) {
			values = append(values, e.get(v))
		}
	}
	return values
}

// Bind gives a uniform, storage or push-constant block its bytes, in the declared layout, which
// runs read and write in place. The name is the block's, its instance's, or its binding, as in "2" or
// "1.2" for set 1. An array of blocks takes one slice for each.
func (e *Evaluator) Bind(name string, data ...[]byte) error {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	v, err := e.find(name, true)
	for i := 0; i < len(data) && err == nil; i++ {
		e.machine.Bind(v.global, i, data[i])
		e.used = true
	}
	return err
}

// Map lets buffer references reach data, whose first byte is to be at address.
func (e *Evaluator) Map(address uint64, data []byte) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	e.machine.Map(address, data)
	e.used = true
}

// Buffer returns the bytes of a block that Bind can name, or of the first of an array of them.
func (e *Evaluator) Buffer(name string) ([]byte, error) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	v, err := e.find(name, true)
	if err != nil {
		return nil, err
	}
	data, _ := e.machine.Buffer(v.global)
	return data, nil
}

// Allocate gives a zeroed buffer to each block that has none. An array without a size gets so many
// elements, also in a buffer that so far has room for none.
func (e *Evaluator) Allocate(elements int) error {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	e.used = true
	for id := ir.GlobalID(1); int(id) < len(e.module.Globals); id++ {
		if e.machine.IsBuffer(id) && e.machine.IsEmpty(id) && !e.machine.Reserve(id, elements) {
			return usagef("%s is too large for the evaluator", e.module.GlobalName(id))
		}
	}
	return nil
}
