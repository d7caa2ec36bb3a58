package msl

import (
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// textureName spells a texture; access is "read", "write" or "read_write" for a storage image.
func (e *emitter) textureName(image types.Image, access string) string {
	name := "texture"
	if image.Shadow {
		name = "depth"
	}
	switch {
	case image.Dim == types.DimExternal || image.Dim == types.Dim1D && image.Shadow || image.Scalar.Bits() == 64 ||
		image.Multisampled && image.Class == types.StorageImage:
		e.Refuse("the type "+image.ID().String(), "")
	case image.Dim == types.DimBuffer:
		name += "_buffer"
	case image.Dim == types.DimRect:
		name += "2d"
	default:
		name += strings.ToLower(image.Dim.String())
	}
	if image.Multisampled {
		name += "_ms"
	}
	if image.Arrayed {
		name += "_array"
	}
	if access != "" {
		access = ", access::" + access
	}
	return name + "<" + scalarName(image.Scalar) + access + ">"
}

func onImage(f *ir.Func, id ir.ExprID) bool {
	e := &f.Exprs[id]
	return e.Kind == ir.Intrinsic && e.Args.Len > 0 && f.Type(f.Arg(id, 0)).IsImage() && !e.Type.IsImage()
}

func repeatsCoordinate(e *ir.Expr, image types.Image) bool {
	return image.Arrayed || image.Dim == types.DimCube && image.Class == types.StorageImage ||
		e.Options()&intrinsic.WithOffsets != 0 || e.Op() == intrinsic.TextureSize || e.Op() == intrinsic.TextureQueryLod
}

// A textureCall builds the template of an operation on an image.
type textureCall struct {
	*emitter
	types.Image
	id       ir.ExprID
	operands []ir.ExprID
	// texture and sampler are placeholders.
	texture, sampler string
}

// operand returns the placeholder of an expression.
func (c *textureCall) operand(id ir.ExprID) string {
	c.operands = append(c.operands, id)
	return strconv.Itoa(len(c.operands) - 1)
}

// option returns the placeholder of an optional operand between two texts, or nothing.
func (c *textureCall) option(option intrinsic.Options, before, after string) string {
	if arg := c.F.OptionArg(c.id, option); arg != 0 {
		return before + c.operand(arg) + after
	}
	return ""
}

func (e *emitter) image(id ir.ExprID) {
	x, args := &e.F.Exprs[id], e.F.Args(id)
	c := &textureCall{emitter: e, id: id}
	texture := args[0]
	for e.F.Exprs[texture].IsOp(intrinsic.NonUniform) {
		texture = e.F.Arg(texture, 0)
	}
	if e.F.Exprs[texture].IsOp(intrinsic.CombineSampler) {
		c.sampler, texture = "$"+c.operand(e.F.Arg(texture, 1)), e.F.Arg(texture, 0)
	}
	c.Image, c.texture = e.F.Type(texture).Image(), "$p"+c.operand(texture)
	if x.Options()&intrinsic.WithSparse != 0 {
		e.Refuse("sparse textures", "")
		return
	}
	var template string
	switch op := x.Op(); op {
	case intrinsic.Sample:
		template = c.sample()
	case intrinsic.Gather:
		template = c.gather()
	case intrinsic.Fetch, intrinsic.ImageLoad:
		template = c.widened(c.texture + ".read(" + c.texel() + ")")
	case intrinsic.ImageStore:
		template = c.texture + ".write($" + c.operand(args[len(args)-1]) + ", " + c.texel() + ")"
		if e.entry.access[e.F.RootGlobal(texture)] == reads|writes { // or else the invocation need not see its own write
			template += ", " + c.texture + ".fence()"
		}
	case intrinsic.TextureSize, intrinsic.ImageSize:
		template = c.size()
	case intrinsic.TextureQueryLevels:
		template = "int(" + c.texture + ".get_num_mip_levels())"
	case intrinsic.TextureSamples, intrinsic.ImageSamples:
		template = "int(" + c.texture + ".get_num_samples())"
	case intrinsic.TextureQueryLod:
		if e.need(22, "textureQueryLod"); c.Dim == types.Dim1D {
			e.RefuseOp(id)
		}
		call := "clamped_lod(" + c.sampler + ", $" + c.operand(args[1]) + ")"
		template = "float2(" + c.texture + ".calculate_" + call + ", " + c.texture + ".calculate_un" + call + ")"
	default:
		template = c.atomic(op)
	}
	e.FormatWith(template, x.Type, c.operands...)
}

// widened turns the one float that a depth texture gives into the texel that GLSL expects.
func (c *textureCall) widened(call string) string {
	if c.Shadow && c.F.Type(c.id).IsVector() {
		return "float4(" + call + ", 0.0f, 0.0f, 1.0f)"
	}
	return call
}

// position returns the sampler, the coordinate and any layer and depth reference.
func (c *textureCall) position() string {
	n, axes := c.operand(c.F.Arg(c.id, 1)), c.Dim.Axes()
	list := "$" + n
	if c.Arrayed {
		list = "$p" + n + "." + "xyz"[:axes] + ", uint(max(rint($p" + n + "." + "xyzw"[axes:axes+1] + "), 0.0f))"
	}
	if c.Dim == types.DimRect {
		list = "$p" + n + " / float2(" + c.texture + ".get_width(), " + c.texture + ".get_height())"
	}
	return c.sampler + ", " + list + c.option(intrinsic.WithCompare, ", $", "")
}

func (c *textureCall) method(name string) string {
	if c.F.OptionArg(c.id, intrinsic.WithCompare) != 0 {
		name += "_compare"
	}
	return c.texture + "." + name + "("
}

func (c *textureCall) sample() string {
	options, call := c.F.Exprs[c.id].Options(), c.method("sample")+c.position()
	if c.Dim == types.Dim1D {
		if options&intrinsic.WithOffset != 0 {
			c.Refuse("an offset into a 1D texture", "")
		}
		return call + ")" // which has one level
	}
	if lod := c.F.OptionArg(c.id, intrinsic.WithLod); options&intrinsic.WithCompare != 0 &&
		(options&(intrinsic.WithGrad|intrinsic.WithBias) != 0 || lod != 0 && !c.IsZero(lod)) {
		c.need(23, "a depth comparison at a chosen level other than 0")
	}
	call += c.option(intrinsic.WithLod, ", level($", ")") + c.option(intrinsic.WithBias, ", bias($", ")")
	if options&intrinsic.WithGrad != 0 && c.Dim != types.DimRect {
		at := options.Operand(intrinsic.WithGrad)
		call += ", gradient" + strings.ToLower(c.Dim.String()) + "($" + c.operand(c.F.Arg(c.id, at)) + ", $" + c.operand(c.F.Arg(c.id, at+1)) + ")"
	}
	if options&intrinsic.WithMinLod != 0 {
		c.need(22, "a clamp on the level of detail")
	}
	return c.widened(call + c.option(intrinsic.WithMinLod, ", min_lod_clamp($", ")") + c.option(intrinsic.WithOffset, ", $", "") + ")")
}

func (c *textureCall) gather() string {
	call, end := c.method("gather")+c.position(), ")"
	component, _ := c.M.ConstantInt(c.F, c.F.OptionArg(c.id, intrinsic.WithComponent))
	offset := c.option(intrinsic.WithOffset, ", $", "")
	if component > 0 && !c.Shadow {
		if end = ", component::" + "xyzw"[component&3:][:1] + ")"; offset == "" && c.Dim != types.DimCube {
			offset = ", int2(0)"
		}
	}
	offsets := c.option(intrinsic.WithOffsets, ", $p", ".at[")
	if offsets == "" {
		return call + offset + end
	}
	var texels [4]string
	for i := range texels {
		texels[i] = call + offsets + strconv.Itoa(i) + "]" + end + ".w"
	}
	return "$T(" + strings.Join(texels[:], ", ") + ")"
}

// texel returns the arguments that address one texel.
func (c *textureCall) texel() string {
	n, axes := c.operand(c.F.Arg(c.id, 1)), min(c.Dim.Axes(), 3)
	if c.Dim == types.DimCube {
		axes = 2
	}
	layered, coordinate := c.Arrayed || c.Dim == types.DimCube, "$"+n
	if layered {
		coordinate = "$p" + n + "." + "xyz"[:axes]
	} else if c.F.OptionArg(c.id, intrinsic.WithOffset) != 0 {
		coordinate = "$p" + n
	}
	list := c.Type(types.Vector(types.U32, axes)) + "(" + coordinate + c.option(intrinsic.WithOffset, " + $p", "") + ")"
	if layer := ", uint($p" + n + "." + "xyzw"[axes:axes+1] + ")"; c.Arrayed && c.Dim == types.DimCube {
		list += layer + " % 6" + layer + " / 6"
	} else if layered {
		list += layer
	}
	if c.Dim != types.Dim1D {
		list += c.option(intrinsic.WithLod, ", uint($", ")")
	}
	return list + c.option(intrinsic.WithSample, ", uint($", ")")
}

func (c *textureCall) size() string {
	level, count := "", c.F.Type(c.id).Rows()
	if args := c.F.Args(c.id); len(args) > 1 && c.Dim != types.Dim1D {
		level = "uint($" + c.operand(args[1]) + ")"
	}
	parts := []string{".get_width(" + level + ")", ".get_height(" + level + ")", ".get_depth(" + level + ")"}[:count]
	if c.Arrayed {
		parts[count-1] = ".get_array_size()"
	}
	return "$T(" + c.texture + strings.Join(parts, ", "+c.texture) + ")"
}

func (c *textureCall) atomic(op intrinsic.Op) string {
	if !strings.HasPrefix(op.String(), "ImageAtomic") || op == intrinsic.ImageAtomicCompSwap || !c.Scalar.IsInteger() {
		c.RefuseOp(c.id)
		return ""
	}
	c.need(31, "atomic operations on images")
	if op == intrinsic.ImageAtomicLoad {
		return c.texture + ".atomic_load(" + c.texel() + ").x"
	}
	call := c.texture + ".atomic_" + atomicName(op) + "(" + c.texel() + ", " + scalarName(c.Scalar) + "4($" + c.operand(c.F.Arg(c.id, 2)) + "))"
	if op == intrinsic.ImageAtomicStore {
		return call
	}
	return call + ".x"
}

// An access is what a shader does to a storage image.
type access uint8

const (
	reads access = 1 << iota
	writes
)

func (a access) String() string { return [...]string{"read", "read", "write", "read_write"}[a] }

func imageAccess(m *ir.Module) []access {
	all := make([]access, len(m.Globals))
	for _, f := range m.Funcs[1:] {
		f.WalkExprs(func(id ir.ExprID) {
			if !onImage(f, id) {
				return
			}
			image := f.Arg(id, 0)
			if f.Exprs[image].IsOp(intrinsic.NonUniform) {
				image = f.Arg(image, 0)
			}
			effects := f.Exprs[id].Op().Effects()
			if effects&intrinsic.ReadsMemory != 0 {
				all[f.RootGlobal(image)] |= reads
			}
			if effects&intrinsic.Writes != 0 {
				all[f.RootGlobal(image)] |= writes
			}
		})
	}
	return all
}
