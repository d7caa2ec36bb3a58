package spv

import "testing"

// The expected values are those of the specification and of the extensions' texts.
func TestNeeds(t *testing.T) {
	for _, c := range []struct {
		name      string
		got, want Needs
	}{
		{"core opcode", OpFAdd.Needs(), Needs{CapabilityShader, Version10, ""}},
		{"opcode with a capability", OpDPdxFine.Needs(), Needs{CapabilityDerivativeControl, Version10, ""}},
		{"promoted capability", CapabilityDrawParameters.Needs(), Needs{CapabilityShader, Version13, "SPV_KHR_shader_draw_parameters"}},
		{"Khronos before vendors", OpReportIntersectionKHR.Needs(), Needs{CapabilityRayTracingKHR, Never, "SPV_KHR_ray_tracing"}},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %v, want %v", c.name, c.got, c.want)
		}
	}
}
