package lower

import (
	"encoding/binary"
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/limit"
	"github.com/rules-shader/rules_shader/compiler/internal/pass"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// SpecializeHandles removes each parameter whose type is or holds one that matches.
// A function is copied for each choice of the globals passed to those parameters, and
// the copy names the globals itself. Indices that are not constant become parameters:
//
//	vec4 f(image2D i) { return imageLoad(i, p); }    f(images[n]);
//	vec4 f(int i) { return imageLoad(images[i], p); }    f(n);
//
// If it changes the module it normalizes it, so every index changes.
func SpecializeHandles(m *ir.Module, diags *diag.List, match func(types.ID) bool) {
	matches := func(param ir.Local) bool { return m.Types.Contains(param.Type, match) }
	isGeneric := func(f *ir.Func) bool { return slices.ContainsFunc(f.Parameters(), matches) }
	if !slices.ContainsFunc(m.Funcs[1:], isGeneric) {
		return
	}
	s := specializer{m: m, matches: matches, copies: map[string]ir.FuncID{}}
	// The copies are appended, and so are visited in their turn.
	for id := 1; id < len(m.Funcs); id++ {
		if isGeneric(m.Funcs[id]) {
			continue
		}
		b := ir.NewBuilder(m, m.Funcs[id])
		b.RewriteExprs(func(x ir.ExprID) ir.ExprID {
			if e := &b.F.Exprs[x]; e.Kind == ir.Call && isGeneric(m.Funcs[e.Func()]) && s.copied <= limit.CopiedExpressions {
				return s.call(b, x)
			}
			return x
		})
		if s.copied > limit.CopiedExpressions {
			diags.Errorf(b.F.Pos, "this target needs a copy of '%s' and of what it calls for each choice of the images and samplers passed, and there are too many", b.F.Name)
			for _, f := range m.Funcs[1:] {
				f.Body, f.Flags = ir.Block{}, 0 // so that later passes meet no such parameter
			}
			break
		}
	}
	pass.Normalize(m)
}

type specializer struct {
	m       *ir.Module
	matches func(ir.Local) bool
	// copies is keyed by the function and the shapes of the arguments that it loses.
	copies map[string]ir.FuncID
	// copied counts the expressions in the copies.
	copied int
}

// isHole reports whether operand i of x is an index that the caller must compute.
func (s *specializer) isHole(f *ir.Func, x ir.ExprID, i int) bool {
	if f.Exprs[x].Kind != ir.Index || i == 0 {
		return false
	}
	return f.Exprs[f.Arg(x, i)].Kind != ir.Const
}

// shape appends a description of an argument to key, and its holes to holes.
func (s *specializer) shape(f *ir.Func, x ir.ExprID, key []byte, holes []ir.ExprID) ([]byte, []ir.ExprID) {
	e := &f.Exprs[x]
	key = binary.LittleEndian.AppendUint32(append(key, byte(e.Kind)), e.Imm)
	for i, arg := range f.Args(x) {
		if !s.isHole(f, x, i) {
			key, holes = s.shape(f, arg, key, holes)
			continue
		}
		key = binary.LittleEndian.AppendUint32(append(key, byte(ir.NoExpr)), uint32(f.Type(arg)))
		if isNonUniform(f, arg) {
			key = append(key, 0xff)
		}
		holes = append(holes, arg)
	}
	return key, holes
}

func isNonUniform(f *ir.Func, x ir.ExprID) (found bool) {
	f.WalkExpr(x, func(part ir.ExprID) {
		e := &f.Exprs[part]
		found = found || e.IsOp(intrinsic.NonUniform) || e.Kind == ir.LocalRef && f.Locals[e.Local()].Flags.Has(types.NonUniform)
	})
	return found
}

func (s *specializer) call(b *ir.Builder, x ir.ExprID) ir.ExprID {
	call := b.F.Exprs[x]
	callee := s.m.Funcs[call.Func()]
	key := binary.LittleEndian.AppendUint32(nil, call.Imm)
	var args []ir.ExprID
	for i, arg := range b.F.Args(x) {
		if s.matches(callee.Locals[i+1]) {
			key, args = s.shape(b.F, arg, key, args)
		} else {
			args = append(args, arg)
		}
	}
	if s.copies[string(key)] == 0 {
		s.copies[string(key)] = s.m.AddFunc(s.copyFor(callee, b.F, b.F.Args(x)))
	}
	call.Imm = uint32(s.copies[string(key)])
	return b.Expr(call, args...)
}

// copyFor returns a copy of callee for the arguments of a call in caller.
func (s *specializer) copyFor(callee, caller *ir.Func, args []ir.ExprID) *ir.Func {
	f := callee.Clone()
	s.copied += len(f.Exprs) + len(f.Stmts) + len(f.Locals)
	f.Locals, f.Params, f.Flags = make([]ir.Local, 1, len(callee.Locals)), 0, f.Flags&^(ir.Exported|ir.Test)
	b := ir.NewBuilder(s.m, f)
	moved := make([]ir.LocalID, len(callee.Locals))
	replacements := make([]ir.ExprID, len(callee.Locals))
	for id := 1; id < len(callee.Locals); id++ {
		if local := callee.Locals[id]; id <= callee.Params && s.matches(local) {
			replacements[id] = s.template(b, caller, args[id-1], local)
		} else {
			moved[id] = f.AddLocal(local)
		}
	}
	f.WalkStmts(f.Body, func(id ir.StmtID) {
		if stmt := &f.Stmts[id]; stmt.Kind == ir.Declare {
			stmt.Imm = uint32(moved[stmt.Local()])
		}
	})
	b.RewriteExprs(func(x ir.ExprID) ir.ExprID {
		switch e := &f.Exprs[x]; {
		case e.Kind == ir.LocalRef && replacements[e.Local()] != 0:
			x = b.Copy(replacements[e.Local()])
			if f.Exprs[x].Kind == ir.Load {
				return f.Arg(x, 0)
			}
		case e.Kind == ir.LocalRef:
			e.Imm = uint32(moved[e.Local()])
		case e.Kind == ir.Load && !f.Exprs[f.Arg(x, 0)].IsPlace():
			return f.Arg(x, 0)
		case e.IsAccess() && !f.Exprs[f.Arg(x, 0)].IsPlace():
			e.Flags &^= ir.Place
		}
		return x
	})
	return f
}

// template copies an argument into the callee, adding a parameter for each of its holes.
func (s *specializer) template(b *ir.Builder, caller *ir.Func, x ir.ExprID, param ir.Local) ir.ExprID {
	args := slices.Clone(caller.Args(x))
	for i, arg := range args {
		if !s.isHole(caller, x, i) {
			args[i] = s.template(b, caller, arg, param)
			continue
		}
		t := caller.Type(arg)
		args[i] = b.Value(b.Local(b.F.AddLocal(ir.Local{Name: param.Name, Type: t, Mode: ir.In, Pos: param.Pos})))
		if isNonUniform(caller, arg) {
			args[i] = b.Intrinsic(intrinsic.NonUniform, 0, t, args[i])
		}
	}
	return b.Expr(caller.Exprs[x], args...)
}
