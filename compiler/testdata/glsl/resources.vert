#version 450
layout(location = 0) out vec2 corner;
layout(location = 1) out Varyings { vec2 pair[2]; flat int instance; };

void main() {
  corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 4.0 - 1.0;
  for (int i = 0; i < 2; i++) pair[i] = vec2(0.25 * float(i + 1), 0.5);
  instance = gl_InstanceIndex;
  gl_Position = vec4(corner, 0.0, 1.0);
}
