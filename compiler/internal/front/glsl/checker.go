// Package glsl checks GLSL and ESSL, and builds their IR.
//
// It works in one pass: each global declaration, and each statement of a
// function's body, is parsed, checked and turned into IR before the next is read.
// What only the whole shader can tell, such as the length of an implicitly sized
// array or which functions the entry reaches, waits for finish.
//
// After an error an expression becomes the invalid operand and a name an invalid
// symbol. Both pass through every later check in silence, so one fault gives one message.
package glsl

import (
	"fmt"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Options say what to build from a token stream, which itself gives the version and dialect.
type Options struct {
	// Stage None checks a header: nothing needs a main, what any stage has is
	// allowed, and the module is a library that exports every function.
	Stage stage.Stage
	// Header says that the source is only part of its stage, so that the entry,
	// the stage's layouts and the bodies of functions may be missing.
	Header bool
	// Entry names the entry point; empty means main.
	Entry string
	// AutoBind and AutoLocate let the Vulkan dialect leave out bindings and locations.
	AutoBind, AutoLocate bool
	// SharedSource says that other stages are compiled from the same text, as in an
	// effect. Stage rules then apply only to what the entry reaches.
	SharedSource bool
}

// Check returns the module of a preprocessed shader, or nil if it reports an error.
// The module has yet to be normalized by package pass.
func Check(stream *token.Stream, options Options, diags *diag.List) *ir.Module {
	errors := diags.ErrorCount()
	c := newChecker(stream, options, diags)
	for !diags.Full() {
		c.applyDirectives(c.parser.Index())
		if c.abandoned {
			break
		}
		id := c.parser.Declaration()
		if id == 0 {
			break
		}
		c.applyInnerDirectives()
		c.globalDeclaration(id)
	}
	c.finish(diags.ErrorCount() == errors)
	if diags.ErrorCount() != errors {
		c.blameIgnoredExtensions()
		return nil
	}
	return c.m
}

// A checker holds the state of one Check.
type checker struct {
	options Options
	stream  *token.Stream
	diags   *diag.List
	env     intrinsic.Env
	parser  syntax.Parser
	m       *ir.Module
	b       ir.Builder

	scopes
	functionState
	interfaceState
	builtins builtinState

	directives  int  // how many have been applied
	abandoned   bool // a required extension is missing, so any other error would follow from that
	ignored     []ignoredExtension
	depth       int // of the expression being checked
	tooDeep     bool
	foldedLanes int
	operands    []operand
	exprs       []ir.ExprID
	settings    []setting
	literals    []literal
	implicit    map[arrayKey]*implicitArray
	resized     bool // some variable's type changed after it was declared
	structs     []structFacts
	broken      map[promise]bool

	// The declaration being checked; kept here so that it needs no allocation.
	qualifiers      qualifiers
	variable        variable
	inBuiltinBlock  bool
	nullInitialized bool
}

func newChecker(stream *token.Stream, options Options, diags *diag.List) *checker {
	options.Header = options.Header || options.Stage == stage.None
	c := &checker{options: options, stream: stream, diags: diags, m: ir.NewModule()}
	c.env = intrinsic.Env{
		Version: stream.Version, ES: stream.Profile == token.ES, Compatibility: stream.Profile == token.Compatibility,
		Vulkan: stream.Vulkan, Stage: options.Stage,
	}
	c.m.Entry = ir.Entry{Stage: options.Stage, OpenGL: !stream.Vulkan, ES: c.env.ES}
	c.parser.Init(stream, c.classify, diags)
	c.scopes.init(stream.Names.Len())
	c.functions = make([]function, 1, 8)
	c.initializer = ir.NewFunc("initialize_globals", types.Void)
	c.b = ir.Builder{M: c.m, F: c.initializer}
	c.literals = make([]literal, 1, 32)
	c.operands = make([]operand, 0, 16)
	c.exprs = make([]ir.ExprID, 0, 16)
	return c
}

func (c *checker) node(id syntax.ID) *syntax.Node { return &c.parser.Nodes[id] }

func (c *checker) text(name intern.ID) string { return c.stream.Names.Text(name) }

func (c *checker) typeName(t types.ID) string {
	if name := c.m.Types.Name(t); name != "" {
		return name
	}
	return "struct"
}

// since reports whether the version is at least the given one of its profile; zero means never.
func (c *checker) since(desktop, es int) bool {
	if c.env.ES {
		desktop = es
	}
	return desktop != 0 && c.env.Version >= desktop
}

// inStage reports whether the stage is in the set. A header is in none.
func (c *checker) inStage(set stage.Set) bool { return set.Has(c.env.Stage) }

// errorf reports an error and returns the invalid operand.
func (c *checker) errorf(pos source.Pos, format string, args ...any) operand {
	c.diags.Errorf(pos, format, args...)
	return operand{}
}

// stageErrorf is errorf for something that another stage could do. With
// SharedSource it counts only if the entry reaches the current function.
func (c *checker) stageErrorf(pos source.Pos, format string, args ...any) operand {
	if !c.options.SharedSource || c.current == 0 {
		return c.errorf(pos, format, args...)
	}
	if f := &c.functions[c.current]; f.misfit == nil {
		f.misfit = &diag.Message{Pos: pos, Text: fmt.Sprintf(format, args...)}
	}
	return operand{}
}

// require reports whether a feature may be used, and otherwise says what it needs.
func (c *checker) require(gate *intrinsic.Gate, pos source.Pos, feature string) bool {
	// Text without a #version is often meant for WebGL, and desktop drivers let its precisions pass.
	if c.env.Allows(gate) || gate == &precisions && c.stream.VersionPos == 0 {
		return true
	}
	if c.env.InStage(gate) {
		c.errorf(pos, "%s needs %s", feature, c.env.Needs(gate))
	} else {
		c.stageErrorf(pos, "%s needs %s", feature, c.env.Needs(gate))
	}
	return false
}

// requireWord is require for a feature that is one word of the source.
func (c *checker) requireWord(gate *intrinsic.Gate, pos source.Pos, word string) bool {
	return c.env.Allows(gate) || c.require(gate, pos, "'"+word+"'")
}

// finish makes the checks that need the whole shader. After an error they would only repeat it.
func (c *checker) finish(clean bool) {
	if !clean {
		return
	}
	errors := c.diags.ErrorCount()
	c.finishFunctions()
	c.finishStage()
	c.finishArrays()
	if c.diags.ErrorCount() != errors {
		return
	}
	c.dropBrokenPromises()
	c.finishBuiltins()
	c.checkLocations()
	c.checkTransformFeedback()
	if c.m.Entry.Func == 0 {
		c.m.Entry.Stage = stage.None
	}
}
