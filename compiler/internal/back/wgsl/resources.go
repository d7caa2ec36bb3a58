package wgsl

import (
	"slices"
	"strconv"

	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// What WebGPU needs more bindings for takes numbers that depend only on the
// declaration, so that stages agree on them. All are below WebGPU's limit of 1000.
const (
	// elementBase, plus the flat binding of an array, plus i, is the binding of its element i > 0.
	elementBase = 200
	// samplerOffset is how far the sampler of a combined sampler is from its texture.
	samplerOffset = 500
	// pushBinding is that of the push constants, in group 0.
	pushBinding = samplerOffset - 1
	// parameterBinding is that of the draw parameters, in group 0.
	parameterBinding = pushBinding + samplerOffset
	maxElements      = pushBinding - elementBase
)

// A resource is where the host binds a global, and by what name it knows it.
type resource struct {
	name, role     string
	group, binding int
}

func assignResources(m *ir.Module, o target.Options, diags *diag.List) map[ir.GlobalID]resource {
	resources := map[ir.GlobalID]resource{}
	for id := ir.GlobalID(1); int(id) < len(m.Globals); id++ {
		switch g := &m.Globals[id]; g.Space {
		case ir.Uniform, ir.Storage:
			if block := m.Types.Innermost(g.Type); g.Space == ir.Uniform && block.IsStruct() && m.Types.Elements(m.Types.Part(block, m.Types.Len(block)-1)) == 0 {
				text.Refuse(diags, g.Pos, o.Target, "an unsized array in a uniform block", "")
			}
			resources[id] = resource{m.InterfaceName(g), "", g.Set.Int(), g.Binding.Int()}
		case ir.PushConstant:
			resources[id] = resource{m.InterfaceName(g), "pushConstants", 0, pushBinding}
		case ir.Shared:
			if m.Types.IsBlock(g.Type) {
				text.Refuse(diags, g.Pos, o.Target, "shared blocks", "")
			}
		}
	}
	return resources
}

// splitResourceArrays gives each element of an array of resources a global of its own, as
// WebGPU has no such arrays. A use with an index that is not constant becomes a switch.
func splitResourceArrays(m *ir.Module, resources map[ir.GlobalID]resource, o target.Options, diags *diag.List) {
	elements := make([][]ir.GlobalID, len(m.Globals))
	found := false
	for id := range ir.GlobalID(len(elements)) {
		g := m.Globals[id]
		whole, isResource := resources[id]
		if !isResource || !g.Type.IsArray() {
			continue
		}
		array := m.Types.Array(g.Type)
		if array.Len == types.Unsized || array.Len > maxElements || array.Elem.IsArray() {
			text.Refuse(diags, g.Pos, o.Target, "binding arrays that are unsized, nested or longer than "+strconv.Itoa(maxElements), "")
			return
		}
		for i := range int(array.Len) {
			element, r := g, whole
			element.Name, element.Type = g.Name+"_"+strconv.Itoa(i), array.Elem
			r.name += "[" + strconv.Itoa(i) + "]"
			place := id
			if i > 0 {
				place, r.binding = m.AddGlobal(element), elementBase+g.FlatBinding.Int()+i
			}
			m.Globals[place], resources[place] = element, r
			elements[id] = append(elements[id], place)
		}
		found = true
	}
	if found {
		s := &arraySplitter{elements: elements}
		lower.ResultOperands(m, func(f *ir.Func, id ir.ExprID) bool { return s.selection(f, id) != 0 })
		lower.Rewrite(m, func(f *ir.Func, id ir.ExprID) bool { return s.firstSelection(f, id) != 0 }, s.rewrite)
		if s.copied > limit.CopiedExpressions {
			text.Refuse(diags, s.last, o.Target, "so many uses of arrays of resources with indices that are not constant", "")
		}
	}
}

type arraySplitter struct {
	elements [][]ir.GlobalID
	// copied counts the expressions in the switches, and last is where the latest of those is.
	copied int
	last   source.Pos
}

// selection returns the Index that chooses the resource which a place or handle lies in, or zero.
func (s *arraySplitter) selection(f *ir.Func, id ir.ExprID) ir.ExprID {
	e := &f.Exprs[id]
	switch {
	case !e.IsPlace() && !e.Type.IsOpaque() || e.Args.Len == 0:
		return 0
	case e.Kind == ir.Index:
		// The first element takes the array's global, so the type tells them apart.
		if base := &f.Exprs[f.Arg(id, 0)]; base.Kind == ir.GlobalRef && base.Type.IsArray() && int(base.Imm) < len(s.elements) && s.elements[base.Imm] != nil {
			return id
		}
	case e.IsOp(intrinsic.CombineSampler):
		return max(s.selection(f, f.Arg(id, 0)), s.selection(f, f.Arg(id, 1)))
	}
	return s.selection(f, f.Arg(id, 0))
}

// firstSelection returns a selection among the operands of an expression that uses a resource, or zero.
func (s *arraySplitter) firstSelection(f *ir.Func, id ir.ExprID) ir.ExprID {
	if e := &f.Exprs[id]; e.IsPlace() || e.Type.IsOpaque() {
		return 0
	}
	for _, arg := range f.Args(id) {
		if found := s.selection(f, arg); found != 0 {
			return found
		}
	}
	return 0
}

func (s *arraySplitter) rewrite(b *ir.Builder, id ir.ExprID) ir.ExprID {
	f := b.F
	selection := s.firstSelection(f, id)
	if selection == 0 {
		return id
	}
	elements := s.elements[f.Exprs[f.Arg(selection, 0)].Imm]
	if i, ok := b.M.ConstantInt(f, f.Arg(selection, 1)); ok || s.copied > limit.CopiedExpressions {
		f.Exprs[selection] = f.Exprs[b.Global(elements[min(max(int(i), 0), len(elements)-1)])]
		return s.rewrite(b, id)
	}

	// Everything else is evaluated once, before the switch.
	mark := b.Begin()
	f.WalkExpr(id, func(ir.ExprID) { s.copied += len(elements) })
	s.last = b.Pos
	for i, arg := range slices.Clone(f.Args(id)) {
		if f.Exprs[arg].IsPlace() {
			b.Pin(arg)
		} else if _, isConstant := b.Constant(arg); !isConstant {
			f.SetArg(id, i, b.Snapshot(arg))
		}
	}
	var result ir.LocalID
	if e := f.Exprs[id]; e.Type != types.Void && e.Kind != ir.Assign && e.Kind != ir.IncDec {
		result = b.Var("", e.Type, 0)
	}
	index := b.Convert(types.I32, b.Copy(f.Arg(selection, 1)))
	cases := b.Block(func() {
		for i := range elements {
			clause := ir.Stmt{Kind: ir.Default}
			if i < len(elements)-1 {
				clause = ir.Stmt{Kind: ir.Case, Expr: b.Int(i)}
			}
			clause.Body = b.Block(func() {
				f.SetArg(selection, 1, b.Int(i))
				if use := s.rewrite(b, b.Copy(id)); result != 0 {
					b.Store(b.Local(result), use)
				} else {
					b.Eval(use)
				}
				b.Jump(ir.Break)
			})
			b.Add(clause)
		}
	})
	b.Add(ir.Stmt{Kind: ir.Switch, Expr: index, Body: cases})
	if result == 0 {
		return b.Do(mark, 0)
	}
	return b.Do(mark, b.Local(result))
}

func splitSamplers(m *ir.Module, resources map[ir.GlobalID]resource) {
	for texture, sampler := range lower.SplitSamplers(m) {
		if r := resources[ir.GlobalID(texture)]; sampler != 0 {
			resources[sampler] = resource{r.name, "sampler", r.group, r.binding + samplerOffset}
		}
	}
}
