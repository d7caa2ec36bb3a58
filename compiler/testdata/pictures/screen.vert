#version 450
// Covers the picture. Its corners differ in w, so that perspective shows.
layout(location = 0) out vec4 at;

void main() {
    vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 4.0 - 1.0;
    float w = 1.0 + float(gl_VertexIndex) * 0.7;
    at = vec4(corner * vec2(0.913, 1.871) + 1.0137, corner.x * 0.77 - corner.y * 0.31 + 0.213, 1.23 + corner.x * 0.11);
    gl_Position = vec4(corner, 0.3 + corner.x * 0.1, 1.0) * w;
}
