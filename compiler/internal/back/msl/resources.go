package msl

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/layout"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A slot is where a resource is in one of Metal's three argument tables.
type slot struct {
	table argumentTable
	index int // -1 if the table has no room
	role  string
	owner ir.GlobalID // whose name the host knows it by; zero for an addition
}

type argumentTable uint8

const (
	noTable argumentTable = iota
	buffers
	textures
	samplers
)

func (t argumentTable) String() string { return [...]string{"", "buffer", "texture", "sampler"}[t] }
func (t argumentTable) size() int      { return [...]int{0, 31, 128, 16}[t] }

// The buffers that have no binding take fixed slots, so that stages agree on them.
const pushSlot, sizesSlot = 29, 30

// assignSlots gives each resource its flat binding where that is free, and otherwise the lowest
// slot that is. Only declarations decide, not use. samplerOf is the result of lower.SplitSamplers.
func assignSlots(m *ir.Module, samplerOf []ir.GlobalID) []slot {
	slots := make([]slot, len(m.Globals), len(m.Globals)+1)
	var taken [samplers + 1][128]bool
	taken[buffers][sizesSlot] = true
	claim := func(id, index int) bool {
		s, count := &slots[id], max(m.Types.Elements(m.Globals[id].Type), 1)
		if index+count > s.table.size() || slices.Contains(taken[s.table][index:index+count], true) {
			return false
		}
		s.index = index
		for i := range count {
			taken[s.table][index+i] = true
		}
		return true
	}
	for id := range slots {
		g := &m.Globals[id]
		slots[id] = slot{table: tableOf(m, g), index: -1, owner: ir.GlobalID(id)}
		if g.Space == ir.PushConstant {
			slots[id].role = "pushConstants"
			claim(id, pushSlot)
		}
	}
	for texture, sampler := range samplerOf {
		if sampler != 0 {
			slots[sampler].role, slots[sampler].owner = "sampler", ir.GlobalID(texture)
		}
	}
	for id, s := range slots {
		if s.table != noTable && s.index < 0 {
			claim(id, m.Globals[id].FlatBinding.Int())
		}
	}
	for id := range slots {
		for index := 0; slots[id].index < 0 && index < slots[id].table.size(); index++ {
			claim(id, index)
		}
	}
	if readLengthsFromBuffer(m, slots) {
		slots = append(slots, slot{table: buffers, index: sizesSlot, role: "bufferSizes"})
	}
	return slots
}

func tableOf(m *ir.Module, g *ir.Global) argumentTable {
	switch inner := m.Types.Innermost(g.Type); {
	case isBuffer(m, g):
		return buffers
	case inner.IsImage():
		return textures
	case inner.Kind() == types.KindSampler:
		return samplers
	}
	return noTable
}

// readLengthsFromBuffer computes the lengths of arrays from an added buffer, which holds the
// size in bytes of the buffer in each slot. It reports whether it added that.
func readLengthsFromBuffer(m *ir.Module, slots []slot) bool {
	var sizes ir.GlobalID
	layouts := layout.New(&m.Types)
	lower.Rewrite(m, func(f *ir.Func, id ir.ExprID) bool {
		return f.Exprs[id].IsOp(intrinsic.ArrayLength) && f.RootGlobal(f.Arg(id, 0)) != 0
	}, func(b *ir.Builder, id ir.ExprID) ir.ExprID {
		if sizes == 0 {
			members := []types.Member{{Name: "bytes", Type: m.Types.ArrayOf(types.U32, types.Unsized)}}
			block := m.Types.NewStruct(types.Struct{Name: "BufferSizes", Block: true, Packing: types.Std430, Members: members})
			sizes = m.AddGlobal(ir.Global{Name: "bufferSizes", Type: block, Space: ir.Uniform, Read: true})
		}
		f, array := b.F, b.F.Arg(id, 0)
		block := f.Arg(array, 0)
		field, index := layouts.Block(f.Type(block)).Fields[f.Exprs[array].Imm], b.Uint(max(slots[f.RootGlobal(array)].index, 0))
		if f.Exprs[block].Kind == ir.Index {
			index = b.Op(intrinsic.Add, types.U32, index, b.Convert(types.U32, f.Arg(block, 1)))
		}
		bytes := b.Index(b.Member(b.Global(sizes), 0), index)
		if field.Offset > 0 {
			bytes = b.Op(intrinsic.Sub, types.U32, bytes, b.Uint(field.Offset))
		}
		return b.Convert(f.Type(id), b.Op(intrinsic.Div, types.U32, bytes, b.Uint(field.Stride)))
	})
	return sizes != 0
}

// resource reports a slot and, if code uses the resource, makes it an argument of the entry point.
func (e *emitter) resource(id ir.GlobalID, used bool) {
	g, s, name := &e.M.Globals[id], e.slots[id], e.Names.Global(id)
	switch {
	case s.index >= 0:
		e.report(s.owner, s.role, name, s.table.String(), s.index)
	case used:
		e.Refuse("more than "+strconv.Itoa(s.table.size())+" "+s.table.String()+" slots", "")
	}
	if !used {
		return
	}
	inner, slot := e.M.Types.Innermost(g.Type), " "+attribute(s.table.String(), s.index)
	if g.Type.IsArray() && (e.M.Types.Part(g.Type, 0) != inner || e.M.Types.Array(g.Type).Spec != 0 && s.table == buffers) {
		e.Refuse("an array of resources with several dimensions or a specialized length", "")
	}
	if s.table != buffers {
		spelled := e.Type(inner)
		if inner.IsImage() && inner.Image().Class == types.StorageImage {
			spelled = e.textureName(inner.Image(), e.entry.access[id].String())
		}
		if g.Type.IsArray() {
			spelled = e.handleArray(g.Type, spelled)
		}
		e.take(id, spelled+" "+name, slot)
		return
	}
	block := "constant " + e.Type(inner)
	if g.Space == ir.Storage && g.Written {
		block = "device " + e.Type(inner)
	} else if g.Space == ir.Storage {
		block = "const device " + e.Type(inner)
	}
	if e.M.MemoryFlags(g).Has(types.Coherent|types.DeviceCoherent|types.Volatile) && g.Written {
		block = e.coherence(block)
	}
	if !g.Type.IsArray() {
		e.take(id, block+" &"+name, slot)
		return
	}
	// An argument cannot be an array of buffers, so each is one, and the entry point lists them.
	e.handleArray(g.Type, "")
	elements := make([]string, e.M.Types.Len(g.Type))
	for i := range elements {
		elements[i] = e.Names.Unique(name + "_" + strconv.Itoa(i))
		e.entry.parameters = append(e.entry.parameters, block+" *"+elements[i]+" "+attribute("buffer", s.index+i))
	}
	e.entry.prologue = append(e.entry.prologue, block+" *"+name+"[] = {"+strings.Join(elements, ", ")+"};")
	e.passed[id] = passing{block + " *thread *" + name, name}
}

// coherence makes a buffer's writes visible to other workgroups, where Metal has a word for that.
func (e *emitter) coherence(block string) string {
	if e.Options.Version < 32 {
		return block
	}
	return "coherent(device) " + block
}

// take makes a global an argument of the entry point, and a parameter of the same form elsewhere.
func (e *emitter) take(id ir.GlobalID, parameter, attributes string) {
	e.passed[id] = passing{parameter, e.Names.Global(id)}
	e.entry.parameters = append(e.entry.parameters, parameter+attributes)
}
