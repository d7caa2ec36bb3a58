#version 450
// expect: 3 8 1 2 7
// A built-in's out argument is converted after the call, and its index is evaluated once.
layout(local_size_x = 1) in;
layout(binding = 0) buffer Out { int r[]; };
void main() {
  float e[2] = float[](0, 0), carry;
  int i = r[63];
  r[0] = int(4.0 * frexp(12.0 + i, e[i++]));
  r[1] = int(2.0 * e[0]);
  r[2] = i;
  r[3] = int(uaddCarry(0xffffffffu, uint(i + 2), carry));
  r[4] = int(7.0 * carry);
}
