package link

import (
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/layout"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A resource is the declarations, one a stage, of one thing that the host supplies.
type resource struct {
	variable // the first
	others   []variable
	// count is how many bindings it takes where each array element takes one.
	count int
}

type descriptor struct{ set, binding int }

func (v variable) descriptor() descriptor { return descriptor{v.Set.Int(), v.Binding.Int()} }

func (v variable) isUsed() bool { return v.Read || v.Written }

func isResource(g *ir.Global) bool {
	return (g.Space == ir.Uniform || g.Space == ir.Storage) && !g.Flags.Has(types.InHeap)
}

func bindResources(modules []*ir.Module, diags *diag.List) {
	resources := gather(modules, diags)
	uniformBinding := assignBindings(resources)
	placeLooseUniforms(resources)
	for _, m := range modules {
		for id := range m.Globals {
			if m.IsLoose(&m.Globals[id]) {
				m.Entry.UniformBinding = uniformBinding
			}
		}
	}
	for _, r := range resources {
		for _, v := range r.others {
			v.Set, v.Binding, v.FlatBinding, v.Location, v.Offset = r.Set, r.Binding, r.FlatBinding, r.Location, r.Offset
			const assigned = types.AssignedBinding | types.AssignedLocation
			v.Flags = v.Flags&^assigned | r.Flags&assigned
		}
	}
	if len(modules) > 1 {
		compareConstants(modules, diags)
		shareUses(resources)
	}
}

// gather finds the declarations that mean the same resource, and checks that they
// agree. In the OpenGL dialect the name decides. In the Vulkan dialect the binding
// does, and stages commonly use one name for different blocks.
func gather(modules []*ir.Module, diags *diag.List) []*resource {
	var resources []*resource
	byName, byDescriptor := map[string]*resource{}, map[descriptor]*resource{}
	for _, m := range modules {
		for _, v := range variables(m, isResource) {
			bound := v.Binding.IsSet() && !m.Entry.OpenGL
			namesake := byName[v.name]
			if namesake != nil && namesake.m == m {
				namesake = nil
			}
			if r := byDescriptor[v.descriptor()]; bound && r != nil {
				if r.m != m && r.isUsed() && v.isUsed() {
					compareBound(r.variable, v, diags)
				}
				r.others, r.count = append(r.others, v), max(r.count, v.bindings())
				v.keepApart(namesake)
				continue
			}
			if namesake != nil && !(bound && namesake.Binding.IsSet()) {
				namesake.join(v, diags)
				continue
			}
			if namesake != nil && namesake.isUsed() && v.isUsed() && v.isLike(namesake.variable) {
				v.conflict(diags, namesake.variable, "'%s' is at set %d, binding %d in the %s stage, but at set %d, binding %d in the %s stage",
					v.name, v.Set.Int(), v.Binding.Int(), v.stage(), namesake.Set.Int(), namesake.Binding.Int(), namesake.stage())
			}
			r := &resource{variable: v, count: v.bindings()}
			if resources = append(resources, r); bound {
				byDescriptor[v.descriptor()] = r
			}
			if namesake == nil {
				byName[v.name] = r
			} else {
				v.rename()
			}
		}
	}
	return resources
}

func (v variable) isLike(other variable) bool {
	return v.Space == other.Space && comparison{&v.m.Types, &other.m.Types, true}.same(v.t, other.t)
}

// keepApart renames v if OpenGL would take it for a namesake that it does not equal.
func (v variable) keepApart(namesake *resource) {
	if namesake != nil && (namesake.descriptor() != v.descriptor() || !v.isLike(namesake.variable)) {
		v.rename()
	}
}

func (v variable) rename() { v.LinkName = v.name + "_" + v.stage().Suffix() }

// join adds a declaration of the same name, which must be the same in every way that both state.
func (r *resource) join(v variable, diags *diag.List) {
	if r.others = append(r.others, v); r.Space != v.Space {
		v.conflict(diags, r.variable, "'%s' is a %s in the %s stage, but a %s in the %s stage", v.name, v.Space, v.stage(), r.Space, r.stage())
		return
	}
	if agree(diags, r.variable, v, true) && v.block() != nil {
		compareMembers(r.variable, v, diags)
	}
	merge := func(what string, first *types.Number, second types.Number) {
		if first.IsSet() && second.IsSet() && *first != second {
			v.conflict(diags, r.variable, "'%s' has %s %d in the %s stage, but %d in the %s stage", v.name, what, second.Int(), v.stage(), first.Int(), r.stage())
		}
		*first = max(*first, second)
	}
	merge("binding", &r.Binding, v.Binding)
	merge("set", &r.Set, v.Set)
	merge("location", &r.Location, v.Location)
}

// compareBound checks two declarations at one set and binding.
func compareBound(first, second variable, diags *diag.List) {
	a, b := first.m.Types.Innermost(first.t), second.m.Types.Innermost(second.t)
	switch {
	case first.Space == second.Space && first.block() != nil && second.block() != nil:
		compareMembers(first, second, diags)
	case a == b && !a.InTable():
	default:
		second.conflict(diags, first, "set %d, binding %d is '%s %s' in the %s stage, but '%s %s' in the %s stage", second.Set.Int(), second.Binding.Int(),
			second.Space, second.typeName(), second.stage(), first.Space, first.typeName(), first.stage())
	}
}

// compareMembers checks two views of one buffer. Each may leave members out, but
// a member that both name must have one type and one place.
func compareMembers(first, second variable, diags *diag.List) {
	a, b := layout.New(&first.m.Types).Block(first.t), layout.New(&second.m.Types).Block(second.t)
	index := map[string]int{}
	for i, member := range first.block().Members {
		index[member.Name] = i
	}
	for k, member := range second.block().Members {
		i, ok := index[member.Name]
		// Each stage may have a range of push constants to itself.
		if !ok || second.Space == ir.PushConstant && a.Fields[i].Offset != b.Fields[k].Offset {
			continue
		}
		x, y, earlier := a.Fields[i], b.Fields[k], first.block().Members[i]
		var message *diag.Message
		switch {
		case !(comparison{&first.m.Types, &second.m.Types, false}).same(x.Type, y.Type):
			message = diags.Errorf(member.Pos, "member '%s' is %s in the %s stage, but %s in the %s stage", member.Name,
				second.m.Types.Name(y.Type), second.stage(), first.m.Types.Name(x.Type), first.stage())
		case x.Offset != y.Offset:
			message = diags.Errorf(member.Pos, "member '%s' is at offset %d in the %s stage, but at %d in the %s stage", member.Name,
				y.Offset, second.stage(), x.Offset, first.stage())
		case x.Stride != y.Stride || x.Rules.RowMajor != y.Rules.RowMajor:
			message = diags.Errorf(member.Pos, "member '%s' has another layout in the %s stage than in the %s stage", member.Name, second.stage(), first.stage())
		default:
			continue
		}
		message.Notef(earlier.Pos, "the %s stage declares '%s' here", first.stage(), member.Name)
		return
	}
}

// compareConstants checks push constants, and specialization constants with one id.
func compareConstants(modules []*ir.Module, diags *diag.List) {
	var pushed []variable
	byID := map[types.Number]variable{}
	for _, m := range modules {
		for _, v := range variables(m, func(g *ir.Global) bool { return g.Read && (g.Space == ir.PushConstant || g.Space == ir.Specialization) }) {
			if v.Space == ir.PushConstant {
				for _, earlier := range pushed {
					compareMembers(earlier, v, diags)
				}
				pushed = append(pushed, v)
			} else if earlier, ok := byID[v.ConstantID]; ok && earlier.name == v.name {
				agree(diags, earlier, v, false)
			} else {
				byID[v.ConstantID] = v
			}
		}
	}
}

// bindings counts the blocks and handles in v. An unsized array counts as one.
func (v variable) bindings() int {
	table := &v.m.Types
	var count func(t types.ID) int
	count = func(t types.ID) int {
		n := 0
		switch inner := table.Innermost(t); {
		case inner.Kind() == types.KindSubroutine:
		case inner.IsOpaque() || table.IsBlock(inner):
			n = 1
		case inner.IsStruct():
			for _, member := range table.Struct(inner).Members {
				n += count(member.Type)
			}
		}
		return n * max(table.Elements(t), 1)
	}
	return count(v.t)
}

// assignBindings sets Binding and FlatBinding, and returns the binding for loose uniforms, if there are any.
func assignBindings(resources []*resource) (uniformBinding types.Number) {
	sets := map[int]*numbers{}
	inSet := func(r *resource) *numbers {
		if sets[r.Set.Int()] == nil {
			sets[r.Set.Int()] = new(numbers)
		}
		return sets[r.Set.Int()]
	}
	var flat numbers
	for _, r := range resources {
		if !r.Binding.IsSet() {
			continue
		}
		binding, descriptors := r.Binding.Int(), 1
		if r.m.Entry.OpenGL {
			descriptors = r.count
		}
		if r.m.Entry.OpenGL || r.Set.Int() == 0 && flat.isFree(binding, r.count) {
			r.FlatBinding = r.Binding
			flat.take(binding, r.count)
		}
		// Atomic counters share a binding by design.
		if inSet(r).isFree(binding, descriptors) || r.m.Types.Innermost(r.t) == types.AtomicCounter {
			inSet(r).take(binding, descriptors)
		} else {
			r.Binding = 0
		}
	}
	for _, r := range resources {
		if r.m.IsLoose(r.Global) && !uniformBinding.IsSet() {
			uniformBinding = types.Num(inSet(r).takeLowest(1))
			flat.take(uniformBinding.Int(), 1)
		}
		if r.count == 0 {
			continue
		}
		if !r.Binding.IsSet() {
			if r.Binding = types.Num(inSet(r).takeLowest(r.count)); !r.FlatBinding.IsSet() {
				r.Flags |= types.AssignedBinding
			}
		}
		if r.FlatBinding.IsSet() {
			continue
		}
		if r.Set.Int() == 0 && flat.isFree(r.Binding.Int(), r.count) {
			r.FlatBinding = r.Binding
			flat.take(r.Binding.Int(), r.count)
		} else {
			r.FlatBinding = types.Num(flat.takeLowest(r.count))
		}
	}
	return uniformBinding
}

// placeLooseUniforms gives each loose uniform its offset in the block that stands
// in for them, and the location that SPIR-V for OpenGL needs.
func placeLooseUniforms(resources []*resource) {
	var locations numbers
	for _, r := range resources {
		if r.Location.IsSet() {
			locations.take(r.Location.Int(), layout.UniformLocations(&r.m.Types, r.t))
		}
	}
	end := 0
	for _, r := range resources {
		if !r.m.IsLoose(r.Global) {
			continue
		}
		l := layout.New(&r.m.Types).Of(r.t, layout.Rules{Packing: types.Std140})
		r.Offset = types.Num(layout.RoundUp(end, l.Align))
		if end = r.Offset.Int() + l.Size; !r.Location.IsSet() {
			r.Location = types.Num(locations.takeLowest(layout.UniformLocations(&r.m.Types, r.t)))
			r.Flags |= types.AssignedLocation
		}
	}
}
