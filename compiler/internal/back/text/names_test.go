package text

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

func TestNames(t *testing.T) {
	m := ir.NewModule()
	for _, name := range []string{"color", "half", "half_", "gl_thing", "a__b", "größe", "9 lives", "__", strings.Repeat("n", 2000)} {
		m.AddGlobal(ir.Global{Name: name, Type: types.F32})
	}
	m.AddGlobal(ir.Global{Name: "color", Type: types.F32, Space: ir.Uniform})
	for _, parameter := range []types.ID{types.F32, types.I32, types.F32, types.F32, types.F32} {
		f := ir.NewFunc("blend", types.Void)
		f.AddLocal(ir.Local{Type: parameter, Mode: ir.In})
		m.AddFunc(f)
	}
	var n Namer
	n.init(m, &Syntax{Overloads: true, Shadowing: true, Reserved: func(name string, _ Role) bool {
		return name == "half" || strings.HasPrefix(name, "gl_") || strings.Contains(name, "__")
	}})

	// The interface chooses first, then those whose names are free.
	want := []string{"", "color_1", "half_1", "half_", "v_gl_thing", "a_b", "gr_e", "v_9_lives", "v", strings.Repeat("n", maxName/2), "color"}
	if diff := cmp.Diff(want, n.globals); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff([]string{"", "blend", "blend", "blend_1", "blend_2", "blend_3"}, n.funcs); diff != "" {
		t.Error(diff)
	}

	f := ir.NewFunc("f", types.Void)
	ir.NewBuilder(m, f).Global(3)
	n.enter(f)
	got := []string{n.Local("i"), n.Local("color"), n.Local("half_"), n.Local("")}
	for range 2 {
		mark := len(n.scope)
		got = append(got, n.Local("i"), n.Local("j"))
		n.leave(mark)
	}
	if diff := cmp.Diff([]string{"i", "color", "half_2", "_t1", "i_1", "j", "i_1", "j"}, got); diff != "" {
		t.Error(diff)
	}
}
