// The mean of the nine texels round a point.
vec3 boxBlur(sampler2D image, vec2 at) {
    vec2 texel = 1.0 / vec2(textureSize(image, 0));
    vec3 sum = vec3(0.0);
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            sum += texture(image, at + vec2(x, y) * texel).rgb;
        }
    }
    return sum / 9.0;
}
