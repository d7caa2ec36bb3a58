#version 450
// Arrays, structs and matrices as values, and writes through swizzles.
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Out { int r[]; };

struct Part { vec2 at; int ids[2]; };
struct Whole { Part parts[2]; mat2 turn; bool on; };
const int primes[4] = int[](2, 3, 5, 7);
int counts[2] = int[](4, 9);
layout(constant_id = 0) const int base = 2;
const int length3 = base + 1;

int[2] swapped(int a[2]) { if (a[0] == a[1]) return int[](0, 0); return int[](a[1], a[0]); }
Part part(int n) { return Part(vec2(n, 1), int[](n, n + 1)); }
int digits(vec4 v) { return int(dot(v, vec4(1000, 100, 10, 1))); }
int digits(mat2 m) { return digits(vec4(m)); }

void main() {
  int z = r[63];
  float f = float(z);
  Whole a = Whole(Part[](part(z), part(2)), mat2(f + 2.0), true), b = a;
  r[0] = int(a == b);
  b.parts[1].ids[z + 1]++;
  r[1] = int(a == b) + 2 * int(a != b) + 4 * int(a.parts[0] == b.parts[0]) + 8 * int(a.turn != b.turn * 2.0);
  counts = int[](counts[1], counts[0]);
  r[2] = counts[0] * 10 + swapped(z > 0 ? int[](1, 2) : counts)[0] + primes[z + 3] * 100;
  r[3] = (z == 0 ? b : a).parts[1].ids[1];

  vec4 v = vec4(1, 2, 3, 4) + f;
  v.wx = v.xw;
  r[4] = digits(v);
  v.zyx += v.xyz - 1.0;
  v.yw++;
  r[5] = digits(v);
  ivec2 moves[2] = ivec2[](ivec2(z), ivec2(5));
  moves[moves[0].x].xy = ivec2(1, 2);
  r[6] = moves[0].y * 10 + moves[1].y;
  r[7] = int(10.0 * modf(vec2(1.5, 2.5) + f, v.wy).y) + digits(v) * 10;

  mat3 m = mat3(mat2(v.xy, 3, v.w) + 1.0);
  r[8] = digits(vec4(m[0].xy, m[1].y, m[2].z));
  mat2 n = mat2(m) / mat2(vec4(f + 1.0));
  n -= -matrixCompMult(n, mat2(f + 1.0));
  n++;
  r[9] = digits(n);
  r[10] = digits(clamp(v * 2.0, f + 3.0, 9.0)) + int(mod(v, 2.0 + f).x);
  ivec3 bits = ivec3(z + 12) >> 1 & 3;
  bits <<= 2;
  int sized[length3];
  for (int i = 0; i < sized.length(); i++) sized[i] = i + base;
  int same[length3];
  for (int i = 0; i < length3; i++) same[i] = sized[i];
  r[11] = bits.y + same[z + 2] * 100;
}
