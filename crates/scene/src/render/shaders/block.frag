in vec3 point;
in vec3 facing;
in vec3 inLog;
in float height;
flat in vec4 finish;
out vec4 colour;

void main() {
    vec3 normal = normalize(facing);
    float darkness = grain(inLog);
    // A deep stain brings the grain out, and end grain drinks more of it.
    float figure = mix(0.95, 0.27, finish.g);
    vec3 albedo = stained(finish.rgb, figure * darkness + 0.12 * normal.x * normal.x);

    // A side loses the sky toward its foot, and more so with a neighbour in front of it.
    float crowding = shadeAt(point.xy + normal.xy * 0.16).g;
    float sky = 1.0 - (1.0 - height) * (0.3 + 0.55 * crowding);
    float isBelowLifted = 1.0 - smoothstep(1.15, 1.3, point.z / blockShape.z);
    float sun = mix(1.0 - crowding, 1.0, height) * (1.0 - 0.7 * shadeAt(point.xy).b * isBelowLifted);
    colour = lit(albedo, point, normal, sun, sky, finish.a * (1.0 - 0.5 * darkness));
}
