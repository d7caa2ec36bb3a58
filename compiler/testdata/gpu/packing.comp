#version 450
// Scalar layout, std140 arrays of scalars, mat2 and explicit offsets.
#extension GL_EXT_scalar_block_layout : require
layout(local_size_x = 1) in;
struct Vertex { vec3 position; vec2 uv; };
layout(scalar, binding = 0) buffer Out { int r[4]; Vertex vertices[3]; vec3 points[]; };
layout(std140, binding = 1) buffer Padded { float steps[3]; mat2 turn; layout(offset = 128) vec2 far; };

void main() {
    for (int i = 0; i < 3; i++) {
        steps[i] = float(i + 1);
        vertices[i] = Vertex(vec3(i, 1, 2), vec2(3, steps[i]));
        points[i].zx = vertices[i].uv;
    }
    turn = mat2(1, 2, 3, 4);
    far = turn * vertices[2].uv;
    r[0] = int(far.x + far.y * 100.0);
    r[1] = points.length();
}
