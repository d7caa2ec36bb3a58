#version 450
// Literals, operators and names that are easy to misprint.
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Out { int r[]; };

float length;
int f(int x) { return x + 1; }
int f(uint x) { return int(x) + 2; }

void main() {
  int z = r[63], a = z + 7, b = z + 3, c = z + 2;
  float one = float(z + 1);
  r[0] = a - (b - c) + a / (b * c) * (b % c) - -a - (-(-b));
  r[1] = (a << b + c) + ((a << b) + c) + (a & b | c) * (a & (b | c)) + (a ^ b & c);
  r[2] = int((a > b) == (b < c) ^^ !(a < b || b > c && c > a)) + (a > b ? b > c ? 2 : 4 : 8) + ((a < b ? true : c > 0) ? 16 : 32);
  r[3] = (-2147483647 - 1) + z;
  r[4] = int(0xfffffff0u + uint(z));
  r[5] = floatBitsToInt(3.402823466e38 * one);
  r[6] = floatBitsToInt(1.17549435e-38 * one);
  r[7] = floatBitsToInt(uintBitsToFloat(363742205u) * one);
  r[8] = floatBitsToInt(uintBitsToFloat(0xff800000u) * one);
  r[9] = int(isnan(uintBitsToFloat(0x7fc00000u) + one));
  r[10] = floatBitsToInt(z == 0 ? -0.0 : one);
  length = distance(vec2(one), vec2(4, 5));
  int a_1 = 100, texture = f(a) * f(uint(b)), _t1 = 5;
  { int a = a + 1; { int a = a * 2; r[11] = a + a_1 + texture + _t1 * f(z++) * f(z++) + int(length); } }
  mat2 m = mat2(one, 2, 3, 4);
  m = matrixCompMult(m, m) * m;
  r[12] = int(m[1].x);
  mat4x2 wide[2] = mat4x2[](mat4x2(2.0), mat4x2(one));
  r[13] = int(dot(vec2(1, 10) * (wide[r[63]] + wide[r[63] + 1]), vec4(1, 1, 100, 1000)));
}
