#version 450
// expect: 3 4 4 21 6 5
// Declarations as conditions, and the comma operator.
layout(local_size_x = 1) in;
layout(binding = 0) buffer Out { int r[]; };
int calls = 0;
bool below(int n) { return calls++ < n; }
void main() {
  while (bool more = below(3)) r[0] += int(more);
  r[1] = calls;
  for (int i = r[63]; bool more = i < 4; i += int(more)) { if (i == 1) continue; r[2] = i + 1; }
  int a = r[63], b;
  r[3] = (a++, b = a * 20, b + a);
  for (a = 0, b = 0; a < 3; a++, b += 2) {}
  r[4] = b;
  false && (b++ > 0);
  true ? b-- : b++;
  r[5] = b;
}
