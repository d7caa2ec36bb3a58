package msl

import (
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Expression implements text.Dialect.
func (e *emitter) Expression(id ir.ExprID, at text.Precedence) bool {
	f, table := e.F, &e.M.Types
	x, args := &f.Exprs[id], f.Args(id)
	switch {
	case x.Kind == ir.Const && x.Type.IsArray() && table.Lanes(x.Type) > 16 && f != e.M.Init && !table.Contains(x.Type, types.ID.IsMatrix):
		e.Write(e.table(x.Const()))
	case x.Kind == ir.Load && e.shapes.isPacked(f, args[0]):
		e.Format("$T($0)", id)
	case !x.IsPlace() && e.shapes.isPacked(f, id):
		e.Write(e.Type(x.Type), "(")
		e.DefaultExpr(id, text.Lowest)
		e.Write(")")
	case x.Kind == ir.Swizzle && x.IsPlace() && x.Type.IsVector() && e.shapes.isPacked(f, args[0]):
		e.Format("$T0($0)."+x.Lanes().String(), id)
	case x.Kind == ir.Index && table.IsBlock(x.Type):
		e.Format("(*$p0[$1])", id)
	case x.Kind == ir.Index && f.Type(args[0]).IsArray() && table.Len(f.Type(args[0])) != types.Unsized && !table.HasOpaque(x.Type):
		e.Format("$p0.at[$1]", id)
	case x.Kind == ir.Deref:
		e.Type(x.Type) // which defines it
		e.Format("(*$p0)", id)
	case x.Kind == ir.Convert && f.Type(args[0]).IsPointer() && x.Type.IsVector():
		e.Format("as_type<$T>(reinterpret_cast<ulong>($0))", id)
	case x.Kind == ir.Convert && x.Type.IsPointer() && f.Type(args[0]).IsVector():
		e.Format("reinterpret_cast<$T>(as_type<ulong>($0))", id)
	case x.Kind == ir.Convert && (x.Type.IsPointer() || f.Type(args[0]).IsPointer()):
		e.Format("reinterpret_cast<$T>($0)", id)
	case x.Kind == ir.Call:
		e.Write(e.Names.Func(x.Func()), "(")
		e.Arguments(e.M.Funcs[x.Imm], args)
		e.eachPassed(x.Func(), func(i int, p passing) {
			e.Separate(i)
			e.Write(p.name)
		})
		e.Write(")")
	case x.Kind == ir.Intrinsic:
		return e.intrinsic(id, at)
	default:
		return false
	}
	return true
}

// wraps reports whether an operator may overflow a signed type, which is undefined in Metal and wraps in GLSL.
// That includes the product of two ushorts, which are promoted to int.
func wraps(op intrinsic.Op, t types.ID) bool {
	arithmetic := op == intrinsic.Add || op == intrinsic.Sub || op == intrinsic.Mul || op == intrinsic.Neg || op == intrinsic.ShiftLeft
	return arithmetic && (t.IsSigned() || t == types.U16)
}

// isPromoted reports whether operators turn a type into int.
func isPromoted(t types.ID) bool {
	return t == types.Bool || t.IsScalar() && t.IsInteger() && t.Bits() < 32
}

func isShift(op intrinsic.Op) bool { return op == intrinsic.ShiftLeft || op == intrinsic.ShiftRight }

func (e *emitter) intrinsic(id ir.ExprID, at text.Precedence) bool {
	x, args := &e.F.Exprs[id], e.F.Args(id)
	op := x.Op()
	switch operator, own := text.Operator(op); {
	case operator != "":
		return e.operator(id, operator, own)
	case op == intrinsic.NonUniform || op == intrinsic.Expect:
		e.Expr(args[0], at)
	case op == intrinsic.Demote:
		e.need(23, "demote")
		e.Write("discard_fragment()")
	case constant.IsBarrier(op):
		e.Write("threadgroup_barrier(", allMemory, ")")
	case op == intrinsic.Assume:
		e.Write("(void)0")
	case constant.IsIdle(op):
		e.need(32, "a memory barrier that is not next to barrier()")
		e.Write("atomic_thread_fence(", allMemory, ", memory_order_seq_cst)")
	case constant.IsAtomic(op):
		e.atomic(id)
	case len(args) > 0 && e.F.Type(args[0]).IsImage() && op != intrinsic.CombineSampler:
		e.image(id)
	default:
		return false
	}
	return true
}

const allMemory = "mem_flags::mem_threadgroup | mem_flags::mem_device | mem_flags::mem_texture"

// dropFences removes the memory barriers that stand next to an execution barrier, which orders all memory itself.
func dropFences(m *ir.Module) {
	for _, f := range m.Funcs[1:] {
		is := func(id ir.StmtID, match func(intrinsic.Op) bool) bool {
			e := &f.Exprs[f.Stmts[id].Expr]
			return e.Kind == ir.Intrinsic && match(e.Op())
		}
		drop := func(block *ir.Block) {
			list := f.List(*block)
			kept := list[:0]
			for _, id := range list {
				for is(id, constant.IsBarrier) && len(kept) > 0 && is(kept[len(kept)-1], constant.IsIdle) {
					kept = kept[:len(kept)-1]
				}
				if !is(id, constant.IsIdle) || len(kept) == 0 || !is(kept[len(kept)-1], constant.IsBarrier) {
					kept = append(kept, id)
				}
			}
			block.Len = uint32(len(kept))
		}
		drop(&f.Body)
		f.WalkStmts(f.Body, func(id ir.StmtID) {
			drop(&f.Stmts[id].Body)
			drop(&f.Stmts[id].Tail)
		})
	}
}

func (e *emitter) operator(id ir.ExprID, operator string, own text.Precedence) bool {
	x, args := &e.F.Exprs[id], e.F.Args(id)
	op, t := x.Op(), x.Type
	switch {
	case op == intrinsic.AllEqual && e.F.Type(args[0]).IsVector():
		e.Format("all($p0 == $p1)", id)
	case op == intrinsic.AnyNotEqual && e.F.Type(args[0]).IsVector():
		e.Format("any($p0 != $p1)", id)
	case op == intrinsic.Rem && t.IsFloat():
		e.Format("fmod($v0, $v1)", id)
	case wraps(op, t) && e.F != e.M.Init:
		unsigned := t.Unsigned()
		if isPromoted(t) {
			unsigned = types.U32
		}
		body := operator + e.Type(unsigned) + "(a)"
		if len(args) == 2 {
			body = e.Type(unsigned) + "(a) " + operator + " " + e.Type(unsigned) + "(b)"
		}
		e.Polyfill(strings.ToLower(op.String()), "return $T("+body+");", id)
	case isShift(op) && t.IsVector() && e.F.Type(args[1]).IsVector() && e.F.Type(args[1]) != t:
		e.Format("($p0 "+operator+" $T($1))", id)
	case isPromoted(t) && own != text.Equality && own != text.Relational && op != intrinsic.Not:
		if len(args) == 1 {
			e.Format("$T("+operator+"$p0)", id)
		} else {
			e.Format("$T($p0 "+operator+" $p1)", id)
		}
	default:
		return false
	}
	return true
}

func (e *emitter) atomic(id ir.ExprID) {
	op, args := e.F.Exprs[id].Op(), e.F.Args(id)
	place, t := args[0], e.F.Type(args[0])
	switch {
	case t == types.F32 && op != intrinsic.AtomicMin && op != intrinsic.AtomicMax && e.spaceOf(place) == "device":
		e.need(30, "atomic operations on floats")
	case t != types.I32 && t != types.U32:
		e.Refuse("this atomic operation on a "+t.String(), "")
	}
	pointerType := e.spaceOf(place) + " atomic_" + e.Type(t) + " *"
	// Metal takes the address of no component, only of the vector.
	pointer, operands := "("+pointerType+")&$p0", []ir.ExprID{place, args[min(1, len(args)-1)], args[min(2, len(args)-1)], 0}
	if x := &e.F.Exprs[place]; x.Kind == ir.Swizzle {
		operands[0], pointer = e.F.Arg(place, 0), pointer+" + "+strconv.Itoa(x.Lanes().At(0))
	} else if x.Kind == ir.Index && e.F.Type(e.F.Arg(place, 0)).IsVector() {
		operands[0], operands[3], pointer = e.F.Arg(place, 0), e.F.Arg(place, 1), pointer+" + $p3"
	}
	var template string
	switch op {
	case intrinsic.AtomicCompSwap:
		template = e.compareSwap(pointerType, e.Type(t)) + "(" + pointer + ", $1, $2)"
	case intrinsic.AtomicLoad:
		template = "atomic_load_explicit(" + pointer + ", memory_order_relaxed)"
	default:
		template = "atomic_" + atomicName(op) + "_explicit(" + pointer + ", $1, memory_order_relaxed)"
	}
	e.FormatWith(template, t, operands...)
}

// atomicName spells an operation on a variable or on an image that takes one value.
func atomicName(op intrinsic.Op) string {
	_, name, _ := strings.Cut(strings.ToLower(op.String()), "atomic")
	if name == "exchange" || name == "store" {
		return name
	}
	return "fetch_" + name
}

func (e *emitter) spaceOf(place ir.ExprID) string {
	if e.M.Globals[e.F.RootGlobal(place)].Space == ir.Shared {
		return "threadgroup"
	}
	return "device"
}

func (e *emitter) compareSwap(pointerType, scalar string) string {
	return e.Helper(text.HelperKey{Name: "compare_swap_" + scalar, Variant: pointerType}, func(name string) {
		e.Line("// Metal's own may fail though the values are equal.")
		e.Write("static ", scalar, " ", name, "(", pointerType, "memory, ", scalar, " compare, ", scalar, " value)")
		e.OpenBrace()
		e.Line(scalar, " old = compare;")
		e.Line("while (!atomic_compare_exchange_weak_explicit(memory, &old, value, memory_order_relaxed, memory_order_relaxed) && old == compare) {}")
		e.Line("return old;")
		e.CloseBrace()
		e.Line()
	})
}
