#version 450
#include "scene.glsl"
struct Light { vec2 axis; float power[2]; };
layout(location = 0) in mat2x3 frame;
layout(location = 2) in vec2 taps[3];
layout(location = 5) in Light light;
layout(location = 8) in Extra { vec3 tint; mat2 spin; } more;
layout(location = 11) in vec4 sampled;
layout(location = 0) out vec4 color;

vec4 shine(Light l) { return vec4(l.axis, l.power[0], l.power[1]); }

void main() {
    int i = int(gl_FragCoord.x);
    switch (BAND % 8) {
    case 0: color = vec4(frame[i & 1], frame[1][i % 3]); break;
    case 1: color = vec4(frame * vec2(0.3, 0.6), 1); break;
    case 2: color = vec4(taps[i % 3], taps[2]); break;
    case 3: color = shine(light); break;
    case 4: color = vec4(more.tint, light.power[i & 1]); break;
    case 5: color = vec4(more.spin); break;
    default: color = sampled;
    }
}
