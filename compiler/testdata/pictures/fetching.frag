#version 450
#include "scene.glsl"
layout(location = 0) in vec4 at;
layout(location = 0) out vec4 color;

void main() {
    ivec2 p = ivec2(gl_FragCoord.xy) & 3;
    switch (BAND) {
    case 0: color = texelFetch(flat2D, p, 1); break;
    case 1: color = texelFetchOffset(flat2D, p, 0, ivec2(2, 1)); break;
    case 2: color = texelFetch(volume, ivec3(p, p.x & 1), 1); break;
    case 3: color = texelFetchOffset(layers, ivec3(p, 2), 0, ivec2(1, 3)); break;
    case 4: color = texelFetchOffset(volume, ivec3(p, 0), 0, ivec3(1, 3, 2)); break;
    case 5: color = vec4(textureSize(flat2D, 1), textureSize(cube, 2)) / 16.0; break;
    case 6: color = vec4(textureSize(volume, 1), 1) / 16.0; break;
    case 7: color = vec4(textureSize(layers, 2), 1) / 16.0; break;
    case 8: color = vec4(textureSize(shadow, 0), textureSize(cubeShadow, 1)) / 16.0; break;
    default: color = vec4(textureSize(layersShadow, 1), 1) / 16.0;
    }
}
