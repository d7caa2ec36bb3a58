package main

import (
	"fmt"
	"strings"
)

// callTree writes functions f0, f1, ... of ten lines each, until there are that many lines. The
// format takes a function's number, a constant, and the sum of its calls. Every function is reached
// from f0, so that no compiler can skip one, and calls nest only as deep as a binary tree.
func callTree(lines int, format string) string {
	var text strings.Builder
	count := lines / 10
	for i := count - 1; i >= 0; i-- {
		var calls strings.Builder
		calls.WriteString("b")
		for child := 2*i + 1; child <= 2*i+2 && child < count; child++ {
			calls.WriteString(fmt.Sprintf(" + f%d(b, s)", child))
		}
		fmt.Fprintf(&text, format, i, 0.5+float64(i%97)/100, calls.String())
	}
	return text.String()
}

func largeGLSL(lines int) string {
	return "#version 450\nlayout(location = 0) in vec3 p;\nlayout(location = 0) out vec4 colour;\n" +
		glslFunctions(lines) + "void main() { colour = vec4(f0(p, 0.5), 1.0); }\n"
}

func largeEffect(lines int) string {
	return glslFunctions(lines) + "shader Fill(in vec3 p : 0, out vec4 colour : 0) { colour = vec4(f0(p, 0.5), 1.0); }\n" +
		"program large { fs(450) = Fill(); };\n"
}

func glslFunctions(lines int) string {
	return callTree(lines, `vec3 f%d(vec3 a, float t) {
    vec3 b = normalize(a * %.2f + vec3(t, 1.0, 0.25));
    float s = clamp(dot(a, b), 0.0, 1.0);
    for (int i = 0; i < 3; i++) {
        s += sin(s * float(i)) * 0.125;
    }
    if (s > 0.5) { b = mix(b, a.zyx, s); } else { b = cross(a, b); }
    b.x = max(b.x, length(b.yz) - t);
    return %s;
}
`)
}

func largeBuildLang(lines int) string {
	return callTree(lines, `fn f%d(a: vec3, t: f64) -> vec3 {
    let mut b = normalize(a * %.2f + vec3(t, 1.0, 0.25));
    let mut s = clamp(dot(a, b), 0.0, 1.0);
    for i in 0..3 {
        s += sin(s * (i as f64)) * 0.125;
    }
    if s > 0.5 { b = mix(b, a.zyx, s); } else { b = cross(a, b); }
    b.x = max(b.x, length(b.yz) - t);
    %s
}
`) + "#[fragment]\nfn main(p: vec3) -> vec4 { let c = f0(p, 0.5); vec4(c.x, c.y, c.z, 1.0) }\n"
}

func largeFDSSL(lines int) string {
	return callTree(lines, `f%d : (Vec3 a, Float t) -> Vec3 = {
  mut Vec3 b = normalize(a * %.2f + vec3(t, 1.0, 0.25))
  mut Float s = clamp(dot(a, b), 0.0, 1.0)
  for 3 do i {
    set s s + sin(s * t) * 0.125
  }
  if s > 0.5 then { set b mix(b, vec3(a[z], a[y], a[x]), s) } else { set b cross(a, b) }
  set b vec3(max(b[x], length(vec2(b[y], b[z])) - t), b[y], b[z])
  %s
}
`) + `vert place : (Vec3 aVertPos) -> (Vec3 p) = { set gl_Position vec4(aVertPos[x], aVertPos[y], 0.0, 1.0)
  out p aVertPos }
frag fill : (Vec3 p) -> () = { const Vec3 c = f0(p, 0.5)
  set gl_FragColor vec4(c[x], c[y], c[z], 1.0) }
`
}
