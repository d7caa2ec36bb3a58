// What the test binds. A fragment shader tries one thing in each band of four rows.
layout(binding = 0) uniform sampler2D flat2D;
layout(binding = 1) uniform sampler3D volume;
layout(binding = 2) uniform samplerCube cube;
layout(binding = 3) uniform sampler2DArray layers;
layout(binding = 4) uniform sampler2DShadow shadow;
layout(binding = 5) uniform samplerCubeShadow cubeShadow;
layout(binding = 6) uniform sampler2DArrayShadow layersShadow;

#define BAND (int(gl_FragCoord.y) / 4)
