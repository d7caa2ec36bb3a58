package link

import (
	"slices"
	"strconv"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/layout"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

const interpolation = types.Flat | types.NoPerspective | types.Centroid | types.PerSample

// connect matches the outputs of one stage with the inputs of the next, and
// assigns their locations. Either stage is nil at the ends of a program.
func connect(from, to *ir.Module, diags *diag.List) {
	outputs := variables(from, func(g *ir.Global) bool { return g.Space == ir.Output })
	inputs := variables(to, func(g *ir.Global) bool { return g.Space == ir.Input })
	var taken numbers
	for _, side := range [...][]variable{outputs, inputs} {
		for _, v := range side {
			v.reserveLocations(&taken)
		}
	}
	var partners map[*ir.Global]variable
	if from != nil && to != nil {
		partners = match(from, outputs, inputs, diags)
	}
	for _, side := range [...][]variable{outputs, inputs} {
		for _, v := range side {
			partner, paired := partners[v.Global]
			if partners != nil && !paired {
				v.Flags |= types.Unmatched
			}
			if v.location().IsSet() {
				continue
			}
			v.Flags |= types.AssignedLocation
			if paired && partner.location().IsSet() {
				v.Location, v.Component = partner.location(), partner.Component
			} else {
				v.Location = types.Num(taken.takeLowest(max(layout.Locations(&v.m.Types, v.t), 1)))
			}
		}
	}
}

// location returns v's first location, which a block may give on its first member.
func (v variable) location() types.Number {
	if block := v.block(); block != nil && len(block.Members) > 0 && block.Members[0].Location.IsSet() {
		return block.Members[0].Location
	}
	return v.Location
}

func (v variable) reserveLocations(taken *numbers) {
	if !v.location().IsSet() {
		return
	}
	next := v.location().Int()
	if v.block() == nil || v.t.IsArray() {
		taken.take(next, layout.Locations(&v.m.Types, v.t))
		return
	}
	for _, member := range v.block().Members {
		if member.Location.IsSet() {
			next = member.Location.Int()
		}
		count := layout.Locations(&v.m.Types, member.Type)
		taken.take(next, count)
		next += count
	}
}

type slot struct {
	location  types.Number
	component int
}

func (v variable) slot() slot { return slot{v.location(), v.Component.Int()} }

// match pairs inputs with outputs, by location where both have one and otherwise
// by name. It maps each of a pair to the other.
func match(from *ir.Module, outputs, inputs []variable, diags *diag.List) map[*ir.Global]variable {
	bySlot, byName := map[slot]variable{}, map[string]variable{}
	for _, output := range outputs {
		if byName[output.name] = output; output.location().IsSet() {
			bySlot[output.slot()] = output
		}
	}
	partners := map[*ir.Global]variable{}
	for _, input := range inputs {
		output, located := bySlot[input.slot()]
		namesake, named := byName[input.name]
		if !located && named && !(input.location().IsSet() && namesake.location().IsSet()) {
			output = namesake
		}
		// What is not read need not be supplied. Its declaration is no error either,
		// except to OpenGL when it differs from that of the output with its name.
		report := diags
		if !input.Read && !(from.Entry.OpenGL && named && output.Global == namesake.Global) {
			report = new(diag.List)
		}
		switch {
		case output.Global == nil && named:
			input.conflict(report, namesake, "input '%s' is at location %d, but the %s stage writes it at location %d",
				input.name, input.location().Int(), namesake.stage(), namesake.location().Int())
		case output.Global == nil:
			reportUnsupplied(report, input, from, outputs)
		case input.Flags.Has(types.Patch) != output.Flags.Has(types.Patch):
			input.conflict(report, output, "'%s' is 'patch' in only one of two stages", input.name)
		case input.Flags.Has(types.PerPrimitive) != output.Flags.Has(types.PerPrimitive):
			input.conflict(report, output, "'%s' is 'perprimitiveEXT' in only one of two stages", input.name)
		case agree(report, output, input, !located):
			partners[input.Global], partners[output.Global] = output, input
			align(output, input)
		}
	}
	nameAlike(outputs, inputs, partners)
	return partners
}

func reportUnsupplied(diags *diag.List, input variable, from *ir.Module, outputs []variable) {
	where := ""
	if input.location().IsSet() {
		where = " at location " + strconv.Itoa(input.location().Int())
	}
	message := diags.Errorf(input.Pos, "the %s stage reads '%s'%s, which the %s stage does not supply",
		input.stage(), input.name, where, from.Entry.Stage)
	names := make([]string, len(outputs))
	for i, output := range outputs {
		names[i] = output.name
	}
	nearest := diag.Nearest(input.name, names)
	for _, output := range outputs {
		if output.name == nearest {
			message.Notef(output.Pos, "did you mean '%s', which the %s stage writes?", nearest, output.stage())
			return
		}
	}
	message.Notef(entryPos(from), "the %s stage is here", from.Entry.Stage)
}

// align makes a pair alike where some target insists: the fragment stage decides
// interpolation, and the earlier stage names structs and members.
func align(output, input variable) {
	decides := input.stage() == stage.Fragment
	if decides {
		output.Flags = output.Flags&^interpolation | input.Flags&interpolation
	}
	if from, to := output.block(), input.block(); from != nil && to != nil && decides {
		for i := range to.Members {
			from.Members[i].Flags = from.Members[i].Flags&^interpolation | to.Members[i].Flags&interpolation
		}
	}
	copyNames(output.m, output.t, input.m, input.t)
}

// copyNames gives the structs in type b the names of those in a, which has its
// shape. It spares one that the host sees, as the host may use its names.
func copyNames(from *ir.Module, a types.ID, to *ir.Module, b types.ID) {
	if a, b = from.Types.Innermost(a), to.Types.Innermost(b); !a.IsStruct() || !b.IsStruct() {
		return
	}
	source, target := from.Types.Struct(a), to.Types.Struct(b)
	if !target.Block {
		if slices.ContainsFunc(to.Globals, func(g ir.Global) bool {
			return g.Space >= ir.Uniform && g.IsInterface() && to.Types.Contains(g.Type, func(t types.ID) bool { return t == b })
		}) {
			return
		}
		target.Name = source.Name
	}
	for i := range target.Members {
		target.Members[i].Name = source.Members[i].Name
		copyNames(from, source.Members[i].Type, to, target.Members[i].Type)
	}
}

// nameAlike gives each pair one name, for targets that match by name, and keeps
// an input that has no partner from meeting an output by accident.
func nameAlike(outputs, inputs []variable, partners map[*ir.Global]variable) {
	if len(outputs) == 0 || len(inputs) == 0 {
		return
	}
	inProducer, inConsumer := interfaceNames(outputs[0].m), interfaceNames(inputs[0].m)
	fresh := func(name string) string {
		for n, base := 1, name; inProducer[name] || inConsumer[name]; n++ {
			name = base + "_" + strconv.Itoa(n)
		}
		inProducer[name], inConsumer[name] = true, true
		return name
	}
	for _, input := range inputs {
		switch output, paired := partners[input.Global]; {
		case !paired && inProducer[input.name]:
			input.LinkName = fresh(input.name)
		case !paired || output.name == input.name:
		case !inConsumer[output.name]:
			input.LinkName, inConsumer[output.name] = output.name, true
		default:
			input.LinkName = fresh(output.name)
			output.LinkName = input.LinkName
		}
	}
}

func interfaceNames(m *ir.Module) map[string]bool {
	names := map[string]bool{}
	for _, v := range variables(m, (*ir.Global).IsInterface) {
		names[v.name], names[v.LinkName] = true, true
	}
	return names
}
