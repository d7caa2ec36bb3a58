#version 450
#include "scene.glsl"
layout(location = 0) in vec4 at;
layout(location = 0) out vec4 color;

float stride() {
    if (at.y < 0.7) discard;
    return at.y * 0.3;
}

float march(float by) {
    float t = 0.0;
    while (t < 1.0) t += by;
    return t;
}

void main() {
    color = vec4(0);
    do color.x += 0.07; while (color.x < at.x * 0.4); // no discard comes before this
    for (float t = at.z; ; t += 0.1) {
        if (t > 2.0) discard;
        if (at.x < 1.5 && t > 1.0) break;
        color.y += textureLod(flat2D, at.xy, 0.0).x * 0.05;
    }
    float by = stride();
    for (float t = 0.0; t < 1.0; t += by) color.z += 0.1;
    for (int i = 0; i < 2; i++) color.w += march(by) * 0.2;
    color *= texture(flat2D, vec2(0.3)) * 0.5 + 0.5;
}
