#version 450
// Draws two instances, from the second vertex and the third instance. They face opposite ways.
layout(location = 0) out vec4 at;

void main() {
    int corner = gl_VertexIndex - 1, instance = gl_InstanceIndex - 2;
    vec2 p = vec2(corner & 1, corner >> 1) * 4.0 - 1.0;
    p = instance == 1 ? p.yx : p;
    at = vec4(p * 0.5 + 0.5, instance, 1);
    gl_Position = vec4(p, 0.5, 1);
}
