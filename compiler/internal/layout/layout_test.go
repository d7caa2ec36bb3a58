package layout

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// The expected numbers are worked out from section 7.6.2.2 of the OpenGL 4.6
// specification and from GL_EXT_scalar_block_layout.
func TestOffsets(t *testing.T) {
	var table types.Table
	vec := func(n int) types.ID { return types.Vector(types.F32, n) }
	inner := table.NewStruct(types.Struct{Members: []types.Member{{Type: vec(2)}, {Type: types.Bool}}})
	members := []types.Member{
		{Type: types.F32},
		{Type: vec(3)},
		{Type: types.F32},
		{Type: table.ArrayOf(types.F32, 2)},
		{Type: types.Matrix(types.F32, 2, 3)},
		{Type: types.Matrix(types.F32, 2, 3), Qualifiers: types.Qualifiers{Flags: types.RowMajor}},
		{Type: inner},
		{Type: types.F16},
		{Type: types.Vector(types.F64, 3)},
		{Type: types.I32, Qualifiers: types.Qualifiers{Align: types.Num(64)}},
		{Type: types.I32, Qualifiers: types.Qualifiers{Offset: types.Num(400)}},
		{Type: table.ArrayOf(vec(3), types.Unsized)},
	}
	for packing, want := range map[types.Packing][]int{
		types.Std140:        {0, 16, 28, 32, 64, 96, 144, 160, 192, 256, 400, 416},
		types.Std430:        {0, 16, 28, 32, 48, 80, 104, 120, 128, 192, 400, 416},
		types.ScalarPacking: {0, 4, 16, 20, 28, 52, 76, 88, 96, 128, 400, 404},
	} {
		block := New(&table).Block(table.NewStruct(types.Struct{Members: members, Block: true, Packing: packing}))
		var got []int
		for _, field := range block.Fields {
			got = append(got, field.Offset)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s offsets (-want +got):\n%s", packing, diff)
		}
		if block.Size != want[len(want)-1] {
			t.Errorf("%s: size %d counts elements of the unsized array", packing, block.Size)
		}
	}
}

func TestComponentOffset(t *testing.T) {
	engine, mat2x3 := New(new(types.Table)), types.Matrix(types.F32, 2, 3)
	for rules, want := range map[Rules]int{{types.Std430, false}: 24, {types.Std430, true}: 20, {types.Std140, true}: 36} {
		if got := engine.Of(mat2x3, rules).ComponentOffset(1, 2); got != want {
			t.Errorf("%+v: column 1, row 2 is at %d, want %d", rules, got, want)
		}
	}
}

func TestLocations(t *testing.T) {
	var table types.Table
	mixed := table.NewStruct(types.Struct{Members: []types.Member{{Type: types.Matrix(types.F64, 2, 3)}, {Type: types.Vector(types.F64, 2)}}})
	array := table.ArrayOf(mixed, 3)
	if varying, uniform := Locations(&table, array), UniformLocations(&table, array); varying != 15 || uniform != 6 {
		t.Errorf("got %d locations as a varying and %d as a uniform, want 15 and 6", varying, uniform)
	}
}
