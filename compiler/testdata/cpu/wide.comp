#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#include "inc/results.glsl"
layout(local_size_x = 1) in;

void wide(int64_t v) { put(unpack32(v)); }

void main() {
    int64_t a = int64_t(I(1)) << 62, b = int64_t(I(-7));
    wide(a * 4l); wide(a + a + b); wide(a / b); wide(b >> 1); wide(abs(b)); wide(int64_t(uint64_t(b) / 3ul)); wide(pack64(I(ivec2(1, -2))));
    i8vec2 small = i8vec2(I(ivec2(100, -100)));
    u16vec2 medium = u16vec2(U(uvec2(65535, 300)));
    put(ivec2(small + small)); put(ivec2(-small)); put(ivec2(~small)); put(uvec2(medium * medium)); put(pack32(medium));
    uint16_t pair[2] = uint16_t[2](medium.x & medium.y, medium.x > medium.y ? 1us : 2us);
    put(uint(pair[0] + pair[1]));
}
