#version 450
// Refused by essl:300 essl:320
#include "scene.glsl"
layout(location = 0) in vec2 curved;
layout(location = 1) noperspective in vec2 straight;
layout(location = 2) centroid in vec2 centred;
layout(location = 3) flat in ivec2 whole;
layout(location = 4) in Mixed { flat mat2 constant; noperspective float ramp[2]; flat uint bits; };
layout(location = 0) out vec4 color;

void main() {
    switch (BAND % 4) {
    case 0: color = vec4(curved, straight); break;
    case 1: color = vec4(centred, vec2(whole) / 16.0 + 0.5); break;
    case 2: color = vec4(constant); break;
    default: color = vec4(ramp[0], ramp[1], vec2(bits & 255u, bits >> 24) / 255.0);
    }
}
