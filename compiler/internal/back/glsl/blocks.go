package glsl

import (
	"slices"
	"strconv"

	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/layout"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

func (e *emitter) block(id ir.GlobalID) {
	g := &e.M.Globals[id]
	t := e.M.Types.Innermost(g.Type)
	switch {
	case g.Space == ir.Input || g.Space == ir.Output:
		e.varyingBlock(id, t)
	case lower.IsUniformBlock(e.M, g) && !e.hasUniformBlocks():
		e.looseMembers(t)
		return
	default:
		packing := e.packingOf(g)
		if packing == types.Std430 && g.Space == ir.Uniform {
			e.requireExtension("std430 uniform blocks", intrinsic.EXT_scalar_block_layout)
		}
		if g.Space == ir.Shared {
			e.requireExtension("shared blocks", intrinsic.EXT_shared_memory_block)
		}
		e.layout(e.slotLayout(id, e.packingLayout(packing)))
		flags := g.Flags | e.commonFlags(t)
		e.memory(flags)
		e.storage(g)
		e.memoryBlock(t, packing, flags)
	}
	e.instance(id)
	e.Line(";")
}

func (e *emitter) varyingBlock(id ir.GlobalID, t types.ID) {
	g := &e.M.Globals[id]
	e.require("input and output blocks", 150, 320, intrinsic.EXT_shader_io_blocks)
	e.layout(e.slotLayout(id, nil))
	const ofBlock = types.Patch | types.PerPrimitive | types.PerVertex
	e.auxiliary(g.Flags & ofBlock)
	e.storage(g)
	e.Write(e.Type(t))
	e.members(t, func(member *types.Member, _ int) {
		var l layoutList
		if e.printsLocation(g) {
			l = e.location(l, &member.Qualifiers)
		}
		e.layout(e.capture(l, &member.Qualifiers))
		e.auxiliary(e.varyingFlags(g, member.Flags|g.Flags, member.Type) &^ (g.Flags & ofBlock))
	})
}

// looseMembers writes a uniform block without an instance name for a version that has no blocks.
func (e *emitter) looseMembers(t types.ID) {
	for i, member := range e.M.Types.Struct(t).Members {
		e.Locate(member.Pos)
		e.Write("uniform ")
		e.declarator(member.Precision, member.Type, e.Names.Member(t, i))
		e.Line(";")
		e.slots = append(e.slots, target.Slot{Name: member.Name, Spelling: e.Names.Member(t, i), Kind: "location", Index: -1})
	}
}

func (e *emitter) packingLayout(packing types.Packing) layoutList {
	if packing == types.ScalarPacking {
		e.requireExtension("the scalar layout", intrinsic.EXT_scalar_block_layout)
	}
	return make(layoutList, 0, 64).wordIf(packing != types.NoPacking, packing.String())
}

// commonFlags returns the memory qualifiers that every member of a block has.
func (e *emitter) commonFlags(t types.ID) types.Flags {
	common := types.MemoryFlags
	for _, member := range e.M.Types.Struct(t).Members {
		common &= member.Flags
	}
	return common
}

// memoryBlock writes the name and members of a block, each at its own offset under the given packing.
func (e *emitter) memoryBlock(t types.ID, packing types.Packing, blockFlags types.Flags) {
	e.Write(e.Names.Struct(t))
	fields, end := e.layouts.Block(t).Fields, 0
	e.members(t, func(member *types.Member, i int) {
		spelled := e.layouts.Of(member.Type, layout.Rules{Packing: packing, RowMajor: member.Flags.Has(types.RowMajor)})
		l := layoutList{}.wordIf(spelled.Rules.RowMajor, "row_major")
		switch offset := fields[i].Offset; {
		case offset == layout.RoundUp(end, spelled.Align):
		case e.env.Vulkan || e.since(440, 0):
			l = l.number("offset", types.Num(offset))
		default:
			e.pad(t, end, offset)
		}
		end = fields[i].Offset + spelled.Size
		e.layout(l)
		e.auxiliary(member.Flags & types.Precise)
		e.memory(member.Flags &^ blockFlags)
	})
}

// pad writes members that fill the bytes from one offset to another.
func (e *emitter) pad(t types.ID, from, to int) {
	for from = layout.RoundUp(from, 4); from < to; {
		name := e.Names.Unique(e.Names.Struct(t) + "_pad" + strconv.Itoa(from))
		if vectors := (to - from) / 16; from%16 == 0 && vectors > 0 {
			e.Line("vec4 ", name, "[", strconv.Itoa(vectors), "];")
			from += 16 * vectors
		} else {
			e.Line("float ", name, ";")
			from += 4
		}
	}
}

// packingOf returns a packing that the target allows for a block and that leaves every byte where it is, or none.
func (e *emitter) packingOf(g *ir.Global) types.Packing {
	l := e.layouts.Block(g.Type)
	switch {
	case e.env.Vulkan || g.Space == ir.Shared:
		return l.Rules.Packing
	case g.Space == ir.Storage && l.Rules.Packing != types.Std140 && e.canSpell(l, types.Std430):
		return types.Std430
	case e.canSpell(l, types.Std140):
		return types.Std140
	}
	return types.NoPacking
}

func (e *emitter) canSpell(block *layout.Layout, packing types.Packing) bool {
	end := 0
	for _, field := range block.Fields {
		spelled := e.layouts.Of(field.Type, layout.Rules{Packing: packing, RowMajor: field.Rules.RowMajor})
		padded := field.Offset != layout.RoundUp(end, spelled.Align)
		if field.Offset < end || field.Offset%spelled.Align != 0 || padded && field.Offset%4 != 0 || !sameBytes(field.Layout, spelled) {
			return false
		}
		end = field.Offset + spelled.Size
	}
	return true
}

// sameBytes reports whether two layouts of one type put every scalar in the same place.
func sameBytes(a, b *layout.Layout) bool {
	return a == b || a.Stride == b.Stride && (a.Elem == nil || sameBytes(a.Elem, b.Elem)) &&
		slices.EqualFunc(a.Fields, b.Fields, func(x, y layout.Field) bool { return x.Offset == y.Offset && sameBytes(x.Layout, y.Layout) })
}

// referencedBlocks returns the blocks that pointers point at.
func (e *emitter) referencedBlocks() (blocks []types.ID) {
	m := e.M
	if len(m.Types.Structs) == 0 {
		return nil
	}
	seen := make([]bool, len(m.Types.Structs))
	note := func(t types.ID) {
		if t = m.Types.Innermost(t); t.IsPointer() && !seen[t.TableIndex()] {
			seen[t.TableIndex()], blocks = true, append(blocks, t.Pointee())
		}
	}
	for i := range m.Types.Structs {
		for k := range m.Types.Structs[i].Members {
			note(m.Types.Structs[i].Members[k].Type)
		}
	}
	for i := range m.Globals {
		note(m.Globals[i].Type)
	}
	for _, f := range m.Funcs[1:] {
		for i := range f.Locals {
			note(f.Locals[i].Type)
		}
		for i := range f.Exprs {
			note(f.Exprs[i].Type)
		}
	}
	return blocks
}

func (e *emitter) referencedBlock(t types.ID) {
	block := e.M.Types.Struct(t)
	l := e.packingLayout(block.Packing).word("buffer_reference")
	if block.PointerAlign != 0 {
		l = l.number("buffer_reference_align", types.Num(int(block.PointerAlign)))
	}
	e.Gap()
	e.Locate(block.Pos)
	e.layout(l)
	e.memory(e.commonFlags(t))
	e.Write("buffer ")
	e.memoryBlock(t, block.Packing, e.commonFlags(t))
	e.Line(";")
	e.Gap()
}
