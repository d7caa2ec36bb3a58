#version 450
// The test sets constant 0 to 5 and constant 1 to 0.
layout(local_size_x_id = 3) in;
layout(constant_id = 0) const int count = 2;
layout(constant_id = 1) const bool on = true;
layout(constant_id = 2) const float scale = 1.5;
const uint doubled = uint(count) * 2u;
const ivec3 triple = ivec3(count, ivec2(7, count + 1));
const int chosen = on ? triple.y : triple.z;
float area = scale * scale;
layout(std430, binding = 0) buffer Out { int r[]; };
shared int cells[doubled];

void main() {
    for (int i = 0; i < cells.length(); i++) cells[i] = i * i;
    r[0] = cells[doubled - 1u];
    r[1] = chosen;
    r[2] = int(area * 4.0);
    r[3] = triple[r[20] + 2];
    r[4] = int(gl_WorkGroupSize.x);
    r[5] = !on && count > 4 ? -count >> 1 : 0;
    r[6] = r.length();
}
