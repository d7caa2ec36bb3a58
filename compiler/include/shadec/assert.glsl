// Assertions for `shadec test` and shader_test, which run every `void test_NAME()`.
#ifndef SHADEC_ASSERT_GLSL
#define SHADEC_ASSERT_GLSL

#ifdef GL_ES
#define SHADEC_HIGHP highp
#else
#define SHADEC_HIGHP
#endif

// Ends the test as failed. The report shows the parameters of the function that
// calls this one, at the line that called that: so you can write assertions of your own.
bool shadec_failed;
void assertion_failed() { shadec_failed = true; }

void assert_true(bool condition) { if (!condition) assertion_failed(); }
void assert_false(bool condition) { if (condition) assertion_failed(); }

// assert_eq(left, right) and assert_ne(left, right) compare exactly.
#define SHADEC_EXACT(T) \
    void assert_eq(T left, T right) { if (left != right) assertion_failed(); } \
    void assert_ne(T left, T right) { if (left == right) assertion_failed(); }

// assert_near(left, right, tolerance) wants each component within the tolerance, by default 1e-5. A NaN is near nothing.
#define SHADEC_NEAR(T, S, isNear) \
    SHADEC_EXACT(SHADEC_HIGHP T) \
    bool shadec_near(SHADEC_HIGHP T a, SHADEC_HIGHP T b, SHADEC_HIGHP S tolerance) { isNear } \
    void assert_near(SHADEC_HIGHP T left, SHADEC_HIGHP T right, SHADEC_HIGHP S tolerance) { \
        if (!shadec_near(left, right, tolerance)) assertion_failed(); \
    } \
    void assert_near(SHADEC_HIGHP T left, SHADEC_HIGHP T right) { if (!shadec_near(left, right, 1e-5)) assertion_failed(); }
#define SHADEC_PARTS(T, S, count) \
    SHADEC_NEAR(T, S, for (int i = 0; i < count; i++) if (!shadec_near(a[i], b[i], tolerance)) return false; return true;)
#define SHADEC_REALS(S, V2, V3, V4) \
    SHADEC_NEAR(S, S, return a == b || abs(a - b) <= tolerance;) SHADEC_PARTS(V2, S, 2) SHADEC_PARTS(V3, S, 3) SHADEC_PARTS(V4, S, 4)
#define SHADEC_INTEGERS(S, V2, V3, V4) \
    SHADEC_EXACT(SHADEC_HIGHP S) SHADEC_EXACT(SHADEC_HIGHP V2) SHADEC_EXACT(SHADEC_HIGHP V3) SHADEC_EXACT(SHADEC_HIGHP V4)

SHADEC_EXACT(bool) SHADEC_EXACT(bvec2) SHADEC_EXACT(bvec3) SHADEC_EXACT(bvec4)
SHADEC_INTEGERS(int, ivec2, ivec3, ivec4)
SHADEC_REALS(float, vec2, vec3, vec4)
SHADEC_PARTS(mat2, float, 2) SHADEC_PARTS(mat3, float, 3) SHADEC_PARTS(mat4, float, 4)
#if __VERSION__ >= 130
SHADEC_INTEGERS(uint, uvec2, uvec3, uvec4)
SHADEC_PARTS(mat2x3, float, 2) SHADEC_PARTS(mat2x4, float, 2) SHADEC_PARTS(mat3x2, float, 3)
SHADEC_PARTS(mat3x4, float, 3) SHADEC_PARTS(mat4x2, float, 4) SHADEC_PARTS(mat4x3, float, 4)
#endif
#if __VERSION__ >= 400
SHADEC_REALS(double, dvec2, dvec3, dvec4)
#endif

#endif
