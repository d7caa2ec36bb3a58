package gazelle

import (
	"cmp"
	"context"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bazel-contrib/bazel-gazelle/v2/language"
	"github.com/bazel-contrib/bazel-gazelle/v2/rule"

	"github.com/rules-shader/rules_shader/compiler"
)

const stageOrder = " vert tesc tese geom task mesh frag comp rgen rint rahit rchit rmiss rcall"

// A plan is a rule to write.
type plan struct {
	kind, name string
	srcs       []string
	existing   *rule.Rule
}

// A folder gathers the plans for one package.
type folder struct {
	language.GenerateArgs
	graph   *graph
	plans   []*plan
	taken   map[string]bool    // names that a new rule cannot have
	claimed map[[2]string]bool // the kind and source of each existing rule
	manual  map[string]bool    // kinds that have a rule whose sources are computed
}

func (s *shaders) Generate(_ context.Context, args language.GenerateArgs) (result language.GenerateResult, _ error) {
	f := folder{GenerateArgs: args, graph: s.graph, taken: map[string]bool{}, claimed: map[[2]string]bool{}, manual: map[string]bool{}}
	// A rule's outputs go in a folder of its name, which must not be a source folder's too.
	for _, name := range slices.Concat(args.Subdirs, args.RegularFiles, args.GenFiles) {
		f.taken[name] = true
	}
	for _, other := range args.OtherGen {
		f.taken[other.Name()] = true
	}
	if args.File != nil {
		for _, existing := range args.File.Rules {
			f.keep(existing)
		}
	}
	// Stages join a pipeline in the order in which they run, so that each meets the one that feeds it.
	sources := slices.DeleteFunc(slices.Clone(args.RegularFiles), func(name string) bool { return f.node(name) == nil })
	slices.SortStableFunc(sources, func(a, b string) int {
		return strings.Index(stageOrder, f.node(a).Stage) - strings.Index(stageOrder, f.node(b).Stage)
	})
	for _, name := range sources {
		f.place(name, f.node(name))
	}
	for _, p := range f.plans {
		if len(p.srcs) == 0 {
			result.Empty = append(result.Empty, rule.NewRule(p.kind, p.name))
			continue
		}
		result.Gen, result.Imports = append(result.Gen, f.rule(p)), append(result.Imports, f.nodes(p))
	}
	return result, nil
}

func (f *folder) node(src string) *node {
	return f.graph.nodes[path.Join(f.Rel, strings.TrimPrefix(src, ":"))]
}

