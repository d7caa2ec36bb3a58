#version 450
// A tilted quad, without vertex buffers.
layout(binding = 0) uniform Scene { mat4 model; mat2 swirl; vec3 light; float bands[2]; bool shiny; };
layout(location = 0) out Surface { vec2 uv; vec3 position; mat3 frame; flat int half_; } surface;

void main() {
    const vec2 corners[6] = vec2[](vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, -1), vec2(1, 1), vec2(-1, 1));
    vec2 corner = corners[gl_VertexIndex];
    gl_Position = model * vec4(corner, 0, 1);
    surface.uv = swirl * corner;
    surface.position = gl_Position.xyz;
    surface.frame = transpose(inverse(mat3(model)));
    surface.half_ = gl_VertexIndex / 3;
}
