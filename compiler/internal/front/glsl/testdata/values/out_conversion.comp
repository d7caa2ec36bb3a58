#version 450
// expect: 7 3 1 11 2 5
// An out argument of another type is converted after the call, into the place that it named before.
layout(local_size_x = 1) in;
layout(binding = 0) buffer Out { int r[]; };
int at = 0;
int give(int before, out int a, inout int b, int after) {
  a = 7;
  b += 10;
  at = 2;
  return before + after + 4;
}
void main() {
  float f[3] = float[](1.0, 2.0, 3.0);
  int b = r[63] + 1;
  r[5] = give(at, f[at++], b, at);
  r[0] = int(f[0]);
  r[1] = int(f[2]);
  r[2] = int(f[1]) - 1;
  r[3] = b;
  r[4] = at;
}
