// This resolves from the root of this module, although the consumer has a file of the same name.
#include "noise/seed.glsl"

uint hash(uint x) { return x * 31u + SEED; }
