#version 450
layout(binding = 0) uniform Scene { mat4 model; mat2 swirl; vec3 light; float bands[2]; bool shiny; };
layout(binding = 1) uniform sampler2D albedo;
layout(push_constant) uniform Material { vec4 tint; } material;
layout(location = 0) in Surface { vec2 uv; vec3 position; mat3 frame; flat int half_; } surface;
layout(location = 0) out vec4 color;

vec3 base(sampler2D map) {
    if (surface.half_ == 0) return textureProj(map, vec3(surface.uv * 2.0, 2.0)).rgb;
    return textureOffset(map, surface.uv, ivec2(1, 0)).bgr + texelFetch(map, textureSize(map, 0) - 1, 0).rgb / 8.0;
}

void main() {
    if (length(gl_FragCoord.xy - vec2(20, 24)) < 5.0) discard;
    vec3 normal = normalize(surface.frame * vec3(surface.uv * 0.3, 1));
    vec3 toLight = normalize(light - surface.position);
    float diffuse = smoothstep(bands[0], bands[1], dot(normal, toLight));
    float specular = shiny ? pow(max(reflect(-toLight, normal).z, 0.0), 8.0) : 0.0;
    color = vec4(base(albedo) * diffuse + specular * 0.3, 1) * material.tint;
}
