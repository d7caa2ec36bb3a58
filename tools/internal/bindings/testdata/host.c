/* Prints what the test needs to run the probe. It is C and C++. */
#include <stdio.h>
#include <string.h>

#include "bindings.h"
#include "other.h"

static void dump(const void *data, size_t size) {
    for (size_t i = 0; i < size; i++) printf("%02x", ((const unsigned char *)data)[i]);
    printf("\n");
}

int main(void) {
    static app_probe_scene_wide_0 scene;
    static struct { app_probe_particles head; app_probe_particles_items items[2]; } particles;
    scene.first = 1;
    scene.tint[2] = 2;
    scene.enabled = 1;
    scene.normals[2][1] = 4;
    scene.rows[2][1] = 5;
    scene.weights[4].value = 6;
    scene.lights[1].cone[1] = 7;
    scene.grid[1][2].value[1] = 8;
    scene.type = 9;
    scene.new_ = 10;
    particles.head.mass = 11;
    particles.items[1].range = 12;

    const app_file *code = app_lookup("WIDE=0,target=spirv"), *text = app_lookup("shader=note");
    if (app_lookup("target=spirv") || app_lookup("WIDE=0,target=spir") || !other_lookup("shader=note")) return 1;
    dump(code->code, code->size);
    dump(text->code, strlen(app_note_frag_hlsl));
    dump(&scene, sizeof scene);
    dump(&particles, sizeof particles);
    printf("%d %d %d %d\n", APP_PROBE_SCENE_BINDING, APP_PROBE_PARTICLES_SET, APP_PROBE_PARTICLES_BINDING, APP_PROBE_OFFSET_ID);
    return 0;
}
