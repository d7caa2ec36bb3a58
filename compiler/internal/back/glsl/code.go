package glsl

import (
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Declaration writes a parameter or a local.
func (e *emitter) Declaration(l *ir.Local, name string, init ir.ExprID) {
	if l.Pos != 0 {
		e.Pos = l.Pos
	}
	// WebGL 1 wants a loop's bound to be a constant expression, which it can be only if it says so.
	if e.env.ES && e.isLegacy() && init != 0 && !l.Written && l.Type.IsScalar() && l.Flags == 0 && e.F.Exprs[init].Kind == ir.Const {
		e.Write("const ")
	}
	e.auxiliary(l.Flags)
	e.memory(l.Flags)
	if l.Mode.ByReference() && e.M.Types.Innermost(l.Type).Kind() != types.KindRayQuery { // a query is always passed by reference
		if l.Type.InTable() && e.M.Types.Contains(l.Type, types.ID.IsArray) {
			e.require("arrays as results", 120, 100)
		}
		e.Write([...]string{ir.Out: "out ", ir.InOut: "inout "}[l.Mode])
	}
	e.declarator(l.Precision, l.Type, name)
}

func (e *emitter) declarator(precision types.Precision, t types.ID, name string) {
	e.precision(precision, t)
	e.Write(e.Type(e.M.Types.Innermost(t)), " ", name, e.dimensions(t))
}

// Signature writes the head of the current function.
func (e *emitter) Signature(name string) {
	f := e.F
	if f.SubroutineIndex.IsSet() {
		e.require("the index of a subroutine", 430, 0)
		e.Write("layout(index = ", strconv.Itoa(f.SubroutineIndex.Int()), ") ")
	}
	if f.Declares != 0 {
		e.Type(f.Declares)
		e.Write("subroutine ")
	}
	if len(f.Implements) > 0 {
		e.Write("subroutine(")
		for i, t := range f.Implements {
			e.Separate(i)
			e.Write(e.Type(t))
		}
		e.Write(") ")
	}
	if f.Flags&ir.PreciseResult != 0 {
		e.auxiliary(types.Precise)
	}
	e.precision(f.Precision, f.Result)
	e.Write(e.Type(f.Result), " ", name, "(")
	e.Parameters()
	e.Write(")")
	if f == e.M.Funcs[e.M.Entry.Func] {
		e.entryAttributes()
	}
}

// Brackets makes a constructor of every type.
func (e *emitter) Brackets(t types.ID, _ bool) (open, close string) {
	if open = e.constructors[t]; open == "" {
		open = e.Type(t) + "("
		e.constructors[t] = open
	}
	return open, ")"
}

func (e *emitter) number(t types.ID) (before, after string) {
	switch t {
	case types.I32, types.F32:
		return "", ""
	}
	if name := e.Type(t); t.Bits() == 8 || t.Bits() != 32 && e.env.ES { // these have no suffix
		return name + "(", ")"
	}
	switch t {
	case types.U32:
		return "", "u"
	case types.I16:
		return "", "s"
	case types.U16:
		return "", "us"
	case types.I64:
		return "", "l"
	case types.U64:
		return "", "ul"
	case types.F16:
		return "", "hf"
	}
	return "", "lf"
}

// Literal writes pointers, and the numbers that have no digits.
func (e *emitter) Literal(t types.ID, lane uint64, _ text.Precedence) bool {
	switch {
	case t.IsPointer():
		e.requireExtension("a constant buffer reference", intrinsic.EXT_buffer_reference_uvec2)
		e.Write(e.Type(t), "(uvec2(", strconv.FormatUint(lane&0xffffffff, 10), "u, ", strconv.FormatUint(lane>>32, 10), "u))")
	case t == types.I16 && int16(lane) == -1<<15:
		e.Write(e.Type(t), "(-32768)")
	case t == types.F32 && !text.IsFinite(t, lane) && e.since(330, 300):
		e.Write("uintBitsToFloat(")
		e.Hex(lane)
		e.Write("u)")
	default:
		return false
	}
	return true
}

// Statement writes control-flow attributes and the jumps that extensions add.
func (e *emitter) Statement(id ir.StmtID) bool {
	s := &e.F.Stmts[id]
	if s.Hint != ir.NoHint && e.env.Vulkan { // only a hint, which OpenGL drivers do not take
		e.requireExtension("control-flow attributes", intrinsic.EXT_control_flow_attributes)
		e.Write([...]string{ir.Unroll: "[[unroll]] ", ir.DontUnroll: "[[dont_unroll]] ", ir.Flatten: "[[flatten]] ", ir.DontFlatten: "[[dont_flatten]] "}[s.Hint])
	}
	switch {
	case s.Kind == ir.TerminateInvocation && e.env.Vulkan:
		e.requireExtension("terminateInvocation", intrinsic.EXT_terminate_invocation)
		e.Line("terminateInvocation;")
	case s.Kind == ir.IgnoreIntersection:
		e.Line("ignoreIntersectionEXT;")
	case s.Kind == ir.TerminateRay:
		e.Line("terminateRayEXT;")
	case s.Kind == ir.Unreachable && e.F.Result == types.Void:
	default:
		return false
	}
	return true
}

// Expression writes what rows and C's operators do not, and asks for what an expression needs.
func (e *emitter) Expression(id ir.ExprID, at text.Precedence) bool {
	switch x := &e.F.Exprs[id]; x.Kind {
	case ir.Intrinsic:
		return e.intrinsic(id, at)
	case ir.Assign:
		e.requireOperator(x.Op())
	case ir.Index:
		e.requireIndexing(id)
	case ir.Member:
		if base := e.F.Type(e.F.Arg(id, 0)); e.M.Types.Struct(base).Members[x.Imm].Builtin != 0 {
			e.requireMember(id)
		}
	case ir.Convert:
		if from := e.F.Type(e.F.Arg(id, 0)); from.IsPointer() && x.Type.IsVector() || from.IsVector() && x.Type.IsPointer() {
			e.requireExtension("buffer references as vectors", intrinsic.EXT_buffer_reference_uvec2)
		}
	}
	return false
}

func (e *emitter) requireOperator(op intrinsic.Op) {
	if op >= intrinsic.BitNot && op <= intrinsic.ShiftRight {
		e.require("operators on bits", 130, 300)
	}
}

// requireIndexing asks for an index that varies into an array of handles or blocks.
func (e *emitter) requireIndexing(id ir.ExprID) {
	f, table := e.F, &e.M.Types
	t := table.Innermost(f.Type(id))
	if t.IsNumeric() || e.isLegacy() || e.isConstant(f, f.Arg(id, 1)) {
		return // the oldest versions allow a loop's counter
	}
	switch space := e.M.Globals[f.RootGlobal(id)].Space; {
	case table.IsBlock(t) && space == ir.Storage:
		e.require("an index that varies into an array of buffers", 400, 0)
	case t.IsImage() && t.Image().Class == types.StorageImage && !e.env.Vulkan:
		e.require("an index that varies into an array of images", 400, 0, intrinsic.ARB_gpu_shader5)
	case table.IsBlock(t) && space == ir.Uniform, t.IsImage(), t.Kind() == types.KindSampler:
		e.require("an index that varies into an array of samplers or blocks", 400, 320, intrinsic.ARB_gpu_shader5, intrinsic.EXT_gpu_shader5)
	}
}

func (e *emitter) intrinsic(id ir.ExprID, at text.Precedence) bool {
	x, args := &e.F.Exprs[id], e.F.Args(id)
	switch op := x.Op(); {
	case op == intrinsic.Mul && isComponentProduct(e.F, id):
		e.Call("matrixCompMult", args...)
	case op == intrinsic.Rem && x.Type.IsSigned():
		return e.remainder(id)
	case x.Type.IsBool() && op >= intrinsic.BitAnd && op <= intrinsic.Xor:
		e.logical(id, at)
	case op <= intrinsic.MatMul:
		e.requireOperator(op)
		return false
	case op == intrinsic.NonUniform:
		e.requireExtension("nonuniformEXT", intrinsic.EXT_nonuniform_qualifier)
		e.Call("nonuniformEXT", args...)
	case op == intrinsic.CombineSampler:
		e.Format("$T($*)", id)
	case op == intrinsic.ArrayLength:
		e.Format("$p0.length()", id)
	case op == intrinsic.Noise:
		e.Zero(x.Type, at)
	case (op == intrinsic.SubgroupBroadcast || op == intrinsic.SubgroupQuadBroadcast) && !e.isConstant(e.F, args[1]):
		// Only SPIR-V 1.5 lets the invocation to read from be computed.
		e.requireRow(id)
		e.requireExtension("a broadcast from an invocation that varies", intrinsic.KHR_shader_subgroup_shuffle)
		if op == intrinsic.SubgroupBroadcast {
			e.Call("subgroupShuffle", args...)
		} else {
			e.Format("subgroupShuffle($0, gl_SubgroupInvocationID & ~3u | $p1)", id)
		}
	case op >= intrinsic.DFdx && op <= intrinsic.FwidthCoarse && op != intrinsic.DFdx && op != intrinsic.DFdy && op != intrinsic.Fwidth:
		e.require("fine and coarse derivatives", 400, 0) // which their extension needs
		return e.requireRow(id)
	case lower.Interpolates(e.F, id):
		e.checkInterpolant(args[0])
		return e.requireRow(id)
	case op == intrinsic.Demote:
		e.requireExtension("demote", intrinsic.EXT_demote_to_helper_invocation)
		e.Write("demote")
	case len(args) > 0 && e.F.Type(args[0]).IsImage(), op >= intrinsic.AtomicAdd && op <= intrinsic.AtomicStore:
		e.resolvedCall(id)
	default:
		return e.requireRow(id)
	}
	return true
}

// requireRow asks for what an operation needs beyond its row. It reports true if it refused the operation.
func (e *emitter) requireRow(id ir.ExprID) bool {
	x, key := &e.F.Exprs[id], text.RowKey(e.F, id)
	if x.Type.IsNumeric() && x.Type.Bits() != 32 {
		e.Type(x.Type)
	}
	if key.IsNumeric() && key.Bits() < 32 {
		e.require("built-in functions of 8-bit and 16-bit types", 450, 310)
	}
	row := x.Op().Spelling(e.syntax.Language, key, x.Type, e.syntax.Version)
	if row == nil {
		e.refuse(e.Describe(id), func(env *intrinsic.Env) bool {
			language := intrinsic.GLSL
			if env.ES {
				language = intrinsic.ESSL
			}
			return x.Op().Spelling(language, key, x.Type, env.Version) != nil
		})
		return true
	}
	if row.Extension != "" && row.Body == "" { // a row names one extension, and its function may need two
		name, _, _ := strings.Cut(row.Template, "(")
		if _, overload := e.resolve(withExtensions(e.env), id, name); overload.Signature != nil {
			e.open(overload.Gate)
		}
	}
	if extension := intrinsic.SubgroupExtension(key.Scalar()); extension != 0 && x.Op() >= intrinsic.SubgroupAllEqual && x.Op() <= intrinsic.SubgroupQuadSwapDiagonal {
		e.requireExtension(e.Describe(id), extension)
	}
	return false
}

// logical writes an operator on bits whose operands are bools.
func (e *emitter) logical(id ir.ExprID, at text.Precedence) {
	x, args := &e.F.Exprs[id], e.F.Args(id)
	operator, own, template := "^^", text.LogicalXor, "notEqual($v0, $v1)"
	switch x.Op() {
	case intrinsic.BitAnd:
		operator, own, template = "&&", text.LogicalAnd, "$T($F($0) * $F($1))"
	case intrinsic.BitOr:
		operator, own, template = "||", text.LogicalOr, "$T($F($0) + $F($1))"
	}
	if x.Type.IsScalar() {
		e.Binary(args[0], operator, args[1], own, at)
	} else {
		e.Format(template, id)
	}
}

// checkInterpolant refuses the inputs that ESSL cannot interpolate: members of structs, and those that we had to copy.
func (e *emitter) checkInterpolant(place ir.ExprID) {
	ok := e.M.Globals[e.F.RootGlobal(place)].Space == ir.Input
	for ; e.env.ES && e.F.Exprs[place].IsAccess(); place = e.F.Arg(place, 0) {
		ok = ok && (e.F.Exprs[place].Kind != ir.Member || e.M.Types.IsBlock(e.F.Type(e.F.Arg(place, 0))))
	}
	if !ok {
		e.Refuse("interpolating a part of a struct or of a nested array", "glsl:450")
	}
}
