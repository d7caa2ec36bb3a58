#version 450
#include "light.h"

layout(location = 0) in vec3 normal;
layout(location = 0) out vec4 colour;
layout(binding = 0) uniform Sun { vec3 direction; } sun;
layout(binding = 1) uniform sampler2D unusedMap;

void main() {
    float brightness = lambert(normal, sun.direction);
    colour = vec4(vec3(brightness), 1.0);
}
