package buildlang

import (
	"slices"

	"github.com/rules-shader/rules_shader/compiler/internal/front/maths"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/buildlang"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A special is a built-in function or method that package maths does not have.
type special uint8

const (
	backBuffer special = iota
	depthBuffer
	textureSample
	textureSampleLod
	textureLoad
	textureSize
	identity2
	identity3
	identity4
	translation
	scaling
	perspective
	intOfFloat
	uintOfFloat
	floatOfInt
	floatOfUint
	workgroupArray
	workgroupBarrier
	discard
	atomicAdd
	atomicMin
	atomicMax
	atomicAnd
	atomicOr
	atomicXor
	atomicExchange

	printText // the macros, which also work without the !
	printLine
	assertTrue
	assertEqual
	assertUnequal
	assertNear
	panics
	unreachable

	lengthMethod // the methods
	cloneMethod
	powerMethod
	wrappingAdd
	wrappingSub
	wrappingMul
	rotateLeft
	rotateRight
	bitsMethod
)

var specialNames = [...]string{"tex2d", "tex2d_depth", "texture_sample", "texture_sample_lod", "texture_load", "texture_size",
	"mat2_identity", "mat3_identity", "mat4_identity", "mat4_translate", "mat4_scale", "mat4_perspective",
	"floatBitsToInt", "floatBitsToUint", "intBitsToFloat", "uintBitsToFloat",
	"workgroupArray", "workgroupBarrier", "discard",
	"atomicAdd", "atomicMin", "atomicMax", "atomicAnd", "atomicOr", "atomicXor", "atomicExchange",
	"print", "println", "assert", "assert_eq", "assert_ne", "assert_approx_eq", "panic", "unreachable",
	"len", "clone", "powi", "wrapping_add", "wrapping_sub", "wrapping_mul", "rotate_left", "rotate_right", "to_bits"}

// An input is a built-in variable.
type input struct {
	name    string
	builtin intrinsic.Builtin
	stage   stage.Stage
	scalar  types.ID
	size    int
}

var inputs = [...]input{
	{"gl_GlobalInvocationID", intrinsic.GlobalInvocationID, stage.Compute, types.U32, 3},
	{"gl_LocalInvocationID", intrinsic.LocalInvocationID, stage.Compute, types.U32, 3},
	{"gl_LocalInvocationIndex", intrinsic.LocalInvocationIndex, stage.Compute, types.U32, 1},
	{"gl_WorkGroupID", intrinsic.WorkGroupID, stage.Compute, types.U32, 3},
	{"gl_NumWorkGroups", intrinsic.NumWorkGroups, stage.Compute, types.U32, 3},
	{"gl_VertexIndex", intrinsic.VertexIndex, stage.Vertex, types.I32, 1},
	{"gl_InstanceIndex", intrinsic.InstanceIndex, stage.Vertex, types.I32, 1},
	{"gl_FragCoord", intrinsic.FragCoord, stage.Fragment, types.F64, 4},
	{"gl_FrontFacing", intrinsic.FrontFacing, stage.Fragment, types.Bool, 1},
}

func (in *input) typ() ty { return ty(types.Vector(in.scalar, in.size)) }

// inputNamed returns an index into inputs, or -1.
func inputNamed(name string) int {
	if name == "gl_WorkgroupID" {
		name = "gl_WorkGroupID"
	}
	return slices.IndexFunc(inputs[:], func(in input) bool { return in.name == name })
}

func builtinNames(names []string) []string {
	for _, in := range inputs {
		names = append(names, in.name)
	}
	return append(maths.Names(names), specialNames[:lengthMethod]...)
}

// builtinNamed returns what a path means if no item hides it.
func (c *checker) builtinNamed(n parse.ID) fact {
	node := &c.Nodes[n]
	if node.A != 0 {
		return c.associated(n)
	}
	f := &c.builtins[node.Name]
	if f.means != plain {
		return *f
	}
	name := c.Text(n)
	if id := maths.Lookup(name); id != 0 {
		*f = fact{means: isMaths, ref: uint32(id)}
	} else if t := primitiveNamed(name); t.id().IsVector() || t.id().IsMatrix() {
		*f = fact{means: isConstructor, t: t}
	} else if i := slices.Index(specialNames[:lengthMethod], name); i >= 0 {
		*f = fact{means: isSpecial, ref: uint32(i)}
	} else if i := inputNamed(name); i >= 0 {
		*f = fact{means: isInput, ref: uint32(i), t: inputs[i].typ()}
	} else {
		*f = c.builtinNumber(n)
	}
	return *f
}

// associated returns what a path such as f64::MAX, f64::sqrt or vec3::new means.
func (c *checker) associated(n parse.ID) fact {
	switch t, name := c.primitiveOwner(n), c.Text(n); {
	case t.id().IsVector() && (name == "new" || name == "splat"):
		return fact{means: isConstructor, t: t}
	case t == f32 && name == "from_bits":
		return fact{means: isSpecial, ref: uint32(floatOfUint)}
	case t.id().IsNumeric() && methodNamed(name).means == isMaths:
		return methodNamed(name)
	}
	return c.builtinNumber(n)
}

// builtinCalled is builtinNamed for a callee, which an item may hide.
func (c *checker) builtinCalled(n parse.ID) fact {
	if c.Nodes[n].Kind != syntax.Path || c.Text(n) != specialNames[workgroupArray] || c.findValue(n) != nil {
		return fact{}
	}
	return c.builtinNamed(n)
}

func methodNamed(name string) fact {
	if i := slices.Index(specialNames[lengthMethod:], name); i >= 0 {
		return fact{means: isSpecial, ref: uint32(i) + uint32(lengthMethod)}
	}
	rust := [...]string{"powf", "signum", "to_degrees", "to_radians", "mul_add", "is_nan", "is_infinite", "count_ones"}
	if i := slices.Index(rust[:], name); i >= 0 {
		name = [...]string{"pow", "sign", "degrees", "radians", "fma", "isnan", "isinf", "bitCount"}[i]
	}
	if id := maths.Lookup(name); id != 0 {
		return fact{means: isMaths, ref: uint32(id)}
	}
	return fact{}
}

// builtinValue checks a path that names neither a variable nor an item.
func (c *checker) builtinValue(n parse.ID) ty {
	node, f := &c.Nodes[n], c.builtinNamed(n)
	c.facts[n] = f
	switch {
	case f.means == isNumber && f.t == invalid:
		return c.newLiteral(floatBit)
	case f.means == isInput && inputs[f.ref].stage == stage.Compute:
		c.owner.needs |= needsStage
	case f.means == isInput:
		c.owner.needs |= needsStage | needsGPU
	case f.means == isSpecial && special(f.ref) == discard:
		c.owner.needs |= needsStage
		return never
	case f.means == plain:
		c.notFound(n, "value", false)
	case f.means != isNumber:
		c.diags.Errorf(node.Pos, "functions as values are not supported: call it, as in '%s(...)'", c.Text(n))
		return invalid
	}
	return f.t
}

// fixed checks the arguments of a built-in from the first that is not checked yet.
func (c *checker) fixed(n parse.ID, name string, checked int, params ...ty) bool {
	arguments := c.List(n)
	if len(arguments) != checked+len(params) {
		hidden := 0
		if c.Nodes[n].Kind == syntax.Method {
			hidden = 1
		}
		c.wrongCount(n, name, checked+len(params)-hidden, len(arguments)-hidden)
		return false
	}
	for i, t := range params {
		c.check(arguments[checked+i], expectation{t: t})
	}
	return true
}

func (c *checker) special(n parse.ID, s special, name string) ty {
	switch s {
	case backBuffer:
		c.owner.needs |= needsGPU | needsBackBuffer
		c.fixed(n, name, 0, vec(2))
		return vec(4)
	case depthBuffer:
		c.owner.needs |= needsGPU | needsDepthBuffer
		c.fixed(n, name, 0, vec(2))
		return f64
	case textureSample, textureSampleLod, textureLoad, textureSize:
		return c.textureCall(n, s, name)
	case identity2, identity3, identity4:
		c.fixed(n, name, 0)
		return mat(int(s-identity2) + 2)
	case translation, scaling:
		c.fixed(n, name, 0, vec(3))
		return mat(4)
	case perspective:
		c.fixed(n, name, 0, f64, f64, f64, f64)
		return mat(4)
	case intOfFloat, uintOfFloat, floatOfInt, floatOfUint:
		return c.bitCast(n, s, name)
	case workgroupArray:
		c.diags.Errorf(c.Nodes[n].Pos, "shared memory needs a name: write 'let tile = workgroupArray(N);'")
		return invalid
	case workgroupBarrier, discard:
		c.owner.needs |= needsStage
		if c.fixed(n, name, 0); s == discard {
			return never
		}
		return unit
	}
	switch {
	case s <= atomicExchange:
		return c.atomic(n, name)
	case s < lengthMethod:
		return c.report(n, s)
	}
	return c.specialMethod(n, s, name)
}

func (c *checker) specialMethod(n parse.ID, s special, name string) ty {
	t := c.known(c.facts[c.List(n)[0]].t)
	switch form := c.of(t).form; {
	case s == lengthMethod && (form == arrayForm || form == sliceForm):
		c.fixed(n, name, 1)
		return u32
	case s == cloneMethod && !c.isBorrowed(t):
		c.fixed(n, name, 1)
	case s == powerMethod && (t.id().IsFloat() || t.isInteger()) && !t.id().IsMatrix():
		c.fixed(n, name, 1, i32)
	case s >= wrappingAdd && s <= wrappingMul && t.id().IsInteger():
		c.fixed(n, name, 1, t)
	case (s == rotateLeft || s == rotateRight) && t.isInteger():
		c.fixed(n, name, 1, u32)
	case s == bitsMethod && c.unify(t, f32):
		c.fixed(n, name, 1)
		return u32
	case s == bitsMethod && t == f64:
		c.diags.Errorf(c.Nodes[n].Pos, "an 'f64' has other bits on the GPU than on the CPU: convert it with 'as f32' first")
		return invalid
	default:
		c.diags.Errorf(c.Nodes[n].Pos, "'%s' has no method '%s'", c.name(t), name)
		return invalid
	}
	return t
}

// bitCast checks one of GLSL's four. A float has 32 bits there, on the CPU too.
func (c *checker) bitCast(n parse.ID, s special, name string) ty {
	if given := c.Nodes[n].List.Len(); given != 1 {
		c.wrongCount(n, name, 1, given)
		return invalid
	}
	from := [...]ty{f64, f64, i32, u32}[s-intOfFloat]
	argument, to := c.List(n)[0], [...]ty{i32, u32, f32, f32}[s-intOfFloat]
	t := c.value(argument)
	if id := t.id(); id.IsVector() {
		if from = from.withShape(id); to == f32 {
			to = f64
		}
		to = to.withShape(id)
	}
	if !c.converts(t, from) {
		c.mismatch(argument, t, expectation{t: from})
	}
	c.facts[n].operand = from
	return to
}

// sharedArray checks the workgroupArray(N) of a let, whose annotation may choose the element type.
func (c *checker) sharedArray(n parse.ID, want expectation) ty {
	c.owner.needs |= needsStage
	if given := c.Nodes[n].List.Len(); given != 1 {
		c.wrongCount(n, specialNames[workgroupArray], 1, given)
		return invalid
	}
	elem := f32
	if c.of(want.t).form == arrayForm {
		elem = c.of(want.t).elem
	}
	t := c.arrayOf(elem, c.length(c.List(n)[0]), c.Nodes[n].Pos)
	if c.facts[n] = (fact{t: t, means: isSpecial, ref: uint32(workgroupArray)}); !c.converts(t, want.t) {
		c.mismatch(n, t, want)
	}
	return t
}

func (c *checker) atomic(n parse.ID, name string) ty {
	c.owner.needs |= needsStage
	if given := c.Nodes[n].List.Len(); given != 2 {
		c.wrongCount(n, name, 2, given)
		return invalid
	}
	place := c.List(n)[0]
	if node := &c.Nodes[place]; node.Kind != syntax.Borrow || node.Op != syntax.Mut {
		c.diags.Errorf(c.start(place), "'%s' changes its first argument: write '&mut' before it", name)
		return invalid
	}
	t := c.settled(c.mutableArgument(place, expectation{}))
	if t != invalid && (t != i32 && t != u32 || !c.unify(c.facts[place].t, t)) {
		c.diags.Errorf(c.start(place), "'%s' works on 'i32' and 'u32', not '%s'", name, c.name(t))
		return invalid
	}
	c.fixed(n, name, 1, t)
	return t
}

// coordinates returns how many numbers address a texel or a direction.
func coordinates(image types.Image) int {
	if image.Arrayed {
		return image.Dim.Axes() + 1
	}
	return image.Dim.Axes()
}

func (c *checker) textureCall(n parse.ID, s special, name string) ty {
	c.owner.needs |= needsGPU
	arguments := c.List(n)
	if len(arguments) == 0 {
		c.diags.Errorf(c.Nodes[n].Pos, "'%s' takes a texture first", name)
		return invalid
	}
	t := c.value(arguments[0])
	if !t.id().IsImage() {
		if t != invalid {
			c.diags.Errorf(c.start(arguments[0]), "'%s' takes a texture such as 'texture2D' or 'sampler2D', not '%s'", name, c.name(t))
		}
		return invalid
	}
	image := t.id().Image()
	texel, isCube := ty(types.Vector(image.Scalar, 4)), image.Dim == types.DimCube
	if image.Scalar == types.F32 {
		texel = vec(4)
	}
	var params []ty
	switch {
	case s == textureSize:
		if c.fixed(n, name, 1, i32); isCube {
			return ty(types.Vector(types.I32, 2))
		}
		return ty(types.Vector(types.I32, coordinates(image)))
	case s == textureLoad && isCube:
		c.diags.Errorf(c.start(arguments[0]), "a cube has no texel coordinates: use 'texture_sample_lod'")
		return invalid
	case s == textureLoad:
		params = []ty{ty(types.Vector(types.I32, coordinates(image))), i32}
	case image.Class == types.Texture:
		params = []ty{ty(types.Sampler), vec(coordinates(image))}
	default:
		params = []ty{vec(coordinates(image))}
	}
	if s == textureSampleLod {
		params = append(params, f64)
	}
	c.fixed(n, name, 1, params...)
	return texel
}
