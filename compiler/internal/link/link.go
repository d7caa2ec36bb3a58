// Package link checks the stages of one program against each other, and gives
// each input, output and resource the numbers that its author left out.
//
// One rule assigns them all: stages are taken in pipeline order and declarations
// in source order, and each gets the lowest free numbers that it fits. Unused
// declarations count, so no number depends on what the code does.
package link

import (
	"cmp"
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Program links normalized modules whose positions are in one source.Set. One module is a program too.
func Program(modules []*ir.Module, diags *diag.List) {
	modules = inPipelineOrder(modules)
	if !formPipeline(modules, diags) {
		return
	}
	for i, m := range modules {
		if i == 0 || !feeds(modules[i-1], m) {
			connect(nil, m, diags)
		}
		if i+1 < len(modules) && feeds(m, modules[i+1]) {
			connect(m, modules[i+1], diags)
		} else {
			connect(m, nil, diags)
		}
	}
	bindResources(modules, diags)
}

func inPipelineOrder(modules []*ir.Module) []*ir.Module {
	return slices.SortedStableFunc(slices.Values(modules), func(a, b *ir.Module) int { return cmp.Compare(a.Entry.Stage, b.Entry.Stage) })
}

func formPipeline(modules []*ir.Module, diags *diag.List) bool {
	for i := 1; i < len(modules); i++ {
		a, b := modules[i-1], modules[i]
		switch first, second := a.Entry.Stage, b.Entry.Stage; {
		case first == second && !stage.RayTracing.Has(first):
			diags.Errorf(entryPos(b), "a program has one %s stage, and this is a second; -c compiles each file alone", second).
				Notef(entryPos(a), "the first is here")
			return false
		case first >= stage.Vertex && first <= stage.Geometry && (second == stage.Task || second == stage.Mesh):
			diags.Errorf(entryPos(b), "a %s stage cannot share a program with a %s stage", second, first).
				Notef(entryPos(a), "the %s stage is here", first)
			return false
		}
	}
	return true
}

func entryPos(m *ir.Module) source.Pos {
	if m.Entry.Func == 0 {
		return 0
	}
	return m.Funcs[m.Entry.Func].Pos
}

// feeds reports whether the outputs of one stage are the inputs of the next that is given.
func feeds(from, to *ir.Module) bool {
	switch from.Entry.Stage {
	case stage.TessControl:
		return to.Entry.Stage == stage.TessEval
	case stage.Vertex, stage.TessEval, stage.Geometry, stage.Mesh:
		return stage.Graphics.Has(to.Entry.Stage)
	}
	return false
}

// variable is a global together with its module.
type variable struct {
	m *ir.Module
	*ir.Global
	name string
	// t is the type that stages must agree on.
	t types.ID
}

func variables(m *ir.Module, keep func(*ir.Global) bool) []variable {
	if m == nil {
		return nil
	}
	var found []variable
	for id := 1; id < len(m.Globals); id++ {
		if g := &m.Globals[id]; keep(g) && !m.IsBuiltin(g) {
			v := variable{m, g, m.InterfaceName(g), g.Type}
			if m.IsArrayed(g) {
				v.t = m.Types.Array(g.Type).Elem
			}
			found = append(found, v)
		}
	}
	return found
}

func (v variable) typeName() string { return v.m.Types.Name(v.t) }

func (v variable) stage() stage.Stage { return v.m.Entry.Stage }

// block returns v's block, or nil.
func (v variable) block() *types.Struct {
	if !v.m.Types.IsBlock(v.Type) {
		return nil
	}
	return v.m.Types.Struct(v.m.Types.Innermost(v.Type))
}

// conflict reports an error at v, and shows other.
func (v variable) conflict(diags *diag.List, other variable, format string, args ...any) {
	diags.Errorf(v.Pos, format, args...).Notef(other.Pos, "the %s stage declares '%s' here", other.stage(), other.name)
}

// agree reports whether two variables have the same type, and if not says where they differ.
func agree(diags *diag.List, earlier, later variable, byName bool) bool {
	c := comparison{&earlier.m.Types, &later.m.Types, byName}
	if c.same(earlier.t, later.t) {
		return true
	}
	if a, b := c.firstDifference(earlier.t, later.t); a != nil {
		diags.Errorf(b.Pos, "'%s' has the member '%s %s' in the %s stage, where the %s stage has '%s %s'", later.name,
			c.b.Name(b.Type), b.Name, later.stage(), earlier.stage(), c.a.Name(a.Type), a.Name).
			Notef(a.Pos, "the %s stage declares '%s' here", earlier.stage(), a.Name)
	} else if earlier.typeName() == later.typeName() {
		later.conflict(diags, earlier, "'%s' has other members in the %s stage than in the %s stage", later.name, later.stage(), earlier.stage())
	} else {
		later.conflict(diags, earlier, "'%s' is %s in the %s stage, but the %s stage's '%s' is %s",
			later.name, later.typeName(), later.stage(), earlier.stage(), earlier.name, earlier.typeName())
	}
	return false
}

// comparison compares the types of two modules by their structure.
type comparison struct {
	a, b   *types.Table
	byName bool // members must have the same names too
}

func (c comparison) same(a, b types.ID) bool {
	switch {
	case a.Kind() != b.Kind():
		return false
	case a.IsArray():
		return c.a.Len(a) == c.b.Len(b) && c.same(c.a.Part(a, 0), c.b.Part(b, 0))
	case a.IsStruct():
		return slices.EqualFunc(c.a.Struct(a).Members, c.b.Struct(b).Members, c.sameMember)
	}
	return a == b || a.InTable()
}

func (c comparison) sameMember(a, b types.Member) bool {
	return (a.Name == b.Name || !c.byName) && c.same(a.Type, b.Type)
}

// firstDifference returns the first members that differ in two structs, or arrays of them.
func (c comparison) firstDifference(a, b types.ID) (*types.Member, *types.Member) {
	if a, b = c.a.Innermost(a), c.b.Innermost(b); a.IsStruct() && b.IsStruct() {
		first, second := c.a.Struct(a).Members, c.b.Struct(b).Members
		for i := range min(len(first), len(second)) {
			if !c.sameMember(first[i], second[i]) {
				return &first[i], &second[i]
			}
		}
	}
	return nil, nil
}
