#version 450
// Every kind of access to a buffer, by constant and by computed offsets.
layout(local_size_x = 1) in;

struct Item { bvec2 flags; vec3 position; mat2 turn; };
layout(std430, binding = 0) buffer Out {
  int zero, sum;
  uint counter;
  layout(offset = 16) vec4 color;
  layout(row_major) mat2x3 rows;
  float weights[20];
  Item items[2];
  ivec2 cursor[2];
  int rest[];
} o;

void main() {
  int z = o.zero;
  o.color = vec4(1, 2, 3, 4);
  o.color.wx = o.color.xw;
  o.color[z + 1] *= 3.0;
  o.rows = mat2x3(1, 2, 3, 4, 5, 6);
  o.rows[z + 1].yz += o.rows[0].zx;
  float local[20];
  for (int i = 0; i < 20; i++) local[i] = float(i * i);
  o.weights = local;
  o.items[z] = Item(bvec2(true, false), o.rows[1], mat2(o.color));
  o.items[z + 1] = o.items[0];
  o.items[1].flags.y = o.items[z].flags.x;
  o.items[1].turn[z][1]++;
  o.cursor[o.cursor[0].x] = ivec2(1, 7);
  float copy[20] = o.weights;
  o.sum = int(copy[z + 19]) + int(o.items[0] == o.items[1]);
  o.rest[z] = o.rest.length();
  o.rest[1] = atomicMin(o.rest[z + 2], -3) + int(atomicAdd(o.counter, 5u)) + atomicCompSwap(o.rest[2], -3, 8);
  o.rest[3] = int(10.0 * modf(o.color.y + 0.5, o.weights[z]));
}
