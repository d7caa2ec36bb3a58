package compiler

import (
	"runtime"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"

	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/link"
	"github.com/rules-shader/rules_shader/compiler/internal/pass"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
)

// check turns a preprocessed unit into normalized, linked programs.
func (j *job) check(u *unit, wanted side) {
	if j.ctx.Err() != nil {
		return
	}
	programs := j.language.check(j, u, wanted)
	if u.streams = nil; u.diags.HasErrors() {
		return
	}
	if j.Drawable {
		programs = slices.DeleteFunc(programs, func(p *program) bool { return !p.isDrawable() })
	}
	users := map[*ir.Module]int{}
	for _, p := range programs {
		for _, s := range p.stages {
			if users[s.module]++; users[s.module] == 1 {
				if j.evaluates {
					for _, f := range s.module.Funcs[1:] {
						f.Flags |= ir.MayStop
					}
				}
				pass.Normalize(s.module)
			}
		}
	}
	for _, p := range programs {
		modules := make([]*ir.Module, len(p.stages))
		for i := range p.stages {
			// Linking writes to a module, so all users but the last take a copy.
			s := &p.stages[i]
			if users[s.module]--; users[s.module] > 0 {
				s.module = s.module.Clone()
			}
			modules[i] = s.module
		}
		if link.Program(modules, u.diags); p.dropUnused {
			for _, m := range modules {
				pass.NormalizeReached(m)
			}
		}
		link.Registers(modules)
		for i := range p.stages {
			s := &p.stages[i]
			s.feedsVertices = slices.ContainsFunc(modules, func(m *ir.Module) bool {
				return m.Entry.Stage > s.module.Entry.Stage && m.Entry.Stage <= stage.Geometry
			})
			if len(programs)*len(j.variants) > 1 {
				s.code, s.positions = s.module.Encode()
			}
		}
	}
	u.programs = programs
}

func (p *program) isDrawable() bool {
	var stages stage.Set
	for _, s := range p.stages {
		stages |= 1 << s.module.Entry.Stage
	}
	return stages&^(1<<stage.Vertex) == 1<<stage.Fragment
}

// A build is the programs of all variants, with each distinct module once.
type build struct {
	programs []builtProgram
	modules  []*builtModule
	// units hold the diagnostics so far. A build that was decoded has only their sets.
	units []*unit
}

type builtProgram struct {
	*program
	variant combination
	files   []builtFile
}

type builtFile struct {
	name   string // without the target's extension
	module int
}

type builtModule struct {
	programStage
	side side
	// units are those in which it occurs. Its positions are in the set of the first.
	units []int
}

// newBuild merges modules with equal IR. Variants that share one share its file too.
func newBuild(units []*unit, keepPositions bool) *build {
	b := &build{units: units}
	type fileKey struct {
		name   string
		module int
	}
	moduleIndex, fileNames := map[string]int{}, map[fileKey]string{}
	for n, u := range units {
		for _, p := range u.programs {
			built := builtProgram{program: p, variant: u.variant}
			for _, s := range p.stages {
				key := strconv.FormatBool(s.feedsVertices) + string(s.code)
				if keepPositions {
					key += string(s.positions)
				}
				i, seen := moduleIndex[key]
				if !seen || s.code == nil {
					i, moduleIndex[key] = len(b.modules), len(b.modules)
					b.modules = append(b.modules, &builtModule{programStage: s})
				}
				m := b.modules[i]
				m.side, m.units = m.side|p.side, append(m.units, n)
				file := fileKey{s.name, i}
				if fileNames[file] == "" {
					fileNames[file] = fileName(s, u.variant, n)
				}
				built.files = append(built.files, builtFile{fileNames[file], i})
			}
			p.stages = nil
			b.programs = append(b.programs, built)
		}
	}
	return b
}

func fileName(s programStage, variant combination, index int) string {
	name := s.name
	if len(variant) > 0 {
		name += ".v" + strconv.Itoa(index)
	}
	if suffix := s.module.Entry.Stage.Suffix(); suffix != "" {
		name += "." + suffix
	}
	return name
}

// inParallel calls do for 0 to n-1, on every processor. A panic reaches the caller,
// so that a server can confine it to its request.
func inParallel(n int, do func(i int)) {
	var next atomic.Int64
	work := func() {
		for i := next.Add(1) - 1; i < int64(n); i = next.Add(1) - 1 {
			do(int(i))
		}
	}
	workers := min(n, runtime.GOMAXPROCS(0))
	if workers <= 1 {
		work()
		return
	}
	var running sync.WaitGroup
	var failure atomic.Pointer[any]
	for range workers {
		running.Go(func() {
			defer func() {
				if value := recover(); value != nil {
					failure.Store(&value)
				}
			}()
			work()
		})
	}
	if running.Wait(); failure.Load() != nil {
		panic(*failure.Load())
	}
}
