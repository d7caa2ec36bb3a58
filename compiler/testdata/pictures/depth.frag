#version 450
#include "scene.glsl"
layout(location = 0) in vec4 at;
layout(location = 0) out vec4 color;

void push(out float depth) { depth = at.z > 0.5 ? at.x * 0.77 : 0.4; }

void main() {
    color = vec4(at.xyz, gl_FrontFacing);
    if (BAND % 2 == 0) {
        push(gl_FragDepth);
        return;
    }
    gl_FragDepth = gl_FragCoord.z;
    gl_FragDepth -= at.z * (at.x - 0.3);
}
