package glsl

import (
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A builtinCall is a call whose overload has been chosen.
type builtinCall struct {
	intrinsic.Overload
	name string
	pos  source.Pos
	args []operand
}

// callBuiltin checks a call of a built-in function. It returns false, having
// reported nothing, if no version has a function of that name.
func (c *checker) callBuiltin(name intern.ID, pos source.Pos, args []operand) (operand, bool) {
	text := c.text(name)
	f := intrinsic.FunctionNamed(text)
	if f == nil {
		return operand{}, c.refuseFixedFunction(text, pos)
	}
	var room [8]types.ID
	argTypes := room[:0]
	for i := range args {
		argTypes = append(argTypes, args[i].typ)
	}
	overload, match := c.env.Resolve(f, &c.m.Types, argTypes)
	if match != intrinsic.Exact && match != intrinsic.Converted {
		c.reportUnresolved(f, pos, argTypes, overload, match)
		return operand{}, true
	}
	call := builtinCall{overload, text, pos, args}
	if !c.passArguments(&call) || !c.checkCallRules(&call) {
		return operand{}, true
	}
	c.b.Pos = pos
	for i := range call.Params {
		if call.Params[i].Mode == intrinsic.Out && args[i].typ != call.Param(&c.m.Types, i) {
			return c.convertOut(&call), true
		}
	}
	return c.buildCall(&call), true
}

// convertOut builds a call whose out arguments have to be converted afterwards.
func (c *checker) convertOut(call *builtinCall) operand {
	params := make([]ir.Local, len(call.Params))
	for i := range params {
		if params[i] = (ir.Local{Type: call.Param(&c.m.Types, i), Mode: ir.In}); call.Params[i].Mode == intrinsic.Out {
			params[i].Mode = ir.Out
		}
	}
	return c.callThroughTemporaries(params, call.pos, call.args, func() ir.ExprID { return c.buildCall(call).expr })
}

// matchesBuiltin reports whether a built-in function of that name is visible, and
// whether one has exactly those parameters.
func (c *checker) matchesBuiltin(name intern.ID, params []types.ID) (named, exact bool) {
	f := intrinsic.FunctionNamed(c.text(name))
	if f == nil || !c.env.Visible(f) {
		return false, false
	}
	_, match := c.env.Resolve(f, &c.m.Types, params)
	return true, match == intrinsic.Exact
}

func (c *checker) refuseFixedFunction(name string, pos source.Pos) bool {
	fixed := intrinsic.IsFixedFunction(name)
	if fixed {
		c.errorf(pos, "'%s' belongs to OpenGL's fixed-function pipeline, which is not supported; declare a variable of your own", name)
	}
	return fixed
}

// passArguments converts each argument to its parameter's type, and checks that it can be passed so.
func (c *checker) passArguments(call *builtinCall) bool {
	ok := true
	for i := range call.args {
		x := &call.args[i]
		if i >= len(call.Params) || call.Params[i].Mode != intrinsic.Out && call.Op != intrinsic.AtomicStore {
			c.excuseRead(x)
		}
		switch {
		case i >= len(call.Params):
			ok = c.readable(x) && c.checkPrinted(call, x) && ok
		case x.typ == types.String || call.Params[i].Mode == intrinsic.Memory:
		case call.Params[i].Mode == intrinsic.Out:
			ok = c.writable(x, "pass as out") && ok
		case !c.readable(x):
			ok = false
		default:
			c.cast(x, call.Param(&c.m.Types, i))
			if call.Params[i].Mode == intrinsic.Const && x.constness < c.constnessNeeded(call, i) {
				ok = c.refuse(x.pos, "argument %d of '%s' must be a constant expression", i+1, call.name)
			}
		}
	}
	return ok
}

// checkPrinted checks a value that follows a format string.
func (c *checker) checkPrinted(call *builtinCall, x *operand) bool {
	switch tb := &c.m.Types; {
	case x.typ.IsScalar() || x.typ.IsVector() || x.typ.IsPointer():
	case call.Op != intrinsic.Abort:
		return c.refuse(x.pos, "'%s' takes scalars and vectors, not %s", call.name, c.typeName(x.typ))
	case tb.HasOpaque(x.typ) || tb.Contains(x.typ, tb.IsWide) || c.hasSpecializedSize(x.typ):
		return c.refuse(x.pos, "'%s' cannot take %s, which has no fixed layout", call.name, c.typeName(x.typ))
	}
	return true
}

// constnessNeeded says when constant argument i must be known. SPIR-V takes a
// specialization constant for texel offsets and cluster sizes.
func (c *checker) constnessNeeded(call *builtinCall, i int) constness {
	switch isOffset := i == call.Options.Operand(intrinsic.WithOffset); {
	case isOffset && c.env.Enabled.Has(intrinsic.EXT_texture_offset_non_const):
		return runTime
	case isOffset || call.Flags&intrinsic.SubgroupTypes != 0 || call.Op == intrinsic.Gather:
		return specialized
	}
	return compileTime
}

// refuse reports an error and returns false.
func (c *checker) refuse(pos source.Pos, format string, args ...any) bool {
	c.errorf(pos, format, args...)
	return false
}

func (c *checker) buildCall(call *builtinCall) operand {
	b, result := &c.b, call.Result()
	inputs := leastConstness(call.args)
	var room [8]ir.ExprID
	exprs := room[:0]
	for i := range call.args {
		e := call.args[i].expr
		if !call.Op.Foldable() && (i >= len(call.Params) || call.Params[i].Mode < intrinsic.Out) {
			e = b.Value(e)
		}
		exprs = append(exprs, e)
	}
	switch {
	case hasOtherWidth(call.Overload):
		return c.bitsOfOtherWidth(call, exprs, inputs)
	case call.Op.Foldable():
		return c.result(b.Op(call.Op, result, exprs...), call.pos, inputs)
	case call.Gate.Flags&intrinsic.Derivative != 0 && inputs == compileTime:
		return c.result(b.Zero(result), call.pos, compileTime)
	}
	if call.Gate.Flags&intrinsic.Derivative != 0 {
		c.builtins.derivative = call.pos
	}
	var e ir.ExprID
	switch {
	case call.Flags&intrinsic.SplatResult != 0:
		grey := b.Construct(types.Vector(types.F32, 3), b.Intrinsic(call.Op, call.Options, types.F32, exprs...))
		e = b.Construct(result, grey, b.Number(types.F32, 1))
	case call.Op == intrinsic.Noise:
		mark := b.Begin()
		b.Eval(exprs[0])
		e = b.Do(mark, b.Zero(result))
	case call.Op == intrinsic.EmitMeshTasks || call.Op == intrinsic.Abort:
		mark := b.Begin()
		b.Eval(b.Intrinsic(call.Op, 0, result, exprs...))
		b.Jump(ir.Unreachable)
		e = b.Do(mark, 0)
	case isInterpolation(call.Op):
		e = c.interpolate(call.Op, exprs)
	default:
		e = b.Intrinsic(call.Op, call.Options, result, exprs...)
	}
	return c.result(e, call.pos, runTime)
}

func isInterpolation(op intrinsic.Op) bool {
	return op == intrinsic.InterpolateAtCentroid || op == intrinsic.InterpolateAtSample || op == intrinsic.InterpolateAtOffset
}

// interpolate selects components after interpolating, since targets interpolate only whole vectors.
func (c *checker) interpolate(op intrinsic.Op, exprs []ir.ExprID) ir.ExprID {
	b, place := &c.b, exprs[0]
	e := b.F.Exprs[place]
	if !e.IsAccess() || !b.F.Type(b.F.Arg(place, 0)).IsVector() {
		return b.Intrinsic(op, 0, e.Type, exprs...)
	}
	exprs[0] = b.F.Arg(place, 0)
	whole := b.Intrinsic(op, 0, b.F.Type(exprs[0]), exprs...)
	if e.Kind == ir.Swizzle {
		return b.Swizzle(whole, e.Lanes())
	}
	return b.Index(whole, b.F.Arg(place, 1))
}

func (c *checker) reportUnresolved(f *intrinsic.Function, pos source.Pos, args []types.ID, nearest intrinsic.Overload, match intrinsic.Match) {
	names := make([]string, len(args))
	for i, t := range args {
		names[i] = c.typeName(t)
	}
	spelled := f.Name + "(" + strings.Join(names, ", ") + ")"
	switch {
	case match == intrinsic.Gated && c.env.Visible(f):
		c.requireWord(c.env.ClosedGate(nearest), pos, spelled)
	case match == intrinsic.Gated:
		c.requireWord(c.env.ClosedGate(nearest), pos, f.Name)
	case !c.env.Visible(f):
		c.requireWord(f.Signatures[0].Gate, pos, f.Name)
	default:
		format := "no overload matches '%s'"
		if match == intrinsic.Ambiguous {
			format = "'%s' is ambiguous: several overloads fit equally well"
		}
		m := c.diags.Errorf(pos, format, spelled)
		if len(args) > 0 && args[0].IsImage() && args[0].Image().Class == types.Texture {
			combined := args[0].Image()
			combined.Class = types.Combined
			if _, match := c.env.Resolve(f, &c.m.Types, slices.Concat([]types.ID{combined.ID()}, args[1:])); match != intrinsic.NoMatch {
				m.Notef(0, "combine the texture with a sampler: %s(texture, sampler)", combined.ID())
				return
			}
		}
		for _, candidate := range c.nearestOverloads(f, args) {
			m.Notef(0, "candidate: %s", candidate)
		}
	}
}

// nearestOverloads spells the few available overloads that come closest to the arguments.
func (c *checker) nearestOverloads(f *intrinsic.Function, args []types.ID) []string {
	const shown = 4
	type candidate struct {
		distance int
		text     string
	}
	var candidates []candidate
	for i := range f.Signatures {
		for o := range f.Signatures[i].Overloads() {
			if c.env.ClosedGate(o) == nil {
				candidates = append(candidates, candidate{c.overloadDistance(o, args), o.Describe(&c.m.Types, f.Name)})
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return a.distance - b.distance })
	var texts []string
	for _, candidate := range candidates {
		if len(texts) < shown && !slices.Contains(texts, candidate.text) {
			texts = append(texts, candidate.text)
		}
	}
	return texts
}

// overloadDistance measures how much the author would have to change to call an overload.
func (c *checker) overloadDistance(o intrinsic.Overload, args []types.ID) int {
	distance := 5 * max(len(args)-len(o.Params), len(o.Params)-len(args))
	for i := range min(len(args), len(o.Params)) {
		switch from, to := args[i], o.Param(&c.m.Types, i); {
		case from == to:
		case c.env.Converts(from, to):
			distance += 2
		case from.IsImage() && to.IsImage() && from.Image().Scalar == to.Image().Scalar:
			distance += 12
		case from.IsOpaque():
			distance += 16
		case from.Scalar() == to.Scalar():
			distance += 3
		default:
			distance += 5
		}
	}
	return distance
}
