#version 450
// Refused by essl:300
#include "scene.glsl"
layout(location = 0) in vec4 at;
layout(location = 0) out vec4 color;

void main() {
    const ivec2 offsets[4] = ivec2[](ivec2(1, 0), ivec2(-2, 1), ivec2(0, 3), ivec2(2, 2));
    switch (BAND) {
    case 0: color = textureGather(flat2D, at.xy); break;
    case 1: color = textureGather(flat2D, at.xy, 2); break;
    case 2: color = textureGatherOffset(flat2D, at.xy, ivec2(1, -2), 3); break;
    case 3: color = textureGather(layers, at.xyz * 2.0, 1); break;
    case 4: color = textureGather(cube, vec3(at.xy * 0.2, 1.0), 1); break;
    default: color = textureGatherOffsets(flat2D, at.xy, offsets, 1);
    }
}
