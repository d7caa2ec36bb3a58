#version 450
#include "scene.glsl"
layout(location = 0) in vec4 at;
layout(location = 0) out vec4 color;

void main() {
    vec4 all[4] = vec4[](
        gl_FragCoord / vec4(64, 64, 1, 1),
        vec4(fract(gl_FragCoord.xy), gl_FrontFacing, 1),
        vec4(dFdx(at.xz), dFdy(at.xz)) * 10.0 + 0.5,
        fwidth(at) * 8.0);
    color = all[BAND % 4];
}
