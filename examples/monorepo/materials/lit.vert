#version 450

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 0) out vec3 worldNormal;

layout(binding = 0) uniform Camera { mat4 toClip; } camera;

void main() {
    worldNormal = normal;
    gl_Position = camera.toClip * vec4(position, 1.0);
}
