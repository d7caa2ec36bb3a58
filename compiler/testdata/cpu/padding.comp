#version 450
layout(local_size_x = 1) in;

// Metal can declare all of this, with packed vectors, alignment and padding.
struct Small { int n; };
struct Light { int id; ivec3 axis; int power; Small small; };
layout(std140, set = 0, binding = 0) buffer Memory {
    int zero;
    bool on;
    ivec3 crowded; int after;
    layout(offset = 100) int far;
    Small one; int next;
    mat3 turn;
    uvec2 counts;
    Light lights[];
};

const Light lamp = Light(1, ivec3(2, 3, 4), 5, Small(6));
Light doubled(Light light) { light.axis *= 2; light.axis.zx = light.axis.xy; return light; }

void main() {
    on = zero == 0; far = on ? 7 : 8; one = Small(9); next = 10;
    crowded = ivec3(1, 2, 3); after = 4; crowded.yz += crowded.xx; crowded[zero]--;
    turn = mat3(2); turn[zero + 1].z = 3.0;
    lights[0] = lamp;
    lights[zero + 1] = doubled(lights[0]);
    lights[2].axis = doubled(lamp).axis.zyx + ivec3(turn * vec3(crowded));
    lights[2].power = lights.length();
    atomicAdd(counts.y, 11u); atomicAdd(counts[zero], 12u); atomicMax(crowded.z, 13); atomicAdd(lights[1].small.n, 1);
}
