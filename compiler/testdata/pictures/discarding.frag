#version 450
#include "scene.glsl"
layout(location = 0) in vec4 at;
layout(location = 0) out vec4 color;

float cut(float x) {
    if (fract(x * 3.0) < 0.3) discard;
    return x * 0.5;
}

void main() {
    color = vec4(0.2);
    for (int i = 0; i < 3; i++) {
        switch (BAND % 4 + i) {
        case 0: color.x = cut(at.x); continue;
        case 1: color.y += 0.3;
        case 4: if (at.z > 0.4) return; break;
        case 5: if (at.x > 1.0) discard;
        }
        color.z += 0.2;
    }
    color.w = at.y > 1.0 && cut(at.z) > 0.1 ? 1.0 : 0.5;
}
