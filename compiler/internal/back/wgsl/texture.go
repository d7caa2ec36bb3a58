package wgsl

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

type imageUse struct {
	image ir.GlobalID
	op    intrinsic.Op
}

// isLayered reports whether the last axis of a coordinate is a layer, which WGSL takes apart.
func isLayered(image types.Image) bool {
	return image.Arrayed || image.Dim == types.DimCube && image.Class == types.StorageImage
}

// axes returns how many coordinates come before the layer.
func axes(image types.Image) int {
	if image.Dim == types.DimCube && image.Class == types.StorageImage {
		return 2
	}
	return image.Dim.Axes()
}

func repeatsCoordinate(e *ir.Expr, image types.Image) bool {
	return isLayered(image) && e.Op() != intrinsic.TextureSize || e.Options()&intrinsic.WithOffsets != 0
}

// A textureCall is an operation on a texture. Its templates name the operation's operands.
type textureCall struct {
	*emitter
	id      ir.ExprID
	options intrinsic.Options
	// image is the type as the operation sees it. isDepth says that the texture itself has a depth type.
	image   types.Image
	isDepth bool
	// compares says that the sampler has the type for comparing.
	compares bool
}

func (e *emitter) texture(id ir.ExprID) {
	x, handle := &e.F.Exprs[id], e.F.Arg(id, 0)
	if x.Op() == intrinsic.CombineSampler {
		e.Format("$0, $1", id)
		return
	}
	c := textureCall{emitter: e, id: id, options: x.Options(), image: e.F.Type(handle).Image()}
	c.isDepth, c.compares = c.image.Shadow, c.image.Shadow
	for e.F.Exprs[handle].IsOp(intrinsic.NonUniform) {
		handle = e.F.Arg(handle, 0)
	}
	if e.F.Exprs[handle].IsOp(intrinsic.CombineSampler) {
		c.isDepth, c.compares = e.F.Type(e.F.Arg(handle, 0)).Image().Shadow, e.F.Type(e.F.Arg(handle, 1)) == types.ShadowSampler
	} else if c.image.Class == types.StorageImage {
		e.imageUses[imageUse{e.F.RootGlobal(handle), x.Op()}] = true
	} else {
		c.image.Shadow, c.compares = false, false // without a sampler, a depth texture is only read
	}
	switch {
	case c.options&intrinsic.WithSparse != 0:
		e.Refuse("sparse textures", "")
	case c.options&intrinsic.WithMinLod != 0:
		e.Refuse("a clamp on the level of detail", "")
	case c.compares != c.image.Shadow:
		e.Refuse("one sampler that both filters and compares", "")
	default:
		e.Format(c.template(x.Op()), id)
	}
}

func (c *textureCall) template(op intrinsic.Op) string {
	switch op {
	case intrinsic.Sample:
		return c.widened(c.sample())
	case intrinsic.Gather:
		return c.gather()
	case intrinsic.Fetch, intrinsic.ImageLoad:
		return c.widened("textureLoad($0, " + c.texelPosition() + c.option(intrinsic.WithLod) + c.option(intrinsic.WithSample) + ")")
	case intrinsic.ImageStore:
		return "textureStore($0, " + c.texelPosition() + ", " + operand(len(c.F.Args(c.id))-1) + ")"
	case intrinsic.TextureSize, intrinsic.ImageSize:
		size := "textureDimensions($*)"
		switch {
		case c.image.Arrayed && c.image.Dim == types.DimCube && op == intrinsic.ImageSize:
			return "$T(vec3u(" + size + ", textureNumLayers($0) / 6))"
		case c.image.Arrayed:
			return "$T(vec3u(" + size + ", textureNumLayers($0)))"
		}
		return "$T(" + size + ")"
	case intrinsic.TextureQueryLevels:
		return "$T(textureNumLevels($0))"
	case intrinsic.TextureSamples, intrinsic.ImageSamples:
		return "$T(textureNumSamples($0))"
	case intrinsic.TextureQueryLod:
		c.Refuse("textureQueryLod()", "")
	default:
		c.Refuse("atomic operations on images", "")
	}
	return ""
}

func operand(i int) string { return "$" + "0123456789"[i:i+1] }

// option returns the template of an optional operand after a comma, or nothing.
func (c *textureCall) option(option intrinsic.Options) string {
	if i := c.options.Operand(option); i >= 0 {
		return ", " + operand(i)
	}
	return ""
}

// widened makes a color of what a depth texture gives where it is read without comparing.
func (c *textureCall) widened(call string) string {
	if c.isDepth && !c.image.Shadow {
		return "vec4f(" + call + ", 0.0, 0.0, 1.0)"
	}
	return call
}

func (c *textureCall) components() int { return c.F.Type(c.F.Arg(c.id, 1)).Rows() }

// lanes returns the template of n components of the coordinate.
func (c *textureCall) lanes(first, n int) string {
	if n == c.components() {
		return "$p1"
	}
	return "$p1." + "xyzw"[first:first+n]
}

