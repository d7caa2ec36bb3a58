package glsl

import (
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
)

// A symbol is what a name means.
type symbol struct {
	kind     symbolKind
	readOnly bool // a const parameter or local
	used     bool
	name     intern.ID
	pos      source.Pos
	id       uint32 // see the kinds
	member   uint32
	depth    uint32 // of its scope; zero is global
	shadowed uint32 // the local that it hides
}

type symbolKind uint8

const (
	invalidSymbol  symbolKind = iota // its declaration was wrong, and uses are silent
	localSymbol                      // id is an ir.LocalID
	globalSymbol                     // id is an ir.GlobalID
	memberSymbol                     // that member of global id, a block without an instance name
	constantSymbol                   // id is an ir.ConstID
	typeSymbol                       // id is a types.ID
	functionSymbol                   // id is the ir.FuncID of the latest overload
	blockSymbol                      // a block's name; id has a bit for each ir.Space that uses it
	misfitSymbol                     // with SharedSource, a variable of ir.Space id, which this stage lacks
)

// nameInfo is what the checker knows of one spelling.
type nameInfo struct {
	local, global uint32 // indices in locals and globals
	// memo is the types.ID of a built-in type that is allowed, or for a number its index in literals.
	memo uint32
}

// scopes resolve a name in constant time: each name points at its innermost symbol.
type scopes struct {
	names      []nameInfo
	globals    []symbol
	locals     []symbol // a stack
	scopeDepth uint32
	typeNames  []intern.ID // those with a memo
	precisions []defaultPrecision
}

func (s *scopes) init(names int) {
	s.names = make([]nameInfo, names)
	s.globals = make([]symbol, 1, 32)
	s.locals = make([]symbol, 1, 32)
}

// lookup returns the symbol of a name, valid until the next declaration, or nil.
func (s *scopes) lookup(name intern.ID) *symbol {
	switch info := &s.names[name]; {
	case info.local != 0:
		return &s.locals[info.local]
	case info.global != 0:
		return &s.globals[info.global]
	}
	return nil
}

func (s *scopes) openScope() { s.scopeDepth++ }

func (s *scopes) closeScope() {
	n := len(s.locals) - 1
	for ; s.locals[n].depth == s.scopeDepth; n-- {
		s.names[s.locals[n].name].local = s.locals[n].shadowed
	}
	s.locals = s.locals[:n+1]
	for n := len(s.precisions) - 1; n >= 0 && s.precisions[n].depth == s.scopeDepth; n-- {
		s.precisions = s.precisions[:n]
	}
	s.scopeDepth--
}

// declareGlobalSymbol gives a name its meaning at global scope, whatever the
// current scope is, and in place of any that it had there.
func (s *scopes) declareGlobalSymbol(sym symbol) *symbol {
	s.names[sym.name].global = uint32(len(s.globals))
	s.globals = ir.Push(s.globals, sym)
	return &s.globals[len(s.globals)-1]
}

// inThisScope returns the symbol of a name if the current scope declared it.
func (s *scopes) inThisScope(name intern.ID) *symbol {
	if sym := s.lookup(name); sym != nil && sym.depth == s.scopeDepth {
		return sym
	}
	return nil
}

// declare adds a symbol to the current scope. A name declared twice becomes invalid.
func (c *checker) declare(sym symbol) {
	if sym.name == 0 {
		return
	}
	c.checkName(sym.name, sym.pos)
	if earlier := c.inThisScope(sym.name); earlier != nil {
		if earlier.kind != invalidSymbol {
			c.redeclared(sym.name, sym.pos, earlier.pos)
		}
		earlier.kind = invalidSymbol
		return
	}
	if c.scopeDepth == 0 {
		c.declareGlobalSymbol(sym)
		return
	}
	sym.depth, sym.shadowed = c.scopeDepth, c.names[sym.name].local
	c.names[sym.name].local = uint32(len(c.locals))
	c.locals = append(c.locals, sym)
}

func (c *checker) redeclared(name intern.ID, pos, earlier source.Pos) {
	c.diags.Errorf(pos, "'%s' is already declared", c.text(name)).Notef(earlier, "it was declared here")
}

func (c *checker) isBuiltinName(name intern.ID) bool { return strings.HasPrefix(c.text(name), "gl_") }

// checkName refuses a name that belongs to the implementation.
func (c *checker) checkName(name intern.ID, pos source.Pos) {
	if c.isBuiltinName(name) {
		c.errorf(pos, "'%s' cannot be declared: names that start with gl_ are reserved", c.text(name))
	}
}

// resolve returns the symbol of a name in use, declaring a built-in variable if
// need be. If there is none it reports that, and returns an invalid symbol.
func (c *checker) resolve(name intern.ID, pos source.Pos) *symbol {
	if sym := c.lookup(name); sym != nil {
		return sym
	}
	if c.isBuiltinName(name) && c.declareBuiltin(name, pos) {
		if sym := c.lookup(name); sym != nil {
			return sym
		}
		return &c.globals[0]
	}
	c.undeclared(name, pos, "'%s' is not declared")
	return &c.globals[0]
}
