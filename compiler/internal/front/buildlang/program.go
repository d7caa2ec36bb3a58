// Package buildlang checks BuildLang programs and lowers them to the IR.
//
// Check visits every function once, and leaves its findings in a table beside the
// syntax tree. Lowering then builds one module at a time from what its roots reach.
// It copies a function for each set of buffers and effect handlers that it is called
// with, so that neither exists at run time.
package buildlang

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/buildlang"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
)

// A Program is a checked file with its modules. Its methods that return a
// module report to the list given to Check, and return nil after an error.
type Program struct {
	// Entries are the functions with a stage attribute, in source order.
	Entries []Entry
	// IgnoreSlots leaves every uniform loose, with its default, for a host that has no sets or bindings.
	IgnoreSlots bool

	*syntax.Program
	typeTable
	diags     *diag.List
	facts     []fact // by node
	items     []*item
	variables []variable
	handles   map[parse.ID]*handleFacts
	formats   map[parse.ID][]piece
	main      *item
}

// An Entry is a shader's entry point.
type Entry struct {
	Name  string
	Stage stage.Stage
	Pos   source.Pos

	function *item
}

// A fact is what checking found out about one node.
type fact struct {
	t       ty
	operand ty // the type to which an operator or function converts its operands
	ref     uint32
	means   meaning
}

// A meaning says what a node stands for, and so what its fact's ref is.
type meaning uint8

const (
	plain         meaning = iota
	isVariable            // an index into variables
	isItem                // an index into items
	isMaths               // a maths.FunctionID
	isConstructor         // of a vector or matrix
	isSpecial             // a special
	isInput               // an index into inputs
	isNumber              // an index into numbers
	isField               // its index
	isSwizzle             // ir.Lanes
)

// Check checks the files that syntax.Load put in set. It returns nil after an error.
func Check(set *source.Set, diags *diag.List) *Program {
	tree := syntax.Parse(set, diags)
	if diags.HasErrors() {
		return nil
	}
	p := &Program{Program: tree, diags: diags, facts: make([]fact, len(tree.Nodes)), variables: make([]variable, 1, len(tree.Nodes)/8+1)}
	c := newChecker(p)
	c.checkItems()
	if diags.HasErrors() {
		return nil
	}
	p.spreadNeeds()
	return p
}

// HasMain reports whether the program has a main without a stage attribute.
func (p *Program) HasMain() bool { return p.main != nil }

// HasTests reports whether the program has a #[test] function.
func (p *Program) HasTests() bool {
	return slices.ContainsFunc(p.items, func(it *item) bool { return it.isTest })
}

// Shader returns the module of one entry point.
func (p *Program) Shader(e Entry) *ir.Module {
	l := newLowerer(p, e.Stage, true)
	l.declareUniforms(e.function.needs)
	l.entryPoint(e.function)
	return l.finish()
}

// Library returns a module with each function that any shader could call.
func (p *Program) Library() *ir.Module {
	l := newLowerer(p, stage.None, true)
	var all needs
	for _, f := range p.items {
		if f.isExportable(needsCPU | needsStage) {
			all |= f.needs
		}
	}
	l.declareUniforms(all)
	l.export(needsCPU | needsStage)
	return l.finish()
}

// CPU returns a module with main, the tests, and each other function that can run on the CPU.
// With gpuPrecision every float has 32 bits, as in a shader.
func (p *Program) CPU(gpuPrecision bool) *ir.Module {
	l := newLowerer(p, stage.None, false)
	l.narrow = gpuPrecision
	if p.main != nil {
		l.cpuMain(p.main)
	}
	l.export(needsGPU)
	return l.finish()
}

// needs says what a function uses, itself or through calls, that not every module has.
type needs uint8

const (
	needsCPU   needs = 1 << iota // printing or text
	needsGPU                     // textures or a rasteriser
	needsStage                   // what only one stage has
	needsBackBuffer
	needsDepthBuffer
)

func (p *Program) spreadNeeds() {
	for work := append([]*item(nil), p.items...); len(work) > 0; {
		used := work[len(work)-1]
		work = work[:len(work)-1]
		for _, user := range used.users {
			if used.needs&^user.needs != 0 {
				user.needs |= used.needs
				work = append(work, user)
			}
		}
	}
}

// start returns where the text of an expression begins; an operator's own Pos is its sign.
func (p *Program) start(n parse.ID) source.Pos {
	for {
		switch node := &p.Nodes[n]; {
		case node.Kind == syntax.Method:
			n = p.List(n)[0]
		case node.A != 0 && (node.Kind == syntax.Path || node.Kind >= syntax.Binary && node.Kind <= syntax.Index):
			n = node.A
		default:
			return node.Pos
		}
	}
}

// itemOf returns the item that a node means, or nil.
func (p *Program) itemOf(n parse.ID) *item {
	if p.facts[n].means != isItem {
		return nil
	}
	return p.items[p.facts[n].ref]
}

// typeOf returns the type of an expression, once its function is checked.
func (p *Program) typeOf(n parse.ID) ty { return p.settled(p.facts[n].t) }
