#version 450
// expect: 7 8 9 1 2 3 7 8 9 7 8 9 8 9 3
// A store of several parts finds its place once, though its first part changes what the index reads.
layout(local_size_x = 1) in;
struct Cell { int next; int a; int b; };
layout(std430, set = 0, binding = 0) buffer Out { int r[16]; ivec4 v[2]; Cell cells[2]; };
void main() {
  ivec3 x = ivec3(7, 8, 9) + r[15];
  ivec3 local[2] = ivec3[](ivec3(0, 0, 0), ivec3(1, 2, 3));
  local[local[0].z & 1].zyx = x.xyz;
  r[0] = local[0].z; r[1] = local[0].y; r[2] = local[0].x;
  r[3] = local[1].x; r[4] = local[1].y; r[5] = local[1].z;

  v[v[0].z & 1].zyx = x;
  r[6] = v[0].z; r[7] = v[0].y; r[8] = v[0].x;

  cells[cells[0].next & 1] = Cell(x.x, x.y, x.z);
  r[9] = cells[0].next; r[10] = cells[0].a; r[11] = cells[0].b;

  local[0] = ivec3(0);
  local[local[0].z & 1].zyx += x;
  r[12] = local[0].y; r[13] = local[0].x; r[14] = local[1].z;
}
