package text

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// EachFunction visits every function after those it calls, unless they are recursive.
func (p *Printer) EachFunction(visit func(ir.FuncID)) {
	seen := make([]bool, len(p.M.Funcs))
	var walk func(id ir.FuncID)
	walk = func(id ir.FuncID) {
		if seen[id] {
			return
		}
		seen[id] = true
		f := p.M.Funcs[id]
		for i := range f.Exprs {
			if e := &f.Exprs[i]; e.Kind == ir.Call || e.Kind == ir.CallVia {
				walk(e.Func())
			}
		}
		visit(id)
	}
	for id := ir.FuncID(1); int(id) < len(seen); id++ {
		if id != p.M.Entry.Func {
			walk(id)
		}
	}
	if p.M.Entry.Func != 0 {
		walk(p.M.Entry.Func)
	}
}

// Function writes the definition of a function.
func (p *Printer) Function(id ir.FuncID) {
	p.Gap()
	p.InFunction(id, func() {
		p.dialect.Signature(p.Names.funcs[id])
		p.OpenBrace()
		p.Statements(p.F.Body)
		p.CloseBrace()
		p.Line()
	})
}

// Prototype writes the signature of a function and a semicolon.
func (p *Printer) Prototype(id ir.FuncID) {
	p.InFunction(id, func() {
		p.dialect.Signature(p.Names.funcs[id])
		p.Line(";")
	})
}

// InFunction makes a function F, names its parameters, and calls write.
func (p *Printer) InFunction(id ir.FuncID, write func()) {
	p.F = p.M.Funcs[id]
	p.locals = slices.Grow(p.locals[:0], len(p.F.Locals))[:len(p.F.Locals)]
	p.Names.enter(p.F)
	mark := len(p.Names.scope)
	for i := 1; i <= p.F.Params; i++ {
		p.locals[i] = p.Names.Local(p.F.Locals[i].Name)
	}
	p.Locate(p.F.Pos)
	write()
	p.Names.leave(mark)
	p.F = p.M.Init
}

// Parameters writes the parameters of F, without parentheses.
func (p *Printer) Parameters() {
	for i := 1; i <= p.F.Params; i++ {
		p.Separate(i - 1)
		p.dialect.Declaration(&p.F.Locals[i], p.locals[i], 0)
	}
}

// Block writes statements in braces, and leaves the line open.
func (p *Printer) Block(block ir.Block) {
	mark := len(p.Names.scope)
	p.OpenBrace()
	p.Statements(block)
	p.CloseBrace()
	p.Names.leave(mark)
}

// Statements writes statements into the current scope.
func (p *Printer) Statements(block ir.Block) {
	for _, id := range p.F.List(block) {
		p.Locate(p.F.Stmts[id].Pos)
		if !p.dialect.Statement(id) {
			p.DefaultStatement(id)
		}
	}
}

// Declare names a local and writes its declaration, without an initial value or a semicolon.
func (p *Printer) Declare(id ir.LocalID, init ir.ExprID) {
	p.locals[id] = p.Names.Local(p.F.Locals[id].Name)
	p.dialect.Declaration(&p.F.Locals[id], p.locals[id], init)
}

// DefaultStatement writes a statement without asking the dialect about it.
func (p *Printer) DefaultStatement(id ir.StmtID) {
	switch s := &p.F.Stmts[id]; s.Kind {
	case ir.Declare, ir.Eval:
		p.simple(s)
		p.Line(";")
	case ir.Scope:
		p.Block(s.Body)
		p.Line()
	case ir.If:
		p.branch(s)
	case ir.For:
		p.forLoop(s)
	case ir.DoWhile:
		if p.Syntax.Continuing {
			p.continuingLoop(s)
			return
		}
		p.Write("do")
		p.Block(s.Body)
		p.condition(" while", s.Expr)
		p.Line(";")
	case ir.Switch:
		p.condition("switch", s.Expr)
		p.OpenBrace()
		if p.Syntax.CaseLists {
			p.caseLists(p.F.List(s.Body))
		} else {
			p.cases(p.F.List(s.Body))
		}
		p.CloseBrace()
		p.Line()
	case ir.Break:
		p.Line("break;")
	case ir.Continue:
		p.Line("continue;")
	case ir.Return, ir.Unreachable:
		p.Write("return")
		if s.Expr != 0 {
			p.Write(" ")
			p.Expr(s.Expr, Lowest)
		} else if p.F.Result != types.Void {
			p.Write(" ")
			p.Zero(p.F.Result, Lowest)
		}
		p.Line(";")
	case ir.Discard, ir.TerminateInvocation:
		p.Line("discard;")
	case ir.Print, ir.Fail:
		p.Refuse("printing and assertions", "the CPU")
	default:
		p.Refuse("ray tracing", "")
	}
}

// simple writes a Declare or an Eval without its semicolon.
func (p *Printer) simple(s *ir.Stmt) {
	if s.Kind == ir.Eval {
		p.Expr(s.Expr, Lowest)
		return
	}
	p.Declare(s.Local(), s.Expr)
	if s.Expr != 0 {
		p.Write(" = ")
		p.Initializer(s.Expr)
	}
}

