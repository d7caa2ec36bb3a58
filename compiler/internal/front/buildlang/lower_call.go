package buildlang

import (
	"math"

	"github.com/rules-shader/rules_shader/compiler/internal/front/maths"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/buildlang"
	"github.com/rules-shader/rules_shader/compiler/internal/syntax/parse"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

func (l *lowerer) call(n parse.ID) ir.ExprID {
	f, it, first := &l.facts[n], l.itemOf(n), len(l.operands)
	switch {
	case f.means == isSpecial:
		return l.special(n, special(f.ref))
	case it != nil && it.kind == syntax.Function:
		return l.callWith(n, it, func(shapes []shape) *instance { return l.instanceOf(it, shapes, l.handler.only(it.effects)) })
	}
	for i, argument := range l.List(n) {
		var e ir.ExprID
		if it != nil {
			e = l.as(argument, it.fields[i].t)
		} else if e = l.value(argument); f.means == isMaths && !l.b.F.Type(e).IsBool() {
			e = l.b.WithScalar(e, l.irType(f.operand))
		}
		l.operands = append(l.operands, e)
	}
	arguments := l.operands[first:]
	l.operands = l.operands[:first]
	switch f.means {
	case isItem:
		return l.record(n, arguments)
	case isConstructor:
		return l.b.Fill(l.irType(f.t), arguments)
	}
	function := maths.FunctionID(f.ref).With(len(arguments))
	if function.IsDerivative() {
		l.inStage(stage.Fragment, l.b.Pos, function.Name)
	}
	return l.b.Apply(function, arguments)
}

// callWith evaluates the arguments of a function or an operation, and calls the instance that choose gives.
func (l *lowerer) callWith(n parse.ID, f *item, choose func([]shape) *instance) ir.ExprID {
	mark, first := l.b.Begin(), len(l.operands)
	for i, argument := range l.List(n) {
		e := l.as(argument, f.params[i].t)
		if f.params[i].mutable && !l.b.F.Exprs[e].IsPlace() { // a temporary receiver, which comes first
			e = l.b.Local(l.b.Var("", l.b.F.Type(e), e))
		}
		l.operands = append(l.operands, e)
	}
	arguments, shapes := l.byReference(f, l.operands[first:])
	l.operands = l.operands[:first]
	e := l.invoke(choose(shapes), arguments)
	if l.b.F.Type(e) == types.Void && l.b.Since(mark) > 0 {
		l.b.Eval(e)
		e = 0
	}
	return l.b.Do(mark, e)
}

// byReference takes from the arguments those that the callee is specialised for.
func (l *lowerer) byReference(f *item, arguments []ir.ExprID) (passed []ir.ExprID, shapes []shape) {
	passed = arguments[:0]
	for i, argument := range arguments {
		var s shape
		if p := &f.params[i]; p.borrowed || p.isSlice {
			if s.global = l.asWholeGlobal(argument); p.isSlice {
				s.t = l.b.F.Type(argument)
			}
		}
		if s != (shape{}) {
			if shapes == nil {
				shapes = make([]shape, len(arguments))
			}
			shapes[i] = s
		}
		if s.global.id == 0 {
			passed = append(passed, argument)
		}
	}
	return passed, shapes
}

// invoke calls an instance with its own arguments, and the variables that its handlers need.
func (l *lowerer) invoke(in *instance, arguments []ir.ExprID) ir.ExprID {
	for _, c := range in.cells {
		arguments = append(arguments, l.read(l.cells[c]))
	}
	l.checkOverlap(l.b.M.Funcs[in.id], arguments)
	return l.b.Call(in.id, arguments...)
}

// checkOverlap refuses to lend a variable for writing together with itself or a part of it.
func (l *lowerer) checkOverlap(callee *ir.Func, arguments []ir.ExprID) {
	f := l.b.F
	var lent map[ir.LocalID]bool // whether whole
	for i, argument := range arguments {
		if callee.Locals[i+1].Mode != ir.InOut || f.Exprs[f.Root(argument)].Kind != ir.LocalRef {
			continue
		}
		local, whole := f.Exprs[f.Root(argument)].Local(), f.Root(argument) == argument
		if wasWhole, was := lent[local]; was && (whole || wasWhole) {
			l.errorf(l.b.Pos, "this call borrows '%s' as mutable twice", f.Locals[local].Name).
				Notef(0, "a mutable variable that a handler uses is borrowed by each call that may perform its effect")
		}
		if lent == nil {
			lent = map[ir.LocalID]bool{}
		}
		lent[local] = whole
	}
}

// special lowers a built-in that gives a value, or else adds statements through effect.
func (l *lowerer) special(n parse.ID, s special) ir.ExprID {
	arguments, t := l.List(n), l.irType(l.facts[n].t)
	switch s {
	case backBuffer, depthBuffer:
		if !l.gpu {
			l.errorf(l.b.Pos, "'%s' reads a texture, so it cannot run on the CPU", specialNames[s])
			return l.b.Zero(t)
		}
		texel := l.sample(l.b.Global(l.implicit[s]), l.as(arguments[0], vec(2)), 0)
		return l.b.Swizzle(texel, ir.LaneRange(0, t.Rows()))
	case textureSample, textureSampleLod, textureLoad, textureSize:
		return l.texture(n, s)
	case identity2, identity3, identity4:
		return l.b.Construct(t, l.b.Number(t.Scalar(), 1))
	case translation, scaling, perspective:
		return l.transform(s, arguments, t)
	case intOfFloat, uintOfFloat, bitsMethod:
		return l.b.Op(intrinsic.Bitcast, t, l.b.WithScalar(l.value(arguments[0]), types.F32))
	case floatOfInt, floatOfUint:
		return l.b.Convert(t, l.b.Op(intrinsic.Bitcast, t.WithScalar(types.F32), l.as(arguments[0], l.facts[n].operand)))
	case rotateLeft, rotateRight:
		return l.rotate(s, l.value(arguments[0]), l.as(arguments[1], u32))
	case lengthMethod:
		return l.length(l.value(arguments[0]))
	case cloneMethod:
		return l.b.Value(l.value(arguments[0]))
	case powerMethod:
		return l.b.WholePower(l.value(arguments[0]), l.as(arguments[1], i32))
	case wrappingAdd, wrappingSub, wrappingMul:
		return l.b.Binary(parse.Plus+parse.Token(s-wrappingAdd), l.value(arguments[0]), l.as(arguments[1], l.facts[n].t))
	}
	return l.atomic(s, l.value(arguments[0]), l.as(arguments[1], l.facts[n].t))
}

// specialEffect adds the statements of a built-in that gives no value.
func (l *lowerer) specialEffect(n parse.ID, s special) {
	switch {
	case s == workgroupBarrier:
		if l.gpu && l.inStage(stage.Compute, l.b.Pos, specialNames[s]) {
			l.b.Eval(l.b.Intrinsic(intrinsic.Barrier, 0, types.Void))
		}
	case s == discard && !l.gpu:
		l.b.Print(ir.Fail, "the fragment was discarded\n")
	case s == discard:
		l.inStage(stage.Fragment, l.b.Pos, specialNames[s])
		l.b.Jump(ir.Discard)
	case s == cloneMethod:
		l.into(l.List(n)[0], sink{})
	case s == unreachable && l.gpu:
		l.b.Jump(ir.Unreachable)
	case l.gpu:
		l.errorf(l.b.Pos, "'%s!' works only on the CPU, but a shader reaches it", specialNames[s])
	default:
		l.report(n, s)
	}
}

// rotate masks both counts, since a shift by the whole width is undefined.
func (l *lowerer) rotate(s special, bits, count ir.ExprID) ir.ExprID {
	b, t := &l.b, l.b.F.Type(bits)
	shifts := [2]intrinsic.Op{intrinsic.ShiftLeft, intrinsic.ShiftRight}
	operands := []ir.ExprID{b.Convert(t.Unsigned(), bits), b.Convert(t.Unsigned(), count)}
	return b.Convert(t, b.Formula(specialNames[s], []string{"bits", "count"}, operands, func(v []ir.ExprID) ir.ExprID {
		mask := b.Number(t.Unsigned(), float64(t.Bits()-1))
		rest := b.Of(intrinsic.Sub, b.Number(t.Unsigned(), float64(t.Bits())), v[1])
		return b.Of(intrinsic.BitOr, b.Of(shifts[s-rotateLeft], v[0], b.Of(intrinsic.BitAnd, v[1], mask)), b.Of(shifts[rotateRight-s], v[0], b.Of(intrinsic.BitAnd, rest, mask)))
	}))
}

// length returns the number of elements of an array or a buffer.
func (l *lowerer) length(array ir.ExprID) ir.ExprID {
	n := l.b.M.Types.Len(l.b.F.Type(array))
	if n == types.Unsized {
		return l.b.Convert(types.U32, l.b.Intrinsic(intrinsic.ArrayLength, 0, types.I32, array))
	}
	mark := l.b.Begin()
	if l.b.F.Exprs[array].IsPlace() {
		l.b.Pin(array)
	} else if !l.b.IsConstant(array) {
		l.b.Eval(array)
	}
	return l.b.Do(mark, l.b.Uint(n))
}

func (l *lowerer) atomic(s special, place, value ir.ExprID) ir.ExprID {
	t, id := l.b.F.Type(place), l.b.F.RootGlobal(place)
	if space := l.b.M.Globals[id].Space; space == ir.Storage || space == ir.Shared {
		op := [...]intrinsic.Op{intrinsic.AtomicAdd, intrinsic.AtomicMin, intrinsic.AtomicMax, intrinsic.AtomicAnd,
			intrinsic.AtomicOr, intrinsic.AtomicXor, intrinsic.AtomicExchange}[s-atomicAdd]
		return l.b.Intrinsic(op, 0, t, place, l.b.Value(value))
	}
	if l.gpu {
		l.errorf(l.b.Pos, "'%s' works on an element of a buffer or of shared memory", specialNames[s]).Notef(0, "help: pass the whole slice and an index")
	}
	mark := l.b.Begin()
	l.b.Pin(place)
	value = l.snapshot(value)
	old := l.b.Let("old", l.b.Copy(place))
	if s != atomicExchange {
		op := [...]intrinsic.Op{intrinsic.Add, intrinsic.Min, intrinsic.Max, intrinsic.BitAnd, intrinsic.BitOr, intrinsic.BitXor}[s-atomicAdd]
		value = l.b.Op(op, t, l.b.Local(old), value)
	}
	l.b.Store(place, value)
	return l.b.Do(mark, l.b.Local(old))
}

// sample reads a texture. Only a fragment shader has the derivatives that choose a level.
func (l *lowerer) sample(image, at, lod ir.ExprID) ir.ExprID {
	texel := types.Vector(l.b.F.Type(image).Image().Scalar, 4)
	if lod == 0 && l.stage != stage.Fragment && l.stage != stage.None {
		lod = l.b.Number(types.F32, 0)
	}
	if lod == 0 {
		return l.b.Intrinsic(intrinsic.Sample, 0, texel, l.b.Value(image), l.b.Value(at))
	}
	return l.b.Intrinsic(intrinsic.Sample, intrinsic.WithLod, texel, l.b.Value(image), l.b.Value(at), l.b.Value(lod))
}

func (l *lowerer) texture(n parse.ID, s special) ir.ExprID {
	arguments, t := l.List(n), l.irType(l.facts[n].t)
	image, last := l.b.Value(l.value(arguments[0])), arguments[len(arguments)-1]
	switch {
	case !l.gpu: // reported where the texture was named
		return l.b.Zero(t)
	case s == textureSize:
		return l.b.Intrinsic(intrinsic.TextureSize, 0, t, image, l.b.Value(l.as(last, i32)))
	case s == textureLoad:
		return l.b.Intrinsic(intrinsic.Fetch, intrinsic.WithLod, t, image, l.b.Value(l.value(arguments[1])), l.b.Value(l.as(last, i32)))
	}
	kind := l.b.F.Type(image).Image()
	if kind.Class == types.Texture {
		kind.Class, arguments = types.Combined, arguments[1:]
		image = l.b.Intrinsic(intrinsic.CombineSampler, 0, kind.ID(), image, l.b.Value(l.value(arguments[0])))
	}
	at := l.as(arguments[1], vec(coordinates(kind)))
	if s == textureSampleLod {
		return l.sample(image, at, l.as(last, f64))
	}
	return l.sample(image, at, 0)
}

// transform builds one of the matrices of mat4_translate, mat4_scale and mat4_perspective.
func (l *lowerer) transform(s special, arguments []parse.ID, t types.ID) ir.ExprID {
	b, params, operand := &l.b, []string{"by"}, vec(3)
	if s == perspective {
		params, operand = []string{"fov", "aspect", "z_near", "z_far"}, f64
	}
	var values []ir.ExprID
	for _, argument := range arguments {
		values = append(values, l.as(argument, operand))
	}
	number := func(v float64) ir.ExprID { return b.Number(t.Scalar(), v) }
	return b.Formula(specialNames[s], params, values, func(v []ir.ExprID) ir.ExprID {
		cells := make([]ir.ExprID, 16) // by column
		for i := range cells {
			if cells[i] = number(0); i%5 == 0 {
				cells[i] = number(1)
			}
		}
		switch s {
		case translation, scaling:
			for i := range 3 {
				cells[[...]int{12 + i, 5 * i}[s-translation]] = b.Part(b.Copy(v[0]), i)
			}
		default:
			f := b.Name("f", b.Of(intrinsic.Div, number(1), b.Of(intrinsic.Tan, b.Of(intrinsic.Mul, v[0], number(math.Pi/360)))))
			depth := b.Name("depth", b.Of(intrinsic.Sub, v[2], v[3]))
			cells[0], cells[5], cells[11], cells[15] = b.Of(intrinsic.Div, f, v[1]), b.Copy(f), number(-1), number(0)
			cells[10] = b.Of(intrinsic.Div, b.Of(intrinsic.Add, v[3], v[2]), depth)
			cells[14] = b.Of(intrinsic.Div, b.Of(intrinsic.Mul, b.Of(intrinsic.Mul, number(2), v[3]), v[2]), depth)
		}
		return b.Construct(t, cells...)
	})
}
