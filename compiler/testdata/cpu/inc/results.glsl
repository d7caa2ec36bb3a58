// Results go to two lists: words that must be exact, then floats that may be rounded otherwise.
layout(std430, set = 0, binding = 0) buffer Results { int exact[512]; float near[511]; int zero; };
int exacts = 0, nears = 0;

void put(int v) { exact[exacts++] = v; }
void put(uint v) { put(int(v)); }
void put(bool v) { put(int(v)); }
void put(float v) { near[nears++] = v; }
#define PUT_PARTS(T) void put(T v) { for (int i = 0; i < v.length(); i++) put(v[i]); }
PUT_PARTS(ivec2) PUT_PARTS(ivec3) PUT_PARTS(uvec2) PUT_PARTS(uvec3) PUT_PARTS(bvec2) PUT_PARTS(bvec3)
PUT_PARTS(vec2) PUT_PARTS(vec3) PUT_PARTS(vec4)
PUT_PARTS(mat2) PUT_PARTS(mat3) PUT_PARTS(mat4) PUT_PARTS(mat2x3) PUT_PARTS(mat3x2)

// These hide their values from constant folding.
#define F(v) ((v) + float(zero))
#define I(v) ((v) + zero)
#define U(v) ((v) + uint(zero))
