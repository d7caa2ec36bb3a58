#version 450
#include "gamma.glsl"

layout(location = 0) in vec3 colour;
layout(location = 0) out vec4 pixel;

void main() {
    pixel = vec4(encodeGamma(colour), 1.0);
}
