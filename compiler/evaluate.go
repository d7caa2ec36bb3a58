package compiler

import (
	"context"
	"embed"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/eval"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
)

// RunOptions say how an Evaluator runs.
type RunOptions struct {
	// Output receives what the source prints. Nil drops it.
	Output io.Writer
	// Steps bounds the loop iterations and calls of each call, run or workgroup. Zero is the default.
	Steps int64
}

// An Evaluator runs one stage, CPU program or library on the CPU. Calls of its methods take turns.
//
// A run that stops, as at a failed assertion or an index out of range, gives an *Error
// with the place. Asking for what the source does not have gives a *UsageError.
type Evaluator struct {
	Warnings []Diagnostic

	module *ir.Module
	set    *source.Set
	isGLSL bool

	mutex   sync.Mutex
	options eval.Options
	machine *eval.Machine
	used    bool // the machine has been given something that a new one would lack
}

// ErrDiscarded is the error of a run that discards its fragment.
var ErrDiscarded error = discardError{}

type discardError struct{}

func (discardError) Error() string { return "the fragment was discarded" }

// NewEvaluator compiles a file to be run. With Options.Library, GLSL needs no main, and any
// function can be called. Of BuildLang it takes the CPU program, unless Options.Entry or Options.Stage selects a shader.
func NewEvaluator(ctx context.Context, fsys fs.FS, file string, options Options, run RunOptions) (*Evaluator, error) {
	if len(options.Variants) > 0 {
		return nil, usagef("the evaluator runs one variant: give its values with -D")
	}
	options.Targets, options.IncludeDirs = nil, append(slices.Clip(options.IncludeDirs), builtInDir)
	options.AutoBind, options.AutoLocate = true, true
	j, err := newJob(ctx, withBuiltInHeaders{fsys}, options)
	if err == nil {
		err = j.chooseLanguage([]string{file})
	}
	if err != nil {
		return nil, err
	}
	j.evaluates = true
	u, wanted := j.newUnits()[0], cpu
	e := &Evaluator{set: u.set, isGLSL: j.Language == "glsl", options: eval.Options{Output: run.Output, Steps: run.Steps}}
	if e.isGLSL && j.Library {
		j.Entry = "(none)" // without an entry point, every function is kept
	}
	if !e.isGLSL && (j.Entry != "" || j.stage != stage.None) {
		wanted = gpu
	}
	if j.preprocess(u, []string{file}); !u.diags.HasErrors() {
		j.check(u, wanted)
	}
	if e.Warnings, err = j.report([]*unit{u}); err != nil {
		return nil, err
	}
	if e.module, err = j.onlyModule(u.programs, wanted); err != nil {
		return nil, err
	}
	e.machine, err = eval.New(e.module, e.options)
	if err != nil {
		return nil, e.explain(err)
	}
	return e, nil
}

func (j *job) onlyModule(programs []*program, wanted side) (*ir.Module, error) {
	var modules []*ir.Module
	var names []string
	for _, p := range programs {
		for _, s := range p.stages {
			if at := s.module.Entry.Stage; p.side&wanted != 0 && (j.stage == stage.None || at == j.stage || j.Library) {
				modules, names = append(modules, s.module), append(names, fileName(s, nil, 0))
			}
		}
	}
	if i := slices.IndexFunc(modules, func(m *ir.Module) bool { return m.Entry.Stage == stage.None }); i >= 0 {
		return modules[i], nil
	}
	switch len(modules) {
	case 0:
		return nil, usagef("the source has no such stage to run")
	case 1:
		return modules[0], nil
	}
	return nil, usagef("choose one of %s with --entry, --technique or -fshader-stage", strings.Join(names, ", "))
}

// builtInDir is where messages say that the headers we ship are.
const builtInDir = "<built-in>"

//go:embed include/shadec/assert.glsl
var builtInHeaders embed.FS

type withBuiltInHeaders struct{ fs.FS }

func (w withBuiltInHeaders) Open(name string) (fs.File, error) {
	if rest, found := strings.CutPrefix(name, builtInDir+"/"); found {
		return builtInHeaders.Open(path.Join("include", rest))
	}
	return w.FS.Open(name)
}

// Stage returns the suffix of the stage, such as "comp". It is empty for a CPU program or a library.
func (e *Evaluator) Stage() string { return e.module.Entry.Stage.Suffix() }

// Tests lists BuildLang's #[test] functions, or GLSL's whose names begin with "test_", in the order of the source.
func (e *Evaluator) Tests() (names []string) {
	tests := slices.DeleteFunc(slices.Clone(e.module.Funcs[1:]), func(f *ir.Func) bool {
		return f.Flags&ir.Test == 0 && !(e.isGLSL && f.Params == 0 && strings.HasPrefix(f.Name, "test_"))
	})
	slices.SortStableFunc(tests, func(a, b *ir.Func) int { return int(e.set.Site(a.Pos)) - int(e.set.Site(b.Pos)) })
	for _, f := range tests {
		names = append(names, f.Name)
	}
	return names
}

