#version 450
// expect: -4 9 2 1 -1 7 -3 10 5 2 2 2 2 2 2 5 3
// The least, greatest and middle of three, in each kind of number, in every order, and folded.
#extension GL_AMD_shader_trinary_minmax : require
layout(local_size_x = 1) in;
layout(std430, set = 0, binding = 0) buffer Out { int r[]; };
void main() {
  int a = r[63] + 2, b = r[63] - 4, c = r[63] + 9;
  r[0] = min3(a, b, c);
  r[1] = max3(a, b, c);
  r[2] = mid3(a, b, c);
  uint one = uint(a - 1), huge = uint(b + 3);
  r[3] = int(min3(huge, 7u, one));
  r[4] = int(max3(one, 7u, huge));
  r[5] = int(mid3(huge, one, 7u));
  float x = float(a) - 3.5;
  r[6] = int(2.0 * min3(5.0, 2.5, x));
  r[7] = int(2.0 * max3(x, 5.0, 2.5));
  r[8] = int(2.0 * mid3(2.5, x, 5.0));
  ivec3 p = mid3(ivec3(a, b, c), ivec3(b, c, a), ivec3(c, a, b)), q = mid3(ivec3(a, b, c), ivec3(c, a, b), ivec3(b, c, a));
  r[9] = p.x; r[10] = p.y; r[11] = p.z;
  r[12] = q.x; r[13] = q.y; r[14] = q.z;
  const ivec2 k = mid3(ivec2(5, 3), min3(ivec2(1), ivec2(2), ivec2(0)), max3(ivec2(7), ivec2(8), ivec2(6)));
  r[15] = k.x; r[16] = k.y;
}
