#pragma once
#include <math.glsl>

vec3 lambert(vec3 albedo, vec3 normal, vec3 toLight) {
    return albedo / PI * saturated(dot(normal, toLight));
}
