package link

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/layout"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A claim is the registers that one resource needs in one class.
type claim struct {
	ir.RegisterUser
	flatBinding, count, span int
	modules                  []*ir.Module
}

const (
	unbounded    = 1 << 30
	spacesPerSet = 1000
)

// Registers gives the resources of a linked program Direct3D registers, alike in all its stages. It
// records only those that move, so a stage's IR seldom depends on what another declares.
func Registers(modules []*ir.Module) {
	modules = inPipelineOrder(modules)
	claims, targets := gatherClaims(modules), 0
	for _, m := range modules {
		targets = max(targets, renderTargets(m))
	}
	for _, flat := range [...]bool{true, false} {
		r := registers{flat, map[bank]*numbers{}}
		if flat && targets > 0 {
			// Direct3D 11 numbers render targets and unordered views together.
			r.bank(ir.UnorderedRegister, 0).take(0, targets)
		}
		// Single resources get their own registers first, then arrays theirs, and then the rest find room.
		rest := slices.DeleteFunc(slices.Clone(claims), func(c *claim) bool { return c.count == 1 && r.takeOwn(c) })
		for _, c := range slices.DeleteFunc(rest, r.takeOwn) {
			if move := r.takeOther(c); move.NoRoom || c.Class < ir.PushRegister || move.Space != 0 || move.First != c.Class.Preferred() {
				for _, m := range c.modules {
					m.Entry.Moves = append(m.Entry.Moves, move)
				}
			}
		}
	}
}

func gatherClaims(modules []*ir.Module) (claims []*claim) {
	known := map[ir.RegisterUser]*claim{}
	add := func(m *ir.Module, c claim) {
		first := known[c.RegisterUser]
		if first == nil {
			first, known[c.RegisterUser], claims = &c, &c, append(claims, &c)
		}
		first.count, first.modules = max(first.count, c.count), append(first.modules, m)
	}
	for _, m := range modules {
		aliases := map[ir.RegisterUser]int{}
		for _, v := range variables(m, isResource) {
			c := claim{flatBinding: v.FlatBinding.Int(), count: v.bindings(), span: 1}
			if m.Types.Elements(v.t) == 0 {
				c.count = unbounded
			} else if v.block() == nil && m.Types.Innermost(v.t).IsStruct() {
				c.span = c.count
			}
			for class := range ir.PushRegister {
				if v.needs(class) {
					user := ir.RegisterUser{Class: class, Set: v.Set.Int(), Binding: v.Binding.Int()}
					c.RegisterUser, c.Alias = user, aliases[user]
					aliases[user]++
					add(m, c)
				}
			}
		}
		if binding := m.Entry.UniformBinding.Int(); m.Entry.UniformBinding.IsSet() {
			add(m, claim{RegisterUser: ir.RegisterUser{Binding: binding}, flatBinding: binding, count: 1, span: 1})
		}
	}
	for _, m := range modules {
		if slices.ContainsFunc(m.Globals, func(g ir.Global) bool { return g.Space == ir.PushConstant }) {
			add(m, claim{RegisterUser: ir.RegisterUser{Class: ir.PushRegister}, count: 1, span: 1})
		}
	}
	for _, m := range modules {
		if m.Entry.Stage == stage.Vertex || m.Entry.Stage == stage.Compute {
			add(m, claim{RegisterUser: ir.RegisterUser{Class: ir.ParameterRegister}, count: 1, span: 1})
		}
	}
	return claims
}

// needs reports whether a resource takes registers of a class.
func (v variable) needs(class ir.RegisterClass) bool {
	switch {
	case v.m.IsReadOnlyBuffer(v.Global):
		return class == ir.TextureRegister
	case v.Space == ir.Storage:
		return class == ir.UnorderedRegister
	case v.block() != nil:
		return class == ir.ConstantRegister
	}
	return v.m.Types.Contains(v.t, func(t types.ID) bool {
		if !t.IsImage() {
			return t.Kind() == types.KindSampler && class == ir.SamplerRegister || t == types.AccelerationStructure && class == ir.TextureRegister
		}
		image := t.Image()
		if image.Class == types.StorageImage {
			return class == ir.UnorderedRegister
		}
		return class == ir.TextureRegister ||
			class == ir.SamplerRegister && image.Class == types.Combined && !image.Multisampled && image.Dim != types.DimBuffer
	})
}

// renderTargets returns how many render targets the outputs of a fragment shader span.
func renderTargets(m *ir.Module) (count int) {
	for i := range m.Globals {
		g := &m.Globals[i]
		isColor := g.Builtin == 0 || g.BuiltinID() == intrinsic.FragColor || g.BuiltinID() == intrinsic.FragData
		if m.Entry.Stage == stage.Fragment && g.Space == ir.Output && isColor {
			count = max(count, g.Location.Int()+g.Index.Int()+layout.Locations(&m.Types, g.Type))
		}
	}
	return count
}

// registers are those that are taken, in shader model 5.0 if flat and otherwise in the later ones.
type registers struct {
	flat  bool
	taken map[bank]*numbers
}

type bank struct {
	class ir.RegisterClass
	space int
}

func (r registers) bank(class ir.RegisterClass, space int) *numbers {
	if class >= ir.PushRegister {
		class = ir.ConstantRegister
	}
	if r.taken[bank{class, space}] == nil {
		r.taken[bank{class, space}] = new(numbers)
	}
	return r.taken[bank{class, space}]
}

// flatLimit returns how many registers of a class Direct3D 11 has.
func flatLimit(class ir.RegisterClass) int { return [...]int{14, 128, 16, 64, 14, 14}[class] }

// take takes registers if they exist and are free.
func (r registers) take(c *claim, space, first int) bool {
	if r.flat && first+c.count > flatLimit(c.Class) || !r.bank(c.Class, space).isFree(first, c.count) {
		return false
	}
	r.bank(c.Class, space).take(first, c.count)
	return true
}

// takeOwn takes the registers that follow from a resource's binding.
func (r registers) takeOwn(c *claim) bool {
	if c.Class >= ir.PushRegister {
		return false
	} else if r.flat {
		return r.take(c, 0, c.flatBinding)
	}
	return r.take(c, c.Set, c.Binding)
}

func (r registers) takeOther(c *claim) ir.RegisterMove {
	move := ir.RegisterMove{RegisterUser: c.RegisterUser, Span: c.span, Flat: r.flat}
	if c.Class >= ir.PushRegister {
		for move.First = c.Class.Preferred(); move.First >= 0; move.First-- {
			if r.take(c, 0, move.First) {
				return move
			}
		}
	}
	if move.First = 0; !r.flat {
		for move.Space = spacesPerSet*(c.Set+1) + c.Binding + max(c.Alias-1, 0); !r.take(c, move.Space, 0); {
			move.Space++
		}
		return move
	}
	for ; move.First+c.count <= flatLimit(c.Class); move.First++ {
		if r.take(c, 0, move.First) {
			return move
		}
	}
	move.NoRoom = true
	return move
}
