package glsl

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// layoutList is the text inside layout( ).
type layoutList []byte

func (l layoutList) word(word string) layoutList {
	if len(l) > 0 {
		l = append(l, ", "...)
	}
	return append(l, word...)
}

func (l layoutList) wordIf(condition bool, word string) layoutList {
	if condition {
		return l.word(word)
	}
	return l
}

// number adds name = n, if n is present.
func (l layoutList) number(name string, n types.Number) layoutList {
	if !n.IsSet() {
		return l
	}
	return strconv.AppendInt(append(l.word(name), " = "...), int64(n.Int()), 10)
}

func (e *emitter) layout(l layoutList) {
	if len(l) > 0 {
		e.Write("layout(", string(l), ") ")
	}
}

// capture adds the layouts of transform feedback and of geometry streams.
func (e *emitter) capture(l layoutList, q *types.Qualifiers) layoutList {
	if q.Stream.Int() > 0 {
		e.require("geometry streams", 400, 0, intrinsic.ARB_gpu_shader5)
		l = l.number("stream", q.Stream)
	}
	if q.XfbOffset.IsSet() || q.XfbBuffer.Int() > 0 {
		e.require("transform feedback layouts", 440, 0, intrinsic.ARB_enhanced_layouts)
		l = l.number("xfb_buffer", q.XfbBuffer).number("xfb_offset", q.XfbOffset)
	}
	return l
}

// auxiliary writes the qualifiers that come before storage, in the order that old versions insist on.
func (e *emitter) auxiliary(flags types.Flags) {
	if flags&^(types.MemoryFlags|types.AssignedBinding|types.AssignedLocation) == 0 {
		return
	}
	write := func(flag types.Flags, word string, desktop, es uint16, extensions ...intrinsic.Extension) {
		if flags.Has(flag) {
			e.require(word, desktop, es, extensions...)
			e.Write(word, " ")
		}
	}
	write(types.Precise, "precise", 400, 320, intrinsic.ARB_gpu_shader5, intrinsic.EXT_gpu_shader5)
	write(types.Invariant, "invariant", 120, 100)
	write(types.NonUniform, "nonuniformEXT", 0, 0, intrinsic.EXT_nonuniform_qualifier)
	write(types.Flat, "flat", 130, 300)
	write(types.NoPerspective, "noperspective", 130, 0, intrinsic.NV_shader_noperspective_interpolation)
	write(types.PerVertex, "pervertexEXT", 0, 0, intrinsic.EXT_fragment_shader_barycentric)
	write(types.PerPrimitive, "perprimitiveEXT", 0, 0, intrinsic.EXT_mesh_shader)
	write(types.Centroid, "centroid", 120, 300)
	write(types.PerSample, "sample", 400, 320, intrinsic.ARB_gpu_shader5, intrinsic.OES_shader_multisample_interpolation)
	write(types.Patch, "patch", 110, 100)
}

var memoryWords = [...]string{"readonly", "writeonly", "restrict", "volatile", "coherent",
	"devicecoherent", "queuefamilycoherent", "workgroupcoherent", "subgroupcoherent", "shadercallcoherent", "nonprivate"}

func (e *emitter) memory(flags types.Flags) {
	for i := 0; flags&types.MemoryFlags >= types.ReadOnly<<i; i++ {
		if flag := types.ReadOnly << i; flags.Has(flag) {
			if flag > types.Coherent {
				e.requireExtension(memoryWords[i], intrinsic.KHR_memory_scope_semantics)
			}
			e.Write(memoryWords[i], " ")
		}
	}
}

// varyingFlags returns the qualifiers to write on an input or output, or on a member of one, of type t.
func (e *emitter) varyingFlags(g *ir.Global, flags types.Flags, t types.ID) types.Flags {
	const interpolation = types.Flat | types.NoPerspective | types.Centroid | types.PerSample
	if !e.isVarying(g) {
		return flags &^ interpolation
	}
	if g.Space == ir.Input && e.since(420, 300) {
		flags &^= types.Invariant
	}
	if !e.since(150, 0) && !e.M.Types.IsBlock(t) && !flags.Has(types.Patch) && e.M.Types.Contains(t, types.ID.IsInteger) {
		flags |= types.Flat
	}
	return flags
}

// hasPrecisions reports whether the module's precision qualifiers mean something, to it and to the target.
func (e *emitter) hasPrecisions() bool {
	return (e.env.ES || e.env.Vulkan) && (e.M.Entry.ES || !e.M.Entry.OpenGL)
}

// precision writes a precision qualifier, unless it is the default.
func (e *emitter) precision(p types.Precision, t types.ID) {
	if !e.env.ES && !e.env.Vulkan {
		return
	}
	if !e.hasPrecisions() {
		p = types.NoPrecision
	}
	t = e.M.Types.Innermost(t)
	switch isHandle := t.IsImage() || t.Kind() == types.KindSampler; {
	case isHandle && e.env.ES: // most have no default
		p = cmp.Or(p, e.floats)
	case p == types.NoPrecision || p == e.floats || !isHandle && (!t.IsNumeric() || t.IsBool() || t.Bits() != 32):
		return
	}
	e.Write(p.String(), " ")
}

// defaultPrecision is highp, but for a fragment shader in ESSL 1.00 that can do without: hardware may lack it.
func (e *emitter) defaultPrecision() types.Precision {
	m := e.M
	if !e.env.ES || !e.isLegacy() || e.env.Stage != stage.Fragment || !m.Entry.ES {
		return types.Highp
	}
	high := slices.ContainsFunc(m.Globals, func(g ir.Global) bool { return g.Precision == types.Highp && g.Builtin == 0 })
	for _, f := range m.Funcs[1:] {
		high = high || f.Precision == types.Highp || slices.ContainsFunc(f.Locals, func(l ir.Local) bool { return l.Precision == types.Highp })
	}
	for _, s := range m.Types.Structs {
		high = high || slices.ContainsFunc(s.Members, func(m types.Member) bool { return m.Precision == types.Highp })
	}
	if high {
		return types.Highp
	}
	return types.Mediump
}
