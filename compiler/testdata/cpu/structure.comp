#version 450
#extension GL_GOOGLE_include_directive : require
#include "inc/results.glsl"
layout(local_size_x = 1) in;
layout(constant_id = 3) const int COUNT = 3;
const int DOUBLED = COUNT * 2;

struct Light { vec3 axis; int ids[2]; };
struct Scene { Light Light[2]; mat2 turn; bool on; };
const int primes[20] = int[](2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71);
const Light sun = Light(vec3(0, 1, 0), int[](4, 5));
Scene scene = Scene(Light[](sun, sun), mat2(1), true);
int calls;

int[3] rotated(int values[3]) { return int[](values[1], values[2], values[0]); }
int next() { return ++calls; }
void swap(inout int a, inout int b) { int t = a; a = b; b = t; }
void split(vec4 v, out vec2 low, out vec2 high) { low = v.xy; high = v.zw; }
Light brighter(Light light) { light.axis *= 2.0; light.ids[I(1)]++; return light; }

int classify(int n) {
    int kind = 0;
    switch (n) {
    case 0: kind += 1;
    default: kind += 10;
    case 2: { int step = 100; kind += step; break; }
    case 3: return -1;
    }
    return kind;
}

void main() {
    calls = 0;
    int values[3] = rotated(int[](next(), next(), next()));
    swap(values[0], values[I(2)]);
    put(values[0]); put(values[1]); put(rotated(values)[I(1)]); put(values == rotated(values)); put(primes[I(19)]);
    scene.Light[I(1)] = brighter(scene.Light[0]);
    put(scene.Light[1].axis); put(scene.Light[1].ids[1]); put(scene.Light[0] == sun); put(scene.Light[1] != sun); put(sun.ids[I(1)]);
    Scene copy = scene.on ? scene : Scene(Light[](sun, sun), mat2(2), false);
    copy.turn[I(1)][I(0)] = 5.0;
    put(copy.turn); put(scene.turn);

    vec4 v = F(vec4(1, 2, 3, 4));
    v.wzx = v.xyw; v.yx += v.xy; v[I(2)] *= 3.0; put(v); put(v.zyx[I(2)]);
    split(v, v.zw, v.yx); put(v);

    for (int i = 0, k = 10; i < 5; i++, k -= next()) {
        if (i == 1) continue;
        put(classify(i) + k);
    }
    int n = 0;
    do { if (++n % 2 == 0) continue; put(n); } while (next() < 14);
    while (next() < 20 && n++ < 100) { switch (n & 1) { case 0: continue; default: break; } put(n); }

    int sized[DOUBLED], others[uint(COUNT) + 1u];
    others[COUNT] = 4;
    Light none = Light(vec3(0), int[](0, 0));
    put(others[3] + none.ids[I(1)]); put(brighter(Light(vec3(0), int[](0, 0))).ids[1]);
    for (int i = 0; i < sized.length(); i++) sized[i] = i * COUNT;
    put(sized[DOUBLED - 1]);

    // Names that C, C++ or Metal have taken.
    int index = I(1), y0 = 2, signed = 3, NULL = 4, self = 5, kernel = 6, device = 7, M_PI = 8, int32_t_ = 9, main_ = 10;
    put(index + y0 + signed + NULL + self + kernel + device + M_PI + int32_t_ + main_);
}
