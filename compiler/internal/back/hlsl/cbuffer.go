package hlsl

import (
	"slices"
	"strconv"

	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/layout"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// A constant buffer is a list of registers. Arrays, matrices and structs start one,
// and nothing else may straddle two.
const registerBytes = 16

// paddingPrefix starts the names of the members that pad a struct.
const paddingPrefix = "_pad"

// A packedMember is what a struct's declaration must say to put a member where GLSL has it.
type packedMember struct {
	padding int    // bytes before it
	order   string // the qualifier of a matrix
}

// layOutConstantBuffers keeps the members of each block whose offsets HLSL can
// reach, and reads any other block as an array of words.
func (e *emitter) layOutConstantBuffers() {
	m, layouts := e.M, layout.New(&e.M.Types)
	// Reading words constructs structs, which other blocks then cannot pad.
	for again := true; again; {
		again, e.packings, e.constructed = false, map[types.ID][]packedMember{}, nil
		lower.WordBuffers(m, func(id ir.GlobalID) bool {
			g := &m.Globals[id]
			needsWords := lower.IsUniformBlock(m, g) && !e.isPackable(g.Type, layouts.Block(g.Type))
			again = again || needsWords
			return needsWords
		}, e.Diags)
	}
}

func (e *emitter) isPackable(t types.ID, block *layout.Layout) bool {
	if t.IsArray() {
		return e.packedSize(block) >= 0
	}
	return e.hasPackOffsets(block)
}

// hasPackOffsets reports whether packoffset can place every member of a block.
func (e *emitter) hasPackOffsets(block *layout.Layout) bool {
	for i, field := range block.Fields {
		size := e.packedSize(field.Layout)
		if size < 0 || field.Offset%4 != 0 || packedOffset(field.Offset, field.Type, size) != field.Offset {
			return false
		}
		// DXC checks a packoffset as if every component took a word.
		if field.Type.IsVector() && field.Offset%registerBytes/4+field.Type.Rows() > 4 {
			return false
		}
		// Specialization would make the array overlap what follows.
		if field.Type.IsArray() && e.M.Types.Array(field.Type).Spec != 0 && i < len(block.Fields)-1 {
			return false
		}
	}
	return true
}

// packedOffset returns where HLSL puts a value when the one before it ends at end.
func packedOffset(end int, t types.ID, size int) int {
	if t.IsScalar() || t.IsVector() {
		if offset := layout.RoundUp(end, t.Bits()/8); offset%registerBytes+size <= registerBytes {
			return offset
		}
	}
	return layout.RoundUp(end, registerBytes)
}

// packedSize returns the size of a value in a constant buffer, or -1 if its parts cannot be where l has them.
func (e *emitter) packedSize(l *layout.Layout) int {
	t := l.Type
	count, last := 1, 0
	switch {
	case t.IsStruct():
		return e.packStruct(l)
	case t.IsArray():
		count, last = e.M.Types.Len(t), e.packedSize(l.Elem)
	case t.IsMatrix() && t.Bits() == 64 && !e.isLegacy():
		return -1 // DXC takes reads of such a matrix to be out of bounds
	case t.IsMatrix() && l.Rules.RowMajor:
		count, last = t.Rows(), t.Columns()*t.Bits()/8
	case t.IsMatrix():
		count, last = t.Columns(), t.Rows()*t.Bits()/8
	default:
		return t.Rows() * t.Bits() / 8
	}
	if last < 0 || l.Stride != layout.RoundUp(last, registerBytes) {
		return -1
	}
	return (count-1)*l.Stride + last
}

// packStruct is packedSize for a struct, whose padding it records.
func (e *emitter) packStruct(l *layout.Layout) int {
	const mostPadding = 4 * registerBytes
	members, end, isPadded := make([]packedMember, len(l.Fields)), 0, false
	for i, field := range l.Fields {
		size := e.packedSize(field.Layout)
		if size < 0 || packedOffset(field.Offset, field.Type, size) != field.Offset {
			return -1
		}
		if packedOffset(end, field.Type, size) != field.Offset {
			members[i].padding, isPadded = field.Offset-end, true
			if end%4 != 0 || field.Offset%4 != 0 || field.Offset < end || field.Offset-end > mostPadding {
				return -1
			}
		}
		members[i].order, end = matrixOrder(field.Layout), field.Offset+size
	}
	if earlier := e.packings[l.Type]; earlier != nil && !slices.Equal(earlier, members) || isPadded && e.isConstructed(l.Type) {
		return -1
	}
	e.packings[l.Type] = members
	return end
}

// matrixOrder returns the qualifier that lays out a matrix, or an array of them. It
// is the opposite of GLSL's word, since rows and columns trade names.
func matrixOrder(l *layout.Layout) string {
	switch l = l.Innermost(); {
	case !l.Type.IsMatrix():
		return ""
	case l.Rules.RowMajor:
		return "column_major "
	}
	return "row_major "
}

// isConstructed reports whether the module lists the members of a struct anywhere, where padding would be in the way.
func (e *emitter) isConstructed(t types.ID) bool {
	if e.constructed == nil {
		e.constructed = map[types.ID]bool{}
		note := func(t types.ID) bool {
			e.constructed[t] = true
			return false
		}
		for _, f := range append(slices.Clone(e.M.Funcs[1:]), e.M.Init) {
			for i := range f.Exprs {
				if x := &f.Exprs[i]; (x.Kind == ir.Const || x.Kind == ir.Construct) && x.Type.InTable() {
					e.M.Types.Contains(x.Type, note)
				}
			}
		}
	}
	return e.constructed[t]
}

// constantBuffer declares a block that is not in an array.
func (e *emitter) constantBuffer(id ir.GlobalID, register string, block *layout.Layout) {
	e.Gap()
	e.Write("cbuffer ", e.Names.Struct(block.Type), register)
	e.OpenBrace()
	for i, field := range block.Fields {
		e.Write(matrixOrder(field.Layout))
		e.Declarator(field.Type, e.memberNames[id][i])
		e.Write(" : packoffset(c", strconv.Itoa(field.Offset/registerBytes))
		e.Line([...]string{"", ".y", ".z", ".w"}[field.Offset%registerBytes/4], ");")
	}
	e.CloseBrace()
	e.Line(";")
	e.Gap()
}
