vec3 encodeGamma(vec3 light) {
    return pow(light, vec3(1.0 / 2.2));
}
