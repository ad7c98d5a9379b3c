in vec3 position;
in vec3 normal;
out vec3 point;
out vec3 facing;

void main() {
    point = position;
    facing = normal;
    gl_Position = toClip * vec4(position, 1.0);
}
