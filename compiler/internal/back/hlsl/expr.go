package hlsl

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/spv"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Expression implements text.Dialect.
func (e *emitter) Expression(id ir.ExprID, at text.Precedence) bool {
	f := e.F
	x, args := &f.Exprs[id], f.Args(id)
	switch x.Kind {
	case ir.Const:
		if x.Type.InTable() && !x.Type.IsPointer() {
			e.Write(e.table(x.Const()))
			return true
		}
	case ir.Member:
		if base := &f.Exprs[args[0]]; base.Kind == ir.GlobalRef && e.memberNames[base.Global()] != nil {
			e.Write(e.memberNames[base.Global()][x.Imm])
			return true
		}
	case ir.Swizzle:
		// DXC takes an array's length from a scalar, but not from a component such as gl_WorkGroupSize.x.
		if base := &f.Exprs[args[0]]; base.Kind == ir.Construct && x.Type.IsScalar() && int(base.Args.Len) == base.Type.Rows() {
			e.Expr(f.Arg(args[0], x.Lanes().At(0)), at)
			return true
		}
	case ir.Index:
		if e.isVariableResourceIndex(id) {
			e.resourceIndex(args[0], args[1])
			return true
		}
	case ir.Load:
		return isBufferPlace(e.F, args[0]) && e.bufferLoad(args[0])
	case ir.Assign:
		return isBufferPlace(e.F, args[0]) && e.bufferStore(args[0], args[1])
	case ir.Construct:
		if x.Type.IsNumeric() && len(args) == 1 {
			e.Prefix("("+e.Type(x.Type)+")", args[0], at)
			return true
		}
	case ir.Call:
		if e.facts[x.Func()].emits {
			e.Write(e.Names.Func(x.Func()), "(")
			e.Arguments(nil, args)
			e.Separate(len(args))
			e.Write(e.stream, ")")
			return true
		}
	case ir.Intrinsic:
		return e.intrinsic(id, x, args)
	}
	return false
}

// intrinsic writes the operations that take more than a row.
func (e *emitter) intrinsic(id ir.ExprID, x *ir.Expr, args []ir.ExprID) bool {
	switch op := x.Op(); op {
	case intrinsic.MatMul:
		e.Call("mul", args[1], args[0])
	case intrinsic.AllEqual, intrinsic.AnyNotEqual:
		if e.F.Type(args[0]).IsScalar() {
			return false
		}
		e.compareVectors(op, args)
	case intrinsic.InterpolateAtCentroid, intrinsic.InterpolateAtSample, intrinsic.InterpolateAtOffset:
		if e.M.Globals[e.F.RootGlobal(args[0])].Space != ir.Input {
			e.Refuse("interpolating an input that a variable index chooses", "")
		}
		return false
	case intrinsic.ArrayLength:
		e.bufferSize(args[0])
	case intrinsic.Sample:
		e.sample(id)
	case intrinsic.Gather:
		e.gather(id)
	case intrinsic.Fetch:
		e.fetch(id)
	case intrinsic.TextureQueryLod:
		e.queryLod(args)
	case intrinsic.TextureSize, intrinsic.TextureQueryLevels, intrinsic.TextureSamples, intrinsic.ImageSize:
		e.queryDimensions(id)
	case intrinsic.ImageLoad:
		e.imageLoad(id)
	case intrinsic.ImageStore:
		e.imageStore(args)
	case intrinsic.EmitVertex, intrinsic.EndPrimitive, intrinsic.EmitStreamVertex, intrinsic.EndStreamPrimitive:
		e.emit(op, args)
	case intrinsic.MemoryBarrier, intrinsic.ScopedMemoryBarrier, intrinsic.SubgroupMemoryBarrier:
		if e.M.Entry.Stage == stage.Compute {
			e.Write("AllMemoryBarrier()")
		} else {
			e.Write("DeviceMemoryBarrier()")
		}
	case intrinsic.ControlBarrier:
		if scope, _ := e.M.ConstantInt(e.F, args[0]); scope != int64(spv.ScopeWorkgroup) || e.M.Entry.Stage != stage.Compute {
			return false
		}
		e.Write("AllMemoryBarrierWithGroupSync()")
	default:
		if atomicKind(x) == 0 {
			return false
		}
		e.atomic(atomicKind(x), args)
	}
	return true
}

func (e *emitter) compareVectors(op intrinsic.Op, args []ir.ExprID) {
	if op == intrinsic.AllEqual {
		e.Write("all(")
	} else {
		e.Write("any(")
	}
	operator, own := text.Operator(op)
	e.Binary(args[0], operator, args[1], own, text.Lowest)
	e.Write(")")
}

