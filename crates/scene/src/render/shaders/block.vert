in vec3 position;
in vec3 normal;
in vec4 place; // base, scale
in vec4 paint; // stain, gloss
in vec4 detail; // where in the log it was cut
out vec3 point;
out vec3 facing;
out vec3 inLog;
out float height;
flat out vec4 finish;

void main() {
    point = place.xyz + position * place.w;
    facing = normal;
    height = position.z / blockShape.z;
    finish = paint;

    // No block is sawn quite along its log, which is what draws arches on its face.
    vec4 cut = detail - 0.5;
    inLog = position + vec3(cut.x * 40.0, cut.w * 1.7, 0.15 + detail.z * 0.5);
    inLog.yz += position.x * vec2(cut.y * 0.2, 0.05 + cut.x * 0.3);
    gl_Position = toClip * vec4(point, 1.0);
}
