#version 450
// Values copied between std140, std430, row-major and no layout keep their meaning.
layout(local_size_x = 1) in;
struct Inner { bool flag; mat2x3 m; float weights[3]; };
struct Outer { int n; Inner inner[2]; bvec3 mask; };
layout(std430, binding = 0) buffer Out { int r[32]; Outer tight; layout(row_major) Outer turned; float long430[300]; };
layout(std140, binding = 1) buffer Wide { Outer wide; float long140[300]; };

Outer make(int k) {
    Outer o;
    o.n = k;
    for (int i = 0; i < 2; i++)
        o.inner[i] = Inner(i == 1, mat2x3(k, 2, 3, 4, 5, 6 + i), float[](0.5, i, k));
    o.mask = bvec3(true, false, k > 2);
    return o;
}

void main() {
    wide = make(r[31] + 3);
    tight = wide;
    turned = tight;
    Outer back = turned;
    r[0] = int(back == make(3));
    turned.inner[1].m[1].zx = vec2(20, 21);
    Outer changed = turned;
    r[1] = int(back != changed);
    r[2] = int(turned.inner[r[0]].m[r[0]][2]);
    for (int i = 0; i < 300; i++) long140[i] = i;
    long430 = long140;
    float local[300] = long430;
    float again[300] = long140;
    r[3] = int(local == again);
    local[299] = 0;
    r[4] = int(local == again) + 2 * int(local != again);
}
