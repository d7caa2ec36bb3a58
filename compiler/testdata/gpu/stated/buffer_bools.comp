#version 450
// expect: 1 0 1 3 0 1 1
// Swizzles and comparisons of bools that lie in a buffer. glslc 2026.3 writes invalid SPIR-V for these.
layout(local_size_x = 1) in;
struct Mask { bvec3 on; };
layout(std430, binding = 0) buffer Out { int r[4]; Mask mask; };

void main() {
    mask.on.zyx = bvec3(true, r[0] == 0, false);
    Mask same = Mask(bvec3(false, true, true));
    r[0] = int(same == mask);
    r[1] = int(mask != same);
    r[2] = int(mask.on[r[0]]);
    r[3] = int(mask.on.yz == bvec2(true)) * 3;
}
