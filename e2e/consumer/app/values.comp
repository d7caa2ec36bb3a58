#version 450
#include <light.h>
#include <hash.glsl>
#include "bias.inc"

layout(std430, binding = 0) buffer Result { uint words[]; };

void main() {
    words[0] = scaled(TABLE[0] + TABLE[1]);
    words[1] = hash(1u);
    words[2] = BIAS + OWN;
}
