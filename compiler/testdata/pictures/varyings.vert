#version 450
#include "scene.glsl"
layout(location = 0) in vec2 corner;
layout(location = 1) in mat3x2 turn;
layout(location = 4) in vec3 weights[2];

struct Light { vec2 axis; float power[2]; };
layout(location = 0) out mat2x3 frame;
layout(location = 2) out vec2 taps[3];
layout(location = 5) out Light light;
layout(location = 8) out Extra { vec3 tint; mat2 spin; } extra;
layout(location = 11) out vec4 sampled;

void fill(out vec2 list[3]) { for (int i = 0; i < 3; i++) list[i] = turn[i]; }

void main() {
    frame = transpose(turn);
    fill(taps);
    light = Light(turn * weights[gl_VertexIndex & 1], float[](weights[0].x, weights[1].z));
    light.power[gl_VertexIndex & 1] *= 0.5;
    extra.tint = corner * turn;
    extra.spin = mat2(turn);
    sampled = texture(flat2D, weights[0].xy) * 0.5 + textureLod(layers, weights[1], 1.0) * 0.3 + texture(shadow, weights[0]) * 0.2;
    vec2 p = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 4.0 - 1.0;
    gl_Position = vec4(p, 0, 1);
    if (gl_VertexIndex == 1) return;
    gl_Position *= 1.5;
    taps[2].x += 0.25;
}
