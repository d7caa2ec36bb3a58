#version 450
// expect: 77 5 77 6
// An initialized global keeps its value until its one assignment. DXC can lose it.
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Result { int r[]; };
struct Cell { int value; };
Cell cell = Cell(77);
int pair[2] = int[](5, 6);
void main() {
    Cell old = cell;
    int oldPair[2] = pair;
    cell = old;
    pair = oldPair;
    r[0] = old.value;
    r[1] = oldPair[0];
    r[2] = cell.value;
    r[3] = pair[1];
}
