#version 450
// Atomics on members, elements and components, beside plain uses of the same storage.
layout(local_size_x = 8) in;
struct Tally { uint hits; int lowest; float note; };
layout(std430, binding = 0) buffer Out { int r[8]; uint bins[4]; Tally tally[2]; Tally copy; };
layout(std430, binding = 1) buffer Other { ivec2 pair; };
shared Tally local;
shared uvec2 both;
shared int winner;

void main() {
    uint id = gl_LocalInvocationID.x;
    if (id == 0u) {
        local = Tally(100u, 50, 0.25);
        both = uvec2(1, 2);
        winner = 0;
    }
    barrier();
    atomicAdd(bins[id % 4u], id);
    atomicOr(tally[id & 1u].hits, 1u << id);
    atomicMin(local.lowest, 3 - int(id));
    atomicMax(both.y, id * 3u);
    atomicAdd(pair.y, 2);
    if (atomicCompSwap(winner, 0, 9) == 0) atomicAdd(r[0], 1);
    memoryBarrierBuffer();
    barrier();
    if (id == 0u) {
        local.hits++;
        bins[0] *= 2u;
        copy = local;
        tally[1].lowest = atomicExchange(winner, 1) + winner;
        uvec2 seen = both.yx;
        r[1] = int(seen.x * 100u + seen.y);
        r[2] = pair.y;
    }
}
