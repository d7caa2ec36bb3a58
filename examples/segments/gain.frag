// One stage of gain. Each use has its own amount.
uniform float amount;

float weigh(float level) {
    return level * amount;
}
