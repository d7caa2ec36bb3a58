#version 450
#extension GL_GOOGLE_include_directive : require
#include "inc/results.glsl"
layout(local_size_x = 4, local_size_y = 2, local_size_x_id = 0) in;

shared int tile[gl_WorkGroupSize.x * 2];
shared uint total, smallest;
shared struct Counts { int hits; vec2 mean; } counts;

void wait() { memoryBarrierShared(); barrier(); }

int sum(int value, inout int rounds) {
    uint me = gl_LocalInvocationIndex;
    tile[me] = value;
    wait();
    for (uint stride = 4; stride > 0; stride >>= 1, wait()) {
        if (me < stride) tile[me] += tile[me + stride];
        rounds++;
    }
    int result = tile[0];
    barrier();
    return result;
}

void main() {
    int me = int(gl_LocalInvocationIndex), rounds = me;
    if (me == 0) { total = 0; smallest = 99; counts = Counts(0, vec2(0)); }
    barrier();
    exact[me] = sum(me * me, rounds) + sum(1, rounds) * 1000;
    for (int i = sum(me, rounds); i < 30; i++) {
        switch (i) {
        case 28: barrier(); break;
        default: rounds += sum(i, rounds) > 0 ? 1 : 0;
        }
    }
    exact[8 + me] = rounds;
    atomicAdd(total, gl_GlobalInvocationID.x + 10 * gl_LocalInvocationID.y);
    atomicMin(smallest, uint(me + 3));
    atomicAdd(counts.hits, 2);
    atomicMax(exact[16], me - 3); atomicOr(exact[17], 1 << me); atomicXor(exact[18], me * 5); atomicAnd(exact[19], me);
    wait();
    if (me == 0) {
        exact[20] = int(total); exact[21] = int(smallest); exact[22] = counts.hits;
        exact[23] = atomicCompSwap(exact[20], 52, 7); exact[24] = atomicCompSwap(exact[21], 0, 9); exact[25] = atomicExchange(exact[22], -1);
        exact[26] = int(gl_NumWorkGroups.x + gl_WorkGroupID.x + gl_WorkGroupSize.y);
    }
}