// Run runs a CPU program, or one invocation of a vertex or fragment shader.
func (e *Evaluator) Run(ctx context.Context) error {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	switch s := e.module.Entry.Stage; {
	case e.module.Entry.Func == 0:
		return usagef("the source has no main to run: name a function with --call, or a shader with --entry")
	case s != stage.None && s != stage.Vertex && s != stage.Fragment:
		return usagef("a %s shader cannot be run as one invocation", s)
	}
	_, err := e.machine.Call(ctx, e.module.Entry.Func)
	return e.explain(err)
}

// WorkgroupSize returns that of a compute shader.
func (e *Evaluator) WorkgroupSize() [3]uint32 {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	return e.machine.WorkgroupSize()
}

// Dispatch runs a compute shader over x by y by z workgroups.
func (e *Evaluator) Dispatch(ctx context.Context, x, y, z uint32) error {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if e.module.Entry.Stage != stage.Compute || e.module.Entry.Func == 0 {
		return usagef("only a compute shader can be dispatched")
	}
	return e.explain(e.machine.Dispatch(ctx, [3]uint32{x, y, z}))
}

// Call runs a function, with globals at their initial values. It takes an argument, in a form
// that Set takes, for each parameter but the out ones. It returns the result, if there is
// one, and then the out and inout parameters.
//
// Among overloads it takes the one that the arguments fit. Where several do, give the
// name with its parameter types, as in "blend(vec3, float)".
func (e *Evaluator) Call(ctx context.Context, function string, args ...any) ([]Value, error) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	id, lanes, err := e.resolve(function, args)
	if err != nil {
		return nil, err
	}
	result, err := e.machine.Call(ctx, id, lanes...)
	if err != nil {
		return nil, e.explain(err)
	}
	var results []Value
	if len(result.Lanes) > 0 {
		results = append(results, e.value("", result.Type, result.Lanes))
	}
	for i, p := range e.module.Funcs[id].Parameters() {
		if p.Mode.ByReference() {
			results = append(results, e.value(p.Name, p.Type, lanes[i]))
		}
	}
	return results, nil
}

func (e *Evaluator) resolve(function string, args []any) (found ir.FuncID, lanes [][]uint64, err error) {
	name, _, typed := strings.Cut(function, "(")
	var names, fitting []string
	for id, f := range e.module.Funcs {
		if id == 0 {
			continue
		}
		names = append(names, f.Name)
		if f.Name != name || typed && e.signature(f) != strings.ReplaceAll(function, " ", "") {
			continue
		}
		if converted, misfit := e.arguments(f, args); misfit != nil {
			err = usagef("%s: %v", e.signature(f), misfit)
		} else {
			found, lanes, fitting = ir.FuncID(id), converted, append(fitting, e.signature(f))
		}
	}
	switch {
	case len(fitting) == 1:
		return found, lanes, nil
	case len(fitting) > 1:
		return 0, nil, usagef("the arguments fit several functions; name one of %s", strings.Join(fitting, ", "))
	case err == nil:
		err = unknown("function", function, names)
	}
	return 0, nil, err
}

func (e *Evaluator) signature(f *ir.Func) string {
	var parameters []string
	for _, p := range f.Parameters() {
		parameters = append(parameters, e.module.Types.Name(p.Type))
	}
	return f.Name + "(" + strings.Join(parameters, ",") + ")"
}

func (e *Evaluator) arguments(f *ir.Func, args []any) ([][]uint64, error) {
	lanes, table := make([][]uint64, f.Params), e.machine.Types()
	for i, p := range f.Parameters() {
		var err error
		switch {
		case p.Mode == ir.Out:
			lanes[i] = make([]uint64, table.Lanes(p.Type))
		case len(args) == 0:
			return nil, errors.New("too few arguments")
		default:
			if lanes[i], err = toLanes(table, p.Type, args[0]); err != nil {
				return nil, err
			}
			args = args[1:]
		}
	}
	if len(args) > 0 {
		return nil, errors.New("too many arguments")
	}
	return lanes, nil
}

func unknown(kind, name string, known []string) error {
	if nearest := diag.Nearest(name, known); nearest != "" {
		return usagef("the source has no %s %q; did you mean %q?", kind, name, nearest)
	}
	return usagef("the source has no %s %q", kind, name)
}

// shownCalls is how many of the calls in progress an error lists.
const shownCalls = 8

// explain gives an error of the machine its place in the source.
func (e *Evaluator) explain(err error) error {
	var stopped *eval.Error
	if !errors.As(err, &stopped) {
		return err
	}
	if stopped.Discarded {
		return ErrDiscarded
	}
	var list diag.List
	message := list.Errorf(stopped.Pos, "%s", stopped.Text)
	for _, call := range stopped.Calls[:min(len(stopped.Calls), shownCalls)] {
		message.Notef(call.Pos, "in this call of '%s'", call.Function)
	}
	located := &Error{list.Resolve(e.set)}
	if stopped.Cause != nil {
		return causedError{located, stopped.Cause}
	}
	return located
}

// A causedError is an *Error that also matches what caused it, such as context.Canceled.
type causedError struct {
	located *Error
	cause   error
}

func (e causedError) Error() string   { return e.located.Error() }
func (e causedError) Unwrap() []error { return []error{e.located, e.cause} }
