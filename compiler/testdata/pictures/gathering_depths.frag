#version 450
// Refused by essl:300
#include "scene.glsl"
layout(location = 0) in vec4 at;
layout(location = 0) out vec4 color;

void main() {
    float depth = fract(at.z * 3.0);
    color = BAND % 2 == 0 ? textureGather(shadow, at.xy, depth) : textureGatherOffset(layersShadow, at.xyz, depth, ivec2(2, 1));
}
