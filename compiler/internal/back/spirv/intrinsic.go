package spirv

import (
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/spv"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// intrinsic writes an operation. Most are a row of package intrinsic; the rest are here.
func (e *emitter) intrinsic(x ir.ExprID) id {
	expr, args := &e.f.Exprs[x], e.f.Args(x)
	op, t := expr.Op(), expr.Type
	if len(args) > 0 && e.f.Type(args[0]).IsImage() && op != intrinsic.NonUniform && op != intrinsic.ColorAttachmentRead {
		return e.imageOperation(x)
	}
	switch op {
	case intrinsic.NonUniform:
		return e.nonUniform(x)
	case intrinsic.AllEqual, intrinsic.AnyNotEqual:
		return e.compare(e.f.Type(args[0]), e.value(args[0]), e.value(args[1]), op == intrinsic.AnyNotEqual)
	case intrinsic.ArrayLength:
		return e.arrayLength(t, args[0])
	case intrinsic.Modf, intrinsic.Frexp, intrinsic.UaddCarry, intrinsic.UsubBorrow, intrinsic.UmulExtended, intrinsic.ImulExtended:
		return e.twoResults(op, args)
	case intrinsic.InterpolateAtCentroid, intrinsic.InterpolateAtSample, intrinsic.InterpolateAtOffset:
		return e.interpolate(op, args)
	case intrinsic.CoopMatLoad, intrinsic.CoopMatStore, intrinsic.CoopMatMulAdd, intrinsic.CoopMatLength:
		return e.cooperative(x)
	case intrinsic.TensorRead, intrinsic.TensorWrite:
		return e.accessTensor(x)
	case intrinsic.RawInstruction, intrinsic.RawExecutionMode, intrinsic.RawDecoration:
		return e.raw(x)
	case intrinsic.DebugPrintf:
		return e.debugPrintf(args)
	case intrinsic.SaturatedConvert:
		value := e.value(args[1])
		converted := e.newID(e.traits[e.typeID(e.f.Type(args[0]))]) // never a specialization constant, which cannot saturate
		e.do(spv.OpFConvert, e.typeID(e.f.Type(args[0])), converted, value)
		e.decorate(converted, spv.DecorationSaturatedToLargestFloat8NormalConversionEXT)
		e.storeTo(args[0], converted)
		return 0
	case intrinsic.Abort:
		return e.abort(args)
	case intrinsic.EmitMeshTasks:
		return e.emitMeshTasks(args)
	case intrinsic.Noise:
		return e.null(e.typeID(t)) // what GLSL 4.40 defines them to return
	case intrinsic.AtomicAdd, intrinsic.AtomicMin, intrinsic.AtomicMax, intrinsic.AtomicAnd, intrinsic.AtomicOr, intrinsic.AtomicXor,
		intrinsic.AtomicExchange, intrinsic.AtomicCompSwap, intrinsic.AtomicLoad, intrinsic.AtomicStore:
		p := e.path(args[0])
		e.resolve(&p)
		return e.atomic(op, &p, args[1:])
	case intrinsic.RayQueryGetIntersectionTriangleVertexPositions, intrinsic.HitObjectGetIntersectionTriangleVertexPositions:
		query, positions := operand{e.pointerTo(args[0]), e.f.Type(args[0])}, args[len(args)-1]
		e.storeTo(positions, e.instruction(x, op, e.f.Type(positions), []operand{query}))
		return 0
	case intrinsic.Ballot:
		wide := types.Vector(types.U32, 4)
		mask := e.op(e.row(op, types.Bool).Opcode, e.typeID(wide), e.value(args[0]))
		return e.op(spv.OpBitcast, e.typeID(t), e.swizzle(wide, mask, ir.LaneRange(0, 2)))
	case intrinsic.BeginInvocationInterlock, intrinsic.EndInvocationInterlock:
		e.usesInterlock = true // the mode decides which of three capabilities these need
		e.do(op.Instruction(t).Opcode)
		return 0
	}

	var room [12]operand
	operands := room[:0]
	for i, arg := range args {
		if op.IsPlace(i) {
			operands = append(operands, operand{e.pointerTo(arg), e.f.Type(arg)})
		} else {
			operands = append(operands, e.operand(arg))
		}
	}
	result := e.apply(x, op, t, operands)
	if op == intrinsic.AtomicCounterDecrement {
		return e.op(spv.OpISub, e.typeID(t), result, e.uint(1))
	}
	return result
}

// apply performs an operation on evaluated operands, for an Intrinsic or an assignment x.
func (e *emitter) apply(x ir.ExprID, op intrinsic.Op, t types.ID, operands []operand) id {
	e.exact = e.f.Exprs[x].Flags&ir.Precise != 0
	result := e.arithmetic(x, op, t, operands)
	e.exact = false
	return result
}

func (e *emitter) arithmetic(x ir.ExprID, op intrinsic.Op, t types.ID, operands []operand) id {
	switch {
	case op == intrinsic.Mul && operands[0].t != operands[1].t && e.m.Types.IsCooperative(t):
		return e.scaleMatrix(t, operands[0], operands[1])
	case op == intrinsic.Min3 || op == intrinsic.Max3 || op == intrinsic.Mid3:
		return e.ofThree(x, op, operands[0], operands[1], operands[2])
	case op == intrinsic.MatMul:
		product := spv.OpMatrixTimesMatrix
		if operands[0].t.IsVector() {
			product = spv.OpVectorTimesMatrix
		} else if operands[1].t.IsVector() {
			product = spv.OpMatrixTimesVector
		}
		return e.op(product, e.typeID(t), operands[0].id, operands[1].id)
	case op == intrinsic.Mul && t.IsFloat() && operands[0].t.IsScalar() != operands[1].t.IsScalar():
		whole, scale := operands[0], operands[1]
		if whole.t.IsScalar() {
			whole, scale = scale, whole
		}
		return e.op(spv.OpVectorTimesScalar+spv.Op(word(t.IsMatrix())), e.typeID(t), whole.id, scale.id)
	case t.IsMatrix() && (op == intrinsic.Add || op == intrinsic.Sub || op == intrinsic.Mul || op == intrinsic.Div || op == intrinsic.Neg):
		return e.eachColumn(x, op, t, operands)
	}
	return e.instruction(x, op, t, operands)
}

// ofThree picks one of three values without AMD's instructions, which few other drivers have.
func (e *emitter) ofThree(x ir.ExprID, op intrinsic.Op, a, b, c operand) id {
	do := func(op intrinsic.Op, operands ...operand) operand {
		return operand{e.instruction(x, op, a.t, operands), a.t}
	}
	switch op {
	case intrinsic.Min3:
		return do(intrinsic.Min, do(intrinsic.Min, a, b), c).id
	case intrinsic.Max3:
		return do(intrinsic.Max, do(intrinsic.Max, a, b), c).id
	}
	return do(intrinsic.Clamp, c, do(intrinsic.Min, a, b), do(intrinsic.Max, a, b)).id
}

// eachColumn performs a component-wise operator, which SPIR-V lacks for matrices.
func (e *emitter) eachColumn(x ir.ExprID, op intrinsic.Op, t types.ID, operands []operand) id {
	var columns [4]id
	var parts [2]operand
	for c := range t.Columns() {
		for i, whole := range operands {
			if whole.t.IsMatrix() {
				parts[i] = operand{e.extract(t.Column(), whole.id, c), t.Column()}
			} else if c == 0 {
				parts[i] = operand{e.widen(whole, t.Column()), t.Column()}
			}
		}
		columns[c] = e.instruction(x, op, t.Column(), parts[:len(operands)])
	}
	return e.composite(e.typeID(t), columns[:t.Columns()]...)
}

// widen repeats a scalar to the size of a vector result.
func (e *emitter) widen(v operand, result types.ID) id {
	if v.t.IsScalar() && e.m.Types.Narrow(result).IsVector() {
		return e.splat(e.m.Types.WithScalar(result, v.t), v.id)
	}
	return v.id
}

// row returns the instruction for an operation on a type, and declares what it needs.
func (e *emitter) row(op intrinsic.Op, key types.ID) *intrinsic.Instruction {
	in := op.Instruction(e.m.Types.Narrow(key))
	if in == nil {
		e.errorf("SPIR-V has no instruction for %s on %s", op, e.m.Types.Name(key))
	} else if op == intrinsic.ConvertToAccelerationStructure && !e.isRayTracingStage() {
		e.require(spv.CapabilityRayQueryKHR)
	} else {
		e.requireAll(in.Capabilities, in.Opcode.Needs())
	}
	return in
}

func (e *emitter) instruction(x ir.ExprID, op intrinsic.Op, t types.ID, operands []operand) id {
	key := t
	if len(operands) > 0 {
		key = operands[0].t
	}
	in := e.row(op, key)
	if in == nil {
		return 0
	}
	if in.Opcode >= spv.OpBitFieldInsert && in.Opcode <= spv.OpBitCount && e.o.Vulkan && e.m.Types.Narrow(key).Bits() != 32 {
		e.errorf("Vulkan has %s only for 32-bit integers", op)
	}
	if op == intrinsic.Dot && t == types.BF16 {
		e.require(spv.CapabilityBFloat16DotProductKHR)
	}
	if in.Opcode == spv.OpControlBarrier || in.Opcode == spv.OpMemoryBarrier {
		e.barrier(x, in)
		return 0
	}
	var room [12]uint32
	words := room[:0]
	if in.Operands == nil {
		for _, v := range operands {
			if e.m.Types.Narrow(key).IsNumeric() {
				v.id = e.widen(v, t)
			}
			words = append(words, v.id)
		}
	}
	for _, o := range in.Operands {
		words = append(words, e.rowOperand(x, o, t, operands))
	}
	switch {
	case in.Opcode == spv.OpExtInst:
		return e.glsl(in.Extended, e.typeID(t), words...)
	case in.Opcode == spv.OpGroupNonUniformBroadcast || in.Opcode == spv.OpGroupNonUniformQuadBroadcast:
		if e.traits[words[2]]&isConstant == 0 {
			e.requireVersion(spv.Version15, "broadcasting from an invocation that is not constant needs")
		}
	case t == types.Void:
		e.do(in.Opcode, words...)
		return 0
	}
	return e.op(in.Opcode, e.typeID(t), words...)
}

func (e *emitter) rowOperand(x ir.ExprID, o intrinsic.Operand, t types.ID, operands []operand) uint32 {
	switch o.Kind {
	case intrinsic.Splat:
		return e.widen(operands[o.Value], t)
	case intrinsic.Constant, intrinsic.Folded, intrinsic.Semantics:
		return e.uint(e.rowConstant(x, o))
	case intrinsic.Literal:
		return o.Value
	case intrinsic.Located:
		return e.located(e.f.Exprs[x].Op(), e.constantArg(e.f.Arg(x, int(o.Value))))
	}
	return operands[o.Value].id
}

// rowConstant returns the value of an operand that is Constant, Folded or Semantics.
func (e *emitter) rowConstant(x ir.ExprID, o intrinsic.Operand) uint32 {
	if o.Kind == intrinsic.Constant {
		return o.Value
	}
	value := e.constantArg(e.f.Arg(x, int(o.Value)))
	if o.Kind == intrinsic.Semantics {
		value |= e.constantArg(e.f.Arg(x, int(o.Value)+1))
	}
	return value
}

// constantArg returns an operand that must be known now.
func (e *emitter) constantArg(x ir.ExprID) uint32 {
	v, ok := e.m.Constant(e.f, x)
	if !ok {
		e.diags.Errorf(e.f.Exprs[x].Pos, "SPIR-V needs a constant here that does not depend on specialization")
		return 0
	}
	return uint32(v.Lanes[0])
}

// located returns the payload or callable data that an operation names by its location.
func (e *emitter) located(op intrinsic.Op, location uint32) id {
	outgoing, incoming := ir.RayPayload, ir.IncomingRayPayload
	switch op {
	case intrinsic.ExecuteCallable:
		outgoing, incoming = ir.CallableData, ir.IncomingCallableData
	case intrinsic.HitObjectGetAttributes, intrinsic.HitObjectRecordFromQuery:
		outgoing, incoming = ir.HitObjectAttribute, ir.HitObjectAttribute
	}
	for i := 1; i < len(e.m.Globals); i++ {
		if g := &e.m.Globals[i]; (g.Space == outgoing || g.Space == incoming) && g.Location == types.Num(int(location)) {
			return e.globals[i].id
		}
	}
	e.errorf("no %s variable has location %d", outgoing, location)
	return 0
}

func (e *emitter) nonUniform(x ir.ExprID) id {
	t, arg := e.f.Type(x), e.f.Arg(x, 0)
	if t.IsOpaque() && e.f.Exprs[arg].Kind == ir.Load {
		p := e.path(x)
		return e.load(&p)
	}
	if e.f.Exprs[arg].IsOp(intrinsic.CombineSampler) {
		e.facts[arg].nonUniform = true // a sampled image cannot be copied
		return e.value(arg)
	}
	return e.carryNonUniform(e.op(spv.OpCopyObject, e.typeID(t), e.value(arg)), x)
}

func (e *emitter) arrayLength(t types.ID, array ir.ExprID) id {
	if e.f.Exprs[array].Kind != ir.Member {
		e.errorf("SPIR-V cannot tell the length of an array of descriptors")
		return 0
	}
	block := e.path(e.f.Arg(array, 0))
	if e.resolve(&block); block.class == spv.StorageClassPhysicalStorageBuffer {
		e.errorf("an array behind a buffer reference has no known length")
	}
	return e.convert(t, types.U32, e.op(spv.OpArrayLength, e.typeID(types.U32), block.id, e.f.Exprs[array].Imm))
}

// twoResults writes an operation whose instruction gives a pair, and whose last operands are places.
func (e *emitter) twoResults(op intrinsic.Op, args []ir.ExprID) id {
	t, last := e.f.Type(args[0]), args[len(args)-1]
	second := e.f.Type(last)
	pair, a := e.pairType(t, second), e.value(args[0])
	var both id
	switch op {
	case intrinsic.Modf:
		both = e.glsl(spv.GLSLModfStruct, pair, a)
	case intrinsic.Frexp:
		both = e.glsl(spv.GLSLFrexpStruct, pair, a)
	case intrinsic.UaddCarry:
		both = e.op(spv.OpIAddCarry, pair, a, e.value(args[1]))
	case intrinsic.UsubBorrow:
		both = e.op(spv.OpISubBorrow, pair, a, e.value(args[1]))
	default:
		both = e.op(spv.OpUMulExtended+spv.Op(word(e.m.Types.Narrow(t).IsSigned())), pair, a, e.value(args[1]))
		e.storeTo(args[2], e.extract(t, both, 1))
		e.storeTo(last, e.extract(t, both, 0))
		return 0
	}
	e.storeTo(last, e.extract(second, both, 1))
	return e.extract(t, both, 0)
}

// interpolate works on a whole vector, which every driver accepts, and selects components afterwards.
func (e *emitter) interpolate(op intrinsic.Op, args []ir.ExprID) id {
	place := args[0]
	selects := e.f.Exprs[place].IsAccess() && e.f.Type(e.f.Arg(place, 0)).IsVector()
	if selects {
		place = e.f.Arg(place, 0)
	}
	t := e.f.Type(place)
	operands := []id{e.pointerTo(place)}
	if len(args) > 1 {
		operands = append(operands, e.value(args[1]))
	}
	p := e.valuePath(t, e.glsl(e.row(op, t).Extended, e.typeID(t), operands...))
	if selects {
		e.step(&p, args[0])
	}
	return e.load(&p)
}

func (e *emitter) debugPrintf(args []ir.ExprID) id {
	const instruction = 1
	if e.version < spv.Version16 {
		e.extend("SPV_KHR_non_semantic_info")
	}
	mark := len(e.stack)
	e.push(e.importSet("NonSemantic.DebugPrintf"), instruction)
	for _, arg := range args {
		e.push(e.value(arg))
	}
	void := e.typeID(types.Void)
	e.fits(len(e.stack) - mark)
	e.op(spv.OpExtInst, void, e.pop(mark)...)
	return 0
}

func (e *emitter) emitMeshTasks(args []ir.ExprID) id {
	operands := []id{e.value(args[0]), e.value(args[1]), e.value(args[2])}
	for i := 1; i < len(e.m.Globals); i++ {
		if e.m.Globals[i].Space == ir.TaskPayload {
			operands = append(operands[:3], e.globals[i].id)
		}
	}
	e.jump(spv.OpEmitMeshTasksEXT, operands...)
	return 0
}
