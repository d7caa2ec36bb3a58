#version 450
// What the oldest versions lack, computed for each pixel.
layout(location = 0) in vec2 uv;
layout(location = 0) out vec3 color;

struct Stop { float at; vec3 tint[2]; };
const float weights[3] = float[](0.25, 0.5, 0.125);

float[2] around(float x) { return float[](floor(x), ceil(x)); }
int wrap(int shadow2D) { return shadow2D % 3; }

float band(int n) {
  float sum = 0.0;
  for (int i = 0; i < 3; i++) {
    switch (n + i) {
    case 0: sum += 0.125;
    case 1: if (i == 1) continue;
    case 2: sum += 0.0625; if (i == 2) break;
    default: sum += weights[i] * 0.25;
    }
    sum += 0.03125;
  }
  return sum;
}

void main() {
  ivec2 cell = ivec2(gl_FragCoord.xy);
  Stop a = Stop(0.5, vec3[](vec3(0.25), vec3(uv, 0.0))), b = a;
  if (cell.x > 3) b.tint[1].z = 1.0;
  mat2 turn = transpose(inverse(mat2(mat3(2.0) + 0.5 * outerProduct(vec3(1, 0, 0), vec3(0, 1, 0)) * uv.x)));
  int n = 0;
  do { n++; } while (n < wrap(cell.y));
  color.r = band(abs(cell.x - 2)) + (a == b ? 0.0 : 0.125);
  color.g = (turn * vec2(0.5)).y + around(uv.y)[1] * 0.25 + float(n) * 0.0625;
  color.b = mix(tanh(uv.x), round(uv.y * 2.5) * 0.125, cell.y > 4) * 0.5 + 0.5 + float(min(cell.x, 2)) * 0.03125;
}
