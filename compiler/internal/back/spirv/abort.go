package spirv

import (
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/layout"
	"github.com/rules-shader/rules_shader/compiler/internal/spv"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// abort ends the block with a message: a struct of the format's bytes and then the values, in scalar layout.
func (e *emitter) abort(args []ir.ExprID) id {
	e.require(spv.CapabilityAbortKHR)
	e.require(spv.CapabilityConstantDataKHR)
	e.require(spv.CapabilityInt8)
	e.scalarLayout = true
	text := ""
	if len(args) > 0 {
		text, args = e.m.Strings[e.f.Exprs[args[0]].Imm], args[1:]
	}
	data := appendText(nil, text)
	if e.limit(len(text), maxText, "bytes in a string") || e.limit(len(args), spv.MaxMembers-1, "values in a message") {
		return 0
	}
	bytes := e.define(spv.OpTypeArray, 0, isAggregate, e.typeID(types.I8), e.uint(uint32(4*len(data))))
	e.decorate(bytes, spv.DecorationArrayStride, 1)
	e.decorate(bytes, spv.DecorationUTFEncodedKHR)

	packed := form{Rules: layout.Rules{Packing: types.ScalarPacking}}
	members, values := []id{bytes}, []id{e.define(spv.OpConstantDataKHR, bytes, 0, data...)}
	for _, arg := range args {
		t := e.f.Type(arg)
		members, values = append(members, e.storedType(t, packed)), append(values, e.reform(e.value(arg), t, form{}, packed))
	}
	message := e.define(spv.OpTypeStruct, 0, isAggregate, members...)
	e.annotate(site{message, 0}, spv.DecorationOffset, 0)
	end := 4 * len(data)
	for i, arg := range args {
		l := e.layouts.Of(e.f.Type(arg), packed.Rules)
		field := layout.Field{Offset: layout.RoundUp(end, l.Align), Layout: l}
		e.place(site{message, i + 1}, field)
		end = field.Offset + l.Size
	}
	e.jump(spv.OpAbortKHR, message, e.op(spv.OpCompositeConstruct, message, values...))
	return 0
}