// isBufferPlace reports whether a place is one that lower.ByteAddress made: a storage block and an offset.
func isBufferPlace(f *ir.Func, place ir.ExprID) bool {
	return f.Exprs[place].Kind == ir.Index && f.Type(f.Arg(place, 0)).IsStruct()
}

// wordCount is the suffix of the Load or Store that moves so many words.
func wordCount(n int) string { return [...]string{"", "", "2", "3", "4"}[n] }

func (e *emitter) bufferLoad(place ir.ExprID) bool {
	t, args := e.F.Type(place), e.F.Args(place)
	load := "$p0.Load" + wordCount(t.Rows()) + "($1)"
	switch {
	case t.Scalar() == types.F32:
		load = "asfloat(" + load + ")"
	case t.Scalar() == types.I32:
		load = "asint(" + load + ")"
	case t.Scalar() == types.F64 && e.isLegacy():
		load = e.doubleAccess(place, false) + "($0, $1)"
	case t.Scalar() != types.U32:
		load = "$p0.Load<$T>($1)"
	}
	e.FormatWith(load, t, args...)
	return true
}

func (e *emitter) bufferStore(place, value ir.ExprID) bool {
	t, args := e.F.Type(place), e.F.Args(place)
	store := "$p0.Store" + wordCount(t.Rows())
	switch {
	case t.Scalar() == types.U32:
		store += "($1, $2)"
	case t.Scalar() == types.I32:
		store += "($1, " + e.Type(t.Unsigned()) + "($2))"
	case t.Scalar() == types.F32:
		store += "($1, asuint($2))"
	case t.Scalar() == types.F64 && e.isLegacy():
		store = e.doubleAccess(place, true) + "($0, $1, $2)"
	default:
		store = "$p0.Store<$T>($1, $2)"
	}
	e.FormatWith(store, t, args[0], args[1], value)
	return true
}

// handleHelper returns a function whose first parameter, called handle, has the type of a
// resource. Its parameters after that are written out, and the lines of body follow.
func (e *emitter) handleHelper(name, result string, resource ir.ExprID, params string, body ...string) string {
	signature := "(" + e.handleType(resource) + " handle" + params + ")"
	return e.Helper(text.HelperKey{Name: name, Variant: result + signature}, func(name string) {
		e.Write(result, " ", name, signature)
		e.OpenBrace()
		for _, line := range body {
			e.Line(line)
		}
		e.CloseBrace()
		e.Line()
	})
}

// doubleAccess returns a function that loads or stores doubles as pairs of words, which is all that FXC can do.
func (e *emitter) doubleAccess(place ir.ExprID, stores bool) string {
	t, block := e.F.Type(place), e.F.Arg(place, 0)
	body := []string{"uint2 words;"}
	for i := range t.Rows() {
		at, lane := "at + "+strconv.Itoa(8*i), "value."+"xyzw"[i:i+1]
		if stores {
			body = append(body, "asuint("+lane+", words.x, words.y);", "handle.Store2("+at+", words);")
		} else {
			body = append(body, "words = handle.Load2("+at+");", lane+" = asdouble(words.x, words.y);")
		}
	}
	if stores {
		return e.handleHelper("store_"+e.Type(t), "void", block, ", uint at, "+e.Type(t)+" value", body...)
	}
	body = slices.Concat([]string{e.Type(t) + " value;"}, body, []string{"return value;"})
	return e.handleHelper("load_"+e.Type(t), e.Type(t), block, ", uint at", body...)
}

func (e *emitter) bufferSize(block ir.ExprID) {
	e.Call(e.handleHelper("buffer_size", "uint", block, "", "uint size;", "handle.GetDimensions(size);", "return size;"), block)
}

// atomic writes an atomic as lowerResults leaves it.
func (e *emitter) atomic(kind intrinsic.Op, args []ir.ExprID) {
	name := "Interlocked" + strings.TrimPrefix(kind.String(), "Atomic")
	switch kind {
	case intrinsic.AtomicCompSwap:
		name = "InterlockedCompareExchange"
	case intrinsic.AtomicLoad:
		name = "InterlockedOr"
	case intrinsic.AtomicStore:
		name = "InterlockedExchange"
	}
	t := e.F.Type(args[len(args)-1])
	if t.IsFloat() {
		e.Refuse("atomics on floating-point numbers", "")
	} else if t.Bits() == 64 {
		e.needs(66, "64-bit atomics")
	}
	switch place := args[0]; {
	case e.F.Type(place).IsImage():
		e.FormatWith(name+"($p0[$1]", t, place, args[1])
		args = args[1:]
	case isBufferPlace(e.F, place):
		if t.Bits() == 64 {
			name += "64"
		}
		e.FormatWith("$p0."+name+"($1", t, e.F.Args(place)...)
	default:
		e.FormatWith(name+"($0", t, place)
	}
	e.Write(", ")
	e.Arguments(nil, args[1:])
	e.Write(")")
}