func (p *Printer) condition(keyword string, e ir.ExprID) {
	p.Write(keyword, " (")
	p.Expr(e, Lowest)
	p.Write(")")
}

func (p *Printer) branch(s *ir.Stmt) {
	for {
		p.condition("if", s.Expr)
		p.Block(s.Body)
		if s.Tail.Len == 0 {
			break
		}
		p.Write(" else")
		next := &p.F.Stmts[p.F.List(s.Tail)[0]]
		// A statement that begins its own line can carry an attribute and a #line.
		if s.Tail.Len > 1 || next.Kind != ir.If || next.Hint != ir.NoHint {
			p.Block(s.Tail)
			break
		}
		p.Write(" ")
		s = next
	}
	p.Line()
}

func (p *Printer) forLoop(s *ir.Stmt) {
	mark := len(p.Names.scope)
	switch {
	case p.Syntax.Continuing && s.Init.Len == 0 && s.Tail.Len == 0 && s.Expr == 0:
		p.Write("loop")
	case p.Syntax.Continuing && (s.Tail.Len > 1 || s.Tail.Len == 1 && p.F.Stmts[p.F.List(s.Tail)[0]].Kind != ir.Eval):
		p.continuingLoop(s)
		return
	case s.Init.Len == 0 && s.Tail.Len == 0 && s.Expr != 0:
		p.condition("while", s.Expr)
	default:
		p.Write("for (")
		p.header(s.Init)
		p.Write(";")
		if s.Expr != 0 {
			p.Write(" ")
			p.Expr(s.Expr, Lowest)
		}
		p.Write("; "[:min(s.Tail.Len, 1)+1])
		p.header(s.Tail)
		p.Write(")")
	}
	p.Block(s.Body)
	p.Line()
	p.Names.leave(mark)
}

// header writes the first or last part of a for header: Evals, or Declares of one type.
func (p *Printer) header(block ir.Block) {
	for i, id := range p.F.List(block) {
		p.Separate(i)
		s := &p.F.Stmts[id]
		if i == 0 || s.Kind == ir.Eval {
			p.simple(s)
			continue
		}
		p.locals[s.Imm] = p.Names.Local(p.F.Locals[s.Imm].Name)
		p.Write(p.locals[s.Imm], " = ")
		p.Initializer(s.Expr)
	}
}

func (p *Printer) continuingLoop(s *ir.Stmt) {
	mark := len(p.Names.scope)
	if s.Init.Len > 0 {
		p.OpenBrace()
		p.Statements(s.Init)
	}
	p.Write("loop")
	p.OpenBrace()
	if s.Kind == ir.For && s.Expr != 0 {
		p.Write("if (")
		p.Prefix("!", s.Expr, Lowest)
		p.Line(") { break; }")
	}
	p.Statements(s.Body)
	p.Write("continuing")
	p.OpenBrace()
	p.Statements(s.Tail)
	if s.Kind == ir.DoWhile {
		p.Write("break if ")
		p.Prefix("!", s.Expr, Lowest)
		p.Line(";")
	}
	for range 2 + min(s.Init.Len, 1) {
		p.CloseBrace()
		p.Line()
	}
	p.Names.leave(mark)
}

func (p *Printer) cases(cases []ir.StmtID) {
	for i, id := range cases {
		c, last := &p.F.Stmts[id], i == len(cases)-1
		if c.Kind == ir.Case {
			p.Write("case ")
			p.Expr(c.Expr, Lowest)
			p.Write(":")
		} else {
			p.Write("default:")
		}
		if slices.ContainsFunc(p.F.List(c.Body), func(id ir.StmtID) bool { return p.F.Stmts[id].Kind == ir.Declare }) {
			p.Block(c.Body)
			p.Line()
		} else {
			p.Line()
			p.indent++
			p.Statements(c.Body)
			if last && c.Body.Len == 0 {
				p.Line("break;")
			}
			p.indent--
		}
		if !last && c.Body.Len > 0 && !p.F.Jumps(c.Body) {
			p.Line("// falls through")
		}
	}
}

func (p *Printer) caseLists(cases []ir.StmtID) {
	hasDefault, labels := false, 0
	for i, id := range cases {
		c := &p.F.Stmts[id]
		ends := c.Body.Len > 0 || i == len(cases)-1
		if labels == 0 && (c.Kind == ir.Case || !ends) {
			p.Write("case ")
		}
		p.Separate(labels)
		if labels++; c.Kind == ir.Case {
			p.Expr(c.Expr, Lowest)
		} else {
			p.Write("default")
			hasDefault = true
		}
		if !ends {
			continue
		}
		body := c.Body
		if body.Len > 0 && p.F.Stmts[p.F.List(body)[body.Len-1]].Kind == ir.Break {
			body.Len--
		}
		p.Write(":")
		p.Block(body)
		p.Line()
		labels = 0
	}
	if !hasDefault {
		p.Line("default: {}")
	}
}
