package c

import (
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

func (e *emitter) isBuffer(g *ir.Global) bool {
	return e.M.Types.IsBlock(g.Type) && g.Space != ir.Input && g.Space != ir.Output && g.Space != ir.Shared
}

func (e *emitter) bufferType() string {
	return e.define("shader_buffer", "// The bytes of a block, laid out as on a GPU.\ntypedef struct { void *data; size_t size; } $;")
}

// variable returns the declaration of a global, without a value.
func (e *emitter) variable(id ir.GlobalID) string {
	g, name := &e.M.Globals[id], e.Names.Global(id)
	if e.Pos = g.Pos; !e.isBuffer(g) {
		return e.Type(g.Type) + " " + name
	}
	if e.M.Types.Elements(g.Type) == 0 {
		e.Refuse("an array of blocks without a size", "")
	}
	var dimensions strings.Builder
	for t := g.Type; t.IsArray(); t = e.M.Types.Part(t, 0) {
		dimensions.WriteString("[" + e.length(t) + "]")
	}
	return e.bufferType() + " " + name + dimensions.String()
}

// inBuffer reports whether an expression is a place that lower.ByteAddress made.
func (e *emitter) inBuffer(id ir.ExprID) bool {
	return e.F.Exprs[id].Kind == ir.Index && e.F.Type(e.F.Arg(id, 0)).IsStruct()
}

// access writes the loading of such a place, or with a value the storing. Outside
// the buffer a load gives zero and a store does nothing, as robust access has it on a GPU.
func (e *emitter) access(place, value ir.ExprID) {
	t, block, offset := e.F.Type(place), e.F.Arg(place, 0), e.F.Arg(place, 1)
	const inside = "    if ((uint64_t)offset + sizeof value <= buffer.size) "
	head, name := "$("+e.bufferType()+" buffer, uint32_t offset", e.Type(t)
	if value != 0 {
		e.Call(e.define("store_"+t.String(), "static inline void "+head+", "+name+" value) {\n"+
			inside+"memcpy((char *)buffer.data + offset, &value, sizeof value);\n}"), block, offset, value)
		return
	}
	zero := "ZERO"
	if t.Kind() == types.KindScalar {
		zero = "0"
	}
	e.Call(e.define("load_"+t.String(), "static inline "+name+" "+head+") {\n    "+name+" value = "+zero+";\n"+
		inside+"memcpy(&value, (const char *)buffer.data + offset, sizeof value);\n    return value;\n}"), block, offset)
}
