package judge

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

// peerModule compiles with glslc, so that these tests of the judges depend on nothing they judge.
func peerModule(t *testing.T, name, source string) []byte {
	return Run(t, "", "glslc", "-o", "-", WriteFile(t, t.TempDir(), name, []byte("#version 450\n"+source)))
}

func TestComputeAndValidate(t *testing.T) {
	module := peerModule(t, "a.comp", `
		layout(constant_id = 3) const int k = 1;
		layout(push_constant) uniform P { int p; };
		layout(binding = 0) buffer B { int r[]; };
		void main() { r[gl_WorkGroupID.x] = k + p; }`)
	got := Compute(t, []Dispatch{
		{Module: module, Inputs: Inputs{PushConstants: Bytes(int32(10))}},
		{Module: module, Groups: 2, Inputs: Inputs{PushConstants: Bytes(int32(20)), Specialization: map[uint32]uint32{3: 5}}},
	})
	if diff := cmp.Diff([][]int32{{11, 0, 0}, {25, 25, 0}}, [][]int32{got[0][:3], got[1][:3]}); diff != "" {
		t.Error(diff)
	}

	refusals, err := SPIRVRefusals(nil, map[string][]byte{"a": module, "b": module, "cut": module[:len(module)-4]})
	if err != nil || len(refusals) != 1 || refusals["cut"] == "" {
		t.Errorf("got %v, %v; want only the cut module refused", refusals, err)
	}
}

func TestRender(t *testing.T) {
	got := Render(t, []Draw{{
		Vertex: peerModule(t, "a.vert", `void main() { gl_Position = vec4(gl_VertexIndex / 2 * 4 - 1, gl_VertexIndex % 2 * 4 - 1, 0, 1); }`),
		Fragment: peerModule(t, "a.frag", `
			layout(binding = 0) uniform U { vec4 scale; };
			layout(set = 1, binding = 2) uniform sampler2D picture;
			layout(location = 0) out vec4 color;
			void main() { color = scale * texture(picture, gl_FragCoord.yx / 2); }`),
		Width: 1, Height: 2,
		Inputs: Inputs{Resources: []Resource{
			{Kind: UniformBuffer, Data: Bytes([]float32{1, 0.5, 0, 1})},
			{Kind: CombinedTexture, Set: 1, Binding: 2, Width: 2, Height: 1, Data: []byte{10, 20, 30, 40, 50, 60, 70, 80}},
		}},
	}})
	if diff := cmp.Diff([]byte{10, 10, 0, 40, 50, 30, 0, 80}, got[0]); diff != "" {
		t.Error(diff)
	}
}

func TestCases(t *testing.T) {
	for _, c := range Cases(t) {
		if c.Name == "mod_sign.comp" && cmp.Equal(c.Words, []int32{1, -1, -3, 1, -1, 3, 3, -2}) {
			return
		}
	}
	t.Error("mod_sign.comp's answer was not read")
}
