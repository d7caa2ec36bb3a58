package glfx_test

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

// BenchmarkManyPasses compiles 200 passes over a header of 5,000 lines, beside
// glslc on the same 201 distinct stages in one process. Run it with -cpu 1.
func BenchmarkManyPasses(b *testing.B) {
	const passes, functions = 200, 500
	var header strings.Builder
	header.WriteString("layout(binding = 0) uniform sampler2D scene;\nlayout(std140, binding = 1) uniform Look { vec4 tint; mat4 mixing; };\n")
	for i := range functions {
		input := "texture(scene, at)"
		if i%5 != 0 {
			input = fmt.Sprintf("filter%d(at.yx)", i-1)
		}
		fmt.Fprintf(&header, `// Filter number %[1]d.
vec4 filter%[1]d(vec2 at) {
    vec4 c = %[2]s;
    for (int i = 0; i < 3; i++) {
        c = mix(c, mixing * c, smoothstep(0.0, %[1]d.5, length(at) + float(i)));
    }
    if (c.a > 0.5) c.rgb = pow(abs(c.rgb), vec3(2.2));
    return clamp(c * tint + vec4(at, 0.0, 0.001), 0.0, 1.0);
}

`, i, input)
	}
	const include, place = "#include \"header.glsl\"\n", "{ at = corner; gl_Position = vec4(corner, 0.0, 1.0); }\n"
	dir := b.TempDir()
	judge.WriteFile(b, dir, "header.glsl", []byte(header.String()))
	stages := []string{judge.WriteFile(b, dir, "place.vert", []byte("#version 450\n"+include+
		"layout(location = 0) in vec2 corner;\nlayout(location = 0) out vec2 at;\nvoid main() "+place))}
	effect := include + "shader Place(in vec2 corner : 0, out vec2 at : 0) " + place
	for i := range passes {
		body := fmt.Sprintf("{ colour = filter%d(at) + filter%d(at * 0.5); }\n", i*7%functions, i*13%functions)
		effect += fmt.Sprintf("shader Fill%d(in vec2 at : 0, out vec4 colour : 0) %s", i, body)
		effect += fmt.Sprintf("technique t%d { pass p { vs(450) = Place(); fs(450) = Fill%[1]d(); } }\n", i)
		stages = append(stages, judge.WriteFile(b, dir, fmt.Sprint(i, ".frag"), []byte("#version 450\n"+include+
			"layout(location = 0) in vec2 at;\nlayout(location = 0) out vec4 colour;\nvoid main() "+body)))
	}
	judge.WriteFile(b, dir, "many.glfx", []byte(effect))

	b.Run("shadec", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			if _, err := compiler.Compile(context.Background(), os.DirFS(dir), []string{"many.glfx"}, compiler.Options{}); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("glslc", func(b *testing.B) {
		for b.Loop() {
			judge.Run(b, dir, "glslc", append([]string{"-c"}, stages...)...)
		}
	})
}
