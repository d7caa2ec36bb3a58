package gazelle

import (
	"path"
	"slices"
)

// partner returns the binary that holds other stages of the same pipeline and name.
func (f *folder) partner(stem string, n *node) *plan {
	for _, p := range f.plans {
		if others := f.nodes(p); p.kind == binaryKind && len(others) > 0 && !slices.ContainsFunc(others, func(other *node) bool {
			return stemOf(path.Base(other.path)) != stem || !samePipeline(n.Stage, other.Stage)
		}) && !f.clash(others, n) {
			return p
		}
	}
	return nil
}

// clash reports whether stages compile apart but not together. Equal names are only a hint: a
// fragment shader may be meant for another vertex shader.
func (f *folder) clash(stages []*node, added *node) bool {
	all := append(slices.Clip(stages), added)
	env := f.targetEnv(all)
	return !f.graph.compiles(all, env) && !slices.ContainsFunc(all, func(n *node) bool { return !f.graph.compiles([]*node{n}, env) })
}

func samePipeline(a, b string) bool {
	for _, pipeline := range [][]string{{"vert", "tesc", "tese", "geom", "frag"}, {"task", "mesh", "frag"}} {
		if a != b && slices.Contains(pipeline, a) && slices.Contains(pipeline, b) {
			return true
		}
	}
	return false
}
