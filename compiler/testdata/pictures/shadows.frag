#version 450
#include "scene.glsl"
layout(location = 0) in vec4 at;
layout(location = 0) out vec4 color;

float through(sampler2DShadow s, vec3 p) { return texture(s, p); }

void main() {
    vec3 p = vec3(at.xy * 0.3, fract(at.z * 3.0));
    color = vec4(through(shadow, p), textureProj(shadow, vec4(p, at.w)), textureLod(shadow, p, 0.0), textureOffset(shadow, p, ivec2(1, -1)));
    vec4 other = vec4(texture(cubeShadow, vec4(at.xyz * 0.1 - vec3(0.1, 0.1, 0.9), p.z)), texture(layersShadow, vec4(p.xy, at.x * 2.0, p.z)),
        textureProjLodOffset(shadow, vec4(p, at.w), 0.0, ivec2(2, 1)), textureGrad(layersShadow, vec4(p.xy, 1, p.z), vec2(0), vec2(0)));
    if (BAND % 2 == 1) color = other;
}
