#version 450
layout(local_size_x = 1) in;

struct Part { ivec3 a; bool b; ivec2 c[2]; bvec2 d; };
layout(std140, set = 0, binding = 0) buffer Memory {
    int zero;
    int scalars[3];
    mat2 small;
    layout(row_major) mat2x3 rows;
    ivec3 packed_; int after;
    layout(offset = 208) Part parts[2];
    mat3 square;
    Part rest[];
};

void main() {
    scalars = int[](1, 2, 3); scalars[zero + 1] += 10;
    small = mat2(1, 2, 3, 4); small[zero + 1].y = small[0][zero + 1];
    rows = mat2x3(1, 2, 3, 4, 5, 6); rows[zero].zx = rows[1].xy; rows[1] *= 2.0;
    packed_ = ivec3(7, 8, 9); after = 10; packed_.zx = packed_.xy; packed_[zero + 1]++;
    parts[zero] = Part(packed_, true, ivec2[](ivec2(1, 2), ivec2(3, 4)), bvec2(false, true));
    parts[1] = parts[0]; parts[1].b = !parts[0].b; parts[1].d.x = parts[0] != parts[1];
    square = rows * transpose(rows);
    Part local[2] = parts;
    rest[zero + 2] = local[1];
    rest[0].a = ivec3(rest.length(), scalars[1], int((square * vec3(packed_)).y));
}
