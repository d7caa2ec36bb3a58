#version 450
#extension GL_GOOGLE_include_directive : require
#include "inc/results.glsl"
layout(local_size_x = 1) in;

void main() {
    ivec3 a = I(ivec3(2147483647, -2147483647 - 1, -77)), b = I(ivec3(5, 3, 31));
    uvec3 u = U(uvec3(0xffffffffu, 0x80000000u, 0)), v = uvec3(b);
    put(a + b); put(a - b); put(a * a); put(a / b); put(-a); put(~a); put(a & b); put(a | b); put(a ^ b); put(b % I(4));
    put(a << b); put(a >> b); put(a << 1); put(a >> 2u); put(u << b); put(u >> v); put(u / v); put(u % v); put(u * u); put(-u);
    put(a.x + 1); put(a.y - 1); put(a.x * 3); put(a.z / 2); put(a.z << 4); put(7 - b); put(1 << b.z);
    int n = a.x; n++; put(n); n--; put(n); n += n; put(n); n *= a.x; put(n); n <<= 31; put(n); n /= -7; put(n);
    put(abs(a.xz)); put(sign(a)); put(min(a, b)); put(max(a, 0)); put(min(u, v)); put(clamp(a, -9, 9)); put(clamp(u, 1u, 9u));
    put(lessThan(a, b)); put(lessThan(u, v)); put(mix(a, b, lessThan(a, b))); put((a.x > 0) ^^ (a.y > 0));
    put(bitCount(a)); put(findLSB(a)); put(findLSB(u)); put(findMSB(a)); put(findMSB(u)); put(bitfieldReverse(a));
    put(bitfieldExtract(a, I(2), I(5))); put(bitfieldExtract(u, I(28), I(4))); put(bitfieldExtract(a, I(0), I(0)));
    put(bitfieldExtract(a, 0, 32)); put(bitfieldInsert(a, b, I(4), I(8))); put(bitfieldInsert(u, v, I(3), I(0)));
    uvec3 high, low; ivec3 signedHigh, signedLow;
    put(uaddCarry(u, v, high)); put(high); put(usubBorrow(u, v, high)); put(high);
    umulExtended(u, u, high, low); put(high); put(low);
    imulExtended(a, b, signedHigh, signedLow); put(signedHigh); put(signedLow);
    put(vec3(a)); put(vec3(u)); put(bvec3(u));
}
