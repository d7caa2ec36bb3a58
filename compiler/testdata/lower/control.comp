#version 450
// Switches that fall through, and loops whose headers have side effects.
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Out { int r[]; };

int calls = 0;
int next(inout int n) { calls++; return n++; }

int chain(int x) {
  int n = 0;
  switch (x) {
  case 0: n += 1;
  case 1: case 2: n += 10; x = 7;
  default: n += 100; if (x == 9) break;
  case 3: { int m = n * 2; n = m + 1000; }
  case 4: n += 10000; break;
  case 5: if (n == 0) return -5; else return -6;
  case 6: n = -1;
  }
  return n;
}

int exits(int limit) {
  int sum = 0;
  for (int i = 0, j = 10; i < limit; i++, j--) {
    switch (i) {
    case 1: continue;
    case 2:
      switch (j) { case 8: if (sum > 0) continue; sum += 3; }
      if (limit > 4) break;
      sum += 50;
    default: sum += j;
    }
    sum *= 2;
  }
  return sum;
}

void main() {
  int z = r[63];
  for (int x = 0; x < 10; x++) r[x] = chain(x + z);
  r[10] = exits(z + 4);
  r[11] = exits(z + 6);
  int n = z, sum = 0;
  for (int i = next(n); i < 5; i = next(n) > 2 ? i + 2 : next(n)) { if (i == 2) continue; sum += i; }
  r[12] = sum;
  do { if (n == 6) continue; sum += n; } while (next(n) < 9);
  r[13] = sum;
  do { sum++; } while (next(n) < 12 && sum != 0);
  do { sum += 2; if (sum % 3 == 0) continue; sum++; } while (sum < 70);
  for (float f = 0.0, g = f + float(next(n)); f < 2.0; f += float(next(n) > 0)) sum += int(g);
  r[14] = sum;
  r[15] = calls;
}
