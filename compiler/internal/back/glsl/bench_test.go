package glsl_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/compiler/internal/back/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	front "github.com/rules-shader/rules_shader/compiler/internal/front/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/link"
	"github.com/rules-shader/rules_shader/compiler/internal/pass"
	"github.com/rules-shader/rules_shader/compiler/internal/pp"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
)

// shader returns a fragment shader with the given number of ten-line functions.
func shader(functions int) string {
	var text, calls strings.Builder
	text.WriteString(`#version 450
		layout(location = 0) in vec3 normal;
		layout(location = 0) out vec4 color;
		layout(binding = 0) uniform Scene { mat4 view; vec4 lights[4]; float exposure; } scene;
		layout(binding = 1) uniform sampler2D albedo;
	`)
	for i := range functions {
		fmt.Fprintf(&text, `vec3 shade%d(vec3 n, float gloss) {
			vec3 sum = texture(albedo, n.xy * %d.5).rgb;
			for (int i = 0; i < 4; i++) {
				vec3 l = normalize((scene.view * scene.lights[i]).xyz);
				float facing = max(dot(n, l), 0.0);
				if (facing > 0.25) sum += pow(facing, gloss) * mix(l, n.zyx, 0.125);
			}
			sum.x = sum.y > 1.0 ? sum.z : -sum.x;
			return sum * scene.exposure;
		}
		`, i, i)
		fmt.Fprintf(&calls, "color.rgb += shade%d(normal, 8.0);\n", i)
	}
	return text.String() + "void main() {\ncolor = vec4(0);\n" + calls.String() + "}\n"
}

func BenchmarkEmit(b *testing.B) {
	for _, functions := range []int{3, 1000, 10000} {
		var diags diag.List
		text := shader(functions)
		m := front.Check(pp.Run(b.Context(), &pp.Config{Text: &text}, "a.frag", new(source.Set), &diags), front.Options{Stage: stage.Fragment}, &diags)
		pass.Normalize(m)
		link.Program([]*ir.Module{m}, &diags)
		for _, name := range []string{"glsl", "essl:100"} {
			b.Run(fmt.Sprintf("%s/%d lines", name, 10*functions), func(b *testing.B) {
				var options target.Options
				options.Target, _ = target.Parse(name)
				b.ReportAllocs()
				for b.Loop() {
					b.SetBytes(int64(len(glsl.Emit(m.Clone(), options, &diags).Code)))
				}
				if diags.HasErrors() {
					b.Fatal(diags.Messages[0].Text)
				}
			})
		}
	}
}
