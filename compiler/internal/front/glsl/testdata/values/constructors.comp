#version 450
// expect: 1 2 3 4 1 9 1 2 1 3 0 1 4 -2 2 30 16777217
// Constructors take components in order, and evaluate each argument once.
layout(local_size_x = 1) in;
layout(binding = 0) buffer Out { int r[]; };
int made = 0;
mat2 make() { made++; return mat2(1 + r[63], 2, 3, 4); }
struct Pair { float a; ivec2 b; };
void main() {
  ivec4 v = ivec4(make());
  r[0] = v.x; r[1] = v.y; r[2] = v.z; r[3] = v.w; r[4] = made;
  ivec4 w = ivec4(9, make());
  r[5] = w.x; r[6] = w.y; r[7] = w.z;
  mat3 m = mat3(make());
  r[8] = int(m[0][0]); r[9] = int(m[1][0]); r[10] = int(m[2][0]); r[11] = int(m[2][2]);
  const ivec4 folded = ivec4(mat2(1, 2, 3, 4));
  r[12] = folded.w;
  r[13] = int(vec3(-2.9, 0, 0));
  Pair pairs[] = {{1, {2, 3}}, {4, ivec2(5, 30)},};
  r[14] = pairs.length();
  r[15] = pairs[1].b.y;
  r[16] = int(double(16777216 + r[63]) + 1);
}
