package gazelle

import (
	"context"
	"io/fs"
	"log"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler"
)

// A graph holds a repository's shader sources, and all that they include. A header may have any
// extension, so only the whole repository can tell whether a file is one.
type graph struct {
	fsys        fs.FS
	includeDirs []string
	byBase      map[string][]string // every file of the repository, by its last element
	nodes       map[string]*node
}

type node struct {
	compiler.Summary
	path       string
	includes   []*node
	unresolved []compiler.Reference // generated files, and those of other repositories
	included   bool
	foundVia   []string // the search folders through which others include it
}

func scanRepository(fsys fs.FS, includeDirs []string) *graph {
	g := &graph{fsys: fsys, includeDirs: includeDirs, byBase: map[string][]string{}, nodes: map[string]*node{}}
	var sources []string
	// An unreadable folder is left out; Gazelle's own walk reports it.
	_ = fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() && name != "." && (entry.Name()[0] == '.' || entry.Name() == "node_modules") {
			return fs.SkipDir
		}
		if !entry.IsDir() {
			g.byBase[entry.Name()] = append(g.byBase[entry.Name()], name)
			if compiler.IsSource(name) {
				sources = append(sources, name)
			}
		}
		return nil
	})
	for _, name := range sources {
		g.visit(name)
	}
	return g
}

func (g *graph) visit(name string) *node {
	if n := g.nodes[name]; n != nil {
		return n
	}
	n := &node{path: name}
	g.nodes[name] = n
	text, err := fs.ReadFile(g.fsys, name)
	if err != nil {
		log.Print(err)
	}
	n.Summary = compiler.Scan(name, text)
	for _, reference := range n.References {
		found, via := g.find(name, reference)
		if found == "" {
			n.unresolved = append(n.unresolved, reference)
			continue
		}
		header := g.visit(found)
		header.included = true
		n.includes = append(n.includes, header)
		if via != "" {
			header.foundVia = append(header.foundVia, via)
		}
	}
	return n
}

func (g *graph) exists(name string) bool { return slices.Contains(g.byBase[path.Base(name)], name) }

// directPaths lists where a reference is found with no search folder, best first.
func directPaths(from string, reference compiler.Reference) (paths []string) {
	for _, name := range reference.Names {
		if !reference.Angled {
			paths = append(paths, path.Join(path.Dir(from), name))
		}
		paths = append(paths, path.Clean(name))
	}
	return paths
}

// find returns the file that a reference means, and the search folder that it needs, if any. After
// the folders that the user named, any folder will do if it is the only one that has the file.
func (g *graph) find(from string, reference compiler.Reference) (found, via string) {
	direct := directPaths(from, reference)
	if i := slices.IndexFunc(direct, g.exists); i >= 0 {
		return direct[i], ""
	}
	for _, name := range reference.Names {
		for _, dir := range g.includeDirs {
			if joined := path.Join(dir, name); g.exists(joined) {
				return joined, dir
			}
		}
		suffix := "/" + path.Clean(name)
		matches := slices.DeleteFunc(slices.Clone(g.byBase[path.Base(name)]), func(p string) bool { return !strings.HasSuffix(p, suffix) })
		if len(matches) == 1 {
			return matches[0], strings.TrimSuffix(matches[0], suffix)
		}
	}
	return "", ""
}

// compiles reports whether some files are one correct program, given no macros.
func (g *graph) compiles(sources []*node, env string) bool {
	options := compiler.Options{Env: env, IncludeDirs: []string{"."}}
	var paths []string
	for _, n := range sources {
		paths = append(paths, n.path)
		for header := range n.reach() {
			options.IncludeDirs = append(options.IncludeDirs, header.foundVia...)
		}
	}
	slices.Sort(options.IncludeDirs)
	_, err := compiler.Verify(context.Background(), g.fsys, paths, options)
	return err == nil
}

// reach returns every file that n includes, directly or not.
func (n *node) reach() map[*node]bool {
	seen := map[*node]bool{}
	for work := slices.Clone(n.includes); len(work) > 0; work = work[1:] {
		if next := work[0]; !seen[next] {
			seen[next] = true
			work = append(work, next.includes...)
		}
	}
	return seen
}

// cycle returns the files that both include n and are included by it.
func (n *node) cycle() []*node {
	reached := n.reach()
	if !reached[n] {
		return nil
	}
	return slices.DeleteFunc(slices.Collect(maps.Keys(reached)), func(other *node) bool { return !other.reach()[n] })
}

// needs returns the files whose libraries n depends on. Libraries cannot depend on each other, so
// headers that include each other are all dependencies of whatever includes one from outside.
func (n *node) needs() (needed []*node) {
	own := n.cycle()
	for _, header := range n.includes {
		if !slices.Contains(own, header) {
			needed = append(append(needed, header), header.cycle()...)
		}
	}
	return needed
}
