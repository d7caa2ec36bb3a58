package hlsl

import (
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/back/text"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// method writes the start of a call on the texture of a CombineSampler, up to its coordinate.
func (e *emitter) method(name string, combined, coordinate ir.ExprID) {
	e.FormatWith("$p0."+name+"($1, $2", types.Void, e.F.Arg(combined, 0), e.F.Arg(combined, 1), coordinate)
}

// more writes further arguments, leaving out those that are zero.
func (e *emitter) more(args ...ir.ExprID) {
	for _, arg := range args {
		if arg != 0 {
			e.Write(", ")
			e.Expr(arg, text.Lowest)
		}
	}
}

// An optional is an argument that must be written, as its fallback if it is absent, when
// any after it is present. Without a fallback it is one that the method does not take.
type optional struct {
	arg      ir.ExprID
	fallback string
}

// finish writes the optional arguments of a call, and closes it.
func (e *emitter) finish(optionals ...optional) {
	for len(optionals) > 0 && optionals[len(optionals)-1].arg == 0 {
		optionals = optionals[:len(optionals)-1]
	}
	for _, o := range optionals {
		if e.more(o.arg); o.arg == 0 && o.fallback != "" {
			e.Write(", ", o.fallback)
		}
	}
	e.Write(")")
}

func (e *emitter) offset(id ir.ExprID, image types.Image) optional {
	if image.Dim == types.DimCube || image.Dim == types.DimBuffer {
		return optional{}
	}
	arg := e.F.OptionArg(id, intrinsic.WithOffset)
	if _, isConstant := e.M.Constant(e.F, arg); arg != 0 && !isConstant && !e.F.Exprs[id].IsOp(intrinsic.Gather) {
		e.needs(67, "texel offsets that are not constant")
	}
	return optional{arg, "0"}
}

func (e *emitter) status(id ir.ExprID) optional {
	return optional{arg: e.F.OptionArg(id, intrinsic.WithSparse)}
}

// hasDerivatives reports whether the stage can choose a level of detail itself.
func (e *emitter) hasDerivatives() bool {
	return e.M.Entry.Modes.Has(lower.ComputeDerivatives) || e.M.Entry.Stage == stage.Fragment || e.M.Entry.Stage == stage.None
}

func (e *emitter) sample(id ir.ExprID) {
	f := e.F
	option := func(o intrinsic.Options) ir.ExprID { return f.OptionArg(id, o) }
	image := f.Type(f.Arg(id, 0)).Image()
	if image.Scalar.IsInteger() {
		e.needs(67, "sampling an integer texture")
	}
	lod, bias, dx, dy := option(intrinsic.WithLod), option(intrinsic.WithBias), option(intrinsic.WithGrad), ir.ExprID(0)
	if dx != 0 {
		dy = f.Arg(id, f.Exprs[id].Options().Operand(intrinsic.WithGrad)+1)
	}
	kind, clamp := "", optional{option(intrinsic.WithMinLod), "0.0f"}
	atBase := lod == 0 && dx == 0 && !e.hasDerivatives()
	switch {
	case image.Shadow && (atBase || e.IsZero(lod) || e.IsZero(dx) && e.IsZero(dy) && clamp.arg == 0):
		kind, lod, dx, dy, clamp = "LevelZero", 0, 0, 0, optional{}
	case lod != 0 || atBase:
		kind, clamp = "Level", optional{}
	case dx != 0:
		kind = "Grad"
	case bias != 0:
		kind = "Bias"
	}
	if image.Shadow {
		if kind == "Level" {
			e.needs(67, "comparing depth at a level of detail other than zero")
		} else if kind == "Grad" || kind == "Bias" {
			e.needs(68, "comparing depth with gradients or a bias")
		}
		kind = "Cmp" + kind
	}
	e.method("Sample"+kind, f.Arg(id, 0), f.Arg(id, 1))
	e.more(option(intrinsic.WithCompare), lod, bias, dx, dy)
	if atBase && !image.Shadow {
		e.Write(", 0.0f")
	}
	e.finish(e.offset(id, image), clamp, e.status(id))
}

func (e *emitter) gather(id ir.ExprID) {
	f := e.F
	image := f.Type(f.Arg(id, 0)).Image()
	offsets := f.OptionArg(id, intrinsic.WithOffsets)
	component, _ := e.M.ConstantInt(f, f.OptionArg(id, intrinsic.WithComponent))
	name := "Gather" + [...]string{"Red", "Green", "Blue", "Alpha"}[component&3]
	if image.Shadow && offsets == 0 {
		name = "GatherCmp"
	} else if image.Shadow {
		name = "GatherCmpRed"
	}
	e.method(name, f.Arg(id, 0), f.Arg(id, 1))
	e.more(f.OptionArg(id, intrinsic.WithCompare))
	if offsets == 0 {
		e.finish(e.offset(id, image), e.status(id))
		return
	}
	e.FormatWith(", $p0[0], $p0[1], $p0[2], $p0[3]", types.Void, offsets)
	e.finish(e.status(id))
}

func (e *emitter) fetch(id ir.ExprID) {
	f := e.F
	args, image := f.Args(id), f.Type(f.Arg(id, 0)).Image()
	e.FormatWith("$p0.Load(", types.Void, args[0])
	if lod := f.OptionArg(id, intrinsic.WithLod); lod != 0 {
		e.FormatWith("$T($0, $1)", types.Vector(types.I32, f.Type(args[1]).Rows()+1), args[1], lod)
	} else {
		e.Expr(args[1], text.Lowest)
		e.more(f.OptionArg(id, intrinsic.WithSample))
	}
	e.finish(e.offset(id, image), e.status(id))
}

func (e *emitter) queryLod(args []ir.ExprID) {
	if e.F.Type(args[0]).Image().Shadow {
		e.needs(68, "querying the level of detail of a shadow sampler")
	}
	e.Write("float2(")
	e.method("CalculateLevelOfDetail", args[0], args[1])
	e.Write("), ")
	e.method("CalculateLevelOfDetailUnclamped", args[0], args[1])
	e.Write("))")
}

// queryDimensions calls a helper that picks its answer from what GetDimensions writes.
func (e *emitter) queryDimensions(id ir.ExprID) {
	f := e.F
	op, args, result := f.Exprs[id].Op(), f.Args(id), e.Type(f.Type(id))
	image := f.Type(args[0]).Image()
	isStorage := image.Class == types.StorageImage
	sizes := []string{"width", "height", "depth"}[:image.Dim.Axes()]
	if image.Dim == types.DimCube {
		sizes = sizes[:2]
	}
	answer := slices.Clone(sizes)
	if isStorage && image.Dim == types.DimCube {
		if sizes = append(sizes, "faces"); image.Arrayed {
			answer = append(answer, "faces / 6")
		}
	} else if image.Arrayed {
		sizes, answer = append(sizes, "layers"), append(answer, "layers")
	}
	level, params := "", ""
	if image.Multisampled || !isStorage && image.Dim != types.DimBuffer {
		sizes = append(sizes, "count")
	}
	if len(args) > 1 {
		level, params = "level, ", ", uint level"
	} else if op == intrinsic.TextureQueryLevels {
		level = "0u, "
	}
	if op == intrinsic.TextureQueryLevels || op == intrinsic.TextureSamples {
		answer = []string{"count"}
	}
	outputs, name := strings.Join(sizes, ", "), op.String()
	e.Call(e.handleHelper(strings.ToLower(name[:1])+name[1:], result, args[0], params,
		"uint "+outputs+";",
		"handle.GetDimensions("+level+outputs+");",
		"return "+result+"("+strings.Join(answer, ", ")+");"), args...)
}

func (e *emitter) channelsOf(image ir.ExprID) int {
	return channels(e.M.Globals[e.F.RootGlobal(image)].Format)
}

// imageLoad widens a texel of fewer channels as GLSL does.
func (e *emitter) imageLoad(id ir.ExprID) {
	f := e.F
	load, operands := "$p0[$1]", f.Args(id)
	if f.OptionArg(id, intrinsic.WithSparse) != 0 {
		load = "$p0.Load($1, $2)"
	}
	if n := e.channelsOf(operands[0]); n < 4 {
		load = "$T(" + load + ", 0, 0, 1"[3*(n-1):] + ")"
	}
	e.FormatWith(load, f.Type(id), operands...)
}

func (e *emitter) imageStore(args []ir.ExprID) {
	store := "$p0[$1] = $2"
	if n := e.channelsOf(args[0]); n < 4 {
		store = "$p0[$1] = $p2." + "xyz"[:n]
	}
	e.FormatWith(store, types.Void, args[0], args[1], args[len(args)-1])
}
