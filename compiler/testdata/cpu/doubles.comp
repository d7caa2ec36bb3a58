#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#include "inc/results.glsl"
layout(local_size_x = 1) in;

void wide(int64_t v) { put(unpack32(v)); }
void wide(double v) { put(unpackDouble2x32(v)); }

void main() {
    int64_t b = int64_t(I(-7));
    double x = double(I(1)) / 3.0lf;
    wide(x); wide(sqrt(x)); wide(floor(x * 1e12lf)); wide(double(b)); wide(int64_t(x * 1e15lf)); wide(dot(dvec2(x, 2), dvec2(4, 0)));
}
