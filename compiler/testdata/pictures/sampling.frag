#version 450
#include "scene.glsl"
layout(location = 0) in vec4 at;
layout(location = 0) out vec4 color;

vec4 through(sampler2D s, vec2 p) { return texture(s, p); }

void main() {
    vec4 all[16] = vec4[](
        through(flat2D, at.xy),
        texture(flat2D, at.xy, 1.2),
        textureLod(flat2D, at.xy, 2.0),
        textureProj(flat2D, at.xyw),
        textureProj(flat2D, at, 1.1),
        textureProjLodOffset(flat2D, at, 1.0, ivec2(1, -2)),
        textureGradOffset(flat2D, at.xy, vec2(0.26, 0), vec2(0, 0.01), ivec2(-1, 2)),
        textureProjGrad(flat2D, at.xyw, vec2(0.01, 0), vec2(0, 0.51)),
        textureOffset(flat2D, at.xy, ivec2(-3, 2), 1.0),
        texture(volume, at.xyz),
        textureProjOffset(volume, at, ivec3(1, 2, -1)),
        textureLod(cube, at.xyz - 0.9, 1.0),
        textureGrad(cube, at.zxy - 0.9, vec3(0.001), vec3(0.001)),
        texture(layers, vec3(at.xy, at.z * 6.0 - 2.0)),
        textureLodOffset(layers, vec3(at.xy, at.x * 3.0), 1.0, ivec2(1, 0)),
        textureGrad(layers, at.xyz * 2.0, vec2(0.26, 0), vec2(0)));
    color = all[BAND];
}
