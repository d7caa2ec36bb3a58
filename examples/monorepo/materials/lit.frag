#version 450
#include "examples/monorepo/lighting/brdf.glsl"

layout(location = 0) in vec3 worldNormal;
layout(location = 0) out vec4 colour;

layout(binding = 1) uniform Sun { vec3 direction; float strength; vec3 albedo; } sun;

void main() {
    vec3 light = lambert(sun.albedo, normalize(worldNormal), sun.direction) * sun.strength + AMBIENT;
#if TOON
    light = floor(light * float(BANDS)) / float(BANDS);
#endif
    colour = vec4(light, 1.0);
}
