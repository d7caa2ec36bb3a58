// Package fdssl checks FDSSL and lowers it to the IR.
//
// A shader has a meaning only once it is composed and paired, so checking and
// lowering are one walk: of every function for the library, and then for each stage
// of each program, of its shaders and the functions that they reach.
package fdssl

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/front/maths"
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/fdssl"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
)

// Result is what a file defines.
type Result struct {
	// Library has the functions that need no stage.
	Library  *ir.Module
	Programs []Program
}

// A Program is a vertex and a fragment shader. A file without mkProg may have only one of them.
type Program struct {
	Name   string // empty for the pair of a file without mkProg
	Pos    source.Pos
	Stages []*ir.Module
}

// A file is what the walks of one source share.
type file struct {
	*syntax.File
	diags *diag.List
	// lacksDouble names a target without doubles, if the build has one.
	lacksDouble string
	warned      bool

	values, shaders map[intern.ID]parse.ID // uniforms, functions and records are values
	uniforms        []parse.ID
	literals        []literal // by node
	// implicit says that a shader has no signature, so that the preview's uniforms need no declaration.
	implicit bool
	visible  []*variable // by name
	scratch  ir.Scratch
	size     int // of the modules so far, in expressions
}

// Compile checks a file and builds its modules. It returns nil after an error. If lacksDouble
// names a target, Double becomes Float, with a warning.
func Compile(text *source.File, lacksDouble string, diags *diag.List) *Result {
	tree := syntax.Parse(text, isBuiltin, diags)
	if diags.HasErrors() {
		return nil
	}
	f := &file{File: tree, diags: diags, lacksDouble: lacksDouble, values: map[intern.ID]parse.ID{}, shaders: map[intern.ID]parse.ID{},
		literals: findLiterals(tree.Tree), visible: make([]*variable, tree.Names.Len())}
	programs, last := f.collect()
	result := &Result{Library: f.library()}
	if diags.HasErrors() {
		return nil
	}
	for _, n := range programs {
		node := &f.Nodes[n]
		vertex, fragment := f.shader(node.A, syntax.Vertex, n), f.shader(node.B, syntax.Fragment, n)
		if vertex != 0 && fragment != 0 && !diags.Full() {
			result.Programs = append(result.Programs, Program{f.Text(n), node.Pos, f.pipeline(vertex, fragment, n)})
		}
	}
	if len(programs) == 0 && last != [2]parse.ID{} {
		result.Programs = []Program{{Stages: f.pipeline(last[0], last[1], parse.ID(len(f.Nodes)))}}
	}
	if diags.HasErrors() {
		return nil
	}
	return result
}

func isBuiltin(name string) bool { return maths.Lookup(name) != 0 || constructorNamed(name) != 0 }

// collect enters the items, and returns the programs and the last shader of each stage.
func (f *file) collect() (programs []parse.ID, last [2]parse.ID) {
	programNames := map[intern.ID]parse.ID{}
	for _, n := range f.Items {
		node, names := &f.Nodes[n], f.values
		switch node.Kind {
		case syntax.Uniform:
			f.uniforms = append(f.uniforms, n)
		case syntax.Shader:
			names, last[node.Op-syntax.Vertex], f.implicit = f.shaders, n, f.implicit || node.A == 0
		case syntax.Program:
			names, programs = programNames, append(programs, n)
		}
		if earlier := names[node.Name]; earlier != 0 {
			f.diags.Errorf(node.Pos, "'%s' is defined twice", f.Text(n)).Notef(f.Nodes[earlier].Pos, "the first definition is here")
			continue
		}
		names[node.Name] = n
	}
	return programs, last
}

func stageOf(keyword parse.Token) stage.Stage {
	if keyword == syntax.Vertex {
		return stage.Vertex
	}
	return stage.Fragment
}

// shader returns the shader of one stage that a Name means, to the item user, or zero after an error.
func (f *file) shader(name parse.ID, keyword parse.Token, user parse.ID) parse.ID {
	pos := f.Nodes[name].Pos
	switch n := f.shaders[f.Nodes[name].Name]; {
	case n == 0:
		f.diags.Errorf(pos, "cannot find the shader '%s'", f.Text(name)).Suggest(f.Text(name), f.namesIn(f.shaders))
	case n >= user:
		f.usedTooEarly(name, n)
	case f.Nodes[n].Op != keyword:
		f.diags.Errorf(pos, "expected a %s shader, but '%s' is a %s shader", stageOf(keyword), f.Text(name), stageOf(f.Nodes[n].Op)).
			Notef(f.Nodes[n].Pos, "it is defined here")
	default:
		return n
	}
	return 0
}

func (f *file) usedTooEarly(use, item parse.ID) {
	f.diags.Errorf(f.Nodes[use].Pos, "'%s' is defined too late to be used here", f.Text(use)).Notef(f.Nodes[item].Pos, "help: move it up")
}

func (f *file) namesIn(items map[intern.ID]parse.ID) (names []string) {
	for name := range items {
		names = append(names, f.Names.Text(name))
	}
	return names
}

// library checks every function and record.
func (f *file) library() *ir.Module {
	w := f.newWalker(stage.None, parse.ID(len(f.Nodes)))
	for _, n := range f.Items {
		switch kind := f.Nodes[n].Kind; kind {
		case syntax.Record:
			w.recordType(n)
		case syntax.Function:
			w.function(n)
		}
	}
	w.finish()
	for work := slices.Clone(w.queue); len(work) > 0; work = work[1:] {
		for _, caller := range work[0].callers {
			if work[0].needsStage && !caller.needsStage {
				caller.needsStage, work = true, append(work, caller)
			}
		}
	}
	for _, fn := range w.queue {
		if !fn.needsStage {
			w.b.M.Funcs[fn.id].Flags |= ir.Exported
		}
	}
	return w.b.M
}

// A literal says whether an expression is made only of numbers without suffixes, which
// take the type that is expected of them, and if so what they are when none is.
type literal uint8

const (
	notLiteral literal = iota
	integers           // Int
	components         // integers in a tuple: Float
	floats             // Float, and never an integer
)

func findLiterals(tree *parse.Tree) []literal {
	literals := make([]literal, len(tree.Nodes))
	join := func(a, b literal) literal {
		if a == notLiteral || b == notLiteral {
			return notLiteral
		}
		return max(a, b)
	}
	for id := range tree.Nodes { // children come before their parents
		switch n := &tree.Nodes[id]; {
		case n.Kind == syntax.Int && n.Name == 0:
			literals[id] = integers
		case n.Kind == syntax.Float && n.Name == 0:
			literals[id] = floats
		case n.Kind == syntax.Unary && n.Op == parse.Minus:
			literals[id] = literals[n.A]
		case n.Kind == syntax.Binary && n.Op >= parse.Plus && n.Op <= parse.Percent:
			literals[id] = join(literals[n.A], literals[n.B])
		case n.Kind == syntax.Block && n.List.Len() == 1:
			literals[id] = literals[tree.List(parse.ID(id))[0]]
		case n.Kind == syntax.Tuple:
			literals[id] = components
			for _, part := range tree.List(parse.ID(id)) {
				literals[id] = join(literals[id], literals[part])
			}
		}
	}
	return literals
}
