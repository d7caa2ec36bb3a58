#version 450
// Reads one value from each awkward corner of the layouts. The hosts set the nth value to n.

struct Light { vec3 position; float range; vec2 cone; };

layout(std430, binding = 0) buffer Result { int words[]; };
layout(std140, binding = 3) uniform Scene {
    float first;
    vec3 tint;
    bool enabled;
    mat3 normals;
    layout(row_major) mat2x3 rows;
    float weights[5];
    Light lights[2];
    ivec2 grid[2][3];
    uint type;
    int new;
#if WIDE
    vec4 extra;
#endif
} scene;
layout(std430, set = 1, binding = 2) readonly buffer Particles { double mass; Light items[]; } particles;
layout(constant_id = 7) const int OFFSET = 0;

void main() {
    float values[] = float[](
        scene.first, scene.tint.z, scene.enabled ? 3 : 0, scene.normals[2].y, scene.rows[1].z, scene.weights[4],
        scene.lights[1].cone.y, scene.grid[1][2].y, scene.type, scene.new, float(particles.mass), particles.items[1].range);
    for (int i = 0; i < values.length(); i++) {
        words[i] = int(values[i]) + OFFSET;
    }
}
