package glsl_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/front/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/pp"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
)

const benchmarkHeader = `#version 450
struct Light { vec3 position; float radius; vec3 color; };
layout(binding = 0) uniform Scene { mat4 view; Light lights[8]; vec4 tint; } scene;
layout(location = 0) in vec3 position;
layout(location = 0) out vec4 color;
`

const benchmarkFunction = `vec3 shade%[1]d(vec3 p, vec3 n, float k) {
	vec3 sum = vec3(0.0);
	for (int i = 0; i < 8; i++) {
		vec3 d = scene.lights[i].position - p;
		float fall = clamp(1.0 - length(d) / scene.lights[i].radius, 0.0, 1.0);
		if (fall > 0.%[1]d && k < %[1]d.5) {
			sum += scene.lights[i].color * max(dot(n, normalize(d)), 0.0) * fall;
		}
	}
	return mix(sum, (scene.view * vec4(p, 1.0)).xyz, k) * scene.tint.rgb;
}
`

// generatedShader returns a fragment shader of about the given number of lines, all of which main reaches.
func generatedShader(lines int) string {
	var functions, calls strings.Builder
	for i := range lines / 12 {
		fmt.Fprintf(&functions, benchmarkFunction, i)
		fmt.Fprintf(&calls, "\tc = shade%d(position, c, c.x);\n", i)
	}
	return benchmarkHeader + functions.String() + "void main() {\n\tvec3 c = position;\n" + calls.String() + "\tcolor = vec4(c, 1.0);\n}\n"
}

func BenchmarkCheck(b *testing.B) {
	for _, lines := range []int{24, 10_000, 100_000} {
		b.Run(fmt.Sprint(lines), func(b *testing.B) {
			text := generatedShader(lines)
			var diags diag.List
			stream := preprocess("a.frag", text, pp.Config{}, new(source.Set), &diags)
			b.SetBytes(int64(len(text)))
			b.ReportAllocs()
			for b.Loop() {
				if glsl.Check(stream, glsl.Options{Stage: stage.Fragment}, &diags) == nil {
					b.Fatal(diags.Messages[0].Text)
				}
			}
		})
	}
}
