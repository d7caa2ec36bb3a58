#version 450
// Operators and statements that some target spells in another way, on values known only at run time.
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Out { int r[64]; };
const float infinity = 1.0 / 0.0;
float limit = -infinity;
const vec2 corners[3] = vec2[](vec2(1, 2), vec2(3, 4), vec2(5, 6));

int[3] series(int n) { return int[](n, n * 2, n * 3); }
int countDown(int n, inout ivec2 seen) {
    do {
        if (n % 2 == 0) continue;
        seen.yx = seen + ivec2(n, 1);
    } while (--n > 0);
    return n;
}
int first(int filter_, int let) {
    for (int i = 0, j = 9;; i++, j--) {
        switch (i) {
        case 1: if (let > 0) break;
        default: filter_ += j;
        case 0: continue;
        case 4: return filter_;
        }
        filter_ *= 2;
    }
}

void main() {
    int one = r[63] + 1, n = 0;
    uint u = uint(one);
    ivec3 v = ivec3(one, -8, 300);
    r[n++] = (v << one).z + (v >> ivec3(one)).y + (v & 12).z + (5 | v).x;
    v <<= u;
    v ^= 1;
    r[n++] = v.x + v.y + v.z + int(-u >> 28);
    mat3 m = mat3(float(one) * 2.0);
    m++;
    m = -m / 2.0 + matrixCompMult(m, m) - 1.0;
    mat4 grown = mat4(m);
    mat2 joined = mat2(m[0], 7.0);
    r[n++] = int(grown[3][3] + grown[1][1] * 10.0 + joined[1][0] * 100.0 + joined[1][1] * 1000.0);
    r[n++] = int(corners[one].y + corners[one + 1][one]) + series(one + 1)[one + 1];
    ivec2 seen = ivec2(0);
    r[n++] = countDown(4 + one, seen) + seen.x * 100 + seen.y;
    r[n++] = first(one, one) * 100 + first(one, 0);
    r[n++] = int(isinf(limit * float(one))) + 2 * int(limit < 0.0) + 4 * int(one < 2 ^^ one > 0);
    r[n++] = one > 1 ? r[40] / (one - 1) : (one == 1 && series(one)[2] == 3 || r[41] / 0 > 0) ? 11 : 12;
    vec4 whole = vec4(0);
    r[n++] = int(modf(vec2(2.5, 3.25) * float(one), whole.wy).y * 100.0 + whole.w + whole.y * 10.0);
    r[n++] = int(v == ivec3(3, -15, 601)) + 2 * int(m != m) + 4 * int(bvec2(one, 0) != bvec2(true));
}
