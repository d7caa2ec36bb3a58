package lower_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/lower"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// run runs an entry point with the given int inputs, and returns a function that formats its outputs.
func run(t *testing.T, m *ir.Module, inputs map[string]uint64) func(ir.GlobalID) string {
	t.Helper()
	machine := machine(t, m)
	for name, lane := range inputs {
		machine.Set(globalNamed(t, m, name), []uint64{lane})
	}
	if _, err := machine.Call(t.Context(), m.Entry.Func); err != nil {
		t.Fatal(err)
	}
	return func(id ir.GlobalID) string { return constant.Format(&m.Types, machine.Get(id)) }
}

func TestFlattenInterface(t *testing.T) {
	m := check(t, "a.vert", `#version 450
		layout(location = 0) in int pick[2];
		struct Pair { int a; vec2 b; };
		layout(location = 1) out Direct { flat Pair pair; layout(location = 7) mat2 turn; } direct;
		layout(location = 4) out int chosen[2];
		void main() {
			direct.pair.a = pick[1];
			direct.pair.b = vec2(3, 4);
			direct.turn = mat2(5);
			chosen = int[](8, 8);
			if (pick[pick[0]] == 6) { chosen[pick[0]] = 9; return; }
			chosen[0] = -1;
		}`)
	leaves := lower.FlattenInterface(m, func(*ir.Global, types.ID) bool { return true })
	value := run(t, m, map[string]uint64{"pick_0": 1, "pick_1": 6})
	var got []string
	for _, leaf := range leaves {
		g := &m.Globals[leaf.Global]
		got = append(got, fmt.Sprint(leaf.Path, " ", g.Name, " ", g.Location.Int(), " ", g.Flags.Has(types.Flat), " ", value(leaf.Global)))
	}
	want := []string{
		"pick[0] pick_0 0 false 1", "pick[1] pick_1 1 false 6",
		"Direct.pair.a Direct_pair_a 1 true 6", "Direct.pair.b Direct_pair_b 2 true vec2(3.0, 4.0)",
		"Direct.turn[0] Direct_turn_0 7 false vec2(5.0, 0.0)", "Direct.turn[1] Direct_turn_1 8 false vec2(0.0, 5.0)",
		"chosen[0] chosen_0 4 false 8", "chosen[1] chosen_1 5 false 9",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestClipSpace(t *testing.T) {
	for _, c := range []struct {
		options target.Options
		want    string
	}{
		{target.Options{FlipY: true}, "vec4(1.0, -2.0, 3.0, 4.0)"},
		{target.Options{Depth: target.DepthToZeroOne}, "vec4(1.0, 2.0, 3.5, 4.0)"},
		{target.Options{Depth: target.DepthToMinusOneOne, FlipY: true}, "vec4(1.0, -2.0, 2.0, 4.0)"},
	} {
		for early := range uint64(2) {
			m := check(t, "a.vert", `#version 450
				layout(location = 0) in int early;
				void main() { gl_Position = vec4(1, 2, 3, 4); if (early == 1) return; gl_PointSize = 1.0; }`)
			lower.ClipSpace(m, c.options, new(diag.List))
			if got := run(t, m, map[string]uint64{"early": early})(globalNamed(t, m, "gl_Position")); got != c.want {
				t.Errorf("%+v, early %d: got %s, want %s", c.options, early, got, c.want)
			}
		}
	}
}

func TestSplitSamplers(t *testing.T) {
	m := check(t, "a.frag", `#version 450
		layout(binding = 0) uniform sampler2DShadow shadows[2];
		layout(binding = 2) uniform sampler2DMS samples;
		layout(binding = 3) uniform texture2D depth;
		layout(binding = 4) uniform sampler comparing;
		layout(location = 0) out float o;
		float lit(sampler2DShadow map, float z) { return texture(map, vec3(z)) * float(textureSize(map, 0).x); }
		float separate(texture2D t) { return texture(sampler2DShadow(t, comparing), vec3(0)); }
		void main() { o = lit(shadows[1], texelFetch(samples, ivec2(0), 1).x) + separate(depth); }`)
	lower.DepthTextures(m, new(diag.List))
	samplers := lower.SplitSamplers(m)
	if err := m.Verify(); err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, name := range []string{"shadows", "samples", "depth", "comparing"} {
		id := globalNamed(t, m, name)
		inner := m.Types.Innermost(m.Globals[id].Type)
		got = append(got, fmt.Sprint(m.Types.Name(m.Globals[id].Type), " ", inner.IsImage() && inner.Image().Shadow, " ", m.Types.Name(m.Globals[samplers[id]].Type)))
	}
	want := []string{"texture2D[2] true samplerShadow[2]", "texture2DMS false <invalid>", "texture2D true <invalid>", "samplerShadow false <invalid>"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
