#version 450
// Resources that OpenGL spells in another way: separate samplers, sets, layouts and constants.
#extension GL_EXT_scalar_block_layout : require
layout(location = 0) in vec2 place;
layout(location = 1) in Extra { vec2 pair[2]; flat int instance; } extra;
layout(location = 0) out vec4 color;

layout(constant_id = 3) const float gain = 0.5;
layout(set = 1, binding = 0) uniform texture2D picture;
layout(set = 1, binding = 1) uniform sampler nearest;
layout(set = 0, binding = 2, std430) uniform Tight { float steps[3]; mat2 turn; bool on; } tight;
layout(push_constant) uniform Push { layout(offset = 20) float bias; vec2 shift; };

vec4 look(texture2D t, sampler s, vec2 at) { return texture(sampler2D(t, s), at); }

void main() {
  vec4 texel = look(picture, nearest, place * 0.5 + 0.5);
  int column = int(gl_FragCoord.x) % 3;
  color = vec4(texel.r * gain + bias, tight.steps[column] + shift.y, (tight.turn * extra.pair[column & 1]).y, tight.on ? 1 + extra.instance : 0);
}
