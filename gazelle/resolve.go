package gazelle

import (
	"context"
	"errors"
	"log"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/bazel-contrib/bazel-gazelle/v2/resolve"
)

func importOf(name string) resolve.ImportSpec {
	return resolve.ImportSpec{Lang: languageName, Imp: name}
}

// searched marks a path in the index as relative to a library's search folder, not to the root.
const searched = "<"

// Imports indexes a library under the paths of its files.
func (*shaders) Imports(_ context.Context, args resolve.ImportsArgs) (resolve.ImportsResult, error) {
	r, file := args.Rule, args.File
	if r.Kind() != libraryKind {
		return resolve.ImportsResult{NotImportable: true}, nil
	}
	var specs []resolve.ImportSpec
	for _, src := range r.AttrStrings("srcs") {
		name := path.Join(file.Pkg, strings.TrimPrefix(src, ":"))
		specs = append(specs, importOf(name))
		for _, dir := range r.AttrStrings("includes") {
			if rest, ok := strings.CutPrefix(name, path.Join(file.Pkg, dir)+"/"); ok {
				specs = append(specs, importOf(searched+rest))
			}
		}
	}
	return resolve.ImportsResult{Imports: specs}, nil
}

// Resolve sets a rule's deps, given the nodes of its sources.
func (*shaders) Resolve(ctx context.Context, args resolve.ResolveArgs) (err error) {
	c, from, deps := args.Config, args.From, map[string]bool{}
	// depend adds the library for the first of the paths that has one.
	depend := func(paths ...string) bool {
		for _, name := range paths {
			library, found := resolve.FindRuleWithOverride(c, importOf(name), languageName)
			matches, findErr := args.Index.Find(ctx, c, importOf(name), languageName)
			if err = errors.Join(err, findErr); !found && len(matches) > 0 {
				library, found = matches[0].Label, true
			}
			if found {
				deps[library.Rel(from.Repo, from.Pkg).String()] = true
				return true
			}
		}
		return false
	}
	sources := args.Imports.([]*node)
	for _, n := range sources {
		for _, header := range n.needs() {
			if !slices.Contains(sources, header) && !depend(header.path) {
				log.Printf("%s: no shader_library has %s", n.path, header.path)
			}
		}
		for _, reference := range n.unresolved {
			name := reference.Names[0]
			if name == "shadec/assert.glsl" {
				continue // shader_test brings it
			}
			if !depend(append(directPaths(n.path, reference), searched+name)...) {
				log.Printf("%s: %q is in no one place; see # gazelle:%s and # gazelle:resolve", n.path, name, includesDirective)
			}
		}
	}
	delete(deps, ":"+from.Name)
	if len(deps) > 0 {
		args.Rule.SetAttr("deps", slices.Sorted(maps.Keys(deps)))
	}
	return err
}
