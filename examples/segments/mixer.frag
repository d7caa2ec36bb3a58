// Adds up the gains that are switched on.
out vec4 colour;

// $insert{Helpers}

// $repeat:{on|
uniform bool on;
// }$

void main() {
    float level = gl_FragCoord.x;
    float total = 0.0;
    // $repeat:{on,weigh|
    if (on) total += weigh(level);
    // }$
    colour = vec4(vec3(total), 1.0);
}
