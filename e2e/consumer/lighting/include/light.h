#include "math/math.glsl"

float lambert(vec3 normal, vec3 light) { return max(dot(normal, light), 0.0); }
