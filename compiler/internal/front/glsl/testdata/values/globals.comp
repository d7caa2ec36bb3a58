#version 450
// expect: 5 6 8 9 12 2 4 7
// Initializers that are not constant run in order before main; sizes may come late or from the host.
layout(local_size_x = 1, local_size_y_id = 3) in;
layout(binding = 0) buffer Out { int r[]; };
layout(constant_id = 0) const int count = 3;
const int twice = count * 2;
int first = r[63] + 5;
int next() { return first + 1; }
int second = next();
int implicit[];
int late[];
void fill() { implicit[2] = 8; late[1] = 9; }
int late[4];
int specialized[twice * 2];
void main() {
  fill();
  r[0] = first; r[1] = second; r[2] = implicit[2]; r[3] = late[r[63] + 1];
  r[4] = specialized.length();
  r[5] = int(gl_WorkGroupSize.x + gl_WorkGroupSize.y);
  r[6] = late.length();
  int x = 7;
  { int x = x; r[7] = x; }
}