func (c *textureCall) texelPosition() string {
	n := axes(c.image)
	position := c.lanes(0, n)
	if i := c.options.Operand(intrinsic.WithOffset); i >= 0 {
		position += " + " + operand(i)
	} else if position == "$p1" {
		position = "$1"
	}
	if isLayered(c.image) {
		position += ", " + c.lanes(n, 1)
	}
	return position
}

// position returns the coordinate, the layer and the depth reference of an operation that filters.
func (c *textureCall) position() string {
	position := "$1"
	if n := axes(c.image); c.image.Arrayed {
		position = c.lanes(0, n) + ", i32(round(" + c.lanes(n, 1) + "))"
	}
	return position + c.option(intrinsic.WithCompare)
}

// offset returns the last operand of an operation that filters, or nothing.
func (c *textureCall) offset() string {
	if offset := c.F.OptionArg(c.id, intrinsic.WithOffset); offset != 0 {
		v, _ := c.M.Constant(c.F, offset)
		c.checkOffset(v)
	}
	return c.option(intrinsic.WithOffset)
}

func (c *textureCall) checkOffset(v constant.Value) {
	if v.Lanes == nil || slices.ContainsFunc(v.Lanes, func(lane uint64) bool { return int64(lane) < -8 || int64(lane) > 7 }) {
		c.Refuse("a texel offset that is not a constant from -8 to 7", "")
	}
}

// leavesBaseLevel reports whether a level or gradients are given that are not constant zeros.
func (c *textureCall) leavesBaseLevel() bool {
	if at := c.options.Operand(intrinsic.WithGrad); at >= 0 {
		return !c.IsZero(c.F.Arg(c.id, at)) || !c.IsZero(c.F.Arg(c.id, at+1))
	}
	lod := c.F.OptionArg(c.id, intrinsic.WithLod)
	return lod != 0 && !c.IsZero(lod)
}

func (c *textureCall) sample() string {
	has := func(options intrinsic.Options) bool { return c.options&options != 0 }
	implicit := !has(intrinsic.WithLod|intrinsic.WithGrad) && c.M.Entry.Stage == stage.Fragment
	name, extra := "Level", ", 0"
	switch {
	case c.image.Scalar.IsInteger():
		c.Refuse("sampling an integer texture: use texelFetch()", "")
	case c.image.Dim == types.Dim1D && (!implicit || has(intrinsic.WithBias|intrinsic.WithOffset)):
		c.Refuse("sampling a one-dimensional texture with a level, a bias or an offset, or outside a fragment shader", "")
	case c.image.Shadow && implicit && !has(intrinsic.WithBias):
		name, extra = "Compare", ""
	case c.image.Shadow:
		name, extra = "CompareLevel", ""
		if implicit || c.leavesBaseLevel() {
			c.Refuse("comparing depths with a bias, with gradients, or at a level other than 0", "")
		}
	case c.isDepth && has(intrinsic.WithBias|intrinsic.WithGrad):
		c.Refuse("sampling a depth texture with a bias or with gradients", "")
	case c.isDepth && has(intrinsic.WithLod):
		extra = ", i32(round(" + operand(c.options.Operand(intrinsic.WithLod)) + "))"
	case has(intrinsic.WithLod):
		extra = c.option(intrinsic.WithLod)
	case has(intrinsic.WithGrad):
		name, extra = "Grad", c.option(intrinsic.WithGrad)+", "+operand(c.options.Operand(intrinsic.WithGrad)+1)
	case implicit && has(intrinsic.WithBias):
		name, extra = "Bias", c.option(intrinsic.WithBias)
	case implicit:
		name, extra = "", ""
	}
	return "textureSample" + name + "($0, " + c.position() + extra + c.offset() + ")"
}

func (c *textureCall) gather() string {
	call := "textureGather("
	switch i := c.options.Operand(intrinsic.WithComponent); {
	case c.image.Shadow:
		call = "textureGatherCompare("
	case c.isDepth:
	case i >= 0:
		call += operand(i) + ", "
	default:
		call += "0, "
	}
	call += "$0, " + c.position()
	offsets := c.F.OptionArg(c.id, intrinsic.WithOffsets)
	if offsets == 0 {
		return call + c.offset() + ")"
	}
	// Each of four offsets gives the texel that a gather at that offset has last.
	all, _ := c.M.Constant(c.F, offsets)
	if c.checkOffset(all); all.Lanes == nil {
		return ""
	}
	var template strings.Builder
	template.WriteString("$T(")
	for i := range 4 {
		offset := strconv.Itoa(int(all.Lanes[2*i])) + ", " + strconv.Itoa(int(all.Lanes[2*i+1]))
		template.WriteString(call + ", vec2i(" + offset + ")).w" + [...]string{", ", ", ", ", ", ")"}[i])
	}
	return template.String()
}