func (f *folder) nodes(p *plan) (nodes []*node) {
	srcs := p.srcs
	if p.existing != nil {
		srcs = slices.Concat(srcs, p.existing.AttrStrings("hdrs"))
	}
	for _, src := range srcs {
		if n := f.node(src); n != nil {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

func sourcesOf(r *rule.Rule) []string {
	if src := r.AttrString("src"); src != "" {
		return []string{src}
	}
	return r.AttrStrings("srcs")
}

// keep plans an existing rule with its own name and grouping, less the files that have gone.
func (f *folder) keep(existing *rule.Rule) {
	f.taken[existing.Name()] = true
	kind, srcs := existing.Kind(), sourcesOf(existing)
	for original, mapped := range f.Config.KindMap {
		if mapped.KindName == kind {
			kind = original
		}
	}
	for _, src := range srcs {
		if kind == "shader_segment" || kind == techniqueKind {
			f.claimed[[2]string{binaryKind, src}], f.claimed[[2]string{libraryKind, src}] = true, true
		}
		f.claimed[[2]string{kind, strings.TrimPrefix(src, ":")}] = true
	}
	if !slices.Contains(kinds, kind) || existing.Attr(sourceAttr(kind)) == nil {
		return
	}
	if srcs == nil {
		f.manual[kind] = true
		return
	}
	// Without the text of every source, the dependencies cannot be worked out.
	if slices.ContainsFunc(srcs, f.isGenerated) {
		return
	}
	srcs = slices.DeleteFunc(srcs, func(src string) bool { return !f.graph.exists(path.Join(f.Rel, strings.TrimPrefix(src, ":"))) })
	for _, src := range srcs {
		f.graph.visit(path.Join(f.Rel, strings.TrimPrefix(src, ":")))
	}
	f.plans = append(f.plans, &plan{kind, existing.Name(), srcs, existing})
}

func (f *folder) isGenerated(src string) bool {
	name := strings.TrimPrefix(src, ":")
	return strings.HasPrefix(src, "@") || strings.HasPrefix(src, "//") || slices.Contains(f.GenFiles, name) ||
		slices.ContainsFunc(f.File.Rules, func(r *rule.Rule) bool { return r.Name() == name })
}

// place gives a file the rules that it lacks.
func (f *folder) place(src string, n *node) {
	stem := stemOf(src)
	lacks := func(kind string) bool { return !f.manual[kind] && !f.claimed[[2]string{kind, src}] }
	switch {
	case n.included || n.Kind == compiler.HeaderSource && !n.HasTests:
		if lacks(libraryKind) && (n.included || lacks(binaryKind)) {
			f.add(libraryKind, src, stem+"_lib")
		}
	case n.Kind == compiler.EffectSource:
		if lacks(techniqueKind) && lacks(binaryKind) {
			f.add(techniqueKind, src, stem)
		}
	case n.Kind != compiler.HeaderSource && lacks(binaryKind):
		if partner := f.partner(stem, n); partner != nil {
			partner.srcs = append(partner.srcs, src)
		} else {
			f.add(binaryKind, src, stem, stem+"_"+cmp.Or(n.Stage, "shader"))
		}
	}
	if n.HasTests && lacks(testKind) {
		f.add(testKind, src, strings.TrimSuffix(stem, "_test")+"_test")
	}
}

// stemOf returns a file's name without the suffixes that give its language and stage.
func stemOf(src string) string {
	src = strings.TrimSuffix(strings.TrimSuffix(src, ".glsl"), ".json")
	return strings.TrimSuffix(src, path.Ext(src))
}

// add plans a new rule, under the first of the names that is free.
func (f *folder) add(kind, src string, names ...string) {
	name := names[0]
	if f.taken[name] {
		name = names[len(names)-1]
	}
	for f.taken[name] {
		name += "_"
	}
	f.taken[name] = true
	f.plans = append(f.plans, &plan{kind: kind, name: name, srcs: []string{src}})
}

func (f *folder) rule(p *plan) *rule.Rule {
	r := rule.NewRule(p.kind, p.name)
	if p.kind == techniqueKind {
		r.SetAttr("src", p.srcs[0])
	} else {
		r.SetAttr("srcs", p.srcs)
	}
	if includes := f.includes(p); p.kind == libraryKind && len(includes) > 0 {
		r.SetAttr("includes", includes)
	}
	if p.existing != nil {
		return r
	}
	if p.kind == libraryKind {
		r.SetAttr("visibility", []string{"//visibility:public"})
	} else if env := f.targetEnv(f.nodes(p)); env != "" {
		r.SetAttr("target_env", env)
	}
	return r
}

// includes lists a library's search folders: those written by hand, then those it needs.
func (f *folder) includes(p *plan) (includes []string) {
	if p.existing != nil {
		includes = p.existing.AttrStrings("includes")
	}
	needed := map[string]bool{}
	for _, n := range f.nodes(p) {
		for _, dir := range n.foundVia {
			relative, _ := filepath.Rel(cmp.Or(f.Rel, "."), dir) // both are relative to the root
			needed[filepath.ToSlash(relative)] = true
		}
	}
	for _, dir := range includes {
		delete(needed, path.Clean(dir))
	}
	return append(includes, slices.Sorted(maps.Keys(needed))...)
}

func (f *folder) targetEnv(sources []*node) string {
	if env, _ := f.Config.Exts[targetEnvDirective].(string); env != "" {
		return env
	}
	for _, n := range sources {
		// Mesh and ray tracing stages need SPIR-V 1.4.
		if n.Stage == "task" || n.Stage == "mesh" || strings.HasPrefix(n.Stage, "r") {
			return "vulkan1.2"
		}
	}
	return ""
}
