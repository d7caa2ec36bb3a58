// Curtains of light over a lake. Run `shadec preview` on this file and edit it.
#version 330

uniform float time;
uniform vec2 resolution;

uniform vec3 lowColor = vec3(0.1, 1.0, 0.55);
uniform vec3 highColor = vec3(0.55, 0.25, 1.0);
uniform float brightness = 0.7;
uniform float sway = 0.45;
uniform int curtains = 5;
uniform bool stars = true;

out vec4 color;

float hash(vec2 p) {
    p = fract(p * vec2(233.34, 851.73));
    p += dot(p, p + 23.45);
    return fract(p.x * p.y);
}

float noise(float x, float seed) {
    return mix(hash(vec2(floor(x), seed)), hash(vec2(floor(x) + 1.0, seed)), smoothstep(0.0, 1.0, fract(x)));
}

vec3 sky(vec2 p) {
    vec3 light = mix(vec3(0.02, 0.05, 0.1), vec3(0.0, 0.005, 0.03), p.y);
    if (stars) {
        light += 0.8 * step(0.9985, hash(floor(p * 420.0) / 97.0));
    }
    for (int i = 0; i < curtains; i++) {
        float n = float(i) + 1.0;
        float hem = 0.1 + 0.07 * n + 0.3 * sway * sin(p.x * (1.3 + 0.5 * n) + 0.2 * time + 2.4 * n);
        float height = p.y - hem;
        float rays = 0.55 + 0.45 * noise(p.x * 45.0 + 8.0 * hem + 0.5 * time, n);
        float glow = smoothstep(-0.03, 0.02, height) * exp(-7.0 * max(height, 0.0)) * noise(2.0 * p.x + n, n + 9.0);
        light += brightness * glow * rays * mix(lowColor, highColor, clamp(4.0 * height, 0.0, 1.0));
    }
    float ridge = 0.08 * noise(3.0 * p.x, 1.0) + 0.025 * noise(13.0 * p.x, 2.0);
    return light * smoothstep(ridge, ridge + 0.003, p.y);
}

void main() {
    vec2 p = gl_FragCoord.xy / resolution.y - vec2(0.0, 0.25);
    float ripple = p.y < 0.0 ? 0.03 * p.y * sin(22.0 / (0.08 - p.y) + time) : 0.0;
    vec3 light = sky(vec2(p.x + ripple, abs(p.y))) * (p.y < 0.0 ? 0.45 : 1.0);
    color = vec4(pow(1.0 - exp(-light), vec3(0.7)), 1.0);
}
