#version 450
#extension GL_GOOGLE_include_directive : require
#include "inc/results.glsl"
layout(local_size_x = 1) in;

void main() {
    vec3 a = F(vec3(0.3, -0.7, 0.55)), b = F(vec3(1.5, 2.25, 7.0)), c = F(vec3(-2.5, 3.5, -0.25));
    put(radians(b)); put(degrees(a)); put(sin(b)); put(cos(b)); put(tan(a)); put(asin(a)); put(acos(a)); put(atan(b));
    put(atan(a, c)); put(sinh(c)); put(cosh(c)); put(tanh(c)); put(asinh(c)); put(acosh(b)); put(atanh(a));
    put(pow(b, a)); put(exp(c)); put(log(b)); put(exp2(c)); put(log2(b)); put(sqrt(b)); put(inversesqrt(b));
    put(abs(c)); put(sign(c)); put(floor(c)); put(ceil(c)); put(trunc(c)); put(roundEven(c)); put(round(a)); put(fract(c));
    put(mod(c, b)); put(mod(c, -2.0)); put(min(a, c)); put(max(a, 0.0)); put(clamp(c, -1.0, 1.0)); put(clamp(c, a, b));
    put(mix(b, c, a)); put(mix(b, c, a.x)); put(mix(b, c, lessThan(a, c))); put(step(a, c)); put(step(0.0, c));
    put(smoothstep(-1.0, 1.0, a)); put(smoothstep(a, b, c)); put(fma(a, b, c)); put(ldexp(a, I(ivec3(3, -2, 10))));
    vec3 whole; ivec3 exponent;
    put(modf(c, whole)); put(whole); put(frexp(b, exponent)); put(exponent);
    put(modf(c.xy, whole.zx)); put(whole);
    put(isnan(uintBitsToFloat(U(uvec2(0x7fc00000u, 0x7f800000u))))); put(isinf(uintBitsToFloat(U(uvec2(0x7fc00000u, 0xff800000u)))));
    put(floatBitsToInt(c)); put(ivec3(c)); put(uvec3(b)); put(bvec3(c * vec3(1, 0, 1))); put(vec3(lessThan(a, c)));

    put(length(b)); put(length(c.x)); put(distance(a, b)); put(distance(a.x, b.x)); put(dot(a, b)); put(dot(a.x, b.x));
    put(cross(a, b)); put(normalize(b)); put(normalize(c.x)); put(faceforward(a, b, c)); put(faceforward(a, b, -c));
    put(reflect(b, normalize(a))); put(refract(normalize(b), normalize(a), 0.8)); put(refract(normalize(b), normalize(a), 3.0));
    put(reflect(b.x, a.x));

    mat3 m = mat3(a, b, c);
    mat2x3 tall = outerProduct(a, b.xy) + mat2x3(m);
    mat3x2 wide = transpose(tall);
    mat4 big = mat4(m); big[3] = vec4(c, 2); big[1].w = a.x;
    put(m * a); put(a * m); put(tall * wide); put(wide * tall); put(wide * b); put(b * tall); put(matrixCompMult(m, m));
    put(determinant(mat2(m))); put(determinant(m)); put(determinant(big)); put(inverse(mat2(m))); put(inverse(m)); put(inverse(big));
    put(-tall); put(tall / 2.0); put(1.0 - wide); put(mat2(a.x)); put(mat2(a, b.x)); put(vec4(mat2(m))); put(wide / (wide + 9.0));
    m *= m; m += 1.0; m[1] *= 2.0; m++; a *= m; put(m); put(a);
    put(m == m); put(m != transpose(m)); put(a == b); put(any(equal(a, b))); put(all(notEqual(a, b))); put(not(greaterThan(a, b)));

    put(packUnorm2x16(F(vec2(0.25, 2)))); put(packSnorm2x16(F(vec2(-0.25, -2)))); put(packHalf2x16(F(vec2(1.5, -1024))));
    put(packUnorm4x8(F(vec4(0, 0.2, 0.6, 1)))); put(packSnorm4x8(F(vec4(-1, -0.2, 0.6, 1))));
    uint word = U(0x80ff3c01u);
    put(unpackUnorm2x16(word)); put(unpackSnorm2x16(word)); put(unpackUnorm4x8(word)); put(unpackSnorm4x8(word));
    put(unpackHalf2x16(U(0xc5003c01u)));
}
