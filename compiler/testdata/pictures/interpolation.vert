#version 450
layout(location = 0) out vec2 curved;
layout(location = 1) out vec2 straight;
layout(location = 2) out vec2 centred;
layout(location = 3) flat out ivec2 whole;
layout(location = 4) out Mixed { flat mat2 constant; noperspective float ramp[2]; flat uint bits; };
out float gl_ClipDistance[2];

void main() {
    vec2 p = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
    curved = straight = centred = p * 2.0;
    whole = ivec2(-3, 7);
    constant = mat2(0.1, 0.3, 0.5, 0.7);
    ramp = float[](p.x, p.y * 2.0);
    bits = 0xfedcba98u;
    gl_Position = vec4(p * 4.0 - 1.0, 0, 1) * (1.0 + p.x * 3.0 + p.y);
    for (int i = 0; i < 2; i++) gl_ClipDistance[i] = 0.3137 - p[i] * (1.0 - float(i) * 0.21);
}
