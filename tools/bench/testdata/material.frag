#version 450
// A physically based material with ten switches. Every combination gives different code.

layout(location = 0) in vec3 worldPosition;
layout(location = 1) in vec3 worldNormal;
layout(location = 2) in vec4 worldTangent;
layout(location = 3) in vec2 uv;
layout(location = 4) in vec4 vertexColour;
layout(location = 0) out vec4 colour;

struct Light { vec4 position; vec4 radiance; mat4 toShadow; };
layout(set = 0, binding = 0) uniform Scene { vec4 eye; vec4 fog; Light lights[4]; int lightCount; float exposure; } scene;
layout(set = 0, binding = 1) uniform sampler2DArrayShadow shadowMaps;
layout(set = 0, binding = 2) uniform samplerCube environment;
layout(set = 1, binding = 0) uniform Material { vec4 base; vec4 emission; float metallic, roughness, cutoff, coat; } material;
layout(set = 1, binding = 1) uniform sampler2D baseMap;
layout(set = 1, binding = 2) uniform sampler2D normalMap;
layout(set = 1, binding = 3) uniform sampler2D surfaceMap;
layout(set = 1, binding = 4) uniform sampler2D emissionMap;

const float PI = 3.14159265;

struct Surface { vec3 albedo, normal, view, reflectance; float roughness; };

float distribution(float nh, float roughness) {
    float a2 = pow(roughness, 4.0), d = nh * nh * (a2 - 1.0) + 1.0;
    return a2 / (PI * d * d);
}

float visibility(float nv, float nl, float roughness) {
    float k = (roughness + 1.0) * (roughness + 1.0) / 8.0;
    return 0.25 / ((nv * (1.0 - k) + k) * (nl * (1.0 - k) + k));
}

vec3 fresnel(float cosine, vec3 reflectance) {
    return reflectance + (1.0 - reflectance) * pow(1.0 - cosine, 5.0);
}

vec3 mappedNormal(vec3 n) {
    vec3 t = normalize(worldTangent.xyz - n * dot(n, worldTangent.xyz));
    return normalize(mat3(t, cross(n, t) * worldTangent.w, n) * (texture(normalMap, uv).xyz * 2.0 - 1.0));
}

float shadow(int index) {
    vec4 clip = scene.lights[index].toShadow * vec4(worldPosition, 1.0);
    vec3 p = clip.xyz / clip.w;
    vec2 texel = 1.0 / vec2(textureSize(shadowMaps, 0).xy);
    float sum = 0.0;
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            sum += texture(shadowMaps, vec4(p.xy * 0.5 + 0.5 + vec2(x, y) * texel, index, p.z));
        }
    }
    return sum / 9.0;
}

vec3 shade(Surface s, Light light) {
    vec3 toLight = light.position.xyz - worldPosition * light.position.w;
    vec3 l = normalize(toLight), h = normalize(l + s.view);
    float nl = max(dot(s.normal, l), 0.0), nv = max(dot(s.normal, s.view), 1e-4), nh = max(dot(s.normal, h), 0.0);
    vec3 f = fresnel(max(dot(h, s.view), 0.0), s.reflectance);
    vec3 brdf = (1.0 - f) * s.albedo / PI + f * distribution(nh, s.roughness) * visibility(nv, nl, s.roughness);
#if CLEAR_COAT
    brdf += material.coat * fresnel(nv, vec3(0.04)) * distribution(nh, 0.2) * visibility(nv, nl, 0.2);
#endif
    return brdf * light.radiance.rgb * nl / max(dot(toLight, toLight), 1.0);
}

void main() {
    vec4 base = material.base;
#if BASE_MAP
    base *= texture(baseMap, uv);
#endif
#if VERTEX_COLOUR
    base *= vertexColour;
#endif
#if ALPHA_TEST
    if (base.a < material.cutoff) discard;
#endif
    vec2 surface = vec2(material.roughness, material.metallic);
#if SURFACE_MAP
    surface *= texture(surfaceMap, uv).gb;
#endif
    Surface s = Surface(base.rgb * (1.0 - surface.y), normalize(worldNormal), normalize(scene.eye.xyz - worldPosition),
                        mix(vec3(0.04), base.rgb, surface.y), surface.x);
#if NORMAL_MAP
    s.normal = mappedNormal(s.normal);
#endif
    vec3 total = vec3(0.0);
    for (int i = 0; i < scene.lightCount; i++) {
        vec3 lit = shade(s, scene.lights[i]);
#if SHADOWS
        lit *= shadow(i);
#endif
        total += lit;
    }
#if ENVIRONMENT
    total += textureLod(environment, reflect(-s.view, s.normal), s.roughness * 8.0).rgb * fresnel(max(dot(s.normal, s.view), 0.0), s.reflectance);
#endif
#if EMISSION
    total += material.emission.rgb * texture(emissionMap, uv).rgb;
#endif
#if FOG
    total = mix(scene.fog.rgb, total, exp(-scene.fog.a * distance(scene.eye.xyz, worldPosition)));
#endif
    colour = vec4(1.0 - exp(-total * scene.exposure), base.a);
}
