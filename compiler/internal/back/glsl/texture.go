package glsl

import (
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// resolvedCall writes an operation on an image, or an atomic one. Its name and what it needs
// depend on all its operands, so the call is resolved as the target's compiler will resolve it.
func (e *emitter) resolvedCall(id ir.ExprID) {
	x, args := &e.F.Exprs[id], e.F.Args(id)
	resolve := func(env *intrinsic.Env) (string, intrinsic.Overload) {
		switch {
		case x.Op() == intrinsic.Sample && env.Version < 130:
			name := legacyName(e.F.Type(args[0]).Image(), x.Options())
			return e.resolve(env, id, name, name+"EXT", name+"ARB")
		case x.Op() == intrinsic.TextureQueryLod && env.Version < 400:
			return e.resolve(env, id, "textureQueryLOD")
		}
		return e.resolve(env, id, callName(x))
	}
	name, overload := resolve(&e.env)
	if name == "" {
		if name, overload = resolve(withExtensions(e.env)); name == "" {
			e.refuse(callName(x)+"() on "+e.F.Type(args[0]).String(), func(env *intrinsic.Env) bool {
				name, _ := resolve(env)
				return name != ""
			})
			return
		}
		e.open(overload.Gate)
	}
	if x.Op() == intrinsic.TextureQueryLevels || x.Op() == intrinsic.TextureSamples {
		e.require(name+"()", 430, 0)
	}
	if x.Options()&intrinsic.WithLod != 0 && !e.since(130, 100) { // glslang asks for it in vertex shaders too
		e.requireExtension(name+"()", intrinsic.ARB_shader_texture_lod)
	}
	if offset := e.F.OptionArg(id, intrinsic.WithOffset); offset != 0 && !e.isConstant(e.F, offset) {
		if x.Op() == intrinsic.Gather {
			e.require("a gather offset that varies", 400, 320, intrinsic.ARB_gpu_shader5, intrinsic.EXT_gpu_shader5)
		} else if e.F.Exprs[offset].Kind != ir.Construct {
			e.requireExtension("a texel offset that varies", intrinsic.EXT_texture_offset_non_const)
		}
	}
	if e.Call(name, args...); overload.Flags&intrinsic.SplatResult != 0 {
		e.Write(".x")
	}
}

// resolve returns the first of some functions that takes the operands of an Intrinsic in a dialect, or no name.
func (e *emitter) resolve(env *intrinsic.Env, id ir.ExprID, names ...string) (string, intrinsic.Overload) {
	var room [12]types.ID
	x, operands := &e.F.Exprs[id], room[:0]
	for _, arg := range e.F.Args(id) {
		operands = append(operands, e.F.Type(arg))
	}
	for _, name := range names {
		if f := intrinsic.FunctionNamed(name); f != nil {
			if overload, match := env.Resolve(f, &e.M.Types, operands); match == intrinsic.Exact && overload.Options == x.Options() {
				return name, overload
			}
		}
	}
	return "", intrinsic.Overload{}
}

// callName returns the name that GLSL 1.30 and later give an operation with its options.
func callName(x *ir.Expr) string {
	options := x.Options()
	var name string
	switch x.Op() {
	case intrinsic.Sample:
		name = "texture" + levelSuffix(options)
	case intrinsic.Fetch:
		name = "texelFetch"
	case intrinsic.Gather:
		name = "textureGather"
	default:
		name = x.Op().String()
		name = strings.ToLower(name[:1]) + name[1:]
	}
	name += suffix(options, intrinsic.WithOffset, "Offset") + suffix(options, intrinsic.WithOffsets, "Offsets") + suffix(options, intrinsic.WithMinLod, "Clamp")
	if options&intrinsic.WithSparse != 0 {
		name = "sparse" + strings.ToUpper(name[:1]) + name[1:]
	}
	return name + suffix(options, intrinsic.WithSparse|intrinsic.WithMinLod, "ARB")
}

// legacyName returns the older name of a Sample, which spells out the sampler's type.
func legacyName(image types.Image, options intrinsic.Options) string {
	verb, dim := "texture", image.Dim
	if image.Shadow {
		verb = "shadow"
	}
	if dim == types.DimExternal {
		dim = types.Dim2D
	}
	return verb + dim.String() + levelSuffix(options)
}

func levelSuffix(options intrinsic.Options) string {
	return suffix(options, intrinsic.Projective, "Proj") + suffix(options, intrinsic.WithLod, "Lod") + suffix(options, intrinsic.WithGrad, "Grad")
}

func suffix(options, any intrinsic.Options, word string) string {
	if options&any == 0 {
		return ""
	}
	return word
}
