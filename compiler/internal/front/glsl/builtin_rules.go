package glsl

import (
	"math/bits"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/spv"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A locationUse is a call that names a ray payload or callable data by its location.
type locationUse struct {
	pos      source.Pos
	location int
	space    ir.Space // it may be in the next space too, which is the incoming one
}

// checkCallRules applies the rules of a built-in function that its signature does not express.
func (c *checker) checkCallRules(call *builtinCall) bool {
	switch op := call.Op; {
	case op.Foldable():
	case op == intrinsic.Sample || op == intrinsic.Fetch:
		return c.checkRange(call, call.Options.Operand(intrinsic.WithOffset), "a texel offset",
			intrinsic.Limit("gl_MinProgramTexelOffset"), intrinsic.Limit("gl_MaxProgramTexelOffset"))
	case op == intrinsic.Gather:
		return c.checkRange(call, call.Options.Operand(intrinsic.WithComponent), "the component", 0, 3)
	case op == intrinsic.ImageLoad || op == intrinsic.ImageStore:
		return c.checkAccess(call, op == intrinsic.ImageLoad, op == intrinsic.ImageStore)
	case op >= intrinsic.AtomicAdd && op <= intrinsic.AtomicStore:
		return c.checkAtomic(call, op)
	case op >= intrinsic.ImageAtomicAdd && op <= intrinsic.ImageAtomicStore:
		return c.checkAtomic(call, op-intrinsic.ImageAtomicAdd+intrinsic.AtomicAdd)
	case op == intrinsic.ControlBarrier || op == intrinsic.ScopedMemoryBarrier:
		return c.checkSemantics(call, op, len(call.args)-3)
	case (op == intrinsic.Abort || op == intrinsic.EmitMeshTasks) && c.inLoopHead:
		return c.refuse(call.pos, "'%s' does not return, so it cannot be in a loop's condition or step", call.name)
	case isInterpolation(op):
		return c.checkInterpolant(call)
	case op == intrinsic.Barrier && c.env.Stage == stage.TessControl:
		return c.checkUnconditional(call)
	case op == intrinsic.BeginInvocationInterlock || op == intrinsic.EndInvocationInterlock:
		return c.checkUnconditional(call) && c.checkInterlockOrder(call)
	case op == intrinsic.EmitStreamVertex || op == intrinsic.EndStreamPrimitive:
		return c.checkRange(call, 0, "the stream", 0, intrinsic.Limit("gl_MaxTransformFeedbackBuffers")-1)
	case op == intrinsic.HitObjectGetAttributes || op == intrinsic.HitObjectRecordFromQuery:
		c.useLocation(call, ir.HitObjectAttribute)
	case op == intrinsic.TraceRay, op >= intrinsic.HitObjectTraceRay && op <= intrinsic.HitObjectTraceReorderExecuteWithHint:
		c.useLocation(call, ir.RayPayload)
	case op == intrinsic.SetMeshOutputs:
		c.builtins.meshCounts = append(c.builtins.meshCounts, [2]meshCount{c.meshCount(&call.args[0]), c.meshCount(&call.args[1])})
	case op == intrinsic.ExecuteCallable:
		c.useLocation(call, ir.CallableData)
	case call.Flags&intrinsic.SubgroupTypes != 0 && call.Params[len(call.Params)-1].Mode == intrinsic.Const:
		size := &call.args[len(call.args)-1]
		if size.constness == compileTime && bits.OnesCount64(uint64(c.constantArgument(size))) != 1 {
			return c.refuse(size.pos, "the cluster size must be a power of two")
		}
	}
	return true
}

func (c *checker) constantArgument(x *operand) int {
	n, _ := c.m.ConstantInt(c.b.F, x.expr)
	return int(n)
}

// checkRange checks each component of argument i, if the call has it and it is known.
func (c *checker) checkRange(call *builtinCall, i int, what string, low, high int) bool {
	if i < 0 || call.args[i].constness != compileTime {
		return true
	}
	value, _ := c.b.Constant(call.args[i].expr)
	for _, lane := range value.Lanes {
		if n := int(int32(lane)); n < low || n > high {
			return c.refuse(call.args[i].pos, "%s must be from %d to %d, not %d", what, low, high, n)
		}
	}
	return true
}

// checkAccess holds a call to the memory qualifiers of its first argument.
func (c *checker) checkAccess(call *builtinCall, reads, writes bool) bool {
	x := &call.args[0]
	if writes {
		c.excuseWrite(x)
	}
	switch {
	case reads && x.flags.Has(types.WriteOnly):
		return c.refuse(x.pos, "'%s' cannot read %s: it is writeonly", call.name, c.describe(x))
	case writes && x.flags.Has(types.ReadOnly):
		return c.refuse(x.pos, "'%s' cannot write %s: it is readonly", call.name, c.describe(x))
	}
	return true
}

// checkAtomic checks an atomic on memory or on an image; kind is the operation's form for memory.
func (c *checker) checkAtomic(call *builtinCall, kind intrinsic.Op) bool {
	x := &call.args[0]
	if x.typ.IsImage() {
		isParameter := c.b.F.RootGlobal(x.expr) == 0
		if !isParameter && !isAtomicFormat(x.format) {
			return c.refuse(x.pos, "'%s' needs an image whose format is r32i, r32ui, r32f, r64i or r64ui", call.name)
		}
	} else if x.access != assignable || x.space != ir.Storage && x.space != ir.Shared && x.space != ir.TaskPayload {
		return c.refuse(x.pos, "'%s' works only on a buffer's members and on shared variables", call.name)
	}
	if !c.checkAccess(call, kind != intrinsic.AtomicStore, kind != intrinsic.AtomicLoad) {
		return false
	}
	for i := range call.Params {
		if call.Params[i].Mode == intrinsic.Const {
			return c.checkSemantics(call, kind, i)
		}
	}
	return true
}

func isAtomicFormat(format types.Format) bool {
	switch format.String() {
	case "r32i", "r32ui", "r32f", "r64i", "r64ui":
		return true
	}
	return false
}

// The gl_Semantics and gl_StorageSemantics constants, which have SPIR-V's values.
const (
	acquire        = int(spv.MemorySemanticsAcquire)
	release        = int(spv.MemorySemanticsRelease)
	acquireRelease = int(spv.MemorySemanticsAcquireRelease)
	makeAvailable  = int(spv.MemorySemanticsMakeAvailable)
	makeVisible    = int(spv.MemorySemanticsMakeVisible)
	volatileAccess = int(spv.MemorySemanticsVolatile)
	outputStorage  = int(spv.MemorySemanticsOutputMemory)
	anyStorage     = int(spv.MemorySemanticsUniformMemory|spv.MemorySemanticsWorkgroupMemory|spv.MemorySemanticsImageMemory) | outputStorage
)

// checkSemantics checks the memory model's arguments, which start with the scope at index first.
func (c *checker) checkSemantics(call *builtinCall, kind intrinsic.Op, first int) bool {
	if !c.checkRange(call, first, "the scope", int(spv.ScopeDevice), int(spv.ScopeShaderCallKHR)) {
		return false
	}
	if kind == intrinsic.ControlBarrier && !c.checkRange(call, 0, "the execution scope", int(spv.ScopeWorkgroup), int(spv.ScopeSubgroup)) {
		return false
	}
	needsModel := c.constantArgument(&call.args[first]) == int(spv.ScopeQueueFamily)
	for i := first + 1; i < len(call.args); i += 2 {
		storage, semantics := c.constantArgument(&call.args[i]), c.constantArgument(&call.args[i+1])
		if i > first+1 { // a compare-and-swap that fails only loads
			kind = intrinsic.AtomicLoad
		}
		fault := semanticsFault(kind, storage, semantics)
		if storage != 0 && c.constantArgument(&call.args[first]) == int(spv.ScopeInvocation) {
			fault = "must be relaxed at gl_ScopeInvocation"
		} else if i > first+1 && isStronger(storage|semantics, c.constantArgument(&call.args[i-2])|c.constantArgument(&call.args[i-1])) {
			fault = "cannot order more when it fails than when it succeeds, and is volatile in both cases or neither"
		}
		if fault != "" {
			return c.refuse(call.args[i].pos, "'%s' %s", call.name, fault)
		}
		needsModel = needsModel || storage&outputStorage != 0 || semantics&(makeAvailable|makeVisible|volatileAccess) != 0
	}
	if needsModel {
		c.m.Entry.Modes |= ir.VulkanMemoryModel
	}
	return true
}

// isStronger reports whether what a failed compare-and-swap asks for goes beyond what a successful one does.
func isStronger(unequal, equal int) bool {
	if equal&acquireRelease != 0 {
		equal |= acquire
	}
	return unequal&^equal != 0 || (unequal^equal)&volatileAccess != 0
}

func semanticsFault(kind intrinsic.Op, storage, semantics int) string {
	order := semantics & (acquire | release | acquireRelease)
	acquires, releases := order&^release != 0, order&^acquire != 0
	switch {
	case storage&^anyStorage != 0:
		return "takes only gl_StorageSemantics values for its storage"
	case semantics&^(order|makeAvailable|makeVisible|volatileAccess) != 0:
		return "takes only gl_Semantics values for its semantics"
	case bits.OnesCount(uint(order)) > 1:
		return "takes at most one of gl_SemanticsAcquire, gl_SemanticsRelease and gl_SemanticsAcquireRelease"
	case kind == intrinsic.AtomicLoad && releases:
		return "cannot release where it only loads"
	case kind == intrinsic.AtomicStore && acquires:
		return "cannot acquire, since it only stores"
	case order == 0 && (storage != 0 || kind == intrinsic.ScopedMemoryBarrier):
		return "must acquire or release to order any storage"
	case order != 0 && storage == 0:
		return "must name the storage that it acquires or releases"
	case semantics&makeAvailable != 0 && !releases:
		return "must release to use gl_SemanticsMakeAvailable"
	case semantics&makeVisible != 0 && !acquires:
		return "must acquire to use gl_SemanticsMakeVisible"
	case semantics&volatileAccess != 0 && (kind == intrinsic.ControlBarrier || kind == intrinsic.ScopedMemoryBarrier):
		return "cannot be volatile"
	}
	return ""
}

func (c *checker) checkInterpolant(call *builtinCall) bool {
	x, f := &call.args[0], c.b.F
	if x.space != ir.Input || !f.Exprs[x.expr].IsPlace() {
		return c.refuse(x.pos, "'%s' works only on a shader's inputs", call.name)
	}
	if f.Exprs[x.expr].Kind == ir.Swizzle && !c.since(440, 0) {
		return c.refuse(x.pos, "'%s' needs desktop GLSL 4.40 to take a swizzle; swizzle its result instead", call.name)
	}
	for e := x.expr; c.env.ES && f.Exprs[e].IsAccess(); e = f.Arg(e, 0) {
		if f.Exprs[e].Kind == ir.Member && !c.m.Types.IsBlock(f.Type(f.Arg(e, 0))) {
			return c.refuse(x.pos, "'%s' cannot take a member of a struct in GLSL ES", call.name)
		}
	}
	return true
}

// checkUnconditional requires that every invocation makes the call exactly once.
func (c *checker) checkUnconditional(call *builtinCall) bool {
	switch {
	case c.env.Stage == stage.None:
		return true
	case c.current == 0 || c.current != c.m.Entry.Func:
		c.stageErrorf(call.pos, "'%s' can be called only by the entry point itself in this stage", call.name)
	case c.flowDepth > 0:
		c.errorf(call.pos, "'%s' cannot be called inside a branch or a loop in this stage", call.name)
	case c.returned:
		c.errorf(call.pos, "'%s' cannot be called after a return statement", call.name)
	default:
		return true
	}
	return false
}

func (c *checker) checkInterlockOrder(call *builtinCall) bool {
	want := intrinsic.BeginInvocationInterlock + intrinsic.Op(c.builtins.interlockCalls)
	c.builtins.interlockCalls++
	return call.Op == want || c.env.Stage == stage.None ||
		c.refuse(call.pos, "a shader calls beginInvocationInterlockARB once, and then endInvocationInterlockARB once")
}

// A meshCount is an argument of SetMeshOutputsEXT, which is zero unless it is constant.
type meshCount struct {
	pos   source.Pos
	count int
}

func (c *checker) meshCount(x *operand) meshCount { return meshCount{x.pos, c.constantArgument(x)} }

// checkMeshOutputs holds the index arrays and the counts to the layout of a mesh shader's output.
func (c *checker) checkMeshOutputs() {
	for i, primitive := range [...]ir.Primitive{ir.Points, ir.Lines, ir.Triangles} {
		id := c.builtinGlobal(intrinsic.PrimitivePointIndices + intrinsic.Builtin(i))
		if declared := c.m.Entry.OutputPrimitive; id != 0 && declared != ir.NoPrimitive && declared != primitive {
			c.errorf(c.m.Globals[id].Pos, "'%s' needs layout(%s) out, not %s", c.m.Globals[id].Name, primitive, declared)
		}
	}
	for _, counts := range c.builtins.meshCounts {
		for i, most := range [...]uint32{c.m.Entry.Vertices, c.m.Entry.Primitives} {
			if most != 0 && counts[i].count > int(most) {
				c.errorf(counts[i].pos, "this count is more than %s, which is %d", [...]string{"max_vertices", "max_primitives"}[i], most)
			}
		}
	}
}

func (c *checker) useLocation(call *builtinCall, space ir.Space) {
	x := &call.args[len(call.args)-1]
	c.builtins.locationUses = append(c.builtins.locationUses, locationUse{x.pos, c.constantArgument(x), space})
}

func (c *checker) checkLocationUses() {
	if len(c.builtins.locationUses) == 0 || c.env.Stage == stage.None {
		return
	}
	declared := map[locationUse]bool{}
	for i := range c.m.Globals {
		g := &c.m.Globals[i]
		declared[locationUse{location: g.Location.Int(), space: g.Space}] = true
	}
	for _, use := range c.builtins.locationUses {
		switch {
		case declared[locationUse{0, use.location, use.space}]:
		case use.space == ir.HitObjectAttribute:
			c.errorf(use.pos, "no %s variable has location %d", use.space, use.location)
		case !declared[locationUse{0, use.location, use.space + 1}]:
			c.errorf(use.pos, "no %s or %s variable has location %d", use.space, use.space+1, use.location)
		}
	}
}
