package watch

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/tools/internal/files"
	"github.com/rules-shader/rules_shader/tools/internal/parallel"
)

// Config says what to keep current.
type Config struct {
	// Roots are directories and files.
	Roots []string
	// Output is the directory that mirrors the roots. Without it, outputs go beside their sources.
	Output string
	// Separately keeps GLSL stages of one name from being linked.
	Separately bool
	// Compile builds one program. Even with an error, its result has Sources.
	// The cache lasts for one round, so that the saved versions of a header do not pile up.
	Compile func(paths []string, cache *compiler.Cache) (*compiler.Result, error)
	// Report is told of each round of work.
	Report func(Round)
}

// Round is what followed from one save, or from the start.
type Round struct {
	// Built counts the programs that were compiled, and Written lists the outputs that changed.
	Built    int
	Written  []string
	Warnings []compiler.Diagnostic
	Errors   []error
}

// A program is sources that are compiled together.
type program struct {
	sources []source
	// dependencies are absolute, and parts those of them that are read but are not its sources.
	dependencies, parts []string
	stale               bool
	// result and err wait until the program is known to be no part of another.
	result *compiler.Result
	err    error
}

type session struct {
	Config
	notifier *Notifier
	roots    []root
	sources  map[string]source // by absolute path
	programs map[string]*program
	written  map[string]bool // the absolute paths of outputs
}

// Run builds everything, and then what each change affects, until ctx ends.
func Run(ctx context.Context, config Config) error {
	notifier, err := NewNotifier()
	if err != nil {
		return err
	}
	defer notifier.Close()
	s := &session{Config: config, notifier: notifier, sources: map[string]source{}, programs: map[string]*program{}, written: map[string]bool{}}
	for _, given := range config.Roots {
		r, err := newRoot(given)
		if err != nil {
			return err
		}
		s.roots = append(s.roots, r)
	}
	for changes := (Changes{Paths: map[string]bool{}, Lost: true}); err == nil; changes, err = notifier.Wait(ctx) {
		if err := s.update(changes); err != nil {
			return err
		}
	}
	return err
}

func (s *session) update(changes Changes) error {
	for i := 0; i < len(s.roots) && changes.Lost; i++ {
		changes.Paths[s.roots[i].absolute] = true
	}
	for changed := range changes.Paths {
		if err := s.scan(changed); err != nil {
			return err
		}
	}
	for _, p := range s.programs {
		p.stale = p.stale || changes.Affect(p.dependencies)
	}
	// Building shows which sources are only parts of others, and which directories to watch.
	for stale := s.regroup(); len(stale) > 0; stale = s.regroup() {
		if err := s.build(stale); err != nil {
			return err
		}
	}
	var round Round
	for _, key := range slices.Sorted(maps.Keys(s.programs)) {
		if p := s.programs[key]; p.result != nil {
			s.deliver(p, &round)
		}
	}
	if round.Built > 0 || changes.Lost {
		s.Report(round)
	}
	return nil
}

// regroup makes programs of the sources, and returns those that need building. A
// module, a template or an included file is no program, whatever its name says.
func (s *session) regroup() (stale []*program) {
	isPart := map[string]bool{}
	for _, p := range s.programs {
		for _, part := range p.parts {
			isPart[part] = true
		}
	}
	groups := map[string][]source{}
	for absolute, found := range s.sources {
		key := found.path
		if name, stage := compiler.StageOf(found.path); found.language == "glsl" && slices.Contains(linkedStages[:], stage) && !s.Separately {
			key = path.Join(path.Dir(found.path), name) + "/"
		}
		// Of files that include each other, one stays.
		if p := s.programs[key]; !isPart[absolute] || p != nil && p.err != nil && found.language != "glsl" {
			groups[key] = append(groups[key], found)
		}
	}
	maps.DeleteFunc(s.programs, func(key string, _ *program) bool { return groups[key] == nil })
	for key, sources := range groups {
		slices.SortFunc(sources, func(a, b source) int { return cmp.Compare(a.path, b.path) })
		if p := s.programs[key]; p == nil || !slices.Equal(p.sources, sources) {
			s.programs[key] = &program{sources: sources, stale: true}
		}
		if p := s.programs[key]; p.stale {
			stale = append(stale, p)
		}
	}
	return stale
}

var linkedStages = [...]string{"vert", "tesc", "tese", "geom", "task", "mesh", "frag"}

func (p *program) paths() []string {
	paths := make([]string, len(p.sources))
	for i, found := range p.sources {
		paths[i] = found.path
	}
	return paths
}

func (s *session) build(programs []*program) (failure error) {
	cache := new(compiler.Cache)
	parallel.InOrder(len(programs), func(i int) *program {
		p := programs[i]
		p.result, p.err = s.Compile(p.paths(), cache)
		return p
	}, func(p *program) {
		own := p.paths()
		included := slices.DeleteFunc(slices.Clone(p.result.Inputs), func(input string) bool { return slices.Contains(own, input) })
		parts, freshParts, partsErr := s.notifier.Follow(included)
		rest, freshRest, restErr := s.notifier.Follow(append(own, p.result.Missing...))
		p.parts, p.dependencies, p.stale = parts, append(rest, parts...), freshParts || freshRest
		failure = cmp.Or(failure, partsErr, restErr)
	})
	return failure
}

// deliver writes those outputs of a program whose bytes have changed.
func (s *session) deliver(p *program, round *Round) {
	result, err := p.result, p.err
	p.result = nil
	round.Built++
	round.Warnings = append(round.Warnings, result.Warnings...)
	var changed []files.Output
	for i := 0; i < len(result.Files) && err == nil; i++ {
		output := files.Output{Path: s.outputPath(p.sources[0], result.Files, i), Data: result.Files[i].Code}
		switch old, readErr := os.ReadFile(output.Path); {
		case readErr == nil && bytes.Equal(old, output.Data):
		case readErr == nil && !compiler.IsOutput(old):
			err = fmt.Errorf("%s was not written by shadec, and is left as it is; choose another directory with -o", output.Path)
		default:
			changed = append(changed, output)
		}
	}
	if err == nil {
		err = files.Replace(changed)
	}
	if err != nil {
		round.Errors = append(round.Errors, err)
		return
	}
	for _, output := range changed {
		absolute, _ := filepath.Abs(output.Path)
		round.Written, s.written[absolute] = append(round.Written, output.Path), true
	}
}

func (s *session) outputPath(from source, outputs []compiler.File, i int) string {
	name := outputs[i].Name
	if from.language == "buildlang" && len(outputs) == 1 {
		name = strings.TrimSuffix(path.Base(from.path), path.Ext(from.path)) + path.Ext(name)
	}
	if s.Output == "" {
		return filepath.Join(filepath.Dir(from.path), name)
	}
	return filepath.Join(s.Output, from.place, name)
}
