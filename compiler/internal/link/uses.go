package link

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// shareUses tells each declaration of a resource what the other stages do with it.
func shareUses(resources []*resource) {
	uses, searched := map[*ir.Global]ir.ResourceUses{}, map[*ir.Module]bool{}
	for _, r := range resources {
		if len(r.others) == 0 || r.Space == ir.Uniform && !r.m.Types.HasOpaque(r.t) {
			continue
		}
		declarations := append([]variable{r.variable}, r.others...)
		var all ir.ResourceUses
		own := map[*ir.Module]ir.ResourceUses{}
		for _, v := range declarations {
			if !searched[v.m] {
				searched[v.m] = true
				findUses(v.m, uses)
			}
			if own[v.m] |= uses[v.Global]; v.Space == ir.Storage && v.m.MemoryFlags(v.Global).Has(types.ReadOnly) {
				own[v.m] |= ir.DeclaredReadOnly
			}
			all |= own[v.m]
		}
		if all&ir.Stored != 0 {
			all &^= ir.DeclaredReadOnly
		}
		for _, v := range declarations {
			v.Elsewhere = all &^ own[v.m]
		}
	}
}

// findUses notes which globals a module compares or stores to, also through parameters.
func findUses(m *ir.Module, uses map[*ir.Global]ir.ResourceUses) {
	parameters := make([][]ir.ResourceUses, len(m.Funcs))
	for id := 1; id < len(m.Funcs); id++ { // callees come first
		f := m.Funcs[id]
		parameters[id] = make([]ir.ResourceUses, f.Params)
		note := func(x ir.ExprID, use ir.ResourceUses) {
			for f.Exprs[x].Args.Len > 0 {
				x = f.Arg(x, 0)
			}
			if e := &f.Exprs[x]; e.Kind == ir.GlobalRef {
				uses[&m.Globals[e.Global()]] |= use
			} else if e.Kind == ir.LocalRef && int(e.Local()) <= f.Params {
				parameters[id][e.Local()-1] |= use
			}
		}
		f.WalkExprs(func(x ir.ExprID) {
			switch e := &f.Exprs[x]; {
			case e.IsOp(intrinsic.CombineSampler) && e.Type.Image().Shadow:
				note(f.Arg(x, 0), ir.Compared)
				note(f.Arg(x, 1), ir.Compared)
			case e.IsOp(intrinsic.AtomicLoad), e.IsWritingOp() && e.Args.Len > 0 && isStorageImage(f.Type(f.Arg(x, 0))):
				note(f.Arg(x, 0), ir.Stored) // even an atomic load needs a writable view
			case e.Kind == ir.Call:
				for i, use := range parameters[e.Func()] {
					if arg := f.Arg(x, i); use != 0 && m.Types.HasOpaque(f.Type(arg)) {
						note(arg, use)
					}
				}
			}
		})
	}
	for i := range m.Globals {
		if g := &m.Globals[i]; g.Space == ir.Storage && g.Written {
			uses[g] |= ir.Stored
		}
	}
}

func isStorageImage(t types.ID) bool { return t.IsImage() && t.Image().Class == types.StorageImage }
