package ir

import (
	"fmt"
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Verify checks an ordered module: indices, tree shape, scopes, types, and where
// writes stand. A failure is a fault in the compiler, or a damaged file.
func (m *Module) Verify() error { return (&verifier{m: m}).run() }

// VerifyCanonical is Verify for a module as package pass leaves it, without loose nodes.
func (m *Module) VerifyCanonical() error { return (&verifier{m: m, canonical: true}).run() }

func (v *verifier) run() error {
	for _, step := range [...]func(){v.types, v.constants, v.globals, v.entry, v.signatures, v.bodies} {
		if step(); v.err != nil {
			return v.err
		}
	}
	return nil
}

type verifier struct {
	m         *Module
	err       error
	canonical bool
	// scratch takes the array types of signatures, since the module must not change.
	scratch types.Table

	f               *Func
	usedExprs       []bool
	usedStmts       []bool
	inScope         []bool
	scope           []LocalID
	loops, switches int
}

// require records the first failure, and reports whether all is well so far.
func (v *verifier) require(ok bool, what string, index uint32) bool {
	if !ok && v.err == nil {
		v.err = fmt.Errorf("invalid IR: %s (index %d)", what, index)
		if v.f != nil {
			v.err = fmt.Errorf("%w in function %q", v.err, v.f.Name)
		}
	}
	return v.err == nil
}

func (v *verifier) types() {
	table := &v.m.Types
	for i, a := range table.Arrays {
		v.require(table.Valid(a.Elem) && int(a.Spec) < len(v.m.Globals), "bad array type", uint32(i))
		scalar := a.Elem
		if a.Form >= types.MatrixA && v.require(a.Elem.IsArray() && table.Valid(a.Elem), "bad rows", uint32(i)) {
			scalar = table.Array(a.Elem).Elem
		}
		v.require(a.Form == types.PlainArray || a.Form <= types.MatrixAccumulator && scalar.IsScalar() && a.Len != 0, "bad wide type", uint32(i))
	}
	for i := range table.Structs {
		s := &table.Structs[i]
		v.require(s.Packing <= types.ScalarPacking, "bad packing", uint32(i))
		for k := range s.Members {
			v.require(table.Valid(s.Members[k].Type) && validQualifiers(&s.Members[k].Qualifiers), "bad member", uint32(i))
		}
	}
	for i := 0; i < len(table.Arrays) && v.err == nil; i++ {
		v.boundedType(types.ArrayAt(i))
	}
	for i := 0; i < len(table.Structs) && v.err == nil; i++ {
		v.boundedType(types.StructAt(i))
	}
}

// boundedType requires that walks over t end soon. Lowering may wrap a type at the limit.
func (v *verifier) boundedType(t types.ID) {
	budget := 4 * limit.TypeMembers
	var lanes func(t types.ID, depth int) int
	lanes = func(t types.ID, depth int) int {
		n := 1
		switch budget--; {
		case budget < 0 || depth > 2*limit.TypeDepth:
			budget = -1
		case t.IsArray():
			n = max(v.m.Types.Len(t), 1) * lanes(v.m.Types.Part(t, 0), depth+1)
		case t.IsStruct():
			for i := range v.m.Types.Len(t) {
				n += lanes(v.m.Types.Part(t, i), depth+1)
			}
		}
		return min(n, 4*limit.TypeLanes)
	}
	v.require(lanes(t, 0) < 4*limit.TypeLanes && budget >= 0, "type is cyclic or too large", uint32(t))
}

func validQualifiers(q *types.Qualifiers) bool {
	return q.Precision <= types.Highp && q.Format <= types.LastFormat && int(q.Builtin) < intrinsic.BuiltinCount && q.Component.Int() < 4
}

func (v *verifier) constants() {
	table := &v.m.Types
	for id := 1; id < len(v.m.Consts); id++ {
		c := &v.m.Consts[id]
		v.require(table.Valid(c.Type) && c.Type > types.String && !table.HasOpaque(c.Type) && len(c.Lanes) == table.Lanes(c.Type),
			"constant does not fit its type", uint32(id))
	}
}

func (v *verifier) globals() {
	m := v.m
	for id := uint32(1); int(id) < len(m.Globals); id++ {
		g := &m.Globals[id]
		v.require(m.Types.Valid(g.Type) && g.Type > types.String && g.Space < spaceCount && validQualifiers(&g.Qualifiers), "bad global", id)
		v.require(g.Space != Storage && g.Space != PushConstant && g.Space != ShaderRecord || m.Types.IsBlock(g.Type), "buffer is not a block", id)
		v.require(g.Init != 0 || g.Space != Constant && g.Space != Specialization, "constant without a value", id)
	}
	for i, a := range m.Types.Arrays {
		g := &m.Globals[a.Spec]
		v.require(a.Spec == 0 || g.Type.IsScalar() && (g.Space == Constant || g.Space == Specialization), "bad array length", uint32(i))
	}
	v.require(m.Init.Result == types.Void && m.Init.Declares == 0 && len(m.Init.Implements) == 0 && len(m.Init.Locals) == 1, "initial values have a signature", 0)
	v.begin(m.Init)
	for id := uint32(1); int(id) < len(m.Globals) && v.err == nil; id++ {
		if g := &m.Globals[id]; g.Init != 0 && v.value(g.Init, pure, 0) {
			v.require(m.Init.Type(g.Init) == g.Type, "initial value has another type", id)
			v.require(g.Space != Specialization || m.Init.Exprs[g.Init].Kind == Const, "default is not a constant", id)
			m.Init.WalkExpr(g.Init, func(part ExprID) {
				e := &m.Init.Exprs[part]
				v.require(e.Kind != Call && e.Kind != CallVia && (e.Kind != GlobalRef || e.Imm < id), "initial value uses what comes later", id)
			})
		}
	}
	v.end()
	v.f = nil
}

func (v *verifier) entry() {
	m, e := v.m, &v.m.Entry
	if !v.require(e.Stage < stage.Count && int(e.Func) < len(m.Funcs) && (e.Func != 0 || e.Stage == stage.None) &&
		e.InputPrimitive < primitiveCount && e.OutputPrimitive <= TriangleStrip, "bad entry point", uint32(e.Func)) {
		return
	}
	if e.Stage != stage.None {
		v.require(m.Funcs[e.Func].Params == 0 && m.Funcs[e.Func].Result == types.Void, "entry point has a signature", uint32(e.Func))
	}
	for _, id := range e.WorkgroupSpec {
		v.require(id == 0 || int(id) < len(m.Globals) && m.Globals[id].Space == Specialization, "bad workgroup size", uint32(id))
	}
}

func (v *verifier) signatures() {
	table := &v.m.Types
	for _, f := range v.m.Funcs[1:] {
		v.f = f
		v.require(table.Valid(f.Result) && f.Params < len(f.Locals) && f.Precision <= types.Highp, "bad signature", 0)
		v.require(f.Declares == 0 || f.Declares.Kind() == types.KindSubroutine && table.Valid(f.Declares), "bad subroutine type", 0)
		for _, t := range f.Implements {
			v.require(t.Kind() == types.KindSubroutine && table.Valid(t), "bad subroutine type", uint32(t))
		}
		for id := 1; id < len(f.Locals); id++ {
			l := &f.Locals[id]
			v.require(table.Valid(l.Type) && l.Type != types.Void && l.Mode <= InOut && (l.Mode != Variable) == (id <= f.Params) &&
				l.Precision <= types.Highp, "bad local", uint32(id))
		}
	}
}

func (v *verifier) begin(f *Func) {
	v.f = f
	v.usedExprs = append(v.usedExprs[:0], make([]bool, len(f.Exprs))...)
	v.usedStmts = append(v.usedStmts[:0], make([]bool, len(f.Stmts))...)
	v.inScope = append(v.inScope[:0], make([]bool, len(f.Locals))...)
}

// end requires that every node is in a tree, since renumbering reads them all.
func (v *verifier) end() {
	for _, used := range [...][]bool{v.usedExprs, v.usedStmts} {
		v.require(len(used) > 0 && !(v.canonical && slices.Contains(used[1:], false)), "node in no tree", 0)
	}
}

func (v *verifier) bodies() {
	for _, f := range v.m.Funcs[1:] {
		v.begin(f)
		for id := range f.Params {
			v.inScope[id+1] = true
		}
		if v.block(f.Body, 0); v.err == nil {
			v.require(f.Result == types.Void || f.Declares != 0 || f.Jumps(f.Body), "function can end without a result", 0)
		}
		v.end()
	}
}

// maxStatementDepth allows for the blocks that ordering and lowering add to each level of source.
const maxStatementDepth = 16 * limit.Nesting

func (v *verifier) block(b Block, depth int) {
	mark := len(v.scope)
	v.statements(b, false, depth)
	v.leave(mark)
}

func (v *verifier) leave(mark int) {
	for _, id := range v.scope[mark:] {
		v.inScope[id] = false
	}
	v.scope = v.scope[:mark]
}

func (v *verifier) statements(b Block, cases bool, depth int) {
	if b.Len == 0 || !v.require(int(b.First)+int(b.Len) <= len(v.f.Children) && depth <= maxStatementDepth, "bad block", b.First) {
		return
	}
	for _, id := range v.f.List(b) {
		if !v.require(id != 0 && int(id) < len(v.f.Stmts) && !v.usedStmts[id], "statement is missing or shared", uint32(id)) {
			return
		}
		v.usedStmts[id] = true
		s := &v.f.Stmts[id]
		v.require(cases == (s.Kind == Case || s.Kind == Default), "case out of place", uint32(id))
		v.require(s.Hint <= DontFlatten && v.statement(s, depth+1), "ill-formed statement", uint32(id))
	}
}

func (v *verifier) statement(s *Stmt, depth int) bool {
	f := v.f
	hasType := func(t types.ID, at position) bool { return v.value(s.Expr, at, 0) && f.Type(s.Expr) == t }
	if s.Kind != For && s.Init.Len > 0 || s.Kind != If && !s.IsLoop() && s.Tail.Len > 0 || (s.Kind < Scope || s.Kind > Default) && s.Body.Len > 0 {
		return false
	}
	switch s.Kind {
	case Declare:
		id := s.Local()
		if int(id) >= len(f.Locals) || int(id) <= f.Params || v.inScope[id] || s.Expr != 0 && !hasType(f.Locals[id].Type, callRoot) {
			return false
		}
		v.inScope[id], v.scope = true, append(v.scope, id)
		return true
	case Eval:
		return v.value(s.Expr, writeRoot, 0)
	case If:
		v.block(s.Body, depth)
		v.block(s.Tail, depth)
		return hasType(types.Bool, pure)
	case For, DoWhile:
		defer v.leave(len(v.scope))
		v.statements(s.Init, false, depth)
		if s.Kind == For && s.Expr != 0 && !hasType(types.Bool, pure) {
			return false
		}
		v.loops++
		v.block(s.Body, depth)
		v.loops--
		v.statements(s.Tail, false, depth)
		return s.Kind == For || hasType(types.Bool, pure)
	case Switch:
		v.switches++
		v.statements(s.Body, true, depth)
		v.switches--
		if !v.value(s.Expr, pure, 0) {
			return false
		}
		for _, id := range f.List(s.Body) {
			if label := &f.Stmts[id]; label.Kind == Case && f.Type(label.Expr) != f.Type(s.Expr) {
				return false
			}
		}
		return f.Type(s.Expr).IsScalar() && f.Type(s.Expr).IsInteger()
	case Case:
		v.block(s.Body, depth)
		return v.value(s.Expr, pure, 0) && f.Exprs[s.Expr].Kind == Const
	case Print, Fail:
		return s.Imm != 0 && int(s.Imm) < len(v.m.Strings) && hasType(types.Void, pure) && f.Exprs[s.Expr].Kind == Construct
	case Return:
		if f.Result != types.Void {
			return hasType(f.Result, callRoot)
		}
	}
	v.block(s.Body, depth)
	return s.Expr == 0 && s.Kind != NoStmt && s.Kind < stmtKindCount &&
		(s.Kind != Break || v.loops+v.switches > 0) && (s.Kind != Continue || v.loops > 0)
}
