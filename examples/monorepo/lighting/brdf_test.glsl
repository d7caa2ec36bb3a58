#version 450
#include <shadec/assert.glsl>
#include "brdf.glsl"

const vec3 UP = vec3(0.0, 1.0, 0.0);

void test_light_from_above_is_spread_over_the_hemisphere() {
    assert_near(lambert(vec3(1.0), UP, UP), vec3(0.31831));
}

void test_light_from_below_adds_nothing() {
    assert_eq(lambert(vec3(1.0), UP, -UP), vec3(0.0));
}
